//! Everything that a key or a click can ask for.

use bevy::prelude::*;

use crate::model::edit::{EditOp, EditTool};
use crate::model::teach::Spot;
use crate::model::{Cell, Direction, PuzzleKind, Strategy};
use crate::playback::PlaybackCommand;
use crate::style::{Format, Size};

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Play(PlaybackCommand),
    /// Faster, and after the fastest of the usual speeds back to the slowest.
    CycleSpeed,
    ShowPuzzle(PuzzleKind),
    ShowCase(usize),
    /// By this many cases, around the ends.
    StepCase(isize),
    ToggleTurns,
    NextStrategy,
    ShowStrategies,
    UseStrategy(Strategy),
    NextComparison,
    ToggleEveryLine,
    /// A click on this line of a student's source.
    ClickLine(usize),
    /// Agrees to run the solution that was offered.
    RunOffered,
    CheckAgain,
    CancelCheck,
    ShowRuleCard,
    /// By its place among the broken rules.
    ShowBrokenRule(usize),
    ToggleLanguage,
    ToggleTheme,
    ToggleLayout,
    ToggleFullScreen,
    ZoomBy(f32),
    ZoomToFit,
    /// A click on the board of the stage in this slot.
    ClickSpot {
        slot: usize,
        spot: Spot,
    },
    Deal,

    OpenFiles,
    /// By its place among the recent files.
    OpenRecent(usize),
    Paste,
    Copy,
    CopyCommand,
    Save,
    SaveAs,
    Record,
    StartRecording {
        format: Format,
        size: Size,
    },
    SaveStill,
    ToggleTake,
    ToggleKeysInTakes,

    ShowHelp,
    ToggleRules,
    ShowCases,
    AskForStep,
    Dialog(DialogAction),
    NextProblem,
    /// Closes whatever is on top.
    Dismiss,
    Quit,
    QuitNow {
        save: bool,
    },

    ToggleEditor,
    ToggleQuiz,
    /// The bundled film of the puzzle on screen.
    ShowTour,
    CloseFilm,
    /// To this share of its length.
    SeekFilm(f32),
    Quiz(QuizAction),
    NewCase,
    Editor(EditorAction),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DialogAction {
    Digit(u8),
    Erase,
    /// Through a list by this many rows, or through the formats.
    Move(isize),
    /// Through the sizes.
    Shift(isize),
    Confirm,
    Undo,
    Toggle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditorAction {
    Move(Direction),
    /// By this many rooms or commands.
    StepItem(isize),
    /// The pointer is over a cell, or over an edge, which also tells the tool.
    Point {
        at: Cell,
        tool: Option<EditTool>,
    },
    PickTool(usize),
    UseTool,
    Apply(EditOp),
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum QuizAction {
    /// The first of the two buttons on screen.
    First,
    Second,
    Move(Direction),
    /// Picks what the cursor is on, or goes on.
    Confirm,
}
