//! The dialogs, of which at most one is open. None has a text field: that would switch the input
//! method on, and it swallows shortcuts.

mod case_list;
mod help;
mod questions;
mod solution;
mod strategies;

use bevy::prelude::*;

use super::action::{Action, DialogAction};
use super::case_list::forgetting::{Forget, Unforget};
use super::case_list::listing::Listing;
use super::choices::ClipChoice;
use super::dialog::Dialog;
use super::recording::on_screen::OnScreen;
use super::solution::checking::Checking;
use super::ui::notices::{Notices, Problems};
use super::ui::widgets::Ui;
use crate::playback::PlaybackCommand;
use crate::scene::Mode;

pub fn plugin(app: &mut App) {
    app.init_resource::<Dialog>()
        .add_observer(open_or_close)
        .add_observer(answer)
        .add_observer(strategies::choose);
}

fn open_or_close(
    action: On<Action>,
    mut commands: Commands,
    mut dialog: ResMut<Dialog>,
    (mut notices, mut problems): (ResMut<Notices>, ResMut<Problems>),
    mode: Res<State<Mode>>,
    checking: Option<Res<Checking>>,
    listing: Listing,
) {
    match *action {
        Action::ShowHelp => {
            *dialog = match *dialog {
                Dialog::MainKeys => Dialog::AllKeys,
                Dialog::AllKeys => Dialog::None,
                _ => Dialog::MainKeys,
            }
        }
        Action::ShowCases => *dialog = Dialog::Cases { cursor: listing.current() },
        Action::AskForStep => *dialog = Dialog::GoTo { step: None },
        Action::ShowCase(_)
        | Action::OpenRecent(_)
        | Action::UseStrategy(_)
        | Action::StartRecording { .. }
        | Action::QuitNow { .. } => *dialog = Dialog::None,
        Action::Dismiss if *dialog != Dialog::None => *dialog = Dialog::None,
        Action::Dismiss if checking.is_some() => commands.trigger(Action::CancelCheck),
        Action::Dismiss if !problems.0.is_empty() => problems.0.clear(),
        Action::NextProblem if !problems.0.is_empty() => {
            problems.0.remove(0);
        }
        Action::Dismiss if notices.current.is_some() => *notices = default(),
        Action::Dismiss if **mode == Mode::Editing => commands.trigger(Action::ToggleEditor),
        Action::Dismiss if **mode == Mode::Quiz => commands.trigger(Action::ToggleQuiz),
        Action::Dismiss if **mode == Mode::Film => commands.trigger(Action::CloseFilm),
        _ => {}
    }
}

fn answer(
    action: On<Action>,
    mut commands: Commands,
    mut dialog: ResMut<Dialog>,
    mut clip: ResMut<ClipChoice>,
    listing: Listing,
) {
    use DialogAction::*;
    const MOST_STEPS: usize = 99_999_999;
    let Action::Dialog(answer) = *action else { return };
    match (&mut *dialog, answer) {
        (Dialog::Cases { cursor }, answer) => {
            let items = listing.items();
            let last = items.len().saturating_sub(1);
            *cursor = last.min(*cursor);
            match (answer, items.get(*cursor)) {
                (Move(by), _) => *cursor = cursor.saturating_add_signed(by).min(last),
                (Confirm, Some(item)) => commands.trigger(item.action()),
                (Erase, Some(item)) => commands.trigger(Forget(*item)),
                (Undo, _) => commands.trigger(Unforget),
                _ => {}
            }
        }
        (Dialog::GoTo { step }, Digit(digit)) => {
            *step = Some((step.unwrap_or(0) * 10 + usize::from(digit)).min(MOST_STEPS))
        }
        (Dialog::GoTo { step }, Erase) => {
            *step = step.map(|step| step / 10).filter(|step| *step > 0)
        }
        (Dialog::GoTo { step }, Confirm) => {
            if let Some(step) = *step {
                commands.trigger(Action::Play(PlaybackCommand::Pause));
                commands.trigger(Action::Play(PlaybackCommand::Seek(step)));
            }
            *dialog = Dialog::None;
        }
        (Dialog::Record, Move(_)) => *clip = clip.with_other_format(),
        (Dialog::Record, Shift(by)) => *clip = clip.with_size_shifted(by),
        (Dialog::Record, Toggle) => clip.has_title = !clip.has_title,
        (Dialog::Record, Confirm) => {
            commands.trigger(Action::StartRecording { format: clip.format, size: clip.size })
        }
        (Dialog::Quit { .. }, Confirm) => commands.trigger(Action::QuitNow { save: true }),
        (Dialog::Quit { .. }, Erase) => commands.trigger(Action::QuitNow { save: false }),
        (Dialog::Trust, Confirm) => commands.trigger(Action::RunOffered),
        (Dialog::RuleCard, Confirm) => *dialog = Dialog::None,
        _ => {}
    }
}

pub fn paint(
    mut ui: Ui,
    dialog: Res<Dialog>,
    mode: Res<State<Mode>>,
    list: case_list::CaseList,
    screen: OnScreen,
) {
    match *dialog {
        Dialog::None | Dialog::Rules => {}
        Dialog::MainKeys => help::paint_main(&mut ui, (**mode).into()),
        Dialog::AllKeys => help::paint_all(&mut ui, (**mode).into()),
        Dialog::Cases { cursor } => list.paint(&mut ui, cursor),
        Dialog::GoTo { step } => questions::paint_go_to(&mut ui, step, screen.playback.last_step()),
        Dialog::Strategies { cursor } => {
            if let Some(entry) = screen.cases.entry() {
                strategies::paint(&mut ui, entry, &screen.settings, cursor);
            }
        }
        Dialog::Trust => solution::paint_question(&mut ui, &screen.bench),
        Dialog::RuleCard => solution::paint_card(&mut ui, &screen.bench),
        Dialog::Record => questions::paint_record(&mut ui, &screen),
        Dialog::Quit { unsaved } => questions::paint_quit(&mut ui, unsaved),
    }
}
