//! Turns one trusted run of a student's program into the steps of its replay.

use std::ops::Range;

use super::builder::ReplayBuilder;
use super::command_steps::CommandOperations;
use super::events::EventMaker;
use super::execution::Execution;
use super::findings::{
    Findings, about_crux, about_failure, about_listing, about_missed_pair, about_stray,
    about_verdict,
};
use super::structures::Structures;
use super::survey::Survey;
use super::tracer::Tracer;
use super::wall_changes::{WallChanges, puts_up};
use super::{board_steps, command_loop, command_steps};
use crate::check::outcome::CallOutcome;
use crate::locale::msg;
use crate::model::replay::{Replay, Suspect};
use crate::model::{Answer, Detail, ProbeSet};
use crate::puzzles::{Input, Run};

/// A run with probes whose log can be trusted, and all else that its replay is made from.
pub struct ReplayParts<'r, P> {
    pub puzzle: &'r P,
    /// The puzzle's own run, which knows how the program's answer is wrong.
    pub right: &'r Run,
    pub outcome: &'r CallOutcome,
    pub tracer: &'r Tracer,
    pub execution: &'r Execution,
    /// The runs without each of the suspect's two pieces, with their inputs.
    pub without: &'r [(P, Execution)],
    pub structures: &'r Structures,
}

impl<P: Replay + Into<Input>> ReplayParts<'_, P> {
    /// Also finds the suspect, if only the run can tell it.
    pub fn assemble(
        &self,
        detail: Detail,
        suspect: &mut Option<Suspect>,
    ) -> (ReplayBuilder, Findings) {
        let survey = &Survey::new(self.puzzle, self.tracer, self.execution);
        let iterations = self.iterations();
        let commands = iterations.as_deref().unwrap_or_default();
        let changes = &WallChanges::find(survey, commands, &self.puzzle.piece_places());
        let findings = match self.outcome.answer() {
            _ if self.tracer.probes == ProbeSet::Basic => Findings::default(),
            None => about_failure(survey),
            Some(_) if self.right.dispute.is_none() => Findings::default(),
            Some(_) if survey.shape.is_wall() => self.about_commands(survey, commands, changes),
            Some(yours) => self.about_boards(survey, yours, suspect),
        };
        let mut events = EventMaker { survey, findings: &findings, detail };
        let mut notes = Vec::new();
        let mut builder = if survey.shape.is_wall() {
            if iterations.is_none() {
                notes.push(msg!("replay-untied"));
            }
            let operations = CommandOperations::new(self.puzzle, events, commands, changes);
            command_steps::build(self.puzzle, self.structures, Some(operations))
        } else {
            if self.tracer.calibration.is_empty() {
                notes.push(msg!("replay-unmapped"));
                events.detail = Detail::EveryLine;
            }
            board_steps::build(self.puzzle, events)
        };
        builder.notes = notes;
        (builder, findings)
    }

    /// The operations of each command, if the program's loop over them was found.
    fn iterations(&self) -> Option<Vec<Range<usize>>> {
        let has_ended = self.outcome.answer().is_some() && !self.execution.is_cut;
        let commands = self.puzzle.commands().len();
        command_loop::iterations(
            self.execution,
            self.tracer.command_loop_line?,
            commands,
            has_ended,
            &self.tracer.tables,
        )
    }

    /// `iterations` is empty if the loop over the commands was not found.
    fn about_commands(
        &self,
        survey: &Survey,
        iterations: &[Range<usize>],
        changes: &WallChanges,
    ) -> Findings {
        let listing = iterations.last().map_or(0, |last| last.end)..survey.operations.len();
        let about_first_wrong = || {
            let command = self.structures.first_wrong()?;
            let range = iterations.get(command)?.clone();
            let own_part = self.puzzle.piece_places()[command];
            if let Some(stray) = changes.stray_in(range.clone(), own_part) {
                return Some(about_stray(survey, stray, own_part));
            }
            let built = &self.structures.after_each[command];
            let plan = self.puzzle.first_commands(command + 1);
            let crux = plan.crux(self.right.variant.rule, &built.right, &built.yours)?;
            let Some(part) = crux.missing.filter(|part| puts_up(survey, *part, range.clone()))
            else {
                return Some(about_crux(survey, range, crux));
            };
            let mut findings = about_listing(survey, listing.clone());
            findings.omit(msg!("replay-unlisted", part = part));
            Some(findings)
        };
        // If no one command is wrong about its own part, the listing is what is left.
        about_first_wrong().unwrap_or_else(|| about_listing(survey, listing))
    }

    fn about_boards(
        &self,
        survey: &Survey,
        yours: &Answer,
        suspect: &mut Option<Suspect>,
    ) -> Findings {
        let rule = self.right.variant.rule;
        let so_far = survey.erased().and_then(|erased| self.puzzle.answer_so_far(yours, erased));
        let yours = so_far.as_ref().unwrap_or(yours);
        if so_far.is_some() {
            *suspect = self.puzzle.suspect(rule, self.right.answer(), yours);
        }
        let whole = 0..survey.operations.len();
        let Some(suspect) = suspect else { return about_verdict(survey, whole) };
        if let [first, second] = self.without {
            let [first, second] = [first, second]
                .map(|(puzzle, execution)| Survey::new(puzzle, self.tracer, execution));
            return about_missed_pair(survey, [&first, &second], suspect);
        }
        let range = match suspect.erased_before {
            Some(count) => survey.range_of_match(count),
            None => survey.range_of_board(suspect.board),
        };
        match (range, self.puzzle.crux(rule, self.right.answer(), yours)) {
            (Some(range), Some(crux)) => about_crux(survey, range, crux),
            (range, _) => about_verdict(survey, range.unwrap_or(whole)),
        }
    }
}
