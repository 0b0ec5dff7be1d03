//! Text on the canvas: lines that fit their room, and paragraphs that wrap.

use bevy::prelude::*;

use super::fonts::{Face, SUBPIXELS};
use super::{Canvas, Fill};

/// From the middle of a capital down to its baseline, as a share of the size.
const BASELINE: f32 = 0.36;
const LINE_HEIGHT: f32 = 1.32;
/// Text that does not fit shrinks by this share of its size at a time.
const SHRINK_STEP: f32 = 0.05;
/// The limits of shrinking. Each is just under a multiple of the step, so rounding cannot skip it.
const MIN_LABEL_SCALE: f32 = 0.74;
const MIN_PARAGRAPH_SCALE: f32 = 0.59;

/// How text is set.
#[derive(Clone, Copy)]
pub struct TextStyle {
    pub face: Face,
    pub size: f32,
    pub color: Srgba,
    /// The share of the text's width that lies left of its position.
    anchor: f32,
}

impl TextStyle {
    pub fn regular(size: f32, color: Srgba) -> Self {
        Self { face: Face::Regular, size, color, anchor: 0.0 }
    }

    pub fn bold(size: f32, color: Srgba) -> Self {
        Self { face: Face::Bold, ..Self::regular(size, color) }
    }

    pub fn mono(size: f32, color: Srgba) -> Self {
        Self { face: Face::Mono, ..Self::regular(size, color) }
    }

    pub fn in_color(self, color: Srgba) -> Self {
        Self { color, ..self }
    }

    pub fn centred(self) -> Self {
        Self { anchor: 0.5, ..self }
    }

    pub fn right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }

    /// This style in ever smaller sizes, down to `share` of its size but never below `least`.
    fn smaller_sizes(self, share: f32, least: f32) -> impl Iterator<Item = Self> {
        let factors =
            (0..).map(|notch| 1.0 - SHRINK_STEP * notch as f32).take_while(move |it| *it >= share);
        factors.map(move |factor| Self { size: (self.size * factor).max(least), ..self })
    }
}

/// One line of a paragraph.
struct PlacedLine {
    at: Vec2,
    text: String,
    style: TextStyle,
}

impl Canvas {
    /// Sizes come in half pixels, so that few glyphs need rasterising.
    fn pixel_size(&self, style: TextStyle) -> f32 {
        ((style.size.max(self.min_text_size) * self.pixels_per_unit * 2.0).round() / 2.0).max(1.0)
    }

    #[cfg(test)]
    fn record_smallest_text(&mut self, pixels: f32, text: &str) {
        if pixels > 0.0 && self.smallest_text.as_ref().is_none_or(|(least, _)| pixels < *least) {
            self.smallest_text = Some((pixels, text.to_owned()));
        }
    }

    pub fn measure(&mut self, text: &str, style: TextStyle) -> f32 {
        self.fonts.line(text, style.face).width * self.pixel_size(style) / self.pixels_per_unit
    }

    /// Paints one line, centred on `at.y`. Returns its width.
    pub fn text(&mut self, at: Vec2, text: &str, style: TextStyle) -> f32 {
        let line = self.fonts.line(text, style.face);
        let pixels = self.pixel_size(style);
        #[cfg(test)]
        self.record_smallest_text(pixels, text);
        let origin =
            at * self.pixels_per_unit + Vec2::new(-line.width * style.anchor, BASELINE) * pixels;
        for placed in &line.glyphs {
            let x = ((origin.x.round() + placed.x * pixels) * SUBPIXELS).round() / SUBPIXELS;
            if let Some(glyph) =
                self.fonts.glyph(*placed, pixels, ((x - x.floor()) * SUBPIXELS) as u8)
            {
                let half_size = glyph.size.as_vec2() / 2.0;
                let centre = Vec2::new(x.floor(), origin.y.round()) + glyph.offset + half_size;
                self.push(centre, half_size, Vec2::X, Fill::Glyph(glyph), style.color);
            }
        }
        let width = line.width * pixels / self.pixels_per_unit;
        if (cfg!(test) || self.keeps_labels) && self.opacity >= 1.0 && self.visible().contains(at) {
            let centre = at + Vec2::X * width * (0.5 - style.anchor);
            let area = Rect::from_center_size(centre, Vec2::new(width, style.size * 0.9));
            self.labels.push((area, text.to_owned()));
        }
        width
    }

