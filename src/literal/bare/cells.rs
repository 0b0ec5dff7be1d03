//! The cells of a plain line, or of a part of one.

use crate::literal::label::Label;
use crate::literal::markup::symbols;
use crate::literal::node::{Kind, Node, integer, is_integer};
use crate::literal::span::Span;
use crate::puzzle::{IMPOSSIBLE, limits};

#[derive(Clone, Default)]
pub struct Cells {
    /// Trimmed. Some may be empty.
    pub spans: Vec<Span>,
    /// Whether they are a row of a spreadsheet or a table.
    pub delimited: bool,
}

pub fn is_row_symbol(symbol: char) -> bool {
    matches!(symbol, 'A'..='Z' | '.' | '*' | '0')
}

impl Cells {
    /// `content` must be a slice of `text`.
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
        // Enough to show that a row is beyond the limit.
        let cells = cells.take(2 * limits::GRID_SIDE);
        cells.map(|cell| Span::of_slice(cell.trim_matches(is_wrapping), text)).collect()
    }

    pub fn filled(&self) -> impl Iterator<Item = Span> + Clone + '_ {
        self.spans.iter().copied().filter(|cell| !cell.is_empty())
    }

    /// Empty, or a rule such as `-----`.
    pub fn is_blank(&self, text: &str) -> bool {
        self.filled().all(|cell| cell.of(text).chars().all(|c| "-=_:".contains(c)))
    }

    pub fn number_count(&self, text: &str) -> usize {
        self.filled().filter(|cell| is_integer(text, *cell)).count()
    }

    /// Whether it is nothing but numbers, and more of them than the sizes of a case.
    pub fn is_numbers(&self, text: &str) -> bool {
        let count = self.number_count(text);
        count >= 3 && count == self.filled().count()
    }

    /// `None` unless all are numbers.
    pub fn integers(&self, text: &str) -> Option<Vec<i32>> {
        self.filled().map(|cell| integer(text, cell)).collect()
    }

    /// Whether there is a cell for each symbol.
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
        let is_label = Label::of(word.of(text)).is_some() || word.of(text) == IMPOSSIBLE;
        (!is_label).then(|| symbols(text, word).count())
    }

    pub fn symbols<'a>(&'a self, text: &'a str) -> impl Iterator<Item = char> + 'a {
        let all = self.filled().flat_map(|cell| symbols(text, cell));
        all.take(limits::GRID_SIDE).map(|symbol| symbol.value)
    }

    /// Allows for slips, which are then reported within the case.
    pub fn is_row(&self, text: &str) -> bool {
        if self.is_blank(text) || self.width(text).is_none() {
            return false;
        }
        let usual = self.symbols(text).filter(|symbol| is_row_symbol(*symbol)).count();
        usual * 5 >= self.symbols(text).count() * 3
            || self.symbols(text).all(|symbol| matches!(symbol, 'a'..='z' | '.' | '*' | '0'))
    }

    pub fn to_row(&self, text: &str) -> Node {
        let cell =
            |span: Span| Node::leaf(if span.is_empty() { Kind::Blank } else { Kind::Word }, span);
        match self.filled().next() {
            Some(word) if !self.is_spaced(text) => cell(word),
            _ => Node::bare_list(self.spans.iter().copied().map(cell).collect()),
        }
    }

    pub fn to_numbers(&self, text: &str) -> Node {
        Node::bare_list(self.filled().map(|cell| Node::word_or_number(text, cell)).collect())
    }

    /// The stretches of neighbouring cells that pass a test.
    pub fn runs<'a>(&'a self, test: impl Fn(Span) -> bool + 'a) -> impl Iterator<Item = Self> + 'a {
        let runs = self.spans.split(move |cell| !test(*cell)).filter(|run| !run.is_empty());
        runs.map(|run| Self { spans: run.into(), delimited: self.delimited })
    }
}

/// Markdown's `**P**`.
fn without_emphasis(cell: &str) -> &str {
    let inside = cell.trim().strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    inside.filter(|it| it.len() == 1 || it.parse::<u32>().is_ok()).unwrap_or(cell)
}
