//! Takes, as the scripts that they write.

use super::*;
use crate::input::examples;

fn snapshot(case: &str, step: usize) -> TakeSnapshot {
    let setup = TakeSetup {
        case: case.into(),
        options: Default::default(),
        comparison: None,
        rules: None,
        style: SceneStyle::default(),
        load: FilmLoad::default(),
    };
    TakeSnapshot { setup, step, view: None, is_playing: false }
}

fn script_of(take: &Take, end_secs: f64) -> String {
    let extras = TakeExtras { shows_keys: true, shows_pointer: true, ..TakeExtras::default() };
    take.script(end_secs, Format::Mp4.default_size(), extras).unwrap()
}

#[test]
fn a_take_keeps_its_times_but_trims_long_pauses() {
    let at = |step| snapshot("distancing", step);
    let mut take = Take::default();
    take.note(0.0, at(0), None).unwrap();
    take.note(1.0, at(1), Some("→".into())).unwrap();
    for tick in 0..=20 {
        take.note(100.0 + f64::from(tick) / 10.0, at(50 - tick as usize), None).unwrap();
    }
    let film = load_film(&script_of(&take, 103.0), Lang::Ko).unwrap();
    assert!((film.secs() - 7.0).abs() < 0.02, "{}", film.secs());
    assert_eq!([0.9, 3.9, 4.05, 6.9].map(|secs| film.frame_at(secs).playhead.step), [0, 1, 50, 30]);
    assert!((39..=43).contains(&film.frame_at(5.1).playhead.step));
    assert!(film.frame_at(1.2).shows_keys && !film.frame_at(3.0).shows_keys);
}

#[test]
fn a_take_ends_before_its_script_would_be_too_large_to_read() {
    let edit = |number: usize| snapshot(&format!("[\"AA\"]{}", " ".repeat((3 << 20) + number)), 0);
    let mut take = Take::default();
    let noted = (0..16).take_while(|it| take.note(*it as f64, edit(*it), None).is_ok()).count();
    assert_eq!(noted, 5);
    assert_eq!(load_film(&script_of(&take, 5.0), Lang::En).unwrap().scenes().len(), 5);
}

#[test]
fn a_take_ends_before_its_cases_have_too_many_steps_and_counts_each_case_once() {
    let case = examples::find("pillars-tower").unwrap().case();
    let lineup = case.line_up(&[Default::default()], None, &Default::default()).unwrap();
    let mut load = FilmLoad::default();
    for _ in 0..4_000_000 / lineup.lead().last_step() {
        load.add(FilmLoad::of(&case, &lineup));
    }
    let mut take = Take::default();
    let noted = [(0.0, "a"), (1.0, "b"), (2.0, "a"), (3.0, "c")].map(|(secs, name)| {
        let mut now = snapshot(name, 0);
        now.setup.load = load;
        take.note(secs, now, None).is_ok()
    });
    assert_eq!(noted, [true, true, true, false]);
}

#[test]
fn a_take_keeps_the_time_in_which_the_pointer_moves_and_trims_the_wait_before_it() {
    let mut take = Take::default();
    take.note(0.0, snapshot("shisen", 0), None).unwrap();
    for tick in 0..=600 {
        take.note_pointer(50.0 + f64::from(tick) / 100.0, Some([1.0, tick as f32 / 300.0]))
            .unwrap();
    }
    take.note_pointer(57.0, None).unwrap();
    let film = load_film(&script_of(&take, 99.0), Lang::En).unwrap();
    assert!((film.secs() - 13.0).abs() < 0.02, "{}", film.secs());
    let column_at = |secs| {
        let frame = film.frame_at(secs);
        let spot = film.scenes()[frame.scene].steps_scene()?.pointer.spot_at(frame.secs)?;
        Some((spot.at[1] * 10.0).round() / 10.0)
    };
    assert_eq!([1.0, 6.0, 9.5, 11.0].map(column_at), [None, Some(1.0), Some(2.0), None]);

    let without = TakeExtras::default();
    assert!(!take.script(99.0, Format::Mp4.default_size(), without).unwrap().contains("pointer"));
}

#[test]
fn a_bad_sample_of_the_pointer_gets_its_line() {
    for sample in ["[0, 1]", "[0.5, 1, 1]", "[2, nan, 1]", "[inf]", "'a'"] {
        let error = error(&format!("[[scene]]\ncase = 'shisen'\npointer = [[1, 0, 0],\n{sample}]"));
        assert!(error.contains("a.toml:4:") && error.contains("in order of time"), "{error}");
    }
}

#[test]
fn an_hour_of_the_pointer_can_be_read_but_a_script_of_millions_of_values_is_refused() {
    let mut take = Take::default();
    take.note(0.0, snapshot("shisen", 0), None).unwrap();
    for tick in 0..69_000 {
        take.note_pointer(f64::from(tick) * 0.051, Some([-0.5, (tick % 2) as f32])).unwrap();
    }
    assert_eq!(error(&script_of(&take, 3_530.0)), "");
    let script = format!("[[scene]]\ncase = 'shisen'\npointer = [{}]", "[0],".repeat(750_000));
    assert!(error(&script).contains("limit of 3,000,000 words"));
}

#[test]
fn a_take_that_keeps_its_pauses_has_every_change_at_its_own_second() {
    let mut take = Take::default();
    for tick in 0..400 {
        take.note(f64::from(tick) * 8.004, snapshot("distancing", tick as usize % 2 * 9), None)
            .unwrap();
    }
    let extras = TakeExtras { keeps_pauses: true, has_sound: true, ..TakeExtras::default() };
    let script = take.script(9_999.0, Format::Mp4.default_size(), extras).unwrap();
    let film = load_film(&script, Lang::En).unwrap();
    assert!((film.start_of(399) - 399.0 * 8.004).abs() < 0.01 && film.audio.has_effects);
}
