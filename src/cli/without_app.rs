//! Stands in for the window and the recorder in a build without them.

use super::Status;
use super::args::{RecordArgs, WindowArgs};
use super::terminal::Terminal;
use crate::check::{Assignment, Checked};
use crate::locale::msg;
use crate::problem::Problem;
use crate::system::interrupt::Stop;

pub fn open_window(_: &WindowArgs, _: Terminal) -> Result<Status, Stop> {
    Err(left_out())
}

pub fn open_checked(_: Assignment, _: Option<Checked>, _: Terminal) -> Result<(), Stop> {
    Err(left_out())
}

pub fn record(_: &RecordArgs, _: Terminal) -> Result<Status, Stop> {
    Err(left_out())
}

fn left_out() -> Stop {
    Problem::error(msg!("without-app")).mend(msg!("mend-without-app")).into()
}
