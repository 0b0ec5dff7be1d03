//! Aims each stage's camera: at all that the case touches, or at its planned close-ups.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::board_view::{BoardView, CameraPosition, MAX_AUTO_CELL, SMALLEST_CELL};
use super::layout::Slice;
use super::motion::rect_between;
use super::playing::PlaybackState;
use super::settings::{Mode, Settings};
use super::stage::StagePlayhead;
use super::system_sets::SceneSystems;
use crate::film::Element;
use crate::puzzles::Run;

const CLOSE_UP_CELL: f32 = 64.0;
/// The editor's cursor would be lost on smaller cells.
const EDITABLE_CELL: f32 = 18.0;
const LOCATOR_SIDE: f32 = 124.0;
const LOCATOR_GAP: f32 = 14.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, slow_steps_for_camera.in_set(SceneSystems::Pose));
}

/// How the user has moved the camera.
#[derive(Resource, Clone, Copy, PartialEq)]
pub enum Zoom {
    /// The camera follows the action, magnified by this factor.
    Following(f32),
    /// The camera stays where the user has put it.
    Fixed(CameraPosition),
    /// A film moves the camera from one scene's view to the next.
    Framing { before: SceneView, now: SceneView, progress: f32 },
}

/// What a film's scene asks to see, in board coordinates.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct SceneView {
    /// The author's own view. With `None` the camera chooses.
    pub area: Option<Rect>,
    /// Where the author's marks are, which the camera's own choice must include.
    pub marked: Option<Rect>,
}

impl Default for Zoom {
    fn default() -> Self {
        Self::Following(1.0)
    }
}

/// What a puzzle asks the camera to show, and where.
#[derive(Clone, Copy)]
pub struct CameraTarget {
    /// The area of the screen to show the board in.
    pub view: Rect,
    /// The whole board, in board coordinates.
    pub bounds: Rect,
    /// The part of the board that anything happens on.
    pub content: Rect,
}

/// Works out where a stage's camera is, from the playhead, the zoom and the mode.
#[derive(SystemParam)]
pub struct CameraRig<'w> {
    zoom: Res<'w, Zoom>,
    playback: Res<'w, PlaybackState>,
    settings: Res<'w, Settings>,
    mode: Option<Res<'w, State<Mode>>>,
}

