//! What falls in Pillars & Beams, and how it comes back.

use super::*;
use crate::puzzles::pillars::Part;
use crate::style::Motion;

/// The step at which `pillars-collapse` puts its pillar back.
const RESTORE_STEP: usize = 235;

/// Every part's pose, with the entity that has it.
fn poses_at(app: &mut App, playhead: Playhead) -> Vec<(Entity, Pose)> {
    paint_at(app, playhead);
    let world = app.world_mut();
    let mut poses = world.query::<(Entity, &Pose)>();
    poses.iter(world).map(|(entity, pose)| (entity, *pose)).collect()
}

fn count_moved(standing: &[(Entity, Pose)], now: &[(Entity, Pose)]) -> usize {
    assert!(standing.iter().map(|it| it.0).eq(now.iter().map(|it| it.0)));
    let has_moved = |(home, pose): &(&(Entity, Pose), &(Entity, Pose))| {
        pose.1.opacity == 1.0 && home.1.position.distance(pose.1.position) > 0.35
    };
    standing.iter().zip(now).filter(has_moved).count()
}

#[test]
fn the_same_entities_fall_pile_up_on_the_floor_and_go_back() {
    let mut app = example_at("pillars-collapse", default(), 0);
    let standing = poses_at(&mut app, Playhead::resting(RESTORE_STEP));
    let fallen = poses_at(&mut app, Playhead::moving(RESTORE_STEP, 0.6));
    assert!(count_moved(&standing, &fallen) >= 60);
    assert!(screen_text(&app).contains("65 parts would fall"));
    for (_, pose) in &fallen {
        assert!((-3.0..0.0).contains(&pose.position.y), "{pose:?}");
    }
    assert_eq!(
        count_moved(&standing, &poses_at(&mut app, Playhead::moving(RESTORE_STEP, 0.95))),
        0
    );
}

#[test]
fn a_collapse_is_the_same_in_every_run_and_in_either_direction() {
    let playheads = [0.1, 0.3, 0.5, 0.8].map(|fraction| Playhead::moving(RESTORE_STEP, fraction));
    let mut app = example_at("pillars-collapse", default(), 0);
    let forwards = playheads.map(|playhead| poses_at(&mut app, playhead));
    let mut other = example_at("pillars-collapse", default(), usize::MAX);
    for (playhead, poses) in playheads.iter().zip(&forwards).rev() {
        let again = poses_at(&mut other, *playhead);
        assert!(again.iter().map(|it| it.1).eq(poses.iter().map(|it| it.1)), "{playhead:?}");
    }
}

#[test]
fn nothing_collapses_in_calm_motion() {
    let mut app = example_at("pillars-collapse", Settings { motion: Motion::Calm, ..default() }, 0);
    let standing = poses_at(&mut app, Playhead::resting(RESTORE_STEP));
    assert_eq!(count_moved(&standing, &poses_at(&mut app, Playhead::moving(RESTORE_STEP, 0.6))), 0);
}

#[test]
fn a_collapse_that_is_too_large_to_simulate_still_falls() {
    let mut commands = vec![[15, 0, 0, 1]];
    for y in 1..15 {
        commands.extend((15 - y..15 + y).map(|x| [x, y, 1, 1]));
        commands.extend((15 - y..=15 + y).map(|x| [x, y, 0, 1]));
    }
    commands.push([15, 0, 0, 0]);
    let text = serde_json::json!({ "n": 30, "build_frame": commands }).to_string();
    let mut app = scene_app(crate::read_cases("", text.as_bytes()).unwrap().remove(0), default());
    let step = last_step(&app) - 1;
    let fallen = poses_at(&mut app, Playhead::moving(step, 0.6));
    assert!(screen_text(&app).contains("434 parts would fall"), "{}", screen_text(&app));
    assert!(fallen.iter().all(|(_, pose)| pose.position.y > -1.0));
}

#[test]
fn a_new_part_that_nothing_holds_drops_onto_what_stands() {
    let mut app = example_at("pillars-2", default(), 0);
    paint_at(&mut app, Playhead::moving(39, 0.85));
    let world = app.world_mut();
    let mut pillars = world.query::<(&Pillar, &Pose)>();
    let (_, pose) = pillars.iter(world).find(|(it, _)| it.0 == Part::pillar(2, 2)).unwrap();
    assert!((-1.7..-1.1).contains(&pose.position.y), "{pose:?}");
}
