//! Where a wrong order parts from the right one.

use super::rules::Letter;
use crate::locale::{Msg, msg};
use crate::puzzle::{Answer, IMPOSSIBLE};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Dispute {
    /// The orders agree on `position` letters. `None` is an order that has ended.
    Letter { position: usize, right: Option<Letter>, yours: Option<Letter> },
    /// One of the two is `IMPOSSIBLE`, and this is the truth.
    Clearable(bool),
}

impl Dispute {
    pub fn between(right: &Answer, yours: &Answer) -> Option<Self> {
        let (right, yours): (String, String) = (right.parse()?, yours.parse()?);
        if right == IMPOSSIBLE || yours == IMPOSSIBLE {
            return Some(Self::Clearable(yours == IMPOSSIBLE));
        }
        let letters = |order: &str| order.chars().map(Letter::new).collect::<Option<Vec<_>>>();
        let (right, yours) = (letters(&right)?, letters(&yours)?);
        let position = right.iter().zip(&yours).take_while(|(a, b)| a == b).count();
        let (right, yours) = (right.get(position).copied(), yours.get(position).copied());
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
            Dispute::Clearable(true) => msg!("dispute-clearable"),
            Dispute::Clearable(false) => msg!("dispute-impossible"),
        }
    }
}
