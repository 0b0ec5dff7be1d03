//! What can be done with a replay besides playing it: going to a line, and seeing every line.

use bevy::prelude::*;

use crate::locale::msg;
use crate::model::Detail;
use crate::playback::PlaybackCommand;
use crate::scene::canvas::TextStyle;
use crate::scene::loader::Loader;
use crate::scene::stage::Replayed;
use crate::scene::theme::text_size;
use crate::scene::{PlaybackState, Settings};
use crate::window::action::Action;
use crate::window::commands::key_of;
use crate::window::ui::notices::Notice;
use crate::window::ui::widgets::Ui;

pub fn plugin(app: &mut App) {
    app.add_observer(seek_to_line).add_observer(toggle_every_line);
}

fn seek_to_line(
    action: On<Action>,
    mut commands: Commands,
    replays: Query<&Replayed>,
    settings: Res<Settings>,
    mut playback: ResMut<PlaybackState>,
) {
    let (Action::ClickLine(line), Ok(replay)) = (*action, replays.single()) else { return };
    match replay.next_where(playback.step(), |step| step.call_context.line == Some(line)) {
        Some(step) => {
            playback.apply(PlaybackCommand::Pause);
            playback.apply(PlaybackCommand::Seek(step));
        }
        None if settings.options.detail == Detail::EveryLine => {
            commands.trigger(Notice::info(msg!("line-never-runs", line = line)))
        }
        None => {
            let key = key_of(Action::ToggleEveryLine);
            commands.trigger(Notice::info(msg!("line-has-no-step", line = line, key = key)));
        }
    }
}

fn toggle_every_line(
    action: On<Action>,
    mut commands: Commands,
    replays: Query<&Replayed>,
    mut settings: ResMut<Settings>,
) {
    if *action != Action::ToggleEveryLine {
        return;
    }
    if replays.is_empty() {
        commands.trigger(Notice::info(msg!("no-solution-yet")));
        return;
    }
    let every_line = settings.options.detail != Detail::EveryLine;
    settings.options.detail = Detail::every_line(every_line);
    commands.trigger(Notice::info(if every_line {
        msg!("every-line-on")
    } else {
        msg!("every-line-off")
    }));
}

pub fn paint_replay_status(mut ui: Ui, loader: Res<Loader>) {
    if loader.is_replaying() {
        let palette = ui.canvas.palette;
        let row = ui.status_row(palette.probe);
        ui.label(row, &msg!("replay-running"), TextStyle::bold(text_size::LABEL, palette.text));
    }
}
