//! Drives the window's features by key messages.

use std::path::Path;

use bevy::input::ButtonState;
use bevy::input::keyboard::KeyCode::*;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::check::Code;
use crate::input::{self, LoadedCases, Origin, examples};
use crate::model::{Options, Strategy};
use crate::puzzles::Case;
use crate::scene::board_view::BoardView;
use crate::scene::canvas::Canvas;
use crate::scene::cases::CaseEntry;
use crate::scene::layout::Panels;
use crate::scene::opening::OpenReason;
use crate::scene::tests::update_until_solved;
use crate::scene::{Cases, PlaybackState, Settings, Stage};
use crate::window::action::Action;
use crate::window::commands::chord::{Chord, plain};
use crate::window::dialog::Dialog;
use crate::window::files::pending_reads::{PendingReads, ReadResult};
use crate::window::input::keyboard::InputQueue;
use crate::window::memory::{StateWriter, Store};
use crate::window::shell::quit::UnsavedEdits;
use crate::window::ui::buttons::Buttons;
use crate::window::ui::notices::Problems;
use crate::window::{Launch, add_features};

pub fn launch_on(loaded: &[LoadedCases]) -> Launch {
    Launch {
        cases: Cases { entries: loaded.iter().flat_map(CaseEntry::all_of).collect(), index: 0 },
        sources: loaded.iter().filter_map(LoadedCases::source).collect(),
        settings: Settings { is_interactive: true, ..default() },
        lang: Some(crate::Lang::En),
        ..default()
    }
}

pub fn bare_launch() -> Launch {
    let loaded = examples::load_all();
    Launch { resumes: true, ..launch_on(&loaded) }
}

pub fn store_in(home: &Path) -> Store {
    Store { folder: Some(home.into()) }
}

/// A window with no display.
pub struct TestWindow(pub App);

impl TestWindow {
    /// A window on the examples, with nowhere to remember anything.
    pub fn new() -> Self {
        let mut window = Self::open(bare_launch(), Store::default());
        window.flush().keys(&[Escape]).keys(&[]);
        window
    }

    /// The window that `gridstep` with no arguments opens for the user with this home.
    pub fn resume(home: &Path) -> Self {
        Self::open(bare_launch(), store_in(home))
    }

    pub fn open(launch: Launch, store: Store) -> Self {
        let mut app = App::new();
        let loaded_state = store.load();
        add_features(&mut app, launch, store, loaded_state);
        update_until_solved(&mut app);
        Self(app)
    }

    /// Writes the remembered state now, without the usual delay, and runs a frame.
    pub fn flush(&mut self) -> &mut Self {
        self.get::<StateWriter>().flush();
        self.0.update();
        self
    }

    /// Opens a text as a paste does.
    pub fn paste(&mut self, text: &str) -> &mut Self {
        let origin = Origin::Clipboard;
        let found = input::read(&"".into(), text.as_bytes(), None);
        let loaded = LoadedCases { origin, puzzle: None, found };
        self.start_reading(|| ReadResult::Text(loaded)).keys(&[Insert])
    }

    pub fn paste_code(&mut self, text: &str) -> &mut Self {
        let loaded = LoadedCases { origin: Origin::Clipboard, puzzle: None, found: Vec::new() };
        let code = Code::pasted(text).unwrap();
        self.start_reading(|| ReadResult::Solution(code, loaded)).keys(&[Insert])
    }

    /// Queues the presses, which all arrive within the next frame.
    pub fn press(&mut self, chords: impl IntoIterator<Item = Chord>) -> &mut Self {
        for chord in chords {
            let keys = [
                chord.command.then_some(ControlLeft),
                chord.shift.then_some(ShiftLeft),
                Some(chord.key),
            ];
            for state in [ButtonState::Pressed, ButtonState::Released] {
                for key_code in keys.into_iter().flatten() {
                    let logical_key = Key::Character("ㅁ".into());
                    let window = Entity::PLACEHOLDER;
                    self.0.world_mut().write_message(KeyboardInput {
                        key_code,
                        logical_key,
                        state,
                        text: None,
                        repeat: false,
                        window,
                    });
                }
            }
        }
        self
    }

    pub fn chords(&mut self, chords: impl IntoIterator<Item = Chord>) -> &mut Self {
        update_until_solved(&mut self.press(chords).0);
        self.until(|window| !window.get::<InputQueue>().is_busy())
    }

    pub fn keys(&mut self, keys: &[KeyCode]) -> &mut Self {
        self.chords(keys.iter().copied().map(plain))
    }

