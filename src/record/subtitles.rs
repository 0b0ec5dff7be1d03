//! Writes the narration as SubRip subtitles, timed as the on-screen caption would be.

use std::io::{self, BufWriter, Write};

use crate::film::{Caption, Film};
use crate::playback::SHORTEST_CUE_SECS;

/// A millisecond above the shortest cue, so that rounding leaves no subtitle too short.
const SHORTEST_SECS: f64 = SHORTEST_CUE_SECS + 0.001;

/// A subtitle lasts until the next one starts.
struct Subtitle {
    start_secs: f64,
    /// Empty for a silence. A comparison has a line for each side.
    text: String,
}

pub fn write(file: impl Write, film: &Film) -> io::Result<()> {
    let mut file = BufWriter::new(file);
    let subtitles = with_least_durations(ideal_subtitles(film), film.secs());
    let ends = subtitles.iter().skip(1).map(|next| next.start_secs).chain([film.secs()]);
    let spoken = subtitles.iter().zip(ends).filter(|(subtitle, _)| !subtitle.text.is_empty());
    for (number, (Subtitle { start_secs, text }, end_secs)) in (1_u64..).zip(spoken) {
        writeln!(
            file,
            "{number}\n{} --> {}\n{}\n",
            timestamp(*start_secs),
            timestamp(end_secs),
            escape_markup(text)
        )?;
    }
    file.flush()
}

/// SubRip has no escapes, so an invisible joiner breaks up whatever a player would act on.
fn escape_markup(text: &str) -> String {
    let lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    lines
        .join("\n")
        .replace('<', "<\u{2060}")
        .replace('{', "{\u{2060}")
        .replace('\\', "\\\u{2060}")
        .replace('&', "&\u{2060}")
        .replace("-->", "--\u{2060}>")
}

/// Every subtitle at its ideal time, however short that leaves it.
fn ideal_subtitles(film: &Film) -> Vec<Subtitle> {
    let subtitle = |Caption { secs, text, .. }| Subtitle { start_secs: secs.start, text };
    let mut subtitles: Vec<_> = film.captions().into_iter().map(subtitle).collect();
    subtitles.dedup_by(|later, earlier| later.text == earlier.text);
    subtitles
}

/// Delays or drops subtitles, so that each one that is left shows long enough to be seen.
fn with_least_durations(ideal: Vec<Subtitle>, total_secs: f64) -> Vec<Subtitle> {
    let mut subtitles: Vec<Subtitle> = Vec::new();
    let mut ideal = ideal.into_iter().peekable();
    while let Some(mut subtitle) = ideal.next() {
        if let Some(last) = subtitles.last() {
            let least_secs = if last.text.is_empty() { 0.0 } else { SHORTEST_SECS };
            subtitle.start_secs = subtitle.start_secs.max(last.start_secs + least_secs);
            // Drop a subtitle that was delayed until the next one is due.
            if ideal.peek().is_some_and(|next| next.start_secs <= subtitle.start_secs) {
                continue;
            }
        }
        subtitles.push(subtitle);
    }
    // The last sentence matters most, so it starts earlier if need be, and replaces those in its
    // way.
    if subtitles.last().is_some_and(|last| last.start_secs > total_secs - SHORTEST_SECS)
        && subtitles.len() > 1
        && let Some(mut last) = subtitles.pop()
    {
        last.start_secs = total_secs - SHORTEST_SECS;
        let kept = subtitles.partition_point(|it| it.start_secs + SHORTEST_SECS <= last.start_secs);
        subtitles.truncate(kept.max(1));
        if kept > 0 {
            subtitles.push(last);
        }
    }
    subtitles
}

fn timestamp(secs: f64) -> String {
    let millis = (secs * 1_000.0).round() as u64;
    format!(
        "{:02}:{:02}:{:02},{:03}",
        millis / 3_600_000,
        millis / 60_000 % 60,
        millis / 1_000 % 60,
        millis % 1_000
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::film::{
        Content, Length, OpenStepSpan, Scene, SceneStyle, SolvedCase, StepsScene, Timing,
    };
    use crate::input::{Origin, examples};
    use crate::playback::{Pace, Tempo};

    fn srt(name: &str, pace: Pace, length: Length) -> String {
        let case = examples::find(name).unwrap().case();
        let solved_case =
            SolvedCase::solve(case, Origin::Programmatic, Default::default(), None, None).unwrap();
        let lineup = solved_case.lineup();
        let span = OpenStepSpan::default().resolve(lineup.lead().last_step()).unwrap();
        let timing = Timing::of_clip(&lineup, span, Tempo { pace, ..Tempo::default() }, length);
        let style = SceneStyle::default();
        let secs = timing.secs;
        let steps_scene = StepsScene::new(solved_case.into(), timing, None);
        let mut text = Vec::new();
        write(
            &mut text,
            &Film::new(
                vec![Scene::new(Content::Steps(Box::new(steps_scene)), style, secs)],
                Default::default(),
            ),
        )
        .unwrap();
        String::from_utf8(text).unwrap()
    }

    fn millis(timestamp: &str) -> u32 {
        let parts = timestamp.split([':', ',']).map(|part| part.parse::<u32>().unwrap());
        parts.zip([3_600_000, 60_000, 1_000, 1]).map(|(part, unit)| part * unit).sum()
    }

    #[test]
    fn subtitles_start_with_the_opening_and_no_cue_is_under_half_a_second() {
        let lengths = [
            Length::AtSpeed(1.0),
            Length::AtSpeed(2.0),
            Length::AtSpeed(64.0),
            Length::Secs(0.8),
            Length::Secs(3.0),
            Length::Secs(30.0),
        ];
        for (name, opening) in [
            ("distancing", "5 rooms to check"),
            ("shisen-2", "4 pairs to remove"),
            ("pillars-tower", "A large frame"),
        ] {
            for pace in [Pace::Explain, Pace::Even] {
                for length in lengths {
                    let text = srt(name, pace, length);
                    assert!(text.lines().nth(2).unwrap().starts_with(opening), "{text}");
                    for (start, end) in text.lines().filter_map(|line| line.split_once(" --> ")) {
                        assert!(millis(end) >= millis(start) + 500, "{text}");
                    }
                }
            }
        }
    }

    #[test]
    fn nothing_that_a_player_acts_on_is_left_whole() {
        let text = r"<i> {\an8} &amp; --> C:\New\home \n";
        let escaped = escape_markup(text);
        for markup in ["<i", r"{\", "&amp;", "-->", r"\N", r"\h", r"\n"] {
            assert!(!escaped.contains(markup), "{markup}");
        }
        assert_eq!(escaped.replace('\u{2060}', ""), text);
    }

    #[test]
    fn steps_that_go_by_too_fast_share_one_sentence() {
        let text = srt("pillars-tower", Pace::Explain, Length::Secs(20.0));
        assert!(text.contains("Commands 1 to ") && text.contains(" are all accepted."), "{text}");
        assert!(text.trim_end().lines().last().unwrap().starts_with("The answer lists"), "{text}");
    }
}
