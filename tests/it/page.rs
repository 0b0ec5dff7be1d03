//! The web page, in headless Chromium.

use crate::record::{frames, mean_difference};
use crate::support::{Folder, project_file};

const WORDS: &str = r#"</script></title><img src=x onerror="alert(1)"> <b>{title}</b> &amp; 한글"#;

#[test]
fn a_page_steps_plays_and_drags_by_itself_and_keeps_an_authors_words_as_text() {
    const PIXELS: usize = 640 * 360;
    const CASE: &str = "pillars-2 --size 640x360";
    let folder = Folder::new();
    folder
        .run(&format!("record {CASE} --steps 28.. --pace even --fps 10 --sound -o case.html"))
        .exits(0);
    folder.write("trace.jsonl", folder.run("trace pillars-2").exits(0).stdout);
    folder.write("words.txt", WORDS).write(
        "a.toml",
        format!(
            "[[scene]]\ntitle = '{WORDS}'\nsecs = 1\n[[scene]]\ncase = 'shisen'\nsteps = '0..0'\nsay = '{WORDS}'\nchapter = 'Two'"
        ),
    );
    folder.run("record a.toml --size 320x180 --fps 5 -o film.html").exits(0);
    folder.tool(&format!("node '{}'", project_file("tests/browser/page.mjs").display()));

    // The browser has shown each step's own picture, which is how a page of only that step ends.
    let shown =
        [32, 33].map(|step| frames(&folder, &format!("shown-{step}.png"), PIXELS).remove(0));
    folder.run(&format!("record {CASE} --steps 33..33 --fps 1 -o one.html")).exits(0);
    folder.write("one.mp4", video_in(&String::from_utf8(folder.read("one.html")).unwrap()));
    let wanted = frames(&folder, "one.mp4", PIXELS).pop().unwrap();
    let [earlier, same] = shown.map(|picture| mean_difference(&picture, &wanted));
    assert!(same < earlier, "{same} and {earlier}");
}

fn video_in(page: &str) -> Vec<u8> {
    use base64::Engine;
    let (_, rest) = page.split_once(r#"type="application/octet-stream">"#).unwrap();
    base64::engine::general_purpose::STANDARD.decode(rest.split_once('<').unwrap().0).unwrap()
}
