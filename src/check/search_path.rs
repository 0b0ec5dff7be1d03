//! Starts the user's own programs where their terminal would find them.

use std::ffi::{OsStr, OsString};
use std::process::Command;
use std::sync::OnceLock;

use super::tool::run_tool;

/// All that macOS gives an app that is opened from Finder.
const BARE_PATH: &str = "/usr/bin:/bin:/usr/sbin:/sbin";
/// Where Homebrew and the installers of Node and Python put their programs.
const USUAL_FOLDERS: &str = "/opt/homebrew/bin:/usr/local/bin";

pub fn user_command(program: impl AsRef<OsStr>) -> Command {
    static TERMINAL_PATH: OnceLock<OsString> = OnceLock::new();
    let mut command = Command::new(program);
    if std::env::var_os("PATH").is_some_and(|path| path == BARE_PATH) {
        let folders =
            || format!("{}:{USUAL_FOLDERS}", shell_path().as_deref().unwrap_or(BARE_PATH));
        command.env("PATH", TERMINAL_PATH.get_or_init(|| folders().into()));
    }
    command
}

/// The PATH of the user's shell. It is an interactive one, since only those load nvm or pyenv.
fn shell_path() -> Option<String> {
    let mut shell = Command::new(std::env::var_os("SHELL")?);
    shell.args(["-i", "-l", "-c", "echo; /usr/bin/env"]);
    let printed = run_tool(shell).ok()??.output;
    printed.lines().rev().find_map(|line| line.strip_prefix("PATH=")).map(str::to_owned)
}
