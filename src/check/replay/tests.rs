use crate::model::PuzzleKind;
use crate::model::replay::Replay;
use crate::puzzles::for_kind;

use super::mapping::encoding_of;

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
