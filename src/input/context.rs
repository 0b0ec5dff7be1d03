//! Gathers each case's sizes and expected answer from the text around its data.

use super::draft::{Claim, Draft};
use super::label::Label;
use super::lexer::{Bracket, Comments};
use super::problem::Fault;
use super::shape::{Census, Shape, elements, row_symbols, rows};
use super::stream::{Entry, Role, name_before, stream};
use super::tree::{Kind, Node, parse};
use crate::locale::msg;
use crate::puzzle::PuzzleKind;
use crate::puzzle::shisen::IMPOSSIBLE;

/// How many lines away a label such as `expected` still speaks of a case.
const LABEL_REACH: usize = 4;

/// Every case in a stream, in order.
pub fn drafts<'n>(
    entries: &[Entry<'n>],
    text: &str,
) -> impl Iterator<Item = Result<Draft<'n>, Fault>> {
    let cases: Vec<_> = (0..entries.len()).filter(|at| entries[*at].is_case()).collect();
    let mut habits = Habits::default();
    let mut unclaimed_from = 0;
    (0..cases.len()).map(move |index| {
        let at = cases[index];
        let next_case = cases.get(index + 1).copied().unwrap_or(entries.len());
        let more = entries[at + 1..next_case].iter().take_while(|it| it.role == Role::MoreData);
        let end = at + 1 + more.count();
        let before = &entries[std::mem::replace(&mut unclaimed_from, end)..at];
        let Role::Data(shape) = entries[at].role else {
            return entries[at]
                .fault()
                .map_or_else(|| Draft::from_object(entries[at].node, text), Err);
        };
        let around = Surroundings {
            text,
            shape,
            before,
            data: entries[at],
            after: &entries[end..next_case],
        };
        around.check_ending()?;
        let mut draft = Draft {
            data: entries[at..end].iter().map(|entry| entry.node).collect(),
            shape: Some(shape),
            ..Draft::default()
        };
        if let Some(Label::Data(puzzle)) = name_before(entries, at, text) {
            draft.puzzle = Some(puzzle);
        }
        around.find_sizes(&mut draft, &mut habits);
        unclaimed_from += around.find_answers(&mut draft, &mut habits);
        Ok(draft)
    })
}

/// Which side of its data this text keeps things on, going by its earlier cases.
#[derive(Default)]
struct Habits {
    sizes_follow: bool,
    answers_follow: bool,
}

struct Surroundings<'a, 'n> {
    text: &'a str,
    shape: Shape,
    before: &'a [Entry<'n>],
    data: Entry<'n>,
    after: &'a [Entry<'n>],
}

