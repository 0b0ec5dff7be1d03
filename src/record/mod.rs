//! Renders a film to files, with the same systems as the window.

mod aac;
mod container;
mod gif;
mod h264;
mod mp4;
mod offscreen;
mod page;
mod pipeline;
mod png;
pub mod speech;
mod subtitles;

use std::path::PathBuf;

use self::gif::{ColorSurvey, Gif};
use self::mp4::Mp4;
use self::offscreen::OffscreenRenderer;
use crate::film::{Film, Frame};
use crate::scene::canvas::Quad;
use crate::scene::film_painter::FilmPainter;
use crate::scene::sounds::soundtrack_of;
use crate::scene::{CaptionPlacement, Screen};
use crate::style::{Format, Size};
use crate::system::interrupt::{self, StopReason};
use crate::system::output::{
    FinishedFile, IfExists, PendingFile, check_destination, write_failure,
};

/// Which files to make.
pub enum RecordOutput {
    Clip {
        path: PathBuf,
        format: Format,
        fps: u32,
        subtitles: Option<PathBuf>,
    },
    /// One picture for each frame.
    Pictures {
        paths: Vec<PathBuf>,
        frames: Vec<Frame>,
        is_transparent: bool,
    },
}

impl RecordOutput {
    pub fn frame_count(&self, film: &Film) -> u64 {
        match self {
            Self::Clip { fps, .. } => film.frame_count(*fps),
            Self::Pictures { paths, is_transparent, .. } => {
                let frames_each =
                    if *is_transparent { png::FRAMES_IF_TRANSPARENT as u64 } else { 1 };
                paths.len() as u64 * frames_each
            }
        }
    }
}

/// Renders the film and writes its files. No file gets its final name until all are complete. Calls
/// `progress` once a frame.
pub fn record(
    film: &Film,
    size: Size,
    output: &RecordOutput,
    existing: IfExists,
    progress: &(dyn Fn() + Sync),
) -> Result<(), StopReason> {
    let files = match output {
        RecordOutput::Pictures { paths, frames, is_transparent } => {
            paths.iter().try_for_each(|path| check_destination(path, existing))?;
            // Find out before rendering whether the folder can be written to.
            drop(PendingFile::create(&paths[0], existing)?);
            let mut writer = png::PngWriter::new(paths, existing, *is_transparent);
            let mut film_painter = FilmPainter::new(Screen::new(size.width, size.height));
            let stills = frames.iter().map(|frame| film_painter.paint(film, *frame));
            let frames =
                stills.flat_map(|still| png::frames_to_draw(still, *is_transparent)).map(Some);
            pipeline::run(&mut OffscreenRenderer::open()?, size, frames, &mut writer, progress)?;
            writer.finished
        }
        RecordOutput::Clip { path, format, fps, subtitles } => {
            let file = PendingFile::create(path, existing)?;
            let mut files = Vec::new();
            if let Some(path) = subtitles {
                let mut file = PendingFile::create(path, existing)?;
                let written = subtitles::write(&mut file, film);
                written.map_err(|error| write_failure(path, error))?;
                files.push(file.finish()?);
            }
            let placement = match subtitles {
                _ if *format == Format::Html => CaptionPlacement::Page,
                Some(_) => CaptionPlacement::Subtitles,
                None => CaptionPlacement::InPicture,
            };
            let film_painter =
                FilmPainter::new(Screen::new(size.width, size.height)).with_captions(placement);
            files.insert(0, record_clip(film, film_painter, file, *format, *fps, progress)?);
            files
        }
    };
    interrupt::check()?;
    Ok(files.into_iter().try_for_each(FinishedFile::commit)?)
}

/// Paints each frame into quads, or gives `None` for a frame that equals the one before.
fn paint_changed_frames(
    film_painter: &mut FilmPainter,
    film: &Film,
    frames: impl Iterator<Item = Frame>,
) -> impl Iterator<Item = Option<Vec<Quad>>> {
    let mut last = None;
    frames.map(move |frame| {
        let is_repeat = last == Some(frame);
        last = Some(frame);
        if is_repeat { None } else { Some(film_painter.paint(film, frame)) }
    })
}

fn record_clip(
    film: &Film,
    mut film_painter: FilmPainter,
    file: PendingFile,
    format: Format,
    fps: u32,
    progress: &(dyn Fn() + Sync),
) -> Result<FinishedFile, StopReason> {
    const SURVEYED_FRAMES: u64 = 24;
    let offscreen = &mut OffscreenRenderer::open()?;
    let count = film.frame_count(fps);
    let pixels = film_painter.screen().pixels;
    let size = Size::new(pixels.x, pixels.y);
    let frames = (0..count).map(|number| film.numbered_frame(number, fps));
    if format == Format::Gif {
        let mut survey = ColorSurvey::default();
        let spread = (0..=SURVEYED_FRAMES)
            .map(|index| film.numbered_frame(count * index / SURVEYED_FRAMES, fps));
        // Scenes' last frames are sampled too, since even spacing may miss a short scene's colours.
        let stride = film.scenes().len().div_ceil(SURVEYED_FRAMES as usize);
        let ends = (0..film.scenes().len()).step_by(stride).map(|scene| film.last_frame_of(scene));
        pipeline::run(
            offscreen,
            size,
            paint_changed_frames(&mut film_painter, film, spread.chain(ends)),
            &mut survey,
            &|| (),
        )?;
        let mut gif = Gif::new(file, size, fps, survey)?;
        pipeline::run(
            offscreen,
            size,
            paint_changed_frames(&mut film_painter, film, frames),
            &mut gif,
            progress,
        )?;
        Ok(gif.finish()?)
    } else {
        let soundtrack = soundtrack_of(film);
        let mut mp4 = Mp4::new(file, size, fps, count, soundtrack.as_ref())?;
        pipeline::run(
            offscreen,
            size,
            paint_changed_frames(&mut film_painter, film, frames),
            &mut mp4,
            progress,
        )?;
        Ok(mp4.finish(|video, file| match format {
            Format::Html => page::write(file, film, size, fps, video),
            _ => video.write_to(file),
        })?)
    }
}
