//! Distancing in Bevy: people, partitions and probes.

mod conviction;
mod figure;
mod near_cells;
mod overview;
mod paint;
mod pieces;
mod poses;
mod probe_lines;
mod probes;
mod seats;
mod sounds;
mod state;
mod thumbnails;
mod view;

use bevy::prelude::*;

pub use self::pieces::{Partition, Person};
pub use self::probes::{Finding, Probe};
pub use self::state::DistancingState;
use super::canvas::Canvas;
use super::state::expose;
use super::{SceneSystems, lessons};

pub(super) fn plugin(app: &mut App) {
    app.register_type::<Person>().register_type::<Partition>().register_type::<Probe>();
    app.add_systems(Update, pieces::spawn_pieces.in_set(SceneSystems::Spawn));
    app.add_systems(Update, expose::<DistancingState>.in_set(SceneSystems::Expose));
    app.add_plugins((lessons::plugin::<DistancingState>, super::replay::plugin::<DistancingState>));
    let while_shown = (
        view::aim_camera.in_set(SceneSystems::Aim),
        (poses::pose_people, poses::pose_partitions, probes::sync_probes)
            .in_set(SceneSystems::Pose),
        paint::paint_room.in_set(SceneSystems::PaintBoards).run_if(resource_exists::<Canvas>),
    );
    app.add_systems(Update, while_shown.run_if(resource_exists::<DistancingState>));
}
