//! The sentence under each stage.

use bevy::prelude::*;

use crate::film::{Element, Hidden};
use crate::locale::msg;
use crate::model::Narration;
use crate::model::cue::Cue;
use crate::playback::Playback;
use crate::puzzles::Lineup;
use crate::scene::canvas::{Canvas, ReplayLink, ReplayTarget, TextStyle};
use crate::scene::layout::Slice;
use crate::scene::loader::Loader;
use crate::scene::motion::{arriving, leaving};
use crate::scene::playing::PlaybackState;
use crate::scene::stage::{ARRIVAL, Stage, StagePlayhead, Viewport};
use crate::scene::theme::{OUTLINE, PANEL_RADIUS, text_size};
use crate::scene::{CaptionPlacement, Settings};
use crate::style::Layout;

const PADDING: Vec2 = vec2(26.0, 6.0);
/// A caption that is taller than this, as in a portrait clip, gets larger text.
const TALL_CAPTION_HEIGHT: f32 = 130.0;

/// The last sentence of a film's previous scene, while the next scene takes over its picture.
#[derive(Resource)]
pub struct OutgoingCaption {
    pub narration: Narration,
    /// The progress of the handover, from 0 to 1.
    pub progress: f32,
}

pub fn paint_captions(
    mut canvas: ResMut<Canvas>,
    settings: Res<Settings>,
    playback: Res<PlaybackState>,
    loader: Res<Loader>,
    outgoing: Option<Res<OutgoingCaption>>,
    stages: Query<(&Stage, &Viewport, &StagePlayhead)>,
) {
    let canvas = &mut *canvas;
    let Some(lineup) = loader.lineup() else { return };
    for (Stage { run, slot }, viewport, stage_playhead) in &stages {
        let Some(caption) = CaptionBox::new(viewport.caption, &settings) else { continue };
        caption.paint_ground(canvas);
        let mut own_opacity = 1.0;
        if let Some(OutgoingCaption { narration, progress }) = outgoing.as_deref() {
            canvas.faded(leaving(*progress), |canvas| caption.paint(canvas, narration));
            own_opacity = arriving(*progress);
        }
        for (cue, opacity) in fading_cues(&playback, lineup, *slot, *stage_playhead) {
            let cause = match (cue, &run.replay) {
                (Cue::Step(step), Some(replay)) if settings.is_interactive => {
                    replay.step(step).and_then(|it| it.cause())
                }
                _ => None,
            };
            canvas.faded(opacity * own_opacity, |canvas| {
                let mut caption = caption;
                if let Some(step) = cause {
                    caption.paint_link(canvas, step, lineup.step_reaching(*slot, step));
                }
                caption.paint(canvas, &run.narrate_cue(cue))
            });
        }
    }
}

/// Where a caption goes, and how much of it shows.
#[derive(Clone, Copy)]
pub struct CaptionBox {
    area: Rect,
    is_bare: bool,
    hidden: Hidden,
}

impl CaptionBox {
    /// `None` if the picture has no caption.
    pub fn new(area: Option<Rect>, settings: &Settings) -> Option<Self> {
        let area = area.filter(|_| settings.caption_placement == CaptionPlacement::InPicture)?;
        let is_bare = settings.shown_layout() == Layout::Bare;
        Some(Self { area, is_bare, hidden: settings.staging.hidden })
    }

    pub fn paint_ground(&self, canvas: &mut Canvas) {
        if !self.is_bare {
            canvas.fill(self.area, PANEL_RADIUS, canvas.palette.panel);
        }
    }

    /// Paints a button for the step that the caption names, and takes its room from the text's. A
    /// click anywhere on the caption moves the playhead to `target`.
    fn paint_link(&mut self, canvas: &mut Canvas, step: usize, target: usize) {
        canvas
            .replay_links
            .push(ReplayLink { area: self.area, target: ReplayTarget::Step(target) });
        let text = canvas.say(&msg!("caption-link", step = step));
        let chip = canvas.chip(
            self.area.right_middle() - Vec2::X * PADDING.x,
            &text,
            canvas.palette.probe,
        );
        self.area.take_right(chip.width() + 12.0);
    }

    fn is_tall(&self) -> bool {
        self.area.height() > TALL_CAPTION_HEIGHT
    }

    pub fn paint_authors(&self, canvas: &mut Canvas, text: &str) {
        let style = TextStyle::bold(if self.is_tall() { 48.0 } else { 36.0 }, canvas.palette.text);
        canvas.whole_paragraph(self.area.padded(PADDING.x, PADDING.y), text, style.centred());
    }

