//! Finds the installed compiler or interpreter of each language.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use crate::check::recent::Recent;
use crate::check::search_path::user_command;
use crate::check::tool::{ToolOutput, run_tool};
use crate::locale::{Msg, msg};
use crate::problem::Problem;
use crate::source::Language;
use crate::system::interrupt::StopReason;

/// An installed compiler or interpreter.
#[derive(Clone)]
pub struct FoundTool {
    /// The program, and any arguments that it always needs.
    pub words: &'static [&'static str],
    /// What it printed when it was tried.
    pub output: String,
    pub stderr: String,
}

/// What a user without the language should install.
pub fn how_to_install(language: Language) -> Msg {
    match language {
        Language::Python => msg!("mend-python"),
        Language::JavaScript => msg!("mend-node"),
        Language::Java => msg!("mend-java"),
        Language::Cpp => msg!("mend-cpp"),
    }
}

pub fn is_installed(language: Language) -> bool {
    find(language).is_ok()
}

/// The first of the language's usual tools that works.
pub fn find(language: Language) -> Result<FoundTool, StopReason> {
    // A replay builds the code twice. A tool that is replaced meanwhile is still noticed soon.
    static FOUND: [Recent<FoundTool>; Language::ALL.len()] =
        [const { Recent::lasting(Duration::from_secs(10)) }; _];
    FOUND[language as usize].get(|| try_each_tool(language))
}

fn try_each_tool(language: Language) -> Result<FoundTool, StopReason> {
    const PYTHON_PROBE: &str =
        "import sys; assert sys.version_info >= (3, 7); print(sys.executable)";
    let (candidates, arguments): (&[&'static [&'static str]], &[&str]) = match language {
        // On Windows `python` may be a stub that fails, so each candidate has to prove itself.
        Language::Python => {
            (&[&["python3"], &["python"], &["py", "-3"]], &["-X", "utf8", "-c", PYTHON_PROBE])
        }
        Language::JavaScript => (&[&["node"], &["nodejs"]], &["--version"]),
        Language::Java => (&[&["javac"]], &["-J-XshowSettings:properties", "-version"]),
        Language::Cpp => (&[&["g++"], &["clang++"], &["c++"]], &["--version"]),
    };
    for &words in candidates {
        let finished = run_tool(command(&[words, arguments].concat()))?;
        if let Some(ToolOutput { succeeded: true, output, stderr }) = finished {
            return Ok(FoundTool { words, output, stderr });
        }
    }
    let missing = msg!("no-toolchain", tool = candidates[0][0]);
    Err(Problem::error(missing).with_hint(how_to_install(language)).into())
}

pub fn command(words: &[impl AsRef<std::ffi::OsStr>]) -> Command {
    let mut command = user_command(&words[0]);
    command.args(&words[1..]);
    // Java announces each of these among the solution's prints, and the judge has none of them.
    for name in ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS"] {
        command.env_remove(name);
    }
    command
}

/// The `java` that belongs to a `javac`. The one on the PATH may be too old for its classes.
pub fn java_of(javac: &FoundTool) -> String {
    let home = javac.stderr.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    let folder = home.map(|home| Path::new(home).join("bin")).filter(|folder| folder.is_dir());
    folder.unwrap_or_default().join("java").display().to_string()
}
