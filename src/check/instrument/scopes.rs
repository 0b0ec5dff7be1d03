//! Which function a node is in, and which declaration a name refers to.

use std::collections::HashMap;

use tree_sitter::Node;

use crate::check::languages::functions::{FUNCTIONS, function_name, parameters};
use crate::model::ProbeSet;
use crate::source::Language;
use crate::source::tree::{Syntax, ancestors, children, descendants};

pub const BLOCKS: &[&str] = &["block", "compound_statement", "statement_block"];
const OTHER_SCOPES: &[&str] =
    &["for_statement", "if_statement", "switch_block", "switch_body", "while_statement"];
pub const FOR_EACH: &[&str] = &["enhanced_for_statement", "for_in_statement", "for_range_loop"];

/// Node kinds that take no probes, since they must be constant or are not expressions.
const NO_PROBES: &[&str] = &[
    "array_declarator",
    "static_assert_declaration",
    "switch_label",
    "template_argument_list",
    "type",
    "ERROR",
];

/// The function that a node is in.
#[derive(Clone, Copy)]
pub struct FunctionContext<'t> {
    pub function: Node<'t>,
    /// Whether that function's calls, lines and variables are logged, besides its subscripts.
    pub is_traced: bool,
}

#[derive(Clone, Copy)]
pub struct Declaration<'t> {
    pub name: Node<'t>,
    pub scope: Node<'t>,
    /// Set only in C++, where even to mention a constant in a lambda may be an error.
    pub is_constant: bool,
}

pub struct Scopes<'t> {
    syntax: &'t Syntax<'t>,
    probes: ProbeSet,
    declarations: HashMap<&'t str, Vec<Declaration<'t>>>,
}

impl<'t> Scopes<'t> {
    pub fn of(syntax: &'t Syntax<'t>, probes: ProbeSet) -> Self {
        let mut scopes = Self { syntax, probes, declarations: HashMap::new() };
        for node in descendants(syntax.root()) {
            for name in declared_by(syntax, node) {
                let is_constant = syntax.language == Language::Cpp
                    && children(node).iter().any(|it| syntax.text(*it).starts_with("const"));
                let declaration = Declaration { name, scope: scope_of(syntax, node), is_constant };
                scopes.declarations.entry(syntax.text(name)).or_default().push(declaration);
            }
        }
        scopes
    }

    /// The innermost declaration of `name` that is in force at a node.
    pub fn declaration(&self, name: &str, at: Node) -> Option<Declaration<'t>> {
        let is_in_force = |declaration: &&Declaration| {
            let is_hoisted =
                matches!(self.syntax.language, Language::Python | Language::JavaScript);
            declaration.scope.byte_range().contains(&at.start_byte())
                && (is_hoisted || declaration.name.start_byte() <= at.start_byte())
        };
        let in_force = self.declarations.get(name)?.iter().filter(is_in_force);
        in_force.min_by_key(|declaration| declaration.scope.byte_range().len()).copied()
    }

    pub fn global(&self, name: &str) -> Option<Declaration<'t>> {
        self.declarations.get(name)?.iter().find(|it| it.scope == self.syntax.root()).copied()
    }

    /// The function around a node, or `None` where no probe may go.
    pub fn context_of(&self, node: Node<'t>) -> Option<FunctionContext<'t>> {
        /// Deeper code is left alone, since finding each node's ancestors would take too long.
        const DEEPEST: usize = 150;
        let around: Vec<_> = ancestors(node).take(DEEPEST).collect();
        let is_constexpr = |node: &Node| {
            matches!(node.kind(), "declaration" | "function_definition")
                && children(*node).iter().any(|it| self.syntax.text(*it) == "constexpr")
        };
        if around.len() == DEEPEST
            || around.iter().any(|it| NO_PROBES.contains(&it.kind()) || is_constexpr(it))
        {
            return None;
        }
        let function = function_around(node)?;
        let is_in_body = function.child_by_field_name("body")?.start_byte() <= node.start_byte();
        // What could not be parsed may be a macro, which a probe would change the meaning of.
        let is_sound = !around.iter().any(|it| FUNCTIONS.contains(&it.kind()) && it.has_error());
        (is_in_body && is_sound)
            .then(|| FunctionContext { function, is_traced: self.is_traced(function) })
    }

    /// Whether a function's calls, lines and variables are logged. They are not if it is a
    /// constructor, can be suspended, or is only an expression. With decisions, a named arrow
    /// function may be only an expression, as JavaScript helpers often are.
    pub fn is_traced(&self, function: Node) -> bool {
        let has_block =
            function.child_by_field_name("body").is_some_and(|body| BLOCKS.contains(&body.kind()));
        let is_cpp_constructor = self.syntax.language == Language::Cpp
            && function.kind() == "function_definition"
            && function.child_by_field_name("type").is_none();
        let can_pause =
            function.children(&mut function.walk()).any(|it| matches!(it.kind(), "*" | "async"));
        let is_named_arrow = self.probes == ProbeSet::Decisions
            && function.kind() == "arrow_function"
            && function_name(self.syntax, function).is_some();
        (has_block || is_named_arrow)
            && !is_cpp_constructor
            && !can_pause
            && function_name(self.syntax, function) != Some("constructor")
    }

    /// Whether a name is that of an array such as `bool seen[m][n]`, which no C++ template can take.
    pub fn has_variable_length(&self, name: &str, at: Node) -> bool {
        let Some(declaration) = self.declaration(name, at) else { return false };
        let declarators =
            ancestors(declaration.name).take_while(|it| it.kind() == "array_declarator");
        let mut in_sizes =
            declarators.filter_map(|it| it.child_by_field_name("size")).flat_map(descendants);
        in_sizes.any(|it| {
            let is_variable =
                || self.declaration(self.syntax.text(it), it).is_some_and(|it| !it.is_constant);
            it.kind() == "call_expression" || it.kind() == "identifier" && is_variable()
        })
    }
}

