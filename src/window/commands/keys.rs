//! The one table of keys, which feeds both the input and the help overlay.

use bevy::input::keyboard::KeyCode::{self, *};

use super::chord::{Chord, DIGITS, ctrl, plain, shift};
use crate::locale::{Msg, msg};
use crate::playback::Heading::{Backwards, Forwards};
use crate::playback::PlaybackCommand;
use crate::puzzle::editing::Edit;
use crate::puzzle::{Direction, PuzzleKind};
use crate::scene::Mode;
use crate::window::action::{Action, DialogAction, EditorAction, QuizAction};
use crate::window::dialog::Dialog;

/// What the keys mean at the moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keymap {
    Watching,
    Editing,
    Quiz,
    Film,
    /// The page of rules, over a mode.
    Rules(Mode),
    /// A list of the keys of a mode, which may be tried from it.
    Help(Mode),
    Dialog,
}

impl Keymap {
    pub fn of(mode: Mode, dialog: Dialog) -> Self {
        match dialog {
            Dialog::None => mode.into(),
            Dialog::Rules => Self::Rules(mode),
            Dialog::MainKeys | Dialog::AllKeys => Self::Help(mode),
            _ => Self::Dialog,
        }
    }
}

impl From<Mode> for Keymap {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Watching => Self::Watching,
            Mode::Editing => Self::Editing,
            Mode::Quiz => Self::Quiz,
            Mode::Film => Self::Film,
        }
    }
}

