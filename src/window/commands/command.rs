//! What an entry of the table says, and how entries are grouped for the help.

use super::chord::{Chord, label_together};
use crate::locale::{Msg, msg};
use crate::scene::Mode;
use crate::window::action::Action;

/// Where a command's keys apply.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyContext {
    /// In this mode, while no dialog takes the keys.
    Mode(Mode),
    Dialog,
}

/// One thing that a key can do.
pub struct Command {
    pub action: Action,
    /// What the command does, in a few words.
    pub label: Msg,
    /// What a key hint says, which has less room than the help.
    pub hint: Msg,
    /// What a menu and a tip say, if the label only makes sense beside its neighbours in the help.
    title: Option<Msg>,
    /// The key that hints show.
    pub key: Chord,
    /// Another key, which the help lists too.
    pub second_key: Option<Chord>,
    /// Keys that work but are not listed, such as those of the number pad.
    aliases: Vec<Chord>,
    pub contexts: &'static [KeyContext],
}

impl Command {
    pub fn new(contexts: &'static [KeyContext], key: Chord, action: Action, label: Msg) -> Self {
        let hint = label.clone();
        Self {
            action,
            label,
            hint,
            title: None,
            key,
            second_key: None,
            aliases: Vec::new(),
            contexts,
        }
    }

    pub fn hint(self, hint: Msg) -> Self {
        Self { hint, ..self }
    }

    pub fn titled(self, title: Msg) -> Self {
        Self { title: Some(title), ..self }
    }

    pub fn title(&self) -> &Msg {
        self.title.as_ref().unwrap_or(&self.label)
    }

    pub fn applies_in(&self, mode: Mode) -> bool {
        self.contexts.contains(&KeyContext::Mode(mode))
    }

    pub fn second_key(self, key: Chord) -> Self {
        Self { second_key: Some(key), ..self }
    }

    pub fn alias(mut self, key: Chord) -> Self {
        self.aliases.push(key);
        self
    }

    pub fn all_keys(&self) -> impl Iterator<Item = Chord> {
        [self.key].into_iter().chain(self.second_key).chain(self.aliases.iter().copied())
    }
}

/// Commands that share one line of the help.
pub struct HelpRow {
    pub commands: Vec<Command>,
    /// A remark that applies to all the row's commands.
    note: Option<Msg>,
    /// Whether it is one of the few rows that a newcomer is shown first.
    pub is_main: bool,
}

impl HelpRow {
    pub fn new(commands: impl Into<Vec<Command>>) -> Self {
        Self { commands: commands.into(), note: None, is_main: false }
    }

    pub fn main(self) -> Self {
        Self { is_main: true, ..self }
    }

    pub fn note(self, note: Msg) -> Self {
        Self { note: Some(note), ..self }
    }

    pub fn applies_in(&self, mode: Mode) -> bool {
        self.commands.iter().all(|command| command.applies_in(mode))
    }

    /// The text of each key cap. Arrows share one cap, and so do the second keys.
    pub fn key_caps(&self) -> Vec<String> {
        let keys: Vec<_> = self.commands.iter().map(|command| command.key).collect();
        let mut caps: Vec<_> =
            keys.chunk_by(|a, b| a.is_arrow() && b.is_arrow()).map(label_together).collect();
        let second_keys: Vec<_> = self.commands.iter().filter_map(|it| it.second_key).collect();
        if !second_keys.is_empty() {
            caps.push(label_together(&second_keys));
        }
        caps
    }

    /// The labels of its commands. One that several share is said once.
    pub fn text(&self) -> Msg {
        let mut labels: Vec<_> = self.commands.iter().map(|it| it.label.clone()).collect();
        labels.dedup();
        let labels = Msg::join(labels, ", ");
        match &self.note {
            Some(note) => msg!("help-row-with-note", labels = labels, note = note.clone()),
            None => labels,
        }
    }
}

/// The rows under one heading of the help.
pub struct Topic {
    pub heading: Msg,
    pub rows: Vec<HelpRow>,
}
