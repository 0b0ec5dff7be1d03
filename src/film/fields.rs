//! Typed reading of a script's TOML values, with errors that point at the key or the value.

use std::ops::{Range, RangeInclusive};
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use clap::ValueEnum;
use toml::de::{DeTable, DeValue};

use super::limits;
use super::span::StepSpan;
use super::staging::{Element, Hidden};
use crate::locale::text::{shorten, strip_controls};
use crate::locale::{Lang, Msg, msg};
use crate::model::StepRange;
use crate::problem::Problem;
use crate::style::flag_value;

const FILE_EXTENSIONS: [&str; 12] =
    ["json", "jsonl", "txt", "py", "js", "java", "cpp", "wav", "mp3", "m4a", "flac", "ogg"];

#[derive(Clone)]
pub struct ScriptField<'a> {
    pub key: &'a str,
    key_span: Range<usize>,
    value: &'a DeValue<'a>,
    span: Range<usize>,
    source: &'a Arc<str>,
}

/// The fields of a TOML table, in the order in which they are written.
pub struct ScriptTable<'a>(Vec<ScriptField<'a>>);

impl<'a> ScriptTable<'a> {
    pub fn new(table: &'a DeTable<'a>, source: &'a Arc<str>) -> Self {
        let field = |(key, value): (
            &'a toml::Spanned<toml::de::DeString<'a>>,
            &'a toml::Spanned<DeValue<'a>>,
        )| ScriptField {
            key: key.get_ref(),
            key_span: key.span(),
            value: value.get_ref(),
            span: value.span(),
            source,
        };
        let mut fields: Vec<_> = table.iter().map(field).collect();
        fields.sort_by_key(|field| field.key_span.start);
        Self(fields)
    }

    /// Refuses the first key that is not in `known`, and suggests the most similar one.
    pub fn allow_only(&self, known: &[&str]) -> Result<(), Problem> {
        let Some(stray) = self.0.iter().find(|field| !known.contains(&field.key)) else {
            return Ok(());
        };
        let problem = stray.refuse_key(msg!("film-unknown-key", key = shorten(stray.key, 40)));
        Err(problem.with_hint(match stray.key {
            "speak" => msg!("mend-speak-in-script"),
            key => nearest(key, known),
        }))
    }

    pub fn get(&self, key: &str) -> Option<&ScriptField<'a>> {
        self.0.iter().find(|field| field.key == key)
    }

    pub fn read<T>(
        &self,
        key: &str,
        read: impl FnOnce(&ScriptField<'a>) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        self.get(key).map(read).transpose()
    }
}

fn nearest(word: &str, known: &[&str]) -> Msg {
    let word = shorten(word, 40).to_lowercase();
    let all = known.join(", ");
    let distance = |it: &&&str| strsim::damerau_levenshtein(it, &word);
    match known.iter().min_by_key(distance).filter(|it| distance(it) <= (it.len() / 2).max(2)) {
        Some(closest) => msg!("mend-film-nearest", nearest = *closest, all = all),
        None => msg!("mend-film-any", all = all),
    }
}

impl<'a> ScriptField<'a> {
    pub fn refuse(&self, cause: Msg) -> Problem {
        Problem::error(cause).at(self.source, self.span.clone())
    }

    pub fn warn(&self, cause: Msg) -> Problem {
        Problem::warning(cause).at(self.source, self.span.clone())
    }

    /// Points another error's cause and hint at this field.
    pub fn refuse_for(&self, problem: &Problem) -> Problem {
        let refusal = self.refuse(problem.cause().clone());
        match problem.hint() {
            Some(hint) => refusal.with_hint(hint.clone()),
            None => refusal,
        }
    }

    pub fn refuse_key(&self, cause: Msg) -> Problem {
        Problem::error(cause).at(self.source, self.key_span.clone())
    }

    /// The error for a value of the wrong type or range. `wanted` describes a valid one.
    pub fn refuse_value(&self, wanted: Msg) -> Problem {
        self.refuse(msg!("film-bad-value", key = self.key, wanted = wanted))
    }

