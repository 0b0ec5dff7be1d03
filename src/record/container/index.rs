//! The index of one track of an MP4: the size of each sample, and where runs of them lie.

use mp4_atom::{
    Co64, Codec, Dinf, Dref, DrefEntry, Stbl, Stco, Stsc, StscEntry, Stsd, Stsz, StszSamples, Stts,
    SttsEntry, Url,
};

/// Samples that lie one after another in the file.
struct Chunk {
    /// From the start of the data.
    offset: u64,
    samples: u32,
}

#[derive(Default)]
pub struct TrackIndex {
    sizes: Vec<u32>,
    chunks: Vec<Chunk>,
    /// Where the latest sample ends.
    end: u64,
}

/// Where the data lies in the file.
#[derive(Clone, Copy)]
pub struct DataPlace {
    pub start: u64,
    /// Whether offsets need 64 bits, which some older programs do not take.
    pub is_large: bool,
}

impl TrackIndex {
    pub fn add(&mut self, offset: u64, size: u32) {
        match self.chunks.last_mut().filter(|_| offset == self.end) {
            Some(chunk) => chunk.samples += 1,
            None => self.chunks.push(Chunk { offset, samples: 1 }),
        }
        self.sizes.push(size);
        self.end = offset + u64::from(size);
    }

    pub fn count(&self) -> u32 {
        self.sizes.len() as u32
    }

    pub fn table(&self, codec: Codec, ticks_a_sample: u32, data: DataPlace) -> Stbl {
        let entry = |(first_chunk, chunk): (u32, &Chunk)| StscEntry {
            first_chunk,
            samples_per_chunk: chunk.samples,
            sample_description_index: 1,
        };
        let mut runs: Vec<_> = (1..).zip(&self.chunks).map(entry).collect();
        runs.dedup_by_key(|run| run.samples_per_chunk);
        let offsets = || self.chunks.iter().map(|chunk| data.start + chunk.offset);
        let timing = SttsEntry { sample_count: self.count(), sample_delta: ticks_a_sample };
        Stbl {
            stsd: Stsd { codecs: vec![codec] },
            stts: Stts { entries: vec![timing] },
            stsc: Stsc { entries: runs },
            stsz: Stsz { samples: StszSamples::Different { sizes: self.sizes.clone() } },
            stco: (!data.is_large)
                .then(|| Stco { entries: offsets().map(|it| it as u32).collect() }),
            co64: data.is_large.then(|| Co64 { entries: offsets().collect() }),
            ..Stbl::default()
        }
    }
}

/// Says that a track's samples are in the same file as its index.
pub fn in_this_file() -> Dinf {
    Dinf { dref: Dref { entries: vec![DrefEntry::Url(Url::default())] } }
}
