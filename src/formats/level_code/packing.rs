//! Packs a level file's text with deflate (RFC 1951), after a preset dictionary.

use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output};
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress};

/// Less than a level file may hold, since a few digits can unpack to a great deal, and an export has many levels.
pub const MAX_TEXT_BYTES: usize = 8 * 1024;
/// How many earlier places are tried for each match. The low bits of the compressor's flags hold it.
const PROBES: u32 = 256;

/// It is part of the code's format, and must never change. The commonest comes last, where it is cheapest to cite.
const DICTIONARY: &str = concat!(
    r#""wells":[{"column":"c","gives":"K","every":3,"count":4}],"conveyors":["a5 h5"],"portals":["a4 f1","#,
    r#""fire":{"fireflies":9,"lines":2,"bombs":1,"rainbows":1},"refill":"none","score":1500,"#,
    r#""boulders","fuses","gems","moss","chains","keys","crates" Swap a special with its neighbour to make a big "#,
    r#"blast. Break through, and bring them all down. Clear every row of four. Match gems on the ice.","#,
    r#""hand":["c4c3","d5e5"],{"format":2,"name":"Stone Garden","tip":"The ","hard":true,"rules":"depths","number":"#,
    r#"{"format":1,"name":"The ","rules":"journey","number":12,"colors":"RBGYP","moves":20,"#,
    r#""goals":{"collect":{"R":30},"goals":{"clear":["ice"]},"stars":[1200,3400,5600],"#,
    r###""board":["##.....##","#.......#",".~.~.~.~",".........","........"]}"###,
);

/// `None` for a text of more than [`MAX_TEXT_BYTES`].
pub fn pack(text: &[u8]) -> Option<Vec<u8>> {
    if text.len() > MAX_TEXT_BYTES {
        return None;
    }
    let mut compressor = CompressorOxide::new(PROBES);
    // The crate has no call that sets a dictionary. Packing it first, and dropping the result, does the same.
    compress_to_output(&mut compressor, DICTIONARY.as_bytes(), TDEFLFlush::Sync, |_| true);
    let mut packed = Vec::new();
    compress_to_output(&mut compressor, text, TDEFLFlush::Finish, |bytes| {
        packed.extend_from_slice(bytes);
        true
    });
    Some(packed)
}

/// `None` unless it is a whole stream of at most [`MAX_TEXT_BYTES`]. It is given no room for more.
pub fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    let start = DICTIONARY.len();
    let mut window = Vec::from(DICTIONARY);
    window.resize(start + MAX_TEXT_BYTES, 0);
    let flags = TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
    let (status, _, length) = decompress(&mut DecompressorOxide::new(), packed, &mut window, start, flags);
    (status == TINFLStatus::Done).then(|| window[start..start + length].to_vec())
}
