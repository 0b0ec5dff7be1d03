//! The parts that a program has to look at to get a command right.

use super::dispute::Dispute;
use super::part::Part;
use super::rules::{BuildCommand, Plan};
use super::solve::Structure;
use crate::locale::msg;
use crate::model::Answer;
use crate::model::place::Place;
use crate::model::replay::{Crux, Omission};

/// `None` unless the answer is wrong about the very part that the last command names.
pub fn of_last_command(plan: &Plan, right: &Answer, yours: &Answer) -> Option<Crux> {
    let BuildCommand { part, installs } = *plan.commands.last()?;
    let Dispute::Part { part: disputed, stands } = Dispute::between(plan, right, yours)? else {
        return None;
    };
    if disputed != part {
        return None;
    }
    let structure = Structure::after(plan.size, &plan.commands);
    let others = |other: Part| other != part && structure.stands(other);
    let supports_of = |held: Part| held.supports().iter().flat_map(move |it| it.parts(held));
    let holders_of = |held: Part| -> Vec<Part> {
        held.held_by(others).map(|support| support.parts(held).collect()).unwrap_or_default()
    };
    let unread_holder = |held: Part, holder: Part| Omission {
        places: vec![holder.into()],
        say: msg!("replay-unread-support", support = holder, part = held),
    };
    let dependants = || part.dependants().into_iter().filter(|it| others(*it));

    let missing = (installs && stands).then(|| part.into());
    Some(match (installs, stands) {
        (true, true) => Crux {
            missing,
            places: places(holders_of(part)),
            why_marked: msg!("replay-mark-support", part = part),
            omissions: holders_of(part).into_iter().map(|it| unread_holder(part, it)).collect(),
        },
        (true, false) => Crux {
            missing,
            places: places(supports_of(part)),
            why_marked: msg!("replay-mark-possible-support", part = part),
            omissions: Vec::new(),
        },
        (false, true) => {
            let floating = dependants().find(|it| it.held_by(others).is_none())?;
            let say = msg!("replay-unread-floating", part = floating);
            Crux {
                missing,
                places: places(supports_of(floating).chain([floating])),
                why_marked: msg!("replay-mark-floating", part = floating),
                omissions: vec![Omission { places: vec![floating.into()], say }],
            }
        }
        (false, false) => {
            let holders = |held| holders_of(held).into_iter().map(move |holder| (held, holder));
            Crux {
                missing,
                places: places(dependants().chain(dependants().flat_map(holders_of))),
                why_marked: msg!("replay-mark-neighbour", part = part),
                omissions: dependants()
                    .flat_map(holders)
                    .map(|(held, it)| unread_holder(held, it))
                    .collect(),
            }
        }
    })
}

fn places(parts: impl IntoIterator<Item = Part>) -> Vec<Place> {
    parts.into_iter().map(Place::from).collect()
}
