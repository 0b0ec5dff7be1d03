//! The system's clipboard, and copying a case or a shell command to it.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;

use crate::locale::msg;
use crate::locale::text::shorten;
use crate::scene::{Cases, Settings};
use crate::window::action::Action;
use crate::window::solution::session::SolutionSession;
use crate::window::ui::notices::{Notice, Notices};

const LONGEST_ANSWER: usize = 200;

pub fn plugin(app: &mut App) {
    app.init_resource::<SystemClipboard>().add_observer(copy_to_clipboard);
}

/// The system's clipboard. It is kept open, because on Linux copied text lasts only as long as its
/// owner.
#[derive(Resource, Clone, Default)]
pub struct SystemClipboard(Arc<Mutex<Option<arboard::Clipboard>>>);

impl SystemClipboard {
    pub fn with<T>(
        &self,
        work: impl FnOnce(&mut arboard::Clipboard) -> Result<T, arboard::Error>,
    ) -> Result<T, arboard::Error> {
        let mut slot = self.0.lock().map_err(|_| arboard::Error::ClipboardOccupied)?;
        let clipboard = slot.take().map_or_else(arboard::Clipboard::new, Ok)?;
        work(slot.insert(clipboard))
    }
}

fn copy_to_clipboard(
    action: On<Action>,
    mut commands: Commands,
    cases: Res<Cases>,
    settings: Res<Settings>,
    notices: Res<Notices>,
    clipboard: Res<SystemClipboard>,
    session: Res<SolutionSession>,
) {
    let text = match (
        *action,
        cases.entry(),
        notices.current.as_ref().and_then(|it| it.command.clone()),
    ) {
        (Action::Copy, Some(entry), _) => {
            settings.finished_case(entry).map(|case| (case.input.judge_text(), msg!("copied-case")))
        }
        (Action::CopyCounterexample, ..) => {
            let found = session.summary.as_ref().and_then(|it| it.counterexample.as_ref());
            let Some(case) = found else { return };
            // The judge's form for a test case asks for the result too.
            let answer = shorten(&case.solve(default()).spaced(), LONGEST_ANSWER);
            Ok((case.input.judge_text(), msg!("copied-counterexample", answer = answer)))
        }
        (Action::CopyCommand, _, Some(command)) => Ok((command, msg!("copied-command"))),
        _ => return,
    };
    let copied =
        text.and_then(|(text, done)| match clipboard.with(|clipboard| clipboard.set_text(text)) {
            Ok(()) => Ok(done),
            Err(error) => Err(msg!("clipboard-failed", why = error.to_string())),
        });
    commands.trigger(copied.map_or_else(Notice::refusal, Notice::done));
}
