//! Renders a case to files, with the same systems as the window.

pub mod clip;
mod container;
mod gif;
mod h264;
mod mp4;
mod pipeline;
mod planes;
mod png;
mod repeat;
mod stretch;
mod studio;
mod subtitles;
mod tiles;

use std::path::PathBuf;

use self::clip::{Format, Frame, Timing};
use self::gif::{ColorSurvey, Gif};
use self::mp4::Mp4;
use self::studio::Studio;
use crate::puzzles::Lineup;
use crate::scene::Settings;
use crate::scene::cases::Entry;
use crate::style::Size;
use crate::system::interrupt::{self, Stop};
use crate::system::output::{
    Existing, FinishedFile, PendingFile, check_destination, write_failure,
};

/// What is in the picture.
pub struct Subject {
    pub entry: Entry,
    pub settings: Settings,
    pub lineup: Lineup,
    pub size: Size,
    pub title: Option<String>,
}

/// Which files to make.
pub enum Product {
    Clip {
        path: PathBuf,
        format: Format,
        timing: Timing,
        subtitles: Option<PathBuf>,
    },
    /// One picture for each step from `first_step` on.
    Pictures {
        paths: Vec<PathBuf>,
        first_step: usize,
    },
}

impl Product {
    pub fn frame_count(&self) -> u64 {
        match self {
            Self::Clip { timing, .. } => timing.frame_count(),
            Self::Pictures { paths, .. } => paths.len() as u64,
        }
    }
}

/// No file gets its name until all of them are whole. Calls `progress` once a frame.
pub fn record(
    subject: &Subject,
    product: &Product,
    existing: Existing,
    progress: &(dyn Fn() + Sync),
) -> Result<(), Stop> {
    let files = match product {
        Product::Pictures { paths, first_step } => {
            paths.iter().try_for_each(|path| check_destination(path, existing))?;
            drop(PendingFile::create(&paths[0], existing)?);
            let mut pictures = png::Pictures { paths, existing, finished: Vec::new() };
            let frames = (*first_step..).take(paths.len()).map(Frame::still);
            pipeline::run(
                &mut Studio::open(subject)?,
                subject.size,
                frames,
                &mut pictures,
                progress,
            )?;
            pictures.finished
        }
        Product::Clip { path, format, timing, subtitles } => {
            let file = PendingFile::create(path, existing)?;
            let mut files = Vec::new();
            if let Some(path) = subtitles {
                let mut file = PendingFile::create(path, existing)?;
                let written =
                    subtitles::write(&mut file, &subject.lineup, timing, subject.settings.lang);
                written.map_err(|error| write_failure(path, error))?;
                files.push(file.finish()?);
            }
            files.insert(0, record_clip(subject, file, *format, timing, progress)?);
            files
        }
    };
    interrupt::check()?;
    Ok(files.into_iter().try_for_each(FinishedFile::commit)?)
}

fn record_clip(
    subject: &Subject,
    file: PendingFile,
    format: Format,
    timing: &Timing,
    progress: &(dyn Fn() + Sync),
) -> Result<FinishedFile, Stop> {
    const SURVEYED_FRAMES: u64 = 24;
    let (studio, size, count) = (&mut Studio::open(subject)?, subject.size, timing.frame_count());
    studio.keep_time(&timing.schedule);
    let frames = (0..count).map(|number| timing.frame(number));
    if format == Format::Gif {
        let mut survey = ColorSurvey::default();
        let sample =
            (0..=SURVEYED_FRAMES).map(|index| timing.frame(count * index / SURVEYED_FRAMES));
        pipeline::run(studio, size, sample, &mut survey, &|| ())?;
        let mut gif = Gif::new(file, size, timing.fps, survey)?;
        pipeline::run(studio, size, frames, &mut gif, progress)?;
        Ok(gif.finish()?)
    } else {
        let mut mp4 = Mp4::new(file, size, timing.fps)?;
        pipeline::run(studio, size, frames, &mut mp4, progress)?;
        Ok(mp4.finish()?)
    }
}
