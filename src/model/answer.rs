//! Answers in the judge's form.

use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::locale::Msg;
use crate::locale::text::shorten;

/// What the judge wants where there is no solution.
pub(crate) const IMPOSSIBLE: &str = "IMPOSSIBLE";

/// What a solution returns. It displays as the judge's JSON.
// It holds any JSON, because a student's answer may have any shape. It is kept as text, because a
// file may hold many answers, and a tree of values takes thirty times the memory.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Value", into = "Value")]
pub struct Answer(Box<str>);

impl Answer {
    pub(crate) fn new(value: impl Serialize) -> Self {
        Self(serde_json::to_string(&value).unwrap_or_default().into())
    }

    /// The answer as a `T`, if it has that shape.
    pub(crate) fn parse<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_str(&self.0).ok()
    }

    pub(crate) fn bytes(&self) -> usize {
        self.0.len()
    }

    /// The answer, cut short enough to quote in a sentence.
    pub(crate) fn brief(&self) -> Msg {
        Msg::text(shorten(&self.spaced(), 120))
    }

    /// The JSON with a space between its outermost elements, where a line may break.
    pub(crate) fn spaced(&self) -> String {
        let Some(items) = self.parse::<Vec<Value>>() else { return self.to_string() };
        format!("[{}]", items.iter().map(Value::to_string).collect::<Vec<_>>().join(", "))
    }
}

impl From<Value> for Answer {
    fn from(value: Value) -> Self {
        Self::new(value)
    }
}

impl From<Answer> for Value {
    fn from(answer: Answer) -> Self {
        answer.parse().unwrap_or_default()
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if f.alternate() { Value::from(self.clone()).fmt(f) } else { f.write_str(&self.0) }
    }
}
