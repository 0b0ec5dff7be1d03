//! A take: what the user does in the window, logged and then written as a film script.

mod snapshot;
mod writer;

pub(crate) use self::snapshot::{TakeSetup, TakeSnapshot};
use self::writer::ScriptWriter;
use super::limits::{self, FilmLoad};
use super::pointer::{PointerSample, PointerTrack};
use crate::locale::Msg;
use crate::model::limits::FILE_BYTES;
use crate::style::Size;

/// Changes that follow each other within this time are one move.
const ONE_MOVE_SECS: f64 = 0.7;
/// The time that the last step of a quick run of steps is given to finish its move.
const STEP_SECS: f64 = 0.35;
/// A longer rest while paused is trimmed to this.
const LONGEST_PAUSE_SECS: f64 = 3.0;
/// The same limit while playing, where a sentence may take longer to read.
const LONGEST_HOLD_SECS: f64 = 12.0;

/// A minute under a film's limit.
const LONGEST_SECS: f64 = limits::SECS - 60.0;

/// One change on screen, or a quick run of changes, and the pause that follows.
struct Move {
    start_secs: f64,
    latest_change_secs: f64,
    /// The latest change, or a later move of the pointer.
    latest_activity_secs: f64,
    from: usize,
    end: TakeSnapshot,
    keys: Option<String>,
}

impl Move {
    fn longest_rest_secs(&self) -> f64 {
        if self.end.is_playing { LONGEST_HOLD_SECS } else { LONGEST_PAUSE_SECS }
    }
}

#[derive(Default)]
pub(crate) struct Take {
    moves: Vec<Move>,
    /// At least as many as the script will have.
    bytes: usize,
    load: FilmLoad,
    /// In the take's own time.
    pointer: PointerTrack,
}

/// What a take's clip has, besides the board.
#[derive(Clone, Copy, Default)]
pub(crate) struct TakeExtras {
    pub shows_keys: bool,
    pub shows_pointer: bool,
    pub has_sound: bool,
    /// Whether long waits stay whole, so that a voice that was recorded meanwhile stays in step.
    pub keeps_pauses: bool,
}

impl Take {
    /// Logs what is on screen at `secs`. `keys` are those pressed since the last call.
    /// Logs nothing, and says why, if the script would then be past a film's limits.
    pub fn note(&mut self, secs: f64, now: TakeSnapshot, keys: Option<String>) -> Result<(), Msg> {
        if secs > LONGEST_SECS {
            return Err(limits::too_long());
        }
        let mut from = now.step;
        if let Some(last) = self.moves.last_mut()
            && last.end.setup == now.setup
        {
            if last.end == now && keys.is_none() {
                return Ok(());
            }
            let has_same_keys = keys.is_none() || keys == last.keys;
            let is_same_direction = last.from != last.end.step
                && now.step.cmp(&last.end.step) == last.end.step.cmp(&last.from);
            if is_same_direction && has_same_keys && secs - last.latest_change_secs < ONE_MOVE_SECS
            {
                last.end = now;
                last.latest_change_secs = secs;
                last.latest_activity_secs = secs;
                return Ok(());
            }
            // A change soon after, on the same step, is the camera still moving.
            if now.step == last.end.step && has_same_keys && secs - last.start_secs < ONE_MOVE_SECS
            {
                last.end = now;
                return Ok(());
            }
            from = last.end.step;
        }
        self.start_move(secs, from, now, keys)
    }

