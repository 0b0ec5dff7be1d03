//! Splits a plain line, or a row of an HTML table, and finds the row or the command in it.

use super::cells::{Cells, is_row_symbol};
use crate::syntax::content_evidence::is_command;
use crate::syntax::label::ValueLabel;
use crate::syntax::lexer::Comments;
use crate::syntax::markup::{Tag, TagMatch, symbols, tag};
use crate::syntax::node::is_integer;
use crate::syntax::shape::COMMAND_LEN;

/// The characters, besides white space, that separate a row from a label or a note.
const SEPARATORS: [char; 11] = [':', '=', '(', ')', '<', '>', '〉', '←', '→', '⇐', '：'];

pub struct BareLine<'t> {
    text: &'t str,
    pub start: usize,
    /// Where the next line starts.
    pub next: usize,
    /// The cells of the line without its comment. `None` if it has a list, or is only a comment.
    pub whole: Option<Cells>,
    pub is_comment: bool,
    /// The text of the line before any bracketed list or comment.
    plain: &'t str,
}

impl<'t> BareLine<'t> {
    /// The line that starts at `line_start`. `None` at the end of the text.
    pub fn at(text: &'t str, line_start: usize, comments: Comments) -> Option<Self> {
        let mut rest = &text[line_start..];
        while let Some(TagMatch { tag: kind, length }) = tag(rest) {
            rest = &rest[length..];
            if kind == Tag::RowStart {
                return Some(Self::table_row(text, line_start, rest));
            }
        }
        let markers: &[char] = if comments == Comments::AsText { &['>', '#', '/'] } else { &['>'] };
        rest = rest.trim_start_matches(' ').trim_start_matches(markers);
        rest = rest.strip_prefix("- ").unwrap_or(rest);
        if rest.is_empty() {
            return None;
        }
        let (content, after) = split_at_line_end(rest);
        let plain = &content[..content.find(['[', '{', '#', '/']).unwrap_or(content.len())];
        let has_list = content[plain.len()..].starts_with(['[', '{']);
        let is_comment = !has_list && plain.is_empty() && !content.is_empty();
        let whole = (!has_list && !is_comment).then(|| Cells::split(plain, text));
        // The text just before a list is the list's sizes or name, and not a row.
        let plain = if has_list { &plain[..plain.rfind(SEPARATORS).unwrap_or(0)] } else { plain };
        Some(Self {
            text,
            start: line_start,
            next: text.len() - after.len(),
            whole,
            is_comment,
            plain,
        })
    }

    /// Reads a row of an HTML table as one line. `rest` is the text after its `<tr>`.
    fn table_row(text: &'t str, start: usize, mut rest: &'t str) -> Self {
        let mut cells: Vec<&str> = Vec::new();
        let mut is_ended = false;
        loop {
            rest = rest.trim_start();
            match tag(rest) {
                Some(TagMatch { tag: Tag::RowStart, .. }) => break,
                Some(TagMatch { tag: Tag::LineBreak, .. }) | None
                    if is_ended || rest.is_empty() =>
                {
                    break;
                }
                Some(TagMatch { tag: kind, length }) => {
                    rest = &rest[length..];
                    is_ended |= kind == Tag::RowEnd;
                    if kind == Tag::Cell {
                        cells.push(&rest[..0]);
                    }
                }
                None => {
                    let (words, _) = split_at_line_end(rest);
                    rest = &rest[words.len()..];
                    match cells.last_mut() {
                        Some(cell) if cell.is_empty() => *cell = words,
                        _ => cells.push(words),
                    }
                }
            }
        }
        let has_list = cells.iter().any(|cell| cell.contains(['[', '{']));
        let whole = (!has_list)
            .then(|| Cells { spans: Cells::trimmed(cells.into_iter(), text), delimited: true });
        Self { text, start, next: text.len() - rest.len(), whole, is_comment: false, plain: "" }
    }

    pub fn is_blank(&self) -> bool {
        self.whole.as_ref().is_some_and(|whole| whole.is_blank(self.text))
    }

