//! Every command, with its modes, its keys and its label, in the order of the help.

use std::sync::LazyLock;

use bevy::input::keyboard::KeyCode::{self, *};

use super::chord::{DIGITS, NUMPAD_DIGITS, ctrl, ctrl_shift, plain, shift};
use super::command::{Command, HelpRow, KeyContext, Topic};
use crate::locale::{Msg, msg};
use crate::model::edit::EditOp;
use crate::model::{Cell, Direction, PuzzleKind};
use crate::playback::Heading::{Backwards, Forwards};
use crate::playback::PlaybackCommand;
use crate::scene::Mode;
use crate::window::action::{Action, DialogAction, EditorAction, QuizAction};

const IN_WATCHING: KeyContext = KeyContext::Mode(Mode::Watching);
const IN_EDITOR: KeyContext = KeyContext::Mode(Mode::Editing);
const IN_QUIZ: KeyContext = KeyContext::Mode(Mode::Quiz);
const IN_FILM: KeyContext = KeyContext::Mode(Mode::Film);

const WATCHING: &[KeyContext] = &[IN_WATCHING];
const EDITING: &[KeyContext] = &[IN_EDITOR];
const QUIZ: &[KeyContext] = &[IN_QUIZ];
const FILM: &[KeyContext] = &[IN_FILM];
const DIALOG: &[KeyContext] = &[KeyContext::Dialog];
const PLAYING: &[KeyContext] = &[IN_WATCHING, IN_FILM];
const TIMED: &[KeyContext] = &[IN_WATCHING, IN_QUIZ, IN_FILM];
const ON_A_CASE: &[KeyContext] = &[IN_WATCHING, IN_EDITOR];
const ON_A_BOARD: &[KeyContext] = &[IN_WATCHING, IN_EDITOR, IN_QUIZ];
const ANY_MODE: &[KeyContext] = &[IN_WATCHING, IN_EDITOR, IN_QUIZ, IN_FILM];
const ALWAYS: &[KeyContext] = &[IN_WATCHING, IN_EDITOR, IN_QUIZ, IN_FILM, KeyContext::Dialog];

const ARROWS: [(KeyCode, Direction); 4] = [
    (ArrowLeft, Direction::Left),
    (ArrowUp, Direction::Up),
    (ArrowDown, Direction::Down),
    (ArrowRight, Direction::Right),
];

pub static TOPICS: LazyLock<[Topic; 8]> = LazyLock::new(|| {
    [
        Topic { heading: msg!("keys-playing"), rows: playback_rows() },
        Topic { heading: msg!("keys-learning"), rows: learning_rows() },
        Topic { heading: msg!("keys-cases"), rows: case_rows() },
        Topic { heading: msg!("keys-code"), rows: code_rows() },
        Topic { heading: msg!("keys-editing"), rows: editor_rows() },
        Topic { heading: msg!("keys-quiz"), rows: quiz_rows() },
        Topic { heading: msg!("keys-recording"), rows: recording_rows() },
        Topic { heading: msg!("keys-window"), rows: window_rows() },
    ]
});

/// The keys of dialogs. They are not in the help, because each dialog shows its own keys.
static DIALOG_COMMANDS: LazyLock<Vec<Command>> = LazyLock::new(dialog_commands);

pub fn all_commands() -> impl Iterator<Item = &'static Command> {
    let rows = TOPICS.iter().flat_map(|topic| &topic.rows);
    rows.flat_map(|row| &row.commands).chain(DIALOG_COMMANDS.iter())
}

/// The first entry for an action. A later one only gives it other words or keys in another mode.
pub fn command_for(action: Action) -> Option<&'static Command> {
    all_commands().find(|command| command.action == action)
}

/// An action's key as it is written, or nothing if it has none.
pub fn key_of(action: Action) -> String {
    command_for(action).map(|command| command.key.label()).unwrap_or_default()
}

fn way_name(way: Direction) -> String {
    format!("{way:?}").to_lowercase()
}

