//! Draws frames and feeds them to an encoder. Only changed tiles are drawn, those of many frames
//! packed into one atlas, and the encoder works on one atlas while the next is drawn.

use std::sync::mpsc;

use bevy::prelude::*;

use super::offscreen::{ATLAS_ROW_BYTES, ATLAS_SIZE, OffscreenRenderer};
use crate::problem::Problem;
use crate::scene::canvas::{Quad, QuadSlice, TILE_SIDE, Tiles};
use crate::style::Size;
use crate::system::interrupt::{self, StopReason};

const SLOTS_ACROSS: i32 = ATLAS_SIZE.x as i32 / TILE_SIDE;
const SLOTS: i32 = SLOTS_ACROSS * (ATLAS_SIZE.y as i32 / TILE_SIDE);
/// An atlas is sent after this many frames even if it is not full, to keep the encoder busy and the
/// progress moving while little changes.
const MOST_FRAMES_AN_ATLAS: usize = 60;

/// The current frame, as RGBA.
pub struct FrameBuffer {
    pub size: Size,
    pixels: Vec<[u8; 4]>,
}

impl FrameBuffer {
    pub fn new(size: Size) -> Self {
        Self { size, pixels: vec![[0; 4]; (size.width * size.height) as usize] }
    }

    pub fn row_mut(&mut self, area: IRect, y: i32) -> &mut [[u8; 4]] {
        let start = self.offset(area.min.x, y);
        &mut self.pixels[start..][..area.width() as usize]
    }

    pub fn row(&self, area: IRect, y: i32) -> &[[u8; 4]] {
        &self.pixels[self.offset(area.min.x, y)..][..area.width() as usize]
    }

    pub fn offset(&self, x: i32, y: i32) -> usize {
        y as usize * self.size.width as usize + x as usize
    }

    pub fn pixels(&self) -> &[[u8; 4]] {
        &self.pixels
    }
}

pub trait Encoder: Send {
    /// `changed` covers everything that differs from the frame before.
    fn frame(&mut self, buffer: &FrameBuffer, changed: &[IRect]) -> Result<(), Problem>;
}

enum Instruction {
    /// Copy the atlas's next tile to this area of the frame buffer.
    Patch(IRect),
    /// The frame is complete, so encode it.
    Encode,
}

/// Drawn tiles, and the instructions that rebuild frames from them.
struct TileAtlas {
    pixels: Vec<u8>,
    instructions: Vec<Instruction>,
}

fn slot_corner(slot: i32) -> IVec2 {
    ivec2(slot % SLOTS_ACROSS, slot / SLOTS_ACROSS) * TILE_SIDE
}

/// Draws and encodes `frames`, in which `None` repeats the frame before. Calls `progress` after
/// each frame is encoded.
pub fn run(
    offscreen: &mut OffscreenRenderer,
    size: Size,
    frames: impl Iterator<Item = Option<Vec<Quad>>>,
    encoder: &mut dyn Encoder,
    progress: &(dyn Fn() + Sync),
) -> Result<(), StopReason> {
    let (sender, atlases) = mpsc::sync_channel(2);
    std::thread::scope(|scope| {
        let encoding = scope.spawn(move || encode(atlases, size, encoder, progress));
        let builder = AtlasBuilder {
            offscreen,
            sender,
            slices: Vec::new(),
            instructions: Vec::new(),
            slots: 0,
        };
        let drawn = builder.draw(size, frames);
        // If both failed, the encoder's error is the cause.
        encoding.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).and(drawn)
    })
}

/// Collects dirty tiles until they fill an atlas, then draws it and sends it to the encoder.
struct AtlasBuilder<'s> {
    offscreen: &'s mut OffscreenRenderer,
    sender: mpsc::SyncSender<TileAtlas>,
    slices: Vec<QuadSlice>,
    instructions: Vec<Instruction>,
    slots: i32,
}

impl AtlasBuilder<'_> {
    fn draw(
        mut self,
        size: Size,
        frames: impl Iterator<Item = Option<Vec<Quad>>>,
    ) -> Result<(), StopReason> {
        let mut tiles = Tiles::new(uvec2(size.width, size.height));

        for frame in frames {
            interrupt::check()?;
            if let Some(quads) = frame {
                for tile in tiles.dirty_tiles(&quads) {
                    let shift = slot_corner(self.slots) - tile.area.min;
                    self.slices
                        .extend(tile.slices.into_iter().map(|slice| QuadSlice { shift, ..slice }));
                    self.instructions.push(Instruction::Patch(tile.area));
                    self.slots += 1;
                    if self.slots == SLOTS {
                        self.flush()?;
                    }
                }
            }
            self.instructions.push(Instruction::Encode);
            let frame_count = self.instructions.len() - self.slots as usize;
            if frame_count >= MOST_FRAMES_AN_ATLAS {
                self.flush()?;
            }
        }
        self.flush()
    }

    fn flush(&mut self) -> Result<(), StopReason> {
        let pixels = match std::mem::take(&mut self.slots) {
            0 => Vec::new(),
            slots => self.offscreen.draw(
                std::mem::take(&mut self.slices),
                (slot_corner(slots - 1).y + TILE_SIDE) as u32,
            )?,
        };
        let atlas = TileAtlas { pixels, instructions: std::mem::take(&mut self.instructions) };
        self.sender.send(atlas).map_err(|_| StopReason::Interrupted)
    }
}

fn encode(
    atlases: mpsc::Receiver<TileAtlas>,
    size: Size,
    encoder: &mut dyn Encoder,
    progress: &dyn Fn(),
) -> Result<(), StopReason> {
    let mut buffer = FrameBuffer::new(size);
    let mut changed = Vec::new();
    for atlas in atlases {
        let mut slot = 0;
        for instruction in atlas.instructions {
            let Instruction::Patch(area) = instruction else {
                interrupt::check()?;
                encoder.frame(&buffer, &changed)?;
                changed.clear();
                progress();
                continue;
            };
            let corner = slot_corner(slot).as_usizevec2();
            for (line, y) in (area.min.y..area.max.y).enumerate() {
                let source = &atlas.pixels[(corner.y + line) * ATLAS_ROW_BYTES + corner.x * 4..]
                    [..area.width() as usize * 4];
                buffer.row_mut(area, y).as_flattened_mut().copy_from_slice(source);
            }
            changed.push(area);
            slot += 1;
        }
    }
    Ok(())
}
