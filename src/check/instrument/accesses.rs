//! Logs the array and the indices of each run of subscripts, such as `room[r].charAt(c)`.
//!
//! The value is not wrapped, so the expression can still be assigned to, called or cut short.

use tree_sitter::Node;

use super::nesting::allows_probes_around;
use super::tables::Site;
use super::variables::target_of;
use super::writer::ProbeWriter;
use crate::source::Language;
use crate::source::tree::{Syntax, ancestors, children, first_line};

const GETTERS: [&str; 3] = ["at", "charAt", "get"];
const SETTERS: [&str; 2] = ["set", "setCharAt"];
/// The node kinds that only name an array. Any other expression might make a new one.
const NAMES: [&str; 5] =
    ["attribute", "field_access", "field_expression", "identifier", "member_expression"];

/// One subscript, or a call that does the work of one.
struct Subscript<'t> {
    array: Node<'t>,
    index: Node<'t>,
    is_setter: bool,
}

fn as_subscript<'t>(syntax: &Syntax, node: Node<'t>) -> Option<Subscript<'t>> {
    let field =
        |node: Node<'t>, names: &[&str]| names.iter().find_map(|it| node.child_by_field_name(it));
    let (array, arguments, method) = match node.kind() {
        "array_access" | "subscript" | "subscript_expression" => {
            let indices = node.child_by_field_name("indices").map(children);
            let indices = indices.unwrap_or_else(|| {
                children(node)
                    .into_iter()
                    .skip(1)
                    .filter(|it| it.kind() != "optional_chain")
                    .collect()
            });
            (field(node, &["array", "value", "object", "argument"])?, indices, "at")
        }
        "call_expression" | "method_invocation" => {
            let callee = field(node, &["function"]).unwrap_or(node);
            let method = syntax.text(field(callee, &["name", "property", "field"])?);
            (
                field(callee, &["object", "argument"])?,
                children(field(node, &["arguments"])?),
                method,
            )
        }
        _ => return None,
    };
    let is_setter = SETTERS.contains(&method) && arguments.len() == 2;
    let index = *arguments.first()?;
    let is_plain =
        !matches!(index.kind(), "initializer_list" | "slice" | "spread_element" | "list_splat");
    let is_getter = GETTERS.contains(&method) && arguments.len() == 1;
    if is_plain && (is_setter || is_getter) {
        Some(Subscript { array, index, is_setter })
    } else {
        None
    }
}

pub fn probe(writer: &mut ProbeWriter, node: Node) {
    let syntax = writer.syntax;
    let mut chain: Vec<_> =
        std::iter::successors(as_subscript(syntax, node), |it| as_subscript(syntax, it.array))
            .collect();
    let is_continued = ancestors(node)
        .take(2)
        .any(|it| as_subscript(syntax, it).is_some_and(|it| it.array == node));
    let is_address = node
        .parent()
        .is_some_and(|it| it.kind() == "pointer_expression" && syntax.text(it).starts_with('&'));
    if !(2..=3).contains(&chain.len()) || is_continued || is_address {
        return;
    }
    chain.reverse();
    let array = chain[0].array;
    let subscripts = chain.len();
    let text = syntax.text(array);
    if !NAMES.contains(&array.kind())
        || text.contains(['?', '\n'])
        || writer.scopes.has_variable_length(text, array)
    {
        return;
    }
    let name =
        ["this.", "this->", "self."].iter().find_map(|it| text.strip_prefix(it)).unwrap_or(text);
    let assignment = assignment_to(node);
    let site = writer.tables.sites.len();
    let writes = assignment.is_some() || chain[subscripts - 1].is_setter;
    let number = writer.array(text, array);
    writer.tables.sites.push(Site {
        span: node.byte_range(),
        line: first_line(node),
        name: name.into(),
        array: number,
        subscripts,
        writes,
    });

    let is_cpp_write = writes && syntax.language == Language::Cpp;
    if writes && !is_cpp_write {
        probe_write(writer, node, assignment, &format!("{site}, {subscripts}"));
    }
    let probe = writer.probe(if is_cpp_write { "target" } else { "array" });
    writer.wrap(array, format!("{probe}({site}, {subscripts}, "), ")");
    for Subscript { index, .. } in chain {
        writer.wrap(index, format!("{}({site}, (", writer.probe("index")), "))");
    }
}

/// The assignment that writes to a node, alone or among others.
fn assignment_to(node: Node) -> Option<Node> {
    let is_pattern =
        |it: &Node| it.kind().contains("pattern") || it.kind() == "parenthesized_expression";
    let target = ancestors(node).take_while(is_pattern).last().unwrap_or(node);
    target.parent().filter(|parent| target_of(*parent) == Some(target))
}

/// Logs the array again once it has been written to.
fn probe_write(writer: &mut ProbeWriter, node: Node, assignment: Option<Node>, arguments: &str) {
    let written = writer.probe("written");
    let is_python = writer.syntax.language == Language::Python;
    match assignment {
        Some(assignment) if !is_python => {
            writer.wrap(assignment, format!("{written}({arguments}, "), ")")
        }
        _ => {
            let statement = ancestors(node).find(|it| it.kind().ends_with("statement"));
            if let Some(statement) = statement
                && statement.kind() == "expression_statement"
                && (is_python || allows_probes_around(statement))
            {
                let end = if is_python { "" } else { ";" };
                writer.wrap(statement, "", format!("; {written}({arguments}){end}"));
            }
        }
    }
}
