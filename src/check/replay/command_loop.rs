//! Finds a program's loop over the commands, and so which operations belong to which command.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::sync::Arc;

use super::calibration::Sample;
use super::execution::{Execution, Operation, OperationKind};
use crate::check::instrument::ProbeTables;
use crate::puzzles::replay::CallContext;

/// For each source line, the indices of the operations that reach it. The statements that follow a
/// condition on its line, as in `if (b) add(part);`, do not reach it again.
fn visits(execution: &Execution) -> BTreeMap<usize, Vec<usize>> {
    let mut visits = BTreeMap::<_, Vec<_>>::new();
    // At each depth, the latest condition, until another line runs.
    let mut tested = HashMap::<usize, &CallContext>::new();
    for (at, Operation { kind, call_context: now }) in execution.operations.iter().enumerate() {
        let is_same_line =
            |it: &&CallContext| it.line == now.line && Arc::ptr_eq(&it.calls, &now.calls);
        match (kind, now.line) {
            (OperationKind::Condition(_), _) => _ = tested.insert(now.depth, now),
            (OperationKind::Line, Some(line))
                if !tested.get(&now.depth).is_some_and(is_same_line) =>
            {
                tested.remove(&now.depth);
                visits.entry(line).or_default().push(at);
            }
            _ => {}
        }
    }
    visits
}

/// The first line of the loop's body. It runs once for each command, in every sample.
pub fn first_line(samples: &[Sample]) -> Option<usize> {
    let all: Vec<_> =
        samples.iter().map(|sample| (sample.commands, visits(&sample.execution))).collect();
    let runs_for_each = |line: &usize| {
        all.iter().all(|(count, visits)| visits.get(line).is_some_and(|it| it.len() == *count))
    };
    let (count, visits) = all.last().filter(|(count, _)| *count > 1)?;
    let candidates = || visits.iter().filter(|(line, _)| runs_for_each(line));
    // Another loop may only copy the commands. The loop that carries them out does more work.
    let (_, busiest) = candidates().max_by_key(|(_, at)| at[count - 1] - at[0])?;
    let in_that_loop = candidates().filter(|(_, at)| at[0] < busiest[1] && at[1] > busiest[0]);
    in_that_loop.min_by_key(|(_, at)| at[0]).map(|(line, _)| *line)
}

/// The range of operations for each command that was begun. `None` if the number of visits to
/// `first_line` does not fit the number of commands.
pub fn iterations(
    execution: &Execution,
    first_line: usize,
    commands: usize,
    has_ended: bool,
    tables: &ProbeTables,
) -> Option<Vec<Range<usize>>> {
    let starts = visits(execution).remove(&first_line)?;
    if starts.len() > commands || starts.len() < commands && has_ended {
        return None;
    }
    let last = *starts.last()?;
    let depth = execution.operations[last].depth();
    let own_loop = tables.loops.iter().filter(|lines| lines.contains(&first_line));
    let own_loop = own_loop.max_by_key(|lines| lines.start());
    let has_left = |at: &usize| {
        let operation = &execution.operations[*at];
        let is_outside = own_loop
            .zip(operation.call_context.line)
            .is_some_and(|(lines, line)| !lines.contains(&line));
        operation.depth() < depth || operation.depth() == depth && is_outside
    };
    let end =
        (last..execution.operations.len()).find(has_left).unwrap_or(execution.operations.len());
    Some(
        starts
            .iter()
            .zip(starts[1..].iter().chain([&end]))
            .map(|(start, end)| *start..*end)
            .collect(),
    )
}
