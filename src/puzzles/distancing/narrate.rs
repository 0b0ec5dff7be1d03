//! Pseudo-code, sentences and variables for Distancing.

use super::rules::{Places, Seat, between};
use super::solve::Method;
use super::step::DistancingAction;
use crate::locale::{Msg, msg};
use crate::model::{
    Cell, CodeLine, Narration, Readout, SolverVariable, StepRange, Tone, Trace, line,
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum LineId {
    Room,
    Person,
    Dequeue,
    NearPerson,
    NearPartition,
    NearTable,
    FarPerson,
    FarOther,
    PairApart,
    PairTouching,
    PairNear,
    PairParted,
    PairOpen,
    Pass,
    Answer,
}

const PROBE: &[CodeLine<LineId>] = &[
    line("for room in places:", &[LineId::Room]),
    line("  for p in people(room):", &[LineId::Person]),
    line("    for a in neighbours(p):", &[]),
    line("      if a is P: fail(room)", &[LineId::NearPerson])
        .worded(|| msg!("code-is-person", cell = "a")),
    line("      if a is X: continue", &[LineId::NearPartition])
        .worded(|| msg!("code-is-partition")),
    line("      for b in neighbours(a):", &[LineId::NearTable]),
    line("        if b == p: continue", &[]),
    line("        if b is P: fail(room)", &[LineId::FarPerson, LineId::FarOther])
        .worded(|| msg!("code-is-person", cell = "b")),
    line("  pass(room)", &[LineId::Pass]),
    line("return answer", &[LineId::Answer]),
];

const BFS: &[CodeLine<LineId>] = &[
    line("for room in places:", &[LineId::Room]),
    line("  for p in people(room):", &[]),
    line("    queue = [p]", &[LineId::Person]),
    line("    while queue:", &[]),
    line("      a = queue.popleft()", &[LineId::Dequeue]),
    line("      for b in unseen_neighbours(a):", &[]),
    line("        if b is P: fail(room)", &[LineId::NearPerson, LineId::FarPerson])
        .worded(|| msg!("code-is-person", cell = "b")),
    line(
        "        if b is O and a == p: queue += [b]",
        &[LineId::NearPartition, LineId::NearTable, LineId::FarOther],
    )
    .worded(|| msg!("code-is-near-table")),
    line("  pass(room)", &[LineId::Pass]),
    line("return answer", &[LineId::Answer]),
];

const PAIRS: &[CodeLine<LineId>] = &[
    line("for room in places:", &[LineId::Room]),
    line("  for p, q in pairs(people(room)):", &[]),
    line("    d = manhattan(p, q)", &[]),
    line("    if d > 2: continue", &[LineId::PairApart]),
    line("    if d == 1: fail(room)", &[LineId::PairTouching]),
    line("    for a in between(p, q):", &[LineId::PairNear]),
    line("      if a is X: continue", &[LineId::PairParted]).worded(|| msg!("code-is-partition")),
    line("      fail(room)", &[LineId::PairOpen]),
    line("  pass(room)", &[LineId::Pass]),
    line("return answer", &[LineId::Answer]),
];

pub fn code(method: Method) -> &'static [CodeLine<LineId>] {
    match method {
        Method::Probe => PROBE,
        Method::Bfs => BFS,
        Method::Pairs => PAIRS,
    }
}

pub fn narrate(trace: &Trace<Places>, step: usize) -> Narration {
    let rooms = trace.input.rooms.len();
    let Some(current) = trace.step(step) else {
        return Narration::without_line(msg!("distancing-start", rooms = rooms));
    };
    let room = current.room + 1;
    let searching = trace.method == Method::Bfs;
    let plain = |line, say| trace.narration(line, Tone::Neutral, say);
    let fail = |line, why| failure(trace, room, line, why);
    match current.action {
        DistancingAction::Room { people } => {
            plain(LineId::Room, msg!("distancing-room", room = room, people = people))
        }
        DistancingAction::Person { person } if searching => {
            plain(LineId::Person, msg!("distancing-seed", p = person))
        }
        DistancingAction::Person { person } => {
            plain(LineId::Person, msg!("distancing-person", p = person))
        }
        DistancingAction::Dequeue { at, .. } => {
            plain(LineId::Dequeue, msg!("distancing-dequeue", at = at))
        }
        DistancingAction::Probe { person, via, at, found } => {
            narrate_probe(trace, room, person, via, at, found)
        }
        DistancingAction::Measure { person, other } => match person.distance(other) {
            1 => fail(LineId::PairTouching, msg!("distancing-adjacent", p = person, at = other)),
            2 => plain(LineId::PairNear, msg!("distancing-pair-near", p = person, q = other)),
            far => plain(
                LineId::PairApart,
                msg!("distancing-pair-far", p = person, q = other, distance = far),
            ),
        },
        DistancingAction::Between { person, other, at, found } => match found {
            Seat::Partition if between(person, other).last() == Some(&at) => {
                plain(LineId::PairParted, msg!("distancing-pair-parted", at = at))
            }
            Seat::Partition => {
                plain(LineId::PairParted, msg!("distancing-pair-half-parted", at = at))
            }
            Seat::Person | Seat::Table => {
                fail(LineId::PairOpen, msg!("distancing-pair-open", p = person, q = other, at = at))
            }
        },
        DistancingAction::Pass => {
            trace.narration(LineId::Pass, Tone::Good, msg!("distancing-passes", room = room))
        }
        DistancingAction::Answer { passed } => {
            plain(LineId::Answer, msg!("distancing-answer", passed = passed, rooms = rooms))
        }
    }
}

