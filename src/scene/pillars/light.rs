//! Paints the light of a step: load on its way to the floor, or a look for a support.

use bevy::prelude::*;

use super::load_path::LoadPath;
use super::parts::{CORNER_CELLS, color_of};
use super::poses::LANDING;
use super::view::{part_area, wall_point};
use crate::model::Trace;
use crate::puzzles::pillars::{Part, PartKind, PillarsAction, Plan, Support};
use crate::scene::board_view::BoardView;
use crate::scene::canvas::{Canvas, Flow};
use crate::scene::motion::swell;
use crate::scene::stage::{ARRIVAL_TIME_SHARE, StagePlayhead};

#[derive(Clone, Copy)]
enum Meaning {
    /// A look for a support.
    Look,
    FailedLook,
    Load,
    /// The load on a part that therefore may not be removed.
    NeededLoad,
}

/// Where light runs in a step.
pub struct Light {
    pub path: LoadPath,
    meaning: Meaning,
    /// The share of the move at which it sets out. `None` if it only flows during the hold.
    start: Option<f32>,
}

impl Light {
    pub fn at(trace: &Trace<Plan>, step: usize) -> Option<Self> {
        use PillarsAction::*;
        /// Bounds the cost of a frame.
        const MOST_WAVES: usize = 12;
        let commanded = trace.command_at(step)?.part;
        let on_wall = |part: &Part| part.fits(trace.input.size);
        let load_of = |part| LoadPath::to_floor(trace, &[part], step);
        let look = |part, supports: &[self::Support]| {
            let needed = supports.iter().flat_map(|support| support.parts(part));
            LoadPath::to_neighbours(part, needed.filter(on_wall))
        };
        let (path, meaning, start) = match trace.step(step)?.action {
            Support { support: self::Support::Floor, .. } => {
                (load_of(commanded), Meaning::Look, Some(0.0))
            }
            Support { support, .. } => (look(commanded, &[support]), Meaning::Look, Some(0.0)),
            Place { .. } => (load_of(commanded), Meaning::Load, Some(LANDING)),
            Refuse => (look(commanded, commanded.supports()), Meaning::FailedLook, None),
            Absent { part } => {
                let path = LoadPath::to_neighbours(commanded, Some(part).filter(on_wall));
                (path, Meaning::Look, Some(0.0))
            }
            Recheck { part, held_by: Some(_) } => (load_of(part), Meaning::Load, Some(0.0)),
            Recheck { part, .. } => (look(part, part.supports()), Meaning::Look, Some(0.0)),
            Remove => {
                let left = commanded.dependants().into_iter().find(|it| trace.stands(*it, step))?;
                (load_of(left), Meaning::Load, None)
            }
            // The load of what would fall shows why the part has to stay.
            Restore { .. } => {
                let furthest = trace.falling_waves(step)?.take(MOST_WAVES).last()?;
                (LoadPath::to_floor(trace, &furthest, step), Meaning::NeededLoad, None)
            }
            Arrive | Lift | Ignore { .. } | Answer => return None,
        };
        Some(Self { path, meaning, start })
    }

    /// Whether it is a load, which lights the parts that carry it.
    pub fn is_load(&self) -> bool {
        matches!(self.meaning, Meaning::Load | Meaning::NeededLoad)
    }

