//! Lets go of Cmd when a system shortcut has swallowed its release, as happens on macOS.

use bevy::prelude::*;
use bevy::winit::RawWinitWindowEvent;
use winit::event::WindowEvent;

use crate::scene::SceneSystems;
use crate::window::input::keyboard::InputQueue;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_modifiers.before(SceneSystems::Input));
}

/// Bevy 0.19 ignores the event that says which modifiers are really down.
fn follow_modifiers(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut input_queue: ResMut<InputQueue>,
    mut is_down: Local<bool>,
) {
    if is_up_at_first_key(events.read().map(|raw| &raw.event), &mut is_down) {
        input_queue.release_system_key();
    }
}

/// Whether Cmd is up when the frame's first key comes. `is_down` follows it to the frame's end.
fn is_up_at_first_key<'e>(
    events: impl Iterator<Item = &'e WindowEvent>,
    is_down: &mut bool,
) -> bool {
    let mut at_first_key = None;
    for event in events {
        match event {
            WindowEvent::ModifiersChanged(modifiers) => *is_down = modifiers.state().super_key(),
            WindowEvent::KeyboardInput { .. } => _ = at_first_key.get_or_insert(*is_down),
            _ => {}
        }
    }
    !at_first_key.unwrap_or(*is_down)
}

#[cfg(test)]
mod tests {
    use winit::keyboard::ModifiersState;

    use super::*;

    #[test]
    fn cmd_is_up_once_the_system_says_so_and_not_before() {
        let mut is_down = false;
        let mut after = |states: &[ModifiersState]| {
            let events: Vec<_> =
                states.iter().map(|it| WindowEvent::ModifiersChanged((*it).into())).collect();
            is_up_at_first_key(events.iter(), &mut is_down)
        };
        assert_eq!(
            [after(&[ModifiersState::SUPER]), after(&[]), after(&[ModifiersState::SHIFT])],
            [false, false, true]
        );
    }
}
