//! A case that a film shows, with its runs.

use std::sync::{Arc, Mutex, PoisonError};

use crate::input::Origin;
use crate::locale::Msg;
use crate::model::{Cancellation, Comparison, Options};
use crate::puzzles::{Case, Lineup, SharedReplayer};
use crate::system::interrupt::StopReason;

/// A case and its runs under one set of options. Scenes that show the same runs share it.
pub(crate) struct SolvedCase {
    pub case: Case,
    pub origin: Origin,
    pub options: Options,
    pub comparison: Option<Comparison>,
    runs: Runs,
}

enum Runs {
    Kept(Lineup),
    /// Solved again whenever another case has taken the shared place since.
    InSharedPlace {
        place: SharedPlace,
        id: usize,
    },
}

/// Room for the runs of one case, which the cases that a film has no memory for take turns in.
#[derive(Clone, Default)]
pub struct SharedPlace(Arc<Mutex<Option<PlacedRuns>>>);

struct PlacedRuns {
    id: usize,
    lineup: Lineup,
}

impl SolvedCase {
    pub fn solve(
        case: Case,
        origin: Origin,
        options: Options,
        comparison: Option<Comparison>,
        yours: Option<&SharedReplayer>,
    ) -> Result<Self, StopReason> {
        let lineup = case.line_up(&sides(options, comparison), yours, &Cancellation::default())?;
        Ok(Self { runs: Runs::Kept(lineup), case, origin, options, comparison })
    }

    /// Moves the runs to the shared place. None may be a replay, which could not be made again.
    pub(super) fn share_place(&mut self, place: &SharedPlace, id: usize) {
        let placed = PlacedRuns { id, lineup: self.lineup() };
        *place.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(placed);
        self.runs = Runs::InSharedPlace { place: place.clone(), id };
    }

    pub fn lineup(&self) -> Lineup {
        let (place, id) = match &self.runs {
            Runs::Kept(lineup) => return lineup.clone(),
            Runs::InSharedPlace { place, id } => (place, *id),
        };
        let mut placed = place.0.lock().unwrap_or_else(PoisonError::into_inner);
        placed.take_if(|placed| placed.id != id);
        let solve_again = || {
            let sides = sides(self.options, self.comparison);
            let lineup = self.case.line_up(&sides, None, &Cancellation::default()).ok();
            PlacedRuns { id, lineup: lineup.expect("the same case was solved before") }
        };
        placed.get_or_insert_with(solve_again).lineup.clone()
    }

    pub fn name(&self) -> Msg {
        self.case.title.clone().unwrap_or_else(|| self.origin.name())
    }
}

fn sides(options: Options, comparison: Option<Comparison>) -> Vec<Options> {
    comparison.map_or(vec![options], |comparison| comparison.sides(options).into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::examples;

    #[test]
    fn cases_that_share_a_place_each_give_their_own_runs() {
        let place = SharedPlace::default();
        let solved = [(0, "shisen"), (1, "pillars-2")].map(|(id, name)| {
            let case = examples::find(name).unwrap().case();
            let mut solved =
                SolvedCase::solve(case, Origin::Programmatic, Options::default(), None, None)
                    .unwrap();
            solved.share_place(&place, id);
            solved
        });
        let last_steps = [0, 1, 1, 0].map(|index| solved[index].lineup().lead().last_step());
        assert_eq!(last_steps, [14, 40, 40, 14]);
    }
}
