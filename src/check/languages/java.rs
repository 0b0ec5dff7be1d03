//! Java solutions.

use std::ffi::OsString;

use super::{Submission, launch, scan};
use crate::locale::msg;
use crate::system::interrupt::Stop;

/// Stands before the code point of a character that is not ASCII, in a name.
const ESCAPE: &str = "_gridstep_u";

pub fn prepare(submission: &Submission) -> Result<Vec<OsString>, Stop> {
    submission.find_tool(&[&["java"]], &["-version"], msg!("mend-java"))?;
    submission.find_tool(&[&["javac"]], &["-version"], msg!("mend-java"))?;
    submission.write_source(&as_one_file(&submission.source, &submission.code()))?;
    let harness = include_str!("../../../assets/harness/GridstepHarness.java");
    submission.write("harness/GridstepHarness.java", harness)?;
    // Older compilers do not make their output folder.
    let classes = submission.folder.path().join("student");
    std::fs::create_dir(&classes)
        .map_err(|error| crate::system::output::write_failure(&classes, error))?;

    let javac = [
        "javac",
        "-J-XX:TieredStopAtLevel=1",
        "-J-XX:+UseSerialGC",
        "-encoding",
        "UTF-8",
        "-nowarn",
    ];
    // Inline concatenation needs no set-up in each new class loader.
    let student = ["-XDstringConcat=inline", "-cp", "student", "-d", "student", "Solution.java"];
    // Apart, so that the student's own `List` or `Method` is not taken for the library's.
    let harness = ["-XDstringConcat=inline", "-cp", "harness", "harness/GridstepHarness.java"];
    std::thread::scope(|scope| {
        let harness = scope.spawn(|| submission.compile(&[&javac[..], &harness].concat()));
        submission.compile(&[&javac[..], &student].concat())??;
        harness.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })??;
    let tuning = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx640m"];
    Ok(launch(&[&["java"], &tuning[..], &["-cp", "harness", "GridstepHarness"]].concat()))
}

/// With no public class, whose name the file would have to bear, and only ASCII names, which
/// any file system can give to a class file.
fn as_one_file(source: &str, code: &str) -> String {
    let mut source = source.to_owned();
    for at in scan::words(code, "public").filter(|at| scan::depth(code, *at) == 0) {
        scan::blank(&mut source, at..at + "public".len());
    }
    let spell = |(at, character): (usize, char)| {
        let is_foreign_letter = character.is_alphabetic() && !code.as_bytes()[at].is_ascii();
        if is_foreign_letter {
            format!("{ESCAPE}{:06x}", u32::from(character))
        } else {
            character.to_string()
        }
    };
    source.char_indices().map(spell).collect()
}

pub fn restore_names(output: &str) -> String {
    let restore = |piece: &str| {
        let character = char::from_u32(u32::from_str_radix(piece.get(..6)?, 16).ok()?)?;
        Some(format!("{character}{}", &piece[6..]))
    };
    let mut pieces = output.split(ESCAPE);
    let first = pieces.next().map(str::to_owned);
    first
        .into_iter()
        .chain(pieces.map(|piece| restore(piece).unwrap_or(piece.to_owned())))
        .collect()
}
