//! Cross-fades two pictures.

use std::hash::BuildHasher;

use bevy::platform::collections::HashMap;
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;

use crate::scene::canvas::Quad;

/// Quads that both pictures have stay as they are, so they neither flicker nor need redrawing.
/// Each picture's first quad is its background.
pub fn cross_fade(before: &[Quad], now: &[Quad], progress: f32) -> Vec<Quad> {
    let Some((old_ground, before)) = before.split_first() else { return now.into() };
    let Some((ground, now)) = now.split_first() else { return Vec::new() };
    let mut places: HashMap<u64, Vec<usize>> = HashMap::new();
    for (index, quad) in before.iter().enumerate() {
        places.entry(FixedHasher.hash_one(quad)).or_default().push(index);
    }
    let faded = |quad: &Quad, opacity: f32| Quad {
        color: quad.color.with_alpha(quad.color.alpha * opacity),
        ..quad.clone()
    };

    let color = if old_ground.color == ground.color {
        ground.color
    } else {
        old_ground.color.mix(&ground.color, progress)
    };
    let mut quads = vec![Quad { color, ..ground.clone() }];
    // Merge the two lists, keeping the painting order of each.
    let mut passed = 0;
    for quad in now {
        let twin = places
            .get(&FixedHasher.hash_one(quad))
            .and_then(|all| all.iter().find(|index| **index >= passed));
        if let Some(&twin) = twin {
            quads.extend(before[passed..twin].iter().map(|quad| faded(quad, 1.0 - progress)));
            quads.push(quad.clone());
            passed = twin + 1;
        } else {
            quads.push(faded(quad, progress));
        }
    }
    quads.extend(before[passed..].iter().map(|quad| faded(quad, 1.0 - progress)));
    quads.retain(|quad| quad.color.alpha > 0.0);
    quads
}