pub fn function_around(node: Node) -> Option<Node> {
    ancestors(node).find(|it| FUNCTIONS.contains(&it.kind()))
}

/// The names that a function, a loop, a declaration or, in Python, an assignment brings in.
pub fn declared_by<'t>(syntax: &Syntax, node: Node<'t>) -> Vec<Node<'t>> {
    let fields = |name| node.children_by_field_name(name, &mut node.walk()).collect();
    let patterns: Vec<Node> = match node.kind() {
        kind if FUNCTIONS.contains(&kind) => parameters(node),
        "enhanced_for_statement" => fields("name"),
        "declaration" | "for_range_loop" | "local_variable_declaration" => fields("declarator"),
        "lexical_declaration" | "variable_declaration" => children(node),
        "for_in_statement" => fields("left"),
        "assignment" | "for_statement" | "for_in_clause" if syntax.language == Language::Python => {
            fields("left")
        }
        _ => Vec::new(),
    };
    patterns.into_iter().flat_map(names_in).collect()
}

/// The variables of a parameter, a declarator or the left of an assignment.
pub fn names_in(pattern: Node) -> Vec<Node> {
    let field = |name| pattern.child_by_field_name(name).into_iter().collect();
    let parts: Vec<Node> = match pattern.kind() {
        "identifier" | "shorthand_property_identifier_pattern" => return vec![pattern],
        "default_parameter"
        | "formal_parameter"
        | "typed_default_parameter"
        | "variable_declarator" => field("name"),
        "array_declarator"
        | "init_declarator"
        | "optional_parameter_declaration"
        | "parameter_declaration"
        | "pointer_declarator" => field("declarator"),
        "assignment_pattern" | "object_assignment_pattern" => field("left"),
        "pair_pattern" => field("value"),
        "array_pattern"
        | "list_pattern"
        | "object_pattern"
        | "parenthesized_declarator"
        | "pattern_list"
        | "reference_declarator"
        | "structured_binding_declarator"
        | "tuple_pattern"
        | "typed_parameter" => children(pattern),
        _ => Vec::new(),
    };
    parts.into_iter().flat_map(names_in).collect()
}

fn scope_of<'t>(syntax: &'t Syntax, declarer: Node<'t>) -> Node<'t> {
    if FUNCTIONS.contains(&declarer.kind()) || FOR_EACH.contains(&declarer.kind()) {
        return declarer;
    }
    let lasts_for_function =
        syntax.language == Language::Python || declarer.kind() == "variable_declaration";
    let scope = if lasts_for_function {
        function_around(declarer)
    } else {
        ancestors(declarer)
            .find(|it| BLOCKS.contains(&it.kind()) || OTHER_SCOPES.contains(&it.kind()))
    };
    scope.unwrap_or(syntax.root())
}
