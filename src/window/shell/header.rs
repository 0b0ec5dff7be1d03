//! The window's header: a tab for each puzzle, the case's name, and chips for the options.

use bevy::prelude::*;

use crate::locale::{Msg, msg};
use crate::model::{Comparison, PuzzleKind};
use crate::scene::canvas::TextStyle;
use crate::scene::cases::CaseEntry;
use crate::scene::layout::Slice;
use crate::scene::theme::{OUTLINE, radius, text_size};
use crate::scene::{Cases, Mode, Settings};
use crate::window::action::Action;
use crate::window::commands::key_of;
use crate::window::dialog::Dialog;
use crate::window::preview::Preview;
use crate::window::quiz::Round;
use crate::window::solution::session::SolutionSession;
use crate::window::ui::widgets::Ui;

const CHIP_HEIGHT: f32 = 42.0;
const CHIP_GAP: f32 = 8.0;

struct Chip {
    name: Msg,
    action: Action,
    is_on: bool,
}

impl Chip {
    fn new(name: Msg, action: Action) -> Self {
        Self { name, action, is_on: false }
    }
}

pub fn paint_header(
    mut ui: Ui,
    cases: Res<Cases>,
    settings: Res<Settings>,
    mode: Res<State<Mode>>,
    dialog: Res<State<Dialog>>,
    quiz: Option<Res<Round>>,
    (film, session): (Option<Res<Preview>>, Res<SolutionSession>),
) {
    /// The least width that the chips leave for the tabs and the case's name.
    const LEAST_LEFT: f32 = 400.0;
    let (Some(header), Some(entry)) = (ui.panels.header, cases.entry()) else { return };
    let mut row = header.padded(0.0, (header.height() - 48.0) / 2.0);
    paint_theme_switch(&mut ui, row.take_right(CHIP_HEIGHT).center());
    let mut chips = chips(entry, &settings, **mode, **dialog);
    // Beside their own solution, students have more use for its card than for a quiz.
    if **mode == Mode::Watching
        && settings.own_solution_for(entry).is_some()
        && let Some(summary) = &session.summary
        && let Some(quiz) = chips.iter_mut().find(|chip| chip.action == Action::ToggleQuiz)
    {
        let rules = &summary.card.entries;
        let holding = rules.iter().filter(|it| summary.card.holds(it.rule.id)).count();
        *quiz = Chip::new(
            msg!("chip-card", holding = holding, count = rules.len()),
            Action::ShowRuleCard,
        );
    }
    for chip in chips {
        if row.width() > LEAST_LEFT + 150.0 {
            paint_chip(&mut ui, &mut row, &chip);
        }
    }
    paint_tabs(&mut ui, &mut row, entry.case().puzzle());
    // In a quiz, a case's name may give its answer away.
    match quiz.map(|round| round.title()).or(film.map(|film| film.script.name().into())) {
        Some(title) => {
            let style = TextStyle::bold(text_size::BODY, ui.canvas.palette.focus);
            ui.label(row.padded(18.0, 0.0), &title, style);
        }
        None => paint_case_name(&mut ui, row, &entry.name()),
    }
}

/// The chips to show, from right to left. A narrow window leaves out the last ones.
fn chips(entry: &CaseEntry, settings: &Settings, mode: Mode, dialog: Dialog) -> Vec<Chip> {
    let puzzle = entry.case().puzzle();
    let variant = settings.variant_for(entry);
    let comparison = settings.comparison_for(entry);
    let compares_turns = comparison == Some(Comparison::Turns);
    let language = Chip::new(Msg::text("EN · 한국어"), Action::ToggleLanguage);
    if mode == Mode::Film {
        return vec![language, Chip::new(msg!("chip-close"), Action::CloseFilm)];
    }
    let mut chips = vec![
        language,
        Chip {
            is_on: dialog == Dialog::Rules,
            ..Chip::new(msg!("chip-rules"), Action::ToggleRules)
        },
    ];
    if mode != Mode::Editing {
        chips.push(Chip {
            is_on: mode == Mode::Quiz,
            ..Chip::new(msg!("chip-quiz"), Action::ToggleQuiz)
        });
    }
    if mode == Mode::Quiz {
        return chips;
    }
    if comparison.is_none() || compares_turns {
        chips.push(Chip::new(puzzle.strategy_title(variant.strategy), Action::ShowStrategies));
    }
    if puzzle.has_turns() && !compares_turns {
        chips.push(Chip::new(variant.rule.turns.title(), Action::ToggleTurns));
    }
    if mode == Mode::Watching {
        chips.push(Chip {
            is_on: comparison.is_some(),
            ..Chip::new(msg!("chip-compare"), Action::NextComparison)
        });
    }
    chips
}

