//! Splits any text into the tokens that literals are made of, in any language's spelling.

use super::markup::{Symbol, Tag, TagMatch, is_invisible, symbol_at, tag};
use super::node::Bracket;
use super::span::Span;

/// Error values of spreadsheets. They start with `#`, but do not comment out the rest of their row.
const SPREADSHEET_ERRORS: [&str; 6] = ["#N/A", "#REF!", "#DIV/0!", "#NAME?", "#NUM!", "#VALUE!"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    Open(Bracket),
    Close(Bracket),
    Comma,
    Semicolon,
    Newline,
    /// `:` or `=`.
    Assign,
    /// A word or a number.
    Word,
    /// A string. The token's span leaves out the quotes.
    Quoted,
    /// A comment. The token's span leaves out the comment markers.
    Comment,
    /// Any other punctuation.
    Punctuation,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: TokenKind,
    pub span: Span,
}

/// Whether commented-out text stays a comment, or is read like any other text.
#[derive(Clone, Copy, PartialEq)]
pub enum Comments {
    AsComments,
    AsText,
}

/// What a piece of skipped markup stands for.
enum SkippedMarkup {
    LineEnd,
    Nothing,
}

pub struct Lexer<'t> {
    /// The whole text up to the end of the span that is being lexed.
    pub text: &'t str,
    /// The byte offset of the next token.
    pub at: usize,
    comments: Comments,
    /// A row of an HTML table is one line, however its source is laid out.
    in_table_row: bool,
}

impl<'t> Lexer<'t> {
    pub fn new(text: &'t str, span: Span, comments: Comments) -> Self {
        Self { text: &text[..span.end()], at: span.start(), comments, in_table_row: false }
    }

    pub fn next_token(&mut self) -> Option<Token> {
        loop {
            let start = self.at;
            let kind = match self.skip_markup() {
                Some(SkippedMarkup::LineEnd) => TokenKind::Newline,
                Some(SkippedMarkup::Nothing) => continue,
                None => {
                    if let Some(comment) = self.comment() {
                        return Some(comment);
                    }
                    let symbol = symbol_at(self.text, start)?;
                    self.at = symbol.span.end();
                    match symbol.value {
                        '\n' if !self.in_table_row => TokenKind::Newline,
                        '`' | '|' | '\\' => continue,
                        '-' if self.text[self.at..].starts_with(' ') => continue,
                        blank if blank.is_whitespace() || is_invisible(blank) => continue,
                        '"' | '\'' => match self.quoted(symbol) {
                            Some(span) => return Some(Token { kind: TokenKind::Quoted, span }),
                            None => TokenKind::Punctuation,
                        },
                        other => self.plain_token(other),
                    }
                }
            };
            return Some(Token { kind, span: Span::new(start, self.at) });
        }
    }

    fn plain_token(&mut self, first: char) -> TokenKind {
        match first {
            '[' => TokenKind::Open(Bracket::Square),
            '{' => TokenKind::Open(Bracket::Curly),
            '(' => TokenKind::Open(Bracket::Round),
            ']' => TokenKind::Close(Bracket::Square),
            '}' => TokenKind::Close(Bracket::Curly),
            ')' => TokenKind::Close(Bracket::Round),
            ',' => TokenKind::Comma,
            ';' => TokenKind::Semicolon,
            ':' | '=' => TokenKind::Assign,
            '-' | '+' if self.text[self.at..].starts_with(|c: char| c.is_ascii_digit()) => {
                self.word()
            }
            _ if is_word_part(first) => self.word(),
            _ => TokenKind::Punctuation,
        }
    }

    fn word(&mut self) -> TokenKind {
        while let Some(symbol) = symbol_at(self.text, self.at).filter(|it| is_word_part(it.value)) {
            self.at = symbol.span.end();
        }
        TokenKind::Word
    }

