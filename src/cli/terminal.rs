//! Results to standard output, everything else to standard error.

use std::fmt::Display;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::film::SceneStyle;
use crate::locale::{Lang, Msg, msg};
use crate::problem::Problem;
use crate::style::Theme;
use crate::system::output::to_stderr;

#[derive(Clone, Copy)]
pub struct Terminal {
    pub lang: Lang,
    /// `--lang` and `--theme`, if given. Without them, the window uses what it remembers.
    pub asked_lang: Option<Lang>,
    pub asked_theme: Option<Theme>,
}

impl Terminal {
    /// Prints lines to standard output. A closed pipe ends the printing, and is not an error.
    pub fn print(self, lines: impl IntoIterator<Item = impl Display>) -> Result<(), Problem> {
        let mut out = io::BufWriter::new(io::stdout().lock());
        let written = lines.into_iter().try_for_each(|line| writeln!(out, "{line}"));
        match written.and_then(|()| out.flush()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Problem::error(msg!("cannot-write", why = error.to_string())))
            }
            _ => Ok(()),
        }
    }

    pub fn note(self, message: &Msg) {
        to_stderr(&self.lang.say(message));
    }

    pub fn report(self, problem: &Problem) {
        to_stderr(&problem.render(self.lang));
    }

    /// Reports the first few problems, and how many more there are.
    pub fn report_all<'p>(self, problems: impl IntoIterator<Item = &'p Problem>) {
        const SHOWN: usize = 20;
        let mut problems = problems.into_iter();
        for problem in problems.by_ref().take(SHOWN) {
            self.report(problem);
        }
        let count = problems.count();
        if count > 0 {
            self.note(&msg!("more-problems", count = count));
        }
    }

    /// A bar that is drawn only if standard error is a terminal, and wiped when it is dropped.
    pub fn progress_bar(self, total: u64, message: &Msg) -> ProgressBar {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {elapsed}");
        ProgressBar::new(total)
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
            .with_message(self.lang.say(message))
            .with_finish(ProgressFinish::AndClear)
    }

    /// The style for a film whose script and flags name none.
    pub fn default_style(self) -> SceneStyle {
        SceneStyle { lang: self.lang, ..SceneStyle::default() }
    }
}
