//! Tests that the campaign catches every known mistake, and that each failure shrinks well.

use std::time::{Duration, Instant};

use super::SearchOptions;
use super::campaign::{TrialOrigin, campaign};
use super::shrink::shrink;
use super::verdict::right_answer;
use crate::model::PuzzleKind;
use crate::model::diagnose::Diagnose;
use crate::model::generate::Recipe;
use crate::puzzles::tests::{Tested, is_judges};
use crate::puzzles::{Input, for_kind};

fn fails<P: Tested + Diagnose>(bug: P::Bug, input: &Input) -> bool {
    let answer = input.typed::<P>().unwrap().solve_wrongly(bug);
    answer.is_some_and(|answer| answer != right_answer(input))
}

#[test]
fn campaigns_keep_the_judges_guarantees() {
    for puzzle in PuzzleKind::ALL {
        let trials = campaign(puzzle, 7, 2_000);
        assert_eq!(trials.len(), 2_000);
        assert_eq!(trials[0].origin, TrialOrigin::Official);
        assert!(trials.iter().filter(|trial| trial.origin == TrialOrigin::Random).count() > 750);
        for trial in trials {
            assert!(is_judges(&trial.input), "{}", trial.input.judge_text());
        }
    }
}

#[test]
fn every_mistake_is_caught_and_shrinks_to_a_small_case_of_the_judges() {
    fn check<P: Tested + Diagnose>(puzzle: PuzzleKind) {
        let SearchOptions { seed, cases, .. } = SearchOptions::default();
        let trials = campaign(puzzle, seed, cases);
        for mistake in P::mistakes() {
            let name = mistake.name;
            let fails = |input: &Input| fails::<P>(mistake.bug, input);
            let caught = trials.iter().find(|trial| fails(&trial.input));
            let mut input = caught.unwrap_or_else(|| panic!("{name} escapes")).input.clone();
            let finished = shrink(&mut input, Instant::now() + Duration::from_secs(600), |input| {
                assert!(is_judges(input), "{}", input.judge_text());
                Ok(fails(input))
            });
            assert!(finished.unwrap() && fails(&input));
            let pieces = input.typed::<P>().unwrap().pieces();
            assert!(pieces <= P::SHRUNK_PIECES, "{name}: {}", input.judge_text());
        }
    }
    for puzzle in PuzzleKind::ALL {
        for_kind!(puzzle, P => check::<P>(puzzle));
    }
}

#[test]
fn the_random_cases_alone_catch_every_mistake() {
    for puzzle in PuzzleKind::ALL {
        let inputs: Vec<_> = puzzle.random_cases(Recipe::default(), 5).take(300).collect();
        for_kind!(puzzle, P => for mistake in P::mistakes() {
            assert!(inputs.iter().any(|input| fails::<P>(mistake.bug, input)), "{}", mistake.name);
        });
    }
}

#[test]
fn every_rule_has_cases_of_the_judges_and_needs_only_earlier_rules() {
    for puzzle in PuzzleKind::ALL {
        let lines: Vec<serde_json::Value> = for_kind!(puzzle, P => P::RULE_CASES)
            .lines()
            .map(|line| line.parse().unwrap())
            .collect();
        let mut earlier = Vec::new();
        let mut count = 0;
        for rule in puzzle.card() {
            assert!(rule.needs.iter().all(|id| earlier.contains(id)), "{}", rule.id);
            earlier.push(rule.id);
            let cases = puzzle.rule_cases(rule.id);
            let written = lines.iter().filter(|it| it["rule"] == rule.id);
            assert!(!cases.is_empty() && cases.iter().all(is_judges), "{}", rule.id);
            for (case, written) in cases.iter().zip(written) {
                assert_eq!(serde_json::json!(right_answer(case)), written["expected"]);
            }
            count += cases.len();
        }
        assert_eq!(count, lines.len());
    }
}
