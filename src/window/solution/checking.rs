//! Checks a student's solution in the background, and opens its replay where it goes wrong.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use bevy::prelude::*;

use super::found_cases::{add_found_cases, forget_wrong_answers};
use super::pasted::PastedSolutions;
use super::session::{EarlierCheck, OfferSolution, PasteSaved, SolutionSession, SolutionTask};
use crate::check::{CheckRequest, CheckResult, SearchProgress, SolutionSource};
use crate::input::CaseSource;
use crate::locale::{Msg, msg};
use crate::model::Strategy;
use crate::scene::canvas::TextStyle;
use crate::scene::cases::UniqueId;
use crate::scene::job::{Job, Waker};
use crate::scene::layout::Slice;
use crate::scene::theme::text_size;
use crate::scene::{Cases, Mode, OwnSolution, SceneSystems, Settings};
use crate::system::interrupt::StopReason;
use crate::window::action::Action;
use crate::window::dialog::Dialog;
use crate::window::modes::switch_to;
use crate::window::ui::hints::KeyHint;
use crate::window::ui::notices::{Notice, Problems};
use crate::window::ui::widgets::Ui;
use crate::window::watcher::Watcher;

pub fn plugin(app: &mut App) {
    app.init_resource::<SolutionSession>()
        .add_observer(handle_check_actions)
        .add_observer(follow_saved_paste)
        .add_observer(start_check)
        .add_observer(apply_check_result);
    app.add_systems(
        Update,
        poll_check.run_if(resource_exists::<Checking>).in_set(SceneSystems::Input),
    );
}

/// Starts on what the command line asked for.
pub fn begin_task(world: &mut World, solution_task: SolutionTask) {
    match solution_task {
        SolutionTask::Offered(solution_source) => world.trigger(OfferSolution(solution_source)),
        SolutionTask::InFilm(solution_source) => {
            world.resource_mut::<SolutionSession>().named_for_film = Some(solution_source)
        }
        SolutionTask::Named(check_request, check_result) => {
            trust_and_select(&mut world.resource_mut(), check_request);
            world.trigger(StartCheck { is_checked: check_result.is_some() });
            if let Some(check_result) = check_result {
                world.trigger(CheckFinished {
                    check_result: Some(*check_result),
                    shows_card: false,
                });
            }
        }
    }
    world.flush();
}

/// Watches the solution's file, and checks the solution if need be.
#[derive(Event)]
struct StartCheck {
    /// It has been checked already, so only watch the file.
    is_checked: bool,
}

#[derive(Event)]
struct CheckFinished {
    /// An `Option` only so that the observer can move the result out.
    check_result: Option<CheckResult>,
    shows_card: bool,
}

#[derive(Default)]
struct CheckProgress {
    tried: AtomicUsize,
    is_shrinking: AtomicBool,
}

/// The check in progress. The resource exists only while one runs.
#[derive(Resource)]
pub struct Checking {
    job: Job<Result<CheckResult, StopReason>>,
    check_progress: Arc<CheckProgress>,
    cases: usize,
    name: Msg,
}

impl Drop for Checking {
    /// Waits for the check to clean up, or a closing window would leave its folder behind.
    fn drop(&mut self) {
        self.job.cancel_and_wait(Duration::from_millis(500));
    }
}

/// Makes a solution the current one and trusts it. Another solution's summary is dropped.
fn trust_and_select(session: &mut SolutionSession, check_request: CheckRequest) {
    if session
        .check_request
        .as_ref()
        .is_some_and(|earlier| earlier.solution_source != check_request.solution_source)
    {
        session.summary = None;
    }
    session.trusted.push(check_request.solution_source.clone());
    session.check_request = Some(check_request);
}

fn handle_check_actions(
    action: On<Action>,
    mut commands: Commands,
    mut session: ResMut<SolutionSession>,
    mut pasted: ResMut<PastedSolutions>,
    dialog: Res<State<Dialog>>,
) {
    match *action {
        Action::RunOffered => {
            let Some(solution_source) = session.offered.take() else { return };
            pasted.keep(&solution_source);
            trust_and_select(&mut session, CheckRequest::with_default_search(solution_source));
            dialog.close(&mut commands);
            commands.trigger(StartCheck { is_checked: false });
        }
        Action::CheckAgain if session.check_request.is_some() => {
            commands.trigger(StartCheck { is_checked: false })
        }
        Action::CheckAgain => commands.trigger(Notice::info(msg!("no-solution-yet"))),
        Action::CancelCheck => {
            commands.remove_resource::<Checking>();
            commands.trigger(Notice::info(msg!("check-cancelled")));
        }
        _ => {}
    }
}

/// Watches the file from now on. Code that the user has not agreed to run is only offered.
fn follow_saved_paste(
    saved: On<PasteSaved>,
    mut commands: Commands,
    mut session: ResMut<SolutionSession>,
) {
    let paste = SolutionSource::Pasted(saved.code.clone());
    let file = SolutionSource::File(saved.file.clone());
    if session.trusted.contains(&paste) {
        session.trusted.push(file.clone());
    }
    let SolutionSession { check_request, shown, earlier_checks, .. } = &mut *session;
    let Some(request) = check_request.as_mut().filter(|it| it.solution_source == paste) else {
        return commands.trigger(OfferSolution(file));
    };
    request.solution_source = file.clone();
    let earlier = earlier_checks.values_mut().map(|it| &mut it.solution_source);
    for solution_source in earlier.chain(shown).filter(|it| **it == paste) {
        *solution_source = file.clone();
    }
    commands.trigger(StartCheck { is_checked: true });
}

