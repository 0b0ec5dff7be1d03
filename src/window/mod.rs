//! The desktop app: keys and mouse become actions, and each feature observes its own.

mod action;
mod audio;
mod case_list;
mod choices;
mod commands;
mod dialog;
mod editor;
mod files;
mod input;
mod launch;
mod memory;
mod menu;
mod modes;
mod navigation;
mod pointer;
mod preview;
mod quiz;
mod recording;
mod rules_page;
mod screen_reader;
mod shell;
mod solution;
#[cfg(test)]
mod tests;
mod ui;
mod watcher;

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowResizeConstraints;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitPlugin, WinitSettings, WinitUserEvent};

use self::choices::WindowSize;
use self::dialog::{Dialog, PaintDialog};
pub use self::launch::Launch;
use self::memory::{LoadedState, StateWriter, Store};
pub use self::preview::ShowFilm;
use self::recording::background::Recording;
use self::recording::takes::LiveTake;
use self::shell::first_frame::FirstFramePlugin;
use self::solution::checking::Checking;
pub use self::solution::session::SolutionTask;
use crate::locale::msg;
use crate::model::ProbeSet;
use crate::problem::Problem;
use crate::scene::job::Waker;
use crate::scene::loader::Loader;
use crate::scene::{self, GridstepPlugin, Mode, PlaybackState, SceneSystems};
use crate::style::Size;

/// Opens the window, and returns when it is closed.
pub fn open(launch: Launch) -> Result<(), Problem> {
    require_display()?;
    let store = Store::usual();
    let loaded_state = store.load();
    let size = launch.size.unwrap_or(loaded_state.remembered.preferences.window.within_reason());
    let mut app = App::new();
    add_window(&mut app, size)?;
    let failure = shell::graphics::add_renderer(&mut app)?;

    sleep_between_events(&mut app);
    app.add_plugins((scene::canvas::surface_plugin, shell::display::plugin))
        .add_plugins((shell::areas::plugin, shell::idle::plugin, shell::stuck_keys::plugin))
        .add_plugins(FirstFramePlugin { fits_screen: launch.size.is_none() });
    #[cfg(target_os = "macos")]
    app.add_plugins(shell::macos_menu::plugin);
    app.insert_resource(audio::Speakers::on_default_device());
    add_features(&mut app, launch, store, loaded_state);
    app.add_plugins(screen_reader::adapter::plugin);
    let waker = app.world().resource::<Waker>().clone();
    crate::system::interrupt::catch_with_alert(move || waker.wake());
    app.run();
    failure.0.get().cloned().map_or(Ok(()), Err)
}

/// Fails early on a Unix system that has neither X11 nor Wayland.
fn require_display() -> Result<(), Problem> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err(no_display("DISPLAY is not set".into()));
    }
    Ok(())
}

fn no_display(why: String) -> Problem {
    Problem::error(msg!("no-display", why = why)).with_hint(msg!("mend-no-display"))
}

/// Connects to the display, and adds a window that stays hidden until its first frame.
fn add_window(app: &mut App, size: Size) -> Result<(), Problem> {
    let window = Window {
        title: "gridstep".into(),
        name: Some("gridstep".into()),
        visible: false,
        resolution: (size.width, size.height).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: WindowSize::LEAST.width as f32,
            min_height: WindowSize::LEAST.height as f32,
            ..default()
        },
        ..default()
    };
    let windowing =
        WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() };
    let add_plugins = || {
        app.add_plugins((windowing, WinitPlugin::default()));
    };
    scene::renderer::catch_startup_panic(add_plugins).map_err(|panic| {
        // winit's own errors name its source files, so only their last part is of use.
        let last_part = panic.message.rsplit("error: ").next().unwrap_or_default();
        no_display(last_part.trim_end_matches([' ', ')', '}']).into())
    })
}

/// Makes the app draw only after an event, and gives other threads a `Waker` that sends one.
fn sleep_between_events(app: &mut App) {
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let wake = move || {
        _ = proxy.send_event(WinitUserEvent::WakeUp);
    };
    app.insert_resource(Waker(Some(Arc::new(wake))));
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3_600));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep });
}

/// Adds every feature that needs neither a display nor a renderer, which is all that tests run.
fn add_features(app: &mut App, mut launch: Launch, store: Store, loaded_state: LoadedState) {
    let LoadedState { remembered, notices } = loaded_state;
    memory::restore(app.world_mut(), &mut launch, &remembered);
    let Launch { cases, mut settings, sources, step, mut problems, film, solution_task, .. } =
        launch;
    problems.extend(notices);
    settings.options.probes = ProbeSet::Decisions;
    app.add_plugins((GridstepPlugin { cases, settings }, scene::paint_plugin));
    app.init_state::<Dialog>();
    let world = app.world_mut();
    world.resource_mut::<Loader>().opening_step = step;
    world.resource_mut::<PlaybackState>().set_speed(remembered.preferences.speed);
    world.insert_resource(remembered.preferences.window);
    world.insert_resource(ui::notices::Problems(problems));
    world.insert_resource(StateWriter::start(store, remembered, world.resource()));
    app.add_plugins((
        input::plugin,
        navigation::plugin,
        files::plugin,
        case_list::plugin,
        memory::plugin,
        editor::plugin,
        recording::plugin,
        ui::plugin,
        modes::plugin,
        quiz::plugin,
        preview::plugin,
        audio::plugin,
        rules_page::plugin,
        shell::quit::plugin,
        solution::plugin,
    ));
    app.add_plugins((menu::plugin, screen_reader::plugin));
    for source in sources {
        app.world().resource::<watcher::Watcher>().watch(source);
    }
    if let Some(solution_task) = solution_task {
        solution::checking::begin_task(app.world_mut(), solution_task);
    }
    if let Some(request) = film {
        app.world_mut().trigger(request);
    }
    add_overlays(app);
}

/// Paints the window's own controls over the scene. What comes later here lies on top.
fn add_overlays(app: &mut App) {
    let controls = (
        preview::paint_picture.run_if(in_state(Mode::Film)),
        ui::widgets::clear_buttons,
        preview::paint_transport.run_if(in_state(Mode::Film)),
        shell::header::paint_header,
        ui::transport::paint_transport.run_if(in_state(Mode::Watching)),
        editor::paint_editor.run_if(in_state(Mode::Editing)),
        quiz::paint_quiz.run_if(in_state(Mode::Quiz)).run_if(not(in_state(Dialog::Rules))),
        rules_page::paint_footer.run_if(in_state(Dialog::Rules)),
    );
    let status = (
        recording::background::paint_progress.run_if(resource_exists::<Recording>),
        recording::takes::paint_take_status.run_if(resource_exists::<LiveTake>),
        solution::checking::paint_progress.run_if(resource_exists::<Checking>),
        solution::replaying::paint_replay_status.run_if(in_state(Mode::Watching)),
        ui::notices::paint_notices,
        ui::widgets::measure_banner,
    );
    let under_pointer = (
        ui::tips::paint_tip.run_if(in_state(Mode::Watching)).run_if(in_state(Dialog::None)),
        ui::widgets::paint_hover,
        ui::tips::paint_icon_tip,
    );
    let overlays = (
        (controls.chain(), status.chain()).chain().before(PaintDialog),
        under_pointer.chain().after(PaintDialog),
    );
    app.configure_sets(Update, PaintDialog.in_set(SceneSystems::PaintOverlays));
    app.init_resource::<ui::buttons::Buttons>()
        .add_systems(Update, overlays.in_set(SceneSystems::PaintOverlays));
}
