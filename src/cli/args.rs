//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use super::DEFAULT_SEED;
use crate::film::OpenCourse;
use crate::locale::Lang;
use crate::playback::{Pace, Playback};
use crate::puzzle::view::View;
use crate::puzzle::{Comparison, Options, PuzzleKind, Strategy, Turns};
use crate::style::{Layout, Size, Theme};

/// Three Kakao coding-test puzzles, animated step by step.
///
/// With no command, opens the window. Press ? there for the keys.
#[derive(Parser)]
#[command(name = "gridstep", version, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub window: WindowArgs,
    /// Language of sentences and errors [default: the window's last, or the system's]
    #[arg(
        long,
        global = true,
        display_order = 100,
        hide_possible_values = true,
        value_name = "en|ko"
    )]
    pub lang: Option<Lang>,
    /// Colours of the window and of recordings [default: the window's last, or dark]
    #[arg(long, global = true, display_order = 101)]
    pub theme: Option<Theme>,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the bundled examples, or print one, or a film's script
    Examples(ExamplesArgs),
    /// Print each case's answer as one line of JSON
    Solve(InputArgs),
    /// Print each step as one line of JSON
    Trace(InputArgs),
    /// Write an MP4, a GIF or PNG pictures of a case or a film's script, without a window
    Record(RecordArgs),
    /// Look for an input on which your solution is wrong (runs it with your rights: no sandbox)
    Check(CheckArgs),
    /// Print random cases within the judge's guarantees, one a line
    Generate(GenerateArgs),
}

#[derive(Args, Clone, Copy, Default, PartialEq)]
pub struct CaseArgs {
    /// Take only this case, counting from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub case: Option<u32>,
    /// Which puzzle the input is, where its text leaves that open
    #[arg(long)]
    pub puzzle: Option<PuzzleKind>,
    /// Shisen-Sho: how often a path may turn, whatever the file says
    #[arg(long)]
    pub turns: Option<Turns>,
    /// How to solve it [default: probe, routes or local, or yours with --solution]
    #[arg(long)]
    pub strategy: Option<Strategy>,
}

impl CaseArgs {
    pub fn options(self) -> Options {
        Options { strategy: self.strategy, turns: self.turns, ..Options::default() }
    }
}

#[derive(Args, Clone, Default, PartialEq)]
pub struct SolutionArgs {
    /// Run your own .py, .js, .java or .cpp as the strategy `yours` (with your rights: no sandbox)
    #[arg(long, value_name = "FILE", group = "program")]
    pub solution: Option<PathBuf>,
    /// The same for a program in any language, as for `check`
    #[arg(long = "command", value_name = "COMMAND", group = "program")]
    pub command_line: Option<String>,
    /// Make every line of your solution a step
    #[arg(long, requires = "solution")]
    pub every_line: bool,
}

#[derive(Args, Default, PartialEq)]
pub struct WindowArgs {
    /// Files, folders, example names, or - for standard input [default: where it was left]
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
    #[command(flatten)]
    pub select: CaseArgs,
    #[command(flatten)]
    pub yours: SolutionArgs,
    /// Open at the state after this many steps
    #[arg(long, value_name = "N")]
    pub step: Option<usize>,
    /// Show two strategies side by side, such as local,rescan, or both rules with `turns`
    #[arg(long, value_name = "A,B")]
    pub compare: Option<Comparison>,
    /// Size of the window [default: its last, or 1280x720]
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    /// How long each step takes [default: explain]
    #[arg(long)]
    pub pace: Option<Pace>,
    /// Panels to show [default: full]
    #[arg(long)]
    pub layout: Option<Layout>,
}

#[derive(Args)]
pub struct ExamplesArgs {
    /// Print this example's file, or the script of a film such as film-pillars
    pub name: Option<String>,
    /// List the bundled films instead
    #[arg(long, conflicts_with = "name")]
    pub films: bool,
}

#[derive(Args)]
pub struct InputArgs {
    /// A file, a folder, an example's name, or - for standard input
    pub input: PathBuf,
    #[command(flatten)]
    pub select: CaseArgs,
    #[command(flatten)]
    pub yours: SolutionArgs,
}

