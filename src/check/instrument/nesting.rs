//! How a statement sits in its block or its loop, and so where a probe may go.

use tree_sitter::Node;

use super::scopes::{BLOCKS, FOR_EACH};
use crate::source::tree::ancestors;

const TESTED_LOOPS: &[&str] = &["do_statement", "for_statement", "while_statement"];
const CASES: &[&str] =
    &["case_statement", "switch_block_statement_group", "switch_case", "switch_default"];

pub fn is_loop(node: Node) -> bool {
    TESTED_LOOPS.contains(&node.kind()) || FOR_EACH.contains(&node.kind())
}

/// Whether a node is a `break` that leaves a loop, and not a `switch`.
pub fn breaks_loop(node: Node) -> bool {
    node.kind() == "break_statement"
        && ancestors(node)
            .find(|it| is_loop(*it) || it.kind().starts_with("switch"))
            .is_some_and(is_loop)
}

/// Whether probes may go before and after a statement: it is in a block, or is a bare body, to
/// which braces are added.
pub fn allows_probes_around(statement: Node) -> bool {
    is_in_list(statement) || is_bare_body(statement)
}

pub fn is_in_list(statement: Node) -> bool {
    statement.parent().is_some_and(|it| BLOCKS.contains(&it.kind()) || CASES.contains(&it.kind()))
}

/// Whether a statement is directly the body of a loop or a branch of an `if`.
pub fn is_bare_body(statement: Node) -> bool {
    let Some(parent) = statement.parent() else { return false };
    let is_field = |name| parent.child_by_field_name(name) == Some(statement);
    parent.kind() == "else_clause"
        || parent.kind() == "if_statement" && (is_field("consequence") || is_field("alternative"))
        || is_loop(parent) && is_field("body")
}

/// Whether a statement follows `case … ->` in a Java switch that is itself a statement.
pub fn is_body_of_arrow_case(statement: Node) -> bool {
    let case = statement.parent().filter(|it| it.kind() == "switch_rule");
    case.and_then(|it| it.parent()?.parent()).is_some_and(|switch| {
        allows_probes_around(switch)
            || switch.parent().is_some_and(|it| it.kind() == "labeled_statement")
    })
}