    /// Paints one line within `area`, shrunk and then cut short if need be. Returns its width.
    pub fn label(&mut self, area: Rect, text: &str, style: TextStyle) -> f32 {
        let mut fitted = style;
        for smaller in style.smaller_sizes(MIN_LABEL_SCALE, self.min_text_size) {
            fitted = smaller;
            if self.measure(text, fitted) <= area.width() {
                break;
            }
        }
        let text = self.truncate_to(text, fitted, area.width());
        self.text(
            Vec2::new(area.min.x + area.width() * style.anchor, area.center().y),
            &text,
            fitted,
        )
    }

    fn truncate_to(&mut self, text: &str, style: TextStyle, width: f32) -> String {
        let mut shown = crate::locale::text::shorten(text, 400);
        loop {
            let count = shown.chars().count();
            let measured = self.measure(&shown, style);
            if measured <= width || count <= 1 {
                return shown;
            }
            shown = crate::locale::text::shorten(
                text,
                ((count as f32 * width / measured) as usize).clamp(1, count - 1),
            );
        }
    }

    /// Breaks at spaces, but not within a pair of coordinates, and within a word only if it must.
    pub fn wrap(&mut self, text: &str, style: TextStyle, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let mut line = String::new();
            let mut words = paragraph.split(' ');
            while let Some(word) = words.next() {
                let mut word = word.to_owned();
                if word.starts_with('(')
                    && word.ends_with(',')
                    && let Some(rest) = words.next()
                {
                    word.push(' ');
                    word.push_str(rest);
                }
                let longer = if line.is_empty() { word.clone() } else { format!("{line} {word}") };
                if self.measure(&longer, style) <= width {
                    line = longer;
                    continue;
                }
                if !line.is_empty() {
                    lines.push(std::mem::take(&mut line));
                }
                for character in word.chars() {
                    if self.measure(&format!("{line}{character}"), style) > width
                        && !line.is_empty()
                    {
                        lines.push(std::mem::take(&mut line));
                    }
                    line.push(character);
                }
            }
            lines.push(line);
        }
        lines
    }

    pub fn paragraph_height(&mut self, text: &str, style: TextStyle, width: f32) -> f32 {
        self.wrap(text, style, width).len() as f32 * style.size * LINE_HEIGHT
    }

    /// Paints wrapped text, centred vertically in `area`, shrunk and then cut short if need be.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: TextStyle) {
        for line in self.lay_out(area, text, style) {
            self.text(line.at, &line.text, line.style);
        }
    }

    /// Like `paragraph`, for text that is set flush left and quotes `code` between backticks. The
    /// code is highlighted in place of those two, and any other backtick stays as it is.
    pub fn paragraph_with_code(&mut self, area: Rect, text: &str, code: &str, style: TextStyle) {
        // It stands for each end of the code while the lines are broken, and leaves room for the
        // highlight's edge.
        const END: char = '\u{a0}';
        let text = text.replacen(
            &format!("`{code}`"),
            &format!("{END}{}{END}", code.replace(END, " ")),
            1,
        );
        let mut ends_passed = 0;
        for PlacedLine { mut at, text, style } in self.lay_out(area, &text, style) {
            let padding = self.measure(&END.to_string(), style);
            for (index, run) in text.split(END).enumerate() {
                if index > 0 {
                    ends_passed += 1;
                    at.x += padding;
                }
                let is_code = ends_passed == 1;
                let width = self.measure(run, style);
                if is_code && !run.is_empty() {
                    let size = Vec2::new(width + 2.0 * padding, style.size * 1.25);
                    let ground = Rect::from_center_size(at + Vec2::X * width / 2.0, size);
                    self.fill(ground, style.size * 0.25, self.palette.cell);
                }
                self.text(
                    at,
                    run,
                    if is_code { style.in_color(self.palette.focus) } else { style },
                );
                at.x += width;
            }
        }
    }

    fn lay_out(&mut self, area: Rect, text: &str, style: TextStyle) -> Vec<PlacedLine> {
        let max_lines = |style: TextStyle| {
            (((area.height() + 0.5) / (style.size * LINE_HEIGHT)) as usize).max(1)
        };
        let mut fitted = style;
        let mut lines = Vec::new();
        for smaller in style.smaller_sizes(MIN_PARAGRAPH_SCALE, self.min_text_size) {
            fitted = smaller;
            lines = self.wrap(text, smaller, area.width());
            if lines.len() <= max_lines(fitted) {
                break;
            }
        }
        if lines.len() > max_lines(fitted) {
            let rest = lines.split_off(max_lines(fitted) - 1).join(" ");
            lines.push(self.truncate_to(&rest, fitted, area.width()));
        }
        if lines.len() > 1 && lines.last().is_some_and(|last| !last.contains(' ')) {
            // Wrap narrower to avoid a lone word on the last line, if that takes no more lines.
            let narrower = self.wrap(text, fitted, area.width() * 0.85);
            if narrower.len() == lines.len() {
                lines = narrower;
            }
        }
        let spacing = fitted.size * LINE_HEIGHT;
        let top = area.center().y - spacing * (lines.len() as f32 - 1.0) / 2.0;
        let x = area.min.x + area.width() * style.anchor;
        let placed = |(index, text)| PlacedLine {
            at: Vec2::new(x, top + spacing * index as f32),
            text,
            style: fitted,
        };
        lines.into_iter().enumerate().map(placed).collect()
    }

    /// Like `paragraph`, but the text shrinks as far as it must, and none of it is ever cut.
    pub fn whole_paragraph(&mut self, area: Rect, text: &str, mut style: TextStyle) {
        let usual_min_size = self.min_text_size;
        while self.paragraph_height(text, style, area.width()) > area.height() && style.size > 0.1 {
            style.size *= 1.0 - SHRINK_STEP;
            self.min_text_size = self.min_text_size.min(style.size);
        }
        self.paragraph(area, text, style);
        self.min_text_size = usual_min_size;
    }

    /// Paints a letter or two, centred, that can move and grow smoothly.
    pub fn symbol(&mut self, centre: Vec2, text: &str, style: TextStyle) {
        const SIZES_PER_OCTAVE: f32 = 8.0;
        const LARGEST_PIXELS: f32 = 256.0;
        let line = self.fonts.line(text, style.face);
        let pixels = style.size * self.pixels_per_unit;
        #[cfg(test)]
        self.record_smallest_text(pixels, text);
        let stepped =
            ((pixels.max(4.0).log2() * SIZES_PER_OCTAVE).ceil() / SIZES_PER_OCTAVE).exp2();
        let stepped = stepped.round().min(LARGEST_PIXELS);
        let origin =
            centre * self.pixels_per_unit + Vec2::new(-line.width / 2.0, BASELINE) * pixels;
        for placed in &line.glyphs {
            if let Some(glyph) = self.fonts.glyph(*placed, stepped, 0) {
                let half_size = glyph.size.as_vec2() / 2.0 * pixels / stepped;
                let corner = origin + Vec2::X * placed.x * pixels + glyph.offset * pixels / stepped;
                self.push(corner + half_size, half_size, Vec2::X, Fill::Glyph(glyph), style.color);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoted_code_loses_only_the_backticks_round_it_and_stays_within_its_area() {
        let code = "seen.has(`${y},${x}`) && far < 2";
        let text = format!("On line 3, `{code}` is true: key is '`'.");
        for width in [900.0, 200.0] {
            let mut canvas = Canvas::default();
            canvas.begin(UVec2::splat(1000), 1.0, canvas.palette, canvas.lang);
            let area = Rect::new(0.0, 0.0, width, 300.0);
            canvas.paragraph_with_code(area, &text, code, TextStyle::bold(20.0, Srgba::WHITE));
            let painted: String = canvas.labels.iter().map(|(_, run)| run.as_str()).collect();
            assert_eq!(
                painted.replace(' ', ""),
                "Online3,seen.has(`${y},${x}`)&&far<2istrue:keyis'`'."
            );
            assert!(canvas.labels.iter().all(|(run, _)| run.max.x <= width + 1.0));
        }
    }
}
