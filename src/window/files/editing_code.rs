//! Opens a solution in the user's own editor. Pasted code is saved first, and then watched.

use std::path::PathBuf;

use bevy::prelude::*;

use super::output_paths::named_output;
use super::text_editors::TextEditors;
use crate::check::{Code, SolutionSource};
use crate::locale::msg;
use crate::problem::Problem;
use crate::scene::job::{Job, Waker};
use crate::scene::{Cases, SceneSystems};
use crate::system::output::{IfExists, write_whole};
use crate::window::action::Action;
use crate::window::dialog::Dialog;
use crate::window::solution::pasted::PastedSolutions;
use crate::window::solution::session::{PasteSaved, SolutionSession};
use crate::window::ui::notices::{Notice, Problems};

pub fn plugin(app: &mut App) {
    app.init_resource::<TextEditors>().add_observer(choose_solution).add_observer(open_in_editor);
    app.add_systems(
        Update,
        report_missing_editor.run_if(resource_exists::<StartingEditor>).in_set(SceneSystems::Input),
    );
}

#[derive(Event)]
struct EditSolution(SolutionSource);

#[derive(Resource)]
struct StartingEditor {
    file: PathBuf,
    has_opened: Job<bool>,
}

fn choose_solution(
    action: On<Action>,
    mut commands: Commands,
    session: Res<SolutionSession>,
    pasted: Res<PastedSolutions>,
    cases: Res<Cases>,
) {
    let pasted_for = |puzzle| Some(SolutionSource::Pasted(Code::clone(pasted.0.get(&puzzle)?)));
    let solution_source = match (*action, &session.check_request) {
        (Action::EditPasted(puzzle), _) => pasted_for(puzzle),
        (Action::EditCode, Some(request)) => Some(request.solution_source.clone()),
        (Action::EditCode, None) => cases.current().and_then(|case| pasted_for(case.puzzle())),
        _ => return,
    };
    match solution_source {
        Some(solution_source) => commands.trigger(EditSolution(solution_source)),
        None => commands.trigger(Notice::info(msg!("no-solution-yet"))),
    }
}

fn open_in_editor(
    request: On<EditSolution>,
    mut commands: Commands,
    editors: Res<TextEditors>,
    waker: Res<Waker>,
    dialog: Res<State<Dialog>>,
    mut problems: ResMut<Problems>,
) {
    dialog.close(&mut commands);
    let file = match (&request.0, request.0.file()) {
        (_, Some(file)) => file.to_owned(),
        (SolutionSource::Pasted(code), _) => {
            let stem = code.puzzle(None).map_or("solution".into(), |puzzle| puzzle.to_string());
            let file = named_output(&stem, code.language.extension());
            if let Err(problem) = write_whole(&file, code.text.as_bytes(), IfExists::Keep) {
                return problems.0 = vec![problem];
            }
            commands.trigger(PasteSaved { code: code.clone(), file: file.clone() });
            file
        }
        _ => return commands.trigger(Notice::refusal(msg!("edit-code-no-file"))),
    };
    commands.trigger(Notice::done(msg!("edit-code-opening", path = &*file)));
    let (editors, opened) = (editors.clone(), file.clone());
    let has_opened = Job::spawn(&waker, move |_| editors.open(&opened));
    commands.insert_resource(StartingEditor { file, has_opened });
}

fn report_missing_editor(
    mut commands: Commands,
    mut starting: ResMut<StartingEditor>,
    mut problems: ResMut<Problems>,
) {
    let Some(has_opened) = starting.has_opened.poll() else { return };
    commands.remove_resource::<StartingEditor>();
    if !has_opened.unwrap_or(false) {
        let hint = msg!("mend-no-editor", path = &*starting.file);
        problems.0.insert(0, Problem::warning(msg!("no-editor")).with_hint(hint));
    }
}
