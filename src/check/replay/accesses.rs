//! Makes the event of an access to an array that lies on the board.

use std::collections::HashMap;

use serde_json::Value;

use super::execution::ArrayAccess;
use super::tracer::Tracer;
use super::values::{element, resolve_negative_indices, shown_value};
use crate::model::Cell;
use crate::puzzles::replay::{Access, AccessPlace};
use crate::source::Language;

/// The last write to one element of an array.
struct LastWrite {
    step: usize,
    value: Value,
}

/// Where some indices lead.
pub struct AccessTarget {
    pub place: AccessPlace,
    pub is_on_board: bool,
}

pub struct AccessMaker<'t> {
    tracer: &'t Tracer,
    snapshot_side: usize,
    /// The last writes, by the array's name and then by the indices.
    last_writes: HashMap<String, HashMap<Vec<i64>, LastWrite>>,
}

impl<'t> AccessMaker<'t> {
    pub fn new(tracer: &'t Tracer, snapshot_side: usize) -> Self {
        Self { tracer, snapshot_side, last_writes: HashMap::new() }
    }

    pub fn forget_all_writes(&mut self) {
        self.last_writes.clear();
    }

    pub fn forget_writes(&mut self, access: &ArrayAccess) {
        self.last_writes.remove(self.name_of(access));
    }

    fn name_of<'a>(&self, access: &'a ArrayAccess) -> &'a str
    where
        't: 'a,
    {
        access
            .collection
            .as_ref()
            .map_or(&self.tracer.tables.sites[access.site].name, |key| &key.name)
    }

    /// The event for `step`. `target_of` says where indices of this array lead.
    pub fn event(
        &mut self,
        access: &ArrayAccess,
        step: usize,
        target_of: impl Fn(&[i64]) -> AccessTarget,
    ) -> Access {
        let site = &self.tracer.tables.sites[access.site];
        let language = self.tracer.language();
        let counted = match language {
            Language::Python => {
                resolve_negative_indices(&access.after, &access.indices, self.snapshot_side)
            }
            _ => None,
        };
        let indices = counted.as_ref().unwrap_or(&access.indices);
        let value = element(&access.after, indices)
            .filter(|it| !it.is_null() && indices.len() == site.subscripts);
        let AccessTarget { place, is_on_board } = target_of(&access.indices);
        let wraps_to: Option<Cell> = match target_of(indices) {
            AccessTarget { place: AccessPlace::Grid(other), is_on_board: true }
                if *indices != access.indices =>
            {
                other.cell()
            }
            _ => None,
        };
        let writes = self.last_writes.entry(self.name_of(access).to_owned()).or_default();
        let written_at = writes
            .get(&access.indices)
            .filter(|it| Some(&it.value) == value.as_ref())
            .map(|it| it.step);
        if let Some(value) = value.clone().filter(|_| site.writes) {
            writes.insert(access.indices.clone(), LastWrite { step, value });
        }
        // The source spells out only the last index of an access through a row.
        let (array, spelt_from) = site.indirect.as_ref().map_or((&site.name, 0), |it| (&it.row, 1));
        Access {
            array: array.clone(),
            indices: access.indices.iter().skip(spelt_from).copied().collect(),
            span: site.span.clone(),
            writes: site.writes,
            place,
            is_on_board,
            wraps_to,
            written_at,
            value: value.map(|value| shown_value(value, language)),
        }
    }
}
