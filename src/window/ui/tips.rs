//! Tooltips for what the pointer is over. A click on the board seeks to the next step about that
//! spot.

use bevy::prelude::*;

use super::buttons::{Button, ButtonKind};
use super::notices::Notice;
use super::widgets::Ui;
use crate::locale::text::capitalised;
use crate::locale::{Msg, msg};
use crate::playback::PlaybackCommand;
use crate::scene::board_view::BoardView;
use crate::scene::canvas::TextStyle;
use crate::scene::editing::EditSurface;
use crate::scene::layout::Slice;
use crate::scene::loader::Loader;
use crate::scene::stage::StagePlayhead;
use crate::scene::theme::{CELL_RADIUS, OUTLINE, radius, text_size};
use crate::scene::{Mode, PlaybackState, Stage};
use crate::window::action::Action;
use crate::window::commands::key_of;
use crate::window::pointer::Pointer;

const LINE: f32 = 28.0;
const PADDING: Vec2 = vec2(14.0, 7.0);
const CLEARANCE: f32 = 6.0;

pub fn plugin(app: &mut App) {
    app.add_observer(seek_to_spot.run_if(in_state(Mode::Watching)));
}

fn seek_to_spot(
    action: On<Action>,
    mut commands: Commands,
    stages: Query<(&Stage, &StagePlayhead)>,
    loader: Res<Loader>,
    mut playback: ResMut<PlaybackState>,
) {
    let Action::ClickSpot { slot, spot } = *action else { return };
    let Some((stage, playhead)) = stages.iter().find(|(stage, _)| stage.slot == slot) else {
        return;
    };
    if stage.run.describe(playhead.step, spot).is_none() {
        return;
    }
    match stage.run.next_touching(playhead.step, spot) {
        Some(own_step) => {
            let step = loader.lineup().map_or(own_step, |it| it.step_reaching(slot, own_step));
            playback.apply(PlaybackCommand::Pause);
            playback.apply(PlaybackCommand::Seek(step));
        }
        None => commands.trigger(Notice::info(msg!("spot-untouched"))),
    }
}

pub fn paint_tip(
    mut ui: Ui,
    pointer: Res<Pointer>,
    playback: Res<PlaybackState>,
    stages: Query<(&Stage, &StagePlayhead, &BoardView, &EditSurface)>,
) {
    let Some(at) = pointer.position else { return };
    if pointer.drag.is_some() || playback.playing().is_some() {
        return;
    }
    if let Some(link) = ui.canvas.links.iter().find(|link| link.area.contains(at)).cloned() {
        return paint_bubble(&mut ui, link.area, &link.tip, &[]);
    }
    let Some((stage, playhead, board_view, surface)) =
        stages.iter().find(|(_, _, board_view, _)| board_view.rect.contains(at))
    else {
        return;
    };
    let spot = surface.spot_at(board_view, at);
    if let Some(what) = stage.run.describe(playhead.step, spot) {
        let area = surface.area_of(board_view, spot);
        let color = ui.canvas.palette.dim;
        ui.canvas.clipped(board_view.rect.inflate(OUTLINE), |canvas| {
            canvas.outline(area, board_view.cell_size() * CELL_RADIUS, OUTLINE, color)
        });
        let place = spot.place(stage.run.case.puzzle().coordinates());
        let hints = [msg!("spot-in-script", place = place.to_string()), msg!("spot-click")];
        paint_bubble(&mut ui, area.intersect(board_view.rect), &what, &hints);
    }
}

/// Names the icon under the pointer, with its key.
pub fn paint_icon_tip(mut ui: Ui, pointer: Res<Pointer>) {
    let hovered =
        pointer.position.filter(|_| pointer.drag.is_none()).and_then(|at| ui.buttons.at(at));
    let Some(Button {
        area, action: Some(action), name: Some(name), kind: ButtonKind::Icon, ..
    }) = hovered.cloned()
    else {
        return;
    };
    let key = key_of(if let Action::ToggleWide(_) = action { Action::CycleWide } else { action });
    let name = capitalised(&ui.say(&name));
    let palette = ui.canvas.palette;
    let name_style = TextStyle::bold(text_size::DETAIL, palette.text);
    let key_style = TextStyle::regular(text_size::DETAIL, palette.dim).right();
    let key_width =
        if key.is_empty() { 0.0 } else { ui.canvas.measure(&key, key_style) + PADDING.x };
    let half_size = vec2(ui.canvas.measure(&name, name_style) + key_width, LINE) / 2.0 + PADDING;
    // One line, below the icon, so that the transport's tips leave the caption to be read.
    let room = ui.panels.screen.padded(half_size.x + CLEARANCE, half_size.y + OUTLINE);
    let centre =
        area.center().with_y(area.max.y + CLEARANCE + half_size.y).clamp(room.min, room.max);
    let inside = paint_frame(&mut ui, Rect::from_center_half_size(centre, half_size));
    ui.canvas.text(inside.left_middle(), &name, name_style);
    ui.canvas.text(inside.right_middle(), &key, key_style);
}

/// Returns the room for the tip's words.
fn paint_frame(ui: &mut Ui, bubble: Rect) -> Rect {
    let palette = ui.canvas.palette;
    ui.canvas.fill(bubble, radius::ROW, palette.background);
    ui.canvas.outline(bubble, radius::ROW, OUTLINE, palette.line);
    bubble.padded(PADDING.x, PADDING.y)
}

/// Paints a tooltip just above its subject, or below it if there is no room.
fn paint_bubble(ui: &mut Ui, subject: Rect, text: &Msg, hints: &[Msg]) {
    let palette = ui.canvas.palette;
    let mut lines = vec![(ui.say(text), TextStyle::bold(text_size::DETAIL, palette.text))];
    for hint in hints {
        lines.push((ui.say(hint), TextStyle::regular(text_size::SMALL, palette.dim)));
    }
    let width =
        lines.iter().map(|(text, style)| ui.canvas.measure(text, *style)).fold(0.0, f32::max);
    let half_size = vec2(width, LINE * lines.len() as f32) / 2.0 + PADDING;
    let room = ui.panels.body.padded(half_size.x, half_size.y);
    let above = subject.min.y - CLEARANCE - half_size.y;
    let y = if above >= room.min.y { above } else { subject.max.y + CLEARANCE + half_size.y };
    let bubble = Rect::from_center_half_size(
        vec2(subject.center().x.clamp(room.min.x, room.max.x), y),
        half_size,
    );
    let mut inside = paint_frame(ui, bubble);
    for (text, style) in lines {
        ui.canvas.text(inside.take_top(LINE).center(), &text, style.centred());
    }
}
