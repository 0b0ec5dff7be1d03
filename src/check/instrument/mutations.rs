//! Has the collections looked at again after whatever may change one.
//!
//! All of them are looked at, since one may be changed through another name or from within another.

use tree_sitter::Node;

use super::accesses::{as_subscript, assignment_to};
use super::expressions::as_call;
use super::nesting::{allows_probes_around, is_body_of_arrow_case, is_in_list};
use super::scopes::FunctionContext;
use super::variables::target_of;
use super::writer::ProbeWriter;
use crate::source::Language;
use crate::source::tree::{ancestors, first_line};

/// The library functions that change a collection and return a value. Any call that is a whole
/// statement counts too.
#[rustfmt::skip]
const MUTATORS: &[&str] = &[
    "add", "addAll", "append", "computeIfAbsent", "delete", "emplace", "erase", "get_nowait", "heappop",
    "heappushpop", "heapreplace", "insert", "merge", "next_permutation", "offer", "poll", "pollFirst",
    "pollFirstEntry", "pollLast", "pop", "popitem", "popleft", "push", "put", "putIfAbsent", "remove",
    "removeFirst", "removeIf", "removeLast", "reverse", "set", "setdefault", "shift", "sort", "splice", "unshift",
];

pub fn probe(writer: &mut ProbeWriter, node: Node, context: FunctionContext) {
    let language = writer.syntax.language;
    // The value of a case in Java's switch expression is parsed as a statement too.
    let is_statement = |node: Node| {
        let is_in_case = node.parent().is_some_and(|it| it.kind() == "switch_rule");
        node.kind() == "expression_statement" && (!is_in_case || is_body_of_arrow_case(node))
    };
    let is_whole = |node: Node| node.parent().is_some_and(is_statement);
    let call = format!("{}({}", writer.probe("changed"), first_line(node));
    if node.kind() == "delete_statement" {
        writer.wrap(node, "", format!("; {call})"));
    } else if is_statement(node) {
        let may_change = |it: Node| {
            as_call(writer.syntax, it).is_some()
                || mutates(writer, it)
                || matches!(it.kind(), "comma_expression" | "sequence_expression")
        };
        if !node.named_child(0).is_some_and(may_change) {
            return;
        }
        if language == Language::Python {
            writer.wrap(node, "", format!("; {call})"));
        } else if is_body_of_arrow_case(node) {
            writer.wrap(node, "{ ", format!(" {call}); }}"));
        } else if is_in_list(node) || context.is_traced && allows_probes_around(node) {
            writer.wrap(node, "", format!("; {call});"));
        }
    } else if !is_whole(node) && mutates(writer, node) && has_usable_value(node, language) {
        match language {
            Language::Python => writer.wrap(node, format!(" {call}, "), ")"),
            Language::Cpp => {
                writer.wrap(node, format!("(gridstep_Changing{{{}}}, ", first_line(node)), ")")
            }
            _ => {
                writer.wrap(node, format!(" {}(", writer.probe("assigned")), format!(", {call}))"))
            }
        }
    }
}

fn mutates(writer: &ProbeWriter, node: Node) -> bool {
    let syntax = writer.syntax;
    if let Some(target) = target_of(node) {
        // C++ copies into a variable, and Python's `+=` changes a list where it is.
        return target.kind() != "identifier"
            || syntax.language == Language::Cpp && node.kind() != "update_expression"
            || node.kind() == "augmented_assignment";
    }
    let is_mutator = as_call(syntax, node).is_some_and(|call| {
        MUTATORS.contains(&call.name) && (call.receiver.is_some() || call.name != "set")
    });
    is_mutator || syntax.field_text(node, "operator") == "delete" || adds_missing_key(writer, node)
}

/// Whether a node reads a C++ map or a `defaultdict`, either of which makes the entry that it lacks.
fn adds_missing_key(writer: &ProbeWriter, node: Node) -> bool {
    let syntax = writer.syntax;
    let Some(subscript) = as_subscript(syntax, node) else { return false };
    let declaration = writer.scopes.declaration(syntax.text(subscript.array), subscript.array);
    let statement = declaration.and_then(|it| {
        ancestors(it.name)
            .find(|it| it.kind().ends_with("declaration") || it.kind() == "assignment")
    });
    let is_such_map = |text: &str| text.contains("map<") || text.contains("defaultdict(");
    assignment_to(node).is_none()
        && node.parent().is_none_or(|it| it.kind() != "delete_statement")
        && statement.is_some_and(|it| is_such_map(syntax.text(it)))
}

/// In Java a lambda's body and a loop's update may be void, and in Python an assignment has no value.
fn has_usable_value(node: Node, language: Language) -> bool {
    let parent = node.parent().map_or("", |it| it.kind());
    match language {
        Language::Java => !matches!(parent, "lambda_expression" | "for_statement"),
        Language::Python => target_of(node).is_none(),
        Language::JavaScript | Language::Cpp => true,
    }
}
