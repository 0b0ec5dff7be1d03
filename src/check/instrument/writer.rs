//! Collects the edits that insert probes, and numbers the functions, variables and arrays that they
//! log.

use std::collections::{HashMap, HashSet};

use tree_sitter::Node;

use super::edits::Edits;
use super::scopes::{Scopes, function_around};
use super::tables::{OperandRole, OperandSite, ProbeTables, Quotation, TracedVariable};
use crate::check::languages::functions::{FUNCTIONS, function_name};
use crate::locale::text::strip_controls;
use crate::model::ProbeSet;
use crate::source::Language;
use crate::source::tree::{Syntax, first_line, last_line, span_without_comment};

/// A name, and the node id of the scope that declares it. A field or a global has no scope.
#[derive(PartialEq, Eq, Hash)]
struct ScopedName {
    name: String,
    scope: Option<usize>,
}

pub struct ProbeWriter<'t> {
    pub syntax: &'t Syntax<'t>,
    pub scopes: Scopes<'t>,
    pub edits: Edits,
    pub tables: ProbeTables,
    /// The names of the macros that take arguments.
    pub macros: Vec<&'t str>,
    /// The node ids of the names whose elements are read only through probes.
    pub followed: HashSet<usize>,
    probes: ProbeSet,
    slots: HashMap<ScopedName, usize>,
    arrays: HashMap<ScopedName, usize>,
    /// The number of each function, by its node's id.
    functions: HashMap<usize, usize>,
}

impl<'t> ProbeWriter<'t> {
    pub fn new(syntax: &'t Syntax<'t>, probes: ProbeSet) -> Self {
        Self {
            syntax,
            scopes: Scopes::of(syntax, probes),
            edits: Edits::default(),
            tables: ProbeTables::default(),
            macros: syntax
                .all(&["preproc_function_def"])
                .map(|it| syntax.field_text(it, "name"))
                .collect(),
            followed: HashSet::new(),
            probes,
            slots: HashMap::new(),
            arrays: HashMap::new(),
            functions: HashMap::new(),
        }
    }

    pub fn has_decisions(&self) -> bool {
        self.probes == ProbeSet::Decisions
    }

    /// The name of a probe, in the source's language.
    pub fn probe(&self, name: &str) -> String {
        match self.syntax.language {
            Language::Python => format!("gridstep_trace.{name}"),
            Language::JavaScript => format!("gridstepTrace.{name}"),
            Language::Java => format!("GridstepTrace.{name}"),
            Language::Cpp => format!("gridstep_{name}"),
        }
    }

    pub fn wrap(&mut self, node: Node, before: impl Into<String>, after: impl Into<String>) {
        self.edits.wrap(span_without_comment(node), before, after);
    }

    /// An expression that logs a node's line, and is true.
    pub fn line_probe(&self, node: Node) -> String {
        format!("{}({})", self.probe("line"), first_line(node))
    }

    /// An expression that logs a variable, and is true.
    pub fn variable_probe(&mut self, name: &str, at: Node) -> String {
        let slot = self.slot(name, at);
        self.slot_probe(slot, name)
    }

    /// Like `variable_probe`, for the variable with this number, which `text` names.
    pub fn slot_probe(&self, slot: usize, text: &str) -> String {
        // Told which call owns a variable, the probe also watches the collection in it.
        let owner = match self.syntax.language {
            Language::JavaScript | Language::Java if self.has_decisions() => {
                format!(", {}", self.tables.variables[slot].function.map_or(-1, |it| it as i64))
            }
            _ => String::new(),
        };
        format!("{}({slot}, {text}{owner})", self.probe("variable"))
    }

    pub fn quote(&self, node: Node) -> Quotation {
        let words: Vec<_> =
            self.syntax.text(node).split_whitespace().filter(|it| *it != "\\").collect();
        Quotation { span: node.byte_range(), text: strip_controls(&words.join(" ")) }
    }

    /// Numbers an operand, which is then yet to be logged.
    pub fn add_operand(&mut self, node: Node, role: OperandRole) -> usize {
        let operand = OperandSite { quotation: self.quote(node), line: first_line(node), role };
        self.tables.operands.push(operand);
        self.tables.operands.len() - 1
    }

    pub fn wrap_operand(&mut self, node: Node, number: usize) {
        self.wrap(node, format!(" {}({number}, (", self.probe("operand")), "))");
    }

    /// An expression that logs the counter that a loop macro declares, and is true.
    pub fn counter_probe(&mut self, name: &str, of_loop: Node) -> String {
        let function = function_around(of_loop).map(|owner| self.function(owner));
        let lines = first_line(of_loop)..=last_line(of_loop);
        self.tables.variables.push(TracedVariable { name: name.into(), function, lines });
        format!("{}({}, {name})", self.probe("variable"), self.tables.variables.len() - 1)
    }

    pub fn note_loop(&mut self, node: Node) {
        self.tables.loops.push(first_line(node)..=last_line(node));
    }

    /// Only a `break` that starts its line is known to run whenever that line does.
    pub fn note_break(&mut self, node: Node) {
        let before = &self.syntax.source[..node.start_byte()];
        if before.trim_end_matches([' ', '\t']).ends_with('\n') {
            self.tables.breaks.push(first_line(node));
        }
    }

    /// The number of a function, which is assigned on first use.
    pub fn function(&mut self, function: Node) -> usize {
        let next = self.tables.functions.len();
        let number = *self.functions.entry(function.id()).or_insert(next);
        if number == next {
            self.tables
                .functions
                .push(function_name(self.syntax, function).unwrap_or("lambda").into());
        }
        number
    }

    /// The number of the variable that a name refers to at a node.
    pub fn slot(&mut self, name: &str, at: Node) -> usize {
        let next = self.tables.variables.len();
        let scoped_name = self.scoped_name(name, at);
        let slot = *self.slots.entry(scoped_name).or_insert(next);
        if slot == next {
            let mut variable =
                TracedVariable { name: name.into(), function: None, lines: 0..=usize::MAX };
            if let Some(declaration) = self.scopes.declaration(name, at) {
                let scope = declaration.scope;
                let owner = if FUNCTIONS.contains(&scope.kind()) {
                    Some(scope)
                } else {
                    function_around(scope)
                };
                variable.function = owner.map(|owner| self.function(owner));
                variable.lines = first_line(declaration.name)..=last_line(scope);
            }
            self.tables.variables.push(variable);
        }
        slot
    }

    /// The number of a field or a global, which is looked up where no local variable hides it.
    pub fn global_slot(&mut self, name: &str) -> usize {
        let declared = self.scopes.global(name).map(|it| it.name);
        self.slot(name, declared.unwrap_or(self.syntax.root()))
    }

    /// The number of the array that a name refers to at a node.
    pub fn array(&mut self, name: &str, at: Node) -> usize {
        let next = self.arrays.len();
        let scoped_name = self.scoped_name(name, at);
        *self.arrays.entry(scoped_name).or_insert(next)
    }

    fn scoped_name(&self, name: &str, at: Node) -> ScopedName {
        ScopedName {
            name: name.into(),
            scope: self.scopes.declaration(name, at).map(|it| it.scope.id()),
        }
    }
}
