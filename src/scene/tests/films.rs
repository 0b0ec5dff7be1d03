//! What a film's scenes and the seams between them paint.

use std::sync::Arc;

use super::*;
use crate::check::{Code, Solution};
use crate::film::{Film, Overrides, SceneStyle, Script};
use crate::model::{ProbeSet, Tone};
use crate::scene::board_view::BoardView;
use crate::scene::film_painter::FilmPainter;
use crate::scene::stage::Viewport;
use crate::style::Format;

pub struct Screening {
    pub film: Film,
    painter: FilmPainter,
}

impl Screening {
    pub fn of(script: &str) -> Self {
        Self::on(Screen::default(), script, Lang::En)
    }

    pub fn on(screen: Screen, script: &str, lang: Lang) -> Self {
        let film = crate::film::tests::load(script, lang).unwrap().film;
        Self { film, painter: FilmPainter::new(screen) }
    }

    pub fn quads_at(&mut self, secs: f64) -> Vec<Quad> {
        self.painter.paint(&self.film, self.film.frame_at(secs))
    }

    /// The texts that are fully shown, each with its area.
    pub fn labels_at(&mut self, secs: f64) -> Vec<(Rect, String)> {
        self.quads_at(secs);
        self.canvas().labels.clone()
    }

    pub fn text_at(&mut self, secs: f64) -> String {
        self.labels_at(secs).into_iter().map(|(_, text)| text).collect::<Vec<_>>().join(" ")
    }

    pub fn canvas(&mut self) -> &Canvas {
        self.painter.world().resource()
    }

    pub fn board_view(&mut self) -> BoardView {
        let world = self.painter.world();
        *world.query::<&BoardView>().single(world).unwrap()
    }

    /// The caption's area, in pixels.
    fn caption(&mut self) -> Rect {
        let world = self.painter.world();
        let area = world.query::<&Viewport>().single(world).unwrap().caption.unwrap();
        let scale = world.resource::<Panels>().pixels_per_unit;
        Rect { min: area.min * scale, max: area.max * scale }
    }

    fn caption_glyphs_at(&mut self, secs: f64) -> usize {
        let quads = self.quads_at(secs);
        let caption = self.caption();
        quads.iter().filter(|it| it.is_glyph() && caption.contains(it.centre)).count()
    }

    fn caption_badges(&mut self) -> Vec<Option<Tone>> {
        let area = self.caption();
        let scale = 1.0 / self.canvas().hairline();
        let marks = self.canvas().marks.iter();
        marks.filter(|mark| area.contains(mark.centre * scale)).map(|mark| mark.tone).collect()
    }
}

const BRIDGE: &str = "layout = 'board'\n[[scene]]\ncase = 'pillars-2'\n";

#[test]
fn one_caption_has_left_before_the_next_arrives_at_any_seam() {
    let next_scenes = [
        "steps = '23..23'",
        "steps = '23..23'\nview = [0, 0, 2, 1]",
        "steps = '5..5'",
        "case = 'shisen'",
    ];
    for next in next_scenes {
        let mut screening = Screening::of(&format!(
            "{BRIDGE}steps = '23..23'\nsecs = 1\nsay = 'WWWW'\n[[scene]]\n{next}\nsay = 'Wiiiii'"
        ));
        let mut counts: Vec<_> = (0..60)
            .map(|tick| screening.caption_glyphs_at(0.95 + f64::from(tick) / 100.0))
            .filter(|count| *count > 0)
            .collect();
        counts.dedup();
        assert_eq!(counts, [4, 6], "{next}");
    }
}

#[test]
fn quoted_code_shows_no_backticks_as_its_caption_leaves_at_a_seam() {
    let code = Code::pasted("def solution(m, n, b):\n  if m > 0: return 'A'").unwrap();
    let solution = Solution::with_tracer(&code, None, ProbeSet::Decisions).unwrap();
    let script = "[[scene]]\ncase = 'shisen'\nstrategy = 'yours'\ndecisions = true\nsteps = '2..2'\n\
        secs = 1\n[[scene]]\nsteps = '2..2'\nsay = 'Next'";
    let script = Script::new("a.toml", script).with_yours(Some(Arc::new(solution)));
    let film = script.load(Overrides::default(), Format::Mp4, SceneStyle::default()).unwrap().film;
    let mut screening = Screening { film, painter: FilmPainter::new(Screen::default()) };
    let text = screening.text_at(0.9);
    assert!(text.contains("is true") && !text.contains('`'), "{text}");
    assert_eq!(screening.caption_glyphs_at(1.02), screening.caption_glyphs_at(0.9));
}

#[test]
fn a_change_of_view_and_of_words_moves_the_camera_and_fades_no_piece() {
    let script = |first_words| {
        format!(
            "{BRIDGE}steps = '23..23'\nsecs = 1\nsay = '{first_words}'\n[[scene]]\nsteps = '23..23'\nview = [0, 0, 2, 1]\nsay = 'Two'"
        )
    };
    let [reworded, same] = ["One", "Two"].map(|words| {
        let mut quads = Screening::of(&script(words)).quads_at(1.15);
        quads.retain(|quad| !quad.is_glyph());
        quads
    });
    assert!(reworded == same);
}

