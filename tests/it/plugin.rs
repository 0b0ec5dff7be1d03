//! The entities and the resources, as another Bevy app sees them.

use std::path::Path;

use bevy::prelude::*;
use gridstep::scene::*;
use gridstep::{
    Cell, Heading, Lang, Part, PartKind, PlaybackCommand, Problem, PuzzleKind, read_cases,
};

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

fn all<C: Component + Clone>(app: &mut App) -> Vec<C> {
    let world = app.world_mut();
    let stage = world.query_filtered::<Entity, With<Stage>>().single(world).unwrap();
    let mut pieces = world.query::<(&C, &ChildOf)>();
    pieces
        .iter(world)
        .inspect(|(_, parent)| assert_eq!(parent.parent(), stage))
        .map(|(piece, _)| piece.clone())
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
        for _ in 0..5 {
            app.update();
        }
        assert_eq!(app.world().resource::<Changes>().0, expected);
        apply(&mut app, PlaybackCommand::Step(1));
    }
}

#[test]
fn playing_reaches_the_answer_by_the_apps_own_clock() {
    let mut app = app(r#"["ABBA"]"#);
    for _ in 0..6 {
        apply(&mut app, PlaybackCommand::Faster);
    }
    apply(&mut app, PlaybackCommand::TogglePlay(Heading::Forwards));
    run_until(&mut app, |world| world.resource::<PlaybackState>().playing().is_none());
    assert_eq!(app.world().resource::<CurrentStep>().code, "return answer");
}

/// What `describe` says of the entities with a `C`, at each step where that changes.
fn history<C: Component + Clone, T: Ord + Clone>(
    app: &mut App,
    describe: impl Fn(C) -> T,
) -> Vec<Vec<T>> {
    let mut history = Vec::new();
    for step in 0..=app.world().resource::<CurrentStep>().last_step {
        apply(app, PlaybackCommand::Seek(step));
        let mut now: Vec<_> = all::<C>(app).into_iter().map(&describe).collect();
        now.sort();
        history.push(now);
    }
    history.dedup();
    history
}

#[test]
fn probes_gather_round_one_person_and_leave_with_them() {
    let mut app = app(r#"[["XPOP"]]"#);
    let history = history(&mut app, |it: Probe| {
        (it.step, it.via.map(|via| via.col), it.at.col, format!("{:?}", it.finding))
    });
    let fullest = history.iter().max_by_key(|probes| probes.len()).unwrap();
    let mut found: Vec<_> =
        fullest.iter().map(|(_, via, at, finding)| (*via, *at, finding.as_str())).collect();
    found.sort();
    assert_eq!(found, [(None, 0, "Partition"), (None, 2, "Table"), (Some(2), 3, "Person")]);
    apply(&mut app, PlaybackCommand::Seek(0));
    assert_eq!(all::<Probe>(&mut app), []);
}

#[test]
fn a_route_is_blocked_then_clear_then_matched() {
    let mut app = app(r#"["ABBA"]"#);
    let history = history(&mut app, |it: Route| format!("{} {:?}", it.letter.symbol(), it.outcome));
    let blocked = format!("A {:?}", RouteOutcome::Blocked(Cell { row: 0, col: 1 }));
    assert_eq!(history.concat(), [&blocked, "B Clear", "B Matched", "A Clear", "A Matched"]);
}

#[test]
fn a_support_check_names_the_part_that_it_looks_for() {
    let mut app = app("5, [[0, 0, 0, 1], [0, 1, 1, 1]]");
    let pillar = Part { x: 0, y: 0, kind: PartKind::Pillar };
    let history = history(&mut app, |it: SupportCheck| {
        (it.part == pillar, it.support.map(|it| it == pillar), it.is_there)
    });
    assert_eq!(history.concat(), [(true, None, true), (false, Some(true), true)]);
}

#[test]
fn a_route_keeps_its_entity_while_it_is_drawn_out() {
    let mut app = app(r#"["ABBA"]"#);
    apply(&mut app, PlaybackCommand::Seek(1));
    apply(&mut app, PlaybackCommand::Step(1));
    let mut seen = Vec::new();
    eventually("the whole route", || {
        app.update();
        let world = app.world_mut();
        let (entity, stroke) =
            world.query_filtered::<(Entity, &Stroke), With<Route>>().single(world).ok()?;
        seen.push((entity, stroke.drawn));
        (stroke.drawn == 1.0).then_some(())
    });
    assert!(seen.is_sorted_by(|a, b| a.0 == b.0 && a.1 <= b.1), "{seen:?}");
}

#[test]
fn an_inspector_can_name_every_entity_and_look_into_it() {
    for text in [r#"[["PXP"]]"#, r#"["ABBA*"]"#, "5, [[0, 0, 0, 1], [0, 1, 1, 1]]"] {
        let mut app = app(text);
        let mut steps = 1..=app.world().resource::<CurrentStep>().last_step;
        while all::<Stroke>(&mut app).is_empty() {
            apply(&mut app, PlaybackCommand::Seek(steps.next().unwrap()));
        }
        let world = app.world_mut();
        let registry = world.resource::<AppTypeRegistry>().clone();
        let registry = registry.read();
        let own = registry.iter().filter(|it| it.type_info().type_path().starts_with("gridstep"));
        let reflectors: Vec<_> = own.filter_map(|it| it.data::<ReflectComponent>()).collect();
        let children: Vec<_> =
            world.query_filtered::<EntityRef, With<ChildOf>>().iter(world).collect();

        for child in children {
            assert!(child.contains::<Name>(), "{text}");
            // What it is, and how it looks.
            assert_eq!(reflectors.iter().filter(|it| it.contains(child)).count(), 2, "{text}");
        }
    }
}

fn open(app: &mut App, request: OpenFile) -> Result<usize, Problem> {
    app.world_mut().write_message(request);
    eventually("an answer", || {
        app.update();
        app.world_mut().resource_mut::<Messages<FileOpened>>().drain().next()
    })
    .outcome
}

#[test]
fn a_host_opens_a_file_and_hears_how_it_went() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, text: &str| {
        let path = folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        path
    };
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, GridstepPlugin::new(Vec::new())));

    let missing = open(&mut app, OpenFile::new(folder.path().join("missing.txt")));
    assert!(missing.unwrap_err().to_string().contains("missing.txt"));
    let ragged = open(&mut app, OpenFile::new(file("ragged.txt", r#"board = ["AB", "BA."]"#)));
    assert!(ragged.unwrap_err().to_string().contains("ragged.txt:1"));

    let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/board.txt");
    assert_eq!(open(&mut app, OpenFile::new(example)).unwrap(), 1);
    run_until(&mut app, World::contains_resource::<ShisenState>);
    assert_eq!(all::<Tile>(&mut app).len(), 8);

    let either = OpenFile::new(file("either.txt", r#"["PP", "XX"]"#));
    assert_eq!(open(&mut app, either.with_puzzle(PuzzleKind::Distancing)).unwrap(), 1);
    run_until(&mut app, World::contains_resource::<DistancingState>);
}

#[test]
fn the_hosts_screen_decides_which_pieces_are_posed() {
    let wide_room = format!("[[{:?}]]", "PX".repeat(250));
    let posed = |screen: Screen| {
        let mut app = App::new();
        let cases = read_cases("test", wide_room.as_bytes()).unwrap();
        app.insert_resource(screen).add_plugins((MinimalPlugins, GridstepPlugin::new(cases)));
        run_until(&mut app, World::contains_resource::<DistancingState>);
        apply(&mut app, PlaybackCommand::Seek(usize::MAX));
        all::<Pose>(&mut app).iter().filter(|pose| pose.verdict > 0.0).count()
    };
    let [narrow, wide] = [1000, 3000].map(|width| posed(Screen::new(width, 1000)));
    assert!(0 < narrow && narrow < wide, "{narrow} and {wide}");
}
