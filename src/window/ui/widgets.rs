//! Immediate-mode widgets. `Ui` paints buttons, banners and dialogs on the canvas, and records
//! their areas in `Buttons`, where the mouse looks clicks up.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::buttons::{Button, ButtonKind, Buttons, ShownDialog};
use super::hints::KeyHint;
use super::icons::ButtonIcon;
use crate::locale::{Msg, msg};
use crate::playback::PlaybackCommand;
use crate::scene::PlaybackState;
use crate::scene::canvas::{Canvas, ReplayLink, ReplayTarget, TextStyle};
use crate::scene::layout::{BannerHeight, Panels, Slice};
use crate::scene::theme::{OUTLINE, PANEL_RADIUS, ROW_PADDING, radius, text_size};
use crate::window::action::Action;
use crate::window::commands::{command_for, key_of};
use crate::window::pointer::Pointer;

/// The height of a button in a dialog.
pub const BUTTON_HEIGHT: f32 = 50.0;

const DIALOG_PADDING: Vec2 = vec2(34.0, 18.0);
const DIALOG_TITLE_HEIGHT: f32 = 56.0;
const DIALOG_HINT_HEIGHT: f32 = 44.0;
/// What a dialog's padding, title and hint take from its size.
pub const DIALOG_FRAME: Vec2 =
    vec2(2.0 * DIALOG_PADDING.x, 2.0 * DIALOG_PADDING.y + DIALOG_TITLE_HEIGHT + DIALOG_HINT_HEIGHT);

/// Starts a frame's buttons afresh, with only the scene's own links.
pub fn clear_buttons(mut ui: Ui, playback: Res<PlaybackState>) {
    *ui.buttons = default();
    for link in ui.canvas.links.clone() {
        if let Some(step) = playback.outline().chapters.get(link.chapter) {
            ui.button(link.area, 12.0, Action::Play(PlaybackCommand::Seek(*step)), link.tip);
        }
    }
    for ReplayLink { area, target } in ui.canvas.replay_links.clone() {
        let (action, name) = match target {
            ReplayTarget::Line(line) => (Action::ClickLine(line), msg!("button-line", line = line)),
            ReplayTarget::Step(step) => (Action::PauseAt(step), msg!("caption-link", step = step)),
            ReplayTarget::Collection(id) => (Action::ToggleUnfolded(id), msg!("button-unfold")),
            ReplayTarget::Widen(panel) => (Action::ToggleWide(panel), msg!("command-widen")),
        };
        let button = ui.button(area, radius::TAG, action, name);
        if let ReplayTarget::Widen(_) = target {
            button.kind(ButtonKind::Icon);
        }
    }
}

/// Publishes the banner's height, so that the next frame's layout makes room for it.
pub fn measure_banner(buttons: Res<Buttons>, mut height: ResMut<BannerHeight>) {
    height.set_if_neq(BannerHeight(buttons.banner_height));
}

