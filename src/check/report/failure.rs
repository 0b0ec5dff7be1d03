//! One failure as text: a sketch of its input, both answers, and what went wrong.

use crate::check::outcome::BadIndex;
use crate::check::runner::Program;
use crate::check::verdict::{Failure, Verdict, right_answer};
use crate::locale::text::shorten;
use crate::locale::{Lang, Msg, msg};
use crate::model::Answer;

pub fn indented(lines: Vec<String>) -> impl Iterator<Item = String> {
    lines.into_iter().map(|line| format!("    {line}").trim_end().to_owned())
}

/// The sketch of the input, a blank line, and the two answers.
pub fn sketch_and_answers(failure: &Failure, lang: Lang) -> Vec<String> {
    let spaced = |answer: &Answer| shorten(&answer.spaced(), 2_000);
    let yours = failure.outcome.answer();
    let mut lines: Vec<_> = indented(failure.input.sketch(yours, lang)).collect();
    lines.push(String::new());
    lines.push(lang.say(&msg!("check-answer", answer = spaced(&right_answer(&failure.input)))));
    if let Some(yours) = yours {
        lines.push(lang.say(&msg!("check-got", answer = spaced(yours))));
    }
    lines
}

/// The sentences about a failure, and then the source lines that a crash or a hang was in.
pub fn what_went_wrong(failure: &Failure, program: &Program, lang: Lang) -> Vec<String> {
    let bad_index = failure.debug_info.bad_index.map(|index| match index {
        BadIndex::Checked => msg!("check-index"),
        BadIndex::Unchecked => msg!("check-index").then(msg!("check-index-unnoticed")),
    });
    let hang = match failure.debug_info.lines[..] {
        _ if failure.verdict != Verdict::Timeout => None,
        [] => None,
        [line] => Some(msg!("check-hang-line", line = line)),
        [first, .., last] => Some(msg!("check-hang-lines", first = first, last = last)),
    };
    let own_lines = match program {
        Program::File(submission) => submission.quote(&failure.debug_info.lines),
        Program::Command(_) => Vec::new(),
    };
    let sentences = [bad_index, sentence(failure), hang].into_iter().flatten();
    sentences.map(|it| lang.say(&it)).chain(indented(own_lines)).collect()
}

/// The one sentence that best says what went wrong.
pub fn sentence(failure: &Failure) -> Option<Msg> {
    if let Some(other) = &failure.other_outcome {
        return Some(match other.answer() {
            Some(answer) => msg!("check-unsteady", answer = answer.brief()),
            None => msg!("check-unsteady-crash"),
        });
    }
    let Some(got) = failure.outcome.answer() else { return failure.outcome.no_answer_reason() };
    let dispute = || failure.input.dispute(&right_answer(&failure.input), got);
    failure.behaviour.clone().or_else(dispute)
}
