//! Saves a case as a puzzle file.

use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::output_paths::output_path;
use super::recent::RecentFiles;
use super::saved_files::{Save, SavedFile, Saves};
use super::system_dialog::ask_for_name;
use crate::input::CaseSource;
use crate::locale::{Msg, msg};
use crate::problem::Problem;
use crate::scene::cases::CaseEntry;
use crate::scene::job::{Job, Waker};
use crate::scene::{Cases, SceneSystems, Settings};
use crate::system::output::{IfExists, write_whole};
use crate::window::action::Action;
use crate::window::ui::notices::{Notice, Problems};

pub fn plugin(app: &mut App) {
    app.add_observer(save_or_ask).add_systems(
        Update,
        finish_save_as.run_if(resource_exists::<PendingSaveAs>).in_set(SceneSystems::Input),
    );
}

/// A "Save as" in progress. The resource exists only while the system's dialog is open.
#[derive(Resource)]
struct PendingSaveAs {
    /// The entry as it was when the dialog opened.
    entry: CaseEntry,
    job: Job<Result<Option<PathBuf>, Msg>>,
}

#[derive(SystemParam)]
pub struct Saver<'w> {
    pub saves: ResMut<'w, Saves>,
    pub settings: Res<'w, Settings>,
    recent: ResMut<'w, RecentFiles>,
}

impl Saver<'_> {
    /// Updates the entry's own file if nobody has changed it, or else takes a free name.
    pub fn save(&mut self, entry: &CaseEntry) -> Result<Msg, Problem> {
        let known = self.saves.file_of(entry).cloned();
        let own = known.clone().or_else(|| SavedFile::presumed(entry));
        if let Some(file) = own.filter(SavedFile::is_unchanged) {
            return self.write(entry, &file.path, IfExists::Replace);
        }
        match known {
            Some(file)
                if file.path.symlink_metadata().is_err()
                    && file.path.parent().is_some_and(Path::is_dir) =>
            {
                self.write(entry, &file.path, IfExists::Keep)
            }
            Some(file) if file.path.exists() => {
                let saved = self.write(entry, &output_path(entry, "", "json"), IfExists::Keep)?;
                Ok(msg!("changed-on-disk", path = &*file.path).then(saved))
            }
            _ => self.write(entry, &output_path(entry, "", "json"), IfExists::Keep),
        }
    }

    fn write(
        &mut self,
        entry: &CaseEntry,
        path: &Path,
        existing: IfExists,
    ) -> Result<Msg, Problem> {
        // An unfinished case is saved only when quitting. It opens in the editor again.
        let case = self.settings.finished_case(entry).unwrap_or_else(|_| entry.case().clone());
        let text = case.file_text(self.settings.lang);
        write_whole(path, text.as_bytes(), existing)?;
        let file = Some(SavedFile::new(path, &text));
        self.saves.note(entry, Save { file, safe_input: Some(case.input) });
        self.recent.touch(CaseSource { path: path.into(), puzzle: None });
        Ok(msg!("saved-case", path = path))
    }
}

fn report(saved: Result<Msg, Problem>, commands: &mut Commands, problems: &mut Problems) {
    match saved {
        Ok(words) => commands.trigger(Notice::done(words)),
        Err(problem) => problems.0 = vec![problem],
    }
}

fn save_or_ask(
    action: On<Action>,
    mut commands: Commands,
    cases: Res<Cases>,
    waker: Res<Waker>,
    pending: Option<Res<PendingSaveAs>>,
    mut saver: Saver,
    mut problems: ResMut<Problems>,
) {
    let (Action::Save | Action::SaveAs, Some(entry)) = (*action, cases.entry()) else { return };
    if let Some(missing) = entry.case().input.missing() {
        commands.trigger(Notice::refusal(missing));
    } else if *action == Action::Save {
        report(saver.save(entry), &mut commands, &mut problems);
    } else if pending.is_none() {
        let title = saver.settings.lang.say(&msg!("save-dialog-title"));
        let suggestion = output_path(entry, "", "json");
        let job = Job::spawn(&waker, move |_| ask_for_name(&title, &suggestion));
        commands.insert_resource(PendingSaveAs { entry: entry.clone(), job });
    }
}

fn finish_save_as(
    mut commands: Commands,
    mut pending: ResMut<PendingSaveAs>,
    mut saver: Saver,
    mut problems: ResMut<Problems>,
) {
    let Some(result) = pending.job.poll() else { return };
    commands.remove_resource::<PendingSaveAs>();
    let saved = match result {
        Ok(Ok(None)) => return,
        Ok(Err(no_dialog)) => Err(Problem::error(no_dialog)),
        Err(problem) => Err(problem),
        // The dialog has asked before replacing a file, but only for the name as it was typed.
        Ok(Ok(Some(path))) if path.extension().is_none() => {
            saver.write(&pending.entry, &path.with_extension("json"), IfExists::Keep)
        }
        Ok(Ok(Some(path))) => saver.write(&pending.entry, &path, IfExists::Replace),
    };
    report(saved, &mut commands, &mut problems);
}
