//! The campaign: the list of inputs that a solution is tried on.

use rand::SeedableRng;

use crate::model::generate::{Generate, Recipe, Rng};
use crate::model::{ExampleGroup, PuzzleKind};
use crate::puzzles::{Input, for_kind};

/// Where an input comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TrialOrigin {
    /// Given by the student on the command line.
    Own,
    Official,
    Systematic,
    Random,
    Edge,
}

/// One input of a campaign.
pub struct Trial {
    pub input: Input,
    pub origin: TrialOrigin,
}

/// `count` inputs under the judge's rule. Small ones come first, since they explain best.
pub fn campaign(puzzle: PuzzleKind, seed: u64, count: usize) -> Vec<Trial> {
    let rng = &mut Rng::seed_from_u64(seed);
    let official =
        puzzle.examples().into_iter().filter(|example| example.group == ExampleGroup::Official);
    let official: Vec<_> = official.map(|example| example.case().input).collect();
    let systematic = for_kind!(puzzle, P => inputs(P::systematic_cases()));
    let edges = for_kind!(puzzle, P => inputs(P::extreme_cases(rng)));
    let boundary = for_kind!(puzzle, P => inputs(P::boundary_cases()));
    let random =
        count.saturating_sub(official.len() + systematic.len() + boundary.len() + edges.len());
    let any_size_count = random / 3;
    let any_size = (0..any_size_count)
        .map(|_| for_kind!(puzzle, P => P::random_case_of_any_size(rng).into()))
        .collect();
    let aimed =
        puzzle.random_cases(Recipe::default(), seed).take(random - any_size_count).collect();
    let groups = [
        (TrialOrigin::Official, official),
        (TrialOrigin::Systematic, systematic),
        (TrialOrigin::Random, aimed),
        (TrialOrigin::Systematic, boundary),
        (TrialOrigin::Random, any_size),
        (TrialOrigin::Edge, edges),
    ];
    let trials = |(origin, inputs): (_, Vec<_>)| {
        inputs.into_iter().map(move |input| Trial { input, origin })
    };
    groups.into_iter().flat_map(trials).take(count).collect()
}

fn inputs(puzzles: Vec<impl Into<Input>>) -> Vec<Input> {
    puzzles.into_iter().map(Into::into).collect()
}
