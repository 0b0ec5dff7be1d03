//! Paints seats, and adds, removes and resizes rooms.

use super::rules::{JUDGE_SIDE, Places, Seat};
use crate::locale::{Msg, msg};
use crate::model::edit::{
    Cursor, Edit, EditButton, EditOp, EditTool, ToolInfo, check_cells, resized,
};
use crate::model::{Cell, Grid};

impl Edit for Places {
    const ROWS_COUNT_UP: bool = false;

    fn blank() -> Self {
        Self { rooms: vec![Grid::filled(JUDGE_SIDE, JUDGE_SIDE, Seat::Table)] }
    }

    fn tools() -> Vec<ToolInfo> {
        let name = |seat| match seat {
            Seat::Person => msg!("tool-person"),
            Seat::Table => msg!("tool-table"),
            Seat::Partition => msg!("tool-partition"),
        };
        Seat::ALL.map(|seat| ToolInfo { name: name(seat), paints: true }).into()
    }

    fn buttons() -> Vec<EditButton> {
        let mut buttons = vec![
            EditButton::new(msg!("edit-add-room"), EditOp::AddItem),
            EditButton::new(msg!("edit-remove-room"), EditOp::RemoveItem),
        ];
        buttons.extend(EditButton::for_grid_size());
        buttons
    }

    fn item_of_chapter(chapter: usize) -> usize {
        chapter.saturating_sub(1)
    }

    fn verdict_of_item(room: usize) -> Option<usize> {
        Some(room)
    }

    fn last_item(&self) -> usize {
        self.rooms.len() - 1
    }

    fn extent(&self, room: usize) -> Cell {
        self.rooms[room].extent()
    }

    fn edited(&self, cursor: &mut Cursor, edit: EditOp) -> Result<Self, Msg> {
        let mut rooms = self.rooms.clone();
        let room = &self.rooms[cursor.item];
        match edit {
            EditOp::Use(EditTool(index)) => rooms[cursor.item].set(cursor.at, Seat::ALL[index]),
            EditOp::Delete => rooms[cursor.item].set(cursor.at, Seat::Table),
            EditOp::AddItem => {
                cursor.item += 1;
                rooms.insert(cursor.item, Grid::filled(room.rows(), room.cols(), Seat::Table));
            }
            EditOp::RemoveItem if rooms.len() == 1 => return Err(msg!("edit-last-room")),
            EditOp::RemoveItem => {
                rooms.remove(cursor.item);
            }
            EditOp::Resize { rows, cols } => {
                rooms[cursor.item] = resized(room, rows, cols, Seat::Table)
            }
        }
        check_cells(rooms.iter().map(Grid::area).sum())?;
        Ok(Self { rooms })
    }

    fn missing(&self) -> Option<Msg> {
        None
    }
}
