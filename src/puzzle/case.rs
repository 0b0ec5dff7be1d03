//! A case: one puzzle's input with what its file says about it.

use std::sync::Arc;

use serde_json::{Map, Value, json};

use super::distancing::Places;
use super::pillars::Plan;
use super::shisen::Board;
use super::trace::solve_quietly;
use super::{
    Answer, Cancellation, Dispute, Halt, Options, Puzzle, PuzzleKind, Rule, Run, TooManySteps,
    Trace, Turns, Variant,
};
use crate::locale::{Lang, Msg, msg};

/// The judge's arguments for one of the puzzles.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Input {
    Distancing(Arc<Places>),
    Shisen(Arc<Board>),
    Pillars(Arc<Plan>),
}

/// Evaluates `$body` with `$puzzle` bound to the input as its own type.
macro_rules! with_puzzle {
    ($input:expr, $puzzle:ident => $body:expr) => {
        match $input {
            Input::Distancing($puzzle) => $body,
            Input::Shisen($puzzle) => $body,
            Input::Pillars($puzzle) => $body,
        }
    };
}

macro_rules! inputs_from {
    ($($puzzle:ty => $variant:ident),*) => {$(
        impl From<$puzzle> for Input {
            fn from(puzzle: $puzzle) -> Self {
                Self::$variant(Arc::new(puzzle))
            }
        }
    )*};
}
inputs_from!(Places => Distancing, Board => Shisen, Plan => Pillars);

impl Input {
    pub fn kind(&self) -> PuzzleKind {
        match self {
            Self::Distancing(_) => PuzzleKind::Distancing,
            Self::Shisen(_) => PuzzleKind::Shisen,
            Self::Pillars(_) => PuzzleKind::Pillars,
        }
    }

    /// By name, in the order of the judge's signature.
    pub fn arguments(&self) -> Map<String, Value> {
        let named = with_puzzle!(self, puzzle => puzzle.arguments());
        named.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
    }

    /// As the judge's console prints them and its test form takes them.
    pub fn judge_text(&self) -> String {
        let values: Vec<_> = self.arguments().values().map(Value::to_string).collect();
        // No row holds a comma, so this only spaces out the lists.
        values.join(",").replace(',', ", ")
    }

    /// What an input that is still being edited lacks.
    pub fn missing(&self) -> Option<Msg> {
        let Self::Shisen(board) = self else { return None };
        let unpaired = board.unpaired().first()?;
        Some(msg!("needs-partner", letter = unpaired.letter, at = unpaired.cells[0]))
    }

    /// Where `yours` parts from `right`, if they differ.
    pub fn dispute(&self, right: &Answer, yours: &Answer) -> Option<Dispute> {
        let found = || with_puzzle!(self, puzzle => puzzle.dispute(right, yours));
        (right != yours).then(|| found().unwrap_or(Dispute::Shape))
    }
}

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
}

impl Case {
    pub(crate) fn new(input: impl Into<Input>) -> Self {
        let (input, rule) = (input.into(), Rule::default());
        Self { input, rule, title: None, lesson: None, expected: None, got: None }
    }

    /// The puzzle that this is a case of.
    pub fn puzzle(&self) -> PuzzleKind {
        self.input.kind()
    }

    /// The answer alone, which needs no memory for steps.
    pub fn solve(&self, options: Options) -> Answer {
        with_puzzle!(&self.input, puzzle => solve_quietly(&**puzzle, self.variant(options)))
    }

    /// Solves the case and keeps every step.
    ///
    /// # Errors
    /// If the trace would pass the limit of 5,000,000 steps.
    pub fn trace(&self, options: Options) -> Result<Run, TooManySteps> {
        self.trace_until(options, &Cancellation::default()).map_err(|_| TooManySteps)
    }

    pub(crate) fn trace_until(
        &self,
        options: Options,
        cancellation: &Cancellation,
    ) -> Result<Run, Halt> {
        let variant = self.variant(options);
        with_puzzle!(&self.input, puzzle => {
            Ok(Run::new(self.clone(), Trace::record(Arc::clone(puzzle), variant, cancellation)?))
        })
    }

    /// About how much memory it takes.
    pub(crate) fn bytes(&self) -> usize {
        let answers = [&self.expected, &self.got].into_iter().flatten();
        size_of::<Self>()
            + with_puzzle!(&self.input, puzzle => puzzle.bytes())
            + answers.map(|answer| answer.bytes()).sum::<usize>()
            + self.title.as_ref().map_or(0, |title| Lang::En.say(title).len())
    }

    pub(crate) fn variant(&self, options: Options) -> Variant {
        let kind = self.puzzle();
        let strategy = options.strategy.filter(|strategy| kind.strategies().contains(strategy));
        let turns = options.turns.filter(|_| kind.has_turns()).unwrap_or(self.rule.turns);
        Variant {
            strategy: strategy.unwrap_or(kind.strategies()[0]),
            rule: Rule { turns, ..self.rule },
        }
    }

    /// The case under another rule. Its answers belonged to the old one, so they go.
    pub(crate) fn under(&self, rule: Rule) -> Self {
        match rule == self.rule {
            true => self.clone(),
            false => Self { rule, expected: None, got: None, lesson: None, ..self.clone() },
        }
    }

    /// What a puzzle file of this case holds.
    pub(crate) fn file_text(&self, lang: Lang) -> String {
        format!("{}\n", self.to_json(lang))
    }

    /// The case as a puzzle file's object.
    pub(crate) fn to_json(&self, lang: Lang) -> Value {
        let mut object = Map::new();
        let mut add = |key: &str, value: Option<Value>| {
            object.extend(value.map(|value| (key.to_owned(), value)));
        };
        add("title", self.title.as_ref().map(|title| json!(lang.say(title))));
        for (name, value) in self.input.arguments() {
            add(&name, Some(value));
        }
        add("turns", (self.rule.turns != Turns::One).then(|| json!(self.rule.turns as u8)));
        add("outside", (!self.rule.outside).then(|| json!(false)));
        add("expected", self.expected.as_deref().map(|answer| json!(answer)));
        add("got", self.got.as_deref().map(|answer| json!(answer)));
        Value::Object(object)
    }
}