pub fn paint_hover(mut ui: Ui, pointer: Res<Pointer>) {
    let hovered = pointer.position.and_then(|at| ui.buttons.at(at));
    if let Some(&Button { area, radius, .. }) = hovered.filter(|button| button.looks_clickable()) {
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

    pub fn button(&mut self, area: Rect, radius: f32, action: Action, name: Msg) -> &mut Button {
        self.buttons.add(Button {
            area,
            action: Some(action),
            name: Some(name),
            radius,
            ..default()
        })
    }

    /// A button that is only an icon. Its tip is the name of its command.
    pub fn icon_button(&mut self, area: Rect, icon: ButtonIcon, action: Action) -> &mut Button {
        icon.paint(&mut self.canvas, area.center());
        let name = command_for(action).map_or(Msg::text(""), |command| command.title().clone());
        self.button(area, area.size().min_element() / 2.0, action, name).kind(ButtonKind::Icon)
    }

    /// Takes every click in an area, without looking like a button.
    pub fn backdrop(&mut self, area: Rect, action: impl Into<Option<Action>>) {
        self.buttons.add(Button { area, action: action.into(), ..default() });
    }

    /// Gives a screen reader words for an area whose picture says more than its text.
    pub fn describe(&mut self, area: Rect, words: Msg) {
        self.buttons.add(Button { area, name: Some(words), ..default() });
    }

    /// Clears the timeline and the key hints away, and returns a row for buttons in their place.
    pub fn take_over_footer(&mut self) -> Option<Rect> {
        let mut timeline = self.panels.timeline?;
        let footer = timeline.union(self.panels.hints?);
        let background = self.canvas.palette.background;
        self.canvas.cover(footer, 0.0, background);
        self.backdrop(footer, None);
        Some(timeline.take_bottom(54.0))
    }

    pub fn label(&mut self, area: Rect, message: &Msg, style: TextStyle) -> f32 {
        let text = self.say(message);
        self.canvas.label(area, &text, style)
    }

    /// A button that takes its place from the left of `row`, with its key if it has one.
    pub fn key_button(&mut self, row: &mut Rect, hint: KeyHint) {
        let KeyHint { keys: key, label, on_click, is_highlighted: is_on, is_choice, .. } = hint;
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
            self.button(area, 12.0, action, label)
                .on(is_choice.then_some(is_on))
                .cursor(is_on && !is_choice);
        }
    }

    /// A row of key hints. Each is a button too, for those who would rather click.
    pub fn hints(&mut self, mut row: Rect, hints: impl IntoIterator<Item = KeyHint>) {
        let palette = self.canvas.palette;
        let key_style = TextStyle::bold(text_size::HINT, palette.dim.mix(&palette.text, 0.35));
        for hint in hints {
            let mut start = row.min.x;
            let around =
                |left: f32, right: f32| Rect::new(left, row.min.y + 2.0, right, row.max.y - 2.0);
            let mut rest = row;
            // Each key of a group, such as the two arrows, is a button of its own.
            for action in &hint.group {
                let width = self.canvas.label(rest, &key_of(*action), key_style);
                let key = rest.take_left(width + 10.0);
                if let Some(command) = command_for(*action) {
                    self.button(
                        around(key.min.x - 5.0, key.max.x - 5.0),
                        8.0,
                        *action,
                        command.title().clone(),
                    );
                }
                start = rest.min.x;
            }
            if hint.group.is_empty() {
                let width = self.canvas.label(rest, &hint.keys, key_style);
                rest.take_left(width + 7.0);
            }
            let width =
                self.label(rest, &hint.label, TextStyle::regular(text_size::HINT, palette.dim));
            rest.take_left(width + 24.0);
            if let Some(action) = hint.on_click {
                self.button(around(start - 10.0, rest.min.x - 14.0), 8.0, action, hint.label);
            }
            row = rest;
        }
    }

    /// Takes a row under the header, which pushes the stages down rather than cover them.
    pub fn row_under_header(&mut self, height: f32, gap: f32) -> Rect {
        let mut column = self.panels.banner;
        column.take_top(self.buttons.banner_height);
        self.buttons.banner_height += height + gap;
        column.take_top(height)
    }

    /// A card under the header.
    pub fn banner(&mut self, height: f32, rim: Srgba) -> Rect {
        let card = self.row_under_header(height, 14.0);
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
        self.backdrop(row, None);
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
        self.backdrop(area, None);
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
        let mut heading = inside.take_top(DIALOG_TITLE_HEIGHT);
        let corner = heading.take_right(48.0).right_middle() - Vec2::X * 14.0;
        self.icon_button(
            Rect::from_center_size(corner, Vec2::splat(46.0)),
            ButtonIcon::Close,
            Action::Dismiss,
        );
        self.label(heading, title, TextStyle::bold(28.0, palette.text));
        let foot = inside.take_bottom(DIALOG_HINT_HEIGHT);
        self.label(foot, hint, TextStyle::regular(text_size::HINT, palette.dim));
        self.buttons.dialog = Some(ShownDialog { title: title.clone(), area: card, foot });
        inside
    }

    /// A dialog whose foot has key hints that can be clicked.
    pub fn dialog_with_hints(
        &mut self,
        size: Vec2,
        title: &Msg,
        hints: impl IntoIterator<Item = KeyHint>,
    ) -> Rect {
        let inside = self.dialog(size, title, &Msg::text(""));
        if let Some(ShownDialog { foot, .. }) = self.buttons.dialog {
            self.hints(foot.padded(0.0, 4.0), hints);
        }
        inside
    }
}
