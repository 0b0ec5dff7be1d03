//! Shisen-Sho, many steps at a time.

use super::rules::Board;
use crate::locale::{Msg, msg};
use crate::puzzle::staging::Staging;
use crate::puzzle::{Narration, StepRange, Trace};

impl Staging for Board {
    fn summarise(trace: &Trace<Self>, steps: StepRange) -> Narration {
        let gone: Vec<_> = trace
            .removed(steps.to)
            .skip(trace.removed(steps.from).count())
            .map(Msg::from)
            .collect();
        Narration::without_line(match gone.len() {
            0 => msg!("shisen-stretch-search"),
            count => msg!("shisen-stretch", count = count, letters = Msg::join(gone, ", ")),
        })
    }
}
