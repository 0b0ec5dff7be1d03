//! Starts the user's own text editor on a file.

use std::path::Path;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use bevy::prelude::*;

use crate::check::process::split_command;
use crate::check::search_path::user_command;

/// These need a terminal, which the window cannot lend them.
const TERMINAL_EDITORS: [&str; 12] =
    ["ed", "edit", "editor", "hx", "joe", "kak", "micro", "nano", "nvim", "pico", "vi", "vim"];

/// The command lines to try, in order. Each takes the file as its last argument.
#[derive(Resource, Clone)]
pub struct TextEditors(pub Vec<Vec<String>>);

impl Default for TextEditors {
    fn default() -> Self {
        // Never the file's own program on Windows or macOS, since that may run it.
        let usual: &[&str] = if cfg!(windows) {
            &["code.cmd", "notepad"]
        } else if cfg!(target_os = "macos") {
            &["code", "open -b com.microsoft.VSCode", "open -t"]
        } else {
            &["code", "xdg-open"]
        };
        let chosen = ["VISUAL", "EDITOR"].into_iter().filter_map(|name| std::env::var(name).ok());
        Self::of(chosen.chain(usual.iter().map(ToString::to_string)))
    }
}

impl TextEditors {
    fn of(lines: impl Iterator<Item = String>) -> Self {
        let has_window = |words: &Vec<String>| {
            let name = Path::new(&words[0]).file_stem().unwrap_or_default();
            TERMINAL_EDITORS.iter().all(|editor| name != *editor)
        };
        Self(lines.filter_map(|line| split_command(&line)).filter(has_window).collect())
    }

    /// Returns whether an editor opened. It may block for seconds, so it belongs in a job.
    pub fn open(&self, file: &Path) -> bool {
        // An absolute path cannot be taken for an option.
        let Ok(file) = std::path::absolute(file) else { return false };
        self.0.iter().any(|words| start(words, &file).is_ok_and(has_started_well))
    }
}

fn start(words: &[String], file: &Path) -> std::io::Result<Child> {
    let mut command = user_command(&words[0]);
    command.args(&words[1..]).arg(file);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    // In a group of its own, the editor outlives a Ctrl+C that stops gridstep.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(
        &mut command,
        crate::system::console::flags_for_children(),
    );
    command.spawn()
}

/// A launcher ends at once and says whether it worked, and an editor itself stays.
fn has_started_well(mut child: Child) -> bool {
    let deadline = Instant::now() + Duration::from_secs(3);
    while Instant::now() < deadline {
        if let Ok(Some(status)) = child.try_wait() {
            return status.success();
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_editor_for_the_terminal_is_passed_over_and_options_are_kept() {
        let lines = ["/usr/bin/vim -p", "", "'my editor' --new-window", "nano"];
        let editors = TextEditors::of(lines.into_iter().map(String::from));
        assert_eq!(editors.0, [["my editor", "--new-window"]]);
    }
}
