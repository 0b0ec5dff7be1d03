//! What the window shows, as an order for `record`.

use std::ffi::OsString;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::export::{finished_case, output_path};
use super::order::{Material, Order, flags};
use crate::locale::{Msg, msg};
use crate::playback::Pace;
use crate::scene::cases::Entry;
use crate::scene::{Cases, PlaybackState, Settings};
use crate::style::{Format, Layout, Size, Theme, flag_value};

#[derive(SystemParam)]
pub struct OnScreen<'w> {
    pub cases: Res<'w, Cases>,
    pub settings: Res<'w, Settings>,
    pub playback: Res<'w, PlaybackState>,
}

impl OnScreen<'_> {
    pub fn order(&self, format: Format, size: Size) -> Result<Order, Msg> {
        let entry = self.cases.entry().ok_or(msg!("recording-failed"))?;
        let case = finished_case(entry, &self.settings)?;
        let suffix = if format == Format::Png {
            format!("-step-{}", self.playback.step())
        } else {
            String::new()
        };
        Ok(Order {
            material: Material::Case(Box::new(entry.clone()), case),
            output: output_path(entry, &suffix, format.extension()),
            options: options(format, size, entry, &self.settings, &self.playback),
            lang: self.settings.lang,
        })
    }
}

/// The flags that make `record` draw what the window does, without those that say nothing new.
fn options(
    format: Format,
    size: Size,
    entry: &Entry,
    settings: &Settings,
    playback: &PlaybackState,
) -> Vec<OsString> {
    let (variant, is_still) =
        (entry.case().variant(settings.options_for(entry)), format == Format::Png);
    let is_board = settings.layout == Layout::Board && format.default_layout(size) != Layout::Board;

    let marked = if is_still { None } else { playback.marked() };
    flags([
        ("--step", is_still.then(|| playback.step().to_string())),
        ("--steps", marked.map(|range| format!("{}..{}", range.from, range.to))),
        ("--speed", (!is_still && playback.speed() != 1.0).then(|| playback.speed().to_string())),
        (
            "--pace",
            (!is_still && settings.pace != Pace::default()).then(|| flag_value(settings.pace)),
        ),
        ("--size", (size != format.default_size()).then(|| size.to_string())),
        ("--layout", is_board.then(|| "board".to_owned())),
        ("--turns", (variant.rule != entry.case().rule).then(|| variant.rule.turns.to_string())),
        (
            "--strategy",
            (variant.strategy != entry.case().puzzle().strategies()[0])
                .then(|| variant.strategy.to_string()),
        ),
        ("--compare", settings.comparison_for(entry).map(|comparison| comparison.to_string())),
        ("--theme", (settings.theme != Theme::default()).then(|| flag_value(settings.theme))),
        ("--lang", Some(settings.lang.code().to_owned())),
    ])
}
