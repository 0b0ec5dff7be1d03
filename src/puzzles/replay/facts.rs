//! A step of a replay as the JSON that the `trace` command prints.

use serde_json::{Map, Value, json};

use super::collection::NamedCollection;
use super::step::{ReplayEvent, ReplayStep};

pub fn facts(step: &ReplayStep) -> Value {
    let variables =
        step.call_context.variables.iter().map(|it| (it.name.clone(), it.value.json.clone()));
    let mut facts = json!({
        "kind": step.kind(),
        "line": step.call_context.line,
        "variables": variables.collect::<Map<_, _>>(),
    });
    match &step.event {
        ReplayEvent::Access(access) => {
            facts["array"] = json!(access.array);
            facts["indices"] = json!(access.indices);
            facts["value"] = json!(access.value.as_ref().map(|value| &value.json));
            facts["at"] = json!(access.place_on_board());
        }
        ReplayEvent::Condition(condition) => {
            facts["source"] = json!(condition.source);
            facts["result"] = json!(condition.result);
            facts["settled_by"] = json!(condition.settling.text);
            facts["cause"] = json!(condition.cause);
        }
        ReplayEvent::Change { collection, .. } => facts["collection"] = json!(**collection),
        ReplayEvent::Print(text) => facts["text"] = json!(text.strip_suffix('\n').unwrap_or(text)),
        ReplayEvent::Return(value) => {
            facts["value"] = json!(value.as_ref().map(|value| &value.json))
        }
        ReplayEvent::Command { number, parts, .. } => {
            facts["command"] = json!(number - 1);
            facts["parts"] = json!(parts);
        }
        ReplayEvent::Line
        | ReplayEvent::Statement(_)
        | ReplayEvent::Cut(_)
        | ReplayEvent::End { .. } => {}
    }
    facts
}

/// The collections in scope at a step, and after them any of its callers' that are on the board.
pub fn collections(step: &ReplayStep) -> Value {
    let own = &step.call_context.collections;
    let is_callers =
        |drawn: &&NamedCollection| own.iter().all(|it| it.contents.id != drawn.contents.id);
    own.iter().chain(step.call_context.drawn.iter().filter(is_callers)).map(collection).collect()
}

fn collection(NamedCollection { name, contents }: &NamedCollection) -> Value {
    let mut facts = json!({ "name": **name, "size": contents.size, "text": contents.text() });
    if let Some(drawing) = &contents.drawing {
        facts[if drawing.is_of_cells { "cells" } else { "parts" }] = json!(drawing.places());
    }
    facts
}
