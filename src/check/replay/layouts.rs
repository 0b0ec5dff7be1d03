//! How a proved collection lies on the board, and what is drawn for it.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde_json::Value;

use super::datum::{Compound, Datum};
use super::proof::{BoardShape, PlaceReading};
use super::values::label_text;
use crate::model::place::Place;
use crate::puzzles::replay::{CollectionKind, Drawing, DrawingStyle, DrawnItem};

/// Names a collection in every run alike, by the variable that holds it first.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CollectionKey {
    /// Empty for a field or a global.
    pub function: String,
    pub name: String,
}

/// Where in a collection its places are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ItemSource {
    /// The elements of a list or a set, or the keys of a map.
    Members,
    /// The values of a map or of a table of lists. Each is one item, or a list of them.
    Values,
}

/// One thing in a collection that may name a place.
pub struct PlacedItem {
    pub slots: Vec<i64>,
    pub label: String,
}

impl ItemSource {
    /// `None` if the collection does not have this form.
    pub fn items(self, container: &Compound) -> Option<Vec<PlacedItem>> {
        if container.kind == CollectionKind::Object && !container.is_keyed() {
            return None;
        }
        let mut items = Vec::new();
        for (index, entry) in container.entries.iter().enumerate() {
            match (self, &entry.key) {
                (Self::Members, Some(key)) => {
                    items.push(PlacedItem { slots: slots_of(key), label: label_of(&entry.value) })
                }
                (Self::Members, None) if as_group(&entry.value).is_some() => return None,
                (Self::Members, None) => items.push(PlacedItem {
                    slots: slots_of(&entry.value),
                    label: (index + 1).to_string(),
                }),
                (Self::Values, _) if entry.value == Datum::Scalar(Value::Null) => {}
                (Self::Values, key) => {
                    let label = key.as_ref().map_or(format!("[{index}]"), label_of);
                    let members = as_group(&entry.value)
                        .map_or(vec![&entry.value], |it| it.members().collect());
                    items.extend(
                        members
                            .into_iter()
                            .map(|it| PlacedItem { slots: slots_of(it), label: label.clone() }),
                    );
                }
            }
        }
        Some(items)
    }
}

/// The container, if it holds nothing but other containers.
fn as_group(datum: &Datum) -> Option<&Compound> {
    let holds_items = |it: &&Compound| {
        it.entries.iter().all(|entry| entry.key.is_none() && entry.value.container().is_some())
    };
    datum.container().filter(holds_items).filter(|it| it.kind != CollectionKind::Other)
}

fn label_of(datum: &Datum) -> String {
    if let Datum::Scalar(value) = datum { label_text(value) } else { String::new() }
}

/// An item's numbers. A string such as `"1,2"` gives those in it, and any other one a number that
/// is no coordinate, so that it can still tell a kind.
pub fn slots_of(item: &Datum) -> Vec<i64> {
    let code = |text: &str| (BuildHasherDefault::<DefaultHasher>::new().hash_one(text) >> 2) as i64;
    let word = |text: &str| text.parse().unwrap_or_else(|_| code(text));
    let mut slots = Vec::new();
    for scalar in item.scalars() {
        match scalar {
            Value::String(text) => {
                let words = text.split(|it: char| !it.is_alphanumeric() && it != '-');
                slots.extend(words.filter(|it| !it.is_empty()).map(word));
            }
            Value::Bool(truth) => slots.push(i64::from(*truth)),
            other => slots.push(other.as_i64().unwrap_or(i64::MAX)),
        }
    }
    slots
}

#[derive(Clone)]
pub struct CollectionLayout {
    pub source: ItemSource,
    pub readings: Vec<PlaceReading>,
    /// Whether each of its cells was always next to the one before.
    pub is_path: bool,
}

impl CollectionLayout {
    /// The place that a search for this item asks about.
    pub fn place_sought(&self, item: &Datum, shape: BoardShape) -> Option<Place> {
        match (self.source, &self.readings[..]) {
            (ItemSource::Members, [reading]) => reading.place(&slots_of(item), shape),
            _ => None,
        }
    }

    /// `None` if the collection now holds something else than it was proved to.
    pub fn drawing(&self, container: &Compound, shape: BoardShape, slot: usize) -> Option<Drawing> {
        let mut items = Vec::new();
        let mut left_out = container.size.saturating_sub(container.entries.len());
        for PlacedItem { slots, label } in self.source.items(container)? {
            for reading in &self.readings {
                let place = reading.place(&slots, shape)?;
                if shape.contains(place) {
                    items.push(DrawnItem { place, label: label.clone() });
                } else {
                    left_out += 1;
                }
            }
        }
        let is_of_cells = !shape.is_wall();
        let is_ordered = !matches!(container.kind, CollectionKind::Set | CollectionKind::Heap);
        let has_own_labels = container.is_keyed() || self.source == ItemSource::Values;
        let style = if self.is_path && left_out == 0 && is_walk(items.iter().map(|it| it.place)) {
            DrawingStyle::Line
        } else if has_own_labels || is_ordered && is_of_cells {
            DrawingStyle::Labels
        } else {
            items.iter_mut().for_each(|item| item.label.clear());
            DrawingStyle::Shading
        };
        Some(Drawing { style, is_of_cells, slot, items, left_out })
    }
}

/// Whether each place is a cell next to the one before.
pub fn is_walk(places: impl Iterator<Item = Place> + Clone) -> bool {
    places
        .clone()
        .zip(places.skip(1))
        .all(|pair| matches!(pair, (Place::Cell(a), Place::Cell(b)) if a.distance(b) == 1))
}
