//! Puts the logged tests, operands and reads together into the conditions that they belong to.

use std::collections::HashMap;
use std::ops::Range;

use super::datum::Datum;
use super::execution::{EvaluatedCondition, EvaluatedTest, LoggedOperand};
use crate::check::instrument::ProbeTables;

pub struct Evaluations<'t> {
    tables: &'t ProbeTables,
    /// The latest value of each operand, until its test takes it.
    operands: HashMap<usize, Datum>,
    /// The index of the latest read by each piece of the source.
    latest_reads: HashMap<Range<usize>, usize>,
    /// How many operations there were when each test was last made. Older reads are not its own.
    last_tested: HashMap<usize, usize>,
    /// The tests so far of the conditions that are not settled yet, by call depth and condition.
    unsettled: HashMap<[usize; 2], Vec<EvaluatedTest>>,
}

impl<'t> Evaluations<'t> {
    pub fn new(tables: &'t ProbeTables) -> Self {
        Self {
            tables,
            operands: HashMap::new(),
            latest_reads: HashMap::new(),
            last_tested: HashMap::new(),
            unsettled: HashMap::new(),
        }
    }

    pub fn note_operand(&mut self, number: usize, value: Datum) {
        self.operands.insert(number, value);
    }

    pub fn take_operand(&mut self, number: usize) -> Option<Datum> {
        self.operands.remove(&number)
    }

    pub fn note_read(&mut self, span: &Range<usize>, operation: usize) {
        if !self.tables.tests.is_empty() {
            self.latest_reads.insert(span.clone(), operation);
        }
    }

    /// Notes a test's result, after `operation_count` operations. Returns the condition if that
    /// settles it.
    pub fn test(
        &mut self,
        number: usize,
        result: bool,
        depth: usize,
        operation_count: usize,
    ) -> Option<EvaluatedCondition> {
        let site = self.tables.tests.get(number)?;
        let since = self.last_tested.insert(number, operation_count).unwrap_or(0);
        let is_within = |span: &Range<usize>| site.quotation.span.contains(&span.start);
        let own_reads =
            self.latest_reads.iter().filter(|(span, at)| is_within(span) && **at >= since);
        let mut reads: Vec<_> = own_reads.map(|(_, at)| *at).collect();
        reads.sort_unstable();
        let logged = |number: &usize| {
            Some(LoggedOperand { number: *number, value: self.operands.remove(number)? })
        };
        let operands = site.operands.iter().filter_map(logged).collect();
        let test = EvaluatedTest { site: number, result, operands, reads };

        let passed = self.unsettled.entry([depth, site.condition]).or_default();
        if site.is_first {
            passed.clear();
        }
        let Some(whole) = (if result { site.outcomes.if_true } else { site.outcomes.if_false })
        else {
            passed.push(test);
            return None;
        };
        Some(EvaluatedCondition {
            site: site.condition,
            result: whole,
            passed: std::mem::take(passed),
            settling: test,
        })
    }
}
