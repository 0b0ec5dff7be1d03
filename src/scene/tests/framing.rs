//! What is in view, and how the camera gets there.

use super::board_view::{BoardView, CameraPosition};
use super::resize;
use super::*;
use crate::model::generate::Recipe;
use crate::playback::Schedule;
use crate::scene::canvas::Canvas;
use crate::scene::layout::Panels;
use crate::scene::settings::Settings;
use crate::style::Layout;

fn generated_board(size: i32) -> App {
    let recipe = Recipe { size: Some(size), solvable: true, ..default() };
    scene_app(Case::new(PuzzleKind::Shisen.random_cases(recipe, 5).next().unwrap()), default())
}

/// The lengths of the camera's moves, in frames at 30 a second.
fn camera_moves(app: &mut App, secs: Option<f64>) -> Vec<usize> {
    let mut playback = app.world_mut().resource_mut::<PlaybackState>();
    let mut schedule = playback.schedule().clone();
    if let Some(secs) = secs {
        schedule = Schedule::fitted(schedule.pacing_hints().clone(), schedule.tempo(), secs);
    }
    playback.use_clip_schedule(schedule.clone());
    let position_in = |frame| {
        paint_at(app, schedule.playhead_at(f64::from(frame) / 30.0));
        components::<BoardView>(app)[0].camera
    };
    lengths_of_moves(&(0..900).map(position_in).collect::<Vec<_>>())
}

fn lengths_of_moves(positions: &[CameraPosition]) -> Vec<usize> {
    let is_moving: Vec<_> = positions.windows(2).map(|pair| pair[0] != pair[1]).collect();
    is_moving.chunk_by(|a, b| a == b).filter(|run| run[0]).map(<[bool]>::len).collect()
}

#[test]
fn the_camera_stays_still_when_steps_are_quick_and_otherwise_takes_most_of_a_second() {
    assert_eq!(camera_moves(&mut generated_board(30), Some(30.0)), [0; 0]);
    assert_eq!(camera_moves(&mut generated_board(60), Some(30.0)), [0; 0]);
    let moves = camera_moves(&mut generated_board(60), None);
    assert!(
        moves.len() > 1 && moves[..moves.len() - 1].iter().all(|frames| *frames >= 24),
        "{moves:?}"
    );
}

#[test]
fn a_camera_that_the_user_has_zoomed_eases_too_and_pulls_back_from_quick_steps() {
    use crate::playback::{Heading, PlaybackCommand};
    let moves_at = |speed| {
        let mut app = generated_board(20);
        app.insert_resource(camera::Zoom::Following(2.5));
        let mut playback = app.world_mut().resource_mut::<PlaybackState>();
        playback.set_speed(speed);
        playback.apply(PlaybackCommand::TogglePlay(Heading::Forwards));
        let next_position = |_| {
            app.world_mut().resource_mut::<PlaybackState>().advance(1.0 / 30.0);
            app.update();
            components::<BoardView>(&mut app)[0].camera
        };
        lengths_of_moves(&(0..900).map(next_position).collect::<Vec<_>>())
    };
    let moves = moves_at(1.0);
    assert!(moves.len() > 1 && moves[..moves.len() - 1].iter().all(|it| *it >= 24), "{moves:?}");
    assert_eq!(moves_at(2.0), [0; 0]);
}

#[test]
fn the_action_is_in_view_and_the_locator_is_beside_it() {
    let mut app = generated_board(60);
    let run = app.world().resource::<Loader>().lineup().unwrap().lead().clone();
    for step in 1..run.last_step() {
        paint_at(&mut app, Playhead::resting(step));
        let board_view = components::<BoardView>(&mut app)[0];
        let action = board_view.area(run.focus_region(step).unwrap().into());
        assert_eq!(board_view.rect.inflate(1.0).intersect(action), action, "step {step}");
        assert!(board_view.locator.unwrap().intersect(board_view.rect).is_empty());
    }
}

#[test]
fn a_small_structure_on_a_large_wall_fills_the_stage() {
    let case = crate::read_cases("", b"100, [[50, 0, 0, 1], [50, 1, 1, 1]]").unwrap().remove(0);
    let board_view = components::<BoardView>(&mut scene_app(case, default()))[0];
    assert!(
        board_view.cell_size() > 200.0
            && board_view.rect.contains(board_view.to_screen(vec2(50.5, -1.0)))
    );
}

#[test]
fn a_portrait_clip_keeps_a_large_board_and_its_caption_clear_of_the_controls() {
    for name in ["distancing", "shisen", "pillars"] {
        let mut app = example_at(name, Settings { layout: Layout::Board, ..default() }, 3);
        resize(&mut app, 720, 1280);
        app.update();
        let height = app.world().resource::<Panels>().screen.height();
        let world = app.world_mut();
        let (viewport, board_view) =
            world.query::<(&stage::Viewport, &BoardView)>().single(world).unwrap();
        assert!(
            viewport.card.min.y >= height * 0.099
                && viewport.caption.unwrap().max.y <= height * 0.801,
            "{name}"
        );
        let shown = board_view.area(board_view.content).size();
        assert!(shown.y > height * 0.4 || shown.x > viewport.card.width() * 0.8, "{name}");
    }
}

#[test]
fn no_text_in_a_gif_is_under_eleven_pixels() {
    for example in examples::all() {
        let in_both_layouts = |settings: Settings| {
            [Layout::Board, Layout::Full].map(|layout| Settings { layout, ..settings.clone() })
        };
        for settings in variants(example.case().puzzle()).into_iter().flat_map(in_both_layouts) {
            let mut app = scene_app(example.case(), settings);
            resize(&mut app, 800, 450);
            let last = last_step(&app);
            for step in (0..last).step_by(last.div_ceil(12)).chain([last]) {
                paint_at(&mut app, Playhead::resting(step));
                let (pixels, text) =
                    app.world().resource::<Canvas>().smallest_text.clone().unwrap();
                assert!(pixels > 10.99, "{text} has {pixels} in {} at step {step}", example.name);
            }
        }
    }
}

#[test]
fn an_authors_view_is_centred_and_shows_whole_cells_only() {
    for name in ["distancing", "shisen-4"] {
        let mut app = example_at(name, Settings { layout: Layout::Bare, ..default() }, 1);
        let whole = components::<BoardView>(&mut app)[0].rect;
        let area = Rect::new(0.0, 0.0, 3.0, 3.0);
        let now = camera::SceneView { area: Some(area), marked: None };
        app.insert_resource(camera::Zoom::Framing { before: now, now, progress: 1.0 });
        app.update();
        let board_view = components::<BoardView>(&mut app)[0];
        let shown = board_view.area(area);
        assert!(shown.center().distance(whole.center()) < 0.1, "{name}");
        assert!(shown.size().distance(board_view.rect.size()) < 0.1, "{name}");
    }
}

#[test]
fn the_finished_structure_spans_half_of_a_board_only_frame() {
    let mut app = example_at("pillars-2", Settings { layout: Layout::Board, ..default() }, 40);
    let beams = 4.0 * components::<BoardView>(&mut app)[0].cell_size();
    assert!(beams >= app.world().resource::<Panels>().screen.width() / 2.0, "{beams}");
}
