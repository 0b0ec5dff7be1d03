//! The window's header: the menu, a tab for each puzzle, the case's name, and chips.

use bevy::prelude::*;

use crate::input::Origin;
use crate::locale::{Msg, msg};
use crate::model::{Comparison, PuzzleKind, Tone};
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
use crate::window::recording::background::Recording;
use crate::window::solution::session::SolutionSession;
use crate::window::ui::buttons::ButtonKind;
use crate::window::ui::icons::ButtonIcon;
use crate::window::ui::widgets::Ui;

const CHIP_HEIGHT: f32 = 42.0;
const CHIP_GAP: f32 = 7.0;
const CHIP_PADDING: f32 = 14.0;
/// The room for a sign before a chip's words, or an arrow after them.
const SIGN_WIDTH: f32 = 21.0;

#[derive(Clone, Copy, PartialEq)]
enum ChipLook {
    Plain,
    Toggle {
        is_on: bool,
    },
    /// It opens a list.
    List,
    Prominent,
    Record,
    Score(Tone),
}

struct Chip {
    words: Msg,
    action: Action,
    look: ChipLook,
}

impl Chip {
    fn new(words: Msg, action: Action, look: ChipLook) -> Self {
        Self { words, action, look }
    }

    fn style(&self, ui: &Ui) -> TextStyle {
        let palette = ui.canvas.palette;
        match self.look {
            ChipLook::Prominent => TextStyle::bold(text_size::DETAIL, palette.on_accent),
            ChipLook::Toggle { is_on: true } => {
                TextStyle::regular(text_size::DETAIL, palette.focus)
            }
            _ => TextStyle::regular(text_size::DETAIL, palette.text),
        }
    }

    fn width(&self, ui: &mut Ui) -> f32 {
        let has_sign = matches!(self.look, ChipLook::List | ChipLook::Record | ChipLook::Score(_));
        let (words, style) = (ui.say(&self.words), self.style(ui));
        ui.canvas.measure(&words, style)
            + 2.0 * CHIP_PADDING
            + if has_sign { SIGN_WIDTH } else { 0.0 }
    }

    /// Takes its place from the right of `row`.
    fn paint(&self, ui: &mut Ui, row: &mut Rect) {
        let palette = ui.canvas.palette;
        let area = row.take_right(self.width(ui)).padded(0.0, (row.height() - CHIP_HEIGHT) / 2.0);
        row.take_right(CHIP_GAP);
        let corner = CHIP_HEIGHT / 2.0;
        match self.look {
            ChipLook::Prominent => ui.canvas.fill(area, corner, palette.probe),
            ChipLook::List => ui.canvas.fill(area, corner, palette.cell),
            _ => ui.canvas.outline(area, corner, OUTLINE, palette.line),
        }
        let mut inside = area.padded(CHIP_PADDING, 0.0);
        let mut sign = || inside.take_left(SIGN_WIDTH).left_middle() + Vec2::X * 6.0;
        match self.look {
            ChipLook::Record => ui.canvas.disc(sign(), 7.0, palette.bad),
            ChipLook::Score(tone) => ui.canvas.badge(sign(), 10.0, tone),
            ChipLook::List => paint_arrow(ui, inside.right_middle() - Vec2::X * 6.0),
            _ => {}
        }
        let (words, style) = (ui.say(&self.words), self.style(ui));
        ui.canvas.text(inside.left_middle(), &words, style);
        let name = match self.look {
            ChipLook::Score(_) => Msg::join([msg!("command-rule-card"), self.words.clone()], " "),
            _ => self.words.clone(),
        };
        let button = ui.button(area, corner, self.action, name);
        match self.look {
            ChipLook::Toggle { is_on } => _ = button.on(is_on),
            ChipLook::Score(_) => _ = button.kind(ButtonKind::Icon),
            _ => {}
        }
    }
}

