//! Divides the screen into panels.

use bevy::prelude::*;

use super::stage::{Stage, Viewport};
use super::{SceneSystems, Settings};
use crate::puzzle::Detail;
use crate::style::Layout;

const GAP: f32 = 20.0;
const COMPACT_CODE_WIDTH: f32 = 590.0;
/// The smallest readable text, on a screen of 800×450 or more.
const LEAST_TEXT_PIXELS: f32 = 11.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Screen>()
        .init_resource::<Panels>()
        .init_resource::<BannerHeight>()
        .register_type::<Screen>();
    app.add_systems(Update, divide_screen.in_set(SceneSystems::Layout));
}

/// The size that the scene is laid out for, which decides what is in view and so which poses are
/// kept up. It is 1920×1080 until an app inserts another.
#[derive(Resource, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Resource)]
pub struct Screen {
    pub(crate) pixels: UVec2,
    pub(crate) scale_factor: f32,
}

impl Screen {
    /// A screen of this size, in pixels.
    pub fn new(width: u32, height: u32) -> Self {
        Self { pixels: uvec2(width, height).max(UVec2::ONE), scale_factor: 1.0 }
    }
}

impl Default for Screen {
    fn default() -> Self {
        Self::new(1920, 1080)
    }
}

/// How much room the messages under the header take.
#[derive(Resource, Default, PartialEq)]
pub struct BannerHeight(pub f32);

/// The areas that the screen is divided into, in layout units, which are pixels at 1920×1080.
#[derive(Resource, Default)]
pub struct Panels {
    pub pixels_per_unit: f32,
    /// The smallest size that text is set in, in layout units.
    pub least_text: f32,
    pub screen: Rect,
    pub header: Option<Rect>,
    /// Where messages that need room begin. They push the body down.
    pub banner: Rect,
    /// Everything between the header and the timeline.
    pub body: Rect,
    pub code: Option<Rect>,
    pub variables: Option<Rect>,
    /// A student's source. In a replay, it and `readout` take the place of `code` and `variables`.
    pub source: Option<Rect>,
    pub readout: Option<Rect>,
    pub timeline: Option<Rect>,
    pub hints: Option<Rect>,
}

/// Slices pieces off a rectangle.
pub trait Slice {
    fn take_top(&mut self, height: f32) -> Rect;
    fn take_bottom(&mut self, height: f32) -> Rect;
    fn take_left(&mut self, width: f32) -> Rect;
    fn take_right(&mut self, width: f32) -> Rect;
    fn padded(self, x: f32, y: f32) -> Rect;
    fn left_middle(self) -> Vec2;
    fn right_middle(self) -> Vec2;
}

impl Slice for Rect {
    fn take_top(&mut self, height: f32) -> Rect {
        let top = self.min;
        self.min.y = (top.y + height).min(self.max.y);
        Rect { min: top, max: self.max.with_y(self.min.y) }
    }

    fn take_bottom(&mut self, height: f32) -> Rect {
        let bottom = self.max;
        self.max.y = (bottom.y - height).max(self.min.y);
        Rect { min: self.min.with_y(self.max.y), max: bottom }
    }

    fn take_left(&mut self, width: f32) -> Rect {
        let left = self.min;
        self.min.x = (left.x + width).min(self.max.x);
        Rect { min: left, max: self.max.with_x(self.min.x) }
    }

    fn take_right(&mut self, width: f32) -> Rect {
        let right = self.max;
        self.max.x = (right.x - width).max(self.min.x);
        Rect { min: self.min.with_x(self.max.x), max: right }
    }

    fn padded(self, x: f32, y: f32) -> Rect {
        Rect::from_center_half_size(self.center(), (self.half_size() - vec2(x, y)).max(Vec2::ZERO))
    }

    fn left_middle(self) -> Vec2 {
        self.center().with_x(self.min.x)
    }

    fn right_middle(self) -> Vec2 {
        self.center().with_x(self.max.x)
    }
}

/// Whether there is room for things side by side.
pub fn is_wide(area: Rect) -> bool {
    area.width() >= area.height() * 1.2
}

/// A small screen gets fewer units, so that its text stays readable.
fn pixels_per_unit(screen: Screen, layout: Layout, stages: usize, is_compact: bool) -> f32 {
    let pixels = screen.pixels.max(UVec2::ONE).as_vec2();
    let roominess = ((pixels.min_element() / screen.scale_factor - 540.0) / 540.0).clamp(0.0, 1.0);
    let least = match (is_wide(Rect::from_corners(Vec2::ZERO, pixels)), layout) {
        (true, Layout::Full) if is_compact => vec2(1400.0, 788.0),
        (true, Layout::Full) => vec2(1500.0, 900.0).lerp(vec2(1700.0, 1080.0), roominess),
        (true, Layout::Board | Layout::Bare) if stages > 1 => {
            vec2(1260.0, 700.0).lerp(vec2(1500.0, 840.0), roominess)
        }
        (true, Layout::Board | Layout::Bare) => {
            vec2(1100.0, 690.0).lerp(vec2(1200.0, 860.0), roominess)
        }
        (false, Layout::Full) => vec2(1150.0, 1400.0),
        (false, Layout::Board | Layout::Bare) if stages > 1 => vec2(900.0, 1400.0),
        (false, Layout::Board | Layout::Bare) => vec2(760.0, 920.0),
    };
    (pixels / least).min_element()
}

