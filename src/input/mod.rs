//! Loads cases from files, folders, standard input and the bundled examples.

mod assemble;
mod choose;
mod context_evidence;
pub mod examples;
mod files;
mod found;
mod loaded;
mod reader;
mod source;
mod stream;
#[cfg(test)]
mod tests;
mod validate;

pub(crate) use self::files::load;
pub(crate) use self::found::Found;
pub(crate) use self::loaded::{Loaded, Origin, Source};
pub(crate) use self::reader::read;
pub use self::reader::read_cases;
pub(crate) use self::source::{decode, read_limited};
