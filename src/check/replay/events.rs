//! Decides which operations are steps, other than accesses to a board, and what each one says.

use std::sync::Arc;

use super::builder::ReplayBuilder;
use super::datum::Datum;
use super::difference;
use super::execution::{EvaluatedCondition, EvaluatedTest, Lookup, OperationKind};
use super::findings::Findings;
use super::holdings::Collection;
use super::repeats;
use super::survey::Survey;
use super::values::place_of_name;
use crate::check::instrument::OperandRole;
use crate::locale::text::shorten;
use crate::locale::{Msg, msg};
use crate::model::Detail;
use crate::puzzles::replay::{
    Access, CallContext, CollectionKind, Condition, ReplayEvent, ShownCall, TestedPart,
};

const LONGEST_VALUE: usize = 40;

/// One thing that explains a test's result.
struct Reason {
    say: Msg,
    /// The step that it names.
    cause: Option<usize>,
}

impl Reason {
    fn value(name: impl Into<Msg>, value: impl Into<Msg>) -> Self {
        let say = msg!("replay-reason-value", name = name.into(), value = value.into());
        Self { say, cause: None }
    }
}

#[derive(Clone, Copy)]
pub struct EventMaker<'e> {
    pub survey: &'e Survey<'e>,
    pub findings: &'e Findings,
    pub detail: Detail,
}

