//! The findings about two people whom a program lets through.
//!
//! The program is run again without each of them. What the real run has more of than both of those
//! together happens only because both are there.

use std::collections::HashMap;
use std::ops::Range;

use super::list::Findings;
use super::verdict::or_verdict;
use crate::check::replay::execution::OperationKind;
use crate::check::replay::survey::Survey;
use crate::locale::msg;
use crate::model::Cell;
use crate::model::place::Place;
use crate::model::replay::Suspect;
use crate::source::Language;

/// What makes two operations of different runs the same.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Signature {
    Read(Place),
    Condition { test: usize, result: bool, places: Vec<Place>, operands: Vec<String> },
    Flag { line: usize, value: String },
}

/// The operations of one run on the disputed board, and how often each kind occurs.
struct Tally<'s> {
    survey: &'s Survey<'s>,
    range: Range<usize>,
    signatures: Vec<(usize, Signature)>,
    counts: HashMap<Signature, usize>,
}

impl<'s> Tally<'s> {
    fn new(survey: &'s Survey, board: usize) -> Self {
        let range = survey.range_of_board(board).unwrap_or(0..survey.operations.len());
        let signatures: Vec<_> =
            range.clone().filter_map(|at| Some((at, signature_of(survey, at)?))).collect();
        let mut counts = HashMap::new();
        for (_, signature) in &signatures {
            *counts.entry(signature.clone()).or_default() += 1;
        }
        Self { survey, range, signatures, counts }
    }

    fn count(&self, signature: &Signature) -> usize {
        self.counts.get(signature).copied().unwrap_or(0)
    }

    /// The last operation whose signature `is_wanted`.
    fn last(&self, is_wanted: impl Fn(&Signature) -> bool) -> Option<usize> {
        self.signatures.iter().rfind(|(_, signature)| is_wanted(signature)).map(|(at, _)| *at)
    }
}

fn signature_of(survey: &Survey, index: usize) -> Option<Signature> {
    let operation = &survey.operations[index];
    Some(match &operation.kind {
        OperationKind::Condition(condition) => {
            let tests = condition.passed.iter().chain([&condition.settling]);
            let operands =
                tests.flat_map(|test| &test.operands).map(|it| it.value.text(Language::Python));
            Signature::Condition {
                test: condition.settling.site,
                result: condition.result,
                places: survey
                    .reads_behind(index)
                    .into_iter()
                    .filter_map(|at| survey.place_read(at))
                    .collect(),
                operands: operands.collect(),
            }
        }
        OperationKind::Assignment(variable) => {
            Signature::Flag { line: operation.line(), value: variable.value.text.clone() }
        }
        _ => Signature::Read(survey.place_read(index)?),
    })
}

struct PairRuns<'s> {
    people: [Cell; 2],
    both: Tally<'s>,
    /// The runs without the first person, and without the second.
    without: [Tally<'s>; 2],
}

/// `without` are the runs without the first and the second of the suspect's cells.
pub fn about_missed_pair(survey: &Survey, without: [&Survey; 2], suspect: &Suspect) -> Findings {
    let runs = PairRuns {
        people: [suspect.cells[0], suspect.cells[1]],
        both: Tally::new(survey, suspect.board),
        without: without.map(|survey| Tally::new(survey, suspect.board)),
    };
    let mut findings = Findings::default();
    if !runs.mark_overwritten_flag(&mut findings) {
        if runs.searches_from_each() {
            let between: Vec<_> =
                suspect.way.iter().copied().filter(|it| !runs.people.contains(it)).collect();
            runs.mark_search(&between, &mut findings);
        } else {
            runs.mark_comparison(&mut findings);
        }
    }
    or_verdict(findings, survey, runs.both.range)
}

