//! Writes the shell command that repeats a recording, for the user to copy.

use std::ffi::OsString;

/// `gridstep` with these arguments, as it would be typed.
pub fn shell_command(arguments: &[OsString]) -> String {
    let words: Vec<_> = [&program()]
        .into_iter()
        .chain(arguments)
        .map(|it| it.to_string_lossy().into_owned())
        .collect();
    if cfg!(windows) { for_powershell(&words) } else { for_posix_shell(&words) }
}

fn is_plain(word: &str, signs: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || signs.contains(c))
}

fn for_posix_shell(words: &[String]) -> String {
    let quote = |word: &String| {
        if is_plain(word, "-_./:,") {
            word.clone()
        } else {
            shlex::try_quote(word).unwrap_or_default().into_owned()
        }
    };
    words.iter().map(quote).collect::<Vec<_>>().join(" ")
}

/// The older command prompt takes the same line, unless it starts with `&` or has single quotes.
fn for_powershell(words: &[String]) -> String {
    let quote = |word: &String| match word {
        _ if is_plain(word, r"-_./:\") => word.clone(),
        // PowerShell expands these within double quotes.
        _ if word.contains(['$', '`', '"']) => format!("'{}'", word.replace('\'', "''")),
        _ => format!("\"{word}\""),
    };
    let line = words.iter().map(quote).collect::<Vec<_>>().join(" ");
    // A quoted program is only a string, until `&` calls it.
    if line.starts_with(['"', '\'']) { format!("& {line}") } else { line }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn powershell_calls_a_quoted_program_and_expands_nothing() {
        let line = |words: &[&str]| {
            for_powershell(&words.iter().map(|it| it.to_string()).collect::<Vec<_>>())
        };
        assert_eq!(
            line(&[r"C:\앱\gridstep.exe", "3..9", "a,b"]),
            r#"C:\앱\gridstep.exe 3..9 "a,b""#
        );
        assert_eq!(
            line(&[r"C:\My Apps\g.exe", "it's $5.mp4"]),
            r#"& "C:\My Apps\g.exe" 'it''s $5.mp4'"#
        );
    }
}
