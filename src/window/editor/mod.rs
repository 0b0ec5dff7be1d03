//! The live editor. The first edit makes a copy beside the original, and every edit solves again.

mod history;
mod paint;

use bevy::prelude::*;

use self::history::{History, HistoryDirection};
pub use self::paint::paint_editor;
use super::action::{Action, EditorAction};
use super::files::saved_files::{Save, SavedFile, Saves};
use super::modes::switch_to;
use super::ui::notices::Notice;
use crate::input::Origin;
use crate::locale::{Lang, Msg, msg};
use crate::model::StepRange;
use crate::model::edit::{Cursor, EditOp, EditTool};
use crate::model::teach::Spot;
use crate::playback::PlaybackCommand;
use crate::puzzles::{Case, Input};
use crate::scene::board_view::{BoardView, CameraPosition};
use crate::scene::camera::Zoom;
use crate::scene::cases::{CaseEntry, UniqueId};
use crate::scene::editing::{EditSurface, Target};
use crate::scene::loader::Loader;
use crate::scene::{Cases, Mode, PlaybackState, SceneSystems, Settings};

pub fn plugin(app: &mut App) {
    app.init_resource::<History>()
        .add_observer(edit_new_case)
        .add_observer(edit_current_case.run_if(not(in_state(Mode::Editing))))
        .add_observer(leave_editor.run_if(in_state(Mode::Editing)))
        .add_observer(handle_cursor_actions.run_if(in_state(Mode::Editing)))
        .add_observer(apply_edit.run_if(in_state(Mode::Editing)));
    app.add_systems(OnExit(Mode::Editing), remove_editor);
    let systems = (seek_to_verdict.run_if(in_state(Mode::Editing)), open_on_unfinished_case);
    app.add_systems(Update, systems.chain().in_set(SceneSystems::Spawn));
}

/// The editor's cursor and tool. The resource exists only while the editor is open.
#[derive(Resource)]
pub struct Editor {
    entry: UniqueId,
    cursor: Cursor,
    pub tool: EditTool,
    /// Whether a tool has been used whose effect has not been played yet.
    has_edit_to_play: bool,
}

impl Editor {
    /// What the tool would be used on.
    pub fn spot(&self) -> Spot {
        Spot { at: self.cursor.at, tool: self.tool }
    }

    /// The action that moves the cursor to `point`, in board coordinates. `None` off the board.
    pub fn action_pointing_at(
        &self,
        input: &Input,
        surface: &EditSurface,
        point: Vec2,
    ) -> Option<EditorAction> {
        let Target { at, tool } = (surface.target)(point);
        let is_on_board = input.confine(Cursor { at, ..self.cursor }).at == at;
        is_on_board.then_some(EditorAction::Point { at, tool })
    }
}

fn edit_current_case(
    action: On<Action>,
    mut commands: Commands,
    cases: Res<Cases>,
    playback: Res<PlaybackState>,
) {
    let (Action::ToggleEditor, Some(entry)) = (*action, cases.entry()) else { return };
    let chapters_begun = playback.outline().chapters_by(playback.step());
    open_editor(entry, entry.case().puzzle().opening_item(chapters_begun), &mut commands);
}

fn edit_new_case(
    action: On<Action>,
    mut commands: Commands,
    mut cases: ResMut<Cases>,
    settings: Res<Settings>,
    mut saves: ResMut<Saves>,
) {
    let (Action::NewCase, Some(entry)) = (*action, cases.entry()) else { return };
    let rule = settings.variant_for(entry).rule;
    let blank = entry.case().puzzle().blank();
    let new = CaseEntry::new(Case { rule, ..Case::new(blank) }, Origin::Edited);
    saves.note(&new, Save { file: None, safe_input: Some(new.case().input.clone()) });
    open_editor(&new, 0, &mut commands);
    let after = cases.index + 1;
    cases.insert(after, [new]);
}

/// Opens the editor with its cursor in `item`, which is a room or a command.
fn open_editor(entry: &CaseEntry, item: usize, commands: &mut Commands) {
    let cursor = entry.case().input.confine(Cursor { item, ..default() });
    commands.insert_resource(Editor {
        entry: entry.id,
        cursor,
        tool: EditTool::default(),
        has_edit_to_play: false,
    });
    switch_to(Mode::Editing, commands);
}

fn leave_editor(action: On<Action>, mut commands: Commands, mut playback: ResMut<PlaybackState>) {
    if *action == Action::ToggleEditor {
        playback.apply(PlaybackCommand::Seek(0));
        switch_to(Mode::Watching, &mut commands);
    }
}

fn remove_editor(mut commands: Commands) {
    commands.remove_resource::<Editor>();
}

