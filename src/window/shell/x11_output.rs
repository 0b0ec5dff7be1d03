//! Shows the picture on X11 without a swap chain, when the adapter draws on the CPU.
//!
//! A swap chain has every pixel shaded once more and sent to the X server in every frame, which
//! takes several times as long as drawing. Here only the rows that have changed are sent, into a
//! pixmap. That is the window's background, so the server repaints an uncovered window by itself.

use std::error::Error;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use bevy::camera::CameraOutputMode;
use bevy::prelude::*;
use bevy::render::renderer::RenderAdapter;
use bevy::render::view::ViewTarget;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::window::{PrimaryWindow, RawHandleWrapper};
use wgpu::rwh::RawWindowHandle;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    ChangeWindowAttributesAux, ConnectionExt, CreateGCAux, ImageFormat, ImageOrder,
};
use x11rb::rust_connection::RustConnection;

use super::present::TO_WINDOW;
use crate::scene::canvas::{TILE_SIDE, Texels, TextureReader};

/// Nothing waits for the monitor, so frames are held to the rate that most monitors have.
const SHORTEST_FRAME: Duration = Duration::from_micros(16_667);
/// At this depth a pixel is four bytes: blue, green, red and one that is unused.
const DEPTH: u8 = 24;

pub fn plugin(app: &mut App) {
    let output = SharedOutput::default();
    app.insert_resource(output.clone()).add_systems(Update, choose_output);
    app.sub_app_mut(RenderApp).insert_resource(output).add_systems(
        Render,
        show_picture.after(RenderSystems::Render).before(RenderSystems::Cleanup),
    );
}

/// `None` while the swap chain is in use. The main world and the render world both have it.
#[derive(Resource, Clone, Default)]
struct SharedOutput(Arc<Mutex<Option<X11Output>>>);

/// Chooses anew for each adapter. If the output cannot be had, or fails, the swap chain takes over.
fn choose_output(
    adapter: Res<RenderAdapter>,
    handle: Single<&RawHandleWrapper, With<PrimaryWindow>>,
    output: Res<SharedOutput>,
    mut camera: Single<&mut Camera>,
) {
    let mut output = output.0.lock().unwrap_or_else(PoisonError::into_inner);
    if adapter.is_changed() {
        let info = adapter.get_info();
        // OpenGL's picture is made of floats, which would need converting.
        let is_wanted =
            info.device_type == wgpu::DeviceType::Cpu && info.backend == wgpu::Backend::Vulkan;
        *output = match handle.get_window_handle() {
            RawWindowHandle::Xlib(xlib) if is_wanted => X11Output::open(xlib.window as u32).ok(),
            _ => None,
        };
    }
    camera.output_mode = if output.is_some() { CameraOutputMode::Skip } else { TO_WINDOW };
}

fn show_picture(world: &World, output: Res<SharedOutput>, views: Query<&ViewTarget>) {
    let mut output = output.0.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(view) = views.iter().next() {
        output.take_if(|output| output.show(world, view).is_err());
    }
}

struct X11Output {
    reader: TextureReader,
    background: Background,
    last_frame: Instant,
}

impl X11Output {
    fn open(window: u32) -> Result<Self, Box<dyn Error>> {
        Ok(Self {
            reader: default(),
            background: Background::of(window)?,
            last_frame: Instant::now(),
        })
    }

    fn show(&mut self, render_world: &World, view: &ViewTarget) -> Result<(), Box<dyn Error>> {
        let texture = view.main_texture();
        let size = uvec2(texture.width(), texture.height());
        let update = |texels: Texels| self.background.update(size, &texels);
        self.reader.read(render_world, texture, size.y, update)??;
        std::thread::sleep(SHORTEST_FRAME.saturating_sub(self.last_frame.elapsed()));
        self.last_frame = Instant::now();
        Ok(())
    }
}

/// A window's background pixmap, with a copy of what is in it.
struct Background {
    connection: RustConnection,
    window: u32,
    context: u32,
    pixmap: u32,
    size: UVec2,
    /// The texels that were last sent. Empty if the pixmap has just been made.
    sent: Vec<u8>,
}

impl Background {
    fn of(window: u32) -> Result<Self, Box<dyn Error>> {
        let (connection, _) = x11rb::connect(None)?;
        let setup = connection.setup();
        let has_four_bytes =
            setup.pixmap_formats.iter().any(|it| it.depth == DEPTH && it.bits_per_pixel == 32);
        if connection.get_geometry(window)?.reply()?.depth != DEPTH
            || !has_four_bytes
            || setup.image_byte_order != ImageOrder::LSB_FIRST
        {
            return Err("an unusual pixel format".into());
        }
        let context = connection.generate_id()?;
        connection.create_gc(context, window, &CreateGCAux::new())?.check()?;
        let pixmap = connection.generate_id()?;
        connection.create_pixmap(DEPTH, pixmap, window, 1, 1)?.check()?;
        Ok(Self { connection, window, context, pixmap, size: UVec2::ONE, sent: Vec::new() })
    }

    fn update(&mut self, size: UVec2, texels: &Texels) -> Result<(), Box<dyn Error>> {
        let Self { ref connection, window, context, pixmap, .. } = *self;
        let width = u16::try_from(size.x)?;
        if size != self.size {
            connection.free_pixmap(pixmap)?;
            connection.create_pixmap(DEPTH, pixmap, window, width, size.y.try_into()?)?.check()?;
            self.size = size;
            self.sent.clear();
        }
        let is_new = self.sent.is_empty();
        self.sent.resize(texels.bytes.len(), 0);
        let band_bytes = texels.row_bytes * TILE_SIDE as usize;
        let bands = texels.bytes.chunks(band_bytes).zip(self.sent.chunks_mut(band_bytes));
        for (top, (band, sent)) in (0..).step_by(TILE_SIDE as usize).zip(bands) {
            if is_new || band != sent {
                sent.copy_from_slice(band);
                let rows = (band.len() / texels.row_bytes) as u16;
                let pixels = as_bgrx(band, texels.row_bytes, usize::from(width));
                let format = ImageFormat::Z_PIXMAP;
                connection
                    .put_image(format, pixmap, context, width, rows, 0, top, 0, DEPTH, &pixels)?;
            }
        }
        // The server may have copied the background when it was set, so it is set again.
        let background = ChangeWindowAttributesAux::new().background_pixmap(pixmap);
        connection.change_window_attributes(window, &background)?;
        Ok(connection.clear_area(false, window, 0, 0, 0, 0)?.check()?)
    }
}

fn as_bgrx(rgba_rows: &[u8], row_bytes: usize, width: usize) -> Vec<u8> {
    let mut pixels: Vec<[u8; 4]> = Vec::with_capacity(rgba_rows.len() / 4);
    for row in rgba_rows.chunks(row_bytes) {
        let swapped = |pixel: &[u8; 4]| u32::from_be_bytes(*pixel).rotate_right(8).to_le_bytes();
        pixels.extend(row.as_chunks().0[..width].iter().map(swapped));
    }
    pixels.into_flattened()
}
