//! Expands rows that are written with repetition and concatenation: `["POOOO"] + ["O" * 5] * 4`.

use super::bare::is_row_symbol;
use super::node::{Bracket, Gap, Node, NodeGroup, NodeKind};
use super::read_problem::ReadProblem;
use super::shape::{Shape, shape};
use super::span::Span;
use super::values::{is_operator, row_symbols, rows};
use crate::locale::msg;
use crate::locale::text::format_count;
use crate::model::limits;

pub struct RepeatExpander<'t> {
    text: &'t str,
    /// How much more the copies may add to the text, in bytes.
    bytes_left: usize,
}

impl<'t> RepeatExpander<'t> {
    pub fn new(text: &'t str) -> Self {
        Self { text, bytes_left: limits::REPEATED_BYTES }
    }

    /// Expands the products and then the sums in `nodes[first..]`, in place.
    pub fn expand(&mut self, nodes: &mut Vec<Node>, first: usize) -> Result<(), ReadProblem> {
        if !nodes[first..].iter().any(|node| is_operator(node, self.text)) {
            return Ok(());
        }
        reduce(nodes, first, |so_far| self.product(so_far))?;
        reduce(nodes, first, |so_far| self.sum(so_far))
    }

    /// The expanded items of `[row for _ in range(5)]` or `vec![row; 5]`. `None` for any other
    /// list.
    pub fn filled_list(&mut self, items: &[Node]) -> Result<Option<Vec<Node>>, ReadProblem> {
        let written = |node: &Node| node.span.of(self.text);
        let (row, count) = match items {
            [value @ .., count] if count.gap.semicolon => {
                let mut literals =
                    value.iter().filter(|it| it.is_group() || it.kind == NodeKind::Quoted);
                let (Some(row), None) = (literals.next(), literals.next()) else { return Ok(None) };
                (row, count)
            }
            [row, keyword, _, _, range, arguments] => match arguments.items() {
                [count] if written(keyword) == "for" && written(range) == "range" => (row, count),
                _ => return Ok(None),
            },
            _ => return Ok(None),
        };
        match written(count).parse() {
            Ok(times) if self.is_rows(&Node::bare_list(vec![row.clone()])) => {
                self.copies(std::slice::from_ref(row), times, count.span).map(Some)
            }
            _ => Ok(None),
        }
    }

    fn product(&mut self, so_far: &[Node]) -> Result<Option<Reduction>, ReadProblem> {
        // A `*` sticks to the number beside it, or stands alone.
        let times = |nodes: &[Node]| -> Option<usize> {
            let written = nodes[0].span.to(nodes[nodes.len() - 1].span).of(self.text);
            let number = written.strip_prefix('*').or_else(|| written.strip_suffix('*'))?;
            number.trim_matches(' ').parse().ok()
        };
        for length in [2, 3] {
            let Some(start) = so_far.len().checked_sub(length) else { break };
            let nodes = &so_far[start..];
            let first = &nodes[0];
            let last = &nodes[length - 1];
            if !is_one_expression(nodes) || !nodes.iter().any(|it| is_operator(it, self.text)) {
                continue;
            }
            let (operand, count) = if self.is_operand(first) {
                (first, times(&nodes[1..]))
            } else if self.is_operand(last) {
                (last, times(&nodes[..length - 1]))
            } else {
                continue;
            };
            let Some(count) = count else { continue };
            let span = first.span.to(last.span);
            let contents = self.copies(contents(operand), count, span)?;
            return Ok(Some(Reduction { length, node: same_kind_as(operand, contents, span) }));
        }
        Ok(None)
    }

