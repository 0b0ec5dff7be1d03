//! The bundled model solutions.

use super::{of_kind, run};
use crate::support::Folder;

fn names() -> Vec<String> {
    let listing = Folder::new().run("examples --solutions").exits(0).stdout;
    listing.lines().map(str::to_owned).collect()
}

fn printed(name: &str, lang: &str) -> String {
    Folder::new().run(&format!("examples {name} --lang {lang}")).exits(0).stdout
}

#[test]
fn each_is_commented_in_both_languages_on_the_same_lines() {
    assert_eq!(names().len(), 12);
    for name in names() {
        let [english, korean] = ["en", "ko"].map(|lang| printed(&name, lang));
        assert!(english.is_ascii() && !korean.contains('¦'), "{name}");
        assert_eq!(english.lines().count(), korean.lines().count(), "{name}");
        for (english, korean) in english.lines().zip(korean.lines()) {
            let is_comment = ["# ", "// "].iter().any(|it| korean.trim_start().starts_with(it));
            assert_eq!(english != korean, is_comment, "{name}: {korean}");
        }
    }
}

#[test]
fn each_passes_the_check_and_replays_with_a_collection_on_the_board() {
    for name in names() {
        let (folder, source) = (Folder::new(), printed(&name, "ko"));
        let checked = folder.write(&name, &source).run(&format!("check {name} --cases 300 --json"));
        let report = checked.exits(0).json_lines().remove(0);
        assert!(report["notes"].as_array().is_none_or(Vec::is_empty), "{name}: {report}");

        let case = printed(name.split('.').next().unwrap(), "en");
        let outcome = run("trace --decisions", &case, &name, &source).exits(0);
        assert_eq!(outcome.stderr, "", "{name}");
        let steps = outcome.json_lines();
        let mut collections =
            of_kind(&steps, "change").flat_map(|it| it["collections"].as_array().unwrap());
        assert!(collections.any(|it| it["cells"].is_array() || it["parts"].is_array()), "{name}");
    }
}
