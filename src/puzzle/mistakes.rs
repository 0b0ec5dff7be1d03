//! Solvers that are wrong on purpose, in the ways that students' solutions are.
//!
//! They share no logic with the right solvers. `check` uses them to name a likely cause, and tests
//! use them to prove that the generated inputs catch each mistake.

use super::answer::Answer;
use crate::locale::Msg;

/// A known mistake. Several may share a name, such as the two that each leave out one diagonal.
pub(crate) struct Mistake<Slip> {
    /// The name of the bundled example that shows the mistake, without `mistake-`.
    pub name: &'static str,
    /// What to tell the student besides the example's lesson.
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

    /// The name of the mistake of keeping globals between calls, if the judge makes all calls in
    /// one process.
    const STALE_STATE: Option<&'static str>;

    fn mistakes() -> Vec<Mistake<Self::Slip>>;

    /// What a solution with this bug answers, if that can be predicted.
    fn solve_wrongly(&self, slip: Self::Slip) -> Option<Answer>;

    /// Whether a solution with this bug might give `answer`, where `None` is no answer at all.
    fn might_answer(&self, slip: Self::Slip, answer: Option<&Answer>) -> bool {
        self.solve_wrongly(slip).is_none_or(|own| Some(&own) == answer)
    }

    /// The name of the mistake that would pass the inputs in `passed`, but time out on this one.
    fn cause_of_slowness(&self, _passed: &[&Self]) -> Option<&'static str> {
        None
    }

    /// The name of the mistake that would crash on this input. It crashes on no input for which
    /// this is `None`.
    fn cause_of_crash(&self) -> Option<&'static str> {
        None
    }
}
