//! Interprets a log as a list of operations, each with its line, calls and variables.

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::Value;

use super::log::{LogEntry, LogKey, entries};
use super::stack::Stack;
use super::values::{element, shown_value};
use crate::check::instrument::ProbeTables;
use crate::locale::msg;
use crate::puzzles::replay::{CallContext, ReplayEvent, ShownValue};
use crate::source::Language;

/// One evaluation of a run of subscripts, on any array.
pub struct ArrayAccess {
    pub site: usize,
    /// There are fewer indices than the site has subscripts if one was out of range.
    pub indices: Vec<i64>,
    /// A snapshot of the array before the access.
    pub before: Arc<Value>,
    /// Equal to `before`, unless the access is a write that was carried out.
    pub after: Arc<Value>,
}

pub enum OperationKind {
    Line,
    ArrayAccess(ArrayAccess),
    Print(String),
    Return(Option<ShownValue>),
    Cut,
}

impl OperationKind {
    /// `None` for an array access, which becomes a step only once it has been found on the board.
    pub fn event(&self) -> Option<ReplayEvent> {
        match self {
            Self::Line => Some(ReplayEvent::Line),
            Self::ArrayAccess(_) => None,
            Self::Cut => Some(ReplayEvent::Cut(msg!("replay-cut"))),
            Self::Print(text) => Some(ReplayEvent::Print(text.clone())),
            Self::Return(value) => Some(ReplayEvent::Return(value.clone())),
        }
    }
}

/// One thing that a traced program did.
pub struct Operation {
    pub kind: OperationKind,
    pub call_context: CallContext,
    /// How many calls are under way.
    pub depth: usize,
}

impl Operation {
    pub fn access(&self) -> Option<&ArrayAccess> {
        if let OperationKind::ArrayAccess(access) = &self.kind { Some(access) } else { None }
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

struct LogInterpreter<'t> {
    tables: &'t ProbeTables,
    language: Language,
    execution: Execution,
    stack: Stack<'t>,
    /// The latest snapshot of each site's array.
    snapshots: HashMap<usize, Arc<Value>>,
    /// The accesses that still lack an index, or their write.
    unfinished: Vec<ArrayAccess>,
    /// Whether nothing but a print has been logged since the last print.
    is_printing: bool,
}

impl Execution {
    pub fn from_log(log: &[String], tables: &ProbeTables, language: Language) -> Self {
        let mut interpreter = LogInterpreter {
            tables,
            language,
            execution: Self::default(),
            stack: Stack::new(tables),
            snapshots: HashMap::new(),
            unfinished: Vec::new(),
            is_printing: false,
        };
        for entry in entries(log) {
            if !interpreter.execution.is_cut {
                interpreter.interpret(entry);
            } else if let LogEntry::Line(line) = entry {
                interpreter.execution.last_line = Some(line);
            }
        }
        interpreter.execution
    }

    pub fn accesses(&self) -> impl Iterator<Item = &ArrayAccess> {
        self.operations.iter().filter_map(Operation::access)
    }
}

impl LogInterpreter<'_> {
    fn interpret(&mut self, entry: LogEntry) {
        let was_printing = std::mem::take(&mut self.is_printing);
        match entry {
            LogEntry::Line(line) => self.reach_line(line),
            LogEntry::Enter(function) => self.stack.enter(&function),
            LogEntry::Leave => self.stack.leave(),
            LogEntry::Return { line, value } => self.push_operation(
                OperationKind::Return(value.map(|it| shown_value(it, self.language))),
                Some(line),
            ),
            LogEntry::Variable { key, value } => self.assign(&key, value),
            LogEntry::Array { site, snapshot } if site < self.tables.sites.len() => {
                let before = self.snapshot(site, snapshot);
                self.unfinished.push(ArrayAccess {
                    site,
                    indices: Vec::new(),
                    after: Arc::clone(&before),
                    before,
                });
            }
            LogEntry::Array { .. } => {}
            LogEntry::Index { site, index } => self.index(site, index),
            LogEntry::Written { site, snapshot } => {
                let after = self.snapshot(site, snapshot);
                if let Some(access) = self.remove_unfinished(site) {
                    self.finish(ArrayAccess { after, ..access });
                }
            }
            LogEntry::Print { text, ends_line } => {
                if !was_printing {
                    self.push_operation(OperationKind::Print(String::new()), self.stack.line());
                }
                self.append_print(text, ends_line);
            }
            LogEntry::Cut => {
                self.push_operation(OperationKind::Cut, self.stack.line());
                self.execution.is_cut = true;
                self.execution.last_line = None;
            }
        }
    }

    fn assign(&mut self, key: &LogKey, value: Option<Value>) {
        self.stack.assign(key, value.map(|it| shown_value(it, self.language)));
    }

    fn push_operation(&mut self, kind: OperationKind, line: Option<usize>) {
        self.execution.last_line = line.or(self.execution.last_line);
        let call_context = self.stack.call_context(line);
        let depth = self.stack.depth();
        self.execution.operations.push(Operation { kind, call_context, depth });
    }

    /// Notes that a line runs. A loop's line is logged both before the loop and in its first
    /// iteration, so a repeat that changes nothing is dropped.
    fn reach_line(&mut self, line: usize) {
        self.stack.move_to(line);
        self.push_operation(OperationKind::Line, Some(line));
        if let [.., earlier, latest] = &self.execution.operations[..]
            && matches!(earlier.kind, OperationKind::Line)
            && earlier.call_context.line == Some(line)
            && earlier.depth == latest.depth
            && earlier.call_context.variables == latest.call_context.variables
        {
            self.execution.operations.pop();
        }
    }

    /// Adds to the print that is the latest operation.
    fn append_print(&mut self, text: &str, ends_line: bool) {
        const LONGEST_BYTES: usize = 20_000;
        if let Some(Operation { kind: OperationKind::Print(printed), .. }) =
            self.execution.operations.last_mut()
            && printed.len() < LONGEST_BYTES
        {
            printed.push_str(&text[..text.floor_char_boundary(LONGEST_BYTES)]);
            if ends_line {
                printed.push('\n');
            }
        }
        self.is_printing = true;
    }

    fn snapshot(&mut self, site: usize, logged: Option<Value>) -> Arc<Value> {
        let known = self.snapshots.entry(site).or_default();
        if let Some(snapshot) = logged {
            *known = Arc::new(snapshot);
        }
        Arc::clone(known)
    }

    fn remove_unfinished(&mut self, site: usize) -> Option<ArrayAccess> {
        let at = self.unfinished.iter().rposition(|access| access.site == site)?;
        Some(self.unfinished.remove(at))
    }

    fn index(&mut self, site: usize, index: Option<i64>) {
        let Some(mut access) = self.remove_unfinished(site) else { return };
        let Some(index) = index else { return };
        let site = &self.tables.sites[site];
        access.indices.push(index);
        let counts_from_end =
            self.language == Language::Python && access.indices.iter().any(|it| *it < 0);
        // The program may crash at a bad index, so the rest of the access is not waited for.
        let is_out_of_range =
            !counts_from_end && element(&access.before, &access.indices).is_none();
        if is_out_of_range || access.indices.len() >= site.subscripts && !site.writes {
            self.finish(access);
        } else {
            self.unfinished.push(access);
        }
    }

    fn finish(&mut self, access: ArrayAccess) {
        let line = self.tables.sites[access.site].line;
        self.push_operation(OperationKind::ArrayAccess(access), Some(line));
    }
}
