//! Checks a student's solution: looks for an input on which it is wrong, shrinks that input, and
//! says which rules it breaks. `replay` turns a run of the solution into steps.

mod campaign;
mod card;
mod debug_info;
mod diagnosis;
mod divergence;
mod external_command;
mod instrument;
mod languages;
mod memory_use;
mod model_solution;
mod outcome;
pub(crate) mod process;
mod recent;
mod replay;
mod report;
mod request;
mod runner;
mod search;
pub(crate) mod search_path;
mod shrink;
#[cfg(test)]
mod tests;
mod time_limits;
mod tool;
mod verdict;
#[cfg(unix)]
mod watchdog;

pub use self::card::{CardResults, RuleStatus};
pub use self::languages::{Code, Purpose, toolchain};
pub use self::model_solution::ModelSolution;
pub use self::replay::Solution;
pub use self::report::{CheckSummary, Report, replay_failure};
pub use self::request::{CheckRequest, CheckResult, SearchOptions, SolutionSource};
pub use self::search::{Search, SearchFindings, SearchProgress};
