//! What happens within a move, and in what order.

use super::*;
use crate::model::Tone;
use crate::scene::playing::PlaybackState;
use crate::scene::pose::Pose;
use crate::scene::stage::ARRIVAL;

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
