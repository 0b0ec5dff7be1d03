//! Reads puzzle files off the main thread, and adds their cases.

use std::path::PathBuf;

use bevy::prelude::*;

use super::cases::Cases;
use super::job::{Job, Waker};
use super::system_sets::SceneSystems;
use crate::input::{self, CaseSource, LoadedCases};
use crate::model::PuzzleKind;
use crate::problem::Problem;

pub fn plugin(app: &mut App) {
    app.init_resource::<Opener>()
        .add_message::<OpenFile>()
        .add_message::<FileOpened>()
        .add_message::<OpenReport>();
    app.add_systems(Update, (start_reading, add_read_cases).chain().in_set(SceneSystems::Open));
}

/// Asks for a puzzle file, or a folder of them, to be read. Its cases are added to [`Cases`] and
/// the first is shown. A [`FileOpened`] says how it went.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct OpenFile {
    path: PathBuf,
    puzzle: Option<PuzzleKind>,
    reason: OpenReason,
}

impl OpenFile {
    /// A file that is already open is read again, and its cases keep their place.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), puzzle: None, reason: OpenReason::Open }
    }

    /// Says which puzzle it is, where its text leaves that open.
    #[must_use]
    pub fn with_puzzle(self, puzzle: PuzzleKind) -> Self {
        Self { puzzle: Some(puzzle), ..self }
    }

    pub(crate) fn of(CaseSource { path, puzzle }: CaseSource, reason: OpenReason) -> Self {
        Self { path, puzzle, reason }
    }
}

/// The answer to one [`OpenFile`].
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct FileOpened {
    /// The path as the [`OpenFile`] gave it.
    pub path: PathBuf,
    /// How many cases the file has, or its first problem. Its other cases are opened all the same.
    pub outcome: Result<usize, Problem>,
}

/// Why a file or a text is being read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum OpenReason {
    Open,
    Paste,
    /// A watched file was saved. Its cases are updated, but not brought on screen.
    Reload,
}

/// The outcome of one batch of reads, from which the window shows problems and watches files.
#[derive(Message)]
pub(crate) struct OpenReport {
    pub reason: OpenReason,
    pub problems: Vec<Problem>,
    pub files: Vec<ReportedFile>,
}

pub(crate) struct ReportedFile {
    pub source: CaseSource,
    pub has_cases: bool,
}

/// The requests of one frame that have the same reason, read by one job.
struct Batch {
    reason: OpenReason,
    paths: Vec<PathBuf>,
    /// Returns the cases of each path, in the order of `paths`.
    job: Job<Vec<Vec<LoadedCases>>>,
}

/// The batches that are still being read.
#[derive(Resource, Default)]
pub(crate) struct Opener(Vec<Batch>);

impl Opener {
    pub fn open(&mut self, waker: &Waker, requests: &[OpenFile]) {
        for requests in requests.chunk_by(|a, b| a.reason == b.reason) {
            let reason = requests[0].reason;
            let requests = requests.to_vec();
            let paths = requests.iter().map(|request| request.path.clone()).collect();
            // An older read of the same file might end later, and undo this one.
            self.0.retain(|batch| batch.reason != OpenReason::Reload || batch.paths != paths);
            let job = Job::spawn(waker, move |_| {
                requests.iter().map(|it| input::load(&it.path, it.puzzle)).collect()
            });
            self.0.push(Batch { reason, paths, job });
        }
    }

    pub fn add_pasted(&mut self, loaded: LoadedCases) {
        let job = Job::ended(Ok(vec![vec![loaded]]));
        self.0.push(Batch { reason: OpenReason::Paste, paths: Vec::new(), job });
    }

    pub fn is_reading(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn awaits_paste(&self) -> bool {
        self.0.iter().any(|batch| batch.reason == OpenReason::Paste)
    }
}

fn start_reading(
    mut requests: MessageReader<OpenFile>,
    waker: Res<Waker>,
    mut opener: ResMut<Opener>,
) {
    opener.open(&waker, &requests.read().cloned().collect::<Vec<_>>());
}

fn add_read_cases(
    mut opener: ResMut<Opener>,
    mut cases: ResMut<Cases>,
    mut answers: MessageWriter<FileOpened>,
    mut reports: MessageWriter<OpenReport>,
) {
    opener.0.retain_mut(|Batch { reason, paths, job }| {
        let Some(result) = job.poll() else { return true };
        for (index, path) in paths.drain(..).enumerate() {
            let outcome =
                result.as_ref().map_err(Clone::clone).and_then(|all| case_count(&all[index]));
            answers.write(FileOpened { path, outcome });
        }
        reports.write(match result {
            Ok(all) => merge_cases(&mut cases, all.iter().flatten(), *reason),
            Err(problem) => {
                OpenReport { reason: *reason, problems: vec![problem], files: Vec::new() }
            }
        });
        false
    });
}

fn case_count(loaded: &[LoadedCases]) -> Result<usize, Problem> {
    let found = || loaded.iter().flat_map(|loaded| &loaded.found);
    match found().find_map(|found| found.case.as_ref().err()) {
        Some(problem) => Err(problem.clone()),
        None => Ok(found().count()),
    }
}

fn merge_cases<'l>(
    cases: &mut Cases,
    all: impl Iterator<Item = &'l LoadedCases>,
    reason: OpenReason,
) -> OpenReport {
    let mut report = OpenReport { reason, problems: Vec::new(), files: Vec::new() };
    let mut to_show = None;
    for loaded in all {
        let was_open = cases.entries.iter().any(|entry| entry.origin == loaded.origin);
        let first = cases.merge(loaded).map(|index| cases.entries[index].id);
        if reason != OpenReason::Reload || !was_open {
            to_show = to_show.or(first);
        }
        report.problems.extend(loaded.problems().cloned());
        if let Some(source) = loaded.source() {
            report.files.push(ReportedFile { source, has_cases: first.is_some() });
        }
    }
    if let Some(index) = to_show.and_then(|id| cases.position(id)) {
        cases.select(index);
    }
    report
}
