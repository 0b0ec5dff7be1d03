//! A student's own solution in the window: asking before it runs, checking it, and replaying it.

pub mod checking;
pub mod replaying;
mod rule_card_dialog;
mod trust_dialog;
pub mod workbench;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        checking::plugin,
        replaying::plugin,
        trust_dialog::plugin,
        rule_card_dialog::plugin,
    ));
}
