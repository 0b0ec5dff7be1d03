//! Sets up a Python solution and its harness.

use std::ffi::OsString;

use super::{Submission, command_words, toolchain};
use crate::source::Language;
use crate::system::interrupt::StopReason;

pub fn prepare(submission: &Submission) -> Result<Vec<OsString>, StopReason> {
    let interpreter = toolchain::find(Language::Python)?.output;
    submission.write_source(&submission.code.text)?;
    submission.write("gridstep_harness.py", include_str!("../../../assets/harness/harness.py"))?;
    submission.write("gridstep_trace.py", include_str!("../../../assets/harness/trace.py"))?;
    submission.write("gridstep_values.py", include_str!("../../../assets/harness/values.py"))?;
    Ok(command_words(&[interpreter.trim(), "-B", "-X", "utf8", "gridstep_harness.py"]))
}
