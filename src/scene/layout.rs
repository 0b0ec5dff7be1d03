//! Divides the screen into panels.

use bevy::prelude::*;

use super::stage::{ShowsOwnAnswer, Stage, StagePlayhead, Viewport};
use super::{Mode, SceneSystems, Settings};
use crate::model::Detail;
use crate::puzzles::Run;
use crate::style::Layout;

// Sizes are in layout units, unless their names say pixels or shares.

/// The space between panels.
const GAP: f32 = 20.0;
/// The space above and below a caption.
const CAPTION_GAP: f32 = GAP * 0.8;
/// The screen's margin in the full layout. The others have `GAP`.
const FULL_MARGIN: Vec2 = vec2(32.0, 12.0);
const HEADER_HEIGHT: f32 = 76.0;
const HEADER_PADDING: f32 = 6.0;
const HINTS_HEIGHT: f32 = 36.0;
const TIMELINE_HEIGHT: f32 = 70.0;
const SCOREBOARD_HEIGHT: f32 = 124.0;
const DISPUTE_HEIGHT: f32 = 124.0;
/// Beside a compact clip's panel, the dispute's sentence needs more lines.
const NARROW_DISPUTE_HEIGHT: f32 = 142.0;

/// The width over the height from which things go side by side.
const WIDE_ASPECT: f32 = 1.2;
/// The height over the width from which a clip is laid out for a phone's video app.
const PORTRAIT_ASPECT: f32 = 1.5;
/// The shares of a portrait clip's height that video apps put their controls over.
pub const PORTRAIT_TOP_SHARE: f32 = 0.1;
pub const PORTRAIT_BOTTOM_SHARE: f32 = 0.2;

/// A wide clip that is lower than this is compact.
const COMPACT_BELOW_PIXELS: u32 = 540;
/// The shorter side, in logical pixels, of screens that get the fewest and the most layout units.
const SMALL_SCREEN_PIXELS: f32 = 540.0;
const LARGE_SCREEN_PIXELS: f32 = 1080.0;
/// The smallest readable text, on a screen whose shorter side is `READABLE_SIDE_PIXELS` or more.
const MIN_TEXT_PIXELS: f32 = 11.0;
const READABLE_SIDE_PIXELS: f32 = 450.0;

/// The least width and height that each layout needs. A `SMALL` one is for a small screen.
mod min_size {
    use bevy::math::{Vec2, vec2};

    pub const COMPACT: Vec2 = vec2(1400.0, 788.0);
    pub const WIDE_FULL_SMALL: Vec2 = vec2(1500.0, 900.0);
    pub const WIDE_FULL: Vec2 = vec2(1700.0, 1080.0);
    pub const WIDE_TWO_BOARDS_SMALL: Vec2 = vec2(1260.0, 700.0);
    pub const WIDE_TWO_BOARDS: Vec2 = vec2(1500.0, 840.0);
    pub const WIDE_BOARD_SMALL: Vec2 = vec2(1100.0, 690.0);
    pub const WIDE_BOARD: Vec2 = vec2(1200.0, 860.0);
    pub const TALL_FULL: Vec2 = vec2(1150.0, 1400.0);
    pub const TALL_TWO_BOARDS: Vec2 = vec2(900.0, 1400.0);
    pub const TALL_BOARD: Vec2 = vec2(760.0, 920.0);
}

/// The height of a stage's caption.
mod caption_height {
    /// On a wide screen, under the only stage of the full layout.
    pub const WIDE_FULL: f32 = 76.0;
    pub const WIDE: f32 = 100.0;
    pub const TALL: f32 = 110.0;
    /// On a tall screen, under a board alone: a share of the screen's height, up to a limit.
    pub const TALL_BOARD_SHARE: f32 = 0.11;
    pub const TALL_BOARD_MAX: f32 = 140.0;
}

/// The row at the foot of a stage's card.
mod legend {
    pub const HEIGHT: f32 = 40.0;
    pub const BOTTOM_MARGIN: f32 = 8.0;
    /// How far the board's area, which has padding of its own, reaches into the row.
    pub const BOARD_OVERLAP: f32 = 10.0;
}

/// The box in which a case ends on its answer.
mod answer {
    /// The lengths that get a taller box. A shorter answer needs only one line, and a longer one is
    /// cut short anyway.
    pub const TALL_CHARACTERS: std::ops::Range<usize> = 25..300;
    /// The box's height, as a share of the board's shorter side.
    pub const USUAL_SHARE: f32 = 0.18;
    pub const TALL_SHARE: f32 = 0.27;
    pub const MIN_HEIGHT: f32 = 64.0;
    pub const BOTTOM_MARGIN: f32 = 8.0;
}

