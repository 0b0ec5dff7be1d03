//! Reading a scene's code.

use super::*;
use crate::source::TokenClass;

fn load_beside(files: &[(&str, &[u8])], script: &str) -> Result<Film, Problem> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let script = Script::new(folder.path().join("a.toml"), script);
    Ok(script.load(Overrides::default(), Format::Mp4, SceneStyle::default())?.film)
}

fn listing(film: &Film, scene: usize) -> &ShownCode {
    film.scenes()[scene].listing.as_ref().unwrap()
}

#[test]
fn code_is_coloured_in_each_language_whether_it_is_a_file_or_text() {
    for (name, code, keyword) in [
        ("a.py", "def f():\n    pass", "def"),
        ("a.js", "function f() { let a = 1; }", "function"),
        ("a.java", "class A { boolean f() { return true; } }", "boolean"),
        ("a.cpp", "#include <set>\nusing namespace std;", "namespace"),
    ] {
        for value in [name, code] {
            let script = format!("[[scene]]\ncode = {value:?}");
            let film = load_beside(&[(name, code.as_bytes())], &script).unwrap();
            let source = &listing(&film, 0).source;
            assert_eq!(source.text, code);
            assert_eq!(
                source.class_at(code.find(keyword).unwrap()),
                TokenClass::Keyword,
                "{value}"
            );
        }
    }
}

#[test]
fn a_file_as_windows_saves_it_has_the_same_lines() {
    let clean = "# 가나다\nx = 1";
    let crlf = "# 가나다\r\nx = 1\r\n\r\n";
    let utf16: Vec<_> =
        format!("\u{feff}{crlf}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{crlf}").as_bytes(), &encoding_rs::EUC_KR.encode(crlf).0, &utf16]
    {
        let film = load_beside(&[("내 풀이 (1).PY", bytes)], "[[scene]]\ncode = '내 풀이 (1).PY'")
            .unwrap();
        assert!(listing(&film, 0).source.text.lines().eq(clean.lines()));
    }
}

#[test]
fn text_loses_its_common_indentation_and_later_scenes_may_light_other_lines() {
    let film = load_film(
        "[[scene]]\ncode = \"\"\"\n  if a:\n\n    b\n  \"\"\"\n[[scene]]\nlines = 3\n[[scene]]\ncase = 'shisen'\nlines = '2..'",
        Lang::En,
    )
    .unwrap();
    assert_eq!(listing(&film, 2).source.text, "if a:\n\n  b");
    assert_eq!(
        [0, 1, 2].map(|it| listing(&film, it).lit.clone()),
        [None, Some(3..=3), Some(2..=3)]
    );
    assert_eq!([0, 1, 2].map(|it| film.scenes()[it].steps_scene().is_some()), [false, false, true]);
}

#[test]
fn bad_code_gets_its_line_and_its_cause() {
    let large = "x = 1\n".repeat(50_000);
    let files: [(_, &[u8]); 3] =
        [("a.py", b"a\nb"), ("notes.txt", b"private"), ("large.py", large.as_bytes())];
    for (fields, cause) in [
        ("secs = 1\ncode = 'b.py'", "no such file"),
        ("secs = 1\ncode = 'notes.txt'", "not Python, JavaScript, Java or C++"),
        ("secs = 1\ncode = 'large.py'", "limit of 256 KiB"),
        ("secs = 1\ncode = \"C:\\new\\a.py\"", "single quotes"),
        ("secs = 1\ncode = ' '", "no code here"),
        ("secs = 1\nlines = 1", "`lines` goes with `code`"),
        ("code = 'a.py'\nlines = '1..3'", "no line 3"),
        ("code = 'a.py'\nlines = 1\nexcerpt = 2", "The lines are 2 to 2"),
        ("code = 'a.py'\nlines = 0", "no line 0"),
        ("code = 'a.py'\nlines = '1-2'", "such as \"4..6\""),
        ("code = 'a.py'\nlanguage = 'c++'", "Did you mean `cpp`?"),
        ("code = 'a.py'\nsay = { 1 = 'a' }", "text in quotes"),
        ("code = 'a.py'\nmarks = []", "`marks` goes with `steps`"),
    ] {
        let error = load_beside(&files, &format!("[[scene]]\n{fields}")).err().unwrap().to_string();
        assert!(error.contains("a.toml:3:") && error.contains(cause), "{fields}: {error}");
    }
}
