//! Effects, and how they are mixed.

use super::limiter::CEILING;
use super::*;

pub fn peak(samples: &[Stereo]) -> f32 {
    samples.as_flattened().iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

pub fn track_of(hits: impl IntoIterator<Item = (f64, Effect)>) -> Soundtrack {
    let hits = hits.into_iter().map(|(secs, effect)| TimedHit { secs, hit: effect.into() });
    Soundtrack { secs: 60.0, hits: hits.collect(), ..Soundtrack::default() }
}

#[test]
fn every_effect_is_short_and_soft_and_starts_and_ends_without_a_click() {
    use Effect::*;
    let numbered = (0..12).flat_map(|number| [Match(number), Clatter(number)]);
    for effect in [Tick, Knock, Ping, Thud, Good, Bad, Answer].into_iter().chain(numbered) {
        let samples = effect.samples();
        assert!((samples.len() as i64) < samples_in(synthesis::LONGEST_SECS), "{effect:?}");
        let highest = samples.iter().fold(0.0, |peak: f32, it| peak.max(it.abs()));
        assert!((0.05..0.5).contains(&highest), "{effect:?} peaks at {highest}");
        let ends = [samples[0], samples[1], samples[samples.len() - 1]];
        assert!(ends.iter().all(|it| it.abs() < 1e-4), "{effect:?}: {ends:?}");
    }
}

#[test]
fn each_match_rings_higher_than_the_one_before() {
    let crossings = |number| {
        let samples = Effect::Match(number).samples();
        samples[9_600..19_200].windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count()
    };
    assert!((0..7).all(|number| crossings(number) < crossings(number + 1)));
}

#[test]
fn fast_sounds_thin_out_and_an_event_takes_a_ticks_place() {
    let ticks = (0..1_000).map(|tick| (f64::from(tick) / 1_000.0, Effect::Tick));
    let kept = thin_out(track_of(ticks.chain([(0.5005, Effect::Bad)])).hits);
    assert!(kept.windows(2).all(|pair| pair[1].secs - pair[0].secs >= LEAST_GAP_SECS));
    assert!(kept.len() >= 8 && kept.iter().any(|it| it.hit.effect == Effect::Bad));
}

#[test]
fn a_mix_never_passes_the_ceiling_and_is_the_same_in_pieces() {
    let track = track_of((0..40).map(|number| (0.1 + f64::from(number / 20) * 0.3, Effect::Thud)));
    let whole = track.samples(0, 48_000).unwrap();
    assert!((CEILING * 0.95..=CEILING * 1.0001).contains(&peak(&whole)), "{}", peak(&whole));
    let pieces = (0..48).flat_map(|piece| track.samples(piece * 1_000, 1_000).unwrap());
    assert!(pieces.eq(whole));
}
