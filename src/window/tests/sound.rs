//! What the window asks its speakers to play.

use bevy::input::keyboard::KeyCode::*;

use super::test_window::TestWindow;
use crate::playback::PlaybackCommand;
use crate::scene::PlaybackState;
use crate::window::action::Action;
use crate::window::audio::Speakers;
use crate::window::choices::Muting;

impl TestWindow {
    fn act(&mut self, action: Action) -> &mut Self {
        self.0.world_mut().trigger(action);
        self.0.update();
        self.0.update();
        self
    }

    /// Lets the move under way end, and says whether anything has sounded since the last call.
    fn has_sounded(&mut self) -> bool {
        self.0.world_mut().resource_mut::<PlaybackState>().advance(9.0);
        self.0.update();
        self.get::<Speakers>().mix(|mixer| !std::mem::take(mixer).is_silent())
    }
}

#[test]
fn effects_start_muted_and_then_sound_only_for_a_move_forwards() {
    use PlaybackCommand::{Seek, Step};
    let mut window = TestWindow::new();
    window.act(Action::Play(Seek(2)));
    assert!(!window.act(Action::Play(Step(1))).has_sounded());
    window.act(Action::ToggleMute);
    for command in [Seek(4), Seek(45), Step(-1), Seek(52)] {
        assert!(!window.act(Action::Play(command)).has_sounded(), "{command:?}");
    }
    assert!(window.act(Action::Play(Step(1))).has_sounded());
}

#[test]
fn a_film_is_heard_while_it_plays_at_its_own_speed_and_muting_is_remembered() {
    let home = tempfile::tempdir().unwrap();
    let mut window = TestWindow::resume(home.path());
    window.keys(&[Escape, KeyV]).until(|window| window.says("The classic mistake"));
    assert!(window.has_sounded());
    assert!(!window.act(Action::Play(PlaybackCommand::Faster)).has_sounded());
    assert!(window.act(Action::Play(PlaybackCommand::Slower)).has_sounded());
    assert!(!window.act(Action::ToggleMute).has_sounded());
    window.flush();
    drop(window);
    assert_eq!(*TestWindow::resume(home.path()).get::<Muting>(), Muting::All);
}
