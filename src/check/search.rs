//! Tries a solution on a campaign of inputs, and shrinks and explains the first failure.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use super::campaign::{Trial, TrialOrigin, campaign};
use super::card::CardResults;
use super::debug_info::DebugInfo;
use super::outcome::CallOutcome;
use super::runner::{Globals, Program, Runner};
use super::shrink::shrink;
use super::time_limits::scaled;
use super::verdict::{Failure, Verdict};
use super::{diagnosis, divergence};
use crate::model::PuzzleKind;
use crate::model::diagnose::Diagnose;
use crate::puzzles::{Input, for_kind};
use crate::system::interrupt::{self, StopReason};

const SHRINK_BUDGET: Duration = Duration::from_secs(20);

/// One search for a counterexample.
pub struct Search<'p> {
    pub program: &'p Program,
    pub puzzle: PuzzleKind,
    /// The student's own inputs, which are tried first and do not count towards `cases`.
    pub own_inputs: Vec<Input>,
    pub seed: u64,
    pub cases: usize,
    pub timeout: Duration,
}

/// What the search is doing, for a progress bar.
#[derive(Clone, Copy)]
pub enum SearchProgress {
    TriedOne,
    Shrinking,
}

pub struct SearchFindings {
    /// The trials up to and including the first that failed.
    pub tried: Vec<Trial>,
    pub failure: Option<Failure>,
    pub card: CardResults,
}

/// A call that did not pass.
struct FailedCall {
    /// The position of its input among those that were tried.
    index: usize,
    outcome: CallOutcome,
}

