//! What each puzzle's board shows at particular steps.

use super::*;
use super::{resize, words};
use crate::locale::Lang;
use crate::puzzle::{PuzzleKind, Strategy};
use crate::scene::canvas::Canvas;

#[test]
fn an_impossible_ending_shows_both_blocked_routes_of_a_pair() {
    let case = crate::read_cases("", br#"["AB", "BA"]"#).unwrap().remove(0);
    let mut app = scene(case, default());
    show(&mut app, Playhead::resting(usize::MAX));
    let routes = all::<Route>(&mut app);
    assert_eq!(routes.len(), 4);
    assert!(routes.iter().all(|route| matches!(route.outcome, RouteOutcome::Stuck(_))));
}

/// The badges and counters on the board, of which none may cover another.
fn marks_on_board(app: &mut App) -> Vec<canvas::Mark> {
    let view = all::<lens::Lens>(app)[0].view;
    let mut marks = app.world().resource::<Canvas>().marks.clone();
    marks.retain(|mark| mark.radius > 0.0 && view.contains(mark.centre));
    for (index, mark) in marks.iter().enumerate() {
        for other in &marks[..index] {
            assert!(
                mark.centre.distance(other.centre) >= mark.radius + other.radius,
                "{mark:?} covers {other:?} in: {}",
                words(app)
            );
        }
    }
    marks
}

#[test]
fn every_state_of_the_search_is_drawn_apart_from_the_others() {
    let mut most = 0;
    for name in ["shisen-z-and-u", "shisen-outside", "shisen-2"] {
        let mut app = example_at(name, under(Strategy::Bfs), 0);
        let run = examples::find(name).unwrap().case().trace(under(Strategy::Bfs).options).unwrap();
        for step in 1..run.last_step() {
            if let Some(frontier) = run.facts(step)["frontier"].as_array() {
                show(&mut app, Playhead::resting(step));
                assert_eq!(marks_on_board(&mut app).len(), frontier.len(), "{name} {step}");
                most = most.max(frontier.len());
            }
        }
    }
    assert!(most >= 6);
}

#[test]
fn a_bar_of_the_timeline_names_all_the_chapters_that_share_it() {
    let mut app = example_at("distancing", under(Strategy::Bfs), 160);
    resize(&mut app, 960, 540);
    app.update();
    let words = words(&app);
    assert!(words.contains("Room 4–5"), "{words}");
}
