//! The boxes that describe an MP4's sound.

use mp4_atom::esds::{DecoderConfig, DecoderSpecific, EsDescriptor};
use mp4_atom::{
    Audio, Edts, Elst, ElstEntry, Esds, Hdlr, Mdhd, Mdia, Minf, Mp4a, Smhd, Tkhd, Trak,
};

use super::index::{DataPlace, TrackIndex, in_this_file};
use crate::record::aac::{BITS_A_SECOND, DELAY_SAMPLES, SAMPLES_A_PACKET};
use crate::sound::SAMPLE_RATE;

const TRACK_ID: u16 = 2;
// The numbers that MPEG-4 gives these things.
const MPEG_4_AUDIO: u8 = 0x40;
const AUDIO_STREAM: u8 = 5;
const LOW_COMPLEXITY: u8 = 2;
const RATE_48_KHZ: u8 = 3;

/// `duration` is the picture's, in the movie's ticks.
pub fn sound_track(index: &TrackIndex, duration: u64, data: DataPlace) -> Trak {
    let edit = ElstEntry {
        segment_duration: duration,
        media_time: Some(DELAY_SAMPLES.into()),
        media_rate: 1.into(),
    };
    Trak {
        tkhd: Tkhd {
            track_id: TRACK_ID.into(),
            duration,
            enabled: true,
            in_movie: true,
            volume: 1.into(),
            ..Tkhd::default()
        },
        edts: Some(Edts { elst: Some(Elst { entries: vec![edit] }) }),
        mdia: Mdia {
            mdhd: Mdhd {
                timescale: SAMPLE_RATE,
                duration: u64::from(index.count()) * u64::from(SAMPLES_A_PACKET),
                language: "und".into(),
                ..Mdhd::default()
            },
            hdlr: Hdlr { handler: b"soun".into(), name: "Sound".into() },
            minf: Minf {
                smhd: Some(Smhd::default()),
                dinf: in_this_file(),
                stbl: index.table(codec().into(), SAMPLES_A_PACKET, data),
                ..Minf::default()
            },
        },
        ..Trak::default()
    }
}

fn codec() -> Mp4a {
    let config = DecoderConfig {
        object_type_indication: MPEG_4_AUDIO,
        stream_type: AUDIO_STREAM,
        max_bitrate: BITS_A_SECOND,
        avg_bitrate: BITS_A_SECOND,
        dec_specific: Some(DecoderSpecific {
            profile: LOW_COMPLEXITY,
            freq_index: RATE_48_KHZ,
            chan_conf: 2,
            raw: Vec::new(),
        }),
        ..DecoderConfig::default()
    };
    Mp4a {
        audio: Audio {
            data_reference_index: 1,
            channel_count: 2,
            sample_size: 16,
            sample_rate: (SAMPLE_RATE as u16).into(),
        },
        esds: Esds {
            es_desc: EsDescriptor {
                es_id: TRACK_ID,
                dec_config: config,
                ..EsDescriptor::default()
            },
        },
        btrt: None,
        taic: None,
    }
}
