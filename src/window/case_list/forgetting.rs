//! Takes a draft, a file or pasted code off the case list, and can put it back. No file is deleted.

use std::sync::Arc;

use bevy::prelude::*;

use super::listing::Item;
use crate::check::Code;
use crate::input::{CaseSource, Origin, examples};
use crate::locale::{Msg, msg};
use crate::model::PuzzleKind;
use crate::scene::Cases;
use crate::scene::cases::CaseEntry;
use crate::window::files::recent::RecentFiles;
use crate::window::solution::pasted::PastedSolutions;
use crate::window::watcher::Watcher;

pub fn plugin(app: &mut App) {
    app.init_resource::<Forgotten>().add_observer(forget_item).add_observer(restore_forgotten_item);
}

#[derive(Event)]
pub struct Forget(pub Item);

/// Brings back what was forgotten last.
#[derive(Event)]
pub struct Unforget;

/// What it takes to undo one `Forget`.
enum ForgottenItem {
    Draft { entry: Box<CaseEntry>, index: usize },
    File(CaseSource),
    Pasted(PuzzleKind, Arc<Code>),
}

/// The undo stack of forgotten items, with the latest last.
#[derive(Resource, Default)]
pub struct Forgotten(Vec<ForgottenItem>);

impl Forgotten {
    pub fn latest_name(&self) -> Option<Msg> {
        Some(match self.0.last()? {
            ForgottenItem::Draft { entry, .. } => entry.name(),
            ForgottenItem::File(source) => Origin::File(source.path.clone()).name(),
            ForgottenItem::Pasted(..) => msg!("pasted-code"),
        })
    }
}

fn forget_item(
    request: On<Forget>,
    mut cases: ResMut<Cases>,
    mut recent: ResMut<RecentFiles>,
    mut forgotten: ResMut<Forgotten>,
    mut pasted: ResMut<PastedSolutions>,
    watcher: Res<Watcher>,
) {
    let source = match request.0 {
        Item::Pasted(puzzle) => {
            let code = pasted.0.remove(&puzzle);
            return forgotten.0.extend(code.map(|code| ForgottenItem::Pasted(puzzle, code)));
        }
        Item::Recent(index) => recent.0[index].clone(),
        Item::Case(index) => match &cases.entries[index].origin {
            Origin::Example(_) => return,
            Origin::File(path) => recent
                .find(path)
                .cloned()
                .unwrap_or(CaseSource { path: path.clone(), puzzle: None }),
            _ => {
                let entry = Box::new(cases.entries[index].clone());
                remove_entries(&mut cases, |other| other.id == entry.id);
                return forgotten.0.push(ForgottenItem::Draft { entry, index });
            }
        },
    };
    let origin = Origin::File(source.path.clone());
    remove_entries(&mut cases, |entry| entry.origin == origin);
    recent.forget(&source.path);
    watcher.unwatch(&source.path);
    forgotten.0.push(ForgottenItem::File(source));
}

/// Removes the matching entries. If the case on screen is one, the case before it is shown. The
/// examples fill a list that would be empty.
fn remove_entries(cases: &mut Cases, is_removed: impl Fn(&CaseEntry) -> bool) {
    let staying = cases.entries[..=cases.index].iter().filter(|entry| !is_removed(entry)).count();
    cases.index = staying.saturating_sub(1);
    cases.entries.retain(|entry| !is_removed(entry));
    if cases.entries.is_empty() {
        let loaded = examples::load_all();
        cases.insert(0, loaded.iter().flat_map(CaseEntry::all_of));
    }
}

fn restore_forgotten_item(
    _: On<Unforget>,
    mut cases: ResMut<Cases>,
    mut recent: ResMut<RecentFiles>,
    mut forgotten: ResMut<Forgotten>,
    mut pasted: ResMut<PastedSolutions>,
) {
    match forgotten.0.pop() {
        Some(ForgottenItem::Draft { entry, index }) => {
            let index = index.min(cases.entries.len());
            cases.insert(index, [*entry]);
        }
        Some(ForgottenItem::File(source)) => recent.touch(source),
        Some(ForgottenItem::Pasted(puzzle, code)) => {
            // A later paste changes places with it, so that neither is lost.
            let later = pasted.0.insert(puzzle, code);
            forgotten.0.extend(later.map(|code| ForgottenItem::Pasted(puzzle, code)));
        }
        None => {}
    }
}