fn divide_screen(
    screen: Res<Screen>,
    settings: Res<Settings>,
    banner: Res<BannerHeight>,
    mut panels: ResMut<Panels>,
    mut stages: Query<(&Stage, &mut Viewport)>,
) {
    let count = stages.iter().len();
    // A clip as small as a GIF has room for readable text only if it does without the variables.
    let is_compact = !settings.is_interactive
        && screen.pixels.y < 540
        && is_wide(Rect::from_corners(Vec2::ZERO, screen.pixels.as_vec2()));
    let pixels_per_unit = pixels_per_unit(*screen, settings.layout, count, is_compact);
    let whole = Rect::from_corners(Vec2::ZERO, screen.pixels.as_vec2() / pixels_per_unit);
    let least_pixels = if settings.layout != Layout::Full || is_compact {
        LEAST_TEXT_PIXELS * (screen.pixels.min_element() as f32 / 450.0).min(screen.scale_factor)
    } else {
        0.0
    };
    *panels = Panels {
        pixels_per_unit,
        least_text: least_pixels / pixels_per_unit,
        screen: whole,
        ..default()
    };
    let is_full = settings.layout == Layout::Full;
    let mut rest = if is_full { whole.padded(32.0, 12.0) } else { whole.padded(GAP, GAP) };
    if is_full {
        panels.header = Some(rest.take_top(76.0).padded(0.0, 6.0));
        panels.hints = settings.is_interactive.then(|| rest.take_bottom(36.0));
        panels.timeline = Some(rest.take_bottom(70.0));
    }
    panels.banner = rest;
    rest.take_top(banner.0.min(rest.height() / 2.0));
    // Video apps put their controls over the top tenth and the bottom fifth.
    let is_portrait_clip =
        !settings.is_interactive && !is_full && whole.height() >= whole.width() * 1.5;
    let mut aside = None;
    if is_portrait_clip {
        rest.min.y = whole.height() * 0.1;
        let mut below = rest.take_bottom(whole.height() * 0.2 - GAP);
        below.take_top(GAP * 0.8);
        aside = (count == 1).then_some(below);
    }
    panels.body = rest;
    let caption_height = if is_wide(whole) {
        if is_full && count < 2 { 76.0 } else { 100.0 }
    } else if is_full || count > 1 {
        110.0
    } else {
        (whole.height() * 0.11).min(140.0)
    };
    for (stage, mut viewport) in &mut stages {
        let mut area = rest;
        if count > 1 {
            let half = (rest.size() - GAP) / 2.0;
            area = match (is_wide(whole), stage.slot) {
                (true, 0) => area.take_left(half.x),
                (true, _) => area.take_right(half.x),
                (false, 0) => area.take_top(half.y),
                (false, _) => area.take_bottom(half.y),
            };
        }
        if settings.layout == Layout::Bare {
            let scoreboard = (count > 1).then(|| area.take_top(124.0));
            *viewport = Viewport { scoreboard, board: area, is_bare: true, ..default() };
            continue;
        }
        viewport.is_bare = false;
        viewport.caption = area.take_bottom(caption_height);
        area.take_bottom(GAP * 0.8);
        let has_source = stage.run.replay.as_ref().is_some_and(|replay| replay.source.is_some());
        if is_full && count == 1 && has_source {
            let mut column = source_column(&mut area, is_wide(whole));
            if column.height() > 400.0 {
                panels.readout =
                    Some(column.take_bottom((column.height() * 0.29).clamp(150.0, 230.0)));
                column.take_bottom(GAP);
            }
            panels.source = Some(column);
        } else if stage.run.replay.is_some() {
            // A student's program has no use for the puzzle's own code and variables.
        } else if is_full && count == 1 && is_compact {
            panels.code = Some(area.take_right(COMPACT_CODE_WIDTH));
            area.take_right(GAP);
        } else if is_full && count == 1 && banner.0 < 110.0 {
            // Under a taller banner, the panels' text would be too small to read.
            [panels.code, panels.variables] = side_panels(&mut area, is_wide(whole)).map(Some);
        }
        viewport.card = area;
        viewport.scoreboard = (count > 1).then(|| area.take_top(124.0));
        let is_narrow = is_compact && (panels.source.is_some() || panels.code.is_some());
        // In the editor, the dispute would come and go and move the board under the pointer.
        let has_dispute = stage.run.dispute.is_some() && stage.run.variant.detail != Detail::Answer;
        viewport.dispute = (has_dispute && count == 1)
            .then(|| area.take_top(if is_narrow { 142.0 } else { 124.0 }));
        // Without side panels the answer covers the legend at the last step, and needs more height.
        let legend_height = if panels.variables.is_some() || panels.source.is_some() {
            40.0
        } else if is_portrait_clip {
            76.0
        } else {
            52.0
        };
        viewport.legend =
            area.take_bottom(legend_height).take_top(legend_height - 8.0).padded(GAP, 0.0);
        area.max.y += 10.0;
        viewport.aside = aside;
        viewport.board = area;
    }
}

fn side_panels(area: &mut Rect, beside: bool) -> [Rect; 2] {
    if beside {
        let mut column = area.take_right((area.width() * 0.315).clamp(520.0, 640.0));
        area.take_right(GAP);
        let code = column.take_top((column.height() - GAP) * 0.53);
        column.take_top(GAP);
        [code, column]
    } else {
        let mut row = area.take_bottom(380.0);
        area.take_bottom(GAP);
        let code = row.take_left((row.width() - GAP) / 2.0);
        row.take_left(GAP);
        [code, row]
    }
}

fn source_column(area: &mut Rect, beside: bool) -> Rect {
    let column;
    if beside {
        column = area.take_right(area.width() * 0.55);
        area.take_right(GAP);
    } else {
        column = area.take_bottom(area.height() * 0.48);
        area.take_bottom(GAP);
    }
    column
}
