//! Still pictures of a structure.

use std::fmt::Debug;

use super::part::{Part, PartKind};
use crate::model::Region;

#[derive(Clone, Copy)]
pub(crate) enum Icon {
    Part(PartKind),
    /// Where the part of the current command belongs.
    Commanded,
    Role(PartRole),
}

/// Why a part is in a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PartRole {
    Standing,
    /// The part that the picture is about.
    Subject,
    /// A part that nothing holds.
    Floating,
    /// A part that should be there, and is not.
    Missing,
    /// A part that is there, and should not be.
    Extra,
    /// Only the place of the part that the current command names.
    Commanded,
}

pub(crate) struct Figure {
    /// The part of the wall that is shown.
    pub frame: Region,
    pub parts: Vec<(Part, PartRole)>,
}
