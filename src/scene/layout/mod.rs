//! Divides the screen into panels.

mod sizes;
mod slice;

use bevy::prelude::*;

use self::sizes::*;
pub use self::sizes::{PORTRAIT_BOTTOM_SHARE, PORTRAIT_TOP_SHARE};
pub use self::slice::Slice;
use super::stage::{ShowsOwnAnswer, Stage, StagePlayhead, Viewport};
use super::{CaptionPlacement, Mode, SceneSystems, Settings};
use crate::film::{Element, Staging};
use crate::locale::Audience;
use crate::model::Detail;
use crate::puzzles::Run;
use crate::puzzles::replay::ReplayTrace;
use crate::style::{Layout, ReplayPanel};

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
    pub prints: Option<Rect>,
    /// The heading of a film's scene.
    pub heading: Option<Rect>,
    /// The code that a film's scene shows.
    pub listing: Option<Rect>,
    pub timeline: Option<Rect>,
    pub hints: Option<Rect>,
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
    let layout = ScreenLayout::new(*screen, &settings, banner.0, stages.iter().len() > 1);
    *panels = layout.bars_and_body();
    let aside = layout.aside(&panels);
    let mut stages_area = panels.body;
    if layout.has_code_outside_stages() {
        panels.listing = layout.take_listing(&mut stages_area);
    }
    let hidden = settings.staging.hidden;
    for (stage, playhead, shows_own_answer, mut viewport) in &mut stages {
        let area = layout.stage_area(stages_area, stage.slot);
        let dispute_opacity = match (stage.run.deciding_step, settings.audience) {
            _ if hidden.has(Element::Banner) => 0.0,
            // A film does not tell how a solution fails before that happens.
            (Some(step), Audience::Viewer) => playhead.outcome_of(step),
            _ => 1.0,
        };
        *viewport = if settings.shown_layout() == Layout::Bare {
            layout.bare_viewport(area, &mut panels)
        } else {
            layout.card_viewport(area, &stage.run, dispute_opacity, &mut panels)
        };
        viewport.aside = aside;
        viewport.hidden = hidden;
        viewport.dispute_opacity = dispute_opacity;
        viewport.is_portrait = layout.is_portrait_clip;
        // A replay's readout has the program's own result.
        let is_shown_elsewhere =
            shows_own_answer && viewport.has_lists() || panels.source.or(panels.readout).is_some();
        let is_ending = playhead.step == stage.run.last_step() && settings.mode != Mode::Editing;
        if is_ending && !is_shown_elsewhere && viewport.shows_answer() {
            viewport.answer = Some(take_answer(&mut viewport.board, &stage.run, *playhead));
        }
    }
}

/// The areas of a film's scene that has code and no board.
pub struct CodeLayout {
    pub panels: Panels,
    pub caption: Option<Rect>,
}

impl CodeLayout {
    pub fn new(screen: Screen, settings: &Settings) -> Self {
        let settings = Settings { layout: Layout::Board, ..settings.clone() };
        let is_comparison = false;
        let layout = ScreenLayout::new(screen, &settings, 0.0, is_comparison);
        let mut panels = layout.bars_and_body();
        let mut area = panels.body;
        let caption = layout.take_caption(&mut area);
        panels.listing = Some(area);
        Self { panels, caption }
    }
}

/// The facts that decide where the panels go.
struct ScreenLayout {
    screen: Rect,
    pixels_per_unit: f32,
    min_text_size: f32,
    banner_height: f32,
    layout: Layout,
    staging: Staging,
    wide_panel: Option<ReplayPanel>,
    has_caption: bool,
    is_full: bool,
    is_interactive: bool,
    is_comparison: bool,
    /// A clip as small as a GIF has room for readable text only if it does without the variables.
    is_compact: bool,
    is_portrait_clip: bool,
}