pub fn paint_header(
    mut ui: Ui,
    cases: Res<Cases>,
    settings: Res<Settings>,
    dialog: Res<State<Dialog>>,
    session: Res<SolutionSession>,
    (quiz, film): (Option<Res<Round>>, Option<Res<Preview>>),
    recording: Option<Res<Recording>>,
) {
    /// The least width that the chips leave for the tabs and the case's name.
    const LEAST_LEFT: f32 = 430.0;
    /// In a narrower header, only the menu switches the theme.
    const WIDTH_FOR_THEME: f32 = 1720.0;
    let (Some(header), Some(entry)) = (ui.panels.header, cases.entry()) else { return };
    let mut row = header.padded(0.0, (header.height() - 48.0) / 2.0);
    ui.icon_button(row.take_left(48.0), ButtonIcon::Menu, Action::ShowMenu);
    row.take_left(8.0);
    if header.width() >= WIDTH_FOR_THEME {
        ui.icon_button(row.take_right(48.0), ButtonIcon::Theme, Action::ToggleTheme);
    }
    for chip in lasting_chips(entry, &settings, &session, recording.is_some()) {
        chip.paint(&mut ui, &mut row);
    }
    let chips = chips_of_mode(entry, &settings, **dialog);
    let needed: f32 = chips.iter().map(|chip| chip.width(&mut ui) + CHIP_GAP).sum();
    let mut second_row =
        (row.width() - needed < LEAST_LEFT).then(|| ui.row_under_header(CHIP_HEIGHT, 12.0));
    for chip in chips {
        chip.paint(&mut ui, second_row.as_mut().unwrap_or(&mut row));
    }
    paint_tabs(&mut ui, &mut row, entry);
    // In a quiz, a case's name may give its answer away.
    match quiz.map(|round| round.title()).or(film.map(|film| film.script.name().into())) {
        Some(title) => {
            let style = TextStyle::bold(text_size::BODY, ui.canvas.palette.focus);
            ui.label(row.padded(14.0, 0.0), &title, style);
        }
        None => paint_case_name(&mut ui, row, entry),
    }
}

/// The chips of every mode, from right to left.
fn lasting_chips(
    entry: &CaseEntry,
    settings: &Settings,
    session: &SolutionSession,
    is_recording: bool,
) -> Vec<Chip> {
    let record = if is_recording { msg!("chip-cancel-recording") } else { msg!("record-start") };
    let mut chips = vec![
        Chip::new(msg!("chip-other-language"), Action::ToggleLanguage, ChipLook::Plain),
        Chip::new(record, Action::Record, ChipLook::Record),
        Chip::new(msg!("chip-check"), Action::ShowCodeDialog, ChipLook::Prominent),
    ];
    if let Some(summary) =
        session.summary.as_ref().filter(|_| settings.own_solution_for(entry).is_some())
    {
        let rules = &summary.card.entries;
        let holding = rules.iter().filter(|it| summary.card.holds(it.rule.id)).count();
        let look = ChipLook::Score(Tone::of(summary.counterexample.is_none()));
        chips.push(Chip::new(
            Msg::text(format!("{holding}/{}", rules.len())),
            Action::ShowRuleCard,
            look,
        ));
    }
    chips
}

/// From right to left.
fn chips_of_mode(entry: &CaseEntry, settings: &Settings, dialog: Dialog) -> Vec<Chip> {
    let mode = settings.mode;
    let puzzle = entry.case().puzzle();
    let variant = settings.variant_for(entry);
    let comparison = settings.comparison_for(entry);
    let compares_turns = comparison == Some(Comparison::Turns);
    let toggle = |words, action, is_on| Chip::new(words, action, ChipLook::Toggle { is_on });
    if mode == Mode::Film {
        return vec![Chip::new(msg!("chip-close"), Action::CloseFilm, ChipLook::Plain)];
    }
    let mut chips = vec![toggle(msg!("chip-rules"), Action::ToggleRules, dialog == Dialog::Rules)];
    if mode != Mode::Editing {
        chips.push(toggle(msg!("chip-quiz"), Action::ToggleQuiz, mode == Mode::Quiz));
    }
    if mode == Mode::Quiz {
        return chips;
    }
    if comparison.is_none() || compares_turns {
        chips.push(Chip::new(
            puzzle.strategy_title(variant.strategy),
            Action::ShowStrategies,
            ChipLook::List,
        ));
    }
    if puzzle.has_turns() && !compares_turns {
        chips.push(Chip::new(variant.rule.turns.title(), Action::ToggleTurns, ChipLook::Plain));
    }
    if mode == Mode::Watching {
        chips.push(toggle(msg!("chip-compare"), Action::NextComparison, comparison.is_some()));
    }
    chips
}

