//! Answers in the judge's form, and where two of them part.

use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::pillars::Part;
use super::shisen::Letter;
use crate::locale::text::shorten;
use crate::locale::{Msg, msg};

/// What a solution returns. It displays as the judge's JSON.
// Any JSON, because a student's answer may have any shape. As text, because a file may hold many
// answers, and a tree of values takes thirty times the memory.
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

    /// Short enough for a sentence.
    pub(crate) fn brief(&self) -> Msg {
        Msg::text(shorten(&self.spaced(), 120))
    }

    /// With a space between the outermost elements, where a line may break.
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

/// The first thing that a wrong answer gets wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Dispute {
    Room {
        room: usize,
        keeps_rule: bool,
    },
    /// The orders agree on `position` letters. `None` is an order that has ended.
    Letter {
        position: usize,
        right: Option<Letter>,
        yours: Option<Letter>,
    },
    Clearable(bool),
    Part {
        part: Part,
        stands: bool,
    },
    PartOrder,
    RepeatedPart(Part),
    /// Not the kind of value that the judge asks for.
    Shape,
}

impl Dispute {
    pub fn sentence(self) -> Msg {
        match self {
            Self::Room { room, keeps_rule: true } => msg!("dispute-room-keeps", room = room + 1),
            Self::Room { room, keeps_rule: false } => msg!("dispute-room-breaks", room = room + 1),
            Self::Letter { position, right: Some(right), yours: Some(yours) } => {
                msg!("dispute-letter", position = position + 1, right = right, yours = yours)
            }
            Self::Letter { right: Some(right), .. } => msg!("dispute-order-short", right = right),
            Self::Letter { .. } => msg!("dispute-order-long"),
            Self::Clearable(true) => msg!("dispute-clearable"),
            Self::Clearable(false) => msg!("dispute-impossible"),
            Self::Part { part, stands: true } => msg!("dispute-part-missing", part = part),
            Self::Part { part, stands: false } => msg!("dispute-part-extra", part = part),
            Self::PartOrder => msg!("dispute-part-order"),
            Self::RepeatedPart(part) => msg!("dispute-part-repeated", part = part),
            Self::Shape => msg!("dispute-shape"),
        }
    }
}
