//! Outlines, ticks and crosses on the wall.

use bevy::prelude::*;

use super::checks::{SupportCheck, fading_in, fading_out};
use super::view::{FLOOR_MIDDLE, FLOOR_THICKNESS, part_area, wall_point};
use crate::model::{Tone, Trace};
use crate::puzzles::pillars::{Method, Part, PartKind, PillarsAction, Plan};
use crate::scene::board_view::BoardView;
use crate::scene::canvas::Canvas;
use crate::scene::layout::Slice;
use crate::scene::stage::StagePlayhead;
use crate::scene::strokes::Stroke;
use crate::scene::theme::{OUTLINE, radius};

/// The size of a badge on a part, relative to a badge beside a part.
const ON_PART_SCALE: f32 = 0.85;

#[derive(Clone, Copy, PartialEq)]
enum WallMark {
    /// A dashed outline where the current command's part belongs.
    CommandOutline(Part),
    /// A dashed outline of a part's place, in the colour of a tone.
    TonedOutline(Part, Tone),
    /// A small tick on one of the many parts that a rescan has found held.
    RescanTick(Part),
    /// A tick or a cross beside a part.
    Verdict(Part, Tone),
}

impl WallMark {
    /// Outlines lie under the support checks, and badges over them.
    fn is_outline(self) -> bool {
        matches!(self, Self::CommandOutline(_) | Self::TonedOutline(..))
    }
}

fn marks_at(trace: &Trace<Plan>, step: usize) -> Vec<WallMark> {
    /// A rescan may tick off thousands of parts.
    const MAX_TICKS: usize = 200;
    let checks = trace.checks(step);
    let Some(command) = trace.command_at(step) else {
        return Vec::new();
    };
    let Some(last) = checks.last() else {
        return Vec::new();
    };
    let part = command.part;
    if !part.fits(trace.input.size) {
        return Vec::new();
    }
    let outline_and_badge =
        |tone| vec![WallMark::TonedOutline(part, tone), WallMark::Verdict(part, tone)];
    let mut marks = match last.action {
        PillarsAction::Place { .. } => return vec![WallMark::Verdict(part, Tone::Good)],
        PillarsAction::Remove => return outline_and_badge(Tone::Good),
        // The removal is refused, so the cross moves from the falling part to the command's part.
        PillarsAction::Restore { .. } => return vec![WallMark::Verdict(part, Tone::Bad)],
        PillarsAction::Refuse | PillarsAction::Ignore { .. } => {
            return outline_and_badge(Tone::Bad);
        }
        PillarsAction::Absent { part: empty } if empty.fits(trace.input.size) => {
            vec![WallMark::CommandOutline(part), WallMark::TonedOutline(empty, Tone::Neutral)]
        }
        PillarsAction::Recheck { part: failing, held_by: None } => {
            return vec![WallMark::CommandOutline(part), WallMark::Verdict(failing, Tone::Bad)];
        }
        _ => vec![WallMark::CommandOutline(part)],
    };
    for check in &checks[checks.len().saturating_sub(MAX_TICKS)..] {
        let PillarsAction::Recheck { part, held_by } = check.action else { continue };
        let is_one_of_many = held_by.is_some() && trace.method == Method::Rescan;
        marks.push(if is_one_of_many {
            WallMark::RescanTick(part)
        } else {
            WallMark::Verdict(part, Tone::of(held_by.is_some()))
        });
    }
    marks
}

pub struct MarkPainter<'a> {
    pub canvas: &'a mut Canvas,
    pub board_view: &'a BoardView,
}

