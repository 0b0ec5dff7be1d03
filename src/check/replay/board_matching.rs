//! Works out from an array's contents which of a case's boards each access is on, and which cells
//! have changed.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use serde_json::Value;

use super::calibration::{ArrayKey, ArrayLayout, ArrayRole, Calibration, key_of};
use super::execution::{Operation, OperationKind};
use super::mapping::{Encoding, Plane, encoding_of, extent_of};
use super::values::element;
use crate::check::instrument::ProbeTables;
use crate::model::{Cell, Grid};

#[derive(Clone)]
pub struct BoardMatch {
    /// The index of the board, or of several if they look the same.
    pub boards: Vec<usize>,
    /// The cells that differ from the input. `None` while the array is still being filled.
    pub changes: Option<Vec<ChangedCell>>,
}

#[derive(Clone)]
pub struct ChangedCell {
    pub cell: Cell,
    /// What the array holds there now.
    pub value: Value,
}

/// An array that has been recognised as a board.
#[derive(Clone)]
struct KnownArray {
    boards: Vec<usize>,
    encoding: Encoding,
    original: Rc<Plane>,
    current: Plane,
}

impl KnownArray {
    fn board_match(&self) -> BoardMatch {
        let changed =
            self.current.iter().zip(&self.original.values).filter(|((_, now), was)| now != was);
        let changes =
            changed.map(|((cell, now), _)| ChangedCell { cell, value: now.clone() }).collect();
        BoardMatch { boards: self.boards.clone(), changes: Some(changes) }
    }
}

/// The writes to an array since it was last read.
#[derive(Default)]
struct WriteRun {
    accesses: Vec<usize>,
    cells: HashSet<Option<Cell>>,
}

struct BoardMatcher<'p> {
    boards: &'p [Grid<char>],
    /// Whether an array that no longer equals any board may still be a changed one.
    follows_changes: bool,
    known: HashMap<ArrayKey, KnownArray>,
    write_runs: HashMap<ArrayKey, WriteRun>,
    /// Writes that fill an array. They belong to the board that is read next.
    filling: Vec<usize>,
    board_matches: Vec<Option<BoardMatch>>,
}

/// The board that each operation is seen to be on. It is `None` where the operation does not touch a
/// board, or that is not recognised.
pub fn match_boards(
    operations: &[Operation],
    boards: &[Grid<char>],
    calibration: &Calibration,
    tables: &ProbeTables,
) -> Vec<Option<BoardMatch>> {
    let mut matcher = BoardMatcher {
        boards,
        follows_changes: calibration.changes_boards || boards.len() == 1,
        known: HashMap::new(),
        write_runs: HashMap::new(),
        filling: Vec::new(),
        board_matches: vec![None; operations.len()],
    };
    let extent = extent_of(boards);
    for (at, operation) in operations.iter().enumerate() {
        if boards.len() == 1 {
            matcher.see_whole_array(at, operation, calibration, tables);
        }
        let Some(access) = operation.access() else { continue };
        let Some(ArrayLayout { mapping, role: ArrayRole::Board(encoding) }) =
            calibration.layout_of(access, tables)
        else {
            continue;
        };
        let key = key_of(access, tables);
        let mut indices = access.indices.clone();
        indices.resize(key.subscripts, 0);
        let plane = |array| mapping.plane(array, &indices, extent);
        if tables.sites[access.site].writes {
            matcher.write(
                at,
                key,
                mapping.place(&indices, extent).cell(),
                [plane(&access.before), plane(&access.after)],
            );
        } else {
            matcher.read(at, key, encoding, plane(&access.before));
        }
    }
    if boards.len() == 1 {
        matcher.assign_filling(&[0]);
    } else {
        tell_equal_boards_apart(operations, &mut matcher.board_matches, boards.len());
        match_held_boards(operations, &mut matcher.board_matches, boards);
    }
    matcher.board_matches
}

/// A variable that is given a board shows that board before any of its cells is read.
fn match_held_boards(
    operations: &[Operation],
    board_matches: &mut [Option<BoardMatch>],
    boards: &[Grid<char>],
) {
    let has_accesses = board_matches.iter().any(Option::is_some);
    let mut next: Option<Vec<usize>> = None;
    for (operation, board_match) in operations.iter().zip(board_matches).rev() {
        if let Some(BoardMatch { boards, .. }) = board_match {
            next = Some(boards.clone());
        } else if let OperationKind::Hold { holding, .. } = &operation.kind {
            let array = holding.collection.datum.to_array();
            let is_held = |board: &usize| {
                let mut cells = boards[*board].iter();
                cells.all(|(cell, symbol)| {
                    element(&array, &[cell.row.into(), cell.col.into()])
                        == Some(symbol.to_string().into())
                })
            };
            let held: Vec<_> = (0..boards.len()).filter(is_held).collect();
            // A loop that only converts the boards must not open a chapter for each.
            let boards = match &next {
                Some(next) if next.iter().all(|it| held.contains(it)) => next.clone(),
                _ if has_accesses || held.is_empty() => continue,
                _ => held,
            };
            *board_match = Some(BoardMatch { boards, changes: None });
        }
    }
}

