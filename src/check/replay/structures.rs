//! Finds a program's structure after each command without probes, by calling it on the commands so far.

use std::time::{Duration, Instant};

use crate::check::outcome::CallOutcome;
use crate::check::runner::{Globals, Runner};
use crate::check::time_limits::scaled;
use crate::check::verdict::right_answer;
use crate::model::replay::{Built, Replay};
use crate::puzzles::Input;
use crate::system::interrupt::StopReason;

/// Twice as many as the judge sends.
const MOST_COMMANDS: usize = 2_000;
const BUDGET: Duration = Duration::from_secs(20);

#[derive(Default)]
pub struct Structures {
    /// There are fewer than the commands if a limit was reached, or a call gave no answer.
    pub after_each: Vec<Built>,
    pub ends_in_failure: bool,
}

impl Structures {
    pub fn find<P: Replay + Into<Input>>(
        puzzle: &P,
        runner: &mut Runner,
    ) -> Result<Self, StopReason> {
        let mut structures = Self::default();
        let deadline = Instant::now() + scaled(BUDGET);
        for count in (1..=puzzle.commands().len().min(MOST_COMMANDS))
            .take_while(|_| Instant::now() <= deadline)
        {
            let input: Input = puzzle.first_commands(count).into();
            let CallOutcome::Answer(yours) = runner.call(&input, Globals::Fresh)? else {
                structures.ends_in_failure = true;
                break;
            };
            structures.after_each.push(Built { yours, right: right_answer(&input) });
        }
        Ok(structures)
    }

    /// The index of the first command after which the structure is wrong.
    pub fn first_wrong(&self) -> Option<usize> {
        self.after_each.iter().position(|built| built.yours != built.right)
    }
}
