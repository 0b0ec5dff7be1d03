//! Queues presses and clicks, and turns them into actions in order, so that none is dropped.

use std::collections::VecDeque;
use std::time::Instant;

use bevy::input::keyboard::{KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;

use super::help;
use super::typing::{as_remapped, as_typed};
use crate::playback::PlaybackCommand;
use crate::scene::loader::Loader;
use crate::scene::opening::Opener;
use crate::scene::{Mode, PlaybackState, SceneSystems};
use crate::window::action::{Action, DialogAction, EditorAction};
use crate::window::commands::Keymap;
use crate::window::commands::chord::{Chord, Pressed};
use crate::window::dialog::Dialog;
use crate::window::files::pending_reads::PendingReads;
use crate::window::modes::set_state_now;
use crate::window::preview::Preview;

pub fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>()
        .add_message::<KeyboardInput>()
        .add_message::<KeyboardFocusLost>();
    app.add_systems(
        Update,
        (queue_presses, dispatch_inputs, scrub_while_held).chain().in_set(SceneSystems::Input),
    );
}

enum QueuedInput {
    /// A key press. It is mapped to an action only when its turn comes, since an earlier input may
    /// change the mode or the dialog.
    Press {
        chord: Chord,
        physical: KeyCode,
        is_repeat: bool,
    },
    Action(Action),
}

impl QueuedInput {
    fn action(&self, keymap: Keymap) -> Option<Action> {
        match *self {
            Self::Action(action) => Some(action),
            Self::Press { chord, is_repeat, .. } => {
                keymap.action_for(chord).filter(|action| !is_repeat || repeats(*action))
            }
        }
    }
}

/// A stepping key that is still down, and so scrubs.
struct HeldKey {
    key: KeyCode,
    stride: isize,
    since: Instant,
    steps_taken: isize,
}

struct DownKey {
    physical: KeyCode,
    /// What the user's layout makes of it, as when Caps Lock is a Ctrl.
    meant: KeyCode,
}

/// The presses and clicks that wait to be dispatched, and the keys that are down.
#[derive(Resource, Default)]
pub struct InputQueue {
    pending: VecDeque<QueuedInput>,
    down: Vec<DownKey>,
    held_key: Option<HeldKey>,
}

impl InputQueue {
    pub fn push(&mut self, action: Action) {
        self.pending.push_back(QueuedInput::Action(action));
    }

    fn is_down(&self, keys: &[KeyCode]) -> bool {
        self.down.iter().any(|down| keys.contains(&down.meant))
    }

    /// For when the system says that Cmd is up, although it has sent no release.
    pub fn release_system_key(&mut self) {
        self.down.retain(|down| !matches!(down.meant, KeyCode::SuperLeft | KeyCode::SuperRight));
    }

    pub fn is_busy(&self) -> bool {
        !self.pending.is_empty() || self.held_key.is_some()
    }
}

pub fn queue_presses(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_losses: MessageReader<KeyboardFocusLost>,
    mut input_queue: ResMut<InputQueue>,
) {
    use KeyCode::*;
    // Modifiers are tracked per event, because one may go down and up again within a frame.
    for input in keys.read() {
        let key = input.key_code;
        input_queue.down.retain(|down| down.physical != key);
        if !input.repeat {
            input_queue.held_key.take_if(|held_key| held_key.key == key);
        }
        if input.state.is_pressed() {
            let meant = as_remapped(key, &input.logical_key);
            input_queue.down.push(DownKey { physical: key, meant });
            let control = input_queue.is_down(&[ControlLeft, ControlRight]);
            let system = input_queue.is_down(&[SuperLeft, SuperRight]);
            let is_for_the_system =
                input_queue.is_down(&[AltLeft]) || system && !cfg!(target_os = "macos");
            let pressed = Chord {
                key: meant,
                shift: input_queue.is_down(&[ShiftLeft, ShiftRight]),
                command: control || system,
            };
            if !is_for_the_system {
                let chord = as_typed(pressed, &input.logical_key);
                input_queue.pending.push_back(QueuedInput::Press {
                    chord,
                    physical: key,
                    is_repeat: input.repeat,
                });
            }
        }
    }
    if focus_losses.read().count() > 0 {
        input_queue.down.clear();
        input_queue.held_key = None;
    }
}

