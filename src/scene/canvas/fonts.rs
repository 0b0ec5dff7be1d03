//! Shapes text and rasterises glyphs from the embedded fonts.

use std::sync::Arc;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use swash::scale::{Render, ScaleContext, Source};
use swash::shape::ShapeContext;
use swash::{FontRef, GlyphId};
use unicode_normalization::UnicodeNormalization;

/// The caches start afresh at this size, so that a long run does not grow without end.
const MOST_CACHED: usize = 4_096;
/// A glyph may start at this many places within a pixel.
pub const SUBPIXELS: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Bold,
    Mono,
}

/// A line of text at a size of 1.
#[derive(Default)]
pub struct Line {
    pub glyphs: Vec<Placed>,
    pub width: f32,
}

#[derive(Clone, Copy)]
pub struct Placed {
    face: Face,
    id: GlyphId,
    pub x: f32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct GlyphKey {
    face: Face,
    id: GlyphId,
    half_pixels: u16,
    subpixel: u8,
}

pub struct Glyph {
    pub key: GlyphKey,
    /// From the pen to the top left corner.
    pub offset: Vec2,
    pub size: UVec2,
    pub coverage: Vec<u8>,
}

impl PartialEq for Glyph {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

pub struct Fonts {
    faces: [FontRef<'static>; 3],
    shaper: ShapeContext,
    scaler: ScaleContext,
    lines: [HashMap<String, Arc<Line>>; 3],
    glyphs: HashMap<GlyphKey, Option<Arc<Glyph>>>,
}

impl Default for Fonts {
    fn default() -> Self {
        let files: [&[u8]; 3] = [
            include_bytes!("../../../assets/fonts/Pretendard-Regular.otf"),
            include_bytes!("../../../assets/fonts/Pretendard-SemiBold.otf"),
            include_bytes!("../../../assets/fonts/JetBrainsMono-Regular.ttf"),
        ];
        Self {
            faces: files
                .map(|file| FontRef::from_index(file, 0).expect("the embedded fonts are valid")),
            shaper: ShapeContext::new(),
            scaler: ScaleContext::new(),
            lines: default(),
            glyphs: default(),
        }
    }
}

impl Fonts {
    pub fn line(&mut self, text: &str, face: Face) -> Arc<Line> {
        if let Some(line) = self.lines[face as usize].get(text) {
            return Arc::clone(line);
        }
        let line = Arc::new(self.shape(text, face));
        let cache = &mut self.lines[face as usize];
        if cache.len() == MOST_CACHED {
            cache.clear();
        }
        cache.insert(text.to_owned(), Arc::clone(&line));
        line
    }

    fn shape(&mut self, text: &str, wanted: Face) -> Line {
        let faces = self.faces;
        // The monospaced font has no Hangul.
        let with_face = |character: char| {
            let has_it = |face: &Face| faces[*face as usize].charmap().map(character) != 0;
            (
                [wanted, Face::Regular, Face::Mono].into_iter().find(has_it).unwrap_or(wanted),
                character,
            )
        };
        // macOS spells the Hangul in file names letter by letter.
        let characters: Vec<_> = text.nfc().map(with_face).collect();
        let mut line = Line::default();
        for run in characters.chunk_by(|a, b| a.0 == b.0) {
            let face = run[0].0;
            // Without ligatures, code reads as it is typed.
            let features = [("calt", 0), ("liga", 0)];
            let mut shaper =
                self.shaper.builder(faces[face as usize]).size(1.0).features(features).build();
            shaper.add_str(&run.iter().map(|(_, character)| character).collect::<String>());
            shaper.shape_with(|cluster| {
                for glyph in cluster.glyphs {
                    line.glyphs.push(Placed { face, id: glyph.id, x: line.width + glyph.x });
                    line.width += glyph.advance;
                }
            });
        }
        line
    }

    /// `None` for a space.
    pub fn glyph(
        &mut self,
        Placed { face, id, .. }: Placed,
        pixels: f32,
        subpixel: u8,
    ) -> Option<Arc<Glyph>> {
        const HINTED_UP_TO_PIXELS: f32 = 17.0;
        let key = GlyphKey { face, id, half_pixels: (pixels * 2.0).round() as u16, subpixel };
        if self.glyphs.len() > MOST_CACHED {
            self.glyphs.clear();
        }
        let rasterise = || {
            let pixels = f32::from(key.half_pixels) / 2.0;
            let scaler = self.scaler.builder(self.faces[face as usize]).size(pixels);
            let image = Render::new(&[Source::Outline])
                .offset(swash::zeno::Vector::new(f32::from(subpixel) / SUBPIXELS, 0.0))
                .render(&mut scaler.hint(pixels <= HINTED_UP_TO_PIXELS).build(), id)
                .filter(|image| !image.data.is_empty())?;
            let place = image.placement;
            let offset = IVec2::new(place.left, -place.top).as_vec2();
            Some(Arc::new(Glyph {
                key,
                offset,
                size: UVec2::new(place.width, place.height),
                coverage: image.data,
            }))
        };
        self.glyphs.entry(key).or_insert_with(rasterise).clone()
    }
}