impl ScreenLayout {
    fn new(screen: Screen, settings: &Settings, banner_height: f32, is_comparison: bool) -> Self {
        let layout = settings.shown_layout();
        let is_full = layout == Layout::Full;
        let is_compact = !settings.is_interactive
            && screen.pixels.y < COMPACT_BELOW_PIXELS
            && is_wide(Rect::from_corners(Vec2::ZERO, screen.pixels.as_vec2()));
        let pixels_per_unit = pixels_per_unit(screen, layout, is_comparison, is_compact);
        let whole = Rect::from_corners(Vec2::ZERO, screen.pixels.as_vec2() / pixels_per_unit);
        let min_text_pixels = if !is_full || is_compact {
            let shorter_side = screen.pixels.min_element() as f32;
            MIN_TEXT_PIXELS * (shorter_side / READABLE_SIDE_PIXELS).min(screen.scale_factor)
        } else {
            0.0
        };
        let staging = settings.staging;
        let has_solvers_caption = layout != Layout::Bare && !staging.hidden.has(Element::Caption);
        Self {
            screen: whole,
            pixels_per_unit,
            min_text_size: min_text_pixels / pixels_per_unit,
            banner_height,
            layout,
            staging,
            wide_panel: settings.wide_panel,
            has_caption: (has_solvers_caption || staging.adds_caption)
                && settings.caption_placement != CaptionPlacement::Page,
            is_full,
            is_interactive: settings.is_interactive,
            is_comparison,
            is_compact,
            is_portrait_clip: !settings.is_interactive && !is_full && is_portrait(whole),
        }
    }

    /// Places the header, key hints, timeline and banner. The body is what they leave.
    fn bars_and_body(&self) -> Panels {
        let mut panels = Panels {
            pixels_per_unit: self.pixels_per_unit,
            min_text_size: self.min_text_size,
            screen: self.screen,
            ..default()
        };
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
        let lines = self.staging.heading_lines.min(MOST_HEADING_LINES);
        let heading_height = (lines > 0).then_some(lines as f32 * SCENE_HEADING_HEIGHT);
        if self.is_portrait_clip {
            // The body keeps clear of a video app's controls, and the heading stands above it.
            rest = self.screen.padded(PORTRAIT_MARGIN, 0.0);
            rest.take_bottom(self.screen.height() * PORTRAIT_BOTTOM_SHARE);
            let mut above = rest.take_top(self.screen.height() * PORTRAIT_TOP_SHARE);
            panels.heading =
                heading_height.map(|height| above.take_bottom(height.min(above.height())));
        } else {
            panels.heading = heading_height.map(|height| rest.take_top(height));
        }
        panels.body = rest;
        panels
    }

