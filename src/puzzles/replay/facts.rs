//! A step of a replay as the JSON that the `trace` command prints.

use serde_json::{Map, Value, json};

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
            facts["at"] = json!(access.cell_on_board());
        }
        ReplayEvent::Print(text) => facts["text"] = json!(text.strip_suffix('\n').unwrap_or(text)),
        ReplayEvent::Return(value) => {
            facts["value"] = json!(value.as_ref().map(|value| &value.json))
        }
        ReplayEvent::Command { number, parts, .. } => {
            facts["command"] = json!(number - 1);
            facts["parts"] = json!(parts);
        }
        ReplayEvent::Line | ReplayEvent::Cut(_) | ReplayEvent::End { .. } => {}
    }
    facts
}
