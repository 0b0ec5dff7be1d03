//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use super::usage::words;
use super::values::{any_whole, parsed, seconds, speed, whole};
use crate::check::Effort;
use crate::film::{FPS, OpenCourse};
use crate::locale::{Lang, msg};
use crate::playback::Pace;
use crate::puzzle::view::View;
use crate::puzzle::{Comparison, Options, PuzzleKind, Strategy, Turns};
use crate::style::{Layout, Size, Theme};

#[derive(Parser)]
#[command(name = "gridstep", version, max_term_width = 100, about = words(msg!("usage-about")))]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    #[command(flatten)]
    pub window: WindowArgs,
    #[arg(
        long,
        global = true,
        display_order = 100,
        hide_possible_values = true,
        value_name = "en|ko"
    )]
    #[arg(help = words(msg!("usage-lang")))]
    pub lang: Option<Lang>,
    #[arg(long, global = true, display_order = 101, help = words(msg!("usage-theme")))]
    pub theme: Option<Theme>,
}

#[derive(Subcommand)]
pub enum CliCommand {
    #[command(about = words(msg!("usage-examples")))]
    Examples(ExamplesArgs),
    #[command(about = words(msg!("usage-solve")))]
    Solve(InputArgs),
    #[command(about = words(msg!("usage-trace")))]
    Trace(InputArgs),
    #[command(about = words(msg!("usage-record")))]
    Record(RecordArgs),
    #[command(about = words(msg!("usage-check")))]
    Check(CheckArgs),
    #[command(about = words(msg!("usage-generate")))]
    Generate(GenerateArgs),
}

#[derive(Args, Clone, Copy, Default, PartialEq)]
pub struct CaseArgs {
    #[arg(long, value_name = "N", value_parser = whole(1..=u32::MAX))]
    #[arg(help = words(msg!("usage-case")))]
    pub case: Option<u32>,
    #[arg(long, help = words(msg!("usage-puzzle")))]
    pub puzzle: Option<PuzzleKind>,
    #[arg(long, help = words(msg!("usage-turns")))]
    pub turns: Option<Turns>,
    #[arg(long, help = words(msg!("usage-strategy")))]
    pub strategy: Option<Strategy>,
}

impl CaseArgs {
    pub fn options(self) -> Options {
        Options { strategy: self.strategy, turns: self.turns, ..Options::default() }
    }
}

#[derive(Args, Clone, Default, PartialEq)]
pub struct SolutionArgs {
    #[arg(long, value_name = "FILE", group = "program", help = words(msg!("usage-solution")))]
    pub solution: Option<PathBuf>,
    #[arg(long = "command", value_name = "COMMAND", group = "program")]
    #[arg(help = words(msg!("usage-solution-command")))]
    pub command_line: Option<String>,
    #[arg(long, requires = "solution", help = words(msg!("usage-every-line")))]
    pub every_line: bool,
}

#[derive(Args, Default, PartialEq)]
pub struct WindowArgs {
    #[arg(value_name = "INPUT", help = words(msg!("usage-inputs")))]
    pub inputs: Vec<PathBuf>,
    #[command(flatten)]
    pub select: CaseArgs,
    #[command(flatten)]
    pub yours: SolutionArgs,
    #[arg(long, value_name = "N", help = words(msg!("usage-open-at")))]
    #[arg(value_parser = any_whole::<usize>)]
    pub step: Option<usize>,
    #[arg(long, value_name = "A,B", help = words(msg!("usage-compare")))]
    #[arg(value_parser = parsed::<Comparison>)]
    pub compare: Option<Comparison>,
    #[arg(long, value_name = "WxH", help = words(msg!("usage-window-size")))]
    #[arg(value_parser = parsed::<Size>)]
    pub size: Option<Size>,
    #[arg(long, help = words(msg!("usage-pace")))]
    pub pace: Option<Pace>,
    #[arg(long, help = words(msg!("usage-window-layout")))]
    pub layout: Option<Layout>,
    /// For a launcher: there is no terminal, so errors are shown and not only printed
    #[arg(long, hide = true)]
    pub from_desktop: bool,
}

#[derive(Args)]
pub struct ExamplesArgs {
    #[arg(help = words(msg!("usage-example-name")))]
    pub name: Option<String>,
    #[arg(long, conflicts_with = "name", help = words(msg!("usage-films")))]
    pub films: bool,
}

