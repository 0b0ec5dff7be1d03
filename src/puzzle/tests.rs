//! Holds every solver against a brute-force one, and seeking against playing.

use std::collections::BTreeSet;

use proptest::prelude::{Just, ProptestConfig, any, prop_oneof, proptest};
use proptest::{collection::vec, strategy::Strategy as Generator, test_runner::RngSeed};

use super::distancing::{self, Places, Seat};
use super::pillars::{self, Command, Part, Plan};
use super::shisen::{Board, IMPOSSIBLE, Letter, ShisenStep, Square};
use super::*;
use crate::locale::Lang;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1836),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Default::default()
    }
}

pub fn any_places() -> impl Generator<Value = Places> {
    let seat =
        || prop_oneof![1 => Just(Seat::Person), 3 => Just(Seat::Table), 3 => Just(Seat::Partition)];
    let room = (1..7usize, 1..7usize).prop_flat_map(move |(rows, cols)| {
        vec(seat(), rows * cols).prop_map(move |it| Grid::new(cols, it))
    });
    vec(room, 1..4).prop_map(|rooms| Places { rooms })
}

pub fn any_board() -> impl Generator<Value = Board> {
    (1..6usize, 2..6usize, 1..6usize, 0..6usize).prop_flat_map(|(rows, cols, pairs, walls)| {
        let tiles = Letter::all().take(pairs).flat_map(|letter| [Square::Tile(letter); 2]);
        let tiles = tiles.take(rows * cols / 2 * 2).chain(std::iter::repeat_n(Square::Wall, walls));
        let squares: Vec<_> =
            tiles.chain(std::iter::repeat(Square::Empty)).take(rows * cols).collect();
        Just(squares).prop_shuffle().prop_map(move |squares| Board::new(Grid::new(cols, squares)))
    })
}

/// With commands that the judge would never send, too.
pub fn any_plan() -> impl Generator<Value = Plan> {
    let command = (-1..5, 0..3, any::<bool>(), 0..4).prop_map(|(x, y, is_beam, place)| Command {
        part: if is_beam { Part::beam(x, y) } else { Part::pillar(x, y) },
        installs: place > 0,
    });
    (1..5, vec(command, 1..120)).prop_map(|(size, commands)| Plan { size, commands })
}

fn any_rule() -> impl Generator<Value = Rule> {
    (prop_oneof![Just(Turns::One), Just(Turns::Two)], any::<bool>())
        .prop_map(|(turns, outside)| Rule { turns, outside })
}

/// Tries every cell of the room as the one between two people.
fn brute_distancing(places: &Places) -> Answer {
    let verdict = |room: &Grid<Seat>| {
        let is_open = |a: Cell, b: Cell| {
            let joins = |(at, seat): (Cell, Seat)| {
                seat != Seat::Partition && at.distance(a) == 1 && at.distance(b) == 1
            };
            a.distance(b) == 1 || a != b && room.iter().any(joins)
        };
        u8::from(!distancing::people(room).any(|a| distancing::people(room).any(|b| is_open(a, b))))
    };
    Answer::new(places.rooms.iter().map(verdict).collect::<Vec<_>>())
}

/// Walks every path, and tries every order.
fn brute_shisen(grid: &Grid<Square>, rule: Rule) -> Option<String> {
    fn walks(grid: &Grid<Square>, ring: i32, from: Cell, to: Cell, runs: u8) -> bool {
        let is_open = |at: Cell| {
            let inside = (-ring..grid.rows() + ring).contains(&at.row)
                && (-ring..grid.cols() + ring).contains(&at.col);
            inside && grid.get(at).is_none_or(|square| square == Square::Empty)
        };
        runs > 0
            && Direction::ALL.into_iter().any(|way| {
                let mut at = from.next(way);
                while is_open(at) && !walks(grid, ring, at, to, runs - 1) {
                    at = at.next(way);
                }
                at == to || is_open(at)
            })
    }
    let pairs = Board::new(grid.clone()).pairs().to_vec();
    let joined = pairs
        .iter()
        .filter(|it| walks(grid, i32::from(rule.outside), it.from, it.to, rule.turns as u8 + 1));
    let orders = joined.filter_map(|pair| {
        let mut rest = grid.clone();
        pair.clear_from(&mut rest);
        Some(format!("{}{}", pair.letter, brute_shisen(&rest, rule)?))
    });
    if pairs.is_empty() { Some(String::new()) } else { orders.min() }
}

/// Keeps each command only if the whole frame is then sound.
fn brute_pillars(plan: &Plan) -> Answer {
    let mut frame = BTreeSet::new();
    for [x, y, kind, place] in plan.commands.iter().map(|command| command.numbers()) {
        let mut next = frame.clone();
        _ = if place == 1 { next.insert([x, y, kind]) } else { next.remove(&[x, y, kind]) };
        let has = |x, y, kind| next.contains(&[x, y, kind]);
        let is_sound = |&[x, y, kind]: &[i32; 3]| {
            let on_wall = x >= 0 && x + kind <= plan.size && y >= kind && y + 1 - kind <= plan.size;
            on_wall
                && match kind {
                    0 => y == 0 || has(x, y - 1, 0) || has(x, y, 1) || has(x - 1, y, 1),
                    _ => {
                        has(x, y - 1, 0)
                            || has(x + 1, y - 1, 0)
                            || has(x - 1, y, 1) && has(x + 1, y, 1)
                    }
                }
        };
        if next.iter().all(is_sound) {
            frame = next;
        }
    }
    Answer::new(frame)
}

