//! The `record` command: checks every option, and only then starts to render.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::{clip, pictures};
use crate::check::Purpose;
use crate::cli::Status;
use crate::cli::args::RecordArgs;
use crate::cli::select::{refuse_for_film, select};
use crate::cli::terminal::Terminal;
use crate::film::{Film, LoadedFilm, Overrides, Script};
use crate::locale::text::format_count;
use crate::locale::{Msg, msg};
use crate::model::ProbeSet;
use crate::problem::Problem;
use crate::puzzles::SharedReplayer;
use crate::record::speech::{self, SpeechProgram};
use crate::record::{self, RecordOutput};
use crate::scene::canvas::drawing_warnings;
use crate::style::{Format, Size};
use crate::system::interrupt::{self, StopReason};
use crate::system::output::{IfExists, check_destination};

pub fn record(args: &RecordArgs, terminal: Terminal) -> Result<Status, StopReason> {
    let format = Format::from_path(&args.output)
        .ok_or_else(|| Problem::error(msg!("unknown-format")).in_file(&*args.output))?;
    let script = Script::find(&args.source.input);
    // A picture of a given second, and a film's slides, depend on the timing as a clip does.
    let is_timed = args.at.is_some() || script.is_some();
    check_format(args, format, is_timed)?;
    if let Some(script) = script {
        let yours = args.source.yours.prepare(
            args.source.select.puzzle,
            None,
            Purpose::Trace(ProbeSet::Basic),
        )?;
        return record_script(
            args,
            format,
            &script.with_yours(yours.map(|it| it as SharedReplayer)),
            terminal,
        );
    }
    let (mut cases, status) = select(&args.source, terminal)?;
    if status != Status::Success {
        return Ok(status);
    }
    let yours = args
        .source
        .yours
        .prepare_for(
            &mut cases,
            args.source.select.puzzle,
            Purpose::Trace(args.source.yours.probes()),
        )?
        .map(|it| it as SharedReplayer);
    if cases.len() > 1 {
        terminal.note(&msg!("recording-first-case", count = cases.len()));
    }
    let size = args.size.unwrap_or(format.default_size());
    let mut film = clip::film_of(args, format, cases.swap_remove(0), yours.as_ref(), terminal)?;
    narrate(args, format, &mut film, terminal)?;
    let output = match format {
        Format::Png => pictures::of_case(args, &film)?,
        _ => clip_output(args, format, args.fps.unwrap_or(format.default_fps())),
    };
    render(args, &film, size, &output, terminal)?;
    Ok(Status::Success)
}

fn record_script(
    args: &RecordArgs,
    format: Format,
    script: &Script,
    terminal: Terminal,
) -> Result<Status, StopReason> {
    let for_one_case = [
        ("--compare", args.compare.is_some()),
        ("--step", args.step.is_some()),
        ("--steps", args.steps.is_some()),
        ("--view", args.view.is_some()),
        ("--speed", args.speed.is_some()),
        ("--duration", args.duration.is_some()),
        ("--title", args.title.is_some()),
    ];
    refuse_for_film(args.source.select, &args.source.yours, &for_one_case)?;
    let flags = Overrides {
        size: args.size,
        fps: args.fps,
        lang: terminal.asked_lang,
        theme: terminal.asked_theme,
        layout: args.layout,
        pace: args.pace,
        motion: args.motion,
        sound: (args.sound || args.no_sound).then_some(args.sound),
    };
    let LoadedFilm { mut film, warnings, size, fps, .. } =
        script.load(flags, format, terminal.default_style())?;
    check_frames(format, Some(size), Some(fps))?;
    terminal.report_all(&warnings);
    narrate(args, format, &mut film, terminal)?;
    if format == Format::Png {
        render(args, &film, size, &pictures::of_script(args, &film)?, terminal)?;
        return Ok(Status::Success);
    }
    render(args, &film, size, &clip_output(args, format, fps), terminal)?;
    let chapters = film.chapters(&script.name());
    terminal.print(&chapters)?;
    if format == Format::Mp4
        && let Some(warning) = film.chapter_warning(&chapters)
    {
        terminal.report(&warning);
    }
    Ok(Status::Success)
}

/// Has the captions spoken, if `--speak` asks for that and the file can hold sound.
fn narrate(
    args: &RecordArgs,
    format: Format,
    film: &mut Film,
    terminal: Terminal,
) -> Result<(), StopReason> {
    let Some(line) = &args.speak else { return Ok(()) };
    let program = SpeechProgram::new(line)?;
    if !format.has_sound() {
        return Ok(());
    }
    // Speaking may take minutes, which should not end in finding that the file cannot be written.
    check_destination(&args.output, IfExists::from_force(args.force))?;
    let utterances = film.utterances();
    if utterances.is_empty() {
        terminal.report(&Problem::warning(msg!("speech-nothing")));
    }
    interrupt::catch();
    let bar = terminal.progress_bar(utterances.len() as u64, &msg!("speaking"));
    speech::narrate(film, utterances, &program, &|| bar.inc(1))
}

