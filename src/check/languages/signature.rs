//! Finds the definitions of `solution`, and picks the one that the judge would call.

use serde_json::Value;

use super::functions::{FUNCTIONS, function_name, parameters};
use crate::locale::{Msg, msg};
use crate::model::PuzzleKind;
use crate::model::diagnose::Diagnose;
use crate::puzzles::for_kind;
use crate::source::Language;
use crate::source::tree::Syntax;

/// A parameter's type, reduced to what Java and C++ have in common.
#[derive(PartialEq)]
struct ParameterType {
    is_text: bool,
    /// How many lists are nested around the element type.
    lists: usize,
}

impl ParameterType {
    fn declared(parameter: &str) -> Self {
        let count = |word| words_of(parameter).filter(|it| *it == word).count();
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

/// The parameters of the `solution` that the judge would call, as they are written.
pub fn called_parameters<'s>(syntax: &Syntax<'s>) -> Option<Vec<&'s str>> {
    let definitions = definitions(syntax);
    let called = match syntax.language {
        // A later definition replaces an earlier one.
        Language::Python | Language::JavaScript => definitions.last(),
        Language::Java | Language::Cpp => {
            definitions.iter().find(|parameters| is_judges(parameters)).or(definitions.first())
        }
    };
    called.cloned()
}

/// The puzzle that a source is plainly written for, however many parameters it takes: one of them
/// is named as the puzzle's main argument is, and the source has the puzzle's telling word.
pub fn puzzle_by_name(source: &str, parameters: &[&str]) -> Option<PuzzleKind> {
    PuzzleKind::ALL.into_iter().find(|puzzle| {
        has_parameter(parameters, puzzle.key())
            && source.contains(for_kind!(puzzle, P => P::TELLING_WORD))
    })
}

/// Says how some parameters differ from those that the judge passes. `None` if there are as many.
pub fn mismatch(parameters: &[&str], puzzle: PuzzleKind) -> Option<Msg> {
    let arguments = puzzle.blank().arguments();
    let names = || arguments.keys().map(String::as_str);
    let wanted = format!("solution({})", names().collect::<Vec<_>>().join(", "));
    let missing: Vec<_> = names().filter(|name| !has_parameter(parameters, name)).collect();
    let count = parameters.len();
    if count == arguments.len() {
        None
    } else if count + missing.len() == arguments.len() {
        let missing = missing.join(", ");
        Some(msg!("parameter-missing", puzzle = puzzle.title(), wanted = wanted, missing = missing))
    } else {
        Some(msg!("parameter-count", puzzle = puzzle.title(), wanted = wanted, count = count))
    }
}

fn has_parameter(parameters: &[&str], name: &str) -> bool {
    parameters.iter().any(|parameter| words_of(parameter).any(|word| word == name))
}

fn words_of(parameter: &str) -> impl Iterator<Item = &str> {
    parameter.split(|it: char| !it.is_alphanumeric() && it != '_')
}

/// Whether these parameters have the types that the judge passes for one of the puzzles.
fn is_judges(parameters: &[&str]) -> bool {
    let declared = || parameters.iter().copied().map(ParameterType::declared);
    let mut examples = PuzzleKind::ALL.into_iter().map(|puzzle| puzzle.examples()[0].case());
    examples.any(|case| case.input.arguments().values().map(ParameterType::of).eq(declared()))
}

/// For each definition of `solution`, its parameters that have no default.
pub fn definitions<'s>(syntax: &Syntax<'s>) -> Vec<Vec<&'s str>> {
    let solutions =
        syntax.all(FUNCTIONS).filter(|it| function_name(syntax, *it) == Some("solution"));
    let required = |function| {
        let texts = parameters(function).into_iter().map(|parameter| syntax.text(parameter));
        texts.filter(|text| !text.contains('=')).collect()
    };
    solutions.map(required).collect()
}

#[cfg(test)]
mod tests {
    use super::Language::*;
    use super::*;

    #[test]
    fn the_definition_is_found_among_comments_strings_and_calls() {
        let sources = [
            (
                Python,
                "# def solution(a):\ndef solution(n: int, f: Dict[int, int], log=False): pass",
                Some(2),
            ),
            (Python, "solution = lambda m, n, board: '한'", Some(3)),
            (Python, "print(solution(1))\n'''\ndef solution(a):'''", None),
            (JavaScript, "const solution = places => 1; solution(1, 2)", Some(1)),
            (JavaScript, "let solution = function (m, n, b) {}", Some(3)),
            (JavaScript, "exports.solution = (m, n, b) => {}", Some(3)),
            (JavaScript, "const quote = /'/; function solution(a) {} // '", Some(1)),
            (
                JavaScript,
                "const s = \"\\\"function solution(a)\"; const solution = (n, f) => {}",
                Some(2),
            ),
            (
                Java,
                "class S { void main() { solution(1); } int[][] solution(int n, int[][] f) throws E {} }",
                Some(2),
            ),
            (Cpp, "/* solution(a) { */ vector<int> solution(map<int, int> places) {}", Some(1)),
            (
                Cpp,
                "#define FOR(i, n) for (int i = 0; i < n; i++)\nstring solution(int m, int n, V b) { FOR(i, m) FOR(j, n) if (i) m++; }",
                Some(3),
            ),
        ];
        for (language, source, count) in sources {
            let parameters = called_parameters(&Syntax::parse(source, language));
            assert_eq!(parameters.map(|it| it.len()), count, "{source}");
        }
    }
}
