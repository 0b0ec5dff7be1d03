//! A list, set, map or object of a student's program, as it is shown at one step.

use std::sync::Arc;

use serde::Deserialize;

use crate::locale::{Msg, msg};
use crate::model::place::Place;

/// How many collections are drawn on the board at once, each in a colour of its own.
pub(crate) const MOST_DRAWN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum CollectionKind {
    List,
    Tuple,
    Set,
    Queue,
    Stack,
    Heap,
    Map,
    Object,
    /// A string builder, or a thing such as a generator that cannot be looked into.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DrawingStyle {
    Shading,
    /// Each place has a number, a key or a value on it.
    Labels,
    /// A line through the places, in their order.
    Line,
}

#[derive(Clone, PartialEq)]
pub(crate) struct DrawnItem {
    pub place: Place,
    pub label: String,
}

/// The places that a collection is proved to hold.
pub(crate) struct Drawing {
    pub style: DrawingStyle,
    /// Otherwise its places are on a wall.
    pub is_of_cells: bool,
    /// Which of `MOST_DRAWN` colours it has.
    pub slot: usize,
    pub items: Vec<DrawnItem>,
    /// How many of its items are not drawn: those off the board, and those past the log's cap.
    pub left_out: usize,
}

impl Drawing {
    pub fn places(&self) -> Vec<Place> {
        self.items.iter().map(|item| item.place).collect()
    }
}

pub(crate) struct Contents {
    /// Tells the collection from the others of its run, whatever it is called.
    pub id: usize,
    pub kind: CollectionKind,
    pub size: usize,
    /// What stands before and after the items, such as `Node(` and `)`.
    pub brackets: [String; 2],
    /// The items that were logged, as the student's language writes them.
    pub items: Vec<String>,
    pub drawing: Option<Drawing>,
}

impl Contents {
    /// Whether it has more items than the log took.
    pub fn is_cut(&self) -> bool {
        self.kind != CollectionKind::Other && self.items.len() < self.size
    }

    pub fn text(&self) -> String {
        let mut items: Vec<_> = self.items.iter().map(String::as_str).collect();
        if self.is_cut() {
            items.push("…");
        }
        format!("{}{}{}", self.brackets[0], items.join(", "), self.brackets[1])
    }

    /// Its kind and its size, and how much of it is not shown.
    pub fn summary(&self) -> Option<Msg> {
        let kind = match self.kind {
            CollectionKind::List => msg!("collection-list"),
            CollectionKind::Tuple => msg!("collection-tuple"),
            CollectionKind::Set => msg!("collection-set"),
            CollectionKind::Queue => msg!("collection-queue"),
            CollectionKind::Stack => msg!("collection-stack"),
            CollectionKind::Heap => msg!("collection-heap"),
            CollectionKind::Map => msg!("collection-map"),
            CollectionKind::Object | CollectionKind::Other => return None,
        };
        Some(if self.is_cut() {
            msg!("collection-cut", kind = kind, size = self.size, shown = self.items.len())
        } else {
            msg!("collection-whole", kind = kind, size = self.size)
        })
    }

    /// For each item, whether it is new since `before`.
    pub fn novelties(&self, before: &Self) -> Vec<bool> {
        if self.size == before.size
            && !matches!(self.kind, CollectionKind::Set | CollectionKind::Map)
        {
            return (0..self.items.len())
                .map(|at| self.items.get(at) != before.items.get(at))
                .collect();
        }
        let mut unmatched: Vec<_> = before.items.iter().collect();
        let is_new = |item: &String| {
            let found = unmatched.iter().position(|it| *it == item);
            found.map(|at| unmatched.swap_remove(at)).is_none()
        };
        self.items.iter().map(is_new).collect()
    }
}

/// A variable that holds a collection.
#[derive(Clone)]
pub(crate) struct NamedCollection {
    pub name: Arc<str>,
    pub contents: Arc<Contents>,
}

impl PartialEq for NamedCollection {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && Arc::ptr_eq(&self.contents, &other.contents)
    }
}