    /// Logs where the pointer is, in the puzzle's own coordinates. Call it after `note`.
    pub fn note_pointer(&mut self, secs: f64, at: Option<[f32; 2]>) -> Result<(), Msg> {
        const SAMPLE_SECS: f64 = 0.05;
        /// More than a sample takes in the script.
        const SAMPLE_BYTES: usize = 40;
        let latest = self.pointer.0.last().copied();
        let Some(last) = self.moves.last().filter(|_| latest.and_then(|it| it.at) != at) else {
            return Ok(());
        };
        // A long wait before the pointer moves is trimmed like any other, so it ends a move.
        if secs - last.latest_activity_secs > last.longest_rest_secs() {
            self.start_move(secs, last.end.step, last.end.clone(), None)?;
        }
        match self.pointer.0.last_mut().filter(|it| secs - it.secs < SAMPLE_SECS) {
            Some(recent) => recent.at = at,
            None => {
                self.add_bytes(SAMPLE_BYTES)?;
                self.pointer.0.push(PointerSample { secs, at });
            }
        }
        if let Some(last) = self.moves.last_mut() {
            last.latest_activity_secs = secs;
        }
        Ok(())
    }

    fn start_move(
        &mut self,
        secs: f64,
        from: usize,
        end: TakeSnapshot,
        keys: Option<String>,
    ) -> Result<(), Msg> {
        self.make_room_for(&end.setup)?;
        self.moves.push(Move {
            start_secs: secs,
            latest_change_secs: secs,
            latest_activity_secs: secs,
            from,
            end,
            keys,
        });
        Ok(())
    }

    /// Counts one more move towards the limits.
    fn make_room_for(&mut self, setup: &TakeSetup) -> Result<(), Msg> {
        /// One for the steps, and one for the pause after them.
        const MOST_SCENES_A_MOVE: usize = 2;
        /// More than a scene's keys take, other than its case.
        const SCENE_BYTES: usize = 400;
        if MOST_SCENES_A_MOVE * (self.moves.len() + 1) > limits::SCENES {
            return Err(limits::too_many_scenes());
        }
        let is_same = |earlier: &Move| earlier.end.setup.has_runs_of(setup);
        if !self.moves.last().is_some_and(is_same) {
            self.add_bytes(toml::Value::from(&*setup.case).to_string().len())?;
        }
        if !self.moves.iter().any(is_same) {
            self.load.add(setup.load);
            self.load.check()?;
        }
        self.add_bytes(MOST_SCENES_A_MOVE * SCENE_BYTES)
    }

    fn add_bytes(&mut self, bytes: usize) -> Result<(), Msg> {
        self.bytes += bytes;
        if self.bytes > FILE_BYTES { Err(limits::too_many_bytes()) } else { Ok(()) }
    }

    /// The take as the text of a script, or `None` if nothing was logged.
    pub fn script(&self, end_secs: f64, size: Size, extras: TakeExtras) -> Option<String> {
        let style = self.moves.first()?.end.setup.style;
        let mut script = ScriptWriter::new(size, style, extras.has_sound);
        let end_secs = end_secs.min(LONGEST_SECS);
        let ends = self.moves.iter().skip(1).map(|next| next.start_secs).chain([end_secs]);
        for (it, mut end_secs) in self.moves.iter().zip(ends) {
            if !extras.keeps_pauses {
                end_secs = end_secs.min(it.latest_activity_secs + it.longest_rest_secs());
            }
            let moving_secs = it.latest_change_secs - it.start_secs;
            let resting_secs = end_secs - it.latest_change_secs;
            let keys = it.keys.as_deref().filter(|_| extras.shows_keys);
            let mut start_secs = it.start_secs;
            let mut add_scene = |from, secs, keys| {
                script.scene(&it.end, from, secs, keys);
                if extras.shows_pointer && it.end.setup.rules.is_none() {
                    script.pointer(&self.pointer.part(start_secs, secs));
                }
                start_secs += secs;
            };
            let to = it.end.step;
            if moving_secs > 0.0 {
                add_scene(it.from, moving_secs + resting_secs.min(STEP_SECS), keys);
                if resting_secs > STEP_SECS {
                    add_scene(to, resting_secs - STEP_SECS, None);
                }
            } else {
                // A jump does not play the steps on its way.
                let from = if it.from.abs_diff(to) > 1 { to } else { it.from };
                add_scene(from, resting_secs, keys);
            }
        }
        Some(script.text)
    }
}