impl Search<'_> {
    pub fn run(
        &self,
        progress: &(dyn Fn(SearchProgress) + Sync),
    ) -> Result<SearchFindings, StopReason> {
        const TINY_CASE_TIMEOUT: Duration = Duration::from_secs(2);
        let own = self
            .own_inputs
            .iter()
            .map(|input| Trial { input: input.clone(), origin: TrialOrigin::Own });
        let mut trials: Vec<_> = own.chain(campaign(self.puzzle, self.seed, self.cases)).collect();
        let mut runner = Runner::new(self.program, self.timeout);
        let mut first = self.first_failure(&mut runner, &trials, progress)?;
        if let Some(FailedCall { outcome: CallOutcome::Timeout { .. }, .. }) = first {
            runner.timeout = self.timeout.min(TINY_CASE_TIMEOUT);
        }
        let mut card = CardResults::fill_in(&mut runner, self.puzzle)?;
        runner.timeout = self.timeout;
        if first.is_none()
            && let Some((_, broken)) = card.broken().next()
        {
            // So few cases were asked for that only the rule card met a failure.
            first = Some(FailedCall { index: trials.len(), outcome: broken.outcome.clone() });
            trials.push(Trial { input: broken.input.clone(), origin: TrialOrigin::Systematic });
        }
        let (tried, failure) = match first {
            Some(FailedCall { index, outcome }) => {
                progress(SearchProgress::Shrinking);
                (index + 1, Some(self.explain(&mut runner, &trials, index, outcome)?))
            }
            None => (trials.len(), self.find_stale_state(&mut runner, &trials)?),
        };
        if let Some(failure) = &failure {
            card.account_for(failure);
        }
        trials.truncate(tried);
        Ok(SearchFindings { tried: trials, failure, card })
    }

    /// The earliest trial that fails with fresh globals, whichever worker meets it.
    fn first_failure(
        &self,
        runner: &mut Runner,
        trials: &[Trial],
        progress: &(dyn Fn(SearchProgress) + Sync),
    ) -> Result<Option<FailedCall>, StopReason> {
        const MOST_WORKERS: usize = 4;
        let next = AtomicUsize::new(0);
        let end = AtomicUsize::new(trials.len());
        let work = |runner: &mut Runner| -> Result<_, StopReason> {
            loop {
                let at = next.fetch_add(1, Ordering::Relaxed);
                let Some(trial) = trials[..end.load(Ordering::Relaxed)].get(at) else {
                    return Ok(None);
                };
                let outcome = runner.call(&trial.input, Globals::Fresh)?;
                progress(SearchProgress::TriedOne);
                if Verdict::of(&outcome, &trial.input) != Verdict::Pass {
                    end.fetch_min(at, Ordering::Relaxed);
                    return Ok(Some(FailedCall { index: at, outcome }));
                }
            }
        };
        // Copies of an external command might get in each other's way, through a file say.
        let workers = match self.program {
            Program::File(_) => std::thread::available_parallelism().map_or(1, usize::from),
            Program::Command(_) => 1,
        };
        let found: Result<Vec<_>, StopReason> = std::thread::scope(|scope| {
            let extra_work = move || work(&mut Runner::new(self.program, self.timeout));
            let threads: Vec<_> = (1..workers.min(MOST_WORKERS))
                .map(|_| interrupt::spawn(scope, extra_work))
                .collect();
            let own = work(runner);
            threads.into_iter().map(|join| join()).chain([own]).collect()
        });
        Ok(found?.into_iter().flatten().min_by_key(|failed| failed.index))
    }

    /// Shrinks a failed trial, and adds the debug info and the likely cause.
    fn explain(
        &self,
        runner: &mut Runner,
        trials: &[Trial],
        at: usize,
        outcome: CallOutcome,
    ) -> Result<Failure, StopReason> {
        let input = trials[at].input.clone();
        let mut found = Failure::new(Verdict::of(&outcome, &input), input, outcome);
        found.other_outcome = other_outcome(runner, &found)?;
        if found.other_outcome.is_some() {
            // Neither shrinking nor comparing can be trusted with answers that change.
            return Ok(found);
        }
        let smallest = self.shrink_failure(runner, found.clone())?;
        let mut failure = smallest.clone();
        if found.verdict == Verdict::Timeout && smallest.input != found.input {
            // Shrinking used a short timeout, so the smaller case may be slow and not endless.
            failure.outcome = runner.call(&failure.input, Globals::Fresh)?;
            if Verdict::of(&failure.outcome, &failure.input) != found.verdict {
                failure = found;
            }
        }
        if failure.verdict == Verdict::Wrong {
            failure.behaviour = divergence::describe_first_divergence(runner, &failure)?;
        }
        failure.debug_info = DebugInfo::gather(runner, &failure.input, &failure.outcome)?;
        failure.likely_cause = diagnosis::likely_cause(runner, trials, at, &smallest)?;
        Ok(failure)
    }

    fn shrink_failure(
        &self,
        runner: &mut Runner,
        mut failure: Failure,
    ) -> Result<Failure, StopReason> {
        const ENDLESS_CALL_TIMEOUT: Duration = Duration::from_millis(300);
        const SHRINKING_TIMEOUT: Duration = Duration::from_secs(2);
        let verdict = failure.verdict;
        // Waiting out each endless call would use up the budget, so a slow call counts as one.
        let is_endless = verdict == Verdict::Timeout;
        runner.timeout = self.timeout.min(if is_endless {
            ENDLESS_CALL_TIMEOUT
        } else {
            scaled(SHRINKING_TIMEOUT)
        });
        let budget = if is_endless { SHRINK_BUDGET / 2 } else { scaled(SHRINK_BUDGET) };
        failure.is_smallest = shrink(&mut failure.input, Instant::now() + budget, |input| {
            let outcome = runner.call(input, Globals::Fresh)?;
            let fails_alike = Verdict::of(&outcome, input) == verdict;
            if fails_alike {
                failure.outcome = outcome;
            }
            Ok(fails_alike)
        })?;
        runner.timeout = self.timeout;

        Ok(failure)
    }

    /// Looks for a failure that needs the globals of an earlier call. This applies only to a puzzle
    /// whose judge calls one process repeatedly.
    fn find_stale_state(
        &self,
        runner: &mut Runner,
        trials: &[Trial],
    ) -> Result<Option<Failure>, StopReason> {
        const FIRST_TRIALS: usize = 4;
        const CALLS: usize = 300;
        let mistake = for_kind!(self.puzzle, P => P::STALE_STATE);
        let Some(mistake) = mistake else { return Ok(None) };
        if matches!(self.program, Program::Command(_)) {
            return Ok(None);
        }
        let spread = trials.iter().step_by(trials.len().div_ceil(CALLS));
        let sample = trials.iter().take(FIRST_TRIALS).chain(spread);
        let inputs: Vec<_> = sample.map(|trial| trial.input.clone()).collect();
        let Some(FailedCall { index, outcome }) = first_stale_failure(runner, &inputs)? else {
            return Ok(None);
        };
        let mut failure = Failure::new(Verdict::StaleState, inputs[index].clone(), outcome);
        failure.earlier_calls = inputs[..index].to_vec();
        failure.likely_cause = diagnosis::lesson(mistake);
        shrink_stale(runner, &mut failure, &inputs[..index])?;
        Ok(Some(failure))
    }
}

