//! A student's program as one more source of steps. `check` makes them, by running it.

mod facts;
mod narrate;
mod step;
mod trace;

pub(crate) use self::step::{
    Access, BoardPosition, BoardSnapshot, CallContext, CellLabel, NamedValue, Overlay, ReplayEvent,
    ReplayStep, ShownValue,
};
pub(crate) use self::trace::{Chapter, ReplayTrace};