fn render(
    args: &RecordArgs,
    film: &Film,
    size: Size,
    output: &RecordOutput,
    terminal: Terminal,
) -> Result<(), StopReason> {
    const MANY_PICTURES: usize = 500;
    terminal.report_all(&drawing_warnings(&film.user_text()));
    let is_silent = !matches!(output, RecordOutput::Clip { format, .. } if format.has_sound());
    if is_silent && (args.speak.is_some() || !film.audio.is_silent()) {
        terminal.note(&msg!("sound-left-out"));
    }
    if let RecordOutput::Pictures { paths, .. } = output
        && paths.len() > MANY_PICTURES
    {
        let count = format_count(paths.len() as u64);
        terminal.report(&Problem::warning(msg!("many-pictures", count = count)));
    }

    interrupt::catch();
    if args.supervised {
        std::thread::spawn(|| {
            let _ = std::io::stdin().read_to_end(&mut Vec::new());
            interrupt::request();
        });
    }
    let total = output.frame_count(film);
    let bar = terminal.progress_bar(total, &msg!("recording"));
    let progress = || {
        bar.inc(1);
        let percent = |frames: u64| frames * 100 / total;
        if args.supervised && percent(bar.position()) > percent(bar.position() - 1) {
            // If the window has gone, so has standard input, and that stops the recording.
            let _ = terminal.print([percent(bar.position())]);
        }
    };
    record::record(film, size, output, IfExists::from_force(args.force), &progress)?;
    drop(bar);
    terminal.note(&match output {
        RecordOutput::Clip { path, .. } => {
            msg!("wrote-clip", path = &**path, secs = format!("{:.1}", film.secs()))
        }
        RecordOutput::Pictures { paths, .. } => {
            msg!("wrote-pictures", count = paths.len(), path = &*paths[0])
        }
    });
    if let RecordOutput::Clip { path, format: Format::Html, .. } = output {
        terminal.report_all(large_page_warning(path).as_slice());
    }
    Ok(())
}

/// A page must arrive whole before it plays, where a video plays as it arrives.
fn large_page_warning(path: &Path) -> Option<Problem> {
    const LARGE_MEGABYTES: u64 = 50;
    let megabytes = path.metadata().ok()?.len() / 1_000_000;
    let warning = Problem::warning(msg!("page-large", megabytes = megabytes));
    (megabytes > LARGE_MEGABYTES).then(|| warning.with_hint(msg!("mend-page-large")))
}

fn check_format(args: &RecordArgs, format: Format, is_timed: bool) -> Result<(), Msg> {
    let for_clips = [
        ("--fps", args.fps.is_some()),
        ("--speed", args.speed.is_some() && !is_timed),
        ("--pace", args.pace.is_some() && !is_timed),
        ("--duration", args.duration.is_some() && !is_timed),
        ("--title", args.title.is_some() && !is_timed),
        ("--subtitles", args.subtitles.is_some()),
    ];
    let is_srt = |path: &PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("srt"));
    if format == Format::Png {
        if let Some((option, _)) = for_clips.iter().find(|(_, is_given)| *is_given) {
            return Err(msg!("option-needs-clip", option = *option));
        }
    } else if args.transparent {
        return Err(msg!("transparent-needs-png"));
    } else if args.step.is_some() {
        return Err(msg!("still-needs-png"));
    } else if args.at.is_some() {
        return Err(msg!("at-needs-png"));
    }
    if args.subtitles.as_ref().is_some_and(|path| !is_srt(path)) {
        return Err(msg!("subtitles-need-srt"));
    }
    check_frames(format, args.size, args.fps)
}

fn check_frames(format: Format, size: Option<Size>, fps: Option<u32>) -> Result<(), Msg> {
    /// Viewers slow down any GIF whose frames are shorter than two hundredths of a second.
    const MOST_GIF_FPS: u32 = 50;
    match (format, size, fps) {
        (Format::Mp4 | Format::Html, Some(size), _) if size.width % 2 + size.height % 2 > 0 => {
            Err(msg!("odd-size", size = size.to_string()))
        }
        (Format::Gif, _, Some(fps)) if fps > MOST_GIF_FPS => {
            Err(msg!("gif-too-fast", most = MOST_GIF_FPS))
        }
        _ => Ok(()),
    }
}

fn clip_output(args: &RecordArgs, format: Format, fps: u32) -> RecordOutput {
    RecordOutput::Clip { path: args.output.clone(), format, fps, subtitles: args.subtitles.clone() }
}
