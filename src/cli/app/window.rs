//! Opens the window on what the command line names.

use crate::check::{CheckRequest, CheckResult, Code, Purpose, SolutionSource};
use crate::cli::Status;
use crate::cli::args::WindowArgs;
use crate::cli::select::{case_index, check_options, refuse_for_film};
use crate::cli::terminal::Terminal;
use crate::cli::yours::no_case_for;
use crate::film::{Overrides, Script};
use crate::input::{self, LoadedCases, examples};
use crate::locale::Msg;
use crate::model::ProbeSet;
use crate::puzzles::SharedReplayer;
use crate::scene::cases::CaseEntry;
use crate::scene::{Cases, Settings};
use crate::source::Language;
use crate::style::Format;
use crate::system::console;
use crate::system::interrupt::StopReason;
use crate::window::{self, Launch, ShowFilm, SolutionTask};

fn launch(cases: Cases, terminal: Terminal) -> Launch {
    let settings = Settings { is_interactive: true, ..Settings::default() };
    let lang = terminal.asked_lang;
    let theme = terminal.asked_theme;
    Launch { cases, settings, lang, theme, ..Launch::default() }
}

pub fn open_window(args: &WindowArgs, terminal: Terminal) -> Result<Status, StopReason> {
    let reads_input = args.inputs.iter().any(|input| input == "-");
    // A macOS bundle can set a variable, but cannot pass an option.
    let is_from_desktop = args.from_desktop || std::env::var_os("GRIDSTEP_FROM_DESKTOP").is_some();
    let has_no_terminal = is_from_desktop || !reads_input && console::close_if_unshared();
    if !has_no_terminal {
        return open_inputs(args, terminal, ErrorOutlet::Terminal);
    }
    let outcome = open_inputs(args, terminal, ErrorOutlet::Desktop);
    if let Err(StopReason::Failed(problem)) = &outcome {
        let sentences = problem.file().into_iter().chain([problem.cause()]).chain(problem.hint());
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("gridstep")
            .set_description(terminal.lang.say(&Msg::join(sentences.cloned(), "\n\n")))
            .show();
    }
    outcome
}

/// Where the user looks for an error.
#[derive(Clone, Copy, PartialEq)]
enum ErrorOutlet {
    Terminal,
    Desktop,
}

fn open_inputs(
    args: &WindowArgs,
    terminal: Terminal,
    outlet: ErrorOutlet,
) -> Result<Status, StopReason> {
    if let [input] = &args.inputs[..]
        && let Some(script) = Script::find(input)
    {
        return open_film(script, args, terminal);
    }
    let select = args.select;
    let options = args.yours.options(select, args.compare)?;
    let mut loaded: Vec<LoadedCases> =
        args.inputs.iter().flat_map(|path| input::load(path, select.puzzle)).collect();
    let offer = offered_solution(args);
    fall_back_to_examples(&mut loaded, args, offer.as_ref(), outlet);
    let problems: Vec<_> = loaded.iter().flat_map(LoadedCases::problems).cloned().collect();
    terminal.report_all(&problems);
    let entries: Vec<_> = loaded.iter().flat_map(CaseEntry::all_of).collect();
    if entries.is_empty() {
        return Ok(Status::BadInput);
    }
    check_options(select, args.compare, entries.iter().map(|entry| entry.case().puzzle()))?;

    let solution_task = named_solution_task(args, &entries)?.or(offer.map(SolutionTask::Offered));
    let Some(index) = first_entry_to_show(args, &loaded, &entries, solution_task.as_ref())? else {
        return Ok(Status::BadInput);
    };
    let launch = launch(Cases { entries, index }, terminal);
    window::open(Launch {
        settings: Settings {
            options,
            comparison: args.compare,
            layout: args.layout.unwrap_or_default(),
            pace: args.pace.unwrap_or_default(),
            ..launch.settings
        },
        sources: loaded.iter().filter_map(LoadedCases::source).collect(),
        motion: args.motion,
        step: args.step,
        size: args.size,
        problems,
        introduces: args.inputs.is_empty() && args.step.is_none() && solution_task.is_none(),
        solution_task,
        resumes: says_nothing_about_the_case(args),
        ..launch
    })?;
    Ok(Status::Success)
}

/// Makes sure that there is a case to show, unless a terminal can report why there is none.
fn fall_back_to_examples(
    loaded: &mut Vec<LoadedCases>,
    args: &WindowArgs,
    offer: Option<&SolutionSource>,
    outlet: ErrorOutlet,
) {
    if loaded.iter().flat_map(CaseEntry::all_of).next().is_some() {
        return;
    }
    if args.inputs.is_empty() || offer.is_some() {
        *loaded = examples::load_all();
    } else if outlet == ErrorOutlet::Desktop {
        // With no terminal, the window must open on something to show the file's error.
        loaded.extend(examples::load_all());
    }
}

