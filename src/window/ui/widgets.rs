//! Immediate-mode widgets. `Ui` paints buttons, banners and dialogs on the canvas, and records
//! their areas in `Buttons`, where the mouse looks clicks up.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::hints::KeyHint;
use crate::locale::Msg;
use crate::playback::PlaybackCommand;
use crate::scene::PlaybackState;
use crate::scene::canvas::{Canvas, ReplayLink, ReplayTarget, TextStyle};
use crate::scene::layout::{BannerHeight, Panels, Slice};
use crate::scene::theme::{OUTLINE, PANEL_RADIUS, ROW_PADDING, radius, text_size};
use crate::window::action::Action;
use crate::window::pointer::Pointer;

/// The height of a button in a dialog.
pub const BUTTON_HEIGHT: f32 = 50.0;

const DIALOG_PADDING: Vec2 = vec2(34.0, 18.0);
const DIALOG_TITLE_HEIGHT: f32 = 56.0;
const DIALOG_HINT_HEIGHT: f32 = 44.0;
/// What a dialog's padding, title and hint take from its size.
pub const DIALOG_FRAME: Vec2 =
    vec2(2.0 * DIALOG_PADDING.x, 2.0 * DIALOG_PADDING.y + DIALOG_TITLE_HEIGHT + DIALOG_HINT_HEIGHT);

#[derive(Clone, Copy)]
pub struct Button {
    pub area: Rect,
    /// What a click triggers. `None` only keeps clicks from what lies beneath.
    pub action: Option<Action>,
    /// The corner radius of the hover highlight, if the button has one.
    radius: Option<f32>,
}

#[derive(Resource, Default)]
pub struct Buttons {
    /// This frame's buttons, with the topmost last.
    all: Vec<Button>,
    /// Where the editor's cursor was painted.
    pub cursor: Option<Rect>,
    /// How much of the banner has been taken in this frame.
    banner_height: f32,
}

impl Buttons {
    pub fn at(&self, point: Vec2) -> Option<Button> {
        self.all.iter().rev().find(|button| button.area.contains(point)).copied()
    }

    pub fn actions(&self) -> impl Iterator<Item = (Action, Rect)> {
        self.all.iter().filter_map(|button| Some((button.action?, button.area)))
    }

    pub fn is_clickable(&self, point: Vec2) -> bool {
        self.at(point).is_some_and(|button| button.radius.is_some())
    }
}

/// Starts a frame's buttons afresh, with only the scene's own links.
pub fn clear_buttons(mut ui: Ui, playback: Res<PlaybackState>) {
    *ui.buttons = default();
    for link in ui.canvas.links.clone() {
        if let Some(step) = playback.outline().chapters.get(link.chapter) {
            ui.button(link.area, 12.0, Action::Play(PlaybackCommand::Seek(*step)));
        }
    }
    for ReplayLink { area, target } in ui.canvas.replay_links.clone() {
        let action = match target {
            ReplayTarget::Line(line) => Action::ClickLine(line),
            ReplayTarget::Step(step) => Action::PauseAt(step),
            ReplayTarget::Collection(id) => Action::ToggleUnfolded(id),
            ReplayTarget::Widen(panel) => Action::ToggleWide(panel),
        };
        ui.button(area, radius::TAG, action);
    }
}

/// Publishes the banner's height, so that the next frame's layout makes room for it.
pub fn measure_banner(buttons: Res<Buttons>, mut height: ResMut<BannerHeight>) {
    height.set_if_neq(BannerHeight(buttons.banner_height));
}

pub fn paint_hover(mut ui: Ui, pointer: Res<Pointer>) {
    if let Some(Button { area, radius: Some(radius), .. }) =
        pointer.position.and_then(|at| ui.buttons.at(at))
    {
        let color = ui.canvas.palette.text.with_alpha(0.07);
        ui.canvas.fill(area, radius, color);
    }
}

#[derive(SystemParam)]
pub struct Ui<'w> {
    pub canvas: ResMut<'w, Canvas>,
    pub panels: Res<'w, Panels>,
    pub buttons: ResMut<'w, Buttons>,
}

