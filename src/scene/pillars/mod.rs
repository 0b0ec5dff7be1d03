//! Pillars & Beams in Bevy: the parts that commands name, and the checks of their supports.

mod checklist;
mod checks;
mod collapse;
mod commands;
mod edit;
mod figure;
mod light;
mod load_path;
mod marks;
mod paint;
mod parts;
mod physics;
mod pieces;
mod poses;
mod sounds;
mod state;
mod view;

use bevy::prelude::*;

pub use self::checks::SupportCheck;
pub use self::pieces::{Beam, Pillar};
pub use self::state::PillarsState;
use super::canvas::Canvas;
use super::state::expose;
use super::{SceneSystems, lessons};

pub(super) fn plugin(app: &mut App) {
    app.register_type::<Pillar>().register_type::<Beam>().register_type::<SupportCheck>();
    app.add_systems(Update, pieces::spawn_pieces.in_set(SceneSystems::Spawn));
    app.add_systems(Update, expose::<PillarsState>.in_set(SceneSystems::Expose));
    app.add_plugins((lessons::plugin::<PillarsState>, super::replay::plugin::<PillarsState>));
    let while_shown = (
        (view::aim_camera, collapse::prepare_collapses).in_set(SceneSystems::Aim),
        (poses::pose_parts, checks::sync_support_checks).in_set(SceneSystems::Pose),
        paint::paint_wall.in_set(SceneSystems::PaintBoards).run_if(resource_exists::<Canvas>),
    );
    app.add_systems(Update, while_shown.run_if(resource_exists::<PillarsState>));
}
