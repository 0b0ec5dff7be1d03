//! An author's marks, as they are painted.

use super::films::Screening;
use super::*;
use crate::model::Cell;

#[test]
fn labels_cover_neither_each_other_nor_any_marked_cell() {
    let cells = [[0, 0], [0, 1], [1, 1], [1, 2], [2, 2], [4, 4]];
    let marks = cells.map(|cell| format!("{{ ring = {cell:?}, label = 'Label of {cell:?}' }}"));
    let script = format!(
        "layout = 'board'\n[[scene]]\ncase = 'distancing'\nsteps = '1..1'\nmarks = [{}]",
        marks.join(", ")
    );
    for (width, height) in [(1920, 1080), (800, 450), (1080, 1920), (1080, 1080)] {
        let mut screening = Screening::on(Screen::new(width, height), &script, Lang::En);
        let mut labels = screening.labels_at(99.0);
        labels.retain(|(_, text)| text.starts_with("Label"));
        assert_eq!(labels.len(), cells.len());
        let view = screening.board_view();
        let mut taken = cells.map(|[row, col]| view.square(Cell::new(row, col), 0.98)).to_vec();
        for (area, text) in labels {
            let is_clear = taken.iter().all(|other| other.intersect(area).is_empty());
            assert!(is_clear, "{text} at {width}x{height}");
            taken.push(area);
        }
    }
}

#[test]
fn each_kind_of_mark_is_drawn_on_bit_by_bit_and_leaves_nothing_behind() {
    for shape in ["ring = [0, 1]", "path = [[0, 1], [0, 2], [2, 2]]", "spot = [0, 1]"] {
        let mut screening = Screening::of(&format!(
            "motion = 'calm'\n[[scene]]\ncase = 'shisen'\nsteps = '0..0'\nsecs = 5\nmarks = [{{ {shape}, after = 1, secs = 2 }}]"
        ));
        let [before, early, late, whole, after] =
            [0.9, 1.2, 1.35, 2.0, 3.1].map(|secs| screening.quads_at(secs));
        assert!(before != early && early != late && late != whole, "{shape}");
        assert!(after == before, "{shape}");
    }
}

#[test]
fn the_pointer_is_a_spot_at_its_place_unless_it_is_hidden() {
    let script = |extra| format!("[[scene]]\ncase = 'shisen'\nsteps = '0..0'\n{extra}");
    let plain = Screening::of(&script("")).quads_at(1.0);
    let mut screening = Screening::of(&script("pointer = [[0, 2, 1]]"));
    let spot = screening.quads_at(1.0)[plain.len()].centre;
    let cell = screening.board_view().centre_of(Cell::new(2, 1)) / screening.canvas().hairline();
    assert!(spot.distance(cell) < 0.5, "{spot} and {cell}");
    let hidden = script("pointer = [[0, 2, 1]]\nhide = ['pointer']");
    assert_eq!(Screening::of(&hidden).quads_at(1.0).len(), plain.len());
}
