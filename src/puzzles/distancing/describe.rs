//! What a solution does with the first room that it judges wrongly.

use serde_json::Value;

use super::dispute::Dispute;
use super::rules::{Places, first_too_close, near_pairs};
use crate::locale::{Msg, msg};
use crate::model::Answer;

pub fn malformed(places: &Places, yours: &Answer) -> Msg {
    let entries = yours.parse::<Vec<Value>>().unwrap_or_default();
    let rooms = places.rooms.len();
    let stray = entries.iter().find(|entry| !matches!(entry.as_u64(), Some(0 | 1)));
    match stray {
        Some(stray) if entries.len() == rooms => {
            msg!("misshapen-verdict", entry = Answer::new(stray).brief())
        }
        _ => msg!("misshapen-length", entries = entries.len(), rooms = rooms),
    }
}

pub fn behaviour(places: &Places, right: &Answer, yours: &Answer) -> Option<Msg> {
    let index = Dispute::between(right, yours)?.room;
    let room = &places.rooms[index];
    let number = index + 1;
    let Some([a, b]) = first_too_close(room) else {
        return Some(match near_pairs(room).next() {
            Some(_) => msg!("does-fail-parted", room = number),
            None => msg!("does-fail-far", room = number),
        });
    };
    Some(if a.distance(b) == 1 {
        msg!("does-pass-neighbours", room = number, a = a, b = b)
    } else if a.row == b.row || a.col == b.col {
        msg!("does-pass-in-line", room = number, a = a, b = b)
    } else {
        msg!("does-pass-diagonal", room = number, a = a, b = b)
    })
}
