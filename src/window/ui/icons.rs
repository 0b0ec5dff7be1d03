//! The pictures on buttons that have no words.

use bevy::prelude::*;

use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::theme::OUTLINE;

const STROKE: f32 = 3.0;

#[derive(Clone, Copy)]
pub enum ButtonIcon {
    Menu,
    Close,
    Copy,
    Theme,
    Play,
    Pause,
    First,
    Previous,
    Next,
    /// An arrow towards one of the timeline's marks.
    NextEvent,
    Minus,
    Plus,
}

impl ButtonIcon {
    pub fn paint(self, canvas: &mut Canvas, middle: Vec2) {
        let color = canvas.palette.text;
        let mut lines = |lines: &[[[f32; 2]; 2]]| {
            for [from, to] in lines {
                canvas.line(middle + Vec2::from(*from), middle + Vec2::from(*to), STROKE, color);
            }
        };
        let chevron = |tip: f32, back: f32| [[[back, -8.0], [tip, 0.0]], [[back, 8.0], [tip, 0.0]]];
        match self {
            Self::Menu => lines(&[-8.0, 0.0, 8.0].map(|y| [[-10.0, y], [10.0, y]])),
            Self::Close => lines(&[-7.0, 7.0].map(|y| [[-7.0, y], [7.0, -y]])),
            Self::Minus => lines(&[[[-6.0, 0.0], [6.0, 0.0]]]),
            Self::Plus => lines(&[[[-6.0, 0.0], [6.0, 0.0]], [[0.0, -6.0], [0.0, 6.0]]]),
            Self::Previous => lines(&chevron(-5.0, 3.0)),
            Self::Next => lines(&chevron(5.0, -3.0)),
            Self::First => {
                lines(&chevron(-1.0, 7.0));
                lines(&[[[-7.0, -8.0], [-7.0, 8.0]]]);
            }
            Self::NextEvent => {
                lines(&chevron(-2.0, -10.0));
                canvas.disc(middle + Vec2::X * 8.0, 5.0, color);
            }
            Self::Play => canvas.symbol(middle, "▶", TextStyle::regular(30.0, color)),
            Self::Pause => {
                for side in [-6.5, 6.5] {
                    canvas.block(middle + Vec2::X * side, vec2(7.0, 25.0), 0.0, 2.0, color);
                }
            }
            Self::Copy => {
                lines(&[[[-8.0, 4.0], [-8.0, -9.0]], [[-8.0, -9.0], [3.0, -9.0]]]);
                canvas.outline(
                    Rect::from_center_size(middle + 2.5, vec2(14.0, 16.0)),
                    3.0,
                    OUTLINE,
                    color,
                );
            }
            Self::Theme => {
                canvas.ring(middle, 10.0, OUTLINE, color);
                let left_half = Rect::from_corners(middle - 12.0, middle + Vec2::Y * 12.0);
                canvas.clipped(left_half, |canvas| canvas.disc(middle, 10.0, color));
            }
        }
    }
}
