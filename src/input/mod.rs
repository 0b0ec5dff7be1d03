//! Loads cases from files, folders, standard input and the bundled examples.

mod assemble;
mod choose;
mod context_evidence;
mod encoding;
pub mod examples;
mod files;
mod found;
mod loaded;
mod reader;
mod stream;
#[cfg(test)]
mod tests;
mod validate;

pub(crate) use self::encoding::{decode, decode_source, read_limited};
pub(crate) use self::files::{files_in, load};
pub(crate) use self::found::FoundCase;
pub(crate) use self::loaded::{CaseSource, LoadedCases, Origin};
pub(crate) use self::reader::read;
pub use self::reader::read_cases;
