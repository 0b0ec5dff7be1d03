//! What a check found, for people and as JSON.

mod decisions;
mod failure;
mod rules;

use serde_json::{Value, json};

pub use self::decisions::replay_failure;
use self::failure::{indented, sketch_and_answers, what_went_wrong};
use super::campaign::TrialOrigin;
use super::card::CardResults;
use super::search::{Search, SearchFindings};
use super::verdict::{Failure, Verdict};
use crate::locale::text::format_count;
use crate::locale::{Lang, Msg, msg};
use crate::model::card::CardRule;
use crate::puzzles::{Case, Input, Run};

pub struct Report<'s> {
    pub search: &'s Search<'s>,
    pub findings: &'s SearchFindings,
    /// The replay of the counterexample, if the report is to say where the solution decided.
    pub replay: Option<Run>,
    /// The rule card of the previous check, under `--watch`.
    pub earlier_card: Option<&'s CardResults>,
}

/// A short form of the report, for the window.
pub struct CheckSummary {
    /// The first sentence is the verdict.
    pub sentences: Vec<Msg>,
    /// Which rules were fixed or broken since the previous check.
    pub changes: Vec<Msg>,
    pub counterexample: Option<Case>,
    /// A failing case for each broken rule, in the order of the card.
    pub broken_rules: Vec<Case>,
    pub card: CardResults,
}

