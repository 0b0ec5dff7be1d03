//! The kinds of scene, and the keys that each may have.

use super::fields::ScriptTable;
use crate::locale::msg;
use crate::problem::Problem;

/// Keys of the whole film, which TOML takes for the last scene's if they are added at the end.
const FILM_KEYS: [&str; 6] = ["version", "size", "fps", "sound", "music", "volume"];
const COMMON_KEYS: [&str; 6] = ["secs", "chapter", "lang", "theme", "keys", "voice"];
const CODE_KEYS: [&str; 6] = ["code", "lines", "excerpt", "language", "say", "heading"];
const CASE_KEYS: [&str; 17] = [
    "case",
    "marks",
    "pointer",
    "hide",
    "number",
    "steps",
    "hold",
    "view",
    "strategy",
    "turns",
    "compare",
    "speed",
    "pace",
    "motion",
    "layout",
    "every_line",
    "decisions",
];

#[derive(Clone, Copy, PartialEq)]
pub enum SceneKind {
    TitleCard,
    Rules,
    /// Steps of a case, perhaps with code beside them.
    Steps,
    /// Code, and no board.
    Code,
}

impl SceneKind {
    const ALL: [Self; 4] = [Self::TitleCard, Self::Rules, Self::Steps, Self::Code];

    /// Refuses unknown keys, and with a different message, keys of another kind of scene.
    pub fn of(table: &ScriptTable) -> Result<Self, Problem> {
        if let Some(stray) = FILM_KEYS.iter().find_map(|key| table.get(key)) {
            return Err(stray.refuse_key(msg!("film-key-of-film", key = stray.key)));
        }
        let mut known = Self::ALL[..3].iter().flat_map(|kind| kind.keys()).collect::<Vec<_>>();
        known.extend(COMMON_KEYS);
        table.allow_only(&known)?;

        let has = |key| table.get(key).is_some();
        let kind = if has("title") {
            Self::TitleCard
        } else if has("rules") {
            Self::Rules
        } else if ["code", "lines", "excerpt"].into_iter().any(has) && !has("case") && !has("steps")
        {
            Self::Code
        } else {
            Self::Steps
        };
        let own_keys = kind.keys();
        for other in Self::ALL {
            let keys = other.keys();
            let mut foreign_keys = keys.iter().filter(|key| !own_keys.contains(key));
            let Some(stray) = foreign_keys.find_map(|key| table.get(key)) else { continue };
            let cause = match (kind, other) {
                (Self::Code, Self::Steps) => {
                    msg!("film-key-needs", key = stray.key, needed = "steps")
                }
                _ if has(own_keys[0]) => {
                    msg!("film-key-elsewhere", key = stray.key, kind = own_keys[0])
                }
                _ => msg!("film-key-needs", key = stray.key, needed = keys[0]),
            };
            return Err(stray.refuse_key(cause).with_hint(msg!("mend-film-kinds")));
        }
        Ok(kind)
    }

    /// The first key names the kind.
    fn keys(self) -> Vec<&'static str> {
        match self {
            Self::TitleCard => vec!["title", "text"],
            Self::Rules => vec!["rules", "only"],
            Self::Steps => [&CASE_KEYS[..], &CODE_KEYS].concat(),
            Self::Code => CODE_KEYS.into(),
        }
    }
}