/// Looks for one earlier call that is enough to cause a stale-state failure, and shrinks the two
/// inputs in turn until neither changes.
fn shrink_stale(
    runner: &mut Runner,
    failure: &mut Failure,
    earlier_calls: &[Input],
) -> Result<(), StopReason> {
    let deadline = Instant::now() + scaled(SHRINK_BUDGET);
    let mut fails_after = |earlier: &Input, input: &Input| -> Result<bool, StopReason> {
        let alone = runner.call(input, Globals::Fresh)?;
        let passes_alone = Verdict::of(&alone, input) == Verdict::Pass;
        let failed = first_stale_failure(runner, &[earlier.clone(), input.clone()])?;
        let Some(FailedCall { index: 1, outcome }) = failed else { return Ok(false) };
        if passes_alone {
            failure.outcome = outcome;
        }
        Ok(passes_alone)
    };
    for earlier in earlier_calls.iter().rev().take_while(|_| Instant::now() < deadline) {
        if !fails_after(earlier, &failure.input)? {
            continue;
        }
        let mut earlier = earlier.clone();
        loop {
            let before = [earlier.clone(), failure.input.clone()];
            failure.is_smallest =
                shrink(&mut failure.input, deadline, |it| fails_after(&earlier, it))?
                    && shrink(&mut earlier, deadline, |it| fails_after(it, &failure.input))?;
            if !failure.is_smallest || before == [earlier.clone(), failure.input.clone()] {
                break;
            }
        }
        failure.earlier_calls = vec![earlier];
        break;
    }
    Ok(())
}

/// The first call that fails when all of them share their globals.
fn first_stale_failure(
    runner: &mut Runner,
    inputs: &[Input],
) -> Result<Option<FailedCall>, StopReason> {
    for (index, input) in inputs.iter().enumerate() {
        let outcome = runner.call(input, Globals::in_series(index))?;
        if Verdict::of(&outcome, input) != Verdict::Pass {
            return Ok(Some(FailedCall { index, outcome }));
        }
    }
    Ok(None)
}

/// Repeats a failed call, and returns the first outcome whose answer differs. Hangs are neither
/// repeated nor counted as a difference.
fn other_outcome(
    runner: &mut Runner,
    failure: &Failure,
) -> Result<Option<CallOutcome>, StopReason> {
    const REPEATS: usize = 12;
    const BUDGET: Duration = Duration::from_millis(500);
    let deadline = Instant::now() + scaled(BUDGET);
    if failure.verdict == Verdict::Timeout {
        return Ok(None);
    }
    for repeat in 0..REPEATS {
        if repeat > 0 && Instant::now() >= deadline {
            break;
        }
        let again = runner.call(&failure.input, Globals::Fresh)?;
        let hangs = Verdict::of(&again, &failure.input) == Verdict::Timeout;
        if !hangs && again.answer() != failure.outcome.answer() {
            return Ok(Some(again));
        }
    }
    Ok(None)
}
