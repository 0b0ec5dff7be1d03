//! What the numbers in an instrumented source's probes stand for.

use std::collections::HashMap;
use std::ops::{Range, RangeInclusive};

#[derive(Default)]
pub struct ProbeTables {
    pub sites: Vec<Site>,
    pub variables: Vec<TracedVariable>,
    /// The name of each function.
    pub functions: Vec<String>,
    /// The lines of each loop.
    pub loops: Vec<RangeInclusive<usize>>,
    /// The lines that start with a `break` out of a loop. Only with decisions are they listed.
    pub breaks: Vec<usize>,
    /// The names of each function's parameters, by the function's name.
    pub parameters: HashMap<String, Vec<String>>,
    pub conditions: Vec<ConditionSite>,
    pub tests: Vec<TestSite>,
    pub operands: Vec<OperandSite>,
    /// The assignments that may set a flag: of a literal, a comparison or a call.
    pub flags: Vec<NameOnLine>,
    /// The uses of a name that may read a collection without any probe seeing which element.
    pub unfollowed_uses: Vec<NameOnLine>,
}

#[derive(PartialEq)]
pub struct NameOnLine {
    pub name: String,
    /// `None` in a function whose lines are not logged, which may thus run at any time.
    pub line: Option<usize>,
}

/// A piece of the source.
#[derive(Clone)]
pub struct Quotation {
    pub span: Range<usize>,
    /// The text, on one line.
    pub text: String,
}

/// An expression that a program branches on, or a boolean that it returns.
pub struct ConditionSite {
    pub quotation: Quotation,
    /// Whether it is that of a counting loop, which is worth a step only when it ends the loop.
    pub counts: bool,
}

/// One of the parts that `and` and `or` join into a condition.
pub struct TestSite {
    pub condition: usize,
    pub quotation: Quotation,
    pub line: usize,
    pub is_first: bool,
    pub outcomes: TestOutcomes,
    /// Whether the test is a lookup and nothing more, and if so, its result when it finds the item.
    pub result_if_found: Option<bool>,
    /// Whether it goes through many items, as `all(…)` does, so that no one value explains it.
    pub iterates: bool,
    /// The numbers of the operands that it compares.
    pub operands: Vec<usize>,
}

/// The condition's result after each result of a test. `None` where further tests decide.
#[derive(Clone, Copy)]
pub struct TestOutcomes {
    pub if_true: Option<bool>,
    pub if_false: Option<bool>,
}

/// An expression whose value is logged.
pub struct OperandSite {
    pub quotation: Quotation,
    pub line: usize,
    pub role: OperandRole,
}

pub enum OperandRole {
    Compared,
    /// The item that is looked up in the collection of this name. A C++ item in braces is logged in
    /// pieces, and `braces` has the numbers of their operands.
    Sought {
        collection: String,
        braces: Option<Range<usize>>,
    },
    /// An index that is not written where it is used, as that of a row in a variable.
    Index,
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
    /// Set if the source does not spell out all the subscripts.
    pub indirect: Option<IndirectAccess>,
}

/// An access through a row in a variable, or by a loop over a row.
pub struct IndirectAccess {
    /// What the source calls the row.
    pub row: String,
    /// The operands that hold the first indices.
    pub indices: Vec<usize>,
}

pub struct TracedVariable {
    pub name: String,
    /// The number of the function that the variable is local to.
    pub function: Option<usize>,
    /// The lines on which the variable is in scope.
    pub lines: RangeInclusive<usize>,
}
