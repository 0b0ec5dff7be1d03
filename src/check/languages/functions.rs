//! Finds the names and parameters of functions, in any of the four grammars.

use tree_sitter::Node;

use crate::source::tree::{Syntax, children};

pub const FUNCTIONS: &[&str] = &[
    "arrow_function",
    "constructor_declaration",
    "function_declaration",
    "function_definition",
    "function_expression",
    "generator_function",
    "generator_function_declaration",
    "lambda",
    "lambda_expression",
    "method_declaration",
    "method_definition",
];

/// A function's own name, or else the name that it is assigned to.
pub fn function_name<'s>(syntax: &Syntax<'s>, function: Node) -> Option<&'s str> {
    let own = function
        .child_by_field_name("name")
        .or_else(|| signature(function)?.child_by_field_name("declarator"));
    let given = || {
        let parent = function.parent()?;
        let is_value =
            ["value", "right"].iter().any(|it| parent.child_by_field_name(it) == Some(function));
        let target = ["name", "left", "declarator", "key"]
            .iter()
            .find_map(|it| parent.child_by_field_name(it));
        if is_value { target } else { None }
    };
    syntax.text(own.or_else(given)?).rsplit(['.', ':']).next()
}

pub fn parameters(function: Node) -> Vec<Node> {
    let owner = signature(function).unwrap_or(function);
    match owner.child_by_field_name("parameters").or(owner.child_by_field_name("parameter")) {
        Some(only) if only.kind() == "identifier" => vec![only],
        Some(list) => children(list),
        None => Vec::new(),
    }
}

/// In C++, the node with a function's name and parameters, within any `&` or `*`.
fn signature(function: Node) -> Option<Node> {
    let mut declarator = function.child_by_field_name("declarator")?;
    while !declarator.kind().ends_with("function_declarator") {
        declarator = children(declarator).pop()?;
    }
    Some(declarator)
}
