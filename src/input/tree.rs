//! Builds one tree of literals from any text. Prose and code stay in it as words and marks.

use super::bare;
use super::lexer::{Comments, Lexer, Token, TokenKind};
use super::node::{Bracket, Gap, Group, Kind, Node};
use super::problem::{Fault, Limit};
use super::source::Span;
use crate::locale::msg;
use crate::puzzle::limits;

pub fn parse(text: &str, span: Span, comments: Comments) -> Result<Vec<Node>, Fault> {
    let gap = Gap { newline: true, ..Gap::default() };
    let mut parser =
        Parser { text, comments, nodes: Vec::new(), open: Vec::new(), gap, case_nodes: 0 };
    parser.read(span, true)?;
    while !parser.open.is_empty() {
        parser.close(span.end(), false);
    }
    Ok(parser.nodes)
}

struct Opening {
    bracket: Bracket,
    span: Span,
    gap: Gap,
    first_item: usize,
}

struct Parser<'t> {
    text: &'t str,
    comments: Comments,
    /// The top level, followed by the items of each open group.
    nodes: Vec<Node>,
    open: Vec<Opening>,
    /// How many nodes the list that is being read has so far.
    case_nodes: usize,
    gap: Gap,
}

impl Parser<'_> {
    fn read(&mut self, span: Span, outermost: bool) -> Result<(), Fault> {
        let mut lexer = Lexer::new(self.text, span, self.comments);
        let mut at_line_start = outermost;
        loop {
            if at_line_start
                && self.open.is_empty()
                && let Some(block) = bare::block(lexer.text, lexer.at, self.comments)?
            {
                lexer.at = block.span.end();
                self.push(block);
            }
            let Some(token) = lexer.next_token() else { return Ok(()) };
            self.check_size(token.span)?;
            at_line_start = token.kind == TokenKind::Newline;
            match token.kind {
                TokenKind::Quoted if outermost && self.wraps_lists(token.span) => {
                    self.read(token.span, false)?;
                }
                _ => self.take(token)?,
            }
        }
    }

    /// Refuses a list that is far beyond any limit without reading the rest of it.
    fn check_size(&mut self, span: Span) -> Result<(), Fault> {
        /// Rooms of one cell, written as matrices, take three nodes a cell.
        const MOST_NODES: usize = 4 * limits::CASE_CELLS;
        let last = self.nodes.last();
        if self.open.is_empty() || last.is_some_and(|node| node.kind == Kind::Assign) {
            self.case_nodes = 0;
        }
        let Some(last) = last.filter(|_| self.case_nodes > MOST_NODES) else { return Ok(()) };
        let first = last.group().and_then(|group| group.items.first()).unwrap_or(last);
        Err(Fault::at(span, if first.is_number() { Limit::Commands } else { Limit::Cells }.into()))
    }

    fn take(&mut self, Token { kind, span }: Token) -> Result<(), Fault> {
        match kind {
            TokenKind::Comma => self.gap.comma = true,
            TokenKind::Semicolon => self.gap.semicolon = true,
            TokenKind::Newline => {
                self.drop_prose_bracket();
                self.gap.newline = true;
            }
            TokenKind::Word => self.push(Node::word_or_number(self.text, span)),
            TokenKind::Quoted => self.push(Node::leaf(Kind::Quoted, span)),
            TokenKind::Assign => self.push(Node::leaf(Kind::Assign, span)),
            TokenKind::Mark => self.push(Node::leaf(Kind::Mark, span)),
            TokenKind::Comment => {
                // What follows a comment is still after the comma that came before it.
                let gap = self.gap;
                self.push(Node::leaf(Kind::Comment, span));
                self.gap = Gap { newline: false, ..gap };
            }
            TokenKind::Open(_) if self.open.len() == limits::NESTING => {
                let cause = msg!("limit-nesting", limit = limits::NESTING);
                return Err(Fault::at(span, cause).mend(msg!("mend-brackets")));
            }
            TokenKind::Open(bracket) => {
                let gap = std::mem::take(&mut self.gap);
                self.open.push(Opening { bracket, span, gap, first_item: self.nodes.len() });
            }
            TokenKind::Close(bracket) => {
                match self.open.iter().rposition(|it| it.bracket == bracket) {
                    Some(depth) => {
                        while self.open.len() > depth {
                            self.close(span.end(), self.open.len() == depth + 1);
                        }
                    }
                    None => self.push(Node::leaf(Kind::Stray, span)),
                }
            }
        }
        Ok(())
    }

    fn push(&mut self, node: Node) {
        self.case_nodes += 1;
        self.nodes.push(node.after(std::mem::take(&mut self.gap)));
    }

    fn close(&mut self, end: usize, closed: bool) {
        let Some(Opening { bracket, span, gap, first_item }) = self.open.pop() else { return };
        let span = Span::new(span.start(), end);
        self.gap = gap;
        if first_item == self.nodes.len() && closed && self.is_syntax(bracket, span) {
            return;
        }
        let items = self.nodes.drain(first_item..).collect();
        self.push(Node::bracketed(Group { bracket, closed, items }, span));
    }

    /// Whether empty brackets belong to a call or a type, as in `f()`, `int[][]` and `[]string`.
    fn is_syntax(&self, bracket: Bracket, span: Span) -> bool {
        let (before, after) = (&self.text[..span.start()], &self.text[span.end()..]);
        let in_type = before.ends_with(|c: char| c.is_ascii_alphanumeric() || c == ']')
            || after.starts_with(|c: char| c.is_ascii_alphabetic() || c == '[' || c == '{');
        bracket == Bracket::Round || bracket == Bracket::Square && in_type
    }

    /// Forgets a `(` that a line of prose left open, so that it does not swallow what follows.
    fn drop_prose_bracket(&mut self) {
        let Some(opening) = self.open.last() else { return };
        let before = &self.text[..opening.span.start()];
        let is_call = before.ends_with(|c: char| c.is_ascii_alphanumeric() || "([{".contains(c));
        let items = &self.nodes[opening.first_item..];
        let is_prose = match (items.first(), items.last()) {
            (Some(first), Some(last)) => first.kind == Kind::Word && !last.is_group(),
            _ => before.ends_with(':'),
        };
        if opening.bracket == Bracket::Round && is_prose && !is_call && !self.gap.comma {
            self.open.pop();
        }
    }

    /// Whether quoted text is a list in a CSV cell or a JSON string.
    fn wraps_lists(&self, span: Span) -> bool {
        let content = span.of(self.text);
        let is_title = matches!(&self.nodes[..], [.., key, Node { kind: Kind::Assign, .. }]
            if key.span.of(self.text).eq_ignore_ascii_case("title"));
        let opens_list =
            ["[[", "[\\\"", "[\"", "['", "[0", "[1"].iter().any(|it| content.contains(it));
        opens_list && content.trim_end().ends_with(']') && !is_title
    }
}
