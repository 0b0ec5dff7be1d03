//! The system sets of a frame, in the order in which they run.

use bevy::prelude::*;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SceneSystems {
    Input,
    Open,
    Load,
    Spawn,
    Advance,
    Expose,
    Layout,
    Aim,
    Pose,
    PaintBackground,
    PaintMaps,
    PaintBoards,
    PaintPanels,
    PaintPages,
    PaintOverlays,
    Present,
}
