//! The rules of Shisen-Sho, for somebody who has never seen it.

use super::figure::{Figure, Icon};
use super::rules::{Board, Square};
use super::solve::Method;
use super::step::ShisenStep;
use crate::locale::{Msg, msg};
use crate::model::teach::{
    Illustration, LegendEntry, Remark, RuleTopic, Rules, Spot, Teach, list_pieces,
};
use crate::model::{Answer, Cell, Grid, Rule, Tone, Trace, Turns};

impl Teach for Board {
    type Figure = Figure;
    type Icon = Icon;

    fn rules(rule: Rule) -> Rules<Self> {
        let (allowed, forbidden) = samples(rule.turns)
            .into_iter()
            .map(|sample| sample.under(rule))
            .partition(|illustration| illustration.tone == Tone::Good);
        let title = match rule.turns {
            Turns::One => msg!("rule-judges"),
            Turns::Two => msg!("rule-classic"),
        };
        Rules {
            problem: 1836,
            task: msg!("shisen-task"),
            topics: vec![
                RuleTopic { title, illustrations: allowed },
                RuleTopic { title: msg!("rule-forbidden"), illustrations: forbidden },
            ],
            notation_title: msg!("shisen-notation"),
            notation: squares(),
            remarks: vec![Remark {
                title: msg!("shisen-remark-title"),
                code: "",
                text: msg!("shisen-remark"),
            }],
        }
    }

    fn legend(_: Method) -> Vec<LegendEntry<Icon>> {
        let mut entries = squares();
        entries.push(LegendEntry::new(Icon::Turns, "", msg!("legend-turns")));
        entries
    }

    fn describe(trace: &Trace<Self>, step: usize, Spot { at, .. }: Spot) -> Option<Msg> {
        let square = trace.input.grid().get(at)?;
        let what = match square {
            Square::Tile(letter) if trace.removed(step).any(|gone| gone == letter) => {
                return Some(msg!("spot-tile-gone", at = at, t = letter));
            }
            Square::Tile(_) => msg!("square-tile"),
            Square::Empty => msg!("square-empty"),
            Square::Wall => msg!("square-wall"),
        };
        Some(msg!("spot-cell", at = at, what = what, symbol = square.symbol()))
    }

    fn describe_board(trace: &Trace<Self>, _: usize, step: usize) -> Vec<Msg> {
        let grid = trace.input.grid();
        let pairs = trace.letters_left(step).filter_map(|letter| trace.input.pair(letter));
        let pairs = pairs.map(|it| msg!("board-pair", t = it.letter, from = it.from, to = it.to));
        let walls = grid.iter().filter(|(_, square)| *square == Square::Wall);
        vec![
            msg!("board-grid", rows = grid.rows(), cols = grid.cols()),
            msg!("board-tiles", pairs = list_pieces(pairs)),
            msg!("board-walls", cells = list_pieces(walls.map(|(at, _)| at))),
        ]
    }

    fn touches(trace: &Trace<Self>, step: usize, Spot { at, .. }: Spot, _: usize) -> bool {
        let Some(facts) = trace.step(step) else { return false };
        let is_own_tile = facts
            .letter()
            .is_some_and(|letter| trace.input.grid().get(at) == Some(Square::Tile(letter)));
        is_own_tile
            || match facts {
                ShisenStep::Route { route, blocker: Some(blocker), .. } => {
                    route.distance_to(at) <= route.distance_to(*blocker)
                }
                ShisenStep::Route { route, .. } | ShisenStep::Reach { route, .. } => {
                    route.cells().any(|cell| cell == at)
                }
                ShisenStep::Spread { frontier, .. } => frontier.iter().any(|visit| visit.at == at),
                ShisenStep::Try { .. } | ShisenStep::Match { .. } | ShisenStep::Answer { .. } => {
                    false
                }
            }
    }

    fn contrast(trace: &Trace<Self>, got: &Answer) -> Option<[Illustration<Figure>; 2]> {
        super::contrast::contrast(trace, got)
    }
}

fn squares() -> Vec<LegendEntry<Icon>> {
    let entries = [
        ('A', "A–Z", msg!("square-tile")),
        ('.', ".", msg!("square-empty")),
        ('*', "*", msg!("square-wall")),
    ];
    let entry = |(sample, symbol, meaning)| LegendEntry {
        icon: Square::from_symbol(sample).map(Icon::Square),
        symbol,
        meaning,
    };
    entries.map(entry).into()
}

/// A board for the rules page, which is about its pair of A.
struct SampleBoard {
    rows: &'static [&'static str],
    /// The ends and corners of an open route, which is crossed out if the rule forbids it.
    route: &'static [[i32; 2]],
    note: Msg,
}

fn samples(turns: Turns) -> Vec<SampleBoard> {
    let sample = |rows, route, note| SampleBoard { rows, route, note };
    let mut samples = match turns {
        Turns::One => vec![
            sample(&["A.A", "..."], &[], msg!("rule-straight")),
            sample(&["A..", "**A"], &[], msg!("rule-one-turn")),
            sample(&["A**", "..A"], &[], msg!("rule-other-turn")),
        ],
        Turns::Two => vec![
            sample(&["A..", "**A"], &[], msg!("rule-no-turn-or-one")),
            sample(
                &["A.*", "*..", "**A"],
                &[[0, 0], [0, 1], [1, 1], [1, 2], [2, 2]],
                msg!("rule-three-turns"),
            ),
        ],
    };
    samples.extend([
        sample(&["A.*", "*.A"], &[[0, 0], [0, 1], [1, 1], [1, 2]], msg!("rule-z")),
        sample(&["A*A", "***"], &[[0, 0], [-1, 0], [-1, 2], [0, 2]], msg!("rule-outside")),
        sample(&["*B*", "ABA", "***"], &[], msg!("rule-in-the-way")),
    ]);
    samples
}

impl SampleBoard {
    fn under(self, rule: Rule) -> Illustration<Figure> {
        let squares = self.rows.concat().chars().filter_map(Square::from_symbol).collect();
        let board = Board::new(Grid::new(self.rows[0].len(), squares));
        let mut figure = Figure::plain(board.grid().clone());
        let is_joined = figure.add_routes(board.pairs()[0], rule);
        if !is_joined {
            figure.forbidden = self.route.iter().map(|[row, col]| Cell::new(*row, *col)).collect();
            figure.has_ring = figure.forbidden.iter().any(|at| board.grid().get(*at).is_none());
            // One route is enough to make the point.
            figure.attempts.truncate(usize::from(self.route.is_empty()));
        }
        Illustration { figure, tone: Tone::of(is_joined), note: self.note }
    }
}
