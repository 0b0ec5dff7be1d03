//! The playhead under commands and time, and the schedule of a clip.

use super::Heading::*;
use super::PlaybackCommand::*;
use super::*;
use crate::puzzle::{self, Tone};

/// Chapters of ten steps, each ending in an event.
fn outline(last_step: usize) -> Arc<Outline> {
    let event = |step| puzzle::Event { step, tone: Tone::Good };
    Arc::new(Outline {
        last_step,
        chapters: (1..=last_step).step_by(10).collect(),
        events: (10..=last_step).step_by(10).map(event).collect(),
        setbacks: Vec::new(),
    })
}

fn after(commands: &[PlaybackCommand]) -> Playback {
    let mut playback = Playback::default();
    playback.load(outline(30), 0);
    for command in commands {
        playback.apply(*command);
    }
    playback
}

#[test]
fn presses_during_a_move_all_count() {
    assert_eq!(after(&[Step(1), Step(1), Step(1), Step(-1)]).step(), 2);
}

#[test]
fn the_playhead_stays_within_the_trace() {
    assert_eq!(after(&[Step(-10)]).step(), 0);
    assert_eq!(after(&[Seek(usize::MAX), Step(isize::MAX)]).playhead(), Playhead::resting(30));
}

#[test]
fn stepping_back_plays_the_same_move_in_reverse() {
    let (mut forwards, mut backwards) = (after(&[Seek(4), Step(1)]), after(&[Seek(5), Step(-1)]));
    forwards.advance(0.1);
    backwards.advance(0.3);
    assert_eq!((forwards.playhead().step, backwards.playhead().step), (5, 5));
    assert!((forwards.playhead().fraction - backwards.playhead().fraction).abs() < 1e-6);
}

#[test]
fn chapters_and_events_are_found_both_ways() {
    assert_eq!(after(&[Seek(12), Chapter(Forwards)]).step(), 21);
    assert_eq!(after(&[Seek(12), Chapter(Backwards), Chapter(Backwards)]).step(), 1);
    assert_eq!(after(&[Seek(10), Event(Forwards)]).step(), 20);
    assert_eq!(after(&[Seek(10), Event(Backwards)]).step(), 0);
}

#[test]
fn playing_follows_the_schedule_and_stops_at_the_end() {
    let schedule = Schedule::at_speed(outline(30), StepRange { from: 0, to: 30 }, 2.0);
    let mut playback = after(&[Faster, TogglePlay(Forwards)]);
    for tick in 1..100 {
        playback.advance(0.1301);
        assert_eq!(playback.playhead().step, schedule.playhead_at(0.1301 * tick as f64).step);
    }
    playback.advance(100.0);
    assert!(playback.is_still() && playback.step() == 30);
}

#[test]
fn a_loop_stays_between_its_marks_either_way() {
    for heading in [Forwards, Backwards] {
        let marks = [Seek(3), MarkIn, Seek(6), MarkOut, Seek(20), ToggleLoop, TogglePlay(heading)];
        let mut playback = after(&marks);
        let mut visited = std::collections::BTreeSet::new();
        for _ in 0..200 {
            playback.advance(0.1);
            visited.insert(playback.step());
        }
        assert_eq!(Vec::from_iter(visited), [3, 4, 5, 6]);
        assert_eq!(playback.playing(), Some(heading));
    }
}

#[test]
fn speed_has_bounds() {
    assert_eq!(after(&[Faster; 12]).speed(), 64.0);
    assert_eq!(after(&[Slower; 12]).speed(), 0.25);
}

#[test]
fn a_fitted_schedule_takes_its_time_exactly_and_hurries_routine_steps_first() {
    let range = StepRange { from: 0, to: 100 };
    for secs in [0.5, 13.0, 30.0, 60.0, 500.0] {
        let schedule = Schedule::fitted(outline(100), range, secs);
        assert!((schedule.secs() - secs).abs() < 1e-9, "{secs}");
        assert!(schedule.beat(1).secs() > 0.0);
    }
    assert_eq!(Schedule::fitted(outline(100), range, 60.0).event_secs(), 2.4);
    assert!(Schedule::fitted(outline(100), range, 15.0).event_secs() > 1.19);
    assert!(Schedule::fitted(outline(100), range, 5.0).event_secs() < 1.0);
}
