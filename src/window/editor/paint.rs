//! The editor's cursor, and its tools where the timeline would be.

use bevy::prelude::*;

use super::Editor;
use crate::edit::{Edit, Tool};
use crate::locale::{Msg, msg};
use crate::puzzle::PuzzleKind;
use crate::scene::Cases;
use crate::scene::layout::Slice;
use crate::scene::lens::Lens;
use crate::scene::pillars::slot;
use crate::window::action::{Action, EditorAction};
use crate::window::chrome::paint_hints;
use crate::window::widgets::Ui;

pub fn paint(mut ui: Ui, editor: Option<Res<Editor>>, cases: Res<Cases>, lenses: Query<&Lens>) {
    let (Some(editor), Some(case), Ok(lens)) = (editor, cases.current(), lenses.single()) else {
        return;
    };
    let (Some(panel), Some(hints)) = (ui.panels.timeline, ui.panels.hints) else { return };
    let at = editor.cursor.at;
    let cursor = editor
        .tool
        .part(at)
        .map_or(lens.square(at, 0.98), |part| lens.area(slot(part)).inflate(6.0));
    ui.buttons.cursor = Some(cursor);
    ui.canvas.clipped(lens.view.inflate(4.0), |canvas| {
        canvas.outline(cursor, lens.cell() * 0.11, 4.0, canvas.palette.text)
    });

    let puzzle = case.puzzle();
    let mut row = panel;
    row.take_top(16.0);
    row.take_bottom(6.0);
    for (index, tool) in Tool::all(puzzle).iter().enumerate() {
        let key = (index + 1).to_string();
        ui.key_button(
            &mut row,
            &key,
            &tool.name(),
            *tool == editor.tool,
            Action::Editor(EditorAction::PickTool(index)),
        );
    }
    let is_roomy = row.width() > 900.0;
    let resize = |rows, cols| Edit::Resize { rows, cols };
    let mut changes = match puzzle {
        PuzzleKind::Distancing => vec![
            (msg!("edit-add-room"), Edit::AddRoom),
            (msg!("edit-remove-room"), Edit::RemoveRoom),
        ],
        PuzzleKind::Shisen => Vec::new(),
        PuzzleKind::Pillars => vec![
            (msg!("edit-delete-command"), Edit::Delete),
            (Msg::text("n −"), resize(0, -1)),
            (Msg::text("n +"), resize(0, 1)),
        ],
    };
    if puzzle != PuzzleKind::Pillars && is_roomy {
        changes.extend(
            [
                ("↕ −", resize(-1, 0)),
                ("↕ +", resize(1, 0)),
                ("↔ −", resize(0, -1)),
                ("↔ +", resize(0, 1)),
            ]
            .map(|(name, edit)| (Msg::text(name), edit)),
        );
    }
    row.take_left(16.0);
    for (name, edit) in changes {
        ui.key_button(&mut row, "", &name, false, Action::Editor(EditorAction::Apply(edit)));
    }
    row.take_left(16.0);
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
