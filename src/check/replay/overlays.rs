//! Which of a program's own arrays are drawn on the board, and for how long.

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::Value;

use super::execution::ArrayAccess;
use super::mapping::{Mapping, Plane};
use super::values::label_text;
use crate::check::instrument::ProbeTables;
use crate::puzzles::replay::{CellLabel, Overlay};

/// How an array's contents compare at the next access to it.
#[derive(Clone, Copy, PartialEq)]
pub enum NextContents {
    Same,
    /// The array was reset or replaced at some unknown point in between.
    Changed,
    /// The array is not accessed again.
    Unknown,
}

/// For each access, how the array's contents compare at the next one.
pub fn next_contents_of(accesses: &[&ArrayAccess], tables: &ProbeTables) -> Vec<NextContents> {
    let mut next: HashMap<&str, &ArrayAccess> = HashMap::new();
    let mut all_next_contents = vec![NextContents::Unknown; accesses.len()];
    for (access, next_contents) in accesses.iter().zip(&mut all_next_contents).rev() {
        if let Some(later) = next.insert(&tables.sites[access.site].name, access) {
            let is_same = later.before == access.after || later.after == access.after;
            *next_contents = if is_same { NextContents::Same } else { NextContents::Changed };
        }
    }
    all_next_contents
}

struct ShownOverlay {
    array: String,
    overlay: Arc<Overlay>,
    next_contents: NextContents,
    /// The depth of the call that last accessed the array.
    depth: usize,
}

/// The overlays on show: at most two, with the latest last.
#[derive(Default)]
pub struct Overlays(Vec<ShownOverlay>);

impl Overlays {
    pub fn show(
        &mut self,
        array: &str,
        mut overlay: Overlay,
        next_contents: NextContents,
        depth: usize,
    ) {
        let own_slot = self.0.iter().find(|it| it.array == array).map(|it| it.overlay.slot);
        // Another overlay stays only if it is certain not to be this array under another name.
        self.0.retain(|other| other.array != array && other.next_contents == NextContents::Same);
        self.0.drain(..self.0.len().saturating_sub(1));
        overlay.slot = own_slot.unwrap_or(self.0.first().map_or(0, |other| 1 - other.overlay.slot));
        self.0.push(ShownOverlay {
            array: array.into(),
            overlay: Arc::new(overlay),
            next_contents,
            depth,
        });
    }

    /// Drops each overlay whose array is about to be reset, once the call that used it has
    /// returned.
    pub fn return_to(&mut self, depth: usize) {
        self.0.retain(|shown| shown.next_contents != NextContents::Changed || shown.depth <= depth);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn all(&self) -> Vec<Arc<Overlay>> {
        self.0.iter().map(|shown| Arc::clone(&shown.overlay)).collect()
    }
}

/// The overlay for one layer of an array. Its name shows the layer, as in `visited[·][·][2]`.
pub fn overlay_of(
    array: &str,
    mapping: Mapping,
    indices: &[i64],
    plane: &Plane,
    blank: &Value,
) -> Overlay {
    let mut name = array.to_owned();
    if indices.len() > 2 {
        for (at, index) in indices.iter().enumerate() {
            name += &if mapping.is_layer(at) { format!("[{index}]") } else { "[·]".into() };
        }
    }
    let marked = plane.iter().filter(|(_, value)| *value != blank && !value.is_null());
    Overlay {
        name,
        slot: 0,
        labels: marked.map(|(cell, value)| CellLabel { cell, text: label_text(value) }).collect(),
    }
}
