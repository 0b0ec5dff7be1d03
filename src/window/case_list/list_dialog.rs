//! The dialog that lists drafts, files and examples.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::forgetting::{Forget, Forgotten, Unforget};
use super::listing::{Item, Listing, Section};
use crate::input::{Origin, examples};
use crate::locale::text::shorten;
use crate::locale::{Msg, msg};
use crate::scene::canvas::TextStyle;
use crate::scene::cases::CaseEntry;
use crate::scene::layout::Slice;
use crate::scene::panels::paint_panel_heading;
use crate::scene::theme::{OUTLINE, radius, text_size};
use crate::window::action::{Action, DialogAction};
use crate::window::dialog::{Dialog, PaintDialog};
use crate::window::files::saved_files::Saves;
use crate::window::memory::Drafts;
use crate::window::ui::buttons::ButtonKind;
use crate::window::ui::hints::KeyHint;
use crate::window::ui::icons::ButtonIcon;
use crate::window::ui::widgets::Ui;

const ROW_HEIGHT: f32 = 46.0;
const MOST_ROWS: usize = 14;
const ROW_PADDING: f32 = 16.0;
const KIND_WIDTH: f32 = 170.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<CaseListCursor>()
        .add_observer(open_dialog)
        .add_observer(handle_keys.run_if(in_state(Dialog::Cases)))
        .add_systems(Update, paint_dialog.run_if(in_state(Dialog::Cases)).in_set(PaintDialog));
}

/// The index of the chosen item. It may be past the end once an item has been forgotten.
#[derive(Resource, Default)]
pub struct CaseListCursor(pub usize);

fn open_dialog(
    action: On<Action>,
    mut commands: Commands,
    mut cursor: ResMut<CaseListCursor>,
    listing: Listing,
) {
    if *action == Action::ShowCases {
        cursor.0 = listing.current();
        Dialog::Cases.open(&mut commands);
    }
}

fn handle_keys(
    action: On<Action>,
    mut commands: Commands,
    mut cursor: ResMut<CaseListCursor>,
    listing: Listing,
) {
    let key = match *action {
        Action::Dialog(key) => key,
        Action::ForgetListed(index) => {
            cursor.0 = index;
            DialogAction::Erase
        }
        Action::ShowCase(_) | Action::OpenRecent(_) => return Dialog::Cases.close(&mut commands),
        _ => return,
    };
    let items = listing.items();
    let last = items.len().saturating_sub(1);
    cursor.0 = cursor.0.min(last);
    match (key, items.get(cursor.0)) {
        (DialogAction::Move(by), _) => cursor.0 = cursor.0.saturating_add_signed(by).min(last),
        (DialogAction::Confirm, Some(item)) => commands.trigger(item.action()),
        (DialogAction::Erase, Some(item)) => commands.trigger(Forget(*item)),
        (DialogAction::Undo, _) => commands.trigger(Unforget),
        _ => {}
    }
}

fn paint_dialog(mut ui: Ui, list: CaseList, cursor: Res<CaseListCursor>) {
    list.paint(&mut ui, cursor.0);
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Heading(Section),
    Item(Item),
}

#[derive(SystemParam)]
struct CaseList<'w> {
    listing: Listing<'w>,
    saves: Res<'w, Saves>,
    drafts: Res<'w, Drafts>,
    forgotten: Res<'w, Forgotten>,
}

