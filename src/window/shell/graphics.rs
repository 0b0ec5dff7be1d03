//! Keeps the window on an adapter that works, by going on to the next when one fails.

use std::sync::{Arc, OnceLock};

use bevy::ecs::system::NonSendMarker;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::renderer::{RenderAdapter, RenderDevice, RenderInstance};
use bevy::render::settings::RenderResources;
use bevy::render::{RenderApp, RenderStartup};
use bevy::winit::{DisplayHandleWrapper, WINIT_WINDOWS};

use crate::locale::{Msg, msg};
use crate::problem::Problem;
use crate::scene::adapters::Adapters;
use crate::scene::job::Waker;
use crate::scene::renderer;
use crate::window::action::Action;
use crate::window::input::keyboard::InputQueue;

/// The error that is set when no adapter is left. It outlives the app, which Bevy's runner
/// consumes.
#[derive(Resource, Clone, Default)]
pub struct GraphicsFailure(pub Arc<OnceLock<Problem>>);

/// The state of a switch to the next adapter.
#[derive(Resource, Default)]
pub struct Recovery {
    /// How many frames the window must stay awake, for the next adapter to start and draw.
    pub frames_left: u8,
    /// The real reason for the switch, when the renderer's error was provoked on purpose.
    cause: Option<Msg>,
}

#[derive(Resource)]
struct RendererStarted;

/// Adds the renderer, on the first adapter that opens. The app must have its window plugins.
pub fn add_renderer(app: &mut App) -> Result<GraphicsFailure, Problem> {
    let display = app.world().resource::<DisplayHandleWrapper>().0.clone();
    let mut adapters = Adapters::new(Some(display));
    let failure = GraphicsFailure::default();
    let filter = "wgpu=off,rfd=off,bevy_render::error_handler=off".into();
    let first = adapters.open_next()?;
    let RenderResources(.., instance) = first.clone();
    app.add_plugins(LogPlugin { level: Level::ERROR, filter, ..default() })
        .add_plugins(renderer::plugins(first))
        .insert_resource(adapters)
        .insert_resource(failure.clone())
        .insert_resource(RenderErrorHandler(switch_to_next_adapter))
        .init_resource::<Recovery>()
        .add_systems(Startup, reject_adapter_unless_it_presents.with_input(instance));
    app.sub_app_mut(RenderApp).add_systems(RenderStartup, |mut commands: Commands| {
        commands.insert_resource(RendererStarted)
    });
    Ok(failure)
}

/// Forces a switch if the first adapter cannot present to the window, which did not exist when the
/// adapter was chosen.
fn reject_adapter_unless_it_presents(
    InMut(instance): InMut<RenderInstance>,
    adapter: Res<RenderAdapter>,
    device: Res<RenderDevice>,
    mut recovery: ResMut<Recovery>,
    _: NonSendMarker,
) {
    if !can_present(instance, &adapter) {
        recovery.cause = Some(msg!("adapter-off-screen"));
        // Bevy changes its adapter only after an error, and a buffer with no use is one.
        device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: 0,
            usage: wgpu::BufferUsages::empty(),
            mapped_at_creation: false,
        });
    }
}

fn can_present(instance: &RenderInstance, adapter: &RenderAdapter) -> bool {
    // Metal can always present, and a trial surface would leave a layer behind in the view.
    if cfg!(target_os = "macos") {
        return true;
    }
    WINIT_WINDOWS.with_borrow(|windows| {
        windows.windows.values().all(|window| {
            let surface = instance.create_surface(&**window);
            surface.is_ok_and(|surface| !surface.get_capabilities(adapter).formats.is_empty())
        })
    })
}

fn switch_to_next_adapter(
    error: &RenderError,
    world: &mut World,
    render_world: &mut World,
) -> RenderErrorPolicy {
    const FRAMES_TO_RECOVER: u8 = 12;
    // After an error before the first frame, Bevy skips `RenderStartup` but needs what it sets up.
    if !render_world.contains_resource::<RendererStarted>() {
        render_world.run_schedule(RenderStartup);
    }
    if world.resource::<GraphicsFailure>().0.get().is_some() {
        return RenderErrorPolicy::StopRendering;
    }
    let failed = world.resource::<RenderAdapter>().get_info();
    let mut recovery = world.resource_mut::<Recovery>();
    recovery.frames_left = FRAMES_TO_RECOVER;
    let why = recovery.cause.take().unwrap_or_else(|| renderer::describe_error(error));
    // A sleeping window would not come back to finish the change.
    world.resource::<Waker>().wake();

    let mut adapters = world.resource_mut::<Adapters>();
    adapters.note_failure(&failed, why);
    match next_presenting_adapter(&mut adapters) {
        Ok(next) => RenderErrorPolicy::Recover(next.into()),
        Err(problem) => {
            world.resource::<GraphicsFailure>().0.get_or_init(|| problem);
            world.resource_mut::<InputQueue>().push(Action::QuitNow { save: true });
            RenderErrorPolicy::StopRendering
        }
    }
}

fn next_presenting_adapter(adapters: &mut Adapters) -> Result<RenderResources, Problem> {
    loop {
        let next = adapters.open_next()?;
        let RenderResources(_, _, info, adapter, instance) = &next;
        if can_present(instance, adapter) {
            return Ok(next);
        }
        adapters.note_failure(info, msg!("adapter-off-screen"));
    }
}
