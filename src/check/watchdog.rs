//! Ends a solution's processes when gridstep is killed and cannot do so itself.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

/// A shell that waits on a pipe from gridstep, and kills a process group when the pipe closes. The
/// system closes it however gridstep ends.
pub struct Watchdog(Child);

impl Watchdog {
    /// Watches the process group of `leader`. `None` if there is no shell; the check then runs
    /// without a watchdog.
    pub fn for_group(leader: u32) -> Option<Self> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &format!("read line; kill -s KILL -- -{leader}")]);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        // The shell gets a group of its own, so that whatever kills gridstep's group spares it.
        shell.process_group(0).spawn().ok().map(Self)
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        // Both calls fail only if the shell has already gone.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
