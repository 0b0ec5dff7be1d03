//! Everything that a key or a click can ask for.

use bevy::prelude::*;

use crate::model::edit::{EditOp, EditTool};
use crate::model::teach::Spot;
use crate::model::{Cell, Direction, PuzzleKind, Strategy};
use crate::playback::PlaybackCommand;
use crate::source::Language;
use crate::style::{Format, ReplayPanel, Size};

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Play(PlaybackCommand),
    /// Goes to the next speed, and from the fastest of the usual speeds back to the slowest. A
    /// film goes back to its own speed instead.
    CycleSpeed,
    ShowPuzzle(PuzzleKind),
    ShowCase(usize),
    /// Moves through the cases by this many, wrapping around at the ends.
    StepCase(isize),
    ToggleTurns,
    NextStrategy,
    ShowStrategies,
    UseStrategy(Strategy),
    /// Opens the model solution, or closes it again.
    ToggleModel,
    ShowModel(Language),
    NextComparison,
    ToggleEveryLine,
    /// A click on this line of a student's source.
    ClickLine(usize),
    PauseAt(usize),
    /// Goes to the step that a replay's caption names.
    FollowCause,
    /// Shows all of the collection with this id, or only its first rows again.
    ToggleUnfolded(usize),
    ToggleWide(ReplayPanel),
    /// Widens the source, then the variables, and then neither.
    CycleWide,
    ShowCodeDialog,
    /// Agrees to run the solution that was offered.
    RunOffered,
    /// Offers to run the solution that was pasted last for this puzzle.
    OfferPasted(PuzzleKind),
    /// Opens the solution in the user's own editor. Pasted code is saved as a file first.
    EditCode,
    EditPasted(PuzzleKind),
    CheckAgain,
    CancelCheck,
    ShowRuleCard,
    /// Shows the case of the broken rule with this index.
    ShowBrokenRule(usize),
    ToggleLanguage,
    ToggleTheme,
    ToggleMotion,
    ToggleMute,
    ToggleLayout,
    ToggleFullScreen,
    ZoomBy(f32),
    ZoomToFit,
    /// A click on the board of the stage in this slot.
    ClickSpot {
        slot: usize,
        spot: Spot,
    },
    /// Generates a random case of the current puzzle, and shows it.
    GenerateCase,

    OpenFiles,
    /// Opens the recent file with this index.
    OpenRecent(usize),
    Paste,
    /// Pastes a solution, and refuses any other text.
    PasteCode,
    Copy,
    CopyCounterexample,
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
    TogglePointerInTakes,
    TogglePausesInTakes,

    /// Opens the menu under its button, or closes it.
    ShowMenu,
    ShowMenuAtPointer,
    /// Shows the commands of the topic with this index.
    ShowMenuGroup(usize),
    ShowHelp,
    ToggleRules,
    ShowCases,
    /// Forgets the item with this index in the list of cases.
    ForgetListed(usize),
    AskForStep,
    Dialog(DialogAction),
    NextProblem,
    /// Closes whatever is on top.
    Dismiss,
    /// Quits, but asks first if that would lose an edit or a recording.
    Quit,
    /// Quits without asking.
    QuitNow {
        save: bool,
    },

    ToggleEditor,
    ToggleQuiz,
    /// Plays the bundled film of the puzzle on screen.
    ShowTour,
    CloseFilm,
    /// Seeks to this fraction of the film's length.
    SeekFilm(f32),
    Quiz(QuizAction),
    NewCase,
    Editor(EditorAction),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DialogAction {
    Digit(u8),
    Erase,
    /// Moves through a list by this many rows, or through the clip formats.
    Move(isize),
    /// Moves through the clip sizes by this many.
    Shift(isize),
    Confirm,
    Undo,
    Toggle,
    ToggleSound,
    Paste,
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditorAction {
    Move(Direction),
    /// Moves the cursor by this many rooms or commands.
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
    /// Presses the first of the two buttons on screen.
    First,
    Second,
    Move(Direction),
    /// Picks what the cursor is on, or goes on.
    Confirm,
}
