//! The limits of the films that gridstep accepts.

use std::ops::RangeInclusive;

use crate::locale::text::format_count;
use crate::locale::{Msg, msg};
use crate::model::limits::FILE_BYTES;
use crate::puzzles::{Case, Lineup, Run};

pub const FPS: RangeInclusive<u32> = 1..=120;
pub const SHORTEST_SCENE_SECS: f64 = 0.01;
pub const SCENES: usize = 2_000;
pub const SECS: f64 = 3_600.0;
pub const TEXT_CHARS: usize = 400;
/// The farthest from the origin that the pointer may be.
pub const COORDINATE: f64 = 1e6;
/// The marks of one scene, and their places together.
pub const MARKS: usize = 50;
pub const MARKED_PLACES: usize = 500;
/// All the different pieces of code in a film together.
pub const CODE_BYTES: usize = 256 << 10;
const STEPS: usize = 10_000_000;
/// The memory of the cases themselves, without their steps. The largest board takes a thousandth.
const CASE_BYTES: usize = 256 << 20;

/// Refuses a script that would take too much memory to parse.
pub fn check_script(text: &str) -> Result<(), Msg> {
    /// Each takes up to a hundred bytes. An hour's take with a restless pointer has under half.
    const TOKENS: usize = 3_000_000;
    if text.len() > FILE_BYTES {
        return Err(too_many_bytes());
    }
    if toml_parser::Source::new(text).lex().nth(TOKENS).is_some() {
        return Err(msg!("film-limit-tokens", limit = format_count(TOKENS as u64)));
    }
    Ok(())
}

pub fn too_long() -> Msg {
    msg!("film-limit-length", minutes = (SECS / 60.0) as u32)
}

pub fn too_long_to_speak() -> Msg {
    msg!("speech-too-long", minutes = (SECS / 60.0) as u32)
}

pub fn too_many_scenes() -> Msg {
    msg!("film-limit-scenes", limit = format_count(SCENES as u64))
}

pub fn too_many_bytes() -> Msg {
    msg!("film-limit-bytes", limit = FILE_BYTES >> 20)
}

/// What a film's different cases add up to.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct FilmLoad {
    steps: usize,
    case_bytes: usize,
}

impl FilmLoad {
    pub fn of(case: &Case, lineup: &Lineup) -> Self {
        Self { steps: lineup.runs().iter().map(Run::last_step).sum(), case_bytes: case.bytes() }
    }

    pub fn add(&mut self, other: Self) {
        self.steps += other.steps;
        self.case_bytes += other.case_bytes;
    }

    pub fn check(self) -> Result<(), Msg> {
        if self.steps > STEPS {
            return Err(msg!("film-limit-steps", limit = format_count(STEPS as u64)));
        }
        if self.case_bytes > CASE_BYTES {
            return Err(msg!("film-limit-cases", limit = CASE_BYTES >> 20));
        }
        Ok(())
    }
}
