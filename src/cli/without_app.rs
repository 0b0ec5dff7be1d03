//! Stands in for the window and the recorder in a build without them.

use super::Status;
use super::args::{RecordArgs, WindowArgs};
use super::terminal::Terminal;
use crate::check::{CheckRequest, CheckResult};
use crate::locale::msg;
use crate::problem::Problem;
use crate::system::interrupt::StopReason;

pub fn open_window(_: &WindowArgs, _: Terminal) -> Result<Status, StopReason> {
    Err(not_in_this_build())
}

pub fn open_checked(
    _: CheckRequest,
    _: Option<CheckResult>,
    _: Terminal,
) -> Result<(), StopReason> {
    Err(not_in_this_build())
}

pub fn record(_: &RecordArgs, _: Terminal) -> Result<Status, StopReason> {
    Err(not_in_this_build())
}

fn not_in_this_build() -> StopReason {
    Problem::error(msg!("without-app")).with_hint(msg!("mend-without-app")).into()
}
