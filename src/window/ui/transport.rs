//! The playback controls around a case's timeline: the play button, the speed and the key hints. A
//! film's timeline reuses the button and the first hints.

use bevy::prelude::*;

use super::hints::KeyHint;
use super::widgets::Ui;
use crate::locale::msg;
use crate::playback::{Heading, PlaybackCommand};
use crate::scene::PlaybackState;
use crate::scene::canvas::TextStyle;
use crate::scene::panels::timeline::Track;
use crate::scene::stage::Replayed;
use crate::scene::theme::text_size;
use crate::window::action::Action;

pub fn paint_transport(mut ui: Ui, playback: Res<PlaybackState>, replays: Query<&Replayed>) {
    let (Some(panel), Some(hints)) = (ui.panels.timeline, ui.panels.hints) else { return };
    let palette = ui.canvas.palette;
    let track = Track::in_window(panel, playback.last_step()).area;
    let centre = track.center().with_x(panel.min.x + 24.0);
    let toggle = paint_play_button(&mut ui, centre, playback.playing());

    let speed = Rect::from_center_size(centre.with_x(panel.max.x - 36.0), vec2(72.0, 36.0));
    ui.canvas.label(
        speed,
        &format!("{}×", playback.speed()),
        TextStyle::mono(text_size::BODY, palette.text).right(),
    );
    ui.button(speed.inflate(4.0), 10.0, Action::CycleSpeed);
    if playback.is_looping() {
        ui.label(
            Rect::from_center_size(speed.center() - Vec2::Y * 28.0, speed.size()),
            &msg!("looping"),
            TextStyle::bold(text_size::SMALL, palette.focus).right(),
        );
    }

    let mut shown = Vec::from(play_and_step_hints(toggle));
    shown.push(KeyHint::of(Action::Play(PlaybackCommand::Event(Heading::Forwards))));
    if replays.is_empty() {
        shown.extend([
            KeyHint::of(Action::ToggleRules),
            KeyHint::of(Action::ToggleQuiz),
            KeyHint::of(Action::StepCase(1)),
            KeyHint::of(Action::Paste),
            KeyHint::new(Action::ToggleEditor, msg!("command-edit")),
            KeyHint::of(Action::Record),
        ]);
    } else {
        shown.extend([
            KeyHint::of(Action::ToggleEveryLine),
            KeyHint::new(Action::NextStrategy, msg!("hint-right-solution")),
            KeyHint::of(Action::NextComparison),
            KeyHint::of(Action::CheckAgain),
        ]);
    }
    shown.push(KeyHint::of(Action::ShowHelp));
    ui.hints(Rect { min: hints.min.with_x(track.min.x), ..hints }, shown);
}

/// The first two hints under any timeline. `toggle` is what its play button does.
pub fn play_and_step_hints(toggle: Action) -> [KeyHint; 2] {
    let play = Action::Play(PlaybackCommand::TogglePlay(Heading::Forwards));
    let [back, ahead] = [-1, 1].map(|by| Action::Play(PlaybackCommand::Step(by)));
    [
        KeyHint::of(play).on_click(toggle),
        KeyHint::of_group([back, ahead], msg!("hint-step")).on_click(ahead),
    ]
}

/// Paints the play or pause button, and returns the action that a click on it triggers.
pub fn paint_play_button(ui: &mut Ui, middle: Vec2, playing: Option<Heading>) -> Action {
    let color = ui.canvas.palette.text;
    if playing.is_some() {
        for side in [-6.5, 6.5] {
            ui.canvas.block(middle + Vec2::X * side, vec2(7.0, 25.0), 0.0, 2.0, color);
        }
    } else {
        ui.canvas.symbol(middle, "▶", TextStyle::regular(30.0, color));
    }
    let toggle = Action::Play(PlaybackCommand::TogglePlay(playing.unwrap_or(Heading::Forwards)));
    ui.button(Rect::from_center_size(middle, Vec2::splat(48.0)), 24.0, toggle);
    toggle
}
