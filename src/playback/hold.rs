//! The time after a step's move, in which its sentence is read while light flows on the board.

/// How far the playhead is into a hold. The default is no hold, as in a still or a paused window.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Hold {
    pub elapsed_secs: f32,
    total_secs: f32,
}

impl Hold {
    const FADE_SECS: f32 = 0.25;

    /// Gives no hold if the time lies outside it, or if it is too short for anything to be seen.
    pub fn new(elapsed_secs: f64, total_secs: f64) -> Self {
        let hold = Self { elapsed_secs: elapsed_secs as f32, total_secs: total_secs as f32 };
        let is_long_enough = hold.total_secs > 2.0 * Self::FADE_SECS;
        if is_long_enough && hold.strength() > 0.0 { hold } else { Self::default() }
    }

    /// How strongly the hold's motion shows. It is 0 at both ends, which leaves the step's picture.
    pub fn strength(self) -> f32 {
        let from_nearer_end = self.elapsed_secs.min(self.total_secs - self.elapsed_secs);
        (from_nearer_end / Self::FADE_SECS).clamp(0.0, 1.0)
    }

    /// The progress, from 0 to 1, of something that repeats throughout the hold, about once in
    /// `secs`. It ends a repeat as the hold ends.
    pub fn cycle(self, secs: f32) -> f32 {
        if self == Self::default() {
            return 0.0;
        }
        let repeats = (self.total_secs / secs).round().max(1.0);
        (self.elapsed_secs / self.total_secs * repeats).fract()
    }

    /// Where `count` things take turns throughout the hold, the progress of one's turn, from 0 to 1.
    pub fn turn_of(self, index: usize, count: usize) -> f32 {
        const TURN_SECS: f32 = 0.7;
        const USUAL_GAP_SECS: f32 = 0.4;
        let gaps = count.saturating_sub(1) as f32;
        let round_secs = (TURN_SECS + gaps * USUAL_GAP_SECS).min(self.total_secs).max(TURN_SECS);
        let start_secs = (round_secs - TURN_SECS) * index as f32 / gaps.max(1.0);
        ((self.cycle(round_secs) * round_secs - start_secs) / TURN_SECS).clamp(0.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hold_starts_and_ends_on_the_picture_at_rest() {
        for elapsed_secs in [-1.0, 0.0, 3.0, f64::INFINITY] {
            assert_eq!(Hold::new(elapsed_secs, 3.0), Hold::default());
        }
        assert_eq!(Hold::new(1.5, 3.0).strength(), 1.0);
        assert_eq!(Hold::new(0.2, 0.4), Hold::default());
        assert_eq!(Hold::default().turn_of(0, 3), 0.0);
    }

    #[test]
    fn things_take_their_turns_in_order_and_all_get_one() {
        for count in [1, 3, 200] {
            let start_of = |index| {
                let has_begun = |tick: &u32| {
                    Hold::new(f64::from(*tick) / 1_000.0, 2.0).turn_of(index, count) > 0.0
                };
                (0..2_000).find(has_begun).unwrap()
            };
            assert!((0..count).map(start_of).is_sorted_by(|earlier, later| earlier < later));
        }
    }
}
