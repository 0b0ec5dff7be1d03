//! Reads the values of options, and says in the user's language what a bad one should have been.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::usage::translate;
use crate::locale::{Msg, msg};
use crate::playback::Playback;

pub fn parsed<T: FromStr<Err = Msg>>(text: &str) -> Result<T, String> {
    text.parse().map_err(translate)
}

pub fn any_whole<T: FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| translate(msg!("give-whole")))
}

pub fn whole(range: RangeInclusive<u32>) -> impl Fn(&str) -> Result<u32, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            translate(msg!("give-whole-within", least = *range.start(), most = *range.end()))
        })
    }
}

pub fn speed(text: &str) -> Result<f64, String> {
    let speed = text.trim_end_matches(['x', '×']).parse().ok();
    speed
        .filter(|speed| Playback::SPEEDS.contains(speed))
        .ok_or_else(|| translate(msg!("give-speed")))
}

pub fn seconds(text: &str) -> Result<f64, String> {
    let secs = text.parse().ok().filter(|secs| (0.01..=86_400.0).contains(secs));
    secs.ok_or_else(|| translate(msg!("give-seconds")))
}

/// A time in a clip, in seconds from its start.
pub fn moment(text: &str) -> Result<f64, String> {
    let secs = text.parse().ok().filter(|secs: &f64| *secs >= 0.0 && secs.is_finite());
    secs.ok_or_else(|| translate(msg!("give-moment")))
}
