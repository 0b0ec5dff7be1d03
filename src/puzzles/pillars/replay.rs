//! What the replay of a student's program needs to know about Pillars & Beams.

use std::collections::BTreeSet;

use super::crux;
use super::figure::{Figure, Icon, PartRole};
use super::part::Part;
use super::rules::{BuildCommand, Plan};
use crate::locale::{Msg, msg};
use crate::model::place::Place;
use crate::model::replay::{Crux, ModelSources, PartChangeKind, PieceState, Replay, model_sources};
use crate::model::teach::LegendEntry;
use crate::model::{Answer, Puzzle, Rule};

fn listed(answer: &Answer) -> BTreeSet<Part> {
    let numbers: Vec<[i32; 3]> = answer.parse().unwrap_or_default();
    numbers.into_iter().filter_map(Part::from_numbers).collect()
}

impl Replay for Plan {
    const MODEL_SOURCES: ModelSources = model_sources!("pillars");

    /// The two plans differ in length, so that only the loop over the commands runs once for each
    /// command in both.
    fn calibration() -> Vec<Self> {
        let install = BuildCommand::install;
        let remove = BuildCommand::remove;
        let commands = [
            install(Part::pillar(1, 0)),
            install(Part::beam(1, 1)),
            install(Part::beam(3, 2)),
            install(Part::pillar(2, 1)),
            remove(Part::pillar(1, 0)),
            install(Part::pillar(4, 0)),
            remove(Part::pillar(2, 1)),
        ];
        [4, 7].map(|count| Self { size: 5, commands: commands[..count].into() }).into()
    }

    /// Each builds in another part of another wall, and removes its last part again.
    fn proof_scenes() -> Vec<Self> {
        let [pillar, beam] = [Part::pillar, Part::beam];
        let plan = |size, parts: &[Part]| {
            let removal = parts.last().copied().map(BuildCommand::remove);
            Self {
                size,
                commands: parts.iter().copied().map(BuildCommand::install).chain(removal).collect(),
            }
        };
        vec![
            plan(5, &[pillar(2, 0), pillar(2, 1), beam(1, 2), beam(2, 1)]),
            plan(6, &[pillar(4, 0), pillar(4, 1), beam(3, 2), beam(4, 1), pillar(3, 2)]),
            plan(7, &[pillar(6, 0), beam(5, 1), pillar(5, 1), pillar(5, 2), beam(5, 3)]),
            plan(5, &[pillar(0, 0), beam(0, 1), pillar(1, 1)]),
        ]
    }

    fn piece_places(&self) -> Vec<Place> {
        self.commands.iter().map(|command| command.part.into()).collect()
    }

    fn crux(&self, _: Rule, right: &Answer, yours: &Answer) -> Option<Crux> {
        crux::of_last_command(self, right, yours)
    }

    fn backdrop(&self, piece_state: &PieceState) -> Figure {
        let built = piece_state.built.as_ref();
        let [mut yours, mut right] =
            built.map(|it| [&it.yours, &it.right].map(listed)).unwrap_or_default();
        let commanded = piece_state.command.map(|command| self.commands[command].part);
        for change in &piece_state.changed_parts {
            let Some(part) = Part::at(change.part) else { continue };
            let is_stored = match change.kind {
                PartChangeKind::Stored => true,
                PartChangeKind::Erased => false,
                PartChangeKind::Toggled => !yours.contains(&part),
            };
            for parts in [&mut yours, &mut right] {
                if is_stored {
                    parts.insert(part)
                } else {
                    parts.remove(&part)
                };
            }
        }
        let role = |part: &Part| match (yours.contains(part), right.contains(part)) {
            (false, _) => PartRole::Missing,
            _ if part.floats_among(&yours) => PartRole::Floating,
            (true, false) => PartRole::Extra,
            (true, true) => PartRole::Standing,
        };
        let on_the_wall = yours.union(&right).filter(|part| part.fits(self.size));
        let mut parts: Vec<_> = on_the_wall.map(|part| (*part, role(part))).collect();
        if let Some(part) = commanded
            && part.fits(self.size)
        {
            parts.push((part, PartRole::Commanded));
        }
        Figure { frame: self.content(0), parts }
    }

    fn commands(&self) -> Vec<Msg> {
        (1..).zip(&self.commands).map(|(number, command)| command.described(number)).collect()
    }

    fn first_commands(&self, count: usize) -> Self {
        Self { size: self.size, commands: self.commands[..count].to_vec() }
    }

    fn flaw_in(yours: &Answer) -> Option<Msg> {
        let parts = listed(yours);
        // Coordinates that no wall has would overflow in the search for a support.
        let on_a_wall = parts.iter().filter(|part| part.fits(i32::MAX - 1));
        let floating = on_a_wall.copied().find(|part| part.floats_among(&parts))?;
        Some(msg!("contrast-floating", part = floating))
    }

    fn backdrop_legend() -> Vec<LegendEntry<Icon>> {
        vec![
            LegendEntry::new(Icon::Role(PartRole::Floating), "", msg!("legend-floating")),
            LegendEntry::new(Icon::Role(PartRole::Missing), "", msg!("legend-missing")),
            LegendEntry::new(Icon::Role(PartRole::Extra), "", msg!("legend-extra")),
        ]
    }
}
