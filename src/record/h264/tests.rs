//! Holds the encoder against ffmpeg's decoder.

use std::process::Command;

use rand::RngExt;

use super::*;

const FRAMES_BETWEEN_KEYS: u32 = 10;

/// The luma and the two chroma planes of each frame, from a decoder that must find no fault.
fn decoded(units: &[Vec<u8>]) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    let stream: Vec<_> =
        units.iter().flat_map(|unit| [&[0, 0, 0, 1], &unit[..]].concat()).collect();
    std::fs::write(&file, stream).unwrap();
    let output = Command::new("ffmpeg")
        .args("-nostdin -v warning -err_detect explode -f h264 -c:v h264 -i".split(' '))
        .arg(file.path())
        .args("-fps_mode passthrough -f rawvideo -".split(' '))
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    output.stdout
}

/// A frame's planes, cropped and laid out as the decoder gives them.
fn planes(size: Size, samples_at: impl Fn(IVec2) -> Samples) -> Vec<u8> {
    let counts = samples::macroblocks_in(size);
    let rows: Vec<Vec<_>> =
        (0..counts.y).map(|y| (0..counts.x).map(|x| samples_at(ivec2(x, y))).collect()).collect();
    let mut planes = Vec::new();
    for (chroma, shrink) in [(None, 1), (Some(0), 2), (Some(1), 2)] {
        let side = MACROBLOCK_SIDE / shrink;
        for y in 0..size.height as usize / shrink {
            for x in 0..size.width as usize / shrink {
                let samples = &rows[y / side][x / side];
                let plane = chroma.map_or(&samples.luma[..], |index: usize| &samples.chroma[index]);
                planes.push(plane[y % side * side + x % side]);
            }
        }
    }
    planes
}

/// Paints a box of one colour, of harsh noise or of a slight change, and returns its area.
fn paint_something(buffer: &mut FrameBuffer, rng: &mut impl rand::Rng) -> IRect {
    let Size { width, height } = buffer.size;
    let mut point =
        || ivec2(rng.random_range(0..=width as i32), rng.random_range(0..=height as i32));
    let area = IRect::from_corners(point(), point());
    let style = rng.random_range(0..3);
    let flat: [u8; 4] = rng.random();
    for y in area.min.y..area.max.y {
        for pixel in buffer.row_mut(area, y) {
            *pixel = match style {
                0 => flat,
                1 => rng.random::<[bool; 4]>().map(|is_lit| u8::from(is_lit) * 255),
                _ => pixel.map(|channel| channel.saturating_add(flat[0] % 8)),
            };
        }
    }
    area
}

#[test]
fn another_decoder_gets_exactly_the_encoders_own_picture_which_is_close_to_the_source() {
    for (seed, size) in (0..).zip([Size::new(182, 180), Size::new(320, 192), Size::new(208, 406)]) {
        let mut rng = <rand::rngs::Xoshiro256PlusPlus as rand::SeedableRng>::seed_from_u64(seed);
        let mut buffer = FrameBuffer::new(size);
        let mut encoder = H264Encoder::new(size, FRAMES_BETWEEN_KEYS);
        let mut units = vec![sequence_parameters(size, 30), picture_parameters()];
        let mut expected = Vec::new();
        for number in 0..25 {
            let mut changed: Vec<_> =
                (0..number % 3).map(|_| paint_something(&mut buffer, &mut rng)).collect();
            changed.retain(|area| !area.is_empty());
            let frame = encoder.encode(&buffer, &changed);
            assert_eq!(frame.is_key, number % FRAMES_BETWEEN_KEYS == 0);
            units.push(frame.bytes);

            let own = planes(size, |at| encoder.picture.samples_at(at));
            let source = planes(size, |at| Samples::of(&buffer, at));
            assert!(samples::difference(&own, &source) < 2 * own.len() as u32, "{size} {number}");
            expected.extend(own);
        }
        assert!(decoded(&units) == expected, "{size}");
    }
}

#[test]
fn the_level_allows_for_the_frame_size_as_well_as_the_rate() {
    const LEVEL_AT: usize = 3;
    let level = |width, height, fps| sequence_parameters(Size::new(width, height), fps)[LEVEL_AT];
    assert_eq!([level(1920, 1080, 30), level(1920, 1080, 1), level(1920, 1080, 60)], [40, 40, 42]);
    assert_eq!([level(3840, 180, 1), level(3840, 2160, 120)], [40, 60]);
}
