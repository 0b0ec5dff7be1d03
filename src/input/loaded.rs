//! Cases, and where they came from.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::found::FoundCase;
use crate::locale::{Msg, msg};
use crate::model::PuzzleKind;
use crate::problem::Problem;

/// Where cases came from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Origin {
    File(PathBuf),
    Example(&'static str),
    StandardInput,
    Clipboard,
    /// The editor, which changes the case in place.
    Edited,
    /// The generator of random cases.
    Generated,
    /// Found by `check`, or handed over by another app.
    Programmatic,
}

impl Origin {
    /// A file's origin has the absolute path, so that it is the same however the file was named.
    pub fn file(path: &Path) -> Self {
        Self::File(std::path::absolute(path).unwrap_or_else(|_| path.into()))
    }

    pub fn name(&self) -> Msg {
        match self {
            Self::File(path) => Path::new(path.file_name().unwrap_or(path.as_os_str())).into(),
            Self::Example(name) => Msg::text(name),
            Self::StandardInput => msg!("origin-stdin"),
            Self::Clipboard => msg!("origin-clipboard"),
            Self::Edited | Self::Generated | Self::Programmatic => msg!("origin-made"),
        }
    }
}

/// The cases of one origin.
#[derive(Clone, Debug)]
pub(crate) struct LoadedCases {
    pub origin: Origin,
    /// The `--puzzle` option, kept for when the file is read again.
    pub puzzle: Option<PuzzleKind>,
    pub found: Vec<FoundCase>,
}

/// A file of cases, with the `--puzzle` option to read it with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CaseSource {
    pub path: PathBuf,
    pub puzzle: Option<PuzzleKind>,
}

impl LoadedCases {
    pub fn source(&self) -> Option<CaseSource> {
        let Origin::File(path) = &self.origin else { return None };
        Some(CaseSource { path: path.clone(), puzzle: self.puzzle })
    }

    /// The problems that the window shows: the errors of cases that it cannot open, then the
    /// warnings.
    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        let refused = self.found.iter().filter(|found| found.openable().is_none());
        let errors = refused.filter_map(|found| found.case.as_ref().err());
        errors.chain(self.found.iter().flat_map(|found| &found.warnings))
    }
}
