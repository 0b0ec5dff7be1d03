//! Proves the generators and the shrinker against the known mistakes.

use super::mistakes::Mistake;
use super::*;
use crate::generate::tests::is_judges;
use crate::input::examples::{self, Group};

fn fails(mistake: &Mistake, input: &Input) -> bool {
    mistake.answer(input).is_some_and(|answer| answer != right_answer(input))
}

/// How many people, pairs or commands an input has.
fn size(input: &Input) -> usize {
    match input {
        Input::Distancing(places) => {
            places.rooms.iter().flat_map(crate::puzzle::distancing::people).count()
        }
        Input::Shisen(board) => board.pairs().len(),
        Input::Pillars(plan) => plan.commands.len(),
    }
}

#[test]
fn every_mistake_is_caught_and_shrinks_to_a_small_case_of_the_judges() {
    for puzzle in PuzzleKind::ALL {
        let trials = campaign(puzzle, crate::cli::DEFAULT_SEED, 2_000);
        for mistake in Mistake::all(puzzle) {
            let caught = trials.iter().find(|trial| fails(&mistake, &trial.input));
            let mut input =
                caught.unwrap_or_else(|| panic!("{} escapes", mistake.name)).input.clone();
            let finished = shrink(&mut input, Instant::now() + Duration::from_secs(600), |input| {
                assert!(is_judges(input), "{}", input.judge_text());
                Ok(fails(&mistake, input))
            });
            assert!(finished.unwrap() && fails(&mistake, &input));
            let most = if puzzle == PuzzleKind::Pillars { 6 } else { 3 };
            assert!(size(&input) <= most, "{}: {}", mistake.name, input.judge_text());
        }
    }
}

#[test]
fn the_random_cases_alone_catch_every_mistake() {
    for puzzle in PuzzleKind::ALL {
        let cases: Vec<_> = crate::generate::Recipe::any(puzzle).cases(5).take(300).collect();
        for mistake in Mistake::all(puzzle) {
            assert!(cases.iter().any(|case| fails(&mistake, &case.input)), "{}", mistake.name);
        }
    }
}

#[test]
fn each_bundled_mistake_shows_what_its_wrong_solver_answers() {
    let mut shown = Vec::new();
    for example in examples::all().into_iter().filter(|example| example.group == Group::Mistakes) {
        let (case, name) = (example.case(), example.name.trim_start_matches("mistake-"));
        let mut solvers = Mistake::all(case.puzzle());
        solvers.retain(|mistake| mistake.name == name);
        // These two are a matter of time and of state, which no function of the input has.
        assert_eq!(solvers.is_empty(), ["every-order", "keeps-globals"].contains(&name), "{name}");
        let answers_so = |it: &Mistake| it.answer(&case.input).as_ref() == case.got.as_deref();
        assert!(solvers.is_empty() || solvers.iter().any(answers_so), "{name}");
        assert_ne!(case.got, case.expected, "{name}");
        shown.push(name);
    }
    for mistake in PuzzleKind::ALL.into_iter().flat_map(Mistake::all) {
        assert!(shown.contains(&mistake.name), "{}", mistake.name);
    }
}
