//! The nodes of the tree of literals.

use std::borrow::Cow;

use super::markup::symbols;
use super::span::Span;

/// A token or a bracketed group. It is kept small, because a text may have a node for each byte.
#[derive(Clone, Debug)]
pub struct Node {
    pub kind: NodeKind,
    pub span: Span,
    pub gap: Gap,
    /// The items of a group, or the pieces of a string such as `"P" + "O" * 4`.
    contents: Option<Box<NodeGroup>>,
}

/// What separates a node from the one before it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gap {
    pub comma: bool,
    pub semicolon: bool,
    pub newline: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NodeKind {
    Number,
    Quoted,
    Word,
    /// An empty cell of a spreadsheet.
    Blank,
    /// `:` or `=`.
    Assign,
    Punctuation,
    /// A closing bracket that closes nothing.
    StrayBracket,
    Comment,
    Group,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bracket {
    Square,
    Curly,
    Round,
    /// No brackets: rows that are written as plain lines.
    Bare,
}

/// The contents of a pair of brackets.
#[derive(Clone, Debug)]
pub struct NodeGroup {
    pub bracket: Bracket,
    /// False if the closing bracket is missing.
    pub closed: bool,
    pub items: Box<[Node]>,
}

impl Node {
    pub fn leaf(kind: NodeKind, span: Span) -> Self {
        Self { kind, span, gap: Gap::default(), contents: None }
    }

    pub fn word_or_number(text: &str, span: Span) -> Self {
        Self::leaf(if is_integer(text, span) { NodeKind::Number } else { NodeKind::Word }, span)
    }

    pub fn bracketed(group: NodeGroup, span: Span) -> Self {
        Self { contents: Some(Box::new(group)), ..Self::leaf(NodeKind::Group, span) }
    }

    /// A list of items that have no brackets around them.
    pub fn bare_list(items: Vec<Node>) -> Self {
        let ends = items.first().zip(items.last());
        let span = ends.map(|(first, last)| first.span.to(last.span)).unwrap_or_default();
        Self::bracketed(
            NodeGroup { bracket: Bracket::Bare, closed: true, items: items.into() },
            span,
        )
    }

    /// Quoted text that is written as a sum or a product of pieces.
    pub fn concatenated(pieces: Vec<Node>, span: Span) -> Self {
        Self { kind: NodeKind::Quoted, span, ..Self::bare_list(pieces) }
    }

    pub fn with_gap(self, gap: Gap) -> Self {
        Self { gap, ..self }
    }

    /// Moves the node out, and leaves a blank in its place.
    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self::leaf(NodeKind::Blank, self.span))
    }

    pub fn group(&self) -> Option<&NodeGroup> {
        if self.is_group() { self.contents.as_deref() } else { None }
    }

    /// The pieces of a string that is written as a sum or a product. Any other node is one piece.
    pub fn pieces(&self) -> &[Node] {
        match &self.contents {
            Some(pieces) if !self.is_group() => &pieces.items,
            _ => std::slice::from_ref(self),
        }
    }

    /// The items of a group. Any other node has none.
    pub fn items(&self) -> &[Node] {
        self.group().map_or(&[], |group| &group.items)
    }

    pub fn is_group(&self) -> bool {
        self.kind == NodeKind::Group
    }

    pub fn is_in(&self, bracket: Bracket) -> bool {
        self.group().is_some_and(|group| group.bracket == bracket)
    }

    pub fn is_number(&self) -> bool {
        self.kind == NodeKind::Number
    }

    /// True for a word or quoted text.
    pub fn is_text(&self) -> bool {
        matches!(self.kind, NodeKind::Word | NodeKind::Quoted)
    }

    /// The innermost group that lacks its closing bracket: this node, or one within it.
    pub fn unclosed(&self) -> Option<&Self> {
        let inner = self.items().iter().rev().find_map(Self::unclosed);
        if self.group()?.closed { inner } else { inner.or(Some(self)) }
    }

    /// The node's value, if it spells a whole number that fits in 32 bits.
    pub fn integer(&self, text: &str) -> Option<i32> {
        integer(text, self.span)
    }
}

pub fn is_integer(text: &str, span: Span) -> bool {
    signed_digits(&normalized_text(text, span)).is_some()
}

pub fn integer(text: &str, span: Span) -> Option<i32> {
    signed_digits(&normalized_text(text, span))?.parse().ok()
}

/// The text of a number, with full-width digits and other look-alikes turned into ASCII.
fn normalized_text(text: &str, span: Span) -> Cow<'_, str> {
    const LONGEST_NUMBER: usize = 40;
    let written = span.of(text);
    if written.is_ascii() {
        return written.into();
    }
    symbols(text, span).take(LONGEST_NUMBER).map(|symbol| symbol.value).collect()
}

/// The sign and digits of an integer, which may also be written `5L` or, by a spreadsheet, `5.0`.
fn signed_digits(word: &str) -> Option<&str> {
    let integer = match word.split_once('.') {
        Some((whole, zeros)) if !zeros.is_empty() && zeros.bytes().all(|it| it == b'0') => whole,
        _ => word.trim_end_matches('L'),
    };
    let digits = integer.strip_prefix(['-', '+']).unwrap_or(integer);
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(integer)
}
