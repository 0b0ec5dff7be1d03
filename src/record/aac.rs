//! Encodes a soundtrack as AAC, a few seconds at a time.
//!
//! The encoder keeps all its input until the end, so each stretch gets an encoder of its own.
//! Neighbouring stretches overlap, and are joined at a packet that both have coded alike. Elsewhere
//! they might have chosen windows that do not fit together, which would click.

use std::error::Error;

use rusty_aac::{AacEncoder, AacEncoderConfig};

use crate::sound::{SAMPLE_RATE, Soundtrack};

pub const BITS_A_SECOND: u32 = 160_000;
pub const SAMPLES_A_PACKET: u32 = 1_024;
/// A decoder's output is late by one packet, which the container's edit list undoes.
pub const DELAY_SAMPLES: u32 = SAMPLES_A_PACKET;
const STRETCH_PACKETS: usize = 256;
const OVERLAP_PACKETS: usize = 12;
/// The encoder's choice of window depends on this many packets to either side.
const CONTEXT_PACKETS: usize = 4;

pub type AacPacket = Vec<u8>;

pub struct AacStream<'s> {
    soundtrack: &'s Soundtrack,
    /// How many packets have been handed out.
    done: usize,
    /// The next packets, as the previous stretch coded them.
    overlap: Vec<AacPacket>,
}

impl<'s> AacStream<'s> {
    pub fn new(soundtrack: &'s Soundtrack) -> Self {
        Self { soundtrack, done: 0, overlap: Vec::new() }
    }

    /// How many packets a decoder needs for so many samples.
    pub fn packets_for(samples: u64) -> usize {
        (samples + u64::from(DELAY_SAMPLES)).div_ceil(SAMPLES_A_PACKET.into()) as usize
    }

    pub fn packets_done(&self) -> usize {
        self.done
    }

    pub fn next_stretch(&mut self) -> Result<Vec<AacPacket>, Box<dyn Error>> {
        let mut packets = self.encode(self.done, STRETCH_PACKETS + OVERLAP_PACKETS)?;
        for (packet, earlier) in packets.iter_mut().zip(self.overlap.drain(..)) {
            if *packet == earlier {
                break;
            }
            *packet = earlier;
        }
        self.overlap = packets.split_off(STRETCH_PACKETS);
        self.done += STRETCH_PACKETS;
        Ok(packets)
    }

    fn encode(&self, first: usize, count: usize) -> Result<Vec<AacPacket>, Box<dyn Error>> {
        let first_sample = (first as i64 - CONTEXT_PACKETS as i64) * i64::from(SAMPLES_A_PACKET);
        let sample_count = (count + 2 * CONTEXT_PACKETS) * SAMPLES_A_PACKET as usize;
        let samples = self.soundtrack.samples(first_sample, sample_count)?;
        let config = AacEncoderConfig { bitrate_bps: BITS_A_SECOND, ..AacEncoderConfig::default() };
        let mut encoder = AacEncoder::new(config);
        encoder.push_pcm(samples.as_flattened(), 2, SAMPLE_RATE)?;
        encoder.finish();
        let packets = std::iter::from_fn(|| encoder.next_packet().ok());
        Ok(packets.skip(CONTEXT_PACKETS).take(count).map(|packet| packet.data).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::Effect;
    use crate::sound::tests::track_of;

    #[test]
    fn stretches_join_into_what_one_encoder_makes_of_it_all() {
        let track = track_of((0..40).map(|it| (f64::from(it) * 0.21, Effect::Match(it as usize))));
        let mut stream = AacStream::new(&track);
        let joined = [stream.next_stretch().unwrap(), stream.next_stretch().unwrap()].concat();
        let whole = stream.encode(0, 2 * STRETCH_PACKETS).unwrap();
        let seam = STRETCH_PACKETS - 4..STRETCH_PACKETS + OVERLAP_PACKETS;
        assert!(joined[seam.clone()] == whole[seam]);
    }
}