impl BoardMatcher<'_> {
    /// Follows a change to the only board that is no write of one cell, as when a row is replaced.
    fn see_whole_array(
        &mut self,
        at: usize,
        operation: &Operation,
        calibration: &Calibration,
        tables: &ProbeTables,
    ) {
        let Some(collection) = operation.collection() else { return };
        let mut names = operation
            .call_context
            .collections
            .iter()
            .filter(|it| it.contents.id == collection.contents.id);
        let Some((key, layout)) = names
            .find_map(|it| calibration.board_named(it.name.trim_start_matches("self."), tables))
        else {
            return;
        };
        let Some(known) = self.known.get_mut(&key) else { return };
        let plane =
            layout.mapping.plane(&collection.datum.to_array(), &[0, 0], known.current.extent);
        if plane != known.current && !plane.values.iter().any(Value::is_null) {
            known.current = plane;
            self.board_matches[at] = Some(known.board_match());
        }
    }

    fn read(&mut self, at: usize, key: ArrayKey, encoding: &Encoding, plane: Plane) {
        self.write_runs.remove(&key);
        let known = match (self.last_seen_as(&plane), self.copy_of_a_board(&plane, encoding)) {
            // The array is either a changed board, or another board that now looks the same.
            (Some(changed), Some(mut copy)) if self.boards.len() > 1 => {
                copy.boards.extend(changed.boards);
                copy.boards.sort_unstable();
                copy.boards.dedup();
                Some(copy)
            }
            (Some(known), _) | (None, Some(known)) => Some(known),
            // The array was changed without a probe, but there is no other board for it to be.
            (None, None) if self.boards.len() == 1 => {
                let alike = self
                    .known
                    .get(&key)
                    .or(self.known.values().find(|it| it.encoding == *encoding));
                alike.map(|known| KnownArray { current: plane, ..known.clone() })
            }
            (None, None) => None,
        };
        let Some(known) = known else { return };
        self.assign_filling(&known.boards);
        self.known.retain(|_, other| other.boards == known.boards);
        self.board_matches[at] = Some(known.board_match());
        self.known.insert(key, known);
    }

    fn write(&mut self, at: usize, key: ArrayKey, cell: Option<Cell>, [before, after]: [Plane; 2]) {
        // One statement may write to several cells, and each is seen only when all are done.
        let Some(mut known) =
            self.last_seen_as(&before).or_else(|| self.known_midway(key, &before, &after))
        else {
            self.filling.push(at);
            return;
        };
        let written = after.iter().position(|(other, _)| Some(other) == cell);
        if let Some(written) = written {
            known.current.values[written] = after.values[written].clone();
        }
        self.board_matches[at] = Some(known.board_match());
        self.known.insert(key, known);
        let write_run = self.write_runs.entry(key).or_default();
        write_run.accesses.push(at);
        if written.is_some() {
            write_run.cells.insert(cell);
        }
        if self.boards.len() > 1 && write_run.cells.len() == after.values.len() {
            self.filling.append(&mut write_run.accesses);
            self.known.clear();
        }
    }

    /// The known array, if each of its cells is as it was before a statement or as it is after.
    fn known_midway(&self, key: ArrayKey, before: &Plane, after: &Plane) -> Option<KnownArray> {
        if !self.follows_changes {
            return None;
        }
        let known = self.known.get(&key)?;
        let mut cells = known.current.values.iter().zip(before.values.iter().zip(&after.values));
        cells.all(|(now, (before, after))| now == before || now == after).then(|| known.clone())
    }

    /// Gives the waiting writes that filled an array to these boards.
    fn assign_filling(&mut self, boards: &[usize]) {
        for at in self.filling.drain(..) {
            self.board_matches[at] = Some(BoardMatch { boards: boards.into(), changes: None });
        }
    }

    /// The known array whose latest contents are `plane`.
    fn last_seen_as(&self, plane: &Plane) -> Option<KnownArray> {
        self.known.values().find(|known| self.follows_changes && known.current == *plane).cloned()
    }

    /// Recognises `plane` as an unchanged board. `constant` has the symbols whose values are fixed.
    fn copy_of_a_board(&self, plane: &Plane, constant: &Encoding) -> Option<KnownArray> {
        let is_copy_of = |board: &usize| {
            let encoding = encoding_of(&self.boards[*board], |cell| plane.get(cell));
            encoding.is_some_and(|it| {
                it.iter().all(|(symbol, value)| constant.get(symbol).is_none_or(|it| it == value))
            })
        };
        let boards: Vec<_> = (0..self.boards.len()).filter(is_copy_of).collect();
        if boards.is_empty() {
            return None;
        }
        let original = Rc::new(plane.clone());
        Some(KnownArray { boards, encoding: constant.clone(), original, current: plane.clone() })
    }
}

/// Narrows matches to one board where several look the same. A program makes the same accesses on
/// equal boards, so if splitting the repeats gives each board once and in order, that is the order
/// in which it took them.
fn tell_equal_boards_apart(
    operations: &[Operation],
    board_matches: &mut [Option<BoardMatch>],
    count: usize,
) {
    let mut matched: Vec<_> = operations
        .iter()
        .zip(board_matches)
        .filter_map(|(operation, it)| Some((operation.access()?, it.as_mut()?)))
        .collect();
    let mut numbers = Vec::new();
    let mut next = 0;
    for run in matched.chunk_by(|a, b| a.1.boards == b.1.boards) {
        let boards = &run[0].1.boards;
        let repeats_after = |length: usize| {
            run.iter()
                .zip(&run[length..])
                .all(|((a, _), (b, _))| a.site == b.site && a.indices == b.indices)
        };
        let repeats = (1..=boards.len())
            .rev()
            .find(|it| run.len() % it == 0 && repeats_after(run.len() / it))
            .unwrap_or(1);
        for board in next..next + repeats {
            if !boards.contains(&board) {
                return;
            }
            numbers.extend(std::iter::repeat_n(board, run.len() / repeats));
        }
        next += repeats;
    }
    if next == count {
        for ((_, board_match), board) in matched.iter_mut().zip(numbers) {
            board_match.boards = vec![board];
        }
    }
}
