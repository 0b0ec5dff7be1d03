//! The first room on which a wrong answer differs from the right one.

use crate::locale::{Msg, msg};
use crate::model::Answer;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Dispute {
    pub room: usize,
    pub keeps_rule: bool,
}

impl Dispute {
    pub fn between(right: &Answer, yours: &Answer) -> Option<Self> {
        let right: Vec<u8> = right.parse()?;
        let yours: Vec<u8> = yours.parse()?;
        if right.len() != yours.len() || yours.iter().any(|verdict| *verdict > 1) {
            return None;
        }
        let room = right.iter().zip(&yours).position(|(a, b)| a != b)?;
        Some(Self { room, keeps_rule: right[room] == 1 })
    }
}

impl From<Dispute> for Msg {
    fn from(Dispute { room, keeps_rule }: Dispute) -> Self {
        if keeps_rule {
            msg!("dispute-room-keeps", room = room + 1)
        } else {
            msg!("dispute-room-breaks", room = room + 1)
        }
    }
}
