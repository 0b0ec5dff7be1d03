//! Makes the Quit of the macOS menu, and so Cmd+Q, close the window, which asks about unsaved edits.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use objc2::sel;
use objc2_app_kit::NSApplication;
use objc2_foundation::MainThreadMarker;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, quit_by_closing);
}

/// Rebinds Quit. winit binds it to `terminate:`, which ends the process before any system runs.
#[expect(unsafe_code, reason = "AppKit's bindings are unsafe throughout")]
fn quit_by_closing(_: NonSendMarker) {
    let Some(main_thread) = MainThreadMarker::new() else { return };
    let app = NSApplication::sharedApplication(main_thread);
    // SAFETY: this is the main thread, and every window answers to `performClose:`.
    unsafe {
        let Some(bar) = app.mainMenu() else { return };
        for menu in bar.itemArray().iter().filter_map(|title| title.submenu()) {
            for item in menu.itemArray().iter().filter(|it| it.action() == Some(sel!(terminate:))) {
                item.setAction(Some(sel!(performClose:)));
            }
        }
    }
}
