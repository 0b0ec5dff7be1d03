//! What each puzzle's board shows at particular steps.

use super::*;

#[test]
fn an_impossible_ending_shows_both_blocked_routes_of_a_pair() {
    let case = crate::read_cases("", br#"["AB", "BA"]"#).unwrap().remove(0);
    let mut app = scene(case, default());
    show(&mut app, Playhead::resting(usize::MAX));
    let routes = all::<Route>(&mut app);
    assert_eq!(routes.len(), 4);
    assert!(routes.iter().all(|route| matches!(route.outcome, RouteOutcome::Stuck(_))));
}
