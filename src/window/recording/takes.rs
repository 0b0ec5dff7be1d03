//! A live take: what is done in the window is written down as a film, and then rendered.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use bevy::prelude::*;

use super::background::{Recording, busy_message};
use super::on_screen::OnScreen;
use super::request::{RecordRequest, RecordSource};
use crate::check::SolutionSource;
use crate::film::{FilmLoad, SceneStyle, Take, TakeExtras, TakeSetup, TakeSnapshot};
use crate::input::Origin;
use crate::locale::{Lang, Msg, msg};
use crate::model::{Detail, Options};
use crate::problem::Problem;
use crate::puzzles::Case;
use crate::scene::canvas::TextStyle;
use crate::scene::cases::{CaseEntry, UniqueId};
use crate::scene::job::Waker;
use crate::scene::layout::Slice;
use crate::scene::theme::text_size;
use crate::scene::{Mode, SceneSystems, Settings};
use crate::system::output::{IfExists, to_stderr, write_whole};
use crate::window::action::Action;
use crate::window::choices::ClipChoice;
use crate::window::commands::Keymap;
use crate::window::commands::chord::Pressed;
use crate::window::dialog::Dialog;
use crate::window::files::output_paths::{named_output, path_beside};
use crate::window::pointer::Pointer;
use crate::window::ui::hints::KeyHint;
use crate::window::ui::notices::{Notice, Problems};
use crate::window::ui::widgets::Ui;

const CHOICES: [Action; 3] =
    [Action::TogglePausesInTakes, Action::ToggleKeysInTakes, Action::TogglePointerInTakes];

pub fn plugin(app: &mut App) {
    app.add_observer(handle_take_actions)
        .add_observer(toggle_take_choices)
        .add_observer(note_key.run_if(resource_exists::<LiveTake>));
    app.add_systems(
        Update,
        snapshot_screen.run_if(resource_exists::<LiveTake>).in_set(SceneSystems::PaintBackground),
    );
}

/// The take in progress. The resource exists only while one runs.
#[derive(Resource)]
pub struct LiveTake {
    take: Take,
    started: Instant,
    /// The label of the last chord pressed since the previous snapshot.
    keys: Option<String>,
    /// The version of the case on screen, and its text in the script, which is costly to write out.
    named: Option<(UniqueId, Arc<str>)>,
    /// Where the pointer was left before the take. It is not shown until it moves from there.
    parked_pointer: Option<Vec2>,
    /// The program that the take has shown. A script can run only one.
    program: Option<SolutionSource>,
}

struct SavedTake {
    script: PathBuf,
    /// Where the clip of the script belongs.
    output: PathBuf,
}

impl LiveTake {
    fn name_of(&mut self, entry: &CaseEntry, lang: Lang) -> Arc<str> {
        if let Some((version, name)) = &self.named
            && *version == entry.version
        {
            return Arc::clone(name);
        }
        let name: Arc<str> = match entry.origin {
            Origin::Example(name) => name.into(),
            _ => Case { title: Some(entry.name()), ..entry.case().clone() }
                .to_json(lang)
                .to_string()
                .into(),
        };
        self.named = Some((entry.version, Arc::clone(&name)));
        name
    }

    /// Writes the take's script, and chooses the clip's path. `None` if the take is empty.
    fn save(&self, clip: ClipChoice) -> Result<Option<SavedTake>, Problem> {
        let extras = TakeExtras {
            shows_keys: clip.shows_keys,
            shows_pointer: !clip.hides_pointer,
            has_sound: clip.is_heard(),
            keeps_pauses: clip.keeps_pauses,
        };
        let Some(text) = self.take.script(self.started.elapsed().as_secs_f64(), clip.size, extras)
        else {
            return Ok(None);
        };
        let script = named_output("take", "toml");
        write_whole(&script, text.as_bytes(), IfExists::Keep)?;
        let output = path_beside(&script, clip.format.extension());
        Ok(Some(SavedTake { script, output }))
    }
}

fn handle_take_actions(
    action: On<Action>,
    mut commands: Commands,
    live: Option<Res<LiveTake>>,
    recording: Option<Res<Recording>>,
    clip: Res<ClipChoice>,
    (settings, waker, pointer): (Res<Settings>, Res<Waker>, Res<Pointer>),
    mut problems: ResMut<Problems>,
) {
    match (*action, live) {
        (Action::ToggleTake, _) if recording.is_some() => {
            commands.trigger(Notice::refusal(busy_message()))
        }
        (Action::ToggleTake, None) => commands.insert_resource(LiveTake {
            take: default(),
            started: Instant::now(),
            keys: None,
            named: None,
            parked_pointer: pointer.position,
            program: None,
        }),
        // Quitting keeps the script, from which the clip can be made later.
        (Action::ToggleTake | Action::Quit | Action::QuitNow { .. }, Some(live)) => {
            match live.save(*clip) {
                Ok(saved) => {
                    commands.remove_resource::<LiveTake>();
                    let Some(SavedTake { script, output }) = saved else { return };
                    to_stderr(&settings.lang.say(&msg!("saved-case", path = &*script)));
                    if *action == Action::ToggleTake {
                        let record_request = RecordRequest {
                            source: RecordSource::Script(script),
                            output,
                            options: Vec::new(),
                            program: live.program.clone(),
                            lang: settings.lang,
                        };
                        record_request.start(&mut commands, &waker);
                    }
                }
                // The take goes on, so that it can be saved once the problem is fixed.
                Err(problem) => problems.0 = vec![problem],
            }
        }
        _ => {}
    }
}

