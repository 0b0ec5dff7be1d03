//! Hands the tree to the system's screen reader, through the adapter that Bevy gives the window.

use std::time::Duration;

use accesskit::NodeId;
use bevy::a11y::{AccessibilityRequested, ManageAccessibilityUpdates};
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy::winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers};

use super::tree::AccessTree;
use crate::scene::job::{Job, Waker};

const POLL_INTERVAL: Duration = Duration::from_millis(150);

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    app.add_systems(First, (watch_for_requests, start_describing))
        .add_systems(Last, send_tree.run_if(resource_exists::<AccessTree>));
}

/// Bevy notes a reader's requests without waking the app, so a thread looks for them.
fn watch_for_requests(
    handlers: Res<WinitActionRequestHandlers>,
    requested: Res<AccessibilityRequested>,
    waker: Res<Waker>,
    mut watcher: Local<Option<Job<()>>>,
) {
    let (None, Some(handler)) = (&*watcher, handlers.values().next().cloned()) else { return };
    let requested = requested.clone();
    let app_waker = waker.clone();
    *watcher = Some(Job::spawn(&waker, move |cancellation| {
        while !cancellation.is_requested() {
            let has_request = handler.lock().is_ok_and(|requests| !requests.is_empty());
            if has_request || requested.get() {
                app_waker.wake();
            }
            std::thread::sleep(POLL_INTERVAL);
        }
    }));
}

/// A reader that connects has only the bare window, until it is sent the next frame's tree.
fn start_describing(mut commands: Commands, requested: Res<AccessibilityRequested>) {
    if requested.get() {
        requested.set(false);
        commands.init_resource::<AccessTree>();
    }
}

fn send_tree(
    tree: Res<AccessTree>,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    _on_main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        if let Some(adapter) = adapters.get_mut(&entity) {
            // Bevy has told the reader that this is the root's id.
            adapter.update_if_active(|| tree.update(NodeId(entity.to_bits()), &window.title));
        }
    });
}
