//! Reads a script's `sound`, `voice`, `music` and `volume`, and makes scenes last for their voices.

use std::collections::HashMap;
use std::path::Path;

use super::audio::FilmAudio;
use super::fields::{ScriptField, ScriptTable};
use super::scene::Scene;
use crate::locale::text::shorten;
use crate::locale::{Lang, msg};
use crate::problem::Problem;
use crate::sound::{AudioRecording, RecordingKind, RecordingStore, TimedVoice, Volumes};

/// A breath after a voice, before the next scene.
const AFTER_VOICE_SECS: f64 = 0.3;
/// A codec pads a recording by up to this much, which must not make it too long for its scene.
const PADDING_SECS: f64 = 0.06;

pub struct AudioReader<'a> {
    /// The script's folder, which paths in the script are relative to.
    folder: &'a Path,
    store: RecordingStore,
    read: HashMap<(&'a str, RecordingKind), AudioRecording>,
    audio: FilmAudio,
    has_voice_throughout: bool,
    pub warnings: Vec<Problem>,
}

impl<'a> AudioReader<'a> {
    /// Reads the keys that come before the first scene.
    pub fn new(folder: &'a Path, table: &ScriptTable<'a>, lang: Lang) -> Result<Self, Problem> {
        let mut reader = Self {
            folder,
            store: RecordingStore::default(),
            read: HashMap::new(),
            audio: FilmAudio::default(),
            has_voice_throughout: table.get("voice").is_some(),
            warnings: Vec::new(),
        };
        reader.audio.has_effects = table.read("sound", ScriptField::boolean)?.unwrap_or(false);
        reader.audio.volumes = table.read("volume", read_volumes)?.unwrap_or_default();
        reader.audio.music =
            table.read("music", |it| reader.recording(it, lang, RecordingKind::Music))?;
        if let Some(field) = table.get("voice") {
            let recording = reader.recording(field, lang, RecordingKind::Voice)?;
            reader.audio.voices.push(TimedVoice { start_secs: 0.0, recording });
        }
        Ok(reader)
    }

    /// Reads the voice of a `[[scene]]`, which has become `parts` and starts at `start_secs`.
    pub fn read_voice(
        &mut self,
        scene: &ScriptField<'a>,
        parts: &mut [Scene],
        start_secs: f64,
    ) -> Result<(), Problem> {
        let Some(table) = scene.table() else { return Ok(()) };
        let Some(field) = table.get("voice") else { return Ok(()) };
        if self.has_voice_throughout {
            return Err(field.refuse_key(msg!("voice-twice")));
        }
        let recording = self.recording(field, parts[0].style.lang, RecordingKind::Voice)?;
        let scene_secs: f64 = parts.iter().map(|part| part.secs).sum();
        match table.get("secs") {
            Some(secs) if scene_secs + PADDING_SECS < recording.secs() => {
                let [scene, voice] = [scene_secs, recording.secs()].map(|it| format!("{it:.2}"));
                let cause = msg!("voice-too-long", scene = scene, voice = voice);
                return Err(secs.refuse(cause).with_hint(msg!("mend-voice-too-long")));
            }
            Some(_) => {}
            None => last_for(parts, recording.secs() + AFTER_VOICE_SECS),
        }
        self.audio.voices.push(TimedVoice { start_secs, recording });
        Ok(())
    }

    /// Makes the film last until a voice that runs through all of it has ended.
    pub fn finish(&mut self, scenes: &mut [Scene]) -> FilmAudio {
        if self.has_voice_throughout {
            last_for(scenes, self.audio.voices[0].recording.secs());
        }
        std::mem::take(&mut self.audio)
    }

    fn recording(
        &mut self,
        field: &ScriptField<'a>,
        lang: Lang,
        kind: RecordingKind,
    ) -> Result<AudioRecording, Problem> {
        let field = field.in_language(lang)?;
        field.check_path_escapes()?;
        let name = field.string()?;
        if let Some(recording) = self.read.get(&(name, kind)) {
            return Ok(recording.clone());
        }
        let path = self.folder.join(name);
        let recording =
            self.store.load(&path, kind).map_err(|problem| field.refuse_for(&problem))?;
        if recording.is_silent() {
            self.warnings.push(field.warn(msg!("audio-silent", name = shorten(name, 60))));
        }
        self.read.insert((name, kind), recording.clone());
        Ok(recording)
    }
}

/// Lengthens the last of the scenes, if together they take less than `secs`.
fn last_for(scenes: &mut [Scene], secs: f64) {
    let missing_secs = secs - scenes.iter().map(|scene| scene.secs).sum::<f64>();
    if let Some(last) = scenes.last_mut().filter(|_| missing_secs > 0.0) {
        last.rest_longer(missing_secs);
    }
}

fn read_volumes(field: &ScriptField) -> Result<Volumes, Problem> {
    let table = field.table().ok_or_else(|| field.refuse_value(msg!("wanted-volumes")))?;
    table.allow_only(&["effects", "voice", "music"])?;
    let volume =
        |key| table.read(key, |it| it.number(0.0..=4.0)).map(|it| it.unwrap_or(1.0) as f32);
    Ok(Volumes { effects: volume("effects")?, voice: volume("voice")?, music: volume("music")? })
}
