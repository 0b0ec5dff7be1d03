//! What happens within a move, and in what order.

use super::*;
use crate::puzzle::Tone;

#[test]
fn no_cross_appears_before_the_probe_or_the_check_that_earns_it() {
    for (name, step) in [("distancing", 53), ("shisen-2", 2), ("pillars-2", 33)] {
        let mut app = example_at(name, default(), 0);
        let mut crosses = |fraction| {
            show(&mut app, Playhead { step, fraction });
            let marks = &app.world().resource::<Canvas>().marks;
            marks.iter().filter(|mark| mark.tone == Some(Tone::Bad) && mark.radius > 0.0).count()
        };
        assert_eq!(crosses(0.6), 0, "{name}");
        assert!(crosses(0.8) > 0, "{name}");
    }
}
