//! What the contract test needs to know of Pillars & Beams, and the tests of its own.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::{BoxedStrategy, Strategy, any, proptest};

use super::part::{Part, PartKind};
use super::rules::{BuildCommand, Plan};
use super::step::PillarsAction;
use crate::model::edit::EditOp;
use crate::model::{Answer, Options, PuzzleKind, Rule, Trace};
use crate::puzzles::Case;
use crate::puzzles::tests::{Tested, edited, runs_answering, seeded};

impl Tested for Plan {
    const SHRUNK_PIECES: usize = 6;

    /// Includes commands that the judge would never send.
    fn any() -> BoxedStrategy<Self> {
        let command =
            (-1..5, 0..3, any::<bool>(), 0..4).prop_map(|(x, y, is_beam, place)| BuildCommand {
                part: if is_beam { Part::beam(x, y) } else { Part::pillar(x, y) },
                installs: place > 0,
            });
        (1..5, vec(command, 1..120)).prop_map(|(size, commands)| Plan { size, commands }).boxed()
    }

    /// Keeps each command only if the whole structure is then sound.
    fn brute_force(&self, _: Rule) -> Answer {
        let mut structure = BTreeSet::new();
        for [x, y, kind, place] in self.commands.iter().map(|command| command.numbers()) {
            let mut next = structure.clone();
            _ = if place == 1 { next.insert([x, y, kind]) } else { next.remove(&[x, y, kind]) };
            let has = |x, y, kind| next.contains(&[x, y, kind]);
            let is_sound = |&[x, y, kind]: &[i32; 3]| {
                let on_wall =
                    x >= 0 && x + kind <= self.size && y >= kind && y + 1 - kind <= self.size;
                on_wall
                    && match kind {
                        0 => y == 0 || has(x, y - 1, 0) || has(x, y, 1) || has(x - 1, y, 1),
                        _ => {
                            has(x, y - 1, 0)
                                || has(x + 1, y - 1, 0)
                                || has(x - 1, y, 1) && has(x + 1, y, 1)
                        }
                    }
            };
            if next.iter().all(is_sound) {
                structure = next;
            }
        }
        Answer::new(structure)
    }

    fn is_judges(&self) -> bool {
        let fits = (5..=100).contains(&self.size) && (1..=1000).contains(&self.commands.len());
        fits && self.flaws().all(|flaw| flaw.is_none())
    }

    fn pieces(&self) -> usize {
        self.commands.len()
    }

    fn assert_seeks_as_it_plays(trace: &Trace<Self>) {
        let mut played = BTreeSet::new();
        for (number, step) in (1..).zip(trace.steps_to(usize::MAX)) {
            let part = || trace.input.commands[step.command as usize].part;
            match step.action {
                PillarsAction::Place { .. } | PillarsAction::Restore { .. } => {
                    assert!(played.insert(part()))
                }
                PillarsAction::Lift => assert!(played.remove(&part())),
                _ => {}
            }
            assert!(trace.standing(number).eq(played.iter().copied()));
            assert_eq!((step.pillars + step.beams) as usize, played.len());
        }
    }
}

#[test]
fn coordinates_at_the_ends_of_32_bits_are_only_off_the_wall() {
    let parts =
        [Part::beam(i32::MAX, 1), Part::pillar(0, i32::MAX), Part::beam(i32::MIN, i32::MIN)];
    let commands = parts
        .into_iter()
        .flat_map(|part| [BuildCommand::install(part), BuildCommand::remove(part)])
        .collect();
    runs_answering(&Case::new(Plan { size: 5, commands }), &Answer::new([0; 0]));
}

#[test]
fn an_edge_is_placed_or_removed_according_to_what_stands() {
    let pillar = EditOp::Use(PartKind::Pillar.tool());
    let beam = EditOp::Use(PartKind::Beam.tool());
    let plan = edited(
        PuzzleKind::Pillars,
        &[(0, 1, pillar), (1, 1, beam), (0, 1, pillar), (3, 3, beam), (0, 0, EditOp::Delete)],
    );
    assert_eq!(plan.unwrap().judge_text(), "5, [[1, 0, 0, 1], [1, 1, 1, 1], [1, 0, 0, 0]]");
    assert!(edited(PuzzleKind::Pillars, &[(0, 1, beam)]).is_err());
}

/// Takes away every unsupported part, again and again, with the rules written out anew.
fn falls_by_brute_force(mut standing: BTreeSet<[i32; 3]>) -> BTreeSet<[i32; 3]> {
    let before = standing.clone();
    loop {
        let has = |x, y, kind| standing.contains(&[x, y, kind]);
        let is_held = |&&[x, y, kind]: &&[i32; 3]| match kind {
            0 => y == 0 || has(x, y - 1, 0) || has(x, y, 1) || has(x - 1, y, 1),
            _ => has(x, y - 1, 0) || has(x + 1, y - 1, 0) || has(x - 1, y, 1) && has(x + 1, y, 1),
        };
        let held: BTreeSet<_> = standing.iter().filter(is_held).copied().collect();
        if held == standing {
            return &before - &held;
        }
        standing = held;
    }
}

/// Returns how many parts fall in the largest collapse.
fn assert_falls_match_brute_force(case: &Case) -> usize {
    let run = case.trace(Options::default()).unwrap();
    let trace = run.typed::<Plan>().unwrap();
    let mut most = 0;
    for step in 1..=run.last_step() {
        let facts = run.facts(step);
        if facts["kind"] == "restore" {
            let standing = trace.standing(step - 1).map(|it| [it.x, it.y, it.kind as i32]);
            let falls = falls_by_brute_force(standing.collect());
            assert!(!falls.is_empty());
            assert_eq!(facts["falls"], serde_json::json!(falls));
            most = most.max(falls.len());
        } else {
            assert!(facts.get("falls").is_none());
        }
    }
    most
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn what_falls_is_what_brute_force_takes_away(plan in Plan::any()) {
        assert_falls_match_brute_force(&Case::new(plan));
    }
}

#[test]
fn the_collapse_example_brings_down_as_many_parts_as_its_lesson_says() {
    let case = crate::input::examples::find("pillars-collapse").unwrap().case();
    assert_eq!(assert_falls_match_brute_force(&case), 65);
}
