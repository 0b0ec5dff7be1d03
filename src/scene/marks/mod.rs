//! Paints an author's marks over a board.

mod geometry;
mod labels;
mod spotlight;
mod strokes;

use self::geometry::ShownMark;
pub use self::geometry::{MarkedBoard, pieces_of};
use super::canvas::Canvas;
use super::motion::share_between;
use crate::film::{Mark, MarkShape};
use crate::playback::Hold;

/// The moment at which a scene's marks are painted.
#[derive(Clone, Copy)]
pub struct MarkTime {
    pub secs: f64,
    pub scene_secs: f64,
    /// True if whatever has begun is drawn whole.
    pub is_still: bool,
    pub has_effects: bool,
    /// The labels are left out while the camera travels, since their places change with it.
    pub label_opacity: f32,
}

/// `opacity_of` fades single marks, on top of their own coming and going.
pub fn paint_marks<'m>(
    canvas: &mut Canvas,
    board: &MarkedBoard,
    marks: &'m [Mark],
    time: MarkTime,
    opacity_of: impl Fn(&Mark) -> f32,
) {
    const FADE_OUT_SECS: f32 = 0.25;
    let at_this_time = |mark: &'m Mark| {
        let secs = &mark.secs;
        let age_secs = time.secs - secs.start;
        let left_secs = (secs.end - time.secs) as f32;
        let (drawn, staying) = if time.is_still {
            (f32::from(age_secs >= 0.0), f32::from(left_secs > 0.0))
        } else {
            (
                share_between(age_secs as f32, 0.0, Mark::DRAWING_SECS as f32),
                share_between(left_secs, 0.0, FADE_OUT_SECS),
            )
        };
        let opacity = if drawn > 0.0 { staying * opacity_of(mark) } else { 0.0 };
        ShownMark::new(mark, board, drawn, opacity)
    };
    let marks: Vec<_> = marks.iter().map(at_this_time).collect();
    spotlight::paint(canvas, board, &marks);
    canvas.clipped(board.clip(), |canvas| {
        for shown in &marks {
            canvas.faded(shown.opacity, |canvas| match shown.mark.shape {
                MarkShape::Ring => strokes::paint_rings(canvas, board, shown),
                MarkShape::Path => {
                    strokes::paint_arrow(canvas, board, shown, time.flow_of(shown.mark))
                }
                MarkShape::Spot => {}
            });
        }
    });
    canvas.faded(time.label_opacity, |canvas| labels::paint(canvas, board, &marks));
}

impl MarkTime {
    /// The time for which light has run along an arrow since it was drawn.
    fn flow_of(self, mark: &Mark) -> Hold {
        if self.is_still || !self.has_effects {
            return Hold::default();
        }
        let start = (mark.secs.start + Mark::DRAWING_SECS).max(0.0);
        Hold::new(self.secs - start, mark.secs.end.min(self.scene_secs) - start)
    }
}
