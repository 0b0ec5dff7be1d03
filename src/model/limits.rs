//! The largest inputs that gridstep accepts.

pub const FILE_BYTES: usize = 16 << 20;
/// More cases than fit in `FILE_BYTES` as `generate` prints them.
pub const CASES: usize = 400_000;
pub const NESTING: usize = 32;
pub const GRID_SIDE: usize = 1_000;
pub const CASE_CELLS: usize = 250_000;
pub const WALL_SIZE: i32 = 1_000;
pub const COMMANDS: usize = 100_000;
pub const TRACE_STEPS: usize = 5_000_000;
/// What `[row] * 5` and the like may add to a text.
pub const REPEATED_BYTES: usize = 1_000_000;
