//! The bundled solutions, which students compare their own with.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use super::languages::Code;
use super::replay::Solution;
use crate::locale::Lang;
use crate::model::replay::Replay;
use crate::model::{Options, PuzzleKind};
use crate::puzzles::{Case, Replayer, Run, for_kind};
use crate::source::Language;
use crate::system::interrupt::StopReason;

pub struct ModelSolution {
    pub code: Code,
    puzzle: PuzzleKind,
    /// It is compiled when it is first replayed.
    prepared: Mutex<Option<Arc<Solution>>>,
}

impl ModelSolution {
    /// Its comments are in `lang`.
    pub fn new(puzzle: PuzzleKind, language: Language, lang: Lang) -> Self {
        let sources = for_kind!(puzzle, P => P::MODEL_SOURCES);
        let source = match language {
            Language::Python => sources.python,
            Language::JavaScript => sources.javascript,
            Language::Java => sources.java,
            Language::Cpp => sources.cpp,
        };
        let text = source.lines().map(|line| in_lang(line, lang) + "\n").collect();
        let extension = Path::new(language.scratch_name()).extension().unwrap_or_default();
        let path = Path::new(&puzzle.to_string()).with_extension(extension);
        Self { code: Code { path, language, text }, puzzle, prepared: Mutex::default() }
    }

    pub fn all(lang: Lang) -> impl Iterator<Item = Self> {
        let of_puzzle =
            move |puzzle| Language::ALL.map(|language| Self::new(puzzle, language, lang));
        PuzzleKind::ALL.into_iter().flat_map(of_puzzle)
    }
}

fn in_lang(line: &str, lang: Lang) -> String {
    match (line.split_once(" ¦ "), lang) {
        (None, _) => line.into(),
        (Some((english, _)), Lang::En) => english.into(),
        (Some((english, korean)), Lang::Ko) => {
            format!(
                "{}{korean}",
                &english[..english.len() - english.trim_start_matches([' ', '#', '/']).len()]
            )
        }
    }
}

impl Replayer for ModelSolution {
    fn puzzle(&self) -> PuzzleKind {
        self.puzzle
    }

    fn replay(&self, case: &Case, options: Options) -> Result<Run, StopReason> {
        let mut prepared = self.prepared.lock().unwrap_or_else(PoisonError::into_inner);
        let solution = match prepared.clone() {
            Some(solution) => solution,
            None => Arc::new(Solution::with_tracer(&self.code, Some(self.puzzle), options.probes)?),
        };
        *prepared = Some(Arc::clone(&solution));
        drop(prepared);
        solution.replay(case, options)
    }
}
