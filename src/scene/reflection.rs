//! Lets an inspector look into the core's types, which know nothing of Bevy.

use bevy::reflect::{impl_reflect, impl_reflect_opaque};

use crate::model::Cell;
use crate::puzzles::pillars::{Part, PartKind};
use crate::puzzles::shisen::Letter;

impl_reflect!(
    #[type_path = "gridstep"]
    struct Cell {
        row: i32,
        col: i32,
    }
);

impl_reflect!(
    #[type_path = "gridstep"]
    enum PartKind {
        Pillar,
        Beam,
    }
);

impl_reflect!(
    #[type_path = "gridstep"]
    struct Part {
        x: i32,
        y: i32,
        kind: PartKind,
    }
);

impl_reflect_opaque!((in gridstep) Letter(Clone, Debug, PartialEq));
