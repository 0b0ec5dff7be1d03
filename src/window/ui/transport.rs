//! What a window has under its timeline and a clip has not: the play button and key hints.

use bevy::prelude::*;

use super::widgets::Ui;
use crate::locale::{Msg, msg};
use crate::playback::{Heading, PlaybackCommand};
use crate::scene::PlaybackState;
use crate::scene::canvas::Type;
use crate::scene::layout::Slice;
use crate::scene::panels::timeline::Track;
use crate::scene::stage::Replayed;
use crate::scene::theme::text_size;
use crate::window::action::Action;

pub fn paint_transport(mut ui: Ui, playback: Res<PlaybackState>, replays: Query<&Replayed>) {
    let (Some(panel), Some(hints)) = (ui.panels.timeline, ui.panels.hints) else { return };
    let (palette, track) = (ui.canvas.palette, Track::new(panel, playback.last_step(), true).area);
    let centre = track.center().with_x(panel.min.x + 24.0);
    let toggle = paint_play_button(&mut ui, centre, playback.playing());

    let speed = Rect::from_center_size(centre.with_x(panel.max.x - 36.0), vec2(72.0, 36.0));
    ui.canvas.label(
        speed,
        &format!("{}×", playback.speed()),
        Type::mono(text_size::BODY, palette.text).right(),
    );
    ui.button(speed.inflate(4.0), 10.0, Action::CycleSpeed);
    if playback.is_looping() {
        ui.label(
            Rect::from_center_size(speed.center() - Vec2::Y * 28.0, speed.size()),
            &msg!("looping"),
            Type::bold(text_size::SMALL, palette.focus).right(),
        );
    }

    let play = |command| Some(Action::Play(command));
    let mut shown = vec![
        ("Space", msg!("hint-play"), Some(toggle)),
        ("← →", msg!("hint-step"), play(PlaybackCommand::Step(1))),
        ("E", msg!("hint-event"), play(PlaybackCommand::Event(Heading::Forwards))),
    ];
    if replays.is_empty() {
        shown.extend([
            ("U", msg!("hint-rules"), Some(Action::ToggleRules)),
            ("Q", msg!("hint-quiz"), Some(Action::ToggleQuiz)),
            ("Tab", msg!("hint-case"), Some(Action::StepCase(1))),
            ("Ctrl+V", msg!("hint-paste"), Some(Action::Paste)),
            ("M", msg!("hint-edit"), Some(Action::ToggleEditor)),
            ("R", msg!("hint-record"), Some(Action::Record)),
        ]);
    } else {
        shown.extend([
            ("A", msg!("hint-every-line"), Some(Action::ToggleEveryLine)),
            ("S", msg!("hint-right-solution"), Some(Action::NextStrategy)),
            ("C", msg!("hint-both"), Some(Action::NextComparison)),
            ("Ctrl+R", msg!("hint-check-again"), Some(Action::CheckAgain)),
        ]);
    }
    shown.push(("?", msg!("hint-help"), Some(Action::ShowHelp)));
    paint_hints(&mut ui, Rect { min: hints.min.with_x(track.min.x), ..hints }, &shown);
}

/// Returns what it does.
pub fn paint_play_button(ui: &mut Ui, middle: Vec2, playing: Option<Heading>) -> Action {
    let color = ui.canvas.palette.text;
    if playing.is_some() {
        for side in [-6.5, 6.5] {
            ui.canvas.block(middle + Vec2::X * side, vec2(7.0, 25.0), 0.0, 2.0, color);
        }
    } else {
        ui.canvas.symbol(middle, "▶", Type::regular(30.0, color));
    }
    let toggle = Action::Play(PlaybackCommand::TogglePlay(playing.unwrap_or(Heading::Forwards)));
    ui.button(Rect::from_center_size(middle, Vec2::splat(48.0)), 24.0, toggle);
    toggle
}

/// Each hint is a button too, for those who would rather click.
pub fn paint_hints(ui: &mut Ui, mut row: Rect, hints: &[(&str, Msg, Option<Action>)]) {
    let palette = ui.canvas.palette;
    for (key, meaning, action) in hints {
        let start = row.min.x;
        let width = ui.label(
            row,
            &Msg::text(key),
            Type::bold(text_size::HINT, palette.dim.mix(&palette.text, 0.35)),
        );
        row.take_left(width + 7.0);
        let width = ui.label(row, meaning, Type::regular(text_size::HINT, palette.dim));
        row.take_left(width + 24.0);
        if let Some(action) = action {
            ui.button(
                Rect::new(start - 10.0, row.min.y + 2.0, row.min.x - 14.0, row.max.y - 2.0),
                8.0,
                *action,
            );
        }
    }
}
