//! A puzzle's rules and solvers, and the trace of steps that a solver leaves.

use std::sync::Arc;

use serde_json::Value;

use super::answer::Answer;
use super::examples::Example;
use super::kind::Strategy;
use super::narration::{CodeLine, Narration, Readout};
use super::options::{Rule, Variant};
use super::outline::{Event, Outline, StepRange, Tone};
use super::place::PlaceRange;
use super::region::Region;
use super::sink::{Discard, Halt, Sink, Step, StepRecorder};
use super::view::Coordinates;
use crate::locale::Msg;
use crate::system::cancellation::Cancellation;

/// A puzzle's solvers, and how their steps are told and framed. Its input type implements this.
pub(crate) trait Puzzle: Clone + PartialEq + Send + Sync + 'static {
    /// The puzzle's own name for each of its strategies, which a match can cover in full.
    type Method: Copy + Send + Sync + 'static;
    type Step: Step;
    /// Identifies a line of the puzzle's pseudo-code.
    type Line: PartialEq + 'static;
    /// Whatever gives the state at any step without replaying the trace.
    type Index: Send + Sync;
    /// The first thing that a wrong answer gets wrong. It converts to a sentence.
    type Dispute: Clone + Send + Sync + Into<Msg>;

    /// The strategies, the default first.
    const STRATEGIES: &'static [(Strategy, Self::Method)];
    /// Whether a case's [`Rule`] matters.
    const HAS_TURNS: bool;
    /// A function that the pseudo-code calls. Its lines are numbered after the others.
    const FUNCTION: &'static [&'static str] = &[];
    /// How users write a place on the puzzle's board.
    const COORDINATES: Coordinates;
    /// The film script of the puzzle's guided tour.
    const FILM: &'static str;
    /// A script with one scene for each rule, which acts that rule out.
    const ACTED_RULES: &'static str;

    fn title() -> Msg;
    fn examples() -> Vec<Example>;
    fn method_title(method: Self::Method) -> Msg;
    /// What a strategy does, in one line.
    fn method_summary(method: Self::Method) -> Msg;
    /// What the work counter of a comparison counts.
    fn work_unit() -> Msg;
    fn code(method: Self::Method) -> &'static [CodeLine<Self::Line>];

    /// The input's named arguments, in the order of the judge's signature.
    fn arguments(&self) -> Vec<(&'static str, Value)>;
    /// About how much memory the input takes.
    fn bytes(&self) -> usize;
    fn solve<S: Sink<Self::Step>>(
        &self,
        method: Self::Method,
        rule: Rule,
        sink: &mut S,
    ) -> Result<Answer, S::Full>;
    fn index(&self, rule: Rule, steps: &[Self::Step], cancellation: &Cancellation) -> Self::Index;
    /// The first thing that `yours` gets wrong. It must differ from `right`. `None` if it is not
    /// shaped like an answer.
    fn dispute(&self, right: &Answer, yours: &Answer) -> Option<Self::Dispute>;

    fn narrate(trace: &Trace<Self>, step: usize) -> Narration;
    /// A fact about a step, with its key, that is too large to keep in the step itself.
    fn derived_fact(_: &Trace<Self>, _step: usize) -> Option<(&'static str, Value)> {
        None
    }
    /// Whether a step's long effect has so much in it that it deserves more time than most.
    fn has_large_effect(_: &Trace<Self>, _step: usize) -> bool {
        false
    }
    /// One sentence for steps that go by too fast for their own. They do not include the answer.
    fn summarise(trace: &Trace<Self>, steps: StepRange) -> Narration;
    fn readout(trace: &Trace<Self>, step: usize) -> Readout;
    /// Names for a chapter, the longest first. They give away nothing that comes after `step`.
    fn chapter_names(trace: &Trace<Self>, chapter: usize, step: usize) -> Vec<Msg>;
    /// The step that shows why a wrong answer is wrong.
    fn deciding_step(trace: &Trace<Self>, dispute: Self::Dispute) -> Option<usize>;

    /// The index of the board that is shown at a step.
    fn board_at(trace: &Trace<Self>, step: usize) -> usize;
    /// The part of a board that the case ever touches.
    fn content(&self, board: usize) -> Region;
    /// The places of a board that a film can point at.
    fn place_range(&self, board: usize, rule: Rule) -> PlaceRange;
    /// What a step needs in view. `None` is the whole board.
    fn focus_region(trace: &Trace<Self>, step: usize) -> Option<Region>;

    /// The strategy that was asked for if the puzzle has it, and otherwise its default.
    fn choose(asked: Option<Strategy>) -> (Strategy, Self::Method) {
        let known = Self::STRATEGIES.iter().find(|(strategy, _)| Some(*strategy) == asked);
        *known.unwrap_or(&Self::STRATEGIES[0])
    }

    fn solve_quietly(&self, asked: Option<Strategy>, rule: Rule) -> Answer {
        let Ok(answer) = self.solve(Self::choose(asked).1, rule, &mut Discard);
        answer
    }
}

