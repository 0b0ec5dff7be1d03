//! Parses any text into one tree of literals, and classifies each literal by its content alone.
//!
//! `markup` → `lexer` and `bare` → `tree` → `values`, `shape` and `content_evidence` → `raw_case`.

mod bare;
pub mod content_evidence;
pub mod from_syntax;
pub mod label;
pub mod lexer;
mod loose;
pub mod markup;
pub mod node;
pub mod object;
pub mod raw_case;
pub mod read_problem;
mod repeats;
pub mod shape;
pub mod span;
pub mod symbol_counts;
pub mod tree;
pub mod values;
