//! What the case list offers, in its order: pasted code, drafts, files and examples.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::input::Origin;
use crate::locale::{Msg, msg};
use crate::model::PuzzleKind;
use crate::scene::Cases;
use crate::window::action::Action;
use crate::window::files::recent::RecentFiles;
use crate::window::solution::pasted::{PastedSolutions, name_of_paste};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    /// An open case, by its index in `Cases`.
    Case(usize),
    /// A file that is not open, by its index in `RecentFiles`.
    Recent(usize),
    /// The solution that was pasted for this puzzle.
    Pasted(PuzzleKind),
}

impl Item {
    pub fn action(self) -> Action {
        match self {
            Self::Case(index) => Action::ShowCase(index),
            Self::Recent(index) => Action::OpenRecent(index),
            Self::Pasted(puzzle) => Action::OfferPasted(puzzle),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Section {
    PastedCode,
    Drafts,
    OpenFiles,
    RecentFiles,
    Examples,
}

impl Section {
    pub fn title(self) -> Msg {
        match self {
            Self::PastedCode => msg!("section-pasted"),
            Self::Drafts => msg!("section-drafts"),
            Self::OpenFiles => msg!("section-open-files"),
            Self::RecentFiles => msg!("section-recent-files"),
            Self::Examples => msg!("section-examples"),
        }
    }
}

#[derive(SystemParam)]
pub struct Listing<'w> {
    pub cases: Res<'w, Cases>,
    pub recent: Res<'w, RecentFiles>,
    pub pasted: Res<'w, PastedSolutions>,
}

impl Listing<'_> {
    pub fn section(&self, item: Item) -> Section {
        match item {
            Item::Recent(_) => Section::RecentFiles,
            Item::Pasted(_) => Section::PastedCode,
            Item::Case(index) => match self.cases.entries[index].origin {
                Origin::File(_) => Section::OpenFiles,
                Origin::Example(_) => Section::Examples,
                _ => Section::Drafts,
            },
        }
    }

    pub fn name(&self, item: Item) -> Msg {
        match item {
            Item::Case(index) => {
                let entry = &self.cases.entries[index];
                Msg::join([entry.case().puzzle().title(), entry.name()], ": ")
            }
            Item::Recent(index) => Origin::File(self.recent.0[index].path.clone()).name(),
            Item::Pasted(puzzle) => name_of_paste(puzzle, &self.pasted.0[&puzzle]),
        }
    }

    pub fn items(&self) -> Vec<Item> {
        let entries = &self.cases.entries;
        let is_open = |index: &usize| {
            let origin = Origin::File(self.recent.0[*index].path.clone());
            entries.iter().any(|entry| entry.origin == origin)
        };
        let closed = (0..self.recent.0.len()).filter(|index| !is_open(index)).map(Item::Recent);
        let mut items: Vec<_> = (0..entries.len()).map(Item::Case).chain(closed).collect();
        items.extend(self.pasted.0.keys().copied().map(Item::Pasted));
        items.sort_by_key(|item| self.section(*item));
        items
    }

    /// Where the case on screen is among the items.
    pub fn current(&self) -> usize {
        self.items().iter().position(|item| *item == Item::Case(self.cases.index)).unwrap_or(0)
    }
}