/// The panels of pseudo-code and variables.
mod code_panels {
    /// Beside the board, they take a share of the width, within limits.
    pub const WIDTH_SHARE: f32 = 0.315;
    pub const MIN_WIDTH: f32 = 520.0;
    pub const MAX_WIDTH: f32 = 640.0;
    /// The code's share of their column's height.
    pub const CODE_SHARE: f32 = 0.53;
    pub const HEIGHT_BELOW_BOARD: f32 = 380.0;
    pub const COMPACT_WIDTH: f32 = 590.0;
    /// Under a banner this tall their text would be too small to read, so they are left out.
    pub const BANNER_LIMIT: f32 = 110.0;
}

/// The panels of a student's source and its readout.
mod source_panels {
    pub const WIDTH_SHARE_BESIDE_BOARD: f32 = 0.55;
    pub const HEIGHT_SHARE_BELOW_BOARD: f32 = 0.48;
    /// Only a column that is taller than this has a readout.
    pub const HEIGHT_FOR_READOUT: f32 = 400.0;
    /// The readout takes a share of the column's height, within limits.
    pub const READOUT_SHARE: f32 = 0.29;
    pub const READOUT_MIN_HEIGHT: f32 = 150.0;
    pub const READOUT_MAX_HEIGHT: f32 = 230.0;
}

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
    pub min_text_size: f32,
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
    area.width() >= area.height() * WIDE_ASPECT
}

/// Whether it has the shape of a phone held upright.
pub fn is_portrait(area: Rect) -> bool {
    area.height() >= area.width() * PORTRAIT_ASPECT
}

/// A small screen gets fewer units, so that its text stays readable.
fn pixels_per_unit(screen: Screen, layout: Layout, is_comparison: bool, is_compact: bool) -> f32 {
    let pixels = screen.pixels.max(UVec2::ONE).as_vec2();
    let shorter_side = pixels.min_element() / screen.scale_factor;
    let roominess = ((shorter_side - SMALL_SCREEN_PIXELS)
        / (LARGE_SCREEN_PIXELS - SMALL_SCREEN_PIXELS))
        .clamp(0.0, 1.0);
    let min_size = match (is_wide(Rect::from_corners(Vec2::ZERO, pixels)), layout) {
        (true, Layout::Full) if is_compact => min_size::COMPACT,
        (true, Layout::Full) => min_size::WIDE_FULL_SMALL.lerp(min_size::WIDE_FULL, roominess),
        (true, Layout::Board | Layout::Bare) if is_comparison => {
            min_size::WIDE_TWO_BOARDS_SMALL.lerp(min_size::WIDE_TWO_BOARDS, roominess)
        }
        (true, Layout::Board | Layout::Bare) => {
            min_size::WIDE_BOARD_SMALL.lerp(min_size::WIDE_BOARD, roominess)
        }
        (false, Layout::Full) => min_size::TALL_FULL,
        (false, Layout::Board | Layout::Bare) if is_comparison => min_size::TALL_TWO_BOARDS,
        (false, Layout::Board | Layout::Bare) => min_size::TALL_BOARD,
    };
    (pixels / min_size).min_element()
}