impl CaseList<'_> {
    fn paint(&self, ui: &mut Ui, cursor: usize) {
        let items = self.listing.items();
        let cursor = cursor.min(items.len().saturating_sub(1));
        let Some(&chosen) = items.get(cursor) else { return };
        let rows = self.rows(&items);
        let title = msg!("cases-title", number = cursor + 1, count = items.len());
        let size = vec2(980.0, rows.len().min(MOST_ROWS) as f32 * ROW_HEIGHT + 140.0);
        let mut area = ui.dialog_with_hints(size, &title, self.hints(chosen));

        let shown = ((area.height() / ROW_HEIGHT) as usize).max(1);
        let middle = rows.iter().position(|row| *row == Row::Item(chosen)).unwrap_or(0);
        let first = middle.saturating_sub(shown / 2).min(rows.len().saturating_sub(shown));
        if rows.len() > shown {
            let scrolled = first as f32 / (rows.len() - shown) as f32;
            paint_scroll_bar(ui, area.take_right(20.0), shown as f32 / rows.len() as f32, scrolled);
        }
        for row in rows.iter().skip(first).take(shown) {
            let mut whole = area.take_top(ROW_HEIGHT).padded(0.0, 1.0);
            match *row {
                Row::Heading(section) => {
                    let line = whole.take_bottom(32.0).padded(ROW_PADDING, 0.0);
                    paint_panel_heading(&mut ui.canvas, line, &section.title());
                }
                Row::Item(item) => {
                    let is_forgettable = self.listing.section(item) != Section::Examples;
                    let corner = is_forgettable.then(|| whole.take_right(ROW_HEIGHT));
                    self.paint_item(ui, whole, item, item == chosen);
                    if let Some((corner, index)) =
                        corner.zip(items.iter().position(|it| *it == item))
                    {
                        ui.icon_button(corner, ButtonIcon::Close, Action::ForgetListed(index))
                            .name = Some(msg!("command-forget"));
                    }
                }
            }
        }
    }

    fn rows(&self, items: &[Item]) -> Vec<Row> {
        let section = |item: &Item| self.listing.section(*item);
        let mut rows = Vec::new();
        for items in items.chunk_by(|a, b| section(a) == section(b)) {
            rows.push(Row::Heading(section(&items[0])));
            rows.extend(items.iter().copied().map(Row::Item));
        }
        rows
    }

    fn hints(&self, chosen: Item) -> Vec<KeyHint> {
        let mut hints = vec![
            KeyHint::of_up_and_down(msg!("command-choose")),
            KeyHint::new(Action::Dialog(DialogAction::Confirm), msg!("hint-open")),
            KeyHint::of(Action::Dismiss),
        ];
        if self.listing.section(chosen) != Section::Examples {
            hints.push(KeyHint::of(Action::Dialog(DialogAction::Erase)));
        }
        if let Some(name) = self.forgotten.latest_name() {
            let label = msg!("hint-bring-back", name = name);
            hints.push(KeyHint::new(Action::Dialog(DialogAction::Undo), label));
        }
        hints
    }

    fn paint_item(&self, ui: &mut Ui, whole: Rect, item: Item, is_chosen: bool) {
        let palette = ui.canvas.palette;
        if is_chosen {
            ui.canvas.fill(whole, radius::ROW, palette.highlight());
            ui.canvas.outline(whole, radius::ROW, OUTLINE, palette.focus);
        }
        ui.button(whole, 10.0, item.action(), self.listing.name(item))
            .kind(ButtonKind::Choice)
            .cursor(is_chosen);
        let mut row = whole.padded(ROW_PADDING, 0.0);
        let name_style = TextStyle::regular(text_size::BODY, palette.text);
        let note_style = TextStyle::regular(text_size::HINT, palette.dim).right();
        match item {
            Item::Pasted(_) => _ = ui.label(row, &self.listing.name(item), name_style),
            Item::Recent(index) => {
                let path = &self.listing.recent.0[index].path;
                let width = ui.label(row, &Origin::File(path.clone()).name(), name_style);
                row.take_left(width + 2.0 * ROW_PADDING);
                if let Some(folder) = path.parent()
                    && row.width() > KIND_WIDTH
                {
                    ui.label(row, &folder.into(), note_style);
                }
            }
            Item::Case(index) => {
                let entry = &self.listing.cases.entries[index];
                let kind = entry.case().puzzle().title();
                ui.label(
                    row.take_left(KIND_WIDTH),
                    &kind,
                    TextStyle::regular(text_size::DETAIL, palette.dim),
                );
                let corner = row.take_right(row.width() * 0.3);
                if self.is_at_risk(entry, item) {
                    ui.label(
                        corner,
                        &msg!("not-kept"),
                        TextStyle::regular(text_size::HINT, palette.focus).right(),
                    );
                } else if let Some(note) = self.note(entry) {
                    ui.label(corner, &note, note_style);
                }
                let is_shown = index == self.listing.cases.index;
                let style = if is_shown {
                    TextStyle::bold(text_size::BODY, palette.text)
                } else {
                    name_style
                };
                let width = ui.label(row, &entry.name(), style);
                row.take_left(width + ROW_PADDING);
                if self.listing.section(item) == Section::Drafts {
                    paint_preview(ui, row, entry);
                }
            }
        }
    }

    /// Whether the entry is a draft that there is no room to remember.
    fn is_at_risk(&self, entry: &CaseEntry, item: Item) -> bool {
        self.listing.section(item) == Section::Drafts && self.drafts.id_of(entry).is_none()
    }

    fn note(&self, entry: &CaseEntry) -> Option<Msg> {
        match &entry.origin {
            Origin::Example(name) => examples::find(name).map(|example| example.group.title()),
            Origin::File(_) => entry.case().title.is_some().then(|| entry.origin.name()),
            _ if entry.case().input.missing().is_some() => Some(msg!("unfinished")),
            _ if self.saves.is_unsaved(entry) => Some(msg!("unsaved")),
            _ => self.saves.file_of(entry).map(|file| Origin::File(file.path.clone()).name()),
        }
    }
}

/// Paints the start of a draft's input, because many drafts have the same name.
fn paint_preview(ui: &mut Ui, room: Rect, entry: &CaseEntry) {
    /// A larger case takes too long to write out in every frame.
    const MOST_BYTES: usize = 4_096;
    const LEAST_CHARS: usize = 12;
    let style = TextStyle::mono(text_size::SMALL, ui.canvas.palette.dim);
    let fitting = (room.width() / ui.canvas.measure("0", style)) as usize;
    if fitting >= LEAST_CHARS && entry.case().bytes() <= MOST_BYTES {
        ui.canvas.label(room, &shorten(&entry.case().input.judge_text(), fitting), style);
    }
}

/// `share` is the fraction of the list in view, and `scrolled` runs from 0 at the top to 1.
fn paint_scroll_bar(ui: &mut Ui, mut gutter: Rect, share: f32, scrolled: f32) {
    let palette = ui.canvas.palette;
    let mut track = gutter.take_right(6.0);
    ui.canvas.fill(track, 3.0, palette.cell);
    let thumb_height = (track.height() * share).max(24.0);
    track.take_top((track.height() - thumb_height) * scrolled);
    ui.canvas.fill(track.take_top(thumb_height), 3.0, palette.dim);
}
