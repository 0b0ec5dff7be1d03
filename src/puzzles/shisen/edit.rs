//! Lays tiles in pairs, paints walls, and resizes the board.

use super::rules::{Board, Letter, Square};
use crate::locale::{Msg, msg};
use crate::model::edit::{
    Cursor, Edit, EditButton, EditOp, EditTool, ToolInfo, check_cells, resized,
};
use crate::model::{Cell, Grid};

pub const TILE: EditTool = EditTool(0);
const WALL: EditTool = EditTool(1);

impl Edit for Board {
    const ROWS_COUNT_UP: bool = false;

    fn blank() -> Self {
        Self::new(Grid::filled(4, 6, Square::Empty))
    }

    fn tools() -> Vec<ToolInfo> {
        vec![
            ToolInfo { name: msg!("tool-tile"), paints: false },
            ToolInfo { name: msg!("tool-wall"), paints: true },
            ToolInfo { name: msg!("tool-eraser"), paints: true },
        ]
    }

    fn buttons() -> Vec<EditButton> {
        EditButton::for_grid_size().into()
    }

    fn item_of_chapter(_: usize) -> usize {
        0
    }

    fn verdict_of_item(_: usize) -> Option<usize> {
        None
    }

    fn last_item(&self) -> usize {
        0
    }

    fn extent(&self, _: usize) -> Cell {
        self.grid().extent()
    }

    fn edited(&self, cursor: &mut Cursor, edit: EditOp) -> Result<Self, Msg> {
        let mut grid = self.grid().clone();
        let at = cursor.at;
        let has_tile = matches!(grid.get(at), Some(Square::Tile(_)));
        match edit {
            EditOp::Use(TILE) if !has_tile => {
                let letter = self.next_letter().ok_or(msg!("edit-no-letters"))?;
                grid.set(at, Square::Tile(letter));
            }
            EditOp::Use(WALL) => grid.set(at, Square::Wall),
            EditOp::Use(_) | EditOp::Delete => grid.set(at, Square::Empty),
            EditOp::Resize { rows, cols } => grid = resized(&grid, rows, cols, Square::Empty),
            EditOp::AddItem | EditOp::RemoveItem => {}
        }
        check_cells(grid.area())?;
        Ok(Self::new(grid))
    }

    fn missing(&self) -> Option<Msg> {
        let unpaired = self.unpaired().first()?;
        Some(msg!("needs-partner", letter = unpaired.letter, at = unpaired.cells[0]))
    }
}

impl Board {
    /// The letter for the next tile: the one that lacks its twin, or else the first unused one.
    fn next_letter(&self) -> Option<Letter> {
        let lone = self.unpaired().first().map(|unpaired| unpaired.letter);
        lone.or_else(|| Letter::all().find(|letter| self.pair(*letter).is_none()))
    }
}
