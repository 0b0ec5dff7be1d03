//! Adds and deletes commands, and resizes the wall. A cell is a point, with y as its row.

use super::part::{Part, PartKind};
use super::rules::{BuildCommand, JUDGE_LEAST_SIZE, Plan};
use super::solve::Structure;
use crate::locale::{Msg, msg};
use crate::model::edit::{Cursor, Edit, EditButton, EditOp, EditTool, ToolInfo};
use crate::model::{Cell, limits};

impl PartKind {
    pub(crate) fn tool(self) -> EditTool {
        EditTool(self as usize)
    }
}

impl Part {
    /// The part that a tool stands for at a point of the wall.
    pub(crate) fn under(tool: EditTool, at: Cell) -> Self {
        if tool == PartKind::Pillar.tool() {
            Self::pillar(at.col, at.row)
        } else {
            Self::beam(at.col, at.row)
        }
    }
}

impl Edit for Plan {
    const ROWS_COUNT_UP: bool = true;
    /// A whole command, unless it rescans the structure.
    const RUN_UP_STEPS: usize = 6;

    fn blank() -> Self {
        Self { size: JUDGE_LEAST_SIZE, commands: Vec::new() }
    }

    fn tools() -> Vec<ToolInfo> {
        [msg!("tool-pillar"), msg!("tool-beam")].map(|name| ToolInfo { name, paints: false }).into()
    }

    fn buttons() -> Vec<EditButton> {
        vec![
            EditButton::new(msg!("edit-delete-command"), EditOp::Delete),
            EditButton::new(Msg::text("n −"), EditOp::Resize { rows: 0, cols: -1 }),
            EditButton::new(Msg::text("n +"), EditOp::Resize { rows: 0, cols: 1 }),
        ]
    }

    /// At step 0 the wall is bare, so the editor opens on the finished structure.
    fn opening_item(chapters_begun: usize) -> usize {
        if chapters_begun == 0 { usize::MAX } else { chapters_begun }
    }

    fn item_of_chapter(chapter: usize) -> usize {
        chapter
    }

    fn verdict_of_item(commands_done: usize) -> Option<usize> {
        commands_done.checked_sub(1)
    }

    fn last_item(&self) -> usize {
        self.commands.len()
    }

    fn extent(&self, _: usize) -> Cell {
        Cell::new(self.size + 1, self.size + 1)
    }

    fn edited(&self, cursor: &mut Cursor, edit: EditOp) -> Result<Self, Msg> {
        let mut plan = self.clone();
        match edit {
            EditOp::Use(_) if plan.commands.len() == limits::COMMANDS => {
                return Err(msg!("edit-at-limit"));
            }
            EditOp::Use(tool) => {
                let part = Part::under(tool, cursor.at);
                let mut structure = Structure::after(plan.size, &plan.commands[..cursor.item]);
                let command = BuildCommand { part, installs: !structure.stands(part) };
                structure.apply(command).map_err(|flaw| msg!("edit-flawed", why = flaw))?;
                plan.commands.insert(cursor.item, command);
                cursor.item += 1;
            }
            EditOp::Delete if cursor.item > 0 => {
                cursor.item -= 1;
                plan.commands.remove(cursor.item);
            }
            // The wall grows upwards or to the right.
            EditOp::Resize { rows, cols } => {
                plan.size = (plan.size + cols - rows).clamp(1, limits::WALL_SIZE);
            }
            EditOp::Delete | EditOp::AddItem | EditOp::RemoveItem => {}
        }
        Ok(plan)
    }

    fn missing(&self) -> Option<Msg> {
        None
    }
}
