//! Sound, as ffmpeg decodes it from a clip.

mod effects;
mod speech;
mod voices;
#[cfg(target_os = "linux")]
mod window;

use crate::support::Folder;

pub const RATE: f64 = 48_000.0;

/// The mean of the two channels.
pub fn samples(folder: &Folder, name: &str) -> Vec<f32> {
    let convert = "-vn -af pan=mono|c0=0.5*c0+0.5*c1 -ar 48000 -f f32le";
    floats(&folder.tool(&format!("ffmpeg -v warning -xerror -i {name} {convert} -")))
}

pub fn floats(bytes: &[u8]) -> Vec<f32> {
    bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect()
}

/// The seconds at which a sound starts: where the level jumps far above that of the moments before.
pub fn onsets(samples: &[f32]) -> Vec<f64> {
    const BLOCK: usize = 96;
    let peaks: Vec<_> = samples.chunks(BLOCK).map(peak).collect();
    let is_onset = |block: &usize| {
        let before = &peaks[block.saturating_sub(25)..block.saturating_sub(3)];
        peaks[*block] > 0.03 && peaks[*block] > 4.0 * peak(before)
    };
    let mut secs: Vec<_> =
        (0..peaks.len()).filter(is_onset).map(|it| (it * BLOCK) as f64 / RATE).collect();
    secs.dedup_by(|later, earlier| *later - *earlier < 0.15);
    secs
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

pub fn track_count(folder: &Folder, name: &str) -> usize {
    let codecs =
        folder.tool(&format!("ffprobe -v warning -show_entries stream=codec_name -of csv {name}"));
    String::from_utf8(codecs).unwrap().lines().count()
}

/// Writes a tone of `hertz` and an amplitude of 1/8. `options` are ffmpeg's, for the output.
pub fn write_tone(folder: &Folder, name: &str, hertz: u32, secs: f64, options: &str) {
    folder.tool(&format!(
        "ffmpeg -v error -f lavfi -i sine={hertz}:duration={secs} {options} '{name}'"
    ));
}

/// The amplitude of one frequency, in the tenth of a second from `secs` on.
pub fn amplitude(samples: &[f32], hertz: f64, secs: f64) -> f64 {
    let stretch = &samples[(secs * RATE) as usize..][..RATE as usize / 10];
    let along = |wave: fn(f64) -> f64| -> f64 {
        let angle = |index: usize| std::f64::consts::TAU * hertz * index as f64 / RATE;
        stretch.iter().enumerate().map(|(index, it)| f64::from(*it) * wave(angle(index))).sum()
    };
    along(f64::sin).hypot(along(f64::cos)) * 2.0 / stretch.len() as f64
}
