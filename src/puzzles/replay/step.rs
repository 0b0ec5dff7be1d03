//! One step of a student's program, with all that is shown for it.

use std::ops::Range;
use std::sync::Arc;

use serde_json::Value;

use super::collection::NamedCollection;
use crate::locale::Msg;
use crate::locale::text::shorten;
use crate::model::place::Place;
use crate::model::replay::PieceState;
use crate::model::{Answer, Cell, Tone};

/// A value, and how the student's language writes it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ShownValue {
    pub json: Value,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NamedValue {
    pub name: String,
    pub value: ShownValue,
}

/// A call that is under way.
#[derive(Clone)]
pub(crate) struct ShownCall {
    pub function: Arc<str>,
    /// What it was called with, such as `room, r=1, c=2`.
    pub arguments: Arc<str>,
}

/// A program's current line, call stack and variables.
#[derive(Clone, Default)]
pub(crate) struct CallContext {
    /// The line's number, from 1.
    pub line: Option<usize>,
    /// The last few calls that are under way, the outermost first.
    pub calls: Arc<[ShownCall]>,
    /// How many calls are under way in all.
    pub depth: usize,
    pub variables: Arc<[Arc<NamedValue>]>,
    pub collections: Arc<[NamedCollection]>,
    /// The collections that are drawn on the board. They may belong to a caller.
    pub drawn: Arc<[NamedCollection]>,
}

/// A row and a column of the board's own, which may lie beyond it. One is missing where the
/// program got no further than a bad first index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BoardPosition {
    pub row: Option<i32>,
    pub col: Option<i32>,
}

impl BoardPosition {
    pub fn cell(self) -> Option<Cell> {
        Some(Cell::new(self.row?, self.col?))
    }
}

#[derive(Clone, Copy)]
pub(crate) enum AccessPlace {
    Grid(BoardPosition),
    Wall(Place),
}

/// A read or a write of an array that holds the board, or lies on it.
pub(crate) struct Access {
    pub array: String,
    pub indices: Vec<i64>,
    /// The bytes of the expression in the source.
    pub span: Range<usize>,
    pub writes: bool,
    /// The value that was read or written. `None` if the array has nothing there.
    pub value: Option<ShownValue>,
    pub place: AccessPlace,
    pub is_on_board: bool,
    /// The cell that Python takes for a negative index.
    pub wraps_to: Option<Cell>,
    /// The step that put the value there.
    pub written_at: Option<usize>,
}

impl Access {
    pub fn place_on_board(&self) -> Option<Place> {
        match self.place {
            _ if !self.is_on_board => None,
            AccessPlace::Grid(position) => position.cell().map(Place::Cell),
            AccessPlace::Wall(place) => Some(place),
        }
    }

    /// The expression with its indices worked out, such as `room[1][2]`.
    pub fn target(&self) -> String {
        let subscripts: String = self.indices.iter().map(|index| format!("[{index}]")).collect();
        format!("{}{subscripts}", self.array)
    }

    /// Whether the access is off the board, and not merely in a margin that the program has added.
    pub fn strays(&self) -> bool {
        !self.is_on_board && (self.value.is_none() || self.indices.iter().any(|index| *index < 0))
    }
}

/// One of the parts that `and` and `or` join, and how it turned out.
pub(crate) struct TestedPart {
    /// The bytes of the part in the source.
    pub span: Range<usize>,
    pub text: String,
    pub result: bool,
}

/// One evaluation of a condition.
pub(crate) struct Condition {
    pub source: String,
    pub result: bool,
    /// The parts that were tested before the one that settled it.
    pub passed: Vec<TestedPart>,
    pub settling: TestedPart,
    /// Why that part turned out as it did.
    pub reasons: Vec<Msg>,
    /// The step that put there what that part found.
    pub cause: Option<usize>,
    /// The places that the condition read or looked up, in order.
    pub places: Vec<Place>,
}

impl Condition {
    /// The part that settled it, as a caption quotes it.
    pub fn quoted_test(&self) -> String {
        const LONGEST: usize = 56;
        shorten(&self.settling.text, LONGEST)
    }
}

