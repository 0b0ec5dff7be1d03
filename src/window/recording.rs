//! Records in the background, by running this same program as `record`.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use bevy::prelude::*;

use super::action::Action;
use super::chrome::paint_hints;
use super::dialog::Dialog;
use super::export::{finished_case, output_path, shell_command};
use super::notices::{Notice, Problems};
use super::widgets::Ui;
use crate::input::{self, Origin};
use crate::locale::text::harmless;
use crate::locale::{Lang, Msg, msg};
use crate::playback::Pace;
use crate::problem::Problem;
use crate::puzzles::Case;
use crate::scene::canvas::Type;
use crate::scene::cases::Entry;
use crate::scene::job::{Job, Waker};
use crate::scene::layout::Slice;
use crate::scene::theme::text_size;
use crate::scene::{Cases, PlaybackState, SceneSystems, Settings};
use crate::style::{Format, Layout, Size, Theme, flag_value};
use crate::system::output::{Existing, to_stderr, unused_path, write_whole};

pub fn plugin(app: &mut App) {
    app.add_observer(start_or_cancel)
        .add_systems(Update, follow_recording.in_set(SceneSystems::Input));
}

/// How far the recorder has got. The app is woken when that changes.
#[derive(Clone)]
struct Progress {
    percent: Arc<AtomicU8>,
    waker: Waker,
}

impl Progress {
    fn report(&self, percent: u8) {
        self.percent.store(percent, Ordering::Relaxed);
        self.waker.wake();
    }

    fn percent(&self) -> u8 {
        self.percent.load(Ordering::Relaxed)
    }
}

/// Exists while a recording runs.
#[derive(Resource)]
pub struct Recording {
    job: Job<Result<Notice, Problem>>,
    progress: Progress,
    /// The recorder's standard input. Dropping it stops the recorder, which then cleans up.
    leash: Option<std::io::PipeWriter>,
}

/// What to record, and how.
struct Order {
    entry: Entry,
    /// Under the rule that is on screen.
    case: Case,
    output: PathBuf,
    options: Vec<OsString>,
    lang: Lang,
}

fn start_or_cancel(
    action: On<Action>,
    mut commands: Commands,
    recording: Option<ResMut<Recording>>,
    mut dialog: ResMut<Dialog>,
    (cases, settings, playback): (Res<Cases>, Res<Settings>, Res<PlaybackState>),
    waker: Res<Waker>,
) {
    let (format, size) = match (*action, recording) {
        (Action::Record, Some(mut recording)) => {
            recording.leash = None;
            return;
        }
        (Action::Record, None) => {
            *dialog = Dialog::Record;
            return;
        }
        (Action::SaveStill, Some(_)) => {
            commands.trigger(Notice::refusal(msg!("recording-busy")));
            return;
        }
        (Action::SaveStill, None) => (Format::Png, Format::Png.default_size()),
        (Action::StartRecording { format, size }, None) => (format, size),
        _ => return,
    };
    let Some(entry) = cases.entry() else { return };
    let started = finished_case(entry, &settings).and_then(|case| {
        let suffix = if format == Format::Png {
            format!("-step-{}", playback.step())
        } else {
            String::new()
        };
        let output = output_path(entry, &suffix, format.extension());
        let options = options(format, size, entry, &settings, &playback);
        let order = Order { entry: entry.clone(), case, output, options, lang: settings.lang };
        let (stdin, leash) = std::io::pipe().map_err(Msg::text)?;
        let progress = Progress { percent: default(), waker: waker.clone() };
        let reported = progress.clone();
        let job = Job::spawn(&waker, move |_| order.carry_out(stdin, &reported));
        Ok(Recording { job, progress, leash: Some(leash) })
    });
    match started {
        Ok(recording) => commands.insert_resource(recording),
        Err(why) => commands.trigger(Notice::refusal(why)),
    }
}

/// The flags that make `record` draw what the window does, without those that say nothing new.
fn options(
    format: Format,
    size: Size,
    entry: &Entry,
    settings: &Settings,
    playback: &PlaybackState,
) -> Vec<OsString> {
    let (variant, is_still) =
        (entry.case().variant(settings.options_for(entry)), format == Format::Png);
    let is_board = settings.layout == Layout::Board && format.default_layout(size) != Layout::Board;

    let marked = if is_still { None } else { playback.marked() };
    let flags = [
        ("--step", is_still.then(|| playback.step().to_string())),
        ("--steps", marked.map(|range| format!("{}..{}", range.from, range.to))),
        ("--speed", (!is_still && playback.speed() != 1.0).then(|| playback.speed().to_string())),
        (
            "--pace",
            (!is_still && settings.pace != Pace::default()).then(|| flag_value(settings.pace)),
        ),
        ("--size", (size != format.default_size()).then(|| size.to_string())),
        ("--layout", is_board.then(|| "board".to_owned())),
        ("--turns", (variant.rule != entry.case().rule).then(|| variant.rule.turns.to_string())),
        (
            "--strategy",
            (variant.strategy != entry.case().puzzle().strategies()[0])
                .then(|| variant.strategy.to_string()),
        ),
        ("--compare", settings.comparison_for(entry).map(|comparison| comparison.to_string())),
        ("--theme", (settings.theme != Theme::default()).then(|| flag_value(settings.theme))),
        ("--lang", Some(settings.lang.code().to_owned())),
    ];
    flags
        .into_iter()
        .filter_map(|(flag, value)| Some([flag.into(), value?.into()]))
        .flatten()
        .collect()
}

