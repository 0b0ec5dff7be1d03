//! Opens and closes the page of rules. It opens by itself on the first visit to each puzzle.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::action::Action;
use super::commands::key_of;
use super::dialog::Dialog;
use super::ui::hints::KeyHint;
use super::ui::widgets::Ui;
use crate::input::Origin;
use crate::locale::msg;
use crate::model::PuzzleKind;
use crate::playback::{Heading, PlaybackCommand};
use crate::scene::canvas::TextStyle;
use crate::scene::layout::Slice;
use crate::scene::lessons::RulesPage;
use crate::scene::theme::text_size;
use crate::scene::{Cases, Mode, PlaybackState, SceneSystems};

pub fn plugin(app: &mut App) {
    app.add_observer(open_page.run_if(not(in_state(Dialog::Rules))))
        .add_observer(close_page.run_if(in_state(Dialog::Rules)));
    app.add_systems(OnEnter(Dialog::Rules), show_page)
        .add_systems(OnExit(Dialog::Rules), hide_page);
    let introduction = (
        introduce_puzzle.run_if(in_state(Dialog::None)).run_if(in_state(Mode::Watching)),
        note_introduction.run_if(in_state(Dialog::Rules)),
    );
    app.add_systems(Update, introduction.chain().in_set(SceneSystems::Spawn));
}

#[derive(Resource, Default)]
pub struct Introductions {
    /// The puzzles whose rules have been shown.
    pub made: BTreeSet<PuzzleKind>,
    /// Whether the page opens by itself. False if the user named an input, and so knows the puzzle.
    pub are_wanted: bool,
}

fn open_page(action: On<Action>, mut commands: Commands, mut playback: ResMut<PlaybackState>) {
    if *action == Action::ToggleRules {
        Dialog::Rules.open(&mut commands);
        playback.apply(PlaybackCommand::Pause);
    }
}

/// Any action closes the page, but for those that only change what it shows.
fn close_page(action: On<Action>, mut commands: Commands) {
    use Action::{ToggleFullScreen, ToggleLanguage, ToggleTheme, ToggleTurns};
    if !matches!(*action, ToggleLanguage | ToggleTheme | ToggleFullScreen | ToggleTurns) {
        Dialog::Rules.close(&mut commands);
    }
}

fn introduce_puzzle(mut commands: Commands, cases: Res<Cases>, introductions: Res<Introductions>) {
    let Some(entry) = cases.entry() else { return };
    if introductions.are_wanted
        && !introductions.made.contains(&entry.case().puzzle())
        && matches!(entry.origin, Origin::Example(_))
    {
        Dialog::Rules.open(&mut commands);
    }
}

fn note_introduction(cases: Res<Cases>, mut introductions: ResMut<Introductions>) {
    if let Some(case) = cases.current() {
        introductions.made.insert(case.puzzle());
    }
}

fn show_page(mut commands: Commands) {
    commands.insert_resource(RulesPage);
}

fn hide_page(mut commands: Commands) {
    commands.remove_resource::<RulesPage>();
}

/// Paints the buttons that lead on from the page, where the timeline would be.
pub fn paint_footer(mut ui: Ui, mode: Res<State<Mode>>) {
    ui.backdrop(ui.panels.body, Action::ToggleRules);
    let Some(mut row) = ui.take_over_footer() else { return };
    if **mode == Mode::Watching {
        let play = Action::Play(PlaybackCommand::TogglePlay(Heading::Forwards));
        ui.key_button(&mut row, KeyHint::new(play, msg!("rules-watch")).highlighted());
        ui.key_button(&mut row, KeyHint::new(Action::ToggleQuiz, msg!("rules-try")));
        ui.key_button(&mut row, KeyHint::new(Action::ShowTour, msg!("rules-tour")));
        ui.key_button(&mut row, KeyHint::new(Action::ShowCodeDialog, msg!("chip-check")));
    }
    row.take_left(16.0);
    let style = TextStyle::regular(text_size::LABEL, ui.canvas.palette.dim);
    ui.label(row, &msg!("rules-go-on", key = key_of(Action::ToggleRules)), style);
}