/// The index of the entry that `--case` names, or else of the first that suits the other options.
/// `None` if the named case is broken.
fn first_entry_to_show(
    args: &WindowArgs,
    loaded: &[LoadedCases],
    entries: &[CaseEntry],
    solution_task: Option<&SolutionTask>,
) -> Result<Option<usize>, StopReason> {
    let select = args.select;
    let wanted_puzzle = match solution_task {
        Some(SolutionTask::Named(check_request, _)) => check_request.puzzle,
        _ => select.puzzle,
    };
    let suits_options = |entry: &CaseEntry| {
        let puzzle = entry.case().puzzle();
        wanted_puzzle.is_none_or(|wanted| wanted == puzzle)
            && select.strategy.is_none_or(|strategy| puzzle.has_strategy(strategy))
            && args.compare.is_none_or(|comparison| puzzle.can_compare(comparison))
    };
    let found: Vec<_> = loaded.iter().flat_map(|loaded| &loaded.found).collect();
    let Some(index) = case_index(select, found.len())? else {
        return Ok(Some(entries.iter().position(suits_options).unwrap_or(0)));
    };
    if found[index].openable().is_none() {
        return Ok(None);
    }
    // `--case` counts broken cases too, which have no entry.
    Ok(Some(found[..index].iter().filter(|found| found.openable().is_some()).count()))
}

/// Whether the arguments at most say how the window looks, so that it opens where it was left.
fn says_nothing_about_the_case(args: &WindowArgs) -> bool {
    let only_looks = WindowArgs {
        size: args.size,
        layout: args.layout,
        pace: args.pace,
        motion: args.motion,
        from_desktop: args.from_desktop,
        ..WindowArgs::default()
    };
    *args == only_looks
}

fn open_film(script: Script, args: &WindowArgs, terminal: Terminal) -> Result<Status, StopReason> {
    let for_one_case = [("--step", args.step.is_some()), ("--compare", args.compare.is_some())];
    refuse_for_film(args.select, &args.yours, &for_one_case)?;
    let yours = args.yours.prepare(args.select.puzzle, None, Purpose::Trace(ProbeSet::Basic))?;
    let script = script.with_yours(yours.map(|it| it as SharedReplayer));
    let flags = Overrides {
        lang: terminal.asked_lang,
        theme: terminal.asked_theme,
        layout: args.layout,
        pace: args.pace,
        motion: args.motion,
        ..Overrides::default()
    };
    script.load(flags, Format::Mp4, terminal.default_style())?;
    let examples = examples::load_all();
    let entries: Vec<_> = examples.iter().flat_map(CaseEntry::all_of).collect();
    // Closing a guided tour reveals the selected case, so select one of the tour's puzzle.
    let index = entries
        .iter()
        .position(|entry| Script::tour(entry.case().puzzle()).path == script.path)
        .unwrap_or(0);
    let film = Some(ShowFilm { script, flags });
    let solution_task = args.yours.solution_source().map(SolutionTask::InFilm);
    window::open(Launch {
        film,
        solution_task,
        size: args.size,
        ..launch(Cases { entries, index }, terminal)
    })?;
    Ok(Status::Success)
}

/// Opens the window on a solution. The window runs the check itself if `check_result` is `None`.
pub fn open_checked(
    check_request: CheckRequest,
    check_result: Option<CheckResult>,
    terminal: Terminal,
) -> Result<(), StopReason> {
    let examples = examples::load_all();
    let entries = examples.iter().flat_map(CaseEntry::all_of).collect();
    let solution_task = Some(SolutionTask::Named(check_request, check_result.map(Box::new)));
    Ok(window::open(Launch { solution_task, ..launch(Cases { entries, index: 0 }, terminal) })?)
}

/// What the window does with the named solution: it replays it on the named inputs, or checks it if
/// there are none.
fn named_solution_task(
    args: &WindowArgs,
    entries: &[CaseEntry],
) -> Result<Option<SolutionTask>, StopReason> {
    let Some(solution_source) = args.yours.solution_source() else { return Ok(None) };
    let mut check_request = CheckRequest {
        puzzle: args.select.puzzle,
        ..CheckRequest::with_default_search(solution_source)
    };
    if args.inputs.is_empty() {
        return Ok(Some(SolutionTask::Named(check_request, None)));
    }
    let at_hand = entries.first().map(|entry| entry.case().puzzle());
    let Some(solution) =
        args.yours.prepare(args.select.puzzle, at_hand, Purpose::Trace(ProbeSet::Decisions))?
    else {
        return Ok(None);
    };
    if entries.iter().all(|entry| entry.case().puzzle() != solution.puzzle) {
        return Err(no_case_for(solution.puzzle).into());
    }
    check_request.puzzle = Some(solution.puzzle);
    check_request.search_options = None;
    Ok(Some(SolutionTask::Named(
        check_request,
        Some(Box::new(CheckResult { solution, summary: None })),
    )))
}

/// The only input, if it is a solution's source, as when one is dropped on the program's icon. The
/// window asks before running it.
fn offered_solution(args: &WindowArgs) -> Option<SolutionSource> {
    let [path] = &args.inputs[..] else { return None };
    // Any other input has been read already, and a pipe cannot be read twice.
    if args.yours.solution_source().is_some() || Language::of(path).is_none() {
        return None;
    }
    let is_solution = Code::read(path).is_ok_and(|code| code.puzzle(None).is_ok());
    is_solution.then(|| SolutionSource::File(path.clone()))
}
