//! Errors and warnings, with the place that they point at.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};

use crate::locale::text::{shorten, strip_controls};
use crate::locale::{Lang, Msg, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    Error,
    Warning,
}

/// A byte range in a text. Its line number is looked up only if the problem is shown.
#[derive(Clone, Debug)]
struct TextLocation {
    text: Arc<str>,
    span: Range<usize>,
}

/// The line that a problem points at, cut to fit and safe to print.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Excerpt {
    pub line: usize,
    pub column: usize,
    pub before: String,
    pub marked: String,
    pub after: String,
}

/// Why an input cannot be used: the cause, the place, and a hint on how to fix it.
#[derive(Clone, Debug)]
pub struct Problem(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    severity: Severity,
    cause: Msg,
    hint: Option<Msg>,
    file: Option<Msg>,
    location: Option<TextLocation>,
}

impl Problem {
    pub(crate) fn new(severity: Severity, cause: Msg) -> Self {
        Self(Box::new(Details { severity, cause, hint: None, file: None, location: None }))
    }

    pub(crate) fn error(cause: impl Into<Msg>) -> Self {
        Self::new(Severity::Error, cause.into())
    }

    pub(crate) fn warning(cause: Msg) -> Self {
        Self::new(Severity::Warning, cause)
    }

    pub(crate) fn at(mut self, text: &Arc<str>, span: Range<usize>) -> Self {
        self.0.location = Some(TextLocation { text: Arc::clone(text), span });
        self
    }

    pub(crate) fn with_hint(mut self, hint: Msg) -> Self {
        self.0.hint = Some(hint);
        self
    }

    pub(crate) fn in_file(mut self, file: impl Into<Msg>) -> Self {
        self.0.file = Some(file.into());
        self
    }

    pub(crate) fn severity(&self) -> Severity {
        self.0.severity
    }

    pub(crate) fn cause(&self) -> &Msg {
        &self.0.cause
    }

    pub(crate) fn hint(&self) -> Option<&Msg> {
        self.0.hint.as_ref()
    }

    pub(crate) fn file(&self) -> Option<&Msg> {
        self.0.file.as_ref()
    }

    pub(crate) fn excerpt(&self) -> Option<Excerpt> {
        const CONTEXT_CHARS: usize = 28;
        let TextLocation { text, span } = self.0.location.as_ref()?;
        let (head, tail) = text.split_at(span.start);
        let before = &head[head.rfind('\n').map_or(0, |end| end + 1)..];
        let rest = &tail[..tail.find('\n').unwrap_or(tail.len())];
        let (marked, after) = rest.split_at(span.len().min(rest.len()));
        let column = before.chars().count() + 1;
        let cut = |text: &str| strip_controls(&shorten(text, CONTEXT_CHARS));
        let is_cut = marked.chars().nth(CONTEXT_CHARS).is_some();
        Some(Excerpt {
            line: head.bytes().filter(|byte| *byte == b'\n').count() + 1,
            column,
            before: match before.char_indices().nth_back(CONTEXT_CHARS) {
                Some((start, _)) => format!("…{}", strip_controls(&before[start..])),
                None => strip_controls(before),
            },
            marked: cut(marked),
            after: if is_cut { String::new() } else { cut(after) },
        })
    }

    /// The problem as a terminal shows it, with the offending line.
    pub fn render(&self, lang: Lang) -> String {
        let (level, name) = match self.severity() {
            Severity::Error => (Level::ERROR, msg!("problem-error")),
            Severity::Warning => (Level::WARNING, msg!("problem-warning")),
        };
        let title = level.with_name(lang.say(&name)).primary_title(lang.say(self.cause()));
        let mut group = annotate_snippets::Group::with_title(title);
        let origin = self.file().map(|file| Origin::path(lang.say(file)));
        if let Some(Excerpt { line, column, before, marked, after }) = self.excerpt() {
            let mark = AnnotationKind::Primary.span(before.len()..before.len() + marked.len());
            let snippet = Snippet::source([before, marked, after].concat()).line_start(line);
            group = group
                .elements(origin.map(|origin| origin.line(line).char_column(column)))
                .element(snippet.annotation(mark));
        } else {
            group = group.elements(origin);
        }
        let help = Level::HELP.with_name(lang.say(&msg!("problem-help")));
        let hint = self.hint().map(|hint| help.message(lang.say(hint)));
        let rendered = Renderer::plain().render(&[group.elements(hint)]);
        // The snippet is a cut line, so the true column comes from the origin and its own is empty.
        rendered.lines().filter(|line| line.trim() != ":::").collect::<Vec<_>>().join("\n")
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.render(Lang::En))
    }
}

impl std::error::Error for Problem {}
