//! Strikes each step's sounds as the playhead moves forwards past them.

use bevy::prelude::*;

use super::device::Speakers;
use crate::playback::Playback;
use crate::puzzles::Lineup;
use crate::scene::PlaybackState;
use crate::scene::job::{Job, Waker};
use crate::scene::loader::Loader;
use crate::scene::sounds::sounds_of_move;
use crate::scene::step_sounds::StepSound;
use crate::sound::{Hit, TimedHit};
use crate::window::choices::Muting;
use crate::window::pointer::{Drag, Pointer};

/// The move that is being heard.
pub struct HeardMove {
    step: usize,
    /// How far it had got in the latest frame.
    fraction: f32,
    /// A collapse has to be simulated before its sounds are known.
    finding: Option<Job<Vec<StepSound>>>,
    /// The sounds that are still to come, in order.
    coming: Vec<StepSound>,
}

impl HeardMove {
    fn new(lineup: &Lineup, playback: &Playback, waker: &Waker) -> Self {
        let step = playback.playhead().step;
        let mut heard = Self { step, fraction: 0.0, finding: None, coming: Vec::new() };
        if playback.schedule().has_long_effect(step) {
            let lineup = lineup.clone();
            let schedule = playback.schedule().clone();
            heard.finding =
                Some(Job::spawn(waker, move |_| sounds_of_move(&lineup, &schedule, step)));
        } else {
            heard.coming = sounds_of_move(lineup, playback.schedule(), step);
        }
        heard
    }

    /// The sound to strike for the move having got this far. Of several, it is the last.
    fn advance_to(&mut self, fraction: f32) -> Option<Hit> {
        if let Some(found) = self.finding.as_mut().and_then(Job::poll) {
            self.finding = None;
            self.coming = found.unwrap_or_default();
        }
        self.fraction = fraction;
        let due = self.coming.partition_point(|sound| sound.time <= fraction);
        self.coming.drain(..due).next_back().map(|sound| sound.hit)
    }
}

pub fn strike_effects(
    (playback, loader, pointer): (Res<PlaybackState>, Res<Loader>, Res<Pointer>),
    (speakers, muting, waker): (Res<Speakers>, Res<Muting>, Res<Waker>),
    time: Option<Res<Time<Real>>>,
    mut heard: Local<Option<HeardMove>>,
    mut latest: Local<Option<TimedHit>>,
) {
    let is_wanted = muting.plays_effects() && pointer.drag != Some(Drag::Timeline);
    let Some(lineup) = loader.lineup().filter(|_| is_wanted) else {
        *heard = None;
        return;
    };
    let playhead = playback.playhead();
    let is_forwards = playback.is_moving_forwards();
    let mut hits = Vec::new();
    let is_over = |it: &mut HeardMove| it.step != playhead.step || playhead.fraction < it.fraction;
    // A key that finishes a move at once, or a frame that passes its end, still gives its sound.
    if let Some(mut earlier) =
        heard.take_if(is_over).filter(|it| is_forwards && it.step < playhead.step)
    {
        hits.extend(earlier.advance_to(1.0));
    }
    if heard.is_none() && is_forwards {
        *heard = Some(HeardMove::new(lineup, &playback, &waker));
    }
    hits.extend(heard.as_mut().and_then(|it| it.advance_to(playhead.fraction)));

    let secs = time.map_or(0.0, |time| time.elapsed_secs_f64());
    for hit in hits {
        let timed = TimedHit { secs, hit };
        if latest.is_none_or(|earlier| !timed.crowds(earlier) || timed.outranks(earlier)) {
            speakers.mix(|mixer| mixer.strike(hit));
            *latest = Some(timed);
        }
    }
}
