//! Builds the replay steps of a program that works on boards.

use std::sync::Arc;

use super::accesses::{AccessMaker, AccessTarget};
use super::board_matching::{BoardMatch, ChangedCell};
use super::builder::ReplayBuilder;
use super::calibration::{ArrayLayout, ArrayRole};
use super::events::EventMaker;
use super::execution::{ArrayAccess, Operation};
use super::mapping::extent_of;
use super::overlays::{NextContents, Overlays, next_contents_of, overlay_of};
use super::tracer::Tracer;
use super::values::label_text;
use crate::locale::Msg;
use crate::model::replay::Replay;
use crate::model::{Cell, Grid};
use crate::puzzles::replay::{AccessPlace, BoardSnapshot, CellLabel, Chapter, ReplayEvent};

struct BoardStepBuilder<'s> {
    tracer: &'s Tracer,
    boards: &'s [Grid<char>],
    builder: ReplayBuilder,
    /// The indices of the boards that the shown one may be. There are several if they look the
    /// same.
    candidates: Vec<usize>,
    picture: BoardSnapshot,
    overlays: Overlays,
    accesses: AccessMaker<'s>,
    /// The most cells that were erased when a chapter ended.
    most_erased: usize,
}

pub fn build<P: Replay>(puzzle: &P, events: EventMaker) -> ReplayBuilder {
    let survey = events.survey;
    let tracer = survey.tracer;
    let mut steps = BoardStepBuilder {
        tracer,
        boards: &puzzle.boards(),
        builder: ReplayBuilder::default(),
        candidates: Vec::new(),
        picture: BoardSnapshot::default(),
        overlays: Overlays::default(),
        accesses: AccessMaker::new(tracer, tracer.snapshot_side(puzzle)),
        most_erased: 0,
    };
    let first = survey.board_matches.iter().flatten().next();
    steps.show_board::<P>(first.map_or(&[0], |first| &first.boards));
    let accesses: Vec<_> = survey.operations.iter().filter_map(Operation::access).collect();
    let mut all_next_contents = next_contents_of(&accesses, &tracer.tables).into_iter();
    for (index, operation) in survey.operations.iter().enumerate() {
        steps.overlays.return_to(operation.depth());
        let board_match = survey.board_matches[index].as_ref();
        if let Some(BoardMatch { boards, changes }) = board_match {
            steps.show_board::<P>(boards);
            if let Some(changes) = changes {
                steps.show_changes::<P>(changes);
            }
        }
        let event = match operation.access() {
            Some(access) => all_next_contents.next().and_then(|next_contents| {
                steps.show_access(operation, access, board_match.is_some(), next_contents)
            }),
            None => events.event(index, &mut steps.builder),
        };
        if let Some(event) = event {
            steps.push(event, index, operation);
        }
    }
    // With nothing to say which board they belong to, collections could be drawn on the wrong one.
    if first.is_none() && steps.boards.len() > 1 {
        steps.builder.steps.iter_mut().for_each(|step| step.call_context.drawn = Arc::default());
    }
    steps.builder
}

impl BoardStepBuilder<'_> {
    fn push(&mut self, event: ReplayEvent, index: usize, operation: &Operation) {
        self.picture.overlays = self.overlays.all();
        self.builder.picture = Arc::new(self.picture.clone());
        self.builder.push_operation(event, index, operation);
    }

    /// Shows another board and opens its chapter, unless that board is shown already.
    fn show_board<P: Replay>(&mut self, candidates: &[usize]) {
        if self.candidates != candidates {
            self.candidates = candidates.into();
            self.picture = BoardSnapshot::default();
            self.picture.piece_state.board = candidates[0];
            self.overlays.clear();
            self.accesses.forget_all_writes();
            self.builder.open_chapter(P::board_names(candidates));
        }
    }

    /// Updates the picture for an access. `None` if the array is not known to lie on the board.
    fn show_access(
        &mut self,
        operation: &Operation,
        access: &ArrayAccess,
        is_matched: bool,
        next_contents: NextContents,
    ) -> Option<ReplayEvent> {
        let Tracer { calibration, tables, .. } = self.tracer;
        let ArrayLayout { mapping, role } = calibration.layout_of(access, tables)?;
        let site = &tables.sites[access.site];
        let extent = extent_of(self.boards);
        match role {
            ArrayRole::Board(_) if !is_matched => return None,
            ArrayRole::Overlay { blank } if access.indices.len() == site.subscripts => {
                let plane = mapping.plane(&access.after, &access.indices, extent);
                let overlay = overlay_of(&site.name, *mapping, &access.indices, &plane, blank);
                self.overlays.show(&site.name, overlay, next_contents, operation.depth());
            }
            ArrayRole::Board(_) | ArrayRole::Overlay { .. } => {}
        }
        let board = &self.boards[self.picture.piece_state.board];
        let event = self.accesses.event(access, self.builder.next_step(), |indices| {
            let position = mapping.place(indices, extent);
            let is_on_board = position.cell().is_some_and(|cell| board.get(cell).is_some());
            AccessTarget { place: AccessPlace::Grid(position), is_on_board }
        });
        if next_contents == NextContents::Changed {
            self.accesses.forget_writes(access);
        }
        Some(ReplayEvent::Access(Box::new(event)))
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