    pub fn paint(&self, canvas: &mut Canvas, board_view: &BoardView, playhead: StagePlayhead) {
        let cell = board_view.cell_size();
        let color = match self.meaning {
            Meaning::Look => canvas.palette.probe,
            Meaning::FailedLook => canvas.palette.bad,
            Meaning::Load => canvas.palette.good,
            Meaning::NeededLoad => canvas.palette.focus,
        };
        let arrival = ARRIVAL_TIME_SHARE as f32;
        let travelled = self.start.map_or(1.0, |start| playhead.effect_between(start, arrival));
        let front = self.path.length() * travelled;
        let afterglow = if self.start.is_some() { 1.0 - playhead.impact() } else { 0.0 };
        let trail = color.with_alpha(afterglow.max(0.7 * playhead.hold.strength()));
        let legs = || self.path.legs.iter().filter(|leg| leg.before < front);
        for leg in legs() {
            let from = board_view.to_screen(leg.from);
            let to = board_view.to_screen(leg.from.move_towards(leg.to, front - leg.before));
            if self.is_load() {
                canvas.glow_along(from, to, cell * 0.24, trail.with_alpha(trail.alpha * 0.55));
            }
            canvas.line(from, to, cell * 0.04, trail);
        }
        for leg in legs() {
            let [from, to] = [leg.from, leg.to].map(|point| board_view.to_screen(point));
            canvas.flow_on_run(from, to, leg.before * cell, Flow::new(playhead.hold, cell, color));
            if front < leg.end_distance() {
                canvas.bead(from.move_towards(to, (front - leg.before) * cell), cell * 0.05, color);
            }
            if self.is_load() && leg.to.y == 0.0 {
                let first = if self.start.is_some() { playhead.impact() } else { 0.0 };
                // The floor takes the load as it arrives, and for as long as it flows.
                for progress in [first, playhead.hold.cycle(0.85)] {
                    canvas.shock_ring(to, cell * 0.5, progress, color);
                }
            }
        }
    }
}

/// Paints the dust that a part throws up where it lands.
pub fn paint_landing(
    canvas: &mut Canvas,
    board_view: &BoardView,
    trace: &Trace<Plan>,
    playhead: StagePlayhead,
) {
    let Some(PillarsAction::Place { .. }) = trace.step(playhead.step).map(|it| it.action) else {
        return;
    };
    let Some(part) = trace.command_at(playhead.step).map(|command| command.part) else { return };
    let progress = playhead.effect_between(LANDING, LANDING + 0.3);
    let reach = Vec2::NEG_Y * board_view.cell_size() * 0.36;
    let far_end = (part.kind == PartKind::Beam).then(|| part.far_end());
    for [x, y] in std::iter::once([part.x, part.y]).chain(far_end) {
        canvas.sparks(board_view.to_screen(wall_point(x, y)), reach, progress, canvas.palette.text);
    }
}

/// While a sentence is read that has no path, lights in turn the places that it is about.
pub fn paint_places_in_turn(
    canvas: &mut Canvas,
    board_view: &BoardView,
    trace: &Trace<Plan>,
    playhead: StagePlayhead,
) {
    /// Of a long plan, only the start is previewed.
    const MOST_PREVIEWED: usize = 100;
    if playhead.hold.strength() == 0.0 {
        return;
    }
    let action = trace.step(playhead.step).map(|step| step.action);
    let mut places: Vec<Part> = match (action, trace.command_at(playhead.step).map(|it| it.part)) {
        (None, _) => trace.input.commands.iter().take(MOST_PREVIEWED).map(|it| it.part).collect(),
        (Some(PillarsAction::Arrive), Some(part)) if part.supports() != [Support::Floor] => {
            part.supports().iter().flat_map(|support| support.parts(part)).collect()
        }
        (Some(PillarsAction::Lift), Some(part)) => part.dependants(),
        (
            Some(
                PillarsAction::Arrive
                | PillarsAction::Remove
                | PillarsAction::Ignore { .. }
                | PillarsAction::Absent { .. },
            ),
            Some(part),
        ) => vec![part],
        _ => return,
    };
    places.retain(|part| part.fits(trace.input.size));
    let cell = board_view.cell_size();
    for (index, part) in places.iter().enumerate() {
        let lit = swell(playhead.hold.turn_of(index, places.len()));
        let place = board_view.area(part_area(*part));
        let palette = canvas.palette;
        let color = if action.is_none() { color_of(part.kind, &palette) } else { palette.probe };
        let glow = color.with_alpha(0.45 * lit);
        canvas.soft_block(place.center(), place.size() + cell * 0.08, 0.0, cell * 0.2, glow);
        canvas.outline(place, cell * CORNER_CELLS, cell * 0.02, color.with_alpha(lit));
    }
}
