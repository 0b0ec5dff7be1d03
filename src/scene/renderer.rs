//! Starts Bevy's renderer.

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::error_handler::RenderError;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::RenderResources;
use bevy::winit::WinitPlugin;

use super::job::panic_message;
use crate::locale::Msg;
use crate::locale::text::shorten;

/// Bevy's default plugins on this adapter, less logging and windows. An app adds those first.
pub fn plugins(adapter: RenderResources) -> PluginGroupBuilder {
    DefaultPlugins
        .set(RenderPlugin {
            render_creation: adapter.into(),
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .disable::<LogPlugin>()
        .disable::<WindowPlugin>()
        .disable::<WinitPlugin>()
        // Pipelining draws each frame during the next one, which may be a long time coming.
        .disable::<PipelinedRenderingPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
        .add(SingleThreadedSchedules)
}

/// Runs all systems on the main thread. They are so short that handing them to other threads takes
/// longer than running them.
struct SingleThreadedSchedules;

impl Plugin for SingleThreadedSchedules {
    fn build(&self, _: &mut App) {}

    /// By now every plugin has added its schedules.
    fn cleanup(&self, app: &mut App) {
        for sub_app in app.sub_apps_mut().iter_mut() {
            for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
                schedule.set_executor(SingleThreadedExecutor::new());
            }
        }
    }
}

/// A render error's description, shortened to one line.
pub fn describe_error(error: &RenderError) -> Msg {
    const MAX_CHARS: usize = 240;
    let words: Vec<_> = error.description.split_whitespace().collect();
    let line = if words.is_empty() { format!("{:?}", error.ty) } else { words.join(" ") };
    Msg::text(shorten(&line, MAX_CHARS))
}

pub struct StartupPanic {
    pub message: String,
}

/// Runs start-up code that panics over a faulty display or driver, and catches the panic's message.
pub fn catch_startup_panic<T>(start_up: impl FnOnce() -> T) -> Result<T, StartupPanic> {
    let hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(start_up));
    std::panic::set_hook(hook);
    result.map_err(|panic| StartupPanic { message: panic_message(panic) })
}
