//! Breaks source code into rows that fit its panel.

use std::ops::Range;

const TAB_COLUMNS: usize = 4;
/// The extra indentation of a row that continues a wrapped line.
const HANGING_COLUMNS: usize = 4;

pub struct SourceRow {
    /// The number of the source line, from 1.
    pub line: usize,
    /// The row's bytes in the source, without the indentation.
    pub span: Range<usize>,
    /// The indentation, in columns.
    pub indent: usize,
    /// False for a row that continues a wrapped line.
    pub is_first: bool,
}

/// A non-ASCII character comes from another font, whose widest letters need two columns.
fn columns_of(character: char) -> usize {
    if character.is_ascii() { 1 } else { 2 }
}

fn indent_of(line: &str) -> usize {
    let blanks = line.chars().take_while(|it| matches!(it, ' ' | '\t'));
    blanks.map(|blank| if blank == '\t' { TAB_COLUMNS } else { 1 }).sum()
}

/// The columns that some lines take, from the least indentation to the end of the longest.
pub fn columns_used<'t>(lines: impl Iterator<Item = &'t str> + Clone) -> Range<usize> {
    let filled = lines.filter(|line| !line.trim().is_empty());
    let end_of = |line: &str| indent_of(line) + line.trim().chars().map(columns_of).sum::<usize>();
    filled.clone().map(indent_of).min().unwrap_or(0)..filled.map(end_of).max().unwrap_or(0)
}

/// Wraps the lines to `columns`, as if each were indented by `outdent` columns less.
pub fn wrap_lines(text: &str, columns: usize, outdent: usize) -> Vec<SourceRow> {
    let mut rows = Vec::new();
    let mut start = 0;
    for (number, whole) in (1..).zip(text.split_inclusive('\n')) {
        let blanks = &whole[..whole.len() - whole.trim_start_matches([' ', '\t']).len()];
        let own_indent = indent_of(whole).saturating_sub(outdent);
        let mut at = start + blanks.len();
        let end = start + whole.trim_end().len().max(blanks.len());
        // However deep the indentation, half of the panel is left for the code.
        let mut indent = own_indent.min(columns / 2);
        let mut is_first = true;
        while is_first || at < end {
            let length = bytes_that_fit(&text[at..end], columns.saturating_sub(indent));
            rows.push(SourceRow { line: number, span: at..at + length, indent, is_first });
            at = end - text[at + length..end].trim_start().len();
            indent = (own_indent + HANGING_COLUMNS).min(columns / 2);
            is_first = false;
        }
        start += whole.len();
    }
    rows
}

/// How many bytes of `text` go on one row, which takes at least one character. The break is after
/// a space or punctuation if the row's second half has any.
fn bytes_that_fit(text: &str, columns: usize) -> usize {
    let mut used = 0;
    let overflows = |(at, character): &(usize, char)| {
        used += columns_of(*character);
        used > columns && *at > 0
    };
    let Some((limit, _)) = text.char_indices().find(overflows) else { return text.len() };
    let after =
        |marks: &[char]| text[..limit].rfind(marks).map(|at| at + 1).filter(|at| *at > limit / 2);
    after(&[' ']).or(after(&[',', '(', '=', '&', '|', ';'])).unwrap_or(limit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_lines_hang_and_hangul_takes_two_columns() {
        let text = "\tif a and b and c:\r\n\n# 가나다라마바사아자차";
        let shown: Vec<_> = wrap_lines(text, 16, 0)
            .into_iter()
            .map(|row| (row.line, row.indent, &text[row.span]))
            .collect();
        let wanted = [
            (1, 4, "if a and b "),
            (1, 8, "and c:"),
            (2, 0, ""),
            (3, 0, "# 가나다라마바사"),
            (3, 4, "아자차"),
        ];
        assert_eq!(shown, wanted);
    }
}
