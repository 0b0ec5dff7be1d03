//! Solvers that are wrong on purpose, in the ways that students' solutions are.
//!
//! They share no logic with the true solvers. They name a likely cause, and prove the generators.

use super::answer::Answer;
use crate::locale::Msg;

/// Several may share a name: leaving out either diagonal, say.
pub(crate) struct Mistake<Slip> {
    /// That of the bundled example that shows it, without `mistake-`.
    pub name: &'static str,
    /// More than the example's lesson says.
    pub detail: Option<Msg>,
    pub slip: Slip,
}

impl<Slip> Mistake<Slip> {
    pub fn new((name, slip): (&'static str, Slip)) -> Self {
        Self { name, detail: None, slip }
    }
}

pub(crate) trait Mistaking: Sized {
    type Slip: Copy;

    /// The mistake of keeping globals between calls, if the judge makes all calls in one process.
    const STALE_STATE: Option<&'static str>;

    fn mistakes() -> Vec<Mistake<Self::Slip>>;

    /// What a solution with this slip answers, if that can be told.
    fn solve_wrongly(&self, slip: Self::Slip) -> Option<Answer>;

    /// Whether a solution with this slip might give this answer. `None` is no answer at all.
    fn might_answer(&self, slip: Self::Slip, answer: Option<&Answer>) -> bool {
        self.solve_wrongly(slip).is_none_or(|own| Some(&own) == answer)
    }

    /// The mistake that would run out of time on this input, having passed the others.
    fn cause_of_slowness(&self, _passed: &[&Self]) -> Option<&'static str> {
        None
    }

    /// The mistake that would crash on this input, and on none for which this gives `None`.
    fn cause_of_crash(&self) -> Option<&'static str> {
        None
    }
}
