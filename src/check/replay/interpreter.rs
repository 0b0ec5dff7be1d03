//! Interprets a log as an `Execution`.

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::Value;

use super::datum::Datum;
use super::evaluations::Evaluations;
use super::execution::{ArrayAccess, Execution, Lookup, Operation, OperationKind};
use super::holdings::{Collection, Holdings};
use super::layouts::{CollectionKey, CollectionLayout};
use super::log::{LogEntry, LogKey, entries};
use super::proof::BoardShape;
use super::stack::Stack;
use super::values::{element, is_same_row, shown_value};
use crate::check::instrument::{OperandRole, ProbeTables};
use crate::puzzles::replay::{NamedCollection, NamedValue};
use crate::source::Language;

pub struct LogInterpreter<'t> {
    tables: &'t ProbeTables,
    language: Language,
    shape: BoardShape,
    execution: Execution,
    stack: Stack<'t>,
    holdings: Holdings<'t>,
    evaluations: Evaluations<'t>,
    /// The latest snapshot of each site's array.
    snapshots: HashMap<usize, Arc<Value>>,
    /// The accesses that still lack an index, or their write.
    unfinished: Vec<ArrayAccess>,
    /// The writes of one Python statement so far. They are logged from the last to the first.
    statement_writes: Vec<ArrayAccess>,
    /// For each call, the indices of the rows that it holds, by their operands.
    row_indices: Vec<HashMap<usize, i64>>,
    /// For each collection, the operation that added each of its members, by the member's scalars.
    additions: HashMap<usize, HashMap<String, usize>>,
    /// The line that made the changes which are being logged.
    changing_line: Option<usize>,
    /// Whether nothing but a print has been logged since the last print.
    is_printing: bool,
}

impl<'t> LogInterpreter<'t> {
    pub fn new(
        tables: &'t ProbeTables,
        language: Language,
        layouts: &'t HashMap<CollectionKey, CollectionLayout>,
        shape: BoardShape,
    ) -> Self {
        Self {
            tables,
            language,
            shape,
            execution: Execution::default(),
            stack: Stack::new(tables),
            holdings: Holdings::new(tables, language, layouts, shape),
            evaluations: Evaluations::new(tables),
            snapshots: HashMap::new(),
            unfinished: Vec::new(),
            statement_writes: Vec::new(),
            row_indices: Vec::new(),
            additions: HashMap::new(),
            changing_line: None,
            is_printing: false,
        }
    }

    pub fn run(mut self, log: &[String]) -> Execution {
        for entry in entries(log) {
            if !self.execution.is_cut {
                self.interpret(entry);
            } else if let LogEntry::Line(line) = entry {
                self.execution.last_line = Some(line);
            }
        }
        self.execution
    }

