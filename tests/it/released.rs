//! What each release promised. `tests/released` records it, and nothing there may ever change.
//!
//! Each release's program on the public API is a test target of its own, `released_api*`. The
//! remembered state is opened in `src/window/tests/remembering.rs`.

use serde_json::Value;

use crate::record::{frames, mean_difference};
use crate::support::{Folder, Outcome, json_lines, project_file};

/// Whether `now` says all that `released` did. An object may have gained keys.
fn keeps(now: &Value, released: &Value) -> bool {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => {
            released.iter().all(|(key, value)| now.get(key).is_some_and(|it| keeps(it, value)))
        }
        (Value::Array(now), Value::Array(released)) => {
            now.len() == released.len() && now.iter().zip(released).all(|(a, b)| keeps(a, b))
        }
        _ => now == released,
    }
}

#[test]
fn every_released_command_still_prints_what_it_did() {
    let releases = ["tests/released/commands.jsonl", "tests/released/commands-76df3ef.jsonl"];
    for command in releases.into_iter().flat_map(json_lines) {
        let arguments: Vec<String> = serde_json::from_value(command["args"].clone()).unwrap();
        let folder = Folder::new();
        let mut program = folder.command("");
        program.args(&arguments).current_dir(project_file("tests/released"));
        let outcome = Outcome::of(program.spawn().unwrap());
        assert_eq!(command["exit"], outcome.code, "{arguments:?}: {}", outcome.stderr);
        let printed = Value::Array(outcome.json_lines());
        assert!(keeps(&printed, &command["stdout"]), "{arguments:?} printed {printed}");
    }
}

#[test]
fn solve_refuses_the_unfinished_board_that_a_release_saved() {
    let stored = std::fs::read(project_file("tests/released/stored/saved-unfinished.json"));
    Folder::new().write("a.json", stored.unwrap()).run("solve a.json").refuses("A appears once");
}

/// A stored script, copied to `script.toml` in a new folder, and its parsed scenes.
fn stored_script(name: &str) -> (Folder, Vec<toml::Value>) {
    let text = std::fs::read_to_string(project_file("tests/released/stored").join(name)).unwrap();
    let script: toml::Table = text.parse().unwrap();
    let folder = Folder::new();
    folder.write("script.toml", text);
    (folder, script["scene"].as_array().unwrap().clone())
}

#[test]
fn the_film_that_a_release_stored_keeps_every_chapter_and_caption_in_both_languages() {
    let without_spaces = |text: &str| text.replace([' ', '\n', '\u{2060}'], "");
    let (folder, scenes) = stored_script("film-1.toml");
    let chapters: Vec<_> = scenes.iter().filter_map(|scene| scene.get("chapter")).collect();
    let captions: Vec<_> = scenes
        .iter()
        .filter_map(|scene| scene.get("say")?.as_table())
        .flat_map(|captions| captions.values())
        .collect();
    assert_eq!((chapters.len(), captions.len()), (3, 14));

    for lang in ["en", "ko"] {
        let options = format!("--lang {lang} --size 320x180 --fps 2 --subtitles {lang}.srt");
        let outcome = folder.run(&format!("record script.toml -o {lang}.mp4 {options}")).exits(0);
        for chapter in &chapters {
            assert!(outcome.stdout.contains(chapter[lang].as_str().unwrap()), "{chapter}");
        }
        let subtitles = String::from_utf8(folder.read(&format!("{lang}.srt"))).unwrap();
        for caption in &captions {
            let words = without_spaces(caption[lang].as_str().unwrap());
            assert!(without_spaces(&subtitles).contains(&words), "no {caption} in {subtitles}");
        }
    }
}

#[test]
fn the_take_that_a_release_stored_keeps_its_length_and_ends_on_its_edited_case() {
    const FPS: f64 = 10.0;
    const PIXELS: usize = 640 * 360;
    let (folder, scenes) = stored_script("take-1.toml");
    folder.run(&format!("record script.toml -o take.mp4 --size 640x360 --fps {FPS}")).exits(0);
    let clip = frames(&folder, "take.mp4", PIXELS);
    let secs: f64 = scenes.iter().map(|scene| scene["secs"].as_float().unwrap()).sum();
    assert!((clip.len() as f64 - secs * FPS).abs() <= 1.0, "{} frames for {secs} s", clip.len());

    let edited = scenes.iter().rev().find_map(|scene| scene.get("case")?.as_str()).unwrap();
    folder.write("edited.json", edited);
    folder.run("record edited.json --step 45 --layout full --size 640x360 -o end.png").exits(0);
    let still = &frames(&folder, "end.png", PIXELS)[0];
    assert!(mean_difference(&clip[clip.len() - 1], still) < 2.0);
}
