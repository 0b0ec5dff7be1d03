//! Which frames `record` writes as pictures, and under what names.

use std::path::{Path, PathBuf};

use crate::cli::args::RecordArgs;
use crate::film::{Film, Frame};
use crate::locale::{Msg, msg};
use crate::record::RecordOutput;

/// The picture of `--at` or of `--step`, or else one for each step, numbered by its step.
pub fn of_case(args: &RecordArgs, film: &Film) -> Result<RecordOutput, Msg> {
    if let Some(secs) = args.at {
        return at(args, film, secs);
    }
    let scenes = film.scenes().iter().filter_map(|scene| scene.steps_scene());
    let ranges = scenes.map(|scene| scene.timing.span.range());
    let steps: Vec<_> = ranges.flat_map(|range| range.from..=range.to).collect();
    let paths = if args.step.is_some() {
        vec![args.output.clone()]
    } else {
        numbered(&args.output, &steps)
    };
    Ok(output(args, paths, steps.into_iter().map(Frame::still).collect()))
}

/// The picture of `--at`, or else one for each caption, numbered from 1.
pub fn of_script(args: &RecordArgs, film: &Film) -> Result<RecordOutput, Msg> {
    if let Some(secs) = args.at {
        return at(args, film, secs);
    }
    let slides = film.slides();
    let numbers: Vec<_> = (1..=slides.len()).collect();
    Ok(output(args, numbered(&args.output, &numbers), slides))
}

fn at(args: &RecordArgs, film: &Film, secs: f64) -> Result<RecordOutput, Msg> {
    /// A film's length is printed to a tenth of a second, and that figure must be accepted.
    const ROUNDING_SECS: f64 = 0.05;
    if secs > film.secs() + ROUNDING_SECS {
        let length = format!("{:.1}", film.secs());
        return Err(msg!("at-past-end", at = secs.to_string(), secs = length));
    }
    Ok(output(args, vec![args.output.clone()], vec![film.frame_at(secs)]))
}

fn output(args: &RecordArgs, paths: Vec<PathBuf>, frames: Vec<Frame>) -> RecordOutput {
    RecordOutput::Pictures { paths, frames, is_transparent: args.transparent }
}

/// `out.png` as `out-000.png`, `out-001.png` and so on.
fn numbered(path: &Path, numbers: &[usize]) -> Vec<PathBuf> {
    let digits = numbers.last().map_or(0, |last| last.to_string().len()).max(3);
    let with_number = |number| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number:0digits$}.png"));
        path.with_file_name(name)
    };
    numbers.iter().map(with_number).collect()
}
