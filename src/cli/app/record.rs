//! The `record` command: checks every option, and only then starts to render.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::FormattedDuration;

use crate::cli::Status;
use crate::cli::args::RecordArgs;
use crate::cli::select::{Selected, check_options, select};
use crate::cli::terminal::Terminal;
use crate::locale::text::{grouped, harmless};
use crate::locale::{Msg, msg};
use crate::problem::Problem;
use crate::puzzle::StepRange;
use crate::puzzles::Lineup;
use crate::record::clip::{Format, Length, Timing};
use crate::record::{self, Product, Subject};
use crate::scene::Settings;
use crate::scene::canvas::missing_from;
use crate::scene::cases::Entry;
use crate::system::interrupt::{self, Stop};
use crate::system::output::Existing;

const LONG_CLIP_SECS: f64 = 180.0;
const MANY_PICTURES: usize = 500;

pub fn record(args: &RecordArgs, terminal: Terminal) -> Result<Status, Stop> {
    let format = Format::of(&args.output)
        .ok_or_else(|| Problem::error(msg!("unknown-format")).in_file(&*args.output))?;
    check_format(args, format)?;
    let (mut cases, status) = select(&args.source, terminal)?;
    if status != Status::Success {
        return Ok(status);
    }
    if cases.len() > 1 {
        terminal.note(&msg!("recording-first-case", count = cases.len()));
    }
    let subject = subject(args, format, cases.swap_remove(0), terminal)?;
    let product = product(args, format, &subject, terminal)?;

    interrupt::catch();
    if args.supervised {
        std::thread::spawn(|| {
            let _ = std::io::stdin().read_to_end(&mut Vec::new());
            interrupt::request();
        });
    }
    let total = product.frame_count();
    let bar = terminal.progress_bar(total, &msg!("recording"));
    let progress = || {
        bar.inc(1);
        let percent = |frames: u64| frames * 100 / total;
        if args.supervised && percent(bar.position()) > percent(bar.position() - 1) {
            // If the window has gone, so has standard input, and that stops the recording.
            let _ = terminal.print([percent(bar.position())]);
        }
    };
    record::record(&subject, &product, Existing::from_force(args.force), &progress)?;
    drop(bar);
    terminal.note(&match &product {
        Product::Clip { path, timing, .. } => {
            msg!("wrote-clip", path = &**path, secs = format!("{:.1}", timing.total_secs))
        }
        Product::Pictures { paths, .. } => {
            msg!("wrote-pictures", count = paths.len(), path = &*paths[0])
        }
    });
    Ok(Status::Success)
}

fn check_format(args: &RecordArgs, format: Format) -> Result<(), Msg> {
    /// Viewers slow down any GIF whose frames are shorter than two hundredths of a second.
    const MOST_GIF_FPS: u32 = 50;
    let for_clips = [
        ("--fps", args.fps.is_some()),
        ("--speed", args.speed.is_some()),
        ("--pace", args.pace.is_some()),
        ("--duration", args.duration.is_some()),
        ("--title", args.title.is_some()),
        ("--subtitles", args.subtitles.is_some()),
    ];
    let is_srt = |path: &PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("srt"));
    match (format, for_clips.iter().find(|(_, is_given)| *is_given), args.size) {
        (Format::Png, Some((option, _)), _) => Err(msg!("option-needs-clip", option = *option)),
        (Format::Mp4 | Format::Gif, ..) if args.step.is_some() => Err(msg!("still-needs-png")),
        (Format::Mp4, _, Some(size)) if size.width % 2 + size.height % 2 > 0 => {
            Err(msg!("odd-size", size = size.to_string()))
        }
        (Format::Gif, ..) if args.fps.is_some_and(|fps| fps > MOST_GIF_FPS) => {
            Err(msg!("gif-too-fast", most = MOST_GIF_FPS))
        }
        _ if !args.subtitles.as_ref().is_none_or(is_srt) => Err(msg!("subtitles-need-srt")),
        _ => Ok(()),
    }
}

