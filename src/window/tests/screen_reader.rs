//! The tree that a screen reader gets, read through the crate that AccessKit's adapters use.

use accesskit::{ActionData, Live, NodeId, Role, Toggled, TreeId};
use accesskit_consumer::{Node, Tree};
use bevy::a11y::ActionRequest;
use bevy::input::keyboard::KeyCode::*;

use super::solutions::{WRONG, checked, saved};
use super::test_window::TestWindow;
use crate::scene::{CurrentStep, Settings};
use crate::style::Theme;
use crate::window::commands::chord::{Chord, plain, shift};
use crate::window::dialog::Dialog;
use crate::window::preview::Preview;
use crate::window::screen_reader::tree::AccessTree;

fn listening() -> TestWindow {
    let mut window = TestWindow::new();
    window.0.init_resource::<AccessTree>();
    window.keys(&[]);
    window
}

/// What a reader has of the window. Building it checks that the tree is well formed.
struct Reader(Tree);

impl Reader {
    fn of(window: &TestWindow) -> Self {
        Self(Tree::new(window.get::<AccessTree>().update(NodeId(0), "gridstep"), true))
    }

    fn nodes(&self) -> Vec<Node<'_>> {
        fn with_descendants(node: Node<'_>) -> Vec<Node<'_>> {
            [node].into_iter().chain(node.children().flat_map(with_descendants)).collect()
        }
        with_descendants(self.0.state().root())
    }

    fn focus(&self) -> Node<'_> {
        self.0.state().focus().unwrap()
    }

    #[track_caller]
    fn find(&self, role: Role, words: &str) -> Node<'_> {
        let found =
            self.nodes().into_iter().find(|it| it.role() == role && name(it).contains(words));
        found.unwrap_or_else(|| panic!("no {role:?} says {words:?} in\n{}", self.outline()))
    }

    fn outline(&self) -> String {
        self.nodes().iter().map(|node| format!("{:?} {}\n", node.role(), name(node))).collect()
    }
}

fn name(node: &Node) -> String {
    node.label().or_else(|| node.value()).unwrap_or_default()
}

fn request(
    window: &mut TestWindow,
    (role, words): (Role, &str),
    action: accesskit::Action,
    data: Option<ActionData>,
) {
    let (target_node, _) = Reader::of(window).find(role, words).locate();
    let request = accesskit::ActionRequest { action, target_tree: TreeId::ROOT, target_node, data };
    window.0.world_mut().write_message(ActionRequest(request));
    window.keys(&[]).keys(&[]);
}

fn click(window: &mut TestWindow, role: Role, words: &str) {
    request(window, (role, words), accesskit::Action::Click, None);
}

#[test]
fn every_control_has_a_name_and_a_place_in_each_dialog_mode_and_language() {
    let opening: [Chord; 12] = [
        plain(F10),
        shift(Slash),
        plain(KeyU),
        plain(KeyB),
        plain(KeyG),
        plain(KeyR),
        shift(KeyC),
        shift(KeyS),
        plain(KeyM),
        plain(KeyQ),
        plain(KeyV),
        plain(KeyC),
    ];
    for language in [&[][..], &[KeyK]] {
        for chord in opening {
            let mut window = listening();
            let before = Reader::of(window.keys(language)).outline();
            let reader = Reader::of(window.chords([chord]));
            assert_ne!(reader.outline(), before, "{chord:?} changed nothing");
            for node in reader
                .nodes()
                .iter()
                .filter(|node| node.data().supports_action(accesskit::Action::Click))
            {
                assert!(!name(node).is_empty(), "{chord:?}:\n{}", reader.outline());
                assert!(node.bounding_box().unwrap().area() > 0.0, "{}", name(node));
            }
        }
    }
}

#[test]
fn the_caption_is_live_and_the_timeline_is_a_slider_with_the_focus() {
    let mut window = listening();
    let first = Reader::of(&window).find(Role::Status, "rooms").id();
    let reader = Reader::of(window.keys(&[ArrowRight, ArrowRight]));
    let caption = reader.find(Role::Status, &window.get::<CurrentStep>().sentence);
    assert_eq!((caption.id(), caption.live()), (first, Live::Polite));
    assert_eq!((reader.focus().role(), reader.focus().numeric_value()), (Role::Slider, Some(2.0)));

    let timeline = (Role::Slider, "Timeline");
    request(
        &mut window,
        timeline,
        accesskit::Action::SetValue,
        Some(ActionData::NumericValue(7.0)),
    );
    request(&mut window, timeline, accesskit::Action::Decrement, None);
    assert_eq!(window.step(), 6);
}