impl Report<'_> {
    /// The failing case, with `expected`, and with `got` if the solution answered.
    pub fn counterexample(&self) -> Option<Case> {
        self.findings.failure.as_ref().map(Failure::case)
    }

    pub fn summary(&self) -> CheckSummary {
        let SearchFindings { failure, card, .. } = self.findings;
        let rule_case = |(rule, failure): (&CardRule, &Failure)| Case {
            title: Some(msg!("card-case", rule = rule.name.clone())),
            ..failure.case()
        };
        let mut sentences = Vec::new();
        match failure {
            Some(failure) => {
                sentences
                    .push(Msg::join([self.search.puzzle.title(), self.verdict(failure)], ": "));
                if let Some(sentence) = failure::sentence(failure) {
                    sentences.push(sentence);
                }
                if let Some(cause) = &failure.likely_cause {
                    sentences.push(msg!("check-likely", cause = cause.clone()));
                }
            }
            None => sentences.push(msg!(
                "check-pass-briefly",
                puzzle = self.search.puzzle.title(),
                cases = format_count(self.findings.tried.len() as u64)
            )),
        }
        sentences.extend(self.search.program.judge_notes().iter().cloned());
        CheckSummary {
            sentences,
            changes: self
                .earlier_card
                .map(|before| rules::changes(before, card))
                .unwrap_or_default(),
            counterexample: self.counterexample(),
            broken_rules: card.broken().map(rule_case).collect(),
            card: card.clone(),
        }
    }

    pub fn to_json(&self, lang: Lang) -> Value {
        let SearchFindings { tried, failure, card } = self.findings;
        let mut object = json!({
            "verdict": failure.as_ref().map_or(Verdict::Pass, |failure| failure.verdict),
            "cases": tried.len(),
            "puzzle": self.search.puzzle.to_string(),
            "seed": self.search.seed,
        });
        if let Some(failure) = failure {
            let case = failure.case();
            object["input"] = failure.input.arguments().into();
            object["expected"] = json!(case.expected.as_deref());
            object["got"] = json!(case.got.as_deref());
            object["message"] =
                what_went_wrong(failure, self.search.program, lang).join("\n").into();
            object["smallest"] = failure.is_smallest.into();
            object["output"] = failure.debug_info.prints.join("\n").into();
            object["likely_cause"] = failure.likely_cause.as_ref().map(|it| lang.say(it)).into();
            object["after"] = failure.earlier_calls.iter().map(Input::arguments).collect();
        }
        if let Some(run) = &self.replay {
            decisions::add_to_json(&mut object, run, lang);
        }
        let notes = self.search.program.judge_notes();
        if !notes.is_empty() {
            object["notes"] = notes.iter().map(|note| lang.say(note)).collect();
        }
        object["rules"] = rules::to_json(card);
        object
    }

    pub fn to_text(&self, lang: Lang) -> String {
        let mut lines = match &self.findings.failure {
            Some(failure) => self.counterexample_lines(failure, lang),
            None => vec![lang.say(&self.pass_message())],
        };
        lines.push(String::new());
        lines.extend(rules::to_lines(
            &self.findings.card,
            self.findings.failure.as_ref(),
            self.search.program,
            lang,
        ));
        let changes = self.earlier_card.map(|before| rules::changes(before, &self.findings.card));
        for remark in changes.iter().flatten().chain(self.search.program.judge_notes()) {
            lines.extend([String::new(), lang.say(remark)]);
        }
        lines.join("\n")
    }

    fn counterexample_lines(&self, failure: &Failure, lang: Lang) -> Vec<String> {
        let say = |message: Msg| lang.say(&message);
        let title = say(self.search.puzzle.title());
        let mut lines = vec![format!("✗ {title}: {}", say(self.headline(failure))), String::new()];
        lines.extend(sketch_and_answers(failure, lang));
        lines.extend(what_went_wrong(failure, self.search.program, lang));
        let mut paragraph = |heading: Msg, body: Vec<String>| {
            lines.extend([String::new(), say(heading)].into_iter().chain(indented(body)));
        };
        if !failure.debug_info.prints.is_empty() {
            paragraph(msg!("check-prints"), failure.debug_info.prints.clone());
        }
        let decided =
            self.replay.as_ref().map(|run| decisions::to_lines(run, self.search.program, lang));
        if let Some(lines) = decided.filter(|lines| !lines.is_empty()) {
            paragraph(msg!("check-decided"), lines);
        }
        if let Some(cause) = &failure.likely_cause {
            paragraph(msg!("check-likely", cause = cause.clone()), Vec::new());
        }
        if let Some(last) = failure.earlier_calls.last() {
            paragraph(
                msg!("check-after", calls = failure.earlier_calls.len()),
                vec![last.judge_text()],
            );
        }
        paragraph(msg!("check-paste"), vec![failure.input.judge_text()]);
        lines
    }

    fn verdict(&self, failure: &Failure) -> Msg {
        let number = self.findings.tried.len();
        match failure.verdict {
            Verdict::StaleState => msg!("check-stale"),
            Verdict::Crash => msg!("check-crash", number = number),
            Verdict::Timeout => msg!("check-timeout", number = number),
            Verdict::Wrong | Verdict::Pass => msg!("check-wrong", number = number),
        }
    }

    fn headline(&self, failure: &Failure) -> Msg {
        self.verdict(failure).then(match failure {
            Failure { other_outcome: Some(_), .. } => msg!("check-unshrunk"),
            Failure { is_smallest: true, .. } => msg!("check-smallest"),
            _ => msg!("check-not-smallest"),
        })
    }

    fn pass_message(&self) -> Msg {
        let tried = &self.findings.tried;
        let count =
            |origin| format_count(tried.iter().filter(|it| it.origin == origin).count() as u64);
        let pass = msg!(
            "check-pass",
            puzzle = self.search.puzzle.title(),
            cases = format_count(tried.len() as u64),
            official = count(TrialOrigin::Official),
            systematic = count(TrialOrigin::Systematic),
            random = count(TrialOrigin::Random),
            edge = count(TrialOrigin::Edge),
            seed = self.search.seed.to_string()
        );
        let mut lines = vec![pass];
        if !self.search.own_inputs.is_empty() {
            lines.push(msg!("check-pass-own", own = count(TrialOrigin::Own)));
        }
        Msg::join(lines, "\n")
    }
}
