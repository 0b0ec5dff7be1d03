//! Every generator stays within what the judge sends.

use super::*;
use crate::puzzle::shisen::IMPOSSIBLE;
use crate::puzzle::{Answer, Options, Turns};

pub fn is_judges(input: &Input) -> bool {
    match input {
        Input::Distancing(places) => {
            places.rooms.len() == 5
                && places.rooms.iter().all(|it| (it.rows(), it.cols()) == (5, 5))
        }
        Input::Shisen(board) => {
            let fits = board.grid().rows() <= 100 && board.grid().cols() <= 100;
            fits && board.unpaired().is_empty() && !board.pairs().is_empty()
        }
        Input::Pillars(plan) => {
            let fits = (5..=100).contains(&plan.size) && (1..=1000).contains(&plan.commands.len());
            fits && plan.flaws().all(|flaw| flaw.is_none())
        }
    }
}

#[test]
fn campaigns_keep_the_judges_guarantees() {
    for puzzle in PuzzleKind::ALL {
        let trials = campaign(puzzle, 7, 2_000);
        assert_eq!(trials.len(), 2_000);
        assert_eq!(trials[0].family, Family::Official);
        assert!(trials.iter().filter(|trial| trial.family == Family::Random).count() > 1_000);
        for trial in trials {
            assert!(is_judges(&trial.input), "{}", trial.input.judge_text());
        }
    }
}

#[test]
fn the_smallest_and_largest_sizes_keep_the_judges_guarantees() {
    for puzzle in PuzzleKind::ALL {
        for size in [*judge_sizes(puzzle).start(), *judge_sizes(puzzle).end()] {
            let recipe = Recipe { size: Some(size), ..Recipe::any(puzzle) };
            assert!(recipe.cases(3).take(5).all(|case| is_judges(&case.input)));
        }
    }
}

#[test]
fn a_solvable_board_is_solvable_under_its_rule() {
    for turns in [Turns::One, Turns::Two] {
        let rule = Rule { turns, outside: true };
        let recipe = Recipe { rule, solvable: true, ..Recipe::any(PuzzleKind::Shisen) };
        for case in recipe.cases(1).take(300) {
            assert_ne!(case.solve(Options::default()), Answer::new(IMPOSSIBLE));
        }
    }
}
