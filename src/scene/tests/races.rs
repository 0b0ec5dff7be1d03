//! Comparisons, which show two runs side by side.

use super::stage::StagePlayhead;
use super::*;
use crate::model::Comparison;

fn tower() -> App {
    let comparison = Some(Comparison::Strategies(Strategy::Local, Strategy::Rescan));
    scene_app(examples::find("pillars-tower").unwrap().case(), Settings { comparison, ..default() })
}

#[test]
fn both_sides_show_all_their_steps_and_stay_in_one_chapter() {
    for name in ["distancing", "shisen-chain", "shisen-z-and-u", "pillars-dependants"] {
        let case = examples::find(name).unwrap().case();
        for comparison in case.puzzle().comparisons() {
            let mut app = App::new();
            let settings = Settings { comparison: Some(comparison), ..default() };
            app.add_plugins(GridstepPlugin { settings, ..GridstepPlugin::new([case.clone()]) });
            update_until_solved(&mut app);
            let schedule = app.world().resource::<PlaybackState>().schedule().clone();
            let mut latest = [0, 0];
            for tick in 0..=(schedule.secs() * 10.0) as u32 {
                let world = app.world_mut();
                world
                    .resource_mut::<PlaybackState>()
                    .freeze_at(schedule.playhead_at(f64::from(tick) / 10.0));
                world.run_schedule(Update);
                let mut chapters = Vec::new();
                for (stage, playhead) in world.query::<(&Stage, &StagePlayhead)>().iter(world) {
                    assert!(playhead.step - latest[stage.slot] <= 1, "{name} {comparison} skips");
                    latest[stage.slot] = playhead.step;
                    chapters.push(stage.run.outline().chapters_by(playhead.step));
                }
                assert!(
                    comparison == Comparison::Turns || chapters[0] == chapters[1],
                    "{name} {comparison}"
                );
            }
            let lineup = app.world().resource::<Loader>().lineup().unwrap();
            assert_eq!(latest, [0, 1].map(|slot| lineup.runs()[slot].last_step()));
        }
    }
}

#[test]
fn a_race_opens_where_its_sides_differ_and_keeps_its_finding_for_the_end() {
    let mut app = tower();
    assert_eq!(app.world().resource::<PlaybackState>().step(), 260);
    paint_at(&mut app, Playhead::resting(290));
    assert!(
        screen_text(&app).contains("done, and waiting") && !screen_text(&app).contains("checks"),
        "{}",
        screen_text(&app)
    );
    paint_at(&mut app, Playhead::resting(usize::MAX));
    assert!(
        screen_text(&app).contains("“Check neighbours” makes 38 times fewer checks"),
        "{}",
        screen_text(&app)
    );
}
