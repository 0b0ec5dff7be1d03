//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use super::usage::translate;
use super::values::{any_whole, moment, parsed, seconds, speed, whole};
use crate::check::SearchOptions;
use crate::film::{FPS, OpenStepSpan};
use crate::locale::{Lang, msg};
use crate::model::view::View;
use crate::model::{Comparison, Options, PuzzleKind, Strategy, Turns};
use crate::playback::Pace;
use crate::style::{Layout, Motion, Size, Theme};

#[derive(Parser)]
#[command(name = "gridstep", version, max_term_width = 100, about = translate(msg!("usage-about")))]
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
    #[arg(help = translate(msg!("usage-lang")))]
    pub lang: Option<Lang>,
    #[arg(long, global = true, display_order = 101, help = translate(msg!("usage-theme")))]
    pub theme: Option<Theme>,
}

#[derive(Subcommand)]
pub enum CliCommand {
    #[command(about = translate(msg!("usage-examples")))]
    Examples(ExamplesArgs),
    #[command(about = translate(msg!("usage-solve")))]
    Solve(InputArgs),
    #[command(about = translate(msg!("usage-trace")))]
    Trace(InputArgs),
    #[command(about = translate(msg!("usage-record")))]
    Record(Box<RecordArgs>),
    #[command(about = translate(msg!("usage-check")))]
    Check(CheckArgs),
    #[command(about = translate(msg!("usage-generate")))]
    Generate(GenerateArgs),
}

#[derive(Args, Clone, Copy, Default, PartialEq)]
pub struct CaseArgs {
    #[arg(long, value_name = "N", value_parser = whole(1..=u32::MAX))]
    #[arg(help = translate(msg!("usage-case")))]
    pub case: Option<u32>,
    #[arg(long, help = translate(msg!("usage-puzzle")))]
    pub puzzle: Option<PuzzleKind>,
    #[arg(long, help = translate(msg!("usage-turns")))]
    pub turns: Option<Turns>,
    #[arg(long, help = translate(msg!("usage-strategy")))]
    pub strategy: Option<Strategy>,
}

impl CaseArgs {
    pub fn options(self) -> Options {
        Options { strategy: self.strategy, turns: self.turns, ..Options::default() }
    }
}

#[derive(Args, Clone, Default, PartialEq)]
pub struct SolutionArgs {
    #[arg(long, value_name = "FILE", group = "program", help = translate(msg!("usage-solution")))]
    pub solution: Option<PathBuf>,
    #[arg(long = "command", value_name = "COMMAND", group = "program")]
    #[arg(help = translate(msg!("usage-solution-command")))]
    pub command_line: Option<String>,
    #[arg(long, requires = "solution", help = translate(msg!("usage-every-line")))]
    pub every_line: bool,
    #[arg(long, requires = "solution", help = translate(msg!("usage-decisions")))]
    pub decisions: bool,
}

#[derive(Args, Default, PartialEq)]
pub struct WindowArgs {
    #[arg(value_name = "INPUT", help = translate(msg!("usage-inputs")))]
    pub inputs: Vec<PathBuf>,
    #[command(flatten)]
    pub select: CaseArgs,
    #[command(flatten)]
    pub yours: SolutionArgs,
    #[arg(long, value_name = "N", help = translate(msg!("usage-open-at")))]
    #[arg(value_parser = any_whole::<usize>)]
    pub step: Option<usize>,
    #[arg(long, value_name = "A,B", help = translate(msg!("usage-compare")))]
    #[arg(value_parser = parsed::<Comparison>)]
    pub compare: Option<Comparison>,
    #[arg(long, value_name = "WxH", help = translate(msg!("usage-window-size")))]
    #[arg(value_parser = parsed::<Size>)]
    pub size: Option<Size>,
    #[arg(long, help = translate(msg!("usage-pace")))]
    pub pace: Option<Pace>,
    #[arg(long, help = translate(msg!("usage-motion")))]
    pub motion: Option<Motion>,
    #[arg(long, help = translate(msg!("usage-window-layout")))]
    pub layout: Option<Layout>,
    /// For a launcher: there is no terminal, so errors are shown and not only printed
    #[arg(long, hide = true)]
    pub from_desktop: bool,
}

#[derive(Args)]
pub struct ExamplesArgs {
    #[arg(help = translate(msg!("usage-example-name")))]
    pub name: Option<String>,
    #[arg(long, conflicts_with = "name", help = translate(msg!("usage-films")))]
    pub films: bool,
    #[arg(long, conflicts_with_all = ["name", "films"], help = translate(msg!("usage-solutions")))]
    pub solutions: bool,
}

