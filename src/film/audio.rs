//! What a film asks to be heard.

#[derive(Default)]
pub(crate) struct FilmAudio {
    pub has_effects: bool,
}