fn cursor_title(way: Direction) -> Msg {
    msg!("title-cursor", way = way_name(way))
}

#[rustfmt::skip]
fn playback_rows() -> Vec<HelpRow> {
    use PlaybackCommand::*;
    let playing = |key, command, label| Command::new(PLAYING, key, Action::Play(command), label);
    let watching = |key, command, label| Command::new(WATCHING, key, Action::Play(command), label);
    vec![
        HelpRow::new([
            playing(plain(Space), TogglePlay(Forwards), msg!("command-play")).hint(msg!("hint-play")),
            playing(plain(KeyJ), TogglePlay(Backwards), msg!("command-play-backwards")),
        ]).main(),
        HelpRow::new([
            playing(plain(ArrowLeft), Step(-1), msg!("command-previous-step")).second_key(plain(Comma)),
            playing(plain(ArrowRight), Step(1), msg!("command-next-step")).second_key(plain(Period)),
        ]).note(msg!("help-note-scrub")).main(),
        HelpRow::new([
            playing(shift(ArrowLeft), Step(-10), msg!("command-ten-back")).alias(shift(Comma)),
            playing(shift(ArrowRight), Step(10), msg!("command-ten-ahead")).alias(shift(Period)),
        ]),
        HelpRow::new([
            playing(plain(ArrowUp), Chapter(Backwards), msg!("command-previous-chapter")),
            playing(plain(ArrowDown), Chapter(Forwards), msg!("command-next-chapter")),
        ]),
        HelpRow::new([
            playing(plain(KeyE), Event(Forwards), msg!("command-next-event")).second_key(plain(PageDown)),
            playing(shift(KeyE), Event(Backwards), msg!("command-previous-event")).second_key(plain(PageUp)),
        ]),
        HelpRow::new([
            playing(plain(Home), Seek(0), msg!("command-first-step")),
            playing(plain(End), Seek(usize::MAX), msg!("command-last-step")),
        ]),
        HelpRow::new([Command::new(WATCHING, plain(KeyG), Action::AskForStep, msg!("command-go-to-step"))]),
        HelpRow::new([
            Command::new(TIMED, plain(BracketLeft), Action::Play(Slower), msg!("command-slower")),
            Command::new(TIMED, plain(BracketRight), Action::Play(Faster), msg!("command-faster")),
        ]),
        HelpRow::new([
            watching(plain(KeyI), MarkIn, msg!("command-mark-in")),
            watching(plain(KeyO), MarkOut, msg!("command-mark-out")),
            watching(plain(KeyL), ToggleLoop, msg!("command-loop")),
        ]),
    ]
}

