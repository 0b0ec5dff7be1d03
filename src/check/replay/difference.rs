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
    let differing: Vec<_> =
        old.entries.iter().zip(&new.entries).enumerate().filter(|(_, (a, b))| a != b).collect();
    if let [(index, (was, is))] = differing[..]
        && old.size == new.size
        && was.key == is.key
        && new.kind != CollectionKind::Set
    {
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
