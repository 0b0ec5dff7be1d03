//! Paints seats, and adds, removes and resizes rooms.

use super::rules::{JUDGE_SIDE, Places, Seat};
use crate::locale::{Msg, msg};
use crate::puzzle::editing::{
    Cursor, Edit, EditButton, Editing, Tool, ToolInfo, check_cells, resized,
};
use crate::puzzle::{Cell, Grid};

impl Editing for Places {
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
            EditButton::new(msg!("edit-add-room"), Edit::AddItem),
            EditButton::new(msg!("edit-remove-room"), Edit::RemoveItem),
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

    fn edited(&self, cursor: &mut Cursor, edit: Edit) -> Result<Self, Msg> {
        let mut rooms = self.rooms.clone();
        let room = &self.rooms[cursor.item];
        match edit {
            Edit::Use(Tool(index)) => rooms[cursor.item].set(cursor.at, Seat::ALL[index]),
            Edit::Delete => rooms[cursor.item].set(cursor.at, Seat::Table),
            Edit::AddItem => {
                cursor.item += 1;
                rooms.insert(cursor.item, Grid::filled(room.rows(), room.cols(), Seat::Table));
            }
            Edit::RemoveItem if rooms.len() == 1 => return Err(msg!("edit-last-room")),
            Edit::RemoveItem => {
                rooms.remove(cursor.item);
            }
            Edit::Resize { rows, cols } => {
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
