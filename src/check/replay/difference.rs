//! Says how a collection has changed.

use super::datum::{Compound, Datum};
use crate::locale::text::shorten;
use crate::locale::{Msg, msg};
use crate::puzzles::replay::CollectionKind;
use crate::source::Language;

const LONGEST_TEXT: usize = 60;

/// `target` is the collection's name, or the expression for a part of it.
pub fn describe(target: &str, before: &Datum, now: &Datum, line: usize, language: Language) -> Msg {
    let (Datum::Container(old), Datum::Container(new)) = (before, now) else {
        return replacement(target, now, line, language);
    };
    if let Some(index) = only_changed_entry(old, new) {
        let [was, is] = [old, new].map(|it| &it.entries[index]);
        let target = match &is.key {
            None => format!("{target}[{index}]"),
            Some(key) if new.kind == CollectionKind::Object => {
                format!("{target}.{}", new.key_text(key, language))
            }
            Some(key) => format!("{target}[{}]", key.text(language)),
        };
        return describe(&target, &was.value, &is.value, line, language);
    }
    let added = only_in(new, old, language);
    let removed = only_in(old, new, language);
    let listed = |items: &[String]| shorten(&items.join(", "), LONGEST_TEXT);
    // Past the log's cap, items may come into view or leave it without coming or going.
    if !added.is_empty() && removed.is_empty() && old.size + added.len() == new.size {
        msg!("replay-adds", line = line, target = target, items = listed(&added))
    } else if !removed.is_empty() && new.size + removed.len() == old.size {
        msg!("replay-takes", line = line, target = target, items = listed(&removed))
    } else {
        replacement(target, now, line, language)
    }
}

/// The index of the one entry whose value has changed, if nothing else has.
fn only_changed_entry(old: &Compound, new: &Compound) -> Option<usize> {
    let differing: Vec<_> =
        old.entries.iter().zip(&new.entries).enumerate().filter(|(_, (a, b))| a != b).collect();
    let [(index, (was, is))] = differing[..] else { return None };
    (old.size == new.size && was.key == is.key && new.kind != CollectionKind::Set).then_some(index)
}

/// Whether `outer` has changed only because it holds `inner`. Each is given as it was and as it is.
pub fn changed_with(outer: [&Datum; 2], inner: [&Datum; 2]) -> bool {
    // Fewer items are logged of a collection within another.
    let is_same = |held: &Datum, own: &Datum| {
        held.container().zip(own.container()).is_some_and(|(held, own)| {
            held.size == own.size && own.entries.starts_with(&held.entries)
        })
    };
    let [Some(old), Some(new)] = outer.map(Datum::container) else { return false };
    only_changed_entry(old, new).is_some_and(|index| {
        let held = [old, new].map(|it| &it.entries[index].value);
        is_same(held[0], inner[0]) && is_same(held[1], inner[1]) || changed_with(held, inner)
    })
}

pub fn replacement(target: &str, now: &Datum, line: usize, language: Language) -> Msg {
    msg!(
        "replay-write",
        line = line,
        target = target,
        value = shorten(&now.text(language), LONGEST_TEXT)
    )
}

/// The items that `first` has more often than `second`.
fn only_in(first: &Compound, second: &Compound, language: Language) -> Vec<String> {
    let mut unmatched = second.item_texts(language);
    let mut items = first.item_texts(language);
    items.retain(|item| {
        let found = unmatched.iter().position(|it| it == item);
        found.map(|at| unmatched.swap_remove(at)).is_none()
    });
    items
}
