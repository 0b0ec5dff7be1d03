//! Cases, and where they came from.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::found::Found;
use crate::locale::{Msg, msg};
use crate::problem::Problem;
use crate::puzzle::PuzzleKind;

/// Where cases came from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Origin {
    File(PathBuf),
    Example(&'static str),
    StandardInput,
    Clipboard,
    /// Belongs to the editor, which changes it in place.
    Edited,
    Dealt,
    /// Found by `check`, or handed over by another app.
    Made,
}

impl Origin {
    /// By its whole path, so that a file is the same however it was named.
    pub fn file(path: &Path) -> Self {
        Self::File(std::path::absolute(path).unwrap_or_else(|_| path.into()))
    }

    pub fn name(&self) -> Msg {
        match self {
            Self::File(path) => Path::new(path.file_name().unwrap_or(path.as_os_str())).into(),
            Self::Example(name) => Msg::text(name),
            Self::StandardInput => msg!("origin-stdin"),
            Self::Clipboard => msg!("origin-clipboard"),
            Self::Edited | Self::Dealt | Self::Made => msg!("origin-made"),
        }
    }
}

/// The cases of one origin.
#[derive(Clone, Debug)]
pub(crate) struct Loaded {
    pub origin: Origin,
    /// What `--puzzle` said of it, which still holds when it is read again.
    pub puzzle: Option<PuzzleKind>,
    pub found: Vec<Found>,
}

/// A file, and how to read it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Source {
    pub path: PathBuf,
    pub puzzle: Option<PuzzleKind>,
}

impl Loaded {
    pub fn source(&self) -> Option<Source> {
        let Origin::File(path) = &self.origin else { return None };
        Some(Source { path: path.clone(), puzzle: self.puzzle })
    }

    /// For the window: the errors of what it cannot open, and then the warnings.
    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        let refused = self.found.iter().filter(|found| found.openable().is_none());
        let errors = refused.filter_map(|found| found.case.as_ref().err());
        errors.chain(self.found.iter().flat_map(|found| &found.warnings))
    }
}
