//! Paints the room in view, layer by layer.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::conviction::Conviction;
use super::near_cells::Diamond;
use super::pieces::{Partition, Person, Pieces};
use super::probe_lines::{paint_probe, paint_probe_effects, paint_queue};
use super::probes::{Finding, Probe};
use super::seats::{paint_partition, paint_person, paint_tables};
use super::state::DistancingState;
use super::view::{ShownRoom, areas};
use super::{overview, thumbnails};
use crate::model::Trace;
use crate::puzzles::distancing::Places;
use crate::scene::board_view::BoardView;
use crate::scene::canvas::Canvas;
use crate::scene::grid::{paint_aside_card, paint_cells, paint_rulers};
use crate::scene::pose::Pose;
use crate::scene::settings::Mode;
use crate::scene::stage::{Stage, StagePlayhead, Viewport};
use crate::scene::state::PuzzleState;
use crate::scene::strokes::{InView, Stroke};

type PaintedStage<'a> =
    (&'a Stage, &'a Pieces, &'a InView<Probe>, &'a Viewport, &'a StagePlayhead, &'a BoardView);

#[derive(SystemParam)]
pub struct RoomEntities<'w, 's> {
    people: Query<'w, 's, (&'static Person, &'static Pose)>,
    partitions: Query<'w, 's, &'static Pose, With<Partition>>,
    probes: Query<'w, 's, (&'static Probe, &'static Stroke)>,
}

/// The entities that are in view on one stage.
struct RoomContents<'e> {
    people: Vec<(&'e Person, &'e Pose)>,
    partitions: Vec<&'e Pose>,
    probes: Vec<(&'e Probe, &'e Stroke)>,
}

pub fn paint_room(
    mut canvas: ResMut<Canvas>,
    state: Res<DistancingState>,
    mode: Res<State<Mode>>,
    stages: Query<PaintedStage>,
    entities: RoomEntities,
) {
    for (stage, pieces, probes_in_view, viewport, playhead, board_view) in &stages {
        let trace = state.trace_on(stage);
        paint_aside_card(&mut canvas, viewport);
        let ending = overview::progress(trace, viewport, *playhead);
        if ending > 0.0 {
            overview::paint(&mut canvas, trace, viewport, *playhead);
        }
        if let Some(strip) = areas(viewport).thumbnails {
            // Thumbnails that have a card of their own stay.
            let opacity = if viewport.aside.is_some() { 1.0 } else { 1.0 - ending };
            canvas.faded(opacity, |canvas| {
                thumbnails::paint(canvas, strip, viewport, trace, *playhead, **mode)
            });
        }

        let ShownRoom { playhead, room, opacity } = ShownRoom::at(trace, *playhead);
        let contents = RoomContents {
            people: entities.people.iter_many(pieces.in_view(room, board_view)).collect(),
            partitions: entities.partitions.iter_many(pieces.in_view(room, board_view)).collect(),
            probes: entities.probes.iter_many(&probes_in_view.entities).collect(),
        };
        let seats = &trace.input.rooms[room];
        let size = IVec2::new(seats.cols(), seats.rows());
        canvas.faded(1.0 - ending, |canvas| {
            paint_rulers(canvas, board_view, size);
            canvas.clipped(board_view.rect, |canvas| {
                paint_cells(canvas, board_view, size);
                canvas.faded(opacity, |canvas| {
                    contents.paint(canvas, board_view, viewport, trace, playhead)
                });
            });
        });
        if trace.dispute.is_some_and(|dispute| dispute.room == room) {
            let frame = board_view.area(board_view.bounds).intersect(board_view.rect).inflate(3.0);
            canvas.faded(opacity * (1.0 - ending) * viewport.dispute_opacity, |canvas| {
                canvas.dashed_outline(frame, 3.0, canvas.palette.bad)
            });
        }
    }
}

impl RoomContents<'_> {
    fn paint(
        &self,
        canvas: &mut Canvas,
        board_view: &BoardView,
        viewport: &Viewport,
        trace: &Trace<Places>,
        playhead: StagePlayhead,
    ) {
        let diamonds = Diamond::all_at(trace, playhead);
        for diamond in &diamonds {
            diamond.paint_ground(canvas, board_view);
        }
        paint_tables(canvas, board_view, &trace.input.rooms[trace.room_at(playhead.step)]);
        for pose in &self.partitions {
            paint_partition(canvas, board_view, pose);
        }
        let conviction = Conviction::at(trace, playhead);
        let is_convicted = |person: &Person| {
            conviction.as_ref().is_some_and(|conviction| conviction.pair.contains(&person.cell))
        };
        let is_convicting =
            |probe: &Probe| conviction.is_some() && probe.finding == Finding::Person;
        self.paint_probes(canvas, board_view, playhead, |probe| !is_convicting(probe));
        paint_queue(canvas, board_view, trace, playhead);
        self.paint_people(canvas, board_view, |person| !is_convicted(person));
        for diamond in &diamonds {
            diamond.paint_numerals(canvas, board_view);
        }
        if let Some(conviction) = &conviction {
            // A bare board may be saved with a transparent ground, which a veil would spoil.
            if !viewport.is_bare {
                conviction.dim_room(canvas, board_view);
            }
            self.paint_probes(canvas, board_view, playhead, is_convicting);
            self.paint_people(canvas, board_view, is_convicted);
            conviction.paint_sum(canvas, board_view);
        }
    }

    fn paint_probes(
        &self,
        canvas: &mut Canvas,
        board_view: &BoardView,
        playhead: StagePlayhead,
        is_wanted: impl Fn(&Probe) -> bool,
    ) {
        for (probe, stroke) in self.probes.iter().filter(|(probe, _)| is_wanted(probe)) {
            paint_probe(canvas, board_view, probe, stroke);
            if probe.step == playhead.step {
                paint_probe_effects(canvas, board_view, probe, playhead);
            }
        }
    }

    fn paint_people(
        &self,
        canvas: &mut Canvas,
        board_view: &BoardView,
        is_wanted: impl Fn(&Person) -> bool,
    ) {
        for (_, pose) in self.people.iter().filter(|(person, _)| is_wanted(person)) {
            paint_person(canvas, board_view.to_screen(pose.position), board_view.cell_size(), pose);
        }
    }
}
