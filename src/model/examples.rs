//! The bundled examples, embedded from `assets/puzzles`.

use crate::locale::{Msg, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ExampleGroup {
    Official,
    Showcase,
    Mistakes,
}

impl ExampleGroup {
    pub fn title(self) -> Msg {
        match self {
            Self::Official => msg!("group-official"),
            Self::Showcase => msg!("group-showcase"),
            Self::Mistakes => msg!("group-mistakes"),
        }
    }
}

pub(crate) struct Example {
    pub name: &'static str,
    pub group: ExampleGroup,
    pub title: Msg,
    /// What the example is there to show.
    pub lesson: Option<Msg>,
    pub json: &'static str,
}

macro_rules! example {
    ($group:ident, $name:literal, $title:expr $(, $lesson:expr)?) => {
        $crate::model::Example {
            name: $name,
            group: $crate::model::ExampleGroup::$group,
            title: $title,
            lesson: None$(.or(Some($lesson)))?,
            json: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/puzzles/", $name, ".json")),
        }
    };
}
pub(crate) use example;
