//! Logs when a function is entered and left, and what it returns.

use tree_sitter::Node;

use super::collections;
use super::nesting::allows_probes_around;
use super::scopes::{BLOCKS, FunctionContext, declared_by};
use super::writer::ProbeWriter;
use crate::check::languages::functions::{FUNCTIONS, function_name};
use crate::source::Language;
use crate::source::tree::{children, first_line};

pub fn note_parameters(writer: &mut ProbeWriter) {
    let syntax = writer.syntax;
    for function in syntax.all(FUNCTIONS) {
        if let Some(name) = function_name(syntax, function) {
            let names =
                declared_by(syntax, function).into_iter().map(|it| syntax.text(it).to_owned());
            let names = names.filter(|it| it != "self");
            // Which of several overloads runs is not logged, so their arguments are left out.
            let known = writer.tables.parameters.entry(name.into());
            known.and_modify(Vec::clear).or_insert_with(|| names.collect());
        }
    }
}

pub fn probe_body(
    writer: &mut ProbeWriter,
    node: Node,
    FunctionContext { function, .. }: FunctionContext,
) {
    if function.child_by_field_name("body") != Some(node) {
        return;
    }
    let syntax = writer.syntax;
    let number = writer.function(function);
    let mut parameters = String::new();
    for name in declared_by(syntax, function) {
        parameters += &format!("{}; ", writer.variable_probe(syntax.text(name), name));
    }
    if syntax.language == Language::Cpp {
        writer.wrap(node, format!("{{ gridstep_Call gridstep_call({number}); {parameters}"), " }");
    } else {
        let enter = writer.probe("enter");
        let leave = writer.probe("leave");
        writer.wrap(
            node,
            format!("{{ {enter}({number}); {parameters}try "),
            format!(" finally {{ {leave}(); }} }}"),
        );
    }
    if writer.has_decisions() {
        collections::probe_body(writer, node, function);
    }
    // The probes above are statements, so a body that is one expression becomes a block.
    if !BLOCKS.contains(&node.kind()) {
        let returned = format!("{}({}", writer.probe("returned"), first_line(node));
        writer.wrap(node, format!("{{ {}; return {returned}, (", writer.line_probe(node)), ")); }");
    }
}

pub fn probe_return(
    writer: &mut ProbeWriter,
    node: Node,
    FunctionContext { function, .. }: FunctionContext,
) {
    if node.kind() != "return_statement" {
        return;
    }
    let line = first_line(node);
    let returned = writer.probe("returned");
    match (writer.syntax.language, children(node).pop()) {
        (Language::Cpp, value) if !value.is_some_and(|it| is_cpp_scalar(writer, function, it)) => {
            writer.wrap(
                node,
                format!("{{ gridstep_Returning gridstep_returning{{{line}}}; "),
                " }",
            );
        }
        (Language::Java, Some(value)) if needs_return_type(writer, function, value) => {
            if allows_probes_around(node) {
                writer.wrap(node, format!("{returned}({line}); "), "");
            }
        }
        (_, Some(value)) => writer.wrap(value, format!(" {returned}({line}, ("), "))"),
        (Language::Python, None) => writer.wrap(node, "", format!(" {returned}({line})")),
        (_, None) if allows_probes_around(node) => {
            writer.wrap(node, format!("{returned}({line}); "), "")
        }
        (_, None) => {}
    }
}

/// Whether Java accepts a value only because of the type that it is returned as, which a probe
/// round it would hide.
fn needs_return_type(writer: &ProbeWriter, function: Node, value: Node) -> bool {
    const NARROW_TYPES: [&str; 6] = ["byte", "short", "char", "Byte", "Short", "Character"];
    let is_narrow = NARROW_TYPES.contains(&writer.syntax.field_text(function, "type"));
    let has_number = || {
        let branches =
            ["consequence", "alternative", "operand"].map(|it| value.child_by_field_name(it));
        branches
            .into_iter()
            .flatten()
            .chain([value])
            .any(|it| it.kind().ends_with("integer_literal"))
    };
    matches!(value.kind(), "lambda_expression" | "method_reference") || is_narrow && has_number()
}

/// Whether a returned value can pass through a template by value, and mean the same afterwards.
fn is_cpp_scalar(writer: &ProbeWriter, function: Node, value: Node) -> bool {
    const TYPES: [&str; 7] = ["bool", "char", "int", "long", "long long", "string", "std::string"];
    let is_by_value = function
        .child_by_field_name("declarator")
        .is_none_or(|it| it.kind().ends_with("function_declarator"));
    let has_scalar_type = TYPES.contains(&writer.syntax.field_text(function, "type"));
    let looks_scalar = function.kind() == "lambda_expression"
        && matches!(value.kind(), "true" | "false" | "binary_expression" | "unary_expression");
    is_by_value && value.kind() != "initializer_list" && (has_scalar_type || looks_scalar)
}
