//! Any bytes give cases that can be solved, or an error that can be shown.

#![no_main]

use gridstep::{Lang, Options, read_cases};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match read_cases("fuzz", bytes) {
    Ok(cases) => {
        for run in cases.iter().filter_map(|case| case.trace(Options::default()).ok()) {
            assert!(!run.sentence(run.last_step(), Lang::Ko).is_empty());
        }
    }
    Err(problem) => assert!(!problem.render(Lang::En).is_empty()),
});
