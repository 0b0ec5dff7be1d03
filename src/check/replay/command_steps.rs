//! Builds the replay steps of a program that carries out commands. Its state after each command is
//! found without probes, by calling it on the commands so far.

use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::builder::ReplayBuilder;
use super::execution::{Operation, OperationKind};
use crate::check::outcome::CallOutcome;
use crate::check::runner::{Globals, Runner};
use crate::check::time_limits::scaled;
use crate::check::verdict::right_answer;
use crate::locale::text::format_count;
use crate::locale::{Msg, msg};
use crate::model::replay::{Built, PieceState, Replay};
use crate::model::{Answer, Detail, Tone};
use crate::puzzles::Input;
use crate::puzzles::replay::{BoardSnapshot, CallContext, ReplayEvent};
use crate::system::interrupt::StopReason;

/// Twice as many as the judge sends.
const MOST_COMMANDS: usize = 2_000;
const BUDGET: Duration = Duration::from_secs(20);

/// A program's operations, and which of them belong to each command.
#[derive(Default)]
pub struct CommandOperations<'c> {
    pub operations: &'c [Operation],
    /// A range of operations for each command. Empty if the loop over the commands was not found.
    pub iterations: Vec<Range<usize>>,
    pub detail: Detail,
}

impl CommandOperations<'_> {
    /// Pushes a range of operations as steps. Unless every line is wanted, a line is a step only at
    /// `loop_depth`, that is, in the command loop itself.
    fn push(&self, builder: &mut ReplayBuilder, range: Range<usize>, loop_depth: Option<usize>) {
        for operation in &self.operations[range] {
            let is_skipped = matches!(operation.kind, OperationKind::Line)
                && self.detail != Detail::EveryLine
                && Some(operation.depth) != loop_depth;
            if !is_skipped && let Some(event) = operation.kind.event() {
                builder.push(event, operation.call_context.clone());
            }
        }
    }
}

pub fn build<P: Replay + Into<Input>>(
    puzzle: &P,
    runner: &mut Runner,
    command_operations: &CommandOperations,
) -> Result<ReplayBuilder, StopReason> {
    let mut builder = ReplayBuilder::default();
    let deadline = Instant::now() + scaled(BUDGET);
    let mut built: Option<Built> = None;
    let mut shown = 0;
    for (command, name) in puzzle.commands().into_iter().enumerate() {
        if command == MOST_COMMANDS || Instant::now() > deadline {
            builder.push(
                ReplayEvent::Cut(msg!("replay-commands-cut", count = format_count(command as u64))),
                CallContext::default(),
            );
            return Ok(builder);
        }
        builder.open_chapter(vec![name.clone(), (command + 1).into()]);
        builder.picture = picture(&built, Some(command));
        let iteration = command_operations.iterations.get(command).cloned();
        let start = match &iteration {
            Some(iteration) => iteration.start,
            None if command_operations.iterations.is_empty() => command_operations.operations.len(),
            None => shown,
        };
        command_operations.push(&mut builder, shown..start, None);
        shown = start;
        let mut call_context = CallContext::default();
        if let Some(iteration) = iteration {
            command_operations.push(
                &mut builder,
                iteration.clone(),
                Some(command_operations.operations[iteration.start].depth),
            );
            call_context =
                builder.steps.last().map(|last| last.call_context.clone()).unwrap_or_default();
            shown = iteration.end;
        }

        let input: Input = puzzle.first_commands(command + 1).into();
        let CallOutcome::Answer(yours) = runner.call(&input, Globals::Fresh)? else {
            let say = msg!("replay-command-fails", command = name);
            builder.push(
                ReplayEvent::Command { number: command + 1, parts: None, say, tone: Tone::Bad },
                call_context,
            );
            return Ok(builder);
        };
        let now = Built { yours, right: right_answer(&input) };
        let (say, tone) = describe_command::<P>(&input, name, built.as_ref(), &now);
        let parts = Some(now.yours.clone());
        built = Some(now);
        builder.picture = picture(&built, Some(command));
        builder.push(ReplayEvent::Command { number: command + 1, parts, say, tone }, call_context);
    }
    builder.picture = picture(&built, None);
    command_operations.push(&mut builder, shown..command_operations.operations.len(), None);
    Ok(builder)
}

fn picture(built: &Option<Built>, command: Option<usize>) -> Arc<BoardSnapshot> {
    Arc::new(BoardSnapshot {
        piece_state: PieceState { built: built.clone(), command, ..PieceState::default() },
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