#[derive(Args)]
pub struct RecordArgs {
    #[command(flatten)]
    pub source: InputArgs,
    /// The file to write: .mp4, .gif or .png (one numbered picture a step, unless --step is given)
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
    /// Size in pixels [default: 1920x1080, or 800x450 for a GIF]
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    /// Frames a second [default: 30, or 25 for a GIF]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=120))]
    pub fps: Option<u32>,
    /// Play from state A to state B, backwards if B comes first; either may be left out
    #[arg(long, value_name = "A..B")]
    pub steps: Option<OpenCourse>,
    /// Frame the cells from one corner to another, in the puzzle's own coordinates
    #[arg(long, value_name = "A,B,C,D", allow_hyphen_values = true)]
    pub view: Option<View>,
    /// Write one picture, of the state after this many steps
    #[arg(long, value_name = "N", conflicts_with_all = ["steps", "speed", "duration", "subtitles", "title"])]
    pub step: Option<usize>,
    /// How long each step takes [default: explain]
    #[arg(long)]
    pub pace: Option<Pace>,
    /// Speed, from 0.25 to 64 [default: 1]
    #[arg(long, value_parser = speed, conflicts_with = "duration")]
    pub speed: Option<f64>,
    /// Fit the clip to this length, hurrying routine steps before events
    #[arg(long, value_name = "SECS", value_parser = seconds)]
    pub duration: Option<f64>,
    /// Panels to show [default: full, or board for a GIF and for square or portrait sizes]
    #[arg(long)]
    pub layout: Option<Layout>,
    /// Leave the ground of a PNG clear
    #[arg(long)]
    pub transparent: bool,
    /// Open with a card that bears this text, or else the case's own title
    #[arg(long, value_name = "TEXT", num_args = 0..=1, default_missing_value = "")]
    pub title: Option<String>,
    /// Write the narration to this SubRip file, in place of the drawn caption
    #[arg(long, value_name = "FILE.srt")]
    pub subtitles: Option<PathBuf>,
    /// Show two strategies side by side, such as local,rescan, or both rules with `turns`
    #[arg(long, value_name = "A,B")]
    pub compare: Option<Comparison>,
    /// Replace files that are already there
    #[arg(long)]
    pub force: bool,
    /// For the window: report progress on standard output, and stop when standard input closes
    #[arg(long, hide = true)]
    pub supervised: bool,
}

#[derive(Args)]
pub struct CheckArgs {
    /// Your solution as you would submit it: .py, .js, .java or .cpp
    #[arg(required_unless_present = "command")]
    pub solution: Option<PathBuf>,
    /// Your own cases, to try first: files, folders or examples
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
    /// Run this for each case instead: the case as JSON in, the answer as JSON out
    #[arg(long)]
    pub command: Option<String>,
    /// Which puzzle it solves [default: told by the parameters of `solution`]
    #[arg(long)]
    pub puzzle: Option<PuzzleKind>,
    /// Another seed gives other random cases
    #[arg(long, default_value_t = DEFAULT_SEED)]
    pub seed: u64,
    /// How many cases to try
    #[arg(long, default_value_t = 2_000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub cases: u32,
    /// How long one call may take
    #[arg(long, value_name = "SECS", default_value_t = 10.0, value_parser = seconds)]
    pub timeout: f64,
    /// Print the result as one JSON object
    #[arg(long)]
    pub json: bool,
    /// Open the counterexample in the window, with your code replayed on it
    #[arg(long)]
    pub open: bool,
    /// Keep the counterexample as a puzzle file
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Let --save replace a file that is already there
    #[arg(long, requires = "save")]
    pub force: bool,
    /// Check again each time that the solution is saved
    #[arg(long, requires = "solution")]
    pub watch: bool,
}

#[derive(Args)]
pub struct GenerateArgs {
    pub puzzle: PuzzleKind,
    /// The same seed gives the same cases
    #[arg(long, default_value_t = DEFAULT_SEED)]
    pub seed: u64,
    /// How many cases to print
    #[arg(long, default_value_t = 1)]
    pub count: usize,
    /// The side of the board, or n for Pillars & Beams [default: small, and varying]
    #[arg(long)]
    pub size: Option<i32>,
    /// Shisen-Sho: how often a path may turn
    #[arg(long)]
    pub turns: Option<Turns>,
    /// Shisen-Sho: only boards that can be cleared
    #[arg(long)]
    pub solvable: bool,
}

fn speed(text: &str) -> Result<f64, &'static str> {
    let speed = text.trim_end_matches(['x', '×']).parse().ok();
    speed.filter(|speed| Playback::SPEEDS.contains(speed)).ok_or("give a number from 0.25 to 64")
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    let secs = text.parse().ok().filter(|secs| (0.01..=86_400.0).contains(secs));
    secs.ok_or("give a number of seconds from 0.01 to 86400")
}
