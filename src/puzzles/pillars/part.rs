//! Pillars and beams, what holds them up, and what they may hold.

use std::collections::BTreeSet;

use serde::{Serialize, Serializer};

use crate::locale::{Msg, msg};
use crate::model::place::Place;
use crate::model::{Cell, Region};

/// The two kinds of part, numbered as the judge numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PartKind {
    /// From (x, y) up to (x, y + 1).
    Pillar = 0,
    /// From (x, y) across to (x + 1, y).
    Beam = 1,
}

/// A pillar or a beam, by the point where it starts. Parts sort as the answer lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Part {
    /// From the left.
    pub x: i32,
    /// From the floor.
    pub y: i32,
    /// Pillar or beam.
    pub kind: PartKind,
}

impl Part {
    pub(crate) const fn pillar(x: i32, y: i32) -> Self {
        Self { x, y, kind: PartKind::Pillar }
    }

    pub(crate) const fn beam(x: i32, y: i32) -> Self {
        Self { x, y, kind: PartKind::Beam }
    }

    pub(crate) fn from_numbers([x, y, kind]: [i32; 3]) -> Option<Self> {
        match kind {
            0 => Some(Self::pillar(x, y)),
            1 => Some(Self::beam(x, y)),
            _ => None,
        }
    }

    pub(crate) fn at(place: Place) -> Option<Self> {
        let Place::Edge { x, y, is_upright } = place else { return None };
        Some(if is_upright { Self::pillar(x, y) } else { Self::beam(x, y) })
    }

    /// The x and y of the top or the right end.
    pub(crate) fn far_end(self) -> [i32; 2] {
        match self.kind {
            PartKind::Pillar => [self.x, self.y.saturating_add(1)],
            PartKind::Beam => [self.x.saturating_add(1), self.y],
        }
    }

    pub(crate) fn fits(self, wall_size: i32) -> bool {
        self.x >= 0 && self.y >= 0 && self.far_end().iter().all(|end| *end <= wall_size)
    }

    /// The ways in which the part can be held, in the order in which they are tested. One is
    /// enough.
    pub(crate) fn supports(self) -> &'static [Support] {
        use Support::*;
        match self.kind {
            PartKind::Pillar if self.y == 0 => &[Floor],
            PartKind::Pillar => &[PillarBelow, BeamOnLeft, BeamOnRight],
            PartKind::Beam => &[PillarUnderLeft, PillarUnderRight, BeamsAtBothEnds],
        }
    }

    /// The first support that is there.
    pub(crate) fn held_by(self, stands: impl Fn(Part) -> bool) -> Option<Support> {
        self.supports().iter().copied().find(|support| support.parts(self).all(&stands))
    }

    pub(crate) fn floats_among(self, standing: &BTreeSet<Part>) -> bool {
        self.held_by(|needed| standing.contains(&needed)).is_none()
    }

    /// The parts that could rest on this one.
    pub(crate) fn dependants(self) -> Vec<Part> {
        let Self { x, y, kind } = self;
        match kind {
            PartKind::Pillar => {
                vec![Self::pillar(x, y + 1), Self::beam(x, y + 1), Self::beam(x - 1, y + 1)]
            }
            PartKind::Beam => vec![
                Self::pillar(x, y),
                Self::pillar(x + 1, y),
                Self::beam(x - 1, y),
                Self::beam(x + 1, y),
            ],
        }
    }

    /// The part's name. One that does not fit is only "off the wall", without coordinates.
    pub(crate) fn name_on(self, wall_size: i32) -> Msg {
        if self.fits(wall_size) { self.into() } else { msg!("pillars-beyond-edge") }
    }

    /// The line that the part lies on. Rows count down, so the wall rises from row 0 into negative
    /// rows.
    pub(crate) fn region(self) -> Region {
        let [x, y] = self.far_end();
        Region {
            min: Cell::new(y.saturating_neg(), self.x),
            max: Cell::new(self.y.saturating_neg(), x),
        }
    }
}

/// False only for a beam on the floor, which the judge never sends.
pub fn is_off_floor(part: &Part) -> bool {
    part.kind == PartKind::Pillar || part.y > 0
}

impl Serialize for Part {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y, self.kind as i32].serialize(serializer)
    }
}

impl From<Part> for Place {
    fn from(Part { x, y, kind }: Part) -> Self {
        Self::Edge { x, y, is_upright: kind == PartKind::Pillar }
    }
}

impl From<Part> for Msg {
    fn from(part: Part) -> Self {
        Place::from(part).into()
    }
}

/// One way for a part to be held up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Support {
    Floor,
    PillarBelow,
    BeamOnLeft,
    BeamOnRight,
    PillarUnderLeft,
    PillarUnderRight,
    BeamsAtBothEnds,
}

impl Support {
    /// The parts that must all stand for this to hold `part`.
    pub fn parts(self, Part { x, y, .. }: Part) -> impl Iterator<Item = Part> {
        let needed = match self {
            Self::Floor => [None, None],
            Self::PillarBelow | Self::PillarUnderLeft => [Some(Part::pillar(x, y - 1)), None],
            Self::PillarUnderRight => [Some(Part::pillar(x + 1, y - 1)), None],
            Self::BeamOnLeft => [Some(Part::beam(x - 1, y)), None],
            Self::BeamOnRight => [Some(Part::beam(x, y)), None],
            Self::BeamsAtBothEnds => [Some(Part::beam(x - 1, y)), Some(Part::beam(x + 1, y))],
        };
        needed.into_iter().flatten()
    }
}

impl From<Support> for Msg {
    fn from(support: Support) -> Self {
        match support {
            Support::Floor => msg!("pillars-row-floor"),
            Support::PillarBelow => msg!("pillars-row-below"),
            Support::BeamOnLeft => msg!("pillars-row-on-left"),
            Support::BeamOnRight => msg!("pillars-row-on-right"),
            Support::PillarUnderLeft => msg!("pillars-row-under-left"),
            Support::PillarUnderRight => msg!("pillars-row-under-right"),
            Support::BeamsAtBothEnds => msg!("pillars-row-both"),
        }
    }
}