    /// The segments of the line that may hold a row. Text in round brackets is left out, as it is a
    /// note or a call's arguments.
    fn segments(&self) -> Vec<Cells> {
        const MOST_SEGMENTS: usize = 8;
        let mut segments = Vec::new();
        let mut is_in_brackets = false;
        for piece in self.plain.split_inclusive(SEPARATORS).take(MOST_SEGMENTS) {
            if !is_in_brackets {
                let content = piece.trim_end_matches(SEPARATORS).trim_end_matches('-');
                segments.push(Cells::split(content, self.text));
            }
            is_in_brackets = piece.ends_with('(') || is_in_brackets && !piece.ends_with(')');
        }
        if segments.is_empty()
            && let Some(whole) = &self.whole
        {
            segments.push(whole.clone());
        }
        // A tab or a comma may just separate a row such as `P O X` from its note, so split cells
        // again.
        let cells = segments.iter().flat_map(Cells::filled).map(|cell| cell.of(self.text));
        let spaced = cells.filter(|cell| cell.contains(' ')).take(MOST_SEGMENTS);
        let spaced: Vec<_> = spaced.map(|cell| Cells::split(cell, self.text)).collect();
        [segments, spaced].concat()
    }

    /// The widest row on a line that also has a label, a number or a note. `None` if two are
    /// equally wide, unless the line is a table's.
    pub fn row_within(&self) -> Option<Cells> {
        let text = self.text;
        let is_symbol = |cell| {
            symbols(text, cell).nth(1).is_none()
                && symbols(text, cell).all(|it| is_row_symbol(it.value))
        };
        let is_word = |cell| {
            let spelled = || symbols(text, cell).map(|symbol| symbol.value);
            spelled().all(is_row_symbol) || spelled().all(|it| "pox".contains(it))
        };
        let mut rows = Vec::new();
        for segment in self.segments() {
            rows.extend(segment.runs(is_symbol).filter(|run| run.is_spaced(text)));
            let words = segment.filled().filter(|cell| is_word(*cell));
            rows.extend(words.map(|word| Cells { spans: vec![word], delimited: false }));
        }
        let is_zeros = |row: &Cells| row.number_count(text) > 0 && row.integers(text).is_some();
        rows.retain(|row| row.width(text) > Some(1) && !is_zeros(row) && !self.is_blank());
        rows.sort_by_cached_key(|row| row.width(text));
        let widest = rows.pop()?;
        let is_tied = rows.last().is_some_and(|next| next.width(text) == widest.width(text));
        (!is_tied || widest.delimited).then_some(widest)
    }

    /// The numbers on a line that also has other text: a command, perhaps numbered, or a part of an
    /// answer.
    pub fn numbers_within(&self) -> Option<Cells> {
        let text = self.text;
        let is_fit = |run: &Cells| match run.integers(text).as_deref() {
            Some(&[x, y, kind]) => is_command(&[x, y, kind, 1]),
            Some([_, command @ ..]) if command.len() == COMMAND_LEN => is_command(command),
            Some(numbers) => is_command(numbers),
            None => false,
        };
        let segments = self.segments();
        segments.iter().flat_map(|it| it.runs(|cell| is_integer(text, cell))).find(is_fit)
    }

    /// The text of the line before `cells`.
    pub fn prefix(&self, cells: &Cells) -> LinePrefix<'t> {
        LinePrefix(
            &self.text[self.start..cells.spans.first().map_or(self.start, |cell| cell.start())],
        )
    }
}

/// The text that comes before a row on its line.
#[derive(Clone, Copy)]
pub struct LinePrefix<'t>(&'t str);

impl LinePrefix<'_> {
    fn labels(self) -> impl Iterator<Item = ValueLabel> {
        self.0.split(|c: char| !c.is_alphanumeric() && c != '_').filter_map(ValueLabel::of)
    }

    pub fn is_empty(self) -> bool {
        self.0.trim().is_empty()
    }

    pub fn is_numbering(self) -> bool {
        const MOST_WORDS: usize = 3;
        let has_number = self.0.contains(|c: char| c.is_ascii_digit());
        has_number && (self.0.contains('<') || self.0.split_whitespace().count() <= MOST_WORDS)
    }

    pub fn names_answer(self) -> bool {
        self.labels().any(|label| {
            matches!(label, ValueLabel::Expected | ValueLabel::Result | ValueLabel::Got)
        })
    }

    /// Whether the prefix is a name, such as `board =`, which cannot stand in the middle of a
    /// block.
    pub fn names_block(self) -> bool {
        self.0.contains('=') || self.labels().any(|label| label != ValueLabel::Ordinal)
    }
}

/// Splits off the first line, which ends at a newline or an HTML tag.
fn split_at_line_end(text: &str) -> (&str, &str) {
    for (at, sign) in text.match_indices(['\n', '<']) {
        if sign == "\n" {
            return (&text[..at], &text[at + 1..]);
        }
        if let Some(TagMatch { length, .. }) = tag(&text[at..]) {
            let after = &text[at + length..];
            return (&text[..at], after.strip_prefix('\n').unwrap_or(after));
        }
    }
    (text, &text[text.len()..])
}