impl Order {
    /// The arguments that name the case, if reading them again gives exactly this case.
    fn own_source(&self) -> Option<Vec<OsString>> {
        let input = match &self.entry.origin {
            Origin::File(path) if path.is_file() => std::path::absolute(path).ok()?,
            Origin::Example(name) => name.into(),
            _ => return None,
        };
        let loaded = input::load(&input, None);
        let found = loaded.first()?.found.get(self.entry.number.unwrap_or(1) - 1)?;
        let number = self
            .entry
            .number
            .into_iter()
            .flat_map(|number| ["--case".into(), number.to_string().into()]);
        (found.case.as_ref().ok()? == self.entry.case())
            .then(|| [input.into()].into_iter().chain(number).collect())
    }

    fn carry_out(self, stdin: std::io::PipeReader, progress: &Progress) -> Result<Notice, Problem> {
        let stem = self.output.file_stem().unwrap_or_default().to_string_lossy();
        let beside = unused_path(self.output.parent().unwrap_or(&self.output), &stem, "json");
        let own_source = self.own_source();
        if own_source.is_none() {
            write_whole(&beside, self.case.file_text(self.lang).as_bytes(), Existing::Keep)?;
        }
        let source = own_source.clone().unwrap_or_else(|| vec![beside.clone().into()]);
        let arguments = [
            vec!["record".into()],
            source,
            vec!["-o".into(), self.output.clone().into()],
            self.options,
        ]
        .concat();
        let result = run_recorder(&arguments, stdin, progress);
        if own_source.is_none() && !matches!(result, Ok(true)) {
            // It was only there for the clip.
            let _ = std::fs::remove_file(&beside);
        }
        if !result? {
            return Ok(Notice::info(msg!("recording-cancelled")));
        }
        let command = shell_command(&arguments);
        to_stderr(&harmless(&command));
        Ok(Notice::done(msg!("recorded", path = &*self.output)).with_command(command))
    }
}

/// False if it was cancelled.
fn run_recorder(
    arguments: &[OsString],
    stdin: std::io::PipeReader,
    progress: &Progress,
) -> Result<bool, Problem> {
    const CANCELLED: i32 = 130;
    let failure = |error: std::io::Error| {
        Problem::error(msg!("cannot-start", program = "gridstep", why = error.to_string()))
    };
    let mut command = Command::new(std::env::current_exe().map_err(failure)?);
    command
        .args(arguments)
        .arg("--supervised")
        .stdin(stdin)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().map_err(failure)?;
    let (stdout, stderr) = (child.stdout.take(), child.stderr.take());
    let mut errors = String::new();
    std::thread::scope(|scope| {
        scope.spawn(|| stderr.map(|mut stderr| stderr.read_to_string(&mut errors)));
        let Some(stdout) = stdout else { return };
        for line in BufReader::new(stdout).lines().map_while(Result::ok) {
            if let Ok(percent) = line.parse() {
                progress.report(percent);
            }
        }
    });
    match child.wait().map_err(failure)?.code() {
        Some(0) => Ok(true),
        Some(CANCELLED) => Ok(false),
        _ => {
            let mut last_lines: Vec<_> = errors.lines().rev().take(6).map(Msg::text).collect();
            last_lines.reverse();
            Err(Problem::error(msg!("recording-failed")).mend(Msg::join(last_lines, "\n")))
        }
    }
}

fn follow_recording(
    mut commands: Commands,
    recording: Option<ResMut<Recording>>,
    mut problems: ResMut<Problems>,
) {
    let Some(ending) = recording.and_then(|mut recording| recording.job.poll()) else { return };
    commands.remove_resource::<Recording>();
    match ending.flatten() {
        Ok(notice) => commands.trigger(notice),
        Err(problem) => problems.0 = vec![problem],
    }
}

pub fn paint_progress(mut ui: Ui, recording: Option<Res<Recording>>) {
    let Some(recording) = recording else { return };
    let (palette, percent) = (ui.canvas.palette, recording.progress.percent());
    let mut row = ui.news_row(palette.bad);
    let width = ui.label(row, &msg!("recording"), Type::bold(text_size::LABEL, palette.text));
    row.take_left(width + 20.0);
    let mut bar = row.take_left(row.width() * 0.4).padded(0.0, row.height() / 2.0 - 5.0);
    ui.canvas.fill(bar, 5.0, palette.line);
    ui.canvas.fill(
        bar.take_left((bar.width() * f32::from(percent) / 100.0).max(10.0)),
        5.0,
        palette.bad,
    );
    ui.canvas.label(
        row.take_left(70.0),
        &format!("{percent}%"),
        Type::mono(text_size::DETAIL, palette.dim).right(),
    );
    row.take_left(40.0);
    paint_hints(&mut ui, row, &[("R", msg!("cancel"), Some(Action::Record))]);
}
