//! The rule cases in every orientation and every room, to catch indexing bugs.

use super::rules::{JUDGE_ROOMS, Places};
use crate::model::diagnose::Diagnose;

pub fn cases() -> Vec<Places> {
    let mut inputs = Vec::new();
    for case in Places::rule_cases(None) {
        for orientation in 0..8 {
            let mut rooms: Vec<_> =
                case.rooms.iter().map(|room| room.oriented(orientation)).collect();
            rooms.rotate_right(orientation % JUDGE_ROOMS);
            inputs.push(Places { rooms });
        }
    }
    inputs
}
