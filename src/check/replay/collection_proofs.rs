//! Learns, from runs on the proof scenes, which collections and arrays hold places, and how.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::datum::{Compound, Datum};
use super::execution::{ArrayAccess, Execution, OperationKind};
use super::layouts::{CollectionKey, CollectionLayout, ItemSource, is_walk};
use super::proof::{HeldItems, PlaceReading, SceneMap, prove};
use crate::check::instrument::ProbeTables;
use crate::puzzles::replay::{CollectionKind, DrawingStyle};

/// One traced run on a proof scene.
pub struct SceneRun<'r> {
    pub scene: SceneMap,
    pub execution: &'r Execution,
}

#[derive(Default)]
pub struct Proofs {
    pub collections: HashMap<CollectionKey, CollectionLayout>,
    /// The arrays whose subscripts name a place on a wall.
    wall_arrays: HashMap<CollectionKey, PlaceReading>,
}

impl Proofs {
    /// A table of lists is not drawn if there are `several_boards`, since it may have one for each.
    pub fn learn(runs: &[SceneRun], several_boards: bool, tables: &ProbeTables) -> Self {
        let mut histories = HashMap::<_, Vec<Vec<&Datum>>>::new();
        let mut inputs = HashSet::new();
        for (index, run) in runs.iter().enumerate() {
            for operation in &run.execution.operations {
                let Some(collection) = operation.collection() else { continue };
                if matches!(operation.kind, OperationKind::Hold { is_argument: true, .. })
                    && operation.depth() == 1
                    && !collection.key.function.is_empty()
                {
                    inputs.insert(&collection.key);
                }
                let history =
                    histories.entry(&collection.key).or_insert(vec![Vec::new(); runs.len()]);
                history[index].push(&collection.datum);
            }
        }
        let sources = if several_boards {
            &[ItemSource::Members][..]
        } else {
            &[ItemSource::Members, ItemSource::Values]
        };
        let proved = |(key, history): (&Arc<CollectionKey>, Vec<Vec<&Datum>>)| {
            let layout = sources.iter().find_map(|source| layout_of(*source, runs, &history))?;
            Some((CollectionKey::clone(key), layout))
        };
        let own = histories.into_iter().filter(|(key, _)| !inputs.contains(key));
        Self {
            collections: own.filter_map(proved).collect(),
            wall_arrays: wall_arrays(runs, tables),
        }
    }

    pub fn wall_reading(&self, access: &ArrayAccess, tables: &ProbeTables) -> Option<PlaceReading> {
        self.wall_arrays.get(&array_key(access, tables)).copied()
    }

    pub fn has_wall_arrays(&self) -> bool {
        !self.wall_arrays.is_empty()
    }

    pub fn is_wall_array(&self, name: &str) -> bool {
        self.wall_arrays.keys().any(|key| key.name == name)
    }
}

/// `history` has every state of one collection in each run.
fn layout_of(
    source: ItemSource,
    runs: &[SceneRun],
    history: &[Vec<&Datum>],
) -> Option<CollectionLayout> {
    let mut held = Vec::new();
    for (run, states) in runs.iter().zip(history) {
        let mut items = HashSet::new();
        for state in states {
            items.extend(source.items(state.container()?)?.into_iter().map(|item| item.slots));
        }
        held.push(HeldItems { scene: &run.scene, items });
    }
    let mut layout = CollectionLayout { source, readings: prove(&held)?, is_path: false };

    let mut has_long_walk = false;
    let mut is_always_walk = layout.readings.len() == 1;
    for (run, states) in runs.iter().zip(history) {
        for container in states.iter().filter_map(|state| state.container()) {
            let drawing = layout.drawing(container, run.scene.shape, 0)?;
            let places = drawing.items.iter().map(|item| item.place);
            // A list of the commands has a part twice, where one that stands never has.
            if !drawing.is_of_cells && places.clone().collect::<HashSet<_>>().len() < places.len() {
                return None;
            }
            has_long_walk |= places.len() >= 3;
            is_always_walk &=
                is_sequence(container) && drawing.style == DrawingStyle::Labels && is_walk(places);
        }
    }
    layout.is_path = has_long_walk && is_always_walk && source == ItemSource::Members;
    Some(layout)
}

fn is_sequence(container: &Compound) -> bool {
    matches!(
        container.kind,
        CollectionKind::List
            | CollectionKind::Tuple
            | CollectionKind::Stack
            | CollectionKind::Queue
    )
}

/// An array holds parts if every write that changes it is at a part that some command names.
fn wall_arrays(runs: &[SceneRun], tables: &ProbeTables) -> HashMap<CollectionKey, PlaceReading> {
    let mut written = HashMap::<_, Vec<HeldItems>>::new();
    let nothing =
        || runs.iter().map(|run| HeldItems { scene: &run.scene, items: HashSet::new() }).collect();
    for (index, run) in runs.iter().enumerate().filter(|(_, it)| it.scene.shape.is_wall()) {
        for access in run.execution.accesses().filter(|access| access.before != access.after) {
            let held = written.entry(array_key(access, tables)).or_insert_with(nothing);
            held[index].items.insert(access.indices.clone());
        }
    }
    written.into_iter().filter_map(|(key, held)| Some((key, prove(&held)?.pop()?))).collect()
}

fn array_key(access: &ArrayAccess, tables: &ProbeTables) -> CollectionKey {
    let by_name =
        || CollectionKey { function: String::new(), name: tables.sites[access.site].name.clone() };
    access.collection.as_deref().cloned().unwrap_or_else(by_name)
}
