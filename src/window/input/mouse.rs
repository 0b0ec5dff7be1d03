//! Turns clicks, drags, the wheel and pinches into actions and camera moves.

use bevy::ecs::system::SystemParam;
use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::keyboard::{InputQueue, dispatch_inputs, queue_presses};
use crate::model::edit::{EditOp, ToolInfo};
use crate::playback::{Heading, PlaybackCommand};
use crate::scene::board_view::{BoardView, CameraPosition};
use crate::scene::camera::Zoom;
use crate::scene::editing::EditSurface;
use crate::scene::layout::{Panels, Screen};
use crate::scene::panels::timeline::Track;
use crate::scene::replay::{PrintsScroll, ReadoutView, SourceScroll};
use crate::scene::stage::Viewport;
use crate::scene::{Cases, Mode, PlaybackState, SceneSystems, Stage};
use crate::window::action::{Action, DialogAction, EditorAction};
use crate::window::dialog::Dialog;
use crate::window::editor::Editor;
use crate::window::pointer::{Drag, Pointer};
use crate::window::preview::film_track;
use crate::window::ui::buttons::Buttons;

/// How far the pointer may slip during a click.
const CLICK_SLACK: f32 = 6.0;
const ROWS_A_NOTCH: f32 = 3.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointer>().add_message::<WindowEvent>();
    app.add_systems(
        Update,
        follow_pointer.after(queue_presses).before(dispatch_inputs).in_set(SceneSystems::Input),
    );
}

#[derive(SystemParam)]
struct Mouse<'w, 's> {
    pointer: ResMut<'w, Pointer>,
    input_queue: ResMut<'w, InputQueue>,
    zoom: ResMut<'w, Zoom>,
    source_scroll: ResMut<'w, SourceScroll>,
    readout_view: ResMut<'w, ReadoutView>,
    prints_scroll: ResMut<'w, PrintsScroll>,
    buttons: Res<'w, Buttons>,
    panels: Res<'w, Panels>,
    playback: Res<'w, PlaybackState>,
    cases: Res<'w, Cases>,
    dialog: Res<'w, State<Dialog>>,
    mode: Res<'w, State<Mode>>,
    editor: Option<Res<'w, Editor>>,
    stages: Query<'w, 's, (&'static Viewport, &'static BoardView)>,
    surfaces: Query<'w, 's, (&'static Stage, &'static BoardView, &'static EditSurface)>,
}

fn follow_pointer(mut events: MessageReader<WindowEvent>, screen: Res<Screen>, mut mouse: Mouse) {
    const PIXELS_A_NOTCH: f32 = 50.0;
    for event in events.read() {
        match (event, mouse.pointer.position) {
            (WindowEvent::CursorMoved(moved), _) if mouse.panels.pixels_per_unit > 0.0 => {
                mouse.move_to(moved.position * screen.scale_factor / mouse.panels.pixels_per_unit);
            }
            (WindowEvent::CursorLeft(_), _) if mouse.pointer.drag.is_none() => {
                mouse.pointer.position = None
            }
            (WindowEvent::MouseButtonInput(input), Some(at)) if input.state.is_pressed() => {
                mouse.press(input.button, at)
            }
            (WindowEvent::MouseButtonInput(_), _) => mouse.release(),
            (WindowEvent::MouseWheel(wheel), Some(at)) => {
                let notches = match wheel.unit {
                    MouseScrollUnit::Line => wheel.y,
                    MouseScrollUnit::Pixel => wheel.y / screen.scale_factor / PIXELS_A_NOTCH,
                };
                mouse.scroll(notches, at);
            }
            (WindowEvent::PinchGesture(pinch), Some(at)) => mouse.zoom_at(pinch.0.exp(), at),
            _ => {}
        }
    }
}

impl Mouse<'_, '_> {
    /// The board under the pointer, or else the nearest.
    fn board_view_near(&self, at: Vec2) -> Option<BoardView> {
        let distance = |board_view: &&BoardView| board_view.rect.center().distance(at) as u32;
        self.stages.iter().map(|(_, board_view)| board_view).min_by_key(distance).copied()
    }

    fn board_view_at(&self, at: Vec2) -> Option<BoardView> {
        self.board_view_near(at).filter(|board_view| {
            board_view.rect.contains(at)
                && **self.dialog == Dialog::None
                && **self.mode != Mode::Film
        })
    }

    /// Moves the editor's cursor to the pointer, if that is on the board.
    fn point_editor(&mut self, at: Vec2) -> bool {
        let Some(target) = self.editor_target(at) else { return false };
        self.input_queue.push(Action::Editor(target));
        true
    }

    fn editor_target(&self, at: Vec2) -> Option<EditorAction> {
        let point = self.board_view_at(at)?.to_board(at);
        let (_, _, surface) = self.surfaces.single().ok()?;
        self.editor.as_ref()?.action_pointing_at(&self.cases.current()?.input, surface, point)
    }

    /// The editor's tools. The list is empty unless the editor is open.
    fn tools(&self) -> Vec<ToolInfo> {
        match (&self.editor, self.cases.current()) {
            (Some(_), Some(case)) => case.puzzle().tools(),
            _ => Vec::new(),
        }
    }

    fn tool_paints(&self) -> bool {
        let index = self.editor.as_ref().map_or(0, |editor| editor.tool.0);
        self.tools().get(index).is_some_and(|tool| tool.paints)
    }

