//! The live editor. The first edit makes a copy beside the original, and every edit solves again.

mod history;
mod paint;

use bevy::prelude::*;

use self::history::{History, Travel};
pub use self::paint::paint;
use super::action::{Action, EditorAction};
use super::notices::Notice;
use super::saves::{Save, SavedFile, Saves};
use crate::edit::{self, Cursor, Edit, Tool};
use crate::input::Origin;
use crate::locale::{Lang, Msg, msg};
use crate::playback::PlaybackCommand;
use crate::puzzle::{Case, Cell, Direction, Input, PuzzleKind};
use crate::scene::cases::{Entry, Serial};
use crate::scene::lens::{Lens, Shot, Zoom, centre};
use crate::scene::pillars::point;
use crate::scene::stage::Loader;
use crate::scene::{Cases, PlaybackState, SceneSystems, Settings};
use crate::style::Layout;

pub fn plugin(app: &mut App) {
    app.init_resource::<History>()
        .add_observer(open_or_close)
        .add_observer(steer)
        .add_observer(change_case);
    app.add_systems(
        Update,
        (show_outcome, open_on_unfinished_case).chain().in_set(SceneSystems::Spawn),
    );
}

/// Exists while the editor is open.
#[derive(Resource)]
pub struct Editor {
    entry: Serial,
    cursor: Cursor,
    pub tool: Tool,
}

impl Editor {
    /// In board coordinates.
    fn position(&self, puzzle: PuzzleKind) -> Vec2 {
        let at = self.cursor.at;
        if puzzle == PuzzleKind::Pillars { point(at.col, at.row) } else { centre(at) }
    }
}

/// The cell, or the nearest edge of the wall, at a point in board coordinates.
pub fn target(editor: &Editor, input: &Input, at: Vec2) -> Option<EditorAction> {
    let (at, tool) = match input {
        Input::Pillars(_) => {
            let off_line = (at - at.round()).abs();
            match off_line.x < off_line.y || at.y > -0.5 {
                true => {
                    (Cell::new((-at.y).floor() as i32, at.x.round() as i32), Some(Tool::Pillar))
                }
                false => (Cell::new(-at.y.round() as i32, at.x.floor() as i32), Some(Tool::Beam)),
            }
        }
        _ => (Cell::new(at.y.floor() as i32, at.x.floor() as i32), None),
    };
    (Cursor { at, ..editor.cursor }.within(input).at == at)
        .then_some(EditorAction::Point { at, tool })
}

fn open_or_close(
    action: On<Action>,
    mut commands: Commands,
    mut cases: ResMut<Cases>,
    mut settings: ResMut<Settings>,
    mut saves: ResMut<Saves>,
    mut playback: ResMut<PlaybackState>,
) {
    let Some(entry) = cases.entry() else { return };
    let puzzle = entry.case().puzzle();
    let begun = playback.outline().chapters_by(playback.step());
    let item = match *action {
        Action::ToggleEditor if settings.reveals_outcome => {
            playback.apply(PlaybackCommand::Seek(0));
            return close(&mut commands, &mut settings);
        }
        // At step 0 a wall is bare, so its editor opens on the finished frame.
        Action::ToggleEditor if puzzle == PuzzleKind::Pillars => {
            if begun == 0 {
                usize::MAX
            } else {
                begun
            }
        }
        Action::ToggleEditor => begun.saturating_sub(1),
        Action::NewCase => {
            let rule = entry.case().variant(settings.options_for(entry)).rule;
            let new = Entry::new(Case { rule, ..Case::new(edit::blank(puzzle)) }, Origin::Edited);
            saves.note(&new, Save { file: None, safe_input: Some(new.case().input.clone()) });
            let after = cases.index + 1;
            cases.insert(after, [new]);
            0
        }
        _ => return,
    };
    let Some(entry) = cases.entry() else { return };
    let cursor = Cursor { item, ..default() }.within(&entry.case().input);
    commands.insert_resource(Editor { entry: entry.id, cursor, tool: Tool::all(puzzle)[0] });
    (settings.reveals_outcome, settings.layout) = (true, Layout::Full);
    playback.apply(PlaybackCommand::Pause);
}

fn close(commands: &mut Commands, settings: &mut Settings) {
    commands.remove_resource::<Editor>();
    settings.reveals_outcome = false;
}

