//! Finds the operations at which a program decided what it gets wrong, and what it never looked at.
//!
//! No rule here knows where the bug is. Each sentence states a fact about the run.

mod crux;
mod list;
mod missed_pair;
mod verdict;

pub use self::crux::{about_crux, about_stray};
pub use self::list::Findings;
pub use self::missed_pair::about_missed_pair;
pub use self::verdict::{about_failure, about_listing, about_verdict};