impl CameraRig<'_> {
    pub fn aim(&self, run: &Run, playhead: StagePlayhead, mut target: CameraTarget) -> BoardView {
        let full_view = target.view;
        let has_locator = self.has_close_ups(run)
            && !matches!(*self.zoom, Zoom::Framing { now: SceneView { area: Some(_), .. }, .. });
        if has_locator {
            target.view.take_right(LOCATOR_SIDE + LOCATOR_GAP);
        }
        let position_with = |zoom| {
            let before = self.position_at(run, playhead.previous_step(), target, zoom);
            let now = self.position_at(run, playhead.step, target, zoom);
            interpolate(before, now, playhead.progress, target)
        };
        let camera = match *self.zoom {
            Zoom::Framing { before, now, progress } => {
                let framed = |area: Rect| {
                    Zoom::Fixed(CameraPosition {
                        centre: area.center(),
                        cell_size: (target.view.size() / area.size()).min_element(),
                    })
                };
                let before = position_with(before.area.map_or(default(), framed));
                let now = position_with(now.area.map_or(default(), framed));
                interpolate(before, now, progress, target)
            }
            zoom => position_with(zoom),
        };
        let CameraTarget { view, bounds, content } = target;
        let is_moving = playhead.progress < 1.0
            && camera != self.position_at(run, playhead.step, target, *self.zoom);
        let mut board_view = BoardView {
            rect: view,
            room: full_view,
            bounds,
            content,
            camera,
            origin: view.center(),
            locator: None,
            is_moving,
            hides_rulers: self.settings.staging.hidden.has(Element::Rulers),
        };
        let is_in_film = matches!(*self.zoom, Zoom::Framing { .. });
        if has_locator || (!board_view.shows_all() && !is_in_film) {
            // The view shrinks for the locator. Its origin stays, so the board does not move.
            board_view.rect = full_view;
            board_view.locator =
                Some(board_view.rect.take_right(LOCATOR_SIDE).take_top(LOCATOR_SIDE));
            board_view.rect.take_right(LOCATOR_GAP);
        }
        if let Zoom::Framing { before, now, progress } = *self.zoom {
            // Nothing beyond an author's view is shown, or the cells beside it would be sliced.
            let whole = board_view.rect;
            let [before, now] = [before.area, now.area]
                .map(|area| area.map_or(whole, |area| board_view.area(area).intersect(whole)));
            board_view.rect = rect_between(before, now, progress);
        }
        board_view
    }

    /// Widens an area of the board to hold a film's marks.
    pub fn with_marks(&self, area: Rect) -> Rect {
        let Zoom::Framing { before, now, progress } = *self.zoom else { return area };
        let [before, now] = [before, now].map(|view| view.marked.map_or(area, |it| it.union(area)));
        rect_between(before, now, progress)
    }

    pub fn is_editing(&self) -> bool {
        self.mode.as_ref().is_some_and(|mode| ***mode == Mode::Editing)
    }

    fn has_close_ups(&self, run: &Run) -> bool {
        let schedule = self.playback.schedule();
        !run.shots.is_empty()
            && schedule.has_close_ups()
            && !schedule.pacing_hints().is_race
            && !self.is_editing()
    }

    fn position_at(
        &self,
        run: &Run,
        step: usize,
        CameraTarget { view, bounds, content }: CameraTarget,
        zoom: Zoom,
    ) -> CameraPosition {
        let allowed =
            |cell_size| BoardView { rect: view, bounds, ..default() }.clamp_cell_size(cell_size);
        let factor = match zoom {
            Zoom::Fixed(camera) => {
                return CameraPosition {
                    centre: camera.centre.clamp(bounds.min, bounds.max),
                    cell_size: allowed(camera.cell_size),
                };
            }
            // Steps that come this quickly would whip a close camera about.
            Zoom::Following(factor) if self.playback.is_too_fast_for_camera() => factor.min(1.0),
            Zoom::Following(factor) => factor,
            Zoom::Framing { .. } => 1.0,
        };
        let fitting = |area: Rect| (view.size() / area.size()).min_element();
        let whole = fitting(content).min(MAX_AUTO_CELL);
        let frame = if self.has_close_ups(run) { run.shots.frame_at(step) } else { None };
        let frame = frame.map_or(content, |frame| self.with_marks(frame.into()).inflate(1.0));
        let min_cell = match self.mode.as_deref().map(State::get) {
            Some(Mode::Editing) => whole.max(EDITABLE_CELL),
            Some(_) => whole,
            // An app that does its own drawing needs poses, which pieces on tinier cells lack.
            None => whole.max(SMALLEST_CELL),
        };
        let cell_size = allowed(fitting(frame).min(CLOSE_UP_CELL).max(min_cell) * factor);

        let in_view = view.size() / cell_size;
        let mut wanted = frame.center();
        let is_frame_cropped = cell_size > fitting(frame) * 1.01;
        if is_frame_cropped && let Some(centre) = tracking_centre(run, step, in_view) {
            wanted = centre;
        } else if is_frame_cropped && self.is_editing() {
            wanted = Vec2::ZERO;
        }
        let slack = ((bounds.size() - in_view) / 2.0).max(Vec2::ZERO);
        CameraPosition {
            centre: wanted.clamp(bounds.center() - slack, bounds.center() + slack),
            cell_size,
        }
    }
}

/// Where a camera looks that is closer than planned. It moves only when the action leaves its view.
fn tracking_centre(run: &Run, step: usize, in_view: Vec2) -> Option<Vec2> {
    /// Tracking starts afresh at multiples of this many steps, which keeps a seek quick.
    const TRACKED_STEPS: usize = 256;
    let mut centre: Option<Vec2> = None;
    for action in (step - step % TRACKED_STEPS..=step).filter_map(|step| run.focus_region(step)) {
        let action = Rect::from(action);
        let seen = centre.map(|centre| Rect::from_center_size(centre, in_view));
        if seen.is_none_or(|seen| seen.union(action) != seen) {
            centre = Some(action.center());
        }
    }
    centre
}

/// Gives the moves of a camera that the user has zoomed in as much time as planned moves get.
fn slow_steps_for_camera(
    zoom: Res<Zoom>,
    board_views: Query<&BoardView>,
    mut playback: ResMut<PlaybackState>,
) {
    let is_zoomed = matches!(*zoom, Zoom::Following(factor) if factor > 1.0);
    if is_zoomed && board_views.iter().any(|board_view| board_view.is_moving) {
        playback.allow_for_camera();
    }
}

/// Blends two camera positions. A long move zooms out midway, so the board does not whip past.
fn interpolate(
    before: CameraPosition,
    now: CameraPosition,
    progress: f32,
    target: CameraTarget,
) -> CameraPosition {
    if before == now || progress >= 1.0 {
        return now;
    }
    let width = target.view.width();
    // The width changes by equal factors, which the eye takes for an even zoom.
    let from = width / before.cell_size;
    let to = width / now.cell_size;
    let in_view = from * (to / from).powf(progress);
    // The centre keeps pace with the width, which keeps the action in sight on the way.
    let pan_progress =
        if (to / from - 1.0).abs() > 0.01 { (in_view - from) / (to - from) } else { progress };
    let extra_width =
        (before.centre.distance(now.centre) - width / before.cell_size.min(now.cell_size)).max(0.0);
    CameraPosition {
        centre: before.centre.lerp(now.centre, pan_progress),
        cell_size: width / (in_view + extra_width * 4.0 * progress * (1.0 - progress)),
    }
}
