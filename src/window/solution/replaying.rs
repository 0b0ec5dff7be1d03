//! What can be done with a replay besides playing it: going to a line or a step, seeing every line, and
//! making room to read.

use bevy::prelude::*;

use crate::locale::msg;
use crate::model::Detail;
use crate::playback::PlaybackCommand;
use crate::scene::canvas::TextStyle;
use crate::scene::loader::Loader;
use crate::scene::replay::ReadoutView;
use crate::scene::stage::{Replayed, StagePlayhead};
use crate::scene::theme::text_size;
use crate::scene::{PlaybackState, Settings, Stage};
use crate::style::ReplayPanel;
use crate::window::action::Action;
use crate::window::commands::key_of;
use crate::window::ui::notices::Notice;
use crate::window::ui::widgets::Ui;

pub fn plugin(app: &mut App) {
    app.add_observer(seek_to_line)
        .add_observer(seek_to_step)
        .add_observer(toggle_every_line)
        .add_observer(make_room);
}

fn seek_to_line(
    action: On<Action>,
    mut commands: Commands,
    replays: Query<&Replayed>,
    settings: Res<Settings>,
    playback: Res<PlaybackState>,
) {
    let (Action::ClickLine(line), Ok(replay)) = (*action, replays.single()) else { return };
    match replay.next_where(playback.step(), |step| step.call_context.line == Some(line)) {
        Some(step) => commands.trigger(Action::PauseAt(step)),
        None if settings.options.detail == Detail::EveryLine => {
            commands.trigger(Notice::info(msg!("line-never-runs", line = line)))
        }
        None => {
            let key = key_of(Action::ToggleEveryLine);
            commands.trigger(Notice::info(msg!("line-has-no-step", line = line, key = key)));
        }
    }
}

fn seek_to_step(
    action: On<Action>,
    mut commands: Commands,
    replays: Query<(&Stage, &Replayed, &StagePlayhead)>,
    loader: Res<Loader>,
    mut playback: ResMut<PlaybackState>,
) {
    let cause = || {
        let (stage, replay, playhead) = replays.single().ok()?;
        Some(loader.lineup()?.step_reaching(stage.slot, replay.step(playhead.step)?.cause()?))
    };
    let step = match *action {
        Action::PauseAt(step) => Some(step),
        Action::FollowCause => cause(),
        _ => return,
    };
    match step {
        Some(step) => {
            playback.apply(PlaybackCommand::Pause);
            playback.apply(PlaybackCommand::Seek(step));
        }
        None if replays.is_empty() => commands.trigger(Notice::info(msg!("no-solution-yet"))),
        None => commands.trigger(Notice::info(msg!("no-cause-here"))),
    }
}

fn make_room(
    action: On<Action>,
    mut commands: Commands,
    replays: Query<&Replayed>,
    mut settings: ResMut<Settings>,
    mut view: ResMut<ReadoutView>,
) {
    match (*action, settings.wide_panel) {
        (Action::ToggleWide(panel), wide) => {
            settings.wide_panel = Some(panel).filter(|it| wide != Some(*it))
        }
        (Action::CycleWide, _) if replays.is_empty() => {
            commands.trigger(Notice::info(msg!("no-solution-yet")))
        }
        (Action::CycleWide, None) => settings.wide_panel = Some(ReplayPanel::Source),
        (Action::CycleWide, Some(ReplayPanel::Source)) => {
            settings.wide_panel = Some(ReplayPanel::Data)
        }
        (Action::CycleWide, Some(ReplayPanel::Data)) => settings.wide_panel = None,
        (Action::ToggleUnfolded(id), _) if view.unfolded.contains(&id) => {
            view.unfolded.retain(|it| *it != id)
        }
        (Action::ToggleUnfolded(id), _) => view.unfolded.push(id),
        _ => {}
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
