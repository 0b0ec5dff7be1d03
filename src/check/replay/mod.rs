//! Runs a student's program with probes in it, and turns its log into steps on the board.

mod board_matching;
mod board_steps;
mod builder;
mod calibration;
mod command_loop;
mod command_steps;
mod ending;
mod execution;
mod log;
mod mapping;
mod overlays;
mod solution;
mod stack;
#[cfg(test)]
mod tests;
mod tracer;
mod values;

pub use self::solution::Solution;
