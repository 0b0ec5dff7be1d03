//! Finds a font of the system for a character that the embedded fonts lack.

use fontdb::{Database, FaceInfo, ID, Style, Weight};
use swash::FontRef;

#[derive(Default)]
pub struct SystemFonts {
    /// The system's fonts are listed when first needed, which for most users is never.
    database: Option<Database>,
}

pub fn has_glyph(font: FontRef, character: char) -> bool {
    font.charmap().map(character) != 0
}

impl SystemFonts {
    #[cfg(test)]
    pub fn of(database: Database) -> Self {
        Self { database: Some(database) }
    }

    /// Loads a font that has `character`. The font is leaked, so try the loaded fonts first.
    pub fn find(&mut self, character: char) -> Option<FontRef<'static>> {
        let database = self.database.get_or_insert_with(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            database
        });
        // macOS's LastResort font has a placeholder box for every character.
        let mut faces: Vec<_> =
            database.faces().filter(|face| !face.post_script_name.contains("LastResort")).collect();
        faces.sort_by_cached_key(|face| preference(face));
        let load = |id: ID| {
            database.with_face_data(id, |data, index| {
                let font = FontRef::from_index(data, index as usize)?;
                if !has_glyph(font, character) {
                    return None;
                }
                FontRef::from_index(data.to_vec().leak(), index as usize)
            })?
        };
        faces.into_iter().find_map(|face| load(face.id))
    }
}

/// Colour emoji, Korean forms of Chinese characters and plain upright faces come first. The name
/// settles ties, so that one machine always gives the same picture.
fn preference(face: &FaceInfo) -> impl Ord + use<> {
    let name = &face.post_script_name;
    let is_named = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    let is_favoured = is_named(&["Emoji", "Malgun", "AppleSDGothic", "SansCJKkr", "SansKR"]);
    (
        face.style != Style::Normal,
        face.weight.0.abs_diff(Weight::NORMAL.0),
        !is_favoured,
        !is_named(&["Sans", "Gothic"]),
        name.clone(),
    )
}
