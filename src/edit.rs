//! Changes to a case, as the editor makes them. Each gives a new input and leaves the old one.

use crate::locale::{Msg, msg};
use crate::puzzle::distancing::{Places, Seat};
use crate::puzzle::pillars::{Command, Frame, Part, Plan};
use crate::puzzle::shisen::{Board, Letter, Square};
use crate::puzzle::{Cell, Grid, Input, PuzzleKind, limits};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Seat(Seat),
    Tile,
    Wall,
    Eraser,
    Pillar,
    Beam,
}

impl Tool {
    pub fn all(puzzle: PuzzleKind) -> &'static [Self] {
        match puzzle {
            PuzzleKind::Distancing => {
                &[Self::Seat(Seat::Person), Self::Seat(Seat::Table), Self::Seat(Seat::Partition)]
            }
            PuzzleKind::Shisen => &[Self::Tile, Self::Wall, Self::Eraser],
            PuzzleKind::Pillars => &[Self::Pillar, Self::Beam],
        }
    }

    pub fn name(self) -> Msg {
        match self {
            Self::Seat(Seat::Person) => msg!("tool-person"),
            Self::Seat(Seat::Table) => msg!("tool-table"),
            Self::Seat(Seat::Partition) => msg!("tool-partition"),
            Self::Tile => msg!("tool-tile"),
            Self::Wall => msg!("tool-wall"),
            Self::Eraser => msg!("tool-eraser"),
            Self::Pillar => msg!("tool-pillar"),
            Self::Beam => msg!("tool-beam"),
        }
    }

    /// Whether it makes sense to drag it across cells.
    pub fn paints(self) -> bool {
        !matches!(self, Self::Tile | Self::Pillar | Self::Beam)
    }

    /// The part that it stands for at a point of the wall.
    pub fn part(self, at: Cell) -> Option<Part> {
        match self {
            Self::Pillar => Some(Part::pillar(at.col, at.row)),
            Self::Beam => Some(Part::beam(at.col, at.row)),
            _ => None,
        }
    }
}

/// Where the editor works.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cursor {
    /// The room, or how many commands have been carried out.
    pub item: usize,
    /// A cell, or a point of the wall with y as its row.
    pub at: Cell,
}

impl Cursor {
    /// The rows and the columns that the cursor can be in.
    pub fn extent(self, input: &Input) -> Cell {
        match input {
            Input::Distancing(places) => {
                size_of(&places.rooms[self.item.min(places.rooms.len() - 1)])
            }
            Input::Shisen(board) => size_of(board.grid()),
            Input::Pillars(plan) => Cell::new(plan.size + 1, plan.size + 1),
        }
    }

    pub fn within(self, input: &Input) -> Self {
        let last_item = match input {
            Input::Distancing(places) => places.rooms.len() - 1,
            Input::Shisen(_) => 0,
            Input::Pillars(plan) => plan.commands.len(),
        };
        let extent = self.extent(input);
        let at =
            Cell::new(self.at.row.clamp(0, extent.row - 1), self.at.col.clamp(0, extent.col - 1));
        Self { item: self.item.min(last_item), at }
    }
}

fn size_of<T: Copy>(grid: &Grid<T>) -> Cell {
    Cell::new(grid.rows(), grid.cols())
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Use(Tool),
    /// Clears the cell, or deletes the current command.
    Delete,
    AddRoom,
    RemoveRoom,
    /// By rows and columns. A wall grows by either.
    Resize {
        rows: i32,
        cols: i32,
    },
}

pub fn blank(puzzle: PuzzleKind) -> Input {
    match puzzle {
        PuzzleKind::Distancing => Places { rooms: vec![Grid::filled(5, 5, Seat::Table)] }.into(),
        PuzzleKind::Shisen => Board::new(Grid::filled(4, 6, Square::Empty)).into(),
        PuzzleKind::Pillars => Plan { size: 5, commands: Vec::new() }.into(),
    }
}

/// Moves the cursor along with the change. The error says why there can be none.
pub fn apply(input: &Input, cursor: &mut Cursor, edit: Edit) -> Result<Input, Msg> {
    let mut moved = cursor.within(input);
    let changed: Input = match input {
        Input::Distancing(places) => edit_places(Places::clone(places), &mut moved, edit)?.into(),
        Input::Shisen(board) => edit_board(board, moved.at, edit)?.into(),
        Input::Pillars(plan) => edit_plan(Plan::clone(plan), &mut moved, edit)?.into(),
    };
    *cursor = moved.within(&changed);
    Ok(changed)
}

fn resized<T: Copy>(grid: &Grid<T>, rows: i32, cols: i32, padding: T) -> Grid<T> {
    let side = |old: i32, change: i32| (old + change).clamp(1, limits::GRID_SIDE as i32);
    grid.resized(side(grid.rows(), rows), side(grid.cols(), cols), padding)
}

fn check_cells(cells: usize) -> Result<(), Msg> {
    if cells > limits::CASE_CELLS { Err(msg!("edit-at-limit")) } else { Ok(()) }
}

