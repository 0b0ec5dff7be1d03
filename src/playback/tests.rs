//! Tests of how commands and time move the playhead, and of a clip's schedule.

use super::Heading::*;
use super::PlaybackCommand::*;
use super::tempo::{Pace, Tempo};
use super::*;
use crate::locale::Lang;
use crate::model::{self, Lesson, PacingHints, Tone};
use crate::style::Motion;

/// Chapters of ten steps, each ending in an event. Steps 1 and 10 have 51 characters to read.
fn pacing_hints(last_step: usize) -> Arc<PacingHints> {
    let highlights: Vec<_> = (10..=last_step).step_by(10).collect();
    let outline = Arc::new(Outline {
        decisions: Vec::new(),
        faults: Vec::new(),
        last_step,
        chapters: (1..=last_step).step_by(10).collect(),
        events: highlights.iter().map(|&step| model::Event { step, tone: Tone::Good }).collect(),
        bad_events: Vec::new(),
    });
    let lessons = [1, 10].map(|step| Lesson { step, sentence: "a".repeat(51).into() }).into();
    Arc::new(PacingHints {
        outline,
        range: StepRange { from: 0, to: last_step },
        highlights: highlights.into_iter().collect(),
        lessons,
        ..PacingHints::default()
    })
}

const EXPLAINING: Tempo = Tempo { pace: Pace::Explain, lang: Lang::En, motion: Motion::Full };
const EVEN: Tempo = Tempo { pace: Pace::Even, ..EXPLAINING };

fn after(commands: &[PlaybackCommand]) -> Playback {
    let mut playback = Playback::default();
    playback.load(pacing_hints(30), 0);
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
    let mut forwards = after(&[Seek(4), Step(1)]);
    let mut backwards = after(&[Seek(5), Step(-1)]);
    forwards.advance(0.1);
    backwards.advance(0.4);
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
    let schedule = Schedule::at_speed(pacing_hints(30), EXPLAINING, 2.0);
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
    let fitted = |tempo, secs| Schedule::fitted(pacing_hints(100), tempo, secs);
    for tempo in [EXPLAINING, EVEN] {
        for secs in [0.5, 13.0, 20.0, 30.0, 60.0, 72.0, 500.0] {
            assert!((fitted(tempo, secs).secs() - secs).abs() < 1e-9, "{secs}");
            assert!(fitted(tempo, secs).step_time(2).secs() > 0.0);
        }
        assert!(fitted(tempo, 15.0).highlight_secs() > 1.19);
        assert!(fitted(tempo, 5.0).highlight_secs() < 1.0);
    }
    assert_eq!(fitted(EVEN, 60.0).highlight_secs(), 2.4);
    assert!(fitted(EXPLAINING, 30.0).step_time(1).hold_secs > 2.0);
}

#[test]
fn a_lesson_holds_for_as_long_as_it_takes_to_read_unless_the_pace_is_even() {
    let holds = |tempo| {
        let schedule = Schedule::at_speed(pacing_hints(30), tempo, 1.0);
        [1, 2, 10, 20].map(|step| (schedule.step_time(step).hold_secs * 100.0).round() / 100.0)
    };
    assert_eq!(holds(EXPLAINING), [3.0, 0.1, 3.0, 0.4]);
    assert_eq!(holds(Tempo { lang: Lang::Ko, ..EXPLAINING }), [5.1, 0.1, 5.1, 0.4]);
    assert_eq!(holds(EVEN), [0.4, 0.4, 1.8, 1.8]);
}

#[test]
fn the_step_that_shows_why_a_removal_is_refused_can_be_read() {
    let run = crate::input::examples::find("pillars-2")
        .unwrap()
        .case()
        .trace(Default::default())
        .unwrap();
    let pacing_hints = Arc::new(run.pacing_hints(StepRange { from: 0, to: run.last_step() }));
    let hold_secs = Schedule::at_speed(pacing_hints, EXPLAINING, 1.0).step_time(33).hold_secs;
    assert!(hold_secs * 17.0 > run.sentence(33, Lang::En).len() as f64 - 0.1, "{hold_secs}");
}

