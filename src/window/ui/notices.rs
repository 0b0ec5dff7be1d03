//! Tells the user what happened: a passing notice, or a problem with its offending line.

use std::time::Duration;

use bevy::prelude::*;

use super::icons::ButtonIcon;
use super::widgets::Ui;
use crate::locale::{Msg, msg};
use crate::model::Tone;
use crate::problem::{Excerpt, Problem, Severity};
use crate::scene::SceneSystems;
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::job::{Job, Waker};
use crate::scene::layout::Slice;
use crate::scene::loader::SolveFailed;
use crate::scene::theme::{radius, text_size};
use crate::window::action::Action;
use crate::window::commands::key_of;

const SHOWN_FOR: Duration = Duration::from_secs(5);

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_observer(post_notice).add_observer(show_next_problem);
    app.add_systems(
        Update,
        (expire_notice, report_failed_solves, report_missing_glyphs)
            .after(SceneSystems::Load)
            .before(SceneSystems::PaintBackground),
    );
}

#[derive(Event, Clone)]
pub struct Notice {
    tone: Tone,
    pub text: Msg,
    /// A notice with a command stays until it is dismissed, and a click copies the command.
    pub command: Option<String>,
}

impl Notice {
    pub fn info(text: Msg) -> Self {
        Self { tone: Tone::Neutral, text, command: None }
    }

    pub fn done(text: Msg) -> Self {
        Self { tone: Tone::Good, ..Self::info(text) }
    }

    pub fn refusal(text: Msg) -> Self {
        Self { tone: Tone::Bad, ..Self::info(text) }
    }

    pub fn with_command(self, command: String) -> Self {
        Self { command: Some(command), ..self }
    }
}

#[derive(Resource, Default)]
pub struct Notices {
    pub current: Option<Notice>,
    timer: Option<Job<()>>,
}

/// The errors and warnings to show. The first is shown until it is dismissed, or until something
/// loads cleanly.
#[derive(Resource, Default)]
pub struct Problems(pub Vec<Problem>);

fn post_notice(notice: On<Notice>, waker: Res<Waker>, mut notices: ResMut<Notices>) {
    let start_timer = || Job::spawn(&waker, |_| std::thread::sleep(SHOWN_FOR));
    *notices = Notices {
        timer: notice.command.is_none().then(start_timer),
        current: Some(notice.event().clone()),
    };
}

fn show_next_problem(action: On<Action>, mut problems: ResMut<Problems>) {
    if *action == Action::NextProblem && !problems.0.is_empty() {
        problems.0.remove(0);
    }
}

fn expire_notice(mut notices: ResMut<Notices>) {
    if notices.timer.as_mut().and_then(Job::poll).is_some() {
        *notices = default();
    }
}

fn report_failed_solves(mut failures: MessageReader<SolveFailed>, mut problems: ResMut<Problems>) {
    for SolveFailed(problem) in failures.read() {
        problems.0 = vec![problem.clone()];
    }
}

fn report_missing_glyphs(mut canvas: ResMut<Canvas>, mut problems: ResMut<Problems>) {
    if let Some(warning) = canvas.take_glyph_warning() {
        problems.0.push(Problem::warning(warning).with_hint(msg!("mend-no-glyph")));
    }
}

pub fn paint_notices(mut ui: Ui, notices: Res<Notices>, problems: Res<Problems>) {
    if let Some(problem) = problems.0.first() {
        paint_problem(&mut ui, problem, problems.0.len() - 1);
    }
    if let Some(notice) = &notices.current {
        paint_notice(&mut ui, notice);
    }
}

