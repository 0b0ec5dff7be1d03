//! Has the collections watched that no probe of a variable sees: fields and globals, and in C++ all.

use tree_sitter::Node;

use super::expressions::{as_call, as_definition, without_this};
use super::scopes::{BLOCKS, FunctionContext, declared_by, function_around};
use super::writer::ProbeWriter;
use crate::check::languages::functions::{FUNCTIONS, function_name};
use crate::source::Language;
use crate::source::tree::{Syntax, ancestors, children, descendants};

pub fn probe_body(writer: &mut ProbeWriter, body: Node, function: Node) {
    let mut probes = outer_probes(writer, function);
    if writer.syntax.language == Language::Cpp {
        probes += &holders(writer, declared_by(writer.syntax, function));
    }
    writer.wrap(body, format!("{{ {probes}"), " }");
}

/// Only C++ needs this. Elsewhere the probe of a variable watches its collection.
pub fn probe(writer: &mut ProbeWriter, node: Node, context: FunctionContext) {
    let syntax = writer.syntax;
    if !context.is_traced || syntax.language != Language::Cpp {
        return;
    }
    if node.kind() == "declaration" && node.parent().is_some_and(|it| BLOCKS.contains(&it.kind())) {
        let holders = holders(writer, variables_of(syntax, node));
        writer.wrap(node, "", holders);
    } else if node.kind() == "for_range_loop"
        && let Some(body) = node.child_by_field_name("body")
    {
        let holders = holders(writer, declared_by(syntax, node));
        writer.wrap(body, format!("{{ {holders}"), " }");
    }
}

/// The variables of a C++ declaration. The grammar takes `vector<int> a(n)` for a function.
fn variables_of<'t>(syntax: &Syntax, declaration: Node<'t>) -> Vec<Node<'t>> {
    let functions =
        children(declaration).into_iter().filter(|it| it.kind() == "function_declarator");
    let names = functions.filter_map(|it| it.child_by_field_name("declarator"));
    declared_by(syntax, declaration).into_iter().chain(names).collect()
}

/// C++ declarations of objects that watch these variables until they go out of scope.
fn holders(writer: &mut ProbeWriter, names: Vec<Node>) -> String {
    const SCALAR_TYPES: [&str; 7] =
        ["bool", "char", "double", "int", "long", "long long", "string"];
    let syntax = writer.syntax;
    let mut holders = String::new();
    for name in names {
        let text = syntax.text(name);
        let around = || ancestors(name).take_while(|it| it.kind().ends_with("declarator"));
        let type_name =
            ancestors(name).map(|it| syntax.field_text(it, "type")).find(|it| !it.is_empty());
        let is_scalar = type_name.is_some_and(|it| SCALAR_TYPES.contains(&it))
            && !around().any(|it| matches!(it.kind(), "array_declarator" | "pointer_declarator"));
        if is_scalar || writer.scopes.has_variable_length(text, name) {
            continue;
        }
        // A reference to a queue's front outlives the element, once that is popped.
        let may_dangle = around().any(|it| it.kind() == "reference_declarator")
            && around().filter_map(|it| it.child_by_field_name("value")).any(|value| {
                as_call(syntax, value).is_some_and(|call| call.arguments.is_empty())
                    || value.kind() == "pointer_expression"
            });
        let slot = writer.slot(text, name);
        holders +=
            &format!(" gridstep_Holding gridstep_holding_{slot}({slot}, {text}, {may_dangle}); ");
    }
    holders
}

/// Statements that watch each field and global that a function mentions.
fn outer_probes(writer: &mut ProbeWriter, function: Node) -> String {
    let syntax = writer.syntax;
    let fields = java_fields(syntax, function);
    let is_outer = |node: &Node| {
        let text = syntax.text(*node);
        let is_member_of_other = node.parent().is_some_and(|parent| {
            ["field", "name"].iter().any(|it| parent.child_by_field_name(it) == Some(*node))
        });
        match (node.kind(), writer.scopes.declaration(text, *node)) {
            ("identifier", Some(declaration)) => {
                let value =
                    declaration.name.parent().and_then(as_definition).map(|[_, value]| value);
                declaration.scope == syntax.root()
                    && !declaration.is_constant
                    && !value.is_some_and(|it| FUNCTIONS.contains(&it.kind()))
            }
            ("identifier", None) => fields.contains(&text) && !is_member_of_other,
            ("field_access" | "member_expression", _) => {
                let field = without_this(text);
                let is_called = node
                    .parent()
                    .is_some_and(|it| it.child_by_field_name("function") == Some(*node));
                syntax.field_text(*node, "object") == "this"
                    && !is_called
                    && (syntax.language == Language::JavaScript || fields.contains(&field))
                    && !syntax.source.contains(&format!("get {field}("))
            }
            _ => false,
        }
    };
    let mentions =
        descendants(function).filter(|it| is_outer(it) && function_around(*it) == Some(function));
    let mut names: Vec<_> = mentions.map(|it| syntax.text(it)).collect();
    names.sort_unstable();
    names.dedup();
    let owner = if syntax.language == Language::Cpp { "" } else { ", -1" };
    let mut probes = String::new();
    for name in names {
        let slot = writer.global_slot(without_this(name));
        probes += &format!("{}({slot}, {name}{owner}); ", writer.probe("hold"));
    }
    probes
}

/// The fields that a Java method can name and that exist only once: the static ones, and those of
/// the class that has `solution`.
fn java_fields<'t>(syntax: &Syntax<'t>, function: Node) -> Vec<&'t str> {
    let mut names = Vec::new();
    for body in ancestors(function).filter(|it| it.kind() == "class_body") {
        let members = children(body);
        let has_solution = members.iter().any(|it| function_name(syntax, *it) == Some("solution"));
        for field in members.into_iter().filter(|it| it.kind() == "field_declaration") {
            if has_solution || syntax.text(field).contains("static ") {
                let declarators =
                    children(field).into_iter().map(|it| syntax.field_text(it, "name"));
                names.extend(declarators.filter(|it| !it.is_empty()));
            }
        }
    }
    names
}

/// Gives a C++ struct a function that writes its fields, since nothing else can list them.
pub fn describe_struct(writer: &mut ProbeWriter, node: Node) {
    let syntax = writer.syntax;
    let is_struct =
        matches!(node.kind(), "struct_specifier" | "class_specifier") && !node.has_error();
    let Some(body) = node.child_by_field_name("body").filter(|_| is_struct) else { return };
    let Some(closing) = body.children(&mut body.walk()).last() else { return };
    let mut fields = Vec::new();
    for member in children(body).into_iter().filter(|it| it.kind() == "field_declaration") {
        for declarator in member.children_by_field_name("declarator", &mut member.walk()) {
            let is_data = !descendants(declarator).any(|it| it.kind() == "function_declarator")
                && !syntax.text(member).starts_with("static");
            let name = descendants(declarator).find(|it| it.kind() == "field_identifier");
            fields.extend(name.filter(|_| is_data).map(|it| syntax.text(it)));
        }
    }
    let name = node.child_by_field_name("name").filter(|it| it.kind() == "type_identifier");
    let name = name.map_or("", |it| syntax.text(it));
    let mut statements = format!("gridstep_object(gridstep_writer, \"{name}\", {});", fields.len());
    for field in fields {
        statements += &format!(" gridstep_field(gridstep_writer, \"{field}\", {field});");
    }
    let function = format!(
        " public: void gridstep_fields(gridstep_Writer &gridstep_writer) const {{ {statements} }} "
    );
    writer.wrap(closing, function, "");
}
