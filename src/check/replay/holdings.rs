//! The collections of a traced program, and the variables that hold them, rebuilt from its log.

use std::collections::HashMap;
use std::sync::Arc;

use super::datum::Datum;
use super::layouts::{CollectionKey, CollectionLayout};
use super::log::LogKey;
use super::proof::BoardShape;
use crate::check::instrument::ProbeTables;
use crate::locale::text::strip_controls;
use crate::model::place::Place;
use crate::puzzles::replay::{CollectionKind, Contents, Drawing, MOST_DRAWN, NamedCollection};
use crate::source::Language;

/// One collection, as it is now.
#[derive(Clone)]
pub struct Collection {
    pub key: Arc<CollectionKey>,
    pub datum: Arc<Datum>,
    pub contents: Arc<Contents>,
}

impl Collection {
    /// The places that it is proved to hold.
    pub fn places(&self) -> Vec<Place> {
        self.contents.drawing.as_ref().map(Drawing::places).unwrap_or_default()
    }
}

/// A variable has been given a collection.
pub struct Holding {
    pub name: Arc<str>,
    pub collection: Collection,
    /// False if another variable held it already.
    pub is_new: bool,
}

struct Holder {
    name: Arc<str>,
    /// The variable's number in the probe tables. Python's have none.
    slot: Option<usize>,
    id: usize,
}

#[derive(Default)]
struct CallHolders {
    function: Option<usize>,
    function_name: Arc<str>,
    line: Option<usize>,
    holders: Vec<Holder>,
}

pub struct Holdings<'t> {
    tables: &'t ProbeTables,
    language: Language,
    layouts: &'t HashMap<CollectionKey, CollectionLayout>,
    shape: BoardShape,
    /// The calls under way, after an entry for the globals.
    calls: Vec<CallHolders>,
    collections: HashMap<usize, Collection>,
    /// The contents of a new collection, which are logged just before its first holder.
    unheld: Option<Datum>,
    /// The proved collections, in the order in which they took their colours.
    coloured: Vec<Arc<CollectionKey>>,
}

impl<'t> Holdings<'t> {
    pub fn new(
        tables: &'t ProbeTables,
        language: Language,
        layouts: &'t HashMap<CollectionKey, CollectionLayout>,
        shape: BoardShape,
    ) -> Self {
        let calls = vec![CallHolders::default()];
        Self {
            tables,
            language,
            layouts,
            shape,
            calls,
            collections: HashMap::new(),
            unheld: None,
            coloured: Vec::new(),
        }
    }

    pub fn enter(&mut self, key: &LogKey, function_name: Arc<str>) {
        let function = if let LogKey::Number(number) = key { Some(*number) } else { None };
        self.calls.push(CallHolders { function, function_name, ..CallHolders::default() });
    }

    pub fn leave(&mut self) {
        self.calls.truncate((self.calls.len() - 1).max(1));
    }

    pub fn move_to(&mut self, line: usize) {
        if let [_, .., call] = &mut self.calls[..] {
            call.line = Some(line);
        }
    }

