//! A student's source file, with its syntax highlighting.

use std::ops::Range;

/// The class of a token, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ink {
    Plain,
    Keyword,
    /// The name of a function or a type.
    Name,
    Literal,
    Comment,
}

/// A highlighted token.
pub(crate) struct Stretch {
    /// The token's bytes in the source.
    pub span: Range<usize>,
    pub ink: Ink,
}

pub(crate) struct HighlightedSource {
    /// The file's name.
    pub name: String,
    pub text: String,
    /// The highlighted tokens, in order. What lies between them is plain.
    pub stretches: Vec<Stretch>,
}

impl HighlightedSource {
    pub fn ink_at(&self, byte: usize) -> Ink {
        let passed = self.stretches.partition_point(|stretch| stretch.span.end <= byte);
        self.stretches
            .get(passed)
            .filter(|it| it.span.contains(&byte))
            .map_or(Ink::Plain, |it| it.ink)
    }

    /// The line with this number, counting from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }
}
