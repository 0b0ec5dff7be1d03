//! Recordings, decoded again by ffmpeg.

use serde_json::{Value, json};

#[cfg(target_os = "linux")]
use crate::support::Outcome;
use crate::support::{Folder, eventually};

pub fn stream(folder: &Folder, name: &str) -> Value {
    let report =
        folder.tool(&format!("ffprobe -v warning -count_frames -show_streams -of json {name}"));
    serde_json::from_slice::<Value>(&report).unwrap()["streams"][0].take()
}

/// Each frame as RGB.
pub fn frames(folder: &Folder, name: &str, pixels: usize) -> Vec<Vec<u8>> {
    let convert = "-sws_flags accurate_rnd+full_chroma_int -f rawvideo -pix_fmt rgb24";
    let bytes = folder.tool(&format!("ffmpeg -v error -xerror -i {name} {convert} -"));
    bytes.chunks(pixels * 3).map(<[u8]>::to_vec).collect()
}

pub fn mean_difference(a: &[u8], b: &[u8]) -> f64 {
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / a.len() as f64
}

#[test]
fn an_mp4_is_smooth_true_in_colour_and_the_same_twice() {
    const PIXELS: usize = 640 * 360;
    let folder = Folder::new();
    for name in ["a.mp4", "b.mp4"] {
        let outcome = folder
            .run(&format!(
                "record distancing --steps 0..15 --duration 12 --pace even --size 640x360 -o {name}"
            ))
            .exits(0);
        assert_eq!(outcome.stderr, format!("Wrote {name} (12.0 s).\n"));
    }
    assert!(folder.read("a.mp4") == folder.read("b.mp4"));
    let stream = stream(&folder, "a.mp4");
    let facts = [
        "codec_name",
        "pix_fmt",
        "color_space",
        "r_frame_rate",
        "avg_frame_rate",
        "nb_read_frames",
    ];
    assert_eq!(
        json!(facts.map(|key| &stream[key])),
        json!(["h264", "yuv420p", "bt709", "30/1", "30/1", "360"])
    );

    let video = frames(&folder, "a.mp4", PIXELS);
    let moving = video.windows(2).filter(|pair| pair[0] != pair[1]).count();
    assert!((144..=216).contains(&moving), "{moving} of 360 frames move");
    for (step, frame) in [(0, &video[0]), (15, &video[359])] {
        folder
            .run(&format!("record distancing --step {step} --size 640x360 -o {step}.png"))
            .exits(0);
        let still = &frames(&folder, &format!("{step}.png"), PIXELS)[0];
        assert_eq!(still[..3], [0x0f, 0x14, 0x1c]);
        assert!(
            mean_difference(&frame[..3], &still[..3]) < 1.5 && mean_difference(frame, still) < 2.0
        );
    }
}

#[test]
fn a_gif_loops_is_small_and_ends_on_the_answer() {
    const PIXELS: usize = 800 * 450;
    for (puzzle, last) in [("distancing", 157), ("shisen", 14), ("pillars", 29)] {
        let folder = Folder::new();
        folder.run(&format!("record {puzzle} --duration 8 -o a.gif")).exits(0);
        let bytes = folder.read("a.gif");
        assert!(
            bytes.len() < 2_000_000 && bytes.windows(11).any(|it| it == b"NETSCAPE2.0"),
            "{puzzle}: {}",
            bytes.len()
        );
        assert_eq!(stream(&folder, "a.gif")["duration"], "8.000000");
        folder
            .run(&format!("record {puzzle} --step {last} --size 800x450 --layout board -o end.png"))
            .exits(0);
        let (clip, end) = (frames(&folder, "a.gif", PIXELS), frames(&folder, "end.png", PIXELS));
        assert!(mean_difference(clip.last().unwrap(), &end[0]) < 0.3, "{puzzle}");
        assert!(clip.iter().all(|frame| frame[..3] == end[0][..3]), "{puzzle} flickers");
    }
}

#[test]
fn a_picture_of_a_sequence_is_the_same_as_a_still() {
    let folder = Folder::new();
    folder.run("record pillars-2 --steps 30..34 --size 961x541 --lang ko -o s.png").exits(0);
    assert_eq!(folder.names(), ["s-030.png", "s-031.png", "s-032.png", "s-033.png", "s-034.png"]);
    folder.run("record pillars-2 --step 33 --size 961x541 --lang ko -o one.png").exits(0);
    let [in_sequence, alone] =
        ["s-033.png", "one.png"].map(|name| frames(&folder, name, 961 * 541).remove(0));
    assert!(in_sequence.iter().zip(&alone).all(|(a, b)| a.abs_diff(*b) <= 1));
    assert!(folder.read("s-032.png") != folder.read("s-033.png"));
}