/// Narrates a look at the cell `at`, which is next to `person` or to the empty table `via`.
fn narrate_probe(
    trace: &Trace<Places>,
    room: u32,
    person: Cell,
    via: Option<Cell>,
    at: Cell,
    found: Seat,
) -> Narration {
    let plain = |line, say| trace.narration(line, Tone::Neutral, say);
    let fail = |line, why| failure(trace, room, line, why);
    match (via, found) {
        (None, Seat::Person) => {
            fail(LineId::NearPerson, msg!("distancing-adjacent", p = person, at = at))
        }
        (None, Seat::Partition) => {
            plain(LineId::NearPartition, msg!("distancing-partition", at = at))
        }
        (None, Seat::Table) if trace.method == Method::Bfs => {
            plain(LineId::NearTable, msg!("distancing-enqueue", at = at))
        }
        (None, Seat::Table) => plain(LineId::NearTable, msg!("distancing-table", at = at)),
        (Some(_), Seat::Person) => {
            fail(LineId::FarPerson, msg!("distancing-two-apart", p = person, at = at))
        }
        (Some(via), Seat::Partition) => {
            plain(LineId::FarOther, msg!("distancing-far-partition", via = via, at = at))
        }
        (Some(_), Seat::Table) => plain(LineId::FarOther, msg!("distancing-far-table", at = at)),
    }
}

/// Narrates a step at which a room fails. `room` counts from 1.
fn failure(trace: &Trace<Places>, room: u32, line: LineId, why: Msg) -> Narration {
    trace.narration(line, Tone::Bad, why.then(msg!("distancing-fails", room = room)))
}

pub fn summarise(trace: &Trace<Places>, steps: StepRange) -> Narration {
    let rooms = trace.outline.events_in(steps);
    Narration::without_line(match rooms.len() {
        0 | 1 => msg!(
            "distancing-stretch-within",
            room = trace.room_at(steps.from.midpoint(steps.to) + 1) + 1
        ),
        count => msg!(
            "distancing-stretch",
            first = rooms.start + 1,
            last = rooms.end,
            passed = count - trace.outline.bad_events_in(steps)
        ),
    })
}

pub fn readout(trace: &Trace<Places>, step: usize) -> Readout {
    let rooms = &trace.input.rooms;
    let room = trace.room_at(step);
    let action = trace.step(step).map(|step| step.action);
    let person = action.and_then(DistancingAction::person);
    let seat = |name, cell: Option<Cell>| {
        let described = |at| Some(Msg::join([Msg::from(at), rooms[room].get(at)?.name()], "  "));
        SolverVariable::maybe(name, cell.and_then(described))
    };
    let searching = trace.method == Method::Bfs;
    let (near, far) = match action {
        Some(DistancingAction::Probe { via: None, at, .. }) if searching => (person, Some(at)),
        Some(
            DistancingAction::Probe { via: None, at, .. } | DistancingAction::Dequeue { at, .. },
        ) => (Some(at), None),
        Some(DistancingAction::Probe { via, at, .. }) => (via, Some(at)),
        Some(DistancingAction::Measure { other, .. }) => (None, Some(other)),
        Some(DistancingAction::Between { other, at, .. }) => (Some(at), Some(other)),
        _ => (None, None),
    };
    let distance = match person.zip(far.or(near)) {
        Some((p, q)) => {
            let sum = format!("|{}-{}| + |{}-{}|", p.row, q.row, p.col, q.col);
            SolverVariable::new(sum, p.distance(q))
        }
        None => SolverVariable::maybe(msg!("distancing-distance"), None::<Msg>),
    };
    let mut variables = vec![
        SolverVariable::maybe("room", action.map(|_| format!("{}/{}", room + 1, rooms.len()))),
        SolverVariable::maybe("p", person),
    ];
    variables.extend(match trace.method {
        Method::Bfs => {
            let queue: Vec<_> = trace.queue(step).iter().map(Cell::to_string).collect();
            let queue = person.map(|_| format!("[{}]", queue.join(" ")));
            [seat("a", near), seat("b", far), SolverVariable::maybe("queue", queue)]
        }
        Method::Pairs => [SolverVariable::maybe("q", far), distance, seat("a", near)],
        Method::Probe => [seat("a", near), seat("b", far), distance],
    });
    Readout { variables, progress: SolverVariable::new(msg!("answer-so-far"), so_far(trace, step)) }
}

/// The answer so far, cut down to the verdicts around the current room.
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
    let mut entries: Vec<_> = verdicts.collect();
    if first > 0 {
        entries.insert(0, "…");
    }
    if last < rooms {
        entries.push("…");
    }
    format!("[{}]", entries.join(", "))
}
