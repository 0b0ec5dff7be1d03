//! Learns, from runs on boards without symmetry, which arrays lie on the board and how.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use serde_json::Value;

use super::execution::{ArrayAccess, Execution};
use super::mapping::{Encoding, Mapping, encoding_of, extent_of};
use super::values::element;
use crate::check::instrument::{ProbeTables, Site};
use crate::model::{Cell, Direction, Grid, ProbeSet};

/// One traced run on a calibration input.
pub struct Sample {
    pub boards: Vec<Grid<char>>,
    pub commands: usize,
    pub execution: Execution,
}

/// An array together with the number of subscripts that it is used with.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ArrayKey {
    /// The array's number in the probe tables.
    array: usize,
    pub subscripts: usize,
}

#[derive(Clone)]
pub enum ArrayRole {
    /// The array holds the board itself. The encoding has the symbols whose value never varies.
    Board(Encoding),
    /// The array holds the program's own data for each cell, and starts filled with `blank`.
    Overlay { blank: Value },
}

/// How an array lies on the board, and what it holds.
#[derive(Clone)]
pub struct ArrayLayout {
    pub mapping: Mapping,
    pub role: ArrayRole,
}

#[derive(Default)]
pub struct Calibration {
    arrays: HashMap<ArrayKey, ArrayLayout>,
    /// Whether the program changes the boards that it is given.
    pub changes_boards: bool,
    /// The sites that go through a whole board in order, as a search for a tile does.
    pub scans: HashSet<usize>,
}

/// An access with all its indices, and the sample that it is from.
#[derive(Clone, Copy)]
struct SampledAccess<'s> {
    sample: &'s Sample,
    access: &'s ArrayAccess,
}

impl SampledAccess<'_> {
    fn extent(self) -> Cell {
        extent_of(&self.sample.boards)
    }

    /// The encoding of the first board that the array is a copy of under this mapping.
    fn encoding(self, mapping: Mapping) -> Option<Encoding> {
        let value_at =
            |cell| mapping.value_at(&self.access.before, &self.access.indices, cell, self.extent());
        self.sample.boards.iter().find_map(|board| encoding_of(board, value_at))
    }
}

pub fn key_of(access: &ArrayAccess, tables: &ProbeTables) -> ArrayKey {
    let site = &tables.sites[access.site];
    ArrayKey { array: site.array, subscripts: site.subscripts }
}

impl Calibration {
    pub fn learn(samples: &[Sample], tables: &ProbeTables, probes: ProbeSet) -> Self {
        let mut sampled_accesses: HashMap<ArrayKey, Vec<SampledAccess>> = HashMap::new();
        for sample in samples.iter().filter(|sample| !sample.boards.is_empty()) {
            for access in sample.execution.accesses() {
                let key = key_of(access, tables);
                let seen = sampled_accesses.entry(key).or_default();
                if access.indices.len() == key.subscripts {
                    seen.push(SampledAccess { sample, access });
                }
            }
        }
        let mut calibration = Self::default();
        let mut others = Vec::new();
        for (key, seen) in &sampled_accesses {
            match copies_of_boards(seen, key.subscripts) {
                Copies::None => others.push(*key),
                Copies::OneWay(board) => {
                    calibration.arrays.insert(*key, board);
                }
                Copies::SeveralWays => {}
            }
        }
        let boards = calibration.arrays.clone();
        for key in others {
            let found = alias_of(&sampled_accesses[&key], &boards, &sampled_accesses)
                .or_else(|| as_overlay(key, samples, &boards, tables, probes));
            if let Some(found) = found {
                calibration.arrays.insert(key, found);
            }
        }
        calibration.changes_boards = boards.iter().any(|(key, board)| {
            let mut reads =
                sampled_accesses[key].iter().filter(|it| !tables.sites[it.access.site].writes);
            reads.any(|read| read.encoding(board.mapping).is_none())
        });
        calibration.scans = scans(samples, &boards, tables);
        calibration
    }

    /// The layout of the array with this name that holds a board itself.
    pub fn board_named(
        &self,
        name: &str,
        tables: &ProbeTables,
    ) -> Option<(ArrayKey, &ArrayLayout)> {
        let sites = tables.sites.iter().filter(|site| site.name == name && site.subscripts == 2);
        sites.map(|site| ArrayKey { array: site.array, subscripts: 2 }).find_map(|key| {
            Some((key, self.arrays.get(&key).filter(|it| matches!(it.role, ArrayRole::Board(_)))?))
        })
    }

