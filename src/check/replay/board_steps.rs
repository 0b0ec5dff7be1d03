//! Builds the replay steps of a program that works on boards.

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::Value;

use super::board_matching::{BoardMatch, ChangedCell, match_boards};
use super::builder::ReplayBuilder;
use super::calibration::{ArrayLayout, ArrayRole};
use super::execution::{ArrayAccess, Execution, Operation, OperationKind};
use super::mapping::{Mapping, extent_of};
use super::overlays::{NextContents, Overlays, label_text, next_contents_of, overlay_of};
use super::tracer::{Tracer, snapshot_side};
use super::values::{element, resolve_negative_indices, shown_value};
use crate::locale::Msg;
use crate::model::replay::Replay;
use crate::model::{Cell, Detail, Grid};
use crate::puzzles::replay::{Access, BoardSnapshot, CellLabel, Chapter, ReplayEvent};
use crate::source::Language;

/// The last write to one element of an array.
struct LastWrite {
    step: usize,
    value: Value,
}

struct BoardStepBuilder<'s> {
    tracer: &'s Tracer,
    boards: &'s [Grid<char>],
    builder: ReplayBuilder,
    /// The indices of the boards that the shown one may be. There are several if they look the
    /// same.
    candidates: Vec<usize>,
    picture: BoardSnapshot,
    overlays: Overlays,
    /// The last writes, by the array's name and then by the indices.
    last_writes: HashMap<&'s str, HashMap<Vec<i64>, LastWrite>>,
    /// The most cells that were erased when a chapter ended.
    most_erased: usize,
}

pub fn build<P: Replay>(
    boards: &[Grid<char>],
    tracer: &Tracer,
    execution: &Execution,
    detail: Detail,
) -> ReplayBuilder {
    let accesses: Vec<_> = execution.accesses().collect();
    let board_matches = match_boards(&accesses, boards, &tracer.calibration, &tracer.tables);
    let mut steps = BoardStepBuilder {
        tracer,
        boards,
        builder: ReplayBuilder::default(),
        candidates: Vec::new(),
        picture: BoardSnapshot::default(),
        overlays: Overlays::default(),
        last_writes: HashMap::new(),
        most_erased: 0,
    };
    steps
        .show_board::<P>(board_matches.iter().flatten().next().map_or(&[0], |first| &first.boards));
    let mut per_access = board_matches.iter().zip(next_contents_of(&accesses, &tracer.tables));
    for operation in &execution.operations {
        steps.overlays.return_to(operation.depth);
        let event = match &operation.kind {
            OperationKind::ArrayAccess(access) => {
                per_access.next().and_then(|(board_match, next_contents)| {
                    steps.show_access::<P>(operation, access, board_match.as_ref(), next_contents)
                })
            }
            OperationKind::Line if detail != Detail::EveryLine => None,
            other => other.event(),
        };
        if let Some(event) = event {
            steps.push(event, operation);
        }
    }
    steps.builder
}

impl<'s> BoardStepBuilder<'s> {
    fn push(&mut self, event: ReplayEvent, operation: &Operation) {
        self.picture.overlays = self.overlays.all();
        self.builder.picture = Arc::new(self.picture.clone());
        self.builder.push(event, operation.call_context.clone());
    }

    /// Shows another board and opens its chapter, unless that board is shown already.
    fn show_board<P: Replay>(&mut self, candidates: &[usize]) {
        if self.candidates != candidates {
            self.candidates = candidates.into();
            self.picture = BoardSnapshot::default();
            self.picture.piece_state.board = candidates[0];
            self.overlays.clear();
            self.last_writes.clear();
            self.builder.open_chapter(P::board_names(candidates));
        }
    }

