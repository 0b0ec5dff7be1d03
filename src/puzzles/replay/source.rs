//! A student's source, with the colours of its words.

use std::ops::Range;

/// What a word is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ink {
    Plain,
    Keyword,
    /// Of a function or a type.
    Name,
    Literal,
    Comment,
}

pub(crate) struct Stretch {
    /// In bytes.
    pub span: Range<usize>,
    pub ink: Ink,
}

pub(crate) struct Source {
    /// Of its file.
    pub name: String,
    pub text: String,
    /// In order. What lies between them is plain.
    pub stretches: Vec<Stretch>,
}

impl Source {
    pub fn ink_at(&self, byte: usize) -> Ink {
        let passed = self.stretches.partition_point(|stretch| stretch.span.end <= byte);
        self.stretches
            .get(passed)
            .filter(|it| it.span.contains(&byte))
            .map_or(Ink::Plain, |it| it.ink)
    }

    /// From 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }
}
