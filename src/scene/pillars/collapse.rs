//! What falls within one move: a new part that nothing holds, or all that a refused removal would
//! bring down, which is then rewound.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;

use super::parts::CORNER_CELLS;
use super::physics::{Faller, Impact, Placement, Simulation};
use super::state::PillarsState;
use super::view::{HANGING_OFFSET, part_area};
use crate::locale::msg;
use crate::model::{Cancellation, Trace};
use crate::puzzles::pillars::{Part, PillarsAction, Plan};
use crate::scene::board_view::BoardView;
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::job::{Job, Waker};
use crate::scene::motion::share_between;
use crate::scene::playing::PlaybackState;
use crate::scene::pose::Pose;
use crate::scene::stage::{ARRIVAL_TIME_SHARE, Stage, StagePlayhead};
use crate::scene::state::PuzzleState;
use crate::scene::theme::text_size;

/// A larger collapse is not simulated, because that would take longer than it plays.
const MOST_SIMULATED_PARTS: usize = 400;

// The phases of the move, as shares of its time. The rewind starts as the verdict is told.
const FALL_START: f32 = 0.03;
const FALL_END: f32 = 0.58;
const REWIND_START: f32 = ARRIVAL_TIME_SHARE as f32 + 0.03;
const REWIND_END: f32 = 0.9;
// The fall of a new part that is let go.
const DROP_START: f32 = 0.08;
const DROP_END: f32 = 0.85;

#[derive(Clone, Copy, PartialEq)]
enum Cause {
    /// A new part is let go, and vanishes where it lands.
    Placement,
    /// A part is taken out, and everything comes back with it.
    Removal,
}

/// The parts that one refused command brings down, and how they fall.
pub struct Collapse {
    cause: Cause,
    fallers: Vec<Faller>,
    index_of: BTreeMap<Part, usize>,
    /// `None` if there are too many parts.
    simulation: Option<Simulation>,
}

impl Collapse {
    pub fn of(trace: &Trace<Plan>, step: usize, cancellation: &Cancellation) -> Self {
        /// How far to either side a part may fly, in cells.
        const REACH: i32 = 8;
        let let_go =
            |part| Faller { part, start: part_area(part).center() + HANGING_OFFSET, release: 0.0 };
        let (cause, fallers) = match trace.falling_waves(step) {
            Some(waves) => (Cause::Removal, Faller::all_in(&waves.collect::<Vec<_>>())),
            None => (
                Cause::Placement,
                trace.command_at(step).iter().map(|it| let_go(it.part)).collect(),
            ),
        };
        let index_of: BTreeMap<_, _> = fallers.iter().map(|it| it.part).zip(0..).collect();
        let simulation = (fallers.len() <= MOST_SIMULATED_PARTS).then(|| {
            let places = fallers.iter().map(|it| ivec2(it.part.x, it.part.y));
            let reach = places.fold(IRect::EMPTY, |area, at| area.union_point(at)).inflate(REACH);
            let is_in_the_way = |part: &Part| {
                (reach.min.x..=reach.max.x).contains(&part.x)
                    && part.y <= reach.max.y
                    && !index_of.contains_key(part)
            };
            Simulation::run(&fallers, trace.standing(step - 1).filter(is_in_the_way), cancellation)
        });
        Self { cause, fallers, index_of, simulation }
    }

    /// The parts that may fall into view from outside it.
    pub fn simulated_parts(&self) -> impl Iterator<Item = Part> {
        self.simulation.iter().flat_map(|_| &self.fallers).map(|faller| faller.part)
    }

    /// The impacts, with their times as shares of the move.
    pub fn impacts(&self) -> Vec<Impact> {
        let mut impacts = match &self.simulation {
            Some(simulation) => simulation.impacts(),
            None => self.fallers.iter().map(|faller| faller.landing()).collect(),
        };
        impacts.dedup();
        let (start, end) = match self.cause {
            Cause::Placement => (DROP_START, DROP_END),
            Cause::Removal => (FALL_START, FALL_END),
        };
        impacts.iter().map(|it| Impact { time: start.lerp(end, it.time), ..*it }).collect()
    }

    fn placement(&self, index: usize, fall_time: f32) -> Pose {
        let Placement { position, angle } = match &self.simulation {
            Some(simulation) => simulation.at(fall_time, index),
            None => self.fallers[index].dropped(fall_time),
        };
        Pose { angle, ..Pose::at(position) }
    }
}

/// How far the fall has got, from 0 to 1, at a time of the move.
fn fall_time(time: f32) -> f32 {
    let rewound =
        EaseFunction::SineInOut.sample_clamped(share_between(time, REWIND_START, REWIND_END));
    share_between(time, FALL_START, FALL_END) * (1.0 - rewound)
}

/// A stage's collapse: the one that is playing, or the next, which is being prepared.
#[derive(Component, Default)]
pub struct StageCollapse {
    /// The step that it belongs to.
    step: usize,
    preparing: Option<Job<Collapse>>,
    ready: Option<Collapse>,
    is_playing: bool,
}

impl StageCollapse {
    pub fn playing(&self) -> Option<&Collapse> {
        self.ready.as_ref().filter(|_| self.is_playing)
    }

    fn playing_removal(&self) -> Option<&Collapse> {
        self.playing().filter(|collapse| collapse.cause == Cause::Removal)
    }

