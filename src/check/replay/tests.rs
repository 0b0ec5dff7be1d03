use super::Solution;
use super::mapping::encoding_of;
use crate::check::Code;
use crate::input::read_cases;
use crate::model::replay::Replay;
use crate::model::{Options, ProbeSet, PuzzleKind, Strategy};
use crate::puzzles::pillars::{Part, PartRole, Plan};
use crate::puzzles::{Replayer, for_kind};

#[test]
fn no_calibration_board_looks_like_itself_or_another_when_turned() {
    for puzzle in PuzzleKind::ALL {
        let boards: Vec<_> =
            for_kind!(puzzle, P => P::calibration().iter().flat_map(P::boards).collect());
        for board in &boards {
            let turned = boards.iter().flat_map(|other| (0..8).map(|way| other.oriented(way)));
            let alike = turned.filter(|other| {
                encoding_of(board, |cell| Some(other.get(cell)?.to_string().into())).is_some()
            });
            assert_eq!(alike.count(), 1, "{board:?}");
        }
    }
}

/// Each different wall that the replay draws while a beam and a pillar start at (0, 1), and the
/// pillar is to be removed.
fn walls_during_removal(source: &str) -> Vec<Vec<Part>> {
    let case = "5, [[1,0,0,1], [0,1,1,1], [0,1,0,1], [0,1,0,0]]";
    let case = read_cases("a.txt", case.as_bytes()).unwrap().remove(0);
    let probes = ProbeSet::Decisions;
    let solution = Solution::with_tracer(&Code::pasted(source).unwrap(), None, probes).unwrap();
    let options = Options { probes, ..Options::default().with_strategy(Strategy::Yours) };
    let run = solution.replay(&case, options).unwrap();
    let replay = run.replay.as_ref().unwrap();
    let wall_at = |step| {
        let figure =
            case.input.typed::<Plan>().unwrap().backdrop(&replay.picture(step).piece_state);
        let is_up = |role| !matches!(role, PartRole::Commanded | PartRole::Missing);
        figure.parts.into_iter().filter(|(_, role)| is_up(*role)).map(|(part, _)| part).collect()
    };
    let mut walls: Vec<_> = (run.outline().chapters[3]..=run.last_step()).map(wall_at).collect();
    walls.dedup();
    walls
}

#[test]
fn any_part_leaves_the_wall_when_the_program_erases_it_and_comes_back_with_it() {
    let from_list = "function solution(n, frame) { let built = [];
        for (const [x, y, a, b] of frame) {
            if (b) {
                built.push([x, y, a]);
                continue;
            }
            const gone = built.find(p => p[0] == x && p[1] == y) ?? [];
            built.splice(built.indexOf(gone), 1);
            if (gone[2] != a && gone.length) built.push(gone);
        }
        return built.sort(); }";
    let by_filter = from_list
        .replace("built.splice(built.indexOf(gone), 1)", "built = built.filter(p => p !== gone)");
    let from_array = "def solution(n, frame):
        up = [[[0, 0] for _ in range(9)] for _ in range(9)]
        for x, y, a, b in frame:
            if b:
                up[x][y][a] = 1
            else:
                kind = up[x][y][1]
                up[x][y][kind] = 0
                if kind != a: up[x][y][kind] = 1
        return [[x, y, a] for x in range(9) for y in range(9) for a in (0, 1) if up[x][y][a]]";
    let whole = vec![Part::pillar(0, 1), Part::beam(0, 1), Part::pillar(1, 0)];
    let without_beam = vec![whole[0], whole[2]];
    for source in [from_list, &by_filter, from_array] {
        let expected = [whole.clone(), without_beam.clone(), whole.clone()];
        assert_eq!(walls_during_removal(source), expected, "{source}");
    }
}

#[test]
fn a_part_stays_on_the_wall_when_it_leaves_only_a_list_of_parts_to_test() {
    let source = "def solution(n, frame):
        built, todo = [], []
        for x, y, a, b in frame:
            if b:
                built.append([x, y, a])
                continue
            built.remove([x, y, a])
            todo.extend(built)
            copy = built[:]
            while todo:
                todo.pop()
                copy.pop()
        return sorted(built)";
    assert_eq!(walls_during_removal(source)[1..], [[Part::beam(0, 1), Part::pillar(1, 0)]]);
}

#[test]
fn a_part_comes_back_when_the_program_returns_to_its_earlier_list() {
    let source = "def solution(n, frame):
        built = []
        for x, y, a, b in frame:
            if b:
                built.append([x, y, a])
                continue
            before = built
            built = [part for part in built if part[:2] != [x, y]]
            if len(before) - len(built) > 1:
                built = before
                print('undone')
                built = [part for part in built if part != [x, y, a]]
        return sorted(built)";
    let counts = |source| walls_during_removal(source).iter().map(Vec::len).collect::<Vec<_>>();
    assert_eq!(counts(source), [3, 1, 3, 2]);
    let in_place = source.replace("before = built", "before = built[:]").replace(
        "built = [part for part in built if part[:2]",
        "built[:] = [part for part in built if part[:2]",
    );
    assert_eq!(counts(&in_place), [3, 1, 3, 2]);
}
