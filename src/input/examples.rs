//! The bundled examples, embedded from `assets/puzzles`.

use super::{Loaded, Origin, read};
use crate::locale::{Msg, msg};
use crate::puzzle::{Case, PuzzleKind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Group {
    Official,
    Showcase,
    Mistakes,
}

impl Group {
    pub fn title(self) -> Msg {
        match self {
            Self::Official => msg!("group-official"),
            Self::Showcase => msg!("group-showcase"),
            Self::Mistakes => msg!("group-mistakes"),
        }
    }
}

pub struct Example {
    pub name: &'static str,
    pub group: Group,
    title: Msg,
    lesson: Option<Msg>,
    json: &'static str,
}

impl Example {
    pub fn load(&self) -> Loaded {
        let mut found = read(&Msg::text(self.name), self.json.as_bytes(), None);
        for case in found.iter_mut().filter_map(|found| found.case.as_mut().ok()) {
            (case.title, case.lesson) = (Some(self.title.clone()), self.lesson.clone());
        }
        Loaded { origin: Origin::Example(self.name), puzzle: None, found }
    }

    pub fn case(&self) -> Case {
        self.load().found.remove(0).case.expect("the embedded examples are valid")
    }
}

macro_rules! example {
    ($group:ident, $name:literal, $title:expr $(, $lesson:expr)?) => {
        Example {
            name: $name,
            group: Group::$group,
            title: $title,
            lesson: None$(.or(Some($lesson)))?,
            json: include_str!(concat!("../../assets/puzzles/", $name, ".json")),
        }
    };
}

#[rustfmt::skip]
pub fn all() -> Vec<Example> {
    vec![
        example!(Official, "distancing", msg!("example-official", number = 1)),
        example!(Official, "shisen", msg!("example-official", number = 1)),
        example!(Official, "shisen-2", msg!("example-official", number = 2)),
        example!(Official, "shisen-3", msg!("example-official", number = 3)),
        example!(Official, "shisen-4", msg!("example-official", number = 4)),
        example!(Official, "pillars", msg!("example-official", number = 1)),
        example!(Official, "pillars-2", msg!("example-official", number = 2)),
        example!(Showcase, "distancing-diagonals", msg!("title-distancing-diagonals"), msg!("lesson-distancing-diagonals")),
        example!(Showcase, "distancing-lines", msg!("title-distancing-lines"), msg!("lesson-distancing-lines")),
        example!(Showcase, "distancing-hall", msg!("title-distancing-hall"), msg!("lesson-distancing-hall")),
        example!(Showcase, "shisen-z-and-u", msg!("title-shisen-z-and-u"), msg!("lesson-shisen-z-and-u")),
        example!(Showcase, "shisen-outside", msg!("title-shisen-outside"), msg!("lesson-shisen-outside")),
        example!(Showcase, "shisen-chain", msg!("title-shisen-chain"), msg!("lesson-shisen-chain")),
        example!(Showcase, "shisen-deadlock", msg!("title-shisen-deadlock"), msg!("lesson-shisen-deadlock")),
        example!(Showcase, "pillars-chain", msg!("title-pillars-chain"), msg!("lesson-pillars-chain")),
        example!(Showcase, "pillars-dependants", msg!("title-pillars-dependants"), msg!("lesson-pillars-dependants")),
        example!(Showcase, "pillars-stairs", msg!("title-pillars-stairs"), msg!("lesson-pillars-stairs")),
        example!(Showcase, "pillars-tower", msg!("title-pillars-tower"), msg!("lesson-pillars-tower")),
        example!(Mistakes, "mistake-one-diagonal", msg!("title-one-diagonal"), msg!("mistake-one-diagonal")),
        example!(Mistakes, "mistake-one-partition", msg!("title-one-partition"), msg!("mistake-one-partition")),
        example!(Mistakes, "mistake-rows-only", msg!("title-rows-only"), msg!("mistake-rows-only")),
        example!(Mistakes, "mistake-ignores-partition", msg!("title-ignores-partition"), msg!("mistake-ignores-partition")),
        example!(Mistakes, "mistake-three-deep", msg!("title-three-deep"), msg!("mistake-three-deep")),
        example!(Mistakes, "mistake-last-verdict", msg!("title-last-verdict"), msg!("mistake-last-verdict")),
        example!(Mistakes, "mistake-wraps", msg!("title-wraps"), msg!("mistake-wraps")),
        example!(Mistakes, "mistake-no-restart", msg!("title-no-restart"), msg!("mistake-no-restart")),
        example!(Mistakes, "mistake-extra-turns", msg!("title-extra-turns"), msg!("mistake-extra-turns")),
        example!(Mistakes, "mistake-skips-corner", msg!("title-skips-corner"), msg!("mistake-skips-corner")),
        example!(Mistakes, "mistake-one-l", msg!("title-one-l"), msg!("mistake-one-l")),
        example!(Mistakes, "mistake-upper-is-left", msg!("title-upper-is-left"), msg!("mistake-upper-is-left")),
        example!(Mistakes, "mistake-every-order", msg!("title-every-order"), msg!("mistake-every-order")),
        example!(Mistakes, "mistake-keeps-globals", msg!("title-keeps-globals"), msg!("mistake-keeps-globals")),
        example!(Mistakes, "mistake-touching", msg!("title-touching"), msg!("mistake-touching")),
        example!(Mistakes, "mistake-missed-dependant", msg!("title-missed-dependant"), msg!("mistake-missed-dependant")),
        example!(Mistakes, "mistake-one-grid", msg!("title-one-grid"), msg!("mistake-one-grid")),
        example!(Mistakes, "mistake-right-end", msg!("title-right-end"), msg!("mistake-right-end")),
        example!(Mistakes, "mistake-one-neighbour", msg!("title-one-neighbour"), msg!("mistake-one-neighbour")),
        example!(Mistakes, "mistake-small-arrays", msg!("title-small-arrays"), msg!("mistake-small-arrays")),
        example!(Mistakes, "mistake-sort-without-kind", msg!("title-sort-without-kind"), msg!("mistake-sort-without-kind")),
    ]
}

pub fn of(puzzle: PuzzleKind) -> impl Iterator<Item = Example> {
    all().into_iter().filter(move |example| example.case().puzzle() == puzzle)
}

pub fn by_puzzle() -> impl Iterator<Item = Example> {
    PuzzleKind::ALL.into_iter().flat_map(of)
}

pub fn find(name: &str) -> Option<Example> {
    all().into_iter().find(|example| example.name == name)
}

/// The example whose name was probably meant.
pub fn nearest(name: &str) -> Option<&'static str> {
    let names = all().into_iter().map(|example| example.name);
    let scored = names.map(|known| (strsim::damerau_levenshtein(known, name), known));
    scored.min().filter(|(distance, _)| *distance <= 2).map(|(_, known)| known)
}
