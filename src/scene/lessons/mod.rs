//! The rules page, the legend, the map and a wrong answer's picture, for any puzzle.

mod legend;
mod map;
mod rules_page;
mod signs;
mod wrong_answer;

use bevy::prelude::*;

pub use self::rules_page::{RulesPage, paint_rules};
use super::SceneSystems;
use super::canvas::Canvas;
use super::painter::BoardPainter;
use super::state::PuzzleState;

/// Adds these pictures for the puzzle whose state resource is `S`.
pub(super) fn plugin<S: PuzzleState<Puzzle: BoardPainter>>(app: &mut App) {
    app.add_systems(
        Update,
        wrong_answer::attach_answer_pictures::<S::Puzzle>.in_set(SceneSystems::Spawn),
    );
    let painters = (
        map::paint_maps::<S>.in_set(SceneSystems::PaintMaps),
        legend::paint_legend::<S>.in_set(SceneSystems::PaintBoards),
        (
            wrong_answer::paint_answer_pictures::<S::Puzzle>,
            rules_page::paint_rules_page::<S::Puzzle>.run_if(resource_exists::<RulesPage>),
        )
            .chain()
            .in_set(SceneSystems::PaintPages),
    );
    app.add_systems(
        Update,
        painters.run_if(resource_exists::<S>).run_if(resource_exists::<Canvas>),
    );
}