fn edit_places(mut places: Places, cursor: &mut Cursor, edit: Edit) -> Result<Places, Msg> {
    let (rooms, number) = (&mut places.rooms, cursor.item);
    match edit {
        Edit::Use(Tool::Seat(seat)) => rooms[number].set(cursor.at, seat),
        Edit::Use(_) | Edit::Delete => rooms[number].set(cursor.at, Seat::Table),
        Edit::AddRoom => {
            cursor.item += 1;
            rooms.insert(
                cursor.item,
                Grid::filled(rooms[number].rows(), rooms[number].cols(), Seat::Table),
            );
        }
        Edit::RemoveRoom if rooms.len() == 1 => return Err(msg!("edit-last-room")),
        Edit::RemoveRoom => _ = rooms.remove(number),
        Edit::Resize { rows, cols } => {
            rooms[number] = resized(&rooms[number], rows, cols, Seat::Table)
        }
    }
    check_cells(rooms.iter().map(Grid::area).sum()).map(|()| places)
}

fn edit_board(board: &Board, at: Cell, edit: Edit) -> Result<Board, Msg> {
    let mut grid = board.grid().clone();
    match edit {
        Edit::Use(Tool::Tile) if !matches!(grid.get(at), Some(Square::Tile(_))) => {
            let lone = board.unpaired().first().map(|unpaired| unpaired.letter);
            let letter =
                lone.or_else(|| Letter::all().find(|letter| board.pair(*letter).is_none()));
            grid.set(at, Square::Tile(letter.ok_or(msg!("edit-no-letters"))?));
        }
        Edit::Use(Tool::Wall) => grid.set(at, Square::Wall),
        Edit::Use(_) | Edit::Delete => grid.set(at, Square::Empty),
        Edit::Resize { rows, cols } => grid = resized(&grid, rows, cols, Square::Empty),
        Edit::AddRoom | Edit::RemoveRoom => {}
    }
    check_cells(grid.area()).map(|()| Board::new(grid))
}

fn edit_plan(mut plan: Plan, cursor: &mut Cursor, edit: Edit) -> Result<Plan, Msg> {
    match edit {
        Edit::Use(_) if plan.commands.len() == limits::COMMANDS => {
            return Err(msg!("edit-at-limit"));
        }
        Edit::Use(tool) => {
            let Some(part) = tool.part(cursor.at) else { return Ok(plan) };
            let mut frame = Frame::new(plan.size);
            plan.commands[..cursor.item].iter().for_each(|command| _ = frame.apply(*command));
            let command = Command { part, installs: !frame.stands(part) };
            frame.apply(command).map_err(|flaw| msg!("edit-flawed", why = flaw))?;
            plan.commands.insert(cursor.item, command);
            cursor.item += 1;
        }
        Edit::Delete if cursor.item > 0 => {
            cursor.item -= 1;
            plan.commands.remove(cursor.item);
        }
        Edit::Resize { rows, cols } => {
            plan.size = (plan.size + cols - rows).clamp(1, limits::WALL_SIZE)
        }
        _ => {}
    }
    Ok(plan)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locale::Lang;

    fn edited(puzzle: PuzzleKind, edits: &[(i32, i32, Edit)]) -> Result<Input, Msg> {
        let mut cursor = Cursor::default();
        edits.iter().try_fold(blank(puzzle), |input, &(row, col, edit)| {
            cursor.at = Cell::new(row, col);
            apply(&input, &mut cursor, edit)
        })
    }

    #[test]
    fn a_new_room_follows_the_current_one_and_takes_the_next_edit() {
        let shrink = Edit::Resize { rows: -9, cols: -3 };
        let edits =
            [(0, 0, shrink), (0, 0, Edit::AddRoom), (0, 1, Edit::Use(Tool::Seat(Seat::Person)))];
        assert_eq!(
            edited(PuzzleKind::Distancing, &edits).unwrap().judge_text(),
            r#"[["OO"], ["OP"]]"#
        );
        assert!(edited(PuzzleKind::Distancing, &[(0, 0, Edit::RemoveRoom)]).is_err());
    }

    #[test]
    fn tiles_come_in_pairs_and_half_a_pair_says_what_is_missing() {
        let tile = Edit::Use(Tool::Tile);
        let board =
            edited(PuzzleKind::Shisen, &[(0, 0, tile), (0, 5, tile), (0, 2, tile)]).unwrap();
        assert!(board.judge_text().starts_with(r#"4, 6, ["A.B..A""#));
        assert_eq!(Lang::En.say(&board.missing().unwrap()), "B at (0, 2) needs a partner.");
    }

    #[test]
    fn an_edge_is_placed_or_removed_according_to_what_stands() {
        let (pillar, beam) = (Edit::Use(Tool::Pillar), Edit::Use(Tool::Beam));
        let plan = edited(
            PuzzleKind::Pillars,
            &[(0, 1, pillar), (1, 1, beam), (0, 1, pillar), (3, 3, beam), (0, 0, Edit::Delete)],
        );
        assert_eq!(plan.unwrap().judge_text(), "5, [[1, 0, 0, 1], [1, 1, 1, 1], [1, 0, 0, 0]]");
        assert!(edited(PuzzleKind::Pillars, &[(0, 1, beam)]).is_err());
    }
}