    fn paint(&self, canvas: &mut Canvas, narration: &Narration) {
        const BADGE_RADIUS: f32 = 17.0;
        let mut area = self.area.padded(PADDING.x, PADDING.y);
        let text = canvas.say(&narration.say);
        if narration.is_authors {
            return self.paint_authors(canvas, &text);
        }
        if self.is_bare || self.hidden.has(Element::Caption) {
            return;
        }
        if !self.hidden.has(Element::Verdict) {
            let centre = area.take_left(52.0).left_middle() + Vec2::X * BADGE_RADIUS;
            canvas.badge(centre, BADGE_RADIUS, narration.tone);
        }
        let style = TextStyle::bold(if self.is_tall() { 38.0 } else { 29.0 }, canvas.palette.text);
        match &narration.quoted_code {
            Some(code) => canvas.paragraph_with_code(area, &text, code, style),
            None => canvas.paragraph(area, &text, style),
        }
    }
}

/// The sentence that is going and the one that is coming, each with its opacity.
fn fading_cues(
    playback: &Playback,
    lineup: &Lineup,
    slot: usize,
    stage_playhead: StagePlayhead,
) -> Vec<(Cue, f32)> {
    const STRETCH_FADE_SECS: f64 = 0.3;
    let playhead = playback.playhead();
    let schedule = playback.schedule();
    let cue_at = |step| lineup.cue_of(slot, playback.cue_at(step));
    let (before, now, progress) = match playback.cue_at(playhead.step) {
        Cue::Range(steps) => {
            let secs = schedule.end_of(playhead.step - 1) - schedule.end_of(steps.from)
                + f64::from(playhead.fraction) * schedule.step_time(playhead.step).move_secs;
            (cue_at(steps.from), cue_at(playhead.step), (secs / STRETCH_FADE_SECS).min(1.0) as f32)
        }
        Cue::Step(step) if step < playhead.step => return vec![(cue_at(step), 1.0)],
        // A long effect plays under the sentence that explains it, however short that step was.
        Cue::Step(step) if schedule.has_long_effect(step) => {
            (Cue::Step(step - 1), Cue::Step(step), stage_playhead.progress)
        }
        // A side that is catching up takes several steps within one of the playhead's.
        Cue::Step(step)
            if stage_playhead.previous_step() > lineup.step_of(slot, step.saturating_sub(1)) =>
        {
            (
                Cue::Step(stage_playhead.previous_step()),
                Cue::Step(stage_playhead.step),
                stage_playhead.progress,
            )
        }
        Cue::Step(step) => (
            cue_at(step.saturating_sub(1)),
            Cue::Step(stage_playhead.step),
            stage_playhead.progress,
        ),
    };
    let run = &lineup.runs()[slot];
    if progress < 1.0 && run.narrate_cue(before).say == run.narrate_cue(now).say {
        return vec![(if progress < ARRIVAL { before } else { now }, 1.0)];
    }
    // The old sentence has gone when the new one starts, or neither could be read.
    let fade = StagePlayhead { progress, ..stage_playhead };
    vec![
        (before, 1.0 - fade.progress_between(ARRIVAL - 0.25, ARRIVAL)),
        (now, fade.outcome_progress()),
    ]
}

/// Covers the captions with one sentence for both sides, once a race has ended.
pub fn paint_race_result(
    mut canvas: ResMut<Canvas>,
    settings: Res<Settings>,
    loader: Res<Loader>,
    stages: Query<(&Stage, &Viewport, &StagePlayhead)>,
) {
    let shown = stages
        .iter()
        .map(|(stage, _, stage_playhead)| stage_playhead.outcome_of(stage.run.last_step()))
        .fold(1.0, f32::min);
    let is_in_picture = settings.caption_placement == CaptionPlacement::InPicture;
    let has_solvers_words =
        settings.shown_layout() != Layout::Bare && !settings.staging.hidden.has(Element::Caption);
    if shown == 0.0 || !is_in_picture || !has_solvers_words {
        return;
    }
    let Some(finding) = loader.lineup().and_then(Lineup::finding) else { return };
    let captions = || stages.iter().filter_map(|(_, viewport, _)| viewport.caption);
    let bottom = captions().map(|caption| caption.max.y).fold(0.0, f32::max);
    let area = captions()
        .filter(|caption| caption.max.y == bottom)
        .fold(Rect::EMPTY, |all, caption| all.union(caption));
    canvas.faded(shown, |canvas| {
        let palette = canvas.palette;
        canvas.cover(area, PANEL_RADIUS, palette.highlight());
        canvas.outline(area, PANEL_RADIUS, OUTLINE, palette.focus);
        canvas.whole_paragraph(
            area.padded(PADDING.x, PADDING.y),
            &canvas.say(&finding),
            TextStyle::bold(text_size::FIGURE, palette.text).centred(),
        );
    });
}
