//! The latest pasted solution of each puzzle. It is remembered, but run only if the user says so.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;

use super::session::{OfferSolution, SolutionSession};
use crate::check::{Code, SolutionSource};
use crate::locale::{Msg, msg};
use crate::model::PuzzleKind;
use crate::scene::SceneSystems;
use crate::window::action::Action;

pub fn plugin(app: &mut App) {
    app.add_observer(keep_first_paste).add_observer(offer_again);
    app.add_systems(Update, keep_agreed_paste.in_set(SceneSystems::Load));
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct PastedSolutions(pub BTreeMap<PuzzleKind, Arc<Code>>);

pub fn name_of_paste(puzzle: PuzzleKind, code: &Code) -> Msg {
    let lines = code.text.lines().count();
    msg!("pasted-name", puzzle = puzzle.title(), language = code.language.name(), lines = lines)
}

/// A paste that the user turns down is kept too, unless it would replace another.
fn keep_first_paste(offer: On<OfferSolution>, mut pasted: ResMut<PastedSolutions>) {
    if let SolutionSource::Pasted(code) = &offer.0
        && let Ok(puzzle) = code.puzzle(None)
    {
        pasted.0.entry(puzzle).or_insert_with(|| Arc::new(code.clone()));
    }
}

fn keep_agreed_paste(
    session: Res<SolutionSession>,
    mut pasted: ResMut<PastedSolutions>,
    mut seen: Local<usize>,
) {
    for solution_source in session.trusted.iter().skip(*seen) {
        if let SolutionSource::Pasted(code) = solution_source
            && let Ok(puzzle) = code.puzzle(None)
        {
            pasted.0.insert(puzzle, Arc::new(code.clone()));
        }
    }
    *seen = session.trusted.len();
}

fn offer_again(action: On<Action>, mut commands: Commands, pasted: Res<PastedSolutions>) {
    if let Action::OfferPasted(puzzle) = *action
        && let Some(code) = pasted.0.get(&puzzle)
    {
        commands.trigger(OfferSolution(SolutionSource::Pasted(Code::clone(code))));
    }
}