#[test]
fn each_board_is_described_as_it_is_at_the_step() {
    let mut window = listening();
    let reader = Reader::of(&window);
    reader.find(Role::Label, "Room 1 is 5 by 5");
    reader.find(Role::Label, "People: (0, 0), (0, 4), (2, 1), (2, 3), (4, 0), (4, 4).");

    Reader::of(window.keys(&[Digit2])).find(Role::Label, "Tiles: A at (0, 2) and (1, 2),");
    Reader::of(window.keys(&[End])).find(Role::Label, "Tiles: none.");
    Reader::of(window.keys(&[Digit3])).find(Role::Label, "Standing: none.");
    Reader::of(window.keys(&[End])).find(Role::Label, "Standing: pillar (1, 0), beam (1, 1),");
    Reader::of(window.keys(&[KeyK])).find(Role::Label, "설치된 구조물: 기둥 (1, 0), 보 (1, 1),");
}

#[test]
fn the_menu_has_the_focus_and_says_what_is_on_and_what_does_not_apply() {
    let mut window = listening();
    click(&mut window, Role::Button, "Menu");
    let reader = Reader::of(window.keys(&[ArrowRight]));
    assert_eq!(reader.focus().parent().unwrap().role(), Role::Menu);
    assert_eq!(reader.focus().data().keyboard_shortcut(), Some("Space"));

    click(&mut window, Role::MenuItem, "code");
    assert!(Reader::of(&window).find(Role::MenuItem, "again").is_disabled());
    click(&mut window, Role::MenuItem, "Window");
    let theme = Reader::of(&window).find(Role::MenuItemCheckBox, "theme").toggled();
    assert_eq!(theme, Some(Toggled::False));
    click(&mut window, Role::MenuItemCheckBox, "theme");
    assert_eq!(window.get::<Settings>().theme, Theme::Light);
}

#[test]
fn a_dialog_is_modal_and_holds_the_focus_its_text_and_every_button() {
    let mut window = listening();
    click(&mut window, Role::Button, "Check my code");
    let reader = Reader::of(&window);
    let dialog = reader.find(Role::Dialog, "code");
    assert!(dialog.is_modal() && dialog.description().unwrap().contains("Python"));
    assert!(reader.focus().is_descendant_of(&dialog));
    let mut buttons = reader.nodes().into_iter().filter(|node| node.role() == Role::Button);
    assert!(buttons.all(|button| button.is_descendant_of(&dialog)));
    click(&mut window, Role::Button, "Close");
    assert_eq!(window.dialog(), Dialog::None);
}

#[test]
fn the_rules_page_says_which_of_its_pictures_are_allowed() {
    let reader = Reader::of(listening().keys(&[Digit2, KeyU]));
    assert_eq!(reader.focus().role(), Role::Document);
    reader.find(Role::Label, "Allowed: ");
    reader.find(Role::Label, "Not allowed: ");
}

#[test]
fn a_quiz_can_be_answered_from_the_tree() {
    let mut window = listening();
    window.keys(&[Digit2, KeyQ]).keys(&[Digit2]);
    let reader = Reader::of(&window);
    reader.find(Role::Status, "Question 1/4");
    assert_eq!(reader.focus().role(), Role::ListBoxOption);

    click(&mut window, Role::ListBoxOption, "(0, 2): tile (A)");
    assert_eq!(Reader::of(&window).find(Role::Alert, "Right").live(), Live::Assertive);
}

#[test]
fn the_editors_cursor_has_the_focus_and_says_what_it_is_on() {
    let mut window = listening();
    let reader = Reader::of(window.keys(&[KeyM, ArrowRight]));
    assert_eq!(name(&reader.focus()), "Cursor: (0, 1): empty table (O)");
    let reader = Reader::of(window.keys(&[Space]));
    assert_eq!(name(&reader.focus()), "Cursor: (0, 1): person (P)");
}

#[test]
fn a_film_gives_its_captions_and_can_be_sought() {
    let mut window = listening();
    window.keys(&[KeyV, Space]).until(|window| !window.get::<Preview>().is_reading()).keys(&[]);
    let half = Some(ActionData::NumericValue(50.0));
    request(&mut window, (Role::Slider, "Timeline"), accesskit::Action::SetValue, half);
    let reader = Reader::of(&window);
    assert_eq!(reader.focus().numeric_value(), Some(50.0));
    assert!(!name(&reader.find(Role::Status, "")).is_empty());
}

#[test]
fn a_problem_is_an_alert_and_a_replay_gives_its_line_and_variables() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = listening();
    Reader::of(window.paste("[[\"POOOP\", \"OXQOX\"]]")).find(Role::Alert, "Q");
    checked(&mut window, &saved(folder.path(), WRONG));
    Reader::of(window.keys(&[KeyW])).find(Role::Label, "Kept: ");
    let reader = Reader::of(window.keys(&[Escape, KeyE]));
    reader.find(Role::Label, "Before the program ran:");
    reader.find(Role::Label, "Line of code: ");
    assert!(!name(&reader.find(Role::Group, "Variables").children().next().unwrap()).is_empty());
}