impl<'n> Surroundings<'_, 'n> {
    /// A bracket that closes too early would otherwise drop the rest of the list unnoticed.
    fn check_ending(&self) -> Result<(), Fault> {
        let is_element = |it: &&Entry| {
            it.after_comma
                && (matches!(it.role, Role::List(_)) || matches!(it.node.kind, Kind::Quoted))
        };
        let left_over = self.after.iter().take_while(is_element).count();
        match self.after.get(left_over).map(|entry| entry.node) {
            Some(Node { kind: Kind::Stray, span, .. })
                if span.of(self.text) == "]" && left_over > 0 =>
            {
                Err(Fault::at(*span, msg!("stray-bracket")).mend(msg!("mend-brackets")))
            }
            _ => Ok(()),
        }
    }

    fn find_sizes(&self, draft: &mut Draft<'n>, habits: &mut Habits) {
        let same_statement = self.after.iter().take_while(|it| !it.opens_statement).count();
        if !habits.sizes_follow {
            self.take_labelled(self.before, draft);
        }
        let mut numbers = self.numbers_before();
        if numbers.is_empty() && draft.n.is_none() {
            numbers = self.numbers_after();
        }
        let is_bare = self.data.node.group().is_some_and(|group| group.bracket == Bracket::Bare);
        let is_count = |node: &Node| {
            let commands = elements(self.data.node, self.text).count();
            is_bare && matches!(node.kind, Kind::Number(Some(count)) if count as usize == commands)
        };
        match (self.shape, &numbers[..]) {
            (Shape::Commands, &[.., n, count]) if is_count(count) => draft.n = Some(n),
            (Shape::Commands, &[.., n]) => draft.n = Some(n),
            (Shape::Grid, &[.., m, n]) => (draft.m, draft.n) = (Some(m), Some(n)),
            _ => {}
        }
        if draft.n.is_none() {
            self.take_labelled(self.after, draft);
            habits.sizes_follow |= draft.n.is_some();
        }
        self.take_labelled(&self.after[..same_statement], draft);
        if draft.m.is_some() && self.shape == Shape::Grid {
            let census = Census::of(self.data.node, self.text);
            let is_board = census.is_valid_board() || !census.is_valid_room();
            draft.puzzle = draft.puzzle.or(is_board.then_some(PuzzleKind::Shisen));
        }
    }

    /// `n = 5`, `"turns": 2` and `m, n = 2, 5`.
    fn take_labelled(&self, entries: &[Entry<'n>], draft: &mut Draft<'n>) {
        for (at, _) in
            entries.iter().enumerate().filter(|(_, it)| matches!(it.node.kind, Kind::Assign))
        {
            let (names, values) = (&entries[..at], &entries[at + 1..]);
            let listed =
                names.iter().rev().take(3).take_while(|it| it.after_comma && it.node.is_text());
            let listed = listed.count();
            let is_tuple = values.get(1).is_some_and(|it| it.after_comma && it.node.is_number());
            let first_name = at.saturating_sub(if is_tuple { listed + 1 } else { 1 });
            for (name, value) in names[first_name..].iter().zip(values) {
                let Some(label) = name.label(self.text) else { continue };
                let is_fit = match label {
                    Label::Title => matches!(value.node.kind, Kind::Quoted),
                    Label::Outside => matches!(value.node.kind, Kind::Word),
                    _ => value.node.is_number(),
                };
                if let Some(slot) = draft.slot(label).filter(|_| is_fit) {
                    *slot = Some(value.node);
                }
            }
        }
    }

    /// The unlabelled numbers that lead up to the data, on its line or on lines of their own.
    fn numbers_before(&self) -> Vec<&'n Node> {
        let mut end = self.before.len();
        let mut next = self.data;
        // Pass over a constructor's name, as in `5, new int[][]{…}`.
        while !next.after_comma
            && !next.opens_statement
            && let Some(entry) = end.checked_sub(1).map(|last| self.before[last])
            && matches!(entry.node.kind, Kind::Word | Kind::Mark | Kind::Assign | Kind::Comment)
        {
            (end, next) = (end - 1, entry);
        }
        if end < self.before.len() && !next.after_comma {
            return Vec::new();
        }
        let is_number_or_note =
            |it: &&Entry| matches!(it.node.kind, Kind::Number(_) | Kind::Comment);
        let mut start = end - self.before[..end].iter().rev().take_while(is_number_or_note).count();
        let lead_in =
            self.before[..start].iter().rev().find(|it| !matches!(it.node.kind, Kind::Mark));
        let is_named = |label| !matches!(label, Label::Input | Label::Data(_));
        let belongs_to_lead_in = match lead_in {
            _ if start == end || self.before[start].opens_statement => false,
            Some(Entry { node: Node { kind: Kind::Assign, .. }, .. }) => {
                let name = start.checked_sub(2).and_then(|at| self.before[at].label(self.text));
                name.is_some_and(is_named) || name.is_none() && next.opens_statement
            }
            Some(word) => match word.label(self.text) {
                Some(label) => is_named(label),
                None => next.opens_statement,
            },
            None => false,
        };
        if belongs_to_lead_in {
            start += 1;
        }
        self.before[start..end].iter().map(|it| it.node).filter(|it| it.is_number()).collect()
    }

    /// The numbers in a later `solution(5, frame)`, or in the next cells of a table.
    fn numbers_after(&self) -> Vec<&'n Node> {
        let leading = |entries: &[Entry<'n>]| -> Vec<&'n Node> {
            let numbers =
                entries.iter().take_while(|it| it.node.is_number() && !it.opens_statement);
            numbers.map(|it| it.node).collect()
        };
        self.call_after().map_or_else(|| leading(self.after), |at| leading(&self.after[at + 1..]))
    }

    /// Where the data is passed to `solution` by its variable's name.
    fn call_after(&self) -> Option<usize> {
        let is_assigned =
            self.own_statement_before().iter().any(|it| matches!(it.node.kind, Kind::Assign));
        let is_call = |entry: &Entry| entry.node.span.of(self.text).ends_with("solution");
        self.after.iter().position(is_call).filter(|_| is_assigned)
    }

    fn own_statement_before(&self) -> &[Entry<'n>] {
        let start = self.before.iter().rposition(|entry| entry.opens_statement).unwrap_or(0);
        if self.data.opens_statement { &[] } else { &self.before[start..] }
    }

    /// Returns how many of the entries after the data it used up.
    fn find_answers(&self, draft: &mut Draft<'n>, habits: &mut Habits) -> usize {
        let claim = |entry: &Entry| Claim::of(entry.node, self.text);
        let near_after = &self.after[..reach(self.after.iter())];
        let near_before = &self.before[self.before.len() - reach(self.before.iter().rev())..];
        let own_statement = self.after.iter().take_while(|it| !it.opens_statement).count();
        let is_expected = |label| matches!(label, Label::Expected | Label::Result);

        draft.got =
            self.labelled(near_after, |it| it == Label::Got).map(|at| claim(&near_after[at]));
        if let Some(at) = self.trailing(&self.after[..own_statement]) {
            draft.expected = Some(at);
            habits.answers_follow = true;
            return own_statement;
        }
        draft.expected = self.leading(self.own_statement_before()).or_else(|| {
            let at = self.labelled(near_before, is_expected).filter(|_| !habits.answers_follow)?;
            Some(claim(&near_before[at]))
        });
        if draft.expected.is_some() {
            return own_statement;
        }
        let alone = self.after.get(own_statement).filter(|it| {
            self.after.get(own_statement + 1).is_none_or(|next| next.opens_statement)
                && self.is_likely_answer(it)
        });
        let found = alone.map(|_| own_statement).or_else(|| self.labelled(near_after, is_expected));
        draft.expected = found.map(|at| claim(&self.after[at])).or_else(|| self.beside_call());
        habits.answers_follow |= found.is_some();
        found.map_or(0, |at| at + 1).max(self.call_after().map_or(0, |at| at + 1))
    }

    /// The answer in `assertEquals("CDB", solution(m, n, board))` on a later line.
    fn beside_call(&self) -> Option<Claim> {
        let (before, after) = self.after.split_at(self.call_after()? + 1);
        let start = before.iter().rposition(|entry| entry.opens_statement).unwrap_or(0);
        let end = after.iter().take_while(|entry| !entry.opens_statement).count();
        self.trailing(&after[..end]).or_else(|| self.leading(&before[start..]))
    }

    fn leading(&self, entries: &[Entry]) -> Option<Claim> {
        let asserts =
            entries.iter().any(|it| it.node.span.of(self.text).to_lowercase().contains("assert"));
        let fits = |it: &&Entry| self.is_likely_answer(it) || asserts && self.is_answer(it);
        entries.iter().rev().find(fits).map(|entry| Claim::of(entry.node, self.text))
    }

    /// The first answer in the rest of a statement, or in the comment that ends it.
    fn trailing(&self, entries: &[Entry]) -> Option<Claim> {
        let mut is_students = false;
        entries.iter().find_map(|entry| {
            if let Some(label) = entry.label(self.text) {
                is_students = label == Label::Got;
            }
            match entry.node.kind {
                Kind::Comment => {
                    let nodes = parse(self.text, entry.node.span, Comments::Read).ok()?;
                    self.trailing(&stream(&nodes, self.text))
                }
                _ if is_students || !self.is_answer(entry) => None,
                Kind::Word if !self.is_likely_answer(entry) => None,
                _ => Some(Claim::of(entry.node, self.text)),
            }
        })
    }

    /// The first answer that follows a label of the wanted kind, with no other label between.
    fn labelled(&self, entries: &[Entry], wanted: impl Fn(Label) -> bool) -> Option<usize> {
        let mut label = None;
        entries.iter().enumerate().position(|(at, entry)| {
            // "실행 결과" heads what the student's code did.
            let is_students = at > 0 && entries[at - 1].node.span.of(self.text) == "실행";
            let own = entry.label(self.text).filter(|it| *it != Label::Ordinal);
            label = own.map(|own| if is_students { Label::Got } else { own }).or(label);
            // `answer = []` starts many a solution.
            let is_variable = label == Some(Label::Result) && !self.is_likely_answer(entry);
            let found = own.is_none() && label.is_some_and(&wanted) && self.is_answer(entry);
            if entry.node.group().is_some() {
                label = None;
            }
            found && !is_variable
        })
    }

    /// Whether the entry has the form of an answer to this data.
    fn is_answer(&self, entry: &Entry) -> bool {
        let is_verdict = |node: &Node| matches!(node.kind, Kind::Number(Some(0 | 1)));
        let could_be_rooms = || Census::of(self.data.node, self.text).is_mostly_seats();
        let word = entry.node.span.of(self.text);
        match (self.shape, entry.role) {
            (Shape::Commands, role) => matches!(role, Role::List(Shape::Parts | Shape::Empty)),
            (_, Role::List(Shape::Numbers)) => {
                elements(entry.node, self.text).all(is_verdict) && could_be_rooms()
            }
            (Shape::Grid, Role::Leaf) if entry.node.is_text() => {
                !word.is_empty()
                    && word.len() <= 64
                    && word.bytes().all(|it| it.is_ascii_uppercase())
            }
            _ => false,
        }
    }

    /// Whether it is an answer even with nothing to say so.
    fn is_likely_answer(&self, entry: &Entry) -> bool {
        let word = entry.node.span.of(self.text);
        let tiles = || {
            let symbols =
                rows(self.data.node, self.text).flat_map(|row| row_symbols(row, self.text));
            symbols.map(|symbol| symbol.value.to_ascii_uppercase()).filter(char::is_ascii_uppercase)
        };
        self.is_answer(entry)
            && match entry.role {
                Role::Leaf => {
                    word == IMPOSSIBLE
                        || tiles().take(53).count() == word.len() * 2
                            && tiles().all(|tile| word.contains(tile))
                }
                role => role != Role::List(Shape::Empty),
            }
    }
}

/// How many entries lie within the reach of a label.
fn reach<'a, 'n: 'a>(entries: impl Iterator<Item = &'a Entry<'n>>) -> usize {
    const MOST_ENTRIES: usize = 200;
    let mut statements = 0;
    let is_near = |entry: &&Entry| {
        statements += usize::from(entry.opens_statement);
        statements <= LABEL_REACH
    };
    entries.take(MOST_ENTRIES).take_while(is_near).count()
}
