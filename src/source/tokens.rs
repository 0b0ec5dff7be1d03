//! A source file, with its syntax highlighting.

use std::ops::Range;

/// The class of a token, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TokenClass {
    Plain,
    Keyword,
    /// The name of a function or a type.
    Name,
    Literal,
    Comment,
}

/// A highlighted token.
pub(crate) struct TokenSpan {
    /// The token's bytes in the source.
    pub span: Range<usize>,
    pub class: TokenClass,
}

pub(crate) struct HighlightedSource {
    /// The file's name.
    pub name: String,
    pub text: String,
    /// The highlighted tokens, in order. What lies between them is plain.
    pub tokens: Vec<TokenSpan>,
}

impl HighlightedSource {
    pub fn class_at(&self, byte: usize) -> TokenClass {
        let passed = self.tokens.partition_point(|token| token.span.end <= byte);
        self.tokens
            .get(passed)
            .filter(|it| it.span.contains(&byte))
            .map_or(TokenClass::Plain, |it| it.class)
    }

    /// The line with this number, counting from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }
}