/// During a take, its status row shows the choices.
fn toggle_take_choices(
    action: On<Action>,
    mut commands: Commands,
    live: Option<Res<LiveTake>>,
    mut clip: ResMut<ClipChoice>,
) {
    match *action {
        Action::ToggleKeysInTakes => clip.shows_keys = !clip.shows_keys,
        Action::TogglePointerInTakes => clip.hides_pointer = !clip.hides_pointer,
        Action::TogglePausesInTakes => clip.keeps_pauses = !clip.keeps_pauses,
        _ => return,
    }
    if let (None, Some(choice)) = (live, choice_of(*action, *clip)) {
        commands.trigger(Notice::info(choice));
    }
}

fn note_key(pressed: On<Pressed>, mut live: ResMut<LiveTake>) {
    let action = Keymap::of(Mode::Watching, Dialog::None).action_for(pressed.0);
    let is_about_the_take =
        action.is_some_and(|it| it == Action::ToggleTake || CHOICES.contains(&it));
    if !is_about_the_take {
        live.keys = Some(pressed.0.label());
    }
}

fn snapshot_screen(
    mut commands: Commands,
    mut live: ResMut<LiveTake>,
    screen: OnScreen,
    dialog: Res<State<Dialog>>,
    pointer: Res<Pointer>,
    mut problems: ResMut<Problems>,
) {
    let settings = &*screen.settings;
    let secs = live.started.elapsed().as_secs_f64();
    let (Some(entry), Some(lineup)) = (screen.cases.entry(), screen.loader.lineup()) else {
        return;
    };
    if !screen.loader.is_current(&screen.cases, settings) || entry.case().input.missing().is_some()
    {
        return;
    }
    if let Some(program) = screen.program()
        && *live.program.get_or_insert_with(|| program.clone()) != program
    {
        problems.0 = vec![Problem::warning(msg!("take-one-program"))];
        return commands.trigger(Action::ToggleTake);
    }
    let puzzle = entry.case().puzzle();
    let mut variant = settings.variant_for(entry);
    if let [only] = lineup.runs() {
        // The editor and the quiz show the puzzle's own steps in the place of a student's.
        variant.strategy = only.variant.strategy;
    } else if let Some(replayed) = lineup.runs().iter().find(|run| run.replay.is_some()) {
        variant.probes = replayed.variant.probes;
    }
    let setup = TakeSetup {
        case: live.name_of(entry, settings.lang),
        options: Options {
            strategy: (variant.strategy != puzzle.strategy(None)).then_some(variant.strategy),
            turns: (variant.rule != entry.case().rule).then_some(variant.rule.turns),
            detail: Detail::every_line(variant.detail == Detail::EveryLine),
            probes: variant.probes,
        },
        comparison: if lineup.runs().len() > 1 { settings.comparison_for(entry) } else { None },
        rules: (*dialog == Dialog::Rules).then_some(puzzle),
        style: SceneStyle {
            lang: settings.lang,
            theme: settings.theme,
            layout: settings.shown_layout(),
            motion: settings.motion,
        },
        load: FilmLoad::of(entry.case(), lineup),
    };
    let snapshot = TakeSnapshot {
        setup,
        step: screen.playback.step(),
        view: screen.view(),
        is_playing: screen.playback.playing().is_some(),
    };
    let keys = live.keys.take();
    live.parked_pointer.take_if(|parked| pointer.position != Some(*parked));
    let position =
        pointer.position.filter(|_| live.parked_pointer.is_none() && *dialog == Dialog::None);
    let point = position.and_then(|position| screen.board_point(position));
    let take = &mut live.take;
    if let Err(limit) =
        take.note(secs, snapshot, keys).and_then(|()| take.note_pointer(secs, point))
    {
        problems.0 = vec![Problem::warning(msg!("take-full")).with_hint(limit)];
        commands.trigger(Action::ToggleTake);
    }
}

/// What is chosen now, of the thing that the action toggles.
fn choice_of(action: Action, clip: ClipChoice) -> Option<Msg> {
    Some(match action {
        Action::ToggleKeysInTakes if clip.shows_keys => msg!("take-keys-shown"),
        Action::ToggleKeysInTakes => msg!("take-keys-hidden"),
        Action::TogglePointerInTakes if clip.hides_pointer => msg!("take-pointer-hidden"),
        Action::TogglePointerInTakes => msg!("take-pointer-shown"),
        Action::TogglePausesInTakes if clip.keeps_pauses => msg!("take-pauses-kept"),
        Action::TogglePausesInTakes => msg!("take-pauses-cut"),
        _ => return None,
    })
}

pub fn paint_take_status(mut ui: Ui, clip: Res<ClipChoice>) {
    let palette = ui.canvas.palette;
    let mut row = ui.status_row(palette.bad);
    ui.canvas.disc(row.take_left(28.0).left_middle() + Vec2::X * 8.0, 8.0, palette.bad);
    let width =
        ui.label(row, &msg!("take-running"), TextStyle::bold(text_size::LABEL, palette.text));
    row.take_left(width + 40.0);
    let choices =
        CHOICES.into_iter().filter_map(|it| Some(KeyHint::new(it, choice_of(it, *clip)?)));
    ui.hints(row, [KeyHint::new(Action::ToggleTake, msg!("take-stop"))].into_iter().chain(choices));
}
