//! Says what a wrong answer shows a solution to do. That is true whatever its code looks like.

use serde_json::Value;

use super::answer::Answer;
use crate::locale::{Msg, msg};

pub(crate) trait Describing: Sized {
    /// The shorter inputs that this one starts with, the shortest first.
    fn lead_ups(&self) -> Vec<Self> {
        Vec::new()
    }

    /// Says why an answer of the right JSON type cannot be an answer to this input.
    fn describe_malformed(&self, yours: &Answer) -> Msg;

    /// Says what a solution did to give `yours`, if it answered all the shorter inputs rightly.
    /// `None` if the dispute already says it all.
    fn behaviour(&self, right: &Answer, yours: &Answer) -> Option<Msg>;
}

/// The sentence for an answer whose JSON type differs from that of the right one.
pub(crate) fn wrong_kind(right: &Answer, yours: &Answer) -> Option<Msg> {
    let kind = |answer: &Answer| match Value::from(answer.clone()) {
        Value::Null => msg!("kind-nothing"),
        Value::Bool(_) => msg!("kind-truth"),
        Value::Number(_) => msg!("kind-number"),
        Value::String(_) => msg!("kind-text"),
        Value::Array(_) => msg!("kind-list"),
        Value::Object(_) => msg!("kind-object"),
    };
    let right = kind(right);
    let yours = kind(yours);
    (right != yours).then(|| msg!("dispute-kind", right = right, yours = yours))
}
