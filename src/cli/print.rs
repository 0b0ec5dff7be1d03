//! The commands that only print: `examples`, `solve`, `trace` and `generate`.

use std::sync::Arc;

use serde_json::{Value, json};

use super::Status;
use super::args::{ExamplesArgs, GenerateArgs, InputArgs};
use super::select::{Selected, select};
use super::terminal::Terminal;
use crate::check::{ModelSolution, Purpose};
use crate::film::Script;
use crate::input::examples;
use crate::locale::{Lang, Msg, msg};
use crate::model::generate::Recipe;
use crate::model::{Answer, Example, Options, PuzzleKind, Rule, Strategy};
use crate::problem::Problem;
use crate::puzzles::{Case, Replayer, Run};
use crate::system::interrupt::StopReason;

pub fn examples(args: &ExamplesArgs, terminal: Terminal) -> Result<Status, StopReason> {
    let tours = PuzzleKind::ALL.map(Script::tour);
    if args.films {
        terminal.print(tours.iter().map(Script::name))?;
        return Ok(Status::Success);
    }
    let models: Vec<_> = ModelSolution::all(terminal.lang).map(|model| model.code).collect();
    if args.solutions {
        terminal.print(models.iter().map(|code| code.file_name()))?;
        return Ok(Status::Success);
    }
    if let Some(name) = &args.name {
        let model = models.iter().find(|code| code.file_name() == *name).map(|code| &*code.text);
        let script = tours.iter().find(|tour| tour.name() == *name).map(Script::text);
        let text = script.or(model).or(examples::find(name).map(|example| example.json));
        let unknown = || {
            Problem::error(msg!("no-such-example", name = name.as_str()))
                .with_hint(msg!("mend-no-such-example"))
        };
        terminal.print([text.ok_or_else(unknown)?.trim_end()])?;
        return Ok(Status::Success);
    }
    let line = |example: Example| {
        let case = example.case();
        let group = terminal.lang.say(&example.group.title());
        let title = case.title.as_ref().map(|title| terminal.lang.say(title)).unwrap_or_default();
        format!("{:27} {:11} {group}: {title}", example.name, case.puzzle())
    };
    terminal.print(examples::all().into_iter().map(line))?;
    Ok(Status::Success)
}

pub fn answers(args: &InputArgs, terminal: Terminal) -> Result<Status, StopReason> {
    let options = args.yours.options(args.select, None)?;
    let (mut cases, status) = select(args, terminal)?;
    let mut mismatches = Vec::new();
    if options.strategy == Some(Strategy::Yours)
        && let Some(solution) =
            args.yours.prepare_for(&mut cases, args.select.puzzle, Purpose::Answer)?
    {
        for selected in &cases {
            let outcome = solution.call(&selected.case)?;
            terminal.print([json!(outcome.answer())])?;
            let dispute = |yours| selected.case.input.dispute(&selected.case.solve(options), yours);
            if let Some(why) = outcome.answer().and_then(dispute).or(outcome.no_answer_reason()) {
                mismatches.push(solution_problem(selected, why));
            }
        }
        return Ok(report_mismatches(status, &mismatches, terminal));
    }
    terminal.print(cases.iter().map(|selected| {
        let answer = selected.case.solve(options);
        if let Some(problem) = mismatch(selected, options, &answer) {
            mismatches.push(problem);
        }
        answer
    }))?;
    Ok(report_mismatches(status, &mismatches, terminal))
}

pub fn steps(args: &InputArgs, terminal: Terminal) -> Result<Status, StopReason> {
    let options = args.yours.options(args.select, None)?;
    let (mut cases, status) = select(args, terminal)?;
    let solution =
        args.yours.prepare_for(&mut cases, args.select.puzzle, Purpose::Trace(options.probes))?;
    let mut mismatches = Vec::new();
    for selected in &cases {
        let run = match (&solution, options.strategy) {
            (Some(solution), Some(Strategy::Yours)) => solution.replay(&selected.case, options)?,
            _ => selected
                .case
                .trace(options)
                .map_err(|it| Problem::error(it).in_file(selected.origin.name()))?,
        };
        terminal.print(
            (1..=run.last_step()).map(|step| step_json(&run, step, selected.number, terminal.lang)),
        )?;
        terminal.report_all(&run.warnings());
        let problem = match run.replay {
            Some(_) => run
                .dispute
                .clone()
                .or(run.no_answer_reason.clone())
                .map(|why| solution_problem(selected, why)),
            None => mismatch(selected, options, run.answer()),
        };
        if let Some(problem) = problem {
            mismatches.push(problem);
        }
    }
    Ok(report_mismatches(status, &mismatches, terminal))
}

fn step_json(run: &Run, step: usize, case: usize, lang: Lang) -> Value {
    let narration = run.narrate(step);
    let mut line = json!({ "step": step, "kind": null, "line": narration.line, "say": lang.say(&narration.say), "case": case });
    if let (Some(line), Value::Object(facts)) = (line.as_object_mut(), run.facts(step)) {
        line.extend(facts);
        if step == run.last_step() {
            line.insert("answer".to_owned(), json!(run.answer()));
        }
    }
    line
}

/// The problem to report if the answer differs from the one that the case's file expects.
fn mismatch(selected: &Selected, options: Options, answer: &Answer) -> Option<Problem> {
    let case = selected.case.under(selected.case.variant(options).rule);
    let expected = case.expected.filter(|expected| **expected != *answer)?;
    let cause = msg!(
        "mismatch",
        number = selected.number,
        expected = expected.brief(),
        answer = answer.brief()
    );
    Some(Problem::error(cause).in_file(selected.origin.name()))
}

/// The problem to report when a student's program fails on a case.
fn solution_problem(selected: &Selected, why: Msg) -> Problem {
    Problem::error(msg!("yours-wrong", number = selected.number, why = why))
        .in_file(selected.origin.name())
}

fn report_mismatches(status: Status, mismatches: &[Problem], terminal: Terminal) -> Status {
    terminal.report_all(mismatches);
    if mismatches.is_empty() { status } else { status.max(Status::WrongAnswer) }
}

pub fn random_cases(args: &GenerateArgs, terminal: Terminal) -> Result<Status, StopReason> {
    let GenerateArgs { puzzle, seed, count, size, turns, solvable } = *args;
    let sizes = puzzle.judge_sizes();
    if size.is_some_and(|size| !sizes.contains(&size)) {
        return Err(msg!(
            "bad-generate-size",
            puzzle = puzzle.title(),
            least = *sizes.start(),
            most = *sizes.end()
        )
        .into());
    }
    if !puzzle.has_turns() && (turns.is_some() || solvable) {
        let option = if solvable { "--solvable" } else { "--turns" };
        return Err(msg!("option-elsewhere", option = option, puzzle = puzzle.title()).into());
    }
    let rule = Rule { turns: turns.unwrap_or_default(), ..Rule::default() };
    let with_answer = |input| {
        let case = Case { rule, ..Case::new(input) };
        let expected = Some(Arc::new(case.solve(Options::default())));
        Case { expected, ..case }.to_json(terminal.lang)
    };
    let inputs = puzzle.random_cases(Recipe { size, rule, solvable }, seed);
    terminal.print(inputs.take(count).map(with_answer))?;
    Ok(Status::Success)
}