/// What the program did at a step.
pub(crate) enum ReplayEvent {
    Line,
    Access(Box<Access>),
    Condition(Box<Condition>),
    /// Items came, went or changed in a collection.
    Change {
        collection: Arc<str>,
        say: Msg,
        /// The places that came or went.
        places: Vec<Place>,
    },
    /// A loop was left early, or a flag was set at a marked step.
    Statement(Msg),
    Print(String),
    Return(Option<ShownValue>),
    /// What the program returns for the commands so far. `number` counts from 1.
    Command {
        number: usize,
        parts: Option<Answer>,
        say: Msg,
        tone: Tone,
    },
    /// Nothing is known of what the program did from here to its end. The message says why.
    Cut(Msg),
    /// How the program ended. `kind` is `answer`, `crash` or `hang`.
    End {
        kind: &'static str,
        say: Msg,
        tone: Tone,
    },
}

/// A value that is written on a cell.
#[derive(Clone, PartialEq)]
pub(crate) struct CellLabel {
    pub cell: Cell,
    /// The value as text. Empty for a plain `true`.
    pub text: String,
}

/// An array of the program's own that lies on the board, such as `visited`.
#[derive(Clone, PartialEq)]
pub(crate) struct Overlay {
    pub name: String,
    /// Which of two corners of a cell, and of two colours, the overlay's labels take.
    pub slot: usize,
    /// The cells that no longer have the value that they started with.
    pub labels: Vec<CellLabel>,
}

/// All that is drawn on the board at one step.
#[derive(Clone, Default)]
pub(crate) struct BoardSnapshot {
    pub piece_state: PieceState,
    /// What the program has put in cells of the board that cannot be erased.
    pub changes: Vec<CellLabel>,
    pub overlays: Vec<Arc<Overlay>>,
}

pub(crate) struct ReplayStep {
    pub event: ReplayEvent,
    pub call_context: CallContext,
    pub picture: Arc<BoardSnapshot>,
}

impl ReplayStep {
    pub fn access(&self) -> Option<&Access> {
        if let ReplayEvent::Access(access) = &self.event { Some(access) } else { None }
    }

    pub fn condition(&self) -> Option<&Condition> {
        if let ReplayEvent::Condition(condition) = &self.event { Some(condition) } else { None }
    }

    /// The places of the board that the step is about.
    pub fn places(&self) -> Vec<Place> {
        match &self.event {
            ReplayEvent::Access(access) => access.place_on_board().into_iter().collect(),
            ReplayEvent::Condition(condition) => condition.places.clone(),
            ReplayEvent::Change { places, .. } => places.clone(),
            _ => Vec::new(),
        }
    }

    /// The earlier step that this one's caption names.
    pub fn cause(&self) -> Option<usize> {
        match &self.event {
            ReplayEvent::Access(access) if !access.writes => access.written_at,
            ReplayEvent::Condition(condition) => condition.cause,
            _ => None,
        }
    }

    /// The code that this step's caption quotes.
    pub fn quoted_code(&self) -> Option<String> {
        match &self.event {
            ReplayEvent::Condition(condition) => Some(condition.quoted_test()),
            _ => None,
        }
    }

    pub fn tone(&self) -> Tone {
        match &self.event {
            ReplayEvent::Command { tone, .. } | ReplayEvent::End { tone, .. } => *tone,
            ReplayEvent::Access(access) if access.wraps_to.is_some() => Tone::Bad,
            _ => Tone::Neutral,
        }
    }

    /// The step's `kind`, as the `trace` command prints it.
    pub fn kind(&self) -> &'static str {
        match &self.event {
            ReplayEvent::Line | ReplayEvent::Statement(_) => "line",
            ReplayEvent::Condition(_) => "condition",
            ReplayEvent::Change { .. } => "change",
            ReplayEvent::Access(access) if access.writes => "write",
            ReplayEvent::Access(_) => "read",
            ReplayEvent::Print(_) => "print",
            ReplayEvent::Return(_) => "return",
            ReplayEvent::Command { .. } => "command",
            ReplayEvent::Cut(_) => "cut",
            ReplayEvent::End { kind, .. } => kind,
        }
    }
}
