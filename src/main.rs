//! The `gridstep` program.

fn main() -> std::process::ExitCode {
    quieten_mesa();
    gridstep::run_cli()
}

/// Outside a desktop session, Mesa's choice of GPU prints errors about Wayland that mean nothing.
#[expect(unsafe_code, reason = "Mesa takes this setting from the environment only")]
fn quieten_mesa() {
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // SAFETY: no other thread exists yet.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
}
