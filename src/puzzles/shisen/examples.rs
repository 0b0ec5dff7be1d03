//! The bundled examples of Shisen-Sho.

use crate::locale::msg;
use crate::model::{Example, example};

pub const FILM: &str = include_str!("../../../assets/films/film-shisen.toml");
pub const ACTED_RULES: &str = include_str!("../../../assets/films/rules-shisen.toml");

#[rustfmt::skip]
pub fn examples() -> Vec<Example> {
    vec![
        example!(Official, "shisen", msg!("example-official", number = 1)),
        example!(Official, "shisen-2", msg!("example-official", number = 2)),
        example!(Official, "shisen-3", msg!("example-official", number = 3)),
        example!(Official, "shisen-4", msg!("example-official", number = 4)),
        example!(Showcase, "shisen-z-and-u", msg!("title-shisen-z-and-u"), msg!("lesson-shisen-z-and-u")),
        example!(Showcase, "shisen-outside", msg!("title-shisen-outside"), msg!("lesson-shisen-outside")),
        example!(Showcase, "shisen-chain", msg!("title-shisen-chain"), msg!("lesson-shisen-chain")),
        example!(Showcase, "shisen-deadlock", msg!("title-shisen-deadlock"), msg!("lesson-shisen-deadlock")),
        example!(Showcase, "shisen-algorithms", msg!("title-shisen-algorithms"), msg!("lesson-shisen-algorithms")),
        example!(Mistakes, "mistake-no-restart", msg!("title-no-restart"), msg!("mistake-no-restart")),
        example!(Mistakes, "mistake-extra-turns", msg!("title-extra-turns"), msg!("mistake-extra-turns")),
        example!(Mistakes, "mistake-skips-corner", msg!("title-skips-corner"), msg!("mistake-skips-corner")),
        example!(Mistakes, "mistake-one-l", msg!("title-one-l"), msg!("mistake-one-l")),
        example!(Mistakes, "mistake-upper-is-left", msg!("title-upper-is-left"), msg!("mistake-upper-is-left")),
        example!(Mistakes, "mistake-every-order", msg!("title-every-order"), msg!("mistake-every-order")),
        example!(Mistakes, "mistake-keeps-globals", msg!("title-keeps-globals"), msg!("mistake-keeps-globals")),
    ]
}
