//! H.264 frames that repeat the one before, written without the encoder.
//!
//! OpenH264 takes nearly as long to find that nothing has changed as to encode a change, and about
//! half of a clip's frames stand still. Such a frame is one slice that skips every macroblock.
//! It takes up a `frame_num`, so the encoder's later frames are renumbered.

use super::h264::{P_SLICE, SEQUENCE_PARAMETERS, macroblock_count, nal_type, nal_units};
use crate::style::Size;

const START_CODE: [u8; 4] = [0, 0, 0, 1];

const FRAME_NUM_BITS: u32 = 15;
/// `first_mb_in_slice`, `slice_type` and `pic_parameter_set_id`, each an Exp-Golomb 0.
const SLICE_HEADER_START: u32 = 0b111;

/// Writes the repeated frames of one segment, and keeps all its frames numbered in sequence.
pub struct Repeater {
    macroblocks: u32,
    frame_num: u32,
}

impl Repeater {
    /// `None` if the key frame's parameters differ from those that this file's slice headers
    /// assume.
    pub fn after(key_frame: &[u8], size: Size) -> Option<Self> {
        const BASELINE: u8 = 66;
        /// Parameter set 0, a 15-bit `frame_num`, and frames shown in the order of decoding.
        const NUMBERING: u16 = 0b100_0110_0011;
        let parameters =
            nal_units(key_frame).find(|unit| nal_type(unit) == Some(SEQUENCE_PARAMETERS))?;
        let &[_, BASELINE, _, _, high, low, ..] = parameters else { return None };
        if u16::from_be_bytes([high, low]) >> 5 != NUMBERING {
            return None;
        }
        Some(Self { macroblocks: macroblock_count(size), frame_num: 0 })
    }

    fn next_header_start(&mut self) -> u32 {
        self.frame_num = (self.frame_num + 1) % (1 << FRAME_NUM_BITS);
        SLICE_HEADER_START << FRAME_NUM_BITS | self.frame_num
    }

    /// A frame that repeats the one before. It never has two zero bytes in a row, so it needs no
    /// emulation prevention.
    pub fn repeat(&mut self) -> Vec<u8> {
        const REFERENCE: u32 = 3 << 5;
        let skip_run = self.macroblocks + 1;
        let fields = [
            (REFERENCE | u32::from(P_SLICE), 8),
            (self.next_header_start(), 3 + FRAME_NUM_BITS),
            // The default references, the default marking, the default quantiser, no deblocking.
            (0b000_1010, 7),
            (skip_run, 2 * skip_run.ilog2() + 1),
            (1, 1),
        ];
        let (bits, length) =
            fields.into_iter().fold((0_u128, 0), |(bits, length), (value, width)| {
                (bits << width | u128::from(value), length + width)
            });
        let bytes = (bits << (u128::BITS - length)).to_be_bytes();
        [&START_CODE, &bytes[..length.div_ceil(8) as usize]].concat()
    }

    /// Rewrites the `frame_num` of the encoder's next frame, to count the repeats before it.
    pub fn renumber(&mut self, frame: &[u8]) -> Vec<u8> {
        let [_, first, second, third] = (self.next_header_start() << 6).to_be_bytes();
        let mut renumbered = Vec::with_capacity(frame.len());
        for unit in nal_units(frame) {
            renumbered.extend(START_CODE);
            match unit {
                [header, _, _, flags, rest @ ..] if nal_type(unit) == Some(P_SLICE) => {
                    renumbered.extend([*header, first, second, third | flags & 0b11_1111]);
                    renumbered.extend(rest);
                }
                _ => renumbered.extend(unit),
            }
        }
        renumbered
    }
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use openh264::encoder::Encoder;
    use openh264::formats::YUVBuffer;

    use super::*;
    use crate::record::h264::new_encoder;

    /// A different picture for each number.
    fn picture(size: Size, number: usize) -> YUVBuffer {
        let width = size.width as usize;
        let height = size.height as usize;
        let shade = |at: usize| ((at % width + number * 5) / 8 * 37 + at / width / 8 * 11) as u8;
        YUVBuffer::from_vec((0..width * height * 3 / 2).map(shade).collect(), width, height)
    }

    fn encode(encoder: &mut Encoder, size: Size, number: usize) -> Vec<u8> {
        encoder.encode(&picture(size, number)).unwrap().to_vec()
    }

    /// A checksum of each frame, by ffmpeg's own decoder, which must find nothing to complain of.
    fn decoded(stream: &[u8]) -> Vec<String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, stream).unwrap();
        let output = Command::new("ffmpeg")
            .args("-nostdin -v warning -err_detect explode -f h264 -c:v h264 -i".split(' '))
            .arg(file.path())
            .args("-fps_mode passthrough -f framemd5 -".split(' '))
            .output()
            .unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        let report = String::from_utf8(output.stdout).unwrap();
        let frames = report.lines().filter(|line| !line.starts_with('#'));
        frames.map(|line| line.rsplit(' ').next().unwrap().to_owned()).collect()
    }

    #[test]
    fn another_decoder_sees_the_encoders_own_frames_each_as_often_as_it_was_repeated() {
        // How often each frame is repeated. 300 is a whole segment at 60 frames a second.
        const REPEATS: [usize; 6] = [1, 0, 3, 0, 300, 2];
        for size in [Size::new(182, 180), Size::new(320, 180), Size::new(720, 406)] {
            let mut encoder = new_encoder(30).unwrap();
            let frames: Vec<_> =
                (0..REPEATS.len()).map(|number| encode(&mut encoder, size, number)).collect();
            let mut repeater = Repeater::after(&frames[0], size).unwrap();
            let mut patched = Vec::new();
            for (number, frame) in frames.iter().enumerate() {
                patched.extend(if number == 0 { frame.clone() } else { repeater.renumber(frame) });
                for _ in 0..REPEATS[number] {
                    patched.extend(repeater.repeat());
                }
            }
            let untouched = decoded(&frames.concat());
            assert!(untouched.windows(2).all(|pair| pair[0] != pair[1]));
            let expected = untouched
                .into_iter()
                .zip(REPEATS)
                .flat_map(|(frame, repeats)| vec![frame; repeats + 1]);
            assert_eq!(decoded(&patched), expected.collect::<Vec<_>>(), "{size}");
        }
    }

    #[test]
    fn a_stream_with_other_parameters_is_left_alone() {
        let size = Size::new(320, 180);
        let mut key_frame = encode(&mut new_encoder(30).unwrap(), size, 0);
        const PROFILE_AT: usize = START_CODE.len() + 1;
        const HIGH_PROFILE: u8 = 100;
        key_frame[PROFILE_AT] = HIGH_PROFILE;
        assert!(Repeater::after(&key_frame, size).is_none());
    }
}