#[derive(Args)]
pub struct InputArgs {
    #[arg(help = words(msg!("usage-input")))]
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
    #[arg(short, long, value_name = "OUT", help = words(msg!("usage-output")))]
    pub output: PathBuf,
    #[arg(long, value_name = "WxH", help = words(msg!("usage-size")))]
    #[arg(value_parser = parsed::<Size>)]
    pub size: Option<Size>,
    #[arg(long, value_parser = whole(FPS))]
    #[arg(help = words(msg!("usage-fps")))]
    pub fps: Option<u32>,
    #[arg(long, value_name = "A..B", help = words(msg!("usage-steps")))]
    #[arg(value_parser = parsed::<OpenCourse>)]
    pub steps: Option<OpenCourse>,
    #[arg(long, value_name = "A,B,C,D", allow_hyphen_values = true)]
    #[arg(value_parser = parsed::<View>, help = words(msg!("usage-view")))]
    pub view: Option<View>,
    #[arg(long, value_name = "N", conflicts_with_all = ["steps", "speed", "duration", "subtitles", "title"])]
    #[arg(value_parser = any_whole::<usize>, help = words(msg!("usage-still")))]
    pub step: Option<usize>,
    #[arg(long, help = words(msg!("usage-pace")))]
    pub pace: Option<Pace>,
    #[arg(long, value_parser = speed, conflicts_with = "duration")]
    #[arg(help = words(msg!("usage-speed")))]
    pub speed: Option<f64>,
    #[arg(long, value_name = "SECS", value_parser = seconds)]
    #[arg(help = words(msg!("usage-duration")))]
    pub duration: Option<f64>,
    #[arg(long, help = words(msg!("usage-layout")))]
    pub layout: Option<Layout>,
    #[arg(long, help = words(msg!("usage-transparent")))]
    pub transparent: bool,
    #[arg(long, value_name = "TEXT", num_args = 0..=1, default_missing_value = "")]
    #[arg(help = words(msg!("usage-title-card")))]
    pub title: Option<String>,
    #[arg(long, value_name = "FILE.srt", help = words(msg!("usage-subtitles")))]
    pub subtitles: Option<PathBuf>,
    #[arg(long, value_name = "A,B", help = words(msg!("usage-compare")))]
    #[arg(value_parser = parsed::<Comparison>)]
    pub compare: Option<Comparison>,
    #[arg(long, help = words(msg!("usage-force")))]
    pub force: bool,
    /// For the window: report progress on standard output, and stop when standard input closes
    #[arg(long, hide = true)]
    pub supervised: bool,
}

#[derive(Args)]
pub struct CheckArgs {
    #[arg(required_unless_present = "command", help = words(msg!("usage-submission")))]
    pub solution: Option<PathBuf>,
    #[arg(value_name = "INPUT", help = words(msg!("usage-own-inputs")))]
    pub inputs: Vec<PathBuf>,
    #[arg(long, help = words(msg!("usage-command")))]
    pub command: Option<String>,
    #[arg(long, help = words(msg!("usage-solved-puzzle")))]
    pub puzzle: Option<PuzzleKind>,
    #[arg(long, default_value_t = Effort::default().seed, help = words(msg!("usage-check-seed")))]
    #[arg(value_parser = any_whole::<u64>)]
    pub seed: u64,
    #[arg(long, default_value_t = Effort::default().cases as u32, value_parser = whole(1..=1_000_000))]
    #[arg(help = words(msg!("usage-cases")))]
    pub cases: u32,
    #[arg(long, value_name = "SECS", default_value_t = Effort::default().timeout.as_secs_f64(), value_parser = seconds)]
    #[arg(help = words(msg!("usage-timeout")))]
    pub timeout: f64,
    #[arg(long, help = words(msg!("usage-json")))]
    pub json: bool,
    #[arg(long, help = words(msg!("usage-open")))]
    pub open: bool,
    #[arg(long, value_name = "FILE", help = words(msg!("usage-save")))]
    pub save: Option<PathBuf>,
    #[arg(long, requires = "save", help = words(msg!("usage-save-force")))]
    pub force: bool,
    #[arg(long, requires = "solution", help = words(msg!("usage-watch")))]
    pub watch: bool,
}

#[derive(Args)]
pub struct GenerateArgs {
    #[arg(help = words(msg!("usage-generated-puzzle")))]
    pub puzzle: PuzzleKind,
    #[arg(long, default_value_t = 1, help = words(msg!("usage-seed")))]
    #[arg(value_parser = any_whole::<u64>)]
    pub seed: u64,
    #[arg(long, default_value_t = 1, help = words(msg!("usage-count")))]
    #[arg(value_parser = any_whole::<usize>)]
    pub count: usize,
    #[arg(long, help = words(msg!("usage-side")))]
    #[arg(value_parser = any_whole::<i32>)]
    pub size: Option<i32>,
    #[arg(long, help = words(msg!("usage-generated-turns")))]
    pub turns: Option<Turns>,
    #[arg(long, help = words(msg!("usage-solvable")))]
    pub solvable: bool,
}
