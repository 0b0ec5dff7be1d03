//! The narration as SubRip cues, at the times that the caption would have.

use std::io::{self, BufWriter, Write};

use super::clip::Timing;
use crate::locale::{Lang, Msg};
use crate::playback::SHORTEST_CUE_SECS;
use crate::puzzle::staging::Cue;
use crate::puzzles::Lineup;

/// A comparison's cue has a line for each side.
struct Subtitle {
    start_secs: f64,
    cue: Cue,
}

/// A comparison's cue has a line for each side.
pub fn write(file: impl Write, lineup: &Lineup, timing: &Timing, lang: Lang) -> io::Result<()> {
    let (mut file, subtitles) = (BufWriter::new(file), subtitles(timing));
    let ends = subtitles.iter().skip(1).map(|next| next.start_secs).chain([timing.total_secs]);
    for (number, (subtitle, end_secs)) in (1_u64..).zip(subtitles.iter().zip(ends)) {
        writeln!(file, "{number}\n{} --> {}", timestamp(subtitle.start_secs), timestamp(end_secs))?;
        for sentence in sentences(lineup, subtitle.cue) {
            writeln!(file, "{}", lang.say(&sentence))?;
        }
        writeln!(file)?;
    }
    file.flush()
}

fn sentences(lineup: &Lineup, cue: Cue) -> Vec<Msg> {
    if cue == Cue::Step(lineup.lead().last_step())
        && let Some(finding) = lineup.finding()
    {
        return vec![finding];
    }
    let sides = lineup.runs().iter().enumerate();
    let mut sentences: Vec<_> =
        sides.map(|(slot, run)| run.tell(lineup.cue_of(slot, cue)).say).collect();
    sentences.dedup();
    sentences
}

fn subtitles(timing: &Timing) -> Vec<Subtitle> {
    /// So that rounding to milliseconds leaves none too short.
    const SHORTEST_SECS: f64 = SHORTEST_CUE_SECS + 0.001;
    let (schedule, range) = (&timing.schedule, timing.schedule.range());
    let mut subtitles = vec![Subtitle { start_secs: timing.card_secs, cue: Cue::Step(range.from) }];
    let mut step = range.from + 1;
    while step <= range.to {
        let cue = schedule.cue_at(step);
        // Like the caption, it waits for what it tells of.
        let arrival =
            if cue == Cue::Step(step) { schedule.beat(step).move_secs * 0.65 } else { 0.0 };
        let due = timing.start_secs + schedule.end_of(step - 1) + arrival;
        let last = &subtitles[subtitles.len() - 1];
        if cue != last.cue {
            subtitles.push(Subtitle { start_secs: due.max(last.start_secs + SHORTEST_SECS), cue });
        }
        step = match cue {
            Cue::Step(_) => step + 1,
            Cue::Stretch(steps) => steps.to + 1,
        };
    }
    // The last sentence is the one to keep, so it moves up and pushes out those in its way.
    let latest = timing.total_secs - SHORTEST_SECS;
    if subtitles.len() > 1
        && let Some(mut last) = subtitles.pop()
    {
        last.start_secs = last.start_secs.min(latest);
        let kept =
            subtitles.partition_point(|it| it.start_secs + SHORTEST_SECS <= last.start_secs + 1e-9);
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
    use crate::playback::{Pace, Tempo};
    use crate::puzzle::StepRange;
    use crate::record::clip::Length;

    fn srt(name: &str, pace: Pace, length: Length) -> String {
        let run =
            crate::input::examples::find(name).unwrap().case().trace(Default::default()).unwrap();
        let (range, lineup) = (StepRange { from: 0, to: run.last_step() }, Lineup::new(vec![run]));
        let timing = Timing::new(&lineup, range, Tempo { pace, lang: Lang::En }, length, 30, false);
        let mut text = Vec::new();
        write(&mut text, &lineup, &timing, Lang::En).unwrap();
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
    fn steps_that_go_by_too_fast_share_one_sentence() {
        let text = srt("pillars-tower", Pace::Explain, Length::Secs(20.0));
        assert!(text.contains("Commands 1 to ") && text.contains(" are all accepted."), "{text}");
        assert!(text.trim_end().lines().last().unwrap().starts_with("The answer lists"), "{text}");
    }
}
