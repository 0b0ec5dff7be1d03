//! What the current command has to check, ticked off one by one.

use bevy::prelude::*;

use crate::locale::{Msg, msg};
use crate::model::{Tone, Trace};
use crate::puzzles::pillars::{BuildCommand, Method, PillarsAction, Plan};
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::layout::Slice;
use crate::scene::panels::paint_panel_heading;
use crate::scene::stage::StagePlayhead;
use crate::scene::theme::{radius, text_size};

const MAX_RESCAN_ROWS: usize = 4;
const ROW_HEIGHT: f32 = 34.0;
const PADDING: Vec2 = vec2(14.0, 8.0);

struct Checklist {
    title: Msg,
    items: Vec<ChecklistItem>,
}

struct ChecklistItem {
    name: Msg,
    /// `None` until the playhead reaches the step that checks this item.
    result: Option<ItemResult>,
}

struct ItemResult {
    /// The step that makes the check.
    step: usize,
    tone: Tone,
    finding: Msg,
}

/// The command at a step, unless the solver ignores it without any check.
fn checked_command(trace: &Trace<Plan>, step: usize) -> Option<BuildCommand> {
    if matches!(trace.step(step)?.action, PillarsAction::Ignore { .. }) {
        None
    } else {
        trace.command_at(step)
    }
}

pub fn height(trace: &Trace<Plan>, step: usize) -> f32 {
    let Some(command) = checked_command(trace, step) else { return 0.0 };
    (checklist_at(trace, command, step).items.len() + 1) as f32 * ROW_HEIGHT + 2.0 * PADDING.y
}

pub fn paint(canvas: &mut Canvas, area: Rect, trace: &Trace<Plan>, playhead: StagePlayhead) {
    let palette = canvas.palette;
    canvas.fill(area, radius::BOX, palette.inset());
    let Some(command) = checked_command(trace, playhead.step) else { return };
    let mut area = area.padded(PADDING.x, PADDING.y);
    // The box may still be growing, so lay the rows out at full height and let them be clipped.
    area.max.y = f32::MAX;
    let Checklist { title, items } = checklist_at(trace, command, playhead.step);
    paint_panel_heading(canvas, area.take_top(ROW_HEIGHT), &title);
    let size = text_size::DETAIL;
    for ChecklistItem { name, result } in items {
        let mut row = area.take_top(ROW_HEIGHT);
        let mark = row.take_left(size * 1.8).left_middle() + Vec2::X * size * 0.6;
        canvas.ring(mark, size * 0.55, 2.0, palette.line);
        let is_current = result.as_ref().is_some_and(|result| result.step == playhead.step);
        if let Some(ItemResult { step, tone, finding }) = &result {
            let radius = size * 0.6 * playhead.outcome_of(*step);
            match tone {
                Tone::Neutral => canvas.line(
                    mark - Vec2::X * radius * 0.4,
                    mark + Vec2::X * radius * 0.4,
                    2.5,
                    palette.dim,
                ),
                _ => canvas.badge(mark, radius, *tone),
            }
            let color = if *tone == Tone::Neutral { palette.dim } else { palette.tone(*tone) };
            let style =
                TextStyle::regular(size * 0.92, color.with_alpha(playhead.outcome_of(*step)))
                    .right();
            let width = canvas.label(row, &canvas.say(finding), style);
            row.take_right(width + 8.0);
        }
        let style = if is_current {
            TextStyle::bold(size, palette.text)
        } else {
            TextStyle::regular(size, palette.dim)
        };
        canvas.label(row, &canvas.say(&name), style);
    }
}

fn checklist_at(
    trace: &Trace<Plan>,
    BuildCommand { part, installs }: BuildCommand,
    step: usize,
) -> Checklist {
    let checks = trace.checks(step);
    let first_step = step + 1 - checks.len();
    // The command's first step only announces it, so item `index` is checked one step later.
    let result = |index: usize| {
        let (tone, finding) = match checks.get(index + 1)?.action {
            PillarsAction::Support { holds: true, .. } => (Tone::Good, msg!("yes")),
            PillarsAction::Support { .. } => (Tone::Bad, msg!("no")),
            PillarsAction::Absent { .. } => (Tone::Neutral, msg!("check-absent")),
            PillarsAction::Recheck { held_by: Some(_), .. } => (Tone::Good, msg!("check-held")),
            PillarsAction::Recheck { .. } => (Tone::Bad, msg!("check-falls")),
            _ => return None,
        };
        Some(ItemResult { step: first_step + index + 1, tone, finding })
    };
    let item = |(index, name)| ChecklistItem { name, result: result(index) };
    if installs {
        let names = part.supports().iter().map(|support| Msg::from(*support));
        Checklist {
            title: msg!("checklist-supports"),
            items: names.enumerate().map(item).collect(),
        }
    } else if trace.method == Method::Rescan {
        let rechecked = checks.iter().skip(1).enumerate().rev().filter_map(|(index, check)| {
            match check.action {
                PillarsAction::Recheck { part, .. } => Some((index, part.into())),
                _ => None,
            }
        });
        let mut latest: Vec<_> = rechecked.take(MAX_RESCAN_ROWS).map(item).collect();
        latest.reverse();
        let done = trace.work_by(step) - trace.work_by(first_step);
        let total = checks[0].pillars + checks[0].beams;
        Checklist { title: msg!("checklist-everything", done = done, total = total), items: latest }
    } else {
        let dependants = part.dependants();
        let names = dependants.into_iter().map(|it| it.name_on(trace.input.size));
        Checklist {
            title: msg!("checklist-dependants"),
            items: names.enumerate().map(item).collect(),
        }
    }
}
