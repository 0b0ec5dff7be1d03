//! The `gridstep` program.

fn main() -> std::process::ExitCode {
    gridstep::run_cli()
}
