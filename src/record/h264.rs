//! How the H.264 encoder is set up, and what its stream is made of.

use openh264::OpenH264API;
use openh264::encoder::{
    BitRate, Complexity, Encoder, EncoderConfig, FrameRate, QpRange, RateControlMode,
    TransferCharacteristics, VuiConfig,
};

use crate::style::Size;

const QUANTISER: u8 = 20;

pub fn new_encoder(fps: u32) -> Result<Encoder, openh264::Error> {
    // The defaults suit a video call. Text wants a fixed quality and every frame.
    let config = EncoderConfig::new()
        .rate_control_mode(RateControlMode::Bufferbased)
        .qp(QpRange::new(QUANTISER, QUANTISER))
        .bitrate(BitRate::from_bps(8_000_000))
        .max_frame_rate(FrameRate::from_hz(fps as f32))
        .skip_frames(false)
        .scene_change_detect(false)
        .adaptive_quantization(false)
        .background_detection(false)
        .complexity(Complexity::Low)
        .num_threads(1)
        .vui(VuiConfig::bt709().transfer_characteristics(TransferCharacteristics::Srgb));
    Encoder::with_api_config(OpenH264API::from_source(), config)
}

pub const P_SLICE: u8 = 1;
pub const SEQUENCE_PARAMETERS: u8 = 7;
pub const PICTURE_PARAMETERS: u8 = 8;

/// The NAL units of an encoder's output, without their start codes.
pub fn nal_units(stream: &[u8]) -> impl Iterator<Item = &[u8]> {
    openh264::nal_units(stream).map(|unit| {
        let start = unit.iter().position(|byte| *byte == 1).map_or(0, |one| one + 1);
        let end = unit.iter().rposition(|byte| *byte != 0).map_or(start, |last| last + 1);
        &unit[start..end]
    })
}

pub fn nal_type(unit: &[u8]) -> Option<u8> {
    unit.first().map(|header| header & 0x1f)
}

pub fn macroblock_count(size: Size) -> u32 {
    const SIDE: u32 = 16;
    size.width.div_ceil(SIDE) * size.height.div_ceil(SIDE)
}

/// The lowest H.264 level that allows this size and frame rate. OpenH264 assumes at most
/// 60 frames a second, so the level that it writes may be too low.
pub fn least_level(size: Size, fps: u32) -> u8 {
    /// Each level's limit in macroblocks a second, and its `level_idc`.
    const LEVELS: [(u32, u8); 9] = [
        (40_500, 30),
        (108_000, 31),
        (216_000, 32),
        (245_760, 40),
        (522_240, 42),
        (589_824, 50),
        (983_040, 51),
        (2_073_600, 52),
        (4_177_920, 60),
    ];
    let rate = macroblock_count(size) * fps;
    LEVELS.into_iter().find(|(most, _)| rate <= *most).map_or(62, |(_, level)| level)
}
