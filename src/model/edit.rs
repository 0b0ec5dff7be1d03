//! Changes to a case, as the editor makes them. Each gives a new input and leaves the old one.

use super::grid::{Cell, Direction, Grid};
use super::limits;
use crate::locale::{Msg, msg};

/// One of a puzzle's editing tools, by its index in `tools()`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct EditTool(pub usize);

pub(crate) struct ToolInfo {
    pub name: Msg,
    /// Whether the tool can be dragged across cells.
    pub paints: bool,
}

/// The item and the cell that the next edit applies to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Cursor {
    /// Which of the case's items: a room, say, or how many commands have been carried out.
    pub item: usize,
    pub at: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum EditOp {
    Use(EditTool),
    /// Clears the cell, or deletes the current item.
    Delete,
    AddItem,
    RemoveItem,
    /// Adds this many rows and columns, or takes them away if negative.
    Resize {
        rows: i32,
        cols: i32,
    },
}

/// An edit that has a button beside the tools.
pub(crate) struct EditButton {
    pub name: Msg,
    pub edit: EditOp,
    /// Whether a narrow window may leave it out.
    pub is_optional: bool,
}

impl EditButton {
    pub fn new(name: Msg, edit: EditOp) -> Self {
        Self { name, edit, is_optional: false }
    }

    pub fn for_grid_size() -> [Self; 4] {
        [("↕ −", -1, 0), ("↕ +", 1, 0), ("↔ −", 0, -1), ("↔ +", 0, 1)].map(|(name, rows, cols)| {
            Self { name: Msg::text(name), edit: EditOp::Resize { rows, cols }, is_optional: true }
        })
    }
}

/// How the editor changes a puzzle's input.
pub(crate) trait Edit: Sized {
    /// Whether rows count from the floor.
    const ROWS_COUNT_UP: bool;
    /// How many of the steps that lead to an item's verdict are played after an edit, at most.
    const RUN_UP_STEPS: usize = 1;

    fn blank() -> Self;
    fn tools() -> Vec<ToolInfo>;
    fn buttons() -> Vec<EditButton>;
    /// The item to open the editor on, when the playhead has begun this many chapters.
    fn opening_item(chapters_begun: usize) -> usize {
        Self::item_of_chapter(chapters_begun)
    }
    /// The item that a chapter is about. Chapters count from 1.
    fn item_of_chapter(chapter: usize) -> usize;
    /// Which of the trace's events says how an item turns out.
    fn verdict_of_item(item: usize) -> Option<usize>;

    fn last_item(&self) -> usize;
    /// How many rows and columns of an item the cursor can be in.
    fn extent(&self, item: usize) -> Cell;
    /// The input after an edit, or the reason for refusing it. `cursor` must be within the input,
    /// and is moved along with the change.
    fn edited(&self, cursor: &mut Cursor, edit: EditOp) -> Result<Self, Msg>;
    /// What an input that is still being edited lacks.
    fn missing(&self) -> Option<Msg>;

    /// The nearest cursor that is within the input.
    fn confine(&self, Cursor { item, at }: Cursor) -> Cursor {
        let item = item.min(self.last_item());
        let extent = self.extent(item);
        let at = Cell::new(at.row.clamp(0, extent.row - 1), at.col.clamp(0, extent.col - 1));
        Cursor { item, at }
    }

    /// The cursor after a move of one cell in a direction on screen.
    fn moved(&self, cursor: Cursor, way: Direction) -> Cursor {
        let is_flipped = Self::ROWS_COUNT_UP && matches!(way, Direction::Up | Direction::Down);
        let at = cursor.at.next(if is_flipped { way.opposite() } else { way });
        self.confine(Cursor { at, ..cursor })
    }
}

/// The grid with this many more rows and columns, within the limits.
pub(crate) fn resized<T: Copy>(grid: &Grid<T>, rows: i32, cols: i32, padding: T) -> Grid<T> {
    let side = |old: i32, change: i32| (old + change).clamp(1, limits::GRID_SIDE as i32);
    grid.resized(side(grid.rows(), rows), side(grid.cols(), cols), padding)
}

pub(crate) fn check_cells(cells: usize) -> Result<(), Msg> {
    if cells > limits::CASE_CELLS { Err(msg!("edit-at-limit")) } else { Ok(()) }
}