    /// A falling part's pose, given those that it has at the step before and at this one.
    pub fn pose(&self, part: Part, [before, after]: [Pose; 2], time: f32) -> Option<Pose> {
        let collapse = self.playing()?;
        let index = *collapse.index_of.get(&part)?;
        if collapse.cause == Cause::Placement {
            let let_go = share_between(time, 0.0, 0.15);
            return Some(Pose {
                focus: 1.0 - let_go,
                verdict: -let_go,
                opacity: 1.0 - share_between(time, 0.75, 1.0),
                ..collapse.placement(index, share_between(time, DROP_START, DROP_END))
            });
        }
        // The first wave is what the rule is about, so it is marked as at fault.
        let verdict = if collapse.fallers[index].release == 0.0 { -1.0 } else { 0.0 };
        let falling = Pose { verdict, ..collapse.placement(index, fall_time(time)) };
        let begun = before.lerp(falling, share_between(time, 0.0, FALL_START + 0.05));
        Some(begun.lerp(after, share_between(time, REWIND_END, 1.0)))
    }

    /// Paints a faint copy of each part in the place that it has left.
    pub fn paint_empty_places(&self, canvas: &mut Canvas, board_view: &BoardView, time: f32) {
        let shown = share_between(time, FALL_START, 0.1) - share_between(time, REWIND_END, 1.0);
        let color = canvas.palette.line.with_alpha(0.45 * shown);
        for part in self.playing_removal().into_iter().flat_map(Collapse::simulated_parts) {
            let place = board_view.area(part_area(part));
            canvas.fill(place, board_view.cell_size() * CORNER_CELLS, color);
        }
    }

    /// Counts the parts as they break loose, and keeps the total up through the rewind.
    pub fn paint_count(&self, canvas: &mut Canvas, board_view: &BoardView, time: f32) {
        let Some(Collapse { fallers, simulation, .. }) = self.playing_removal() else { return };
        let reached =
            fall_time(time.min(FALL_END)) * simulation.as_ref().map_or(1.0, Simulation::share_used);
        let count = fallers.partition_point(|faller| faller.release <= reached);
        let [text, longest] = [count, fallers.len()]
            .map(|count| canvas.say(&msg!("pillars-would-fall", count = count)));
        let style = TextStyle::bold(text_size::FIGURE, canvas.palette.bad);
        let size = canvas.pill_size(&longest, style);
        let centre = vec2(board_view.rect.center().x, board_view.rect.min.y + size.y / 2.0);
        let opacity = share_between(time, FALL_START, 0.1) - share_between(time, 0.72, 0.8);
        canvas.faded(opacity, |canvas| {
            canvas.pill(Rect::from_center_size(centre, size), &text, style, style.color)
        });
    }

    /// The playhead for the marks on the wall. Those of the step before leave as the collapse
    /// starts, and this step's come once it has been rewound.
    pub fn playhead_for_marks(&self, playhead: StagePlayhead) -> StagePlayhead {
        if self.playing_removal().is_none() {
            return playhead;
        }
        let left = share_between(playhead.time, 0.0, FALL_START + 0.05);
        let come = share_between(playhead.time, REWIND_END, 1.0);
        StagePlayhead { progress: (left + come) / 2.0, ..playhead }
    }

    /// How much of the removed part shows, which is none in the middle of a collapse.
    pub fn ghost_opacity(&self, playhead: StagePlayhead) -> f32 {
        let hidden = playhead.time_between(0.0, 0.1) - playhead.time_between(0.8, REWIND_END);
        if self.playing_removal().is_some() { 1.0 - hidden } else { 1.0 }
    }

    /// How far the removed part has come back, during a collapse.
    pub fn return_progress(&self, playhead: StagePlayhead) -> Option<f32> {
        self.playing_removal().map(|_| share_between(playhead.time, REWIND_END - 0.04, 1.0))
    }
}

/// Simulates a collapse on another thread as soon as its command begins, so that no key waits for
/// it. A clip's frame cannot do without it, so there it is simulated when it is first seen.
pub fn prepare_collapses(
    state: Res<PillarsState>,
    playback: Res<PlaybackState>,
    waker: Res<Waker>,
    mut stages: Query<(&Stage, &StagePlayhead, &mut StageCollapse)>,
) {
    for (stage, playhead, mut collapse) in &mut stages {
        let trace = state.trace_on(stage);
        let verdict =
            trace.step(playhead.step).and_then(|it| trace.outline.events.get(it.command as usize));
        let has_fall = |step: &usize| match trace.step(*step).map(|it| it.action) {
            Some(PillarsAction::Refuse) => playhead.has_effects,
            _ => playback.schedule().has_long_effect(*step),
        };
        let step = verdict.map(|event| event.step).filter(has_fall);
        let is_playing = step == Some(playhead.step) && playhead.time < 1.0;
        if let Some(step) = step
            && step != collapse.step
            && (is_playing || !playback.is_frozen())
        {
            *collapse = StageCollapse { step, ..default() };
            if !playback.is_frozen() {
                let trace: Option<Arc<Trace<Plan>>> = stage.run.typed();
                collapse.preparing = trace.map(|it| {
                    Job::spawn(&waker, move |cancellation| Collapse::of(&it, step, cancellation))
                });
            } else {
                collapse.ready = Some(Collapse::of(trace, step, &default()));
            }
        }
        if let Some(ending) = collapse.preparing.as_mut().and_then(Job::poll) {
            collapse.preparing = None;
            // Without a collapse the part simply goes back, so a failure costs only the effect.
            collapse.ready = ending.ok();
        }
        collapse.is_playing = is_playing;
    }
}
