//! What a solution's answer shows at the first command that it gets wrong. The sentences speak of
//! the answer alone: a part that is missing there may have been placed, and then not listed.

use super::dispute::Dispute;
use super::part::Part;
use super::rules::{BuildCommand, Plan};
use super::solve::Structure;
use crate::locale::{Msg, msg};
use crate::model::Answer;

pub fn behaviour(plan: &Plan, right: &Answer, yours: &Answer) -> Option<Msg> {
    let Dispute::Part { part: disputed, stands } = Dispute::between(plan, right, yours)? else {
        return None;
    };
    let BuildCommand { part, installs } = *plan.commands.last()?;
    let number = plan.commands.len();
    let structure = Structure::after(plan.size, &plan.commands);
    let others = |other: Part| other != part && structure.stands(other);
    let falls = |it: &Part| others(*it) && it.held_by(others).is_none();
    let deed = match (installs, stands) {
        (_, true) if disputed != part => msg!("does-lose", part = disputed),
        (_, false) if disputed != part => msg!("does-gain", part = disputed),
        (true, true) => msg!("does-refuse", support = part.held_by(others)?),
        (true, false) => msg!("does-accept"),
        (false, true) => msg!("does-let-go", part = part.dependants().into_iter().find(falls)?),
        (false, false) => msg!("does-keep"),
    };
    let installs = u8::from(installs);
    Some(msg!("does-at-command", number = number, installs = installs, part = part, deed = deed))
}
