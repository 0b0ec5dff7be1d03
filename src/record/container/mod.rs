//! Puts H.264 frames and AAC packets in an MP4 file, with its index first so that it plays while it downloads.
//!
//! The index is known only at the end. Until then they wait in a file, not in memory.

mod index;
mod sound_track;

use std::error::Error;
use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};

use mp4_atom::{
    Avc1, Avcc, Encode, Ftyp, Hdlr, Mdhd, Mdia, Minf, Moov, Mvhd, Stbl, Stss, Tkhd, Trak, Visual,
    Vmhd,
};

use self::index::{DataPlace, TrackIndex, in_this_file};
use self::sound_track::sound_track;
use super::h264::{EncodedFrame, picture_parameters, sequence_parameters};
use crate::style::Size;

const TICKS_A_FRAME: u32 = 1_000;

pub struct Container {
    /// The temporary file in which the frames wait.
    spool: BufWriter<File>,
    size: Size,
    fps: u32,
    data_bytes: u64,
    frames: TrackIndex,
    sound: TrackIndex,
    /// The numbers of the key frames, counted from 1 as MP4 does.
    key_frames: Vec<u32>,
}

impl Container {
    pub fn new(spool: File, size: Size, fps: u32) -> Self {
        Self {
            spool: BufWriter::new(spool),
            size,
            fps,
            data_bytes: 0,
            frames: TrackIndex::default(),
            sound: TrackIndex::default(),
            key_frames: Vec::new(),
        }
    }

    pub fn add_frame(&mut self, frame: &EncodedFrame) -> io::Result<()> {
        let length = (frame.bytes.len() as u32).to_be_bytes();
        self.frames.add(self.data_bytes, (length.len() + frame.bytes.len()) as u32);
        if frame.is_key {
            self.key_frames.push(self.frames.count());
        }
        self.append(&length)?;
        self.append(&frame.bytes)
    }

    pub fn add_sound(&mut self, packet: &[u8]) -> io::Result<()> {
        self.sound.add(self.data_bytes, packet.len() as u32);
        self.append(packet)
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.data_bytes += bytes.len() as u64;
        self.spool.write_all(bytes)
    }

    pub fn write_to(self, file: &mut impl Write) -> Result<(), Box<dyn Error>> {
        /// The `mdat` header has a 64-bit length, since a film may pass 4 GiB.
        const DATA_HEADER_BYTES: u64 = 16;
        let is_large = self.data_bytes > u64::from(u32::MAX / 2);
        let start = self.head(DataPlace { start: 0, is_large })?.len() as u64 + DATA_HEADER_BYTES;
        file.write_all(&self.head(DataPlace { start, is_large })?)?;
        let mut spool = self.spool.into_inner()?;
        let length = self.data_bytes + DATA_HEADER_BYTES;
        file.write_all(&[&1_u32.to_be_bytes()[..], b"mdat", &length.to_be_bytes()].concat())?;
        spool.rewind()?;
        io::copy(&mut spool, file)?;
        Ok(())
    }

    /// The `ftyp` and `moov` boxes, which come before the frames.
    fn head(&self, data: DataPlace) -> mp4_atom::Result<Vec<u8>> {
        let timescale = self.fps * TICKS_A_FRAME;
        let duration = u64::from(self.frames.count()) * u64::from(TICKS_A_FRAME);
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
                    dinf: in_this_file(),
                    stbl: self.frame_table(data)?,
                    ..Minf::default()
                },
            },
            ..Trak::default()
        };
        let mut tracks = vec![track];
        if self.sound.count() > 0 {
            tracks.push(sound_track(&self.sound, duration, data));
        }
        let header = Mvhd {
            timescale,
            duration,
            rate: 1.into(),
            volume: 1.into(),
            next_track_id: tracks.len() as u32 + 1,
            ..Mvhd::default()
        };
        let brands = [b"isom", b"iso2", b"avc1", b"mp41"].map(Into::into);
        let mut bytes = Vec::new();
        Ftyp { major_brand: brands[0], minor_version: 512, compatible_brands: brands.into() }
            .encode(&mut bytes)?;
        Moov { mvhd: header, trak: tracks, ..Moov::default() }.encode(&mut bytes)?;
        Ok(bytes)
    }

    fn frame_table(&self, data: DataPlace) -> mp4_atom::Result<Stbl> {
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
        let key_frames = Stss { entries: self.key_frames.clone() };
        Ok(Stbl { stss: Some(key_frames), ..self.frames.table(codec.into(), TICKS_A_FRAME, data) })
    }
}
