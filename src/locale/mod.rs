//! Translation. A [`Msg`] holds a message's id and arguments, and a [`Lang`] formats it from the
//! Fluent files when it is shown.

mod particle;
#[cfg(test)]
mod tests;
pub(crate) mod text;

use std::fmt::Display;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

/// A language that gridstep speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Korean.
    Ko,
}

/// Who reads a message about a student's program.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Audience {
    /// Its author, to whom it is "your code".
    #[default]
    Student,
    /// Somebody who watches a film, to whom it is "a solution".
    Viewer,
    /// A student who has opened a bundled program, which is "the model solution".
    ModelReader,
}

macro_rules! sources {
    ($lang:literal) => {
        sources!($lang: "app", "check", "commands", "distancing", "examples", "film", "input", "pillars", "reader", "replay", "shisen", "sound", "usage")
    };
    ($lang:literal: $($file:literal),*) => {
        concat!($(include_str!(concat!("../../assets/locales/", $lang, "/", $file, ".ftl"))),*)
    };
}

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| Lang::En.load());
static KOREAN: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| Lang::Ko.load());

impl Lang {
    /// The language of the user's system, or English.
    pub fn system() -> Self {
        match sys_locale::get_locale() {
            Some(locale) if locale.split(['-', '_']).next() == Some("ko") => Self::Ko,
            _ => Self::En,
        }
    }

    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ko => "ko",
        }
    }

    pub(crate) fn other(self) -> Self {
        match self {
            Self::En => Self::Ko,
            Self::Ko => Self::En,
        }
    }

    /// Formats a message in this language.
    pub(crate) fn say(self, message: &Msg) -> String {
        self.say_to(Audience::Student, message)
    }

    pub(crate) fn say_to(self, audience: Audience, message: &Msg) -> String {
        match message {
            Msg::Text(text) => text.clone(),
            Msg::Number(number) => number.to_string(),
            Msg::Joined { parts, separator } => {
                let parts: Vec<_> = parts.iter().map(|part| self.say_to(audience, part)).collect();
                parts.join(separator)
            }
            Msg::Template { id, args } => self.fill(audience, id, args),
        }
    }

    fn fill(self, audience: Audience, id: &str, args: &[(&'static str, Msg)]) -> String {
        let bundle = match self {
            Self::En => &*ENGLISH,
            Self::Ko => &*KOREAN,
        };
        let mut values = FluentArgs::with_capacity(args.len() + 1);
        let audience_name = match audience {
            Audience::Student => "student",
            Audience::Viewer => "viewer",
            Audience::ModelReader => "model",
        };
        values.set("audience", audience_name);
        for (name, value) in args {
            match value {
                Msg::Number(number) => values.set(*name, *number),
                other => values.set(*name, self.say_to(audience, other)),
            }
        }
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            debug_assert!(false, "no message {id}");
            return id.to_owned();
        };
        let mut errors = Vec::new();
        let sentence = bundle.format_pattern(pattern, Some(&values), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        sentence
    }

    fn source(self) -> &'static str {
        match self {
            Self::En => sources!("en"),
            Self::Ko => sources!("ko"),
        }
    }

    fn load(self) -> FluentBundle<FluentResource> {
        const TESTED: &str = "the embedded messages are valid";
        let mut bundle = FluentBundle::new_concurrent(vec![self.code().parse().expect(TESTED)]);
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(self.source().to_owned()).expect(TESTED);
        bundle.add_resource(resource).expect(TESTED);
        bundle.add_function("JOSA", with_particle).expect(TESTED);
        bundle
    }
}

/// The Fluent function `JOSA($word, "은", "는")`, which appends the Korean particle that fits the
/// word.
fn with_particle<'a>(args: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [word, FluentValue::String(after_consonant), FluentValue::String(after_vowel)] = args
    else {
        return FluentValue::Error;
    };
    match word {
        FluentValue::String(word) => particle::attach(word, after_consonant, after_vowel).into(),
        FluentValue::Number(number) => {
            particle::attach(&number.as_string(), after_consonant, after_vowel).into()
        }
        _ => FluentValue::Error,
    }
}

/// A message for the user, not yet in any language.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Msg {
    Template { id: &'static str, args: Vec<(&'static str, Msg)> },
    Joined { parts: Vec<Msg>, separator: &'static str },
    Text(String),
    Number(i64),
}

impl Msg {
    /// Text that reads the same in every language, made safe to print.
    pub fn text(text: impl Display) -> Self {
        Self::Text(crate::locale::text::strip_controls(&text.to_string()))
    }

    pub fn join(parts: impl IntoIterator<Item = Msg>, separator: &'static str) -> Self {
        Self::Joined { parts: parts.into_iter().collect(), separator }
    }

    /// Joins two sentences with a space.
    pub fn then(self, next: Msg) -> Self {
        Self::join([self, next], " ")
    }
}

impl From<&str> for Msg {
    fn from(text: &str) -> Self {
        Self::text(text)
    }
}

impl From<String> for Msg {
    fn from(text: String) -> Self {
        Self::text(text)
    }
}

impl From<&std::path::Path> for Msg {
    fn from(path: &std::path::Path) -> Self {
        Self::text(path.display())
    }
}

impl From<char> for Msg {
    fn from(character: char) -> Self {
        Self::text(character)
    }
}

macro_rules! numbers_into_msg {
    ($($number:ty),*) => {$(
        impl From<$number> for Msg {
            fn from(number: $number) -> Self {
                Self::Number(number as i64)
            }
        }
    )*};
}
numbers_into_msg!(u8, i32, u32, u64, usize);

/// A message from `assets/locales`, with its arguments by name.
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::locale::Msg::Template {
            id: $id,
            args: vec![$((stringify!($name), $crate::locale::Msg::from($value))),*],
        }
    };
}
pub(crate) use msg;