fn paint_chip(ui: &mut Ui, row: &mut Rect, chip: &Chip) {
    let palette = ui.canvas.palette;
    let text = ui.say(&chip.name);
    row.take_right(CHIP_GAP);
    let opens_list = chip.action == Action::ShowStrategies;
    let style = TextStyle::regular(
        text_size::DETAIL,
        if chip.is_on { palette.focus } else { palette.text },
    );
    let width = ui.canvas.measure(&text, style) + if opens_list { 56.0 } else { 36.0 };
    let area = Rect::from_center_size(
        row.right_middle() - Vec2::X * width / 2.0,
        vec2(width, CHIP_HEIGHT),
    );
    if opens_list {
        ui.canvas.fill(area, CHIP_HEIGHT / 2.0, palette.cell);
    }
    ui.canvas.outline(area, CHIP_HEIGHT / 2.0, OUTLINE, palette.line);
    ui.canvas.text(area.left_middle() + Vec2::X * 18.0, &text, style);
    if opens_list {
        paint_arrow(ui, area.right_middle() - Vec2::X * 22.0);
    }
    ui.button(area, CHIP_HEIGHT / 2.0, chip.action);
    row.take_right(area.width());
}

fn paint_theme_switch(ui: &mut Ui, middle: Vec2) {
    let palette = ui.canvas.palette;
    let area = Rect::from_center_size(middle, Vec2::splat(CHIP_HEIGHT));
    ui.canvas.ring(middle, CHIP_HEIGHT / 2.0, OUTLINE, palette.line);
    ui.canvas.ring(middle, 10.0, OUTLINE, palette.text);
    let left_half = Rect { max: area.max.with_x(middle.x), ..area };
    ui.canvas.clipped(left_half, |canvas| canvas.disc(middle, 10.0, palette.text));
    ui.button(area, CHIP_HEIGHT / 2.0, Action::ToggleTheme);
}

fn paint_tabs(ui: &mut Ui, row: &mut Rect, current: PuzzleKind) {
    /// With less room than this, only the current tab has its name.
    const ROOMY_WIDTH: f32 = 760.0;
    let palette = ui.canvas.palette;
    let is_roomy = row.width() >= ROOMY_WIDTH;
    for puzzle in PuzzleKind::ALL {
        let is_current = puzzle == current;
        let name = if is_current || is_roomy { ui.say(&puzzle.title()) } else { String::new() };
        let style =
            TextStyle::bold(text_size::BODY, if is_current { palette.text } else { palette.dim });
        let tab = row
            .take_left(ui.canvas.measure(&name, style) + if name.is_empty() { 48.0 } else { 64.0 });
        if is_current {
            ui.canvas.fill(tab, radius::BOX, palette.cell);
        }
        let key_style = TextStyle::mono(
            text_size::DETAIL,
            if is_current { palette.focus } else { palette.dim },
        );
        ui.canvas.text(
            tab.left_middle() + Vec2::X * 18.0,
            &key_of(Action::ShowPuzzle(puzzle)),
            key_style,
        );
        ui.canvas.text(tab.left_middle() + Vec2::X * 43.0, &name, style);
        ui.button(tab, radius::BOX, Action::ShowPuzzle(puzzle));
        row.take_left(4.0);
    }
}

fn paint_case_name(ui: &mut Ui, row: Rect, name: &Msg) {
    let mut title = row.padded(18.0, 0.0);
    title.take_right(20.0);
    let width = ui.label(title, name, TextStyle::regular(text_size::BODY, ui.canvas.palette.dim));
    let arrow = title.left_middle() + Vec2::X * (width + 16.0);
    paint_arrow(ui, arrow);
    ui.button(
        Rect::new(title.min.x - 14.0, title.min.y, arrow.x + 18.0, title.max.y),
        radius::BOX,
        Action::ShowCases,
    );
}

/// Paints the small arrow which shows that a click opens a list.
fn paint_arrow(ui: &mut Ui, at: Vec2) {
    let color = ui.canvas.palette.dim;
    for side in [-1.0, 1.0] {
        ui.canvas.line(at + vec2(5.0 * side, -2.0), at + Vec2::Y * 3.0, OUTLINE, color);
    }
}
