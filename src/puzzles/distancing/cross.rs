//! The rule cases in every orientation and every room, to catch indexing bugs.

use rand::RngExt;

use super::generate::random_room;
use super::rules::{JUDGE_ROOMS, Places};
use crate::puzzle::card::RuleCard;
use crate::puzzle::crossing::Crossing;
use crate::puzzle::dealing::Dice;

impl Crossing for Places {
    fn crossed() -> Vec<Self> {
        let mut crossed = Vec::new();
        for case in Self::rule_cases(None) {
            for orientation in 0..8 {
                let mut rooms: Vec<_> =
                    case.rooms.iter().map(|room| room.oriented(orientation)).collect();
                rooms.rotate_right(orientation % JUDGE_ROOMS);
                crossed.push(Self { rooms });
            }
        }
        crossed
    }

    /// Some rooms repeat, to catch a solution that finds a room's index by its content.
    fn roam(dice: &mut Dice) -> Self {
        let mut rooms: Vec<_> = (0..JUDGE_ROOMS).map(|_| random_room(dice)).collect();
        let from = dice.random_range(0..JUDGE_ROOMS);
        let to = dice.random_range(0..JUDGE_ROOMS);
        rooms[to] = rooms[from].clone();
        Self { rooms }
    }
}
