//! Runs a student's program with probes in it, and turns its log into steps on the board.

mod accesses;
mod assembly;
mod board_matching;
mod board_steps;
mod builder;
mod calibration;
mod collection_proofs;
mod command_loop;
mod command_steps;
mod datum;
mod difference;
mod ending;
mod evaluations;
mod events;
mod execution;
mod findings;
mod holdings;
mod interpreter;
mod layouts;
mod log;
mod mapping;
mod overlays;
mod proof;
mod repeats;
mod solution;
mod stack;
mod structures;
mod survey;
#[cfg(test)]
mod tests;
mod tracer;
mod values;
mod wall_changes;

pub use self::solution::Solution;