fn paint_notice(ui: &mut Ui, notice: &Notice) {
    const CLOSE_SIDE: f32 = 52.0;
    const FRAME: Vec2 = vec2(72.0 + CLOSE_SIDE, 32.0);
    let palette = ui.canvas.palette;
    let text = ui.say(&notice.text);
    let style = TextStyle::bold(text_size::MESSAGE, palette.text);
    let mono = TextStyle::mono(text_size::DETAIL, palette.focus);
    let command =
        notice.command.as_deref().map(crate::locale::text::strip_controls).unwrap_or_default();
    let width = ui.panels.banner.width() - FRAME.x;
    let line_style = TextStyle::bold(text_size::LABEL, palette.text);
    if command.is_empty() && ui.canvas.measure(&text, line_style) <= width {
        let mut row = ui.status_row(palette.tone(notice.tone));
        ui.canvas.badge(row.take_left(34.0).left_middle() + Vec2::X * 11.0, 11.0, notice.tone);
        ui.canvas.label(row, &text, line_style);
        return;
    }
    let text_height = ui.canvas.paragraph_height(&text, style, width);
    let command_height = if command.is_empty() {
        0.0
    } else {
        ui.canvas.paragraph_height(&command, mono, width) + 46.0
    };
    let card = ui.banner(text_height + command_height + FRAME.y, palette.tone(notice.tone));
    let mut inside = card.padded(24.0, FRAME.y / 2.0);
    inside.take_right(CLOSE_SIDE - 24.0);
    ui.canvas.badge(inside.take_left(44.0).min + vec2(14.0, 14.5), 14.0, notice.tone);
    ui.canvas.paragraph(inside.take_top(text_height), &text, style);
    if notice.command.is_some() {
        ui.label(
            inside.take_bottom(30.0),
            &msg!("click-to-copy", key = key_of(Action::Dismiss)),
            TextStyle::regular(text_size::SMALL, palette.dim),
        );
        ui.canvas.paragraph(inside, &command, mono);
        ui.button(card, 18.0, Action::CopyCommand, msg!("button-copy-command"));
        let corner = vec2(card.max.x, card.min.y) + vec2(-CLOSE_SIDE, CLOSE_SIDE) / 2.0;
        let close = Rect::from_center_size(corner, Vec2::splat(CLOSE_SIDE - 8.0));
        ui.icon_button(close, ButtonIcon::Close, Action::Dismiss);
    }
}

fn paint_problem(ui: &mut Ui, problem: &Problem, more: usize) {
    const SIDE_PADDING: f32 = 30.0;
    let palette = ui.canvas.palette;
    let is_error = problem.severity() == Severity::Error;
    let color = if is_error { palette.bad } else { palette.focus };
    let cause = ui.say(problem.cause());
    let hint = problem.hint().map(|it| ui.say(it)).unwrap_or_default();
    let cause_style = TextStyle::bold(24.0, palette.text);
    let hint_style = TextStyle::regular(text_size::BODY, palette.text);
    let excerpt = problem.excerpt();
    let width = ui.panels.banner.width() - 2.0 * SIDE_PADDING;
    let cause_height = ui.canvas.paragraph_height(&cause, cause_style, width) + 12.0;
    let hint_height = ui.canvas.paragraph_height(&hint, hint_style, width) + 10.0;
    let excerpt_height = if excerpt.is_some() { 72.0 } else { 0.0 };
    let card = ui.banner(cause_height + excerpt_height + hint_height + 76.0, color);
    ui.button(card, 18.0, Action::NextProblem, msg!("command-close"));

    let mut inside = card.padded(SIDE_PADDING, 18.0);
    let mut heading = inside.take_top(36.0);
    let others = (more > 0).then(|| msg!("click-for-more", count = more));
    let closing = Msg::join(
        others.into_iter().chain([msg!("key-closes", key = key_of(Action::Dismiss))]),
        "   ",
    );
    let width =
        ui.label(heading, &closing, TextStyle::regular(text_size::HINT, palette.dim).right());
    heading.take_right(width + 20.0);
    let severity = if is_error { msg!("problem-error") } else { msg!("problem-warning") };
    let place =
        excerpt.as_ref().map(|it| msg!("problem-place", line = it.line, column = it.column));
    let title =
        Msg::join([severity].into_iter().chain(problem.file().cloned()).chain(place), " · ");
    ui.label(heading, &title, TextStyle::bold(text_size::DETAIL, color));
    ui.canvas.paragraph(inside.take_top(cause_height), &cause, cause_style);
    if let Some(excerpt) = excerpt {
        paint_excerpt(ui, inside.take_top(excerpt_height).padded(0.0, 8.0), &excerpt, color);
    }
    ui.canvas.paragraph(inside, &hint, hint_style);
}

fn paint_excerpt(
    ui: &mut Ui,
    area: Rect,
    Excerpt { before, marked, after, .. }: &Excerpt,
    color: Srgba,
) {
    let canvas = &mut *ui.canvas;
    let mut row = area.padded(18.0, 0.0);
    let palette = canvas.palette;
    canvas.fill(area, radius::ROW, palette.background);
    let natural = canvas.measure(
        &[before.as_str(), marked, after].concat(),
        TextStyle::mono(text_size::BODY, color),
    );
    let size = 21.0 * (row.width() / natural.max(1.0)).min(1.0);
    for (text, ink) in [(before, palette.dim), (marked, color), (after, palette.dim)] {
        let width = canvas.text(row.left_middle(), text, TextStyle::mono(size, ink));
        let span = row.take_left(width);
        if ink == color {
            canvas.fill(
                Rect::new(
                    span.min.x,
                    span.max.y - 12.0,
                    span.max.x.max(span.min.x + 8.0),
                    span.max.y - 9.0,
                ),
                1.5,
                color,
            );
        }
    }
}
