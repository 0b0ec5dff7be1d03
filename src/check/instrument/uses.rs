//! Finds the uses of a name that may read its collection unseen, such as `line.count("P")`.
//!
//! After one of those, a replay cannot say that some element was never read.

use tree_sitter::Node;

use super::accesses::as_subscript;
use super::expressions::{as_call, as_definition};
use super::rows::RowVariables;
use super::scopes::{BLOCKS, function_around};
use super::tables::NameOnLine;
use super::variables::target_of;
use super::writer::ProbeWriter;
use crate::check::languages::functions::{FUNCTIONS, function_name};
use crate::source::Language;
use crate::source::tree::{ancestors, descendants, first_line};

/// The functions and properties that tell nothing about any one element.
#[rustfmt::skip]
const BLIND: &[&str] = &[
    "add", "append", "delete", "discard", "empty", "end", "erase", "insert", "isEmpty", "len", "length", "print",
    "push", "push_back", "put", "remove", "set", "size",
];

pub fn note_unfollowed(writer: &mut ProbeWriter, rows: &RowVariables) {
    let syntax = writer.syntax;
    let is_name =
        |node: &Node| node.kind().ends_with("identifier") && node.kind() != "type_identifier";
    for name in descendants(syntax.root()).filter(is_name) {
        // A field is used as `self.seen` is.
        let is_field = name.prev_sibling().is_some_and(|it| matches!(it.kind(), "." | "->"));
        let used = if is_field { name.parent().unwrap_or(name) } else { name };
        if function_around(name).is_none() || is_harmless(writer, used) {
            continue;
        }
        let array = rows.array_behind(writer, name).map(|it| syntax.text(it));
        for line in lines_that_run(writer, name) {
            for name in [syntax.text(name)].into_iter().chain(array) {
                writer.tables.unfollowed_uses.push(NameOnLine { name: name.into(), line });
            }
        }
    }
}

fn is_harmless(writer: &ProbeWriter, node: Node) -> bool {
    let syntax = writer.syntax;
    let Some(parent) = node.parent() else { return true };
    if writer.followed.contains(&node.id()) || target_of(parent) == Some(node) {
        return true;
    }
    // A row is no worse than what is done with it.
    if as_subscript(syntax, parent).is_some_and(|it| it.array == node) {
        return is_harmless(writer, parent);
    }
    let is_declared =
        writer.scopes.declaration(syntax.text(node), node).is_some_and(|it| it.name == node);
    // Another name for it, or a parameter, has its own uses.
    let is_renamed = as_definition(parent).is_some() && !is_subscript_result(writer, node);
    let is_chosen = matches!(parent.kind(), "conditional_expression" | "ternary_expression")
        && is_harmless(writer, parent);
    let property = ["property", "field"].map(|it| syntax.field_text(parent, it));
    let call = ancestors(node)
        .take(2)
        .filter_map(|it| as_call(syntax, it))
        .find(|call| call.receiver == Some(node) || call.arguments.contains(&node));
    let is_passed_blindly = call.is_some_and(|call| {
        BLIND.contains(&call.name)
            || call.receiver != Some(node)
                && writer.tables.parameters.contains_key(call.name)
                && !is_subscript_result(writer, node)
    });
    is_declared
        || is_renamed
        || is_chosen
        || is_passed_blindly
        || property.iter().any(|it| BLIND.contains(it))
}

/// A row that is handed on is no longer known to be one.
fn is_subscript_result(writer: &ProbeWriter, node: Node) -> bool {
    as_subscript(writer.syntax, node).is_some()
}

/// The lines, any of which is logged when a node is evaluated.
fn lines_that_run(writer: &ProbeWriter, node: Node) -> Vec<Option<usize>> {
    let syntax = writer.syntax;
    let has_unlogged_lines = |function: Node| {
        syntax.language != Language::Python
            && FUNCTIONS.contains(&function.kind())
            && !writer.scopes.is_traced(function)
            && function_name(syntax, function).is_some()
    };
    if ancestors(node).any(has_unlogged_lines) {
        return vec![None];
    }
    let statement = ancestors(node).find(|it| {
        it.kind().ends_with("statement")
            || it.parent().is_some_and(|it| BLOCKS.contains(&it.kind()))
    });
    vec![Some(first_line(node)), Some(first_line(statement.unwrap_or(node)))]
}