    pub fn has_array_named(&self, name: &str, tables: &ProbeTables) -> bool {
        let has_layout = |site: &Site| self.arrays.keys().any(|key| key.array == site.array);
        let is_named = |site: &&Site| {
            site.name == name || site.indirect.as_ref().is_some_and(|it| it.row == name)
        };
        tables.sites.iter().filter(is_named).any(has_layout)
    }

    pub fn layout_of(&self, access: &ArrayAccess, tables: &ProbeTables) -> Option<&ArrayLayout> {
        self.arrays.get(&key_of(access, tables))
    }

    pub fn is_empty(&self) -> bool {
        self.arrays.is_empty()
    }
}

fn scans(
    samples: &[Sample],
    boards: &HashMap<ArrayKey, ArrayLayout>,
    tables: &ProbeTables,
) -> HashSet<usize> {
    #[derive(Default)]
    struct Moves {
        all: usize,
        onwards: usize,
        to_next_line: usize,
    }
    let mut moves = HashMap::<usize, Moves>::new();
    for sample in samples {
        let extent = extent_of(&sample.boards);
        let mut latest = HashMap::new();
        for access in sample.execution.accesses() {
            let layout = boards.get(&key_of(access, tables));
            let Some(cell) = layout.and_then(|it| it.mapping.place(&access.indices, extent).cell())
            else {
                continue;
            };
            let Some(before) = latest.insert(access.site, cell) else { continue };
            let starts_line = before.col + 1 == extent.col && cell == Cell::new(before.row + 1, 0)
                || before.row + 1 == extent.row && cell == Cell::new(0, before.col + 1);
            let is_next =
                [Direction::Right, Direction::Down].iter().any(|way| before.next(*way) == cell);
            let moves = moves.entry(access.site).or_default();
            moves.all += 1;
            moves.onwards += usize::from(starts_line || is_next);
            moves.to_next_line += usize::from(starts_line);
        }
    }
    moves.retain(|_, it| it.to_next_line > 1 && it.onwards * 10 >= it.all * 7);
    moves.into_keys().collect()
}

/// In how many ways an array was seen to hold a copy of a board.
enum Copies {
    None,
    OneWay(ArrayLayout),
    /// As when one function is given the board and then its transpose. No index can be trusted.
    SeveralWays,
}

fn copies_of_boards(seen: &[SampledAccess], subscripts: usize) -> Copies {
    let mut found: Option<ArrayLayout> = None;
    let mut tried = HashSet::new();
    for mapping in Mapping::all(subscripts) {
        tried.clear();
        for sampled in seen {
            let indices = sampled.access.indices.iter().enumerate();
            let layer =
                indices.filter(|(at, _)| mapping.is_layer(*at)).map(|(_, index)| *index).next();
            if !tried.insert((Arc::as_ptr(&sampled.access.before), layer)) {
                continue;
            }
            match (sampled.encoding(mapping), &mut found) {
                (None, _) => {}
                (Some(encoding), None) => {
                    found = Some(ArrayLayout { mapping, role: ArrayRole::Board(encoding) })
                }
                (
                    Some(encoding),
                    Some(ArrayLayout { mapping: known, role: ArrayRole::Board(constant) }),
                ) if *known == mapping => {
                    constant.retain(|symbol, value| encoding.get(symbol) == Some(value));
                }
                (Some(_), Some(_)) => return Copies::SeveralWays,
            }
        }
    }
    found.map_or(Copies::None, Copies::OneWay)
}

/// Recognises an array that is another name for a board, and is only seen after the board has been
/// changed.
fn alias_of(
    seen: &[SampledAccess],
    boards: &HashMap<ArrayKey, ArrayLayout>,
    sampled_accesses: &HashMap<ArrayKey, Vec<SampledAccess>>,
) -> Option<ArrayLayout> {
    let first = seen.first()?;
    let has_been = |key: &ArrayKey, board: &ArrayLayout| {
        let plane =
            board.mapping.plane(&first.access.before, &first.access.indices, first.extent());
        let is_varied = plane.values.iter().any(|value| *value != plane.values[0]);
        is_varied && sampled_accesses[key].iter().any(|it| it.access.after == first.access.before)
    };
    boards.iter().find(|(key, board)| has_been(key, board)).map(|(_, board)| board.clone())
}

/// Recognises an array of the program's own that lies on the board, such as `visited`.
fn as_overlay(
    key: ArrayKey,
    samples: &[Sample],
    boards: &HashMap<ArrayKey, ArrayLayout>,
    tables: &ProbeTables,
    probes: ProbeSet,
) -> Option<ArrayLayout> {
    let ballots = ballots_for(key, samples, boards, tables);
    let mapping = winning_mapping(&ballots, key.subscripts)?;
    let starts_with_holes =
        || probes == ProbeSet::Decisions && is_filled_as_it_goes(&ballots, tables);
    let blank =
        blank_value(&ballots, mapping).or_else(|| starts_with_holes().then_some(Value::Null))?;
    Some(ArrayLayout { mapping, role: ArrayRole::Overlay { blank } })
}