#[test]
fn nothing_passes_the_ceiling() {
    for command in [Seek(30), Step(20), Chapter(Forwards), Event(Forwards), TogglePlay(Forwards)] {
        let mut playback = after(&[Seek(25), MarkOut, ToggleLoop, Seek(2)]);
        playback.set_ceiling(5);
        playback.apply(command);
        playback.advance(100.0);
        assert_eq!(playback.playhead(), Playhead::resting(5), "{command:?}");
    }
}

fn with_collapse(tempo: Tempo) -> Schedule {
    let pacing_hints = PacingHints {
        long_effects: [20].into_iter().collect(),
        large_effects: vec![20],
        ..(*pacing_hints(30)).clone()
    };
    Schedule::at_speed(Arc::new(pacing_hints), tempo, 1.0)
}

#[test]
fn there_are_no_effects_in_calm_motion_or_above_four_times_the_speed() {
    let effects = |schedule: Schedule| (schedule.has_effects(2), schedule.has_long_effect(20));
    assert_eq!(effects(with_collapse(EXPLAINING).sped_up(4.0)), (true, true));
    assert_eq!(effects(with_collapse(EXPLAINING).sped_up(8.0)), (false, false));
    let calm = with_collapse(Tempo { motion: Motion::Calm, ..EXPLAINING });
    assert_eq!(calm.step_time(20), calm.step_time(30));
    assert_eq!(effects(calm), (false, false));
}

#[test]
fn a_collapse_adds_no_time_at_the_even_or_the_steady_pace() {
    let even = with_collapse(EVEN);
    assert!(even.has_long_effect(20) && even.step_time(20).move_secs > 2.0);
    assert!((even.secs() - (27.0 * 0.8 + 3.0 * 2.4)).abs() < 1e-9);
    let steady = with_collapse(Tempo { pace: Pace::Steady, ..EXPLAINING });
    assert!(!steady.has_long_effect(20) && (steady.secs() - 30.0 * 0.6).abs() < 1e-9);
}

#[test]
fn a_shortened_clip_keeps_its_collapse_while_there_is_time_to_see_it() {
    for (secs, has_collapse) in [(20.0, true), (6.0, true), (2.0, false)] {
        let schedule = with_collapse(EXPLAINING).lasting(secs);
        assert_eq!(schedule.has_long_effect(20), has_collapse, "{secs}");
        assert!((schedule.secs() - secs).abs() < 1e-9, "{secs}");
        assert!(schedule.cue_at(20) == Cue::Step(20) || !has_collapse, "{secs}");
    }
}

#[test]
fn a_hold_runs_while_playing_either_way_and_never_while_paused() {
    let mut forwards = after(&[Seek(9), TogglePlay(Forwards)]);
    forwards.advance(forwards.schedule().step_time(10).move_secs + 1.0);
    assert!((forwards.playhead().hold.elapsed_secs - 1.0).abs() < 1e-6);
    forwards.apply(Pause);
    assert_eq!(forwards.playhead(), Playhead::resting(10));

    let mut backwards = after(&[Seek(11), TogglePlay(Backwards)]);
    backwards.advance(backwards.schedule().step_time(11).move_secs + 1.0);
    assert!((backwards.playhead().hold.elapsed_secs - 2.0).abs() < 1e-6);
}

#[test]
fn a_run_up_hurries_to_its_last_move_and_a_command_finishes_it_at_once() {
    let mut playback = after(&[]);
    playback.run_up(StepRange { from: 6, to: 10 });
    playback.advance(0.7);
    assert!(playback.playhead().step == 10 && playback.playhead().fraction < 0.2);
    playback.advance(10.0);
    assert!(playback.is_still() && playback.step() == 10);

    playback.run_up(StepRange { from: 6, to: 10 });
    playback.apply(Step(1));
    assert_eq!(playback.step(), 11);
}
