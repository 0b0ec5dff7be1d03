//! What shared code asks of a puzzle or of an input, whichever it is.

use std::any::Any;
use std::ops::RangeInclusive;

use rand::SeedableRng;
use serde_json::{Map, Value};

use super::{Input, for_kind, with_puzzle};
use crate::locale::{Lang, Msg, msg};
use crate::model::card::CardRule;
use crate::model::diagnose::{Diagnose, unconverted, wrong_kind};
use crate::model::edit::{Cursor, Edit, EditButton, EditOp, ToolInfo};
use crate::model::generate::{Generate, Recipe, Rng};
use crate::model::quiz::Quiz;
use crate::model::view::Coordinates;
use crate::model::{Answer, Comparison, Direction, Example, Puzzle, PuzzleKind, Rule, Strategy};
use crate::syntax::from_syntax::FromSyntax;
use crate::syntax::shape::Shape;

impl PuzzleKind {
    pub(crate) fn title(self) -> Msg {
        for_kind!(self, P => P::title())
    }

    /// The puzzle's strategies, the default first.
    pub(crate) fn strategies(self) -> Vec<Strategy> {
        for_kind!(self, P => P::STRATEGIES.iter().map(|(strategy, _)| *strategy).collect())
    }

    /// The strategy that was asked for if the puzzle has it, and otherwise its default.
    pub(crate) fn strategy(self, asked: Option<Strategy>) -> Strategy {
        if asked == Some(Strategy::Yours) {
            return Strategy::Yours;
        }
        for_kind!(self, P => P::choose(asked).0)
    }

    pub(crate) fn strategy_title(self, strategy: Strategy) -> Msg {
        if strategy == Strategy::Yours {
            return msg!("strategy-yours");
        }
        for_kind!(self, P => P::method_title(P::choose(Some(strategy)).1))
    }

    pub(crate) fn strategy_summary(self, strategy: Strategy) -> Msg {
        if strategy == Strategy::Yours {
            return msg!("about-yours");
        }
        for_kind!(self, P => P::method_summary(P::choose(Some(strategy)).1))
    }

    pub(crate) fn coordinates(self) -> Coordinates {
        for_kind!(self, P => P::COORDINATES)
    }

    pub(crate) fn acted_rules(self) -> &'static str {
        for_kind!(self, P => P::ACTED_RULES)
    }

    pub(crate) fn has_turns(self) -> bool {
        for_kind!(self, P => P::HAS_TURNS)
    }

    pub(crate) fn work_unit(self) -> Msg {
        for_kind!(self, P => P::work_unit())
    }

    /// Every comparison that the puzzle offers.
    pub(crate) fn comparisons(self) -> Vec<Comparison> {
        let strategies = self.strategies();
        let mut comparisons = Vec::new();
        for (index, first) in strategies.iter().enumerate() {
            let later = &strategies[index + 1..];
            comparisons.extend(later.iter().map(|second| Comparison::Strategies(*first, *second)));
        }
        if self.has_turns() {
            comparisons.push(Comparison::Turns);
        }
        comparisons
    }

    pub(crate) fn has_strategy(self, strategy: Strategy) -> bool {
        self.strategy(Some(strategy)) == strategy
    }

    pub(crate) fn can_compare(self, comparison: Comparison) -> bool {
        match comparison {
            Comparison::Strategies(a, b) => self.has_strategy(a) && self.has_strategy(b),
            Comparison::Turns => self.has_turns(),
        }
    }

    /// How many parameters the judge's `solution` has.
    pub(crate) fn parameter_count(self) -> usize {
        self.blank().arguments().len()
    }

    pub(crate) fn own_shape(self) -> Option<Shape> {
        for_kind!(self, P => P::OWN_SHAPE)
    }

    pub(crate) fn examples(self) -> Vec<Example> {
        for_kind!(self, P => P::examples())
    }

    pub(crate) fn film(self) -> &'static str {
        for_kind!(self, P => P::FILM)
    }

    pub(crate) fn card(self) -> Vec<CardRule> {
        for_kind!(self, P => P::card())
    }

    pub(crate) fn rule_cases(self, rule: &str) -> Vec<Input> {
        for_kind!(self, P => P::rule_cases(Some(rule)).into_iter().map(Input::from).collect())
    }

    pub(crate) fn judge_sizes(self) -> RangeInclusive<i32> {
        for_kind!(self, P => P::JUDGE_SIZES)
    }

    pub(crate) fn watchable_size(self) -> Option<i32> {
        for_kind!(self, P => P::WATCHABLE_SIZE)
    }

    /// An endless series of random inputs.
    pub(crate) fn random_cases(self, recipe: Recipe, seed: u64) -> impl Iterator<Item = Input> {
        let mut rng = Rng::seed_from_u64(seed);
        std::iter::repeat_with(
            move || for_kind!(self, P => P::random_case(&mut rng, recipe).into()),
        )
    }

    pub(crate) fn random_quiz_case(self, rule: Rule, seed: u64) -> Input {
        for_kind!(self, P => P::random_quiz_case(&mut Rng::seed_from_u64(seed), rule).into())
    }

    pub(crate) fn blank(self) -> Input {
        for_kind!(self, P => P::blank().into())
    }

    pub(crate) fn tools(self) -> Vec<ToolInfo> {
        for_kind!(self, P => P::tools())
    }

    pub(crate) fn edit_buttons(self) -> Vec<EditButton> {
        for_kind!(self, P => P::buttons())
    }

    pub(crate) fn opening_item(self, chapters_begun: usize) -> usize {
        for_kind!(self, P => P::opening_item(chapters_begun))
    }

    pub(crate) fn item_of_chapter(self, chapter: usize) -> usize {
        for_kind!(self, P => P::item_of_chapter(chapter))
    }

    pub(crate) fn run_up_steps(self) -> usize {
        for_kind!(self, P => P::RUN_UP_STEPS)
    }

    pub(crate) fn verdict_of_item(self, item: usize) -> Option<usize> {
        for_kind!(self, P => P::verdict_of_item(item))
    }
}

