//! The editor's cursor, and its tools where the timeline would be.

use bevy::prelude::*;

use super::Editor;
use crate::locale::msg;
use crate::puzzle::editing::{EditButton, Tool};
use crate::scene::Cases;
use crate::scene::editing::EditSurface;
use crate::scene::layout::Slice;
use crate::scene::lens::Lens;
use crate::window::action::{Action, EditorAction};
use crate::window::ui::transport::paint_hints;
use crate::window::ui::widgets::Ui;

pub fn paint(
    mut ui: Ui,
    editor: Res<Editor>,
    cases: Res<Cases>,
    stages: Query<(&Lens, &EditSurface)>,
) {
    /// What the tools must leave for every button to be shown.
    const ROOMY_WIDTH: f32 = 900.0;
    const GROUP_GAP: f32 = 16.0;
    let (Some(case), Ok((lens, surface))) = (cases.current(), stages.single()) else {
        return;
    };
    let (Some(panel), Some(hints)) = (ui.panels.timeline, ui.panels.hints) else { return };
    ui.buttons.cursor =
        Some(surface.paint_cursor(&mut ui.canvas, lens, editor.cursor.at, editor.tool));

    let mut row = panel;
    row.take_top(16.0);
    row.take_bottom(6.0);
    for (index, tool) in case.puzzle().tools().iter().enumerate() {
        let (key, pick) = ((index + 1).to_string(), Action::Editor(EditorAction::PickTool(index)));
        ui.key_button(&mut row, &key, &tool.name, Tool(index) == editor.tool, pick);
    }
    let is_roomy = row.width() > ROOMY_WIDTH;
    row.take_left(GROUP_GAP);
    for EditButton { name, edit, is_optional } in case.puzzle().edit_buttons() {
        if is_roomy || !is_optional {
            ui.key_button(&mut row, "", &name, false, Action::Editor(EditorAction::Apply(edit)));
        }
    }
    row.take_left(GROUP_GAP);
    ui.key_button(&mut row, "M", &msg!("edit-done"), false, Action::ToggleEditor);

    paint_hints(
        &mut ui,
        hints.padded(10.0, 0.0),
        &[
            ("← ↑ ↓ →", msg!("hint-move"), None),
            ("Space", msg!("hint-use"), Some(Action::Editor(EditorAction::UseTool))),
            ("Ctrl+Z", msg!("hint-undo"), Some(Action::Editor(EditorAction::Undo))),
            ("Ctrl+Y", msg!("hint-redo"), Some(Action::Editor(EditorAction::Redo))),
            ("Ctrl+S", msg!("hint-save"), Some(Action::Save)),
            ("Ctrl+C", msg!("hint-copy"), Some(Action::Copy)),
            ("?", msg!("hint-help"), Some(Action::ShowHelp)),
        ],
    );
}
