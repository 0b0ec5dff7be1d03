//! Counts the symbols of a grid, which tells a room from a board and either from prose.

use super::markup::Symbol;
use super::node::Node;
use super::values::{elements, row_symbols};
use crate::model::limits;

/// How often each kind of symbol stands in a grid or in rooms.
#[derive(Default)]
pub struct SymbolCounts {
    letters: [usize; 26],
    lower_case: usize,
    zeros: usize,
    dots_and_stars: usize,
    total: usize,
}

impl SymbolCounts {
    pub fn of(node: &Node, text: &str) -> Self {
        let mut counts = Self::default();
        counts.count(node, text);
        counts
    }

    fn count(&mut self, node: &Node, text: &str) {
        // Counting stops at the limit, since a larger case is refused anyway.
        let cells_left = limits::CASE_CELLS.saturating_sub(self.total);
        if node.is_group() && cells_left > 0 {
            for item in elements(node, text) {
                self.count(item, text);
            }
            return;
        }
        for Symbol { value, .. } in row_symbols(node, text).take(cells_left) {
            self.total += 1;
            self.lower_case += usize::from(value.is_ascii_lowercase());
            match value.to_ascii_uppercase() {
                letter @ 'A'..='Z' => self.letters[letter as usize - 'A' as usize] += 1,
                '0' => self.zeros += 1,
                '.' | '*' => self.dots_and_stars += 1,
                _ => {}
            }
        }
    }

    /// How many symbols are P, O or X, or a 0 that was typed for an O.
    fn seats(&self) -> usize {
        b"POX".iter().map(|seat| self.letters[usize::from(seat - b'A')]).sum::<usize>() + self.zeros
    }

    fn letter_count(&self) -> usize {
        self.letters.iter().sum()
    }

    pub fn total(&self) -> usize {
        self.total
    }

    pub fn has_empty_cells_or_walls(&self) -> bool {
        self.dots_and_stars > 0
    }

    pub fn is_mostly_seats(&self) -> bool {
        self.total > 0 && self.seats() * 10 >= self.total * 7
    }

    /// Whether the symbols are mostly seats. A 0 counts as an O, but `000` and `0x00` are numbers.
    pub fn is_like_room(&self) -> bool {
        let has = |seat: u8| self.letters[usize::from(seat - b'A')] > 0;
        self.is_mostly_seats() && (self.zeros == 0 || has(b'P') || has(b'O'))
    }

    pub fn is_valid_room(&self) -> bool {
        self.seats() == self.total
    }

    pub fn is_valid_board(&self) -> bool {
        self.letter_count() + self.dots_and_stars == self.total
            && self.letters.iter().all(|count| matches!(count, 0 | 2))
    }

    /// Whether this is a valid board with a tile on it, or a valid room of more than three cells.
    pub fn is_playable(&self) -> bool {
        self.is_valid_board() && self.letter_count() > 0 || self.is_valid_room() && self.total > 3
    }

    pub fn is_upper_case(&self) -> bool {
        self.lower_case * 2 < self.letter_count()
    }

    /// Whether someone meant this as a room or a board, be it valid or not.
    pub fn resembles_puzzle(&self) -> bool {
        let paired = self.letters.iter().filter(|count| **count == 2).count();
        let distinct = self.letters.iter().filter(|count| **count > 0).count();
        let in_alphabet = (self.letter_count() + self.dots_and_stars) * 10 >= self.total * 7;
        let is_spaced_board = self.dots_and_stars > 0 && self.is_upper_case();
        self.is_like_room()
            || in_alphabet && distinct > 0 && (paired * 2 >= distinct || is_spaced_board)
    }
}
