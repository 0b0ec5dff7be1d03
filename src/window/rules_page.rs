//! Opens and closes the page of rules. It opens by itself on the first visit to each puzzle.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::action::Action;
use super::dialog::Dialog;
use super::ui::widgets::Ui;
use crate::input::Origin;
use crate::locale::msg;
use crate::playback::{Heading, PlaybackCommand};
use crate::puzzle::PuzzleKind;
use crate::scene::canvas::Type;
use crate::scene::layout::Slice;
use crate::scene::lessons::RulesPage;
use crate::scene::theme::text_size;
use crate::scene::{Cases, Mode, PlaybackState, SceneSystems};

pub fn plugin(app: &mut App) {
    app.add_observer(open_or_close);
    app.add_systems(Update, (introduce_puzzle, show_page).chain().in_set(SceneSystems::Spawn));
}

#[derive(Resource, Default)]
pub struct Introductions {
    /// The puzzles whose rules have been shown.
    pub made: BTreeSet<PuzzleKind>,
    /// Not for somebody who named an input, and so knows what they came for.
    pub are_wanted: bool,
}

fn open_or_close(
    action: On<Action>,
    mut dialog: ResMut<Dialog>,
    mut playback: ResMut<PlaybackState>,
) {
    match *action {
        Action::ToggleRules if *dialog != Dialog::Rules => {
            *dialog = Dialog::Rules;
            playback.apply(PlaybackCommand::Pause);
        }
        // These change how the page looks, and nothing behind it.
        Action::ToggleLanguage | Action::ToggleTheme | Action::ToggleFullScreen => {}
        _ if *dialog == Dialog::Rules => *dialog = Dialog::None,
        _ => {}
    }
}

fn introduce_puzzle(
    cases: Res<Cases>,
    mode: Res<State<Mode>>,
    mut dialog: ResMut<Dialog>,
    mut introductions: ResMut<Introductions>,
) {
    let Some(entry) = cases.entry() else { return };
    let puzzle = entry.case().puzzle();
    let is_due = introductions.are_wanted
        && !introductions.made.contains(&puzzle)
        && matches!(entry.origin, Origin::Example(_));
    if is_due && *dialog == Dialog::None && **mode == Mode::Watching {
        *dialog = Dialog::Rules;
    }
    if *dialog == Dialog::Rules {
        introductions.made.insert(puzzle);
    }
}

fn show_page(mut commands: Commands, dialog: Res<Dialog>) {
    if *dialog == Dialog::Rules {
        commands.insert_resource(RulesPage);
    } else {
        commands.remove_resource::<RulesPage>();
    }
}

/// Says how to go on, where the timeline would be.
pub fn paint_ways_on(mut ui: Ui, mode: Res<State<Mode>>, dialog: Res<Dialog>) {
    if *dialog != Dialog::Rules {
        return;
    }
    ui.backdrop(ui.panels.body, Action::ToggleRules);
    let Some(mut row) = ui.take_over_footer() else { return };
    if **mode == Mode::Watching {
        let play = Action::Play(PlaybackCommand::TogglePlay(Heading::Forwards));
        ui.key_button(&mut row, "Space", &msg!("rules-watch"), true, play);
        ui.key_button(&mut row, "Q", &msg!("rules-try"), false, Action::ToggleQuiz);
        ui.key_button(&mut row, "V", &msg!("rules-tour"), false, Action::ShowTour);
        ui.key_button(&mut row, "Ctrl+O", &msg!("rules-check"), false, Action::OpenFiles);
    }
    row.take_left(16.0);
    let style = Type::regular(text_size::LABEL, ui.canvas.palette.dim);
    ui.label(row, &msg!("rules-go-on"), style);
}