fn handle_cursor_actions(
    action: On<Action>,
    mut editor: ResMut<Editor>,
    cases: Res<Cases>,
    playback: Res<PlaybackState>,
    mut zoom: ResMut<Zoom>,
    stages: Query<(&BoardView, &EditSurface)>,
) {
    let Some(case) = cases.current() else { return };
    match *action {
        Action::Editor(EditorAction::Move(way)) => {
            editor.cursor = case.input.moved(editor.cursor, way);
            if let Some((board_view, surface)) =
                stages.iter().find(|(board_view, _)| !board_view.shows_all())
            {
                let position = (surface.position)(editor.cursor.at);
                let reach =
                    (board_view.rect.half_size() / board_view.cell_size() - 1.5).max(Vec2::ZERO);
                *zoom = Zoom::Fixed(CameraPosition {
                    centre: board_view.camera.centre.clamp(position - reach, position + reach),
                    ..board_view.camera
                });
            }
        }
        Action::Editor(EditorAction::StepItem(by)) => {
            editor.cursor.item = editor.cursor.item.saturating_add_signed(by)
        }
        Action::Editor(EditorAction::Point { at, tool }) => {
            editor.cursor.at = at;
            editor.tool = tool.unwrap_or(editor.tool);
        }
        Action::Editor(EditorAction::PickTool(index)) if index < case.puzzle().tools().len() => {
            editor.tool = EditTool(index);
        }
        // A click on a thumbnail or a command.
        Action::Play(PlaybackCommand::Seek(step)) => {
            editor.cursor.item =
                case.puzzle().item_of_chapter(playback.outline().chapters_by(step));
        }
        _ => {}
    }
    editor.cursor = case.input.confine(editor.cursor);
}

fn apply_edit(
    action: On<Action>,
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    mut cases: ResMut<Cases>,
    mut history: ResMut<History>,
    mut saves: ResMut<Saves>,
) {
    let (Action::Editor(action), Some(entry)) = (*action, cases.entry_mut()) else {
        return;
    };
    if entry.id != editor.entry {
        return;
    }
    let edit = match action {
        EditorAction::UseTool => EditOp::Use(editor.tool),
        EditorAction::Apply(edit) => edit,
        EditorAction::Undo | EditorAction::Redo => {
            let direction = if action == EditorAction::Undo {
                HistoryDirection::Undo
            } else {
                HistoryDirection::Redo
            };
            history.step(direction, entry, &mut editor.cursor);
            return;
        }
        _ => return,
    };
    let before = editor.cursor;
    let old = entry.case().clone();
    let input = match old.input.edited(&mut editor.cursor, edit) {
        Ok(input) if input != old.input => input,
        Ok(_) => return,
        Err(why) => {
            commands.trigger(Notice::refusal(why));
            return;
        }
    };
    editor.has_edit_to_play = matches!(edit, EditOp::Use(_));
    if entry.origin != Origin::Edited {
        // The copy may update a file that gridstep saved, but not one that somebody wrote.
        let presumed = || SavedFile::presumed(entry).filter(SavedFile::is_unchanged);
        let save = Save {
            file: saves.file_of(entry).cloned().or_else(presumed),
            safe_input: Some(old.input.clone()),
        };
        let mut copy =
            CaseEntry::new(Case { title: Some(title_of_copy(entry)), ..old }, Origin::Edited);
        copy.turns = entry.turns;
        editor.entry = copy.id;
        saves.note(&copy, save);
        let after = cases.index + 1;
        cases.insert(after, [copy]);
    }
    if let Some(entry) = cases.entry_mut() {
        let changed =
            Case { input, expected: None, got: None, lesson: None, ..entry.case().clone() };
        history.change(entry, changed, before);
    }
}

/// The original's name marked as edited, unless it has the mark, as a saved and reopened copy does.
fn title_of_copy(original: &CaseEntry) -> Msg {
    let name = original.name();
    let says_so =
        |lang: Lang| lang.say(&name).ends_with(lang.say(&msg!("edited-case", name = "")).trim());
    if says_so(Lang::En) || says_so(Lang::Ko) { name } else { msg!("edited-case", name = name) }
}

/// Holds the playhead on the verdict of the room or the command being edited, and plays the
/// way there after an edit.
fn seek_to_verdict(
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    cases: Res<Cases>,
    loader: Res<Loader>,
    settings: Res<Settings>,
    mut playback: ResMut<PlaybackState>,
) {
    let Some(entry) = cases.entry() else { return };
    if entry.id != editor.entry {
        switch_to(Mode::Watching, &mut commands);
        return;
    }
    let event = entry.case().puzzle().verdict_of_item(editor.cursor.item);
    let step =
        event.and_then(|event| playback.outline().events.get(event)).map_or(0, |event| event.step);
    if !loader.is_current(&cases, &settings) {
        return;
    }
    if std::mem::take(&mut editor.has_edit_to_play) && step > 0 {
        let item_start = playback.outline().event_before(step);
        let from = step.saturating_sub(entry.case().puzzle().run_up_steps()).max(item_start);
        playback.run_up(StepRange { from, to: step });
    } else if playback.destination() != step {
        playback.apply(PlaybackCommand::Seek(step));
    }
}

/// Opens the editor on an unfinished case, since only the editor can say what the case lacks. It
/// does so once per visit, so that the user can leave again.
fn open_on_unfinished_case(
    mut commands: Commands,
    cases: Res<Cases>,
    mode: Res<State<Mode>>,
    mut seen: Local<Option<UniqueId>>,
) {
    let Some(entry) = cases.entry() else { return };
    let is_new = seen.replace(entry.version) != Some(entry.version);
    if is_new && **mode == Mode::Watching && entry.case().input.missing().is_some() {
        commands.trigger(Action::ToggleEditor);
    }
}
