//! The frames at which a web page's arrow keys stop: one for each step of each scene.

use serde::Serialize;

use crate::film::{Film, Frame};

#[derive(Debug, PartialEq, Serialize)]
pub struct PageStop {
    pub frame: u64,
    /// `None` in a scene that has no board.
    pub step: Option<usize>,
}

/// A stop is the last frame that rests on its step, or else the last that shows it at all. A step
/// that goes by between two frames has none.
pub fn stops_of(film: &Film, fps: u32) -> Vec<PageStop> {
    let is_at_rest = |frame: Frame| frame.playhead.fraction == 1.0;
    let mut stops: Vec<PageStop> = Vec::new();
    let mut latest: Option<Frame> = None;
    for number in 0..film.frame_count(fps) {
        let frame = film.numbered_frame(number, fps);
        let step = film.scenes()[frame.scene].steps_scene().map(|_| frame.playhead.step);
        if let Some(earlier) =
            latest.filter(|it| it.scene == frame.scene && it.playhead.step == frame.playhead.step)
        {
            if is_at_rest(earlier) && !is_at_rest(frame) {
                continue;
            }
            stops.pop();
        }
        stops.push(PageStop { frame: number, step });
        latest = Some(frame);
    }
    stops.retain(|stop| !only_opens_scene(film, film.numbered_frame(stop.frame, fps)));
    stops
}

/// Whether a scene leaves its first step before it has taken over from the scene before.
fn only_opens_scene(film: &Film, frame: Frame) -> bool {
    let span = film.scenes()[frame.scene].steps_scene().map(|scene| scene.timing.span);
    let is_first_of_several =
        span.is_some_and(|it| it.from != it.to && it.from == frame.playhead.step);
    is_first_of_several && frame.handover.min(frame.fade) < 1.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locale::Lang;

    #[test]
    fn each_step_has_one_stop_at_rest_whichever_way_its_scene_plays() {
        let script = "[[scene]]\ntitle = 'T'\n[[scene]]\ncase = 'shisen'\nsteps = '2..4'\n[[scene]]\nsteps = '9..7'\nhold = { 9 = 1 }\n[[scene]]\nsteps = '1..2'\npace = 'steady'\nhold = { 1 = 0.1 }";
        let film = crate::film::tests::load(script, Lang::En).unwrap().film;
        let stops = stops_of(&film, 30);
        let steps: Vec<_> = stops.iter().map(|stop| stop.step).collect();
        assert_eq!(steps, [None, Some(2), Some(3), Some(4), Some(9), Some(8), Some(7), Some(2)]);
        let mut frames = stops.iter().map(|stop| film.numbered_frame(stop.frame, 30));
        assert!(frames.all(|frame| frame.playhead.fraction == 1.0 && frame.fade == 1.0));
    }
}
