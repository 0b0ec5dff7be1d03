//! Runs the program that turns a sentence into a sound file.
//!
//! No shell is involved, and the sentence goes only to the program's standard input.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::check::process::{Process, ProcessEvent, split_command};
use crate::locale::text::{shorten, strip_controls};
use crate::locale::{Lang, Msg, msg};
use crate::problem::Problem;
use crate::system::interrupt::StopReason;

/// Enough for a neural voice to load its model on a slow machine.
const TIMEOUT: Duration = Duration::from_secs(60);
const WINDOWS_SCRIPT: &str = include_str!("../../../assets/platforms/speak.ps1");

pub enum SpeechProgram {
    System,
    /// A program and its arguments, in which `{out}` and `{lang}` are filled in.
    Command(Vec<String>),
}

impl SpeechProgram {
    /// Reads the value of `--speak`.
    pub fn new(line: &str) -> Result<Self, Msg> {
        if line == "system" {
            return Ok(Self::System);
        }
        let words =
            split_command(line).filter(|words| words[1..].iter().any(|it| it.contains("{out}")));
        words.map(Self::Command).ok_or(msg!("speech-needs-out"))
    }

    fn command(&self, lang: Lang, out: &Path) -> Command {
        let words = match self {
            Self::System => system_words(std::env::consts::OS, lang),
            Self::Command(words) => words.iter().map(String::as_str).collect(),
        };
        let filled = |word: &&str| {
            word.replace("{lang}", lang.code()).replace("{out}", &out.to_string_lossy())
        };
        let mut command = Command::new(words[0]);
        command.args(words[1..].iter().map(filled));
        // For PowerShell, whose script must hold no path. The last makes Python read the sentence as UTF-8.
        command.env("GRIDSTEP_OUT", out).env("GRIDSTEP_LANG", lang.code()).env("PYTHONUTF8", "1");
        command
    }

    /// Has the sentence spoken into `out`, which must not exist yet.
    pub fn speak(&self, sentence: &str, lang: Lang, out: &Path) -> Result<(), StopReason> {
        self.speak_within(TIMEOUT, sentence, lang, out)
    }

    fn speak_within(
        &self,
        timeout: Duration,
        sentence: &str,
        lang: Lang,
        out: &Path,
    ) -> Result<(), StopReason> {
        let command = self.command(lang, out);
        let program = command.get_program().to_string_lossy().into_owned();
        let hint = if matches!(self, Self::System) {
            msg!("mend-system-voice")
        } else {
            msg!("mend-speak")
        };
        let mut process = Process::start(command, "").map_err(|it| it.with_hint(hint.clone()))?;
        process.send(sentence);
        process.close_input();
        let deadline = Instant::now() + timeout;
        let words = shorten(sentence, 40);
        loop {
            match process.next_event(deadline)? {
                ProcessEvent::OutputClosed => break,
                // The user has chosen this program, and a large model may well need the memory.
                ProcessEvent::Line(_) | ProcessEvent::TooMuchMemory => {}
                ProcessEvent::Timeout | ProcessEvent::TooMuchOutput => {
                    let secs = timeout.as_secs() as u32;
                    return Err(msg!(
                        "speech-hangs",
                        program = program,
                        words = words,
                        secs = secs
                    )
                    .into());
                }
            }
        }
        let exit = process.wait_for_exit_until(deadline);
        let cause = match exit.status {
            Some(status) if status.success() && out.is_file() => return Ok(()),
            Some(status) if status.success() => msg!("speech-no-file", program = program),
            Some(status) => {
                msg!("speech-fails", program = program, words = words, status = status.to_string())
            }
            None => msg!(
                "speech-hangs",
                program = program,
                words = words,
                secs = timeout.as_secs() as u32
            ),
        };
        let complaint = exit.stderr.lines().rfind(|line| !line.trim().is_empty());
        let complaint = complaint.map(|line| Msg::text(shorten(&strip_controls(line.trim()), 200)));
        let cause = Msg::join([cause].into_iter().chain(complaint), " ");
        Err(Problem::error(cause).with_hint(hint).into())
    }
}

fn system_words(system: &str, lang: Lang) -> Vec<&'static str> {
    match system {
        "macos" => {
            let voice = if lang == Lang::Ko { "Yuna" } else { "Samantha" };
            vec!["say", "-v", voice, "-o", "{out}", "--data-format=LEI16@22050", "-f", "-"]
        }
        "windows" => {
            vec!["powershell", "-NoProfile", "-NonInteractive", "-Command", WINDOWS_SCRIPT]
        }
        _ => vec!["espeak-ng", "-v", "{lang}", "-b", "1", "-w", "{out}", "--stdin"],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
    fn a_voice_that_hangs_is_stopped_whether_or_not_its_output_is_open() {
        for script in ["sleep 600", "exec >&-; sleep 600"] {
            let program = SpeechProgram::new(&format!("sh -c '{script}' {{out}}")).unwrap();
            let result = program.speak_within(
                Duration::from_secs(1),
                "Hello",
                Lang::En,
                Path::new("unused"),
            );
            let Err(StopReason::Failed(problem)) = result else { panic!("{script} did not fail") };
            assert!(problem.to_string().contains("has not spoken “Hello” after 1 s"), "{problem}");
        }
    }

    #[test]
    fn the_script_for_windows_needs_no_quoting_and_has_nothing_filled_in() {
        assert!(!WINDOWS_SCRIPT.contains(['"', '#']) && !WINDOWS_SCRIPT.contains("{out}"));
    }
}
