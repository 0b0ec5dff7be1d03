//! The words that say what a nearby value is.

use crate::puzzle::PuzzleKind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    Data(PuzzleKind),
    M,
    N,
    Turns,
    Outside,
    Title,
    Expected,
    /// May name the right answer, or just a variable in someone's code.
    Result,
    Got,
    /// Comes before the arguments.
    Input,
    /// The function that takes the arguments.
    Solution,
    /// Comes before a number that is not a size.
    Ordinal,
}

/// The keys of a puzzle file.
pub const KEYS: [&str; 10] =
    ["places", "board", "build_frame", "m", "n", "turns", "outside", "title", "expected", "got"];

impl Label {
    pub fn of(word: &str) -> Option<Self> {
        const LONGEST_BYTES: usize = 64;
        if word.len() > LONGEST_BYTES {
            return None;
        }
        // `sol.solution`, `**Output**`, `buildFrame` and `board2` are labels too.
        let name = word.trim_matches(['*', '.']).rsplit('.').next()?;
        let name = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_capital = |name: &str| matches!(name, "M" | "N");
        let plain: String =
            name.chars().filter(|c| !"_\\".contains(*c)).flat_map(char::to_lowercase).collect();
        Some(match plain.as_str() {
            // `..M` is a row of a board.
            _ if word.contains(['.', '*']) && is_capital(name) => return None,
            "places" => Self::Data(PuzzleKind::Distancing),
            "board" => Self::Data(PuzzleKind::Shisen),
            "buildframe" => Self::Data(PuzzleKind::Pillars),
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
