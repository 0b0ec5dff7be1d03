//! The dialog behind "Check my code": how to hand a solution over, and which languages can be run.

use bevy::prelude::*;

use super::pasted::{PastedSolutions, name_of_paste};
use crate::check::toolchain;
use crate::locale::msg;
use crate::model::Tone;
use crate::scene::canvas::TextStyle;
use crate::scene::job::{Job, Waker};
use crate::scene::layout::Slice;
use crate::scene::panels::paint_panel_heading;
use crate::scene::theme::{OUTLINE, text_size};
use crate::source::Language;
use crate::window::action::{Action, DialogAction};
use crate::window::dialog::{Dialog, PaintDialog};
use crate::window::ui::hints::KeyHint;
use crate::window::ui::widgets::{BUTTON_HEIGHT, DIALOG_FRAME, Ui};

const WIDTH: f32 = 1040.0;
const HEADING_HEIGHT: f32 = 56.0;
const LANGUAGE_HEIGHT: f32 = 38.0;
const PASTE_HEIGHT: f32 = BUTTON_HEIGHT + 8.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<CodeDialog>()
        .add_observer(open_dialog)
        .add_observer(handle_keys.run_if(in_state(Dialog::Code)))
        .add_systems(Update, paint_dialog.run_if(in_state(Dialog::Code)).in_set(PaintDialog));
}

#[derive(Resource, Default)]
struct CodeDialog {
    /// An index into `choices`.
    cursor: usize,
    searching: Option<Job<Vec<Language>>>,
    /// `None` until the first search has ended.
    installed: Option<Vec<Language>>,
}

/// What the arrows go through.
fn choices(pasted: &PastedSolutions) -> Vec<Action> {
    let earlier =
        pasted.0.keys().flat_map(|it| [Action::OfferPasted(*it), Action::EditPasted(*it)]);
    [Action::PasteCode, Action::OpenFiles].into_iter().chain(earlier).collect()
}

fn open_dialog(
    action: On<Action>,
    mut commands: Commands,
    mut dialog: ResMut<CodeDialog>,
    waker: Res<Waker>,
) {
    if *action == Action::ShowCodeDialog {
        // Each time, since the dialog tells the user to install what is missing.
        let search =
            || Language::ALL.into_iter().filter(|it| toolchain::is_installed(*it)).collect();
        dialog.searching = Some(Job::spawn(&waker, move |_| search()));
        dialog.cursor = 0;
        Dialog::Code.open(&mut commands);
    }
}

fn handle_keys(
    action: On<Action>,
    mut commands: Commands,
    mut dialog: ResMut<CodeDialog>,
    pasted: Res<PastedSolutions>,
) {
    let choices = choices(&pasted);
    let last = choices.len() - 1;
    match *action {
        Action::Dialog(DialogAction::Move(by) | DialogAction::Shift(by)) => {
            dialog.cursor = dialog.cursor.saturating_add_signed(by).min(last)
        }
        Action::Dialog(DialogAction::Confirm) => commands.trigger(choices[dialog.cursor.min(last)]),
        Action::Dialog(DialogAction::Paste) => commands.trigger(Action::PasteCode),
        Action::Dialog(DialogAction::Open) => commands.trigger(Action::OpenFiles),
        Action::PasteCode | Action::OpenFiles => Dialog::Code.close(&mut commands),
        _ => {}
    }
}

fn paint_dialog(mut ui: Ui, mut dialog: ResMut<CodeDialog>, pasted: Res<PastedSolutions>) {
    if let Some(found) = dialog.searching.as_mut().and_then(Job::poll) {
        dialog.searching = None;
        dialog.installed = Some(found.unwrap_or_default());
    }
    let palette = ui.canvas.palette;
    let style = TextStyle::regular(text_size::BODY, palette.text);
    let introduction = ui.say(&msg!("code-introduction"));
    let width = WIDTH.min(ui.panels.screen.width() - 40.0);
    let text_height =
        ui.canvas.paragraph_height(&introduction, style, width - DIALOG_FRAME.x) + 20.0;
    let pastes_height = match pasted.0.len() {
        0 => 0.0,
        count => HEADING_HEIGHT + count as f32 * PASTE_HEIGHT,
    };
    let languages_height = HEADING_HEIGHT + Language::ALL.len() as f32 * LANGUAGE_HEIGHT;
    let height = DIALOG_FRAME.y + text_height + BUTTON_HEIGHT + pastes_height + languages_height;
    let mut area = ui.dialog(vec2(width, height + 10.0), &msg!("chip-check"), &msg!("code-hint"));
    ui.canvas.paragraph(area.take_top(text_height), &introduction, style);

    let chosen = choices(&pasted).get(dialog.cursor).copied();
    let button = |ui: &mut Ui, row: &mut Rect, hint: KeyHint| {
        ui.key_button(row, if hint.on_click == chosen { hint.highlighted() } else { hint });
    };
    let mut row = area.take_top(BUTTON_HEIGHT);
    let paste = KeyHint::new(Action::Dialog(DialogAction::Paste), msg!("code-paste"));
    button(&mut ui, &mut row, paste.on_click(Action::PasteCode));
    button(&mut ui, &mut row, KeyHint::new(Action::OpenFiles, msg!("code-open")));
    let aside = TextStyle::regular(text_size::LABEL, palette.dim);
    ui.label(row.padded(10.0, 0.0), &msg!("code-drop"), aside);

    if !pasted.0.is_empty() {
        let heading = area.take_top(HEADING_HEIGHT).take_bottom(34.0);
        paint_panel_heading(&mut ui.canvas, heading, &msg!("section-pasted"));
    }
    for (&puzzle, code) in &pasted.0 {
        let mut row = area.take_top(PASTE_HEIGHT).padded(0.0, 4.0);
        ui.label(row.take_left(row.width() * 0.5), &name_of_paste(puzzle, code), style);
        let check = KeyHint::without_key(Action::OfferPasted(puzzle), msg!("code-check-again"));
        button(&mut ui, &mut row, check);
        let edit = KeyHint::without_key(Action::EditPasted(puzzle), msg!("button-edit-code"));
        button(&mut ui, &mut row, edit);
    }
    paint_languages(&mut ui, area, dialog.installed.as_deref());
}

fn paint_languages(ui: &mut Ui, mut area: Rect, installed: Option<&[Language]>) {
    let palette = ui.canvas.palette;
    let heading = area.take_top(HEADING_HEIGHT).take_bottom(34.0);
    paint_panel_heading(&mut ui.canvas, heading, &msg!("code-languages"));
    for language in Language::ALL {
        let mut row = area.take_top(LANGUAGE_HEIGHT);
        let mark = row.take_left(36.0).left_middle() + Vec2::X * 11.0;
        let is_installed = installed.map(|installed| installed.contains(&language));
        match is_installed {
            Some(is_installed) => ui.canvas.badge(mark, 11.0, Tone::of(is_installed)),
            None => ui.canvas.ring(mark, 10.0, OUTLINE, palette.dim),
        }
        let status = match is_installed {
            Some(true) => msg!("code-installed"),
            Some(false) => toolchain::how_to_install(language),
            None => msg!("code-searching"),
        };
        let name_style = TextStyle::bold(text_size::LABEL, palette.text);
        ui.canvas.label(row.take_left(130.0), language.name(), name_style);
        ui.label(row, &status, TextStyle::regular(text_size::HINT, palette.dim));
    }
}