/// What every puzzle promises of every strategy.
fn runs_answering(case: &Case, right: &Answer) -> Vec<Run> {
    let run = |strategy: &Strategy| {
        let options = Options::default().with_strategy(*strategy);
        let run = case.trace(options).unwrap();
        assert_eq!((&case.solve(options), run.answer()), (right, right), "{strategy}");
        assert!(run.outline().is_event(run.last_step()));
        for step in 0..=run.last_step() {
            let narration = run.narrate(step);
            assert!(narration.line <= run.code().len() && (narration.line == 0) == (step == 0));
            assert!(run.readout(step).variables.len() <= 5);
            for lang in [Lang::En, Lang::Ko] {
                assert!(!lang.say(&narration.say).contains('{'));
            }
        }
        run
    };
    case.puzzle().strategies().iter().map(run).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn distancing_agrees_with_brute_force_and_seeks_as_it_plays(places in any_places()) {
        for run in runs_answering(&Case::new(places.clone()), &brute_distancing(&places)) {
            let trace = run.typed::<Places>().unwrap();
            let mut played = vec![None; places.rooms.len()];
            for (number, step) in (1..).zip(trace.steps_to(usize::MAX)) {
                if step.action == distancing::Action::Pass || step.action.offender().is_some() {
                    played[step.room as usize] = Some(step.action.offender().is_none());
                }
                let sought: Vec<_> = (0..played.len()).map(|room| trace.verdict(room, number)).collect();
                assert_eq!(sought, played);
            }
        }
    }

    #[test]
    fn shisen_agrees_with_brute_force_and_seeks_as_it_plays(board in any_board(), rule in any_rule()) {
        let right = Answer::new(brute_shisen(board.grid(), rule).as_deref().unwrap_or(IMPOSSIBLE));
        for run in runs_answering(&Case { rule, ..Case::new(board.clone()) }, &right) {
            let trace = run.typed::<Board>().unwrap();
            let (mut grid, mut played) = (board.grid().clone(), Vec::new());
            for (number, step) in (1..).zip(trace.steps_to(usize::MAX)) {
                if let ShisenStep::Match { letter, route } = *step {
                    assert_eq!(route.blockers(&grid).next(), None);
                    assert!(route.corners().len() <= rule.turns as usize);
                    board.pair(letter).unwrap().clear_from(&mut grid);
                    played.push(letter);
                }
                assert_eq!(trace.removed(number).collect::<Vec<_>>(), played);
                assert_eq!(trace.letters_left(number).count(), board.pairs().len() - played.len());
            }
            assert_eq!(trace.index.deadlock.len(), board.pairs().len() - played.len());
        }
    }

    #[test]
    fn pillars_agrees_with_brute_force_and_seeks_as_it_plays(plan in any_plan()) {
        for run in runs_answering(&Case::new(plan.clone()), &brute_pillars(&plan)) {
            let trace = run.typed::<Plan>().unwrap();
            let mut played = BTreeSet::new();
            for (number, step) in (1..).zip(trace.steps_to(usize::MAX)) {
                let part = || plan.commands[step.command as usize].part;
                match step.action {
                    pillars::Action::Place { .. } | pillars::Action::Restore { .. } => assert!(played.insert(part())),
                    pillars::Action::Lift => assert!(played.remove(&part())),
                    _ => {}
                }
                assert!(trace.standing(number).eq(played.iter().copied()));
                assert_eq!((step.pillars + step.beams) as usize, played.len());
            }
        }
    }
}

#[test]
fn routes_are_tried_by_turns_then_length_with_the_vertical_run_first() {
    let case = &crate::read_cases("", br#"["A..", ".A."]"#).unwrap()[0];
    let Input::Shisen(board) = &case.input else { panic!("not a board") };
    let routes = shisen::Route::candidates(
        board.pairs()[0],
        board.grid(),
        Rule { turns: Turns::Two, outside: true },
    );
    let shapes: Vec<_> =
        routes.iter().map(|route| (route.corners().len(), route.length())).collect();
    assert_eq!(shapes, [(1, 2), (1, 2), (2, 4), (2, 4), (2, 4), (2, 4), (2, 6)]);
    assert_eq!(routes[0].corners(), [Cell::new(1, 0)]);
}

#[test]
fn coordinates_at_the_ends_of_32_bits_are_only_off_the_wall() {
    let parts =
        [Part::beam(i32::MAX, 1), Part::pillar(0, i32::MAX), Part::beam(i32::MIN, i32::MIN)];
    let commands = parts
        .into_iter()
        .flat_map(|part| [Command::install(part), Command::remove(part)])
        .collect();
    runs_answering(&Case::new(Plan { size: 5, commands }), &Answer::new([0; 0]));
}

#[test]
fn a_cancelled_solve_stops_before_it_reaches_the_limit() {
    let room = Grid::from_fn(100, 100, |at| {
        [Seat::Person, Seat::Partition][(at.row + at.col) as usize % 2]
    });
    let (case, cancellation) = (Case::new(Places { rooms: vec![room] }), Cancellation::default());
    let pairs = Options::default().with_strategy(Strategy::Pairs);
    cancellation.request();
    assert_eq!(case.trace_until(pairs, &cancellation).err(), Some(Halt::Cancelled));
}
