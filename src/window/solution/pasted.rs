//! The latest pasted solution of each puzzle. It is remembered, but run only if the user says so.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;

use super::session::OfferSolution;
use crate::check::{Code, SolutionSource};
use crate::locale::{Msg, msg};
use crate::model::PuzzleKind;
use crate::window::action::Action;

pub fn plugin(app: &mut App) {
    app.add_observer(keep_first_paste).add_observer(offer_again);
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct PastedSolutions(pub BTreeMap<PuzzleKind, Arc<Code>>);

impl PastedSolutions {
    /// Makes a paste that the user has agreed to run the one that is kept for its puzzle.
    pub fn keep(&mut self, solution_source: &SolutionSource) {
        if let SolutionSource::Pasted(code) = solution_source
            && let Ok(puzzle) = code.puzzle(None)
        {
            self.0.insert(puzzle, Arc::new(code.clone()));
        }
    }
}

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

fn offer_again(action: On<Action>, mut commands: Commands, pasted: Res<PastedSolutions>) {
    if let Action::OfferPasted(puzzle) = *action
        && let Some(code) = pasted.0.get(&puzzle)
    {
        commands.trigger(OfferSolution(SolutionSource::Pasted(Code::clone(code))));
    }
}
