//! Solvers that are wrong on purpose, in the ways that students' solutions are.
//!
//! They share no logic with the right solvers. `check` uses them to name a likely cause, and tests
//! use them to prove that the generated inputs catch each mistake.

use crate::locale::Msg;

/// A known mistake. Several may share a name, such as the two that each leave out one diagonal.
pub(crate) struct Mistake<Bug> {
    /// The name of the bundled example that shows the mistake, without `mistake-`.
    pub name: &'static str,
    /// What to tell the student besides the example's lesson.
    pub detail: Option<Msg>,
    pub bug: Bug,
}

impl<Bug> Mistake<Bug> {
    pub fn new((name, bug): (&'static str, Bug)) -> Self {
        Self { name, detail: None, bug }
    }
}