#[rustfmt::skip]
fn editor_rows() -> Vec<HelpRow> {
    use EditorAction::*;
    let editing = |key, action, label| Command::new(EDITING, key, Action::Editor(action), label);
    let resize = |way| {
        let change = Cell::default().next(way);
        Apply(EditOp::Resize { rows: change.row, cols: change.col })
    };
    vec![
        HelpRow::new([
            Command::new(WATCHING, plain(KeyM), Action::ToggleEditor, msg!("command-edit")).titled(msg!("title-edit")),
            Command::new(WATCHING, plain(KeyN), Action::NewCase, msg!("command-new-case")),
            Command::new(WATCHING, plain(KeyX), Action::GenerateCase, msg!("command-random-case")),
        ]),
        HelpRow::new(ARROWS.map(|(key, way)| editing(plain(key), Move(way), msg!("command-cursor")).titled(cursor_title(way)))).main(),
        HelpRow::new([0, 1, 2].map(|tool| editing(plain(DIGITS[tool + 1]), PickTool(tool), msg!("command-pick-tool")))).main(),
        HelpRow::new([
            editing(plain(Space), UseTool, msg!("command-use-tool")).second_key(plain(Enter)).hint(msg!("hint-use")),
        ]).main(),
        HelpRow::new([
            editing(plain(Delete), Apply(EditOp::Delete), msg!("command-delete")).second_key(plain(Backspace)),
        ]).main(),
        HelpRow::new([
            editing(plain(PageUp), StepItem(-1), msg!("command-previous-item")).titled(msg!("title-previous-item")).second_key(plain(Comma)),
            editing(plain(PageDown), StepItem(1), msg!("command-next-item")).titled(msg!("title-next-item")).second_key(plain(Period)),
        ]).note(msg!("help-note-item")),
        HelpRow::new([
            editing(plain(KeyA), Apply(EditOp::AddItem), msg!("command-add-room")),
            editing(shift(KeyA), Apply(EditOp::RemoveItem), msg!("command-remove-room")),
        ]),
        HelpRow::new(ARROWS.map(|(key, way)| editing(shift(key), resize(way), msg!("command-resize")).titled(msg!("title-resize", way = way_name(way))))),
        HelpRow::new([
            editing(ctrl(KeyZ), Undo, msg!("command-undo")),
            editing(ctrl(KeyY), Redo, msg!("command-redo")).alias(ctrl_shift(KeyZ)),
        ]).main(),
        HelpRow::new([
            Command::new(EDITING, plain(KeyM), Action::ToggleEditor, msg!("command-finish-editing")),
            Command::new(EDITING, plain(KeyN), Action::NewCase, msg!("command-new-case")),
        ]).main(),
    ]
}

#[rustfmt::skip]
fn quiz_rows() -> Vec<HelpRow> {
    use PlaybackCommand::{Seek, Step};
    use QuizAction::*;
    let quiz = |key, action, label| Command::new(QUIZ, plain(key), Action::Quiz(action), label);
    let review = |key, command, title| Command::new(QUIZ, plain(key), Action::Play(command), msg!("command-review")).titled(title);
    vec![
        HelpRow::new([
            quiz(Digit1, First, msg!("command-first-reply")).alias(plain(Numpad1)),
            quiz(Digit2, Second, msg!("command-second-reply")).alias(plain(Numpad2)),
        ]).main(),
        HelpRow::new(ARROWS.map(|(key, way)| quiz(key, Move(way), msg!("command-cursor")).titled(cursor_title(way)))).main(),
        HelpRow::new([
            quiz(Enter, Confirm, msg!("command-pick")).second_key(plain(Space)).alias(plain(NumpadEnter)).hint(msg!("quiz-hint-pick")),
        ]).main(),
        HelpRow::new([
            review(Comma, Step(-1), msg!("command-previous-step")),
            review(Period, Step(1), msg!("command-next-step")),
            review(Home, Seek(0), msg!("command-first-step")),
            review(End, Seek(usize::MAX), msg!("command-last-step")),
        ]),
    ]
}

#[rustfmt::skip]
fn learning_rows() -> Vec<HelpRow> {
    use Action::*;
    let show_puzzle = |(number, puzzle): (usize, PuzzleKind)| {
        Command::new(WATCHING, plain(DIGITS[number]), ShowPuzzle(puzzle), puzzle.title()).alias(plain(NUMPAD_DIGITS[number]))
    };
    vec![
        HelpRow::new((1..).zip(PuzzleKind::ALL).map(show_puzzle).collect::<Vec<_>>()).main(),
        HelpRow::new([Command::new(ON_A_BOARD, plain(KeyU), ToggleRules, msg!("command-rules"))]).main(),
        HelpRow::new([Command::new(&[IN_WATCHING, IN_QUIZ], plain(KeyQ), ToggleQuiz, msg!("command-quiz"))]).main(),
        HelpRow::new([Command::new(WATCHING, plain(KeyV), ShowTour, msg!("command-tour"))]),
        HelpRow::new([
            Command::new(ON_A_CASE, plain(KeyT), ToggleTurns, msg!("command-turns")).titled(msg!("title-turns")),
            Command::new(ON_A_CASE, plain(KeyS), NextStrategy, msg!("command-strategy")),
        ]),
        HelpRow::new([Command::new(WATCHING, plain(KeyC), NextComparison, msg!("command-compare"))]),
    ]
}

