//! Finds the bundled examples, and reads them.

use super::loaded::{LoadedCases, Origin};
use super::reader::read;
use crate::locale::Msg;
use crate::model::{Example, PuzzleKind};
use crate::puzzles::Case;

impl Example {
    pub fn load(&self) -> LoadedCases {
        let mut found = read(&Msg::text(self.name), self.json.as_bytes(), None);
        for case in found.iter_mut().filter_map(|found| found.case.as_mut().ok()) {
            case.title = Some(self.title.clone());
            case.lesson = self.lesson.clone();
        }
        LoadedCases { origin: Origin::Example(self.name), puzzle: None, found }
    }

    pub fn case(&self) -> Case {
        self.load().found.remove(0).case.expect("the embedded examples are valid")
    }
}

/// All examples, sorted by group and within a group by puzzle.
pub fn all() -> Vec<Example> {
    let mut examples: Vec<_> = by_puzzle().collect();
    examples.sort_by_key(|example| example.group);
    examples
}

fn by_puzzle() -> impl Iterator<Item = Example> {
    PuzzleKind::ALL.into_iter().flat_map(PuzzleKind::examples)
}

/// Loads all examples, in the order of the puzzles.
pub fn load_all() -> Vec<LoadedCases> {
    by_puzzle().map(|example| example.load()).collect()
}

pub fn find(name: &str) -> Option<Example> {
    by_puzzle().find(|example| example.name == name)
}

/// The example whose name was probably meant.
pub fn nearest(name: &str) -> Option<&'static str> {
    let names = by_puzzle().map(|example| example.name);
    let scored = names.map(|known| (strsim::damerau_levenshtein(known, name), known));
    scored.min().filter(|(distance, _)| *distance <= 2).map(|(_, known)| known)
}
