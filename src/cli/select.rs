//! Loads a command's input and picks the cases that its options ask for.

use super::Status;
use super::args::{CaseArgs, InputArgs, SolutionArgs};
use super::terminal::Terminal;
use crate::input::{self, FoundCase, Origin};
use crate::locale::{Msg, msg};
use crate::model::{Comparison, PuzzleKind};
use crate::problem::Problem;
use crate::puzzles::Case;

pub struct Selected {
    pub case: Case,
    /// The case's position among all the cases of the input, from 1.
    pub number: usize,
    pub origin: Origin,
}

/// A case of the input, which may be broken.
#[derive(Clone, Copy)]
struct NumberedCase<'a> {
    number: usize,
    origin: &'a Origin,
    found: &'a FoundCase,
}

/// Loads the input and keeps the valid cases. Broken ones are reported, and set the status to
/// `BadInput`.
pub fn select(args: &InputArgs, terminal: Terminal) -> Result<(Vec<Selected>, Status), Problem> {
    let loaded = input::load(&args.input, args.select.puzzle);
    let all =
        loaded.iter().flat_map(|loaded| loaded.found.iter().map(|found| (&loaded.origin, found)));
    let mut all: Vec<_> = (1..)
        .zip(all)
        .map(|(number, (origin, found))| NumberedCase { number, origin, found })
        .collect();
    let has_good_case = all.iter().any(|it| it.found.case.is_ok());
    match case_index(args.select, all.len()) {
        Ok(Some(index)) => all = vec![all[index]],
        Err(problem) if has_good_case => return Err(problem),
        // With no valid case at all, the input's own problems say more than a bad `--case`.
        Ok(None) | Err(_) => {}
    }
    let found = || all.iter().map(|it| it.found);
    terminal.report_all(found().flat_map(|found| &found.warnings));
    terminal.report_all(found().filter_map(|found| found.case.as_ref().err()));
    let status =
        if found().all(|found| found.case.is_ok()) { Status::Success } else { Status::BadInput };
    let good = |it: &NumberedCase| {
        let case = it.found.case.clone().ok()?;
        Some(Selected { case, number: it.number, origin: it.origin.clone() })
    };
    let selected: Vec<_> = all.iter().filter_map(good).collect();
    check_options(args.select, None, selected.iter().map(|it| it.case.puzzle()))?;
    Ok((selected, status))
}

/// Which of `count` cases `--case` asks for.
pub fn case_index(args: CaseArgs, count: usize) -> Result<Option<usize>, Problem> {
    match args.case.map(|number| number as usize) {
        Some(number) if number > count => {
            Err(Problem::error(msg!("no-such-case", number = number, count = count)))
        }
        number => Ok(number.map(|number| number - 1)),
    }
}

/// Refuses a strategy or a comparison that none of the puzzles at hand has.
pub fn check_options(
    args: CaseArgs,
    comparison: Option<Comparison>,
    puzzles: impl Iterator<Item = PuzzleKind> + Clone,
) -> Result<(), Problem> {
    let Some(first) = puzzles.clone().next() else { return Ok(()) };
    let refuse = |option: String, choices: Vec<String>| {
        let problem =
            Problem::error(msg!("option-elsewhere", option = option, puzzle = first.title()));
        Err(problem.with_hint(msg!(
            "mend-choices",
            choices = Msg::join(choices.into_iter().map(Msg::text), " | ")
        )))
    };
    if let Some(strategy) = args.strategy
        && !puzzles.clone().any(|puzzle| puzzle.has_strategy(strategy))
    {
        return refuse(
            format!("--strategy {strategy}"),
            first.strategies().iter().map(|it| it.to_string()).collect(),
        );
    }
    if let Some(comparison) = comparison
        && !puzzles.clone().any(|puzzle| puzzle.can_compare(comparison))
    {
        return refuse(
            format!("--compare {comparison}"),
            first.comparisons().iter().map(|it| it.to_string()).collect(),
        );
    }
    Ok(())
}

/// Refuses options that choose a case, since a film's script does that. `others` lists more such
/// options, each with whether it was given.
pub fn refuse_for_film(
    args: CaseArgs,
    yours: &SolutionArgs,
    others: &[(&'static str, bool)],
) -> Result<(), Msg> {
    let own = [
        ("--case", args.case.is_some()),
        ("--puzzle", args.puzzle.is_some() && yours.command_line.is_none()),
        ("--every-line", yours.every_line),
        ("--decisions", yours.decisions),
        ("--turns", args.turns.is_some()),
        ("--strategy", args.strategy.is_some()),
    ];
    match own.iter().chain(others).find(|(_, is_given)| *is_given) {
        Some((option, _)) => Err(msg!("film-option", option = *option)),
        None => Ok(()),
    }
}