impl Ui<'_> {
    pub fn say(&self, message: &Msg) -> String {
        self.canvas.say(message)
    }

    pub fn button(&mut self, area: Rect, radius: f32, action: Action) {
        self.buttons.all.push(Button { area, action: Some(action), radius: Some(radius) });
    }

    /// Takes every click in an area, without looking like a button.
    pub fn backdrop(&mut self, area: Rect, action: Action) {
        self.buttons.all.push(Button { area, action: Some(action), radius: None });
    }

    /// Clears the timeline and the key hints away, and returns a row for buttons in their place.
    pub fn take_over_footer(&mut self) -> Option<Rect> {
        let mut timeline = self.panels.timeline?;
        let footer = timeline.union(self.panels.hints?);
        let background = self.canvas.palette.background;
        self.canvas.cover(footer, 0.0, background);
        self.buttons.all.push(Button { area: footer, action: None, radius: None });
        Some(timeline.take_bottom(54.0))
    }

    pub fn label(&mut self, area: Rect, message: &Msg, style: TextStyle) -> f32 {
        let text = self.say(message);
        self.canvas.label(area, &text, style)
    }

    /// A button that takes its place from the left of `row`, with its key if it has one.
    pub fn key_button(&mut self, row: &mut Rect, hint: KeyHint) {
        let KeyHint { keys: key, label, on_click, is_highlighted: is_on } = hint;
        let palette = self.canvas.palette;
        let text = self.say(&label);
        let key_style =
            TextStyle::mono(text_size::HINT, if is_on { palette.focus } else { palette.dim });
        let style = TextStyle::bold(text_size::LABEL, palette.text);
        let key_width =
            if key.is_empty() { 0.0 } else { self.canvas.measure(&key, key_style) + 11.0 };
        let area = row.take_left(key_width + self.canvas.measure(&text, style) + 33.0);
        row.take_left(8.0);
        self.canvas.fill(area, radius::BOX, if is_on { palette.highlight() } else { palette.cell });
        if is_on {
            self.canvas.outline(area, radius::BOX, OUTLINE, palette.focus);
        }
        let mut inside = area.padded(16.0, 0.0);
        self.canvas.text(inside.take_left(key_width).left_middle(), &key, key_style);
        self.canvas.label(inside, &text, style);
        if let Some(action) = on_click {
            self.button(area, 12.0, action);
        }
    }

    /// A row of key hints. Each is a button too, for those who would rather click.
    pub fn hints(&mut self, mut row: Rect, hints: impl IntoIterator<Item = KeyHint>) {
        let palette = self.canvas.palette;
        let key_style = TextStyle::bold(text_size::HINT, palette.dim.mix(&palette.text, 0.35));
        for hint in hints {
            let start = row.min.x;
            let width = self.canvas.label(row, &hint.keys, key_style);
            row.take_left(width + 7.0);
            let width =
                self.label(row, &hint.label, TextStyle::regular(text_size::HINT, palette.dim));
            row.take_left(width + 24.0);
            if let Some(action) = hint.on_click {
                let area =
                    Rect::new(start - 10.0, row.min.y + 2.0, row.min.x - 14.0, row.max.y - 2.0);
                self.button(area, 8.0, action);
            }
        }
    }

    /// A card under the header, which pushes the stages down rather than cover them.
    pub fn banner(&mut self, height: f32, rim: Srgba) -> Rect {
        const GAP: f32 = 14.0;
        let mut column = self.panels.banner;
        column.take_top(self.buttons.banner_height);
        self.buttons.banner_height += height + GAP;
        let card = column.take_top(height);
        self.card(card, rim);
        card
    }

    /// Room for a status line: in place of the key hints, or else in a banner.
    pub fn status_row(&mut self, color: Srgba) -> Rect {
        let Some(row) = self.panels.hints else {
            return self.banner(52.0, color).padded(ROW_PADDING, 8.0);
        };
        let background = self.canvas.palette.background;
        self.canvas.cover(row, 0.0, background);
        self.canvas.fill(row.padded(0.0, 1.0), radius::ROW, color.with_alpha(0.12));
        self.buttons.all.push(Button { area: row, action: None, radius: None });
        row.padded(ROW_PADDING, 0.0)
    }

    /// Paints a progress bar and its percentage, taking their room from the left of `row`.
    pub fn progress_bar(&mut self, row: &mut Rect, share: f32, color: Srgba) {
        let palette = self.canvas.palette;
        let share = share.clamp(0.0, 1.0);
        let mut bar = row.take_left(row.width() * 0.4).padded(0.0, row.height() / 2.0 - 5.0);
        self.canvas.fill(bar, 5.0, palette.line);
        self.canvas.fill(bar.take_left((bar.width() * share).max(10.0)), 5.0, color);
        let style = TextStyle::mono(text_size::DETAIL, palette.dim).right();
        self.canvas.label(row.take_left(70.0), &format!("{:.0}%", share * 100.0), style);
    }

    /// A raised card that keeps clicks from what it covers.
    pub fn card(&mut self, area: Rect, rim: Srgba) {
        let panel = self.canvas.palette.panel;
        self.canvas.fill(area.inflate(5.0), PANEL_RADIUS + 5.0, Srgba::BLACK.with_alpha(0.16));
        self.canvas.fill(area, PANEL_RADIUS, panel);
        self.canvas.outline(area, PANEL_RADIUS, 2.0, rim);
        self.buttons.all.push(Button { area, action: None, radius: None });
        #[cfg(test)]
        self.canvas.labels.retain(|(label, _)| label.intersect(area).is_empty());
    }

    /// Dims everything, and returns the inside of a titled card in the middle.
    pub fn dialog(&mut self, size: Vec2, title: &Msg, hint: &Msg) -> Rect {
        let palette = self.canvas.palette;
        let screen = self.panels.screen;
        self.canvas.fill(screen, 0.0, palette.background.with_alpha(0.78));
        self.backdrop(screen, Action::Dismiss);
        let card = Rect::from_center_size(screen.center(), size.min(screen.size() - 40.0));
        self.card(card, palette.line);
        let mut inside = card.padded(DIALOG_PADDING.x, DIALOG_PADDING.y);
        self.label(
            inside.take_top(DIALOG_TITLE_HEIGHT),
            title,
            TextStyle::bold(28.0, palette.text),
        );
        self.label(
            inside.take_bottom(DIALOG_HINT_HEIGHT),
            hint,
            TextStyle::regular(text_size::HINT, palette.dim),
        );
        inside
    }
}
