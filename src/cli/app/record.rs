//! The `record` command: checks every option, and only then starts to render.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::clip;
use crate::cli::Status;
use crate::cli::args::RecordArgs;
use crate::cli::select::select;
use crate::cli::terminal::Terminal;
use crate::film::Film;
use crate::locale::text::grouped;
use crate::locale::{Msg, msg};
use crate::problem::Problem;
use crate::puzzle::StepRange;
use crate::record::{self, Product};
use crate::scene::canvas::missing_from;
use crate::style::{Format, Size};
use crate::system::interrupt::{self, Stop};
use crate::system::output::Existing;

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
    let size = args.size.unwrap_or(format.default_size());
    let film = clip::film_of(args, format, cases.swap_remove(0), terminal)?;
    let product = product(args, format, &film, args.fps.unwrap_or(format.default_fps()), terminal);
    render(args, &film, size, &product, terminal)?;
    Ok(Status::Success)
}

fn render(
    args: &RecordArgs,
    film: &Film,
    size: Size,
    product: &Product,
    terminal: Terminal,
) -> Result<(), Stop> {
    if let Some(warning) = missing_from(&film.own_words()) {
        terminal.report(&Problem::warning(warning).mend(msg!("mend-no-glyph")));
    }

    interrupt::catch();
    if args.supervised {
        std::thread::spawn(|| {
            let _ = std::io::stdin().read_to_end(&mut Vec::new());
            interrupt::request();
        });
    }
    let total = product.frame_count(film);
    let bar = terminal.progress_bar(total, &msg!("recording"));
    let progress = || {
        bar.inc(1);
        let percent = |frames: u64| frames * 100 / total;
        if args.supervised && percent(bar.position()) > percent(bar.position() - 1) {
            // If the window has gone, so has standard input, and that stops the recording.
            let _ = terminal.print([percent(bar.position())]);
        }
    };
    record::record(film, size, product, Existing::from_force(args.force), &progress)?;
    drop(bar);
    terminal.note(&match product {
        Product::Clip { path, .. } => {
            msg!("wrote-clip", path = &**path, secs = format!("{:.1}", film.secs()))
        }
        Product::Pictures { paths, .. } => {
            msg!("wrote-pictures", count = paths.len(), path = &*paths[0])
        }
    });
    Ok(())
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
        (Format::Mp4 | Format::Gif, ..) if args.transparent => Err(msg!("transparent-needs-png")),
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

fn product(
    args: &RecordArgs,
    format: Format,
    film: &Film,
    fps: u32,
    terminal: Terminal,
) -> Product {
    const MANY_PICTURES: usize = 500;
    let (Format::Png, Some(passage)) = (format, film.scenes()[0].passage()) else {
        return Product::Clip {
            path: args.output.clone(),
            format,
            fps,
            subtitles: args.subtitles.clone(),
        };
    };
    let range = passage.timing.course.range();
    let paths =
        if args.step.is_some() { vec![args.output.clone()] } else { numbered(&args.output, range) };
    if paths.len() > MANY_PICTURES {
        terminal
            .report(&Problem::warning(msg!("many-pictures", count = grouped(paths.len() as u64))));
    }
    Product::Pictures { paths, first_step: range.from, is_transparent: args.transparent }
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
