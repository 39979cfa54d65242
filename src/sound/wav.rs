//! The one file format that every audio back end reads: 16-bit WAV.

/// Frames a second. Android's mixer resamples any other rate badly.
pub const RATE: usize = 44_100;
pub const HEADER_BYTES: usize = 44;
pub const SAMPLE_BYTES: usize = 2;

/// A file's header, with room for its frames.
pub fn begin(frames: usize, channels: usize) -> Vec<u8> {
    const FORMAT_BYTES: u32 = 16;
    const PCM: usize = 1;
    let halves = |first: usize, second: usize| (first | second << 16) as u32;
    let frame_bytes = channels * SAMPLE_BYTES;
    let tag = |name: &[u8; 4]| u32::from_le_bytes(*name);
    let data_bytes = frames * frame_bytes;
    let mut file = Vec::with_capacity(HEADER_BYTES + data_bytes);
    for word in [
        tag(b"RIFF"),
        (HEADER_BYTES - 8 + data_bytes) as u32,
        tag(b"WAVE"),
        tag(b"fmt "),
        FORMAT_BYTES,
        halves(PCM, channels),
        RATE as u32,
        (RATE * frame_bytes) as u32,
        halves(frame_bytes, 8 * SAMPLE_BYTES),
        tag(b"data"),
        data_bytes as u32,
    ] {
        file.extend_from_slice(&word.to_le_bytes());
    }
    file
}

/// A sample from -1 to 1, rounded to the nearest 16-bit value.
#[inline(always)]
pub fn encode(sample: f32) -> [u8; 2] {
    ((sample * f32::from(i16::MAX) + 0.5f32.copysign(sample)) as i16).to_le_bytes()
}
