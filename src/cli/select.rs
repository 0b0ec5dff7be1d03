//! Loads a command's input and picks the cases that its options ask for.

use super::Status;
use super::args::{CaseArgs, InputArgs, SolutionArgs};
use super::terminal::Terminal;
use crate::input::{self, Found, Origin};
use crate::locale::{Msg, msg};
use crate::problem::Problem;
use crate::puzzle::{Comparison, PuzzleKind};
use crate::puzzles::Case;

pub struct Selected {
    pub case: Case,
    /// The case's position among all the cases of the input, from 1.
    pub number: usize,
    pub origin: Origin,
}

/// Loads the input and keeps the valid cases. Broken ones are reported, and set the status to
/// `BadInput`.
pub fn select(args: &InputArgs, terminal: Terminal) -> Result<(Vec<Selected>, Status), Problem> {
    let loaded = input::load(&args.input, args.select.puzzle);
    let all =
        loaded.iter().flat_map(|loaded| loaded.found.iter().map(|found| (&loaded.origin, found)));
    let mut all: Vec<_> = (1..).zip(all).collect();
    let has_good_case = all.iter().any(|(_, (_, found))| found.case.is_ok());
    if let Some(index) = case_index(args.select, all.len())
        .or_else(|it| if has_good_case { Err(it) } else { Ok(None) })?
    {
        all = vec![all[index]];
    }
    let found = || all.iter().map(|(_, (_, found))| *found);
    terminal.report_all(found().flat_map(|found| &found.warnings));
    terminal.report_all(found().filter_map(|found| found.case.as_ref().err()));
    let status =
        if found().all(|found| found.case.is_ok()) { Status::Success } else { Status::BadInput };
    let good = |(number, (origin, found)): &(usize, (&Origin, &Found))| {
        Some(Selected {
            case: found.case.clone().ok()?,
            number: *number,
            origin: (*origin).clone(),
        })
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
        Err(problem.mend(msg!(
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
    match comparison
        .filter(|comparison| !puzzles.clone().any(|puzzle| puzzle.can_compare(*comparison)))
    {
        Some(comparison) => refuse(
            format!("--compare {comparison}"),
            first.comparisons().iter().map(|it| it.to_string()).collect(),
        ),
        None => Ok(()),
    }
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
        ("--turns", args.turns.is_some()),
        ("--strategy", args.strategy.is_some()),
    ];
    match own.iter().chain(others).find(|(_, is_given)| *is_given) {
        Some((option, _)) => Err(msg!("film-option", option = *option)),
        None => Ok(()),
    }
}