/// One line of the help overlay, and the bindings that it speaks of.
pub struct Row {
    pub modes: &'static [Keymap],
    /// The keys as they are written, and what they do. A dialog explains its own.
    pub help: Option<(&'static str, Msg)>,
    pub bindings: Vec<(Chord, Action)>,
    /// Whether it is one of the few that a newcomer is shown first.
    pub is_main: bool,
}

impl Row {
    fn main(self) -> Self {
        Self { is_main: true, ..self }
    }
}

/// Rows under one heading of the help overlay.
pub struct Topic {
    pub heading: Msg,
    pub rows: Vec<Row>,
}

const WATCHING: &[Keymap] = &[Keymap::Watching];
const EDITING: &[Keymap] = &[Keymap::Editing];
const BOTH: &[Keymap] = &[Keymap::Watching, Keymap::Editing];
const QUIZ: &[Keymap] = &[Keymap::Quiz];
const ANY_MODE: &[Keymap] = &[Keymap::Watching, Keymap::Editing, Keymap::Quiz, Keymap::Film];
const PLAYING: &[Keymap] = &[Keymap::Watching, Keymap::Film];
const ON_A_BOARD: &[Keymap] = &[Keymap::Watching, Keymap::Editing, Keymap::Quiz];
const ALWAYS: &[Keymap] =
    &[Keymap::Watching, Keymap::Editing, Keymap::Quiz, Keymap::Film, Keymap::Dialog];

fn row(
    modes: &'static [Keymap],
    keys: &'static str,
    help: Msg,
    bindings: &[(Chord, Action)],
) -> Row {
    Row { modes, help: Some((keys, help)), bindings: bindings.into(), is_main: false }
}

pub fn action_for(chord: Chord, mode: Keymap) -> Option<Action> {
    if let Keymap::Rules(beneath) = mode {
        return action_on_rules_page(chord, beneath);
    }
    if let Keymap::Help(beneath) = mode {
        let only_closes = [Enter, NumpadEnter].contains(&chord.key);
        return if only_closes { Some(Action::Dismiss) } else { action_for(chord, beneath.into()) };
    }
    let rows = table().into_iter().filter(|row| row.modes.contains(&mode));
    rows.flat_map(|row| row.bindings).find(|(bound, _)| *bound == chord).map(|(_, action)| action)
}

/// The keys that a newcomer is offered keep their meaning. Any other only turns the page.
fn action_on_rules_page(chord: Chord, beneath: Mode) -> Option<Action> {
    let modifiers = [
        ShiftLeft,
        ShiftRight,
        ControlLeft,
        ControlRight,
        SuperLeft,
        SuperRight,
        AltLeft,
        AltRight,
    ];
    if modifiers.contains(&chord.key) {
        return None;
    }
    match action_for(chord, beneath.into()) {
        Some(
            action @ (Action::Play(PlaybackCommand::TogglePlay(Forwards))
            | Action::ShowPuzzle(_)
            | Action::ToggleQuiz
            | Action::ShowTour
            | Action::ToggleTake
            | Action::ShowHelp
            | Action::ToggleLanguage
            | Action::ToggleTheme
            | Action::ToggleFullScreen),
        ) => Some(action),
        action if chord.command => action,
        _ => Some(Action::ToggleRules),
    }
}

pub fn table() -> Vec<Row> {
    topics().into_iter().flat_map(|topic| topic.rows).chain([dialog_row()]).collect()
}

pub fn topics() -> [Topic; 7] {
    let topic = |heading, rows| Topic { heading, rows };
    [
        topic(msg!("keys-playing"), playback_rows()),
        topic(msg!("keys-editing"), editor_rows()),
        topic(msg!("keys-quiz"), quiz_rows()),
        topic(msg!("keys-learning"), learning_rows()),
        topic(msg!("keys-cases"), case_rows()),
        topic(msg!("keys-recording"), recording_rows()),
        topic(msg!("keys-window"), window_rows()),
    ]
}

#[rustfmt::skip]
fn playback_rows() -> Vec<Row> {
    use PlaybackCommand::{Chapter, Event, Faster, MarkIn, MarkOut, Seek, Slower, Step, ToggleLoop, TogglePlay};
    let row = |keys, help, bindings: &[(Chord, PlaybackCommand)]| {
        let bindings: Vec<_> = bindings.iter().map(|(chord, command)| (*chord, Action::Play(*command))).collect();
        row(PLAYING, keys, help, &bindings)
    };
    vec![
        row("Space  J", msg!("key-play"), &[(plain(Space), TogglePlay(Forwards)), (plain(KeyJ), TogglePlay(Backwards))]).main(),
        row("← →  , .", msg!("key-step"), &[
            (plain(ArrowLeft), Step(-1)), (plain(ArrowRight), Step(1)), (plain(Comma), Step(-1)), (plain(Period), Step(1)),
        ]).main(),
        row("Shift+← →", msg!("key-ten-steps"), &[
            (shift(ArrowLeft), Step(-10)), (shift(ArrowRight), Step(10)), (shift(Comma), Step(-10)), (shift(Period), Step(10)),
        ]),
        row("↑ ↓", msg!("key-chapter"), &[(plain(ArrowUp), Chapter(Backwards)), (plain(ArrowDown), Chapter(Forwards))]),
        row("E  Shift+E  PgDn PgUp", msg!("key-event"), &[
            (plain(KeyE), Event(Forwards)), (shift(KeyE), Event(Backwards)),
            (plain(PageDown), Event(Forwards)), (plain(PageUp), Event(Backwards)),
        ]),
        row("Home  End", msg!("key-ends"), &[(plain(Home), Seek(0)), (plain(End), Seek(usize::MAX))]),
        self::row(WATCHING, "G", msg!("key-go"), &[(plain(KeyG), Action::AskForStep)]),
        row("[  ]", msg!("key-speed"), &[(plain(BracketLeft), Slower), (plain(BracketRight), Faster)]),
        Row { modes: WATCHING, ..row("I  O  L", msg!("key-marks"), &[
            (plain(KeyI), MarkIn), (plain(KeyO), MarkOut), (plain(KeyL), ToggleLoop),
        ]) },
    ]
}

#[rustfmt::skip]
fn learning_rows() -> Vec<Row> {
    use Action::*;
    let [first, second, third] = PuzzleKind::ALL.map(ShowPuzzle);
    vec![
        row(WATCHING, "1  2  3", msg!("key-puzzle"), &[
            (plain(Digit1), first), (plain(Digit2), second), (plain(Digit3), third),
            (plain(Numpad1), first), (plain(Numpad2), second), (plain(Numpad3), third),
        ]).main(),
        row(ON_A_BOARD, "U", msg!("key-rules"), &[(plain(KeyU), ToggleRules)]).main(),
        row(&[Keymap::Watching, Keymap::Quiz], "Q", msg!("key-quiz"), &[(plain(KeyQ), ToggleQuiz)]).main(),
        row(WATCHING, "V", msg!("key-tour"), &[(plain(KeyV), ShowTour)]),
        row(BOTH, "T  S", msg!("key-options"), &[(plain(KeyT), ToggleTurns), (plain(KeyS), NextStrategy)]),
        row(WATCHING, "C", msg!("key-compare"), &[(plain(KeyC), NextComparison)]),
    ]
}

#[rustfmt::skip]
fn case_rows() -> Vec<Row> {
    use Action::*;
    vec![
        row(BOTH, "Ctrl+O  Ctrl+V", msg!("key-open"), &[(ctrl(KeyO), OpenFiles), (ctrl(KeyV), Paste)]).main(),
        row(WATCHING, "A  W  Ctrl+R", msg!("key-solution"), &[
            (plain(KeyA), ToggleEveryLine), (plain(KeyW), ShowRuleCard), (ctrl(KeyR), CheckAgain),
        ]),
        row(WATCHING, "Tab  Shift+Tab  B", msg!("key-case"), &[
            (plain(Tab), StepCase(1)), (shift(Tab), StepCase(-1)), (plain(KeyB), ShowCases),
        ]),
        row(WATCHING, "M  N  X", msg!("key-edit"), &[(plain(KeyM), ToggleEditor), (plain(KeyN), NewCase), (plain(KeyX), Deal)]),
        row(BOTH, "Ctrl+C", msg!("key-copy"), &[(ctrl(KeyC), Copy)]),
        row(BOTH, "Ctrl+S  Ctrl+Shift+S", msg!("key-save"), &[(ctrl(KeyS), Save), (Chord { shift: true, ..ctrl(KeyS) }, SaveAs)]),
    ]
}

#[rustfmt::skip]
fn recording_rows() -> Vec<Row> {
    use Action::*;
    vec![
        row(WATCHING, "R  P", msg!("key-record"), &[(plain(KeyR), Record), (plain(KeyP), SaveStill)]).main(),
        row(&[Keymap::Film], "R  F", msg!("key-record-film"), &[(plain(KeyR), Record), (plain(KeyF), ToggleFullScreen)]).main(),
        row(ON_A_BOARD, "Shift+R  Y", msg!("key-take"), &[(shift(KeyR), ToggleTake), (plain(KeyY), ToggleKeysInTakes)]),
    ]
}

#[rustfmt::skip]
fn window_rows() -> Vec<Row> {
    use Action::*;
    const ZOOM: f32 = 1.3;
    vec![
        row(ANY_MODE, "K  D", msg!("key-look"), &[(plain(KeyK), ToggleLanguage), (plain(KeyD), ToggleTheme)]).main(),
        row(ON_A_BOARD, "+  -  0", msg!("key-zoom"), &[
            (plain(Equal), ZoomBy(ZOOM)), (shift(Equal), ZoomBy(ZOOM)), (plain(NumpadAdd), ZoomBy(ZOOM)),
            (plain(Minus), ZoomBy(1.0 / ZOOM)), (plain(NumpadSubtract), ZoomBy(1.0 / ZOOM)),
            (plain(Digit0), ZoomToFit), (plain(Numpad0), ZoomToFit),
        ]),
        row(WATCHING, "H  F", msg!("key-screen"), &[(plain(KeyH), ToggleLayout), (plain(KeyF), ToggleFullScreen)]),
        row(ALWAYS, "?  Esc", msg!("key-help"), &[
            (shift(Slash), ShowHelp), (plain(Slash), ShowHelp), (plain(F1), ShowHelp), (plain(Escape), Dismiss),
        ]),
        row(ALWAYS, "Ctrl+Q", msg!("key-quit"), &[(ctrl(KeyQ), Quit)]),
    ]
}

const ARROWS: [(KeyCode, Direction); 4] = [
    (ArrowUp, Direction::Up),
    (ArrowLeft, Direction::Left),
    (ArrowRight, Direction::Right),
    (ArrowDown, Direction::Down),
];

#[rustfmt::skip]
fn editor_rows() -> Vec<Row> {
    use EditorAction::*;
    let editing = |keys, help, bindings: &[(Chord, EditorAction)]| {
        let bindings: Vec<_> = bindings.iter().map(|(chord, action)| (*chord, Action::Editor(*action))).collect();
        row(EDITING, keys, help, &bindings)
    };
    let resize = |(key, way)| {
        let change = crate::puzzle::Cell::default().next(way);
        (shift(key), Apply(Edit::Resize { rows: change.row, cols: change.col }))
    };
    vec![
        editing("← ↑ ↓ →", msg!("key-cursor"), &ARROWS.map(|(key, way)| (plain(key), Move(way)))).main(),
        editing("1  2  3", msg!("key-tool"), &[(plain(Digit1), PickTool(0)), (plain(Digit2), PickTool(1)), (plain(Digit3), PickTool(2))]).main(),
        editing("Space  Enter", msg!("key-use"), &[(plain(Space), UseTool), (plain(Enter), UseTool)]).main(),
        editing("Delete  Backspace", msg!("key-delete"), &[(plain(Delete), Apply(Edit::Delete)), (plain(Backspace), Apply(Edit::Delete))]).main(),
        editing("PgUp PgDn  , .", msg!("key-item"), &[
            (plain(PageUp), StepItem(-1)), (plain(PageDown), StepItem(1)), (plain(Comma), StepItem(-1)), (plain(Period), StepItem(1)),
        ]),
        editing("A  Shift+A", msg!("key-rooms"), &[(plain(KeyA), Apply(Edit::AddItem)), (shift(KeyA), Apply(Edit::RemoveItem))]),
        editing("Shift+← ↑ ↓ →", msg!("key-resize"), &ARROWS.map(resize)),
        editing("Ctrl+Z  Ctrl+Y", msg!("key-undo"), &[
            (ctrl(KeyZ), Undo), (ctrl(KeyY), Redo), (Chord { shift: true, ..ctrl(KeyZ) }, Redo),
        ]).main(),
        row(EDITING, "M  N", msg!("key-done"), &[(plain(KeyM), Action::ToggleEditor), (plain(KeyN), Action::NewCase)]).main(),
    ]
}

#[rustfmt::skip]
fn quiz_rows() -> Vec<Row> {
    use PlaybackCommand::{Faster, Seek, Slower, Step};
    let [first, second, confirm] = [QuizAction::First, QuizAction::Second, QuizAction::Confirm].map(Action::Quiz);
    vec![
        row(QUIZ, "1  2", msg!("key-reply"), &[
            (plain(Digit1), first), (plain(Digit2), second), (plain(Numpad1), first), (plain(Numpad2), second),
        ]).main(),
        row(QUIZ, "← ↑ ↓ →", msg!("key-cursor"), &ARROWS.map(|(key, way)| (plain(key), Action::Quiz(QuizAction::Move(way))))).main(),
        row(QUIZ, "Enter  Space", msg!("key-pick"), &[Enter, NumpadEnter, Space].map(|key| (plain(key), confirm))).main(),
        row(QUIZ, ", .  Home  End", msg!("key-review"), &[
            (Comma, Step(-1)), (Period, Step(1)), (Home, Seek(0)), (End, Seek(usize::MAX)),
        ].map(|(key, command)| (plain(key), Action::Play(command)))),
        row(QUIZ, "[  ]", msg!("key-speed"), &[(plain(BracketLeft), Action::Play(Slower)), (plain(BracketRight), Action::Play(Faster))]),
    ]
}

#[rustfmt::skip]
fn dialog_row() -> Row {
    use DialogAction::*;
    let digits = [
        DIGITS,
        [Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9],
    ];
    let digits = digits.into_iter().flat_map(|keys| keys.into_iter().zip((0..).map(Digit)));
    let others = [
        (Enter, Confirm), (NumpadEnter, Confirm), (Backspace, Erase), (Delete, Erase),
        (ArrowUp, Move(-1)), (ArrowDown, Move(1)), (Tab, Move(1)), (PageUp, Move(-10)), (PageDown, Move(10)),
        (ArrowLeft, Shift(-1)), (ArrowRight, Shift(1)), (KeyT, Toggle),
    ];
    let bindings = digits.chain(others).map(|(key, action)| (plain(key), Action::Dialog(action)));
    let bindings = bindings.chain([(ctrl(KeyZ), Action::Dialog(Undo))]).collect();
    Row { modes: &[Keymap::Dialog], help: None, bindings, is_main: false }
}