impl MarkPainter<'_> {
    /// Fades the previous step's marks out and this step's in. A mark that both have stays put.
    pub fn paint<'c>(
        &mut self,
        trace: &Trace<Plan>,
        playhead: StagePlayhead,
        checks: impl Iterator<Item = (&'c SupportCheck, &'c Stroke)>,
    ) {
        let [before, now] =
            [playhead.previous_step(), playhead.step].map(|step| marks_at(trace, step));
        let leaving = before
            .iter()
            .filter(|mark| !now.contains(mark))
            .map(|mark| (*mark, fading_out(playhead)));
        let current = now.iter().map(|mark| {
            let shown = if before.contains(mark) {
                1.0
            } else if mark.is_outline() {
                fading_in(playhead)
            } else {
                playhead.outcome_progress()
            };
            (*mark, shown)
        });
        let (outlines, badges): (Vec<_>, Vec<_>) =
            leaving.chain(current).partition(|(mark, _)| mark.is_outline());
        for (mark, shown) in outlines {
            self.paint_mark(mark, shown);
        }
        // Only a new part's supports get a badge each. A re-checked part has one for them all.
        let is_placing = |check: &SupportCheck| {
            let is_commanded = |step| {
                trace.command_at(step).is_some_and(|it| it.installs && it.part == check.part)
            };
            is_commanded(playhead.step) || is_commanded(playhead.previous_step())
        };
        // The part that is lifted out has its own outline.
        let lifted = trace.command_at(playhead.step).map(|command| command.part);
        for (check, stroke) in checks.filter(|(check, _)| check.support != lifted) {
            let badge_size =
                if is_placing(check) { stroke.outcome_progress() * stroke.opacity } else { 0.0 };
            self.paint_check(check, stroke.tip_progress() * stroke.opacity, badge_size);
        }
        for (mark, shown) in badges {
            self.paint_mark(mark, shown);
        }
    }

    fn line_width(&self) -> f32 {
        (self.board_view.cell_size() * 0.02).clamp(1.5, 3.0)
    }

    fn badge_radius(&self, shown: f32) -> f32 {
        (self.board_view.cell_size() * 0.115).clamp(8.0, 18.0) * shown
    }

    fn paint_mark(&mut self, mark: WallMark, shown: f32) {
        let palette = self.canvas.palette;
        let board_view = self.board_view;
        let width = self.line_width();
        let radius = self.badge_radius(shown);
        let area = |part| board_view.area(part_area(part));
        match mark {
            WallMark::CommandOutline(part) => {
                self.canvas.dashed_outline(area(part), width, palette.focus.with_alpha(shown))
            }
            WallMark::TonedOutline(part, tone) => {
                self.canvas.dashed_outline(area(part), width, palette.tone(tone).with_alpha(shown))
            }
            WallMark::RescanTick(part) => {
                self.canvas.badge(area(part).center(), radius * ON_PART_SCALE, Tone::Good)
            }
            WallMark::Verdict(part, tone) => {
                let aside =
                    if part.kind == PartKind::Beam { vec2(0.0, -0.27) } else { vec2(0.26, 0.0) };
                self.canvas.badge(
                    area(part).center() + aside * board_view.cell_size(),
                    radius,
                    tone,
                );
            }
        }
    }

    fn paint_check(&mut self, check: &SupportCheck, shown: f32, badge_size: f32) {
        let palette = self.canvas.palette;
        let board_view = self.board_view;
        let width = self.line_width();
        let radius = self.badge_radius(badge_size) * ON_PART_SCALE;
        let Some(support) = check.support else {
            let foot = board_view.to_screen(wall_point(check.part.x, 0) + Vec2::Y * FLOOR_MIDDLE);
            let size = vec2(0.7 * shown, FLOOR_THICKNESS) * board_view.cell_size();
            self.canvas.block(foot, size, 0.0, 5.0, palette.good);
            self.canvas.badge(foot - Vec2::Y * board_view.cell_size() * 0.06, radius, Tone::Good);
            return;
        };
        let area = board_view.area(part_area(support));
        if check.is_there {
            let color = palette.good.with_alpha(shown);
            self.canvas.outline(
                area.inflate(width * 2.0),
                board_view.cell_size() * 0.06,
                width * 1.3,
                color,
            );
        } else {
            // A missing support's outline is shortened, to keep clear of its neighbours.
            let along = (area.size() - area.size().min_element()).normalize_or_zero();
            let trim = along * board_view.cell_size() * 0.14;
            self.canvas.dashed_outline(
                area.padded(trim.x, trim.y),
                width,
                palette.probe.with_alpha(shown),
            );
        }
        self.canvas.badge(area.center(), radius, Tone::of(check.is_there));
    }

    /// Outlines the part that the student's code gets wrong, as named in the banner above.
    pub fn paint_dispute(&mut self, part: Part) {
        let area = self.board_view.area(part_area(part)).inflate(self.line_width() * 4.0);
        self.canvas.outline(area, radius::BOX, OUTLINE, self.canvas.palette.bad);
    }
}
