//! Opens and closes the menu, and moves through it by the arrows and by the pointer.

use bevy::prelude::*;

use super::items::MenuItems;
use crate::scene::SceneSystems;
use crate::window::action::{Action, DialogAction};
use crate::window::commands::TOPICS;
use crate::window::dialog::Dialog;
use crate::window::pointer::Pointer;
use crate::window::ui::buttons::{ButtonKind, Buttons};

pub fn plugin(app: &mut App) {
    app.init_resource::<MenuCursor>()
        .add_observer(open_menu.run_if(not(in_state(Dialog::Menu))))
        .add_observer(handle_actions.run_if(in_state(Dialog::Menu)))
        .add_systems(
            Update,
            follow_pointer.run_if(in_state(Dialog::Menu)).in_set(SceneSystems::Expose),
        );
}

#[derive(Resource, Default)]
pub struct MenuCursor {
    /// Where a right-click opened the menu. `None` under its button.
    pub anchor: Option<Vec2>,
    /// The index of the topic whose commands show.
    pub group: usize,
    /// `None` while the cursor is on the group itself.
    pub item: Option<usize>,
    last_pointer: Option<Vec2>,
}

fn open_menu(
    action: On<Action>,
    mut commands: Commands,
    mut cursor: ResMut<MenuCursor>,
    pointer: Res<Pointer>,
    items: MenuItems,
) {
    let anchor = match *action {
        Action::ShowMenu => None,
        Action::ShowMenuAtPointer => pointer.position,
        _ => return,
    };
    let group = TOPICS.iter().position(|topic| items.of(topic).iter().any(|item| item.applies));
    *cursor = MenuCursor {
        anchor,
        group: group.unwrap_or(0),
        item: None,
        last_pointer: pointer.position,
    };
    Dialog::Menu.open(&mut commands);
}

fn handle_actions(
    action: On<Action>,
    mut commands: Commands,
    mut cursor: ResMut<MenuCursor>,
    items: MenuItems,
) {
    use DialogAction::{Confirm, Move, Shift};
    let items = items.of(&TOPICS[cursor.group]);
    let moved = |from: usize, by: isize, count: usize| {
        (from as isize + by).rem_euclid(count.max(1) as isize) as usize
    };
    match (*action, cursor.item) {
        (Action::ShowMenuGroup(group), _) => (cursor.group, cursor.item) = (group, None),
        (Action::Dialog(Move(by)), None) => cursor.group = moved(cursor.group, by, TOPICS.len()),
        (Action::Dialog(Move(by)), Some(item)) => cursor.item = Some(moved(item, by, items.len())),
        (Action::Dialog(Shift(..0)), _) => cursor.item = None,
        (Action::Dialog(Shift(_) | Confirm), None) => {
            cursor.item = Some(items.iter().position(|item| item.applies).unwrap_or(0))
        }
        (Action::Dialog(Confirm), Some(index)) => {
            if let Some(item) = items.get(index).filter(|item| item.applies) {
                commands.trigger(item.command.action);
            }
        }
        (Action::Dialog(_), _) => {}
        _ => Dialog::Menu.close(&mut commands),
    }
}

fn follow_pointer(
    mut cursor: ResMut<MenuCursor>,
    pointer: Res<Pointer>,
    buttons: Res<Buttons>,
    items: MenuItems,
) {
    let before = std::mem::replace(&mut cursor.last_pointer, pointer.position);
    let Some(at) = pointer.position.filter(|at| before != Some(*at)) else { return };
    let Some(button) = buttons.at(at) else { return };
    // On its way to a command, the pointer crosses other groups, which must not open.
    let travel = at - before.unwrap_or(at);
    let is_heading_right = travel.x > travel.y.abs() * 0.5;
    match button.action {
        Some(Action::ShowMenuGroup(group)) if !is_heading_right => {
            (cursor.group, cursor.item) = (group, None)
        }
        Some(action) if button.kind == ButtonKind::MenuItem => {
            cursor.item = items
                .of(&TOPICS[cursor.group])
                .iter()
                .position(|item| item.command.action == action)
        }
        _ => {}
    }
}
