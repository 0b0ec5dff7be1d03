//! A case: one puzzle's input with what its file says about it.

use std::sync::Arc;

use serde_json::{Map, Value, json};

use super::{Input, with_puzzle};
use crate::locale::{Lang, Msg};
use crate::model::{Answer, Options, Puzzle, PuzzleKind, Rule, Strategy, Turns, Variant};

/// A valid input to one of the puzzles. Cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub(crate) input: Input,
    pub(crate) rule: Rule,
    pub(crate) title: Option<Msg>,
    /// What a bundled example is there to show.
    pub(crate) lesson: Option<Msg>,
    pub(crate) expected: Option<Arc<Answer>>,
    /// What a student's solution answered.
    pub(crate) got: Option<Arc<Answer>>,
    /// The inputs that a student's solution is called on first, with the same globals.
    pub(crate) earlier_calls: Vec<Input>,
}

impl Case {
    pub(crate) fn new(input: impl Into<Input>) -> Self {
        let input = input.into();
        let rule = Rule::default();
        Self {
            input,
            rule,
            title: None,
            lesson: None,
            expected: None,
            got: None,
            earlier_calls: Vec::new(),
        }
    }

    /// The puzzle that this is a case of.
    pub fn puzzle(&self) -> PuzzleKind {
        self.input.kind()
    }

    /// The answer alone, which needs no memory for steps.
    pub fn solve(&self, options: Options) -> Answer {
        let rule = self.variant(options).rule;
        with_puzzle!(&self.input, puzzle => puzzle.solve_quietly(options.strategy, rule))
    }

    /// About how much memory the case takes.
    pub(crate) fn bytes(&self) -> usize {
        let answers = [&self.expected, &self.got].into_iter().flatten();
        let inputs = self.earlier_calls.iter().chain([&self.input]);
        size_of::<Self>()
            + inputs.map(|input| with_puzzle!(input, puzzle => puzzle.bytes())).sum::<usize>()
            + answers.map(|answer| answer.bytes()).sum::<usize>()
            + self.title.as_ref().map_or(0, |title| Lang::En.say(title).len())
    }

    pub(crate) fn variant(&self, options: Options) -> Variant {
        let puzzle = self.puzzle();
        let turns = match options.turns {
            Some(turns) if puzzle.has_turns() => turns,
            _ => self.rule.turns,
        };
        let strategy = puzzle.strategy(options.strategy);
        let Options { detail, probes, .. } =
            if strategy == Strategy::Yours { options } else { Options::default() };
        Variant { strategy, rule: Rule { turns, ..self.rule }, detail, probes }
    }

    /// The case under another rule. Its answers belonged to the old rule, so they are dropped.
    pub(crate) fn under(&self, rule: Rule) -> Self {
        if rule == self.rule {
            return self.clone();
        }
        Self { rule, ..self.without_answers() }
    }

    pub(crate) fn without_answers(&self) -> Self {
        Self { expected: None, got: None, lesson: None, ..self.clone() }
    }

    /// What a puzzle file of this case holds.
    pub(crate) fn file_text(&self, lang: Lang) -> String {
        format!("{}\n", self.to_json(lang))
    }

    /// The case as a puzzle file's object.
    pub(crate) fn to_json(&self, lang: Lang) -> Value {
        let mut object = Map::new();
        if let Some(title) = &self.title {
            object.insert("title".into(), json!(lang.say(title)));
        }
        for (name, value) in self.input.arguments() {
            object.insert(name, value);
        }
        if self.rule.turns != Turns::One {
            object.insert("turns".into(), json!(self.rule.turns as u8));
        }
        if !self.rule.outside {
            object.insert("outside".into(), json!(false));
        }
        if let Some(expected) = self.expected.as_deref() {
            object.insert("expected".into(), json!(expected));
        }
        if let Some(got) = self.got.as_deref() {
            object.insert("got".into(), json!(got));
        }
        if !self.earlier_calls.is_empty() {
            object
                .insert("after".into(), self.earlier_calls.iter().map(Input::arguments).collect());
        }
        Value::Object(object)
    }
}
