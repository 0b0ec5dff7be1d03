//! Builds one tree of literals from any text. Prose and code stay in it as words and punctuation.

use super::bare::{self, Block};
use super::lexer::{Comments, Lexer, Token, TokenKind};
use super::loose;
use super::node::{Bracket, Gap, Node, NodeGroup, NodeKind, is_integer};
use super::read_problem::{Limit, ReadProblem};
use super::repeats::RepeatExpander;
use super::span::Span;
use crate::locale::msg;
use crate::model::limits;

pub fn parse(text: &str, span: Span, comments: Comments) -> Result<Vec<Node>, ReadProblem> {
    let gap = Gap { newline: true, ..Gap::default() };
    let mut parser = Parser {
        text,
        comments,
        nodes: Vec::new(),
        open: Vec::new(),
        gap,
        case_nodes: 0,
        syntax_end: 0,
        repeats: RepeatExpander::new(text),
    };
    parser.read(span, TextLevel::Outermost)?;
    while !parser.open.is_empty() {
        parser.close(span.end(), GroupEnd::Unclosed)?;
    }
    parser.repeats.expand(&mut parser.nodes, 0)?;
    loose::group_rows(&mut parser.nodes, 0, text);
    Ok(parser.nodes)
}

/// Whether the parser is in the text itself, or in a string that holds a list.
#[derive(Clone, Copy, PartialEq)]
enum TextLevel {
    Outermost,
    InQuotes,
}

/// Whether a group ends at its own closing bracket.
#[derive(Clone, Copy, PartialEq)]
enum GroupEnd {
    Closed,
    Unclosed,
}

/// A bracket that is not closed yet.
struct OpenBracket {
    bracket: Bracket,
    span: Span,
    gap: Gap,
    /// The index in `Parser::nodes` of the first item after the bracket.
    first_item: usize,
}

struct Parser<'t> {
    text: &'t str,
    comments: Comments,
    /// The top level, followed by the items of each open group.
    nodes: Vec<Node>,
    open: Vec<OpenBracket>,
    /// How many nodes the list that is being read has so far.
    case_nodes: usize,
    /// Where the latest brackets that held no list end, so that `[y]` in `grid[x][y]` is known as a
    /// subscript too.
    syntax_end: usize,
    repeats: RepeatExpander<'t>,
    gap: Gap,
}

