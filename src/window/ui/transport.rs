//! The playback controls around a timeline, for a case and for a film: buttons, the speed and key hints.

use bevy::prelude::*;

use super::hints::KeyHint;
use super::icons::ButtonIcon;
use super::widgets::Ui;
use crate::locale::msg;
use crate::playback::{Heading, PlaybackCommand};
use crate::scene::canvas::TextStyle;
use crate::scene::layout::Slice;
use crate::scene::panels::timeline::{BUTTONS_WIDTH, SPEED_WIDTH, Track};
use crate::scene::stage::Replayed;
use crate::scene::theme::text_size;
use crate::scene::{PlaybackState, Settings};
use crate::window::action::Action;

const BUTTON_SIDE: f32 = 44.0;

pub fn paint_transport(
    mut ui: Ui,
    playback: Res<PlaybackState>,
    settings: Res<Settings>,
    replays: Query<&Replayed>,
) {
    let (Some(panel), Some(hints)) = (ui.panels.timeline, ui.panels.hints) else { return };
    let toggle = paint_buttons(&mut ui, panel, playback.playing(), playback.speed());
    if playback.is_looping() {
        let style = TextStyle::bold(text_size::SMALL, ui.canvas.palette.focus).centred();
        ui.label({ panel }.take_right(SPEED_WIDTH).take_top(26.0), &msg!("looping"), style);
    }

    let mut shown = Vec::from(play_and_step_hints(toggle));
    if replays.is_empty() {
        shown.extend([
            KeyHint::of(Action::Play(PlaybackCommand::Event(Heading::Forwards))),
            KeyHint::of(Action::StepCase(1)),
            KeyHint::new(Action::Paste, msg!("hint-paste-case")),
            KeyHint::new(Action::ToggleEditor, msg!("command-edit")),
        ]);
    } else {
        let other_code = if settings.models.is_some() {
            msg!("hint-close-model")
        } else {
            msg!("command-model")
        };
        shown.extend([
            KeyHint::of(Action::ToggleEveryLine),
            KeyHint::new(Action::ToggleModel, other_code),
            KeyHint::new(Action::NextStrategy, msg!("hint-right-solution")),
        ]);
    }
    shown.push(KeyHint::of(Action::ShowHelp));
    ui.hints(hints.padded(12.0, 0.0), shown);
}

/// The first two hints under any timeline. `toggle` is what its play button does.
pub fn play_and_step_hints(toggle: Action) -> [KeyHint; 2] {
    let play = Action::Play(PlaybackCommand::TogglePlay(Heading::Forwards));
    let steps = [-1, 1].map(|by| Action::Play(PlaybackCommand::Step(by)));
    [KeyHint::of(play).on_click(toggle), KeyHint::of_group(steps, msg!("hint-step"))]
}

/// Paints the buttons at both ends of a timeline. Returns the action of the one that plays or pauses.
pub fn paint_buttons(ui: &mut Ui, panel: Rect, playing: Option<Heading>, speed: f64) -> Action {
    use PlaybackCommand::*;
    let middle = Track::in_window(panel, 0).area.center().with_x(panel.center().x);
    let mut row = Rect::from_center_size(middle, vec2(panel.width(), BUTTON_SIDE));
    let toggle = TogglePlay(playing.unwrap_or(Heading::Forwards));
    let buttons = [
        (ButtonIcon::First, Seek(0)),
        (ButtonIcon::Previous, Step(-1)),
        (if playing.is_some() { ButtonIcon::Pause } else { ButtonIcon::Play }, toggle),
        (ButtonIcon::Next, Step(1)),
        (ButtonIcon::NextEvent, Event(Heading::Forwards)),
    ];
    for (icon, command) in buttons {
        ui.icon_button(
            row.take_left(BUTTONS_WIDTH / buttons.len() as f32),
            icon,
            Action::Play(command),
        );
    }

    let mut row = row.take_right(SPEED_WIDTH).padded(0.0, 4.0);
    ui.icon_button(row.take_left(row.height()), ButtonIcon::Minus, Action::Play(Slower));
    ui.icon_button(row.take_right(row.height()), ButtonIcon::Plus, Action::Play(Faster));
    let style = TextStyle::mono(text_size::BODY, ui.canvas.palette.text).centred();
    ui.canvas.text(row.center(), &format!("{speed}×"), style);
    ui.button(row, 10.0, Action::CycleSpeed, msg!("button-speed", speed = speed.to_string()));
    Action::Play(toggle)
}