    fn sum(&mut self, so_far: &[Node]) -> Result<Option<Reduction>, ReadProblem> {
        let [.., left, sign, right] = so_far else { return Ok(None) };
        let is_sum = sign.span.of(self.text) == "+" && left.kind == right.kind;
        if !is_sum || !self.is_operand(left) || !self.is_operand(right) {
            return Ok(None);
        }
        let span = left.span.to(right.span);
        let mut joined = self.copies(contents(left), 1, span)?;
        joined.extend(self.copies(contents(right), 1, span)?);
        Ok(Some(Reduction { length: 3, node: same_kind_as(left, joined, span) }))
    }

    fn is_operand(&self, node: &Node) -> bool {
        match node.kind {
            NodeKind::Quoted => {
                row_symbols(node, self.text).all(|symbol| is_row_symbol(symbol.value))
            }
            _ => node.is_in(Bracket::Square) && node.unclosed().is_none() && self.is_rows(node),
        }
    }

    /// Whether a list holds a case's rows. `[0] * n` and `['.'] * n` are a program's own arrays,
    /// and are not expanded.
    fn is_rows(&self, list: &Node) -> bool {
        let is_wide = |row| row_symbols(row, self.text).nth(1).is_some();
        match shape(list, self.text) {
            Some(Shape::Grid) => rows(list, self.text).any(is_wide),
            shape => matches!(shape, Some(Shape::Rooms | Shape::Commands)),
        }
    }

    fn copies(
        &mut self,
        items: &[Node],
        times: usize,
        span: Span,
    ) -> Result<Vec<Node>, ReadProblem> {
        let added = items.iter().map(written_size).sum::<usize>().saturating_mul(times);
        self.bytes_left = self.bytes_left.checked_sub(added).ok_or_else(|| {
            ReadProblem::at(
                span,
                msg!("limit-repeats", limit = format_count(limits::REPEATED_BYTES as u64)),
            )
        })?;
        Ok((0..times).flat_map(|_| as_next_items(items)).collect())
    }
}

/// A node that replaces the last `length` nodes.
struct Reduction {
    length: usize,
    node: Node,
}

/// Shifts the nodes from `first` on one at a time. After each, `rule` may replace the last few with
/// one.
fn reduce(
    nodes: &mut Vec<Node>,
    first: usize,
    mut rule: impl FnMut(&[Node]) -> Result<Option<Reduction>, ReadProblem>,
) -> Result<(), ReadProblem> {
    let mut kept = first;
    for at in first..nodes.len() {
        nodes.swap(kept, at);
        kept += 1;
        if let Some(Reduction { length, node }) = rule(&nodes[first..kept])? {
            kept -= length - 1;
            nodes[kept - 1] = node.with_gap(nodes[kept - 1].gap);
        }
    }
    nodes.truncate(kept);
    Ok(())
}

fn is_one_expression(nodes: &[Node]) -> bool {
    nodes[1..].iter().all(|node| !node.gap.comma && !node.gap.newline && !node.gap.semicolon)
}

/// The items of a list, or the pieces of quoted text.
fn contents(operand: &Node) -> &[Node] {
    if operand.is_group() { operand.items() } else { operand.pieces() }
}

/// Copies of the items, with a comma before the first, so that they can continue a list.
fn as_next_items(items: &[Node]) -> impl Iterator<Item = Node> {
    let mut items = items.iter().cloned();
    let first = items.next().map(|first| first.with_gap(Gap { comma: true, ..Gap::default() }));
    first.into_iter().chain(items)
}

/// Builds a list if `model` is a list, and else quoted text.
fn same_kind_as(model: &Node, contents: Vec<Node>, span: Span) -> Node {
    if model.is_group() {
        Node::bracketed(
            NodeGroup { bracket: Bracket::Square, closed: true, items: contents.into() },
            span,
        )
    } else {
        Node::concatenated(contents, span)
    }
}

/// About how many bytes the node would take if it were written out.
fn written_size(node: &Node) -> usize {
    let inside = if node.is_group() {
        node.items().iter().map(written_size).sum()
    } else {
        node.pieces().iter().map(|piece| piece.span.range().len()).sum::<usize>()
    };
    inside + 1
}
