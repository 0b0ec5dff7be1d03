//! What has been painted in this frame that can be used. The mouse and a screen reader both read it.

use bevy::prelude::*;

use crate::locale::Msg;
use crate::window::action::Action;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ButtonKind {
    #[default]
    Push,
    /// A button without words, whose name is its tip.
    Icon,
    Tab,
    /// One row of a list to choose from.
    Choice,
    MenuGroup,
    MenuItem,
}

#[derive(Clone, Default)]
pub struct Button {
    pub area: Rect,
    /// What a click triggers. `None` only keeps clicks from what lies beneath.
    pub action: Option<Action>,
    /// `None` for a backdrop, which has no hover highlight and which a screen reader skips.
    pub name: Option<Msg>,
    pub kind: ButtonKind,
    /// The corner radius of the hover highlight.
    pub radius: f32,
    /// `None` unless it switches something on and off, or is one of several choices.
    pub is_on: Option<bool>,
    /// Whether Enter would press it.
    pub has_cursor: bool,
    pub is_dimmed: bool,
}

impl Button {
    pub fn kind(&mut self, kind: ButtonKind) -> &mut Self {
        self.kind = kind;
        self
    }

    pub fn on(&mut self, is_on: impl Into<Option<bool>>) -> &mut Self {
        self.is_on = is_on.into();
        self
    }

    pub fn cursor(&mut self, has_cursor: bool) -> &mut Self {
        self.has_cursor = has_cursor;
        self
    }

    pub fn looks_clickable(&self) -> bool {
        self.name.is_some() && self.action.is_some() && !self.is_dimmed
    }
}

pub struct ShownDialog {
    pub title: Msg,
    pub area: Rect,
    /// The row at its foot, for its key hints.
    pub foot: Rect,
}

#[derive(Resource, Default)]
pub struct Buttons {
    /// This frame's buttons, with the topmost last.
    all: Vec<Button>,
    pub dialog: Option<ShownDialog>,
    /// Where the editor's cursor was painted.
    pub cursor: Option<Rect>,
    /// How much of the banner has been taken in this frame.
    pub(super) banner_height: f32,
}

impl Buttons {
    pub fn add(&mut self, button: Button) -> &mut Button {
        self.all.push_mut(button)
    }

    pub fn at(&self, point: Vec2) -> Option<&Button> {
        self.all.iter().rfind(|button| button.area.contains(point))
    }

    /// The buttons that nothing covers.
    pub fn uncovered(&self) -> impl Iterator<Item = &Button> {
        let is_on_top = |button: &&Button| {
            self.at(button.area.center()).is_some_and(|it| std::ptr::eq(it, *button))
        };
        self.all.iter().filter(|button| button.name.is_some()).filter(is_on_top)
    }

    pub fn actions(&self) -> impl Iterator<Item = (Action, Rect)> {
        let usable = self.all.iter().filter(|button| !button.is_dimmed);
        usable.filter_map(|button| Some((button.action?, button.area)))
    }

    pub fn is_clickable(&self, point: Vec2) -> bool {
        self.at(point).is_some_and(Button::looks_clickable)
    }
}
