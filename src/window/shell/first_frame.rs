//! Fits a new window to its screen, gives it its icon, and only then shows it.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy::winit::WINIT_WINDOWS;
use winit::monitor::MonitorHandle;
use winit::window::Icon;

use crate::window::choices::WindowSize;

/// What a title bar and a task bar, or a menu bar and a dock, take from a screen at most. No
/// system tells winit its work area.
const RESERVED: Vec2 = vec2(32.0, 128.0);
/// The part of that height which lies above a window's frame.
const RESERVED_ABOVE: f32 = 32.0;

pub struct FirstFramePlugin {
    /// Whether to shrink and centre the window. False if the user has asked for a size.
    pub fits_screen: bool,
}

impl Plugin for FirstFramePlugin {
    fn build(&self, app: &mut App) {
        if self.fits_screen {
            app.add_systems(Startup, fit_to_screen);
        }
        app.add_systems(Startup, show_window);
    }
}

fn fit_to_screen(window: Single<(Entity, &mut Window), With<PrimaryWindow>>, _: NonSendMarker) {
    let (entity, mut window) = window.into_inner();
    let Some(monitor) = monitor_of(entity) else { return };
    let scale = monitor.scale_factor() as f32;
    let screen = Vec2::from_array(monitor.size().cast::<f32>().into()) / scale;
    let place = place_on(screen, window.size());
    window.resolution.set(place.width(), place.height());
    let corner = IVec2::from_array(monitor.position().into());
    window.position = WindowPosition::At(corner + (place.min * scale).as_ivec2());
}

fn monitor_of(window: Entity) -> Option<MonitorHandle> {
    WINIT_WINDOWS.with_borrow(|windows| {
        let window = windows.get_window(window)?;
        // Wayland does not say where a window is until it has been shown.
        window.current_monitor().or_else(|| window.available_monitors().next())
    })
}

/// Centres a window on a screen, and shrinks it in proportion if it must. All in logical pixels.
fn place_on(screen: Vec2, wanted: Vec2) -> Rect {
    let least = uvec2(WindowSize::LEAST.width, WindowSize::LEAST.height).as_vec2();
    let room = (screen - RESERVED).max(least);
    let size = (wanted * (room / wanted).min_element().min(1.0)).round().max(least);
    let corner = (vec2(screen.x, room.y + 2.0 * RESERVED_ABOVE) - size).max(Vec2::ZERO) / 2.0;
    Rect::from_corners(corner, corner + size)
}

fn show_window(window: Single<(Entity, &mut Window), With<PrimaryWindow>>, _: NonSendMarker) {
    let (entity, mut window) = window.into_inner();
    WINIT_WINDOWS.with_borrow(|windows| {
        if let Some(window) = windows.get_window(entity) {
            window.set_window_icon(icon());
        }
    });
    window.visible = true;
}

/// The icon in the executable's resources, which has a drawing for each size.
#[cfg(windows)]
fn icon() -> Option<Icon> {
    winit::platform::windows::IconExtWindows::from_resource(1, None).ok()
}

/// The icon for X11. Wayland takes the desktop entry's, and macOS the bundle's.
#[cfg(not(windows))]
fn icon() -> Option<Icon> {
    let file = std::io::Cursor::new(include_bytes!("../../../assets/icon/window.png"));
    let mut reader = png::Decoder::new(file).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut pixels).ok()?;
    Icon::from_rgba(pixels, frame.width, frame.height).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    const USUAL: Vec2 = vec2(1280.0, 720.0);

    #[test]
    fn a_window_with_room_keeps_its_size() {
        let place = place_on(vec2(1920.0, 1080.0), USUAL);
        assert_eq!((place.size(), place.center().x), (USUAL, 960.0));
    }

    #[test]
    fn a_window_clears_the_task_bar_at_every_scale() {
        const TITLE_BAR: f32 = 32.0;
        const TASK_BAR: f32 = 48.0;
        for pixels in [vec2(1366.0, 768.0), vec2(1920.0, 1080.0), vec2(1080.0, 1920.0)] {
            for screen in [1.0, 1.25, 1.5].map(|scale| pixels / scale) {
                let place = place_on(screen, USUAL);
                assert!(place.min.min_element() >= 0.0 && place.max.x <= screen.x, "{place:?}");
                assert!(place.max.y + TITLE_BAR <= screen.y - TASK_BAR, "{place:?} on {screen}");
                assert!((place.width() / place.height() - 16.0 / 9.0).abs() < 0.01, "{place:?}");
            }
        }
    }
}
