//! Outlines, ticks and crosses on the wall, for the supports being tested.

use bevy::prelude::*;

use super::{point, slot};
use crate::locale::msg;
use crate::puzzle::{Tone, Trace};
use crate::puzzles::pillars::{Action, Method, Part, PartKind, Plan, Support};
use crate::scene::canvas::{Canvas, Type};
use crate::scene::layout::Slice;
use crate::scene::lens::Lens;
use crate::scene::stage::Moment;

pub struct Marks<'a> {
    pub canvas: &'a mut Canvas,
    pub lens: &'a Lens,
    pub trace: &'a Trace<Plan>,
}

impl Marks<'_> {
    /// Each step's marks give way to the next one's. Those that both have stand still.
    pub fn paint(&mut self, moment: Moment) {
        let [before, now] = [moment.previous(), moment.step].map(|step| self.marks(step));
        for mark in before.iter().filter(|mark| !now.contains(mark)) {
            self.draw(*mark, 1.0 - moment.between(0.0, 0.5));
        }
        for mark in &now {
            self.draw(*mark, if before.contains(mark) { 1.0 } else { moment.between(0.2, 1.0) });
        }
    }

    fn marks(&self, step: usize) -> Vec<Mark> {
        /// A rescan may tick off thousands of parts.
        const MOST_TICKS: usize = 200;
        let (Some(command), checks) = (self.trace.command_at(step), self.trace.checks(step)) else {
            return Vec::new();
        };
        let Some(last) = checks.last().filter(|_| command.part.fits(self.trace.input.size)) else {
            return Vec::new();
        };
        let (part, mut marks) = (command.part, Vec::new());
        match last.action {
            Action::Place { .. } => return vec![Mark::Verdict(part, Tone::Good)],
            Action::Remove => {
                return vec![Mark::Slot(part, Tone::Good), Mark::Verdict(part, Tone::Good)];
            }
            Action::Restore { unsupported } => return vec![Mark::Verdict(unsupported, Tone::Bad)],
            Action::Refuse | Action::Ignore { .. } => {
                marks.extend([Mark::Slot(part, Tone::Bad), Mark::Verdict(part, Tone::Bad)])
            }
            Action::Absent { part: empty } => {
                marks.extend([Mark::Home(part), Mark::Slot(empty, Tone::Neutral)])
            }
            Action::Recheck { part: checked, held_by } => {
                if held_by.is_some() {
                    marks.push(Mark::Home(part));
                }
                let tested = checked
                    .supports()
                    .iter()
                    .filter(|it| held_by.is_none_or(|holder| holder == **it));
                marks
                    .extend(tested.flat_map(|support| self.support_marks(*support, checked, step)));
            }
            _ => marks.push(Mark::Home(part)),
        }
        let is_rescan = self.trace.method == Method::Rescan;
        for check in &checks[checks.len().saturating_sub(MOST_TICKS)..] {
            match check.action {
                Action::Support { support, .. } => {
                    marks.extend(self.support_marks(support, part, step))
                }
                Action::Recheck { part, held_by: Some(_) } if is_rescan => {
                    marks.push(Mark::Passed(part))
                }
                Action::Recheck { part, held_by } => {
                    marks.push(Mark::Verdict(part, Tone::of(held_by.is_some())))
                }
                _ => {}
            }
        }
        marks
    }

    fn support_marks(&self, support: Support, part: Part, step: usize) -> Vec<Mark> {
        let mark = |needed: Part| Mark::Support(needed, self.trace.stands(needed, step));
        match support {
            Support::Floor => vec![Mark::Floor(part)],
            _ => support
                .parts(part)
                .filter(|needed| needed.fits(self.trace.input.size))
                .map(mark)
                .collect(),
        }
    }

    fn draw(&mut self, mark: Mark, shown: f32) {
        let (palette, lens) = (self.canvas.palette, self.lens);
        let (stroke, radius) =
            ((lens.cell() * 0.02).clamp(1.5, 3.0), (lens.cell() * 0.115).clamp(8.0, 18.0) * shown);
        let area = |part| lens.area(slot(part));
        match mark {
            Mark::Home(part) => {
                self.canvas.dashed_outline(area(part), stroke, palette.focus.with_alpha(shown))
            }
            Mark::Slot(part, tone) => {
                self.canvas.dashed_outline(area(part), stroke, palette.tone(tone).with_alpha(shown))
            }
            Mark::Support(part, true) => {
                self.canvas.outline(
                    area(part).inflate(stroke * 2.0),
                    lens.cell() * 0.06,
                    stroke * 1.3,
                    palette.good.with_alpha(shown),
                );
                self.canvas.badge(area(part).center(), radius * 0.85, Tone::Good);
            }
            Mark::Support(part, false) => {
                // Short of its ends, so that it keeps clear of its neighbours.
                let trim = (area(part).size() - area(part).size().min_element())
                    .normalize_or_zero()
                    * lens.cell()
                    * 0.14;
                self.canvas.dashed_outline(
                    area(part).padded(trim.x, trim.y),
                    stroke,
                    palette.probe.with_alpha(shown),
                );
                self.canvas.badge(area(part).center(), radius * 0.85, Tone::Bad);
            }
            Mark::Passed(part) => self.canvas.badge(area(part).center(), radius * 0.85, Tone::Good),
            Mark::Floor(part) => {
                let foot = lens.to_screen(point(part.x, 0) + Vec2::Y * 0.085);
                self.canvas.block(
                    foot,
                    vec2(0.7 * shown, 0.13) * lens.cell(),
                    0.0,
                    5.0,
                    palette.good,
                );
                self.canvas.badge(foot - Vec2::Y * lens.cell() * 0.06, radius * 0.85, Tone::Good);
            }
            Mark::Verdict(part, tone) => {
                let aside =
                    if part.kind == PartKind::Beam { vec2(0.0, -0.27) } else { vec2(0.26, 0.0) };
                self.canvas.badge(area(part).center() + aside * lens.cell(), radius, tone);
            }
        }
    }

    pub fn dispute(&mut self, part: Part, stands: bool) {
        let (palette, area) = (self.canvas.palette, self.lens.area(slot(part)).inflate(9.0));
        self.canvas.outline(area, 12.0, 3.0, palette.bad);
        let text =
            self.canvas.say(&if stands { msg!("not-in-yours") } else { msg!("only-in-yours") });
        let style = Type::bold(17.0, palette.on_accent).centred();
        let size = vec2(self.canvas.measure(&text, style) + 20.0, 28.0);
        let room = self.lens.view.inflate(-size.y / 2.0);
        // Well clear of the part and its neighbours, on a leader.
        let aside = area.center() + vec2(1.5, -1.4) * self.lens.cell().max(50.0);
        let inset = Vec2::X * size.x / 2.0;
        let centre = aside.max(room.min + inset).min(room.max - inset);
        self.canvas.line(centre.clamp(area.min, area.max), centre, 2.0, palette.bad);
        self.canvas.fill(Rect::from_center_size(centre, size), 8.0, palette.bad);
        self.canvas.text(centre, &text, style);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    /// Where the commanded part belongs.
    Home(Part),
    Slot(Part, Tone),
    /// A part that a support needs, and whether it is there.
    Support(Part, bool),
    Floor(Part),
    /// One of the many parts that a rescan has been through.
    Passed(Part),
    Verdict(Part, Tone),
}
