//! The folder of pasted solutions, which has at most one source file for each puzzle.

use std::path::PathBuf;
use std::sync::Arc;

use super::draft_folder::remove_file;
use crate::check::Code;
use crate::model::PuzzleKind;
use crate::problem::Problem;
use crate::source::Language;
use crate::system::output::{IfExists, write_failure, write_whole};
use crate::window::solution::pasted::PastedSolutions;

pub struct PastedFolder(pub PathBuf);

impl PastedFolder {
    fn path(&self, puzzle: PuzzleKind, language: Language) -> PathBuf {
        self.0.join(format!("{puzzle}.{}", language.extension()))
    }

    /// Adds to `problems` why a file cannot be read.
    pub fn read(&self, problems: &mut Vec<Problem>) -> PastedSolutions {
        let mut pasted = PastedSolutions::default();
        for puzzle in PuzzleKind::ALL {
            let paths = Language::ALL.map(|language| self.path(puzzle, language));
            match paths.iter().find(|path| path.is_file()).map(|path| Code::read(path)) {
                Some(Ok(code)) => {
                    let path = code.language.scratch_name().into();
                    pasted.0.insert(puzzle, Arc::new(Code { path, ..code }));
                }
                Some(Err(problem)) => problems.push(problem),
                None => {}
            }
        }
        pasted
    }

    pub fn update(&self, before: &PastedSolutions, now: &PastedSolutions) -> Result<(), Problem> {
        for puzzle in PuzzleKind::ALL.into_iter().filter(|it| before.0.get(it) != now.0.get(it)) {
            let code = now.0.get(&puzzle);
            if let Some(code) = code {
                std::fs::create_dir_all(&self.0).map_err(|error| write_failure(&self.0, error))?;
                let path = self.path(puzzle, code.language);
                write_whole(&path, code.text.as_bytes(), IfExists::Replace)?;
            }
            for language in Language::ALL {
                if code.is_none_or(|code| code.language != language) {
                    remove_file(&self.path(puzzle, language))?;
                }
            }
        }
        Ok(())
    }
}
