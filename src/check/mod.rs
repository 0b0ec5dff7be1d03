//! Looks for an input on which a student's solution is wrong, and makes it small.

mod campaign;
mod card;
mod clues;
mod diagnosis;
#[cfg(unix)]
mod guard;
mod instrument;
mod languages;
mod outcome;
mod outside;
mod parting;
mod process;
mod replay;
mod report;
mod runner;
mod search;
mod shrink;
#[cfg(test)]
mod tests;
mod tool;
mod verdict;

pub use self::card::Card;
pub use self::languages::{Code, Language, Purpose, Submission};
pub use self::report::Report;
pub use self::runner::{Program, Runner};
pub use self::search::{Findings, Progress, Search};
