//! What each puzzle's board shows at particular steps.

use super::*;
use super::{resize, screen_text};
use crate::locale::Lang;
use crate::model::{PuzzleKind, Strategy};
use crate::scene::canvas::Canvas;
use crate::scene::settings::Settings;
use crate::style::Layout;

#[test]
fn an_impossible_ending_shows_both_blocked_routes_of_a_pair() {
    let case = crate::read_cases("", br#"["AB", "BA"]"#).unwrap().remove(0);
    let mut app = scene_app(case, default());
    paint_at(&mut app, Playhead::resting(usize::MAX));
    let routes = components::<Route>(&mut app);
    assert_eq!(routes.len(), 4);
    assert!(routes.iter().all(|route| matches!(route.outcome, RouteOutcome::Stuck(_))));
}

/// Returns the badges and counters on the board, after asserting that none covers another.
fn marks_on_board(app: &mut App) -> Vec<canvas::PaintedMark> {
    let view = components::<board_view::BoardView>(app)[0].rect;
    let mut marks = app.world().resource::<Canvas>().marks.clone();
    marks.retain(|mark| mark.radius > 0.0 && view.contains(mark.centre));
    for (index, mark) in marks.iter().enumerate() {
        for other in &marks[..index] {
            assert!(
                mark.centre.distance(other.centre) >= mark.radius + other.radius,
                "{mark:?} covers {other:?} in: {}",
                screen_text(app)
            );
        }
    }
    marks
}

#[test]
fn every_state_of_the_search_is_drawn_apart_from_the_others() {
    let mut most = 0;
    for name in ["shisen-z-and-u", "shisen-outside", "shisen-2"] {
        let mut app = example_at(name, strategy_settings(Strategy::Bfs), 0);
        let run = examples::find(name)
            .unwrap()
            .case()
            .trace(strategy_settings(Strategy::Bfs).options)
            .unwrap();
        for step in 1..run.last_step() {
            if let Some(frontier) = run.facts(step)["frontier"].as_array() {
                paint_at(&mut app, Playhead::resting(step));
                assert_eq!(marks_on_board(&mut app).len(), frontier.len(), "{name} {step}");
                most = most.max(frontier.len());
            }
        }
    }
    assert!(most >= 6);
}

#[test]
fn a_bar_of_the_timeline_names_all_the_chapters_that_share_it() {
    let mut app = example_at("distancing", strategy_settings(Strategy::Bfs), 160);
    resize(&mut app, 960, 540);
    app.update();
    let words = screen_text(&app);
    assert!(words.contains("Room 4–5"), "{words}");
}

#[test]
fn no_mark_on_the_wall_covers_another_and_no_part_off_the_wall_is_named() {
    for example in PuzzleKind::Pillars.examples().iter().filter(|it| it.name != "pillars-tower") {
        let mut app = example_at(example.name, default(), 0);
        for step in 1..=last_step(&app) {
            paint_at(&mut app, Playhead::resting(step));
            marks_on_board(&mut app);
            assert!(!screen_text(&app).contains("(-1"), "{}", screen_text(&app));
        }
    }
}

#[test]
fn the_cross_moves_from_the_part_that_would_fall_to_the_one_that_stays() {
    let mut app = example_at("pillars-2", default(), 0);
    let mut crossed_column = |step| {
        paint_at(&mut app, Playhead::resting(step));
        let [cross] = marks_on_board(&mut app)[..] else { panic!("one mark at step {step}") };
        assert_eq!(cross.tone, Some(crate::model::Tone::Bad));
        components::<board_view::BoardView>(&mut app)[0].to_board(cross.centre).x.floor()
    };
    assert_eq!([crossed_column(33), crossed_column(34)], [2.0, 1.0]);
}

#[test]
fn supported_is_shown_under_its_caller_while_it_runs() {
    let [lifting, checking] =
        [29, 33].map(|step| screen_text(&example_at("pillars-2", default(), step)));
    assert!(
        lifting.contains("10 return sorted") && !lifting.contains("def supported"),
        "{lifting}"
    );
    assert!(
        checking.contains("not supported(q): 11 def supported")
            && !checking.contains("return sorted"),
        "{checking}"
    );
}

#[test]
fn the_panels_name_seats_in_words_and_translate_the_prose_in_the_code() {
    let english = screen_text(&example_at("distancing", default(), 3));
    assert!(
        english.contains("(0, 1)  empty table") && english.contains("if a is a person"),
        "{english}"
    );
    let korean = screen_text(&example_at("shisen", Settings { lang: Lang::Ko, ..default() }, 1));
    assert!(korean.contains("      letters[0]부터 다시 시작"), "{korean}");
}

#[test]
fn the_legend_ties_each_icon_to_its_symbol() {
    for (name, legend) in [
        ("distancing", "P person O empty table X partition"),
        ("shisen", "A–Z tile . empty cell * wall"),
        ("pillars", "pillar (kind 0)  beam (kind 1)"),
    ] {
        let words =
            screen_text(&example_at(name, Settings { layout: Layout::Board, ..default() }, 0));
        assert!(words.contains(legend), "{words}");
    }
}

#[test]
fn a_cell_goes_dark_once_the_partitions_that_shield_it_have_been_read() {
    let case = crate::read_cases("", br#"["PXO", "XOO", "OOO"]"#).unwrap().remove(0);
    let mut app = scene_app(case, Settings { layout: Layout::Bare, ..default() });
    let shade = theme::Palette::default().shade;
    let dark_cells = |step| {
        let quads = paint_at(&mut app, Playhead::resting(step));
        quads.iter().filter(|quad| quad.color.to_u8_array() == shade.to_u8_array()).count()
    };
    assert_eq!([2, 3, 4].map(dark_cells), [0, 1, 3]);
}

#[test]
fn every_case_ends_on_its_answer_in_large_type() {
    for (name, answer) in [
        ("distancing", "[1, 0, 1, 1, 1]"),
        ("shisen-4", "\"IMPOSSIBLE\""),
        ("pillars-2", "[[0,0,0],"),
    ] {
        let app = example_at(name, Settings { layout: Layout::Board, ..default() }, usize::MAX);
        let labels = &app.world().resource::<Canvas>().labels;
        let (area, _) = labels.iter().find(|(_, text)| text.starts_with(answer)).unwrap();
        assert!(area.height() >= 40.0, "{name} {area:?}");
    }
}

#[test]
fn a_single_room_ends_on_the_two_people_who_fail_it() {
    let app = example_at("distancing-full-house", default(), usize::MAX);
    assert!(screen_text(&app).contains("too close"));
}
