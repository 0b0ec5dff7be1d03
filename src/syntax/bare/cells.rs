//! The cells of a plain line, or of a part of one.

use crate::model::{IMPOSSIBLE, limits};
use crate::syntax::label::ValueLabel;
use crate::syntax::markup::symbols;
use crate::syntax::node::{Node, NodeKind, integer, is_integer};
use crate::syntax::shape::PART_LEN;
use crate::syntax::span::Span;

#[derive(Clone, Default)]
pub struct Cells {
    /// The span of each cell, without space or quotes around it. Some may be empty.
    pub spans: Vec<Span>,
    /// True if tabs, bars, commas or semicolons separate the cells, as in a spreadsheet or a table.
    pub delimited: bool,
}

pub fn is_row_symbol(symbol: char) -> bool {
    matches!(symbol, 'A'..='Z' | '.' | '*' | '0')
}

impl Cells {
    /// Splits `content`, which must be a slice of `text`, at its delimiter or else at white space.
    pub fn split(content: &str, text: &str) -> Self {
        let delimiter = ['\t', '|', ',', ';'].into_iter().find(|it| content.trim().contains(*it));
        let delimiter = delimiter.or(content.contains('\t').then_some('\t'));
        let cells: &mut dyn Iterator<Item = &str> = match delimiter {
            Some('|') => &mut content.trim().trim_matches('|').split('|').map(without_emphasis),
            Some(delimiter) => &mut content.split(delimiter),
            None => &mut content.split_whitespace(),
        };
        Self { spans: Self::trimmed(cells, text), delimited: delimiter.is_some() }
    }

    pub fn trimmed<'t>(cells: impl Iterator<Item = &'t str>, text: &str) -> Vec<Span> {
        let is_wrapping = |c: char| c.is_whitespace() || "\"'`\u{feff}".contains(c);
        // Twice the limit is enough cells to show that a row is too long.
        let cells = cells.take(2 * limits::GRID_SIDE);
        cells.map(|cell| Span::of_slice(cell.trim_matches(is_wrapping), text)).collect()
    }

    pub fn filled(&self) -> impl Iterator<Item = Span> + Clone + '_ {
        self.spans.iter().copied().filter(|cell| !cell.is_empty())
    }

    /// Whether the cells are empty, or a horizontal rule such as `-----`.
    pub fn is_blank(&self, text: &str) -> bool {
        self.filled().all(|cell| cell.of(text).chars().all(|c| "-=_:".contains(c)))
    }

    pub fn number_count(&self, text: &str) -> usize {
        self.filled().filter(|cell| is_integer(text, *cell)).count()
    }

    /// Whether the cells are all numbers, and more than the two sizes that a case may have.
    pub fn is_numbers(&self, text: &str) -> bool {
        let count = self.number_count(text);
        count >= PART_LEN && count == self.filled().count()
    }

    /// The values of the filled cells. `None` unless all are numbers.
    pub fn integers(&self, text: &str) -> Option<Vec<i32>> {
        self.filled().map(|cell| integer(text, cell)).collect()
    }

    /// Whether each symbol has a cell of its own, as in `P O X`.
    pub fn is_spaced(&self, text: &str) -> bool {
        self.spans.len() > 1 && self.filled().all(|cell| symbols(text, cell).nth(1).is_none())
    }

    /// The number of symbols, if this is one word or spaced-out symbols.
    pub fn width(&self, text: &str) -> Option<usize> {
        if self.is_spaced(text) {
            return Some(self.spans.len());
        }
        let mut words = self.filled();
        let (Some(word), None) = (words.next(), words.next()) else { return None };
        let is_label = ValueLabel::of(word.of(text)).is_some() || word.of(text) == IMPOSSIBLE;
        (!is_label).then(|| symbols(text, word).count())
    }

    pub fn symbols<'a>(&'a self, text: &'a str) -> impl Iterator<Item = char> + 'a {
        let all = self.filled().flat_map(|cell| symbols(text, cell));
        all.take(limits::GRID_SIDE).map(|symbol| symbol.value)
    }

    /// Whether the cells look like a row of a grid. Typos pass, so that validation reports them.
    pub fn is_row(&self, text: &str) -> bool {
        if self.is_blank(text) || self.width(text).is_none() {
            return false;
        }
        let usual = self.symbols(text).filter(|symbol| is_row_symbol(*symbol)).count();
        usual * 5 >= self.symbols(text).count() * 3
            || self.symbols(text).all(|symbol| matches!(symbol, 'a'..='z' | '.' | '*' | '0'))
    }

    pub fn to_row(&self, text: &str) -> Node {
        let cell = |span: Span| {
            Node::leaf(if span.is_empty() { NodeKind::Blank } else { NodeKind::Word }, span)
        };
        match self.filled().next() {
            Some(word) if !self.is_spaced(text) => cell(word),
            _ => Node::bare_list(self.spans.iter().copied().map(cell).collect()),
        }
    }

    pub fn to_numbers(&self, text: &str) -> Node {
        Node::bare_list(self.filled().map(|cell| Node::word_or_number(text, cell)).collect())
    }

    /// The runs of neighbouring cells that pass a test.
    pub fn runs<'a>(&'a self, test: impl Fn(Span) -> bool + 'a) -> impl Iterator<Item = Self> + 'a {
        let runs = self.spans.split(move |cell| !test(*cell)).filter(|run| !run.is_empty());
        runs.map(|run| Self { spans: run.into(), delimited: self.delimited })
    }
}

/// Strips Markdown's bold from a symbol or a number, as in `**P**`.
fn without_emphasis(cell: &str) -> &str {
    let inside = cell.trim().strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    inside.filter(|it| it.len() == 1 || it.parse::<u32>().is_ok()).unwrap_or(cell)
}
