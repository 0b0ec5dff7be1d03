//! Turns a `rules` scene into the scenes that act the rules out, which a bundled script holds.

use std::path::Path;
use std::sync::Arc;

use toml::de::DeTable;

use super::fields::{ScriptField, ScriptTable};
use super::scene::{Content, Scene, SceneStyle};
use super::scene_reader::SceneReader;
use super::staging::Hidden;
use crate::locale::msg;
use crate::model::PuzzleKind;
use crate::playback::Pace;
use crate::problem::Problem;
use crate::style::Layout;

/// A scene of all the rules that is no longer than this shows their page, as a live take does.
const LONGEST_PAGE_SECS: f64 = 3.0;
/// The pause on each act's outcome.
const OUTCOME_SECS: f64 = 0.6;
/// With less than this share of the time that they need, the rules cannot be followed.
const RUSHED_SHARE: f64 = 0.6;

/// The acts for a `rules` scene, which has been read as the page. Any other scene stays as it is.
pub fn act_out(
    scene: Scene,
    field: &ScriptField,
    warnings: &mut Vec<Problem>,
) -> Result<Vec<Scene>, Problem> {
    let (&Content::RulesPage(puzzle), Some(table)) = (&scene.content, field.table()) else {
        return Ok(vec![scene]);
    };
    let secs_field = table.get("secs");
    if secs_field.is_some() && scene.secs <= LONGEST_PAGE_SECS && table.get("only").is_none() {
        return Ok(vec![scene]);
    }
    let mut acts = read_acts(puzzle, scene.style, table.get("only"), &[])?;
    if let Some(field) = secs_field {
        let natural_secs: f64 = acts.iter().map(|act| act.secs).sum();
        let share = scene.secs / natural_secs;
        if share < RUSHED_SHARE {
            let cause = msg!("rules-rushed", secs = format!("{natural_secs:.0}"));
            warnings.push(field.warn(cause).with_hint(msg!("mend-rules-rushed")));
        }
        let lengths: Vec<_> = acts.iter().map(|act| act.secs * share).collect();
        acts = read_acts(puzzle, scene.style, table.get("only"), &lengths)?;
    }
    acts[0].chapter = scene.chapter;
    acts[0].keys = scene.keys;
    Ok(acts)
}

/// Never empty. An act that `lengths` has no length for lasts as long as it needs.
fn read_acts(
    puzzle: PuzzleKind,
    style: SceneStyle,
    only: Option<&ScriptField>,
    lengths: &[f64],
) -> Result<Vec<Scene>, Problem> {
    let text: Arc<str> = puzzle.acted_rules().into();
    let document = DeTable::parse(&text).expect("the bundled scripts are TOML");
    let script = ScriptTable::new(document.get_ref(), &text);
    let all = script.get("scene").and_then(ScriptField::items).unwrap_or_default();
    let chosen = match only {
        Some(only) => read_only(only, all.len())?,
        None => (0..all.len()).collect(),
    };

    let layout = if style.layout == Layout::Bare { Layout::Bare } else { Layout::Board };
    let hidden: Hidden = script.read("hide", ScriptField::hidden)?.unwrap_or_default();
    // A reader of their own, so that the scene after the rules does not inherit their case.
    let mut reader = SceneReader::new(
        Path::new(""),
        None,
        SceneStyle { layout, ..style },
        Pace::Explain,
        hidden,
    );
    let read = |(place, index): (usize, usize)| {
        let length = lengths.get(place).copied();
        let mut act = reader.read(&all[index], None, length)?;
        if length.is_none() {
            act.rest_longer(OUTCOME_SECS);
        }
        Ok(act)
    };
    chosen.into_iter().enumerate().map(read).collect()
}

/// Reads one rule's number or a list of them, as indices.
fn read_only(field: &ScriptField, count: usize) -> Result<Vec<usize>, Problem> {
    let items = field.items().unwrap_or(vec![field.clone()]);
    let mut indices = Vec::new();
    for item in &items {
        let index = item.whole_number(1..=count as u32)? as usize - 1;
        if indices.contains(&index) {
            return Err(item.refuse_value(msg!("wanted-rules", count = count)));
        }
        indices.push(index);
    }
    if indices.is_empty() {
        return Err(field.refuse_value(msg!("wanted-rules", count = count)));
    }
    Ok(indices)
}
