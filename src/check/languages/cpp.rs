//! C++ solutions.

use std::ffi::OsString;
use std::process::Command;

use super::{Submission, scan};
use crate::locale::msg;
use crate::system::interrupt::Stop;

/// Hidden, so that the libraries do not take a student's global for a function of that name.
const LINKING: &[&str] =
    if cfg!(target_os = "linux") { &["-fvisibility=hidden", "-ldl"] } else { &[] };

pub fn prepare(submission: &Submission) -> Result<Vec<OsString>, Stop> {
    submission.puzzle(None)?;
    submission.write_source(&format!("{}\n", submission.source))?;
    submission.write("call.cpp", include_str!("../../../assets/harness/call.cpp"))?;
    submission.write("serve.cpp", include_str!("../../../assets/harness/serve.cpp"))?;
    Ok(vec![build(submission, "solution", &["-O1"])?])
}

/// `None` where the compiler has no address sanitizer, as with MinGW.
pub fn debug_command(submission: &Submission) -> Result<Option<Command>, Stop> {
    match build(submission, "sanitized", &["-g", "-fsanitize=address"]) {
        Ok(program) => {
            let mut command = submission.tool(&[program]);
            command.env(
                "ASAN_OPTIONS",
                "handle_abort=1:handle_sigill=1:detect_leaks=0:print_legend=0",
            );
            Ok(Some(command))
        }
        Err(Stop::Failed(_)) => Ok(None),
        Err(stop) => Err(stop),
    }
}

fn build(submission: &Submission, name: &str, flags: &[&str]) -> Result<OsString, Stop> {
    let candidates: &[&[&str]] = &[&["g++"], &["clang++"], &["c++"]];
    let (compiler, _) = submission.find_tool(candidates, &["--version"], msg!("mend-cpp"))?;
    let program = format!("{name}{}", std::env::consts::EXE_SUFFIX);
    let is_overloaded = scan::definitions(&submission.code(), submission.language).len() > 1;
    let parameters = if is_overloaded { submission.puzzle(None)?.parameter_count() } else { 0 };
    let overload = format!("-DGRIDSTEP_OVERLOAD={parameters}");
    let compile = |standard: &str| {
        // With assertions, an index out of range fails every time and not only now and then.
        let common = [
            standard,
            overload.as_str(),
            "-w",
            "-D_GLIBCXX_ASSERTIONS",
            "call.cpp",
            "serve.cpp",
            "-o",
            &program,
        ];
        submission.compile(&[compiler, flags, &common, LINKING].concat())
    };
    // The older standard compiles faster, and has fewer names to clash with.
    if let Err(first) = compile("-std=gnu++17")? {
        compile("-std=gnu++20")?.map_err(|_| first)?;
    }
    Ok(submission.folder.path().join(program).into())
}
