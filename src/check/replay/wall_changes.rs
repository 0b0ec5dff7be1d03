//! Follows which parts a program stores or erases while it carries out a command.

use std::ops::Range;
use std::sync::Arc;

use serde_json::Value;

use super::execution::{Operation, OperationKind};
use super::holdings::Collection;
use super::layouts::CollectionKey;
use super::survey::Survey;
use super::values::element;
use crate::model::place::Place;
use crate::model::replay::PartChange;
use crate::model::replay::PartChangeKind::{Erased, Stored, Toggled};

/// The parts that a program has stored or erased since the current command began, at each operation.
#[derive(Default)]
pub struct WallChanges(Vec<WallChange>);

struct WallChange {
    /// The index of the operation from which it holds.
    from: usize,
    parts: Vec<PartChange>,
}

/// An operation that stores or erases another part than its command's.
pub struct StrayChange {
    pub index: usize,
    pub part: Place,
}

impl WallChanges {
    /// `iterations` has the operations of each command, and `commanded` its part.
    pub fn find(survey: &Survey, iterations: &[Range<usize>], commanded: &[Place]) -> Self {
        let Some(first) = iterations.first() else { return Self::default() };
        let mut stores = PartStores::before(survey, first.start);
        let mut changes = Self::default();
        for (iteration, own_part) in iterations.iter().zip(commanded) {
            let held_at_start = stores.parts();
            let mut log = PartLog::of(*own_part);
            let mut store_changes = Vec::new();
            for index in iteration.clone() {
                let is_about_store = stores.follow(&survey.operations[index]);
                if is_about_store
                    && let Some(before) = &held_at_start
                    && let Some(now) = stores.parts()
                {
                    store_changes = difference(before, &now);
                } else {
                    log.follow(survey, index);
                }
                let rewritten = log.rewritten().map(|part| PartChange { part, kind: Toggled });
                let mut parts: Vec<_> = rewritten.chain(store_changes.iter().copied()).collect();
                // The command's own part also counts in a copy, on which a program may try it out.
                let balance = log.balance;
                if balance != 0 && parts.iter().all(|it| it.part != *own_part) {
                    let kind = if balance > 0 { Stored } else { Erased };
                    parts.push(PartChange { part: *own_part, kind });
                }
                changes.set(index, parts);
            }
            changes.set(iteration.end, Vec::new());
        }
        changes
    }

    fn set(&mut self, from: usize, parts: Vec<PartChange>) {
        if self.at(from) != parts {
            self.0.push(WallChange { from, parts });
        }
    }

    pub fn at(&self, index: usize) -> &[PartChange] {
        let count = self.0.partition_point(|change| change.from <= index);
        self.0[..count].last().map_or(&[], |change| &change.parts)
    }

    /// A command's first change to the wall, if that leaves the command's own part as it was.
    pub fn stray_in(&self, command: Range<usize>, own_part: Place) -> Option<StrayChange> {
        let first = self.0.iter().find(|it| command.contains(&it.from) && !it.parts.is_empty())?;
        let is_stray = first.parts.iter().all(|it| it.part != own_part);
        is_stray.then(|| StrayChange { index: first.from, part: first.parts[0].part })
    }
}

/// Whether the operations leave a part in a collection or an array that did not have it before.
pub fn puts_up(survey: &Survey, part: Place, range: Range<usize>) -> bool {
    let mut log = PartLog::of(part);
    range.for_each(|index| log.follow(survey, index));
    log.balance > 0 || log.rewritten().any(|it| it == part)
}

/// What some operations have done to one part in any collection, and to all parts in arrays.
struct PartLog {
    part: Place,
    /// How often a collection has gained it, less how often one has lost it.
    balance: i32,
    writes: Vec<WrittenElement>,
}

struct WrittenElement {
    part: Place,
    before_first_write: Option<Value>,
    now: Option<Value>,
}

impl PartLog {
    fn of(part: Place) -> Self {
        Self { part, balance: 0, writes: Vec::new() }
    }

    fn follow(&mut self, survey: &Survey, index: usize) {
        if let OperationKind::Change { before, now } = &survey.operations[index].kind {
            let count = |collection: &Collection| {
                collection.places().iter().filter(|it| **it == self.part).count() as i32
            };
            self.balance += count(now) - count(before);
        } else if let Some(access) = survey.operations[index].access()
            && survey.is_write(index)
            && let Some(part @ Place::Edge { .. }) = survey.place_of(index)
        {
            let [before, now] =
                [&access.before, &access.after].map(|it| element(it, &access.indices));
            match self.writes.iter_mut().find(|it| it.part == part) {
                Some(written) => written.now = now,
                None => self.writes.push(WrittenElement { part, before_first_write: before, now }),
            }
        }
    }

    fn rewritten(&self) -> impl Iterator<Item = Place> {
        self.writes.iter().filter(|it| it.before_first_write != it.now).map(|it| it.part)
    }
}

/// The collections in which a program keeps its structure. Only those made before the first command
/// count, since a later one may be a list of parts to test.
struct PartStores(Vec<PartStore>);

struct PartStore {
    variable: Arc<CollectionKey>,
    held: Collection,
}

impl PartStores {
    fn before(survey: &Survey, index: usize) -> Self {
        let mut stores: Vec<PartStore> = Vec::new();
        // Where arrays hold the structure, no collection does.
        if !survey.tracer.proofs.has_wall_arrays() {
            let held = survey.operations[..index].iter().filter_map(|it| it.collection());
            for collection in held.filter(|it| it.contents.drawing.is_some()) {
                stores.retain(|it| it.variable != collection.key);
                stores.push(PartStore {
                    variable: Arc::clone(&collection.key),
                    held: collection.clone(),
                });
            }
        }
        Self(stores)
    }

    /// Returns whether the operation changes a store, or gives its variable another collection.
    fn follow(&mut self, operation: &Operation) -> bool {
        let Some(now) = operation.collection() else { return false };
        let is_affected = |store: &&mut PartStore| match &operation.kind {
            OperationKind::Hold { is_argument: true, .. } => false,
            OperationKind::Hold { holding, .. } if holding.is_new => now.key == store.variable,
            OperationKind::Hold { holding, .. } => *holding.name == store.variable.name,
            _ => now.contents.id == store.held.contents.id,
        };
        let Some(store) = self.0.iter_mut().find(is_affected) else { return false };
        store.held = now.clone();
        true
    }

    /// `None` if the log does not have them all.
    fn parts(&self) -> Option<Vec<Place>> {
        let is_whole = |it: &Collection| it.contents.drawing.is_some() && !it.contents.is_cut();
        let held = || self.0.iter().map(|store| &store.held);
        held().all(is_whole).then(|| held().flat_map(Collection::places).collect())
    }
}

/// The parts that are in just one of two lists.
fn difference(before: &[Place], now: &[Place]) -> Vec<PartChange> {
    let changed = before.iter().chain(now).filter(|it| before.contains(it) != now.contains(it));
    let kind = |part| if now.contains(part) { Stored } else { Erased };
    changed.map(|part| PartChange { part: *part, kind: kind(part) }).collect()
}
