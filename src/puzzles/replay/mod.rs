//! A student's program as one more source of steps. `check` makes them, by running it.

mod collection;
mod facts;
mod narrate;
mod step;
mod trace;

pub(crate) use self::collection::{
    CollectionKind, Contents, Drawing, DrawingStyle, DrawnItem, MOST_DRAWN, NamedCollection,
};
pub(crate) use self::step::{
    Access, AccessPlace, BoardPosition, BoardSnapshot, CallContext, CellLabel, Condition,
    NamedValue, Overlay, ReplayEvent, ReplayStep, ShownCall, ShownValue, TestedPart,
};
pub(crate) use self::trace::{Chapter, Decision, ReplayTrace};
