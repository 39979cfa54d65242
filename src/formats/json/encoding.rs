//! Turns a file's bytes into text, in the encodings that editors save.

use super::parse::SyntaxFault;

/// Bytes 0x80 to 0x9f, where Windows-1252 differs from Unicode. A space stands for a byte that it does not use.
const WINDOWS_1252: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252.
pub fn decode(bytes: &[u8]) -> Result<String, SyntaxFault> {
    match (bytes, str::from_utf8(bytes)) {
        ([0xff, 0xfe, ..] | [1..=0x7f, 0, ..], _) => from_utf16(bytes, u16::from_le_bytes),
        ([0xfe, 0xff, ..] | [0, 1..=0x7f, ..], _) => from_utf16(bytes, u16::from_be_bytes),
        (_, Ok(text)) => Ok(text.into()),
        ([0xef, 0xbb, 0xbf, ..], Err(error)) => {
            Err(SyntaxFault::after(&bytes[..error.valid_up_to()], "this UTF-8 text is damaged"))
        }
        (_, Err(_)) => from_windows_1252(bytes),
    }
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, SyntaxFault> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut letters = char::decode_utf16(pairs.iter().copied().map(unit)).peekable();
    let text: String = std::iter::from_fn(|| letters.next_if(Result::is_ok)?.ok()).collect();
    if letters.peek().is_some() || !odd_byte.is_empty() {
        return Err(SyntaxFault::after(
            text.as_bytes(),
            "this UTF-16 text is damaged; save the file as UTF-8",
        ));
    }
    Ok(text)
}

fn from_windows_1252(bytes: &[u8]) -> Result<String, SyntaxFault> {
    const CAUSE: &str = "this is not UTF-8, UTF-16 or Windows-1252 text; save the file as UTF-8";
    let letter = |byte: u8| match byte {
        0x80..0xa0 => WINDOWS_1252.chars().nth(usize::from(byte - 0x80)).filter(|&letter| letter != ' '),
        _ => Some(char::from(byte)),
    };
    let letters = bytes.iter().enumerate();
    letters.map(|(at, &byte)| letter(byte).ok_or_else(|| SyntaxFault::after(&bytes[..at], CAUSE))).collect()
}