#[test]
fn subtitles_tell_the_steps_and_take_the_captions_place() {
    let folder = Folder::new();
    let clip = "record shisen --steps 1..3 --size 640x360 --title 사천성 --speed 2 --pace even";
    folder.run(&format!("{clip} -o a.mp4 --subtitles a.srt")).exits(0);
    let subtitles = String::from_utf8(folder.read("a.srt")).unwrap();
    assert!(subtitles.starts_with("1\n00:00:02,500 --> 00:00:03,395\nTry A: can"), "{subtitles}");
    assert!(
        subtitles.contains("2\n00:00:03,395 --> 00:00:04,400\nA matches in a straight line"),
        "{subtitles}"
    );
    folder.run(&format!("{clip} -o b.mp4")).exits(0);
    let [subtitled, captioned] = ["a.mp4", "b.mp4"].map(|name| frames(&folder, name, 640 * 360));
    assert_eq!(subtitled.len(), 132);
    assert!(subtitled[0] == captioned[0] && subtitled[131] != captioned[131]);
}

#[test]
fn a_comparison_runs_to_the_end_of_the_longer_side() {
    let folder = Folder::new();
    let steps = folder.run("trace pillars-2 --strategy rescan").json_lines().len();
    folder
        .run(&format!(
            "record pillars-2 --compare local,rescan --step {steps} --size 640x360 -o a.png"
        ))
        .exits(0);
    folder.run(&format!("record pillars-2 --step {steps} -o b.png")).refuses("the last is 40");
    assert_eq!(folder.names(), ["a.png"]);
}

#[test]
fn a_tight_duration_warns_that_the_events_cannot_be_read() {
    let outcome = Folder::new().run("record pillars --duration 1 --size 320x180 -o a.mp4").exits(0);
    assert!(outcome.stderr.contains("too short to read"), "{}", outcome.stderr);
}

#[test]
fn bad_options_are_refused_and_nothing_is_touched() {
    let folder = Folder::new();
    folder.write("old.mp4", "mine").write("old-002.png", "mine");
    let refusals = [
        ("-o old.mp4", "--force"),
        ("-o old.png", "old-002.png"),
        ("-o nowhere/a.mp4", "folder nowhere does not exist"),
        ("-o a.mp4 --subtitles nowhere/a.srt", "folder nowhere does not exist"),
        ("-o a.avi", ".mp4, .gif, .png or .html"),
        ("-o a.mp4 --size 641x360", "even"),
        ("-o a.mp4 --size 8000x8000", "3840x2160"),
        ("-o a.mp4 --fps 0", "--fps"),
        ("-o a.gif --fps 60", "at most 50"),
        ("-o a.mp4 --steps 99..2", "the last is 14"),
        ("-o a.mp4 --view 2,2,0,0", "first corner"),
        ("-o a.mp4 --steps 0..99", "the last is 14"),
        ("-o a.mp4 --step 3", ".png"),
        ("-o a.png --duration 3", "--duration"),
        ("-o a.mp4 --speed NaN", "0.25 to 64"),
        ("-o a.mp4 --compare local,rescan", "routes,bfs | turns"),
    ];
    for (options, cause) in refusals {
        folder.run(&format!("record shisen {options}")).refuses(cause);
    }
    assert_eq!(
        (folder.names(), folder.read("old.mp4")),
        (vec!["old-002.png".into(), "old.mp4".into()], "mine".into())
    );
    folder.run("record shisen --steps 0..1 --size 320x180 -o old.mp4 --force").exits(0);
    assert_eq!(stream(&folder, "old.mp4")["width"], 320);
}

