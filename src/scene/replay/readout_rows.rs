//! Lays a step's variables, collections and calls out in rows of text.

use std::ops::Range;

use bevy::prelude::*;

use crate::locale::text::shorten;
use crate::locale::{Msg, msg};
use crate::puzzles::replay::{CallContext, Contents, DrawingStyle, NamedCollection};
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::theme::text_size;

/// The room that a collection's swatch takes before its name.
pub const SWATCH_WIDTH: f32 = 26.0;
/// The padding on each side of a variable's box.
pub const BOX_PADDING: f32 = 8.0;
const BOX_GAP: f32 = 6.0;
const INDENT: f32 = 14.0;

#[derive(Clone, Copy, PartialEq)]
pub enum PieceLook {
    Heading,
    Name,
    Value,
    /// The kind and the size of a collection, or a word on what is not shown.
    Remark,
    /// A variable with its value, in a box.
    Variable,
}

pub struct RowPiece {
    pub x: f32,
    pub text: String,
    pub look: PieceLook,
    pub is_changed: bool,
}

#[derive(Default)]
pub struct ReadoutRow {
    pub pieces: Vec<RowPiece>,
    pub swatch: Option<(DrawingStyle, usize)>,
    /// The id of the collection that a click unfolds or folds.
    pub unfolds: Option<usize>,
    /// Whether a little space is left above it.
    pub starts_group: bool,
}

pub fn style_of(look: PieceLook, canvas: &Canvas) -> TextStyle {
    let palette = canvas.palette;
    match look {
        PieceLook::Heading => TextStyle::bold(text_size::SMALL, palette.dim),
        PieceLook::Remark => TextStyle::regular(text_size::SMALL, palette.dim),
        PieceLook::Name => TextStyle::mono(text_size::HINT, palette.probe),
        PieceLook::Value | PieceLook::Variable => TextStyle::mono(text_size::HINT, palette.text),
    }
}

pub struct RowLayout<'c> {
    canvas: &'c mut Canvas,
    width: f32,
    rows: Vec<ReadoutRow>,
    /// Where the next piece goes in the last row.
    x: f32,
}

impl<'c> RowLayout<'c> {
    /// `is_unfolded` tells by its id whether a collection is shown in full.
    pub fn rows(
        canvas: &'c mut Canvas,
        width: f32,
        [before, now]: [&CallContext; 2],
        is_unfolded: &dyn Fn(usize) -> bool,
    ) -> Vec<ReadoutRow> {
        let mut layout = Self { canvas, width, rows: Vec::new(), x: width };
        for variable in now.variables.iter() {
            let text = format!("{} = {}", variable.name, variable.value.text);
            layout.flow(&text, PieceLook::Variable, !before.variables.contains(variable), 0.0);
        }
        // The latest come first, so that the inputs and the tables of directions sink to the end.
        let is_callers = |drawn: &&NamedCollection| {
            now.collections.iter().all(|it| it.contents.id != drawn.contents.id)
        };
        let mut collections: Vec<_> =
            now.collections.iter().rev().chain(now.drawn.iter().filter(is_callers)).collect();
        collections.sort_by_key(|it| it.contents.drawing.is_none());
        for collection in collections {
            let earlier = before
                .collections
                .iter()
                .chain(before.drawn.iter())
                .find(|it| it.contents.id == collection.contents.id);
            let is_drawn = now.drawn.iter().any(|it| it.contents.id == collection.contents.id);
            layout.add_collection(
                collection,
                earlier.map(|it| &*it.contents),
                is_drawn,
                is_unfolded(collection.contents.id),
            );
        }
        layout.add_calls(now);
        layout.rows
    }

    fn start_group(&mut self) {
        self.rows.push(ReadoutRow { starts_group: true, ..default() });
        self.x = 0.0;
    }

    fn width_of(&mut self, text: &str, look: PieceLook) -> f32 {
        let padding = if look == PieceLook::Variable { 2.0 * BOX_PADDING } else { 0.0 };
        self.canvas.measure(text, style_of(look, self.canvas)) + padding
    }

