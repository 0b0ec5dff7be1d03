//! Describes the buttons that were painted, in the dialog, the menu or the list that they belong to.

use accesskit::{HasPopup, NodeId, Role};
use bevy::prelude::{Rect, Vec2Swizzles};

use super::tree::{NodeUse, TreeBuilder};
use crate::locale::text::capitalised;
use crate::locale::{Msg, msg};
use crate::window::action::Action;
use crate::window::commands::key_of;
use crate::window::ui::buttons::{Button, ButtonKind, Buttons, ShownDialog};

pub fn describe(builder: &mut TreeBuilder, buttons: &Buttons) {
    let mut shown: Vec<_> = buttons.uncovered().collect();
    // The menu's cards lie side by side, and are painted in reading order already.
    if shown.iter().all(|button| container_of(button) != Some(Role::Menu)) {
        shown.sort_by_key(|button| button.area.center().yx().round().as_ivec2().to_array());
    }
    let Some(ShownDialog { title, area, .. }) = &buttons.dialog else {
        let cursor = add_buttons(builder, &shown);
        // A page is there to be read, before its buttons lead on.
        return builder.focus(cursor.filter(|_| builder.focused_role() != Some(Role::Document)));
    };
    let title = builder.say(title);
    let mut lines = builder.painted_text(|text| {
        area.contains(text.center()) && !shown.iter().any(|it| it.area.contains(text.center()))
    });
    lines.retain(|line| *line != title);
    let mut dialog = builder.node(Role::Dialog, &title, *area);
    dialog.set_modal();
    dialog.set_description(lines.join(" "));
    let mut cursor = None;
    let dialog = builder.add_group(("dialog", &title), dialog, |builder| {
        builder.add_lines("dialog line", *area, lines);
        cursor = add_buttons(builder, &shown);
    });
    builder.focus(cursor.or(dialog));
}

/// Returns the button that Enter would press.
fn add_buttons(builder: &mut TreeBuilder, buttons: &[&Button]) -> Option<NodeId> {
    let mut cursor = None;
    for run in buttons.chunk_by(|a, b| a.kind == b.kind) {
        let mut add_all = |builder: &mut TreeBuilder| {
            for button in run {
                let id = add_button(builder, button);
                if button.has_cursor {
                    cursor = id.or(cursor);
                }
            }
        };
        let Some(role) = container_of(run[0]) else {
            add_all(builder);
            continue;
        };
        let area = run.iter().map(|button| button.area).fold(Rect::EMPTY, |a, b| a.union(b));
        let node = builder.node(role, builder.say(&container_name(role)), area);
        builder.add_group(("container", format!("{:?}", run[0].action)), node, add_all);
    }
    cursor
}

fn container_of(button: &Button) -> Option<Role> {
    match button.kind {
        ButtonKind::Push | ButtonKind::Icon => None,
        ButtonKind::Tab => Some(Role::TabList),
        ButtonKind::Choice => Some(Role::ListBox),
        ButtonKind::MenuGroup | ButtonKind::MenuItem => Some(Role::Menu),
    }
}

fn container_name(role: Role) -> Msg {
    match role {
        Role::TabList => msg!("reader-puzzles"),
        Role::Menu => msg!("reader-menu"),
        _ => msg!("reader-choices"),
    }
}

/// An action that has several buttons, such as an icon and a key hint, is given only the first.
fn add_button(builder: &mut TreeBuilder, button: &Button) -> Option<NodeId> {
    let Button { area, kind, is_on, .. } = *button;
    let name = capitalised(&builder.say(button.name.as_ref()?));
    let Some(action) = button.action else {
        return builder.add(("described", &name), builder.node(Role::Label, &name, area));
    };
    let role = match kind {
        ButtonKind::Push | ButtonKind::Icon => Role::Button,
        ButtonKind::Tab => Role::Tab,
        ButtonKind::Choice => Role::ListBoxOption,
        ButtonKind::MenuItem if is_on.is_some() => Role::MenuItemCheckBox,
        ButtonKind::MenuGroup | ButtonKind::MenuItem => Role::MenuItem,
    };
    let mut node = builder.node(role, &name, area);
    match (kind, is_on) {
        (ButtonKind::Tab | ButtonKind::Choice, _) => {
            node.set_selected(is_on.unwrap_or(button.has_cursor))
        }
        (ButtonKind::MenuGroup, _) => node.set_expanded(is_on == Some(true)),
        (_, Some(is_on)) => node.set_toggled(is_on.into()),
        (_, None) => {}
    }
    if kind == ButtonKind::MenuGroup || action == Action::ShowMenu {
        node.set_has_popup(HasPopup::Menu);
    }
    if kind == ButtonKind::Choice {
        let mut details = builder.painted_text(|text| area.contains(text.center()));
        details.retain(|line| *line != name);
        node.set_description(details.join(" "));
    }
    let key = key_of(action);
    if !key.is_empty() {
        node.set_keyboard_shortcut(key);
    }
    if button.is_dimmed {
        node.set_disabled();
    }
    let id = builder.add((format!("{action:?}"), container_of(button)), node);
    if !button.is_dimmed {
        builder.set_use(id, NodeUse::Click(action));
    }
    id
}