impl EventMaker<'_> {
    /// `None` if the operation is no step of its own.
    pub fn event(&self, index: usize, builder: &mut ReplayBuilder) -> Option<ReplayEvent> {
        let operation = &self.survey.operations[index];
        let tracer = self.survey.tracer;
        let is_marked = self.findings.is_marked(index);
        let line = operation.line();
        match &operation.kind {
            OperationKind::Line if tracer.tables.breaks.contains(&line) => {
                Some(ReplayEvent::Statement(msg!("replay-break", line = line)))
            }
            OperationKind::Line => (self.detail == Detail::EveryLine).then_some(ReplayEvent::Line),
            OperationKind::Condition(condition) => {
                let goes_on_counting =
                    condition.result && tracer.tables.conditions[condition.site].counts;
                (is_marked || !goes_on_counting).then(|| self.condition(condition, index, builder))
            }
            OperationKind::Hold { holding, is_argument } => {
                let places = holding.collection.places();
                // A new board shows the tiles that it no longer has.
                let changes_board = self.survey.board_matches[index]
                    .as_ref()
                    .is_some_and(|it| it.changes.is_some());
                let is_worth_a_step =
                    holding.is_new && !is_argument && (changes_board || !places.is_empty());
                (is_marked || is_worth_a_step).then(|| ReplayEvent::Change {
                    say: difference::replacement(
                        &holding.name,
                        &holding.collection.datum,
                        line,
                        tracer.language(),
                    ),
                    collection: Arc::clone(&holding.name),
                    places,
                })
            }
            OperationKind::Change { before, now } => self.change(index, before, now, builder),
            OperationKind::Assignment(flag) => is_marked.then(|| {
                let value = flag.value.text.as_str();
                ReplayEvent::Statement(msg!(
                    "replay-write",
                    line = line,
                    target = flag.name.as_str(),
                    value = value
                ))
            }),
            OperationKind::Print(text) => Some(ReplayEvent::Print(text.clone())),
            OperationKind::Return(value) => Some(ReplayEvent::Return(value.clone())),
            OperationKind::Cut => Some(ReplayEvent::Cut(msg!("replay-cut"))),
            OperationKind::ArrayAccess(_)
            | OperationKind::UnfollowedAccess
            | OperationKind::Lookup(_) => None,
        }
    }

    fn change(
        &self,
        index: usize,
        before: &Collection,
        now: &Collection,
        builder: &mut ReplayBuilder,
    ) -> Option<ReplayEvent> {
        let operation = &self.survey.operations[index];
        let context = &operation.call_context;
        if repeats::is_told_later(self.survey, index) {
            builder.steps_of.insert(index, builder.next_step());
            return None;
        }
        if let Some(step) = repeats::step_that_told(self.survey, index, builder) {
            builder.steps[step - 1].call_context.collections = Arc::clone(&context.collections);
            builder.steps_of.insert(index, step);
            return None;
        }
        let mut holders = context.collections.iter().chain(context.drawn.iter());
        let name =
            holders.find(|it| it.contents.id == now.contents.id).map(|it| Arc::clone(&it.name));
        let collection = name.unwrap_or_else(|| now.key.name.as_str().into());
        let language = self.survey.tracer.language();
        let [old, new] = [before, now].map(Collection::places);
        let gone = old.iter().filter(|it| !new.contains(it));
        Some(ReplayEvent::Change {
            say: difference::describe(
                &collection,
                &before.datum,
                &now.datum,
                operation.line(),
                language,
            ),
            places: gone.chain(new.iter().filter(|it| !old.contains(it))).copied().collect(),
            collection,
        })
    }

    fn condition(
        &self,
        condition: &EvaluatedCondition,
        index: usize,
        builder: &ReplayBuilder,
    ) -> ReplayEvent {
        let tables = &self.survey.tracer.tables;
        let part = |test: &EvaluatedTest| {
            let quotation = tables.tests[test.site].quotation.clone();
            TestedPart { span: quotation.span, text: quotation.text, result: test.result }
        };
        let mut reasons = self.reasons(&condition.settling, builder);
        let settling = &tables.tests[condition.settling.site];
        if reasons.is_empty() && !settling.iterates {
            reasons = match self.return_reason(index, &settling.quotation.text, builder) {
                Some(reason) => vec![reason],
                None => self.input_reasons(index, &condition.settling, builder),
            };
        }
        let places = condition.reads().filter_map(|read| self.survey.place_of(read));
        ReplayEvent::Condition(Box::new(Condition {
            source: tables.conditions[condition.site].quotation.text.clone(),
            result: condition.result,
            passed: condition.passed.iter().map(part).collect(),
            settling: part(&condition.settling),
            cause: reasons.iter().find_map(|reason| reason.cause),
            reasons: reasons.into_iter().map(|reason| reason.say).collect(),
            places: places.filter(|place| self.survey.shape.contains(*place)).collect(),
        }))
    }

    fn reasons(&self, test: &EvaluatedTest, builder: &ReplayBuilder) -> Vec<Reason> {
        let tables = &self.survey.tracer.tables;
        let last_read = test.reads.last().map(|at| &self.survey.operations[*at].kind);
        if let Some(OperationKind::Lookup(lookup)) = last_read
            && !tables.tests[test.site].iterates
            && let Some(reason) = self.lookup_reason(lookup, test, builder)
        {
            return vec![reason];
        }
        let accesses = || test.reads.iter().filter_map(|at| builder.step_of(*at)?.access());
        let mut reasons = Vec::new();
        for operand in test
            .operands
            .iter()
            .filter(|it| !it.value.is_opaque() || tables.tests[test.site].operands.len() == 1)
        {
            let quotation = &tables.operands[operand.number].quotation;
            let access = accesses().find(|access| access.span == quotation.span);
            let name =
                access.map_or_else(|| shorten(&quotation.text, LONGEST_VALUE), |it| it.target());
            let value = self.text_of(&operand.value);
            let is_truth = matches!(&operand.value, Datum::Scalar(it) if it.is_boolean());
            reasons.push(match access.and_then(|access| access.written_at) {
                Some(step) => Reason {
                    say: msg!("replay-reason-written", name = name, value = value, step = step),
                    cause: Some(step),
                },
                None if name == value || value == "<>" => continue,
                // It would only repeat the test and its result.
                None if name == tables.tests[test.site].quotation.text && is_truth => continue,
                None => Reason::value(name, value),
            });
        }
        reasons
    }

    /// What the program's own function returned to the test of the condition at `index`.
    fn return_reason(&self, index: usize, test: &str, builder: &ReplayBuilder) -> Option<Reason> {
        let operations = self.survey.operations;
        let at = index.checked_sub(1)?;
        let OperationKind::Return(Some(value)) = &operations[at].kind else { return None };
        let ShownCall { function, arguments } = operations[at].call_context.calls.last()?;
        let is_tested = operations[at].depth() > operations[index].depth()
            && test.contains(&format!("{function}("));
        let step = *builder.steps_of.get(&at).filter(|_| is_tested)?;
        let call = format!("{function}({})", shorten(arguments, LONGEST_VALUE));
        let value = shorten(&value.text, LONGEST_VALUE);
        Some(Reason {
            say: msg!("replay-reason-returned", call = call, value = value, step = step),
            cause: Some(step),
        })
    }

    /// The cells and the variables that went into the test of the condition at `index`.
    fn input_reasons(
        &self,
        index: usize,
        test: &EvaluatedTest,
        builder: &ReplayBuilder,
    ) -> Vec<Reason> {
        let operation = &self.survey.operations[index];
        // A read at another depth was made by a recursive call.
        let is_own = |at: &&usize| self.survey.operations[**at].depth() == operation.depth();
        let reads = test.reads.iter().filter(is_own);
        let cells = reads.filter_map(|at| cell_reason(builder.step_of(*at)?.access()?));
        let source = &self.survey.tracer.tables.tests[test.site].quotation.text;
        cells.chain(variables_in(source, &operation.call_context)).collect()
    }

    fn lookup_reason(
        &self,
        lookup: &Lookup,
        test: &EvaluatedTest,
        builder: &ReplayBuilder,
    ) -> Option<Reason> {
        let tables = &self.survey.tracer.tables;
        let site = &tables.operands[lookup.operand];
        let OperandRole::Sought { collection: name, .. } = &site.role else { return None };
        let name = name.as_str();
        let item = self.text_of(&lookup.item);
        let Some(container) = lookup.collection.as_ref().and_then(|it| it.datum.container()) else {
            let name = shorten(&site.quotation.text, LONGEST_VALUE);
            return (site.quotation.text != item).then(|| Reason::value(name, item));
        };
        let has_equal =
            container.members().any(|member| member.identity() == lookup.item.identity());
        let is_whole = container.entries.len() == container.size;
        let was_found = tables.tests[test.site].result_if_found.map(|result| result == test.result);
        let cause =
            lookup.added_by.and_then(|at| builder.steps_of.get(&at)).copied().filter(|_| has_equal);
        let say = match (was_found, cause) {
            (Some(false), _) if has_equal => {
                msg!("replay-reason-lookalike", item = item, name = name)
            }
            (_, Some(step)) => msg!("replay-reason-added", item = item, step = step),
            // The program's own comparison ignores something, which may be the very fault.
            (Some(true), None) if !has_equal && is_whole && lookup.item.container().is_some() => {
                msg!("replay-reason-alike", item = item, name = name)
            }
            (Some(true), None) => msg!("replay-reason-present", item = item, name = name),
            (None, None) if has_equal => msg!("replay-reason-present", item = item, name = name),
            (None, None) if !is_whole => return None,
            _ => msg!("replay-reason-absent", item = item, name = name),
        };
        Some(Reason { say, cause: cause.filter(|_| was_found != Some(false)) })
    }

    fn text_of(&self, datum: &Datum) -> String {
        shorten(&datum.text(self.survey.tracer.language()), LONGEST_VALUE)
    }
}

/// What a test found in a cell that it passes on, as to `includes`.
fn cell_reason(access: &Access) -> Option<Reason> {
    let value = shorten(&access.value.as_ref()?.text, LONGEST_VALUE);
    Some(Reason::value(access.target(), value))
}

/// The values of the variables that a test names, such as the arguments of a call.
fn variables_in(test: &str, context: &CallContext) -> Vec<Reason> {
    const MOST_VARIABLES: usize = 5;
    let placed_reason = |name: &str, value: &str| {
        Some((place_of_name(test, name)?, Reason::value(name, shorten(value, LONGEST_VALUE))))
    };
    let scalars = context.variables.iter().filter_map(|it| placed_reason(&it.name, &it.value.text));
    // A point or a node reads as one value. A list or a set is left to the panel of variables.
    let records = context
        .collections
        .iter()
        .filter(|it| matches!(it.contents.kind, CollectionKind::Object | CollectionKind::Tuple))
        .filter_map(|it| placed_reason(&it.name, &it.contents.text()));
    let mut named: Vec<_> = scalars.chain(records).collect();
    named.sort_by_key(|(at, _)| *at);
    named.into_iter().take(MOST_VARIABLES).map(|(_, reason)| reason).collect()
}
