//! Proves which numbers of a program's items name a place of the board.
//!
//! The program is run on scenes that each keep to another corner of the board. A reading of its
//! numbers is accepted only if it is the one reading that keeps every item in that corner.

use std::collections::HashSet;

use super::mapping::{Mapping, extent_of};
use crate::model::place::{Place, PlaceRange};
use crate::model::replay::Replay;
use crate::model::view::Coordinates;
use crate::model::{Cell, Direction, Rule};

/// Longer items are not searched further, since the readings grow with the square.
const MOST_SLOTS: usize = 6;

/// What a pair of numbers means on one input's board.
#[derive(Clone, Copy)]
pub struct BoardShape {
    pub coordinates: Coordinates,
    /// How many values the first and the second number take.
    pub extent: Cell,
}

impl BoardShape {
    pub fn of<P: Replay>(puzzle: &P) -> Self {
        let extent = match P::COORDINATES {
            Coordinates::Cells => extent_of(&puzzle.boards()),
            Coordinates::Points => {
                let [x, y] = puzzle.place_range(0, Rule::default()).last;
                Cell::new(x + 1, y + 1)
            }
        };
        Self { coordinates: P::COORDINATES, extent }
    }

    pub fn is_wall(self) -> bool {
        self.coordinates == Coordinates::Points
    }

    pub fn contains(self, place: Place) -> bool {
        PlaceRange::of_cells(self.extent, 0).contains(place)
    }
}

/// The places of one proof scene.
pub struct SceneMap {
    pub shape: BoardShape,
    /// Ever wider sets of places: the pieces, the open cells, and those with the ring round them.
    reaches: [Vec<Place>; 3],
}

impl SceneMap {
    pub fn of<P: Replay>(puzzle: &P) -> Self {
        let open = puzzle.open_places();
        let mut ringed = open.clone();
        for place in &open {
            if let Place::Cell(cell) = place {
                ringed.extend(Direction::ALL.map(|way| Place::Cell(cell.next(way))));
            }
        }
        Self { shape: BoardShape::of(puzzle), reaches: [puzzle.piece_places(), open, ringed] }
    }
}

/// What tells an upright part from a flat one.
#[derive(Clone, Copy, Debug, PartialEq)]
enum KindSource {
    Cell,
    /// Every item is of one kind.
    Fixed {
        is_upright: bool,
    },
    Slot {
        at: usize,
        upright: i64,
    },
    /// Nothing does, so an item stands for both parts that start at a point.
    Point,
}

/// One way to read a place from an item's numbers, which are called its slots.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlaceReading {
    axes: Mapping,
    kind: KindSource,
}

impl PlaceReading {
    pub fn place(self, slots: &[i64], shape: BoardShape) -> Option<Place> {
        let cell = self.axes.place(slots, shape.extent).cell()?;
        let Cell { row: x, col: y } = cell;
        Some(match self.kind {
            KindSource::Cell => Place::Cell(cell),
            KindSource::Fixed { is_upright } => Place::Edge { x, y, is_upright },
            KindSource::Slot { at, upright } => {
                Place::Edge { x, y, is_upright: *slots.get(at)? == upright }
            }
            KindSource::Point => Place::Point { x, y },
        })
    }

    fn uses(self, slot: usize) -> bool {
        !self.axes.is_layer(slot)
    }
}

/// Every item that a collection ever held in one scene, as its slots.
pub struct HeldItems<'s> {
    pub scene: &'s SceneMap,
    pub items: HashSet<Vec<i64>>,
}

/// The readings of an item that holds a place, or several places one after another.
pub fn prove(held: &[HeldItems]) -> Option<Vec<PlaceReading>> {
    let held: Vec<_> = held.iter().filter(|it| !it.items.is_empty()).collect();
    // A table of directions is the same in every scene, and one scene alone proves nothing.
    let first = *held.first().filter(|first| held.iter().any(|it| it.items != first.items))?;
    let slots = held.iter().flat_map(|it| &it.items).map(Vec::len).min()?.min(MOST_SLOTS);
    let fitting = |readings: &[PlaceReading], reach: usize| -> Vec<PlaceReading> {
        let fits = |reading: &PlaceReading| {
            held.iter().all(|HeldItems { scene, items }| {
                let is_within =
                    |place: Place| scene.reaches[reach].iter().any(|it| place.covers(*it));
                items.iter().all(|item| reading.place(item, scene.shape).is_some_and(is_within))
            })
        };
        readings.iter().copied().filter(fits).collect()
    };
    let uses = |readings: &[PlaceReading], slot| readings.iter().filter(|it| it.uses(slot)).count();
    let is_unique = |readings: &[PlaceReading]| (0..slots).all(|slot| uses(readings, slot) <= 1);

    for kinds in kind_sources(first, slots) {
        let mut readings = Vec::new();
        for axes in Mapping::all(slots) {
            let is_apart = |kind: &&KindSource| !matches!(kind, KindSource::Slot { at, .. } if !axes.is_layer(*at));
            readings.extend(
                kinds.iter().filter(is_apart).map(|kind| PlaceReading { axes, kind: *kind }),
            );
        }
        let ringed = fitting(&readings, 2);
        let open = fitting(&ringed, 1);
        let pieces = fitting(&open, 0);
        // An item may hold a piece besides the cell that it is about, which must not be left out.
        let explains_all = (0..slots).all(|slot| uses(&open, slot) == 0 || uses(&pieces, slot) > 0);
        let narrowest = [if explains_all { pieces } else { Vec::new() }, open, ringed]
            .into_iter()
            .find(|it| !it.is_empty());
        if let Some(found) = narrowest {
            return is_unique(&found).then_some(found);
        }
    }
    None
}

/// The ways to tell a kind, in groups from the most specific on.
fn kind_sources(held: &HeldItems, slots: usize) -> Vec<Vec<KindSource>> {
    if !held.scene.shape.is_wall() {
        return vec![vec![KindSource::Cell]];
    }
    let mut by_slot = Vec::new();
    for at in 0..slots {
        let values: HashSet<_> = held.items.iter().map(|item| item[at]).collect();
        if values.len() == 2 {
            by_slot.extend(values.into_iter().map(|upright| KindSource::Slot { at, upright }));
        }
    }
    vec![
        [true, false].map(|is_upright| KindSource::Fixed { is_upright }).into(),
        by_slot,
        vec![KindSource::Point],
    ]
}
