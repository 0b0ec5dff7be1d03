//! Turns what the window shows into a request for `gridstep record`.

use std::ffi::OsString;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::request::{RecordRequest, RecordSource, flags};
use crate::check::{ModelSolution, SolutionSource};
use crate::film::{Length, StepSpan, Timing, TitleCard};
use crate::locale::{Msg, msg};
use crate::model::view::{Area, View};
use crate::model::{Detail, StepRange, Strategy};
use crate::playback::Pace;
use crate::scene::board_view::BoardView;
use crate::scene::camera::Zoom;
use crate::scene::cases::CaseEntry;
use crate::scene::loader::Loader;
use crate::scene::{Cases, PlaybackState, Settings};
use crate::style::{Format, Layout, Size, Theme, flag_value};
use crate::window::choices::ClipChoice;
use crate::window::files::output_paths::output_path;
use crate::window::solution::session::SolutionSession;

#[derive(SystemParam)]
pub struct OnScreen<'w, 's> {
    pub cases: Res<'w, Cases>,
    pub settings: Res<'w, Settings>,
    pub playback: Res<'w, PlaybackState>,
    pub loader: Res<'w, Loader>,
    pub clip: Res<'w, ClipChoice>,
    pub session: Res<'w, SolutionSession>,
    zoom: Res<'w, Zoom>,
    board_views: Query<'w, 's, &'static BoardView>,
}

impl OnScreen<'_, '_> {
    /// What is in view, if the user has moved the camera.
    pub fn view(&self) -> Option<View> {
        if *self.zoom == Zoom::default() {
            return None;
        }
        let board_view = self.board_views.iter().next()?;
        let [first, last] =
            [board_view.rect.min, board_view.rect.max].map(|corner| board_view.to_board(corner));
        let area = Area { left: first.x, top: first.y, right: last.x, bottom: last.y };
        View::new(View::of(area, self.cases.current()?.puzzle().coordinates()).0)
    }

    /// A position on screen in the puzzle's own coordinates, if it is over a board.
    pub fn board_point(&self, position: Vec2) -> Option<[f32; 2]> {
        let board_view = self.board_views.iter().find(|view| view.rect.contains(position))?;
        let coordinates = self.cases.current()?.puzzle().coordinates();
        Some(coordinates.of_board(board_view.to_board(position).into()))
    }

    /// The marked range, or else everything.
    pub fn span(&self) -> StepSpan {
        let whole = StepRange { from: 0, to: self.playback.last_step() };
        let StepRange { from, to } = self.playback.marked().unwrap_or(whole);
        StepSpan { from, to }
    }

    /// The length of the clip that would be recorded.
    pub fn clip_secs(&self) -> f64 {
        let Some(lineup) = self.loader.lineup() else { return 0.0 };
        let timing = Timing::of_clip(
            lineup,
            self.span(),
            self.settings.tempo(),
            Length::AtSpeed(self.playback.speed()),
        );
        timing.secs + if self.clip.has_title { TitleCard::USUAL_SECS } else { 0.0 }
    }

    /// The program that is replayed on screen.
    pub fn program(&self) -> Option<SolutionSource> {
        let entry = self.cases.entry()?;
        self.settings.sides(entry).iter().find(|side| side.strategy == Some(Strategy::Yours))?;
        if self.settings.models.is_none() {
            return self.session.shown.clone();
        }
        let language = self.session.model_language();
        Some(SolutionSource::Pasted(
            ModelSolution::new(entry.case().puzzle(), language, self.settings.lang).code,
        ))
    }

    pub fn record_request(&self, format: Format, size: Size) -> Result<RecordRequest, Msg> {
        let entry = self.cases.entry().ok_or(msg!("recording-failed"))?;
        let case = self.settings.finished_case(entry)?;
        let suffix = if format == Format::Png {
            format!("-step-{}", self.playback.step())
        } else {
            String::new()
        };
        let mut options = options(format, size, entry, &self.settings, &self.playback);
        options.extend(flags([("--view", self.view().map(|view| view.to_string()))]));
        if format != Format::Png && self.clip.has_title {
            options.push("--title".into());
        }
        if format.has_sound() && self.clip.has_sound {
            options.push("--sound".into());
        }
        let program = self.program();
        // A `--command` has no source to follow.
        if matches!(program, Some(SolutionSource::File(_) | SolutionSource::Pasted(_))) {
            options.push("--decisions".into());
        }
        if program.is_some() && self.settings.options.detail == Detail::EveryLine {
            options.push("--every-line".into());
        }
        Ok(RecordRequest {
            program,
            source: RecordSource::Case(Box::new(entry.clone()), case),
            output: output_path(entry, &suffix, format.extension()),
            options,
            lang: self.settings.lang,
        })
    }
}

/// The flags that make `record` draw what the window does. Those with default values are left out.
fn options(
    format: Format,
    size: Size,
    entry: &CaseEntry,
    settings: &Settings,
    playback: &PlaybackState,
) -> Vec<OsString> {
    let variant = settings.variant_for(entry);
    let is_still = format == Format::Png;
    let has_own_layout = ![Layout::Full, format.default_layout(size)].contains(&settings.layout);

    let marked = if is_still { None } else { playback.marked() };
    flags([
        ("--step", is_still.then(|| playback.step().to_string())),
        ("--steps", marked.map(|range| format!("{}..{}", range.from, range.to))),
        ("--speed", (!is_still && playback.speed() != 1.0).then(|| playback.speed().to_string())),
        (
            "--pace",
            (!is_still && settings.pace != Pace::default()).then(|| flag_value(settings.pace)),
        ),
        (
            "--motion",
            (!is_still && settings.motion != default()).then(|| flag_value(settings.motion)),
        ),
        ("--size", (size != format.default_size()).then(|| size.to_string())),
        ("--layout", has_own_layout.then(|| flag_value(settings.layout))),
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
