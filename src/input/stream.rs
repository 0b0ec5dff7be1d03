//! Flattens a tree of literals into one stream of entries, in which each list has its shape and its
//! context.

use super::context_evidence::{ContextEvidence, ContextReader, ListContext};
use crate::syntax::from_syntax::Literal;
use crate::syntax::label::ValueLabel;
use crate::syntax::node::{Bracket, Node, NodeKind};
use crate::syntax::object::{has_case_keys, is_case_object};
use crate::syntax::shape::{Shape, shape};

/// How far back the name of a list may stand, in nodes.
const LONGEST_PREFIX: usize = 24;

/// What an entry is taken to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EntryRole {
    /// The main argument of a case.
    Data(Shape),
    /// A puzzle file's object.
    Object,
    /// Something that was meant as a case and cannot be read.
    Broken(CaseDefect),
    /// A list that looks like a case, but is not read because the text names other cases.
    LeftOut,
    /// A list that may be an answer, or nothing of interest.
    List(Shape),
    /// Anything else, such as a word, a number or punctuation.
    Leaf,
}

/// Why something that was meant as a case cannot be read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CaseDefect {
    /// A closing bracket is missing.
    Unclosed,
    /// An object has a key such as `title`, but no data.
    NoData,
    /// A row in a table of cases has no readable list.
    TableRow,
}

/// A node in the flattened stream.
#[derive(Clone, Copy)]
pub struct StreamEntry<'n> {
    pub node: &'n Node,
    pub role: EntryRole,
    pub context: ListContext,
    pub after_comma: bool,
    /// Whether a new line or statement begins here.
    pub opens_statement: bool,
}

impl<'n> StreamEntry<'n> {
    pub fn literal(&self) -> Literal<'n> {
        let shape = match self.role {
            EntryRole::Data(shape) | EntryRole::List(shape) => Some(shape),
            _ => None,
        };
        Literal { node: self.node, shape }
    }

    pub fn is_case(&self) -> bool {
        matches!(self.role, EntryRole::Data(_) | EntryRole::Object | EntryRole::Broken(_))
    }

    pub fn label(&self, text: &str) -> Option<ValueLabel> {
        if self.node.is_text() { ValueLabel::of(self.node.span.of(text)) } else { None }
    }
}

/// Flattens a tree. No list has the role `Data` yet: `choose` decides which get it.
pub fn stream<'n>(nodes: &'n [Node], text: &str) -> Vec<StreamEntry<'n>> {
    let context_reader = ContextReader::new(nodes, text);
    let mut flattener = Flattener { text, context_reader, entries: Vec::new() };
    flattener.flatten(nodes, None);
    flattener.entries
}

/// What the items of a group take over from the group.
#[derive(Clone, Copy)]
struct Inherited {
    context: ListContext,
    opens_statement: bool,
}

struct Flattener<'n, 't> {
    text: &'t str,
    context_reader: ContextReader<'t>,
    entries: Vec<StreamEntry<'n>>,
}

impl<'n> Flattener<'n, '_> {
    /// `inherited` is `None` outside all brackets.
    fn flatten(&mut self, nodes: &'n [Node], inherited: Option<Inherited>) {
        let mut statement_start = 0;
        let mut is_under_heading = false;
        let mut follows_case = false;
        for (index, node) in nodes.iter().enumerate() {
            let opens_statement = match index {
                0 => inherited.is_none_or(|it| it.opens_statement),
                // In a list of calls or tuples, each case starts a statement of its own.
                _ if follows_case && node.gap.comma && self.starts_case(&nodes[index..]) => true,
                _ => opens_statement(&nodes[index - 1], node),
            };
            if opens_statement {
                let statement = &nodes[statement_start..index];
                is_under_heading = self.context_reader.heading_after(statement, is_under_heading);
                statement_start = index;
            }
            let prefix = &nodes[statement_start.max(index.saturating_sub(LONGEST_PREFIX))..index];
            let ends_line = nodes.get(index + 1).is_none_or(|next| next.gap.newline);
            let context = if node.is_group() || node.is_text() && ends_line {
                self.context_reader
                    .named_context(prefix, node)
                    .or(inherited.map(|it| it.context))
                    .unwrap_or_else(|| {
                        self.context_reader.top_level_evidence(prefix, is_under_heading).into()
                    })
            } else {
                ContextEvidence::Embedded.into()
            };
            let after_comma = node.gap.comma;
            let entry =
                StreamEntry { node, role: EntryRole::Leaf, context, after_comma, opens_statement };
            follows_case &= node.kind == NodeKind::Comment;
            match self.role(node, context.evidence) {
                Some(role) => self.entries.push(StreamEntry { role, ..entry }),
                None => follows_case = self.flatten_group(entry, prefix),
            }
        }
    }

    /// A node's first role. `None` for a group that is to be replaced by its items.
    fn role(&self, node: &Node, evidence: ContextEvidence) -> Option<EntryRole> {
        let Some(group) = node.group() else { return Some(EntryRole::Leaf) };
        if is_case_object(node, self.text) {
            let is_cut_off = node.unclosed().is_some();
            return Some(if is_cut_off {
                EntryRole::Broken(CaseDefect::Unclosed)
            } else {
                EntryRole::Object
            });
        }
        if let Some(shape) = shape(node, self.text) {
            return Some(EntryRole::List(shape));
        }
        // An unclosed bracket is an error in data, but not in prose, in code or around a call.
        let starts_as_data = group.items.first().is_some_and(|first| {
            matches!(first.kind, NodeKind::Quoted | NodeKind::Group)
                || first.span.of(self.text) == "\""
        });
        let is_data = starts_as_data
            && group.bracket != Bracket::Round
            && evidence != ContextEvidence::Embedded;
        (is_data && !group.closed).then_some(EntryRole::Broken(CaseDefect::Unclosed))
    }

    /// Adds a group's items in place of the group. Returns whether a case may be among them.
    fn flatten_group(&mut self, group: StreamEntry<'n>, prefix: &[Node]) -> bool {
        let first = self.entries.len();
        let inherited = Inherited {
            context: self.context_reader.inherited_context(prefix, group.node, group.context),
            opens_statement: group.opens_statement,
        };
        self.flatten(group.node.items(), Some(inherited));
        if let Some(entry) = self.entries.get_mut(first) {
            entry.after_comma |= group.after_comma;
        }
        let may_be_case = |entry: &StreamEntry| {
            entry.is_case()
                || matches!(
                    entry.role,
                    EntryRole::List(Shape::Commands | Shape::Rooms | Shape::Grid)
                )
        };
        let has_case = self.entries[first..].iter().any(may_be_case);
        if !has_case && has_case_keys(group.node, self.text) {
            self.entries.truncate(first);
            self.entries.push(StreamEntry { role: EntryRole::Broken(CaseDefect::NoData), ..group });
        }
        has_case
    }

    fn starts_case(&self, nodes: &[Node]) -> bool {
        let group = nodes.iter().take(2).find(|node| node.is_group());
        group.is_some_and(|group| shape(group, self.text).is_none())
    }
}

fn opens_statement(before: &Node, node: &Node) -> bool {
    match (before.kind, node.kind) {
        (NodeKind::Assign, _) => false,
        (_, NodeKind::Comment) => node.gap.newline,
        _ => node.gap.semicolon || node.gap.newline && !node.gap.comma,
    }
}
