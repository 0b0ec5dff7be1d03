//! The sizes of the panels. They are in layout units, unless their names say pixels or shares.

use bevy::math::{Vec2, vec2};

/// The space between panels.
pub const GAP: f32 = 20.0;
/// The space above and below a caption.
pub const CAPTION_GAP: f32 = GAP * 0.8;
/// The screen's margin in the full layout. The others have `GAP`.
pub const FULL_MARGIN: Vec2 = vec2(32.0, 12.0);
/// The margin at the sides of a portrait clip, whose board needs all the width that it can get.
pub const PORTRAIT_MARGIN: f32 = 8.0;
/// The room for each line of a film's heading. With more lines than this, its text shrinks.
pub const SCENE_HEADING_HEIGHT: f32 = 68.0;
pub const MOST_HEADING_LINES: usize = 3;
pub const HEADER_HEIGHT: f32 = 76.0;
pub const HEADER_PADDING: f32 = 6.0;
pub const HINTS_HEIGHT: f32 = 36.0;
pub const TIMELINE_HEIGHT: f32 = 70.0;
pub const SCOREBOARD_HEIGHT: f32 = 124.0;
pub const DISPUTE_HEIGHT: f32 = 124.0;
/// Beside a compact clip's panel or a student's source, the dispute's sentence needs more lines.
pub const NARROW_DISPUTE_HEIGHT: f32 = 142.0;

/// The width over the height from which things go side by side.
pub const WIDE_ASPECT: f32 = 1.2;
/// The height over the width from which a clip is laid out for a phone's video app.
pub const PORTRAIT_ASPECT: f32 = 1.5;
/// The shares of a portrait clip's height that video apps put their controls over.
pub const PORTRAIT_TOP_SHARE: f32 = 0.1;
pub const PORTRAIT_BOTTOM_SHARE: f32 = 0.2;

/// A wide clip that is lower than this is compact.
pub const COMPACT_BELOW_PIXELS: u32 = 540;
/// The shorter side, in logical pixels, of screens that get the fewest and the most layout units.
pub const SMALL_SCREEN_PIXELS: f32 = 540.0;
pub const LARGE_SCREEN_PIXELS: f32 = 1080.0;
/// The smallest readable text, on a screen whose shorter side is `READABLE_SIDE_PIXELS` or more.
pub const MIN_TEXT_PIXELS: f32 = 11.0;
pub const READABLE_SIDE_PIXELS: f32 = 450.0;

/// The least width and height that each layout needs. A `SMALL` one is for a small screen.
pub mod min_size {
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
pub mod caption_height {
    /// On a wide screen, under the only stage of the full layout.
    pub const WIDE_FULL: f32 = 76.0;
    pub const WIDE: f32 = 100.0;
    pub const TALL: f32 = 110.0;
    /// On a tall screen, under a board alone: a share of the screen's height, up to a limit.
    pub const TALL_BOARD_SHARE: f32 = 0.125;
    pub const TALL_BOARD_MAX: f32 = 170.0;
}

/// The row at the foot of a stage's card.
pub mod legend {
    pub const HEIGHT: f32 = 40.0;
    pub const BOTTOM_MARGIN: f32 = 8.0;
    /// How far the board's area, which has padding of its own, reaches into the row.
    pub const BOARD_OVERLAP: f32 = 10.0;
}

/// The box in which a case ends on its answer.
pub mod answer {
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
pub mod code_panels {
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
pub mod source_panels {
    /// From this width on, the board, the source and the readout each have a column.
    pub const WIDTH_FOR_COLUMNS: f32 = 1480.0;
    pub const BOARD_SHARE: f32 = 0.31;
    /// The readout's share of what the board leaves. It gets more if the source's lines are short.
    pub const READOUT_WIDTH_SHARE: f32 = 0.31;
    pub const MOST_READOUT_WIDTH_SHARE: f32 = 0.45;
    /// The width of a character of the source, and of all that is round its longest line.
    pub const CHARACTER_WIDTH: f32 = 11.5;
    pub const SOURCE_FRAME_WIDTH: f32 = 110.0;

    pub const WIDTH_SHARE_BESIDE_BOARD: f32 = 0.55;
    pub const HEIGHT_SHARE_BELOW_BOARD: f32 = 0.52;
    /// Under the source, the readout takes this share of their column's height.
    pub const READOUT_HEIGHT_SHARE: f32 = 0.34;
    /// The prints' share of the readout.
    pub const PRINTS_SHARE: f32 = 0.3;
    /// A card that is narrower than this has two rows for a replay's legend.
    pub const WIDTH_FOR_ONE_LEGEND_ROW: f32 = 900.0;
}

/// The panel of an author's code, in a film.
pub mod listing {
    /// Its share of the width, beside one board and beside two.
    pub const WIDTH_SHARE: f32 = 0.54;
    pub const SHARE_BESIDE_TWO: f32 = 0.36;
    /// Below a board it is as high as its lines need, up to a share of the height.
    pub const LINE_HEIGHT: f32 = 38.0;
    pub const MOST_HEIGHT_SHARE: f32 = 0.4;
    /// How much of a portrait clip's height it may take below the body, to leave the board its width.
    pub const PORTRAIT_OVERHANG_SHARE: f32 = 0.13;
}