    pub fn layout_of(&self, collection: &Collection) -> Option<&'t CollectionLayout> {
        self.layouts.get(&collection.key)
    }

    /// Notes a collection's contents. If it is not a new one, returns it as it was and as it is.
    pub fn update(&mut self, id: usize, datum: Datum) -> Option<[Collection; 2]> {
        let Some(before) = self.collections.get(&id).cloned() else {
            self.unheld = Some(datum);
            return None;
        };
        let now = self.store(id, Arc::clone(&before.key), datum);
        Some([before, now])
    }

    /// Notes what a variable holds. `None` if that is no collection.
    pub fn hold(&mut self, key: &LogKey, id: Option<usize>) -> Option<Holding> {
        let (name, slot, owner) = match *key {
            // Python marks a global with a dot.
            LogKey::Name(name) => match name.strip_prefix('.') {
                Some(global) => (global, None, 0),
                None => (name, None, self.calls.len() - 1),
            },
            LogKey::Number(slot) => {
                let variable = self.tables.variables.get(slot)?;
                let owner = variable
                    .function
                    .and_then(|it| self.calls.iter().rposition(|call| call.function == Some(it)));
                (variable.name.as_str(), Some(slot), owner.unwrap_or(0))
            }
        };
        let name: Arc<str> = strip_controls(name).into();
        let call = &mut self.calls[owner];
        let known = call.holders.iter().position(|it| it.slot == slot && it.name == name);
        match (known, id) {
            (Some(at), Some(id)) => call.holders[at].id = id,
            (Some(at), None) => drop(call.holders.remove(at)),
            (None, Some(id)) => call.holders.push(Holder { name: Arc::clone(&name), slot, id }),
            (None, None) => {}
        }
        let id = id?;
        if let Some(collection) = self.collections.get(&id) {
            return Some(Holding { name, collection: collection.clone(), is_new: false });
        }
        let key = Arc::new(CollectionKey {
            function: call.function_name.to_string(),
            name: name.to_string(),
        });
        let datum = self.unheld.take()?;
        Some(Holding { name, collection: self.store(id, key, datum), is_new: true })
    }

    fn store(&mut self, id: usize, key: Arc<CollectionKey>, datum: Datum) -> Collection {
        let contents = match &datum {
            Datum::Container(container) => Contents {
                id,
                kind: container.kind,
                size: container.size,
                brackets: container.brackets(),
                items: container.item_texts(self.language),
                drawing: self
                    .layouts
                    .get(&key)
                    .and_then(|layout| layout.drawing(container, self.shape, self.colour_of(&key))),
            },
            Datum::Scalar(value) => Contents {
                id,
                kind: CollectionKind::Other,
                size: value.as_str().map_or(1, |text| text.chars().count()),
                brackets: Default::default(),
                items: vec![datum.text(self.language)],
                drawing: None,
            },
        };
        let collection = Collection { key, datum: Arc::new(datum), contents: Arc::new(contents) };
        self.collections.insert(id, collection.clone());
        collection
    }

    fn colour_of(&mut self, key: &Arc<CollectionKey>) -> usize {
        let known = self.coloured.iter().position(|it| it == key);
        if known.is_none() {
            self.coloured.push(Arc::clone(key));
        }
        known.unwrap_or(self.coloured.len() - 1) % MOST_DRAWN
    }

    /// The globals and the outermost calls, and then the innermost. A deep recursion has too many
    /// between them to go through at every step.
    fn near_calls(&self) -> impl DoubleEndedIterator<Item = (usize, &CallHolders)> {
        const OUTERMOST: usize = 4;
        const INNERMOST: usize = 6;
        let count = self.calls.len();
        let inner = count.saturating_sub(INNERMOST).max(OUTERMOST)..count;
        (0..OUTERMOST.min(count)).chain(inner).map(|at| (at, &self.calls[at]))
    }

    fn is_declared_at(&self, holder: &Holder, line: Option<usize>) -> bool {
        holder
            .slot
            .zip(line)
            .is_none_or(|(slot, line)| self.tables.variables[slot].lines.contains(&line))
    }

    fn named(&self, holder: &Holder) -> Option<NamedCollection> {
        let contents = Arc::clone(&self.collections.get(&holder.id)?.contents);
        Some(NamedCollection { name: Arc::clone(&holder.name), contents })
    }

    /// The variables in scope at a line that hold collections, the outermost first.
    pub fn in_scope(&self, line: Option<usize>) -> Vec<NamedCollection> {
        let mut in_scope: Vec<NamedCollection> = Vec::new();
        for (at, call) in self.near_calls() {
            let is_own = at == 0 || at + 1 == self.calls.len();
            for holder in &call.holders {
                // A closure sees the variables of the function round it. Python logs those anew.
                if (is_own || holder.slot.is_some()) && self.is_declared_at(holder, line) {
                    in_scope.retain(|other| other.name != holder.name);
                    in_scope.extend(self.named(holder));
                }
            }
        }
        in_scope
    }

    /// The proved collections of every call under way, one for each colour, the innermost first.
    pub fn drawn(&self) -> Vec<NamedCollection> {
        let mut drawn: [Option<NamedCollection>; MOST_DRAWN] = Default::default();
        for (_, call) in self.near_calls().rev() {
            let declared =
                call.holders.iter().rev().filter(|it| self.is_declared_at(it, call.line));
            for named in declared.filter_map(|holder| self.named(holder)) {
                if let Some(slot) = named.contents.drawing.as_ref().map(|it| it.slot) {
                    drawn[slot].get_or_insert(named);
                }
            }
        }
        drawn.into_iter().flatten().collect()
    }

    /// The collection that a name in the source refers to at a line.
    pub fn called(&self, name: &str, line: usize) -> Option<&Collection> {
        let field = ["this.", "this->"].iter().find_map(|it| name.strip_prefix(it)).unwrap_or(name);
        let in_scope = self.in_scope(Some(line));
        let named = in_scope.iter().find(|it| *it.name == *field);
        let named = named
            .or_else(|| in_scope.iter().find(|it| it.name.strip_prefix("self.") == Some(field)));
        self.collections.get(&named?.contents.id)
    }
}
