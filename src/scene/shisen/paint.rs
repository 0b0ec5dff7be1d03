//! Paints the board: cells, walls and tiles.

use bevy::prelude::*;

use super::{Queue, Table, Tile, Wall, areas, routes};
use crate::locale::msg;
use crate::puzzle::Tone;
use crate::puzzles::shisen::{Dispute, Letter};
use crate::scene::canvas::{Canvas, Type};
use crate::scene::grid::{paint_cells, paint_locator, paint_rulers};
use crate::scene::layout::Slice;
use crate::scene::lens::{Lens, centre};
use crate::scene::stage::{Moment, Viewport};
use crate::scene::theme::{LIFTED_TILE_FACE, TILE_FACES, TILE_INK};
use crate::scene::{Pose, Settings};

pub fn paint(
    mut canvas: ResMut<Canvas>,
    settings: Res<Settings>,
    stages: Query<(&Table, &Viewport, &Moment, &Lens)>,
    tiles: Query<(&Tile, &Pose)>,
    walls: Query<&Pose, With<Wall>>,
) {
    for (table, viewport, moment, lens) in &stages {
        let trace = &table.trace;
        let size = IVec2::new(trace.input.grid().cols(), trace.input.grid().rows());
        let queue_moment = if settings.reveals_outcome {
            Moment::resting(trace.outline.last_step)
        } else {
            *moment
        };
        Queue::new(areas(viewport)[0], trace).paint(&mut canvas, queue_moment);
        paint_rulers(&mut canvas, lens, size);
        let tiles = || tiles.iter_many(&table.tiles).filter(|(_, pose)| pose.opacity > 0.0);
        let is_leaving = |tile: &Tile, pose: &Pose| pose.position != centre(tile.cell);
        // Tiles are never too small to read, so they may stand out over the edge.
        canvas.clipped(lens.view.inflate(8.0), |canvas| {
            canvas.clipped(lens.view, |canvas| {
                routes::paint_ring(canvas, lens, trace);
                paint_cells(canvas, lens, size);
                for pose in walls.iter_many(
                    lens.cells_in_view().filter_map(|cell| table.walls.get(cell).flatten()),
                ) {
                    let share = if lens.cell() < 20.0 { 0.86 } else { 0.62 };
                    canvas.hatched_block(lens.to_screen(pose.position), lens.cell() * share);
                }
                routes::paint_search(canvas, lens, trace, *moment);
            });
            tiles()
                .filter(|(_, pose)| pose.focus == 0.0)
                .for_each(|(tile, pose)| paint_tile(canvas, lens, tile.letter, pose));
            routes::paint_routes(canvas, lens, trace, *moment);
            // A route's dots cross the tiles in its way, but not their letters.
            for (tile, pose) in tiles().filter(|(_, pose)| pose.focus == 0.0) {
                paint_letter(canvas, lens, tile.letter, pose);
            }
            for (tile, pose) in
                tiles().filter(|(tile, pose)| pose.focus > 0.0 && !is_leaving(tile, pose))
            {
                paint_tile(canvas, lens, tile.letter, pose);
            }
            routes::paint_blockers(canvas, lens, trace, *moment);
            for (tile, _) in tiles().filter(|(tile, pose)| !is_leaving(tile, pose)) {
                paint_dispute(canvas, lens, tile, trace.dispute);
                if settings.reveals_outcome {
                    paint_outcome(
                        canvas,
                        lens,
                        tile,
                        trace.removed(usize::MAX).position(|it| it == tile.letter),
                    );
                }
            }
        });
        tiles()
            .filter(|(tile, pose)| is_leaving(tile, pose))
            .for_each(|(tile, pose)| paint_tile(&mut canvas, lens, tile.letter, pose));
        paint_locator(&mut canvas, lens);
    }
}

pub fn face(letter: Letter) -> Srgba {
    TILE_FACES[letter.rank() % TILE_FACES.len()]
}

fn tile_side(lens: &Lens, focus: f32) -> f32 {
    (lens.cell() * 0.72).max(17.0 + 11.0 * focus)
}

/// The size, the colour and the centre of a tile's top.
struct Top {
    side: f32,
    color: Srgba,
    centre: Vec2,
}

impl Top {
    fn of(lens: &Lens, letter: Letter, pose: &Pose) -> Self {
        let side = tile_side(lens, pose.focus) * pose.scale;
        let centre = lens.to_screen(pose.position) - Vec2::Y * side * (0.05 + 0.07 * pose.focus);
        Self { side, color: face(letter).mix(&LIFTED_TILE_FACE, pose.focus), centre }
    }
}

fn paint_tile(canvas: &mut Canvas, lens: &Lens, letter: Letter, pose: &Pose) {
    let Top { side, color, centre } = Top::of(lens, letter, pose);
    let base = lens.to_screen(pose.position) + Vec2::Y * side * 0.05;
    canvas.faded(pose.opacity, |canvas| {
        canvas.block(base, Vec2::splat(side), 0.0, side * 0.16, color.mix(&TILE_INK, 0.45));
        let rim = canvas.palette.text.with_alpha(pose.focus);
        canvas.block(centre, Vec2::splat(side * (1.0 + 0.08 * pose.focus)), 0.0, side * 0.19, rim);
        canvas.block(centre, Vec2::splat(side), 0.0, side * 0.16, color);
        paint_letter(canvas, lens, letter, pose);
    });
}

fn paint_letter(canvas: &mut Canvas, lens: &Lens, letter: Letter, pose: &Pose) {
    let Top { side, color, centre } = Top::of(lens, letter, pose);
    let size = side * if side < 30.0 { 0.78 } else { 0.55 };
    canvas.block(centre, Vec2::splat(size * 1.1), 0.0, size * 0.2, color);
    canvas.symbol(centre, &letter.to_string(), Type::bold(size, TILE_INK));
}

/// For the editor: a tile's place in the order of removal, or a cross if it never goes.
fn paint_outcome(canvas: &mut Canvas, lens: &Lens, tile: &Tile, place: Option<usize>) {
    let side = tile_side(lens, 0.0);
    let (corner, radius) =
        (lens.centre_of(tile.cell) + vec2(0.44, -0.46) * side, (side * 0.19).max(9.0));
    match place {
        Some(place) => canvas.counter(corner, radius, place + 1, canvas.palette.good),
        None => canvas.badge(corner, radius, Tone::Bad),
    }
}

/// Tags the tiles that should go next, and those that the student's answer takes instead.
fn paint_dispute(canvas: &mut Canvas, lens: &Lens, tile: &Tile, dispute: Option<Dispute>) {
    let (text, color) = match dispute {
        Some(Dispute::Letter { right, .. }) if right == Some(tile.letter) => {
            (msg!("label-expected"), canvas.palette.good)
        }
        Some(Dispute::Letter { yours, .. }) if yours == Some(tile.letter) => {
            (msg!("label-yours"), canvas.palette.bad)
        }
        _ => return,
    };
    let (side, centre) = (tile_side(lens, 0.0), lens.centre_of(tile.cell));
    canvas.dashed_outline(
        Rect::from_center_size(centre - Vec2::Y * side * 0.03, vec2(1.22, 1.34) * side),
        3.0,
        color,
    );
    if side >= 56.0 {
        let tag = Rect::from_center_size(
            centre + Vec2::Y * side * 0.56,
            vec2((side * 1.1).min(100.0), 26.0),
        );
        canvas.fill(tag, 8.0, color);
        canvas.label(
            tag.padded(3.0, 0.0),
            &canvas.say(&text),
            Type::bold(17.0, canvas.palette.on_accent).centred(),
        );
    }
}
