//! Finds the sounds of any move, and of a whole film.

use super::step_sounds::{Audible, StepMotion, StepSound};
use crate::film::{Film, StepsScene};
use crate::model::Tone;
use crate::playback::Schedule;
use crate::puzzles::{Lineup, Run, for_kind};
use crate::sound::{Effect, LEAST_GAP_SECS, Soundtrack, TimedHit, thin_out};

/// The sounds of the playhead's move to `step`, on every stage.
pub fn sounds_of_move(lineup: &Lineup, schedule: &Schedule, step: usize) -> Vec<StepSound> {
    let motion = StepMotion {
        has_effects: schedule.has_effects(step),
        has_long_effect: schedule.has_long_effect(step),
    };
    let steps_of = |slot| [step.saturating_sub(1), step].map(|step| lineup.step_of(slot, step));
    let counts = (0..lineup.runs().len()).map(steps_of).map(|[before, after]| after - before);
    let longest = counts.max().unwrap_or(1) as f32;
    let mut sounds = Vec::new();
    for (slot, run) in lineup.runs().iter().enumerate() {
        let [before, after] = steps_of(slot);
        // A side that is catching up takes several steps in one move. Only its last is heard.
        let Some(passed) = (after - before).checked_sub(1) else { continue };
        let in_move = |it: StepSound| StepSound { time: (passed as f32 + it.time) / longest, ..it };
        sounds.extend(sounds_of_step(run, after, motion).into_iter().map(in_move));
    }
    sounds.sort_by(|a, b| a.time.total_cmp(&b.time));
    sounds
}

fn sounds_of_step(run: &Run, step: usize, motion: StepMotion) -> Vec<StepSound> {
    let is_last = step == run.last_step();
    if run.replay.is_some() || is_last && run.dispute.is_some() {
        let effect = match run.narrate(step).tone {
            Tone::Bad => Effect::Bad,
            _ if is_last => Effect::Answer,
            Tone::Good => Effect::Good,
            Tone::Neutral => Effect::Tick,
        };
        return vec![StepSound::on_arrival(effect)];
    }
    for_kind!(run.case.puzzle(), P => {
        run.typed::<P>().map_or(Vec::new(), |trace| P::sounds(&trace, step, motion))
    })
}

/// `None` for a film that asks for no sound.
pub fn soundtrack_of(film: &Film) -> Option<Soundtrack> {
    if film.audio.is_silent() {
        return None;
    }
    let audio = &film.audio;
    let mut hits = Vec::new();
    for (index, scene) in film.scenes().iter().enumerate().filter(|_| audio.has_effects) {
        let in_film = |it: TimedHit| TimedHit { secs: film.start_of(index) + it.secs, ..it };
        hits.extend(scene.steps_scene().into_iter().flat_map(hits_of_scene).map(in_film));
    }
    Some(Soundtrack {
        secs: film.secs(),
        hits: thin_out(hits),
        voices: audio.voices.clone(),
        music: audio.music.clone(),
        volumes: audio.volumes,
    })
}

/// Steps that play backwards are silent.
fn hits_of_scene(scene: &StepsScene) -> Vec<TimedHit> {
    let timing = &scene.timing;
    let schedule = &timing.schedule;
    if timing.span.to <= timing.span.from {
        return Vec::new();
    }
    let lineup = scene.lineup();
    let mut hits = Vec::new();
    let mut step = timing.span.from + 1;
    while step <= timing.span.to {
        // Of the steps that go by within one sound's time, only one is heard: an event if there is any.
        let next =
            schedule.playhead_at(schedule.end_of(step - 1) + LEAST_GAP_SECS).step.max(step + 1);
        let heard = lineup.lead().outline().event_before(next).max(step);
        let start_secs = timing.move_start_of(heard);
        let move_secs = schedule.step_time(heard).move_secs;
        let timed = |StepSound { time, hit }| TimedHit {
            secs: start_secs + f64::from(time) * move_secs,
            hit,
        };
        hits.extend(sounds_of_move(&lineup, schedule, heard).into_iter().map(timed));
        step = next;
    }
    hits
}
