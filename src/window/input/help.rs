//! The help dialog. It lists the current mode's main keys first, and then all of them by topic.

use bevy::prelude::*;

use crate::locale::{Msg, msg};
use crate::scene::Mode;
use crate::scene::canvas::TextStyle;
use crate::scene::layout::{Slice, is_wide};
use crate::scene::theme::{radius, text_size};
use crate::window::action::Action;
use crate::window::commands::{HelpRow, TOPICS, Topic};
use crate::window::dialog::{Dialog, PaintDialog};
use crate::window::ui::hints::KeyHint;
use crate::window::ui::widgets::Ui;

/// What a dialog takes for its title, its hint and its margins.
const FRAME_HEIGHT: f32 = 150.0;
/// The width that the hint about the mouse needs.
const LEAST_WIDTH: f32 = 960.0;

pub fn plugin(app: &mut App) {
    app.add_observer(show_next_page);
    let pages = (
        paint_main_keys.run_if(in_state(Dialog::MainKeys)),
        paint_all_keys.run_if(in_state(Dialog::AllKeys)),
    );
    app.add_systems(Update, pages.in_set(PaintDialog));
}

fn show_next_page(action: On<Action>, mut commands: Commands, dialog: Res<State<Dialog>>) {
    if *action == Action::ShowHelp {
        match **dialog {
            Dialog::MainKeys => Dialog::AllKeys.open(&mut commands),
            Dialog::AllKeys => Dialog::AllKeys.close(&mut commands),
            _ => Dialog::MainKeys.open(&mut commands),
        }
    }
}

/// Whether an action closes the help, so that its effect can be seen. A change of language or theme
/// shows in the help itself.
pub fn closes_for(action: Action) -> bool {
    use Action::{Dismiss, ShowHelp, ToggleLanguage, ToggleTheme};
    !matches!(action, ShowHelp | Dismiss | ToggleLanguage | ToggleTheme)
}

fn paint_main_keys(mut ui: Ui, mode: Res<State<Mode>>) {
    const ROW_HEIGHT: f32 = 60.0;
    const BUTTON_HEIGHT: f32 = 52.0;
    const GAP: f32 = 16.0;
    let mode = **mode;
    let rows: Vec<_> =
        TOPICS.iter().flat_map(|topic| rows_in(topic, mode)).filter(|row| row.is_main).collect();
    let height = rows.len() as f32 * ROW_HEIGHT + GAP + BUTTON_HEIGHT + FRAME_HEIGHT;
    let mut area =
        ui.dialog(vec2(LEAST_WIDTH, height), &msg!("help-main-title"), &mouse_hint(mode));
    let mut buttons = area.take_bottom(BUTTON_HEIGHT);
    ui.key_button(&mut buttons, KeyHint::new(Action::ShowHelp, msg!("help-all")).highlighted());
    ui.key_button(&mut buttons, KeyHint::new(Action::Dismiss, msg!("help-close")));
    let pitch = (area.height() - GAP) / rows.len() as f32;
    for row in &rows {
        paint_row(&mut ui, area.take_top(pitch), row, text_size::TITLE - 3.0);
    }
}

fn paint_all_keys(mut ui: Ui, mode: Res<State<Mode>>) {
    const ROW_HEIGHT: f32 = 46.0;
    const COLUMN_WIDTH: f32 = 730.0;
    let mode = **mode;
    let topics: Vec<_> = TOPICS
        .iter()
        .map(|topic| HelpSection { heading: &topic.heading, rows: rows_in(topic, mode).collect() })
        .filter(|section| !section.rows.is_empty())
        .collect();
    let columns =
        if is_wide(ui.panels.screen) { in_two_columns(&topics) } else { vec![&topics[..]] };
    let lines = columns.iter().map(|column| line_count(column)).max().unwrap_or(1) as f32;
    let size = vec2(
        LEAST_WIDTH.max(COLUMN_WIDTH * columns.len() as f32),
        lines * ROW_HEIGHT + FRAME_HEIGHT,
    );
    let mut area = ui.dialog(size, &msg!("help-all"), &mouse_hint(mode));
    let width = area.width() / columns.len() as f32;
    let pitch = area.height() / lines;
    let heading = TextStyle::bold(text_size::SMALL.min(pitch * 0.5), ui.canvas.palette.focus);
    for topics in columns {
        let mut column = area.take_left(width);
        column.take_right(16.0);
        for topic in topics {
            let text = ui.say(topic.heading).to_uppercase();
            ui.canvas.label(column.take_top(pitch).take_bottom(pitch * 0.75), &text, heading);
            for row in &topic.rows {
                paint_row(&mut ui, column.take_top(pitch), row, text_size::BODY);
            }
        }
    }
}

/// A topic, with only the rows of the current mode.
struct HelpSection {
    heading: &'static Msg,
    rows: Vec<&'static HelpRow>,
}

fn rows_in(topic: &Topic, mode: Mode) -> impl Iterator<Item = &HelpRow> {
    topic.rows.iter().filter(move |row| row.applies_in(mode))
}

fn mouse_hint(mode: Mode) -> Msg {
    if mode == Mode::Editing { msg!("help-mouse-editing") } else { msg!("help-mouse") }
}

fn line_count(topics: &[HelpSection]) -> usize {
    topics.iter().map(|topic| topic.rows.len() + 1).sum()
}

/// Splits the topics into two columns, as evenly as is possible without breaking a topic.
fn in_two_columns(topics: &[HelpSection]) -> Vec<&[HelpSection]> {
    let splits = (0..=topics.len()).map(|at| topics.split_at(at));
    let evenest = splits.min_by_key(|(left, right)| line_count(left).max(line_count(right)));
    evenest.map(|(left, right)| vec![left, right]).unwrap_or_default()
}

fn paint_row(ui: &mut Ui, mut area: Rect, row: &HelpRow, largest_text: f32) {
    let palette = ui.canvas.palette;
    let size = largest_text.min(area.height() * 0.5);
    let mut caps =
        area.take_left((area.width() * 0.42).min(290.0)).padded(0.0, area.height() * 0.15);
    let style = TextStyle::bold(size * 0.85, palette.text).centred();
    for text in row.key_caps() {
        let cap = caps.take_left(ui.canvas.measure(&text, style) + 22.0);
        ui.canvas.fill(cap, radius::TAG, palette.cell);
        ui.canvas.text(cap.center(), &text, style);
        caps.take_left(6.0);
    }
    ui.label(area, &row.text(), TextStyle::regular(size, palette.text));
}
