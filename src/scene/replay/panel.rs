//! What the panels of a replay share: a heading with the button that widens one, and a scrollbar.

use bevy::prelude::*;

use crate::scene::Settings;
use crate::scene::canvas::{Canvas, ReplayLink, ReplayTarget};
use crate::scene::layout::Slice;
use crate::scene::theme::OUTLINE;
use crate::style::ReplayPanel;

/// Takes the button's room from the right of `heading`. A clip has no button.
pub fn paint_widen_button(
    canvas: &mut Canvas,
    heading: &mut Rect,
    panel: ReplayPanel,
    settings: &Settings,
) {
    if !settings.is_interactive {
        return;
    }
    let area = Rect::from_center_size(
        heading.take_right(44.0).right_middle() - Vec2::X * 14.0,
        vec2(44.0, 32.0),
    );
    // Two arrowheads point apart, or together once the panel is wide.
    let outwards = if settings.wide_panel == Some(panel) { -1.0 } else { 1.0 };
    let color = canvas.palette.dim;
    for side in [-1.0, 1.0] {
        let tip = area.center() + Vec2::X * side * (7.5 + 2.5 * outwards);
        for y in [-5.0, 5.0] {
            canvas.line(tip, tip + vec2(-5.0 * side * outwards, y), OUTLINE, color);
        }
    }
    canvas.replay_links.push(ReplayLink { area, target: ReplayTarget::Widen(panel) });
}

/// Paints the thumb just right of `area`, whose content is `total` high and scrolled by `scroll`.
pub fn paint_scrollbar(canvas: &mut Canvas, area: Rect, scroll: f32, total: f32) {
    if total > area.height() + 1.0 {
        let [top, bottom] =
            [scroll, scroll + area.height()].map(|y| area.min.y + area.height() * y / total);
        canvas.fill(
            Rect::new(area.max.x + 2.0, top, area.max.x + 7.0, bottom),
            2.5,
            canvas.palette.line,
        );
    }
}
