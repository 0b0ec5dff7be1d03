//! Says what a wrong answer shows a solution to do. That is true whatever its code looks like.

use serde_json::Value;

use super::answer::Answer;
use crate::locale::{Msg, msg};

pub(crate) trait Describing: Sized {
    /// The shorter inputs that this one passes through, in order.
    fn lead_ups(&self) -> Vec<Self> {
        Vec::new()
    }

    /// What is amiss with an answer that is the right kind of value, but cannot be an answer.
    fn misshapen(&self, yours: &Answer) -> Msg;

    /// For an input whose lead-ups were all answered rightly. `None` if a dispute says it all.
    fn behaviour(&self, right: &Answer, yours: &Answer) -> Option<Msg>;
}

/// The sentence for an answer that is another kind of value than the right one.
pub(crate) fn wrong_kind(right: &Answer, yours: &Answer) -> Option<Msg> {
    let kind = |answer: &Answer| match Value::from(answer.clone()) {
        Value::Null => msg!("kind-nothing"),
        Value::Bool(_) => msg!("kind-truth"),
        Value::Number(_) => msg!("kind-number"),
        Value::String(_) => msg!("kind-text"),
        Value::Array(_) => msg!("kind-list"),
        Value::Object(_) => msg!("kind-object"),
    };
    let (right, yours) = (kind(right), kind(yours));
    (right != yours).then(|| msg!("dispute-kind", right = right, yours = yours))
}
