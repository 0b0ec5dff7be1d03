//! The bundled examples of Pillars & Beams.

use crate::locale::msg;
use crate::model::{Example, example};

pub const FILM: &str = include_str!("../../../assets/films/film-pillars.toml");
pub const ACTED_RULES: &str = include_str!("../../../assets/films/rules-pillars.toml");

#[rustfmt::skip]
pub fn examples() -> Vec<Example> {
    vec![
        example!(Official, "pillars", msg!("example-official", number = 1)),
        example!(Official, "pillars-2", msg!("example-official", number = 2)),
        example!(Showcase, "pillars-chain", msg!("title-pillars-chain"), msg!("lesson-pillars-chain")),
        example!(Showcase, "pillars-dependants", msg!("title-pillars-dependants"), msg!("lesson-pillars-dependants")),
        example!(Showcase, "pillars-stairs", msg!("title-pillars-stairs"), msg!("lesson-pillars-stairs")),
        example!(Showcase, "pillars-tower", msg!("title-pillars-tower"), msg!("lesson-pillars-tower")),
        example!(Showcase, "pillars-collapse", msg!("title-pillars-collapse"), msg!("lesson-pillars-collapse")),
        example!(Mistakes, "mistake-touching", msg!("title-touching"), msg!("mistake-touching")),
        example!(Mistakes, "mistake-missed-dependant", msg!("title-missed-dependant"), msg!("mistake-missed-dependant")),
        example!(Mistakes, "mistake-one-grid", msg!("title-one-grid"), msg!("mistake-one-grid")),
        example!(Mistakes, "mistake-right-end", msg!("title-right-end"), msg!("mistake-right-end")),
        example!(Mistakes, "mistake-one-neighbour", msg!("title-one-neighbour"), msg!("mistake-one-neighbour")),
        example!(Mistakes, "mistake-small-arrays", msg!("title-small-arrays"), msg!("mistake-small-arrays")),
        example!(Mistakes, "mistake-sort-without-kind", msg!("title-sort-without-kind"), msg!("mistake-sort-without-kind")),
    ]
}
