//! Films: a list of scenes, and the frame to show at each time. A film is read from a TOML script,
//! or built from `record`'s options for a plain clip.

mod audio;
mod audio_reader;
mod captions;
mod case_cache;
mod case_files;
mod chapters;
mod code;
mod code_reader;
mod fields;
mod limits;
mod mark;
mod mark_reader;
mod narration;
mod pointer;
mod rules;
mod say;
mod scene;
mod scene_keys;
mod scene_reader;
mod script;
mod seam;
mod solved_case;
mod span;
mod staging;
mod take;
#[cfg(test)]
pub(crate) mod tests;
mod timeline;
mod timing;
mod timing_request;

pub(crate) use self::captions::Caption;
pub(crate) use self::chapters::FilmChapter;
pub(crate) use self::code::ShownCode;
pub(crate) use self::limits::{FPS, FilmLoad};
pub(crate) use self::mark::{Mark, MarkShape};
pub(crate) use self::narration::Utterance;
pub(crate) use self::scene::{Content, Scene, SceneStyle, StepsScene, TitleCard};
pub(crate) use self::script::{LoadedFilm, Overrides, Script};
pub(crate) use self::solved_case::SolvedCase;
pub(crate) use self::span::{OpenStepSpan, StepSpan};
pub(crate) use self::staging::{Element, Hidden, Staging};
pub(crate) use self::take::{Take, TakeExtras, TakeSetup, TakeSnapshot};
pub(crate) use self::timeline::{Film, Frame};
pub(crate) use self::timing::{Length, Timing};
