//! What a film asks to be heard.

use crate::sound::{AudioRecording, TimedVoice, Volumes};

#[derive(Default)]
pub(crate) struct FilmAudio {
    pub has_effects: bool,
    pub voices: Vec<TimedVoice>,
    pub music: Option<AudioRecording>,
    pub volumes: Volumes,
}

impl FilmAudio {
    pub fn is_silent(&self) -> bool {
        !self.has_effects && self.voices.is_empty() && self.music.is_none()
    }
}
