//! Pseudo-code, sentences and variables for Shisen-Sho.

use super::{Board, Letter, Route, ShisenStep, Square};
use crate::locale::{Msg, msg};
use crate::puzzle::{Cell, Direction, Narration, Readout, Strategy, Tone, Trace, Variable};

pub fn code(strategy: Strategy) -> &'static [&'static str] {
    match strategy {
        Strategy::Bfs => &[
            "while letters:",
            "  for t in sorted(letters):",
            "    front = [(first(t), None, 0)]",
            "    while front and not at_twin(front):",
            "      front = spread(front, max_turns)",
            "    if front:",
            "      remove(t); answer += t; break",
            "  else:",
            "    return \"IMPOSSIBLE\"",
            "return answer",
        ],
        _ => &[
            "letters = sorted(tiles)",
            "while letters:",
            "  for t in letters:",
            "    for route in routes(t):",
            "      if blocked(route): continue",
            "      remove(t); answer += t",
            "      start again from letters[0]",
            "  if nothing was removed:",
            "    return \"IMPOSSIBLE\"",
            "return answer",
        ],
    }
}

pub fn narrate(trace: &Trace<Board>, step: usize) -> Narration {
    let board = &trace.input;
    let plain = |line, say| Narration::new(line, Tone::Neutral, say);
    let Some(current) = trace.step(step) else {
        let turns = trace.variant.rule.turns as u8;
        return plain(0, msg!("shisen-start", pairs = board.pairs().len(), turns = turns));
    };
    let line = |routes, bfs| if trace.variant.strategy == Strategy::Bfs { bfs } else { routes };
    match *current {
        ShisenStep::Try { letter, first } => {
            let (from, to) =
                board.pair(letter).map(|pair| (pair.from, pair.to)).unwrap_or_default();
            match first && step > 1 {
                true => {
                    plain(line(7, 2), msg!("shisen-try-again", t = letter, from = from, to = to))
                }
                false => plain(3, msg!("shisen-try", t = letter, from = from, to = to)),
            }
        }
        ShisenStep::Route { letter, number, of, route, blocker: Some(at) } => {
            let (shape, blocker) = (shape(route), blocker(board, at));
            let say = msg!("shisen-blocked", route = shape, blocker = blocker, at = at);
            match number == of {
                true => Narration::new(5, Tone::Bad, say.then(msg!("shisen-stays", t = letter))),
                false => plain(5, say),
            }
        }
        ShisenStep::Route { letter, route, .. } | ShisenStep::Reach { letter, route, .. } => {
            let outside = route.corners().iter().any(|cell| board.grid().get(*cell).is_none());
            let say = match route.length() {
                1 => msg!("shisen-touching", t = letter),
                _ if outside => msg!("shisen-clear-outside", route = shape(route), t = letter),
                _ => msg!("shisen-clear", route = shape(route), t = letter),
            };
            Narration::new(line(4, 6), Tone::Good, say)
        }
        ShisenStep::Spread { letter, ref frontier, .. } if frontier.is_empty() => {
            let say = msg!("shisen-exhausted").then(msg!("shisen-stays", t = letter));
            Narration::new(4, Tone::Bad, say)
        }
        ShisenStep::Spread { distance, ref frontier, .. } => {
            let states = msg!("shisen-states", states = frontier.len());
            plain(5, msg!("shisen-spread", distance = distance, states = states))
        }
        ShisenStep::Match { letter, route } => {
            let say = msg!("shisen-match", t = letter, turns = route.corners().len());
            Narration::new(line(6, 7), Tone::Good, say)
        }
        ShisenStep::Answer { cleared: true } => {
            plain(10, msg!("shisen-answer", answer = trace.answer.brief()))
        }
        ShisenStep::Answer { cleared: false } => Narration::new(9, Tone::Bad, deadlock(trace)),
    }
}

fn deadlock(trace: &Trace<Board>) -> Msg {
    const NAMED: usize = 3;
    let stuck = &trace.index.deadlock;
    let named = stuck.iter().take(NAMED).map(|blockage| {
        let blocker = blocker(&trace.input, blockage.blocker);
        msg!("shisen-blocks", blocker = blocker, t = blockage.letter)
    });
    let more = (stuck.len() > NAMED).then(|| msg!("shisen-more", count = stuck.len() - NAMED));
    let say = msg!("shisen-impossible", blocks = Msg::join(named.chain(more), ", "));
    if trace.index.two_turns_would_clear { say.then(msg!("shisen-two-would-clear")) } else { say }
}

fn blocker(board: &Board, at: Cell) -> Msg {
    match board.grid().get(at) {
        Some(Square::Tile(letter)) => letter.into(),
        _ => msg!("shisen-wall"),
    }
}

fn shape(route: Route) -> Msg {
    let names = route.directions().map(|direction| match direction {
        Direction::Up => msg!("shisen-up"),
        Direction::Left => msg!("shisen-left"),
        Direction::Right => msg!("shisen-right"),
        Direction::Down => msg!("shisen-down"),
    });
    match route.corners() {
        [] => msg!("shisen-line"),
        _ => msg!("shisen-path", runs = Msg::join(names, "–")),
    }
}

pub fn readout(trace: &Trace<Board>, step: usize) -> Readout {
    let pair = trace.pair_at(step);
    let current = trace.step(step);
    let attempt = trace.attempt(step);
    let progress = attempt.iter().rev().find_map(|step| match step {
        ShisenStep::Route { number, of, .. } => Some(Msg::text(format!("{number}/{of}"))),
        ShisenStep::Spread { frontier, .. } => Some(msg!("shisen-states", states = frontier.len())),
        _ => None,
    });
    let turns = current.and_then(ShisenStep::route).map(|route| route.corners().len());
    let left: Vec<_> = trace.letters_left(step).map(|letter| letter.to_string()).collect();
    let gap = if left.len() > 13 { "" } else { " " };
    let variables = vec![
        Variable::maybe("t", pair.map(|pair| pair.letter)),
        Variable::maybe("from, to", pair.map(|pair| format!("{}  {}", pair.from, pair.to))),
        Variable::maybe(
            if trace.variant.strategy == Strategy::Bfs { "front" } else { "route" },
            progress,
        ),
        Variable::maybe("turns", turns),
        Variable::maybe("letters", (!left.is_empty()).then(|| left.join(gap))),
    ];
    let order: String = trace.removed(step).map(Letter::symbol).collect();
    Readout { variables, progress: Variable::new(msg!("answer-so-far"), format!("\"{order}\"")) }
}
