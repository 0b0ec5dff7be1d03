//! The test inputs of Pillars & Beams.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::part::Part;
use super::random::random;
use super::rules::{BuildCommand, JUDGE_COMMANDS, JUDGE_LEAST_SIZE, Plan};
use super::{boundary, shrink, systematic};
use crate::model::generate::{Generate, Recipe, Rng, Simplification};

impl Generate for Plan {
    const JUDGE_SIZES: RangeInclusive<i32> = JUDGE_LEAST_SIZE..=100;
    const WATCHABLE_SIZE: Option<i32> = None;

    fn random_case(rng: &mut Rng, recipe: Recipe) -> Self {
        let size = recipe.size.unwrap_or(rng.random_range(5..=8));
        let commands = rng.random_range(size..=size * 6);
        random(rng, size, commands as usize)
    }

    fn random_case_of_any_size(rng: &mut Rng) -> Self {
        const HIGHEST_SCAFFOLD: i32 = 10;
        let size = if rng.random_bool(0.7) {
            rng.random_range(9..=14)
        } else {
            rng.random_range(15..=*Self::JUDGE_SIZES.end())
        };
        let commands = rng.random_range(10..=50);
        let plan = random(rng, size, commands);
        let height = rng.random_range(0..=HIGHEST_SCAFFOLD.min(size - 3));
        boundary::shifted(&plan, size, 0, height).unwrap_or(plan)
    }

    fn systematic_cases() -> Vec<Self> {
        systematic::small_plans()
    }

    fn boundary_cases() -> Vec<Self> {
        boundary::cases()
    }

    fn extreme_cases(rng: &mut Rng) -> Vec<Self> {
        extremes(rng)
    }

    fn simplifications(&self) -> Vec<Simplification<'_, Self>> {
        shrink::simplifications(self)
    }
}

fn extremes(rng: &mut Rng) -> Vec<Plan> {
    let to_the_top = |size: i32, x: i32| {
        let roof = Part::beam(x.min(size - 1), size);
        let built = (0..size).map(|y| Part::pillar(x, y)).chain([roof]).map(BuildCommand::install);
        let removals =
            [Part::pillar(x, size - 1), roof, Part::pillar(x, size - 1)].map(BuildCommand::remove);
        [built.clone().collect(), built.chain(removals).collect()]
            .map(|commands| Plan { size, commands })
    };
    let mut plans: Vec<_> = [(5, 0), (5, 5), (11, 10), (100, 100)]
        .into_iter()
        .flat_map(|(size, x)| to_the_top(size, x))
        .collect();
    for (size, commands) in [(5, 1), (12, 80), (20, 150), (100, 200), (100, JUDGE_COMMANDS)] {
        plans.push(random(rng, size, commands));
    }
    plans
}