    /// The area below a portrait clip's body, which a single stage may use for its lists.
    fn aside(&self, panels: &Panels) -> Option<Rect> {
        let has_lists = self.layout != Layout::Bare && !self.staging.hidden.has(Element::Lists);
        let Rect { min, max } = panels.body;
        let below = Rect::new(min.x, max.y + CAPTION_GAP, max.x, self.screen.max.y - GAP);
        let is_free = !self.is_comparison && self.staging.code_lines.is_none();
        (self.is_portrait_clip && has_lists && is_free).then_some(below)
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

    fn bare_viewport(&self, mut area: Rect, panels: &mut Panels) -> Viewport {
        let caption = self.take_caption(&mut area);
        if !self.has_code_outside_stages() {
            panels.listing = self.take_listing(&mut area);
        }
        let scoreboard = self.take_scoreboard(&mut area);
        Viewport { scoreboard, board: area, caption, is_bare: true, ..default() }
    }

    /// Divides a stage's area into its caption, any side panels, and the card with the board.
    fn card_viewport(
        &self,
        mut area: Rect,
        run: &Run,
        dispute_opacity: f32,
        panels: &mut Panels,
    ) -> Viewport {
        let caption = self.take_caption(&mut area);
        if !self.has_code_outside_stages() {
            panels.listing = self.take_listing(&mut area);
            if self.is_full && panels.listing.is_none() {
                self.place_side_panels(&mut area, run, panels);
            }
        }
        let card = area;
        let scoreboard = self.take_scoreboard(&mut area);
        let dispute = self.dispute_area(area, run, panels);
        area.take_top(dispute.map_or(0.0, |dispute| dispute.height()) * dispute_opacity);
        let is_narrow = area.width() < source_panels::WIDTH_FOR_ONE_LEGEND_ROW;
        let legend_rows = if run.replay.is_some() && is_narrow { 2 } else { 1 };
        let has_legend = !self.staging.hidden.has(Element::Legend);
        let legend = has_legend.then(|| take_legend(&mut area, legend_rows));
        Viewport { card, scoreboard, dispute, board: area, legend, caption, ..default() }
    }

    fn take_caption(&self, area: &mut Rect) -> Option<Rect> {
        if !self.has_caption {
            return None;
        }
        let caption = area.take_bottom(self.caption_height());
        area.take_bottom(CAPTION_GAP);
        Some(caption)
    }

    /// Otherwise the author's code and the board share one caption, under both.
    fn has_code_outside_stages(&self) -> bool {
        self.is_comparison || self.is_portrait_clip
    }

    /// The author's code goes beside the board, or on a tall screen below it.
    fn take_listing(&self, area: &mut Rect) -> Option<Rect> {
        let lines = self.staging.code_lines? as f32;
        let taken;
        if is_wide(self.screen) {
            let share =
                if self.is_comparison { listing::SHARE_BESIDE_TWO } else { listing::WIDTH_SHARE };
            taken = area.take_right(area.width() * share);
            area.take_right(GAP);
        } else {
            let bottom = area.max.y;
            if self.is_portrait_clip {
                area.max.y += self.screen.height() * listing::PORTRAIT_OVERHANG_SHARE;
            }
            let wanted = (lines + 1.0) * listing::LINE_HEIGHT;
            taken = area.take_bottom(wanted.min(area.height() * listing::MOST_HEIGHT_SHARE));
            area.max.y = (taken.min.y - CAPTION_GAP).min(bottom);
        }
        Some(taken)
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
            self.place_source_panels(area, replay, panels);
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

    fn place_source_panels(&self, area: &mut Rect, replay: &ReplayTrace, panels: &mut Panels) {
        use source_panels::*;
        let Some(source) = &replay.source else { return };
        let has_columns = is_wide(self.screen) && area.width() >= WIDTH_FOR_COLUMNS;
        let mut rest;
        if is_wide(self.screen) {
            rest = area.take_right(
                area.width()
                    * if has_columns { 1.0 - BOARD_SHARE } else { WIDTH_SHARE_BESIDE_BOARD },
            );
            area.take_right(GAP);
        } else {
            rest = area.take_bottom(area.height() * HEIGHT_SHARE_BELOW_BOARD);
            area.take_bottom(GAP);
        }
        let mut readout;
        match self.wide_panel {
            Some(ReplayPanel::Source) => {
                panels.source = Some(rest);
                return;
            }
            Some(ReplayPanel::Data) => readout = rest,
            None if is_wide(self.screen) && !has_columns => {
                readout = rest.take_bottom(rest.height() * READOUT_HEIGHT_SHARE);
                rest.take_bottom(GAP);
            }
            None => {
                let longest = source.text.lines().map(str::len).max().unwrap_or(0);
                let spare = rest.width() - longest as f32 * CHARACTER_WIDTH - SOURCE_FRAME_WIDTH;
                let share =
                    (spare / rest.width()).clamp(READOUT_WIDTH_SHARE, MOST_READOUT_WIDTH_SHARE);
                readout = rest.take_right(rest.width() * share);
                rest.take_right(GAP);
            }
        }
        panels.source = self.wide_panel.is_none().then_some(rest);
        if replay.has_prints() && readout.width() > readout.height() * 2.5 {
            panels.prints = Some(readout.take_right(readout.width() * PRINTS_SHARE));
            readout.take_right(GAP);
        } else if replay.has_prints() {
            panels.prints = Some(readout.take_bottom(readout.height() * PRINTS_SHARE));
            readout.take_bottom(GAP);
        }
        panels.readout = Some(readout);
    }

    fn take_scoreboard(&self, card: &mut Rect) -> Option<Rect> {
        if self.is_comparison { Some(card.take_top(SCOREBOARD_HEIGHT)) } else { None }
    }

    fn dispute_area(&self, mut card: Rect, run: &Run, panels: &Panels) -> Option<Rect> {
        // In the editor, the dispute would come and go and move the board under the pointer.
        let has_dispute = run.dispute.is_some() && run.variant.detail != Detail::Answer;
        if !has_dispute || self.is_comparison {
            return None;
        }
        let is_narrow =
            self.is_compact && panels.code.is_some() || panels.source.or(panels.readout).is_some();
        Some(card.take_top(if is_narrow { NARROW_DISPUTE_HEIGHT } else { DISPUTE_HEIGHT }))
    }
}

fn take_legend(card: &mut Rect, rows: u8) -> Rect {
    let height = (legend::HEIGHT - legend::BOTTOM_MARGIN) * f32::from(rows);
    let row = card.take_bottom(height + legend::BOTTOM_MARGIN).take_top(height);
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
