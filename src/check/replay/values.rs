//! Looks into a snapshot of an array, and writes values as the student's language does.

use serde_json::Value;

use crate::locale::text::{shorten, strip_controls};
use crate::puzzles::replay::ShownValue;
use crate::source::Language;

/// The element at these indices, or `None` if one is out of range. A string counts as a row of its
/// characters.
pub fn element(array: &Value, indices: &[i64]) -> Option<Value> {
    let Some((index, rest)) = indices.split_first() else { return Some(array.clone()) };
    let index = usize::try_from(*index).ok()?;
    match array {
        Value::Array(items) => element(items.get(index)?, rest),
        Value::String(text) => element(&text.chars().nth(index)?.to_string().into(), rest),
        _ => None,
    }
}

/// Whether two snapshots hold the same, where a string counts as a row of its characters.
pub fn is_same_row(a: &Value, b: &Value) -> bool {
    let items = |row| (0..).map_while(move |at| element(row, &[at]));
    a == b || a.is_string() != b.is_string() && items(a).next().is_some() && items(a).eq(items(b))
}

/// Resolves negative indices from the end, as Python does. A snapshot holds at most `side` elements
/// each way, so for an array of that length the end is unknown and the result is `None`.
pub fn resolve_negative_indices(array: &Value, indices: &[i64], side: usize) -> Option<Vec<i64>> {
    let mut counted = Vec::new();
    for index in indices {
        let length = match element(array, &counted)? {
            Value::Array(items) => items.len(),
            Value::String(text) => text.chars().count(),
            _ => return None,
        };
        if *index < 0 && length >= side {
            return None;
        }
        counted.push(if *index < 0 { index + length as i64 } else { *index });
    }
    Some(counted)
}

/// A logged value, with its text as the student's language writes it.
pub fn shown_value(json: Value, language: Language) -> ShownValue {
    let is_python = language == Language::Python;
    let text = match &json {
        Value::Bool(true) if is_python => "True".into(),
        Value::Bool(false) if is_python => "False".into(),
        Value::Null if is_python => "None".into(),
        Value::String(text) if is_python || text.chars().count() == 1 => format!("'{text}'"),
        Value::Array(items) => {
            format!("({})", items.iter().map(Value::to_string).collect::<Vec<_>>().join(", "))
        }
        other => other.to_string(),
    };
    ShownValue { text: strip_controls(&text), json }
}

/// Where a piece of source first has this name as a word, and not as a field or in a string.
pub fn place_of_name(code: &str, name: &str) -> Option<usize> {
    let is_in_word = |it: char| it.is_alphanumeric() || "_$'\"".contains(it);
    code.match_indices(name).map(|(at, _)| at).find(|&at| {
        !code[..at].ends_with(|it| is_in_word(it) || it == '.')
            && !code[at + name.len()..].starts_with(is_in_word)
    })
}

/// A value as it is written on a cell.
pub fn label_text(value: &Value) -> String {
    const LONGEST: usize = 4;
    match value {
        Value::Bool(true) => String::new(),
        Value::String(text) => strip_controls(&shorten(text, LONGEST)),
        other => shorten(&other.to_string(), LONGEST),
    }
}
