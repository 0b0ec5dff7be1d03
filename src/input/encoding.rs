//! Decodes bytes to text, whatever the encoding and the line ends.

use std::io::Read;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::model::limits;

/// Reads up to one byte past the size limit, so that an endless stream is refused like a large
/// file.
pub fn read_limited(reader: impl Read) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Decodes UTF-8, UTF-16 or CP949, and makes every line end in `\n`.
pub fn decode(bytes: &[u8]) -> String {
    decode_with_line_ends(bytes, &['\r', '\u{85}', '\u{2028}', '\u{2029}'])
}

/// Like `decode`, but Unicode's other line ends stay, since a comment or a string may hold them.
pub fn decode_source(bytes: &[u8]) -> String {
    decode_with_line_ends(bytes, &['\r'])
}

fn decode_with_line_ends(bytes: &[u8], other_line_ends: &[char]) -> String {
    let (text, ..) = guess_encoding(bytes).decode(bytes);
    if !text.contains(other_line_ends) {
        return text.into_owned();
    }
    text.replace("\r\n", "\n").replace(other_line_ends, "\n")
}

/// Guesses the encoding. A byte order mark overrides the guess when the bytes are decoded.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(4096)];
    let zeros = |parity| sample.iter().skip(parity).step_by(2).filter(|byte| **byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > sample.len() / 8 && odd > even => UTF_16LE,
        (even, odd) if even > sample.len() / 8 && even > odd => UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        // encoding_rs's EUC-KR is the whole of CP949.
        _ => EUC_KR,
    }
}
