//! Plays a film in the window, and reads it again whenever its script or a file of it is saved.

mod paint;
mod transport;

use std::sync::{Arc, OnceLock};

use bevy::prelude::*;

pub use self::paint::{film_track, paint_picture, paint_transport};
use self::transport::Transport;
use super::action::Action;
use super::modes::switch_to;
use super::ui::notices::Problems;
use super::watcher::Watcher;
use crate::film::{Caption, LoadedFilm, Overrides, SceneStyle, Script};
use crate::locale::text::format_duration;
use crate::playback::Heading;
use crate::problem::Problem;
use crate::scene::canvas::drawing_warnings;
use crate::scene::cases::UniqueId;
use crate::scene::film_painter::FilmPainter;
use crate::scene::job::{Job, Waker};
use crate::scene::sounds::soundtrack_of;
use crate::scene::{Cases, Mode, SceneSystems, Screen, Settings};
use crate::sound::Soundtrack;
use crate::style::Format;
use crate::system::watch::FileWatch;

pub fn plugin(app: &mut App) {
    app.add_observer(show_film)
        .add_observer(show_tour)
        .add_observer(handle_film_actions.run_if(in_state(Mode::Film)));
    app.add_systems(OnExit(Mode::Film), remove_preview);
    let systems =
        (reload_when_saved, apply_loaded_film, advance_film).chain().run_if(in_state(Mode::Film));
    app.add_systems(Update, systems.in_set(SceneSystems::Spawn));
}

/// Asks for a film to be shown. If it is open already, it is reloaded at the same time position.
#[derive(Event, Clone)]
pub struct ShowFilm {
    pub script: Script,
    pub flags: Overrides,
}

/// The film in the window. The resource exists only while one is open.
#[derive(Resource)]
pub struct Preview {
    pub script: Script,
    pub flags: Overrides,
    /// `None` until the script first loads. If a reload fails, the earlier film stays.
    loaded_film: Option<LoadedFilm>,
    soundtrack: Option<Arc<Soundtrack>>,
    /// The film's captions, which are worded only if a screen reader asks for them.
    captions: OnceLock<Vec<Caption>>,
    reading: Option<Job<FilmReading>>,
    /// Watches the files of the latest reading.
    watcher: Option<Watcher>,
    film_painter: FilmPainter,
    transport: Transport,
    /// The case that was on screen when the film opened. Showing another one closes the film.
    entry: Option<UniqueId>,
}

struct FilmReading {
    film: Result<LoadedFilm, Problem>,
    soundtrack: Option<Soundtrack>,
    /// Begun before the files were read, so that no save is missed.
    watches: Vec<FileWatch>,
}

impl Preview {
    pub fn is_busy(&self) -> bool {
        self.transport.playing.is_some()
    }

    pub fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    /// The soundtrack and the time in it, while the film plays forwards at its own speed.
    pub fn heard(&self) -> Option<(&Arc<Soundtrack>, f64)> {
        let Transport { secs, playing, speed } = self.transport;
        let soundtrack = self.soundtrack.as_ref()?;
        (playing == Some(Heading::Forwards) && speed == 1.0).then_some((soundtrack, secs))
    }

    pub fn caption(&self) -> Option<&str> {
        let film = &self.loaded_film.as_ref()?.film;
        let captions = self.captions.get_or_init(|| film.captions());
        let shown = captions.iter().rfind(|caption| caption.secs.start <= self.transport.secs)?;
        Some(&shown.text)
    }

    /// How much of the film has passed, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.loaded_film.as_ref().map_or(0.0, |it| self.transport.secs / it.film.secs().max(1e-6))
    }

    /// The position and the length, such as `0:12/1:30`.
    pub fn clock(&self, separator: &str) -> String {
        let total = self.loaded_film.as_ref().map_or(0.0, |it| it.film.secs());
        [self.transport.secs, total].map(format_duration).join(separator)
    }

    /// The overrides, with the language, the theme and the motion that the film is shown in.
    pub fn shown_as(&self) -> Overrides {
        let loaded_film = self.loaded_film.as_ref();
        Overrides {
            lang: loaded_film.map(|it| it.lang),
            theme: loaded_film.map(|it| it.theme),
            motion: loaded_film.map(|it| it.motion),
            ..self.flags
        }
    }

    fn read(&mut self, settings: &Settings, waker: &Waker) {
        let script = self.script.clone();
        let flags = self.flags;
        let Settings { lang, theme, motion, .. } = *settings;
        let usual = SceneStyle { lang, theme, motion, layout: default() };
        self.reading = Some(Job::spawn(waker, move |_| {
            let mut watches = vec![FileWatch::new(script.path.clone())];
            let script = script.as_saved();
            watches.extend(script.named_files().into_iter().map(FileWatch::new));
            let film = script.load(flags, Format::Mp4, usual);
            let soundtrack = film.as_ref().ok().and_then(|it| soundtrack_of(&it.film));
            FilmReading { film, soundtrack, watches }
        }));
    }
}

