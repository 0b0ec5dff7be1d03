//! Follows reads through a row: `line = room[r]` and then `line[c]`, or a loop over either.
//!
//! The row's index is logged where the row is taken. Each use then logs the whole array and the row
//! itself, so that it counts only if the row still is what the array holds at that index.

use tree_sitter::Node;

use super::accesses::{
    add_site, array_probe, as_subscript, chain_at, is_array_name, is_write, probe_index,
};
use super::expressions::{as_call, as_definition, is_literal, without_brackets};
use super::nesting::allows_probes_around;
use super::scopes::{FOR_EACH, declared_by, function_around, names_in};
use super::tables::{IndirectAccess, OperandRole};
use super::writer::ProbeWriter;
use crate::check::languages::functions::{FUNCTIONS, parameters};
use crate::source::Language;
use crate::source::tree::{Syntax, children, descendants};

/// The methods of a JavaScript array that pass each element and its index to a function.
const VISITORS: [&str; 8] =
    ["every", "filter", "find", "findIndex", "flatMap", "forEach", "map", "some"];

/// A loop or a callback that takes each element of something in turn.
#[derive(Clone, Copy)]
struct Iteration<'t> {
    /// The loop, the comprehension or the callback, within which `item` holds.
    owner: Node<'t>,
    items: Node<'t>,
    item: Node<'t>,
}

/// How a variable gets a row.
#[derive(Clone, Copy)]
enum RowSource<'t> {
    /// By a subscript with this index.
    Subscript(Node<'t>),
    Loop(Iteration<'t>),
}

struct RowVariable<'t> {
    /// The variable, or the subscript itself if a loop goes over that.
    name: Node<'t>,
    array: Node<'t>,
    source: RowSource<'t>,
    /// Whether a write to the variable is one to the array, and not to a copy.
    is_shared: bool,
    /// The operand that logs the row's index. It is numbered at the first use.
    operand: Option<usize>,
}

/// Every place in a source that takes a row of an array.
pub struct RowVariables<'t>(Vec<RowVariable<'t>>);

impl<'t> RowVariables<'t> {
    pub fn find(writer: &ProbeWriter<'t>) -> Self {
        let syntax = writer.syntax;
        let is_shared = |name: Node| {
            syntax.language != Language::Cpp
                || name.parent().is_some_and(|it| it.kind() == "reference_declarator")
        };
        let taken = |name: Node<'t>, value: Node<'t>| {
            let original = without_copying(syntax, value);
            let subscript = as_subscript(syntax, original).filter(|it| !it.is_setter)?;
            let source = RowSource::Subscript(subscript.index);
            let is_shared = is_shared(name) && original == value;
            Some(RowVariable { name, array: subscript.array, source, is_shared, operand: None })
        };
        let mut rows = Vec::new();
        for node in descendants(syntax.root()) {
            if let Some([name, value]) = as_definition(node) {
                rows.extend(taken(name, value));
            } else if let Some(iteration @ Iteration { items, item, .. }) =
                as_iteration(syntax, node)
            {
                let source = RowSource::Loop(iteration);
                rows.push(RowVariable {
                    name: item,
                    array: items,
                    source,
                    is_shared: is_shared(item),
                    operand: None,
                });
                let row = without_copying(syntax, items);
                rows.extend(taken(row, row));
            }
        }
        rows.retain(|row| {
            is_repeatable(writer, row.array) && writer.scopes.context_of(row.array).is_some()
        });
        Self(rows)
    }

    /// The array that a name holds a row of.
    pub fn array_behind(&self, writer: &ProbeWriter, name: Node) -> Option<Node<'t>> {
        Some(self.0[self.index_of(writer, name)?].array)
    }

    /// The row that an expression stands for: the innermost loop's, or else the latest one taken.
    fn index_of(&self, writer: &ProbeWriter, expression: Node) -> Option<usize> {
        let syntax = writer.syntax;
        let scope_of =
            |name: &str, at: Node| writer.scopes.declaration(name, at).map(|it| it.scope);
        let text = syntax.text(expression);
        let applies = |row: &RowVariable<'t>| match row.source {
            _ if row.name.kind() != "identifier" => row.name == expression,
            _ if syntax.text(row.name) != text
                || scope_of(text, row.name) != scope_of(text, expression) =>
            {
                false
            }
            RowSource::Loop(it) => {
                it.owner.byte_range().contains(&expression.start_byte()) && it.items != expression
            }
            RowSource::Subscript(index) => {
                index.end_byte() <= expression.start_byte()
                    && function_around(index)
                        .is_some_and(|it| it.end_byte() >= expression.end_byte())
            }
        };
        let at = self.0.iter().rposition(applies)?;
        // The array is named again at the use, and must mean the same there.
        let mut names = descendants(self.0[at].array).filter(|it| it.kind() == "identifier");
        names
            .all(|it| scope_of(syntax.text(it), it) == scope_of(syntax.text(it), expression))
            .then_some(at)
    }

    pub fn probe(&mut self, writer: &mut ProbeWriter, node: Node) {
        let syntax = writer.syntax;
        if let [subscript] = &chain_at(syntax, node)[..] {
            let writes = is_write(node, subscript);
            let Some(at) = self.index_of(writer, subscript.array) else { return };
            if subscript.array.kind() != "identifier" || writes && !self.0[at].is_shared {
                return;
            }
            let site = self.add_site(writer, at, node, subscript.array, writes);
            let array =
                format!("{}{})", array_probe(writer, node, site), syntax.text(self.0[at].array));
            writer.wrap(
                subscript.array,
                format!(" {}({site}, {array}, ", writer.probe("row")),
                ")",
            );
            probe_index(writer, site, subscript.index);
        } else if let Some(iteration) = as_iteration(syntax, node) {
            let row = without_copying(syntax, iteration.items);
            let Some(at) = self.index_of(writer, row) else { return };
            let site = self.add_site(writer, at, iteration.item, row, false);
            let column = writer.add_operand(iteration.item, OperandRole::Index);
            if let Some(indirect) = &mut writer.tables.sites[site].indirect {
                indirect.indices.push(column);
            }
            probe_iteration(writer, iteration, column, Some((site, syntax.text(self.0[at].array))));
        }
    }

    /// Adds a site for a use of a row, and at its first use the probe of the row's index.
    fn add_site(
        &mut self,
        writer: &mut ProbeWriter,
        at: usize,
        node: Node,
        name: Node,
        writes: bool,
    ) -> usize {
        let row = &mut self.0[at];
        let operand = *row.operand.get_or_insert_with(|| {
            let operand = writer.add_operand(row.name, OperandRole::Index);
            match row.source {
                RowSource::Subscript(index) => writer.wrap_operand(index, operand),
                RowSource::Loop(iteration) => probe_iteration(writer, iteration, operand, None),
            }
            operand
        });
        let site = add_site(writer, node, row.array, 2, writes);
        let indirect = IndirectAccess { row: writer.quote(name).text, indices: vec![operand] };
        writer.tables.sites[site].indirect = Some(indirect);
        writer.followed.extend([row.array.id(), name.id()]);
        site
    }
}