impl Parser<'_> {
    fn read(&mut self, span: Span, level: TextLevel) -> Result<(), ReadProblem> {
        let is_outermost = level == TextLevel::Outermost;
        let mut lexer = Lexer::new(self.text, span, self.comments);
        let mut at_line_start = is_outermost;
        let mut coming_block = None;
        loop {
            if at_line_start && self.open.is_empty() && coming_block.is_none() {
                coming_block = bare::block(lexer.text, lexer.at, self.comments)?;
            }
            let token = lexer.next_token();
            let reaches = |block: &mut Block| token.is_none_or(|it| it.span.end() > block.start);
            if let Some(Block { node, .. }) = coming_block.take_if(reaches) {
                lexer.at = node.span.end();
                at_line_start = false;
                self.push(node);
                continue;
            }
            let Some(token) = token else { return Ok(()) };
            self.check_size(token.span)?;
            at_line_start = token.kind == TokenKind::Newline;
            match token.kind {
                TokenKind::Quoted if is_outermost && self.wraps_lists(token.span) => {
                    self.read(token.span, TextLevel::InQuotes)?;
                }
                _ => self.add_token(token)?,
            }
        }
    }

    /// Refuses a list that is far beyond any limit without reading the rest of it.
    fn check_size(&mut self, span: Span) -> Result<(), ReadProblem> {
        /// Rooms of one cell, written as matrices, take three nodes a cell.
        const MOST_NODES: usize = 4 * limits::CASE_CELLS;
        let last = self.nodes.last();
        if self.open.is_empty() || last.is_some_and(|node| node.kind == NodeKind::Assign) {
            self.case_nodes = 0;
        }
        if self.case_nodes <= MOST_NODES {
            return Ok(());
        }
        let Some(last) = last else { return Ok(()) };
        let first = last.group().and_then(|group| group.items.first()).unwrap_or(last);
        Err(ReadProblem::at(
            span,
            if first.is_number() { Limit::Commands } else { Limit::Cells }.into(),
        ))
    }

    fn add_token(&mut self, Token { kind, span }: Token) -> Result<(), ReadProblem> {
        match kind {
            TokenKind::Comma => self.gap.comma = true,
            TokenKind::Semicolon => self.gap.semicolon = true,
            TokenKind::Newline => {
                self.drop_stray_brackets();
                self.gap.newline = true;
            }
            TokenKind::Word => self.push(Node::word_or_number(self.text, span)),
            // A spreadsheet may quote every cell.
            TokenKind::Quoted if self.open.is_empty() && is_integer(self.text, span) => {
                self.push(Node::leaf(NodeKind::Number, span));
            }
            TokenKind::Quoted => self.push(Node::leaf(NodeKind::Quoted, span)),
            TokenKind::Assign => self.push(Node::leaf(NodeKind::Assign, span)),
            TokenKind::Punctuation => self.push(Node::leaf(NodeKind::Punctuation, span)),
            TokenKind::Comment => {
                // What follows a comment is still after the comma that came before it.
                let gap = self.gap;
                self.push(Node::leaf(NodeKind::Comment, span));
                self.gap = Gap { newline: false, ..gap };
            }
            TokenKind::Open(_) if self.open.len() == limits::NESTING => {
                let cause = msg!("limit-nesting", limit = limits::NESTING);
                return Err(ReadProblem::at(span, cause).with_hint(msg!("mend-brackets")));
            }
            TokenKind::Open(bracket) => {
                let gap = std::mem::take(&mut self.gap);
                self.open.push(OpenBracket { bracket, span, gap, first_item: self.nodes.len() });
            }
            TokenKind::Close(bracket) => {
                match self.open.iter().rposition(|it| it.bracket == bracket) {
                    Some(depth) => {
                        while self.open.len() > depth + 1 {
                            self.close(span.end(), GroupEnd::Unclosed)?;
                        }
                        self.close(span.end(), GroupEnd::Closed)?;
                    }
                    None => self.push(Node::leaf(NodeKind::StrayBracket, span)),
                }
            }
        }
        Ok(())
    }

    fn push(&mut self, node: Node) {
        self.case_nodes += 1;
        self.nodes.push(node.with_gap(std::mem::take(&mut self.gap)));
    }

    fn close(&mut self, end: usize, group_end: GroupEnd) -> Result<(), ReadProblem> {
        let Some(OpenBracket { bracket, span, gap, first_item }) = self.open.pop() else {
            return Ok(());
        };
        let span = Span::new(span.start(), end);
        self.gap = gap;
        let closed = group_end == GroupEnd::Closed;
        if closed && self.is_syntax(bracket, span, &self.nodes[first_item..]) {
            self.syntax_end = end;
            self.nodes.truncate(first_item);
            return Ok(());
        }
        self.repeats.expand(&mut self.nodes, first_item)?;
        // As in `solution(5, [0, 0, 0, 1], [0, 1, 1, 1])`.
        if bracket == Bracket::Round && self.nodes.get(first_item).is_some_and(Node::is_number) {
            loose::group_rows(&mut self.nodes, first_item, self.text);
        }
        let items: Vec<_> = self.nodes.drain(first_item..).collect();
        let items = self.repeats.filled_list(&items)?.unwrap_or(items).into();
        self.push(Node::bracketed(NodeGroup { bracket, closed, items }, span));
        Ok(())
    }

    /// Whether brackets are a language's syntax and not a list, as in `f()`, `int[][]`, `[]string`
    /// and `grid[x][y]`.
    fn is_syntax(&self, bracket: Bracket, span: Span, items: &[Node]) -> bool {
        let opens_type = self.text[span.end()..]
            .starts_with(|c: char| c.is_ascii_alphabetic() || c == '[' || c == '{');
        match (bracket, items) {
            (Bracket::Round, []) => true,
            (Bracket::Square, []) if opens_type => true,
            (Bracket::Square, _) => self.is_subscript(span, items),
            _ => false,
        }
    }

    fn is_subscript(&self, span: Span, items: &[Node]) -> bool {
        let before = &self.text[..span.start()];
        let ends_name = before
            .trim_end_matches(|c: char| c.is_ascii_digit())
            .ends_with(|c: char| c.is_ascii_alphabetic() || c == '_' || c == ')');
        let is_attached = ends_name || span.start() == self.syntax_end && !before.is_empty();
        // A label may touch its list, as in `board["AA", "BB"]`.
        let holds_literals = items.first().is_some_and(Node::is_group)
            || items.len() > 1
                && items.iter().all(|it| matches!(it.kind, NodeKind::Quoted | NodeKind::Number));
        is_attached && !holds_literals
    }

    /// Forgets the brackets that a line of prose or code left open, so that they do not swallow
    /// what follows. For example, Python's `//` looks like a comment and hides a closing bracket.
    fn drop_stray_brackets(&mut self) {
        while self.open.last().is_some_and(|open_bracket| self.is_stray(open_bracket)) {
            self.open.pop();
        }
    }

    fn is_stray(&self, open_bracket: &OpenBracket) -> bool {
        let before = &self.text[..open_bracket.span.start()];
        let items = &self.nodes[open_bracket.first_item..];
        let (Some(first), Some(last)) = (items.first(), items.last()) else {
            return open_bracket.bracket == Bracket::Round && before.ends_with(':');
        };
        if first.kind != NodeKind::Word || last.is_group() || self.gap.comma {
            return false;
        }
        let is_call = before.ends_with(|c: char| c.is_ascii_alphanumeric() || "([{".contains(c));
        match open_bracket.bracket {
            Bracket::Round => !is_call || last.kind == NodeKind::Comment,
            Bracket::Square => self.is_subscript(open_bracket.span, items),
            Bracket::Curly | Bracket::Bare => false,
        }
    }

    /// Whether quoted text is a list in a CSV cell or a JSON string.
    fn wraps_lists(&self, span: Span) -> bool {
        let content = span.of(self.text);
        let is_title = matches!(&self.nodes[..], [.., key, Node { kind: NodeKind::Assign, .. }]
            if key.span.of(self.text).eq_ignore_ascii_case("title"));
        let opens_list =
            ["[[", "[\\\"", "[\"", "['", "[0", "[1", "[]"].iter().any(|it| content.contains(it));
        opens_list && content.trim_end().ends_with(']') && !is_title
    }
}
