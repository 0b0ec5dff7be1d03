//! Builds the replay steps of a program that carries out commands.

use std::ops::Range;
use std::sync::Arc;

use super::accesses::{AccessMaker, AccessTarget};
use super::builder::ReplayBuilder;
use super::events::EventMaker;
use super::execution::{ArrayAccess, OperationKind};
use super::structures::Structures;
use super::wall_changes::WallChanges;
use crate::locale::text::format_count;
use crate::locale::{Msg, msg};
use crate::model::replay::{Built, PieceState, Replay};
use crate::model::{Answer, ProbeSet, Tone};
use crate::puzzles::Input;
use crate::puzzles::replay::{AccessPlace, BoardSnapshot, CallContext, ReplayEvent};

/// A program's operations, and which of them belong to each command.
pub struct CommandOperations<'c> {
    events: EventMaker<'c>,
    accesses: AccessMaker<'c>,
    /// A range of operations for each command. Empty if the loop over the commands was not found.
    iterations: &'c [Range<usize>],
    /// How many operations have been gone through.
    shown: usize,
    changes: &'c WallChanges,
}

impl<'c> CommandOperations<'c> {
    pub fn new<P: Replay>(
        puzzle: &P,
        events: EventMaker<'c>,
        iterations: &'c [Range<usize>],
        changes: &'c WallChanges,
    ) -> Self {
        let tracer = events.survey.tracer;
        Self {
            events,
            accesses: AccessMaker::new(tracer, tracer.snapshot_side(puzzle)),
            iterations,
            shown: 0,
            changes,
        }
    }

    /// Pushes the steps of a command, and those that lead up to it. Returns whether it has any own.
    fn push_command(&mut self, builder: &mut ReplayBuilder, command: usize) -> bool {
        let Some(iteration) = self.iterations.get(command).cloned() else {
            if self.iterations.is_empty() {
                self.push_rest(builder);
            }
            return false;
        };
        self.push_until(builder, iteration.start, None);
        let survey = self.events.survey;
        // Without conditions, only the loop's own lines show what the program does.
        let has_lines = survey.tracer.probes == ProbeSet::Basic;
        self.push_until(
            builder,
            iteration.end,
            has_lines.then(|| survey.operations[iteration.start].depth()),
        );
        true
    }

    fn push_rest(&mut self, builder: &mut ReplayBuilder) {
        self.push_until(builder, self.events.survey.operations.len(), None);
    }

    /// Each line at `line_depth` is a step, even if not every line is wanted.
    fn push_until(&mut self, builder: &mut ReplayBuilder, end: usize, line_depth: Option<usize>) {
        for index in std::mem::replace(&mut self.shown, end)..end {
            let operation = &self.events.survey.operations[index];
            let changed = self.changes.at(index);
            if builder.picture.piece_state.changed_parts != changed {
                Arc::make_mut(&mut builder.picture).piece_state.changed_parts = changed.into();
            }
            let event = match &operation.kind {
                OperationKind::Line if Some(operation.depth()) == line_depth => {
                    Some(ReplayEvent::Line)
                }
                OperationKind::ArrayAccess(access) => {
                    self.access(index, access, builder.next_step())
                }
                _ => self.events.event(index, builder),
            };
            if let Some(event) = event {
                builder.push_operation(event, index, operation);
            }
        }
    }

    fn access(&mut self, index: usize, access: &ArrayAccess, step: usize) -> Option<ReplayEvent> {
        let survey = self.events.survey;
        let place = survey.place_of(index)?;
        let target = |_: &[i64]| AccessTarget {
            place: AccessPlace::Wall(place),
            is_on_board: survey.shape.contains(place),
        };
        Some(ReplayEvent::Access(Box::new(self.accesses.event(access, step, target))))
    }
}

/// `operations` is `None` for a program whose lines cannot be followed.
pub fn build<P: Replay + Into<Input>>(
    puzzle: &P,
    structures: &Structures,
    mut operations: Option<CommandOperations>,
) -> ReplayBuilder {
    let mut builder = ReplayBuilder::default();
    let mut built: Option<&Built> = None;
    for (command, name) in puzzle.commands().into_iter().enumerate() {
        let now = structures.after_each.get(command);
        if now.is_none() && !structures.ends_in_failure {
            let say = msg!("replay-commands-cut", count = format_count(command as u64));
            builder.push(ReplayEvent::Cut(say), CallContext::default());
            return builder;
        }
        builder.open_chapter(vec![name.clone(), (command + 1).into()]);
        builder.picture = picture(built, Some(command));
        let has_own_steps =
            operations.as_mut().is_some_and(|it| it.push_command(&mut builder, command));
        let last = builder.steps.last().filter(|_| has_own_steps);
        let call_context = last.map(|last| last.call_context.clone()).unwrap_or_default();

        let number = command + 1;
        let Some(now) = now else {
            let say = msg!("replay-command-fails", command = name);
            builder.push(
                ReplayEvent::Command { number, parts: None, say, tone: Tone::Bad },
                call_context,
            );
            return builder;
        };
        let (say, tone) =
            describe_command::<P>(&puzzle.first_commands(number).into(), name, built, now);
        built = Some(now);
        builder.picture = picture(built, Some(command));
        builder.push(
            ReplayEvent::Command { number, parts: Some(now.yours.clone()), say, tone },
            call_context,
        );
    }
    builder.picture = picture(built, None);
    if let Some(operations) = &mut operations {
        operations.push_rest(&mut builder);
    }
    builder
}

fn picture(built: Option<&Built>, command: Option<usize>) -> Arc<BoardSnapshot> {
    Arc::new(BoardSnapshot {
        piece_state: PieceState { built: built.cloned(), command, ..PieceState::default() },
        ..BoardSnapshot::default()
    })
}

/// The sentence and the tone for a command. Only one at which the program diverges from the right
/// answer is marked as wrong.
fn describe_command<P: Replay>(
    input: &Input,
    command: Msg,
    before: Option<&Built>,
    now: &Built,
) -> (Msg, Tone) {
    let was_right = before.is_none_or(|before| before.yours == before.right);
    let nothing = Answer::new([0; 0]);
    let is_unchanged = now.yours == *before.map_or(&nothing, |before| &before.yours);

    match input.behaviour(&now.right, &now.yours) {
        None if !was_right => (msg!("replay-command-right-again", command = command), Tone::Good),
        None if is_unchanged => (msg!("replay-command-ignored", command = command), Tone::Good),
        None => (msg!("replay-command-done", command = command), Tone::Good),
        Some(behaviour) if was_right => (behaviour, Tone::Bad),
        Some(_) => {
            let differs = msg!("replay-command-differs", command = command);
            (Msg::join([differs].into_iter().chain(P::flaw_in(&now.yours)), " "), Tone::Neutral)
        }
    }
}