/// Logs the index of each element as `operand`. With `read`, a site and its array, the element also
/// counts as read.
fn probe_iteration(
    writer: &mut ProbeWriter,
    iteration: Iteration,
    operand: usize,
    read: Option<(usize, &str)>,
) {
    let Iteration { owner, items, item } = iteration;
    let is_callback = FUNCTIONS.contains(&owner.kind());
    if is_callback || writer.syntax.language == Language::Python {
        let end = read.map_or(")".into(), |(site, array)| format!(", {site}, {array})"));
        let each = format!(" {}({operand}, ", writer.probe("each"));
        return writer.wrap(if is_callback { owner } else { items }, each, end);
    }
    let Some(body) = owner.child_by_field_name("body") else { return };
    let counter = format!("gridstep_at_{operand}");
    let keyword = if writer.syntax.language == Language::JavaScript { "let" } else { "int" };
    writer.wrap(owner, format!("{{ {keyword} {counter} = 0; "), " }");
    let mut probes = format!("{}({operand}, {counter}++);", writer.probe("operand"));
    if let Some((site, array)) = read {
        let array = format!("{}({site}, 2, {array})", writer.probe("array"));
        probes +=
            &format!(" {}({site}, {array}, {});", writer.probe("row"), writer.syntax.text(item));
    }
    writer.wrap(body, format!("{{ {probes} "), " }");
}

fn as_iteration<'t>(syntax: &Syntax<'t>, node: Node<'t>) -> Option<Iteration<'t>> {
    if let Some(call) = as_call(syntax, node) {
        let owner = *call.arguments.first().filter(|it| FUNCTIONS.contains(&it.kind()))?;
        let item = *parameters(owner).first().filter(|it| it.kind() == "identifier")?;
        let is_visit = syntax.language == Language::JavaScript && VISITORS.contains(&call.name);
        return Some(Iteration { owner, items: call.receiver.filter(|_| is_visit)?, item });
    }
    let owner = match node.kind() {
        "for_in_clause" => node.parent()?,
        "for_statement" if syntax.language == Language::Python => node,
        "for_in_statement" if syntax.field_text(node, "operator") != "of" => return None,
        kind if FOR_EACH.contains(&kind) && allows_probes_around(node) => node,
        _ => return None,
    };
    let items = node.child_by_field_name("right").or(node.child_by_field_name("value"))?;
    let pattern = node.child_by_field_name("left").or(node.child_by_field_name("declarator"));
    let names = pattern.map_or_else(|| declared_by(syntax, node), names_in);
    match (as_call(syntax, items), &names[..]) {
        (Some(call), &[_, item]) if call.name == "enumerate" => {
            Some(Iteration { owner, items: *call.arguments.first()?, item })
        }
        (Some(call), &[_, item]) if call.name == "entries" && call.arguments.is_empty() => {
            Some(Iteration { owner, items: call.receiver?, item })
        }
        (_, &[item]) => Some(Iteration { owner, items, item }),
        _ => None,
    }
}

/// The row that an expression such as `list(line)` or `line.toCharArray()` copies, or else itself.
fn without_copying<'t>(syntax: &Syntax<'t>, node: Node<'t>) -> Node<'t> {
    let node = without_brackets(node);
    if let ("array", &[only]) = (node.kind(), &children(node)[..])
        && only.kind() == "spread_element"
    {
        return children(only).pop().unwrap_or(node);
    }
    let Some(call) = as_call(syntax, node) else { return node };
    let original = match (call.name, &call.arguments[..]) {
        ("list" | "from", &[original]) => Some(original),
        ("toCharArray", []) => call.receiver,
        ("split", &[separator]) if syntax.text(separator).len() == 2 && is_literal(separator) => {
            call.receiver
        }
        _ => None,
    };
    original.unwrap_or(node)
}

/// Whether an array's expression can be evaluated again with no effect, as `room` and `places[k]` can.
fn is_repeatable(writer: &ProbeWriter, array: Node) -> bool {
    match as_subscript(writer.syntax, array) {
        Some(subscript) => {
            subscript.index.kind() == "identifier" && is_array_name(writer, subscript.array)
        }
        None => is_array_name(writer, array) && !writer.syntax.text(array).contains('('),
    }
}