    /// Skips an HTML tag, a triple quote or, if comments are read as text, a comment marker.
    fn skip_markup(&mut self) -> Option<SkippedMarkup> {
        let rest = &self.text[self.at..];
        if !matches!(rest.as_bytes().first()?, b'<' | b'"' | b'\'' | b'/' | b'*' | b'#' | b'-') {
            return None;
        }
        if let Some(TagMatch { tag, length }) = tag(rest) {
            self.at += length;
            self.in_table_row = tag == Tag::RowStart || self.in_table_row && tag != Tag::RowEnd;
            let ends_line = tag == Tag::RowEnd || tag == Tag::LineBreak && !self.in_table_row;
            return Some(if ends_line { SkippedMarkup::LineEnd } else { SkippedMarkup::Nothing });
        }
        let wrappings: &[&str] = match self.comments {
            Comments::AsComments => &["\"\"\"", "'''"],
            Comments::AsText => &["\"\"\"", "'''", "//", "/*", "*/", "#", "<!--", "-->"],
        };
        let wrapping = wrappings.iter().find(|wrapping| rest.starts_with(**wrapping))?;
        self.at += wrapping.len();
        Some(SkippedMarkup::Nothing)
    }

    fn comment(&mut self) -> Option<Token> {
        let (before, rest) = self.text.split_at(self.at);
        let (opening, closing) = match rest.as_bytes() {
            [b'/', b'/', ..] if !before.ends_with(':') => (2, "\n"),
            [b'/', b'*', ..] if !before.ends_with(char::is_alphanumeric) => (2, "*/"),
            [b'<', b'!', b'-', b'-', ..] => (4, "-->"),
            [b'#', ..] if SPREADSHEET_ERRORS.iter().any(|it| rest.starts_with(it)) => return None,
            // "Example #1" and "C#" are prose.
            [b'#', b'0'..=b'9', ..] if !before.is_empty() && !before.ends_with('\n') => {
                return None;
            }
            [b'#', ..] if !before.ends_with(char::is_alphabetic) => (1, "\n"),
            _ => return None,
        };
        let start = self.at + opening;
        let end = self.text[start..].find(closing).map_or(self.text.len(), |length| start + length);
        self.at = (end + closing.trim().len()).min(self.text.len());
        Some(Token { kind: TokenKind::Comment, span: Span::new(start, end) })
    }

    /// Reads a string up to its closing quote, which must be on the same line. Returns the span
    /// between the quotes.
    fn quoted(&mut self, opening: Symbol) -> Option<Span> {
        let text = self.text;
        let before = &text[..opening.span.start()];
        let is_prefix = |word: &str| matches!(word, "" | "u" | "r" | "b" | "L");
        let word_before = before.trim_end_matches(char::is_alphanumeric).len();
        // After a word, `'` is an apostrophe, unless the word is a string prefix as in `r'…'`.
        if opening.value == '\'' && !is_prefix(&before[word_before..]) {
            return None;
        }
        // CSV doubles the quotes within a cell.
        let doubled = matches!(&text.as_bytes()[self.at..], [b'"', next, ..]
            if next.is_ascii_alphabetic() || matches!(next, b'.' | b'*'));
        let start = self.at + usize::from(doubled);
        let opened_plainly = opening.span.range().len() == 1;
        let holds_list = text[start..].trim_start_matches(' ').starts_with('[');
        let mut at = start;
        let mut only_row_symbols = true;
        loop {
            if text[at..].starts_with('\n') {
                return None;
            }
            let symbol = symbol_at(text, at)?;
            at = symbol.span.end();
            if symbol.value == opening.value {
                let is_plain = symbol.span.range().len() == 1;
                let again = is_plain && text[at..].starts_with('"');
                if again && holds_list {
                    at += 1;
                    continue;
                }
                // Blogs mix straight and curly quotes around a row. Elsewhere a curly one is text.
                let ends_row = only_row_symbols && text[at..].starts_with([',', ']']);
                if is_plain
                    || !opened_plainly
                    || ends_row && !symbol.span.of(text).starts_with('\\')
                {
                    self.at = at + usize::from(again && doubled);
                    return Some(Span::new(start, symbol.span.start()));
                }
            }
            only_row_symbols &= matches!(symbol.value, 'A'..='Z' | '.' | '*');
        }
    }
}

fn is_word_part(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '.' | '*' | '_' | '…')
}
