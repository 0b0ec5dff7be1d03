//! Logs a variable whenever it may have changed.

use tree_sitter::Node;

use super::nesting::allows_probes_around;
use super::scopes::{declared_by, names_in};
use super::writer::ProbeWriter;
use crate::source::Language;
use crate::source::tree::{Syntax, ancestors, children};

pub const ASSIGNMENTS: &[&str] = &[
    "assignment",
    "assignment_expression",
    "augmented_assignment",
    "augmented_assignment_expression",
];

/// What an assignment, `++` or `--` changes.
pub fn target_of(node: Node) -> Option<Node> {
    match node.kind() {
        kind if ASSIGNMENTS.contains(&kind) => node.child_by_field_name("left"),
        "update_expression" => children(node).pop(),
        _ => None,
    }
}

/// The variables of a declaration that have a value at once. Java refuses to read any other.
pub fn initialised_by<'t>(syntax: &Syntax, declaration: Node<'t>) -> Vec<Node<'t>> {
    let has_value = |name: &Node| {
        let mut declarators = ancestors(*name).take_while(|it| *it != declaration);
        declarators.any(|it| it.child_by_field_name("value").is_some())
    };
    declared_by(syntax, declaration).into_iter().filter(has_value).collect()
}

pub fn probe(writer: &mut ProbeWriter, node: Node) {
    let syntax = writer.syntax;
    if node.kind().ends_with("declaration") && allows_probes_around(node) {
        let probe = |name: &Node| format!("; {}", writer.variable_probe(syntax.text(*name), *name));
        let probes: String = initialised_by(syntax, node).iter().map(probe).collect();
        writer.wrap(node, "", probes + ";");
    } else if let Some(target) = target_of(node) {
        let is_own_field = ["this.", "this->"].iter().any(|it| syntax.text(target).starts_with(it))
            && children(target).first().is_some_and(|it| it.kind() == "this");
        for changed in if is_own_field { vec![target] } else { names_in(target) } {
            probe_assignment(writer, node, changed);
        }
    } else if node.kind() == "call_expression" && syntax.language == Language::Cpp {
        probe_arguments(writer, node);
    }
}

fn probe_assignment(writer: &mut ProbeWriter, assignment: Node, changed: Node) {
    let text = writer.syntax.text(changed);
    let slot = match text.rsplit_once(['.', '>']) {
        // The field is looked up at the root, where no local variable hides it.
        Some((_, field)) => writer.slot(field, writer.syntax.root()),
        None => writer.slot(text, changed),
    };
    if writer.syntax.language == Language::Cpp {
        writer.wrap(assignment, format!("({}({slot}, {text}), ", writer.probe("assigning")), ")");
    } else {
        writer.wrap(
            assignment,
            format!("{}(", writer.probe("assigned")),
            format!(", {})", writer.slot_probe(slot, text)),
        );
    }
}

/// A C++ call may change its arguments, as `swap` does, or the string that it is called on.
fn probe_arguments(writer: &mut ProbeWriter, call: Node) {
    let syntax = writer.syntax;
    let callee = syntax.field_text(call, "function");
    if writer.macros.contains(&callee) {
        return;
    }
    let arguments = call.child_by_field_name("arguments").map(children).unwrap_or_default();
    let receiver =
        call.child_by_field_name("function").and_then(|it| it.child_by_field_name("argument"));
    for argument in arguments.into_iter().chain(receiver).filter(|it| it.kind() == "identifier") {
        let name = syntax.text(argument);
        if writer.scopes.declaration(name, argument).is_some_and(|it| !it.is_constant)
            && !writer.scopes.has_variable_length(name, argument)
        {
            let slot = writer.slot(name, argument);
            writer.wrap(argument, format!("({}({slot}, {name}), ", writer.probe("lending")), ")");
        }
    }
}
