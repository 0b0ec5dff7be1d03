//! A spoken narration.

use super::*;

/// Notes its language and its sentence, and speaks any sentence as the same tone.
const VOICE: &str = "import shutil, sys
with open('said.txt', 'a', encoding='utf-8') as said:
    said.write(sys.argv[1] + ' ' + sys.stdin.read())
shutil.copy('tone.wav', sys.argv[2])";
const SPEAK: &str =
    "--speak 'python3 voice.py {lang} {out}' --size 180x180 --fps 5 --force -o a.mp4";
const TONE_SECS: f64 = 3.0;

fn folder_with_voice() -> Folder {
    let folder = Folder::new();
    write_tone(&folder, "tone.wav", 500, TONE_SECS, "");
    folder.write("voice.py", VOICE);
    folder
}

/// The start and the end of each subtitle.
fn subtitle_times(folder: &Folder) -> Vec<[f64; 2]> {
    let secs = |stamp: &str| {
        stamp
            .replace(',', ".")
            .split(':')
            .fold(0.0, |sum, it| sum * 60.0 + it.parse::<f64>().unwrap())
    };
    let subtitles = String::from_utf8(folder.read("a.srt")).unwrap();
    let ranges = subtitles.lines().filter_map(|line| line.split_once(" --> "));
    ranges.map(|(start, end)| [start, end].map(secs)).collect()
}

#[test]
fn each_caption_is_spoken_as_it_comes_and_lasts_until_that_has_ended() {
    let folder = folder_with_voice();
    for clip in
        ["shisen --steps 3..7", "shisen --steps 7..4", "distancing --steps 40..99 --speed 4"]
    {
        folder.run(&format!("record {clip} --pace even {SPEAK} --subtitles a.srt")).exits(0);
        let heard = onsets(&samples(&folder, "a.mp4"));
        let captions = subtitle_times(&folder);
        assert!(
            captions.len() > 3 && heard.len() == captions.len(),
            "{clip}: {heard:?} and {captions:?}"
        );
        for (secs, [start, end]) in heard.iter().zip(&captions) {
            assert!(
                (secs - start).abs() < 0.02 && end - start >= TONE_SECS,
                "{clip}: {heard:?} and {captions:?}"
            );
        }
    }
    let said = String::from_utf8(folder.read("said.txt")).unwrap();
    assert!(
        said.contains("en The down right route is blocked by a wall at row 1, column 1.\n"),
        "{said}"
    );
}

#[test]
fn a_film_is_spoken_in_each_scenes_language_except_where_its_author_speaks() {
    let folder = folder_with_voice();
    write_tone(&folder, "mine.wav", 900, 1.0, "");
    let words = "$(touch a) `touch b`; --help {out}";
    folder.write(
        "a.toml",
        format!(
            "[[scene]]\ntitle = '{words}'\nsecs = 1\n[[scene]]\ntitle = 'Mine'\nvoice = 'mine.wav'\nsecs = 2\n\
             [[scene]]\ncase = 'shisen'\nsteps = '1..2'\nlang = 'ko'\nsay = '(1, 2)를 봅니다'\n\
             [[scene]]\nsteps = '2..3'\nlang = 'ko'\nsay = '(1, 2)를 봅니다'"
        ),
    );
    let outcome = folder.run(&format!("record a.toml {SPEAK}")).exits(0);
    assert!(outcome.stdout.ends_with("0:03 Mine\n"), "{}", outcome.stdout);
    let said = String::from_utf8(folder.read("said.txt")).unwrap();
    assert_eq!(said, format!("en {words}.\nko 1행 2열을 봅니다.\n"));
    assert!(!folder.path("a").exists() && !folder.path("b").exists());
    let sound = samples(&folder, "a.mp4");
    assert!(amplitude(&sound, 900.0, 3.3) > 0.1 && amplitude(&sound, 500.0, 5.3) > 0.1);

    folder.write("a.toml", "speak = 'system'\n[[scene]]\ntitle = 'a'");
    folder.run("record a.toml -o b.mp4").refuses("no key `speak`");
}

#[test]
#[cfg(target_os = "linux")]
fn the_systems_voice_speaks_both_languages() {
    let folder = Folder::new();
    for lang in ["en", "ko"] {
        let options = format!("--speak system --lang {lang} --size 180x180 --fps 2 -o {lang}.mp4");
        folder.run(&format!("record shisen --steps 1..2 {options}")).exits(0);
        let sound = samples(&folder, &format!("{lang}.mp4"));
        let seconds: Vec<_> = sound.chunks(RATE as usize).map(peak).collect();
        assert!(
            seconds.iter().filter(|it| **it > 0.2).count() > 4 && peak(&sound) < 0.95,
            "{seconds:?}"
        );
    }
}

#[test]
fn a_voice_that_is_missing_or_fails_gets_a_clear_error_and_no_file() {
    let folder = Folder::new();
    folder.write("fails.py", "import sys\nsys.exit('no model')");
    folder.write("junk.py", "import sys\nopen(sys.argv[1], 'w').write('junk')");
    for (voice, cause) in [
        ("no-such-voice {out}", "no-such-voice"),
        ("piper", "with {out} where"),
        ("python3 fails.py {out}", "no model"),
        ("python3 -c pass {out}", "without writing its sound file"),
        ("python3 junk.py {out}", "not sound that gridstep can read"),
    ] {
        folder.run(&format!("record shisen --speak '{voice}' -o a.mp4")).refuses(cause);
    }
    assert_eq!(folder.names(), ["fails.py", "junk.py"]);
}