fn start_check(
    request: On<StartCheck>,
    mut commands: Commands,
    session: Res<SolutionSession>,
    waker: Res<Waker>,
    watcher: Res<Watcher>,
    mut watched: Local<Option<SolutionSource>>,
) {
    /// How many cases are tried between redraws. A redraw for each would slow the check down.
    const CASES_A_FRAME: usize = 50;
    let Some(check_request) = session.check_request.clone() else { return };
    let previous = watched.replace(check_request.solution_source.clone());
    if let Some(path) = previous.as_ref().and_then(SolutionSource::file) {
        watcher.unwatch(path);
    }
    if let Some(path) = check_request.solution_source.file() {
        watcher.watch(CaseSource { path: path.into(), puzzle: None });
    }
    if request.is_checked {
        return;
    }
    let check_progress = Arc::<CheckProgress>::default();
    let name = check_request.solution_source.name();
    let cases =
        check_request.search_options.as_ref().map_or(0, |it| it.cases + it.own_inputs.len());
    let shared_progress = Arc::clone(&check_progress);
    let on_progress = waker.clone();
    let earlier_card = session.earlier_card(&check_request.solution_source).cloned();
    let job = Job::spawn(&waker, move |_| {
        check_request.run(earlier_card.as_ref(), &|progress| {
            let needs_redraw = match progress {
                SearchProgress::TriedOne => {
                    shared_progress.tried.fetch_add(1, Ordering::Relaxed) % CASES_A_FRAME == 0
                }
                SearchProgress::Shrinking => {
                    !shared_progress.is_shrinking.swap(true, Ordering::Relaxed)
                }
            };
            if needs_redraw {
                on_progress.wake();
            }
        })
    });
    commands.insert_resource(Checking { job, check_progress, cases, name });
}

fn poll_check(
    mut commands: Commands,
    mut checking: ResMut<Checking>,
    session: Res<SolutionSession>,
    mut problems: ResMut<Problems>,
) {
    let Some(result) = checking.job.poll() else { return };
    commands.remove_resource::<Checking>();
    match result.map_err(StopReason::Failed).flatten() {
        Ok(check_result) => {
            problems.0.clear();
            // While a student fixes one thing after another, the card would only be in the way.
            let has_passed =
                check_result.summary.as_ref().is_some_and(|it| it.counterexample.is_none());
            commands.trigger(CheckFinished {
                check_result: Some(check_result),
                shows_card: session.summary.is_none() || has_passed,
            });
        }
        Err(StopReason::Failed(problem)) => problems.0 = vec![problem],
        Err(StopReason::Interrupted) => {}
    }
}

fn apply_check_result(
    mut finished: On<CheckFinished>,
    mut commands: Commands,
    mut session: ResMut<SolutionSession>,
    mut cases: ResMut<Cases>,
    mut settings: ResMut<Settings>,
    dialog: Res<State<Dialog>>,
) {
    let Some(CheckResult { solution, summary }) = finished.check_result.take() else { return };
    let puzzle = solution.puzzle;
    let has_steps = solution.has_steps();
    settings.solution = Some(OwnSolution { program: solution, version: UniqueId::next() });
    settings.models = None;
    let Some(check_request) = &session.check_request else { return };
    let solution_source = check_request.solution_source.clone();
    if session.shown.replace(solution_source.clone()).as_ref() != Some(&solution_source) {
        // Another solution's cases stay in the list.
        session.entries.clear();
    }
    let Some(summary) = summary else { return };
    let earlier = EarlierCheck { solution_source, card: summary.card.clone() };
    session.earlier_checks.insert(puzzle, earlier);

    settings.options.strategy = has_steps.then_some(Strategy::Yours);
    // A comparison hides the code, so only a check that goes on in the background keeps one.
    settings.comparison.take_if(|comparison| finished.shows_card || !comparison.has_yours());
    switch_to(Mode::Watching, &mut commands);
    forget_wrong_answers(&mut cases, puzzle, &mut session.entries);
    if summary.counterexample.is_some() {
        session.entries = add_found_cases(&mut cases, &session.entries, &summary);
    } else if cases.current().is_none_or(|case| case.puzzle() != puzzle) {
        commands.trigger(Action::ShowPuzzle(puzzle));
    }
    if finished.shows_card && matches!(**dialog, Dialog::None | Dialog::Rules | Dialog::RuleCard) {
        Dialog::RuleCard.open(&mut commands);
    } else if session.summary.is_some() {
        let verdict = summary.sentences.iter().take(1).chain(&summary.changes);
        commands.trigger(Notice::info(Msg::join(verdict.cloned(), " ")));
    }
    session.summary = Some(summary);
}

pub fn paint_progress(mut ui: Ui, checking: Res<Checking>) {
    let palette = ui.canvas.palette;
    let tried = checking.check_progress.tried.load(Ordering::Relaxed);
    let stage = match tried {
        _ if checking.check_progress.is_shrinking.load(Ordering::Relaxed) => {
            msg!("check-shrinking")
        }
        0 => msg!("check-preparing"),
        _ => msg!("check-trying"),
    };
    let mut row = ui.status_row(palette.probe);
    let title = Msg::join([checking.name.clone(), stage], ": ");
    ui.label(
        row.take_left(row.width() * 0.4),
        &title,
        TextStyle::bold(text_size::LABEL, palette.text),
    );
    ui.progress_bar(&mut row, tried as f32 / checking.cases.max(1) as f32, palette.probe);
    row.take_left(40.0);
    ui.hints(row, [KeyHint::new(Action::Dismiss, msg!("cancel")).on_click(Action::CancelCheck)]);
}
