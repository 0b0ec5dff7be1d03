//! Reads the same kinds of expression in all four grammars.

use tree_sitter::Node;

use crate::source::tree::{Syntax, children};

/// The node kinds that only name a value. Any other expression might make a new one.
pub const NAMES: [&str; 5] =
    ["attribute", "field_access", "field_expression", "identifier", "member_expression"];

/// A call of a function or a method.
pub struct CallExpression<'t> {
    pub name: &'t str,
    /// What a method is called on.
    pub receiver: Option<Node<'t>>,
    pub arguments: Vec<Node<'t>>,
}

pub fn as_call<'t>(syntax: &Syntax<'t>, node: Node<'t>) -> Option<CallExpression<'t>> {
    if !matches!(node.kind(), "call" | "call_expression" | "method_invocation") {
        return None;
    }
    let callee = node.child_by_field_name("function").unwrap_or(node);
    let field = |names: &[&str]| names.iter().find_map(|it| callee.child_by_field_name(it));
    let name = field(&["name", "property", "field", "attribute"]).unwrap_or(callee);
    let list = node.child_by_field_name("arguments")?;
    Some(CallExpression {
        name: syntax.text(name),
        receiver: field(&["object", "argument"]),
        // In `all(… for …)` the generator has no brackets but the call's.
        arguments: if list.kind() == "generator_expression" { vec![list] } else { children(list) },
    })
}

pub fn without_brackets(mut node: Node) -> Node {
    while matches!(node.kind(), "parenthesized_expression" | "condition_clause")
        && let [inner] = children(node)[..]
    {
        node = inner;
    }
    node
}

/// The sign of a unary or binary operator, such as `&&`, `not` or `+=`.
pub fn operator_of<'t>(syntax: &Syntax<'t>, node: Node) -> &'t str {
    if node.kind() == "not_operator" { "not" } else { syntax.field_text(node, "operator") }
}

pub fn is_literal(node: Node) -> bool {
    const KINDS: [&str; 10] = [
        "true",
        "false",
        "none",
        "null",
        "nullptr",
        "undefined",
        "integer",
        "float",
        "number",
        "string",
    ];
    let is_signed_number =
        node.kind().starts_with("unary") && children(node).into_iter().all(is_literal);
    KINDS.contains(&node.kind()) || node.kind().ends_with("_literal") || is_signed_number
}

pub fn without_this(name: &str) -> &str {
    ["this.", "this->", "self."].iter().find_map(|it| name.strip_prefix(it)).unwrap_or(name)
}

/// The name that a declarator or an assignment gives a value to, and that value.
pub fn as_definition(node: Node) -> Option<[Node; 2]> {
    let fields = match node.kind() {
        "assignment" | "assignment_expression" => ["left", "right"],
        "variable_declarator" => ["name", "value"],
        "init_declarator" => ["declarator", "value"],
        _ => return None,
    };
    let [mut name, value] =
        [node.child_by_field_name(fields[0])?, node.child_by_field_name(fields[1])?];
    if name.kind() == "reference_declarator" {
        name = children(name).pop()?;
    }
    (name.kind() == "identifier").then_some([name, value])
}
