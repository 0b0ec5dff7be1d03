//! Rewords a caption as a person would say it aloud.

use super::korean;
use crate::locale::{Lang, msg};
use crate::model::view::Coordinates;

/// `coordinates` says what a pair of numbers names, if a board is shown.
pub fn spoken(text: &str, lang: Lang, coordinates: Option<Coordinates>) -> String {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let ended = |line: &str| {
        let stop = if line.ends_with(['.', '?', '!', ',', '…', ':']) { "" } else { "." };
        format!("{line}{stop}")
    };
    let text = lines.map(ended).collect::<Vec<_>>().join(" ");
    let text = replace_between(&text, '(', ')', |inside| say_pair(inside, lang, coordinates));
    let text = replace_between(&text, '"', '"', spell);
    // Some voices take what is in square brackets for commands.
    let text = text.replace(['[', ']', '–'], " ").replace('−', "-");
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if lang == Lang::Ko { korean::said_aloud(&text) } else { text }
}

/// Replaces each bracketed piece that `reword` has words for, brackets and all.
fn replace_between(
    text: &str,
    open: char,
    close: char,
    reword: impl Fn(&str) -> Option<String>,
) -> String {
    let mut result = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once(open) {
        result += before;
        match after.split_once(close).and_then(|(inside, later)| Some((reword(inside)?, later))) {
            Some((words, later)) => {
                result += &words;
                rest = later;
            }
            None => {
                result.push(open);
                rest = after;
            }
        }
    }
    result + rest
}

fn say_pair(inside: &str, lang: Lang, coordinates: Option<Coordinates>) -> Option<String> {
    let (first, second) = inside.split_once(',')?;
    let number = |text: &str| {
        let number: i32 = text.trim().replace('−', "-").parse().ok()?;
        let digits = number.unsigned_abs().to_string();
        Some(if number < 0 { lang.say(&msg!("spoken-negative", number = digits)) } else { digits })
    };
    let [first, second] = [number(first)?, number(second)?];
    Some(lang.say(&match coordinates {
        Some(Coordinates::Cells) => msg!("spoken-cell", row = first, column = second),
        Some(Coordinates::Points) => msg!("spoken-point", x = first, y = second),
        None => msg!("spoken-pair", first = first, second = second),
    }))
}

/// An answer of Shisen-Sho, letter by letter. No letter comes twice in one, so a word mostly stays.
fn spell(inside: &str) -> Option<String> {
    let is_new_capital =
        |(at, it): (usize, char)| it.is_ascii_uppercase() && !inside[..at].contains(it);
    let letters: Vec<_> = inside.chars().map(String::from).collect();
    (!inside.is_empty() && inside.char_indices().all(is_new_capital)).then(|| letters.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn coordinates_and_answers_are_worded_as_people_say_them() {
        use Coordinates::{Cells, Points};
        for (text, lang, coordinates, wanted) in [
            (
                "Is (0, 2) near (−1, 12)?",
                Lang::En,
                Some(Cells),
                "Is row 0, column 2 near row minus 1, column 12?",
            ),
            ("Beam (1, 0) (new) falls", Lang::En, Some(Points), "Beam x 1, y 0 (new) falls."),
            ("(0, 2)는 파티션입니다.", Lang::Ko, Some(Cells), "0행 2열은 파티션입니다."),
            ("보 (1, 2)를 뺍니다.", Lang::Ko, Some(Points), "보 1 콤마 2를 뺍니다."),
            (
                "1번에 6명이, 20쌍 34개 100칸.",
                Lang::Ko,
                None,
                "1번에 여섯 명이, 스무 쌍 서른네 개 100칸.",
            ),
            ("Title\n(x, y) or (3, 4)", Lang::En, None, "Title. (x, y) or 3, 4."),
            (
                r#"It is "BAC", not "IMPOSSIBLE"."#,
                Lang::En,
                None,
                r#"It is B, A, C, not "IMPOSSIBLE"."#,
            ),
            ("The down–right [[volm 0]] route.", Lang::En, None, "The down right volm 0 route."),
        ] {
            assert_eq!(spoken(text, lang, coordinates), wanted);
        }
    }
}