fn show_film(
    request: On<ShowFilm>,
    mut commands: Commands,
    preview: Option<ResMut<Preview>>,
    cases: Res<Cases>,
    settings: Res<Settings>,
    waker: Res<Waker>,
) {
    let ShowFilm { script, flags } = request.event().clone();
    if let Some(mut preview) = preview.filter(|preview| preview.script.path == script.path) {
        preview.script = script;
        return preview.read(&settings, &waker);
    }
    let mut preview = Preview {
        script,
        flags,
        loaded_film: None,
        soundtrack: None,
        captions: OnceLock::new(),
        reading: None,
        watcher: None,
        film_painter: FilmPainter::new(Screen::default()),
        transport: Transport::playing(),
        entry: cases.entry().map(|entry| entry.id),
    };
    preview.read(&settings, &waker);
    commands.insert_resource(preview);
    switch_to(Mode::Film, &mut commands);
}

fn remove_preview(mut commands: Commands) {
    commands.remove_resource::<Preview>();
}

fn reload_when_saved(
    mut preview: ResMut<Preview>,
    settings: Res<Settings>,
    waker: Res<Waker>,
    mut problems: ResMut<Problems>,
) {
    // A save during a reading waits for the watcher that the reading brings.
    if preview.is_reading() {
        return;
    }
    match preview.watcher.as_mut().map(Watcher::take_saved) {
        Some(Ok(saved)) if !saved.is_empty() => {
            preview.read(&settings, &waker);
        }
        Some(Err(problem)) => problems.0 = vec![problem],
        _ => {}
    }
}

fn show_tour(action: On<Action>, mut commands: Commands, cases: Res<Cases>) {
    if let (Action::ShowTour, Some(case)) = (*action, cases.current()) {
        commands.trigger(ShowFilm { script: Script::tour(case.puzzle()), flags: default() });
    }
}

fn handle_film_actions(
    action: On<Action>,
    mut commands: Commands,
    preview: ResMut<Preview>,
    settings: Res<Settings>,
    waker: Res<Waker>,
) {
    let preview = preview.into_inner();
    if matches!(*action, Action::CloseFilm | Action::ShowPuzzle(_)) {
        return switch_to(Mode::Watching, &mut commands);
    }
    let Some(LoadedFilm { film, lang, theme, motion, .. }) = &preview.loaded_film else { return };
    match *action {
        Action::Play(command) => preview.transport.apply(command, film),
        Action::CycleSpeed => preview.transport.speed = 1.0,
        Action::SeekFilm(share) => preview.transport.secs = film.secs() * f64::from(share),
        Action::ToggleLanguage => {
            preview.flags.lang = Some(preview.flags.lang.unwrap_or(*lang).other());
            preview.read(&settings, &waker);
        }
        Action::ToggleTheme => {
            preview.flags.theme = Some(preview.flags.theme.unwrap_or(*theme).other());
            preview.read(&settings, &waker);
        }
        Action::ToggleMotion => {
            preview.flags.motion = Some(preview.flags.motion.unwrap_or(*motion).other());
            preview.read(&settings, &waker);
        }
        _ => {}
    }
}

fn apply_loaded_film(
    mut commands: Commands,
    mut preview: ResMut<Preview>,
    cases: Res<Cases>,
    waker: Res<Waker>,
    mut problems: ResMut<Problems>,
) {
    if cases.entry().map(|entry| entry.id) != preview.entry {
        return switch_to(Mode::Watching, &mut commands);
    }
    let Some(result) = preview.reading.as_mut().and_then(Job::poll) else { return };
    preview.reading = None;
    let film = result.and_then(|FilmReading { film, soundtrack, watches }| {
        preview.watcher = Some(Watcher::new(&waker, watches));
        film.map(|film| (film, soundtrack))
    });
    match film {
        Ok((loaded_film, soundtrack)) => {
            preview.soundtrack = soundtrack.map(Arc::new);
            problems.0.clone_from(&loaded_film.warnings);
            problems.0.extend(drawing_warnings(&loaded_film.film.user_text()));
            preview.transport.secs = preview.transport.secs.min(loaded_film.film.secs());
            preview.loaded_film = Some(loaded_film);
            preview.captions = OnceLock::new();
            preview.film_painter = FilmPainter::new(Screen::default());
        }
        Err(problem) => {
            problems.0 = vec![problem];
            if preview.loaded_film.is_none() {
                preview.transport.playing = None;
            }
        }
    }
}

/// Moves the film on by the frame's time. The first frame of playing is skipped, because its time
/// includes however long the app slept.
fn advance_film(time: Option<Res<Time>>, preview: ResMut<Preview>, mut was_playing: Local<bool>) {
    let Preview { loaded_film: Some(loaded_film), transport, .. } = preview.into_inner() else {
        return;
    };
    if *was_playing && let Some(time) = time {
        transport.advance(time.delta_secs_f64(), &loaded_film.film);
    }
    *was_playing = transport.playing.is_some();
}