    pub fn until(&mut self, is_done: impl std::ops::Fn(&Self) -> bool) -> &mut Self {
        let deadline = std::time::Instant::now() + std::time::Duration::from_secs(60);
        while !is_done(self) {
            assert!(std::time::Instant::now() < deadline, "it never happened");
            update_until_solved(&mut self.0);
        }
        self
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.0.world().resource()
    }

    pub fn dialog(&self) -> Dialog {
        **self.get::<State<Dialog>>()
    }

    /// How many edits the open quit dialog asks about.
    pub fn edits_asked_about(&self) -> Option<usize> {
        (self.dialog() == Dialog::Quit).then(|| self.get::<UnsavedEdits>().0)
    }

    pub fn step(&self) -> usize {
        self.get::<PlaybackState>().step()
    }

    pub fn case(&self) -> &Case {
        self.get::<Cases>().current().unwrap()
    }

    pub fn answer(&self) -> String {
        self.case().solve(Options::default()).to_string()
    }

    pub fn strategies(&mut self) -> Vec<Strategy> {
        let world = self.0.world_mut();
        let mut stages: Vec<_> = world.query::<&Stage>().iter(world).collect();
        stages.sort_by_key(|stage| stage.slot);
        stages.iter().map(|stage| stage.run.variant.strategy).collect()
    }

    pub fn start_reading(
        &mut self,
        read: impl FnOnce() -> ReadResult + Send + 'static,
    ) -> &mut Self {
        self.0.world_mut().resource_mut::<PendingReads>().start(
            &default(),
            OpenReason::Paste,
            read,
        );
        self
    }

    pub fn says(&self, words: &str) -> bool {
        let lines: Vec<_> = self.get::<Canvas>().labels.iter().map(|(_, text)| &**text).collect();
        lines.join(" ").contains(words)
    }

    pub fn problem(&self) -> String {
        self.get::<Problems>().0.first().map(ToString::to_string).unwrap_or_default()
    }

    pub fn drop_file(&mut self, path: &Path) -> &mut Self {
        self.0.world_mut().write_message(FileDragAndDrop::DroppedFile {
            window: Entity::PLACEHOLDER,
            path_buf: path.into(),
        });
        self
    }

    /// Moves the pointer to a point of the first board.
    pub fn point_at(&mut self, on_board: Vec2) -> &mut Self {
        let world = self.0.world_mut();
        let on_screen = world.query::<&BoardView>().iter(world).next().unwrap().to_screen(on_board);
        self.point_on_screen(on_screen)
    }

    /// The actions of the buttons that can be clicked just now.
    pub fn offered(&self) -> Vec<Action> {
        let usable = self.get::<Buttons>().uncovered().filter(|button| !button.is_dimmed);
        usable.filter_map(|button| button.action).collect()
    }

    /// Clicks the first button with this action, or whatever covers it.
    #[track_caller]
    pub fn click_on(&mut self, action: Action) -> &mut Self {
        let buttons = self.get::<Buttons>();
        let uncovered = buttons.uncovered().filter_map(|it| Some((it.action?, it.area)));
        let area = uncovered.chain(buttons.actions()).find(|(it, _)| *it == action).map(|it| it.1);
        self.point_on_screen(area.unwrap_or_else(|| panic!("no button for {action:?}")).center())
            .click()
    }

    pub fn turn_wheel(&mut self, over: Rect, notches: f32) -> &mut Self {
        let wheel = MouseWheel {
            unit: MouseScrollUnit::Line,
            x: 0.0,
            y: notches,
            window: Entity::PLACEHOLDER,
            phase: TouchPhase::Moved,
        };
        self.point_on_screen(over.center()).0.world_mut().write_message(WindowEvent::from(wheel));
        self.keys(&[])
    }

    fn point_on_screen(&mut self, on_screen: Vec2) -> &mut Self {
        let position = on_screen * self.get::<Panels>().pixels_per_unit;
        let moved = CursorMoved { window: Entity::PLACEHOLDER, position, delta: None };
        self.0.world_mut().write_message(WindowEvent::from(moved));
        self.keys(&[])
    }

    pub fn click(&mut self) -> &mut Self {
        self.click_with(MouseButton::Left)
    }

    pub fn click_with(&mut self, button: MouseButton) -> &mut Self {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let input = MouseButtonInput { button, state, window: Entity::PLACEHOLDER };
            self.0.world_mut().write_message(WindowEvent::from(input));
        }
        self.keys(&[])
    }
}
