//! A student's source, from a file or from the clipboard.

use std::path::{Path, PathBuf};

use super::signature;
use crate::input::{decode_source, read_limited};
use crate::locale::msg;
use crate::model::PuzzleKind;
use crate::problem::Problem;
use crate::source::Language;
use crate::source::tree::Syntax;

#[derive(Clone, Debug, PartialEq)]
pub struct Code {
    /// For pasted code, only a file name.
    pub path: PathBuf,
    pub language: Language,
    pub text: String,
}

impl Code {
    pub fn read(path: &Path) -> Result<Self, Problem> {
        let problem = |cause| Problem::error(cause).in_file(path);
        let bytes = std::fs::File::open(path).and_then(read_limited);
        let bytes = bytes.map_err(|error| problem(msg!("unreadable", why = error.to_string())))?;
        let language = Language::of(path)
            .ok_or_else(|| problem(msg!("unknown-language")).with_hint(msg!("mend-language")))?;
        Ok(Self { path: path.into(), language, text: decode_source(&bytes) })
    }

    /// Takes pasted text in the language that parses it with the fewest errors. `None` unless it
    /// defines `solution`.
    pub fn pasted(text: &str) -> Option<Self> {
        const LONGEST_BYTES: usize = 200_000;
        if text.len() > LONGEST_BYTES || !text.contains("solution") {
            return None;
        }
        let readings = Language::ALL.map(|language| Syntax::parse(text, language));
        let defining =
            readings.iter().filter(|syntax| signature::called_parameters(syntax).is_some());
        let language = defining.min_by_key(|syntax| syntax.fault_count())?.language;
        Some(Self { path: language.scratch_name().into(), language, text: text.into() })
    }

    /// Parses the text on each call, since a `Syntax` borrows it and cannot be kept beside it.
    pub fn syntax(&self) -> Syntax<'_> {
        Syntax::parse(&self.text, self.language)
    }

    pub fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The puzzle that is `asked` for, or else the one that the parameters of `solution` fit.
    pub fn puzzle(&self, asked: Option<PuzzleKind>) -> Result<PuzzleKind, Problem> {
        let parameters = signature::called_parameters(&self.syntax());
        let parameters = parameters.ok_or_else(|| self.no_solution())?;
        if let Some(asked) = asked {
            return Ok(asked);
        }
        let named = signature::puzzle_by_name(&self.text, &parameters);
        if let Some(mismatch) = named.and_then(|puzzle| signature::mismatch(&parameters, puzzle)) {
            return Err(Problem::error(mismatch).in_file(&*self.path));
        }
        let count = parameters.len();
        PuzzleKind::ALL.into_iter().find(|it| it.parameter_count() == count).ok_or_else(|| {
            let problem = Problem::error(msg!("unknown-signature", count = count));
            problem.with_hint(msg!("mend-signature")).in_file(&*self.path)
        })
    }

    pub(super) fn no_solution(&self) -> Problem {
        Problem::error(msg!("no-solution")).with_hint(msg!("mend-signature")).in_file(&*self.path)
    }
}
