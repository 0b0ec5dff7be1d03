//! Finds where on the board each operation of a run takes place.

use std::ops::Range;

use super::board_matching::{BoardMatch, match_boards};
use super::calibration::ArrayRole;
use super::execution::{Execution, Operation, OperationKind};
use super::proof::BoardShape;
use super::tracer::Tracer;
use super::values::element;
use crate::check::instrument::OperandRole;
use crate::model::Cell;
use crate::model::place::Place;
use crate::model::replay::Replay;
use crate::puzzles::replay::NamedCollection;

/// The cells that are erased from some operation on, in the order in which they went.
struct Erasure {
    from: usize,
    cells: Vec<Cell>,
}

pub struct Survey<'e> {
    pub tracer: &'e Tracer,
    pub operations: &'e [Operation],
    pub is_cut: bool,
    pub shape: BoardShape,
    /// The board that each operation is seen to be on.
    pub board_matches: Vec<Option<BoardMatch>>,
    erasures: Vec<Erasure>,
}

impl<'e> Survey<'e> {
    pub fn new<P: Replay>(puzzle: &P, tracer: &'e Tracer, execution: &'e Execution) -> Self {
        let boards = puzzle.boards();
        let operations = &execution.operations[..];
        let board_matches = match_boards(operations, &boards, &tracer.calibration, &tracer.tables);
        let mut erasures = vec![Erasure { from: 0, cells: Vec::new() }];
        for (from, board_match) in board_matches.iter().enumerate() {
            let Some(BoardMatch { boards: found, changes: Some(changes) }) = board_match else {
                continue;
            };
            let is_erasable = |cell: &Cell| boards[found[0]].get(*cell).is_some_and(P::is_erasable);
            let now: Vec<_> =
                changes.iter().map(|change| change.cell).filter(is_erasable).collect();
            let before = &erasures[erasures.len() - 1].cells;
            let kept = before.iter().filter(|it| now.contains(it));
            let cells: Vec<_> =
                kept.chain(now.iter().filter(|it| !before.contains(it))).copied().collect();
            if cells != *before {
                erasures.push(Erasure { from, cells });
            }
        }
        Self {
            tracer,
            operations,
            is_cut: execution.is_cut,
            shape: BoardShape::of(puzzle),
            board_matches,
            erasures,
        }
    }

    /// The place that an access or a lookup is about. It may lie off the board.
    pub fn place_of(&self, index: usize) -> Option<Place> {
        let Tracer { calibration, proofs, tables, .. } = self.tracer;
        match &self.operations[index].kind {
            OperationKind::Lookup(lookup) => lookup.place,
            OperationKind::ArrayAccess(access) => {
                if let Some(reading) = proofs.wall_reading(access, tables) {
                    return reading.place(&access.indices, self.shape);
                }
                let layout = calibration.layout_of(access, tables)?;
                let is_known = self.board_matches[index].is_some()
                    || matches!(layout.role, ArrayRole::Overlay { .. });
                layout
                    .mapping
                    .place(&access.indices, self.shape.extent)
                    .cell()
                    .filter(|_| is_known)
                    .map(Place::Cell)
            }
            _ => None,
        }
    }

    pub fn is_write(&self, index: usize) -> bool {
        self.operations[index].access().is_some_and(|it| self.tracer.tables.sites[it.site].writes)
    }

    pub fn place_read(&self, index: usize) -> Option<Place> {
        self.place_of(index).filter(|_| !self.is_write(index))
    }

    pub fn is_scan(&self, index: usize) -> bool {
        self.operations[index]
            .access()
            .is_some_and(|it| self.tracer.calibration.scans.contains(&it.site))
    }

    pub fn last_condition_before(&self, index: usize) -> Option<usize> {
        self.operations[..index].iter().rposition(|it| it.condition().is_some())
    }

    /// The reads that a condition rests on: its own, and any since the condition before it, whose
    /// values it may have been given in variables. A loop that counts rests on none.
    pub fn reads_behind(&self, index: usize) -> Vec<usize> {
        let conditions = &self.tracer.tables.conditions;
        if self.operations[index].condition().is_some_and(|it| conditions[it.site].counts) {
            return Vec::new();
        }
        let earlier = (0..index).rev().take_while(|at| self.operations[*at].condition().is_none());
        let own = self.operations[index].condition().into_iter().flat_map(|it| it.reads());
        let mut reads: Vec<_> =
            earlier.chain(own).filter(|at| self.place_read(*at).is_some()).collect();
        reads.sort_unstable();
        reads.dedup();
        reads
    }

