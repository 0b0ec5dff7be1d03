//! Paints what an author adds to a scene: a heading, code, marks and the pointer.

use bevy::prelude::*;

use super::{cards, code};
use crate::film::{Content, Element, Film, Frame, Mark, Scene};
use crate::scene::board_view::BoardView;
use crate::scene::canvas::Canvas;
use crate::scene::layout::Panels;
use crate::scene::marks::{MarkTime, MarkedBoard, paint_marks, pieces_of};
use crate::scene::motion::{arriving, leaving, share_between};
use crate::scene::panels::caption::CaptionBox;
use crate::scene::stage::{Stage, Viewport};
use crate::style::Motion;

/// Paints the heading and the code, if the scene has them.
pub fn paint_panels(canvas: &mut Canvas, panels: &Panels, film: &Film, frame: Frame) {
    if let Some(area) = panels.heading {
        paint_words(
            canvas,
            film,
            frame,
            |scene| scene.heading.as_deref(),
            |canvas, heading| {
                cards::paint_heading(canvas, area, heading);
            },
        );
    }
    if let Some(area) = panels.listing {
        code::paint_listing(canvas, area, film, frame);
    }
}

/// Paints the caption of a scene that has code and no board.
pub fn paint_code_caption(
    canvas: &mut Canvas,
    caption_box: &CaptionBox,
    film: &Film,
    frame: Frame,
) {
    fn caption_of(scene: &Scene) -> Option<&str> {
        if let Content::Code { caption } = &scene.content { Some(caption) } else { None }
    }
    caption_box.paint_ground(canvas);
    paint_words(canvas, film, frame, caption_of, |canvas, caption| {
        caption_box.paint_authors(canvas, caption);
    });
}

/// Paints a scene's words, which come once the different ones of the scene before have left.
fn paint_words(
    canvas: &mut Canvas,
    film: &Film,
    frame: Frame,
    words_of: impl Fn(&Scene) -> Option<&str>,
    paint: impl Fn(&mut Canvas, &str),
) {
    let now = words_of(&film.scenes()[frame.scene]);
    let before = film.scene_before(frame.scene).and_then(&words_of);
    let progress = if before == now { 1.0 } else { frame.handover };
    for (words, opacity) in [(before, leaving(progress)), (now, arriving(progress))] {
        if let Some(words) = words {
            canvas.faded(opacity, |canvas| paint(canvas, words));
        }
    }
}

/// Paints the scene's marks, and those that the scene before has left as they fade out.
pub fn paint_all_marks(world: &mut World, film: &Film, frame: Frame) {
    let scene = &film.scenes()[frame.scene];
    if let Some(before) = film.scene_before(frame.scene).filter(|_| frame.handover < 1.0) {
        let is_carried_over =
            |old: &Mark| scene.marks().iter().any(|it| it.is_carried_over() && it.looks_like(old));
        let opacity_of =
            |old: &Mark| if is_carried_over(old) { 0.0 } else { leaving(frame.handover) };
        paint_marks_of(world, before, film.last_frame_of(frame.scene - 1), opacity_of);
    }
    paint_marks_of(world, scene, frame, |_| 1.0);
}

fn paint_marks_of(
    world: &mut World,
    scene: &Scene,
    frame: Frame,
    opacity_of: impl Fn(&Mark) -> f32,
) {
    let Some(steps_scene) = scene.steps_scene().filter(|it| !it.marks.is_empty()) else { return };
    let time = MarkTime {
        secs: frame.secs,
        scene_secs: scene.secs,
        is_still: frame.is_still,
        has_effects: scene.style.motion == Motion::Full,
        label_opacity: share_between(frame.camera, 0.8, 1.0),
    };
    let lineup = steps_scene.lineup();
    let span = steps_scene.timing.span;
    world.resource_scope(|world, mut canvas: Mut<Canvas>| {
        for (stage, viewport, view) in world.query::<(&Stage, &Viewport, &BoardView)>().iter(world)
        {
            // The pieces at both ends of the scene, so that no mark shifts as a piece comes or goes.
            let [mut pieces, later] = [span.from, span.to]
                .map(|step| pieces_of(&stage.run, lineup.step_of(stage.slot, step)));
            pieces.retain(|piece| !later.contains(piece));
            pieces.extend(later);
            let palette = canvas.palette;
            let ground = if viewport.is_bare { palette.background } else { palette.panel };
            let board = MarkedBoard { view: *view, pieces: &pieces, ground };
            paint_marks(&mut canvas, &board, &steps_scene.marks, time, &opacity_of);
        }
    });
}

/// Paints the pointer of a live take as a soft spot, on each stage.
pub fn paint_pointer(world: &mut World, scene: &Scene, frame: Frame) {
    const RADIUS: f32 = 22.0;
    let shown = scene.steps_scene().filter(|_| !scene.hidden.has(Element::Pointer));
    let Some(steps_scene) = shown else { return };
    let Some(spot) = steps_scene.pointer.spot_at(frame.secs) else { return };
    let point = Vec2::from(steps_scene.solved_case.case.puzzle().coordinates().to_board(spot.at));
    world.resource_scope(|world, mut canvas: Mut<Canvas>| {
        let color = canvas.palette.focus;
        for view in world.query::<&BoardView>().iter(world) {
            let centre = view.to_screen(point);
            let opacity = if view.room.contains(centre) { spot.opacity } else { 0.0 };
            canvas.faded(opacity, |canvas| {
                canvas.glow(centre, RADIUS * 2.4, color.with_alpha(0.6));
                canvas.ring(centre, RADIUS + 2.0, 7.0, canvas.palette.background.with_alpha(0.5));
                canvas.ring(centre, RADIUS, 3.0, color);
            });
        }
    });
}
