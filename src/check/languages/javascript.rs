//! JavaScript solutions.

use std::ffi::OsString;

use super::{Submission, launch, scan};
use crate::locale::msg;
use crate::system::interrupt::Stop;

/// The words that a trial call or a test block starts with.
const TRIAL_STARTS: [&str; 7] =
    ["console", "solution", "assert", "describe", "expect", "it", "test"];

pub fn prepare(submission: &Submission) -> Result<Vec<OsString>, Stop> {
    let (node, _) =
        submission.find_tool(&[&["node"], &["nodejs"]], &["--version"], msg!("mend-node"))?;
    submission.write_source(&as_submitted(&submission.source, &submission.code()))?;
    submission.write("harness.cjs", include_str!("../../../assets/harness/harness.cjs"))?;
    Ok(launch(&[node[0], "harness.cjs"]))
}

/// Without `export`, and without the trial calls and tests that would run while it loads.
fn as_submitted(source: &str, code: &str) -> String {
    let mut source = source.to_owned();
    let at_top_level = |word| scan::words(code, word).filter(|at| scan::depth(code, *at) == 0);
    for at in at_top_level("export") {
        let rest = code[at + "export".len()..].trim_start();
        let rest = match rest.strip_prefix('{') {
            Some(names) => names.split_once('}').map_or(rest, |(_, after)| after),
            None => rest.strip_prefix("default").unwrap_or(rest),
        };
        scan::blank(&mut source, at..code.len() - rest.len());
    }
    for at in TRIAL_STARTS.into_iter().flat_map(at_top_level) {
        let before = code[..at].trim_end_matches([' ', '\t']);
        let is_continued =
            before.trim_end().ends_with(['=', '>', ',', ')']) && !before.ends_with('\n');
        let starts_statement =
            before.is_empty() || before.ends_with(['\n', ';', '}']) && !is_continued;
        if starts_statement
            && let Some(rest) = after_calls(&code[at..])
            && let call = (at..code.len() - rest.len())
            && code[call.clone()].contains("solution")
            && !rest.trim_start().starts_with(['.', '[', '=', '{'])
        {
            scan::blank(&mut source, call);
            // An empty statement, in case it was the body of a loop.
            source.replace_range(at..=at, ";");
        }
    }
    source
}

/// What follows a chain of calls such as `expect(a).toEqual(b)`.
fn after_calls(code: &str) -> Option<&str> {
    let arguments = code.trim_start_matches(|c: char| c.is_alphanumeric() || c == '.');
    let (_, rest) = scan::bracketed(arguments)?;
    let goes_on = rest.starts_with('(') || rest.trim_start().starts_with('.');
    if goes_on { after_calls(rest.trim_start()) } else { Some(rest) }
}
