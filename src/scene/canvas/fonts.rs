//! Shapes text and rasterises glyphs from the embedded fonts, or else the system's.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use swash::scale::image::Content;
use swash::scale::{Render, ScaleContext, Source, StrikeWith};
use swash::shape::ShapeContext;
use swash::text::{BidiClass, Codepoint, Script};
use swash::{FontRef, GlyphId};
use unicode_normalization::UnicodeNormalization;

use super::fallback::{SystemFonts, has_glyph};
use crate::locale::{Msg, msg};
use crate::problem::Problem;

/// A cache is cleared at this size, so that a long run does not grow without end.
const MAX_CACHED: usize = 4_096;
/// A glyph may start at this many places within a pixel.
pub const SUBPIXELS: f32 = 4.0;
/// Turns the digit before it into the picture of a key.
const KEYCAP: char = '\u{20E3}';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Bold,
    Mono,
}

/// An index into the loaded fonts. The embedded ones come first, in the order of [`Face`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct FontId(usize);

/// A line of text, shaped at a size of 1.
#[derive(Default)]
pub struct ShapedLine {
    pub glyphs: Vec<ShapedGlyph>,
    pub width: f32,
}

#[derive(Clone, Copy)]
pub struct ShapedGlyph {
    font: FontId,
    id: GlyphId,
    pub x: f32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct GlyphKey {
    /// Swash's key for the font. A `FontId` would not do, since two canvases may share an atlas.
    font: u64,
    id: GlyphId,
    half_pixels: u16,
    subpixel: u8,
}

pub struct Glyph {
    pub key: GlyphKey,
    /// From the pen position to the bitmap's top left corner.
    pub offset: Vec2,
    pub size: UVec2,
    /// One plane of coverage, or for a coloured glyph four: red, green, blue and alpha.
    pub planes: Vec<Vec<u8>>,
}

impl PartialEq for Glyph {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

pub struct Fonts {
    fonts: Vec<FontRef<'static>>,
    system: SystemFonts,
    /// The characters that no font has, and whether each has been reported.
    missing: BTreeMap<char, bool>,
    shaper: ShapeContext,
    scaler: ScaleContext,
    lines: [HashMap<String, Arc<ShapedLine>>; 3],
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
            fonts: files
                .map(|file| FontRef::from_index(file, 0).expect("the embedded fonts are valid"))
                .into(),
            system: default(),
            missing: default(),
            shaper: ShapeContext::new(),
            scaler: ScaleContext::new(),
            lines: default(),
            glyphs: default(),
        }
    }
}

impl Fonts {
    pub fn line(&mut self, text: &str, face: Face) -> Arc<ShapedLine> {
        if let Some(line) = self.lines[face as usize].get(text) {
            return Arc::clone(line);
        }
        let line = Arc::new(self.shape(text, face));
        let cache = &mut self.lines[face as usize];
        if cache.len() == MAX_CACHED {
            cache.clear();
        }
        cache.insert(text.to_owned(), Arc::clone(&line));
        line
    }

    /// Tries the wanted face, then the other loaded fonts (mono has no Hangul), then the system's.
    fn font_for(&mut self, character: char, wanted: Face) -> FontId {
        let mut loaded = [wanted as usize].into_iter().chain(0..self.fonts.len());
        if let Some(index) = loaded.find(|index| has_glyph(self.fonts[*index], character)) {
            return FontId(index);
        }
        if !self.missing.contains_key(&character)
            && let Some(font) = self.system.find(character)
        {
            self.fonts.push(font);
            return FontId(self.fonts.len() - 1);
        }
        self.missing.entry(character).or_insert(false);
        FontId(wanted as usize)
    }

    /// A warning about the characters that no font had, each of which is reported only once.
    pub fn take_glyph_warning(&mut self) -> Option<Msg> {
        const MAX_NAMED: usize = 8;
        let mut codes = Vec::new();
        for (character, is_reported) in &mut self.missing {
            if !std::mem::replace(is_reported, true) {
                codes.push(format!("U+{:04X}", u32::from(*character)));
            }
        }
        codes.truncate(MAX_NAMED);
        if codes.is_empty() {
            return None;
        }
        Some(msg!("no-glyph", codes = codes.join(", ")))
    }

    fn shape(&mut self, text: &str, wanted: Face) -> ShapedLine {
        let mut characters: Vec<(FontId, char)> = Vec::new();
        // macOS decomposes the Hangul in file names, so compose it again.
        for character in text.nfc() {
            // Joiners and variation selectors belong to the emoji before them.
            let is_joining = matches!(character, '\u{200D}' | '\u{FE00}'..='\u{FE0F}');
            let font = match characters.last() {
                Some((font, _)) if is_joining => *font,
                _ => self.font_for(character, wanted),
            };
            if character == KEYCAP {
                // The key's digit must come from the emoji font too, which draws the two as one.
                characters.pop_if(|(_, selector)| *selector == '\u{FE0F}');
                if let Some((digit_font, _)) = characters.last_mut() {
                    *digit_font = font;
                }
            }
            characters.push((font, character));
        }
        let mut line = ShapedLine::default();
        for run in characters.chunk_by(|a, b| a.0 == b.0) {
            let font = run[0].0;
            // Without ligatures, code reads as it is typed.
            let features = [("calt", 0), ("liga", 0)];
            let mut shaper =
                self.shaper.builder(self.fonts[font.0]).size(1.0).features(features).build();
            shaper.add_str(&run.iter().map(|(_, character)| character).collect::<String>());
            shaper.shape_with(|cluster| {
                for glyph in cluster.glyphs {
                    line.glyphs.push(ShapedGlyph { font, id: glyph.id, x: line.width + glyph.x });
                    line.width += glyph.advance;
                }
            });
        }
        line
    }

