//! A value of any shape, as the probes log it.

use serde::Deserialize;
use serde_json::Value;

use super::values::shown_value;
use crate::check::languages::restore_names;
use crate::locale::text::strip_controls;
use crate::puzzles::replay::CollectionKind;
use crate::source::Language;

#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    Scalar(Value),
    Container(Compound),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Compound {
    pub kind: CollectionKind,
    /// How many entries it really has, which may be more than were logged.
    pub size: usize,
    /// The name of an object's class. It is empty for a plain object of JavaScript.
    pub type_name: String,
    pub entries: Vec<DatumEntry>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DatumEntry {
    /// A map's key, or a field's name.
    pub key: Option<Datum>,
    pub value: Datum,
}

impl From<Value> for Datum {
    /// A container is logged as its kind, its size, perhaps a name, and then what it holds.
    fn from(logged: Value) -> Self {
        let Value::Array(words) = logged else { return Self::Scalar(logged) };
        let mut words = words.into_iter();
        let kind = words.next().and_then(|it| CollectionKind::deserialize(it).ok());
        let kind = kind.unwrap_or(CollectionKind::Other);
        let size = words.next().and_then(|it| it.as_u64()).unwrap_or(0) as usize;
        let is_named = matches!(kind, CollectionKind::Object | CollectionKind::Other);
        let name = if is_named { words.next() } else { None };
        let type_name = name.as_ref().and_then(Value::as_str).map(plain_name).unwrap_or_default();
        let has_keys = matches!(kind, CollectionKind::Object | CollectionKind::Map);
        let entries = std::iter::from_fn(|| {
            let key = if has_keys { Some(words.next()?.into()) } else { None };
            Some(DatumEntry { key, value: words.next()?.into() })
        });
        Self::Container(Compound { kind, size, type_name, entries: entries.collect() })
    }
}

fn plain_name(logged: &str) -> String {
    strip_controls(&restore_names(logged))
}

impl Datum {
    pub fn tuple(items: Vec<Self>) -> Self {
        let size = items.len();
        let entries = items.into_iter().map(|value| DatumEntry { key: None, value }).collect();
        Self::Container(Compound {
            kind: CollectionKind::Tuple,
            size,
            type_name: String::new(),
            entries,
        })
    }

    pub fn container(&self) -> Option<&Compound> {
        if let Self::Container(container) = self { Some(container) } else { None }
    }

    pub fn is_opaque(&self) -> bool {
        self.container().is_some_and(|it| it.kind == CollectionKind::Other)
    }

    /// Every scalar within it, in order.
    pub fn scalars(&self) -> Vec<&Value> {
        match self {
            Self::Scalar(value) => vec![value],
            Self::Container(it) => it.entries.iter().flat_map(|it| it.value.scalars()).collect(),
        }
    }

    /// What equal items have in common, even if one is a list and the other a tuple.
    pub fn identity(&self) -> String {
        match self {
            Self::Scalar(value) => format!("{value},"),
            // The name tells the members of an enum apart.
            Self::Container(it) if self.is_opaque() => format!("{},", it.type_name),
            Self::Container(it) => it.entries.iter().map(|it| it.value.identity()).collect(),
        }
    }

    /// Nested lists as plain JSON, as an array's snapshot has them.
    pub fn to_array(&self) -> Value {
        match self {
            Self::Scalar(value) => value.clone(),
            Self::Container(it) => it.entries.iter().map(|it| it.value.to_array()).collect(),
        }
    }

    /// As the student's language writes it.
    pub fn text(&self, language: Language) -> String {
        match self {
            Self::Scalar(value) => shown_value(value.clone(), language).text,
            Self::Container(container) => {
                let mut items = container.item_texts(language);
                if items.len() < container.size {
                    items.push("…".into());
                }
                let [opening, closing] = container.brackets();
                format!("{opening}{}{closing}", items.join(", "))
            }
        }
    }
}

impl Compound {
    /// Whether it finds values by their keys. JavaScript uses plain objects for that too.
    pub fn is_keyed(&self) -> bool {
        self.kind == CollectionKind::Map
            || self.kind == CollectionKind::Object && self.type_name.is_empty()
    }

    /// What a search for an item compares it with: a map's keys, or else the values.
    pub fn members(&self) -> impl Iterator<Item = &Datum> {
        self.entries.iter().map(|entry| entry.key.as_ref().unwrap_or(&entry.value))
    }

    pub fn brackets(&self) -> [String; 2] {
        let [opening, closing] = match self.kind {
            CollectionKind::Other => return [format!("<{}", self.type_name), ">".into()],
            CollectionKind::Set => ["{", "}"],
            _ if self.is_keyed() => ["{", "}"],
            CollectionKind::Tuple | CollectionKind::Object => ["(", ")"],
            _ => ["[", "]"],
        };
        [format!("{}{opening}", self.type_name), closing.into()]
    }

    pub fn item_texts(&self, language: Language) -> Vec<String> {
        let text = |DatumEntry { key, value }: &DatumEntry| match key {
            None => value.text(language),
            Some(key) => {
                let sign = if self.is_keyed() { ": " } else { "=" };
                format!("{}{sign}{}", self.key_text(key, language), value.text(language))
            }
        };
        self.entries.iter().map(text).collect()
    }

    pub fn key_text(&self, key: &Datum, language: Language) -> String {
        match key {
            Datum::Scalar(Value::String(field)) if self.kind == CollectionKind::Object => {
                plain_name(field)
            }
            _ => key.text(language),
        }
    }
}
