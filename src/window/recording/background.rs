//! Starts, follows and cancels a recording in the background.

use bevy::prelude::*;

use super::on_screen::OnScreen;
use super::request::{Progress, RecordRequest, RecordSource, flags};
use crate::locale::{Msg, msg};
use crate::problem::Problem;
use crate::scene::SceneSystems;
use crate::scene::canvas::TextStyle;
use crate::scene::job::{Job, Waker};
use crate::scene::layout::Slice;
use crate::scene::theme::text_size;
use crate::style::{Format, flag_value};
use crate::window::action::Action;
use crate::window::commands::key_of;
use crate::window::files::output_paths::named_output;
use crate::window::preview::Preview;
use crate::window::ui::hints::KeyHint;
use crate::window::ui::notices::{Notice, Problems};
use crate::window::ui::widgets::Ui;

pub fn plugin(app: &mut App) {
    app.add_observer(start_or_cancel_recording).add_systems(
        Update,
        poll_recording.run_if(resource_exists::<Recording>).in_set(SceneSystems::Input),
    );
}

/// The recording in progress. The resource exists only while one runs.
#[derive(Resource)]
pub struct Recording {
    job: Job<Result<Notice, Problem>>,
    progress: Progress,
    /// The recorder's standard input. Dropping it stops the recorder, which then cleans up.
    recorder_stdin: Option<std::io::PipeWriter>,
}

impl RecordRequest {
    pub fn start(self, commands: &mut Commands, waker: &Waker) {
        let (read_end, write_end) = match std::io::pipe() {
            Ok(ends) => ends,
            Err(error) => return commands.trigger(Notice::refusal(Msg::text(error))),
        };
        let progress = Progress::new(waker);
        let reported = progress.clone();
        let job = Job::spawn(waker, move |_| self.run(read_end, &reported));
        commands.insert_resource(Recording { job, progress, recorder_stdin: Some(write_end) });
    }
}

fn start_or_cancel_recording(
    action: On<Action>,
    mut commands: Commands,
    recording: Option<ResMut<Recording>>,
    film: Option<Res<Preview>>,
    screen: OnScreen,
    waker: Res<Waker>,
) {
    let record_request = match (*action, recording, film) {
        (Action::Record, Some(mut recording), _) => {
            recording.recorder_stdin = None;
            return;
        }
        (Action::Record, None, Some(film)) => Ok(film_record_request(&film, &screen)),
        (Action::SaveStill, Some(_), _) => Err(busy_message()),
        (Action::SaveStill, None, _) => {
            screen.record_request(Format::Png, Format::Png.default_size())
        }
        (Action::StartRecording { format, size }, None, _) => screen.record_request(format, size),
        _ => return,
    };
    match record_request {
        Ok(record_request) => record_request.start(&mut commands, &waker),
        Err(why) => commands.trigger(Notice::refusal(why)),
    }
}

/// The message that refuses a second recording while one runs.
pub fn busy_message() -> Msg {
    msg!("recording-busy", key = key_of(Action::Record))
}

fn film_record_request(film: &Preview, screen: &OnScreen) -> RecordRequest {
    let shown = film.shown_as();
    let options = flags([
        ("--layout", shown.layout.map(flag_value)),
        ("--pace", shown.pace.map(flag_value)),
        ("--motion", shown.motion.filter(|it| *it != default()).map(flag_value)),
        ("--theme", shown.theme.map(flag_value)),
        ("--lang", shown.lang.map(flag_value)),
    ]);
    let output = named_output(&film.script.name(), Format::Mp4.extension());
    let program = film.script.yours.as_ref().and_then(|_| screen.session.named_for_film.clone());
    RecordRequest {
        source: RecordSource::Script(film.script.path.clone()),
        output,
        options,
        program,
        lang: screen.settings.lang,
    }
}

fn poll_recording(
    mut commands: Commands,
    mut recording: ResMut<Recording>,
    mut problems: ResMut<Problems>,
) {
    let Some(result) = recording.job.poll() else { return };
    commands.remove_resource::<Recording>();
    match result.flatten() {
        Ok(notice) => commands.trigger(notice),
        Err(problem) => problems.0 = vec![problem],
    }
}

pub fn paint_progress(mut ui: Ui, recording: Res<Recording>) {
    let palette = ui.canvas.palette;
    let percent = recording.progress.percent();
    let mut row = ui.status_row(palette.bad);
    let width = ui.label(row, &msg!("recording"), TextStyle::bold(text_size::LABEL, palette.text));
    row.take_left(width + 20.0);
    ui.progress_bar(&mut row, f32::from(percent) / 100.0, palette.bad);
    row.take_left(40.0);
    ui.hints(row, [KeyHint::new(Action::Record, msg!("cancel"))]);
}
