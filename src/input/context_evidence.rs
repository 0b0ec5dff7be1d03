//! Rates how much the text around a list presents it as a case: by name, on a line of its own, or
//! amid code and prose.

use std::collections::HashSet;

use crate::model::PuzzleKind;
use crate::syntax::label::ValueLabel;
use crate::syntax::node::{Bracket, Node, NodeKind};

/// How strongly the text around a list suggests a case, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum ContextEvidence {
    /// Within a sentence, an expression or an assignment to some other name.
    Embedded,
    /// First on its line.
    Alone,
    /// After its sizes and nothing else, as the judge writes arguments.
    AfterSizes,
    /// Assigned to a variable that `solution` is called with.
    PassedToSolution,
    /// In a call of `solution`, or after or under a label such as `places`.
    Named,
}

/// What the text around a list says about it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ListContext {
    pub evidence: ContextEvidence,
    /// The puzzle whose main argument the list is named after.
    pub puzzle: Option<PuzzleKind>,
}

impl From<ContextEvidence> for ListContext {
    fn from(evidence: ContextEvidence) -> Self {
        Self { evidence, puzzle: None }
    }
}

/// Finds a list's context in its prefix, which is the part of its statement that comes before it.
pub struct ContextReader<'t> {
    text: &'t str,
    /// The variables that stand in calls of `solution`.
    passed: HashSet<&'t str>,
}

impl<'t> ContextReader<'t> {
    pub fn new(nodes: &[Node], text: &'t str) -> Self {
        let mut context_reader = Self { text, passed: HashSet::new() };
        context_reader.collect_passed_variables(nodes);
        context_reader
    }

    fn collect_passed_variables(&mut self, nodes: &[Node]) {
        const MOST_VARIABLES: usize = 10_000;
        for (index, node) in nodes.iter().enumerate() {
            if self.is_solution_call(&nodes[..index], node) && self.passed.len() < MOST_VARIABLES {
                // The words beside a list spell its type.
                let arguments = node.items().chunk_by(|_, next| !next.gap.comma);
                let arguments = arguments.filter(|argument| !argument.iter().any(Node::is_group));
                let words = arguments.flatten().filter(|item| item.kind == NodeKind::Word);
                self.passed.extend(words.map(|word| word.span.of(self.text)));
            }
            self.collect_passed_variables(node.items());
        }
    }

    fn is_solution_call(&self, prefix: &[Node], node: &Node) -> bool {
        node.is_in(Bracket::Round)
            && prefix.last().is_some_and(|name| self.label(name) == Some(ValueLabel::Solution))
    }

    fn label(&self, node: &Node) -> Option<ValueLabel> {
        if node.is_text() { ValueLabel::of(node.span.of(self.text)) } else { None }
    }

    /// The context of a list that has a name, as in `board = new String[]{…}`, `입력값 〉 5, […]` or
    /// `solution(…)`.
    pub fn named_context(&self, prefix: &[Node], node: &Node) -> Option<ListContext> {
        if self.is_solution_call(prefix, node) {
            return Some(ContextEvidence::Named.into());
        }
        let mut next = node;
        let mut is_assigned = false;
        let mut has_words = false;
        for item in prefix.iter().rev().filter(|item| item.kind != NodeKind::Comment) {
            // A name that opens a block, as in `for room in places:`, does not name the next line.
            let opens_block = item.span.of(self.text) == ":" && has_words && next.gap.newline;
            if item.is_group() || opens_block || next.gap.comma && !item.is_number() {
                return None;
            }
            if item.is_text() {
                let name = self.name_in(item, is_assigned);
                if name.is_some() && (is_assigned || !has_words) {
                    return name;
                }
                // A type or a constructor may stand between a name and its list, but a sentence may
                // not.
                if next.kind == NodeKind::Word && item.span.of(self.text) != "new" {
                    return None;
                }
                has_words = true;
            }
            is_assigned |= item.kind == NodeKind::Assign;
            next = item;
        }
        None
    }

    fn name_in(&self, word: &Node, is_assigned: bool) -> Option<ListContext> {
        let is_passed = is_assigned && self.passed.contains(word.span.of(self.text));
        match self.label(word) {
            Some(ValueLabel::Data(puzzle)) => {
                Some(ListContext { evidence: ContextEvidence::Named, puzzle: Some(puzzle) })
            }
            Some(ValueLabel::Input) => Some(ContextEvidence::Named.into()),
            _ => is_passed.then(|| ContextEvidence::PassedToSolution.into()),
        }
    }

    /// The evidence for a list that has no name and is within no brackets.
    pub fn top_level_evidence(&self, prefix: &[Node], is_under_heading: bool) -> ContextEvidence {
        let prefix = prefix
            .iter()
            .filter(|item| !matches!(item.kind, NodeKind::Comment | NodeKind::Punctuation));
        let is_numbering = |item: &Node| {
            matches!(item.kind, NodeKind::Number | NodeKind::Assign)
                || self.label(item) == Some(ValueLabel::Ordinal)
        };
        let is_in_row = prefix.clone().all(is_numbering) || is_row_of_cells(prefix.clone());
        if is_under_heading && is_in_row {
            ContextEvidence::Named
        } else if !prefix.clone().all(is_numbering) {
            ContextEvidence::Embedded
        } else if prefix.clone().next().is_some() && prefix.clone().all(Node::is_number) {
            ContextEvidence::AfterSizes
        } else {
            ContextEvidence::Alone
        }
    }

    /// The context that the lists inside a group inherit. A list of cases passes its own on, and a
    /// block of code does not.
    pub fn inherited_context(
        &self,
        prefix: &[Node],
        group: &Node,
        own: ListContext,
    ) -> ListContext {
        let is_code = |item: &Node| {
            item.kind == NodeKind::Assign || item.gap.semicolon || item.span.of(self.text) == "for"
        };
        if self.is_solution_call(prefix, group) || !group.items().iter().any(is_code) {
            own
        } else {
            ContextEvidence::Embedded.into()
        }
    }

    /// Whether the statements after this one are under a heading such as `places | result`.
    pub fn heading_after(&self, statement: &[Node], is_under_heading: bool) -> bool {
        let words = statement.iter().filter(|item| item.is_text());
        if words.clone().next().is_none() {
            return is_under_heading;
        }
        if statement.iter().any(Node::is_group) {
            return is_under_heading
                && is_row_of_cells(statement.iter().take_while(|it| !it.is_group()));
        }
        let labels = words.clone().filter_map(|word| self.label(word));
        labels.clone().any(|label| matches!(label, ValueLabel::Data(_) | ValueLabel::Input))
            && labels.count() * 2 >= words.count()
    }
}

/// Whether a prefix could be the first cells of a table's row, which may be malformed or hold a
/// name.
fn is_row_of_cells<'n>(mut prefix: impl Iterator<Item = &'n Node> + Clone) -> bool {
    const MOST_WORDS: usize = 2;
    prefix.clone().filter(|item| item.is_text()).count() <= MOST_WORDS
        && prefix.all(|item| !matches!(item.kind, NodeKind::Group | NodeKind::Assign))
}