/// Where the room is short the tabs lose their keys, and then all but the current lose their names.
fn paint_tabs(ui: &mut Ui, row: &mut Rect, entry: &CaseEntry) {
    const PADDING: f32 = 13.0;
    const KEY_WIDTH: f32 = 22.0;
    const GAP: f32 = 2.0;
    const LEAST_FOR_CASE: f32 = 140.0;
    /// Its name is longer, and has a button beside it.
    const LEAST_FOR_COUNTEREXAMPLE: f32 = 230.0;
    /// Enough for the keys, and for a long name of a case too.
    const SPARE_FOR_KEYS: f32 = 220.0;
    let palette = ui.canvas.palette;
    let current = entry.case().puzzle();
    let is_counterexample = entry.origin == Origin::Programmatic;
    let for_case = if is_counterexample { LEAST_FOR_COUNTEREXAMPLE } else { LEAST_FOR_CASE };
    let ink = |puzzle| if puzzle == current { palette.text } else { palette.dim };
    let style = |puzzle| TextStyle::bold(text_size::LABEL, ink(puzzle));
    let names = PuzzleKind::ALL.map(|puzzle| ui.say(&puzzle.title()));
    let widths = names.each_ref().map(|name| ui.canvas.measure(name, style(current)));
    let needed: f32 = widths.iter().map(|width| width + 2.0 * PADDING + GAP).sum();
    let spare = row.width() - for_case - needed;
    let has_keys = !(0.0..SPARE_FOR_KEYS).contains(&spare);
    for ((puzzle, name), width) in PuzzleKind::ALL.into_iter().zip(&names).zip(widths) {
        let is_current = puzzle == current;
        let has_name = is_current || spare >= 0.0;
        let key_width = if has_keys { KEY_WIDTH } else { 0.0 };
        let tab = row.take_left(2.0 * PADDING + key_width + if has_name { width } else { 0.0 });
        row.take_left(GAP);
        if is_current {
            ui.canvas.fill(tab, radius::BOX, palette.cell);
        }
        let mut inside = tab.padded(PADDING, 0.0);
        let action = Action::ShowPuzzle(puzzle);
        if has_keys {
            let color = if is_current { palette.focus } else { palette.dim };
            let at = inside.take_left(KEY_WIDTH).left_middle();
            ui.canvas.text(at, &key_of(action), TextStyle::mono(text_size::DETAIL, color));
        }
        if has_name {
            ui.canvas.text(inside.left_middle(), name, style(puzzle));
        }
        let kind = if has_name { ButtonKind::Tab } else { ButtonKind::Icon };
        ui.button(tab, radius::BOX, action, puzzle.title()).kind(kind).on(is_current);
    }
}

fn paint_case_name(ui: &mut Ui, row: Rect, entry: &CaseEntry) {
    let name = &entry.name();
    let mut title = row.padded(14.0, 0.0);
    let is_counterexample = entry.origin == Origin::Programmatic;
    title.take_right(14.0 + if is_counterexample { row.height() } else { 0.0 });
    let width = ui.label(title, name, TextStyle::regular(text_size::BODY, ui.canvas.palette.dim));
    let arrow = title.left_middle() + Vec2::X * (width + 16.0);
    paint_arrow(ui, arrow);
    ui.button(
        Rect::new(title.min.x - 14.0, title.min.y, arrow.x + 18.0, title.max.y),
        radius::BOX,
        Action::ShowCases,
        Msg::join([msg!("command-case-list"), name.clone()], ": "),
    );
    if is_counterexample {
        let middle = arrow + Vec2::X * (18.0 + row.height() / 2.0);
        let area = Rect::from_center_size(middle, Vec2::splat(row.height()));
        ui.icon_button(area, ButtonIcon::Copy, Action::Copy);
    }
}

/// Paints the small arrow which shows that a click opens a list.
fn paint_arrow(ui: &mut Ui, at: Vec2) {
    let color = ui.canvas.palette.dim;
    for side in [-1.0, 1.0] {
        ui.canvas.line(at + vec2(5.0 * side, -2.0), at + Vec2::Y * 3.0, OUTLINE, color);
    }
}
