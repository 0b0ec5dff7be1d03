//! What a solution does at the first match that it gets wrong.

use super::dispute::Dispute;
use super::route::TileRoute;
use super::rules::{Board, Letter, Square};
use crate::locale::{Msg, msg};
use crate::model::{Answer, IMPOSSIBLE, Rule};

pub fn behaviour(board: &Board, right: &Answer, yours: &Answer) -> Option<Msg> {
    let order: String = yours.parse()?;
    if order == IMPOSSIBLE {
        return Some(msg!("does-give-up", order = right.brief()));
    }
    let parting = match Dispute::between(right, yours)? {
        Dispute::Letter { position, right: Some(letter), .. } => Some((position, letter)),
        _ => None,
    };
    let mut grid = board.grid().clone();
    for (position, symbol) in order.chars().enumerate() {
        let letter = Letter::new(symbol)?;
        let number = position + 1;
        let pair = board.pair(letter).filter(|pair| grid.get(pair.from) != Some(Square::Empty));
        let Some(pair) = pair else {
            return Some(msg!("does-take-absent", number = number, letter = letter));
        };
        if TileRoute::first_clear(pair, &grid, Rule::default()).is_none() {
            return Some(msg!("does-take-blocked", number = number, letter = letter));
        }
        if let Some((_, right)) = parting.filter(|(at, _)| *at == position) {
            return Some(msg!("does-take-later", number = number, letter = letter, right = right));
        }
        pair.clear_from(&mut grid);
    }
    Some(match parting {
        Some((position, letter)) => msg!("does-stop", number = position + 1, letter = letter),
        None => msg!("does-stop-stuck"),
    })
}
