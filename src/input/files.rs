//! Finds what an `INPUT` argument names: a file, a folder, standard input or an example.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Found, examples, read, read_limited};
use crate::literal::fault::Limit;
use crate::locale::{Msg, msg};
use crate::problem::Problem;
use crate::puzzle::{PuzzleKind, limits};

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

impl Source {
    pub fn load(&self) -> Loaded {
        load_file(&self.path, self.puzzle)
    }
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

/// A file wins over an example of the same name, and an example over a folder without cases.
pub(crate) fn load(input: &Path, puzzle: Option<PuzzleKind>) -> Vec<Loaded> {
    if input == Path::new("-") {
        let origin = Origin::StandardInput;
        let found = read_from(&origin.name(), Ok(std::io::stdin().lock()), puzzle);
        return vec![Loaded { origin, puzzle, found }];
    }
    let files = files_in(input);
    if !files.is_empty() {
        return load_files(&files, puzzle);
    }
    let example = input.to_str().and_then(examples::find).filter(|_| !input.is_file());
    let failure = |problem: Problem| {
        vec![Loaded {
            origin: Origin::file(input),
            puzzle,
            found: vec![problem.in_file(input).into()],
        }]
    };
    match example {
        Some(example) => vec![example.load()],
        None if input.is_dir() => failure(Problem::error(msg!("empty-folder"))),
        None if input.try_exists().is_ok_and(|exists| !exists) => {
            let remedy = match examples::nearest(&input.to_string_lossy()) {
                Some(name) => msg!("mend-example-name", name = name),
                None => msg!("mend-no-such-file"),
            };
            failure(Problem::error(msg!("no-such-file")).mend(remedy))
        }
        None => vec![load_file(input, puzzle)],
    }
}

/// The limit on cases holds for all of them together.
fn load_files(files: &[PathBuf], puzzle: Option<PuzzleKind>) -> Vec<Loaded> {
    let (mut all, mut cases) = (Vec::new(), 0);
    for file in files {
        let loaded = load_file(file, puzzle);
        cases += loaded.found.len();
        if cases > limits::CASES {
            let refusal = Problem::error(Limit::Cases).in_file(&**file);
            all.push(Loaded { found: vec![refusal.into()], ..loaded });
            break;
        }
        all.push(loaded);
    }
    all
}

fn load_file(path: &Path, puzzle: Option<PuzzleKind>) -> Loaded {
    let found = read_from(&path.into(), std::fs::File::open(path), puzzle);
    Loaded { origin: Origin::file(path), puzzle, found }
}

fn read_from(
    name: &Msg,
    reader: std::io::Result<impl std::io::Read>,
    puzzle: Option<PuzzleKind>,
) -> Vec<Found> {
    match reader.and_then(read_limited) {
        Ok(bytes) => read(name, &bytes, puzzle),
        Err(error) => {
            let cause = msg!("unreadable", why = error.to_string());
            vec![Problem::error(cause).in_file(name.clone()).into()]
        }
    }
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

/// The text files directly in a folder, by name. Nothing for any other path.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|it| it.to_string_lossy().starts_with('.'));
    let is_text = |path: &Path| {
        has_extension(path, &["json", "jsonl", "txt", "md", "csv", "tsv", "html", "in"])
    };
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<_> = entries.map(|entry| entry.path()).collect();
    files.retain(|path| path.is_file() && is_text(path) && !is_hidden(path));
    files.sort();
    files
}
