//! Fades from one picture to another.

use std::hash::BuildHasher;

use bevy::platform::collections::HashMap;
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;

use crate::scene::canvas::Quad;
use crate::scene::motion::{arriving, leaving};

/// What only the old picture has fades out before what only the new one has fades in, so the two are
/// never seen together. What both have stays. Each picture's first quad is its background.
pub fn fade_between(before: &[Quad], now: &[Quad], progress: f32) -> Vec<Quad> {
    let Some((old_background, before)) = before.split_first() else { return now.into() };
    let Some((background, now)) = now.split_first() else { return Vec::new() };
    let before: Vec<_> = shapes_and_texts(before).collect();
    let mut old_indices: HashMap<u64, Vec<usize>> = HashMap::new();
    for (index, item) in before.iter().enumerate() {
        old_indices.entry(FixedHasher.hash_one(item)).or_default().push(index);
    }

    let color = if old_background.color == background.color {
        background.color
    } else {
        old_background.color.mix(&background.color, progress)
    };
    let mut quads = vec![Quad { color, ..background.clone() }];
    let mut add = |items: &[&[Quad]], opacity: f32| {
        for quad in items.iter().copied().flatten().filter(|_| opacity > 0.0) {
            let color = quad.color.with_alpha(quad.color.alpha * opacity);
            quads.push(Quad { color, ..quad.clone() });
        }
    };
    // Merge the two lists, keeping the painting order of each.
    let mut next_old = 0;
    for item in shapes_and_texts(now) {
        let same = old_indices
            .get(&FixedHasher.hash_one(item))
            .and_then(|all| all.iter().find(|index| **index >= next_old));
        if let Some(&same) = same {
            add(&before[next_old..same], leaving(progress));
            add(&[item], 1.0);
            next_old = same + 1;
        } else {
            add(&[item], arriving(progress));
        }
    }
    add(&before[next_old..], leaving(progress));
    quads
}

/// Each shape alone, and each text's glyphs together, or a letter that two texts share would stay.
fn shapes_and_texts(quads: &[Quad]) -> impl Iterator<Item = &[Quad]> {
    quads.chunk_by(|a, b| a.is_glyph() && b.is_glyph() && a.color == b.color)
}
