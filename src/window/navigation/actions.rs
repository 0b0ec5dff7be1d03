//! The actions that move the playhead, choose a case or change a setting.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::input::Origin;
use crate::locale::{Msg, msg};
use crate::model::generate::Recipe;
use crate::model::{Comparison, PuzzleKind};
use crate::playback::PlaybackCommand;
use crate::puzzles::Case;
use crate::scene::board_view::{BoardView, CameraPosition};
use crate::scene::camera::Zoom;
use crate::scene::cases::{CaseEntry, UniqueId};
use crate::scene::{Cases, Mode, PlaybackState, Settings};
use crate::style::{Layout, Motion};
use crate::system::seed::fresh_seed;
use crate::window::action::Action;
use crate::window::ui::notices::Notice;

pub fn plugin(app: &mut App) {
    // A film has a playhead of its own.
    app.add_observer(move_playhead.run_if(not(in_state(Mode::Film))));
    app.add_observer(choose_case).add_observer(change_option);
    app.add_observer(change_look).add_observer(zoom_board);
}

fn move_playhead(action: On<Action>, mut playback: ResMut<PlaybackState>) {
    const SLOWEST_IN_CYCLE: f64 = 0.5;
    const FASTEST_IN_CYCLE: f64 = 8.0;
    match *action {
        Action::Play(command) => playback.apply(command),
        Action::CycleSpeed if playback.speed() < FASTEST_IN_CYCLE => {
            playback.apply(PlaybackCommand::Faster)
        }
        Action::CycleSpeed => {
            while playback.speed() > SLOWEST_IN_CYCLE {
                playback.apply(PlaybackCommand::Slower);
            }
        }
        _ => {}
    }
}

fn choose_case(
    action: On<Action>,
    mut cases: ResMut<Cases>,
    settings: Res<Settings>,
    mut last_seen: Local<HashMap<PuzzleKind, UniqueId>>,
) {
    let Some(entry) = cases.entry() else { return };
    let current = entry.case().puzzle();
    let rule = settings.variant_for(entry).rule;
    last_seen.insert(current, entry.id);
    let index = cases.index;
    let count = cases.entries.len();
    match *action {
        Action::ShowCase(index) => cases.select(index),
        Action::StepCase(by) => {
            cases.select((index as isize + by).rem_euclid(count as isize) as usize)
        }
        Action::ShowPuzzle(puzzle) => {
            let remembered =
                cases.entries.iter().position(|entry| Some(&entry.id) == last_seen.get(&puzzle));
            match remembered.or_else(|| cases.iter().position(|case| case.puzzle() == puzzle)) {
                Some(index) => cases.select(index),
                None => {
                    let loaded: Vec<_> =
                        puzzle.examples().iter().map(|example| example.load()).collect();
                    cases.insert(count, loaded.iter().flat_map(CaseEntry::all_of));
                }
            }
        }
        Action::GenerateCase => {
            let seed = fresh_seed();
            let recipe = Recipe { size: current.watchable_size(), rule, solvable: true };
            let title = Some(msg!("dealt-case", seed = seed.to_string()));
            let generated = current.random_cases(recipe, seed).next();
            if let Some(input) = generated {
                let case = Case { rule, title, ..Case::new(input) };
                cases.insert(index + 1, [CaseEntry::new(case, Origin::Generated)]);
            }
        }
        _ => {}
    }
}

fn change_option(
    action: On<Action>,
    mut commands: Commands,
    mut cases: ResMut<Cases>,
    mut settings: ResMut<Settings>,
) {
    let Some(entry) = cases.entry() else { return };
    let puzzle = entry.case().puzzle();
    let variant = settings.variant_for(entry);
    let comparison = settings.comparison_for(entry);
    match *action {
        Action::ToggleTurns if !puzzle.has_turns() => {
            commands.trigger(Notice::info(msg!("no-turns-here")))
        }
        Action::ToggleTurns if settings.models.is_some() => {
            commands.trigger(Notice::info(msg!("model-has-one-turn")))
        }
        Action::ToggleTurns => {
            if let Some(entry) = cases.entry_mut() {
                entry.turns = Some(variant.rule.turns.other());
            }
            settings.comparison.take_if(|it| *it == Comparison::Turns);
        }
        Action::NextStrategy => {
            let strategies = settings.strategies_for(entry);
            let current = strategies.iter().position(|it| *it == variant.strategy);
            if let Some(&next) = strategies.iter().cycle().nth(current.map_or(0, |at| at + 1)) {
                settings.use_strategy(next);
                let line =
                    Msg::join([puzzle.strategy_title(next), puzzle.strategy_summary(next)], ": ");
                commands.trigger(Notice::info(line));
            }
        }
        Action::UseStrategy(strategy) => settings.use_strategy(strategy),
        Action::NextComparison => {
            let choices =
                [None].into_iter().chain(settings.comparisons_for(entry).into_iter().map(Some));
            settings.comparison =
                choices.skip_while(|choice| *choice != comparison).nth(1).flatten();
        }
        _ => {}
    }
}

fn change_look(action: On<Action>, mut commands: Commands, mut settings: ResMut<Settings>) {
    match *action {
        Action::ToggleLanguage => settings.lang = settings.lang.other(),
        Action::ToggleTheme => settings.theme = settings.theme.other(),
        Action::ToggleMotion => {
            settings.motion = settings.motion.other();
            // A paused picture looks the same either way.
            commands.trigger(Notice::info(match settings.motion {
                Motion::Full => msg!("motion-full"),
                Motion::Calm => msg!("motion-calm"),
            }));
        }
        Action::ToggleLayout => {
            settings.layout =
                if settings.layout == Layout::Full { Layout::Board } else { Layout::Full }
        }
        _ => {}
    }
}

fn zoom_board(action: On<Action>, mut zoom: ResMut<Zoom>, board_views: Query<&BoardView>) {
    let Some(board_view) = board_views.iter().next() else { return };
    *zoom = match (*action, *zoom) {
        (Action::ZoomToFit, _) => default(),
        (Action::ZoomBy(factor), Zoom::Fixed(camera)) => Zoom::Fixed(CameraPosition {
            cell_size: board_view.clamp_cell_size(camera.cell_size * factor),
            ..camera
        }),
        // Past a limit, further presses would only have to be undone.
        (Action::ZoomBy(factor), Zoom::Following(old)) => Zoom::Following(
            old * board_view.clamp_cell_size(board_view.cell_size() * factor)
                / board_view.cell_size(),
        ),
        (_, unchanged) => unchanged,
    };
}
