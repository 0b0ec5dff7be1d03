//! Flattens a tree into one stream in which the lists of puzzle data stand out from the rest.

use super::census::Census;
use super::label::Label;
use super::literal::{elements, rows};
use super::node::{Bracket, Kind, Node};
use super::object::{has_case_keys, is_case_object};
use super::problem::Fault;
use super::shape::{Shape, shape};
use crate::locale::msg;
use crate::puzzle::PuzzleKind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// The main argument of a case.
    Data(Shape),
    /// One more command of the data before it.
    MoreData,
    /// A puzzle file's object.
    Object,
    /// Something that was meant as a case and cannot be read.
    Unclosed,
    NoData,
    BrokenRow,
    /// A list that may be an answer, or nothing of interest.
    List(Shape),
    Leaf,
}

#[derive(Clone, Copy)]
pub struct Entry<'n> {
    pub node: &'n Node,
    pub role: Role,
    pub after_comma: bool,
    /// Whether a new line or statement begins here.
    pub opens_statement: bool,
}

impl Entry<'_> {
    pub fn is_case(&self) -> bool {
        matches!(
            self.role,
            Role::Data(_) | Role::Object | Role::Unclosed | Role::NoData | Role::BrokenRow
        )
    }

    pub fn label(&self, text: &str) -> Option<Label> {
        self.node.is_text().then(|| Label::of(self.node.span.of(text))).flatten()
    }

    pub fn fault(&self) -> Option<Fault> {
        match self.role {
            Role::Unclosed => Some(unclosed(self.node)),
            Role::BrokenRow => {
                Some(Fault::at(self.node.span, msg!("broken-row")).mend(msg!("mend-broken-row")))
            }
            Role::NoData => {
                Some(Fault::at(self.node.span, msg!("no-data")).mend(msg!("mend-no-data")))
            }
            _ => None,
        }
    }
}

/// Points at the innermost bracket that is left open.
fn unclosed(node: &Node) -> Fault {
    let items = node.group().into_iter().flat_map(|group| &group.items);
    match items.rev().find(|item| has_unclosed(item)) {
        Some(inner) => unclosed(inner),
        None => Fault::at(node.span, msg!("unclosed")).mend(msg!("mend-unclosed")),
    }
}

fn has_unclosed(node: &Node) -> bool {
    node.group().is_some_and(|group| !group.closed || group.items.iter().any(has_unclosed))
}

pub fn stream<'n>(nodes: &'n [Node], text: &str) -> Vec<Entry<'n>> {
    let mut entries = Vec::new();
    flatten(nodes, text, true, &mut entries);
    join_loose_commands(&mut entries, text);
    choose_grids(&mut entries, text);
    flag_broken_rows(&mut entries, text);
    entries
}

fn flatten<'n>(nodes: &'n [Node], text: &str, opens: bool, entries: &mut Vec<Entry<'n>>) {
    let mut follows_case = false;
    for (index, node) in nodes.iter().enumerate() {
        let opens_statement = match index.checked_sub(1).map(|before| &nodes[before].kind) {
            None => opens,
            Some(Kind::Assign) => false,
            _ if node.kind == Kind::Comment => node.gap.newline,
            // The next of several calls or tuples in one list.
            _ if follows_case && node.gap.comma && starts_case(&nodes[index..], text) => true,
            _ => node.gap.semicolon || node.gap.newline && !node.gap.comma,
        };
        let entry = |role| Entry { node, role, after_comma: node.gap.comma, opens_statement };
        follows_case &= node.kind == Kind::Comment;
        let Some(group) = node.group() else {
            entries.push(entry(Role::Leaf));
            continue;
        };
        let role = match is_case_object(node, text) {
            true => Some(Role::Object),
            false => shape(node, text).map(|shape| match shape {
                Shape::Commands | Shape::Rooms => Role::Data(shape),
                _ => Role::List(shape),
            }),
        };
        match role {
            _ if is_cut_off(node, role, text) => entries.push(entry(Role::Unclosed)),
            Some(role) => entries.push(entry(role)),
            None => {
                let first = entries.len();
                flatten(&group.items, text, opens_statement, entries);
                if let Some(entry) = entries.get_mut(first) {
                    entry.after_comma |= node.gap.comma;
                }
                let is_data = |it: &Entry| it.is_case() || it.role == Role::List(Shape::Grid);
                follows_case = entries[first..].iter().any(is_data);
                if !follows_case && has_case_keys(node, text) {
                    entries.truncate(first);
                    entries.push(entry(Role::NoData));
                }
            }
        }
    }
}

fn starts_case(nodes: &[Node], text: &str) -> bool {
    let group = nodes.iter().take(2).find(|node| node.is_group());
    group.is_some_and(|group| shape(group, text).is_none())
}

/// A bracket left open in prose or around a call does no harm. One in the data does.
fn is_cut_off(node: &Node, role: Option<Role>, text: &str) -> bool {
    let Some(group) = node.group() else { return false };
    let starts_as_data = || match group.items.first().map(|first| &first.kind) {
        Some(Kind::Quoted | Kind::Group) => true,
        Some(Kind::Mark) => group.items[0].span.of(text) == "\"",
        _ => false,
    };
    match role {
        Some(Role::List(Shape::Empty)) => false,
        Some(Role::List(Shape::Grid)) if group.bracket == Bracket::Round => false,
        Some(_) => has_unclosed(node),
        None => !group.closed && group.bracket != Bracket::Round && starts_as_data(),
    }
}

