//! JavaScript solutions.

use std::ffi::OsString;

use super::{Submission, launch, scan};
use crate::locale::msg;
use crate::system::interrupt::Stop;

pub fn prepare(submission: &Submission) -> Result<Vec<OsString>, Stop> {
    let (node, _) =
        submission.find_tool(&[&["node"], &["nodejs"]], &["--version"], msg!("mend-node"))?;
    submission.write_source(&as_submitted(&submission.source, &submission.code()))?;
    submission.write("harness.cjs", include_str!("../../../assets/harness/harness.cjs"))?;
    Ok(launch(&[node[0], "harness.cjs"]))
}

/// Without `export`, and without the top-level calls that would leave state in the globals.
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
    for at in ["console", "solution", "assert"].into_iter().flat_map(at_top_level) {
        let before = code[..at].trim_end_matches([' ', '\t']);
        let is_continued =
            before.trim_end().ends_with(['=', '>', ',', ')']) && !before.ends_with('\n');
        let starts_statement =
            before.is_empty() || before.ends_with(['\n', ';', '}']) && !is_continued;
        let callee = code[at..].find(|c: char| !c.is_alphanumeric() && c != '.').unwrap_or(0);
        if starts_statement
            && let Some((_, rest)) = scan::bracketed(&code[at + callee..])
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
