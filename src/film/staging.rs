//! What a scene leaves out of the usual layout, and what it needs room for.

use clap::ValueEnum;

/// Something on screen that a script can hide.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub(crate) enum Element {
    Legend,
    Rulers,
    /// The puzzle's own: its commands, its rows of letters or its small rooms.
    Lists,
    /// A wrong answer beside the right one, and its marks on the board.
    Banner,
    /// The tick or cross of a caption, and the answer at the last step.
    Verdict,
    /// The solver's sentences. An author's still show.
    Caption,
    /// The pointer of a live take.
    Pointer,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Hidden(u8);

impl Hidden {
    pub fn has(self, element: Element) -> bool {
        self.0 & 1 << element as u8 != 0
    }
}

impl FromIterator<Element> for Hidden {
    fn from_iter<Elements: IntoIterator<Item = Element>>(elements: Elements) -> Self {
        Self(elements.into_iter().fold(0, |bits, element| bits | 1 << element as u8))
    }
}

/// Two scenes that are staged alike have the same layout.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Staging {
    pub hidden: Hidden,
    /// 0 if the scene has no heading.
    pub heading_lines: usize,
    /// Whether the author's captions need room in a layout that has none for the solver's.
    pub adds_caption: bool,
    /// The length of the author's code, if the scene shows any.
    pub code_lines: Option<usize>,
}