    /// Adds a piece to the last row, or else to new rows that start at `indent`.
    fn flow(&mut self, text: &str, look: PieceLook, is_changed: bool, indent: f32) {
        let padding = self.width_of("", look);
        for text in
            self.canvas.wrap(text, style_of(look, self.canvas), self.width - indent - padding)
        {
            let width = self.width_of(&text, look);
            if self.x + width > self.width {
                self.rows.push(ReadoutRow::default());
                self.x = indent;
            }
            let piece = RowPiece { x: self.x, text, look, is_changed };
            self.x += width
                + if look == PieceLook::Variable {
                    BOX_GAP
                } else {
                    self.width_of(" ", PieceLook::Value)
                };
            if let Some(row) = self.rows.last_mut() {
                row.pieces.push(piece);
            }
        }
    }

    fn remark(&mut self, message: &Msg) {
        let text = self.canvas.say(message);
        self.flow(&text, PieceLook::Remark, false, INDENT);
    }

    fn add_collection(
        &mut self,
        named: &NamedCollection,
        before: Option<&Contents>,
        is_drawn: bool,
        is_unfolded: bool,
    ) {
        let contents = &*named.contents;
        self.start_group();
        let first = self.rows.len() - 1;
        if let Some(drawing) = contents.drawing.as_ref().filter(|_| is_drawn) {
            self.rows[first].swatch = Some((drawing.style, drawing.slot));
            self.x = SWATCH_WIDTH;
        }
        let is_resized = before.is_some_and(|it| it.size != contents.size);
        self.flow(&named.name, PieceLook::Name, is_resized, 0.0);
        if self.x + self.width_of(&shorten(&contents.text(), 200), PieceLook::Value) > self.width {
            if let Some(summary) = contents.summary() {
                self.remark(&summary);
            }
            self.x = self.width;
        }
        let first_of_items = self.rows.len();
        let novelties =
            before.map_or(vec![false; contents.items.len()], |before| contents.novelties(before));
        let [opening, closing] = &contents.brackets;
        let ending = if contents.is_cut() { format!(", …{closing}") } else { closing.clone() };
        if contents.items.is_empty() {
            self.flow(&contents.text(), PieceLook::Value, false, INDENT);
        }
        for (index, (item, is_new)) in contents.items.iter().zip(novelties).enumerate() {
            let start = if index == 0 { opening } else { "" };
            let end = if index + 1 == contents.items.len() { &ending } else { "," };
            self.flow(&format!("{start}{item}{end}"), PieceLook::Value, is_new, INDENT);
        }
        let most_rows = if is_drawn { 4 } else { 2 };
        if self.rows.len() - first_of_items > most_rows + 1 {
            if !is_unfolded {
                self.fold(first_of_items..self.rows.len(), most_rows);
            }
            self.rows[first..].iter_mut().for_each(|row| row.unfolds = Some(contents.id));
        }
    }

    /// Keeps a few of some rows, with the first that has changed among them, and says so.
    fn fold(&mut self, rows: Range<usize>, kept: usize) {
        let changed = rows.clone().find(|at| self.rows[*at].pieces.iter().any(|it| it.is_changed));
        let first = changed.map_or(rows.start, |at| (at + 1).saturating_sub(kept).max(rows.start));
        self.rows.truncate(first + kept);
        self.rows.drain(rows.start..first);
        self.x = self.width;
        self.remark(&msg!(
            "collection-folded",
            above = first - rows.start,
            below = rows.end - first - kept
        ));
    }

    fn add_calls(&mut self, context: &CallContext) {
        if context.depth < 2 {
            return;
        }
        self.start_group();
        let heading = self.canvas.say(&msg!("heading-calls"));
        self.flow(&heading, PieceLook::Heading, false, 0.0);
        for call in context.calls.iter().rev() {
            self.rows.push(ReadoutRow::default());
            self.x = 0.0;
            let text = format!("{}({})", call.function, call.arguments);
            for word in text.split(' ') {
                self.flow(word, PieceLook::Value, false, INDENT);
            }
        }
        if context.depth > context.calls.len() {
            self.x = self.width;
            self.remark(&msg!("calls-further", count = context.depth - context.calls.len()));
        }
    }
}
