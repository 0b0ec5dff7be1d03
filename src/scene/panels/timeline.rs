//! The timeline: chapters, event marks and the knob. Its cost grows with its width, not the trace.

use bevy::prelude::*;

use crate::model::{Outline, Tone};
use crate::puzzles::Run;
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::layout::{Panels, Slice};
use crate::scene::stage::{Stage, StagePlayhead};
use crate::scene::theme::{OUTLINE, radius, text_size};
use crate::scene::{PlaybackState, Settings};

/// The room for the window's buttons, left and right of the bar.
pub const BUTTONS_WIDTH: f32 = 220.0;
pub const SPEED_WIDTH: f32 = 140.0;
const THICKNESS: f32 = 12.0;
/// Chapters and marks that are closer together than their spacing are merged.
const CHAPTER_SPACING: f32 = 14.0;
const CROWDED_CHAPTER_SPACING: f32 = 110.0;
const MARK_SPACING: f32 = 24.0;
const PIN_SPACING: f32 = 30.0;

/// The timeline's bar, which maps steps to positions and back.
#[derive(Clone, Copy)]
pub struct Track {
    pub area: Rect,
    last_step: usize,
}

impl Track {
    /// Leaves room for the buttons on the left and the speed on the right.
    pub fn in_window(panel: Rect, last_step: usize) -> Self {
        Self::with_margins(panel, last_step, BUTTONS_WIDTH + 26.0, SPEED_WIDTH + 40.0)
    }

    fn in_clip(panel: Rect, last_step: usize) -> Self {
        Self::with_margins(panel, last_step, 12.0, 30.0)
    }

    fn with_margins(mut panel: Rect, last_step: usize, left: f32, right: f32) -> Self {
        panel.take_left(left);
        panel.take_right(counter_width(last_step) + right);
        let size = vec2(panel.width(), THICKNESS);
        Self {
            area: Rect::from_center_size(panel.center() + Vec2::Y * 12.0, size),
            last_step: last_step.max(1),
        }
    }

    fn x(self, step: f32) -> f32 {
        self.area.min.x + self.area.width() * step / self.last_step as f32
    }

    fn point(self, step: f32) -> Vec2 {
        self.area.center().with_x(self.x(step))
    }

    pub fn step_at(self, x: f32) -> usize {
        (((x - self.area.min.x) / self.area.width()).clamp(0.0, 1.0) * self.last_step as f32)
            .round() as usize
    }

    /// How many steps it takes to cover a distance.
    fn steps_in(self, distance: f32) -> usize {
        (self.last_step as f32 * distance / self.area.width()).ceil().max(1.0) as usize
    }
}

fn counter_width(last_step: usize) -> f32 {
    (last_step.to_string().len() * 2 + 3) as f32 * 13.0
}

pub fn paint_timeline(
    mut canvas: ResMut<Canvas>,
    panels: Res<Panels>,
    settings: Res<Settings>,
    playback: Res<PlaybackState>,
    stages: Query<(&Stage, &StagePlayhead)>,
) {
    let longest =
        stages.iter().find(|(stage, _)| std::ptr::eq(&**stage.run.outline(), playback.outline()));
    let Some(panel) = panels.timeline else { return };
    let Some((Stage { run, .. }, playhead)) = longest else { return };
    let canvas = &mut *canvas;
    let outline = playback.outline();
    let palette = canvas.palette;
    let track = if settings.is_interactive {
        Track::in_window(panel, outline.last_step)
    } else {
        Track::in_clip(panel, outline.last_step)
    };
    let knob = track
        .point((playhead.previous_step() as f32).lerp(playhead.step as f32, playhead.progress));

    if let Some(range) = playback.marked() {
        let band = Rect::from_corners(track.point(range.from as f32), track.point(range.to as f32));
        let band = Rect::from_center_size(band.center(), band.size() + vec2(12.0, 28.0));
        canvas.fill(band, radius::TAG, palette.focus.with_alpha(0.18));
        canvas.outline(band, radius::TAG, OUTLINE, palette.focus);
    }
    paint_chapters(canvas, track, run, playhead.step, knob.x);
    paint_faults(canvas, track, outline, *playhead);
    paint_marks(canvas, track, outline, *playhead);
    paint_decisions(canvas, track, outline);
    // On an event the knob is a ring, so that the verdict shows through it.
    let on_event = outline.is_stop(playhead.step) && playhead.progress >= 1.0;
    if on_event {
        canvas.ring(knob, 15.0, 5.0, palette.background);
        canvas.ring(knob, 14.0, 3.5, palette.text);
    } else {
        canvas.disc(knob, 15.0, palette.background);
        canvas.disc(knob, 11.0, palette.text);
    }

    let counter = format!("{} / {}", playback.step(), outline.last_step);
    let right = track.area.right_middle() + Vec2::X * (counter_width(outline.last_step) + 26.0);
    canvas.text(right, &counter, TextStyle::mono(text_size::BODY, palette.text).right());
}

