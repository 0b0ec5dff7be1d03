//! Starts Bevy's renderer, or says plainly why it cannot start.

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::WgpuSettings;

use super::job::panic_words;
use crate::locale::msg;
use crate::problem::Problem;

/// Bevy panics without an adapter, so this looks for one first.
pub fn plugins() -> Result<PluginGroupBuilder, Problem> {
    let settings = WgpuSettings {
        power_preference: wgpu::PowerPreference::from_env()
            .unwrap_or(wgpu::PowerPreference::LowPower),
        ..default()
    };
    let backends = settings.backends.unwrap_or_default();
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends,
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    if bevy::tasks::block_on(instance.enumerate_adapters(backends)).is_empty() {
        return Err(Problem::error(msg!("no-adapter")).mend(msg!("mend-no-adapter")));
    }
    Ok(DefaultPlugins
        .set(RenderPlugin {
            render_creation: settings.into(),
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu=off,rfd=off".into(), ..default() })
        // A frame is drawn when it is painted, since the next one may be a long time coming.
        .disable::<PipelinedRenderingPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>())
}

/// Runs start-up code in which Bevy panics over a faulty display or driver, and returns its words.
pub fn catch_failure(start_up: impl FnOnce()) -> Result<(), String> {
    let hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(start_up));
    std::panic::set_hook(hook);
    result.map_err(panic_words)
}
