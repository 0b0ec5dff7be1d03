//! Manages the console that Windows gives a program. On other systems these functions do nothing.

/// Closes a console that was opened only for this process, as by a double-click. Returns true if
/// nobody will now see what is printed.
pub fn close_if_unshared() -> bool {
    #[cfg(windows)]
    return windows::close_if_unshared();
    #[cfg(not(windows))]
    false
}

/// Makes a closing console call `on_close` and wait for this process to clean up. Call this after
/// setting the Ctrl+C handler, since Windows asks the newest handler first.
pub fn delay_closing(on_close: fn()) {
    #[cfg(windows)]
    windows::delay_closing(on_close);
    #[cfg(not(windows))]
    let _ = on_close;
}

#[cfg(windows)]
pub use windows::flags_for_children;

#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library has no console functions")]
mod windows {
    use std::io::{IsTerminal, stderr};
    use std::os::windows::io::AsRawHandle;
    use std::sync::OnceLock;
    use std::time::Duration;

    use windows_sys::Win32::System::Console::{
        CTRL_CLOSE_EVENT, FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
        STD_OUTPUT_HANDLE, SetConsoleCtrlHandler, SetStdHandle,
    };
    use windows_sys::core::BOOL;

    static ON_CLOSE: OnceLock<fn()> = OnceLock::new();

    /// How many processes share the console, this one included. 0 without a console.
    fn processes_on_console() -> u32 {
        let mut ids = [0; 2];
        // SAFETY: the length is that of the buffer.
        unsafe { GetConsoleProcessList(ids.as_mut_ptr(), ids.len() as u32) }
    }

    pub fn close_if_unshared() -> bool {
        let is_redirected = !stderr().is_terminal() && !stderr().as_raw_handle().is_null();
        if is_redirected || processes_on_console() > 1 {
            return false;
        }
        // SAFETY: neither call takes memory. The handles are cleared, or a later file could get
        // the number of one and be printed into.
        unsafe {
            FreeConsole();
            for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
                SetStdHandle(stream, std::ptr::null_mut());
            }
        }
        true
    }

    /// The creation flags for child processes. Without a console to share, each child would
    /// otherwise open a console window of its own.
    pub fn flags_for_children() -> u32 {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        if processes_on_console() == 0 { CREATE_NO_WINDOW } else { 0 }
    }

    pub fn delay_closing(on_close: fn()) {
        if ON_CLOSE.set(on_close).is_ok() {
            // SAFETY: the handler has the signature that Windows calls, and lives for ever.
            unsafe { SetConsoleCtrlHandler(Some(wait_for_exit), 1) };
        }
    }

    /// The console's event handler. After a close event, Windows ends the process when this
    /// returns, or after five seconds.
    extern "system" fn wait_for_exit(event: u32) -> BOOL {
        if event == CTRL_CLOSE_EVENT
            && let Some(on_close) = ON_CLOSE.get()
        {
            on_close();
            std::thread::sleep(Duration::from_secs(5));
        }
        0
    }
}
