//! Writes the shell command that repeats a recording, for the user to copy.

use std::ffi::OsString;

/// `gridstep` with these arguments, as it would be typed.
pub fn shell_command(arguments: &[OsString]) -> String {
    let quote = |argument: &OsString| {
        let word = argument.to_string_lossy();
        if word.chars().all(|c| c.is_alphanumeric() || "-_./:,".contains(c)) {
            word.into_owned()
        } else if cfg!(windows) {
            format!("\"{word}\"")
        } else {
            shlex::try_quote(&word).unwrap_or_default().into_owned()
        }
    };
    [&program()].into_iter().chain(arguments).map(quote).collect::<Vec<_>>().join(" ")
}

/// How to name this program in a shell: `gridstep` if `PATH` finds this very file, or else its
/// path.
fn program() -> OsString {
    let Ok(own) = std::env::current_exe().and_then(std::fs::canonicalize) else {
        return "gridstep".into();
    };
    let name = format!("gridstep{}", std::env::consts::EXE_SUFFIX);
    let paths = std::env::var_os("PATH").unwrap_or_default();
    let found =
        std::env::split_paths(&paths).find_map(|folder| folder.join(&name).canonicalize().ok());
    if found == Some(own) {
        "gridstep".into()
    } else {
        std::env::current_exe().unwrap_or_default().into()
    }
}