#[rustfmt::skip]
fn case_rows() -> Vec<HelpRow> {
    use Action::*;
    vec![
        HelpRow::new([
            Command::new(ON_A_CASE, ctrl(KeyO), OpenFiles, msg!("command-open")).titled(msg!("title-open")),
            Command::new(ON_A_CASE, ctrl(KeyV), Paste, msg!("command-paste")).titled(msg!("title-paste")),
        ]).note(msg!("help-note-open")).main(),
        HelpRow::new([
            Command::new(WATCHING, plain(Tab), StepCase(1), msg!("command-next-case")),
            Command::new(WATCHING, shift(Tab), StepCase(-1), msg!("command-previous-case")),
            Command::new(WATCHING, plain(KeyB), ShowCases, msg!("command-case-list")),
        ]),
        HelpRow::new([Command::new(ON_A_CASE, ctrl(KeyC), Copy, msg!("command-copy")).hint(msg!("hint-copy"))]),
        HelpRow::new([
            Command::new(ON_A_CASE, ctrl(KeyS), Save, msg!("command-save")).hint(msg!("hint-save")),
            Command::new(ON_A_CASE, ctrl_shift(KeyS), SaveAs, msg!("command-save-as")).titled(msg!("title-save-as")),
        ]),
    ]
}

#[rustfmt::skip]
fn code_rows() -> Vec<HelpRow> {
    use Action::*;
    vec![
        HelpRow::new([Command::new(ANY_MODE, shift(KeyC), ShowCodeDialog, msg!("command-check"))]),
        HelpRow::new([
            Command::new(WATCHING, plain(KeyW), ShowRuleCard, msg!("command-rule-card")),
            Command::new(WATCHING, ctrl(KeyR), CheckAgain, msg!("command-check-again")),
            Command::new(WATCHING, ctrl(KeyE), EditCode, msg!("command-edit-code")).titled(msg!("title-edit-code")),
        ]),
        HelpRow::new([
            Command::new(WATCHING, plain(KeyA), ToggleEveryLine, msg!("command-every-line")),
            Command::new(WATCHING, shift(KeyS), ToggleModel, msg!("command-model")),
        ]),
        HelpRow::new([
            Command::new(WATCHING, shift(KeyG), FollowCause, msg!("command-follow-cause")),
            Command::new(WATCHING, shift(KeyW), CycleWide, msg!("command-widen")),
        ]),
    ]
}

#[rustfmt::skip]
fn recording_rows() -> Vec<HelpRow> {
    use Action::*;
    vec![
        HelpRow::new([
            Command::new(WATCHING, plain(KeyR), Record, msg!("command-record-clip")),
            Command::new(WATCHING, plain(KeyP), SaveStill, msg!("command-save-still")),
        ]).main(),
        HelpRow::new([Command::new(&[IN_EDITOR, IN_QUIZ], plain(KeyR), Record, msg!("command-record-clip"))]),
        HelpRow::new([
            Command::new(FILM, plain(KeyR), Record, msg!("command-record-film")),
            Command::new(FILM, plain(KeyF), ToggleFullScreen, msg!("command-full-screen")),
        ]).main(),
        HelpRow::new([
            Command::new(ON_A_BOARD, shift(KeyR), ToggleTake, msg!("command-take")),
            Command::new(ON_A_BOARD, shift(KeyP), TogglePausesInTakes, msg!("command-pauses-in-take")).titled(msg!("title-pauses-in-take")),
        ]),
        HelpRow::new([
            Command::new(ON_A_BOARD, plain(KeyY), ToggleKeysInTakes, msg!("command-keys-in-take")),
            Command::new(ON_A_BOARD, shift(KeyY), TogglePointerInTakes, msg!("command-pointer-in-take")).titled(msg!("title-pointer-in-take")),
        ]),
    ]
}

