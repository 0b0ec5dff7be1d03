//! Bevy's renderer without a window. It draws an atlas of tiles and reads the pixels back.

use bevy::camera::{CameraOutputMode, RenderTarget};
use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::render_resource::PipelineCache;
use bevy::render::settings::RenderResources;
use bevy::render::view::ViewTarget;
use bevy::window::ExitCondition;

use crate::locale::{Msg, msg};
use crate::problem::Problem;
use crate::scene::adapters::Adapters;
use crate::scene::canvas::{self, QuadSlice, Surface, Texels, TextureReader};
use crate::scene::renderer;

/// The size of the render target. This width keeps rows free of padding when they are read back.
pub const ATLAS_SIZE: UVec2 = uvec2(1_024, 1_024);
pub const ATLAS_ROW_BYTES: usize = ATLAS_SIZE.x as usize * 4;

pub struct OffscreenRenderer {
    app: App,
    reader: TextureReader,
}

/// The first error that the adapter has reported.
#[derive(Resource)]
struct AdapterError(Msg);

fn store_adapter_error(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    world.insert_resource(AdapterError(renderer::describe_error(error)));
    RenderErrorPolicy::StopRendering
}

fn gpu_failure(why: impl ToString) -> Problem {
    failure(Msg::text(why.to_string()))
}

fn failure(why: Msg) -> Problem {
    Problem::error(msg!("gpu-failure", why = why)).with_hint(msg!("mend-gpu-failure"))
}

impl OffscreenRenderer {
    /// Tries the graphics adapters in turn, and uses the first that gets as far as drawing.
    pub fn open() -> Result<Self, Problem> {
        let mut adapters = Adapters::new(None);
        loop {
            let next = adapters.open_next()?;
            let RenderResources(_, _, info, ..) = next.clone();
            match renderer::catch_startup_panic(|| Self::open_on(next)) {
                Ok(Ok(offscreen)) => return Ok(offscreen),
                Ok(Err(why)) => adapters.note_failure(&info, why),
                Err(panic) => adapters.note_failure(&info, Msg::text(panic.message)),
            }
        }
    }

    fn open_on(adapter: RenderResources) -> Result<Self, Msg> {
        let windowless = WindowPlugin {
            primary_window: None,
            exit_condition: ExitCondition::DontExit,
            ..default()
        };
        let mut app = App::new();
        app.add_plugins((windowless, renderer::plugins(adapter), canvas::surface_plugin));
        app.insert_resource(RenderErrorHandler(store_adapter_error));
        app.finish();
        app.cleanup();

        // The view's own texture is read back. Copying it to a target first would only convert
        // every pixel from sRGB and back again.
        let camera = canvas::camera(CameraOutputMode::Skip);
        app.world_mut().spawn((camera, RenderTarget::None { size: ATLAS_SIZE }));
        let mut offscreen = Self { app, reader: default() };
        offscreen.warm_up()?;
        Ok(offscreen)
    }

    /// Runs frames until the shaders are compiled, because until then a frame comes out blank.
    fn warm_up(&mut self) -> Result<(), Msg> {
        const LEAST_FRAMES: usize = 2;
        const MOST_FRAMES: usize = 600;
        for frame in 0..MOST_FRAMES {
            self.update()?;
            let cache = self.app.sub_app(RenderApp).world().resource::<PipelineCache>();
            if frame >= LEAST_FRAMES && cache.waiting_pipelines().next().is_none() {
                return Ok(());
            }
        }
        Err(msg!("adapter-without-shaders"))
    }

    fn update(&mut self) -> Result<(), Msg> {
        self.app.update();
        match self.app.world().get_resource::<AdapterError>() {
            Some(AdapterError(why)) => Err(why.clone()),
            None => Ok(()),
        }
    }

    /// Draws the slices into the atlas, and returns its first `rows` rows of pixels as RGBA.
    pub fn draw(&mut self, slices: Vec<QuadSlice>, rows: u32) -> Result<Vec<u8>, Problem> {
        let show = move |mut surface: Surface| surface.show(&slices, ATLAS_SIZE);
        self.app.world_mut().run_system_once(show).map_err(gpu_failure)?;
        self.update().map_err(failure)?;
        self.read_back(rows)
    }

    fn read_back(&mut self, rows: u32) -> Result<Vec<u8>, Problem> {
        let world = self.app.sub_app(RenderApp).world();
        let mut views = world.try_query::<&ViewTarget>();
        let view = views.as_mut().and_then(|views| views.iter(world).next());
        let texture = view.ok_or_else(|| gpu_failure("no target"))?.main_texture();
        let has_floats = texture.format() == wgpu::TextureFormat::Rgba16Float;
        let as_rgba = |Texels { bytes, .. }: Texels| {
            if has_floats { floats_as_bytes(bytes) } else { bytes.to_vec() }
        };
        self.reader.read(world, texture, rows, as_rgba).map_err(gpu_failure)
    }
}

fn floats_as_bytes(texels: &[u8]) -> Vec<u8> {
    let as_byte =
        |float: &[u8; 2]| (half::f16::from_le_bytes(*float).to_f32() * 255.0).round() as u8;
    texels.as_chunks().0.iter().map(as_byte).collect()
}
