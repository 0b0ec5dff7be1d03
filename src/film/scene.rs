//! A film's scenes, which show a title card, a puzzle's rules, code, or steps of a solved case.

use std::fmt::Debug;
use std::sync::Arc;

use super::code::ShownCode;
use super::mark::Mark;
use super::pointer::PointerTrack;
use super::solved_case::SolvedCase;
use super::staging::{Element, Hidden, Staging};
use super::timing::Timing;
use crate::locale::Lang;
use crate::model::view::{Area, View};
use crate::model::{AuthorCaptions, Narration, PuzzleKind};
use crate::puzzles::Lineup;
use crate::style::{Layout, Motion, Theme};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SceneStyle {
    pub lang: Lang,
    pub theme: Theme,
    pub layout: Layout,
    pub motion: Motion,
}

pub(crate) struct Scene {
    pub content: Content,
    pub style: SceneStyle,
    pub secs: f64,
    /// The name of the chapter that this scene starts, if any.
    pub chapter: Option<String>,
    /// A key combination to show over the scene, as if it had just been pressed.
    pub keys: Option<String>,
    /// A few large words above the picture.
    pub heading: Option<String>,
    pub hidden: Hidden,
    /// Source code, alone or beside the board.
    pub listing: Option<ShownCode>,
}

pub(crate) enum Content {
    TitleCard(TitleCard),
    /// The window's page of rules, for a look that is too short to act them out in.
    RulesPage(PuzzleKind),
    /// The scene's listing, and no board. The caption may be empty.
    Code {
        caption: String,
    },
    Steps(Box<StepsScene>),
}

pub(crate) struct TitleCard {
    pub title: String,
    /// The smaller text under the title, which may be empty.
    pub text: String,
}

impl TitleCard {
    /// How long the title card before a plain clip lasts.
    pub const USUAL_SECS: f64 = 2.5;
}

/// A scene that plays some steps of a solved case.
pub(crate) struct StepsScene {
    pub solved_case: Arc<SolvedCase>,
    pub captions: Arc<AuthorCaptions>,
    pub timing: Timing,
    /// The part of the board to show. With `None` the camera chooses.
    pub view: Option<View>,
    pub marks: Vec<Mark>,
    /// Where the marks are, if the camera would not show all of the board anyway.
    pub marked_area: Option<Area>,
    pub pointer: PointerTrack,
}

impl StepsScene {
    pub fn new(solved_case: Arc<SolvedCase>, timing: Timing, view: Option<View>) -> Self {
        Self {
            solved_case,
            captions: Arc::default(),
            timing,
            view,
            marks: Vec::new(),
            marked_area: None,
            pointer: PointerTrack::default(),
        }
    }

    /// The solved case's runs, with the author's sentences in place of the solver's.
    pub fn lineup(&self) -> Lineup {
        self.solved_case.lineup().with_captions(&self.captions)
    }

    /// Whether this scene starts on the state that `before` ends on.
    pub fn continues(&self, before: &Self) -> bool {
        Arc::ptr_eq(&self.solved_case, &before.solved_case)
            && self.timing.span.from == before.timing.span.to
    }

    /// The last caption of the scene that this one continues, unless this one starts on the same.
    pub fn caption_replaced(&self, before: &Self) -> Option<Narration> {
        // Each side of a comparison has a sentence of its own, which goes on.
        if self.solved_case.comparison.is_some() {
            return None;
        }
        let last = before.lineup().lead().narrate_cue(before.timing.last_cue());
        let first_cue = self.timing.schedule.cue_at(self.timing.span.from);
        (last.say != self.lineup().lead().narrate_cue(first_cue).say).then_some(last)
    }

    /// How long the scene must last for all its marks to be seen.
    pub(super) fn secs_for_marks(&self) -> f64 {
        let tempo = self.timing.schedule.tempo();
        self.marks.iter().map(|mark| mark.seen_by(tempo)).fold(0.0, f64::max)
    }

    pub fn area(&self) -> Option<Area> {
        self.view.map(|view| view.area(self.solved_case.case.puzzle().coordinates()))
    }
}

impl Scene {
    pub fn new(content: Content, style: SceneStyle, secs: f64) -> Self {
        Self {
            content,
            style,
            secs,
            chapter: None,
            keys: None,
            heading: None,
            hidden: Hidden::default(),
            listing: None,
        }
    }

    /// Adds to the pause at the scene's end.
    pub(super) fn rest_longer(&mut self, secs: f64) {
        self.secs += secs;
        if let Content::Steps(steps_scene) = &mut self.content
            && !steps_scene.timing.span.is_backwards()
        {
            steps_scene.timing.secs = self.secs;
        }
    }

    pub fn marks(&self) -> &[Mark] {
        self.steps_scene().map_or(&[], |steps_scene| &steps_scene.marks)
    }

    pub fn staging(&self) -> Staging {
        let (hidden, has_own_words) = match &self.content {
            Content::Code { caption } => {
                (Hidden::from_iter([Element::Caption]), !caption.is_empty())
            }
            _ => (self.hidden, self.steps_scene().is_some_and(|it| !it.captions.is_empty())),
        };
        let lacks_caption = self.style.layout == Layout::Bare || hidden.has(Element::Caption);
        Staging {
            hidden,
            heading_lines: self.heading.as_ref().map_or(0, |heading| heading.lines().count()),
            adds_caption: lacks_caption && has_own_words,
            code_lines: self.listing.as_ref().map(ShownCode::line_count),
        }
    }

    /// Whether what the author has added changes with time, apart from the steps.
    pub(super) fn has_timed_additions(&self) -> bool {
        let has_pointer = self.steps_scene().is_some_and(|it| !it.pointer.0.is_empty());
        !self.marks().is_empty() || self.listing.is_some() || has_pointer
    }

    pub fn steps_scene(&self) -> Option<&StepsScene> {
        if let Content::Steps(steps_scene) = &self.content { Some(steps_scene) } else { None }
    }
}
