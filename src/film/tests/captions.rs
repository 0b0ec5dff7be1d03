//! An author's words, from the script to the list of captions.

use super::*;

fn texts(film: &Film) -> Vec<String> {
    let mut texts: Vec<_> = film.captions().into_iter().map(|caption| caption.text).collect();
    texts.dedup();
    texts
}

#[test]
fn a_wider_caption_resumes_after_a_narrower_one() {
    let film = scene("steps = '1..8'\npace = 'steady'\nsay = { '1..8' = 'Outer', 4 = 'Inner' }");
    assert_eq!(texts(&film), ["Outer", "Inner", "Outer"]);
}

#[test]
fn the_solvers_sentence_never_flashes_between_the_authors() {
    for pace in ["steady", "even", "explain"] {
        let film = scene(&format!(
            "steps = '20..23'\nsay = 'One'\n[[scene]]\nsteps = '23..28'\npace = '{pace}'\nsay.'24..28' = 'Two'"
        ));
        assert_eq!(texts(&film), ["One", "Two"], "{pace}");
    }
    let opening =
        |pace| texts(&scene(&format!("steps = '3..5'\npace = '{pace}'\nsay.'4..5' = 'A'")));
    assert_eq!(opening("steady"), ["A"]);
    assert_eq!(opening("explain").len(), 2, "a sentence that has time to be read stays");
}

#[test]
fn words_that_nobody_would_see_get_a_warning_with_their_line() {
    let case = "[[scene]]\ncase = 'pillars-2'\nsteps = '1..3'\n";
    let covered = warnings(&format!("{case}say.2 = 'a'\nsay.3 = 'b'\nsay.'2..3' = 'Both'"));
    assert!(covered.contains("a.toml:6:") && covered.contains("“Both” shows for only 0.0 s"));
    assert!(warnings(&format!("{case}secs = 0.3\nsay.2 = 'Quick'")).contains("“Quick”"));
    assert_eq!(warnings(&format!("{case}say = {{ '1..3' = 'a', 2 = 'b' }}")), "");
}

#[test]
fn a_film_speaks_of_a_solution() {
    let film = load_film("[[scene]]\ncase = 'mistake-one-partition'", Lang::En).unwrap();
    assert_eq!(texts(&film).pop().unwrap(), "Room 1 fails, but a solution returns 1 for it.");
}

#[test]
fn each_caption_has_one_slide_at_rest_on_the_last_step_that_it_speaks_of() {
    let film = scene(
        "steps = '1..8'\nsay = { '1..4' = 'One', '5..8' = 'Two' }\n[[scene]]\nsteps = '8..9'\nsay.9 = 'Three'\n[[scene]]\ntitle = 'End'",
    );
    let slides = film.slides();
    let shown: Vec<_> = slides.iter().map(|it| (it.scene, it.playhead.step)).collect();
    assert_eq!(shown, [(0, 4), (0, 8), (1, 9), (2, 0)]);
    assert!(slides.iter().all(|it| it.playhead.fraction == 1.0 && it.fade == 1.0));
}
