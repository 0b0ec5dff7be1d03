//! Source code in the judge's four languages: its syntax tree and its colours. Nothing here runs it.

mod highlighting;
mod language;
mod loop_macros;
mod tokens;
pub mod tree;

pub use self::highlighting::highlight;
pub use self::language::Language;
pub(crate) use self::tokens::{HighlightedSource, TokenClass};
