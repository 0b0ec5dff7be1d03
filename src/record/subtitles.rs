//! The narration as SubRip cues, one a step.

use std::io::{self, BufWriter, Write};

use super::clip::Timing;
use crate::locale::Lang;
use crate::puzzles::Run;

/// A comparison's cue has a line for each side.
pub fn write(file: impl Write, runs: &[Run], timing: &Timing, lang: Lang) -> io::Result<()> {
    let (mut file, range) = (BufWriter::new(file), timing.schedule.range());
    let end_of = |step| timestamp(timing.start_secs + timing.schedule.end_of(step));
    for (cue, step) in (1_u64..).zip(range.from + 1..=range.to) {
        let end = if step == range.to { timestamp(timing.total_secs) } else { end_of(step) };
        writeln!(file, "{cue}\n{} --> {end}", end_of(step - 1))?;
        runs.iter().try_for_each(|run| writeln!(file, "{}", run.sentence(step, lang)))?;
        writeln!(file)?;
    }
    file.flush()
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
