//! Effects, and the file that holds them.

use super::*;
use crate::record::frames;

const PIXELS: usize = 320 * 180;

/// The first frame in which so many pixels have about this colour.
fn first_frame_with(video: &[Vec<u8>], is_color: impl Fn([i32; 3]) -> bool) -> usize {
    let count = |frame: &Vec<u8>| {
        frame.as_chunks().0.iter().filter(|it| is_color(it.map(i32::from))).count()
    };
    video.iter().position(|frame| count(frame) > 20).unwrap()
}

#[test]
fn a_verdict_is_heard_in_the_frame_in_which_it_is_first_seen() {
    let folder = Folder::new();
    folder.write("a.json", r#"[["POP"]]"#);
    folder.run("record a.json --steps 2..4 --layout bare --size 320x180 --sound -o a.mp4").exits(0);
    let is_red =
        |[red, green, blue]: [i32; 3]| red > 120 && red > green + 50 && (green - blue).abs() < 40;
    let seen = first_frame_with(&frames(&folder, "a.mp4", PIXELS), is_red);
    let heard = onsets(&samples(&folder, "a.mp4"));
    assert_eq!(heard.len(), 2, "a tick and the verdict: {heard:?}");
    assert!((heard[1] * 30.0 - seen as f64).abs() <= 1.5, "frame {seen}, and {heard:?}");
}

#[test]
fn each_step_is_heard_as_its_sentence_comes() {
    for (case, steps, sounds) in
        [("distancing", "2..8", 6), ("shisen", "4..6", 2), ("pillars-2", "24..28", 4)]
    {
        let folder = Folder::new();
        let options = "--pace even --speed 0.5 --size 320x180 --fps 5 --subtitles a.srt --sound";
        folder.run(&format!("record {case} --steps {steps} {options} -o a.mp4")).exits(0);
        let subtitles = String::from_utf8(folder.read("a.srt")).unwrap();
        let starts = subtitles.lines().filter(|line| line.contains("-->")).skip(1);
        let wanted: Vec<f64> =
            starts.map(|line| line[6..12].replace(',', ".").parse().unwrap()).collect();
        let heard = onsets(&samples(&folder, "a.mp4"));
        assert_eq!([heard.len(), wanted.len()], [sounds; 2], "{case}: {heard:?}");
        assert!(
            heard.iter().zip(&wanted).all(|(a, b)| (a - b).abs() < 0.01),
            "{heard:?} and {wanted:?}"
        );
    }
}

#[test]
fn the_sound_is_still_in_step_at_the_end_of_an_hour() {
    let folder = Folder::new();
    let scene = "[[scene]]\ncase = 'shisen'\nsteps = '1..2'\nsecs = 2\n";
    folder.write(
        "a.toml",
        format!("sound = true\n{scene}[[scene]]\ntitle = ''\nsecs = 3596\n{scene}"),
    );
    folder.run("record a.toml --size 180x180 --fps 7 -o a.mp4").exits(0);
    let [first, last] = [0, 3_598].map(|secs| {
        let cut =
            format!("-vn -af atrim=start={secs}:duration=2,pan=mono|c0=0.5*c0+0.5*c1 -f f32le");
        onsets(&floats(&folder.tool(&format!("ffmpeg -v warning -xerror -i a.mp4 {cut} -"))))
    });
    assert!(first.len() == 1 && (first[0] - last[0]).abs() < 0.005, "{first:?} and {last:?}");
    let lengths = folder.tool("ffprobe -v warning -show_entries stream=duration -of csv=p=0 a.mp4");
    assert_eq!(String::from_utf8(lengths).unwrap(), "3600.000000\n3600.000000\n");
}

#[test]
fn only_a_clip_that_asks_for_sound_has_a_track_and_other_files_say_that_they_have_none() {
    let folder = Folder::new();
    let record = |options| folder.run(&format!("record {options} --size 180x180")).exits(0).stderr;
    record("shisen --steps 0..3 -o plain.mp4");
    record("film-shisen --fps 1 -o film.mp4");
    record("film-shisen --fps 1 --no-sound -o quiet.mp4");
    assert_eq!(
        ["plain.mp4", "film.mp4", "quiet.mp4"].map(|it| track_count(&folder, it)),
        [1, 2, 1]
    );
    assert!((0.2..0.9).contains(&peak(&samples(&folder, "film.mp4"))));
    for options in ["shisen --steps 0..1 --sound -o a.gif", "film-shisen --at 1 -o a.png"] {
        assert!(record(options).contains("the sound is left out"));
    }
    assert!(!record("shisen --steps 0..1 -o b.gif").contains("sound"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_clip_with_sound_has_the_same_bytes_on_one_core() {
    let folder = Folder::new();
    let arguments = "record pillars-collapse --steps 228.. --size 180x180 --fps 5 --sound -o";
    folder.run(&format!("{arguments} all.mp4")).exits(0);
    let mut command = std::process::Command::new("taskset");
    command.args(["-c", "0", env!("CARGO_BIN_EXE_gridstep")]).args(arguments.split(' '));
    command.args(["one.mp4", "--lang", "en"]).current_dir(folder.path(""));
    assert!(crate::support::run_to_end(&mut command).status.success());
    assert!(folder.read("one.mp4") == folder.read("all.mp4"));
}
