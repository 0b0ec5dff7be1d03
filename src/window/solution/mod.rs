//! A student's own solution in the window: asking before it runs, checking it, and replaying it.

pub mod checking;
mod code_dialog;
mod found_cases;
mod models;
pub mod pasted;
pub mod replaying;
mod rule_card_dialog;
pub mod session;
mod trust_dialog;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        checking::plugin,
        code_dialog::plugin,
        models::plugin,
        pasted::plugin,
        replaying::plugin,
        trust_dialog::plugin,
        rule_card_dialog::plugin,
    ));
}
