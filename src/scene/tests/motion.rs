//! What happens within a move, and in what order.

use super::*;
use crate::film::{Length, StepSpan, Timing};
use crate::model::Tone;
use crate::playback::Hold;
use crate::scene::playing::PlaybackState;
use crate::scene::pose::Pose;
use crate::scene::stage::ARRIVAL;
use crate::style::Motion;

#[test]
fn no_cross_appears_before_the_probe_or_the_check_that_earns_it() {
    for (name, step) in [("distancing", 53), ("shisen-2", 2), ("pillars-2", 33)] {
        let mut app = example_at(name, default(), 0);
        let mut crosses = |fraction| {
            paint_at(&mut app, Playhead::moving(step, fraction));
            let marks = &app.world().resource::<Canvas>().marks;
            marks.iter().filter(|mark| mark.tone == Some(Tone::Bad) && mark.radius > 0.0).count()
        };
        assert_eq!(crosses(ARRIVAL - 0.1), 0, "{name}");
        assert!(crosses(ARRIVAL + 0.1) > 0, "{name}");
    }
}

#[test]
fn matched_tiles_keep_to_their_route_and_meet() {
    let case = crate::read_cases("", br#"["A**", ".**", "..A"]"#).unwrap().remove(0);
    let mut app = scene_app(case, default());
    let mut positions = |fraction| {
        paint_at(&mut app, Playhead::moving(3, fraction));
        let world = app.world_mut();
        world
            .query_filtered::<&Pose, With<Tile>>()
            .iter(world)
            .map(|pose| pose.position)
            .collect::<Vec<_>>()
    };
    for twentieth in 0..20 {
        let on_the_way = positions(twentieth as f32 / 20.0);
        assert!(on_the_way.iter().all(|at| at.x == 0.5 || at.y == 2.5), "{on_the_way:?}");
    }
    assert_eq!(positions(0.9), [vec2(0.5, 2.5); 2]);
}

#[test]
fn the_event_key_stops_where_a_fault_is_found_and_then_at_its_verdict() {
    use crate::playback::{Heading, PlaybackCommand};
    let mut app = example_at("pillars-2", default(), 32);
    let mut playback = app.world_mut().resource_mut::<PlaybackState>();
    let stops = [Heading::Forwards, Heading::Forwards, Heading::Backwards].map(|heading| {
        playback.apply(PlaybackCommand::Event(heading));
        playback.step()
    });
    assert_eq!(stops, [33, 34, 33]);
}

/// For each frame of an example's whole clip but the first, whether it differs from the one before.
fn changes_in_clip(name: &str, settings: Settings, frames_a_second: f64) -> Vec<bool> {
    let tempo = settings.tempo();
    let mut app = example_at(name, settings, 0);
    let lineup = app.world().resource::<Loader>().lineup().unwrap().clone();
    let span = StepSpan { from: 0, to: last_step(&app) };
    let timing = Timing::of_clip(&lineup, span, tempo, Length::AtSpeed(1.0));
    app.world_mut().resource_mut::<PlaybackState>().use_clip_schedule(timing.schedule.clone());
    let mut before = paint_at(&mut app, timing.playhead_at(0.0));
    let differs = |frame| {
        let now = paint_at(&mut app, timing.playhead_at(f64::from(frame) / frames_a_second));
        std::mem::replace(&mut before, now) != before
    };
    (1..(timing.secs * frames_a_second) as u32).map(differs).collect()
}

#[test]
fn the_official_examples_mostly_move_and_never_stand_still_for_long() {
    const FRAMES_A_SECOND: f64 = 5.0;
    let names =
        ["distancing", "shisen", "shisen-2", "shisen-3", "shisen-4", "pillars", "pillars-2"];
    for name in names {
        for strategy in examples::find(name).unwrap().case().puzzle().strategies() {
            let changes = changes_in_clip(name, strategy_settings(strategy), FRAMES_A_SECOND);
            let moving = changes.iter().filter(|differs| **differs).count();
            assert!(moving * 10 >= changes.len() * 6, "{name} {strategy:?}");
            let before_the_end = &changes[..=changes.iter().rposition(|it| *it).unwrap()];
            let longest =
                before_the_end.split(|differs| *differs).map(<[bool]>::len).max().unwrap();
            assert!(longest as f64 <= 1.2 * FRAMES_A_SECOND, "{name} {strategy:?} {longest}");
        }
    }
}

#[test]
fn in_calm_motion_nothing_moves_while_a_sentence_is_read() {
    let calm = Settings { motion: Motion::Calm, ..default() };
    assert!(changes_in_clip("shisen", calm, 5.0)[..10].iter().all(|differs| !differs));
}

#[test]
fn a_move_ends_on_the_picture_of_its_step_with_or_without_effects() {
    for name in ["distancing-lines", "shisen-2", "pillars-2"] {
        let mut app = example_at(name, default(), 0);
        for playhead in (0..=last_step(&app)).map(Playhead::resting) {
            let [full, calm] = [Motion::Full, Motion::Calm].map(|motion| {
                app.world_mut().resource_mut::<Settings>().motion = motion;
                paint_at(&mut app, playhead)
            });
            assert!(full == calm, "{name} {playhead:?}");
        }
    }
}

#[test]
fn a_blocker_gives_way_only_once_it_has_been_hit() {
    for (name, step) in [("distancing", 5), ("shisen", 5), ("shisen-2", 2)] {
        let mut app = example_at(name, default(), 0);
        let mut struck = |fraction| {
            paint_at(&mut app, Playhead::moving(step, fraction));
            components::<Pose>(&mut app).iter().filter(|pose| pose.flash > 0.0).count()
        };
        assert_eq!([0.6, 0.7, 1.0].map(&mut struck), [0, 1, 0], "{name}");
    }
}

#[test]
fn a_wall_that_was_hit_is_back_in_its_place_after_a_jump() {
    let mut app = example_at("shisen", default(), 0);
    let resting = paint_at(&mut app, Playhead::resting(0));
    paint_at(&mut app, Playhead::moving(5, 0.7));
    assert!(paint_at(&mut app, Playhead::resting(0)) == resting);
}

#[test]
fn two_people_who_are_too_close_both_react_and_their_distance_is_added_up() {
    let mut app = example_at("distancing", default(), 53);
    assert!(screen_text(&app).contains("↕2 + ↔0 = 2: too close"));
    let poses = components::<Pose>(&mut app);
    assert_eq!(poses.iter().filter(|pose| pose.angle != 0.0).count(), 2);
}

/// How far each piece is from where it rests, a third of the way through a step's hold.
fn offsets_in_hold(name: &str, step: usize) -> Vec<Vec2> {
    let mut app = example_at(name, default(), step);
    let mut positions = |hold| {
        paint_at(&mut app, Playhead { hold, ..Playhead::resting(step) });
        components::<Pose>(&mut app).iter().map(|pose| pose.position).collect::<Vec<_>>()
    };
    let [resting, held] = [Hold::default(), Hold::new(0.5, 1.5)].map(&mut positions);
    let offsets = held.iter().zip(resting).map(|(held, resting)| held - resting);
    offsets.filter(|offset| *offset != Vec2::ZERO).collect()
}

#[test]
fn a_pair_pulls_together_only_along_a_clear_route() {
    let pulls = offsets_in_hold("shisen", 2);
    assert_eq!(
        pulls.iter().map(|pull| pull.normalize().round()).collect::<Vec<_>>(),
        [Vec2::Y, Vec2::NEG_Y]
    );
    assert_eq!(offsets_in_hold("shisen-2", 2).len(), 1, "only the blocker gives way");
}

#[test]
fn a_new_part_swings_until_it_is_placed() {
    assert_eq!([1, 2, 3].map(|step| offsets_in_hold("pillars", step).len()), [1, 1, 0]);
}
