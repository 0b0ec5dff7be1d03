//! The words that say what a nearby value is.

use crate::model::PuzzleKind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ValueLabel {
    /// The name of a puzzle's main argument, such as `places`.
    Data(PuzzleKind),
    M,
    N,
    Turns,
    Outside,
    Title,
    Expected,
    /// May name the right answer, or just a variable in someone's code.
    Result,
    /// Names the answer that a student's program gave.
    Got,
    /// A word such as "input", which comes before the arguments.
    Input,
    /// The function that takes the arguments.
    Solution,
    /// A word such as "test" or "example", whose number is not a size.
    Ordinal,
}

/// A key that is no label elsewhere, where it is an ordinary word.
pub const EARLIER_CALLS: &str = "after";

/// The keys of a puzzle file.
pub fn keys() -> impl DoubleEndedIterator<Item = &'static str> {
    let lesser = ["m", "n", "turns", "outside", "title", "expected", "got"];
    PuzzleKind::ALL.map(PuzzleKind::key).into_iter().chain(lesser)
}

impl ValueLabel {
    pub fn of(word: &str) -> Option<Self> {
        const LONGEST_BYTES: usize = 64;
        if word.len() > LONGEST_BYTES {
            return None;
        }
        // `sol.solution`, `**Output**`, `buildFrame` and `board2` are labels too.
        let name = word.trim_matches(['*', '.']).rsplit('.').next()?;
        let name = name.trim_end_matches(|c: char| c.is_ascii_digit());
        // `..M` is a row of a board.
        if word.contains(['.', '*']) && matches!(name, "M" | "N") {
            return None;
        }
        let plain: String =
            name.chars().filter(|c| !"_\\".contains(*c)).flat_map(char::to_lowercase).collect();
        let is_named =
            |puzzle: &PuzzleKind| puzzle.key().chars().filter(|c| *c != '_').eq(plain.chars());
        if let Some(puzzle) = PuzzleKind::ALL.into_iter().find(is_named) {
            return Some(Self::Data(puzzle));
        }
        Some(match plain.as_str() {
            "m" => Self::M,
            "n" => Self::N,
            "turns" => Self::Turns,
            "outside" => Self::Outside,
            "title" => Self::Title,
            "expected" | "expect" | "expects" | "want" | "기댓값" | "기대값" | "정답" => {
                Self::Expected
            }
            "result" | "answer" | "ans" | "output" | "returns" | "결과" | "출력" | "답" => {
                Self::Result
            }
            "got" | "actual" | "결괏값" | "결과값" => Self::Got,
            "input" | "입력" | "입력값" => Self::Input,
            "solution" => Self::Solution,
            "test" | "example" | "case" | "sample" | "room" | "테스트" | "예" | "예제" | "예시"
            | "케이스" | "반례" | "대기실" => Self::Ordinal,
            _ => return None,
        })
    }
}