/// An access to an unknown array. It votes for each mapping that puts it on one of `nearby_cells`.
struct Ballot<'s> {
    sampled: SampledAccess<'s>,
    /// The cells of the board that were accessed just before or after.
    nearby_cells: Vec<Cell>,
}

impl Ballot<'_> {
    fn vote_for(&self, mapping: Mapping) -> Option<Cell> {
        let cell = mapping.place(&self.sampled.access.indices, self.sampled.extent()).cell()?;
        self.nearby_cells.contains(&cell).then_some(cell)
    }
}

fn ballots_for<'s>(
    key: ArrayKey,
    samples: &'s [Sample],
    boards: &HashMap<ArrayKey, ArrayLayout>,
    tables: &ProbeTables,
) -> Vec<Ballot<'s>> {
    const NEIGHBOURS: usize = 2;
    let mut ballots = Vec::new();
    for sample in samples {
        let accesses: Vec<_> = sample.execution.accesses().collect();
        let cell_of = |access: &&ArrayAccess| {
            let board = boards.get(&key_of(access, tables))?;
            board.mapping.place(&access.indices, extent_of(&sample.boards)).cell()
        };
        for (at, access) in accesses.iter().enumerate().filter(|(_, it)| key_of(it, tables) == key)
        {
            let near =
                &accesses[at.saturating_sub(NEIGHBOURS)..accesses.len().min(at + NEIGHBOURS + 1)];
            let nearby_cells: Vec<_> = near.iter().filter_map(cell_of).collect();
            if !nearby_cells.is_empty() {
                ballots.push(Ballot { sampled: SampledAccess { sample, access }, nearby_cells });
            }
        }
    }
    ballots
}

/// The mapping with a majority of the ballots and a clear lead, over enough different cells.
fn winning_mapping(ballots: &[Ballot], subscripts: usize) -> Option<Mapping> {
    const FEWEST_CELLS: usize = 5;
    let votes_for = |mapping: Mapping| -> Vec<Cell> {
        ballots.iter().filter_map(|ballot| ballot.vote_for(mapping)).collect()
    };
    let mut results: Vec<_> =
        Mapping::all(subscripts).into_iter().map(|it| (it, votes_for(it))).collect();
    results.sort_by_key(|(_, votes)| std::cmp::Reverse(votes.len()));
    let [(mapping, votes), (_, runner_up), ..] = &results[..] else { return None };
    let is_clear = votes.len() * 2 > ballots.len() && votes.len() * 2 > runner_up.len() * 3;
    if !is_clear || votes.iter().collect::<HashSet<_>>().len() < FEWEST_CELLS {
        return None;
    }
    Some(*mapping)
}

/// Whether an array that starts without values, as `new Array(5)` does, gets a scalar at each write.
fn is_filled_as_it_goes(ballots: &[Ballot], tables: &ProbeTables) -> bool {
    let accesses = ballots.iter().map(|ballot| ballot.sampled.access);
    let mut written = accesses
        .filter(|it| tables.sites[it.site].writes)
        .map(|it| element(&it.after, &it.indices))
        .peekable();
    written.peek().is_some() && written.all(|value| value.is_some_and(|it| !it.is_null()))
}

/// The value that an overlay starts with in every cell.
fn blank_value(ballots: &[Ballot], mapping: Mapping) -> Option<Value> {
    const MOST_BALLOTS: usize = 200;
    const MOST_CANDIDATES: usize = 1_000;
    let mut values: Vec<Value> = Vec::new();
    for Ballot { sampled, .. } in ballots.iter().take(MOST_BALLOTS) {
        let plane =
            mapping.plane(&sampled.access.before, &sampled.access.indices, sampled.extent());
        // The array does not cover the board, or holds values that cannot be shown.
        if plane.values.iter().any(Value::is_null) {
            return None;
        }
        values.extend(plane.values);
    }
    values.iter().take(MOST_CANDIDATES).max_by_key(|value| blankness(value, &values)).cloned()
}

/// Scores how likely `value` is to be what an overlay starts with. `false` always wins, however
/// soon a table of marks fills up. Otherwise the commonest of the first values does.
fn blankness(value: &Value, values: &[Value]) -> usize {
    const FIRST_VALUES: usize = 100;
    if *value == false {
        usize::MAX
    } else {
        values.iter().take(FIRST_VALUES).filter(|it| *it == value).count()
    }
}
