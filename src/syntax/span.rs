//! Byte ranges in the text that is being read.

use std::ops::Range;

/// A byte range in a text. The limit on a file's size keeps offsets within 32 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    /// Where `slice`, which must be a part of `text`, lies in it.
    pub fn of_slice(slice: &str, text: &str) -> Self {
        let start = slice.as_ptr().addr() - text.as_ptr().addr();
        Self::new(start, start + slice.len())
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    pub fn start(self) -> usize {
        self.start as usize
    }

    pub fn end(self) -> usize {
        self.end as usize
    }

    pub fn range(self) -> Range<usize> {
        self.start()..self.end()
    }

    /// The span from the start of this one to the end of `last`.
    pub fn to(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }

    pub fn of(self, text: &str) -> &str {
        &text[self.range()]
    }
}
