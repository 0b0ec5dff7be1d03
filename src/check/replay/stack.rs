//! The traced program's call stack and variables, rebuilt from its log.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::log::LogKey;
use crate::check::instrument::ProbeTables;
use crate::locale::text::strip_controls;
use crate::puzzles::replay::{CallContext, NamedValue, ShownCall, ShownValue};

/// Variables by their number in the probe tables.
type Values = BTreeMap<usize, Arc<NamedValue>>;

struct Call {
    function: Option<usize>,
    /// The last few callers, and then the call itself.
    shown: Arc<[ShownCall]>,
    line: Option<usize>,
    /// Python's variables, which are logged by name and not by number.
    named: Vec<Arc<NamedValue>>,
}

pub struct Stack<'t> {
    tables: &'t ProbeTables,
    calls: Vec<Call>,
    /// For each function, the locals of each of its active calls. A closure thus finds those of the
    /// function that made it.
    locals: HashMap<usize, Vec<Values>>,
    globals: Values,
    /// The last list of variables handed out. Steps with equal variables share it.
    latest: Arc<[Arc<NamedValue>]>,
}

impl<'t> Stack<'t> {
    pub fn new(tables: &'t ProbeTables) -> Self {
        Self {
            tables,
            calls: Vec::new(),
            locals: HashMap::new(),
            globals: Values::new(),
            latest: Arc::default(),
        }
    }

    pub fn depth(&self) -> usize {
        self.calls.len()
    }

    pub fn line(&self) -> Option<usize> {
        self.calls.last()?.line
    }

    pub fn move_to(&mut self, line: usize) {
        // At its first line, a call's parameters still hold its arguments.
        let arguments = self.line().is_none().then(|| self.arguments(line));
        let Some(call) = self.calls.last_mut() else { return };
        call.line = Some(line);
        if let Some(arguments) = arguments
            && let Some(shown) = Arc::make_mut(&mut call.shown).last_mut()
        {
            shown.arguments = arguments.into();
        }
    }

    /// Each scalar argument with its value, and any other by its name alone.
    fn arguments(&mut self, line: usize) -> String {
        let CallContext { calls, variables, .. } = self.call_context(Some(line));
        let names = calls.last().and_then(|call| self.tables.parameters.get(&*call.function));
        let argument = |name: &String| match variables.iter().find(|it| it.name == *name) {
            Some(variable) => format!("{name}={}", variable.value.text),
            None => strip_controls(name),
        };
        names.into_iter().flatten().map(argument).collect::<Vec<_>>().join(", ")
    }

    /// Returns the function's name.
    pub fn enter(&mut self, key: &LogKey) -> Arc<str> {
        const MOST_CALLERS: usize = 5;
        let (function, name) = match *key {
            LogKey::Number(number) => {
                (Some(number), self.tables.functions.get(number).map_or("", String::as_str))
            }
            LogKey::Name(name) => (None, name),
        };
        let callers = self.calls.last().map_or(&[][..], |call| &call.shown);
        let callers = &callers[callers.len().saturating_sub(MOST_CALLERS)..];
        let name: Arc<str> = strip_controls(name).into();
        let own = ShownCall { function: Arc::clone(&name), arguments: Arc::default() };
        let shown = callers.iter().cloned().chain([own]).collect();
        self.calls.push(Call { function, shown, line: None, named: Vec::new() });
        if let Some(function) = function {
            self.locals.entry(function).or_default().push(Values::new());
        }
        name
    }

    pub fn leave(&mut self) {
        if let Some(function) = self.calls.pop().and_then(|call| call.function) {
            self.locals.entry(function).or_default().pop();
        }
    }

    pub fn name_of<'k>(&'k self, key: &LogKey<'k>) -> &'k str {
        match *key {
            LogKey::Name(name) => name,
            LogKey::Number(slot) => self.tables.variables.get(slot).map_or("", |it| &it.name),
        }
    }

    /// Sets a variable, or with `None` removes it.
    pub fn assign(&mut self, key: &LogKey, value: Option<ShownValue>) {
        let bind = |name: &str| {
            value.map(|value| Arc::new(NamedValue { name: strip_controls(name), value }))
        };
        match *key {
            LogKey::Name(name) => {
                let Some(Call { named, .. }) = self.calls.last_mut() else { return };
                let known = named.iter().position(|it| it.name == name);
                match (known, bind(name)) {
                    (Some(at), Some(binding)) => named[at] = binding,
                    (Some(at), None) => {
                        named.remove(at);
                    }
                    (None, Some(binding)) => named.push(binding),
                    (None, None) => {}
                }
            }
            LogKey::Number(slot) => {
                let Some(variable) = self.tables.variables.get(slot) else { return };
                let own = variable.function.and_then(|it| self.locals.get_mut(&it)?.last_mut());
                let values = own.unwrap_or(&mut self.globals);
                values.remove(&slot);
                if let Some(binding) = bind(&variable.name) {
                    values.insert(slot, binding);
                }
            }
        }
    }

    /// The calls that are under way, and the variables in scope at `line`.
    pub fn call_context(&mut self, line: Option<usize>) -> CallContext {
        let Some(call) = self.calls.last() else {
            return CallContext { line, ..CallContext::default() };
        };
        let all =
            self.locals.values().filter_map(|calls| calls.last()).chain([&self.globals]).flatten();
        let lines_of = |slot: usize| &self.tables.variables[slot].lines;
        let mut in_scope: Vec<_> =
            all.filter(|(slot, _)| line.is_some_and(|it| lines_of(**slot).contains(&it))).collect();
        in_scope.sort_by_key(|(slot, _)| (*lines_of(**slot).start(), **slot));
        let mut variables = call.named.clone();
        for (_, binding) in in_scope {
            // A later declaration hides an earlier one.
            variables.retain(|other| other.name != binding.name);
            variables.push(Arc::clone(binding));
        }
        if *self.latest != variables {
            self.latest = variables.into();
        }
        CallContext {
            line,
            calls: Arc::clone(&call.shown),
            depth: self.calls.len(),
            variables: Arc::clone(&self.latest),
            ..CallContext::default()
        }
    }
}
