//! Cross-fades two pictures.

use std::hash::BuildHasher;

use bevy::platform::collections::HashMap;
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;

use crate::scene::canvas::Quad;

/// Quads that both pictures have stay as they are, so they neither flicker nor need redrawing.
/// Each picture's first quad is its background.
pub fn cross_fade(before: &[Quad], now: &[Quad], progress: f32) -> Vec<Quad> {
    let Some((old_background, before)) = before.split_first() else { return now.into() };
    let Some((background, now)) = now.split_first() else { return Vec::new() };
    let mut old_indices: HashMap<u64, Vec<usize>> = HashMap::new();
    for (index, quad) in before.iter().enumerate() {
        old_indices.entry(FixedHasher.hash_one(quad)).or_default().push(index);
    }
    let faded = |quad: &Quad, opacity: f32| Quad {
        color: quad.color.with_alpha(quad.color.alpha * opacity),
        ..quad.clone()
    };

    let color = if old_background.color == background.color {
        background.color
    } else {
        old_background.color.mix(&background.color, progress)
    };
    let mut quads = vec![Quad { color, ..background.clone() }];
    // Merge the two lists, keeping the painting order of each.
    let mut next_old = 0;
    for quad in now {
        let same = old_indices
            .get(&FixedHasher.hash_one(quad))
            .and_then(|all| all.iter().find(|index| **index >= next_old));
        if let Some(&same) = same {
            quads.extend(before[next_old..same].iter().map(|quad| faded(quad, 1.0 - progress)));
            quads.push(quad.clone());
            next_old = same + 1;
        } else {
            quads.push(faded(quad, progress));
        }
    }
    quads.extend(before[next_old..].iter().map(|quad| faded(quad, 1.0 - progress)));
    quads.retain(|quad| quad.color.alpha > 0.0);
    quads
}
