//! An author's voice and music.

use super::*;

const RECORD: &str = "record a.toml --size 180x180 --fps 10 --force -o a.mp4";

fn card(fields: &str) -> String {
    format!("[[scene]]\ntitle = ''\n{fields}\n")
}

#[test]
fn a_voice_in_any_usual_format_and_at_any_level_starts_with_its_scene_and_comes_out_alike() {
    let files = [
        ("a.wav", "-ar 48000"),
        ("phone.wav", "-ar 8000 -c:a pcm_u8"),
        ("quiet.wav", "-ar 96000 -c:a pcm_s24le -af volume=-30dB"),
        ("loud.wav", "-c:a pcm_f32le -af volume=24dB"),
        ("left.wav", "-af pan=stereo|c0=c0"),
        ("내 목소리.MP3", "-ac 2 -f mp3 -metadata title=가"),
        ("low.mp3", "-ar 22050 -q:a 5"),
        ("a.m4a", "-ac 2"),
        ("mono.m4a", "-ar 16000"),
        ("lossless.m4a", "-c:a alac"),
        ("a.flac", "-ar 88200 -ac 2"),
        ("a.ogg", "-ar 32000 -c:a libvorbis"),
        ("misnamed.wav", "-f mp3"),
    ];
    let folder = Folder::new();
    let mut script = card("secs = 1");
    for (name, options) in files {
        write_tone(&folder, name, 500, 1.0, options);
        script += &card(&format!("voice = '{name}'\nsecs = 2"));
    }
    folder.write("a.toml", script).run(RECORD).exits(0);
    let sound = samples(&folder, "a.mp4");
    let heard = onsets(&sound);
    assert_eq!(heard.len(), files.len(), "{heard:?}");
    let usual = amplitude(&sound, 500.0, 1.4);
    assert!((0.1..0.3).contains(&usual) && peak(&sound) < 0.9, "{usual}");
    for (index, (name, _)) in files.iter().enumerate() {
        let start = 1.0 + 2.0 * index as f64;
        assert!((heard[index] - start).abs() < 0.02, "{name} starts at {}", heard[index]);
        let [late, after] = [0.85, 1.1].map(|secs| amplitude(&sound, 500.0, start + secs) / usual);
        assert!((late - 1.0).abs() < 0.1 && after < 0.01, "{name}: {late} and {after}");
    }
}

#[test]
fn a_scene_waits_for_the_voice_of_its_language() {
    let folder = Folder::new();
    write_tone(&folder, "en.wav", 500, 4.0, "");
    write_tone(&folder, "ko.wav", 500, 6.0, "");
    let voice = "voice = { en = 'en.wav', ko = 'ko.wav' }";
    for scene in
        ["title = 'T'", "case = 'shisen'\nsteps = '1..2'\npace = 'steady'", "code = 'a = 1'"]
    {
        folder.write("a.toml", format!("[[scene]]\n{scene}\n{voice}"));
        assert!(folder.run(RECORD).exits(0).stderr.contains("(4.3 s)"), "{scene}");
    }
    assert!(folder.run(&format!("{RECORD} --lang ko")).exits(0).stderr.contains("6.3초"));
    folder.write("a.toml", format!("voice = 'ko.wav'\n{}", card("secs = 1").repeat(2)));
    assert!(folder.run(RECORD).exits(0).stderr.contains("(6.0 s)"));
}

#[test]
fn music_loops_fades_and_ducks_and_each_sound_has_a_volume() {
    let folder = Folder::new();
    write_tone(&folder, "bed.ogg", 300, 1.5, "-c:a libvorbis");
    write_tone(&folder, "voice.wav", 1_000, 2.0, "");
    let sound_with = |volume: &str| {
        let scenes = card("secs = 5") + &card("voice = 'voice.wav'\nsecs = 9");
        folder
            .write("a.toml", format!("music = 'bed.ogg'\n{volume}\n{scenes}"))
            .run(RECORD)
            .exits(0);
        samples(&folder, "a.mp4")
    };
    let sound = sound_with("");
    let usual = amplitude(&sound, 300.0, 3.5);
    let [fading_in, ducked, back, fading_out] =
        [0.05, 6.2, 9.5, 13.8].map(|it| amplitude(&sound, 300.0, it) / usual);
    assert!(
        fading_in < 0.1 && fading_out < 0.1 && (back - 1.0).abs() < 0.05,
        "{fading_in} {back} {fading_out}"
    );
    assert!((0.2..0.4).contains(&ducked) && amplitude(&sound, 1_000.0, 6.2) > 5.0 * ducked * usual);

    let changed = sound_with("volume = { music = 0.5, voice = 0 }");
    assert!((amplitude(&changed, 300.0, 3.5) / usual - 0.5).abs() < 0.03);
    assert!(amplitude(&changed, 1_000.0, 6.2) < 0.002);
    assert!(peak(&sound_with("volume = { music = 4, voice = 4 }")) < 0.95);
    folder
        .write("a.toml", "sound = true\nvolume.effects = 0\n[[scene]]\ncase = 'shisen'\nsecs = 3");
    folder.run(RECORD).exits(0);
    assert_eq!(peak(&samples(&folder, "a.mp4")), 0.0);
}

#[test]
fn a_bad_recording_is_named_with_its_line_before_anything_is_rendered() {
    let folder = Folder::new();
    for name in ["a.wav", "a.flac", "a.m4a"] {
        write_tone(&folder, name, 500, 3.0, "");
        let bytes = folder.read(name);
        folder.write(&format!("cut-{name}"), &bytes[..bytes.len() / 2]);
    }
    write_tone(&folder, "opus.ogg", 500, 1.0, "-c:a libopus");
    write_tone(&folder, "long.flac", 100, 3_700.0, "-ar 4000");
    folder.write("text.mp3", "not sound").write("empty.wav", "");
    for (fields, cause) in [
        ("voice = 'none.wav'", "no such file"),
        ("voice = 'text.mp3'", "not sound that gridstep can read"),
        ("voice = 'empty.wav'", "not sound that gridstep can read"),
        ("voice = 'opus.ogg'", "Opus"),
        ("voice = 'cut-a.wav'", "cut short at 0:01"),
        ("voice = 'cut-a.flac'", "cut short at 0:01"),
        ("voice = 'cut-a.m4a'", "damaged"),
        ("voice = 'long.flac'", "limit of 60 minutes"),
        ("voice = \"C:\\new\\take.wav\"", "single quotes"),
        ("secs = 2\nvoice = 'a.wav'", "lasts 2.00 s, but its voice takes 3.00 s"),
    ] {
        let outcome = folder.write("a.toml", card(fields)).run(RECORD);
        assert!(outcome.stderr.contains("a.toml:3:"), "{}", outcome.stderr);
        outcome.refuses(cause);
    }
    folder
        .write("a.toml", format!("music = 'text.mp3'\n{}", card("")))
        .run(RECORD)
        .refuses("a.toml:1:");
    assert!(!folder.path("a.mp4").exists());

    write_tone(&folder, "mute.wav", 500, 1.0, "-af volume=0");
    let outcome = folder.write("a.toml", card("voice = 'mute.wav'")).run(RECORD).exits(0);
    assert!(outcome.stderr.contains("mute.wav is silent"));
}
