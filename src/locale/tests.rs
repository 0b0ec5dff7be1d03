//! Tests that both languages and the source code have the same set of messages.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::{Audience, Lang, Msg};

/// Each message's id, with the variables that it uses.
fn messages(lang: Lang) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut found: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    let mut id = "";
    for line in lang.source().lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(|c: char| c.is_ascii_alphabetic()) {
            id = line.split_once(" =").expect("a message line has an equals sign").0;
        }
        if !id.is_empty() {
            found.entry(id).or_default().extend(line.split('$').skip(1).map(leading_name));
        }
    }
    // These are parts of other messages, and `audience` is given to every message.
    found.retain(|id, _| !id.eq_ignore_ascii_case("your-code"));
    for variables in found.values_mut() {
        variables.remove("audience");
    }
    found
}

fn leading_name(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap_or_default()
}

fn rust_sources(folder: &Path) -> String {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .map(|path| {
            if path.is_dir() { rust_sources(&path) } else { std::fs::read_to_string(path).unwrap() }
        })
        .collect()
}

#[test]
fn every_message_exists_in_both_languages_with_the_same_variables() {
    let english = messages(Lang::En);
    let korean = messages(Lang::Ko);
    for id in english.keys().chain(korean.keys()) {
        assert_eq!(english.get(id), korean.get(id), "{id}");
    }
}

#[test]
fn every_message_can_be_worded() {
    for lang in [Lang::En, Lang::Ko] {
        for (id, variables) in messages(lang) {
            let args = variables.into_iter().map(|name| (name, Msg::Number(2))).collect();
            let sentence = lang.say(&Msg::Template { id, args });
            assert!(!sentence.is_empty() && !sentence.contains("JOSA"), "{id}: {sentence}");
        }
    }
}

#[test]
fn the_code_uses_every_message_and_gives_it_its_variables() {
    let code = rust_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let known = messages(Lang::En);
    let mut used = BTreeSet::new();
    for (start, opening) in code.match_indices(concat!("msg", "!(")) {
        let call = code[start + opening.len()..].trim_start();
        let Some(id) = call.strip_prefix('"').and_then(|rest| rest.split('"').next()) else {
            continue;
        };
        let mut depth = 1;
        let closes_call = |c: char| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        };
        let arguments = &call[..call.find(closes_call).unwrap()];
        for variable in known.get(id).unwrap_or_else(|| panic!("no message {id}")) {
            assert!(arguments.contains(&format!(" {variable} =")), "{id} needs {variable}");
        }
        used.insert(id);
    }
    let unused: Vec<_> = known.keys().filter(|id| !used.contains(*id)).collect();
    assert!(unused.is_empty(), "unused: {unused:?}");
}

#[test]
fn what_a_film_can_show_of_a_program_never_calls_it_the_viewers_own() {
    const IN_FILMS: [&str; 5] = ["dispute-", "misshapen-", "contrast-", "replay-", "label-yours"];
    for (lang, own) in [(Lang::En, "your"), (Lang::Ko, "내 코드")] {
        for (id, variables) in messages(lang) {
            if IN_FILMS.iter().any(|start| id.starts_with(start)) && id != "replay-running" {
                let args = variables.into_iter().map(|name| (name, Msg::Number(2))).collect();
                let sentence = lang.say_to(Audience::Viewer, &Msg::Template { id, args });
                assert!(!sentence.to_lowercase().contains(own), "{id}: {sentence}");
            }
        }
    }
}
