//! The dialogs, of which at most one is open. None has a text field: that would switch the input
//! method on, and it swallows shortcuts.

mod case_list;
mod help;
mod questions;

use bevy::prelude::*;

use super::action::{Action, DialogAction};
use super::editor::History;
use super::notices::{Notices, Problems};
use super::recording::Recording;
use super::widgets::Ui;
use crate::playback::PlaybackCommand;
use crate::record::clip::Format;
use crate::scene::{Cases, PlaybackState, Settings};
use crate::style::Size;

const SIZES: [Size; 5] = [
    Size::new(1920, 1080),
    Size::new(1280, 720),
    Size::new(800, 450),
    Size::new(1080, 1080),
    Size::new(720, 1280),
];

pub fn plugin(app: &mut App) {
    app.init_resource::<Dialog>().add_observer(open_or_close).add_observer(answer);
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Dialog {
    #[default]
    None,
    Help,
    Cases {
        cursor: usize,
    },
    GoTo {
        step: Option<usize>,
    },
    Record {
        format: Format,
        size: usize,
    },
    Quit {
        unsaved: usize,
    },
}

impl Dialog {
    pub fn record() -> Self {
        Self::recording(Format::Mp4)
    }

    fn recording(format: Format) -> Self {
        Self::Record {
            format,
            size: SIZES.iter().position(|size| *size == format.default_size()).unwrap_or(0),
        }
    }
}

fn open_or_close(
    action: On<Action>,
    mut commands: Commands,
    mut dialog: ResMut<Dialog>,
    (mut notices, mut problems): (ResMut<Notices>, ResMut<Problems>),
    (cases, settings, history): (Res<Cases>, Res<Settings>, Res<History>),
    recording: Option<Res<Recording>>,
) {
    match *action {
        Action::ShowHelp => {
            *dialog = if *dialog == Dialog::Help { Dialog::None } else { Dialog::Help }
        }
        Action::ShowCases => *dialog = Dialog::Cases { cursor: cases.index },
        Action::AskForStep => *dialog = Dialog::GoTo { step: None },
        Action::ShowCase(_) | Action::StartRecording { .. } | Action::QuitNow { .. } => {
            *dialog = Dialog::None
        }
        Action::Dismiss if *dialog != Dialog::None => *dialog = Dialog::None,
        Action::Dismiss if !problems.0.is_empty() => problems.0.clear(),
        Action::NextProblem if !problems.0.is_empty() => _ = problems.0.remove(0),
        Action::Dismiss if notices.current.is_some() => *notices = default(),
        Action::Dismiss if settings.reveals_outcome => commands.trigger(Action::ToggleEditor),
        Action::Quit => {
            match cases.entries.iter().filter(|entry| history.is_unsaved(entry)).count() {
                0 if recording.is_none() => commands.trigger(Action::QuitNow { save: false }),
                unsaved => *dialog = Dialog::Quit { unsaved },
            }
        }
        _ => {}
    }
}

fn answer(
    action: On<Action>,
    mut commands: Commands,
    mut dialog: ResMut<Dialog>,
    cases: Res<Cases>,
) {
    use DialogAction::*;
    const MOST_STEPS: usize = 99_999_999;
    let Action::Dialog(answer) = *action else { return };
    match (&mut *dialog, answer) {
        (Dialog::Cases { cursor }, Move(by)) => {
            *cursor = cursor.saturating_add_signed(by).min(cases.entries.len() - 1)
        }
        (Dialog::Cases { cursor }, Confirm) => commands.trigger(Action::ShowCase(*cursor)),
        (Dialog::GoTo { step }, Digit(digit)) => {
            *step = Some((step.unwrap_or(0) * 10 + usize::from(digit)).min(MOST_STEPS))
        }
        (Dialog::GoTo { step }, Erase) => {
            *step = step.map(|step| step / 10).filter(|step| *step > 0)
        }
        (Dialog::GoTo { step }, Confirm) => {
            let seek = step.map(|step| [PlaybackCommand::Pause, PlaybackCommand::Seek(step)]);
            seek.into_iter().flatten().for_each(|command| commands.trigger(Action::Play(command)));
            *dialog = Dialog::None;
        }
        (Dialog::Record { format, .. }, Move(_)) => {
            *dialog =
                Dialog::recording(if *format == Format::Mp4 { Format::Gif } else { Format::Mp4 });
        }
        (Dialog::Record { size, .. }, Shift(by)) => {
            *size = size.saturating_add_signed(by).min(SIZES.len() - 1)
        }
        (Dialog::Record { format, size }, Confirm) => {
            commands.trigger(Action::StartRecording { format: *format, size: SIZES[*size] })
        }
        (Dialog::Quit { .. }, Confirm) => commands.trigger(Action::QuitNow { save: true }),
        (Dialog::Quit { .. }, Erase) => commands.trigger(Action::QuitNow { save: false }),
        (Dialog::Help, Confirm) => *dialog = Dialog::None,
        _ => {}
    }
}

pub fn paint(
    mut ui: Ui,
    dialog: Res<Dialog>,
    cases: Res<Cases>,
    settings: Res<Settings>,
    history: Res<History>,
    playback: Res<PlaybackState>,
) {
    match *dialog {
        Dialog::None => {}
        Dialog::Help => help::paint(&mut ui, super::keyboard::mode(&Dialog::None, &settings)),
        Dialog::Cases { cursor } => case_list::paint(&mut ui, &cases, &history, cursor),
        Dialog::GoTo { step } => questions::paint_go_to(&mut ui, step, playback.last_step()),
        Dialog::Record { format, size } => {
            questions::paint_record(&mut ui, format, size, &playback)
        }
        Dialog::Quit { unsaved } => questions::paint_quit(&mut ui, unsaved),
    }
}