fn divide_screen(
    screen: Res<Screen>,
    settings: Res<Settings>,
    banner: Res<BannerHeight>,
    mut panels: ResMut<Panels>,
    mut stages: Query<(&Stage, &StagePlayhead, Has<ShowsOwnAnswer>, &mut Viewport)>,
) {
    let is_comparison = stages.iter().len() > 1;
    let is_full = settings.shown_layout() == Layout::Full;
    let is_compact = !settings.is_interactive
        && screen.pixels.y < COMPACT_BELOW_PIXELS
        && is_wide(Rect::from_corners(Vec2::ZERO, screen.pixels.as_vec2()));
    let pixels_per_unit =
        pixels_per_unit(*screen, settings.shown_layout(), is_comparison, is_compact);
    let whole = Rect::from_corners(Vec2::ZERO, screen.pixels.as_vec2() / pixels_per_unit);
    let min_text_pixels = if !is_full || is_compact {
        let shorter_side = screen.pixels.min_element() as f32;
        MIN_TEXT_PIXELS * (shorter_side / READABLE_SIDE_PIXELS).min(screen.scale_factor)
    } else {
        0.0
    };
    *panels = Panels {
        pixels_per_unit,
        min_text_size: min_text_pixels / pixels_per_unit,
        screen: whole,
        ..default()
    };
    let layout = ScreenLayout {
        screen: whole,
        banner_height: banner.0,
        is_full,
        is_interactive: settings.is_interactive,
        is_comparison,
        is_compact,
        is_portrait_clip: !settings.is_interactive && !is_full && is_portrait(whole),
    };
    layout.place_bars_and_body(&mut panels);
    let aside = layout.clear_video_controls(&mut panels.body);
    for (stage, playhead, shows_own_answer, mut viewport) in &mut stages {
        let area = layout.stage_area(panels.body, stage.slot);
        *viewport = if settings.shown_layout() == Layout::Bare {
            layout.bare_viewport(area)
        } else {
            layout.card_viewport(area, aside, &stage.run, &mut panels)
        };
        // A replay's readout has the program's own result.
        let is_shown_elsewhere = shows_own_answer || panels.source.is_some();
        let is_ending = playhead.step == stage.run.last_step() && settings.mode != Mode::Editing;
        if is_ending && !is_shown_elsewhere && !viewport.is_bare {
            viewport.answer = Some(take_answer(&mut viewport.board, &stage.run, *playhead));
        }
    }
}

/// The facts that decide where the panels go.
struct ScreenLayout {
    screen: Rect,
    banner_height: f32,
    is_full: bool,
    is_interactive: bool,
    is_comparison: bool,
    /// A clip as small as a GIF has room for readable text only if it does without the variables.
    is_compact: bool,
    is_portrait_clip: bool,
}

impl ScreenLayout {
    /// Places the header, key hints, timeline and banner. The body is what they leave.
    fn place_bars_and_body(&self, panels: &mut Panels) {
        let margin = if self.is_full { FULL_MARGIN } else { Vec2::splat(GAP) };
        let mut rest = self.screen.padded(margin.x, margin.y);
        if self.is_full {
            panels.header = Some(rest.take_top(HEADER_HEIGHT).padded(0.0, HEADER_PADDING));
            if self.is_interactive {
                panels.hints = Some(rest.take_bottom(HINTS_HEIGHT));
            }
            panels.timeline = Some(rest.take_bottom(TIMELINE_HEIGHT));
        }
        panels.banner = rest;
        rest.take_top(self.banner_height.min(rest.height() / 2.0));
        panels.body = rest;
    }

    /// Keeps a portrait clip's body clear of a video app's controls. Returns the area below it,
    /// which a single stage may use for its lists.
    fn clear_video_controls(&self, body: &mut Rect) -> Option<Rect> {
        if !self.is_portrait_clip {
            return None;
        }
        body.min.y = self.screen.height() * PORTRAIT_TOP_SHARE;
        let mut below = body.take_bottom(self.screen.height() * PORTRAIT_BOTTOM_SHARE - GAP);
        below.take_top(CAPTION_GAP);
        if self.is_comparison { None } else { Some(below) }
    }

    /// A stage has the whole body, or half of it in a comparison.
    fn stage_area(&self, mut body: Rect, slot: usize) -> Rect {
        if !self.is_comparison {
            return body;
        }
        let half = (body.size() - GAP) / 2.0;
        match (is_wide(self.screen), slot) {
            (true, 0) => body.take_left(half.x),
            (true, _) => body.take_right(half.x),
            (false, 0) => body.take_top(half.y),
            (false, _) => body.take_bottom(half.y),
        }
    }

    fn bare_viewport(&self, mut area: Rect) -> Viewport {
        let scoreboard = self.take_scoreboard(&mut area);
        Viewport { scoreboard, board: area, is_bare: true, ..default() }
    }

    /// Divides a stage's area into its caption, any side panels, and the card with the board.
    fn card_viewport(
        &self,
        mut area: Rect,
        aside: Option<Rect>,
        run: &Run,
        panels: &mut Panels,
    ) -> Viewport {
        let caption = area.take_bottom(self.caption_height());
        area.take_bottom(CAPTION_GAP);
        if self.is_full && !self.is_comparison {
            self.place_side_panels(&mut area, run, panels);
        }
        let card = area;
        let scoreboard = self.take_scoreboard(&mut area);
        let dispute = self.take_dispute(&mut area, run, panels);
        let legend = take_legend(&mut area);
        Viewport {
            is_bare: false,
            card,
            scoreboard,
            dispute,
            board: area,
            answer: None,
            legend,
            aside,
            caption,
        }
    }

