//! What the menu says of each command just now: whether it applies, and whether it is on.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowMode;

use crate::locale::Msg;
use crate::model::edit::EditOp;
use crate::model::{Detail, Turns};
use crate::playback::PlaybackCommand;
use crate::scene::stage::{Replayed, StagePlayhead};
use crate::scene::{Cases, Mode, PlaybackState, Settings};
use crate::style::{Layout, Motion, Theme};
use crate::window::action::{Action, EditorAction};
use crate::window::choices::{ClipChoice, Muting};
use crate::window::commands::{Command, Topic, all_commands};
use crate::window::editor::Editor;
use crate::window::recording::takes::LiveTake;
use crate::window::solution::pasted::PastedSolutions;
use crate::window::solution::session::SolutionSession;

pub struct MenuItem {
    pub command: &'static Command,
    pub name: Msg,
    pub applies: bool,
    /// `None` unless the command switches something.
    pub is_on: Option<bool>,
}

#[derive(SystemParam)]
pub struct MenuItems<'w, 's> {
    settings: Res<'w, Settings>,
    cases: Res<'w, Cases>,
    playback: Res<'w, PlaybackState>,
    session: Res<'w, SolutionSession>,
    pasted: Res<'w, PastedSolutions>,
    muting: Res<'w, Muting>,
    clip: Res<'w, ClipChoice>,
    take: Option<Res<'w, LiveTake>>,
    editor: Option<Res<'w, Editor>>,
    replays: Query<'w, 's, (&'static Replayed, &'static StagePlayhead)>,
    windows: Query<'w, 's, &'static Window>,
}

impl MenuItems<'_, '_> {
    pub fn of(&self, topic: &'static Topic) -> Vec<MenuItem> {
        let commands = topic.rows.iter().flat_map(|row| &row.commands);
        let item = |command: &'static Command| {
            Some(MenuItem {
                command,
                name: self.name(command)?,
                applies: command.applies_in(self.settings.mode) && self.has_subject(command.action),
                is_on: self.is_on(command.action),
            })
        };
        commands.filter(|command| self.is_listed(command)).filter_map(item).collect()
    }

    /// An action that has an entry for each of several modes is listed once.
    fn is_listed(&self, command: &Command) -> bool {
        let entries = || all_commands().filter(|it| it.action == command.action);
        let in_this_mode = entries().find(|it| it.applies_in(self.settings.mode));
        !matches!(command.action, Action::Dismiss | Action::ShowMenu)
            && in_this_mode.or_else(|| entries().next()).is_some_and(|it| std::ptr::eq(it, command))
    }

    /// `None` for a tool or an edit that this puzzle lacks.
    fn name(&self, command: &Command) -> Option<Msg> {
        match command.action {
            Action::Editor(EditorAction::PickTool(index)) => {
                Some(self.cases.current()?.puzzle().tools().get(index)?.name.clone())
            }
            Action::Editor(EditorAction::Apply(edit @ (EditOp::AddItem | EditOp::RemoveItem))) => {
                let buttons = self.cases.current()?.puzzle().edit_buttons();
                buttons.iter().any(|it| it.edit == edit).then(|| command.title().clone())
            }
            _ => Some(command.title().clone()),
        }
    }

    /// Whether there is anything for the action to work on.
    fn has_subject(&self, action: Action) -> bool {
        let Some(puzzle) = self.cases.current().map(|case| case.puzzle()) else { return false };
        match action {
            Action::ToggleTurns => puzzle.has_turns() && self.settings.models.is_none(),
            Action::ToggleEveryLine | Action::CycleWide => !self.replays.is_empty(),
            Action::FollowCause => self.replays.iter().any(|(replay, playhead)| {
                replay.step(playhead.step).is_some_and(|it| it.cause().is_some())
            }),
            Action::ShowRuleCard => self.session.summary.is_some(),
            Action::EditCode => {
                self.session.check_request.is_some() || self.pasted.0.contains_key(&puzzle)
            }
            Action::CheckAgain => self.session.check_request.is_some(),
            _ => true,
        }
    }

    fn is_on(&self, action: Action) -> Option<bool> {
        let settings = &*self.settings;
        let entry = self.cases.entry()?;
        Some(match action {
            Action::ShowPuzzle(puzzle) => entry.case().puzzle() == puzzle,
            Action::Play(PlaybackCommand::ToggleLoop) => self.playback.is_looping(),
            Action::ToggleTurns => {
                entry.case().puzzle().has_turns()
                    && settings.variant_for(entry).rule.turns == Turns::Two
            }
            Action::NextComparison => settings.comparison_for(entry).is_some(),
            Action::ToggleQuiz => settings.mode == Mode::Quiz,
            Action::ToggleEveryLine => settings.options.detail == Detail::EveryLine,
            Action::ToggleModel => settings.models.is_some(),
            Action::CycleWide => settings.wide_panel.is_some(),
            Action::Editor(EditorAction::PickTool(index)) => {
                self.editor.as_ref().is_some_and(|it| it.tool.0 == index)
            }
            Action::ToggleTake => self.take.is_some(),
            Action::TogglePausesInTakes => self.clip.keeps_pauses,
            Action::ToggleKeysInTakes => self.clip.shows_keys,
            Action::TogglePointerInTakes => !self.clip.hides_pointer,
            Action::ToggleTheme => settings.theme == Theme::Light,
            Action::ToggleMotion => settings.motion == Motion::Calm,
            Action::ToggleMute if settings.mode == Mode::Film => self.muting.plays_films(),
            Action::ToggleMute => self.muting.plays_effects(),
            Action::ToggleLayout => settings.layout != Layout::Full,
            Action::ToggleFullScreen => {
                self.windows.iter().any(|it| it.mode != WindowMode::Windowed)
            }
            _ => return None,
        })
    }
}
