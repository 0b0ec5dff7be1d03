//! Pseudo-code, sentences and variables for Distancing.

use super::{Action, Places, Seat, between};
use crate::locale::{Msg, msg};
use crate::puzzle::{Cell, Narration, Readout, Strategy, Tone, Trace, Variable};

pub fn code(strategy: Strategy) -> &'static [&'static str] {
    match strategy {
        Strategy::Bfs => &[
            "for room in places:",
            "  for p in people(room):",
            "    queue = [p]",
            "    while queue:",
            "      a = queue.popleft()",
            "      for b in unseen_neighbours(a):",
            "        if b is P: fail(room)",
            "        if b is O and a == p: queue += [b]",
            "  pass(room)",
            "return answer",
        ],
        Strategy::Pairs => &[
            "for room in places:",
            "  for p, q in pairs(people(room)):",
            "    d = manhattan(p, q)",
            "    if d > 2: continue",
            "    if d == 1: fail(room)",
            "    for a in between(p, q):",
            "      if a is X: continue",
            "      fail(room)",
            "  pass(room)",
            "return answer",
        ],
        _ => &[
            "for room in places:",
            "  for p in people(room):",
            "    for a in neighbours(p):",
            "      if a is P: fail(room)",
            "      if a is X: continue",
            "      for b in neighbours(a):",
            "        if b == p: continue",
            "        if b is P: fail(room)",
            "  pass(room)",
            "return answer",
        ],
    }
}

pub fn narrate(trace: &Trace<Places>, step: usize) -> Narration {
    let rooms = trace.input.rooms.len();
    let plain = |line, say| Narration::new(line, Tone::Neutral, say);
    let Some(current) = trace.step(step) else {
        return plain(0, msg!("distancing-start", rooms = rooms));
    };
    let room = current.room + 1;
    let searching = trace.variant.strategy == Strategy::Bfs;
    let line = |probe, bfs| if searching { bfs } else { probe };
    let fail = |line, why: Msg| {
        Narration::new(line, Tone::Bad, why.then(msg!("distancing-fails", room = room)))
    };
    match current.action {
        Action::Room { people } => plain(1, msg!("distancing-room", room = room, people = people)),
        Action::Person { person } if searching => plain(3, msg!("distancing-seed", p = person)),
        Action::Person { person } => plain(2, msg!("distancing-person", p = person)),
        Action::Dequeue { at, .. } => plain(5, msg!("distancing-dequeue", at = at)),
        Action::Probe { person, via: None, at, found } => match found {
            Seat::Person => fail(line(4, 7), msg!("distancing-adjacent", p = person, at = at)),
            Seat::Partition => plain(line(5, 8), msg!("distancing-partition", at = at)),
            Seat::Table if searching => plain(8, msg!("distancing-enqueue", at = at)),
            Seat::Table => plain(6, msg!("distancing-table", at = at)),
        },
        Action::Probe { person, via: Some(via), at, found } => match found {
            Seat::Person => fail(line(8, 7), msg!("distancing-two-apart", p = person, at = at)),
            Seat::Partition => plain(8, msg!("distancing-far-partition", via = via, at = at)),
            Seat::Table => plain(8, msg!("distancing-far-table", at = at)),
        },
        Action::Measure { person, other } => match person.distance(other) {
            1 => fail(5, msg!("distancing-adjacent", p = person, at = other)),
            2 => plain(6, msg!("distancing-pair-near", p = person, q = other)),
            far => plain(4, msg!("distancing-pair-far", p = person, q = other, distance = far)),
        },
        Action::Between { person, other, at, found } => match found {
            Seat::Partition if between(person, other).last() == Some(&at) => {
                plain(7, msg!("distancing-pair-parted", at = at))
            }
            Seat::Partition => plain(7, msg!("distancing-pair-half-parted", at = at)),
            _ => fail(8, msg!("distancing-pair-open", p = person, q = other, at = at)),
        },
        Action::Pass => Narration::new(9, Tone::Good, msg!("distancing-passes", room = room)),
        Action::Answer { passed } => {
            plain(10, msg!("distancing-answer", passed = passed, rooms = rooms))
        }
    }
}

pub fn readout(trace: &Trace<Places>, step: usize) -> Readout {
    let rooms = &trace.input.rooms;
    let room = trace.room_at(step);
    let action = trace.step(step).map(|step| step.action);
    let person = action.and_then(Action::person);
    let seat = |name, cell: Option<Cell>| {
        let described = |at| Some(format!("{at}  {}", rooms[room].get(at)?.symbol()));
        Variable::maybe(name, cell.and_then(described))
    };
    let searching = trace.variant.strategy == Strategy::Bfs;
    let (near, far) = match action {
        Some(Action::Probe { via: None, at, .. }) if searching => (person, Some(at)),
        Some(Action::Probe { via: None, at, .. } | Action::Dequeue { at, .. }) => (Some(at), None),
        Some(Action::Probe { via, at, .. }) => (via, Some(at)),
        Some(Action::Measure { other, .. }) => (None, Some(other)),
        Some(Action::Between { other, at, .. }) => (Some(at), Some(other)),
        _ => (None, None),
    };
    let distance = match person.zip(far.or(near)) {
        Some((p, q)) => {
            let sum = format!("|{}-{}| + |{}-{}|", p.row, q.row, p.col, q.col);
            Variable::new(sum, p.distance(q))
        }
        None => Variable::maybe(msg!("distancing-distance"), None::<Msg>),
    };
    let mut variables = vec![
        Variable::maybe("room", action.map(|_| format!("{}/{}", room + 1, rooms.len()))),
        Variable::maybe("p", person),
    ];
    variables.extend(match trace.variant.strategy {
        Strategy::Bfs => {
            let queue: Vec<_> = trace.queue(step).iter().map(Cell::to_string).collect();
            let queue = person.map(|_| format!("[{}]", queue.join(" ")));
            [seat("a", near), seat("b", far), Variable::maybe("queue", queue)]
        }
        Strategy::Pairs => [Variable::maybe("q", far), distance, seat("a", near)],
        _ => [seat("a", near), seat("b", far), distance],
    });
    Readout { variables, progress: Variable::new(msg!("answer-so-far"), so_far(trace, step)) }
}

/// The verdicts around the current room.
fn so_far(trace: &Trace<Places>, step: usize) -> String {
    const SHOWN: usize = 8;
    let rooms = trace.input.rooms.len();
    let first = (trace.room_at(step) + 2).min(rooms).saturating_sub(SHOWN);
    let last = rooms.min(first + SHOWN);
    let verdicts = (first..last).map(|room| match trace.verdict(room, step) {
        Some(true) => "1",
        Some(false) => "0",
        None => "·",
    });
    let (before, after) = ((first > 0).then_some("…"), (last < rooms).then_some("…"));
    format!("[{}]", before.into_iter().chain(verdicts).chain(after).collect::<Vec<_>>().join(", "))
}
