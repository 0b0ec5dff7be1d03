//! Measures the memory that a child process uses.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::recent::Recent;

/// The memory of a process and its descendants, since a command may be a script that starts the
/// real program.
pub fn bytes_of(process_id: u32) -> u64 {
    let system = all_processes();
    let own = Pid::from_u32(process_id);
    let birth =
        |pid| system.process(pid).map(|it| Birth { parent: it.parent(), secs: it.start_time() });
    let is_ours = |process: &&sysinfo::Process| descends_from(process.pid(), own, birth);
    system.processes().values().filter(is_ours).map(sysinfo::Process::memory).sum()
}

/// Listing them takes milliseconds, and a replay watches several children at once.
fn all_processes() -> Arc<System> {
    static LIST: Recent<Arc<System>> = Recent::lasting(Duration::from_millis(100));
    let Ok(system) = LIST.get(|| {
        let mut system = System::new();
        let memory = ProcessRefreshKind::nothing().with_memory().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, memory);
        Ok::<_, Infallible>(Arc::new(system))
    });
    system
}

/// Who started a process, and when.
struct Birth {
    parent: Option<Pid>,
    secs: u64,
}

/// Windows keeps the id of a parent that has ended, and gives that id to later processes. A parent
/// that is younger than its child is one of those.
fn descends_from(pid: Pid, ancestor: Pid, birth: impl Fn(Pid) -> Option<Birth>) -> bool {
    const MOST_GENERATIONS: usize = 16;
    let parent_of = |pid: &Pid| {
        let child = birth(*pid)?;
        child.parent.filter(|parent| birth(*parent).is_some_and(|it| it.secs <= child.secs))
    };
    std::iter::successors(Some(pid), parent_of).take(MOST_GENERATIONS).any(|it| it == ancestor)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_older_process_whose_parents_id_was_reused_is_no_descendant() {
        let birth = |pid: Pid| {
            let (parent, secs) =
                [(9, 100), (0, 101), (1, 101), (0, 7)].get(usize::from(pid)).copied()?;
            Some(Birth { parent: Some(Pid::from(parent)), secs })
        };
        let are_ours = [0, 1, 2, 3].map(|pid| descends_from(Pid::from(pid), Pid::from(0), birth));
        assert_eq!(are_ours, [true, true, true, false]);
    }
}
