//! The `gridstep` program.

fn main() -> std::process::ExitCode {
    quieten_mesa();
    gridstep::run_cli()
}

/// Silences Mesa's harmless errors: about Wayland outside a desktop session, and about each OpenGL
/// driver that it passes over.
#[expect(unsafe_code, reason = "Mesa takes these settings from the environment only")]
fn quieten_mesa() {
    if !cfg!(target_os = "linux") {
        return;
    }
    if std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // SAFETY: no other thread exists yet.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
    if std::env::var_os("EGL_LOG_LEVEL").is_none() {
        // SAFETY: as above.
        unsafe { std::env::set_var("EGL_LOG_LEVEL", "fatal") };
    }
}