fn subject(
    args: &RecordArgs,
    format: Format,
    selected: Selected,
    terminal: Terminal,
) -> Result<Subject, Problem> {
    check_options(args.source.select, args.compare, std::iter::once(selected.case.puzzle()))?;
    let size = args.size.unwrap_or(format.default_size());
    let settings = Settings {
        lang: terminal.lang,
        theme: terminal.asked_theme.unwrap_or_default(),
        layout: args.layout.unwrap_or(format.default_layout(size)),
        pace: args.pace.unwrap_or_default(),
        options: args.source.select.options(),
        comparison: args.compare,
        has_subtitles: args.subtitles.is_some(),
        ..Settings::default()
    };
    let entry = Entry::new(selected.case, selected.origin);
    let runs = settings.sides(&entry).into_iter().map(|options| entry.case().trace(options));
    let runs = runs.collect::<Result<_, _>>().map_err(Problem::error)?;
    let title = args.title.as_ref().map(|text| {
        if text.is_empty() { terminal.lang.say(&entry.name()) } else { harmless(text) }
    });
    let own_words =
        format!("{}{}", title.as_deref().unwrap_or_default(), terminal.lang.say(&entry.name()));
    if let Some(warning) = missing_from(&own_words) {
        terminal.report(&Problem::warning(warning).mend(msg!("mend-no-glyph")));
    }
    Ok(Subject { entry, settings, lineup: Lineup::new(runs), size, title })
}

fn product(
    args: &RecordArgs,
    format: Format,
    subject: &Subject,
    terminal: Terminal,
) -> Result<Product, Msg> {
    let longest = subject.lineup.lead();
    let range = match args.step {
        Some(step) => StepRange { from: step, to: step },
        None => args.steps.unwrap_or_default().closed(longest.last_step()),
    };
    if range.to > longest.last_step() {
        return Err(msg!("no-such-step", step = range.to.to_string(), last = longest.last_step()));
    }
    if format == Format::Png {
        let paths = if args.step.is_some() {
            vec![args.output.clone()]
        } else {
            numbered(&args.output, range)
        };
        if paths.len() > MANY_PICTURES {
            terminal.report(&Problem::warning(msg!(
                "many-pictures",
                count = grouped(paths.len() as u64)
            )));
        }
        return Ok(Product::Pictures { paths, first_step: range.from });
    }
    let length = args.duration.map_or(Length::AtSpeed(args.speed.unwrap_or(1.0)), Length::Secs);
    let timing = Timing::new(
        &subject.lineup,
        range,
        subject.settings.tempo(),
        length,
        args.fps.unwrap_or(format.default_fps()),
        subject.title.is_some(),
    );
    if args.duration.is_some() && timing.is_rushed() {
        let events = timing.schedule.highlights_by(range.to);
        let warning = msg!(
            "clip-rushed",
            events = events,
            secs = format!("{:.2}", timing.schedule.highlight_secs())
        );
        terminal.report(&Problem::warning(warning).mend(msg!("mend-rushed")));
    } else if args.duration.is_none() && timing.total_secs > LONG_CLIP_SECS {
        let length = FormattedDuration(Duration::from_secs_f64(timing.total_secs)).to_string();
        terminal
            .report(&Problem::warning(msg!("clip-long", length = length)).mend(msg!("mend-long")));
    }
    Ok(Product::Clip {
        path: args.output.clone(),
        format,
        timing,
        subtitles: args.subtitles.clone(),
    })
}

/// `out.png` as `out-000.png`, `out-001.png` and so on, by step.
fn numbered(path: &Path, range: StepRange) -> Vec<PathBuf> {
    let digits = range.to.to_string().len().max(3);
    let for_step = |step| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{step:0digits$}.png"));
        path.with_file_name(name)
    };
    (range.from..=range.to).map(for_step).collect()
}