    pub fn table(&self) -> Option<ScriptTable<'a>> {
        Some(ScriptTable::new(self.value.as_table()?, self.source))
    }

    pub fn items(&self) -> Option<Vec<Self>> {
        let item = |value: &'a toml::Spanned<DeValue<'a>>| Self {
            value: value.get_ref(),
            span: value.span(),
            ..self.clone()
        };
        Some(self.value.as_array()?.iter().map(item).collect())
    }

    pub fn string(&self) -> Result<&'a str, Problem> {
        self.value.as_str().ok_or_else(|| self.refuse_value(msg!("wanted-text")))
    }

    /// Refuses a Windows path in double quotes, in which TOML has taken `\n` or `\t` for an escape.
    pub fn check_path_escapes(&self) -> Result<(), Problem> {
        let written = &self.source[self.span.clone()];
        let value = self.string()?;
        let extension = Path::new(value).extension().and_then(|it| it.to_str()).unwrap_or_default();
        let is_file_name = FILE_EXTENSIONS.iter().any(|it| it.eq_ignore_ascii_case(extension))
            && !value.contains(['[', '(', '=']);
        if is_file_name && written.contains('\\') && value.contains(char::is_control) {
            return Err(self.refuse(msg!("no-such-file")).with_hint(msg!("mend-backslash")));
        }
        Ok(())
    }

    pub fn boolean(&self) -> Result<bool, Problem> {
        self.value.as_bool().ok_or_else(|| self.refuse_value(msg!("wanted-truth")))
    }

    pub fn as_number(&self) -> Option<f64> {
        match self.value {
            DeValue::Integer(it) => {
                i64::from_str_radix(it.as_str(), it.radix()).ok().map(|it| it as f64)
            }
            DeValue::Float(it) => it.as_str().parse().ok(),
            _ => None,
        }
    }

    /// `None` unless the value is a list of nothing but numbers.
    pub fn numbers(&self) -> Option<Vec<f64>> {
        self.items()?.iter().map(Self::as_number).collect()
    }

    /// Reads a step that the scene goes through.
    pub fn step_of(&self, span: StepSpan) -> Result<usize, Problem> {
        let step = self.whole_number(0..=u32::MAX)? as usize;
        let StepRange { from, to } = span.range();
        if !(from..=to).contains(&step) {
            let cause = msg!("film-step-outside", key = step.to_string(), from = from, to = to);
            return Err(self.refuse(cause));
        }
        Ok(step)
    }

    pub fn number(&self, range: RangeInclusive<f64>) -> Result<f64, Problem> {
        let wanted = || {
            msg!("wanted-number", least = range.start().to_string(), most = range.end().to_string())
        };
        self.as_number()
            .filter(|number| range.contains(number))
            .ok_or_else(|| self.refuse_value(wanted()))
    }

    pub fn whole_number(&self, range: RangeInclusive<u32>) -> Result<u32, Problem> {
        match self.as_number() {
            Some(number)
                if f64::from(number as u32) == number && range.contains(&(number as u32)) =>
            {
                Ok(number as u32)
            }
            _ => Err(self.refuse_value(msg!(
                "wanted-whole-number",
                least = *range.start(),
                most = *range.end()
            ))),
        }
    }

    pub fn parsed<T: FromStr>(&self, wanted: Msg) -> Result<T, Problem> {
        self.value
            .as_str()
            .and_then(|text| text.parse().ok())
            .ok_or_else(|| self.refuse_value(wanted))
    }

    pub fn choice<T: ValueEnum>(&self) -> Result<T, Problem> {
        let given = self.as_number().map(|number| number.to_string());
        let given = given.as_deref().or(self.value.as_str()).unwrap_or_default();
        let ignore_case = false;
        T::from_str(given, ignore_case).map_err(|_| {
            let names: Vec<_> = T::value_variants().iter().cloned().map(flag_value).collect();
            let names: Vec<_> = names.iter().map(String::as_str).collect();
            self.refuse(msg!("film-bad-choice", key = self.key)).with_hint(nearest(given, &names))
        })
    }

    /// Whether the value is what `localized_text` reads, and not a table by step.
    pub fn is_text(&self) -> bool {
        let has_language = |table: ScriptTable| {
            [Lang::En, Lang::Ko].iter().any(|it| table.get(it.code()).is_some())
        };
        self.value.is_str() || self.table().is_some_and(has_language)
    }

    pub fn hidden(&self) -> Result<Hidden, Problem> {
        let items = self.items().ok_or_else(|| self.refuse_value(msg!("wanted-elements")))?;
        items.iter().map(Self::choice::<Element>).collect()
    }

    /// Reads a string, or a table with a string for each language. A missing language falls back on
    /// the other.
    pub fn localized_text(&self, lang: Lang) -> Result<String, Problem> {
        let Some(table) = self.table() else { return self.plain_text() };
        table.allow_only(&[Lang::En.code(), Lang::Ko.code()])?;
        let own = table.read(lang.code(), Self::plain_text)?;
        let other = table.read(lang.other().code(), Self::plain_text)?;
        own.or(other).ok_or_else(|| self.refuse_value(msg!("wanted-text")))
    }

    /// The value itself, or from a table by language, that of `lang` or else of the other.
    pub fn in_language(&self, lang: Lang) -> Result<Self, Problem> {
        let Some(table) = self.table() else { return Ok(self.clone()) };
        table.allow_only(&[Lang::En.code(), Lang::Ko.code()])?;
        let field = table.get(lang.code()).or(table.get(lang.other().code()));
        field.cloned().ok_or_else(|| self.refuse_value(msg!("wanted-text")))
    }

    fn plain_text(&self) -> Result<String, Problem> {
        let text = self.string()?.trim();
        if text.chars().count() > limits::TEXT_CHARS {
            return Err(self.refuse(msg!("film-limit-text", limit = limits::TEXT_CHARS)));
        }
        Ok(text.lines().map(strip_controls).collect::<Vec<_>>().join("\n"))
    }

    /// Reads a table whose keys are steps of the scene, or ranges of them such as "3..5".
    pub fn by_steps<T>(
        &self,
        span: StepSpan,
        read: impl Fn(&Self) -> Result<T, Problem>,
    ) -> Result<Vec<(RangeInclusive<usize>, T)>, Problem> {
        let ScriptTable(fields) =
            self.table().ok_or_else(|| self.refuse_value(msg!("wanted-by-step")))?;
        let range = span.range();
        let entry = |field: &Self| {
            let (first, last) = field.key.split_once("..").unwrap_or((field.key, field.key));
            let step = |text: &str| {
                text.parse().ok().filter(|step| (range.from..=range.to).contains(step))
            };
            let (Some(first), Some(last)) = (step(first), step(last)) else {
                return Err(field.refuse_key(msg!(
                    "film-step-outside",
                    key = shorten(field.key, 40),
                    from = range.from,
                    to = range.to
                )));
            };
            Ok((first.min(last)..=first.max(last), read(field)?))
        };
        fields.iter().map(entry).collect()
    }
}
