//! Any text as one tree of literals, and what can be told of a literal without its surroundings.
//!
//! `markup` → `lexer` and `bare` → `tree` → `values`, `shape` and `likeness` → `draft`.

mod bare;
pub mod census;
pub mod draft;
pub mod fault;
pub mod label;
pub mod lexer;
pub mod likeness;
mod loose;
pub mod markup;
pub mod node;
pub mod object;
pub mod reading;
mod repeats;
pub mod shape;
pub mod span;
pub mod tree;
pub mod values;
