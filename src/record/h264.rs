//! How the H.264 encoder is set up.

use openh264::OpenH264API;
use openh264::encoder::{
    BitRate, Complexity, Encoder, EncoderConfig, FrameRate, QpRange, RateControlMode,
    TransferCharacteristics, VuiConfig,
};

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
