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
    record("-o b.png --step 1").refuses("--step is for a single case");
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

#[test]
fn a_film_gives_a_still_of_any_second_and_a_slide_for_each_caption() {
    const PIXELS: usize = 320 * 180;
    let folder = Folder::new();
    folder.write(
        "a.toml",
        "size = '320x180'\nfps = 10\n[[scene]]\ntitle = 'T'\nsecs = 1\n[[scene]]\ncase = 'shisen'\nsteps = '3..8'\nsecs = 4\nsay = { '3..5' = 'One', '6..8' = 'Two' }",
    );
    folder.run("record a.toml -o a.mp4").exits(0);
    assert_eq!(folder.run("record a.toml --at 2.5 -o at.png").exits(0).stdout, "");
    let video = frames(&folder, "a.mp4", PIXELS);
    let still = &frames(&folder, "at.png", PIXELS)[0];
    let differences = [5, 25, 49].map(|frame| mean_difference(still, &video[frame]));
    assert!(differences[1] < differences[0].min(differences[2]), "{differences:?}");

    folder.run("record a.toml -o s.png").exits(0);
    folder.run("record a.toml --at 5.1 -o b.png").refuses("past the end, which is at 5.0 s");
    folder.run("record a.toml --at 1 -o b.mp4").refuses("must end in .png");
    folder.run("record shisen --duration 9 --at 0 --size 320x180 -o case.png").exits(0);
    let wanted = ["a.mp4", "a.toml", "at.png", "case.png", "s-001.png", "s-002.png", "s-003.png"];
    assert_eq!(folder.names(), wanted);
}
