//! How a scene takes over from the one before it.

use super::scene::{Content, Scene, StepsScene};

#[derive(Clone, Copy, PartialEq)]
pub enum Transition {
    /// The old picture fades out, and then the new one fades in.
    Fade,
    /// The picture goes on. Only what the author has added to it is handed over.
    Flow,
}

#[derive(Clone, Copy)]
pub struct Seam {
    pub transition: Transition,
    /// Whether the camera travels from the earlier scene's view of the same input.
    pub moves_camera: bool,
}

impl Seam {
    /// Finds the seam between two scenes, and carries over it the marks that both have.
    pub fn join(earlier: &Scene, later: &mut Scene) -> Self {
        let seam = Self::between(earlier, later);
        if let (Transition::Flow, Content::Steps(now)) = (seam.transition, &mut later.content) {
            for mark in &mut now.marks {
                mark.carry_over(earlier.marks(), earlier.secs);
            }
        }
        seam
    }

    fn between(earlier: &Scene, later: &Scene) -> Self {
        let has_same_code = match (&earlier.listing, &later.listing) {
            (Some(before), Some(now)) => before.has_lines_of(now),
            (before, now) => before.is_none() && now.is_none(),
        };
        let has_same_layout =
            earlier.style == later.style && earlier.staging() == later.staging() && has_same_code;
        let (before, now) = match (&earlier.content, &later.content) {
            (Content::Steps(before), Content::Steps(now)) => (before, now),
            (Content::Code { .. }, Content::Code { .. }) if has_same_layout => {
                return Self { transition: Transition::Flow, moves_camera: false };
            }
            _ => return Self { transition: Transition::Fade, moves_camera: false },
        };
        let flows = has_same_layout && now.continues(before) && !rewords_race(before, now);
        Self {
            transition: if flows { Transition::Flow } else { Transition::Fade },
            moves_camera: (before.view != now.view
                || now.view.is_none() && before.marked_area != now.marked_area)
                && before.solved_case.case.input == now.solved_case.case.input,
        }
    }
}

/// A comparison's sentence may span both its stages, which only a fade can change.
fn rewords_race(before: &StepsScene, now: &StepsScene) -> bool {
    let step = now.timing.span.from;
    now.solved_case.comparison.is_some() && before.captions.at(step) != now.captions.at(step)
}