fn paint_chapters(canvas: &mut Canvas, track: Track, run: &Run, step: usize, knob_x: f32) {
    let palette = canvas.palette;
    let outline = run.outline();
    let style = TextStyle::regular(text_size::SMALL, palette.dim);
    let is_crowded = outline.chapters.len() as f32 * CHAPTER_SPACING * 3.0 > track.area.width();
    let min_steps =
        track.steps_in(if is_crowded { CROWDED_CHAPTER_SPACING } else { CHAPTER_SPACING });
    let mut start = 0;
    let mut next_label_x = f32::MIN;
    while start < outline.last_step {
        let next = outline.chapter_after(start + min_steps);
        let is_last = next + min_steps > outline.last_step;
        let end = if is_last { outline.last_step } else { next - 1 };
        let mut bar = Rect::new(
            track.x(start as f32),
            track.area.min.y,
            track.x(end as f32),
            track.area.max.y,
        );
        bar.take_left(if start == 0 { 0.0 } else { 4.0 });
        canvas.fill(bar, THICKNESS / 2.0, palette.line);
        let played = Rect { max: bar.max.with_x(knob_x.clamp(bar.min.x, bar.max.x)), ..bar };
        if knob_x > bar.min.x {
            canvas.fill(played, THICKNESS / 2.0, palette.probe);
        }
        let x = (bar.min.x + if start == 0 { 0.0 } else { 8.0 }).max(next_label_x);
        let at = vec2(x, track.area.min.y - 20.0);
        let first = outline.chapters_by(start + 1).saturating_sub(1);
        let last = outline.chapters_by(end).saturating_sub(1);
        let names = bar_names(canvas, run, first..=last, step);
        let fitting = names.iter().find(|name| x + canvas.measure(name, style) + 8.0 <= bar.max.x);
        let mut is_under_pin = |name: &String| {
            let reach = x - 20.0..x + canvas.measure(name, style) + 20.0;
            outline.decisions.iter().enumerate().any(|(index, it)| {
                let pin = track.x(*it as f32);
                reach.contains(&pin) || reach.contains(&(pin + index as f32 * PIN_SPACING))
            })
        };
        if x < bar.max.x
            && let Some(name) = fitting.or(names.last()).filter(|name| !is_under_pin(name))
        {
            next_label_x = at.x + canvas.text(at, name, style) + 12.0;
        }
        start = end;
    }
}

/// The names to choose from for the chapters that share a bar, the longest first.
fn bar_names(
    canvas: &Canvas,
    run: &Run,
    chapters: std::ops::RangeInclusive<usize>,
    step: usize,
) -> Vec<String> {
    let mut names: Vec<_> =
        run.chapter_names(*chapters.start(), step).iter().map(|name| canvas.say(name)).collect();
    if chapters.end() > chapters.start()
        && let Some(last) = run.chapter_names(*chapters.end(), step).last()
    {
        for name in &mut names {
            *name = format!("{name}–{}", canvas.say(last));
        }
    }
    names
}

/// Ahead of the playhead the marks are neutral, so that they give nothing away.
fn paint_marks(canvas: &mut Canvas, track: Track, outline: &Outline, playhead: StagePlayhead) {
    let mut first = 0;
    while let Some(event) = outline.events.get(first) {
        let reach = event.step + track.steps_in(MARK_SPACING) - 1;
        let centre = track.point(event.step as f32);
        canvas.disc(centre, 3.5, canvas.palette.dim);
        let setbacks_by =
            |step: usize| outline.bad_events.partition_point(|bad_event| *bad_event <= step);
        let has_setback = setbacks_by(reach.min(playhead.step)) > setbacks_by(event.step - 1);
        let tone = if has_setback { Tone::Bad } else { event.tone };
        canvas.badge(centre, 10.0 * playhead.outcome_of(event.step), tone);
        first = outline.events_by(reach);
    }
}

/// Pins a replay's marked steps above the bar. Those that are close together are spread apart.
fn paint_decisions(canvas: &mut Canvas, track: Track, outline: &Outline) {
    let mut free_from = f32::MIN;
    for (index, step) in outline.decisions.iter().enumerate() {
        let on_bar = track.point(*step as f32);
        let centre = vec2(on_bar.x.max(free_from), on_bar.y - 30.0);
        free_from = centre.x + PIN_SPACING;
        canvas.line(centre, on_bar, OUTLINE, canvas.palette.focus);
        canvas.decision_mark(centre, index + 1);
        canvas.disc(on_bar, 5.0, canvas.palette.focus);
    }
}

/// Rings the faults found so far. A crowded bar leaves them out, and shows only their verdicts.
fn paint_faults(canvas: &mut Canvas, track: Track, outline: &Outline, playhead: StagePlayhead) {
    const RADIUS: f32 = 7.0;
    if track.steps_in(MARK_SPACING * 0.75) > 1 {
        return;
    }
    for step in &outline.faults[..outline.faults_by(playhead.step)] {
        let centre = track.point(*step as f32);
        let radius = RADIUS * playhead.outcome_of(*step);
        canvas.disc(centre, radius, canvas.palette.background);
        canvas.ring(centre, radius, 3.0, canvas.palette.bad);
    }
}
