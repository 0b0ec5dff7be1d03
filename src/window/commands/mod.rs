//! The table of keys, which the input, the hints and the help are made from.

pub mod chord;
pub mod keys;
