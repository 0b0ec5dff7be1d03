//! Ends a solution's processes when gridstep is killed and cannot do so itself.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

/// A shell that waits on a pipe from this process, which the system closes however it ends.
pub struct Guard(Child);

impl Guard {
    /// `None` if there is no shell. A check is still worth running then.
    pub fn over_group(leader: u32) -> Option<Self> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &format!("read line; kill -s KILL -- -{leader}")]);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        // In a group of its own, so that what kills gridstep's group spares it.
        shell.process_group(0).spawn().ok().map(Self)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        // Both fail only if it has gone already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