    fn move_to(&mut self, at: Vec2) {
        self.pointer.position = Some(at);
        match (self.pointer.drag, self.panels.timeline, self.board_view_near(at)) {
            (Some(Drag::Timeline), Some(panel), _) if **self.mode == Mode::Film => {
                let track = film_track(panel);
                self.input_queue
                    .push(Action::SeekFilm(((at.x - track.min.x) / track.width()).clamp(0.0, 1.0)));
            }
            (Some(Drag::Timeline), Some(panel), _) => {
                let step = Track::in_window(panel, self.playback.last_step()).step_at(at.x);
                self.input_queue.push(Action::Play(PlaybackCommand::Seek(step)));
            }
            (Some(Drag::Pressed(start)), _, Some(board_view)) => {
                if start.distance(at) > CLICK_SLACK {
                    self.pointer.drag = Some(Drag::Board(board_view.to_board(start)));
                    self.move_to(at);
                }
            }
            (Some(Drag::Board(held)), _, Some(board_view)) => {
                let centre = held - (at - board_view.origin) / board_view.cell_size();
                *self.zoom = Zoom::Fixed(CameraPosition { centre, ..board_view.camera });
            }
            (drag, ..) => {
                if self.point_editor(at) && drag == Some(Drag::Brush) {
                    self.input_queue.push(Action::Editor(EditorAction::UseTool));
                }
            }
        }
    }

    fn press(&mut self, button: MouseButton, at: Vec2) {
        let is_left = button == MouseButton::Left;
        let track = self
            .panels
            .timeline
            .map(|panel| Track::in_window(panel, self.playback.last_step()).area.inflate(20.0));
        if is_left && let Some(hit) = self.buttons.at(at) {
            if let Some(action) = hit.action.filter(|_| !hit.is_dimmed) {
                self.input_queue.push(action);
            }
        } else if is_left
            && matches!(**self.mode, Mode::Watching | Mode::Film)
            && track.is_some_and(|track| track.contains(at))
        {
            self.input_queue.push(Action::Play(PlaybackCommand::Pause));
            self.pointer.drag = Some(Drag::Timeline);
            self.move_to(at);
        } else if is_left && self.point_editor(at) {
            self.input_queue.push(Action::Editor(EditorAction::UseTool));
            self.pointer.drag = self.tool_paints().then_some(Drag::Brush);
        } else if button == MouseButton::Right
            && self.tools().iter().any(|tool| tool.paints)
            && self.point_editor(at)
        {
            self.input_queue.push(Action::Editor(EditorAction::Apply(EditOp::Delete)));
        } else if button == MouseButton::Right && self.editor.is_none() {
            if matches!(**self.dialog, Dialog::None | Dialog::Rules | Dialog::Menu) {
                self.input_queue.push(Action::ShowMenuAtPointer);
            }
        } else if is_left {
            self.pointer.drag = self.board_view_at(at).map(|_| Drag::Pressed(at));
        } else {
            self.pointer.drag =
                self.board_view_at(at).map(|board_view| Drag::Board(board_view.to_board(at)));
        }
    }

    fn release(&mut self) {
        let Some(Drag::Pressed(at)) = self.pointer.drag.take() else { return };
        if let Some((stage, board_view, surface)) =
            self.surfaces.iter().find(|(_, board_view, _)| board_view.rect.contains(at))
        {
            self.input_queue.push(Action::ClickSpot {
                slot: stage.slot,
                spot: surface.spot_at(board_view, at),
            });
        }
    }

    fn scroll(&mut self, notches: f32, at: Vec2) {
        let rows = -self.pointer.turn_wheel(notches);
        let is_over_list = self.stages.iter().any(|(viewport, board_view)| {
            viewport.board.contains(at) && !board_view.rect.contains(at)
        });
        match **self.dialog {
            Dialog::Cases => self.input_queue.push(Action::Dialog(DialogAction::Move(rows))),
            Dialog::None if self.panels.source.is_some_and(|source| source.contains(at)) => {
                self.source_scroll.rows -= notches * ROWS_A_NOTCH
            }
            Dialog::None if self.panels.readout.is_some_and(|readout| readout.contains(at)) => {
                self.readout_view.scroll_rows -= notches * ROWS_A_NOTCH
            }
            Dialog::None if self.panels.prints.is_some_and(|prints| prints.contains(at)) => {
                self.prints_scroll.0 += notches * ROWS_A_NOTCH
            }
            Dialog::None if is_over_list && self.editor.is_some() && rows != 0 => {
                self.input_queue.push(Action::Editor(EditorAction::StepItem(rows)))
            }
            Dialog::None if is_over_list => {
                let heading = if rows > 0 { Heading::Forwards } else { Heading::Backwards };
                for _ in 0..rows.abs() {
                    self.input_queue.push(Action::Play(PlaybackCommand::Chapter(heading)));
                }
            }
            _ => self.zoom_at(1.15_f32.powf(notches), at),
        }
    }

    /// Zooms by `factor`, and keeps the point under the pointer where it is.
    fn zoom_at(&mut self, factor: f32, at: Vec2) {
        // A sideways swipe is no zoom, and macOS may report a pinch that is not a number.
        if factor == 1.0 || !factor.is_finite() {
            return;
        }
        let Some(mut board_view) = self.board_view_at(at) else { return };
        if let Zoom::Fixed(camera) = *self.zoom {
            // Several notches may come within one frame.
            board_view.camera = camera;
        }
        let cell_size = board_view.clamp_cell_size(board_view.cell_size() * factor);
        *self.zoom = Zoom::Fixed(CameraPosition {
            centre: board_view.to_board(at) - (at - board_view.origin) / cell_size,
            cell_size,
        });
    }
}
