//! The bundled examples of Distancing.

use crate::locale::msg;
use crate::model::{Example, example};

pub const FILM: &str = include_str!("../../../assets/films/film-distancing.toml");
pub const ACTED_RULES: &str = include_str!("../../../assets/films/rules-distancing.toml");

#[rustfmt::skip]
pub fn examples() -> Vec<Example> {
    vec![
        example!(Official, "distancing", msg!("example-official", number = 1)),
        example!(Showcase, "distancing-diagonals", msg!("title-distancing-diagonals"), msg!("lesson-distancing-diagonals")),
        example!(Showcase, "distancing-lines", msg!("title-distancing-lines"), msg!("lesson-distancing-lines")),
        example!(Showcase, "distancing-hall", msg!("title-distancing-hall"), msg!("lesson-distancing-hall")),
        example!(Showcase, "distancing-full-house", msg!("title-distancing-full-house"), msg!("lesson-distancing-full-house")),
        example!(Mistakes, "mistake-one-diagonal", msg!("title-one-diagonal"), msg!("mistake-one-diagonal")),
        example!(Mistakes, "mistake-one-partition", msg!("title-one-partition"), msg!("mistake-one-partition")),
        example!(Mistakes, "mistake-rows-only", msg!("title-rows-only"), msg!("mistake-rows-only")),
        example!(Mistakes, "mistake-ignores-partition", msg!("title-ignores-partition"), msg!("mistake-ignores-partition")),
        example!(Mistakes, "mistake-three-deep", msg!("title-three-deep"), msg!("mistake-three-deep")),
        example!(Mistakes, "mistake-last-verdict", msg!("title-last-verdict"), msg!("mistake-last-verdict")),
        example!(Mistakes, "mistake-wraps", msg!("title-wraps"), msg!("mistake-wraps")),
    ]
}
