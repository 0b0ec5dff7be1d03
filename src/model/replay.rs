//! What the replay of a student's program needs to know about a puzzle.

use super::answer::Answer;
use super::grid::{Cell, Grid};
use super::options::Rule;
use super::place::Place;
use super::teach::{LegendEntry, Teach};
use crate::locale::Msg;

/// Where a wrong answer goes wrong on a board.
#[derive(Clone)]
pub(crate) struct Suspect {
    pub board: usize,
    pub cells: Vec<Cell>,
    /// The path between two of the cells, if the mistake is about one.
    pub way: Vec<Cell>,
    /// How many pieces rightly leave the board before the mistake, in a puzzle whose pieces leave.
    pub erased_before: Option<usize>,
}

/// The places that settle one wrong match or command.
pub(crate) struct Crux {
    /// The last condition that reads one of these is marked.
    pub places: Vec<Place>,
    /// What is said of that condition.
    pub why_marked: Msg,
    pub omissions: Vec<Omission>,
    /// A part that is missing from the answer. If the program has it, only its listing lacks it.
    pub missing: Option<Place>,
}

/// A sentence that is true of a program that reads none of `places`.
pub(crate) struct Omission {
    pub places: Vec<Place>,
    pub say: Msg,
}

/// What a program and the right solution return for the same first commands.
#[derive(Clone, PartialEq)]
pub(crate) struct Built {
    pub yours: Answer,
    pub right: Answer,
}

/// The state of the puzzle's own pieces at one step of a replay.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct PieceState {
    pub board: usize,
    pub erased: Vec<Cell>,
    pub built: Option<Built>,
    /// The index of the command that is being carried out.
    pub command: Option<usize>,
    /// The parts that the program has put in or taken out since that command began, as it may
    /// before it tests the rest.
    pub changed_parts: Vec<PartChange>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct PartChange {
    pub part: Place,
    pub kind: PartChangeKind,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PartChangeKind {
    Stored,
    Erased,
    /// Its element of an array has a new value, so it came if it was not there, and else went.
    Toggled,
}

/// The source of a puzzle's model solution in each of the judge's languages. Each comment in them is
/// in English and then, after `¦`, in Korean.
pub(crate) struct ModelSources {
    pub python: &'static str,
    pub javascript: &'static str,
    pub java: &'static str,
    pub cpp: &'static str,
}

/// The files in `assets/solutions` with this name.
macro_rules! model_sources {
    ($name:literal) => {
        $crate::model::replay::ModelSources {
            python: model_sources!($name, "py"),
            javascript: model_sources!($name, "js"),
            java: model_sources!($name, "java"),
            cpp: model_sources!($name, "cpp"),
        }
    };
    ($name:literal, $extension:literal) => {
        include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/assets/solutions/",
            $name,
            ".",
            $extension
        ))
    };
}
pub(crate) use model_sources;

/// Shows a student's program on a puzzle's board. A puzzle has either boards, whose cells the
/// program is seen to access, or commands, after each of which its answer is drawn.
pub(crate) trait Replay: Teach {
    const MODEL_SOURCES: ModelSources;

    /// Inputs without any symmetry. Running a program on them reveals how it stores its input.
    fn calibration() -> Vec<Self>;
    /// Inputs in each of which everything happens in another corner of the board. A collection that
    /// keeps to that corner in all of them is proved to hold places.
    fn proof_scenes() -> Vec<Self>;
    /// Where the pieces of the first board are, or the part of each command in turn.
    fn piece_places(&self) -> Vec<Place>;
    /// The places of the first board that a search can reach.
    fn open_places(&self) -> Vec<Place> {
        self.piece_places()
    }
    /// The picture that a replay's marks are drawn over.
    fn backdrop(&self, piece_state: &PieceState) -> Self::Figure;

    /// The input's boards, in its own symbols.
    fn boards(&self) -> Vec<Grid<char>> {
        Vec::new()
    }

    /// Whether the piece with this symbol leaves the board when a program overwrites it.
    fn is_erasable(_symbol: char) -> bool {
        false
    }

    /// Where on the board `yours` goes wrong. It must differ from `right`.
    fn suspect(&self, _rule: Rule, _right: &Answer, _yours: &Answer) -> Option<Suspect> {
        None
    }

    /// What settles the first mistake in `yours`. With commands, that must be about the last one.
    fn crux(&self, _rule: Rule, _right: &Answer, _yours: &Answer) -> Option<Crux> {
        None
    }

    /// How far a program had got, if its answer does not say that. `erased` are the cells that it
    /// was seen to clear, in order.
    fn answer_so_far(&self, _yours: &Answer, _erased: &[Cell]) -> Option<Answer> {
        None
    }

    /// The input without one piece, in a puzzle whose mistakes are about two pieces together.
    fn without_piece(&self, _board: usize, _cell: Cell) -> Option<Self> {
        None
    }

    /// Names for a chapter about these identical boards, the longest first. Empty in a puzzle that
    /// has only one board.
    fn board_names(_boards: &[usize]) -> Vec<Msg> {
        Vec::new()
    }

    /// A description of each command.
    fn commands(&self) -> Vec<Msg> {
        Vec::new()
    }

    fn first_commands(&self, _count: usize) -> Self {
        self.clone()
    }

    /// What is wrong with an answer in itself, whatever the right one is.
    fn flaw_in(_yours: &Answer) -> Option<Msg> {
        None
    }

    /// What the marks on the backdrop mean.
    fn backdrop_legend() -> Vec<LegendEntry<Self::Icon>> {
        Vec::new()
    }
}