pub fn dispatch_inputs(world: &mut World) {
    loop {
        let keymap =
            Keymap::of(**world.resource::<State<Mode>>(), **world.resource::<State<Dialog>>());
        if must_wait(world, keymap) {
            return;
        }
        let mut input_queue = world.resource_mut::<InputQueue>();
        let Some(queued) = input_queue.pending.pop_front() else { return };
        let Some(action) = queued.action(keymap) else { continue };

        if let (QueuedInput::Press { physical, .. }, Action::Play(PlaybackCommand::Step(stride))) =
            (&queued, action)
        {
            let held_key =
                HeldKey { key: *physical, stride, since: Instant::now(), steps_taken: 0 };
            input_queue.held_key =
                input_queue.down.iter().any(|it| it.physical == *physical).then_some(held_key);
        }
        if let QueuedInput::Press { chord, .. } = queued {
            world.trigger(Pressed(chord));
            if matches!(keymap, Keymap::Help(_)) && help::closes_for(action) {
                set_state_now(world, Dialog::None);
            }
        }
        world.trigger(action);
        world.flush();
    }
}

/// Whether the next input must wait for a paste or a solve, so that it applies to the new case. An
/// edit needs no solve, and nothing holds up quitting.
fn must_wait(world: &World, keymap: Keymap) -> bool {
    let is_pasting = world.resource::<PendingReads>().awaits_paste()
        || world.resource::<Opener>().awaits_paste();
    let is_solving = world.get_resource::<Preview>().is_some_and(Preview::is_reading)
        || !world.resource::<Loader>().is_current(world.resource(), world.resource());
    if !is_pasting && !is_solving {
        return false;
    }
    let pending = &world.resource::<InputQueue>().pending;
    let actions = || pending.iter().map(|queued| queued.action(keymap));
    let is_quitting = *world.resource::<State<Dialog>>() == Dialog::Quit
        || actions().any(|it| matches!(it, Some(Action::Quit | Action::QuitNow { .. })));
    let needs_solve = !matches!(actions().next(), Some(None | Some(Action::Editor(_))));
    !is_quitting && (is_pasting || needs_solve)
}

/// Whether the system's key repeat applies. Stepping has its own, which gains speed.
fn repeats(action: Action) -> bool {
    matches!(
        action,
        Action::Play(PlaybackCommand::Chapter(_) | PlaybackCommand::Event(_))
            | Action::ZoomBy(_)
            | Action::Dialog(DialogAction::Move(_))
            | Action::Editor(
                EditorAction::Move(_)
                    | EditorAction::StepItem(_)
                    | EditorAction::Undo
                    | EditorAction::Redo
            )
    )
}

fn scrub_while_held(
    mut commands: Commands,
    mode: Res<State<Mode>>,
    mut input_queue: ResMut<InputQueue>,
    mut playback: ResMut<PlaybackState>,
) {
    const DELAY_SECS: f64 = 0.35;
    const FIRST_STEPS_A_SECOND: f64 = 7.0;
    /// The speed grows by a factor of e in this time.
    const GAIN_SECS: f64 = 1.4;
    let Some(held_key) = &mut input_queue.held_key else { return };
    let secs = (held_key.since.elapsed().as_secs_f64() - DELAY_SECS).clamp(0.0, 30.0);
    let due = (FIRST_STEPS_A_SECOND * GAIN_SECS * (secs / GAIN_SECS).exp_m1()) as isize;
    if due > held_key.steps_taken {
        let steps = (due - std::mem::replace(&mut held_key.steps_taken, due)) * held_key.stride;
        if **mode == Mode::Film {
            return commands
                .trigger(Action::Play(PlaybackCommand::Step(steps.clamp(-1_000, 1_000))));
        }
        // Seek without animating, since each move would be cut off before it showed anything.
        let target = playback.step().saturating_add_signed(steps);
        playback.apply(PlaybackCommand::Seek(target));
    }
}