#[rustfmt::skip]
fn window_rows() -> Vec<HelpRow> {
    use Action::*;
    const ZOOM: f32 = 1.3;
    vec![
        HelpRow::new([
            Command::new(ANY_MODE, plain(KeyK), ToggleLanguage, msg!("command-language")).titled(msg!("chip-other-language")),
            Command::new(ANY_MODE, plain(KeyD), ToggleTheme, msg!("command-theme")).titled(msg!("title-theme")),
            Command::new(ANY_MODE, plain(KeyZ), ToggleMotion, msg!("command-motion")),
        ]).main(),
        HelpRow::new([Command::new(TIMED, shift(KeyM), ToggleMute, msg!("command-mute")).titled(msg!("hint-sound")).hint(msg!("hint-sound"))]).main(),
        HelpRow::new([
            Command::new(ON_A_BOARD, plain(Equal), ZoomBy(ZOOM), msg!("command-zoom-in")).alias(shift(Equal)).alias(plain(NumpadAdd)),
            Command::new(ON_A_BOARD, plain(Minus), ZoomBy(1.0 / ZOOM), msg!("command-zoom-out")).alias(plain(NumpadSubtract)),
            Command::new(ON_A_BOARD, plain(Digit0), ZoomToFit, msg!("command-zoom-to-fit")).titled(msg!("title-zoom-to-fit")).alias(plain(Numpad0)),
        ]),
        HelpRow::new([
            Command::new(WATCHING, plain(KeyH), ToggleLayout, msg!("command-board-only")),
            Command::new(WATCHING, plain(KeyF), ToggleFullScreen, msg!("command-full-screen")),
        ]),
        HelpRow::new([
            Command::new(ALWAYS, plain(Slash), ShowHelp, msg!("command-help")).titled(msg!("title-help")).alias(shift(Slash)).alias(plain(F1)).hint(msg!("hint-help")),
            Command::new(ALWAYS, plain(Escape), Dismiss, msg!("command-close")),
        ]),
        HelpRow::new([
            Command::new(ALWAYS, plain(F10), ShowMenu, msg!("command-menu")).alias(shift(F10)).alias(plain(ContextMenu)),
            Command::new(ALWAYS, ctrl(KeyQ), Quit, msg!("command-quit")),
        ]),
    ]
}

#[rustfmt::skip]
fn dialog_commands() -> Vec<Command> {
    use DialogAction::*;
    let dialog = |key, action, label| Command::new(DIALOG, key, Action::Dialog(action), label);
    let mut commands = vec![
        dialog(plain(Enter), Confirm, msg!("command-confirm")).alias(plain(NumpadEnter)),
        dialog(plain(Delete), Erase, msg!("command-forget")).alias(plain(Backspace)),
        dialog(ctrl(KeyZ), Undo, msg!("command-undo")),
        dialog(plain(ArrowUp), Move(-1), msg!("command-choose")),
        dialog(plain(ArrowDown), Move(1), msg!("command-choose")).alias(plain(Tab)),
        dialog(plain(PageUp), Move(-10), msg!("command-choose")),
        dialog(plain(PageDown), Move(10), msg!("command-choose")),
        dialog(plain(ArrowLeft), Shift(-1), msg!("command-size")),
        dialog(plain(ArrowRight), Shift(1), msg!("command-size")),
        dialog(plain(KeyT), Toggle, msg!("record-card")),
        dialog(plain(KeyS), ToggleSound, msg!("record-sound")),
        dialog(ctrl(KeyV), Paste, msg!("code-paste")),
        dialog(ctrl(KeyO), Open, msg!("code-open")),
    ];
    for (digit, (key, on_numpad)) in (0..).zip(DIGITS.into_iter().zip(NUMPAD_DIGITS)) {
        commands.push(dialog(plain(key), Digit(digit), Msg::from(digit)).alias(plain(on_numpad)));
    }
    commands
}
