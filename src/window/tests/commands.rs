//! The table of commands, and what is made from it.

use std::path::Path;

use crate::locale::Lang;
use crate::scene::Mode;
use crate::window::commands::{HelpRow, Keymap, TOPICS, all_commands};

const MODES: [Mode; 4] = [Mode::Watching, Mode::Editing, Mode::Quiz, Mode::Film];

fn help_rows() -> impl Iterator<Item = &'static HelpRow> {
    TOPICS.iter().flat_map(|topic| &topic.rows)
}

fn project_text(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

#[test]
fn no_key_has_two_meanings_in_one_mode() {
    for command in all_commands() {
        for context in command.contexts {
            for key in command.all_keys() {
                assert_eq!(
                    Keymap::Plain(*context).action_for(key),
                    Some(command.action),
                    "{key:?}"
                );
            }
        }
    }
}

#[test]
fn no_action_has_two_entries_in_one_mode() {
    for (index, command) in all_commands().enumerate() {
        for earlier in all_commands().take(index).filter(|it| it.action == command.action) {
            let is_shared = |context| earlier.contexts.contains(context);
            assert!(!command.contexts.iter().any(is_shared), "{:?}", command.action);
        }
    }
}

#[test]
fn the_commands_of_one_help_row_have_the_same_modes_so_that_none_is_left_out() {
    for row in help_rows() {
        let first = &row.commands[0];
        assert!(row.commands.iter().all(|it| it.contexts == first.contexts), "{:?}", first.action);
    }
}

#[test]
fn each_mode_has_a_few_main_keys() {
    for mode in MODES {
        let main = help_rows().filter(|row| row.is_main && row.applies_in(mode));
        assert!((4..=9).contains(&main.count()), "{mode:?}");
    }
}

#[test]
fn a_help_row_is_made_of_its_commands_keys_and_labels() {
    let row = |text: &str| help_rows().find(|row| Lang::En.say(&row.text()) == text).unwrap();
    assert_eq!(row("step back, step ahead (hold to scrub)").key_caps(), ["← →", ", ."]);
    assert_eq!(row("next event, previous event").key_caps(), ["E", "Shift+E", "PgDn PgUp"]);
    assert_eq!(row("resize").key_caps(), ["Shift+← ↑ ↓ →"]);
}

#[test]
fn the_manual_lists_every_key_of_the_help() {
    let manual = project_text("docs/keys.md").replace("PageUp", "PgUp").replace("PageDown", "PgDn");
    let key_column = manual.lines().filter_map(|line| line.strip_prefix("| ")?.split(" |").next());
    let words: Vec<_> = key_column
        .flat_map(str::split_whitespace)
        .map(|word| word.strip_suffix(',').filter(|key| !key.is_empty()).unwrap_or(word))
        .collect();
    for cap in help_rows().flat_map(HelpRow::key_caps) {
        for key in cap.replace("Cmd", "Ctrl").split(' ') {
            assert!(words.contains(&key), "docs/keys.md does not list {key}");
        }
    }
}

#[test]
fn no_message_spells_a_key_of_the_window_by_hand() {
    for lang in [Lang::En, Lang::Ko] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/locales").join(lang.code());
        for file in std::fs::read_dir(folder).unwrap() {
            let messages = project_text(file.unwrap().path());
            for key in ["Ctrl+", "Shift+", "Esc", "Enter", "Space", "↑", "←"] {
                assert!(!messages.contains(key), "a message in {lang:?} spells {key}");
            }
        }
    }
}
