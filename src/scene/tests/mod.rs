//! What the scene paints, read from the canvas without a renderer.

mod boards;
mod collapses;
mod films;
mod framing;
mod marks;
mod motion;
mod races;
mod sounds;
mod wrong_answers;

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::canvas::Quad;
use super::loader::Loader;
use super::*;
use crate::input::examples;
use crate::model::{Options, PuzzleKind, Strategy};
use crate::playback::Playhead;
use crate::style::Layout;

/// Updates the app until its current case is solved and on the stages.
pub fn update_until_solved(app: &mut App) {
    let deadline = Instant::now() + Duration::from_secs(120);
    loop {
        assert!(Instant::now() < deadline, "the case was never solved");
        app.update();
        let world = app.world();
        if world.resource::<Loader>().is_current(world.resource(), world.resource()) {
            return;
        }
    }
}

pub fn resize(app: &mut App, width: u32, height: u32) {
    app.insert_resource(Screen::new(width, height));
}

/// Texts that overlap, leave the screen or are cut short, each with where it was first seen.
#[derive(Default)]
pub struct TextFaults(std::collections::BTreeMap<String, String>);

impl TextFaults {
    pub fn collect(&mut self, app: &App, context: &str) {
        let labels = &app.world().resource::<Canvas>().labels;
        let screen = app.world().resource::<Panels>().screen;
        assert!(!labels.is_empty());
        let mut note = |fault| _ = self.0.entry(fault).or_insert_with(|| context.to_owned());
        for (index, (area, text)) in labels.iter().enumerate() {
            if !screen.contains(area.min) || !screen.contains(area.max) {
                note(format!("{text} is off the screen"));
            }
            // A long answer may be cut. A sentence may not.
            if text.ends_with('…') && !text.contains('[') {
                note(format!("{text} is cut short"));
            }
            let overlaps = |other: &&(Rect, _)| !area.inflate(-0.5).intersect(other.0).is_empty();
            for (_, other) in labels[..index].iter().filter(overlaps) {
                note(format!("{text} runs into {other}"));
            }
        }
    }

    pub fn assert_none(self) {
        assert!(self.0.is_empty(), "{:#?}", self.0);
    }
}

fn scene_app(case: Case, settings: Settings) -> App {
    let mut app = App::new();
    app.add_plugins((GridstepPlugin { settings, ..GridstepPlugin::new([case]) }, paint_plugin));
    update_until_solved(&mut app);
    app
}

fn last_step(app: &App) -> usize {
    app.world().resource::<PlaybackState>().last_step()
}

/// Moves the playhead, and returns the frame that is painted there.
fn paint_at(app: &mut App, playhead: Playhead) -> Vec<Quad> {
    app.world_mut().resource_mut::<PlaybackState>().freeze_at(playhead);
    app.update();
    app.world().resource::<Canvas>().quads.clone()
}

/// A bundled example, at rest on a step.
fn example_at(name: &str, settings: Settings, step: usize) -> App {
    let mut app = scene_app(examples::find(name).unwrap().case(), settings);
    paint_at(&mut app, Playhead::resting(step));
    app
}

fn strategy_settings(strategy: Strategy) -> Settings {
    Settings { options: Options::default().with_strategy(strategy), ..default() }
}

/// All the text on screen.
pub fn screen_text(app: &App) -> String {
    let labels = &app.world().resource::<Canvas>().labels;
    labels.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>().join(" ")
}

fn components<C: Component + Clone>(app: &mut App) -> Vec<C> {
    let world = app.world_mut();
    world.query::<&C>().iter(world).cloned().collect()
}

/// The settings for each strategy and each comparison of a puzzle.
fn variants(puzzle: PuzzleKind) -> Vec<Settings> {
    let alone = |strategy: &Strategy| strategy_settings(*strategy);
    let compared = |comparison| Settings { comparison: Some(comparison), ..default() };
    puzzle
        .strategies()
        .iter()
        .map(alone)
        .chain(puzzle.comparisons().into_iter().map(compared))
        .collect()
}

#[test]
fn no_text_collides_or_is_cut_off_at_any_size_in_either_language() {
    let mut text_faults = TextFaults::default();
    let views = [
        (800, 450, Layout::Full),
        (960, 540, Layout::Full),
        (1920, 1080, Layout::Full),
        (3840, 2160, Layout::Full),
        (1024, 768, Layout::Full),
        (800, 450, Layout::Board),
        (720, 1280, Layout::Board),
        (1080, 1080, Layout::Board),
    ];
    for example in examples::all() {
        for settings in variants(example.case().puzzle()) {
            let variant = format!(
                "{} {:?} {:?}",
                example.name, settings.options.strategy, settings.comparison
            );
            let mut app = scene_app(example.case(), settings);
            let last = last_step(&app);
            for (width, height, layout) in views {
                for lang in [Lang::En, Lang::Ko] {
                    resize(&mut app, width, height);
                    let mut settings = app.world_mut().resource_mut::<Settings>();
                    settings.layout = layout;
                    settings.lang = lang;
                    for step in (0..last).step_by(last.div_ceil(6)).chain([last - 1, last]) {
                        paint_at(&mut app, Playhead::resting(step));
                        text_faults
                            .collect(&app, &format!("{variant} {width}x{height} step {step}"));
                    }
                }
            }
        }
    }
    text_faults.assert_none();
}

#[test]
fn a_frame_depends_only_on_the_playhead() {
    for name in ["distancing-lines", "shisen-z-and-u", "shisen-deadlock", "pillars-dependants"] {
        let case = examples::find(name).unwrap().case();
        for settings in variants(case.puzzle()) {
            let mut app = scene_app(case.clone(), settings);
            let moments = |step| [0.3, 0.8, 1.0].map(|fraction| Playhead::moving(step, fraction));
            let playheads: Vec<_> = (1..=last_step(&app)).flat_map(moments).collect();
            let forwards: Vec<_> =
                playheads.iter().map(|playhead| paint_at(&mut app, *playhead)).collect();
            assert!(
                forwards.windows(2).all(|pair| pair[0] != pair[1]),
                "{name} stands still in a move"
            );
            for (playhead, frame) in playheads.iter().zip(&forwards).rev().step_by(2) {
                assert!(paint_at(&mut app, *playhead) == *frame, "{name} at {playhead:?}");
            }
        }
    }
}

#[test]
fn the_largest_cases_paint_only_what_is_in_view() {
    let mut text_faults = TextFaults::default();
    let room =
        vec!["PX".repeat(250), "XP".repeat(250)].into_iter().cycle().take(500).collect::<Vec<_>>();
    let tower = (0..100).flat_map(|y| (0..1_000).map(move |x| [x, y, 0, 1])).collect::<Vec<_>>();
    let mut board = vec![".*".repeat(500); 250];
    board[0] = format!("A{}", ".".repeat(999));
    board[249] = format!("{}A", ".".repeat(999));
    let texts = [
        serde_json::json!({ "places": [room] }),
        serde_json::json!({ "n": 1_000, "build_frame": tower }),
        serde_json::json!({ "board": board }),
    ];
    for text in texts {
        let mut app = scene_app(
            crate::read_cases("", text.to_string().as_bytes()).unwrap().remove(0),
            default(),
        );
        let last = last_step(&app);
        for step in [0, 1, 2, last / 2, last] {
            let quads = paint_at(&mut app, Playhead::resting(step)).len();
            assert!(quads < 60_000, "{quads} quads at step {step}");
            text_faults.collect(&app, &format!("step {step}"));
        }
    }
    text_faults.assert_none();
}
