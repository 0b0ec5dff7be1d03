//! Has a film's captions read aloud by a program that the user has named.

mod korean;
mod program;
mod wording;

use std::collections::HashMap;

pub use self::program::SpeechProgram;
use crate::film::{Film, Utterance};
use crate::locale::msg;
use crate::problem::Problem;
use crate::sound::{AudioRecording, RecordingKind, RecordingStore};
use crate::system::interrupt::StopReason;

/// Gives the film its narration, which makes it longer. Calls `progress` for each utterance.
pub fn narrate(
    film: &mut Film,
    utterances: Vec<Utterance>,
    program: &SpeechProgram,
    progress: &dyn Fn(),
) -> Result<(), StopReason> {
    let folder =
        tempfile::tempdir().map_err(|error| msg!("audio-no-room", why = error.to_string()))?;
    let mut store = RecordingStore::default();
    let mut recordings: HashMap<String, AudioRecording> = HashMap::new();
    let mut spoken = Vec::new();
    let mut more_secs = 0.0;
    for (number, utterance) in utterances.into_iter().enumerate() {
        let coordinates = utterance.puzzle.map(|puzzle| puzzle.coordinates());
        let sentence = wording::spoken(&utterance.text, utterance.lang, coordinates);
        progress();
        if !sentence.contains(char::is_alphanumeric) {
            continue;
        }
        if !recordings.contains_key(&sentence) {
            let out = folder.path().join(format!("{number}.wav"));
            program.speak(&sentence, utterance.lang, &out)?;
            let recording = store.load(&out, RecordingKind::Voice).map_err(|problem| {
                Problem::error(msg!("speech-bad-file", why = problem.cause().clone()))
            })?;
            if recording.is_silent() {
                return Err(msg!("speech-silent", words = sentence).into());
            }
            recordings.insert(sentence.clone(), recording);
        }
        let recording = recordings[&sentence].clone();
        more_secs += utterance.missing_secs(&recording);
        film.check_length_with(more_secs)?;
        spoken.push((utterance, recording));
    }
    film.narrate(spoken);
    Ok(())
}