    /// Updates the picture for an access. `None` if the array is not known to lie on the board.
    fn show_access<P: Replay>(
        &mut self,
        operation: &Operation,
        access: &ArrayAccess,
        board_match: Option<&BoardMatch>,
        next_contents: NextContents,
    ) -> Option<ReplayEvent> {
        let Tracer { calibration, tables, .. } = self.tracer;
        let ArrayLayout { mapping, role } = calibration.layout_of(access, tables)?;
        let site = &tables.sites[access.site];
        match role {
            ArrayRole::Board(_) => {
                let BoardMatch { boards, changes } = board_match?;
                self.show_board::<P>(boards);
                if let Some(changes) = changes {
                    self.show_changes::<P>(changes);
                }
            }
            ArrayRole::Overlay { blank } if access.indices.len() == site.subscripts => {
                let plane = mapping.plane(&access.after, &access.indices, extent_of(self.boards));
                let overlay = overlay_of(&site.name, *mapping, &access.indices, &plane, blank);
                self.overlays.show(&site.name, overlay, next_contents, operation.depth);
            }
            ArrayRole::Overlay { .. } => {}
        }
        let board_access = self.board_access(access, *mapping);
        let last_writes = self.last_writes.entry(&site.name).or_default();
        if next_contents == NextContents::Changed {
            last_writes.clear();
        } else if site.writes
            && let Some(value) = &board_access.value
        {
            last_writes.insert(
                access.indices.clone(),
                LastWrite { step: self.builder.next_step(), value: value.json.clone() },
            );
        }
        Some(ReplayEvent::Access(Box::new(board_access)))
    }

    fn board_access(&self, access: &ArrayAccess, mapping: Mapping) -> Access {
        let site = &self.tracer.tables.sites[access.site];
        let language = self.tracer.language();
        let extent = extent_of(self.boards);
        let board = &self.boards[self.picture.piece_state.board];
        let is_on_board = |cell: &Cell| board.get(*cell).is_some();
        let counted = match language {
            Language::Python => {
                resolve_negative_indices(&access.after, &access.indices, snapshot_side(self.boards))
            }
            _ => None,
        };
        let indices = counted.as_ref().unwrap_or(&access.indices);
        let value = element(&access.after, indices)
            .filter(|it| !it.is_null() && indices.len() == site.subscripts);
        let place = mapping.place(&access.indices, extent);
        let last_write =
            self.last_writes.get(site.name.as_str()).and_then(|it| it.get(&access.indices));
        Access {
            array: site.name.clone(),
            indices: access.indices.clone(),
            span: site.span.clone(),
            writes: site.writes,
            place,
            is_on_board: place.cell().as_ref().is_some_and(is_on_board),
            wraps_to: mapping
                .place(indices, extent)
                .cell()
                .filter(|cell| is_on_board(cell) && Some(*cell) != place.cell()),
            written_at: last_write.filter(|it| Some(&it.value) == value.as_ref()).map(|it| it.step),
            value: value.map(|value| shown_value(value, language)),
        }
    }

    /// Shows the changed cells of the board. Each newly erased pair ends a chapter, and names it.
    fn show_changes<P: Replay>(&mut self, changes: &[ChangedCell]) {
        const CELLS_IN_A_PAIR: usize = 2;
        let board = &self.boards[self.picture.piece_state.board];
        let is_erasable = |cell: Cell| board.get(cell).is_some_and(P::is_erasable);
        let erased: Vec<_> =
            changes.iter().map(|change| change.cell).filter(|cell| is_erasable(*cell)).collect();
        let others = changes.iter().filter(|change| !is_erasable(change.cell));
        self.picture.changes = others
            .map(|change| CellLabel { cell: change.cell, text: label_text(&change.value) })
            .collect();
        if erased.len() >= self.most_erased + CELLS_IN_A_PAIR {
            self.most_erased = erased.len();
            let latest = erased.iter().find(|cell| !self.picture.piece_state.erased.contains(cell));
            let names =
                latest.and_then(|cell| board.get(*cell)).map(Msg::from).into_iter().collect();
            let step = self.builder.next_step();
            if let Some(chapter) = self.builder.chapters.last_mut() {
                chapter.names = names;
                chapter.named_from = step;
            }
            self.builder.chapters.push(Chapter {
                first_step: step + 1,
                names: Vec::new(),
                named_from: 0,
            });
        }
        self.picture.piece_state.erased = erased;
    }
}