    /// The operation that put there what a read found.
    pub fn source_of(&self, read: usize, since: usize) -> Option<usize> {
        let name_at =
            |at: usize| Some(&self.tracer.tables.sites[self.operations[at].access()?.site].name);
        if let OperationKind::Lookup(lookup) = &self.operations[read].kind {
            return lookup.added_by;
        }
        let is_same_element =
            |at: &usize| name_at(*at) == name_at(read) && self.place_of(*at) == self.place_of(read);
        let write = (since..read).rev().filter(|at| self.is_write(*at)).find(is_same_element)?;
        // The array may have been made anew since.
        let [written, found] = [write, read]
            .map(|at| self.operations[at].access().and_then(|it| element(&it.after, &it.indices)));
        (written == found).then_some(write)
    }

    /// The operations from when a board is first seen until another is. `None` if it never is.
    pub fn range_of_board(&self, board: usize) -> Option<Range<usize>> {
        let is_on_board =
            |at: &usize| self.board_matches[*at].as_ref().map(|it| it.boards.contains(&board));
        let count = self.operations.len();
        let first = (0..count).find(|at| is_on_board(at) == Some(true))?;
        let last = (0..count).rfind(|at| is_on_board(at) == Some(true))?;
        Some(first..(last..count).find(|at| is_on_board(at) == Some(false)).unwrap_or(count))
    }

    /// The cells that are erased in the end, in order. `None` if erasing cannot be seen.
    pub fn erased(&self) -> Option<&[Cell]> {
        let is_seen = self.erasures.len() > 1 || self.tracer.calibration.changes_boards;
        self.erasures.last().filter(|_| is_seen && !self.is_cut).map(|it| &it.cells[..])
    }

    /// The first operation within a range that erases a cell.
    pub fn first_erasure_in(&self, range: Range<usize>) -> Option<usize> {
        self.erasures.iter().map(|it| it.from).find(|from| *from > range.start && *from < range.end)
    }

    /// The operations that lead to the next match, once this many cells are erased for good.
    pub fn range_of_match(&self, erased_before: usize) -> Option<Range<usize>> {
        let erasures = &self.erasures;
        // The erasure from which at least `count` cells stay erased.
        let settled = |count: usize| {
            erasures.iter().rposition(|it| it.cells.len() < count).map_or(0, |at| at + 1)
        };
        let start = erasures.get(settled(erased_before)).filter(|_| self.erased().is_some())?.from;
        // A program that puts tiles back erases them first, and tests their route afterwards.
        let erases_early =
            erasures.windows(2).any(|pair| pair[1].cells.len() < pair[0].cells.len());
        let end = erasures.get(settled(erased_before + 2) + usize::from(erases_early));
        Some(start..end.map_or(self.operations.len(), |it| it.from + 1))
    }

    /// Whether every read of the board within a range was seen, so that what is missing there was
    /// truly never read.
    pub fn follows_all_reads(&self, range: Range<usize>) -> bool {
        let Tracer { calibration, proofs, tables, .. } = self.tracer;
        let is_wall = self.shape.is_wall();
        let holds_board = |name: &str, operation: &Operation| {
            let is_drawn =
                |it: &NamedCollection| *it.name == *name && it.contents.drawing.is_some();
            calibration.has_array_named(name, tables)
                || is_wall
                    && (proofs.is_wall_array(name)
                        || operation.call_context.collections.iter().any(is_drawn))
        };
        let is_unfollowed = |at: usize| {
            let operation = &self.operations[at];
            match &operation.kind {
                OperationKind::UnfollowedAccess | OperationKind::Cut => true,
                OperationKind::Line => tables.unfollowed_uses.iter().any(|it| {
                    it.line.is_none_or(|line| line == operation.line())
                        && holds_board(&it.name, operation)
                }),
                OperationKind::Lookup(lookup) if lookup.place.is_none() => {
                    let role = &tables.operands[lookup.operand].role;
                    is_wall
                        || matches!(role, OperandRole::Sought { collection, .. } if holds_board(collection, operation))
                }
                // Any other array that is as large as the board may be a copy of it.
                OperationKind::ArrayAccess(access) if self.place_of(at).is_none() => {
                    let corner =
                        [self.shape.extent.row - 1, self.shape.extent.col - 1].map(i64::from);
                    calibration.layout_of(access, tables).is_none()
                        && element(&access.before, &corner).is_some()
                }
                _ => false,
            }
        };
        let sees_reads = (0..self.operations.len()).any(|at| self.place_read(at).is_some());
        sees_reads && !self.is_cut && !range.into_iter().any(is_unfollowed)
    }
}
