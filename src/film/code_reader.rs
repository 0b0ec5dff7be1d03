//! Reads a scene's `code`, from a file or from the script itself. The code is only ever parsed.

use std::collections::HashMap;
use std::fs::File;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use super::code::ShownCode;
use super::fields::{ScriptField, ScriptTable};
use super::limits;
use crate::input::{decode_source, read_limited};
use crate::locale::msg;
use crate::problem::Problem;
use crate::source::tree::Syntax;
use crate::source::{Language, highlight};

/// The value of `code`, and the language if the script gives one.
type CodeKey<'a> = (&'a str, Option<Language>);

pub struct CodeReader<'a> {
    /// The script's folder, which paths in the script are relative to.
    folder: &'a Path,
    read: HashMap<CodeKey<'a>, ShownCode>,
    latest: Option<ShownCode>,
    bytes: usize,
}

impl<'a> CodeReader<'a> {
    pub fn new(folder: &'a Path) -> Self {
        Self { folder, read: HashMap::new(), latest: None, bytes: 0 }
    }

    /// A scene with `lines` or `excerpt` and no `code` shows the latest code again.
    pub fn listing(&mut self, table: &ScriptTable<'a>) -> Result<Option<ShownCode>, Problem> {
        let needs_code = |field: &ScriptField| {
            field.refuse_key(msg!("film-key-needs", key = field.key, needed = "code"))
        };
        let lines = table.get("lines").or(table.get("excerpt"));
        let mut listing = match (table.get("code"), table.get("language"), lines) {
            (Some(code), ..) => self.cached(code, table.read("language", ScriptField::choice)?)?,
            (None, Some(language), _) => return Err(needs_code(language)),
            (None, None, Some(lines)) => self.latest.clone().ok_or_else(|| needs_code(lines))?,
            (None, None, None) => return Ok(None),
        };
        if let Some(field) = table.get("excerpt") {
            listing.shown = read_lines(field, 1..=listing.source.text.lines().count())?;
        }
        self.latest = Some(listing.clone());
        let lit = table.read("lines", |field| read_lines(field, listing.shown.clone()))?;
        Ok(Some(ShownCode { lit, ..listing }))
    }

    fn cached(
        &mut self,
        field: &ScriptField<'a>,
        language: Option<Language>,
    ) -> Result<ShownCode, Problem> {
        field.check_path_escapes()?;
        let key = (field.string()?, language);
        if let Some(listing) = self.read.get(&key) {
            return Ok(listing.clone());
        }
        let (text, files_language) = self.text_of(field)?;
        self.bytes += text.len();
        if self.bytes > limits::CODE_BYTES {
            return Err(field.refuse(msg!("film-limit-code", limit = limits::CODE_BYTES >> 10)));
        }
        if text.trim().is_empty() {
            return Err(field.refuse(msg!("code-empty")));
        }
        let syntax = match language.or(files_language) {
            Some(language) => Syntax::parse(&text, language),
            None => Syntax::parse_as_likeliest(&text),
        };
        let source = Arc::new(highlight("", &syntax));
        let listing = ShownCode { source, shown: 1..=text.lines().count(), lit: None };
        self.read.insert(key, listing.clone());
        Ok(listing)
    }

    /// The code without blank lines at its end, and its language if a file's name tells that.
    fn text_of(&self, field: &ScriptField) -> Result<(String, Option<Language>), Problem> {
        let value = field.string()?;
        let path = self.folder.join(value);
        let is_name = !value.contains(['\n', '=', ';', '{']);
        let language = Language::of(&path).filter(|_| is_name);
        match (language, path.is_file()) {
            (Some(_), true) => {
                let bytes = File::open(&path).and_then(read_limited).map_err(|error| {
                    field.refuse(msg!("film-file-unreadable", why = error.to_string()))
                })?;
                Ok((decode_source(&bytes).trim_end().to_owned(), language))
            }
            (Some(_), false) => {
                Err(field.refuse(msg!("film-no-file")).with_hint(msg!("mend-film-code")))
            }
            // Any other file stays unread, so that a script cannot put private text in a video.
            (None, true) => {
                Err(field.refuse(msg!("code-not-source")).with_hint(msg!("mend-film-code")))
            }
            (None, false) => Ok((dedented(value), None)),
        }
    }
}

/// The text without the indentation that all its lines share.
fn dedented(text: &str) -> String {
    let indent_of = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let filled = text.lines().filter(|line| !line.trim().is_empty());
    let shared = filled.map(indent_of).min().unwrap_or(0);
    let lines = text.trim_end().lines().map(|line| &line[shared.min(indent_of(line))..]);
    lines.collect::<Vec<_>>().join("\n")
}

/// Reads one line's number, or a range such as "4..6" in which either end may be left out.
fn read_lines(
    field: &ScriptField,
    within: RangeInclusive<usize>,
) -> Result<RangeInclusive<usize>, Problem> {
    let number = field.as_number().map(|number| number.to_string());
    let written = number.as_deref().or(field.string().ok()).unwrap_or_default();
    let (first, last) = written.split_once("..").unwrap_or((written, written));
    let line = |text: &str, usual: usize| match text.trim() {
        "" if !written.is_empty() => Some(usual),
        digits => digits.parse().ok(),
    };
    let (Some(first), Some(last)) = (line(first, *within.start()), line(last, *within.end()))
    else {
        return Err(field.refuse_value(msg!("wanted-lines")));
    };
    if let Some(line) = [first, last].into_iter().find(|it| !within.contains(it)) {
        return Err(field.refuse(msg!(
            "code-no-line",
            line = line,
            first = *within.start(),
            last = *within.end()
        )));
    }
    Ok(first.min(last)..=first.max(last))
}
