//! Reads what the renderer has drawn back into memory.

use std::error::Error;

use bevy::prelude::*;
use bevy::render::render_resource::{Buffer, Texture};
use bevy::render::renderer::{RenderDevice, RenderQueue};

/// Keeps its buffer from one read to the next, since fresh memory costs more than the copy.
#[derive(Default)]
pub struct TextureReader {
    buffer: Option<Buffer>,
}

/// Rows of a texture, in its own format.
pub struct Texels<'b> {
    pub bytes: &'b [u8],
    /// The distance between the starts of two rows, which may include padding.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only X11 output reads it"))]
    pub row_bytes: usize,
}

impl TextureReader {
    /// Waits for the first `rows` rows of `texture`, and hands them to `consume`.
    pub fn read<T>(
        &mut self,
        render_world: &World,
        texture: &Texture,
        rows: u32,
        consume: impl FnOnce(Texels) -> T,
    ) -> Result<T, Box<dyn Error>> {
        let device = render_world.resource::<RenderDevice>();
        let texel_bytes = texture.format().block_copy_size(None).ok_or("no colour format")?;
        let row_bytes =
            (texture.width() * texel_bytes).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let size = u64::from(row_bytes) * u64::from(texture.height());
        self.buffer.take_if(|buffer| buffer.size() != size);
        let buffer = self.buffer.get_or_insert_with(|| {
            device.create_buffer(&wgpu::BufferDescriptor {
                label: Some("read-back"),
                size,
                usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
                mapped_at_creation: false,
            })
        });
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row_bytes), ..default() };
        let mut commands = device.create_command_encoder(&default());
        commands.copy_texture_to_buffer(
            texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer, layout },
            wgpu::Extent3d { height: rows, ..texture.size() },
        );
        render_world.resource::<RenderQueue>().submit([commands.finish()]);

        let slice = buffer.slice(..u64::from(row_bytes) * u64::from(rows));
        let (sender, mapped) = std::sync::mpsc::channel();
        slice.map_async(wgpu::MapMode::Read, move |result| _ = sender.send(result));
        device.poll(wgpu::PollType::wait_indefinitely())?;
        mapped.recv()??;
        let result =
            consume(Texels { bytes: &slice.get_mapped_range(), row_bytes: row_bytes as usize });
        buffer.unmap();
        Ok(result)
    }
}
