//! Films, from their scripts to their frames.

use crate::record::{frames, mean_difference, stream};
use crate::support::{Folder, project_file};

#[test]
fn a_script_with_every_key_makes_its_film_its_chapters_and_its_subtitles() {
    const PIXELS: usize = 320 * 180;
    let (folder, script) = (Folder::new(), project_file("tests/data/film-1.toml"));
    let record = |options: &str| folder.run(&format!("record '{}' {options}", script.display()));
    assert_eq!(
        record("-o a.mp4 --subtitles a.srt").exits(0).stdout,
        "0:00 Pillars & Beams\n0:02 The rules\n"
    );
    let video = frames(&folder, "a.mp4", PIXELS);
    assert_eq!(video.len(), 200);
    let changes = |from: usize, to: usize| mean_difference(&video[from], &video[to]);
    assert!(changes(0, 19) == 0.0 && changes(19, 22) > 0.0 && changes(19, 22) < changes(19, 25));
    assert!(changes(25, 79) > 0.5, "the rules are acted out");

    let subtitles = String::from_utf8(folder.read("a.srt")).unwrap();
    assert!(
        subtitles.starts_with("1\n00:00:02,000 --> ") && !subtitles.contains("this beam go"),
        "{subtitles}"
    );
    assert!(
        subtitles.replace('\u{2060}', "").contains("Take it out,\n<b>and</b> --> { $x }\n"),
        "{subtitles}"
    );
    assert!(!subtitles.contains("<b>"));

    assert!(
        record("-o a.gif --lang ko --size 400x300").exits(0).stdout.starts_with("0:00 기둥과 보")
    );
    assert_eq!(stream(&folder, "a.gif")["width"], 400);
    record("-o b.mp4 --steps 1..2").refuses("--steps is for a single case");
    record("-o b.png").refuses("an MP4 or a GIF");
}

#[test]
fn a_broken_script_writes_nothing_and_a_toml_file_with_a_case_is_still_a_case() {
    let folder = Folder::new();
    folder
        .write("a.toml", "[[scene]]\ntitel = 'a'")
        .run("record a.toml -o a.mp4")
        .refuses("a.toml:2:1");
    assert_eq!(folder.names(), ["a.toml"]);
    folder
        .write("b.toml", "board = [\"ABBA\"]")
        .run("record b.toml --step 1 --size 320x180 -o b.png")
        .exits(0);
}

#[test]
fn a_copy_of_a_bundled_script_makes_the_same_film() {
    let folder = Folder::new();
    assert_eq!(
        folder.run("examples --films").stdout,
        "film-distancing\nfilm-shisen\nfilm-pillars\n"
    );
    folder.write("mine.toml", folder.run("examples film-shisen").exits(0).stdout);
    for (input, output) in [("film-shisen", "a.gif"), ("mine.toml", "b.gif")] {
        folder.run(&format!("record {input} --size 320x180 --fps 1 -o {output}")).exits(0);
    }
    assert!(folder.read("a.gif") == folder.read("b.gif"));
    folder.run("examples film-x").refuses("no bundled example or film");
}
