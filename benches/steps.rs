//! Reading, solving, tracing and seeking, each at sizes a factor of ten apart, to show the ratios.

use std::hint::black_box;
use std::time::Duration;

use bevy::prelude::App;
use criterion::{BenchmarkId, Criterion};
use gridstep::scene::{CurrentStep, GridstepPlugin, PlaybackState};
use gridstep::{Case, Options, PlaybackCommand, Strategy, read_cases};
use serde_json::json;

/// Rooms in which everybody keeps the rule, so that nothing is skipped.
fn room(cells: usize) -> String {
    let rows = ["POOX", "XOXO", "OXPX", "XOXO"].map(|row| row.repeat(25));
    let rooms = vec![rows.iter().cycle().take(25).collect::<Vec<_>>(); cells / 2_500];
    json!({ "places": rooms }).to_string()
}

/// Pairs nested from A outside to Z inside, with walls beneath, so that every round is a long one.
fn board(cells: usize) -> String {
    let half: String = ('A'..='Z').collect();
    let cols = (cells as f64).sqrt().max(52.0) as usize;
    let pairs =
        format!("{half}{}{}", ".".repeat(cols - 52), half.chars().rev().collect::<String>());
    let rows: Vec<_> =
        [pairs].into_iter().chain(vec!["*".repeat(cols); cells / cols - 1]).collect();
    json!({ "board": rows, "turns": 2, "outside": false }).to_string()
}

/// A forest of pillars, built up and then taken down.
fn plan(commands: usize) -> String {
    let pillars = (0..commands / 2).map(|index| (index % 100, index / 100));
    let built = pillars.clone().map(|(x, y)| [x, y, 0, 1]);
    let commands: Vec<_> = built.chain(pillars.rev().map(|(x, y)| [x, y, 0, 0])).collect();
    json!({ "n": 1_000, "build_frame": commands }).to_string()
}

fn case(text: &str) -> Case {
    read_cases("benchmark", text.as_bytes()).expect("the benchmark's cases are valid").remove(0)
}

fn scaling(criterion: &mut Criterion, puzzle: &str, text: fn(usize) -> String, sizes: [usize; 3]) {
    let mut group = criterion.benchmark_group(puzzle);
    for size in sizes {
        let text = text(size);
        let (case, options) = (case(&text), Options::default());
        group.bench_function(BenchmarkId::new("read", size), |b| b.iter(|| self::case(&text)));
        group.bench_function(BenchmarkId::new("solve", size), |b| b.iter(|| case.solve(options)));
        group.bench_function(BenchmarkId::new("trace", size), |b| b.iter(|| case.trace(options)));
    }
}

/// A seek, and a whole update of the app after it: state, sentence, camera and poses.
fn seeking(criterion: &mut Criterion) {
    let rescan = Options::default().with_strategy(Strategy::Rescan);
    let traces = [
        ("distancing", room(2_500), Options::default()),
        ("distancing", room(250_000), Options::default()),
        ("shisen", board(250_000), Options::default()),
        ("pillars", plan(200), rescan),
        ("pillars", plan(2_900), rescan),
    ];
    let mut group = criterion.benchmark_group("seek");
    for (puzzle, text, options) in traces {
        let mut app = App::new();
        app.add_plugins(GridstepPlugin::new([case(&text)]).with_options(options));
        while app.world().resource::<CurrentStep>().last_step == 0 {
            app.update();
        }
        let (steps, mut step) = (app.world().resource::<CurrentStep>().last_step, 0);
        group.bench_function(BenchmarkId::new(puzzle, format!("{steps} steps")), |b| {
            b.iter(|| {
                step = (step + 611_953) % steps;
                app.world_mut().resource_mut::<PlaybackState>().apply(PlaybackCommand::Seek(step));
                app.update();
                black_box(app.world().resource::<CurrentStep>().step)
            });
        });
    }
}

fn main() {
    let quick = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(300));
    let criterion = &mut quick.measurement_time(Duration::from_secs(1)).configure_from_args();
    scaling(criterion, "distancing", room, [2_500, 25_000, 250_000]);
    scaling(criterion, "shisen", board, [2_500, 25_000, 250_000]);
    scaling(criterion, "pillars", plan, [1_000, 10_000, 100_000]);
    seeking(criterion);
    criterion.final_summary();
}
