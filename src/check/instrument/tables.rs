//! What the numbers in an instrumented source's probes stand for.

use std::ops::{Range, RangeInclusive};

#[derive(Default)]
pub struct ProbeTables {
    pub sites: Vec<Site>,
    pub variables: Vec<TracedVariable>,
    /// The name of each function.
    pub functions: Vec<String>,
    /// The lines of each loop.
    pub loops: Vec<RangeInclusive<usize>>,
}

/// A place in the source that has two or three subscripts in a row.
pub struct Site {
    /// The bytes of the whole expression in the source.
    pub span: Range<usize>,
    pub line: usize,
    /// The array's name: the text before the subscripts.
    pub name: String,
    /// Sites whose name refers to the same variable have the same number.
    pub array: usize,
    pub subscripts: usize,
    pub writes: bool,
}

pub struct TracedVariable {
    pub name: String,
    /// The number of the function that the variable is local to.
    pub function: Option<usize>,
    /// The lines on which the variable is in scope.
    pub lines: RangeInclusive<usize>,
}
