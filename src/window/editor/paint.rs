//! The editor's cursor, and its tools where the timeline would be.

use bevy::prelude::*;

use super::Editor;
use crate::locale::msg;
use crate::model::edit::{EditButton, EditTool};
use crate::scene::Cases;
use crate::scene::PlaybackState;
use crate::scene::board_view::BoardView;
use crate::scene::editing::EditSurface;
use crate::scene::layout::Slice;
use crate::window::action::{Action, EditorAction};
use crate::window::ui::hints::KeyHint;
use crate::window::ui::widgets::Ui;

pub fn paint_editor(
    mut ui: Ui,
    editor: Res<Editor>,
    cases: Res<Cases>,
    playback: Res<PlaybackState>,
    stages: Query<(&BoardView, &EditSurface)>,
) {
    /// The width that must be left beside the tools for the optional buttons to be shown.
    const ROOMY_WIDTH: f32 = 900.0;
    const GROUP_GAP: f32 = 16.0;
    let (Some(case), Ok((board_view, surface))) = (cases.current(), stages.single()) else {
        return;
    };
    let (Some(panel), Some(hints)) = (ui.panels.timeline, ui.panels.hints) else { return };
    // While an edit plays, the cursor could be taken for the part that has been pulled out.
    let mut cursor = None;
    ui.canvas.faded(if playback.is_still() { 1.0 } else { 0.15 }, |canvas| {
        cursor = Some(surface.paint_cursor(canvas, board_view, editor.cursor.at, editor.tool));
    });
    ui.buttons.cursor = cursor;

    let mut row = panel;
    row.take_top(16.0);
    row.take_bottom(6.0);
    for (index, tool) in case.puzzle().tools().iter().enumerate() {
        let pick = KeyHint::new(Action::Editor(EditorAction::PickTool(index)), tool.name.clone());
        ui.key_button(&mut row, pick.highlighted_if(EditTool(index) == editor.tool));
    }
    let is_roomy = row.width() > ROOMY_WIDTH;
    row.take_left(GROUP_GAP);
    for EditButton { name, edit, is_optional } in case.puzzle().edit_buttons() {
        if is_roomy || !is_optional {
            ui.key_button(
                &mut row,
                KeyHint::without_key(Action::Editor(EditorAction::Apply(edit)), name),
            );
        }
    }
    row.take_left(GROUP_GAP);
    ui.key_button(&mut row, KeyHint::new(Action::ToggleEditor, msg!("edit-done")));

    ui.hints(
        hints.padded(10.0, 0.0),
        [
            KeyHint::of_arrows(|way| Action::Editor(EditorAction::Move(way))),
            KeyHint::of(Action::Editor(EditorAction::UseTool)),
            KeyHint::of(Action::Editor(EditorAction::Undo)),
            KeyHint::of(Action::Editor(EditorAction::Redo)),
            KeyHint::of(Action::Save),
            KeyHint::of(Action::Copy),
            KeyHint::of(Action::ShowHelp),
        ],
    );
}
