//! The ending of a case with a few rooms: all of them side by side, each with its 1 or 0.

use bevy::prelude::*;

use crate::model::{Cell, Region, Tone, Trace};
use crate::puzzles::distancing::{Figure, Places};
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::layout::Slice;
use crate::scene::motion::{overshoot, share_between, swell};
use crate::scene::painter::BoardPainter;
use crate::scene::panels::answer::written_share;
use crate::scene::stage::{StagePlayhead, Viewport};
use crate::scene::theme::{BOARD_PADDING, radius};

/// The height of a room's card over its width. The rest is for its verdict.
const CARD_ASPECT: f32 = 1.34;

/// How far the overview has taken the last room's place, from 0 to 1.
pub fn progress(trace: &Trace<Places>, viewport: &Viewport, playhead: StagePlayhead) -> f32 {
    const ROOMS: std::ops::RangeInclusive<usize> = 2..=10;
    const LARGEST_ROOM: Cell = Cell::new(10, 10);
    let rooms = &trace.input.rooms;
    let can_be_read = ROOMS.contains(&rooms.len())
        && rooms.iter().all(|room| Region::of_extent(room.extent()).is_within(LARGEST_ROOM));
    if viewport.answer.is_some() && can_be_read { playhead.time_between(0.0, 0.25) } else { 0.0 }
}

pub fn paint(
    canvas: &mut Canvas,
    trace: &Trace<Places>,
    viewport: &Viewport,
    playhead: StagePlayhead,
) {
    let area = viewport.board.padded(BOARD_PADDING.x, BOARD_PADDING.y);
    let count = trace.input.rooms.len();
    let width_with = |columns: usize| {
        let rows = count.div_ceil(columns) as f32;
        (area.width() / columns as f32).min(area.height() / rows / CARD_ASPECT)
    };
    // One row reads like the answer, so it is worth somewhat smaller rooms.
    let worth = |columns| width_with(columns) * if columns == count { 1.3 } else { 1.0 };
    let columns = (1..=count).max_by(|a, b| worth(*a).total_cmp(&worth(*b))).unwrap_or(count);
    let size = vec2(1.0, CARD_ASPECT) * width_with(columns);
    for room in 0..count {
        let row = room / columns;
        let in_row = (count - row * columns).min(columns);
        let place = vec2((room % columns) as f32, row as f32)
            - (vec2(in_row as f32, count.div_ceil(columns) as f32) - 1.0) / 2.0;
        // Each room comes up as its number is written in the answer.
        let start = 0.7 * room as f32 / (count - 1) as f32;
        let shown = share_between(written_share(playhead), start, start + 0.3);
        let rise = overshoot(shown) - 1.0 + 0.3 * swell(playhead.hold.turn_of(room, count));
        let centre = area.center() + place * size - Vec2::Y * rise * size.y * 0.2;
        let card = Rect::from_center_size(centre, size).inflate(-size.x * 0.035);
        canvas.faded(shown, |canvas| paint_room_card(canvas, card, trace, room));
    }
}

fn paint_room_card(canvas: &mut Canvas, card: Rect, trace: &Trace<Places>, room: usize) {
    let event = trace.outline.events[room];
    let color = canvas.palette.tone(event.tone);
    canvas.outline(card, radius::BOX, 3.0, color);
    let mut inside = card.inflate(-card.width() * 0.05);
    let mut figure = Figure::plain(trace.input.rooms[room].clone());
    if let Some(action) = trace.step(event.step).map(|step| step.action)
        && let (Some(person), Some(offender)) = (action.person(), action.offender())
    {
        figure.add_ways(person, offender);
    }
    Places::paint_figure(canvas, inside.take_top(inside.width()), &figure);
    let size = (inside.height() * 0.8).max(canvas.min_text_size);
    let middle = inside.center() + Vec2::Y * size * 0.06;
    let digit = if event.tone == Tone::Good { "1" } else { "0" };
    canvas.badge(middle - Vec2::X * size * 0.42, size * 0.3, event.tone);
    canvas.symbol(middle + Vec2::X * size * 0.4, digit, TextStyle::bold(size, color));
}
