//! Finds what an `INPUT` argument names: a file, a folder, standard input or an example.

use std::path::{Path, PathBuf};

use super::encoding::read_limited;
use super::examples;
use super::found::FoundCase;
use super::loaded::{CaseSource, LoadedCases, Origin};
use super::reader::read;
use crate::locale::{Msg, msg};
use crate::model::{PuzzleKind, limits};
use crate::problem::Problem;
use crate::syntax::read_problem::Limit;

impl CaseSource {
    pub fn load(&self) -> LoadedCases {
        load_file(&self.path, self.puzzle)
    }
}

/// Loads an `INPUT` argument. A file wins over an example of the same name, and an example over a
/// folder without text files.
pub(crate) fn load(input: &Path, puzzle: Option<PuzzleKind>) -> Vec<LoadedCases> {
    if input == Path::new("-") {
        let origin = Origin::StandardInput;
        let found = read_from(&origin.name(), Ok(std::io::stdin().lock()), puzzle);
        return vec![LoadedCases { origin, puzzle, found }];
    }
    let files = files_in(input);
    if !files.is_empty() {
        return load_files(&files, puzzle);
    }
    let example = if input.is_file() { None } else { input.to_str().and_then(examples::find) };
    let failure = |problem: Problem| {
        vec![LoadedCases {
            origin: Origin::file(input),
            puzzle,
            found: vec![problem.in_file(input).into()],
        }]
    };
    match example {
        Some(example) => vec![example.load()],
        None if input.is_dir() => failure(Problem::error(msg!("empty-folder"))),
        None if input.try_exists().is_ok_and(|exists| !exists) => {
            let hint = match examples::nearest(&input.to_string_lossy()) {
                Some(name) => msg!("mend-example-name", name = name),
                None => msg!("mend-no-such-file"),
            };
            failure(Problem::error(msg!("no-such-file")).with_hint(hint))
        }
        None => vec![load_file(input, puzzle)],
    }
}

/// Loads files in turn, until their cases together pass the limit.
fn load_files(files: &[PathBuf], puzzle: Option<PuzzleKind>) -> Vec<LoadedCases> {
    let mut all = Vec::new();
    let mut cases = 0;
    for file in files {
        let loaded = load_file(file, puzzle);
        cases += loaded.found.len();
        if cases > limits::CASES {
            let refusal = Problem::error(Limit::Cases).in_file(&**file);
            all.push(LoadedCases { found: vec![refusal.into()], ..loaded });
            break;
        }
        all.push(loaded);
    }
    all
}

fn load_file(path: &Path, puzzle: Option<PuzzleKind>) -> LoadedCases {
    let found = read_from(&path.into(), std::fs::File::open(path), puzzle);
    LoadedCases { origin: Origin::file(path), puzzle, found }
}

fn read_from(
    name: &Msg,
    reader: std::io::Result<impl std::io::Read>,
    puzzle: Option<PuzzleKind>,
) -> Vec<FoundCase> {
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

/// The text files directly in a folder, sorted by name. Empty if the path is not a folder.
pub(crate) fn files_in(folder: &Path) -> Vec<PathBuf> {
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
