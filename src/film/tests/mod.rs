//! Tests of reading scripts, timing their scenes, and writing takes.

mod captions;
mod code;
mod marks;
mod rules;
mod takes;

use super::*;
use crate::locale::Lang;
use crate::problem::Problem;
use crate::style::Format;

pub fn load(text: &str, lang: Lang) -> Result<LoadedFilm, Problem> {
    let fallback = SceneStyle { lang, ..SceneStyle::default() };
    Script::new("a.toml", text).load(Overrides::default(), Format::Mp4, fallback)
}

fn load_film(text: &str, lang: Lang) -> Result<Film, Problem> {
    Ok(load(text, lang)?.film)
}

fn error(text: &str) -> String {
    load(text, Lang::En).err().map(|problem| problem.to_string()).unwrap_or_default()
}

fn warnings(text: &str) -> String {
    load(text, Lang::En).unwrap().warnings.iter().map(Problem::to_string).collect()
}

fn scene(fields: &str) -> Film {
    load_film(&format!("[[scene]]\ncase = 'pillars-2'\n{fields}"), Lang::En).unwrap()
}

/// How long the film rests on `step`, to a tenth of a second.
fn secs_at_rest_on(film: &Film, step: usize) -> f64 {
    let playheads = (0..film.frame_count(200)).map(|tick| film.numbered_frame(tick, 200).playhead);
    let ticks = playheads.filter(|playhead| playhead.step == step && playhead.fraction == 1.0);
    (ticks.count() as f64 / 20.0).round() / 10.0
}

#[test]
fn secs_and_holds_are_exact_either_way() {
    for (steps, [first, last]) in [("28..34", [28, 34]), ("34..28", [34, 28])] {
        for secs in [5.0, 8.0, 12.0, 60.0] {
            let film = scene(&format!(
                "steps = '{steps}'\nsecs = {secs}\nhold = {{ 33 = 4 }}\nsay = {{ 31 = 'Some words to read' }}"
            ));
            assert_eq!((film.secs(), secs_at_rest_on(&film, 33)), (secs, 4.0), "{steps} in {secs}");
            let ends = [0.0, secs - 1e-6].map(|at| film.frame_at(at).playhead);
            assert_eq!(ends.map(|end| (end.step, end.fraction)), [(first, 1.0), (last, 1.0)]);
        }
    }
}

#[test]
fn without_secs_a_scene_lasts_as_long_as_its_words_take_to_read() {
    let words = "x".repeat(170);
    let film =
        scene(&format!("steps = '33..33'\nsay = {{ 33 = {{ en = '{words}', ko = '가' }} }}"));
    assert!((10.0..11.0).contains(&film.secs()));
    assert_eq!(
        film.scenes()[0].steps_scene().unwrap().lineup().lead().sentence(33, Lang::En),
        words
    );
    assert!(secs_at_rest_on(&scene(&format!("say.12 = '{words}'")), 12) >= 10.0);
}

#[test]
fn scenes_of_one_case_flow_and_others_fade() {
    let film = scene(
        "steps = '0..9'\n[[scene]]\nsteps = '9..12'\nview = [0, 0, 2, 1]\n[[scene]]\ntitle = 'End'\n[[scene]]\ncase = '[\"AA\"]'",
    );
    let opening = |scene| film.frame_at(film.start_of(scene) + 0.2);
    assert!(opening(1).fade == 1.0 && opening(1).camera < 0.5);
    assert!(opening(2).fade < 1.0 && opening(3).fade < 1.0);
    assert_eq!(film.chapters("a")[0].to_string(), "0:00 a");
}

#[test]
fn a_mistake_gets_its_line_its_cause_and_the_nearest_key() {
    let case = "[[scene]]\ncase = 'shisen'\n";
    let mistakes = [
        ("sise = '1x1'".to_owned(), "1", "Did you mean `size`?"),
        ("version = 2\nnew = 1".into(), "1", "newer gridstep"),
        ("FPS = 30".into(), "1", "Did you mean `fps`?"),
        ("LAYOUT = 30".into(), "1", "Did you mean `layout`?"),
        ("[[scenes]]".into(), "1", "Did you mean `scene`?"),
        ("[[scene]]\ntitle = 'a".into(), "2", "not valid TOML"),
        ("[[scene]]\nsecs = 1".into(), "1", "has no `title`"),
        ("[[scene]]\ntitle = { kr = 'a' }".into(), "2", "Did you mean `ko`?"),
        ("[[scene]]\ntitle = 'a'\nsteps = '1..2'".into(), "3", "does not belong"),
        ("[[scene]]\nrules = 'pilars'".into(), "2", "Did you mean `pillars`?"),
        ("[[scene]]\ncase = 'shisen-9'".into(), "2", "shisen-2"),
        ("[[scene]]\ncase = '[\"AB\", \"A.\"]'".into(), "2", "B appears once"),
        ("[[scene]]\ntext = 'a'".into(), "2", "`text` goes with `title`"),
        ("[[scene]]\ncase = \"C:\\Users\\판.json\"".into(), "2", "single quotes"),
        ("[[scene]]\ncase = \"C:\\data\\a.json\"".into(), "2", "single quotes"),
        ("[[scene]]\ncase = \"C:\\new\\two.json\"".into(), "2", "single quotes"),
        (format!("{case}hide = ['legnd']"), "3", "Did you mean `legend`?"),
        (format!("{case}music = 'a.mp3'"), "3", "goes above the first [[scene]]"),
        ("bgm = 'a.mp3'".into(), "1", "help: It may be: version"),
        ("speak = 'system'".into(), "1", "`--speak system` on the command line"),
        (format!("{case}hide = 'legend'"), "3", "a list such as"),
        (format!("{case}stpes = '1..2'"), "3", "Did you mean `steps`?"),
        (format!("{case}steps = '1..99'"), "3", "the last is 14"),
        (format!("{case}steps = '1..3'\nsay = {{ 9 = 'a' }}"), "4", "which are 1 to 3"),
        (format!("{case}secs = nan"), "3", "a number from 0.01 to 3600"),
        (format!("{case}secs = 2\nhold = {{ 3 = 5 }}"), "3", "alone take 5.7 s"),
        (format!("{case}number = 2"), "3", "There is no case 2"),
        (format!("{case}strategy = 'rescan'"), "3", "routes, bfs"),
        (format!("{case}view = [3, 3, 1, 1]"), "3", "a first and a last corner"),
        (format!("{case}secs = 3000\n{case}secs = 700"), "4", "limit of 60 minutes"),
        ("[[scene]]\ntitle = 'a'\n".repeat(2_001), "4001", "limit of 2,000 scenes"),
    ];
    for (text, line, cause) in mistakes {
        let error = error(&text);
        assert!(
            error.contains(&format!("a.toml:{line}:")) && error.contains(cause),
            "{cause}: {error}"
        );
    }
}

