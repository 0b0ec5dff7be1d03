//! What the puzzles share in making a failing input simpler.

use std::ops::Range;

use super::grid::Grid;

/// All of `0..count`, then its halves, its quarters, and so on down to single items.
pub(crate) fn chunks(count: usize) -> impl Iterator<Item = Range<usize>> {
    let whole = (count > 0).then_some(count);
    let sizes = std::iter::successors(whole, |size| (*size > 1).then(|| size / 2));
    sizes.flat_map(move |size| {
        (0..count).step_by(size).rev().map(move |start| start..count.min(start + size))
    })
}

/// The grid with one chunk of the cells that hold `from` changed to `to`, for every chunk.
pub(crate) fn replacements<T: Copy + PartialEq>(
    grid: &Grid<T>,
    from: T,
    to: T,
) -> impl Iterator<Item = impl Fn() -> Grid<T>> {
    let holding = move || grid.iter().filter(move |(_, content)| *content == from);
    chunks(holding().count()).map(move |chunk| {
        move || {
            let mut changed = grid.clone();
            for (cell, _) in holding().skip(chunk.start).take(chunk.len()) {
                changed.set(cell, to);
            }
            changed
        }
    })
}
