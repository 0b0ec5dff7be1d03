//! Where a wrong order first differs from the right one.

use super::rules::Letter;
use crate::locale::{Msg, msg};
use crate::model::{Answer, IMPOSSIBLE};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Dispute {
    /// The orders agree on their first `position` letters. `None` is an order that has ended.
    Letter { position: usize, right: Option<Letter>, yours: Option<Letter> },
    /// The wrong answer is `IMPOSSIBLE`.
    GivesUp,
    /// The right answer is `IMPOSSIBLE`, and this order was given instead.
    Clears(Msg),
}

impl Dispute {
    pub fn between(right: &Answer, yours: &Answer) -> Option<Self> {
        let right: String = right.parse()?;
        let yours: String = yours.parse()?;
        if yours == IMPOSSIBLE {
            return Some(Self::GivesUp);
        }
        if right == IMPOSSIBLE {
            return Some(Self::Clears(Answer::new(yours).brief()));
        }
        let letters = |order: &str| order.chars().map(Letter::new).collect::<Option<Vec<_>>>();
        let right = letters(&right)?;
        let yours = letters(&yours)?;
        let position = right.iter().zip(&yours).take_while(|(a, b)| a == b).count();
        let right = right.get(position).copied();
        let yours = yours.get(position).copied();
        Some(Self::Letter { position, right, yours })
    }
}

impl From<Dispute> for Msg {
    fn from(dispute: Dispute) -> Self {
        match dispute {
            Dispute::Letter { position, right: Some(right), yours: Some(yours) } => {
                msg!("dispute-letter", position = position + 1, right = right, yours = yours)
            }
            Dispute::Letter { right: Some(right), .. } => {
                msg!("dispute-order-short", right = right)
            }
            Dispute::Letter { .. } => msg!("dispute-order-long"),
            Dispute::GivesUp => msg!("dispute-clearable"),
            Dispute::Clears(got) => msg!("dispute-impossible", got = got),
        }
    }
}