#[test]
fn an_authors_words_show_in_any_layout_whole_and_without_the_solvers_verdict() {
    let mut asked = Screening::of(&format!("{BRIDGE}steps = '22..23'\nsay.23 = 'Will it hold?'"));
    asked.quads_at(0.0);
    assert_eq!(asked.caption_badges().len(), 1);
    assert!(asked.text_at(99.0).contains("Will it hold?") && asked.caption_badges().is_empty());

    for without_caption in ["layout = 'bare'", "hide = ['caption']"] {
        let mut screening =
            Screening::of(&format!("{BRIDGE}steps = '22..23'\n{without_caption}\nsay.23 = 'Mine'"));
        assert!(!screening.text_at(0.0).contains("would hold"), "{without_caption}");
        assert!(screening.text_at(99.0).contains("Mine"), "{without_caption}");
    }

    let long = format!("{BRIDGE}say = '{}END'", "words ".repeat(65));
    assert!(Screening::on(Screen::new(320, 570), &long, Lang::En).text_at(0.0).contains("END"));
}

#[test]
fn each_element_can_be_hidden() {
    for (element, secs, text) in [
        ("legend", 0.0, "this command's part"),
        ("rulers", 0.0, " 4 "),
        ("lists", 0.0, "build_frame"),
        ("verdict", 999.0, "[[0,0,0],"),
    ] {
        let text_with = |hide: &str| Screening::of(&format!("{BRIDGE}{hide}")).text_at(secs);
        assert!(text_with("").contains(text), "{}", text_with(""));
        assert!(!text_with(&format!("hide = ['{element}']")).contains(text), "{element}");
    }
}

#[test]
fn a_film_tells_how_a_solution_fails_only_once_that_has_happened() {
    let text_at = |step: usize, hide: &str| {
        let script =
            format!("[[scene]]\ncase = 'mistake-no-restart'\nsteps = '{step}..{step}'\n{hide}");
        Screening::of(&script).text_at(0.0)
    };
    assert!(!text_at(2, "").contains("BCA") && !text_at(2, "").contains("Wrong"));
    assert!(text_at(10, "").contains(r#"A solution returns "BCA""#), "{}", text_at(10, ""));
    assert!(!text_at(10, "hide = ['banner']").contains("BCA"));
}

#[test]
fn in_portrait_a_board_without_rulers_spans_nine_tenths_of_the_frame() {
    for name in ["distancing", "shisen", "pillars-2"] {
        let script = format!(
            "layout = 'board'\nhide = ['rulers', 'lists', 'legend']\n[[scene]]\ncase = '{name}'\nheading = 'A'"
        );
        let mut screening = Screening::on(Screen::new(1080, 1920), &script, Lang::En);
        screening.quads_at(0.0);
        let board_view = screening.board_view();
        let pixels = board_view.area(board_view.content).width() / screening.canvas().hairline();
        assert!(pixels >= 0.9 * 1080.0, "{name}: {pixels}");
    }
}

#[test]
fn long_code_scrolls_to_its_lit_lines_or_else_through_all_of_them() {
    let code: String = (1..=90).map(|line| format!("v{line}x\n")).collect();
    let script = format!("[[scene]]\ncode = {code:?}\nsecs = 9\n[[scene]]\nlines = '40..42'");
    let mut screening = Screening::of(&script);
    for (secs, shown, unseen) in
        [(0.0, "v1x", "v90x"), (8.9, "v90x", "v1x"), (99.0, "v41x", "v90x")]
    {
        let text = screening.text_at(secs);
        assert!(text.contains(shown) && !text.contains(unseen), "{secs}: {text}");
    }
}

#[test]
fn code_keeps_clear_of_the_board_in_any_layout_and_shape() {
    for layout in ["full", "board", "bare"] {
        for (width, height) in [(1920, 1080), (800, 450), (1080, 1920)] {
            let script = format!("{BRIDGE}layout = '{layout}'\ncode = 'holds(part)'\nsay = 'Mine'");
            let mut screening = Screening::on(Screen::new(width, height), &script, Lang::En);
            let labels = screening.labels_at(1.0);
            let (area, _) = labels.iter().find(|(_, text)| text == "holds").unwrap();
            assert!(area.intersect(screening.board_view().rect).is_empty(), "{layout} {width}");
        }
    }
}

#[test]
fn lines_that_are_not_lit_are_dimmed() {
    let mut screening = Screening::of("[[scene]]\ncode = \"a\\nb\\nc\"\nlines = 2");
    let glyphs = screening.quads_at(2.0).into_iter().filter(Quad::is_glyph);
    let is_lit: Vec<_> = glyphs.map(|glyph| glyph.color.alpha == 1.0).collect();
    assert_eq!(is_lit, [false, false, true, true, false, false]);
}

#[test]
fn a_heading_of_two_lines_is_as_large_as_one_of_one() {
    let [one, two] = ["Why", "Why\\nnot"].map(|heading| {
        let labels = Screening::of(&format!("{BRIDGE}heading = \"{heading}\"")).labels_at(0.0);
        labels.iter().find(|(_, text)| text == "Why").unwrap().0.width().round()
    });
    assert_eq!(one, two);
}

#[test]
fn an_excerpt_shows_only_its_lines_with_their_own_numbers_and_without_their_indentation() {
    let shown = |code: &str, excerpt: &str| {
        let script = format!("[[scene]]\ncode = {code:?}\nexcerpt = '{excerpt}'");
        Screening::of(&script).labels_at(0.0)
    };
    let part = shown("a\n\t\tb\n\t\tc\nd", "2..3");
    assert_eq!(part.iter().map(|(_, text)| text.as_str()).collect::<String>(), "2b3c");
    assert_eq!(part[1].0, shown("b\nc", "..")[1].0);
}
