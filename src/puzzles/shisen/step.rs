//! The steps of a Shisen-Sho trace.

use serde::Serialize;

use super::route::TileRoute;
use super::rules::Letter;
use crate::model::{Cell, Direction, Step, Tone};

/// One state of the breadth-first search.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Visit {
    pub at: Cell,
    pub heading: Direction,
    pub turns: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum ShisenStep {
    /// Starts on a letter. `first` is true for the first letter left, with which every round
    /// starts.
    Try {
        letter: Letter,
        first: bool,
    },
    /// Candidate `number` of `of`, which is clear if nothing blocks it.
    Route {
        letter: Letter,
        number: u32,
        of: u32,
        route: TileRoute,
        blocker: Option<Cell>,
    },
    /// The search goes one cell further. An empty frontier is its end.
    Spread {
        letter: Letter,
        distance: u32,
        frontier: Box<[Visit]>,
        cells_read: u32,
    },
    /// The search arrives at the other tile.
    Reach {
        letter: Letter,
        route: TileRoute,
        cells_read: u32,
    },
    Match {
        letter: Letter,
        route: TileRoute,
    },
    Answer {
        cleared: bool,
    },
}

impl ShisenStep {
    pub fn letter(&self) -> Option<Letter> {
        match *self {
            Self::Try { letter, .. }
            | Self::Route { letter, .. }
            | Self::Spread { letter, .. }
            | Self::Reach { letter, .. }
            | Self::Match { letter, .. } => Some(letter),
            Self::Answer { .. } => None,
        }
    }

    pub fn route(&self) -> Option<TileRoute> {
        match *self {
            Self::Route { route, .. } | Self::Reach { route, .. } | Self::Match { route, .. } => {
                Some(route)
            }
            _ => None,
        }
    }
}

impl Step for ShisenStep {
    fn opens_chapter(&self) -> bool {
        matches!(self, Self::Try { first: true, .. })
    }

    fn verdict(&self) -> Option<Tone> {
        match self {
            Self::Match { .. } => Some(Tone::Good),
            Self::Answer { cleared: true } => Some(Tone::Neutral),
            Self::Answer { cleared: false } => Some(Tone::Bad),
            _ => None,
        }
    }

    fn kind(&self) -> &'static str {
        match self {
            Self::Try { first: true, .. } => "first letter",
            Self::Try { .. } => "next letter",
            Self::Route { blocker: Some(_), number, of, .. } if number == of => {
                "last route blocked"
            }
            Self::Route { blocker: Some(_), .. } => "route blocked",
            Self::Route { route, .. } | Self::Reach { route, .. } => match route.corners().len() {
                0 => "line",
                1 => "one turn",
                _ => "two turns",
            },
            Self::Spread { frontier, .. } if frontier.is_empty() => "exhausted",
            Self::Spread { .. } => "spread",
            Self::Match { .. } => "match",
            Self::Answer { .. } => "answer",
        }
    }

    fn explains(&self) -> bool {
        matches!(self, Self::Route { blocker: None, .. } | Self::Reach { .. })
    }

    fn work(&self) -> u32 {
        match *self {
            Self::Route { route, blocker: Some(cell), .. } => route.distance_to(cell) as u32,
            Self::Route { route, .. } => route.length() as u32,
            Self::Spread { cells_read, .. } | Self::Reach { cells_read, .. } => cells_read,
            _ => 0,
        }
    }

    fn weight(&self) -> usize {
        match self {
            Self::Spread { frontier, .. } => frontier.len().max(1),
            _ => 1,
        }
    }
}
