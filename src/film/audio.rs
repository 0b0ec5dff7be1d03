//! What a film asks to be heard.

#[derive(Default)]
pub(crate) struct FilmAudio {
    pub has_effects: bool,
}

impl FilmAudio {
    pub fn is_silent(&self) -> bool {
        !self.has_effects
    }
}