#[cfg(unix)]
#[test]
fn a_long_clip_says_so_and_ctrl_c_leaves_the_old_file() {
    let folder = Folder::new();
    folder.write("a.mp4", "mine");
    let child = folder
        .command("record pillars-tower --pace even -o a.mp4 --subtitles a.srt --force")
        .spawn()
        .unwrap();
    eventually("the temporary files", || (folder.names().len() == 3).then_some(()));
    let stderr = folder.interrupt(child).exits(130).stderr;
    assert!(stderr.contains("will be 00:07:") && stderr.contains("--duration"), "{stderr}");
    assert_eq!((folder.names(), folder.read("a.mp4")), (vec!["a.mp4".into()], "mine".into()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_disk_that_takes_no_more_leaves_the_old_file() {
    for (name, options) in
        [("a.mp4", "--steps 0..2"), ("a.gif", "--steps 0..2"), ("a.png", "--step 2")]
    {
        let folder = Folder::new();
        folder.write(name, "mine");
        let script = format!(
            "trap '' XFSZ; ulimit -f 8; exec \"$0\" record shisen --lang en --size 640x360 {options} -o {name} --force"
        );
        let mut command = std::process::Command::new("sh");
        command.args(["-c", &script, env!("CARGO_BIN_EXE_gridstep")]).current_dir(folder.path(""));
        Outcome::of(command.stderr(std::process::Stdio::piped()).spawn().unwrap())
            .refuses("cannot be written");
        assert_eq!((folder.names(), folder.read(name)), (vec![name.into()], "mine".into()));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_missing_adapter_or_display_gets_a_plain_message() {
    let folder = Folder::new();
    let mut command = folder.command("record shisen -o a.mp4");
    command.envs(crate::support::WITHOUT_VULKAN).env("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json");
    Outcome::of(command.spawn().unwrap()).refuses("mesa-vulkan-drivers");
    assert!(folder.names().is_empty());
    folder.run("shisen").refuses("gridstep record INPUT");
    Outcome::of(folder.command("shisen").env("DISPLAY", "no display").spawn().unwrap())
        .refuses("no usable display");
}

#[test]
fn a_title_with_a_character_that_no_font_has_gets_a_warning() {
    let clip = "record shisen --steps 0..0 --size 320x180 --duration 1 -o a.gif --force --title";
    let folder = Folder::new();
    assert!(folder.run(&format!("{clip} 四川省🎉")).exits(0).stderr.starts_with("Wrote"));
    assert!(
        folder
            .run(&format!("{clip} \u{10FFFD}"))
            .exits(0)
            .stderr
            .contains("No font on this system has U+10FFFD")
    );
}

#[test]
fn an_mp4_of_one_frame_has_a_length_and_a_fast_one_the_level_that_it_needs() {
    let folder = Folder::new();
    folder
        .run("record shisen --steps 0..0 --duration 0.04 --fps 25 --size 320x180 -o one.mp4")
        .exits(0);
    assert_eq!(stream(&folder, "one.mp4")["duration"], "0.040000");
    folder.run("record shisen --steps 0..0 --duration 0.1 --fps 120 -o fast.mp4").exits(0);
    assert_eq!(stream(&folder, "fast.mp4")["level"], 51);
}

#[cfg(target_os = "linux")]
#[test]
fn one_core_gives_the_same_bytes_as_all() {
    let folder = Folder::new();
    let clip = "record distancing --duration 22 --size 320x180 --lang en -o";
    folder.run(&format!("{clip} all.mp4")).exits(0);
    let program = env!("CARGO_BIN_EXE_gridstep");
    folder.tool(&format!("sh -c 'taskset -c 0 \"{program}\" {clip} one.mp4 2>&1'"));
    assert!(folder.read("all.mp4") == folder.read("one.mp4"));
    assert_eq!(frames(&folder, "one.mp4", 320 * 180).len(), 660);
}

#[test]
fn a_gif_can_stand_still_for_longer_than_one_frame_lasts() {
    let folder = Folder::new();
    folder.run("record shisen --steps 0..0 --duration 700 --size 320x180 -o a.gif").exits(0);
    assert_eq!(stream(&folder, "a.gif")["duration"], "700.000000");
}

#[test]
fn a_clip_can_run_backwards_and_frame_a_part_of_the_board() {
    const PIXELS: usize = 320 * 180;
    let folder = Folder::new();
    let record = |options: &str, name: &str| {
        folder.run(&format!("record pillars-2 --size 320x180 {options} -o {name}")).exits(0);
        frames(&folder, name, PIXELS)
    };
    let clip = record("--steps 23..9 --view -1,0,2,1 --duration 4", "a.mp4");
    let [first, last] = [23, 9].map(|step| {
        record(&format!("--step {step} --view -1,0,2,1"), &format!("{step}.png")).remove(0)
    });
    let unframed = record("--step 23", "whole.png").remove(0);
    assert!(mean_difference(&clip[0], &first) < mean_difference(&clip[0], &last));
    assert!(mean_difference(&clip[119], &last) < mean_difference(&clip[119], &first));
    assert!(mean_difference(&clip[0], &first) < mean_difference(&clip[0], &unframed));
}

#[test]
fn a_bare_transparent_picture_has_only_its_board() {
    let folder = Folder::new();
    folder
        .run("record shisen --step 0 --layout bare --transparent --size 640x360 -o a.png")
        .exits(0);
    let pixels = folder.tool("ffmpeg -v error -i a.png -f rawvideo -pix_fmt rgba -");
    let at = |x: usize, y: usize| &pixels[(y * 640 + x) * 4..][..4];
    assert!((0..360).all(|y| at(40, y)[3] == 0 && at(600, y)[3] == 0));
    assert_eq!(at(320, 190)[3], 255);
    assert!(pixels.chunks(4).any(|pixel| pixel == [0xa3, 0xc4, 0xf3, 255]));
    folder.run("record shisen --transparent -o a.gif").refuses(".png");
}
