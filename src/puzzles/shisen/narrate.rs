//! Pseudo-code, sentences and variables for Shisen-Sho.

use super::route::TileRoute;
use super::rules::{Board, Letter, Square};
use super::solve::Method;
use super::step::ShisenStep;
use crate::locale::{Msg, msg};
use crate::model::{
    Cell, CodeLine, Direction, Narration, Readout, SolverVariable, StepRange, Tone, Trace, line,
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum LineId {
    Try,
    StartAgain,
    Blocked,
    Spread,
    Exhausted,
    Clear,
    Match,
    Impossible,
    Answer,
}

const ROUTES: &[CodeLine<LineId>] = &[
    line("letters = sorted(tiles)", &[]),
    line("while letters:", &[]),
    line("  for t in letters:", &[LineId::Try]),
    line("    for route in routes(t):", &[LineId::Clear]),
    line("      if blocked(route): continue", &[LineId::Blocked]),
    line("      remove(t); answer += t", &[LineId::Match]),
    line("      start again from letters[0]", &[LineId::StartAgain])
        .worded(|| msg!("code-start-again")),
    line("  if nothing was removed:", &[]).worded(|| msg!("code-nothing-removed")),
    line("    return \"IMPOSSIBLE\"", &[LineId::Impossible]),
    line("return answer", &[LineId::Answer]),
];

const BFS: &[CodeLine<LineId>] = &[
    line("while letters:", &[]),
    line("  for t in sorted(letters):", &[LineId::StartAgain]),
    line("    front = [(first(t), None, 0)]", &[LineId::Try]),
    line("    while front and not at_twin(front):", &[LineId::Exhausted]),
    line("      front = spread(front, max_turns)", &[LineId::Spread]),
    line("    if front:", &[LineId::Clear]),
    line("      remove(t); answer += t; break", &[LineId::Match]),
    line("  else:", &[]),
    line("    return \"IMPOSSIBLE\"", &[LineId::Impossible]),
    line("return answer", &[LineId::Answer]),
];

pub fn code(method: Method) -> &'static [CodeLine<LineId>] {
    match method {
        Method::Routes => ROUTES,
        Method::Bfs => BFS,
    }
}

pub fn narrate(trace: &Trace<Board>, step: usize) -> Narration {
    let board = &trace.input;
    let Some(current) = trace.step(step) else {
        let turns = trace.rule.turns as u8;
        return Narration::without_line(msg!(
            "shisen-start",
            pairs = board.pairs().len(),
            turns = turns
        ));
    };
    let plain = |line, say| trace.narration(line, Tone::Neutral, say);
    match *current {
        ShisenStep::Try { letter, first } => {
            let (from, to) =
                board.pair(letter).map(|pair| (pair.from, pair.to)).unwrap_or_default();
            if first && step > 1 {
                plain(
                    LineId::StartAgain,
                    msg!("shisen-try-again", t = letter, from = from, to = to),
                )
            } else {
                plain(LineId::Try, msg!("shisen-try", t = letter, from = from, to = to))
            }
        }
        ShisenStep::Route { letter, number, of, route, blocker: Some(at) } => {
            let say =
                msg!("shisen-blocked", route = shape(route), blocker = blocker(board, at), at = at);
            if number == of {
                trace.narration(
                    LineId::Blocked,
                    Tone::Bad,
                    say.then(msg!("shisen-stays", t = letter)),
                )
            } else {
                plain(LineId::Blocked, say)
            }
        }
        ShisenStep::Route { letter, route, .. } | ShisenStep::Reach { letter, route, .. } => {
            trace.narration(LineId::Clear, Tone::Good, clear_route(board, letter, route))
        }
        ShisenStep::Spread { letter, ref frontier, .. } if frontier.is_empty() => {
            let say = msg!("shisen-exhausted").then(msg!("shisen-stays", t = letter));
            trace.narration(LineId::Exhausted, Tone::Bad, say)
        }
        ShisenStep::Spread { distance, ref frontier, .. } => plain(
            LineId::Spread,
            msg!("shisen-spread", distance = distance, count = frontier.len()),
        ),
        ShisenStep::Match { letter, route } => {
            let say = msg!("shisen-match", t = letter, turns = route.corners().len());
            trace.narration(LineId::Match, Tone::Good, say)
        }
        ShisenStep::Answer { cleared: true } => {
            plain(LineId::Answer, msg!("shisen-answer", answer = trace.answer.brief()))
        }
        ShisenStep::Answer { cleared: false } => {
            trace.narration(LineId::Impossible, Tone::Bad, deadlock(trace))
        }
    }
}

/// Says that `route` joins the tiles of `letter`.
fn clear_route(board: &Board, letter: Letter, route: TileRoute) -> Msg {
    let outside = route.corners().iter().any(|cell| board.grid().get(*cell).is_none());
    match route.length() {
        1 => msg!("shisen-touching", t = letter),
        _ if outside => msg!("shisen-clear-outside", route = shape(route), t = letter),
        _ => msg!("shisen-clear", route = shape(route), t = letter),
    }
}

fn deadlock(trace: &Trace<Board>) -> Msg {
    const NAMED: usize = 3;
    let stuck = &trace.index.deadlock;
    let named = stuck.iter().take(NAMED).map(|pair| {
        let blocker = blocker(&trace.input, pair.blockages[0].blocker);
        msg!("shisen-blocks", blocker = blocker, t = pair.letter)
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

fn shape(route: TileRoute) -> Msg {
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

pub fn summarise(trace: &Trace<Board>, steps: StepRange) -> Narration {
    let gone: Vec<_> =
        trace.removed(steps.to).skip(trace.removed(steps.from).count()).map(Msg::from).collect();
    Narration::without_line(match gone.len() {
        0 => msg!("shisen-stretch-search"),
        count => msg!("shisen-stretch", count = count, letters = Msg::join(gone, ", ")),
    })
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
        SolverVariable::maybe("t", pair.map(|pair| pair.letter)),
        SolverVariable::maybe("from, to", pair.map(|pair| format!("{}  {}", pair.from, pair.to))),
        SolverVariable::maybe(
            if trace.method == Method::Bfs { "front" } else { "route" },
            progress,
        ),
        SolverVariable::maybe("turns", turns),
        SolverVariable::maybe("letters", (!left.is_empty()).then(|| left.join(gap))),
    ];
    let order: String = trace.removed(step).map(Letter::symbol).collect();
    Readout {
        variables,
        progress: SolverVariable::new(msg!("answer-so-far"), format!("\"{order}\"")),
    }
}
