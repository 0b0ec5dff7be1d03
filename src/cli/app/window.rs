//! Opens the window on what the command line names.

use crate::cli::Status;
use crate::cli::args::WindowArgs;
use crate::cli::select::{case_index, check_options, refuse_for_film};
use crate::cli::terminal::Terminal;
use crate::film::{Script, Wishes};
use crate::input::{self, Loaded, examples};
use crate::puzzles::Case;
use crate::scene::cases::Entry;
use crate::scene::{Cases, Settings};
use crate::style::Format;
use crate::system::interrupt::Stop;
use crate::window::{self, Launch, ShowFilm};

fn launch(cases: Cases, terminal: Terminal) -> Launch {
    let settings = Settings { is_interactive: true, ..Settings::default() };
    let (lang, theme) = (terminal.asked_lang, terminal.asked_theme);
    Launch { cases, settings, lang, theme, ..Launch::default() }
}

pub fn open_window(args: &WindowArgs, terminal: Terminal) -> Result<Status, Stop> {
    if let [input] = &args.inputs[..]
        && let Some(script) = Script::find(input)
    {
        return open_film(script, args, terminal);
    }
    let select = args.select;
    let loaded: Vec<Loaded> = if args.inputs.is_empty() {
        examples::by_puzzle().map(|example| example.load()).collect()
    } else {
        args.inputs.iter().flat_map(|path| input::load(path, select.puzzle)).collect()
    };
    let problems: Vec<_> = loaded.iter().flat_map(Loaded::problems).cloned().collect();
    terminal.report_all(&problems);
    let entries: Vec<_> = loaded.iter().flat_map(Entry::all_of).collect();
    if entries.is_empty() {
        return Ok(Status::BadInput);
    }
    check_options(select, args.compare, entries.iter().map(|entry| entry.case().puzzle()))?;

    let found: Vec<_> = loaded.iter().flat_map(|loaded| &loaded.found).collect();
    let suits_options = |entry: &Entry| {
        let puzzle = entry.case().puzzle();
        select.puzzle.is_none_or(|asked| asked == puzzle)
            && select.strategy.is_none_or(|strategy| puzzle.has_strategy(strategy))
            && args.compare.is_none_or(|comparison| puzzle.can_compare(comparison))
    };
    let index = match case_index(select, found.len())? {
        Some(index) if found[index].openable().is_none() => return Ok(Status::BadInput),
        Some(index) => found[..index].iter().filter(|found| found.openable().is_some()).count(),
        None => entries.iter().position(suits_options).unwrap_or(0),
    };
    let launch = launch(Cases { entries, index }, terminal);
    window::open(Launch {
        settings: Settings {
            options: select.options(),
            comparison: args.compare,
            layout: args.layout.unwrap_or_default(),
            pace: args.pace.unwrap_or_default(),
            ..launch.settings
        },
        sources: loaded.iter().filter_map(Loaded::source).collect(),
        step: args.step,
        size: args.size,
        problems,
        introduces: args.inputs.is_empty() && args.step.is_none(),
        resumes: *args
            == WindowArgs {
                size: args.size,
                layout: args.layout,
                pace: args.pace,
                ..WindowArgs::default()
            },
        ..launch
    })?;
    Ok(Status::Success)
}

fn open_film(script: Script, args: &WindowArgs, terminal: Terminal) -> Result<Status, Stop> {
    let for_one_case = [("--step", args.step.is_some()), ("--compare", args.compare.is_some())];
    refuse_for_film(args.select, &for_one_case)?;
    let flags = Wishes {
        lang: terminal.asked_lang,
        theme: terminal.asked_theme,
        layout: args.layout,
        pace: args.pace,
        ..Wishes::default()
    };
    script.produce(flags, Format::Mp4, terminal.look())?;
    let examples: Vec<_> = examples::by_puzzle().map(|example| example.load()).collect();
    let entries: Vec<_> = examples.iter().flat_map(Entry::all_of).collect();
    // A tour is closed onto its own puzzle.
    let index = entries
        .iter()
        .position(|entry| Script::tour(entry.case().puzzle()).path == script.path)
        .unwrap_or(0);
    let film = Some(ShowFilm { script, flags });
    window::open(Launch { film, size: args.size, ..launch(Cases { entries, index }, terminal) })?;
    Ok(Status::Success)
}

pub fn open_counterexample(
    case: Case,
    broken_rules: Vec<Case>,
    terminal: Terminal,
) -> Result<(), Stop> {
    let mut cases = Cases::default();
    for case in [case].into_iter().chain(broken_rules) {
        cases.open(case);
    }
    cases.select(0);
    Ok(window::open(launch(cases, terminal))?)
}
