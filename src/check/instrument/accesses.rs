//! Logs the array and the indices of each run of subscripts, such as `room[r].charAt(c)`.
//!
//! The value is not wrapped, so the expression can still be assigned to, called or cut short.

use tree_sitter::Node;

use super::expressions::{NAMES, without_this};
use super::nesting::allows_probes_around;
use super::tables::Site;
use super::variables::target_of;
use super::writer::ProbeWriter;
use crate::source::Language;
use crate::source::tree::{Syntax, ancestors, children, first_line};

const GETTERS: [&str; 3] = ["at", "charAt", "get"];
const SETTERS: [&str; 2] = ["set", "setCharAt"];

/// One subscript, or a call that does the work of one.
pub struct Subscript<'t> {
    pub array: Node<'t>,
    pub index: Node<'t>,
    pub is_setter: bool,
}

pub fn as_subscript<'t>(syntax: &Syntax, node: Node<'t>) -> Option<Subscript<'t>> {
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

/// The subscripts that end at a node, the first one first. Empty if more follow, or if only the
/// element's address is taken.
pub fn chain_at<'t>(syntax: &Syntax, node: Node<'t>) -> Vec<Subscript<'t>> {
    let mut chain: Vec<_> =
        std::iter::successors(as_subscript(syntax, node), |it| as_subscript(syntax, it.array))
            .collect();
    let is_continued = || {
        ancestors(node)
            .take(2)
            .any(|it| as_subscript(syntax, it).is_some_and(|it| it.array == node))
    };
    let is_address = || {
        node.parent()
            .is_some_and(|it| it.kind() == "pointer_expression" && syntax.text(it).starts_with('&'))
    };
    if chain.is_empty() || is_continued() || is_address() {
        return Vec::new();
    }
    chain.reverse();
    chain
}

/// Whether a node names an array that a probe can take.
pub fn is_array_name(writer: &ProbeWriter, array: Node) -> bool {
    let text = writer.syntax.text(array);
    NAMES.contains(&array.kind())
        && !text.contains(['?', '\n'])
        && !writer.scopes.has_variable_length(text, array)
}

pub fn probe(writer: &mut ProbeWriter, node: Node) {
    let syntax = writer.syntax;
    let chain = chain_at(syntax, node);
    if !(2..=3).contains(&chain.len()) || !is_array_name(writer, chain[0].array) {
        return;
    }
    let array = chain[0].array;
    let subscripts = chain.len();
    let writes = is_write(node, &chain[subscripts - 1]);
    let site = add_site(writer, node, array, subscripts, writes);
    writer.followed.insert(array.id());
    let opening = array_probe(writer, node, site);
    writer.wrap(array, opening, ")");
    for Subscript { index, .. } in chain {
        probe_index(writer, site, index);
    }
}

pub fn is_write(node: Node, last: &Subscript) -> bool {
    assignment_to(node).is_some() || last.is_setter
}

pub fn add_site(
    writer: &mut ProbeWriter,
    node: Node,
    array: Node,
    subscripts: usize,
    writes: bool,
) -> usize {
    let text = writer.syntax.text(array);
    let number = writer.array(text, array);
    writer.tables.sites.push(Site {
        span: node.byte_range(),
        line: first_line(node),
        name: without_this(text).into(),
        array: number,
        subscripts,
        writes,
        indirect: None,
    });
    writer.tables.sites.len() - 1
}

/// The start of the call that logs a site's array, which the array and a bracket complete. For a
/// write, this also adds the probe that follows it.
pub fn array_probe(writer: &mut ProbeWriter, node: Node, site: usize) -> String {
    let Site { subscripts, writes, .. } = writer.tables.sites[site];
    let is_cpp_write = writes && writer.syntax.language == Language::Cpp;
    if writes && !is_cpp_write {
        probe_write(writer, node, assignment_to(node), &format!("{site}, {subscripts}"));
    }
    let probe = writer.probe(if is_cpp_write { "target" } else { "array" });
    format!("{probe}({site}, {subscripts}, ")
}

pub fn probe_index(writer: &mut ProbeWriter, site: usize, index: Node) {
    writer.wrap(index, format!("{}({site}, (", writer.probe("index")), "))");
}

/// The assignment that writes to a node, alone or among others.
pub fn assignment_to(node: Node) -> Option<Node> {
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
