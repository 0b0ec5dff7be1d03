//! Tells the judge's `solution` from its namesakes.

use serde_json::Value;

use super::{Language, scan};
use crate::puzzle::PuzzleKind;

/// What Java and C++ agree on about a parameter's type.
#[derive(PartialEq)]
struct Type {
    is_text: bool,
    lists: usize,
}

impl Type {
    fn declared(parameter: &str) -> Self {
        let count = |word| scan::words(parameter, word).count();
        let lists = count("vector") + parameter.matches('[').count();
        Self { is_text: count("string") + count("String") > 0, lists }
    }

    fn of(argument: &Value) -> Self {
        match argument.get(0).map(Self::of) {
            Some(item) => Self { lists: item.lists + 1, ..item },
            None => Self { is_text: argument.is_string(), lists: 0 },
        }
    }
}

/// How many parameters the `solution` that the judge would call has.
pub fn parameter_count(code: &str, language: Language) -> Option<usize> {
    let definitions = scan::definitions(code, language);
    let called = match language {
        // A later definition replaces an earlier one.
        Language::Python | Language::JavaScript => definitions.last(),
        Language::Java | Language::Cpp => {
            definitions.iter().find(|parameters| is_judges(parameters)).or(definitions.first())
        }
    };
    called.map(Vec::len)
}

fn is_judges(parameters: &[&str]) -> bool {
    let declared = || parameters.iter().copied().map(Type::declared);
    let mut examples = PuzzleKind::ALL.into_iter().map(|puzzle| puzzle.examples()[0].case());
    examples.any(|case| case.input.arguments().values().map(Type::of).eq(declared()))
}