#[test]
fn each_bundled_film_takes_60_to_90_seconds_opens_on_a_moving_board_and_ends_on_the_answer() {
    for puzzle in crate::model::PuzzleKind::ALL {
        let script = Script::tour(puzzle);
        let count = |key| script.text().matches(key).count();
        assert_eq!(count("en = \""), count("ko = \""), "{puzzle}");
        assert_eq!(warnings(script.text()), "");
        for lang in [Lang::En, Lang::Ko] {
            let film = load_film(script.text(), lang).unwrap();
            assert!((60.0..=90.0).contains(&film.secs()), "{puzzle} {lang:?}: {}", film.secs());
            let chapters = film.chapters("");
            assert!(chapters.len() == 4 && film.chapter_warning(&chapters).is_none(), "{puzzle}");
            assert!(film.frame_at(1.0).playhead.step > film.frame_at(0.0).playhead.step);
            let last = film.scenes().last().unwrap().steps_scene().unwrap();
            assert_eq!(last.timing.span.to, last.lineup().lead().last_step());
        }
    }
}

#[test]
fn one_sentence_can_last_for_several_steps() {
    let film = scene("steps = '0..9'\npace = 'steady'\nsay = { '2..5' = 'Mine' }");
    let lineup = film.scenes()[0].steps_scene().unwrap().lineup();
    let run = lineup.lead();
    assert_eq!(
        [1, 2, 5, 6].map(|step| run.sentence(step, Lang::En) == "Mine"),
        [false, true, true, false]
    );
}

#[test]
fn a_sentence_over_several_steps_is_read_while_they_play() {
    let film_with = |characters| {
        scene(&format!(
            "steps = '0..9'\npace = 'steady'\nsay.'2..5' = '{}'",
            "x".repeat(characters)
        ))
    };
    let brief = film_with(10);
    assert!(secs_at_rest_on(&brief, 2) < 0.4);
    let wordy = film_with(170);
    assert!(secs_at_rest_on(&wordy, 2) < 0.4 && secs_at_rest_on(&wordy, 5) > 8.0);
    let captions = wordy.captions();
    let long = captions.iter().find(|caption| caption.text.starts_with('x')).unwrap();
    assert!((10.0..11.5).contains(&(long.secs.end - long.secs.start)), "{:?}", long.secs);
}

#[test]
fn chapters_that_a_video_site_would_ignore_get_a_warning() {
    let warning = |lengths: &[f64]| {
        let card = |secs| format!("[[scene]]\ntitle = 'T'\nsecs = {secs}\n");
        let film = load_film(&lengths.iter().map(card).collect::<String>(), Lang::En).unwrap();
        film.chapter_warning(&film.chapters("")).map(|it| it.to_string()).unwrap_or_default()
    };
    assert_eq!(warning(&[10.0, 10.0, 10.0]), "");
    assert!(warning(&[20.0, 20.0]).contains("fewer than 3"));
    assert!(warning(&[10.0, 9.5, 20.0]).contains("“0:10 T” lasts 9 s"));
    assert!(warning(&[10.0, 10.0, 4.0]).contains("“0:20 T” lasts 4 s"));
    let unnamed = load_film("[[scene]]\ntitle = 'T'\nchapter = ''", Lang::En).unwrap();
    assert!(unnamed.chapters("").is_empty() && unnamed.chapter_warning(&[]).is_none());
}

#[test]
fn the_scenes_of_one_case_share_its_list_of_highlights() {
    let film = scene("[[scene]]\nsteps = '20..39'\nsay = { 33 = 'Mine' }");
    let [whole, part] = [0, 1].map(|index| {
        let timing = &film.scenes()[index].steps_scene().unwrap().timing;
        &timing.schedule.pacing_hints().highlights[..]
    });
    assert!(whole.as_ptr_range().contains(&part.as_ptr()));
    let wanted: Vec<_> = whole.iter().copied().filter(|step| (21..=39).contains(step)).collect();
    assert_eq!(part, wanted);
}
