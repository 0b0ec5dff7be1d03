//! The right order, and a wrong one played for as long as the rules allow.

use super::dispute::Dispute;
use super::figure::Figure;
use super::route::TileRoute;
use super::rules::{Board, Letter};
use crate::locale::msg;
use crate::model::teach::Illustration;
use crate::model::{Answer, Region, Trace};

pub fn contrast(trace: &Trace<Board>, got: &Answer) -> Option<[Illustration<Figure>; 2]> {
    let theirs = match trace.dispute.as_ref()? {
        Dispute::GivesUp => Illustration::wrong(
            Figure::plain(trace.input.grid().clone()),
            msg!("contrast-gives-up"),
        ),
        Dispute::Letter { .. } | Dispute::Clears(_) => played(trace, &got.parse::<String>()?),
    };
    let mut illustrations = [truth(trace), theirs];
    for Illustration { figure, .. } in &mut illustrations {
        let ends = figure
            .attempts
            .iter()
            .take(1)
            .flat_map(|attempt| attempt.route.points().iter().copied());
        figure.frame = figure.frame.cropped_around(Region::around(ends).unwrap_or(figure.frame));
        figure.has_ring &= figure.frame == Region::of_extent(figure.grid.extent());
    }
    Some(illustrations)
}

fn truth(trace: &Trace<Board>) -> Illustration<Figure> {
    let board = &trace.input;
    let end = trace.outline.last_step;
    let mut figure = Figure::plain(board.grid().clone());
    let removed: Vec<_> = trace.removed(end).filter_map(|letter| board.pair(letter)).collect();
    if let Some(stuck) = trace.letters_left(end).next().and_then(|letter| board.pair(letter)) {
        for pair in removed {
            pair.clear_from(&mut figure.grid);
        }
        figure.add_routes(stuck, trace.rule);
        return Illustration::right(figure, msg!("contrast-stuck", t = stuck.letter));
    }
    if let (Some(Dispute::GivesUp), Some(first)) = (&trace.dispute, removed.first()) {
        figure.add_routes(*first, trace.rule);
    }
    figure.order = removed.iter().map(|pair| pair.letter).collect();
    Illustration::right(figure, msg!("contrast-order"))
}

fn played(trace: &Trace<Board>, order: &str) -> Illustration<Figure> {
    let board = &trace.input;
    let mut figure = Figure::plain(board.grid().clone());
    let mut gone = Vec::new();
    for (number, symbol) in (1_usize..).zip(order.chars()) {
        let pair = Letter::new(symbol).and_then(|letter| board.pair(letter));
        let Some(pair) = pair.filter(|pair| !gone.contains(&pair.letter)) else {
            return Illustration::wrong(figure, msg!("contrast-no-such-tile", t = symbol));
        };
        if TileRoute::first_clear(pair, &figure.grid, trace.rule).is_none() {
            figure.add_routes(pair, trace.rule);
            return Illustration::wrong(
                figure,
                msg!("contrast-illegal", number = number, t = pair.letter),
            );
        }
        pair.clear_from(&mut figure.grid);
        gone.push(pair.letter);
    }
    match trace.dispute {
        Some(Dispute::Letter { right: Some(right), yours: Some(yours), .. })
            if gone.len() == board.pairs().len() =>
        {
            let figure = Figure { order: gone, ..Figure::plain(board.grid().clone()) };
            Illustration::wrong(figure, msg!("contrast-later-order", right = right, yours = yours))
        }
        _ => Illustration::wrong(figure, msg!("contrast-left-over")),
    }
}