impl PairRuns<'_> {
    fn needs_both(&self, signature: &Signature) -> bool {
        self.both.count(signature) > self.without.iter().map(|it| it.count(signature)).sum()
    }

    /// Whether an operation happens more often with the person at this index than without.
    fn is_added_by(&self, person: usize, signature: &Signature) -> bool {
        self.both.count(signature) > self.without[person].count(signature)
    }

    /// Whether one person alone makes the program read cells, as a search from each one does.
    fn searches_from_each(&self) -> bool {
        let [first, second] = &self.without;
        let reads = first
            .counts
            .keys()
            .chain(second.counts.keys())
            .filter(|it| matches!(it, Signature::Read(_)));
        reads.into_iter().any(|read| first.count(read) != second.count(read))
    }

    fn mark_overwritten_flag(&self, findings: &mut Findings) -> bool {
        let Tally { survey, range, .. } = &self.both;
        let flag_at = |at: usize| match &survey.operations[at].kind {
            OperationKind::Assignment(flag) => Some(flag),
            _ => None,
        };
        let is_new = |it: &Signature| {
            matches!(it, Signature::Flag { .. })
                && self.without.iter().all(|run| run.count(it) == 0)
        };
        let Some(set) = self.both.last(is_new) else { return false };
        let Some(flag) = flag_at(set) else { return false };
        // After the board's last read, a line that also ran before its first sets the next board up.
        let last_read =
            range.clone().rfind(|at| survey.board_matches[*at].is_some()).unwrap_or(range.end);
        let is_set_up = |at: usize| {
            let line = survey.operations[at].line();
            at > last_read
                && (0..range.start)
                    .rev()
                    .find(|at| flag_at(*at).is_some_and(|it| it.name == flag.name))
                    .is_some_and(|at| survey.operations[at].line() == line)
        };
        let overwrites = |at: &usize| {
            flag_at(*at).is_some_and(|it| it.name == flag.name && it.value != flag.value)
                && !is_set_up(*at)
        };
        let Some(overwritten) = (set..range.end).find(overwrites) else { return false };
        let [a, b] = self.people;
        findings.mark(set, msg!("replay-mark-flag", flag = flag.name.as_str(), a = a, b = b));
        findings.mark(overwritten, msg!("replay-mark-overwritten", flag = flag.name.as_str()));
        true
    }

    fn mark_comparison(&self, findings: &mut Findings) {
        let [a, b] = self.people;
        let is_true = |it: &Signature| matches!(it, Signature::Condition { result: true, .. });
        let is_condition =
            |it: &Signature| matches!(it, Signature::Condition { test, .. } if !self.counts(*test));
        if let Some(index) = self.both.last(|it| is_condition(it) && self.needs_both(it)) {
            findings.mark(index, msg!("replay-mark-pair", a = a, b = b));
        }
        if let Some(index) =
            self.both.last(|it| is_condition(it) && is_true(it) && self.needs_both(it))
        {
            findings.mark(index, msg!("replay-mark-pair-true", a = a, b = b));
        }
    }

    fn mark_search(&self, between: &[Cell], findings: &mut Findings) {
        let survey = self.both.survey;
        let [a, b] = self.people;
        let reading = |signature: &Signature, person: usize, cells: &[Cell]| {
            let Signature::Condition { places, .. } = signature else { return false };
            cells.iter().any(|cell| places.contains(&Place::Cell(*cell)))
                && self.is_added_by(person, signature)
        };
        let looks_at_other = |person: usize| {
            self.is_added_by(person, &Signature::Read(Place::Cell(self.people[1 - person])))
        };
        let sees_other = |it: &Signature| {
            (0..2).any(|person| {
                looks_at_other(person) && reading(it, person, &[self.people[1 - person]])
            })
        };
        let marked = if let Some(index) = self.both.last(sees_other) {
            findings.mark(index, msg!("replay-mark-other", a = a, b = b));
            Some((index, &self.people[..]))
        } else if let Some(index) =
            self.both.last(|it| (0..2).any(|person| reading(it, person, between)))
        {
            findings.mark(index, msg!("replay-mark-between", a = a, b = b));
            Some((index, between))
        } else {
            let is_added = |it: &Signature| {
                matches!(it, Signature::Condition { places, .. } if !places.is_empty())
                    && (0..2).any(|person| self.is_added_by(person, it))
            };
            if let Some(index) = self.both.last(is_added) {
                findings.mark(index, msg!("replay-mark-search", a = a, b = b));
            }
            None
        };
        if let Some((index, cells)) = marked {
            let is_about = |read: &usize| {
                cells.iter().any(|it| survey.place_read(*read) == Some(Place::Cell(*it)))
            };
            let mut reads = survey.reads_behind(index).into_iter().rev().filter(is_about);
            if let Some(source) =
                reads.find_map(|read| survey.source_of(read, self.both.range.start))
            {
                findings.mark(source, msg!("replay-mark-source"));
            }
        }
        let is_followed = |run: &Tally| run.survey.follows_all_reads(run.range.clone());
        if !looks_at_other(0)
            && !looks_at_other(1)
            && is_followed(&self.both)
            && self.without.iter().all(is_followed)
        {
            findings.omit(msg!("replay-unread-other", a = a, b = b));
        }
    }

    /// Whether a test belongs to a counting loop.
    fn counts(&self, test: usize) -> bool {
        let tables = &self.both.survey.tracer.tables;
        tables.conditions[tables.tests[test].condition].counts
    }
}
