//! What a check found, for people and as JSON.

use std::time::Duration;

use serde_json::{Value, json};

use super::campaign::Family;
use super::outcome::{BadIndex, Crash, Outcome};
use super::process::{MEMORY_LIMIT_BYTES, OUTPUT_LIMIT_BYTES};
use super::runner::Program;
use super::search::{Findings, Search};
use super::verdict::{Failure, Verdict, right_answer};
use crate::locale::text::{grouped, harmless, shorten};
use crate::locale::{Lang, Msg, msg};
use crate::puzzle::PuzzleKind;
use crate::puzzles::{Case, Input};

pub struct Report {
    puzzle: PuzzleKind,
    seed: u64,

    tried: Vec<Family>,
    failure: Option<Failure>,
    /// The lines of the student's file that a crash or a hang was in.
    own_lines: Vec<String>,
}

impl Report {
    pub fn new(search: &Search, Findings { tried, failure }: Findings) -> Self {
        let own_lines = match (search.program, &failure) {
            (Program::File(submission), Some(failure)) => submission.quote(&failure.clues.lines),
            _ => Vec::new(),
        };
        let tried = tried.iter().map(|trial| trial.family).collect();
        let Search { puzzle, seed, .. } = *search;
        Self { puzzle, seed, tried, failure, own_lines }
    }

    /// With `expected`, and with `got` if the solution answered.
    pub fn counterexample(&self) -> Option<Case> {
        self.failure.as_ref().map(Failure::case)
    }

    pub fn to_json(&self, lang: Lang) -> Value {
        let verdict = self.failure.as_ref().map_or(Verdict::Pass, |failure| failure.verdict);
        let mut object = json!({
            "verdict": verdict,
            "cases": self.tried.len(),
            "puzzle": self.puzzle.to_string(),
            "seed": self.seed,
        });
        if let Some(failure) = &self.failure {
            let case = failure.case();
            object["input"] = failure.input.arguments().into();
            object["expected"] = json!(case.expected.as_deref());
            object["got"] = json!(case.got.as_deref());
            object["message"] = self.what_went_wrong(failure, lang).join("\n").into();
            object["smallest"] = failure.is_smallest.into();
            object["output"] = failure.clues.prints.join("\n").into();
            object["likely_cause"] = failure.likely_cause.as_ref().map(|it| lang.say(it)).into();
            object["after"] = failure.earlier_calls.iter().map(Input::arguments).collect();
        }
        object
    }

    pub fn to_text(&self, lang: Lang) -> String {
        let say = |message: Msg| lang.say(&message);
        let Some(failure) = &self.failure else { return say(self.summary()) };
        let number = self.tried.len();
        let headline = match failure.verdict {
            Verdict::StaleState => msg!("check-stale"),
            Verdict::Crash => msg!("check-crash", number = number),
            Verdict::Timeout => msg!("check-timeout", number = number),
            Verdict::Wrong | Verdict::Pass => msg!("check-wrong", number = number),
        };
        let size = match failure {
            Failure { other_outcome: Some(_), .. } => msg!("check-unshrunk"),
            Failure { is_smallest: true, .. } => msg!("check-smallest"),
            _ => msg!("check-not-smallest"),
        };
        let indented = |lines: Vec<String>| {
            lines.into_iter().map(|line| format!("    {line}").trim_end().to_owned())
        };
        let case = failure.case();
        let mut lines = vec![
            format!("✗ {}: {}", say(self.puzzle.title()), say(headline.then(size))),
            String::new(),
        ];
        lines.extend(indented(failure.input.sketch(failure.outcome.answer(), lang)));
        lines.push(String::new());
        lines.extend(
            case.expected
                .map(|it| say(msg!("check-answer", answer = shorten(&it.spaced(), 2_000)))),
        );
        lines.extend(
            case.got.map(|it| say(msg!("check-got", answer = shorten(&it.spaced(), 2_000)))),
        );
        lines.extend(self.what_went_wrong(failure, lang));
        if !failure.clues.prints.is_empty() {
            lines.extend([String::new(), say(msg!("check-prints"))]);
            lines.extend(indented(failure.clues.prints.clone()));
        }
        if let Some(cause) = &failure.likely_cause {
            lines.extend([String::new(), say(msg!("check-likely", cause = cause.clone()))]);
        }
        if let Some(last) = failure.earlier_calls.last() {
            lines.extend([
                String::new(),
                say(msg!("check-after", calls = failure.earlier_calls.len())),
            ]);
            lines.extend(indented(vec![last.judge_text()]));
        }
        lines.extend([String::new(), say(msg!("check-paste"))]);
        lines.extend(indented(vec![failure.input.judge_text()]));
        lines.join("\n")
    }

    fn what_went_wrong(&self, failure: &Failure, lang: Lang) -> Vec<String> {
        const MEBIBYTE: u64 = 1 << 20;
        let slow = |after: &Duration| msg!("check-slow", secs = after.as_secs_f64().to_string());
        let sentence = match &failure.outcome {
            Outcome::Answer(got) => failure
                .behaviour
                .clone()
                .or_else(|| failure.input.dispute(&right_answer(&failure.input), got)),
            Outcome::Crash(crash) => {
                Some(msg!("check-crashed", message = shorten(&crash.message, 300)))
            }
            Outcome::ReadsInput => Some(msg!("check-reads-input")),
            Outcome::TooMuchMemory => {
                Some(msg!("check-memory", limit = MEMORY_LIMIT_BYTES / MEBIBYTE))
            }
            Outcome::TooMuchOutput => {
                Some(msg!("check-output", printed = OUTPUT_LIMIT_BYTES / MEBIBYTE))
            }
            Outcome::Timeout { after, printed_bytes: ..MEBIBYTE } => Some(slow(after)),
            Outcome::Timeout { after, printed_bytes } => {
                Some(slow(after).then(msg!("check-output", printed = printed_bytes / MEBIBYTE)))
            }
        };
        let lines = self.own_lines.iter().map(|line| format!("    {line}"));
        let bad_index = failure.clues.bad_index.map(|index| match index {
            BadIndex::Checked => msg!("check-index"),
            BadIndex::Unchecked => msg!("check-index").then(msg!("check-index-unnoticed")),
        });
        let hang = match failure.clues.lines[..] {
            _ if failure.verdict != Verdict::Timeout => None,
            [] => None,
            [line] => Some(msg!("check-hang-line", line = line)),
            [first, .., last] => Some(msg!("check-hang-lines", first = first, last = last)),
        };
        let unsteady = failure.other_outcome.as_ref().map(|other| match other.answer() {
            Some(answer) => msg!("check-unsteady", answer = answer.brief()),
            None => msg!("check-unsteady-crash"),
        });
        let sentence = unsteady.or(sentence);
        let sentences = [bad_index, sentence, hang].into_iter().flatten();
        sentences.map(|it| lang.say(&it)).chain(lines).collect()
    }

    fn summary(&self) -> Msg {
        let count =
            |family| grouped(self.tried.iter().filter(|tried| **tried == family).count() as u64);
        msg!(
            "check-pass",
            puzzle = self.puzzle.title(),
            cases = grouped(self.tried.len() as u64),
            official = count(Family::Official),
            systematic = count(Family::Systematic),
            random = count(Family::Random),
            edge = count(Family::Edge),
            seed = self.seed.to_string(),
        )
    }
}