    fn interpret(&mut self, entry: LogEntry) {
        let was_printing = std::mem::take(&mut self.is_printing);
        if !matches!(entry, LogEntry::Written { .. }) {
            while let Some(write) = self.statement_writes.pop() {
                self.finish(write);
            }
        }
        match entry {
            LogEntry::Line(line) => self.reach_line(line),
            LogEntry::Enter(function) => {
                let name = self.stack.enter(&function);
                self.holdings.enter(&function, name);
            }
            LogEntry::Leave => {
                self.stack.leave();
                self.holdings.leave();
                self.row_indices.truncate(self.stack.depth() + 1);
            }
            LogEntry::Return { line, value } => self.push_operation(
                OperationKind::Return(value.map(|it| shown_value(it, self.language))),
                Some(line),
            ),
            LogEntry::Variable { key, value } => self.assign(&key, value),
            LogEntry::Array { site, snapshot } => self.begin_access(site, snapshot),
            LogEntry::Row { site, value } => self.add_row_indices(site, &value.unwrap_or_default()),
            LogEntry::Index { site, index } => self.index(site, index),
            LogEntry::Written { site, snapshot } => self.end_write(site, snapshot),
            LogEntry::Hold { key, collection } => self.hold(&key, collection),
            LogEntry::Mutation(line) => self.changing_line = Some(line),
            LogEntry::Contents { collection, value } => {
                if let Some([before, now]) = self.holdings.update(collection, value.into()) {
                    self.note_additions(&now);
                    self.push_operation(OperationKind::Change { before, now }, self.changing_line);
                }
            }
            LogEntry::Operand { number, value } => self.operand(number, value),
            LogEntry::Test { number, result: Some(result) } => {
                let count = self.execution.operations.len();
                if let Some(condition) =
                    self.evaluations.test(number, result, self.stack.depth(), count)
                {
                    let line = self.tables.tests[number].line;
                    self.push_operation(OperationKind::Condition(Box::new(condition)), Some(line));
                }
            }
            LogEntry::Test { result: None, .. } => {}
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

    fn end_write(&mut self, site: usize, snapshot: Option<Value>) {
        let after = self.snapshot(site, snapshot);
        match self.remove_unfinished(site).map(|access| ArrayAccess { after, ..access }) {
            Some(write) if self.language == Language::Python => self.statement_writes.push(write),
            Some(write) => self.finish(write),
            None => {}
        }
    }

    fn assign(&mut self, key: &LogKey, value: Option<Value>) {
        let value = value.map(|it| shown_value(it, self.language));
        self.stack.assign(key, value.clone());
        let line = self.stack.line();
        let name = self.stack.name_of(key);
        if let Some(value) = value
            && self.tables.flags.iter().any(|flag| flag.line == line && flag.name == name)
        {
            let variable = NamedValue { name: name.into(), value };
            self.push_operation(OperationKind::Assignment(variable), line);
        }
    }

    fn hold(&mut self, key: &LogKey, id: Option<usize>) {
        let Some(holding) = self.holdings.hold(key, id) else { return };
        let line = self.stack.line();
        if holding.is_new && line.is_some() {
            self.note_additions(&holding.collection);
        }
        self.push_operation(OperationKind::Hold { holding, is_argument: line.is_none() }, line);
    }

    /// Credits a collection's new members to the operation that is pushed next.
    fn note_additions(&mut self, collection: &Collection) {
        let Some(container) = collection.datum.container() else { return };
        // Nothing is ever looked up in a grid, whose rows are costly to compare.
        if container.members().any(|it| it.container().is_some_and(|it| it.size > 6)) {
            return;
        }
        let next = self.execution.operations.len();
        let known = self.additions.entry(collection.contents.id).or_default();
        let added_by = |member| {
            let key = Datum::identity(member);
            let operation = known.get(&key).copied().unwrap_or(next);
            (key, operation)
        };
        *known = container.members().map(added_by).collect();
    }

    fn operand(&mut self, number: usize, value: Value) {
        let Some(site) = self.tables.operands.get(number) else { return };
        match &site.role {
            OperandRole::Compared => self.evaluations.note_operand(number, value.into()),
            OperandRole::Index => {
                let depth = self.stack.depth();
                self.row_indices.resize_with(depth + 1, HashMap::new);
                self.row_indices[depth].insert(number, value.as_i64().unwrap_or(-1));
            }
            OperandRole::Sought { collection, braces: None } => {
                self.look_up(number, collection, value.into())
            }
            OperandRole::Sought { collection, braces: Some(pieces) } => {
                self.evaluations.note_operand(number, value.into());
                if number + 1 == pieces.end {
                    let pieces =
                        pieces.clone().filter_map(|it| self.evaluations.take_operand(it)).collect();
                    self.look_up(number, collection, Datum::tuple(pieces));
                }
            }
        }
    }

    fn look_up(&mut self, operand: usize, name: &str, item: Datum) {
        let site = &self.tables.operands[operand];
        let collection = self.holdings.called(name, site.line).cloned();
        let layout = collection.as_ref().and_then(|it| self.holdings.layout_of(it));
        let additions = collection.as_ref().and_then(|it| self.additions.get(&it.contents.id));
        let lookup = Lookup {
            operand,
            place: layout.and_then(|layout| layout.place_sought(&item, self.shape)),
            added_by: additions.and_then(|it| it.get(&item.identity())).copied(),
            item,
            collection,
        };
        self.evaluations.note_read(&site.quotation.span, self.execution.operations.len());
        self.push_operation(OperationKind::Lookup(Box::new(lookup)), Some(site.line));
    }

    fn push_operation(&mut self, kind: OperationKind, line: Option<usize>) {
        self.execution.last_line = line.or(self.execution.last_line);
        let mut call_context = self.stack.call_context(line);
        let latest = self.execution.operations.last().map(|it| &it.call_context);
        call_context.collections =
            shared(self.holdings.in_scope(line), latest.map(|it| &it.collections));
        call_context.drawn = shared(self.holdings.drawn(), latest.map(|it| &it.drawn));
        self.execution.operations.push(Operation { kind, call_context });
    }

    /// Notes that a line runs. A loop's line is logged both before the loop and in its first
    /// iteration, so a repeat that changes nothing is dropped.
    fn reach_line(&mut self, line: usize) {
        self.stack.move_to(line);
        self.holdings.move_to(line);
        self.push_operation(OperationKind::Line, Some(line));
        if let [.., earlier, latest] = &self.execution.operations[..]
            && matches!(earlier.kind, OperationKind::Line)
            && earlier.call_context.line == Some(line)
            && earlier.depth() == latest.depth()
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

    fn begin_access(&mut self, site: usize, snapshot: Option<Value>) {
        let Some(source) = self.tables.sites.get(site) else { return };
        let collection =
            self.holdings.called(&source.name, source.line).map(|it| Arc::clone(&it.key));
        let before = self.snapshot(site, snapshot);
        self.unfinished.push(ArrayAccess {
            site,
            indices: Vec::new(),
            after: Arc::clone(&before),
            before,
            collection,
        });
    }

    /// Gives an access the indices that its site does not spell out, if they lead to `value`.
    fn add_row_indices(&mut self, site: usize, value: &Value) {
        let Some(mut access) = self.remove_unfinished(site) else { return };
        let source = &self.tables.sites[site];
        let operands = source.indirect.iter().flat_map(|it| &it.indices);
        let index_of =
            |operand| self.row_indices.iter().rev().find_map(|call| call.get(operand)).copied();
        access.indices = operands.map(|it| index_of(it).unwrap_or(-1)).collect();
        if !element(&access.before, &access.indices).is_some_and(|it| is_same_row(&it, value)) {
            self.push_operation(OperationKind::UnfollowedAccess, Some(source.line));
        } else if access.indices.len() == source.subscripts {
            self.finish(access);
        } else {
            self.unfinished.push(access);
        }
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
        let site = &self.tables.sites[access.site];
        self.evaluations.note_read(&site.span, self.execution.operations.len());
        self.push_operation(OperationKind::ArrayAccess(access), Some(site.line));
    }
}

/// Steps with the same collections share one list of them.
fn shared(
    now: Vec<NamedCollection>,
    before: Option<&Arc<[NamedCollection]>>,
) -> Arc<[NamedCollection]> {
    before.filter(|before| ***before == now).cloned().unwrap_or_else(|| now.into())
}
