//! The entities and the resources, as another Bevy app sees them.

use bevy::prelude::*;
use gridstep::scene::*;
use gridstep::{Cell, Heading, Lang, Part, PartKind, PlaybackCommand, read_cases};

use crate::support::eventually;

#[derive(Resource, Default)]
struct Changes(usize);

fn app(text: &str) -> App {
    let plugin =
        GridstepPlugin::new(read_cases("test", text.as_bytes()).unwrap()).with_lang(Lang::Ko);
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, plugin));
    run_until(&mut app, |world| world.resource::<CurrentStep>().last_step > 0);
    app
}

fn run_until(app: &mut App, is_done: impl Fn(&World) -> bool) {
    eventually("the state", || {
        app.update();
        is_done(app.world()).then_some(())
    });
}

fn apply(app: &mut App, command: PlaybackCommand) {
    app.world_mut().resource_mut::<PlaybackState>().apply(command);
    app.update();
}

fn all<C: Component + Copy>(app: &mut App) -> Vec<C> {
    let world = app.world_mut();
    let stage = world.query_filtered::<Entity, With<Stage>>().single(world).unwrap();
    let mut pieces = world.query::<(&C, &ChildOf)>();
    pieces
        .iter(world)
        .inspect(|(_, parent)| assert_eq!(parent.parent(), stage))
        .map(|(piece, _)| *piece)
        .collect()
}

#[test]
fn rooms_become_people_and_partitions_and_their_verdicts_follow_the_playhead() {
    let mut app = app(r#"[["PXP"], ["OPP"]]"#);
    let people: Vec<_> = all::<Person>(&mut app).iter().map(|it| (it.room, it.cell.col)).collect();
    assert_eq!(people, [(0, 0), (0, 2), (1, 1), (1, 2)]);
    assert_eq!(all::<Partition>(&mut app)[0].cell, Cell { row: 0, col: 1 });
    let verdicts =
        |app: &App| app.world().resource::<DistancingState>().verdicts().collect::<Vec<_>>();
    assert_eq!(verdicts(&app), [None, None]);
    apply(&mut app, PlaybackCommand::Event(Heading::Forwards));
    assert_eq!(verdicts(&app), [Some(true), None]);
    assert!(app.world().resource::<CurrentStep>().sentence.contains("1번 대기실은 통과"));
    apply(&mut app, PlaybackCommand::Seek(usize::MAX));
    assert_eq!(verdicts(&app), [Some(true), Some(false)]);
}

#[test]
fn a_matched_pair_leaves_the_state_and_its_tiles_fade() {
    let mut app = app(r#"["ABBA*"]"#);
    assert_eq!((all::<Tile>(&mut app).len(), all::<Wall>(&mut app).len()), (4, 1));
    apply(&mut app, PlaybackCommand::Seek(5));
    let state = app.world().resource::<ShisenState>();
    assert_eq!(state.answer_so_far(), "B");
    assert_eq!(state.letters_left().map(|letter| letter.symbol()).collect::<String>(), "A");
    let world = app.world_mut();
    for (tile, pose) in world.query::<(&Tile, &Pose)>().iter(world) {
        assert_eq!(pose.opacity, f32::from(tile.letter.symbol() == 'A'));
    }
}

#[test]
fn another_case_replaces_the_entities_and_the_state() {
    let mut app = app("[\"ABBA\"]\n5, [[0, 0, 0, 1], [0, 1, 1, 1], [3, 3, 1, 1]]");
    app.world_mut().resource_mut::<Cases>().select(1);
    run_until(&mut app, World::contains_resource::<PillarsState>);
    assert!(!app.world().contains_resource::<ShisenState>() && all::<Tile>(&mut app).is_empty());
    assert_eq!((all::<Pillar>(&mut app).len(), all::<Beam>(&mut app).len()), (1, 2));
    apply(&mut app, PlaybackCommand::Seek(usize::MAX));
    let standing: Vec<_> = app.world().resource::<PillarsState>().standing().collect();
    assert_eq!(
        standing,
        [Part { x: 0, y: 0, kind: PartKind::Pillar }, Part { x: 0, y: 1, kind: PartKind::Beam }]
    );
}

#[test]
fn the_state_changes_only_when_the_step_does() {
    let mut app = app(r#"["ABBA"]"#);
    let changed = resource_changed::<ShisenState>.or_eager(resource_changed::<CurrentStep>);
    let count = |mut changes: ResMut<Changes>| changes.0 += 1;
    app.init_resource::<Changes>().add_systems(PostUpdate, count.run_if(changed));
    for expected in 1..4 {
        (0..5).for_each(|_| app.update());
        assert_eq!(app.world().resource::<Changes>().0, expected);
        apply(&mut app, PlaybackCommand::Step(1));
    }
}

#[test]
fn playing_reaches_the_answer_by_the_apps_own_clock() {
    let mut app = app(r#"["ABBA"]"#);
    (0..6).for_each(|_| apply(&mut app, PlaybackCommand::Faster));
    apply(&mut app, PlaybackCommand::TogglePlay(Heading::Forwards));
    run_until(&mut app, |world| world.resource::<PlaybackState>().playing().is_none());
    assert_eq!(app.world().resource::<CurrentStep>().code, "return answer");
}