    fn caption_height(&self) -> f32 {
        if is_wide(self.screen) {
            if self.is_full && !self.is_comparison {
                caption_height::WIDE_FULL
            } else {
                caption_height::WIDE
            }
        } else if self.is_full || self.is_comparison {
            caption_height::TALL
        } else {
            (self.screen.height() * caption_height::TALL_BOARD_SHARE)
                .min(caption_height::TALL_BOARD_MAX)
        }
    }

    fn place_side_panels(&self, area: &mut Rect, run: &Run, panels: &mut Panels) {
        if let Some(replay) = &run.replay {
            // A student's program has no use for the puzzle's own code and variables.
            if replay.source.is_some() {
                self.place_source_panels(area, panels);
            }
        } else if self.is_compact {
            panels.code = Some(area.take_right(code_panels::COMPACT_WIDTH));
            area.take_right(GAP);
        } else if self.banner_height < code_panels::BANNER_LIMIT {
            self.place_code_panels(area, panels);
        }
    }

    fn place_code_panels(&self, area: &mut Rect, panels: &mut Panels) {
        if is_wide(self.screen) {
            let width = area.width() * code_panels::WIDTH_SHARE;
            let mut column =
                area.take_right(width.clamp(code_panels::MIN_WIDTH, code_panels::MAX_WIDTH));
            area.take_right(GAP);
            panels.code = Some(column.take_top((column.height() - GAP) * code_panels::CODE_SHARE));
            column.take_top(GAP);
            panels.variables = Some(column);
        } else {
            let mut row = area.take_bottom(code_panels::HEIGHT_BELOW_BOARD);
            area.take_bottom(GAP);
            panels.code = Some(row.take_left((row.width() - GAP) / 2.0));
            row.take_left(GAP);
            panels.variables = Some(row);
        }
    }

    fn place_source_panels(&self, area: &mut Rect, panels: &mut Panels) {
        let mut column;
        if is_wide(self.screen) {
            column = area.take_right(area.width() * source_panels::WIDTH_SHARE_BESIDE_BOARD);
            area.take_right(GAP);
        } else {
            column = area.take_bottom(area.height() * source_panels::HEIGHT_SHARE_BELOW_BOARD);
            area.take_bottom(GAP);
        }
        if column.height() > source_panels::HEIGHT_FOR_READOUT {
            let height = (column.height() * source_panels::READOUT_SHARE)
                .clamp(source_panels::READOUT_MIN_HEIGHT, source_panels::READOUT_MAX_HEIGHT);
            panels.readout = Some(column.take_bottom(height));
            column.take_bottom(GAP);
        }
        panels.source = Some(column);
    }

    fn take_scoreboard(&self, card: &mut Rect) -> Option<Rect> {
        if self.is_comparison { Some(card.take_top(SCOREBOARD_HEIGHT)) } else { None }
    }

    fn take_dispute(&self, card: &mut Rect, run: &Run, panels: &Panels) -> Option<Rect> {
        // In the editor, the dispute would come and go and move the board under the pointer.
        let has_dispute = run.dispute.is_some() && run.variant.detail != Detail::Answer;
        if !has_dispute || self.is_comparison {
            return None;
        }
        let is_narrow = self.is_compact && (panels.source.is_some() || panels.code.is_some());
        Some(card.take_top(if is_narrow { NARROW_DISPUTE_HEIGHT } else { DISPUTE_HEIGHT }))
    }
}

fn take_legend(card: &mut Rect) -> Rect {
    let row = card.take_bottom(legend::HEIGHT).take_top(legend::HEIGHT - legend::BOTTOM_MARGIN);
    card.max.y += legend::BOARD_OVERLAP;
    row.padded(GAP, 0.0)
}

/// The answer's box. The board gives way to it as the last step begins.
fn take_answer(board: &mut Rect, run: &Run, playhead: StagePlayhead) -> Rect {
    let needs_height = answer::TALL_CHARACTERS.contains(&run.answer_text.len());
    let share = if needs_height { answer::TALL_SHARE } else { answer::USUAL_SHARE };
    let height = (board.size().min_element() * share).max(answer::MIN_HEIGHT);
    let mut room = *board;
    room.take_bottom(legend::BOARD_OVERLAP + answer::BOTTOM_MARGIN);
    let opened = EaseFunction::SmoothStep.sample_clamped(playhead.time_between(0.0, 0.4));
    board.take_bottom((height + answer::BOTTOM_MARGIN) * opened);
    room.take_bottom(height).padded(GAP, 0.0)
}
