//! Draws the canvas's changed tiles, and copies the picture to the window.

use bevy::camera::CameraOutputMode;
use bevy::core_pipeline::blit::{BlitPipeline, init_blit_pipeline};
use bevy::prelude::*;
use bevy::render::{RenderApp, RenderStartup};

use crate::scene::canvas::{self, Canvas, Surface, Tiles};
use crate::scene::layout::Screen;

/// The picture covers the window, so there is nothing to clear or to blend with.
pub const TO_WINDOW: CameraOutputMode =
    CameraOutputMode::Write { blend_state: None, clear_color: ClearColorConfig::None };

pub fn plugin(app: &mut App) {
    app.world_mut().spawn(canvas::camera(TO_WINDOW));
    app.init_resource::<PendingFrames>();
    replace_blit_shader(app);
}

/// Bevy's own shader for the copy raises each pixel to a power. Without a GPU, that alone took half
/// of every frame.
fn replace_blit_shader(app: &mut App) {
    let source = include_str!("../../../assets/shaders/present.wgsl");
    let shader = app.world_mut().add_asset(Shader::from_wgsl(source, "present.wgsl"));
    let replace = move |mut blit: ResMut<BlitPipeline>| blit.fragment_shader = shader.clone();
    app.sub_app_mut(RenderApp).add_systems(RenderStartup, replace.after(init_blit_pipeline));
}

/// Frames still to draw before sleeping: at first for the shaders, later for a changed mesh.
#[derive(Resource)]
pub struct PendingFrames(pub u8);

impl Default for PendingFrames {
    fn default() -> Self {
        Self(8)
    }
}

/// Draws only the tiles that have changed, over the last frame's picture.
///
/// A new size or a renderer that is starting has no last picture, so then all tiles are drawn.
pub fn present_canvas(
    canvas: Res<Canvas>,
    screen: Res<Screen>,
    mut surface: Surface,
    mut pending_frames: ResMut<PendingFrames>,
    mut tiles: Local<Option<Tiles>>,
) {
    /// The renderer may learn of a new size a frame or two later than the canvas.
    const FRAMES_AFTER_RESIZE: u8 = 3;
    if screen.is_changed() {
        pending_frames.0 = pending_frames.0.max(FRAMES_AFTER_RESIZE);
    }
    if pending_frames.0 > 1 {
        *tiles = None;
    }
    let dirty = tiles.get_or_insert_with(|| Tiles::new(screen.pixels)).dirty_tiles(&canvas.quads);
    if !dirty.is_empty() {
        let slices: Vec<_> = dirty.into_iter().flat_map(|tile| tile.slices).collect();
        surface.show(&slices, screen.pixels);
        pending_frames.0 = pending_frames.0.max(1);
    }
}