/// Makes one case of `[0,0,0,1], [0,1,1,1]`, and flags an answer that stands where commands should.
fn join_loose_commands(entries: &mut [Entry], text: &str) {
    let is_command = |entry: &Entry| {
        entry.role == Role::List(Shape::Numbers) && elements(entry.node, text).count() == 4
    };
    let mut at = 0;
    while at < entries.len() {
        let run =
            entries[at..].iter().take_while(|it| it.role == Role::List(Shape::Numbers)).count();
        let before = at.checked_sub(1).map(|before| entries[before]);
        let after_size =
            before.is_some_and(|it| it.node.is_number()) && !entries[at].opens_statement;
        let commands = entries[at..at + run].iter().filter(|it| is_command(it)).count();
        let is_answer = before.is_some_and(|it| matches!(it.role, Role::Data(Shape::Rooms)));
        if !is_answer && (commands > 1 || commands == 1 && after_size) {
            entries[at..at + run].iter_mut().for_each(|entry| entry.role = Role::MoreData);
            entries[at].role = Role::Data(Shape::Commands);
        }
        let is_named = || name_before(entries, at, text) == Some(Label::Data(PuzzleKind::Pillars));
        let opens_with_size = after_size && before.is_some_and(|it| it.opens_statement);
        let is_data = match entries[at].role {
            Role::List(Shape::Parts) => opens_with_size || is_named(),
            Role::List(Shape::Empty) => opens_with_size,
            _ => false,
        };
        if is_data {
            entries[at].role = Role::Data(Shape::Commands);
        }
        at += run.max(1);
    }
}

/// The label in `board = new String[]{…}` or `solution([…])`, for the list at `at`.
pub fn name_before(entries: &[Entry], at: usize, text: &str) -> Option<Label> {
    const REACH: usize = 8;
    let joined = (at.saturating_sub(REACH)..at).rev().take_while(|before| {
        let (entry, next) = (entries[*before], entries[before + 1]);
        entry.role == Role::Leaf
            && !entry.node.is_number()
            && !next.opens_statement
            && !next.after_comma
    });
    joined.filter_map(|before| entries[before].label(text)).next()
}

/// Whether two numbers stand just before the entry at `at`, with at most a constructor between.
pub fn follows_two_numbers(entries: &[Entry], at: usize) -> bool {
    let is_filler =
        |it: &&Entry| matches!(it.node.kind, Kind::Word | Kind::Mark) && !it.opens_statement;
    let before = entries[at.saturating_sub(8)..at].iter().rev().skip_while(is_filler);
    before.take(2).filter(|it| it.node.is_number()).count() == 2
}

/// Lists of words are everywhere in code and prose, so a grid needs some sign that it is one.
fn choose_grids(entries: &mut [Entry], text: &str) {
    let mut doubtful = Vec::new();
    for at in 0..entries.len() {
        let Entry { node, role, opens_statement, .. } = entries[at];
        let is_alone =
            opens_statement && entries.get(at + 1).is_none_or(|next| next.opens_statement);
        if role != Role::List(Shape::Grid) && !(node.is_text() && is_alone) {
            continue;
        }
        let census = Census::of(node, text);
        let has_sizes = follows_two_numbers(entries, at);
        let is_wide = rows(node, text).any(|row| row.span.range().len() > 1);
        let is_list = node.group().is_some_and(|group| group.bracket != Bracket::Bare);
        let is_named =
            matches!(name_before(entries, at, text), Some(Label::Data(_) | Label::Input));
        let resembles = census.resembles_puzzle();
        let is_sure = match node.group() {
            None => census.is_upper_case() && (census.is_playable() || resembles && has_sizes),
            _ if is_list && (is_named || has_sizes && !opens_statement) => true,
            _ if has_sizes && census.is_upper_case() => true,
            _ if !census.is_upper_case() => census.is_playable() && rows(node, text).count() > 1,
            _ => {
                resembles
                    && is_wide
                    && (rows(node, text).count() > 1 || opens_statement || census.is_playable())
            }
        };
        if is_sure {
            entries[at].role = Role::Data(Shape::Grid);
        } else if census.is_playable() || node.is_group() && (resembles || census.is_upper_case()) {
            doubtful.push(at);
        }
    }
    if !entries.iter().any(Entry::is_case) {
        doubtful.into_iter().for_each(|at| entries[at].role = Role::Data(Shape::Grid));
    }
}

/// A row of a table whose data is damaged past recognition would otherwise pass for prose.
fn flag_broken_rows(entries: &mut [Entry], text: &str) {
    let is_value =
        |entry: &Entry| matches!(entry.node.kind, Kind::Number | Kind::Quoted | Kind::Group);
    let is_row = |row: &[Entry]| {
        let (first, last) = (row[0].node.span, row[row.len() - 1].node.span);
        let has_cells =
            || text.get(first.end()..last.start()).is_some_and(|it| it.contains(['\t', '|']));
        is_value(&row[0]) && has_cells()
    };
    let is_case_row = |row: &[Entry]| row.iter().any(Entry::is_case) && is_row(row);
    let mut rows = entries.chunk_by_mut(|_, next| !next.opens_statement).peekable();
    let mut follows_case_row = false;
    while let Some(row) = rows.next() {
        let is_in_table = follows_case_row || rows.peek().is_some_and(|next| is_case_row(next));
        if is_in_table && is_row(row) && !row.iter().any(Entry::is_case) {
            let damage = row.iter_mut().find(|entry| !entry.node.is_number());
            damage.into_iter().for_each(|entry| entry.role = Role::BrokenRow);
        }
        follows_case_row = is_case_row(row);
    }
}
