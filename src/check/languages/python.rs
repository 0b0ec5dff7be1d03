//! Sets up a Python solution and its harness.

use std::ffi::OsString;

use super::{Submission, command_words};
use crate::locale::msg;
use crate::system::interrupt::StopReason;

pub fn prepare(submission: &Submission) -> Result<Vec<OsString>, StopReason> {
    // On Windows `python` may be a stub that fails, so each candidate has to prove itself.
    let candidates: &[&[&str]] = &[&["python3"], &["python"], &["py", "-3"]];
    let probe = "import sys; assert sys.version_info >= (3, 7); print(sys.executable)";
    let arguments = ["-X", "utf8", "-c", probe];
    let interpreter = submission.find_tool(candidates, &arguments, msg!("mend-python"))?.output;
    submission.write_source(&submission.code.text)?;
    submission.write("gridstep_harness.py", include_str!("../../../assets/harness/harness.py"))?;
    submission.write("gridstep_trace.py", include_str!("../../../assets/harness/trace.py"))?;
    submission.write("gridstep_values.py", include_str!("../../../assets/harness/values.py"))?;
    Ok(command_words(&[interpreter.trim(), "-B", "-X", "utf8", "gridstep_harness.py"]))
}
