//! Bevy's renderer without a window: it draws sheets of tiles.

use bevy::camera::{CameraOutputMode, RenderTarget};
use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::render_resource::PipelineCache;
use bevy::render::renderer::{RenderDevice, RenderQueue};
use bevy::render::view::ViewTarget;
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;

use crate::locale::msg;
use crate::problem::Problem;
use crate::scene::canvas::{self, Placement, Quad, Surface};
use crate::scene::{self};

/// The render target. Its width keeps rows free of padding when they are read back.
pub const SHEET_SIZE: UVec2 = uvec2(1_024, 1_024);
pub const SHEET_ROW_BYTES: usize = SHEET_SIZE.x as usize * 4;

pub struct Studio {
    app: App,
}

fn gpu_failure(why: impl ToString) -> Problem {
    Problem::error(msg!("gpu-failure", why = why.to_string())).mend(msg!("mend-gpu-failure"))
}

impl Studio {
    pub fn open() -> Result<Self, Problem> {
        let windowless = WindowPlugin {
            primary_window: None,
            exit_condition: ExitCondition::DontExit,
            ..default()
        };
        let plugins = scene::renderer::plugins()?.set(windowless).disable::<WinitPlugin>();

        let mut app = App::new();
        scene::renderer::catch_failure(|| {
            app.add_plugins((plugins, canvas::surface_plugin));
            app.finish();
            app.cleanup();
        })
        .map_err(gpu_failure)?;

        // The view's own texture is read back. Copying it to a target first would only convert
        // every pixel from sRGB and back again.
        let camera = Camera {
            output_mode: CameraOutputMode::Skip,
            clear_color: ClearColorConfig::None,
            ..default()
        };
        app.world_mut().spawn((canvas::camera(), camera, RenderTarget::None { size: SHEET_SIZE }));
        let mut studio = Self { app };
        studio.warm_up()?;
        Ok(studio)
    }

    /// Until the shaders are ready, a frame comes out blank.
    fn warm_up(&mut self) -> Result<(), Problem> {
        const FRAMES: std::ops::Range<usize> = 2..600;
        for frame in 0..FRAMES.end {
            self.app.update();
            let cache = self.app.sub_app(RenderApp).world().resource::<PipelineCache>();
            if frame >= FRAMES.start && cache.waiting_pipelines().next().is_none() {
                return Ok(());
            }
        }
        Err(gpu_failure("shaders"))
    }

    /// Draws the sheet and returns its first `rows` rows as RGBA.
    pub fn draw(
        &mut self,
        pieces: Vec<(Quad, IRect, IVec2)>,
        rows: u32,
    ) -> Result<Vec<u8>, Problem> {
        let show = move |mut surface: Surface| {
            surface.show(
                pieces.iter().map(|(quad, area, shift)| Placement {
                    quad,
                    area: *area,
                    shift: *shift,
                }),
                SHEET_SIZE,
            );
        };
        self.app.world_mut().run_system_once(show).map_err(gpu_failure)?;
        self.app.update();
        match self.app.should_exit() {
            Some(_) => Err(gpu_failure("device lost")),
            None => self.read_back(rows),
        }
    }

    fn read_back(&self, rows: u32) -> Result<Vec<u8>, Problem> {
        let world = self.app.sub_app(RenderApp).world();
        let (device, queue) = (world.resource::<RenderDevice>(), world.resource::<RenderQueue>());
        let mut views = world.try_query::<&ViewTarget>();
        let view = views.as_mut().and_then(|views| views.iter(world).next());
        let texture = view.ok_or_else(|| gpu_failure("no target"))?.main_texture();
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("sheet"),
            size: SHEET_ROW_BYTES as u64 * u64::from(rows),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(SHEET_ROW_BYTES as u32),
            ..default()
        };
        let extent = wgpu::Extent3d { width: SHEET_SIZE.x, height: rows, depth_or_array_layers: 1 };
        let mut commands = device.create_command_encoder(&default());
        commands.copy_texture_to_buffer(
            texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            extent,
        );
        queue.submit([commands.finish()]);

        let (sender, mapped) = std::sync::mpsc::channel();
        buffer.slice(..).map_async(wgpu::MapMode::Read, move |result| _ = sender.send(result));
        device.poll(wgpu::PollType::wait_indefinitely()).map_err(gpu_failure)?;
        mapped.recv().map_err(gpu_failure)?.map_err(gpu_failure)?;
        Ok(buffer.slice(..).get_mapped_range().to_vec())
    }
}