    /// Rasterises a glyph, or takes it from the cache. `None` if it is blank, as a space is.
    pub fn glyph(
        &mut self,
        ShapedGlyph { font, id, .. }: ShapedGlyph,
        pixels: f32,
        subpixel: u8,
    ) -> Option<Arc<Glyph>> {
        const HINTED_UP_TO_PIXELS: f32 = 17.0;
        let key = GlyphKey {
            font: self.fonts[font.0].key.value(),
            id,
            half_pixels: (pixels * 2.0).round() as u16,
            subpixel,
        };
        if self.glyphs.len() > MAX_CACHED {
            self.glyphs.clear();
        }
        let rasterise = || {
            let pixels = f32::from(key.half_pixels) / 2.0;
            let scaler = self.scaler.builder(self.fonts[font.0]).size(pixels);
            let image = Render::new(&[
                Source::ColorOutline(0),
                Source::ColorBitmap(StrikeWith::BestFit),
                Source::Outline,
            ])
            .offset(swash::zeno::Vector::new(f32::from(subpixel) / SUBPIXELS, 0.0))
            .render(&mut scaler.hint(pixels <= HINTED_UP_TO_PIXELS).build(), id)
            .filter(|image| !image.data.is_empty())?;
            let channel = |index| image.data.iter().skip(index).step_by(4).copied().collect();
            let planes = if image.content == Content::Color {
                (0..4).map(channel).collect()
            } else {
                vec![image.data]
            };
            let place = image.placement;
            let offset = IVec2::new(place.left, -place.top).as_vec2();
            Some(Arc::new(Glyph {
                key,
                offset,
                size: UVec2::new(place.width, place.height),
                planes,
            }))
        };
        self.glyphs.entry(key).or_insert_with(rasterise).clone()
    }
}

/// Warnings about whatever in this text would be drawn wrongly.
pub fn drawing_warnings(text: &str) -> Vec<Problem> {
    let mut warnings = Vec::new();
    let mut fonts = Fonts::default();
    fonts.shape(text, Face::Regular);
    if let Some(cause) = fonts.take_glyph_warning() {
        warnings.push(Problem::warning(cause).with_hint(msg!("mend-no-glyph")));
    }
    if let Some(character) = text.chars().find(|character| needs_reordering(*character)) {
        let cause = msg!("unsupported-script", script = character.script().name());
        warnings.push(Problem::warning(cause).with_hint(msg!("mend-unsupported-script")));
    }
    warnings
}

/// Whether a character's script runs from right to left, or moves its letters about in a syllable.
fn needs_reordering(character: char) -> bool {
    matches!(character.bidi_class(), BidiClass::R | BidiClass::AL)
        || character.script().is_complex() && character.script() != Script::Hangul
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_characters_and_emoji_come_from_the_fonts_of_the_system() {
        let mut fonts = Fonts::default();
        let line = fonts.line("省🎉", Face::Bold);
        assert_eq!(fonts.take_glyph_warning(), None, "scripts/test installs fonts for these");
        let planes: Vec<_> =
            line.glyphs.iter().map(|it| fonts.glyph(*it, 30.0, 0).unwrap().planes.len()).collect();
        assert_eq!(planes, [1, 4]);
    }

    #[test]
    fn a_keycap_is_one_coloured_picture() {
        let mut fonts = Fonts::default();
        for keycap in ["1\u{FE0F}\u{20E3}", "#\u{20E3}"] {
            let line = fonts.line(keycap, Face::Regular);
            assert_eq!(line.glyphs.len(), 1);
            assert_eq!(fonts.glyph(line.glyphs[0], 30.0, 0).unwrap().planes.len(), 4);
        }
    }

    #[test]
    fn a_script_that_cannot_be_set_gets_a_warning() {
        for (text, script) in [("a שלום", "Hebrew"), ("مرحبا", "Arabic"), ("हिन्दी", "Devanagari")]
        {
            let warnings = drawing_warnings(text);
            assert!(warnings.iter().any(|it| it.to_string().contains(script)), "{script}");
        }
        assert!(drawing_warnings("한글 Tiếng Việt Ελλάδα 省 🎉").is_empty());
    }

    #[test]
    fn a_character_that_no_font_has_is_reported_once() {
        let mut fonts = Fonts { system: SystemFonts::of(fontdb::Database::new()), ..default() };
        fonts.line("한글 省", Face::Mono);
        assert_eq!(fonts.take_glyph_warning(), Some(msg!("no-glyph", codes = "U+7701")));
        fonts.line("省", Face::Bold);
        assert_eq!(fonts.take_glyph_warning(), None);
    }
}
