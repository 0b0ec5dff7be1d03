//! Where a solution decided what it gets wrong, for people and as JSON.

use serde_json::{Value, json};

use super::failure::indented;
use crate::check::replay::Solution;
use crate::check::runner::Program;
use crate::check::verdict::{Failure, Verdict};
use crate::locale::{Lang, msg};
use crate::model::{Options, ProbeSet, Strategy};
use crate::puzzles::{Replayer, Run};
use crate::system::interrupt::StopReason;

/// Replays a wrong answer. A crash or a hang names its own lines, and a command has none.
pub fn replay_failure(
    solution: &Solution,
    failure: Option<&Failure>,
) -> Result<Option<Run>, StopReason> {
    let is_wrong_answer = |failure: &&Failure| {
        matches!(failure.verdict, Verdict::Wrong | Verdict::StaleState)
            && failure.other_outcome.is_none()
            && failure.outcome.answer().is_some_and(|yours| failure.input.could_be_answer(yours))
    };
    let Some(failure) =
        failure.filter(is_wrong_answer).filter(|_| solution.program.code().is_some())
    else {
        return Ok(None);
    };
    let options = Options {
        probes: ProbeSet::Decisions,
        ..Options::default().with_strategy(Strategy::Yours)
    };
    solution.replay(&failure.case(), options).map(Some)
}

/// Empty if nothing is marked.
pub fn to_lines(run: &Run, program: &Program, lang: Lang) -> Vec<String> {
    let (Some(replay), Program::File(submission)) = (&run.replay, program) else {
        return Vec::new();
    };
    let mut lines: Vec<_> = replay.omissions.iter().map(|it| lang.say(it)).collect();
    for decision in &replay.decisions {
        let narration = run.narrate(decision.step);
        lines.extend(submission.quote(&[narration.line]));
        let why = msg!("check-decision", step = decision.step, why = decision.why.clone());
        lines.extend(indented(vec![lang.say(&why), lang.say(&narration.say)]));
    }
    lines
}

pub fn add_to_json(object: &mut Value, run: &Run, lang: Lang) {
    let Some(replay) = &run.replay else { return };
    let decisions = replay.decisions.iter().map(|decision| {
        let narration = run.narrate(decision.step);
        json!({ "step": decision.step, "line": narration.line, "why": lang.say(&decision.why), "say": lang.say(&narration.say) })
    });
    object["decisions"] = decisions.collect();
    object["never_read"] = replay.omissions.iter().map(|it| lang.say(it)).collect();
}
