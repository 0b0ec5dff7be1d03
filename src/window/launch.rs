//! What the command line tells a new window.

use super::preview::ShowFilm;
use super::solution::session::SolutionTask;
use crate::input::CaseSource;
use crate::locale::Lang;
use crate::problem::Problem;
use crate::scene::{Cases, Settings};
use crate::style::{Motion, Size, Theme};

/// The start-up options of a window. For an option that is `None`, it uses what it remembers.
#[derive(Default)]
pub struct Launch {
    pub cases: Cases,
    pub settings: Settings,
    /// The files that were named, broken ones too.
    pub sources: Vec<CaseSource>,
    pub problems: Vec<Problem>,
    pub film: Option<ShowFilm>,
    pub solution_task: Option<SolutionTask>,
    pub lang: Option<Lang>,
    pub theme: Option<Theme>,
    pub motion: Option<Motion>,
    pub step: Option<usize>,
    pub size: Option<Size>,
    /// Whether nothing was said about the case, so that the window opens where it was left.
    pub resumes: bool,
    /// Whether a puzzle's rules open by themselves on the first visit.
    pub introduces: bool,
}
