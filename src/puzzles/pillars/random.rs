//! Random plans that use every kind of support, with removals that depend on a single part.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::part::{Part, is_off_floor};
use super::rules::{BuildCommand, JUDGE_COMMANDS, Plan};
use super::solve::Structure;
use crate::model::generate::Rng;

/// A random plan. Uniformly random commands are nearly all refused, so each is chosen for the rule
/// that it tests.
pub fn random(rng: &mut Rng, size: i32, commands: usize) -> Plan {
    /// Solutions that rescan a list take cubic time in the parts standing, and the judge accepts
    /// them.
    const MOST_STANDING: usize = 150;
    let width = rng.random_range(3..=size.min(4 + commands as i32 / 12));
    let left = [0, size - width, rng.random_range(0..=size - width)][rng.random_range(0..3)];
    let mut structure = Structure::new(size);
    let next = |_| {
        let removes = structure.standing().len() >= MOST_STANDING || rng.random_bool(0.28);
        // Drawn even if it is not used, since a seed's random draws must stay as they are.
        let removal = removal(rng, &structure);
        let command = match removal {
            Some(removal) if removes => removal,
            _ => install(rng, &structure, size, left..=left + width)?,
        };
        structure.apply(command).is_ok().then_some(command)
    };
    Plan { size, commands: (0..commands.min(JUDGE_COMMANDS)).filter_map(next).collect() }
}

/// Picks a random class and then a part of it, so that a rare class comes up as often as a common
/// one.
fn by_class<Class: PartialEq>(
    rng: &mut Rng,
    parts: Vec<Part>,
    class: impl Fn(Part) -> Class,
) -> Option<Part> {
    let mut classes: Vec<(Class, Vec<Part>)> = Vec::new();
    for part in parts {
        let own = class(part);
        match classes.iter_mut().find(|(known, _)| *known == own) {
            Some((_, members)) => members.push(part),
            None => classes.push((own, vec![part])),
        }
    }
    classes.choose(rng)?.1.choose(rng).copied()
}

fn install(
    rng: &mut Rng,
    structure: &Structure,
    size: i32,
    columns: RangeInclusive<i32>,
) -> Option<BuildCommand> {
    let floor = columns.map(|x| Part::pillar(x, 0));
    let mut spots: Vec<_> =
        structure.standing().iter().flat_map(|part| part.dependants()).chain(floor).collect();
    if rng.random_bool(0.1) {
        let x = rng.random_range(0..size);
        let y = rng.random_range(1..size);
        spots.extend([Part::pillar(x, y), Part::beam(x, y)]);
    }
    spots.retain(|part| part.fits(size) && is_off_floor(part) && !structure.stands(*part));
    by_class(rng, spots, |part| part.held_by(|needed| structure.stands(needed)))
        .map(BuildCommand::install)
}

/// A random removal. Parts are classed by which dependants would fall, or else by whether any
/// stand.
fn removal(rng: &mut Rng, structure: &Structure) -> Option<BuildCommand> {
    let class = |part: Part| {
        let stands = |other: Part| other != part && structure.stands(other);
        let dependants = part.dependants();
        let falls: Vec<_> =
            dependants.iter().map(|it| stands(*it) && it.held_by(stands).is_none()).collect();
        let is_one = falls.iter().filter(|it| **it).count() == 1;
        let lone = if is_one { falls.iter().position(|it| *it) } else { None };
        (part.kind, lone, falls.contains(&true), dependants.into_iter().any(stands))
    };
    by_class(rng, structure.standing().iter().copied().collect(), class).map(BuildCommand::remove)
}
