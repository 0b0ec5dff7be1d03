//! What a solver has to say for a step: a line of pseudo-code, a sentence and its variables.

use super::outline::Tone;
use crate::locale::Msg;

/// A line of pseudo-code, and the names of the steps that it is lit for.
pub(crate) struct CodeLine<Name: 'static> {
    pub text: &'static str,
    pub names: &'static [Name],
    /// The translation of a line that has prose in it, without the indentation.
    pub prose: Option<fn() -> Msg>,
}

pub(crate) const fn line<Name>(text: &'static str, names: &'static [Name]) -> CodeLine<Name> {
    CodeLine { text, names, prose: None }
}

impl<Name> CodeLine<Name> {
    pub const fn worded(self, prose: fn() -> Msg) -> Self {
        Self { prose: Some(prose), ..self }
    }

    pub fn shown(&self) -> Msg {
        let Some(prose) = self.prose else { return Msg::text(self.text) };
        let indent = &self.text[..self.text.len() - self.text.trim_start().len()];
        Msg::join([Msg::text(indent), prose()], "")
    }
}

/// The pseudo-code as the panel shows it.
pub(crate) struct CodeListing {
    pub lines: Vec<Msg>,
    /// The function that the pseudo-code calls, if there is one.
    pub function: &'static [&'static str],
}

/// What the caption and the code panel show for a step.
#[derive(Clone)]
pub(crate) struct Narration {
    /// The line of the pseudo-code, from 1. Step 0 is on none.
    pub line: usize,
    /// The line that is running within the function that `line` calls, from 1.
    pub inner_line: Option<usize>,
    pub say: Msg,
    /// The piece of a student's program that the sentence quotes between backticks.
    pub quoted_code: Option<String>,
    pub tone: Tone,
    /// True if a film's author wrote the sentence, which `tone` then does not describe.
    pub is_authors: bool,
}

impl Narration {
    pub fn by_author(words: Msg) -> Self {
        Self { is_authors: true, ..Self::without_line(words) }
    }

    /// A narration that lights no line of code: of step 0, or of many steps at once.
    pub fn without_line(say: Msg) -> Self {
        Self {
            line: 0,
            inner_line: None,
            say,
            quoted_code: None,
            tone: Tone::Neutral,
            is_authors: false,
        }
    }
}

/// The solver's variables at a step, and its answer so far.
pub(crate) struct Readout {
    pub variables: Vec<SolverVariable>,
    pub progress: SolverVariable,
}

pub(crate) struct SolverVariable {
    pub name: Msg,
    pub value: Msg,
}

impl SolverVariable {
    pub fn new(name: impl Into<Msg>, value: impl Into<Msg>) -> Self {
        Self { name: name.into(), value: value.into() }
    }

    /// A variable that may have no value yet.
    pub fn maybe(name: impl Into<Msg>, value: Option<impl Into<Msg>>) -> Self {
        Self::new(name, value.map_or(Msg::text("–"), Into::into))
    }
}
