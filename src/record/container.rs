//! Puts H.264 frames in an MP4 file, with its index first so that it plays while it downloads.
//!
//! The index is known only at the end. Until then the frames wait in a file, not in memory.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};

use mp4_atom::{
    Avc1, Avcc, Dinf, Dref, DrefEntry, Encode, Ftyp, Hdlr, Mdhd, Mdia, Minf, Moov, Mvhd, Stbl,
    Stco, Stsc, StscEntry, Stsd, Stss, Stsz, StszSamples, Stts, SttsEntry, Tkhd, Trak, Url, Visual,
    Vmhd,
};

use super::h264::{EncodedFrame, picture_parameters, sequence_parameters};
use crate::style::Size;

const TICKS_A_FRAME: u32 = 1_000;

pub struct Container {
    /// The temporary file in which the frames wait.
    spool: BufWriter<File>,
    size: Size,
    fps: u32,
    frame_bytes: Vec<u32>,
    /// The numbers of the key frames, counted from 1 as MP4 does.
    key_frames: Vec<u32>,
}

impl Container {
    pub fn new(spool: File, size: Size, fps: u32) -> Self {
        Self {
            spool: BufWriter::new(spool),
            size,
            fps,
            frame_bytes: Vec::new(),
            key_frames: Vec::new(),
        }
    }

    pub fn add(&mut self, frame: &EncodedFrame) -> io::Result<()> {
        let length = (frame.bytes.len() as u32).to_be_bytes();
        self.spool.write_all(&length)?;
        self.spool.write_all(&frame.bytes)?;
        self.frame_bytes.push((length.len() + frame.bytes.len()) as u32);
        if frame.is_key {
            self.key_frames.push(self.frame_bytes.len() as u32);
        }
        Ok(())
    }

    pub fn write_to(self, file: &mut impl Write) -> Result<(), Box<dyn Error>> {
        /// The `mdat` header has a 64-bit length, since a film may pass 4 GiB.
        const DATA_HEADER_BYTES: u64 = 16;
        let data_start = self.head(0)?.len() as u64 + DATA_HEADER_BYTES;
        file.write_all(&self.head(data_start.try_into()?)?)?;
        let mut spool = self.spool.into_inner()?;
        let length = spool.stream_position()? + DATA_HEADER_BYTES;
        file.write_all(&[&1_u32.to_be_bytes()[..], b"mdat", &length.to_be_bytes()].concat())?;
        spool.rewind()?;
        io::copy(&mut spool, file)?;
        Ok(())
    }

    /// The `ftyp` and `moov` boxes, which come before the frames.
    fn head(&self, data_start: u32) -> mp4_atom::Result<Vec<u8>> {
        let timescale = self.fps * TICKS_A_FRAME;
        let duration = self.frame_bytes.len() as u64 * u64::from(TICKS_A_FRAME);
        let width = (self.size.width as u16).into();
        let height = (self.size.height as u16).into();
        let track = Trak {
            tkhd: Tkhd {
                track_id: 1,
                duration,
                enabled: true,
                in_movie: true,
                width,
                height,
                ..Tkhd::default()
            },
            mdia: Mdia {
                mdhd: Mdhd { timescale, duration, language: "und".into(), ..Mdhd::default() },
                hdlr: Hdlr { handler: b"vide".into(), name: "Video".into() },
                minf: Minf {
                    vmhd: Some(Vmhd::default()),
                    dinf: Dinf { dref: Dref { entries: vec![DrefEntry::Url(Url::default())] } },
                    stbl: self.index(data_start)?,
                    ..Minf::default()
                },
            },
            ..Trak::default()
        };
        let header = Mvhd {
            timescale,
            duration,
            rate: 1.into(),
            volume: 1.into(),
            next_track_id: 2,
            ..Mvhd::default()
        };
        let brands = [b"isom", b"iso2", b"avc1", b"mp41"].map(Into::into);
        let mut bytes = Vec::new();
        Ftyp { major_brand: brands[0], minor_version: 512, compatible_brands: brands.into() }
            .encode(&mut bytes)?;
        Moov { mvhd: header, trak: vec![track], ..Moov::default() }.encode(&mut bytes)?;
        Ok(bytes)
    }

    /// The sample table, which lists all the frames as one chunk.
    fn index(&self, data_start: u32) -> mp4_atom::Result<Stbl> {
        let codec = Avc1 {
            visual: Visual {
                data_reference_index: 1,
                width: self.size.width as u16,
                height: self.size.height as u16,
                ..Visual::default()
            },
            avcc: Avcc::new(&sequence_parameters(self.size, self.fps), &picture_parameters())?,
            ..Avc1::default()
        };
        let count = self.frame_bytes.len() as u32;
        Ok(Stbl {
            stsd: Stsd { codecs: vec![codec.into()] },
            stts: Stts {
                entries: vec![SttsEntry { sample_count: count, sample_delta: TICKS_A_FRAME }],
            },
            stss: Some(Stss { entries: self.key_frames.clone() }),
            stsc: Stsc {
                entries: vec![StscEntry {
                    first_chunk: 1,
                    samples_per_chunk: count,
                    sample_description_index: 1,
                }],
            },
            stsz: Stsz { samples: StszSamples::Different { sizes: self.frame_bytes.clone() } },
            stco: Some(Stco { entries: vec![data_start] }),
            ..Stbl::default()
        })
    }
}
