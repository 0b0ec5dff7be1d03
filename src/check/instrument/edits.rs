//! Inserts text before and after spans of a source.

use std::cmp::Reverse;
use std::ops::Range;

struct Wrap {
    span: Range<usize>,
    before: String,
    after: String,
}

#[derive(Default)]
pub struct Edits(Vec<Wrap>);

impl Edits {
    /// Of two wraps round the same span, the earlier is the outer.
    pub fn wrap(
        &mut self,
        span: Range<usize>,
        before: impl Into<String>,
        after: impl Into<String>,
    ) {
        self.0.push(Wrap { span, before: before.into(), after: after.into() });
    }

    pub fn apply(mut self, source: &str) -> String {
        self.0.sort_by_key(|wrap| (wrap.span.start, Reverse(wrap.span.end)));
        let closings = self.0.iter().rev().map(|wrap| (wrap.span.end, &wrap.after));
        let openings = self.0.iter().map(|wrap| (wrap.span.start, &wrap.before));
        // The sort is stable, so at any one place the closings come first, from the inside out.
        let mut insertions: Vec<_> = closings.chain(openings).collect();
        insertions.sort_by_key(|(at, _)| *at);
        let mut edited = String::new();
        let mut copied = 0;
        for (at, text) in insertions {
            edited.extend([&source[copied..at], text]);
            copied = at;
        }
        edited + &source[copied..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wraps_nest_whatever_their_order() {
        let mut edits = Edits::default();
        edits.wrap(0..1, "(", ")");
        edits.wrap(1..2, "<", ">");
        edits.wrap(0..2, "[", "]");
        edits.wrap(0..2, "{", "}");
        assert_eq!(edits.apply("abc"), "[{(a)<b>}]c");
    }
}
