//! C++ solutions.

use std::ffi::OsString;
use std::process::Command;

use super::{Purpose, Submission, signature};
use crate::check::tool::{Finished, Tool};
use crate::locale::msg;
use crate::system::interrupt::Stop;

/// Hidden, so that the libraries do not take a student's global for a function of that name.
const LINKING: &[&str] =
    if cfg!(target_os = "linux") { &["-fvisibility=hidden", "-ldl"] } else { &[] };

/// The older standard compiles faster, and has fewer names to clash with.
const STANDARDS: [&str; 2] = ["-std=gnu++17", "-std=gnu++20"];

struct Build {
    name: &'static str,
    flags: &'static [&'static str],
}

const PLAIN: Build = Build { name: "solution", flags: &["-O1"] };
const SANITIZED: Build = Build { name: "sanitized", flags: &["-g1", "-fsanitize=address"] };

pub fn prepare(submission: &Submission) -> Result<Vec<OsString>, Stop> {
    submission.code.puzzle(None)?;
    submission.write_source(&format!("{}\n", submission.code.text))?;
    submission.write("call.cpp", include_str!("../../../assets/harness/call.cpp"))?;
    submission.write("serve.cpp", include_str!("../../../assets/harness/serve.cpp"))?;
    submission.write("probes.hpp", include_str!("../../../assets/harness/probes.hpp"))?;
    submission.write("trace.hpp", include_str!("../../../assets/harness/trace.hpp"))?;
    // A compiler uses one core, so a second can have the debug build ready in case of a crash.
    if submission.purpose == Purpose::Check
        && std::thread::available_parallelism().is_ok_and(|cores| cores.get() > 1)
        && let Ok(mut early_build) = submission.early_build.lock()
    {
        *early_build =
            Tool::start(submission.tool(&SANITIZED.words(submission, STANDARDS[0])?)).map(Box::new);
    }
    PLAIN.compile(submission)?;
    Ok(vec![PLAIN.program(submission)])
}

/// `None` where the compiler has no address sanitizer, as with MinGW.
pub fn debug_command(submission: &Submission) -> Result<Option<Command>, Stop> {
    let early_build = submission.early_build.lock().ok().and_then(|mut build| build.take());
    let built = match early_build.map(|build| build.finish()).transpose() {
        Ok(Some(Finished { succeeded: true, .. })) => Ok(()),
        Ok(_) => SANITIZED.compile(submission),
        Err(stop) => Err(stop),
    };
    match built {
        Ok(()) => {
            let mut command = submission.tool(&[SANITIZED.program(submission)]);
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

impl Build {
    fn file_name(&self) -> String {
        format!("{}{}", self.name, std::env::consts::EXE_SUFFIX)
    }

    fn program(&self, submission: &Submission) -> OsString {
        submission.folder.path().join(self.file_name()).into()
    }

    fn compile(&self, submission: &Submission) -> Result<(), Stop> {
        let [older, newer] = STANDARDS;
        if let Err(first) = submission.compile(&self.words(submission, older)?)? {
            submission.compile(&self.words(submission, newer)?)?.map_err(|_| first)?;
        }
        Ok(())
    }

    fn words(&self, submission: &Submission, standard: &str) -> Result<Vec<String>, Stop> {
        let candidates: &[&[&str]] = &[&["g++"], &["clang++"], &["c++"]];
        let (compiler, _) = submission.find_tool(candidates, &["--version"], msg!("mend-cpp"))?;
        let is_overloaded = signature::definitions(&submission.code.syntax()).len() > 1;
        let parameters =
            if is_overloaded { submission.code.puzzle(None)?.parameter_count() } else { 0 };
        let (overload, program) = (format!("-DGRIDSTEP_OVERLOAD={parameters}"), self.file_name());
        // With assertions, an index out of range fails every time and not only now and then.
        let common = [
            standard,
            &overload,
            "-w",
            "-D_GLIBCXX_ASSERTIONS",
            "call.cpp",
            "serve.cpp",
            "-o",
            &program,
        ];
        let tracing: &[&str] =
            if submission.purpose == Purpose::Trace { &["-DGRIDSTEP_TRACED"] } else { &[] };
        Ok([compiler, self.flags, tracing, &common, LINKING]
            .concat()
            .into_iter()
            .map(str::to_owned)
            .collect())
    }
}
