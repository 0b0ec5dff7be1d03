//! The dialog that asks before a solution is run for the first time.

use bevy::prelude::*;

use super::session::{OfferSolution, SolutionSession};
use crate::locale::{Msg, msg};
use crate::scene::canvas::TextStyle;
use crate::scene::layout::Slice;
use crate::scene::theme::text_size;
use crate::window::action::{Action, DialogAction};
use crate::window::dialog::{Dialog, PaintDialog};
use crate::window::ui::hints::KeyHint;
use crate::window::ui::widgets::{BUTTON_HEIGHT, Ui};

pub fn plugin(app: &mut App) {
    app.add_observer(ask_unless_trusted)
        .add_observer(handle_keys.run_if(in_state(Dialog::Trust)))
        .add_systems(Update, paint_dialog.run_if(in_state(Dialog::Trust)).in_set(PaintDialog));
}

fn ask_unless_trusted(
    offer: On<OfferSolution>,
    mut commands: Commands,
    mut session: ResMut<SolutionSession>,
) {
    session.offered = Some(offer.0.clone());
    if session.trusted.contains(&offer.0) {
        commands.trigger(Action::RunOffered);
    } else {
        Dialog::Trust.open(&mut commands);
    }
}

fn handle_keys(action: On<Action>, mut commands: Commands) {
    if *action == Action::Dialog(DialogAction::Confirm) {
        commands.trigger(Action::RunOffered);
    }
}

fn paint_dialog(mut ui: Ui, session: Res<SolutionSession>) {
    let Some(solution_source) = &session.offered else { return };
    let hint = if solution_source.file().is_some() { msg!("trust-hint") } else { Msg::text("") };
    let mut area =
        ui.dialog(vec2(900.0, 340.0), &msg!("trust-title", name = solution_source.name()), &hint);
    let mut row = area.take_bottom(BUTTON_HEIGHT + 8.0).take_top(BUTTON_HEIGHT);
    let text = ui.say(&msg!("trust-warning"));
    let style = TextStyle::regular(text_size::MESSAGE, ui.canvas.palette.text);
    ui.canvas.paragraph(area.padded(0.0, 8.0), &text, style);
    let run = KeyHint::new(Action::Dialog(DialogAction::Confirm), msg!("trust-run"));
    ui.key_button(&mut row, run.on_click(Action::RunOffered).highlighted());
    ui.key_button(&mut row, KeyHint::new(Action::Dismiss, msg!("cancel")));
}
