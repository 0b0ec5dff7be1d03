//! Which sounds a film has, and when.

use super::films::Screening;
use crate::film::Film;
use crate::scene::sounds::soundtrack_of;
use crate::sound::Effect::{self, *};
use crate::sound::{LEAST_GAP_SECS, TimedHit};

fn heard(fields: &str) -> (Film, Vec<TimedHit>) {
    let film = Screening::of(&format!("sound = true\n[[scene]]\n{fields}")).film;
    let hits = soundtrack_of(&film).unwrap().hits;
    (film, hits)
}

/// Each sound, with the step that is shown as it is heard.
fn effects(fields: &str) -> Vec<(usize, Effect)> {
    let (film, hits) = heard(fields);
    hits.iter().map(|it| (film.frame_at(it.secs).playhead.step, it.hit.effect)).collect()
}

#[test]
fn each_puzzles_steps_have_their_sounds() {
    let rooms = effects(r#"case = '[["PX", "OP"], ["OO", "OO"]]'"#);
    assert_eq!(rooms, [(3, Knock), (4, Tick), (5, Bad), (7, Good), (8, Answer)]);
    let tiles = effects("case = 'shisen'\nsteps = '0..7'");
    assert_eq!(tiles, [(2, Ping), (3, Match(0)), (5, Knock), (6, Ping), (7, Match(1))]);
    let parts = effects("case = 'pillars-2'\nsteps = '20..28'");
    assert_eq!(
        parts,
        [(21, Tick), (22, Ping), (23, Thud), (25, Tick), (26, Ping), (27, Ping), (28, Good)]
    );
    assert_eq!(effects("case = 'mistake-no-restart'").pop(), Some((12, Bad)));
}

#[test]
fn a_collapse_clatters_from_when_its_parts_land_and_only_if_it_is_shown() {
    let (film, hits) = heard("case = 'pillars-2'\nsteps = '33..34'");
    let time_of = |hit: &TimedHit| film.frame_at(hit.secs).playhead.fraction;
    assert!(hits[0].hit.effect.is_clatter() && (0.1..0.5).contains(&time_of(&hits[0])), "{hits:?}");
    assert_eq!(hits.last().unwrap().hit.effect, Bad);

    let collapse = "case = 'pillars-collapse'\nsteps = '234..235'";
    assert!(effects(collapse).len() > 3 * hits.len());
    assert_eq!(effects(&format!("{collapse}\nmotion = 'calm'")), [(235, Bad)]);
}

#[test]
fn fast_steps_thin_out_but_keep_their_verdicts() {
    let (_, hits) = heard("case = 'distancing'\npace = 'steady'\nsecs = 3");
    assert!(hits.windows(2).all(|pair| pair[1].secs - pair[0].secs >= LEAST_GAP_SECS));
    let has = |effect| hits.iter().any(|it| it.hit.effect == effect);
    assert!(hits.len() > 10 && has(Good) && has(Bad) && has(Answer), "{hits:?}");
}

#[test]
fn both_sides_of_a_race_are_heard_and_steps_backwards_are_not() {
    let race = effects("case = 'shisen'\ncompare = 'routes,bfs'");
    assert_eq!(race.iter().filter(|it| it.1 == Match(1)).count(), 2, "{race:?}");
    assert_eq!(effects("case = 'shisen'\nsteps = '7..0'"), []);
    assert!(soundtrack_of(&Screening::of("[[scene]]\ncase = 'shisen'").film).is_none());
}
