//! Sets a new window up from what is remembered.

use bevy::prelude::*;

use super::drafts::Drafts;
use super::remembered::{Bookmark, CaseName, Draft, Remembered};
use crate::input::{CaseSource, Origin};
use crate::locale::{Lang, msg};
use crate::problem::Problem;
use crate::puzzles::Case;
use crate::scene::Cases;
use crate::scene::cases::CaseEntry;
use crate::window::files::recent::RecentFiles;
use crate::window::files::saved_files::{Save, Saves};
use crate::window::launch::Launch;
use crate::window::rules_page::Introductions;

/// Fills in what the command line left open, and adds the drafts after the cases that it named.
pub fn restore(world: &mut World, launch: &mut Launch, remembered: &Remembered<Case>) {
    let preferences = remembered.preferences;
    launch.settings.lang = launch.lang.or(preferences.lang).unwrap_or_else(Lang::system);
    launch.settings.theme = launch.theme.unwrap_or(preferences.theme);
    launch.settings.motion = launch.motion.unwrap_or(preferences.motion);

    let mut drafts = Drafts::default();
    let mut saves = Saves::default();
    for draft in &remembered.drafts {
        let mut entry = CaseEntry::new(draft.case.clone(), draft.kind.origin());
        entry.number = draft.number;
        entry.turns = draft.turns;
        drafts.adopt(&entry, draft.clone());
        saves.note(&entry, save_of(draft));
        launch.cases.entries.push(entry);
    }
    if let Some(place) = &remembered.place
        && launch.resumes
    {
        reopen_file(launch, place, remembered);
        if select(&mut launch.cases, place, &drafts) {
            launch.step = Some(place.step);
            launch.settings.options.strategy = place.strategy;
            launch.settings.comparison = place.comparison;
        }
    }

    let mut recent = RecentFiles(remembered.recent.clone());
    for source in launch.sources.iter().take(RecentFiles::MOST).rev() {
        let origin = Origin::File(source.path.clone());
        if launch.cases.entries.iter().any(|entry| entry.origin == origin) {
            recent.touch(source.clone());
        }
    }
    world.insert_resource(drafts);
    world.insert_resource(saves);
    world.insert_resource(recent);
    world.insert_resource(remembered.pasted.clone());
    world.insert_resource(preferences.clip);
    world.insert_resource(preferences.muting);
    world.insert_resource(remembered.best_scores.clone());
    world.insert_resource(Introductions {
        made: remembered.introduced.clone(),
        are_wanted: launch.introduces,
    });
}

fn save_of(draft: &Draft<Case>) -> Save {
    let is_saved = draft.saved.as_ref().is_some_and(|it| it.holds(&draft.case.file_text(Lang::En)));
    Save { file: draft.saved.clone(), safe_input: is_saved.then(|| draft.case.input.clone()) }
}

fn reopen_file(launch: &mut Launch, place: &Bookmark, remembered: &Remembered<Case>) {
    let CaseName::File { path, .. } = &place.case else { return };
    // A pipe or a device counts as gone too, since it cannot be read again.
    if !path.is_file() {
        return launch.problems.push(Problem::warning(msg!("last-file-gone")).in_file(&**path));
    }
    let known = remembered.recent.iter().find(|source| source.path == *path);
    let source = CaseSource { path: path.clone(), puzzle: known.and_then(|source| source.puzzle) };
    let loaded = source.load();
    launch.problems.extend(loaded.problems().cloned());
    launch.cases.entries.extend(CaseEntry::all_of(&loaded));
    launch.sources.push(source);
}

/// Shows the remembered case. Returns false if it is no longer there.
fn select(cases: &mut Cases, place: &Bookmark, drafts: &Drafts) -> bool {
    let is_meant = |entry: &CaseEntry| match (&place.case, &entry.origin) {
        (CaseName::Example(name), Origin::Example(own)) => name == own,
        (CaseName::File { path, number }, Origin::File(own)) => {
            path == own && number.unwrap_or(1) == entry.number.unwrap_or(1)
        }
        (CaseName::Draft(id), _) => drafts.id_of(entry) == Some(id),
        _ => false,
    };
    let Some(index) = cases.entries.iter().position(is_meant) else { return false };
    cases.select(index);
    cases.entries[index].turns = place.turns;
    true
}
