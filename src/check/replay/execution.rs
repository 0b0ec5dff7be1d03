//! What a traced program did: a list of operations, each with its line, calls and variables.

use std::sync::Arc;

use serde_json::Value;

use super::datum::Datum;
use super::holdings::{Collection, Holding};
use super::layouts::CollectionKey;
use crate::model::place::Place;
use crate::puzzles::replay::{CallContext, NamedValue, ShownValue};

/// One evaluation of a run of subscripts, on any array.
pub struct ArrayAccess {
    pub site: usize,
    /// There are fewer indices than the site has subscripts if one was out of range.
    pub indices: Vec<i64>,
    /// A snapshot of the array before the access.
    pub before: Arc<Value>,
    /// Equal to `before`, unless the access is a write that was carried out.
    pub after: Arc<Value>,
    /// Which array it is, whatever the site calls it. Only a log with collections tells that.
    pub collection: Option<Arc<CollectionKey>>,
}

/// A search for an item in a collection.
pub struct Lookup {
    /// The number of the item's operand.
    pub operand: usize,
    pub item: Datum,
    /// `None` if the name does not hold a collection that is logged.
    pub collection: Option<Collection>,
    pub place: Option<Place>,
    /// The index of the operation that added an equal item.
    pub added_by: Option<usize>,
}

pub struct LoggedOperand {
    pub number: usize,
    pub value: Datum,
}

pub struct EvaluatedTest {
    pub site: usize,
    pub result: bool,
    pub operands: Vec<LoggedOperand>,
    /// The indices of the accesses and the lookups that it made.
    pub reads: Vec<usize>,
}

pub struct EvaluatedCondition {
    pub site: usize,
    pub result: bool,
    /// The tests that were made before the one that settled it.
    pub passed: Vec<EvaluatedTest>,
    pub settling: EvaluatedTest,
}

impl EvaluatedCondition {
    pub fn reads(&self) -> impl Iterator<Item = usize> {
        self.passed.iter().chain([&self.settling]).flat_map(|test| test.reads.iter().copied())
    }
}

pub enum OperationKind {
    Line,
    ArrayAccess(ArrayAccess),
    /// An access whose indices could not be told.
    UnfollowedAccess,
    Lookup(Box<Lookup>),
    Condition(Box<EvaluatedCondition>),
    /// `is_argument` is true if the call has not reached its first line yet.
    Hold {
        holding: Holding,
        is_argument: bool,
    },
    Change {
        before: Collection,
        now: Collection,
    },
    /// A variable that may be a flag has been set.
    Assignment(NamedValue),
    Print(String),
    Return(Option<ShownValue>),
    Cut,
}

/// One thing that a traced program did.
pub struct Operation {
    pub kind: OperationKind,
    pub call_context: CallContext,
}

impl Operation {
    pub fn access(&self) -> Option<&ArrayAccess> {
        if let OperationKind::ArrayAccess(access) = &self.kind { Some(access) } else { None }
    }

    pub fn condition(&self) -> Option<&EvaluatedCondition> {
        if let OperationKind::Condition(condition) = &self.kind { Some(condition) } else { None }
    }

    /// The collection that the operation made, changed or gave another name.
    pub fn collection(&self) -> Option<&Collection> {
        match &self.kind {
            OperationKind::Hold { holding, .. } => Some(&holding.collection),
            OperationKind::Change { now, .. } => Some(now),
            _ => None,
        }
    }

    /// How many calls are under way.
    pub fn depth(&self) -> usize {
        self.call_context.depth
    }

    pub fn line(&self) -> usize {
        self.call_context.line.unwrap_or_default()
    }
}

/// All that a traced program did in one call.
#[derive(Default)]
pub struct Execution {
    pub operations: Vec<Operation>,
    /// Whether the log's budget ran out before the program ended.
    pub is_cut: bool,
    /// The last line that was logged. After a cut, there is one only for a hang.
    pub last_line: Option<usize>,
}

impl Execution {
    pub fn accesses(&self) -> impl Iterator<Item = &ArrayAccess> {
        self.operations.iter().filter_map(Operation::access)
    }
}
