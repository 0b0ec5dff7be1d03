//! What a window has and a clip has not: tabs, chips, the play button and key hints.

use bevy::prelude::*;

use super::action::Action;
use super::widgets::Ui;
use crate::locale::{Msg, msg};
use crate::playback::{Heading, PlaybackCommand};
use crate::puzzle::{Comparison, PuzzleKind};
use crate::scene::canvas::Type;
use crate::scene::layout::Slice;
use crate::scene::panels::timeline::Track;
use crate::scene::theme::{radius, text_size};
use crate::scene::{Cases, Mode, PlaybackState, Settings};

pub fn paint_header(
    mut ui: Ui,
    cases: Res<Cases>,
    settings: Res<Settings>,
    mode: Res<State<Mode>>,
) {
    /// Narrower than this, only the current tab has its name.
    const ROOMY_WIDTH: f32 = 1_400.0;
    let (Some(header), Some(entry)) = (ui.panels.header, cases.entry()) else { return };
    let (palette, case) = (ui.canvas.palette, entry.case());
    let mut row = header.padded(0.0, (header.height() - 48.0) / 2.0);

    for (number, puzzle) in (1..).zip(PuzzleKind::ALL) {
        let is_current = puzzle == case.puzzle();
        let name = if is_current || header.width() >= ROOMY_WIDTH {
            ui.say(&puzzle.title())
        } else {
            String::new()
        };
        let style =
            Type::bold(text_size::BODY, if is_current { palette.text } else { palette.dim });
        let tab = row
            .take_left(ui.canvas.measure(&name, style) + if name.is_empty() { 48.0 } else { 64.0 });
        if is_current {
            ui.canvas.fill(tab, radius::BOX, palette.cell);
        }
        let key_style =
            Type::mono(text_size::DETAIL, if is_current { palette.focus } else { palette.dim });
        ui.canvas.text(tab.left_middle() + Vec2::X * 18.0, &format!("{number}"), key_style);
        ui.canvas.text(tab.left_middle() + Vec2::X * 43.0, &name, style);
        ui.button(tab, 12.0, Action::ShowPuzzle(puzzle));
        row.take_left(4.0);
    }

    let theme = Rect::from_center_size(row.take_right(42.0).center(), Vec2::splat(42.0));
    ui.canvas.ring(theme.center(), 21.0, 2.0, palette.line);
    ui.canvas.ring(theme.center(), 10.0, 2.0, palette.text);
    ui.canvas.clipped({ theme }.take_left(21.0), |canvas| {
        canvas.disc(theme.center(), 10.0, palette.text)
    });
    ui.button(theme, 21.0, Action::ToggleTheme);

    let (variant, comparison) =
        (case.variant(settings.options_for(entry)), settings.comparison_for(entry));
    let compares_turns = comparison == Some(Comparison::Turns);
    let chips = [
        (true, Msg::text("EN · 한국어"), false, Action::ToggleLanguage),
        (
            **mode == Mode::Watching,
            msg!("chip-compare"),
            comparison.is_some(),
            Action::NextComparison,
        ),
        (
            comparison.is_none() || compares_turns,
            case.puzzle().strategy_title(variant.strategy),
            false,
            Action::NextStrategy,
        ),
        (
            case.puzzle().has_turns() && !compares_turns,
            variant.rule.turns.title(),
            false,
            Action::ToggleTurns,
        ),
    ];
    for (_, name, is_on, action) in chips.into_iter().filter(|(is_shown, ..)| *is_shown) {
        row.take_right(8.0);
        let text = ui.say(&name);
        let chip = ui.canvas.chip(
            row.right_middle(),
            &text,
            if is_on { palette.focus } else { palette.text },
        );
        ui.button(chip, 21.0, action);
        row.take_right(chip.width());
    }

    let mut title = row.padded(26.0, 0.0);
    title.take_right(20.0);
    let width = ui.label(title, &entry.name(), Type::regular(text_size::BODY, palette.dim));
    let arrow = title.left_middle() + Vec2::X * (width + 16.0);
    for side in [-1.0, 1.0] {
        ui.canvas.line(arrow + vec2(5.0 * side, -2.0), arrow + Vec2::Y * 3.0, 2.0, palette.dim);
    }
    ui.button(
        Rect::new(title.min.x - 14.0, title.min.y, arrow.x + 18.0, title.max.y),
        12.0,
        Action::ShowCases,
    );
}

pub fn paint_transport(mut ui: Ui, playback: Res<PlaybackState>) {
    let (Some(panel), Some(hints)) = (ui.panels.timeline, ui.panels.hints) else { return };
    let (palette, track) = (ui.canvas.palette, Track::new(panel, playback.last_step(), true).area);
    let centre = track.center().with_x(panel.min.x + 24.0);
    if playback.playing().is_some() {
        for side in [-6.5, 6.5] {
            ui.canvas.block(centre + Vec2::X * side, vec2(7.0, 25.0), 0.0, 2.0, palette.text);
        }
    } else {
        ui.canvas.symbol(centre, "▶", Type::regular(30.0, palette.text));
    }
    let toggle = PlaybackCommand::TogglePlay(playback.playing().unwrap_or(Heading::Forwards));
    ui.button(Rect::from_center_size(centre, Vec2::splat(48.0)), 24.0, Action::Play(toggle));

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
    paint_hints(
        &mut ui,
        Rect { min: hints.min.with_x(track.min.x), ..hints },
        &[
            ("Space", msg!("hint-play"), play(toggle)),
            ("← →", msg!("hint-step"), play(PlaybackCommand::Step(1))),
            ("↑ ↓", msg!("hint-chapter"), play(PlaybackCommand::Chapter(Heading::Forwards))),
            ("E", msg!("hint-event"), play(PlaybackCommand::Event(Heading::Forwards))),
            ("Tab", msg!("hint-case"), Some(Action::StepCase(1))),
            ("Ctrl+V", msg!("hint-paste"), Some(Action::Paste)),
            ("M", msg!("hint-edit"), Some(Action::ToggleEditor)),
            ("R", msg!("hint-record"), Some(Action::Record)),
            ("?", msg!("hint-help"), Some(Action::ShowHelp)),
        ],
    );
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