fn steer(
    action: On<Action>,
    editor: Option<ResMut<Editor>>,
    cases: Res<Cases>,
    playback: Res<PlaybackState>,
    mut zoom: ResMut<Zoom>,
    lenses: Query<&Lens>,
) {
    let (Some(mut editor), Some(case)) = (editor, cases.current()) else { return };
    let is_wall = case.puzzle() == PuzzleKind::Pillars;
    match *action {
        Action::Editor(EditorAction::Move(way)) => {
            // On a wall the rows count upwards.
            let is_flipped = is_wall && matches!(way, Direction::Up | Direction::Down);
            let at = editor.cursor.at.next(if is_flipped { way.opposite() } else { way });
            editor.cursor = Cursor { at, ..editor.cursor }.within(&case.input);
            let position = editor.position(case.puzzle());
            if let Some(lens) = lenses.iter().find(|lens| !lens.shows_all()) {
                let reach = (lens.view.half_size() / lens.cell() - 1.5).max(Vec2::ZERO);
                *zoom = Zoom::Fixed(Shot {
                    centre: lens.shot.centre.clamp(position - reach, position + reach),
                    ..lens.shot
                });
            }
        }
        Action::Editor(EditorAction::StepItem(by)) => {
            editor.cursor.item = editor.cursor.item.saturating_add_signed(by)
        }
        Action::Editor(EditorAction::Point { at, tool }) => {
            (editor.cursor.at, editor.tool) = (at, tool.unwrap_or(editor.tool))
        }
        Action::Editor(EditorAction::PickTool(index)) => {
            editor.tool = *Tool::all(case.puzzle()).get(index).unwrap_or(&editor.tool)
        }
        // A click on a thumbnail or a command.
        Action::Play(PlaybackCommand::Seek(step)) => {
            editor.cursor.item =
                playback.outline().chapters_by(step).saturating_sub(usize::from(!is_wall));
        }
        _ => {}
    }
    editor.cursor = editor.cursor.within(&case.input);
}

fn change_case(
    action: On<Action>,
    mut commands: Commands,
    editor: Option<ResMut<Editor>>,
    mut cases: ResMut<Cases>,
    mut history: ResMut<History>,
    mut saves: ResMut<Saves>,
) {
    let (Action::Editor(action), Some(mut editor), Some(entry)) =
        (*action, editor, cases.entry_mut())
    else {
        return;
    };
    let edit = match action {
        EditorAction::UseTool => Edit::Use(editor.tool),
        EditorAction::Apply(edit) => edit,
        EditorAction::Undo => return history.travel(Travel::Undo, entry, &mut editor.cursor),
        EditorAction::Redo => return history.travel(Travel::Redo, entry, &mut editor.cursor),
        _ => return,
    };
    let (before, old) = (editor.cursor, entry.case().clone());
    let input = match edit::apply(&old.input, &mut editor.cursor, edit) {
        Ok(input) if input != old.input => input,
        Ok(_) => return,
        Err(why) => return commands.trigger(Notice::refusal(why)),
    };
    if entry.origin != Origin::Edited {
        // The copy may update a file that gridstep saved, but not one that somebody wrote.
        let presumed = || SavedFile::presumed(entry).filter(SavedFile::is_unchanged);
        let save = Save {
            file: saves.file_of(entry).cloned().or_else(presumed),
            safe_input: Some(old.input.clone()),
        };
        let mut copy =
            Entry::new(Case { title: Some(title_of_copy(entry)), ..old }, Origin::Edited);
        (copy.turns, editor.entry) = (entry.turns, copy.id);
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

/// A copy that was saved and opened again already says that it is edited.
fn title_of_copy(original: &Entry) -> Msg {
    let name = original.name();
    let says_so =
        |lang: Lang| lang.say(&name).ends_with(lang.say(&msg!("edited-case", name = "")).trim());
    if says_so(Lang::En) || says_so(Lang::Ko) { name } else { msg!("edited-case", name = name) }
}

/// Holds the playhead on the verdict of the room or the command being edited.
fn show_outcome(
    mut commands: Commands,
    editor: Option<Res<Editor>>,
    cases: Res<Cases>,
    loader: Res<Loader>,
    mut settings: ResMut<Settings>,
    mut playback: ResMut<PlaybackState>,
) {
    let (Some(editor), Some(entry)) = (editor, cases.entry()) else { return };
    if entry.id != editor.entry {
        return close(&mut commands, &mut settings);
    }
    let event = match entry.case().puzzle() {
        PuzzleKind::Distancing => Some(editor.cursor.item),
        PuzzleKind::Shisen => None,
        PuzzleKind::Pillars => editor.cursor.item.checked_sub(1),
    };
    let step =
        event.and_then(|event| playback.outline().events.get(event)).map_or(0, |event| event.step);
    if loader.is_current(&cases, &settings) && playback.step() != step {
        playback.apply(PlaybackCommand::Seek(step));
    }
}

/// Only the editor can say what such a case lacks. It opens once for each visit.
fn open_on_unfinished_case(
    mut commands: Commands,
    cases: Res<Cases>,
    settings: Res<Settings>,
    mut seen: Local<Option<Serial>>,
) {
    let Some(entry) = cases.entry() else { return };
    let is_new = seen.replace(entry.version) != Some(entry.version);
    if is_new && !settings.reveals_outcome && entry.case().input.missing().is_some() {
        commands.trigger(Action::ToggleEditor);
    }
}
