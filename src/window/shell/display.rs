//! Connects the scene to the real window: its size, title, pointer shape and redraws.

use bevy::prelude::*;
use bevy::window::{
    CursorIcon, OnMonitor, PrimaryWindow, RequestRedraw, SystemCursorIcon, WindowCloseRequested,
    WindowMode,
};

use super::graphics::Recovery;
use super::present::{self, PendingFrames, present_canvas};
use crate::locale::text::shorten;
use crate::locale::{Msg, msg};
use crate::scene::layout::Screen;
use crate::scene::loader::Loader;
use crate::scene::{Cases, PlaybackState, SceneSystems, Settings};
use crate::style::Size;
use crate::window::action::Action;
use crate::window::choices::WindowSize;
use crate::window::input::keyboard::InputQueue;
use crate::window::pointer::Pointer;
use crate::window::preview::Preview;
use crate::window::quiz::Round;
use crate::window::ui::buttons::Buttons;

pub fn plugin(app: &mut App) {
    #[cfg(target_os = "linux")]
    app.add_plugins(super::x11_output::plugin);
    app.add_plugins(present::plugin)
        .init_resource::<WantsFrame>()
        .add_observer(toggle_full_screen)
        .add_observer(unlink_from_monitor);
    app.add_systems(Update, (measure_window, queue_quit_on_close).before(SceneSystems::Input));
    app.add_systems(
        Update,
        (present_canvas, update_title, update_cursor_icon, request_redraw_if_busy)
            .chain()
            .in_set(SceneSystems::Present),
    );
}

/// Whether the window has asked for another frame, and so is not going to sleep yet.
#[derive(Resource, Default)]
pub struct WantsFrame(pub bool);

fn measure_window(
    window: Single<&Window, With<PrimaryWindow>>,
    mut screen: ResMut<Screen>,
    mut size: ResMut<WindowSize>,
) {
    // A minimised window has no size.
    if window.physical_size().min_element() == 0 {
        return;
    }
    screen
        .set_if_neq(Screen { pixels: window.physical_size(), scale_factor: window.scale_factor() });
    if window.mode == WindowMode::Windowed {
        let logical = window.size().round().as_uvec2();
        size.set_if_neq(WindowSize(Size::new(logical.x, logical.y)));
    }
}

fn queue_quit_on_close(
    mut requests: MessageReader<WindowCloseRequested>,
    mut input_queue: ResMut<InputQueue>,
) {
    for _ in requests.read() {
        input_queue.push(Action::Quit);
    }
}

/// Unlinks the window from its monitor. Bevy 0.19 would despawn it with the monitor, when a screen
/// is unplugged or a lid is closed.
fn unlink_from_monitor(link: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(link.entity).try_remove::<OnMonitor>();
}

fn toggle_full_screen(action: On<Action>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    if *action == Action::ToggleFullScreen {
        window.mode = match window.mode {
            WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            _ => WindowMode::Windowed,
        };
    }
}

fn update_title(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    cases: Res<Cases>,
    settings: Res<Settings>,
    loader: Res<Loader>,
    playback: Res<PlaybackState>,
    quiz: Option<Res<Round>>,
    film: Option<Res<Preview>>,
) {
    if !loader.is_current(&cases, &settings) {
        return;
    }
    let Some(entry) = cases.entry() else { return };
    let name = shorten(&settings.lang.say(&entry.name()), 80);
    let film_title =
        film.map(|film| Msg::join([film.script.name(), film.clock("/")].map(Msg::text), " · "));
    let title = settings.lang.say(&match quiz.map(|round| round.title()).or(film_title) {
        Some(title) => Msg::join([title, Msg::text("gridstep")], " · "),
        None => {
            msg!("window-title", name = name, step = playback.step(), last = playback.last_step())
        }
    });
    if window.title != title {
        window.title = title;
    }
}

fn update_cursor_icon(
    mut commands: Commands,
    window: Single<(Entity, Option<&CursorIcon>), With<PrimaryWindow>>,
    pointer: Res<Pointer>,
    buttons: Res<Buttons>,
) {
    let is_on_button = pointer.position.is_some_and(|at| buttons.is_clickable(at));
    let icon = CursorIcon::from(if is_on_button {
        SystemCursorIcon::Pointer
    } else {
        SystemCursorIcon::Default
    });
    let (entity, current_icon) = window.into_inner();
    if current_icon != Some(&icon) {
        commands.entity(entity).insert(icon);
    }
}

fn request_redraw_if_busy(
    playback: Res<PlaybackState>,
    input_queue: Res<InputQueue>,
    film: Option<Res<Preview>>,
    (loader, cases, settings): (Res<Loader>, Res<Cases>, Res<Settings>),
    (mut pending_frames, mut wants_frame): (ResMut<PendingFrames>, ResMut<WantsFrame>),
    mut recovery: ResMut<Recovery>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    pending_frames.0 = pending_frames.0.max(std::mem::take(&mut recovery.frames_left));
    wants_frame.0 = pending_frames.0 > 0
        || !playback.is_still()
        || input_queue.is_busy()
        || film.is_some_and(|film| film.is_busy())
        || !loader.is_current(&cases, &settings);
    if wants_frame.0 {
        pending_frames.0 = pending_frames.0.saturating_sub(1);
        redraws.write(RequestRedraw);
    }
}

#[cfg(test)]
mod tests {
    use bevy::window::HasWindows;

    use super::*;

    fn survives_unplugging(mut world: World) -> bool {
        let monitor = world.spawn(HasWindows::default()).id();
        let window = world.spawn((Window::default(), OnMonitor(monitor))).id();
        world.flush();
        world.despawn(monitor);
        world.get_entity(window).is_ok()
    }

    #[test]
    fn the_window_outlives_its_monitor() {
        assert!(!survives_unplugging(World::new()), "Bevy has fixed this, so the guard can go");
        let mut world = World::new();
        world.add_observer(unlink_from_monitor);
        assert!(survives_unplugging(world));
    }
}
