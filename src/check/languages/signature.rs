//! Finds the definitions of `solution`, and picks the one that the judge would call.

use serde_json::Value;

use super::functions::{FUNCTIONS, function_name, parameters};
use crate::model::PuzzleKind;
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
        let words = || parameter.split(|it: char| !it.is_alphanumeric() && it != '_');
        let count = |word| words().filter(|it| *it == word).count();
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
pub fn parameter_count(syntax: &Syntax) -> Option<usize> {
    let definitions = definitions(syntax);
    let called = match syntax.language {
        // A later definition replaces an earlier one.
        Language::Python | Language::JavaScript => definitions.last(),
        Language::Java | Language::Cpp => {
            definitions.iter().find(|parameters| is_judges(parameters)).or(definitions.first())
        }
    };
    called.map(Vec::len)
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
            assert_eq!(parameter_count(&Syntax::parse(source, language)), count, "{source}");
        }
    }
}
