//! Three Kakao coding-test puzzles, animated step by step.
//!
//! [`read_cases`] finds the [`Case`]s in a text. A case gives its [`Answer`], or a [`Run`] with
//! every step that the solver took:
//!
//! ```
//! use gridstep::{Lang, Options, read_cases};
//!
//! let cases = read_cases("example", br#"2, 4, ["NRYN", "ARYA"]"#)?;
//! assert_eq!(cases[0].solve(Options::default()).to_string(), r#""RYAN""#);
//!
//! let run = cases[0].trace(Options::default())?;
//! assert_eq!(run.sentence(1, Lang::En), "Try A: can (1, 0) be joined to (1, 3)?");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! With the default `app` feature, the `scene` module brings cases into a Bevy app as entities
//! and resources.

#![warn(clippy::too_many_lines)]
// Without the `app` feature only the terminal commands are built, and they leave code unused.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

mod check;
mod cli;
mod film;
mod input;
mod locale;
mod model;
mod playback;
mod problem;
mod puzzles;
#[cfg(feature = "app")]
mod record;
#[cfg(feature = "app")]
pub mod scene;
mod sound;
mod source;
mod style;
mod syntax;
mod system;
#[cfg(feature = "app")]
mod window;

pub use cli::run_cli;
pub use input::read_cases;
pub use locale::Lang;
pub use model::{Answer, Cell, Options, PuzzleKind, Strategy, TooManySteps, Turns};
pub use playback::{Heading, Playback, PlaybackCommand};
pub use problem::Problem;
pub use puzzles::pillars::{Part, PartKind};
pub use puzzles::shisen::Letter;
pub use puzzles::{Case, Run};
