//! The question before a solution is run, and the rule card after it has been checked.

use bevy::prelude::*;

use crate::check::{Digest, Standing};
use crate::locale::{Msg, msg};
use crate::puzzle::Tone;
use crate::scene::canvas::Type;
use crate::scene::layout::{Slice, is_wide};
use crate::scene::theme::{OUTLINE, ROW_PADDING, radius, text_size};
use crate::window::action::Action;
use crate::window::solution::workbench::Workbench;
use crate::window::ui::widgets::Ui;

const BUTTON_HEIGHT: f32 = 50.0;
const RULE_HEIGHT: f32 = 42.0;
/// A dialog's title, hint and padding.
const FRAME: Vec2 = vec2(68.0, 136.0);

pub fn paint_question(ui: &mut Ui, bench: &Workbench) {
    let Some(subject) = &bench.offered else { return };
    let hint = if subject.file().is_some() { msg!("trust-hint") } else { Msg::text("") };
    let mut area =
        ui.dialog(vec2(900.0, 340.0), &msg!("trust-title", name = subject.name()), &hint);
    let mut row = area.take_bottom(BUTTON_HEIGHT + 8.0).take_top(BUTTON_HEIGHT);
    let (text, style) =
        (ui.say(&msg!("trust-warning")), Type::regular(text_size::MESSAGE, ui.canvas.palette.text));
    ui.canvas.paragraph(area.padded(0.0, 8.0), &text, style);
    ui.key_button(&mut row, "Enter", &msg!("trust-run"), true, Action::RunOffered);
    ui.key_button(&mut row, "Esc", &msg!("cancel"), false, Action::Dismiss);
}

pub fn paint_card(ui: &mut Ui, bench: &Workbench) {
    let (Some(digest), Some(subject)) = (&bench.digest, &bench.on_show) else { return };
    let (palette, has_failed) = (ui.canvas.palette, digest.counterexample.is_some());
    let columns = if is_wide(ui.panels.screen) { 2 } else { 1 };
    let (rows, width) =
        (digest.card.entries.len().div_ceil(columns), 300.0 + 450.0 * columns as f32);
    let style = Type::regular(text_size::BODY, palette.text);
    let details: Vec<_> =
        digest.sentences[1..].iter().chain(&digest.changes).map(|it| ui.say(it)).collect();
    let details = details.join("\n");
    let details_height = ui.canvas.paragraph_height(&details, style, width - FRAME.x).min(150.0);
    let height = FRAME.y + 56.0 + details_height + rows as f32 * RULE_HEIGHT + BUTTON_HEIGHT + 44.0;
    let hint =
        if digest.broken_rules.is_empty() { msg!("card-hint-save") } else { msg!("card-hint") };
    let mut area = ui.dialog(vec2(width, height), &subject.name(), &hint);

    let mut verdict = area.take_top(56.0);
    ui.canvas.badge(
        verdict.take_left(42.0).left_middle() + Vec2::X * 15.0,
        15.0,
        Tone::of(!has_failed),
    );
    let headline = ui.say(&digest.sentences[0]);
    ui.canvas.paragraph(verdict, &headline, Type::bold(text_size::MESSAGE, palette.text));
    ui.canvas.paragraph(area.take_top(details_height), &details, style);
    let mut row = area.take_bottom(BUTTON_HEIGHT + 4.0).take_top(BUTTON_HEIGHT);
    paint_rules(ui, area.padded(0.0, 18.0), digest, columns);
    let go_on = if has_failed { msg!("card-watch-failure") } else { msg!("card-watch") };
    ui.key_button(&mut row, "Enter", &go_on, true, Action::Dismiss);
}

fn paint_rules(ui: &mut Ui, mut area: Rect, digest: &Digest, columns: usize) {
    let (palette, entries) = (ui.canvas.palette, &digest.card.entries);
    let rows = entries.len().div_ceil(columns);
    let (size, mut broken) = (area.size() / vec2(columns as f32, rows as f32), 0);
    for entries in entries.chunks(rows) {
        let mut column = area.take_left(size.x).padded(4.0, 0.0);
        for entry in entries {
            let whole = column.take_top(size.y).padded(0.0, 2.0);
            if let Standing::Broken(_) = entry.standing {
                ui.canvas.fill(whole, radius::ROW, palette.cell);
                ui.button(whole, radius::ROW, Action::ShowBrokenRule(broken));
                broken += 1;
            }
            let mut row = whole.padded(ROW_PADDING, 0.0);
            let (mark, mut style) = (
                row.take_left(36.0).left_middle() + Vec2::X * 11.0,
                Type::regular(text_size::LABEL, palette.text),
            );
            match entry.standing {
                Standing::Holds => ui.canvas.badge(mark, 11.0, Tone::Good),
                Standing::Broken(_) => ui.canvas.badge(mark, 11.0, Tone::Bad),
                Standing::Untried => {
                    ui.canvas.ring(mark, 10.0, OUTLINE, palette.dim);
                    let note = Type::regular(text_size::SMALL, palette.dim).right();
                    let width = ui.label(row, &msg!("card-not-tried"), note);
                    row.take_right(width + 10.0);
                    style.color = palette.dim;
                }
            }
            ui.label(row, &entry.rule.name, style);
        }
    }
}