/// Every step of one solver run. Its last step is the answer.
pub(crate) struct Trace<P: Puzzle> {
    pub input: Arc<P>,
    pub method: P::Method,
    pub rule: Rule,
    pub answer: Answer,
    pub outline: Arc<Outline>,
    pub index: P::Index,
    /// Where a student's answer goes wrong.
    pub dispute: Option<P::Dispute>,
    steps: Vec<P::Step>,
    /// The running total of work at each step, step 0 included.
    total_work: Vec<u64>,
}

impl<P: Puzzle> Trace<P> {
    /// Runs the solver and keeps its steps. `got` is a student's answer, to compare with the right
    /// one.
    pub fn record(
        input: Arc<P>,
        Variant { strategy, rule, .. }: Variant,
        got: Option<&Answer>,
        cancellation: &Cancellation,
    ) -> Result<Self, Halt> {
        let (_, method) = P::choose(Some(strategy));
        let mut sink = StepRecorder::new(cancellation);
        let answer = input.solve(method, rule, &mut sink)?;
        let steps = sink.steps;
        let mut outline = Outline { last_step: steps.len(), ..Outline::default() };
        let mut total_work = Vec::with_capacity(steps.len() + 1);
        total_work.push(0);
        for (number, step) in (1..).zip(&steps) {
            if step.opens_chapter() {
                outline.chapters.push(number);
            }
            if let Some(tone) = step.verdict() {
                outline.events.push(Event { step: number, tone });
            }
            if step.verdict() == Some(Tone::Bad) {
                outline.bad_events.push(number);
            }
            if step.finds_fault() {
                outline.faults.push(number);
            }
            total_work.push(total_work[number - 1] + u64::from(step.work()));
        }
        let index = input.index(rule, &steps, cancellation);
        if cancellation.is_requested() {
            return Err(Halt::Cancelled);
        }
        let dispute = got.filter(|got| **got != answer).and_then(|got| input.dispute(&answer, got));
        let outline = Arc::new(outline);
        Ok(Self { input, method, rule, answer, outline, index, dispute, steps, total_work })
    }

    /// The narration of a step that lights the line of pseudo-code called `name`.
    pub fn narration(&self, name: P::Line, tone: Tone, say: Msg) -> Narration {
        let index = P::code(self.method).iter().position(|line| line.names.contains(&name));
        Narration { line: index.map_or(0, |index| index + 1), tone, ..Narration::without_line(say) }
    }

    /// The step with this number. `None` at step 0.
    pub fn step(&self, step: usize) -> Option<&P::Step> {
        self.steps.get(step.checked_sub(1)?)
    }

    /// Steps 1 to `step`.
    pub fn steps_to(&self, step: usize) -> &[P::Step] {
        &self.steps[..step.min(self.steps.len())]
    }

    /// The steps up to `step`, starting from the latest one for which `opens` is true.
    pub fn trail(&self, step: usize, opens: impl Fn(&P::Step) -> bool) -> &[P::Step] {
        let steps = self.steps_to(step);
        &steps[steps.iter().rposition(opens).unwrap_or(0)..]
    }

    /// About how much memory the trace takes.
    pub fn bytes(&self) -> usize {
        /// An event's share of the outline, the index and the answer.
        const EVENT_BYTES: usize = 160;
        let weight: usize = self.steps.iter().map(Step::weight).sum();
        weight * (size_of::<P::Step>() + size_of::<u64>()) + self.outline.events.len() * EVENT_BYTES
    }

    pub fn work_by(&self, step: usize) -> u64 {
        self.total_work[step.min(self.steps.len())]
    }
}
