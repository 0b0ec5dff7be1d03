//! The menu and the buttons, with which nothing needs the keyboard.

use bevy::input::keyboard::KeyCode::*;
use bevy::prelude::*;

use super::solutions::{WRONG, checked, saved};
use super::test_window::TestWindow;
use crate::playback::{Heading, PlaybackCommand};
use crate::scene::{Mode, PlaybackState, Settings};
use crate::style::Theme;
use crate::window::action::{Action, DialogAction};
use crate::window::commands::TOPICS;
use crate::window::dialog::Dialog;
use crate::window::ui::buttons::{Button, Buttons};

/// Clicks through every group of the menu, and returns all that could have been clicked meanwhile.
fn offered_in_menu(window: &mut TestWindow) -> Vec<Action> {
    let mut offered = window.offered();
    window.click_on(Action::ShowMenu);
    for group in 0..TOPICS.len() {
        offered.extend(window.click_on(Action::ShowMenuGroup(group)).offered());
    }
    assert_eq!(window.click_on(Action::ShowMenu).dialog(), Dialog::None);
    offered
}

fn button_for(window: &TestWindow, action: Action) -> &Button {
    window.get::<Buttons>().uncovered().find(|it| it.action == Some(action)).unwrap()
}

#[test]
fn every_command_can_be_reached_by_the_mouse_alone_in_each_mode_that_has_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = TestWindow::new();
    let mut reached = Vec::new();
    let mut explore = |window: &mut TestWindow| {
        let mode = window.get::<Settings>().mode;
        reached.extend(offered_in_menu(window).into_iter().map(|action| (mode, action)));
    };
    for keys in [&[Digit2][..], &[KeyM], &[KeyM, KeyQ], &[KeyQ, KeyV], &[Escape, Digit1, KeyM]] {
        explore(window.keys(keys));
    }
    checked(&mut window, &saved(folder.path(), WRONG));
    let condition = window.keys(&[KeyE]).step();
    explore(window.click_on(Action::PauseAt(condition)));
    explore(window.keys(&[KeyM]));
    explore(window.keys(&[KeyM, KeyQ]));
    explore(window.keys(&[KeyQ, KeyV]));

    let commands = TOPICS.iter().flat_map(|topic| &topic.rows).flat_map(|row| &row.commands);
    // Each dialog has a button of its own that closes it.
    for command in commands.filter(|command| command.action != Action::Dismiss) {
        for mode in [Mode::Watching, Mode::Editing, Mode::Quiz, Mode::Film] {
            let is_reached = reached.contains(&(mode, command.action));
            assert!(is_reached || !command.applies_in(mode), "{:?} in {mode:?}", command.action);
        }
    }
}

#[test]
fn a_dialog_is_filled_in_and_closed_by_the_mouse() {
    let mut window = TestWindow::new();
    window.click_on(Action::ShowMenu).click_on(Action::AskForStep);
    for key in [DialogAction::Digit(1), DialogAction::Digit(7), DialogAction::Erase] {
        window.click_on(Action::Dialog(key));
    }
    window.click_on(Action::Dialog(DialogAction::Digit(2)));
    assert_eq!(window.click_on(Action::Dialog(DialogAction::Confirm)).step(), 12);
    for opener in [Action::ShowCases, Action::Record, Action::ShowStrategies] {
        assert_ne!(window.click_on(opener).dialog(), Dialog::None);
        assert_eq!(window.click_on(Action::Dismiss).dialog(), Dialog::None);
    }
}

#[test]
fn the_arrows_go_through_the_menu_which_shows_what_is_on() {
    let mut window = TestWindow::new();
    window.keys(&[F10, ArrowUp, ArrowRight, ArrowDown]);
    let item = button_for(&window, Action::ToggleTheme);
    assert!(item.has_cursor && item.is_on == Some(false));
    assert_eq!(window.keys(&[Enter]).get::<Settings>().theme, Theme::Light);
    assert_eq!((window.dialog(), window.step()), (Dialog::None, 0));
    assert_eq!(button_for(window.keys(&[F10, ArrowUp]), Action::ToggleTheme).is_on, Some(true));
}

#[test]
fn a_right_click_opens_the_menu_where_a_command_that_does_not_apply_is_dimmed() {
    let mut window = TestWindow::new();
    window.point_at(Vec2::ONE).click_with(MouseButton::Right).click_on(Action::ShowMenuGroup(1));
    assert!(button_for(&window, Action::ToggleTurns).is_dimmed);
    assert!(!button_for(&window, Action::ToggleQuiz).is_dimmed);
    window.keys(&[Escape, KeyM]).point_at(Vec2::ONE).click_with(MouseButton::Right);
    assert_eq!(window.dialog(), Dialog::None);
}

#[test]
fn the_transport_steps_both_ways_and_each_icon_has_a_tip_with_its_key() {
    let play = Action::Play;
    let mut window = TestWindow::new();
    let event = window.click_on(play(PlaybackCommand::Event(Heading::Forwards))).step();
    assert!(event > 0 && window.says("Next event"));
    window.click_on(play(PlaybackCommand::Seek(0)));
    assert!(window.step() == 0 && window.says("First step") && window.says("Home"));
    window.click_on(play(PlaybackCommand::Step(1))).click();
    assert_eq!(window.click_on(play(PlaybackCommand::Step(-1))).step(), 1);
    assert_eq!(window.click_on(play(PlaybackCommand::Faster)).get::<PlaybackState>().speed(), 2.0);
}
