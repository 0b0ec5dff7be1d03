//! The window's output, captured from a virtual device: a sound server of the test's own.

use std::fs::File;
use std::process::{Command, Stdio};

use super::*;
use crate::desktop::{Desktop, Running};
use crate::support::eventually;

struct VirtualDevice {
    _capture: Running,
    _server: Running,
    folder: Folder,
}

impl VirtualDevice {
    fn start() -> Self {
        let folder = Folder::new();
        let socket = folder.path("socket").display().to_string();
        let alsa = format!("pcm.!default {{ type pulse\n server \"unix:{socket}\" }}");
        folder.write("alsa.conf", alsa);
        let start = |program: &str, arguments: &[&str], output: Stdio| {
            let mut command = Command::new(program);
            command
                .args(arguments)
                .env("HOME", folder.path(""))
                .env("XDG_RUNTIME_DIR", folder.path(""));
            Running(
                command.stdout(output).stderr(Stdio::null()).spawn().expect("PulseAudio is needed"),
            )
        };
        let protocol =
            format!("--load=module-native-protocol-unix auth-anonymous=1 socket={socket}");
        let sink = "--load=module-null-sink sink_name=test rate=48000";
        let server =
            start("pulseaudio", &["-n", "--exit-idle-time=-1", sink, &protocol], Stdio::null());
        eventually("the sound server", || folder.path("socket").exists().then_some(()));
        let address = format!("--server=unix:{socket}");
        let format = ["--format=float32le", "--channels=1", "--rate=48000", "--latency-msec=30"];
        let arguments = [&[&address, "--device=test.monitor"], &format[..]].concat();
        let capture =
            start("parec", &arguments, File::create(folder.path("heard")).unwrap().into());
        eventually("the capture", || (!folder.read("heard").is_empty()).then_some(()));
        Self { _capture: capture, _server: server, folder }
    }

    fn open_window(&self, folder: Folder, arguments: &str) -> Desktop {
        let config = self.folder.path("alsa.conf");
        Desktop::open_on(&[("ALSA_CONFIG_PATH", config.to_str().unwrap())], folder, arguments)
    }

    fn heard(&self) -> Vec<f32> {
        floats(&self.folder.read("heard"))
    }

    fn is_in_use(&self) -> bool {
        let server = format!("--server=unix:{}", self.folder.path("socket").display());
        let mut list = Command::new("pactl");
        list.args([&server, "list", "short", "sink-inputs"]).env("HOME", self.folder.path(""));
        !crate::support::run_to_end(&mut list).stdout.is_empty()
    }
}

#[test]
fn a_step_is_heard_once_unmuted_and_the_device_is_then_let_go() {
    let device = VirtualDevice::start();
    let desktop = device.open_window(Folder::new(), "shisen --step 1");
    desktop.press("Right").picture();
    assert!(!device.is_in_use() && peak(&device.heard()) == 0.0);
    desktop.press("shift+m Right").picture();
    // The first match rings at the C above middle C.
    eventually("the match", || {
        let heard = device.heard();
        let secs = *onsets(&heard).first().filter(|it| (**it + 0.3) * RATE < heard.len() as f64)?;
        (amplitude(&heard, 523.25, secs + 0.05) > 0.03).then_some(())
    });
    eventually("the device to close", || (!device.is_in_use()).then_some(()));
}

#[test]
fn a_film_is_heard_and_the_window_goes_on_when_the_device_is_unplugged() {
    let device = VirtualDevice::start();
    let mut desktop = device.open_window(Folder::new(), "distancing");
    desktop.press("v");
    eventually("the film", || (!onsets(&device.heard()).is_empty()).then_some(()));
    drop(device);
    desktop.press("Escape shift+m End Left Right").shows("157/157");
    assert!(desktop.is_running());
}
