//! Still pictures of a structure.

use std::fmt::Debug;

use super::part::{Part, PartKind};
use crate::puzzle::Region;

#[derive(Clone, Copy)]
pub(crate) enum Icon {
    Part(PartKind),
    /// Where the part of the current command belongs.
    Commanded,
    Role(Role),
}

/// Why a part is in a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    Standing,
    /// The picture is about it.
    Subject,
    /// Nothing holds it.
    Floating,
    /// It should be there, and is not.
    Missing,
    /// It is there, and should not be.
    Extra,
    /// Only its place, which a command is about.
    Commanded,
}

pub(crate) struct Figure {
    /// The part of the wall that is shown.
    pub frame: Region,
    pub parts: Vec<(Part, Role)>,
}
