//! Makes a student's file runnable, in each language that the judge takes.

mod code;
mod compiler_output;
mod cpp;
pub mod functions;
mod java;
mod javascript;
mod newer_syntax;
mod own_names;
mod python;
mod scratch;
mod signature;
pub mod toolchain;

use std::ffi::OsString;
use std::process::Command;
use std::sync::Mutex;

use tempfile::TempDir;

pub use self::code::Code;
use self::compiler_output::CompilerOutput;
pub use self::java::restore_names;
use super::outcome::Crash;
use super::tool::{ToolOutput, ToolProcess, run_tool};
use crate::locale::text::{shorten, strip_controls};
use crate::locale::{Msg, msg};
use crate::model::ProbeSet;
use crate::problem::Problem;
use crate::source::Language;
use crate::system::interrupt::StopReason;

/// What a submission is built for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A check: many calls, and the lines of any crash.
    Check,
    /// Only the answers.
    Answer,
    /// A replay: the code has probes in it.
    Trace(ProbeSet),
}

impl Purpose {
    pub fn is_trace(self) -> bool {
        matches!(self, Self::Trace(_))
    }
}

/// A student's file, ready to run in a scratch folder that is deleted on drop.
pub struct Submission {
    pub code: Code,
    pub purpose: Purpose,
    /// Notes on features that the judge's older compiler or interpreter may refuse.
    pub judge_notes: Vec<Msg>,
    /// A debug build that is under way. It comes before `folder`, so that it is dropped first.
    early_build: Mutex<Option<Box<ToolProcess>>>,
    folder: TempDir,
    /// The program and its arguments.
    launch_words: Vec<OsString>,
}

/// A compiler has refused the code.
struct CompileError {
    output: String,
}

impl Submission {
    pub fn prepare(code: Code, purpose: Purpose) -> Result<Self, StopReason> {
        let folder = scratch::folder_for(code.language)?;
        let syntax = code.syntax();
        if !syntax.mentions(syntax.root(), "solution") {
            return Err(code.no_solution().into());
        }
        let judge_notes = newer_syntax::notes(&syntax);
        let mut this = Self {
            code,
            purpose,
            judge_notes,
            early_build: Mutex::default(),
            folder,
            launch_words: Vec::new(),
        };
        this.launch_words = match this.code.language {
            Language::Python => python::prepare(&this),
            Language::JavaScript => javascript::prepare(&this),
            Language::Java => java::prepare(&this),
            Language::Cpp => cpp::prepare(&mut this),
        }?;
        Ok(this)
    }

    pub fn command(&self) -> Command {
        self.scratch_command(&self.launch_words)
    }

    /// The command for a build whose crashes name their lines. Only C++ needs one.
    pub fn debug_command(&self) -> Result<Option<Command>, StopReason> {
        if self.code.language == Language::Cpp { cpp::debug_command(self) } else { Ok(None) }
    }

    /// The student's lines that a tool's output mentions, in order.
    pub fn lines_named_in(&self, output: &str) -> Vec<usize> {
        let mentions = output.split(self.code.language.scratch_name()).skip(1);
        let number = |rest: &str| {
            rest.strip_prefix(':')?.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
        };
        mentions.filter_map(number).collect()
    }

    /// A tool's output, with the student's own names in place of those in the scratch folder.
    pub fn with_original_names(&self, output: &str) -> String {
        java::restore_names(output)
            .replace(own_names::SUFFIX, "")
            .replace(self.code.language.scratch_name(), &self.code.file_name())
    }

    pub fn does_not_compile(&self, output: &str) -> Problem {
        const MOST_LINES: usize = 30;
        let output = self.with_original_names(output);
        let Code { text, language, .. } = &self.code;
        let CompilerOutput { messages, span } =
            CompilerOutput::read(&output, &self.code.file_name(), text, *language);
        let lines = messages.into_iter().take(MOST_LINES);
        let lines = lines.map(|line| Msg::Text(strip_controls(&shorten(line, 200))));
        let cause = Msg::join([msg!("does-not-compile")].into_iter().chain(lines), "\n");
        let mut problem = Problem::error(cause).in_file(&*self.code.path);
        if let Some(span) = span {
            problem = problem.at(&text.as_str().into(), span);
        }
        match self.judge_notes.first() {
            Some(note) => problem.with_hint(note.clone()),
            None => problem,
        }
    }

    pub fn does_not_load(&self, crash: &Crash) -> Problem {
        const MISSING_MODULE: [&str; 2] = ["ModuleNotFoundError", "Cannot find module"];
        const NESTED: [&str; 2] =
            ["module 'solution' has no attribute 'solution'", "no `solution` at the top level"];
        let message = strip_controls(&shorten(&self.with_original_names(&crash.message), 300));
        let cause = if MISSING_MODULE.iter().any(|sign| message.contains(sign)) {
            msg!("module-missing", message = message)
        } else if NESTED.iter().any(|sign| message.contains(sign)) {
            msg!("solution-nested")
        } else if message.contains("ReadsInput") {
            msg!("check-reads-input")
        } else {
            msg!("does-not-load", message = message)
        };
        let lines = self.quote(&crash.lines).into_iter().map(Msg::Text);
        Problem::error(Msg::join([cause].into_iter().chain(lines), "\n")).in_file(&*self.code.path)
    }

    /// The source of the first few of these lines, each after its file's name and its number.
    pub fn quote(&self, lines: &[usize]) -> Vec<String> {
        const MOST_LINES: usize = 5;
        let mut lines = lines.to_vec();
        lines.dedup();
        let quote = |line: &usize| {
            let code = shorten(self.code.text.lines().nth(line.checked_sub(1)?)?.trim(), 100);
            Some(strip_controls(&format!("{}:{line}: {code}", self.code.path.display())))
        };
        lines.iter().filter_map(quote).take(MOST_LINES).collect()
    }

    fn write(&self, name: &str, content: &str) -> Result<(), Problem> {
        let path = self.folder.path().join(name);
        let written = path.parent().map_or(Ok(()), std::fs::create_dir_all);
        written
            .and_then(|()| std::fs::write(&path, content))
            .map_err(|it| crate::system::output::write_failure(&path, it))
    }

    fn write_source(&self, content: &str) -> Result<(), Problem> {
        self.write(self.code.language.scratch_name(), content)
    }

    /// A command that runs in the scratch folder.
    fn scratch_command(&self, words: &[impl AsRef<std::ffi::OsStr>]) -> Command {
        let mut command = toolchain::command(words);
        command.current_dir(self.folder.path());
        // A killed compiler leaves its temporary files behind, so they go in the scratch folder
        // too.
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.folder.path())));
        command
    }

    /// The inner error means that the compiler refused the code, and the outer one that it gave no
    /// verdict.
    fn compile(&self, words: &[impl AsRef<str>]) -> Result<Result<(), CompileError>, StopReason> {
        let words: Vec<_> = words.iter().map(AsRef::as_ref).collect();
        match run_tool(self.scratch_command(&words))? {
            Some(ToolOutput { succeeded: true, .. }) => Ok(Ok(())),
            Some(ToolOutput { output, stderr, .. }) => {
                Ok(Err(CompileError { output: stderr + &output }))
            }
            None => Err(msg!("no-toolchain", tool = words[0]).into()),
        }
    }
}

fn command_words(words: &[&str]) -> Vec<OsString> {
    words.iter().map(OsString::from).collect()
}