impl Input {
    /// The input with its own type, if that is `P`.
    pub fn typed<P: Puzzle>(&self) -> Option<&P> {
        with_puzzle!(self, puzzle => (&**puzzle as &dyn Any).downcast_ref())
    }

    /// The named arguments, in the order of the judge's signature.
    pub fn arguments(&self) -> Map<String, Value> {
        let named = with_puzzle!(self, puzzle => puzzle.arguments());
        named.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
    }

    /// The arguments as the judge's console prints them and its test form takes them.
    pub fn judge_text(&self) -> String {
        let values: Vec<_> = self.arguments().values().map(Value::to_string).collect();
        // No row holds a comma, so this only spaces out the lists.
        values.join(",").replace(',', ", ")
    }

    pub fn sketch(&self, yours: Option<&Answer>, lang: Lang) -> Vec<String> {
        with_puzzle!(self, puzzle => puzzle.sketch(yours, lang))
    }

    /// Says where `yours` first differs from `right`, if it does.
    pub fn dispute(&self, right: &Answer, yours: &Answer) -> Option<Msg> {
        if right == yours {
            return None;
        }
        if let Some(sentence) = unconverted(&yours.clone().into()) {
            return Some(sentence);
        }
        let sentence = with_puzzle!(self, puzzle => puzzle.dispute(right, yours).map(Msg::from));
        let describe_malformed = || with_puzzle!(self, puzzle => puzzle.describe_malformed(yours));
        Some(sentence.or_else(|| wrong_kind(right, yours)).unwrap_or_else(describe_malformed))
    }

    /// What a wrong answer shows a solution to do, if it answered the shorter inputs rightly.
    pub fn behaviour(&self, right: &Answer, yours: &Answer) -> Option<Msg> {
        unconverted(&yours.clone().into())
            .or_else(|| with_puzzle!(self, puzzle => puzzle.behaviour(right, yours)))
            .or_else(|| self.dispute(right, yours))
    }

    pub fn counts_against(&self, rule: &str, right: &Answer, yours: &Answer) -> bool {
        with_puzzle!(self, puzzle => puzzle.counts_against(rule, right, yours))
    }

    pub fn isolated(&self, rule: &str) -> Option<Self> {
        with_puzzle!(self, puzzle => puzzle.isolated(rule).map(Self::from))
    }

    /// Whether a wrong answer at least has the shape of an answer.
    pub fn could_be_answer(&self, yours: &Answer) -> bool {
        with_puzzle!(self, puzzle => {
            let right = puzzle.solve_quietly(None, Rule::default());
            puzzle.dispute(&right, yours).is_some()
        })
    }

    pub fn prefixes(&self) -> Vec<Self> {
        with_puzzle!(self, puzzle => puzzle.prefixes().into_iter().map(Self::from).collect())
    }

    /// What an input that is still being edited lacks.
    pub fn missing(&self) -> Option<Msg> {
        with_puzzle!(self, puzzle => puzzle.missing())
    }

    pub fn question_count(&self) -> usize {
        with_puzzle!(self, puzzle => puzzle.question_count())
    }

    pub fn confine(&self, cursor: Cursor) -> Cursor {
        with_puzzle!(self, puzzle => puzzle.confine(cursor))
    }

    pub fn moved(&self, cursor: Cursor, way: Direction) -> Cursor {
        with_puzzle!(self, puzzle => puzzle.moved(cursor, way))
    }

    /// The input after an edit, or the reason for refusing it. The cursor moves along with the
    /// change.
    pub fn edited(&self, cursor: &mut Cursor, edit: EditOp) -> Result<Self, Msg> {
        let mut moved = self.confine(*cursor);
        let changed: Self = with_puzzle!(self, puzzle => puzzle.edited(&mut moved, edit)?.into());
        *cursor = changed.confine(moved);
        Ok(changed)
    }
}
