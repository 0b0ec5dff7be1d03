//! Reads a scene's `say`, and sees that the author's words are shown and can be read.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::fields::ScriptField;
use super::scene::StepsScene;
use super::span::StepSpan;
use super::timing::TimedCue;
use crate::locale::text::shorten;
use crate::locale::{Lang, Msg, msg};
use crate::model::AuthorCaptions;
use crate::playback::SHORTEST_CUE_SECS;
use crate::problem::Problem;

/// One caption as the script gives it.
pub struct WrittenCaption<'a> {
    field: ScriptField<'a>,
    steps: RangeInclusive<usize>,
    text: String,
}

/// Reads captions by step, or one text for the whole scene.
pub fn read_say<'a>(
    field: &ScriptField<'a>,
    span: StepSpan,
    lang: Lang,
) -> Result<Vec<WrittenCaption<'a>>, Problem> {
    if field.is_text() {
        let steps = span.range().from..=span.range().to;
        return Ok(vec![WrittenCaption {
            field: field.clone(),
            steps,
            text: field.localized_text(lang)?,
        }]);
    }
    let mut captions = Vec::new();
    for (steps, field) in field.by_steps(span, |field| Ok(field.clone()))? {
        captions.push(WrittenCaption { text: field.localized_text(lang)?, field, steps });
    }
    Ok(captions)
}

/// Reads the caption of a scene that has no steps.
pub fn read_one_text(field: &ScriptField, lang: Lang) -> Result<String, Problem> {
    if !field.is_text() {
        return Err(field.refuse_value(msg!("wanted-text")));
    }
    field.localized_text(lang)
}

pub fn author_captions(written: &[WrittenCaption]) -> AuthorCaptions {
    let captions = written.iter().map(|it| (it.steps.clone(), Msg::Text(it.text.clone())));
    AuthorCaptions::new(captions.collect())
}

/// Keeps the solver's sentence for a scene's first state from flashing between the author's.
pub fn cover_opening(scene: &mut StepsScene, before: Option<&StepsScene>) {
    let step = scene.timing.span.from;
    let carried = before
        .filter(|before| scene.continues(before))
        .and_then(|before| before.captions.for_cue(before.timing.last_cue()));
    if scene.captions.at(step).is_some() || carried.is_none() && scene.captions.is_empty() {
        return;
    }
    let cues = scene.timing.cues();
    let first = cues[0].cue;
    let shown_secs =
        cues.iter().take_while(|it| it.cue == first).last().map_or(0.0, |it| it.secs.end);
    let sentence = scene.lineup().lead().narrate(step).say;
    let can_be_read = shown_secs >= scene.timing.schedule.tempo().reading_secs(&sentence);
    let next = cues.iter().find(|it| it.cue != first);
    let words = match carried {
        Some(carried) if next.is_some() || !can_be_read => Some(carried),
        _ if can_be_read => None,
        _ => next.and_then(|next| scene.captions.for_cue(next.cue)),
    };
    if let Some(words) = words.cloned() {
        Arc::make_mut(&mut scene.captions).set(step..=step, words);
    }
}

/// A warning for each caption that others cover, or that goes by too fast to be seen.
pub fn unseen_captions(written: &[WrittenCaption], scene: &StepsScene) -> Vec<Problem> {
    if written.is_empty() {
        return Vec::new();
    }
    let mut shown_secs: HashMap<&str, f64> = HashMap::new();
    for TimedCue { cue, secs } in scene.timing.cues() {
        if let Some(Msg::Text(text)) = scene.captions.for_cue(cue) {
            *shown_secs.entry(text).or_default() += secs.end - secs.start;
        }
    }
    let mut warnings = Vec::new();
    for WrittenCaption { field, text, .. } in written {
        let secs = shown_secs.get(text.as_str()).copied().unwrap_or(0.0);
        if secs < SHORTEST_CUE_SECS && !text.is_empty() {
            let cause =
                msg!("film-caption-unseen", words = shorten(text, 30), secs = format!("{secs:.1}"));
            warnings.push(field.warn(cause).with_hint(msg!("mend-caption-unseen")));
        }
    }
    warnings
}
