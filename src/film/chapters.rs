//! A film's chapters, and the rules that video sites have for a list of them.

use std::fmt;

use super::timeline::Film;
use crate::locale::msg;
use crate::locale::text::format_duration;
use crate::problem::Problem;

/// YouTube ignores a list with fewer chapters, or with a shorter one.
const FEWEST_CHAPTERS: usize = 3;
const SHORTEST_CHAPTER_SECS: f64 = 10.0;

pub(crate) struct FilmChapter {
    pub start_secs: f64,
    pub name: String,
}

/// The line that a video's description takes.
impl fmt::Display for FilmChapter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", format_duration(self.start_secs), self.name)
    }
}

impl Film {
    /// The first chapter starts at 0:00, and gets `film_name` if the script starts none there.
    pub fn chapters(&self, film_name: &str) -> Vec<FilmChapter> {
        let mut chapters = Vec::new();
        for (index, scene) in self.scenes().iter().enumerate() {
            let Some(name) = &scene.chapter else { continue };
            if chapters.is_empty() && index > 0 {
                chapters.push(FilmChapter { start_secs: 0.0, name: film_name.into() });
            }
            let name = name.replace('\n', " ");
            chapters.push(FilmChapter { start_secs: self.start_of(index), name });
        }
        chapters
    }

    /// Why a video site would ignore these chapters, if it would.
    pub fn chapter_warning(&self, chapters: &[FilmChapter]) -> Option<Problem> {
        // A site knows only the whole seconds that are printed.
        let whole = |secs: f64| (secs + 1e-6).floor();
        let ends = chapters.iter().skip(1).map(|next| next.start_secs).chain([self.secs()]);
        let mut lengths =
            chapters.iter().zip(ends).map(|(it, end)| (it, whole(end) - whole(it.start_secs)));
        let cause = if (1..FEWEST_CHAPTERS).contains(&chapters.len()) {
            msg!("chapters-too-few", least = FEWEST_CHAPTERS)
        } else {
            let (chapter, secs) = lengths.find(|(_, secs)| *secs < SHORTEST_CHAPTER_SECS)?;
            msg!(
                "chapter-too-short",
                chapter = chapter.to_string(),
                secs = secs as u32,
                least = SHORTEST_CHAPTER_SECS as u32
            )
        };
        Some(Problem::warning(cause).with_hint(msg!("mend-chapters")))
    }
}
