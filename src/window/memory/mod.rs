//! What the window remembers between runs: preferences, its place, recent files, drafts and
//! pasted code.

mod draft_folder;
mod drafts;
mod pasted_folder;
mod remembered;
mod restore;
mod state_writer;
mod store;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use self::drafts::Drafts;
use self::remembered::{Bookmark, CaseName, Preferences, Remembered};
pub use self::restore::restore;
pub use self::state_writer::StateWriter;
pub use self::store::{LoadedState, Store};
use super::action::{Action, DialogAction};
use super::choices::{ClipChoice, Muting, WindowSize};
use super::commands::key_of;
use super::files::recent::RecentFiles;
use super::files::saved_files::Saves;
use super::quiz::scores::BestScores;
use super::rules_page::Introductions;
use super::solution::pasted::PastedSolutions;
use super::ui::notices::Problems;
use crate::input::Origin;
use crate::locale::{Lang, Msg, msg};
use crate::model::{Comparison, Strategy};
use crate::problem::Problem;
use crate::scene::loader::Loader;
use crate::scene::{Cases, PlaybackState, SceneSystems, Settings};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (remember_changes, show_notices).chain().in_set(SceneSystems::Expose));
}

/// The resources that the remembered state is collected from.
#[derive(SystemParam)]
pub struct LiveState<'w> {
    cases: Res<'w, Cases>,
    settings: Res<'w, Settings>,
    playback: Res<'w, PlaybackState>,
    loader: Res<'w, Loader>,
    saves: Res<'w, Saves>,
    recent: Res<'w, RecentFiles>,
    window: Res<'w, WindowSize>,
    clip: Res<'w, ClipChoice>,
    muting: Res<'w, Muting>,
    introductions: Res<'w, Introductions>,
    best_scores: Res<'w, BestScores>,
    pasted: Res<'w, PastedSolutions>,
}

pub fn remember_changes(
    live: LiveState,
    mut drafts: ResMut<Drafts>,
    mut state_writer: ResMut<StateWriter>,
    mut problems: ResMut<Problems>,
    mut system_lang: Local<Option<Lang>>,
) {
    if (live.cases.is_changed() || live.saves.is_changed())
        && let Some(warning) = drafts.update(&live.cases, &live.saves)
    {
        problems.0.insert(0, Problem::warning(warning).with_hint(how_to_make_room()));
    }
    let Settings { lang, theme, motion, .. } = *live.settings;
    let is_systems = lang == *system_lang.get_or_insert_with(Lang::system);
    // JSON cannot hold a path that is not Unicode.
    let recent = live.recent.0.iter().filter(|source| source.path.to_str().is_some());
    state_writer.queue_write(Remembered {
        preferences: Preferences {
            lang: (!is_systems).then_some(lang),
            theme,
            motion,
            speed: live.playback.speed(),
            window: *live.window,
            clip: *live.clip,
            muting: *live.muting,
        },
        place: live.place(&drafts),
        introduced: live.introductions.made.clone(),
        best_scores: live.best_scores.clone(),
        recent: recent.cloned().collect(),
        drafts: drafts.kept(),
        pasted: live.pasted.clone(),
    });
}

fn how_to_make_room() -> Msg {
    msg!(
        "mend-drafts",
        list_key = key_of(Action::ShowCases),
        forget_key = key_of(Action::Dialog(DialogAction::Erase)),
        save_key = key_of(Action::Save)
    )
}

impl LiveState<'_> {
    fn place(&self, drafts: &Drafts) -> Option<Bookmark> {
        let entry = self.cases.entry()?;
        let case = match &entry.origin {
            Origin::Example(name) => CaseName::Example((*name).to_owned()),
            Origin::File(path) => {
                CaseName::File { path: path.to_str()?.into(), number: entry.number }
            }
            _ => CaseName::Draft(drafts.id_of(entry)?.clone()),
        };
        // Until a case is solved, the playhead is still that of the one before.
        let is_solved = self.loader.is_current(&self.cases, &self.settings);
        let step =
            if is_solved { self.playback.step() } else { self.loader.opening_step.unwrap_or(0) };
        let options = self.settings.options_for(entry);
        let comparison = self.settings.comparison_for(entry);
        // These are the steps of a student's program, which the next window will not have.
        if options.strategy == Some(Strategy::Yours)
            || comparison.is_some_and(Comparison::has_yours)
        {
            return Some(Bookmark {
                case,
                step: 0,
                strategy: None,
                turns: options.turns,
                comparison: None,
            });
        }
        Some(Bookmark { case, step, strategy: options.strategy, turns: options.turns, comparison })
    }
}

fn show_notices(mut state_writer: ResMut<StateWriter>, mut problems: ResMut<Problems>) {
    for notice in state_writer.take_notices() {
        problems.0.push(notice);
    }
}
