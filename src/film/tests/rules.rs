//! The scenes that act a puzzle's rules out.

use super::*;
use crate::model::PuzzleKind;

fn rules(puzzle: PuzzleKind, fields: &str) -> Film {
    load_film(&format!("[[scene]]\nrules = '{puzzle}'\n{fields}"), Lang::En).unwrap()
}

#[test]
fn every_rule_is_a_board_with_words_of_its_own_in_both_languages() {
    for puzzle in PuzzleKind::ALL {
        let script = puzzle.acted_rules();
        assert_eq!(warnings(script), "", "{puzzle}");
        for lang in [Lang::En, Lang::Ko] {
            let film = load_film(&format!("[[scene]]\nrules = '{puzzle}'"), lang).unwrap();
            assert!(film.scenes().iter().all(|it| it.steps_scene().is_some()));
            for Caption { text, .. } in film.captions() {
                assert!(script.contains(&text), "the solver speaks in {puzzle}: {text}");
                assert_eq!(text.contains(|it| ('가'..='힣').contains(&it)), lang == Lang::Ko);
            }
        }
    }
}

#[test]
fn only_picks_rules_in_its_order_and_the_first_starts_the_chapter() {
    let headings =
        |film: &Film| film.scenes().iter().map(|it| it.heading.clone()).collect::<Vec<_>>();
    let all = headings(&rules(PuzzleKind::Shisen, ""));
    let picked = rules(PuzzleKind::Shisen, "only = [3, 2]\nchapter = 'R'");
    assert_eq!(headings(&picked), [all[2].clone(), all[1].clone()]);
    assert_eq!(picked.chapters("").len(), 1);
    for only in ["[0]", "[99]", "[]", "[1, 1]", "'2'"] {
        let error = error(&format!("[[scene]]\nrules = 'shisen'\nonly = {only}"));
        assert!(error.contains("a.toml:3:") && error.contains("from 1 to "), "{error}");
    }
}

#[test]
fn the_rules_last_exactly_their_secs_and_warn_if_that_is_too_short() {
    for puzzle in PuzzleKind::ALL {
        for (fields, secs) in
            [("", 0.01), ("only = [1, 2]", 0.01), ("", 3.5), ("", 20.0), ("", 90.0)]
        {
            let film = rules(puzzle, &format!("{fields}\nsecs = {secs}"));
            assert!((film.secs() - secs).abs() < 1e-9, "{puzzle} in {secs}");
        }
    }
    assert!(warnings("[[scene]]\nrules = 'pillars'\nsecs = 6").contains("hard to follow"));
}

#[test]
fn a_brief_look_at_the_rules_shows_their_page() {
    let film = rules(PuzzleKind::Pillars, "secs = 2.5");
    assert!(matches!(film.scenes(), [Scene { content: Content::RulesPage(_), .. }]));
}

#[test]
fn the_scene_after_the_rules_goes_on_with_the_case_before_them() {
    let film = scene("[[scene]]\nrules = 'shisen'\n[[scene]]\nsteps = '39..40'");
    let last = film.scenes().last().unwrap().steps_scene().unwrap();
    assert_eq!(last.solved_case.case.puzzle(), PuzzleKind::Pillars);
}
