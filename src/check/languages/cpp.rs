//! Compiles a C++ solution together with its harness.

use std::ffi::OsString;
use std::process::Command;

use super::toolchain;
use super::{Purpose, Submission, own_names, signature};
use crate::check::tool::{ToolOutput, ToolProcess};
use crate::locale::msg;
use crate::model::ProbeSet;
use crate::source::Language;
use crate::system::interrupt::StopReason;

/// Symbols are hidden, so that the libraries do not take a student's global for a function of that
/// name.
const ON_LINUX: &[&str] = &["-fvisibility=hidden", "-ldl"];
/// Linux's 8 MiB of stack, where MinGW gives 2, and no library to find on the PATH.
const WITH_MINGW: &[&str] = &["-Wl,--stack,8388608", "-static"];
const WITH_MICROSOFTS_LINKER: &[&str] = &["-Wl,/STACK:8388608"];

/// With these, an index out of range fails every time and not only now and then.
const ASSERTIONS: &[&str] =
    &["-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"];

/// The standards to try, in order. The older is the judge's: it compiles faster, and has fewer
/// names to clash with.
const STANDARDS: [&str; 2] = ["-std=gnu++17", "-std=gnu++20"];

const OWN_NAMES: &str = "own_names.hpp";

struct Build {
    name: &'static str,
    flags: &'static [&'static str],
}

const PLAIN: Build = Build { name: "solution", flags: &["-O1"] };
const SANITIZED: Build = Build { name: "sanitized", flags: &["-g1", "-fsanitize=address"] };

pub fn prepare(submission: &mut Submission) -> Result<Vec<OsString>, StopReason> {
    submission.code.puzzle(None)?;
    submission.write_source(&format!("{}\n", submission.code.text))?;
    submission.write("call.cpp", include_str!("../../../assets/harness/call.cpp"))?;
    submission.write("serve.cpp", include_str!("../../../assets/harness/serve.cpp"))?;
    submission.write("probes.hpp", include_str!("../../../assets/harness/probes.hpp"))?;
    submission.write("trace.hpp", include_str!("../../../assets/harness/trace.hpp"))?;
    submission.write("values.hpp", include_str!("../../../assets/harness/values.hpp"))?;
    submission.write("writer.hpp", include_str!("../../../assets/harness/writer.hpp"))?;
    submission.write("checks.hpp", include_str!("../../../assets/harness/checks.hpp"))?;
    submission
        .write("stand-ins/bits/stdc++.h", include_str!("../../../assets/harness/stdc++.h"))?;
    submission.write(OWN_NAMES, "")?;
    // A compiler uses one core, so a second can have the debug build ready in case of a crash.
    if submission.purpose == Purpose::Check
        && std::thread::available_parallelism().is_ok_and(|cores| cores.get() > 1)
        && let Ok(mut early_build) = submission.early_build.lock()
    {
        *early_build = ToolProcess::start(
            submission.scratch_command(&SANITIZED.words(submission, STANDARDS[0])?),
        )
        .map(Box::new);
    }
    if PLAIN.compile(submission)? != STANDARDS[0] {
        submission.judge_notes.push(msg!("newer-cpp"));
    }
    Ok(vec![PLAIN.program(submission)])
}

/// The command for the sanitized build. `None` where the compiler has no address sanitizer, as with
/// MinGW.
pub fn debug_command(submission: &Submission) -> Result<Option<Command>, StopReason> {
    let early_build = submission.early_build.lock().ok().and_then(|mut build| build.take());
    let built = match early_build.map(|build| build.finish()).transpose() {
        Ok(Some(ToolOutput { succeeded: true, .. })) => Ok(()),
        Ok(_) => SANITIZED.compile(submission).map(drop),
        Err(stop) => Err(stop),
    };
    match built {
        Ok(()) => {
            let mut command = submission.scratch_command(&[SANITIZED.program(submission)]);
            command.env(
                "ASAN_OPTIONS",
                "handle_abort=1:handle_sigill=1:handle_sigtrap=1:detect_leaks=0:print_legend=0",
            );
            Ok(Some(command))
        }
        Err(StopReason::Failed(_)) => Ok(None),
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

    /// Returns the standard under which the code compiled.
    fn compile(&self, submission: &Submission) -> Result<&'static str, StopReason> {
        let [older, newer] = STANDARDS;
        let attempt = |standard| submission.compile(&self.words(submission, standard)?);
        let mut outcome = attempt(older)?;
        if let Err(error) = &outcome
            && let Some(header) = own_names::header(&submission.code.syntax(), &error.output)
        {
            submission.write(OWN_NAMES, &header)?;
            outcome = attempt(older)?;
        }
        match outcome {
            Ok(()) => Ok(older),
            Err(_) if attempt(newer)?.is_ok() => Ok(newer),
            Err(error) => Err(submission.does_not_compile(&error.output).into()),
        }
    }

    /// The compiler's command line.
    fn words(&self, submission: &Submission, standard: &str) -> Result<Vec<String>, StopReason> {
        let compiler = toolchain::find(Language::Cpp)?;
        let is_overloaded = signature::definitions(&submission.code.syntax()).len() > 1;
        let parameters =
            if is_overloaded { submission.code.puzzle(None)?.parameter_count() } else { 0 };
        let overload = format!("-DGRIDSTEP_OVERLOAD={parameters}");
        let program = self.file_name();
        let files = ["-idirafter", "stand-ins", "call.cpp", "serve.cpp", "-o", &program];
        let tracing: &[&str] = match submission.purpose {
            Purpose::Trace(ProbeSet::Basic) => &["-DGRIDSTEP_TRACED"],
            // Optimising so many templates would double the time that they take to compile.
            Purpose::Trace(ProbeSet::Decisions) => {
                &["-DGRIDSTEP_TRACED", "-DGRIDSTEP_DECISIONS", "-O0"]
            }
            Purpose::Check | Purpose::Answer => &[],
        };
        let groups: [&[&str]; 7] = [
            compiler.words,
            self.flags,
            &[standard, &overload, "-w"],
            tracing,
            ASSERTIONS,
            &files,
            linker_flags(&compiler.output),
        ];
        Ok(groups.concat().into_iter().map(str::to_owned).collect())
    }
}

/// The linker flags for this system. `version` is the compiler's `--version` output.
fn linker_flags(version: &str) -> &'static [&'static str] {
    match std::env::consts::OS {
        "linux" => ON_LINUX,
        "windows" if version.contains("windows-msvc") => WITH_MICROSOFTS_LINKER,
        "windows" => WITH_MINGW,
        _ => &[],
    }
}
