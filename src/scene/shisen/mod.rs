//! Shisen-Sho in Bevy: tiles, walls and routes.

mod answer_row;
mod faces;
mod figure;
mod letter_row;
mod matching;
mod paint;
mod pieces;
mod poses;
mod route_lines;
mod routes;
mod rows;
mod search;
mod sounds;
mod state;
mod tiles;
mod view;

use bevy::prelude::*;

pub use self::pieces::{Tile, Wall};
pub use self::routes::{Route, RouteOutcome};
pub use self::state::ShisenState;
use super::canvas::Canvas;
use super::state::expose;
use super::{SceneSystems, lessons};

pub(super) fn plugin(app: &mut App) {
    app.register_type::<Tile>().register_type::<Wall>().register_type::<Route>();
    app.add_systems(Update, pieces::spawn_pieces.in_set(SceneSystems::Spawn));
    app.add_systems(Update, expose::<ShisenState>.in_set(SceneSystems::Expose));
    app.add_plugins((lessons::plugin::<ShisenState>, super::replay::plugin::<ShisenState>));
    let while_shown = (
        view::aim_camera.in_set(SceneSystems::Aim),
        (poses::pose_tiles, poses::pose_walls, routes::sync_routes).in_set(SceneSystems::Pose),
        paint::paint_board.in_set(SceneSystems::PaintBoards).run_if(resource_exists::<Canvas>),
    );
    app.add_systems(Update, while_shown.run_if(resource_exists::<ShisenState>));
}
