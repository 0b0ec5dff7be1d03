//! Reading marks, and when they show.

use super::*;

#[test]
fn a_bad_mark_gets_its_own_line_and_its_cause() {
    let mistakes = [
        ("shisen", "{ ring = [9, 0] }", "[9, 0] is off the board"),
        ("distancing", "{ spot = [[0, 0], [0, 5]] }", "[0, 5] is off the board"),
        ("distancing", "{ ring = [-1, 0] }", "[-1, 0] is off the board"),
        ("pillars-2", "{ ring = [5, 1, 1] }", "[5, 1, 1] is off the board"),
        ("pillars-2", "{ ring = [1, 1, 2] }", "0 for a pillar and 1 for a beam"),
        ("shisen", "{ ring = [0, 0, 1] }", "a cell, written [row, column]"),
        ("shisen", "{ ring = [0.5, 0] }", "a cell, written [row, column]"),
        ("shisen", "{ ring = [] }", "a cell, written [row, column]"),
        ("shisen", "{ path = [[0, 0], [0, 0]] }", "two different places"),
        ("shisen", "{ label = 'a' }", "exactly one of"),
        ("shisen", "{ ring = [0, 0], spot = [0, 0] }", "exactly one of"),
        ("shisen", "{ rign = [0, 0] }", "Did you mean `ring`?"),
        ("shisen", "{ ring = [0, 0], tone = 'god' }", "Did you mean `good`?"),
        ("shisen", "{ ring = [0, 0], step = 9 }", "which are 1 to 3"),
        ("shisen", "{ ring = [0, 0], after = 6 }", "the scene ends at 5 s"),
        ("shisen", "{ ring = [0, 0], step = 3, until_step = 2 }", "end before it has begun"),
    ];
    for (case, mark, cause) in mistakes {
        let error = error(&format!(
            "[[scene]]\ncase = '{case}'\nsteps = '1..3'\nsecs = 5\nmarks = [\n{{ ring = [0, 0] }},\n{mark},\n]"
        ));
        assert!(error.contains("a.toml:7:") && error.contains(cause), "{mark}: {error}");
    }
}

#[test]
fn a_mark_comes_at_its_step_and_ends_at_another() {
    let film = scene("steps = '3..9'\nmarks = [{ ring = [1, 1], step = 5, until_step = 8 }]");
    let secs = &film.scenes()[0].marks()[0].secs;
    assert_eq!([secs.start, secs.end].map(|at| film.frame_at(at).playhead.step), [5, 8]);
}

#[test]
fn a_scene_lasts_until_its_last_mark_has_been_seen() {
    let film = scene("steps = '3..3'\nmarks = [{ ring = [1, 1, 0], after = 20 }]");
    assert!((21.0..23.0).contains(&film.secs()), "{}", film.secs());
}

#[test]
fn a_mark_that_the_next_scene_has_too_is_not_drawn_again() {
    let film = scene(
        "steps = '3..3'\nmarks = [{ ring = [1, 1] }]\n[[scene]]\nsteps = '3..4'\nmarks = [{ ring = [1, 1] }, { ring = [2, 1] }]",
    );
    let carried: Vec<_> = film.scenes()[1].marks().iter().map(Mark::is_carried_over).collect();
    assert_eq!(carried, [true, false]);
}

#[test]
fn a_mark_outside_the_view_gets_a_warning() {
    let script = "[[scene]]\ncase = 'pillars-2'\nview = [0, 0, 1, 1]\nmarks = [{ ring = [4, 2] }]";
    assert!(warnings(script).contains("[4, 2] is not all within"));
}