#[derive(Args)]
pub struct InputArgs {
    #[arg(help = translate(msg!("usage-input")))]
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
    #[arg(short, long, value_name = "OUT", help = translate(msg!("usage-output")))]
    pub output: PathBuf,
    #[arg(long, value_name = "WxH", help = translate(msg!("usage-size")))]
    #[arg(value_parser = parsed::<Size>)]
    pub size: Option<Size>,
    #[arg(long, value_parser = whole(FPS))]
    #[arg(help = translate(msg!("usage-fps")))]
    pub fps: Option<u32>,
    #[arg(long, value_name = "A..B", help = translate(msg!("usage-steps")))]
    #[arg(value_parser = parsed::<OpenStepSpan>)]
    pub steps: Option<OpenStepSpan>,
    #[arg(long, value_name = "A,B,C,D", allow_hyphen_values = true)]
    #[arg(value_parser = parsed::<View>, help = translate(msg!("usage-view")))]
    pub view: Option<View>,
    #[arg(long, value_name = "N", conflicts_with_all = ["steps", "speed", "duration", "subtitles", "title"])]
    #[arg(value_parser = any_whole::<usize>, help = translate(msg!("usage-still")))]
    pub step: Option<usize>,
    #[arg(long, value_name = "SECS", conflicts_with_all = ["step", "subtitles"])]
    #[arg(value_parser = moment, help = translate(msg!("usage-at")))]
    pub at: Option<f64>,
    #[arg(long, help = translate(msg!("usage-pace")))]
    pub pace: Option<Pace>,
    #[arg(long, help = translate(msg!("usage-motion")))]
    pub motion: Option<Motion>,
    #[arg(long, value_parser = speed, conflicts_with = "duration")]
    #[arg(help = translate(msg!("usage-speed")))]
    pub speed: Option<f64>,
    #[arg(long, value_name = "SECS", value_parser = seconds)]
    #[arg(help = translate(msg!("usage-duration")))]
    pub duration: Option<f64>,
    #[arg(long, help = translate(msg!("usage-layout")))]
    pub layout: Option<Layout>,
    #[arg(long, help = translate(msg!("usage-sound")))]
    pub sound: bool,
    #[arg(long, conflicts_with = "sound", help = translate(msg!("usage-no-sound")))]
    pub no_sound: bool,
    #[arg(long, value_name = "VOICE", conflicts_with_all = ["no_sound", "duration"])]
    #[arg(help = translate(msg!("usage-speak")))]
    pub speak: Option<String>,
    #[arg(long, help = translate(msg!("usage-transparent")))]
    pub transparent: bool,
    #[arg(long, value_name = "TEXT", num_args = 0..=1, default_missing_value = "")]
    #[arg(help = translate(msg!("usage-title-card")))]
    pub title: Option<String>,
    #[arg(long, value_name = "FILE.srt", help = translate(msg!("usage-subtitles")))]
    pub subtitles: Option<PathBuf>,
    #[arg(long, value_name = "A,B", help = translate(msg!("usage-compare")))]
    #[arg(value_parser = parsed::<Comparison>)]
    pub compare: Option<Comparison>,
    #[arg(long, help = translate(msg!("usage-force")))]
    pub force: bool,
    /// For the window: report progress on standard output, and stop when standard input closes
    #[arg(long, hide = true)]
    pub supervised: bool,
}

#[derive(Args)]
pub struct CheckArgs {
    #[arg(required_unless_present = "command", help = translate(msg!("usage-submission")))]
    pub solution: Option<PathBuf>,
    #[arg(value_name = "INPUT", help = translate(msg!("usage-own-inputs")))]
    pub inputs: Vec<PathBuf>,
    #[arg(long, help = translate(msg!("usage-command")))]
    pub command: Option<String>,
    #[arg(long, help = translate(msg!("usage-solved-puzzle")))]
    pub puzzle: Option<PuzzleKind>,
    #[arg(long, default_value_t = SearchOptions::default().seed, help = translate(msg!("usage-check-seed")))]
    #[arg(value_parser = any_whole::<u64>)]
    pub seed: u64,
    #[arg(long, default_value_t = SearchOptions::default().cases as u32, value_parser = whole(1..=1_000_000))]
    #[arg(help = translate(msg!("usage-cases")))]
    pub cases: u32,
    #[arg(long, value_name = "SECS", default_value_t = SearchOptions::default().timeout.as_secs_f64(), value_parser = seconds)]
    #[arg(help = translate(msg!("usage-timeout")))]
    pub timeout: f64,
    #[arg(long, help = translate(msg!("usage-json")))]
    pub json: bool,
    #[arg(long, help = translate(msg!("usage-open")))]
    pub open: bool,
    #[arg(long, value_name = "FILE", help = translate(msg!("usage-save")))]
    pub save: Option<PathBuf>,
    #[arg(long, requires = "save", help = translate(msg!("usage-save-force")))]
    pub force: bool,
    #[arg(long, requires = "solution", help = translate(msg!("usage-watch")))]
    pub watch: bool,
}

#[derive(Args)]
pub struct GenerateArgs {
    #[arg(help = translate(msg!("usage-generated-puzzle")))]
    pub puzzle: PuzzleKind,
    #[arg(long, default_value_t = 1, help = translate(msg!("usage-seed")))]
    #[arg(value_parser = any_whole::<u64>)]
    pub seed: u64,
    #[arg(long, default_value_t = 1, help = translate(msg!("usage-count")))]
    #[arg(value_parser = any_whole::<usize>)]
    pub count: usize,
    #[arg(long, help = translate(msg!("usage-side")))]
    #[arg(value_parser = any_whole::<i32>)]
    pub size: Option<i32>,
    #[arg(long, help = translate(msg!("usage-generated-turns")))]
    pub turns: Option<Turns>,
    #[arg(long, help = translate(msg!("usage-solvable")))]
    pub solvable: bool,
}
