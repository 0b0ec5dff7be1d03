//! A small picture of each room near the current one, with its verdict.

use bevy::prelude::*;

use crate::locale::msg;
use crate::model::{Cell, Tone, Trace};
use crate::puzzles::distancing::{Places, Room, Seat};
use crate::scene::canvas::{Canvas, ChapterLink, TextStyle};
use crate::scene::layout::Slice;
use crate::scene::settings::Mode;
use crate::scene::stage::{StagePlayhead, Viewport};
use crate::scene::theme::OUTLINE;

const VISIBLE_ROOMS: usize = 5;
/// The strip scrolls to keep the current room in this slot.
const MIDDLE_SLOT: f32 = (VISIBLE_ROOMS / 2) as f32;

pub fn paint(
    canvas: &mut Canvas,
    strip: Rect,
    viewport: &Viewport,
    trace: &Trace<Places>,
    playhead: StagePlayhead,
    mode: Mode,
) {
    let palette = canvas.palette;
    let count = trace.input.rooms.len();
    // The direction in which the strip runs.
    let along = if strip.height() > strip.width() { Vec2::Y } else { Vec2::X };
    let size =
        strip.size() * (Vec2::ONE - along) + along * strip.size().dot(along) / VISIBLE_ROOMS as f32;
    let [before, now] =
        [playhead.previous_step(), playhead.step].map(|step| trace.room_at(step) as f32);
    let current = before.lerp(now, playhead.progress);
    let spare = count as f32 - VISIBLE_ROOMS as f32;
    let scroll = if spare > 0.0 { (current - MIDDLE_SLOT).clamp(0.0, spare) } else { spare / 2.0 };
    let slot = |room: f32| {
        let corner = strip.min + along * size * (room - scroll);
        Rect::from_corners(corner, corner + size).padded(2.0, 3.0)
    };
    canvas.clipped(strip, |canvas| {
        canvas.fill(slot(current), 14.0, palette.cell.mix(&palette.panel, 0.4));
        canvas.outline(slot(current), 14.0, OUTLINE, palette.focus);
        for room in scroll as usize..count.min(scroll.ceil() as usize + VISIBLE_ROOMS) {
            let mut area = slot(room as f32);
            canvas.links.push(ChapterLink {
                area: area.intersect(strip),
                chapter: room,
                tip: msg!("distancing-chapter", room = room + 1),
            });
            area = area.inflate(-area.size().min_element() * 0.1);
            let side = area.height().min(area.width() * if along == Vec2::Y { 0.62 } else { 1.0 });
            let (picture, [number, verdict]) = if along == Vec2::Y {
                (
                    area.take_left(side),
                    [-0.22, 0.18].map(|shift| area.center() + vec2(4.0, shift * side)),
                )
            } else {
                let picture = area.take_top(area.height() - 34.0);
                (picture, [-18.0, 16.0].map(|shift| area.center() + vec2(shift, 5.0)))
            };
            paint_thumbnail(canvas, picture, &trace.input.rooms[room]);
            let radius = (side * 0.15).clamp(11.0, 17.0);
            canvas.text(
                number,
                &(room + 1).to_string(),
                TextStyle::bold(radius * 1.25, palette.dim).centred(),
            );
            let event = trace.outline.events[room];
            let shown = if mode == Mode::Editing { 1.0 } else { playhead.outcome_of(event.step) };
            canvas.badge(verdict, radius * shown, Tone::of(event.tone == Tone::Good));
            if trace.dispute.is_some_and(|dispute| dispute.room == room) {
                let color = palette.bad.with_alpha(viewport.dispute_opacity);
                canvas.dashed_outline(picture.inflate(3.0), OUTLINE, color);
            }
        }
    });
}

/// A large room is sampled, which bounds the number of quads in its thumbnail.
fn paint_thumbnail(canvas: &mut Canvas, area: Rect, room: &Room) {
    const MAX_CELLS_PER_SIDE: usize = 20;
    let stride = (room.rows().max(room.cols()) as usize).div_ceil(MAX_CELLS_PER_SIDE);
    let size = vec2(room.cols() as f32, room.rows() as f32);
    let counts = (size / stride as f32).ceil();
    let pitch = (area.size() / counts).min_element();
    let corner = area.center() - counts * pitch / 2.0;
    for row in (0..room.rows()).step_by(stride) {
        for col in (0..room.cols()).step_by(stride) {
            let centre = corner + (vec2(col as f32, row as f32) / stride as f32 + 0.5) * pitch;
            let (radius, color) = match room.get(Cell::new(row, col)) {
                Some(Seat::Person) => (pitch, canvas.palette.text),
                Some(Seat::Partition) => (pitch * 0.2, canvas.palette.solid),
                _ => (pitch * 0.2, canvas.palette.cell.mix(&canvas.palette.line, 0.25)),
            };
            canvas.block(centre, Vec2::splat(pitch * 0.84), 0.0, radius, color);
        }
    }
}
