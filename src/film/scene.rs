//! What a scene shows.

use std::fmt::Debug;
use std::sync::Arc;

use super::timing::Timing;
use crate::input::Origin;
use crate::locale::{Lang, Msg};
use crate::puzzle::view::{Area, View};
use crate::puzzle::{Comparison, Options, TooManySteps};
use crate::puzzles::{Case, Lineup};
use crate::style::{Layout, Theme};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Look {
    pub lang: Lang,
    pub theme: Theme,
    pub layout: Layout,
}

pub(crate) struct Scene {
    pub content: Content,
    pub look: Look,
    pub secs: f64,
}

pub(crate) enum Content {
    Card(Card),
    Steps(Box<Passage>),
}

pub(crate) struct Card {
    pub title: String,
    /// It may be empty.
    pub text: String,
}

/// A case, solved in one way. Scenes share it.
pub(crate) struct Footage {
    pub case: Case,
    pub origin: Origin,
    pub options: Options,
    pub comparison: Option<Comparison>,
    pub lineup: Lineup,
}

impl Footage {
    pub fn solve(
        case: Case,
        origin: Origin,
        options: Options,
        comparison: Option<Comparison>,
    ) -> Result<Arc<Self>, TooManySteps> {
        let sides = comparison.map_or(vec![options], |comparison| comparison.sides(options).into());
        let runs =
            sides.into_iter().map(|options| case.trace(options)).collect::<Result<_, _>>()?;
        Ok(Arc::new(Self { lineup: Lineup::new(runs), case, origin, options, comparison }))
    }

    pub fn name(&self) -> Msg {
        self.case.title.clone().unwrap_or_else(|| self.origin.name())
    }
}

pub(crate) struct Passage {
    pub footage: Arc<Footage>,
    /// The footage's, with any words of the author's.
    pub lineup: Lineup,
    pub timing: Timing,
    /// `None` leaves the camera to itself.
    pub view: Option<View>,
}

impl Passage {
    pub fn area(&self) -> Option<Area> {
        self.view.map(|view| view.area(self.footage.case.puzzle().coordinates()))
    }
}

impl Scene {
    pub fn new(content: Content, look: Look, secs: f64) -> Self {
        Self { content, look, secs }
    }

    pub fn passage(&self) -> Option<&Passage> {
        if let Content::Steps(passage) = &self.content { Some(passage) } else { None }
    }
}
