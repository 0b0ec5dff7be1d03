//! The shape of the source, as docs/architecture.md describes it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const PUZZLES: [&str; 3] = ["distancing", "shisen", "pillars"];

/// The top-level modules, from the top down. Each may import only those in later rows.
const LAYERS: [&[&str]; 11] = [
    &["cli"],
    &["window", "record"],
    &["scene", "check"],
    &["film"],
    &["input", "playback", "sound"],
    &["puzzles"],
    &["syntax", "source"],
    &["model"],
    &["system"],
    &["problem", "style"],
    &["locale"],
];

/// Such as `["scene", "shisen", "paint"]`.
type ModulePath = Vec<String>;
/// The code of each module, without its tests and comments.
type Sources = BTreeMap<ModulePath, String>;

fn sources() -> Sources {
    let mut sources = Sources::new();
    read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut sources);
    sources
}

fn read_folder(folder: &Path, parent: &[String], sources: &mut Sources) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let module = match name.as_str() {
            "tests" => continue,
            "mod" | "lib" => parent.to_vec(),
            _ => [parent, &[name]].concat(),
        };
        if path.is_dir() {
            read_folder(&path, &module, sources);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|line| *line != "mod tests {");
            let code: Vec<_> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
            sources.insert(module, code.join("\n"));
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|word| !word.is_empty())
}

/// The words of each `use` statement.
fn uses(code: &str) -> impl Iterator<Item = Vec<&str>> {
    let after_use = |statement| {
        let mut rest = words(statement).skip_while(|word| *word != "use");
        rest.next()?;
        Some(rest.collect())
    };
    code.split(';').filter_map(after_use)
}

/// The children of `parent` that `name` is, or that `parent` takes it from.
fn children_with(sources: &Sources, parent: &[String], name: &str) -> Vec<String> {
    let is_child = |name: &str| sources.contains_key(&[parent, &[name.to_owned()]].concat());
    if is_child(name) {
        return vec![name.to_owned()];
    }
    let taken = uses(&sources[parent]).filter(|words| words[0] == "self" && words.contains(&name));
    taken.map(|words| words[1].to_owned()).collect()
}

/// For each child of `parent`, the other children that anything within it imports.
fn imports_among_children(
    sources: &Sources,
    parent: &[String],
) -> BTreeMap<String, BTreeSet<String>> {
    let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
    for (module, code) in sources {
        let Some([child, ..]) = module.strip_prefix(parent) else { continue };
        for words in uses(code) {
            let ups = words.iter().take_while(|word| **word == "super").count();
            let (start, rest) = match words[0] {
                "crate" => (&[][..], &words[1..]),
                "super" => (&module[..module.len() - ups], &words[ups..]),
                _ => continue,
            };
            let path: ModulePath =
                start.iter().cloned().chain(rest.iter().map(|it| (*it).to_owned())).collect();
            let Some(names) = path.strip_prefix(parent).filter(|names| !names.is_empty()) else {
                continue;
            };
            let is_within_child = sources.contains_key(&path[..=parent.len()]) && names.len() > 1;
            let names = if is_within_child { &names[..1] } else { names };
            let others = names.iter().flat_map(|name| children_with(sources, parent, name));
            imports.entry(child.clone()).or_default().extend(others.filter(|other| other != child));
        }
    }
    imports
}

#[test]
fn imports_run_downwards() {
    let layer_of = |name: &str| LAYERS.iter().position(|layer| layer.contains(&name));
    let mut upwards = BTreeSet::new();
    for (module, code) in sources() {
        let Some(own) = module.first().filter(|name| *name != "main") else { continue };
        let own_layer = layer_of(own).unwrap_or_else(|| panic!("`{own}` is in no layer"));
        for path in code.split("crate::").skip(1) {
            assert!(
                !path.starts_with('{'),
                "{module:?} has a group of imports that this test cannot read"
            );
            let other = words(path).next().unwrap();
            if other != own && layer_of(other).is_none_or(|layer| layer <= own_layer) {
                upwards.insert(format!("{} imports {other}", module.join("::")));
            }
        }
    }
    assert!(upwards.is_empty(), "{upwards:#?}");
}

#[test]
fn only_scene_window_and_record_know_bevy() {
    let mut with_bevy = sources();
    with_bevy.retain(|_, code| code.contains("bevy::"));
    let modules: BTreeSet<_> = with_bevy.keys().map(|module| module[0].as_str()).collect();
    assert_eq!(modules, ["record", "scene", "window"].into());
}

#[test]
fn only_the_puzzles_parallel_types_share_a_name() {
    let mut homes = BTreeMap::<_, BTreeSet<_>>::new();
    let mut sources = sources();
    // It only describes types of other modules to Bevy's reflection.
    sources.remove(&["scene", "reflection"].map(String::from)[..]);
    for (module, code) in &sources {
        let without_puzzle: Vec<_> =
            module.iter().filter(|it| !PUZZLES.contains(&it.as_str())).collect();
        for line in code.lines() {
            let mut words = words(line).skip_while(|word| ["pub", "crate", "super"].contains(word));
            if let (Some("struct" | "enum" | "trait"), Some(name)) = (words.next(), words.next()) {
                homes.entry(name).or_default().insert(without_puzzle.clone());
            }
        }
    }
    assert!(homes.contains_key("Case"), "no types were found");
    homes.retain(|_, modules| modules.len() > 1);
    assert!(homes.is_empty(), "{homes:#?}");
}

#[test]
fn siblings_never_import_each_other_in_a_circle() {
    let sources = sources();
    let mut circles = Vec::new();
    for parent in sources.keys() {
        let mut imports = imports_among_children(&sources, parent);
        // Peel off whatever imports nothing that is left, or that nothing left imports.
        loop {
            let left = imports.clone();
            imports.retain(|child, others| {
                others.retain(|other| left.contains_key(other));
                !others.is_empty() && left.values().any(|others| others.contains(child))
            });
            if imports == left {
                break;
            }
        }
        if !imports.is_empty() {
            circles.push(format!("in {parent:?}: {imports:?}"));
        }
    }
    assert!(circles.is_empty(), "{}", circles.join("\n"));
}

#[test]
fn at_most_six_files_outside_a_puzzles_folders_name_it() {
    let names_a_puzzle = |text: &str| PUZZLES.iter().any(|it| text.to_lowercase().contains(it));
    let mut outside = sources();
    outside.retain(|module, code| !names_a_puzzle(&module.concat()) && names_a_puzzle(code));
    assert!((1..=6).contains(&outside.len()), "{:?}", outside.keys());
}
