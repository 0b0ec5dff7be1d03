//! Fits a film to a voice that reads its captions aloud.

use super::captions::Caption;
use super::limits;
use super::scene::{Content, Scene};
use super::timeline::Film;
use crate::locale::{Lang, Msg};
use crate::model::PuzzleKind;
use crate::sound::{AudioRecording, TimedVoice};

/// A breath after each sentence.
const AFTER_SPEECH_SECS: f64 = 0.25;

/// Something to say aloud: a caption, which may stay up over several scenes, or a title card.
pub(crate) struct Utterance {
    pub text: String,
    pub lang: Lang,
    /// The puzzle whose board is shown, if any is.
    pub puzzle: Option<PuzzleKind>,
    /// From its first caption's start to its last one's end.
    start_secs: f64,
    end_secs: f64,
    /// The longest of its captions, in which the film waits for the voice.
    main: Caption,
}

impl Utterance {
    /// How much longer the film must be, for a recording of this to be heard whole.
    pub fn missing_secs(&self, recording: &AudioRecording) -> f64 {
        (recording.secs() + AFTER_SPEECH_SECS - (self.end_secs - self.start_secs)).max(0.0)
    }
}

impl Film {
    /// What a narrator says, in order. It is silent wherever the author's own voice speaks.
    pub fn utterances(&self) -> Vec<Utterance> {
        let mut utterances: Vec<Utterance> = Vec::new();
        for caption in self.captions() {
            let scene = &self.scenes()[caption.scene];
            let text = match &scene.content {
                Content::TitleCard(card) => {
                    format!("{}\n{}", card.title, card.text).trim().to_owned()
                }
                _ => caption.text.clone(),
            };
            let length = |it: &Caption| it.secs.end - it.secs.start;
            match utterances.last_mut().filter(|earlier| earlier.text == text) {
                Some(earlier) => {
                    earlier.end_secs = caption.secs.end;
                    if length(&caption) > length(&earlier.main) {
                        earlier.main = caption;
                    }
                }
                None => utterances.push(Utterance {
                    text,
                    lang: scene.style.lang,
                    puzzle: scene.steps_scene().map(|it| it.solved_case.case.puzzle()),
                    start_secs: caption.secs.start,
                    end_secs: caption.secs.end,
                    main: caption,
                }),
            }
        }
        let has_own_voice = |it: &Utterance| {
            let scene = it.main.scene;
            let middle = self.start_of(scene).midpoint(self.start_of(scene + 1));
            let overlaps = |voice: &TimedVoice| {
                voice.start_secs < middle
                    && voice.end_secs() > self.start_of(scene) + limits::SHORTEST_SCENE_SECS
            };
            self.audio.voices.iter().any(overlaps)
        };
        utterances.retain(|it| !it.text.is_empty() && !has_own_voice(it));
        utterances
    }

    /// Adds each utterance's recording, and makes its caption last until it has been spoken. They
    /// must be in order.
    pub fn narrate(&mut self, spoken: Vec<(Utterance, AudioRecording)>) {
        // From the end, so that no wait moves a time that is still to be used.
        for (utterance, recording) in spoken.into_iter().rev() {
            let secs = utterance.missing_secs(&recording);
            let Caption { scene, step, secs: ref shown, .. } = utterance.main;
            if secs > 0.0 {
                let later =
                    self.audio.voices.iter_mut().filter(|it| it.start_secs > utterance.start_secs);
                later.for_each(|voice| voice.start_secs += secs);
                let end_secs = shown.end - self.start_of(scene);
                self.change_scene(scene, |scene| wait_in(scene, step, end_secs, secs));
            }
            self.audio.voices.push(TimedVoice { start_secs: utterance.start_secs, recording });
        }
    }

    /// Refuses a film that its narration would make longer than a film may be.
    pub fn check_length_with(&self, more_secs: f64) -> Result<(), Msg> {
        if self.secs() + more_secs > limits::SECS {
            Err(limits::too_long_to_speak())
        } else {
            Ok(())
        }
    }
}

/// Rests `secs` longer on a step, and delays what the author has timed from `later_secs` on.
fn wait_in(scene: &mut Scene, step: usize, later_secs: f64, secs: f64) {
    /// A mark that is timed by the next step comes with its caption, give or take rounding.
    const ROUNDING_SECS: f64 = 1e-6;
    scene.secs += secs;
    let Content::Steps(steps_scene) = &mut scene.content else { return };
    steps_scene.timing.add_wait(step, secs);
    let marks = steps_scene.marks.iter_mut().flat_map(|it| [&mut it.secs.start, &mut it.secs.end]);
    let pointer = steps_scene.pointer.0.iter_mut().map(|sample| &mut sample.secs);
    for time in marks.chain(pointer).filter(|time| **time >= later_secs - ROUNDING_SECS) {
        *time += secs;
    }
}
