//! Logs the line of each statement, and of each iteration of a loop.

use tree_sitter::Node;

use super::nesting::{allows_probes_around, is_bare_body, is_loop};
use super::scopes::declared_by;
use super::variables::initialised_by;
use super::writer::ProbeWriter;
use crate::source::tree::children;

const OTHER_STATEMENTS: &[&str] = &[
    "break_statement",
    "continue_statement",
    "declaration",
    "expression_statement",
    "goto_statement",
    "if_statement",
    "lexical_declaration",
    "local_variable_declaration",
    "return_statement",
    "switch_expression",
    "switch_statement",
    "throw_statement",
    "variable_declaration",
];

pub fn probe(writer: &mut ProbeWriter, node: Node) {
    if !is_loop(node) && !OTHER_STATEMENTS.contains(&node.kind()) {
        return;
    }
    if is_bare_body(node) {
        writer.wrap(node, "{ ", " }");
    }
    if allows_probes_around(node) {
        writer.wrap(node, format!("{}; ", writer.line_probe(node)), "");
    }
    if is_loop(node) {
        probe_iterations(writer, node);
    }
}

/// Logs each iteration of a loop. The probes go in the condition if there is one, so that the test
/// that ends the loop is seen too.
fn probe_iterations(writer: &mut ProbeWriter, node: Node) {
    let Some(body) = node.child_by_field_name("body") else { return };
    let syntax = writer.syntax;
    let start = node.child_by_field_name("initializer").or(node.child_by_field_name("init"));
    let declared = start.map_or_else(|| declared_by(syntax, node), |it| initialised_by(syntax, it));
    let mut probes: Vec<_> =
        declared.iter().map(|name| writer.variable_probe(syntax.text(*name), body)).collect();
    let loop_macro = syntax.loop_macros.iter().find(|it| it.span.start == node.start_byte());
    if let Some(counter) = loop_macro.and_then(|it| it.counter.as_ref()) {
        probes.push(writer.counter_probe(counter, node));
    }
    match condition_of(node) {
        Some(condition) => {
            probes.push(writer.line_probe(condition));
            writer.wrap(condition, format!("{} && (", probes.join(" && ")), ")");
        }
        None => {
            probes.push(writer.line_probe(node));
            writer.wrap(body, format!("{{ {}; ", probes.join("; ")), " }");
        }
    }
}

/// A loop's condition, if it can take probes. A plain `true` cannot: Java needs it to know that the
/// code after the loop is never reached.
fn condition_of(node: Node) -> Option<Node> {
    let mut condition = node.child_by_field_name("condition")?;
    if node.kind() != "for_statement" {
        condition = children(condition).pop()?;
    }
    (!matches!(condition.kind(), "true" | "declaration" | "empty_statement")).then_some(condition)
}
