//! The envelope of every text that players pass around: a label, a version, a checksum and base-32 digits.
//!
//! It has only capitals and digits, so that links, chat programs and double clicks keep it whole.

use std::sync::LazyLock;

use super::link::percent_decoded;

/// Crockford's, which leaves out the letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const DIGIT_BITS: u32 = 5;
const CHECK_DIGITS: u32 = 6;
const MORE_FOLLOW: u64 = 16;
/// How many places in a pasted text are tried, which bounds the work on any text.
const MAX_CANDIDATES: usize = 32;

/// What CRC-32 makes of each byte, since each move's save is summed whole. As a constant it would add 1 KB to a download.
static BYTE_SHIFTS: LazyLock<[u32; 256]> = LazyLock::new(|| {
    let shift = |crc: u32, _| (crc >> 1) ^ (0xEDB8_8320 * (crc & 1));
    std::array::from_fn(|byte| (0..u8::BITS).fold(byte as u32, shift))
});

/// CRC-32, as in zip and PNG.
#[derive(Clone, Copy, Default)]
pub struct Checksum(pub u32);

impl Checksum {
    pub fn of(bytes: &[u8]) -> Self {
        Self::default().and(bytes)
    }

    /// The checksum with `bytes` added at the end.
    pub fn and(self, bytes: &[u8]) -> Self {
        let shifts = &*BYTE_SHIFTS;
        Self(
            !bytes
                .iter()
                .fold(!self.0, |crc, &byte| (crc >> u8::BITS) ^ shifts[usize::from(crc as u8 ^ byte)]),
        )
    }

    /// As much of it as fits in `count` digits, which must be fewer than seven.
    pub fn cut_to(self, count: u32) -> u32 {
        self.0 % (1 << (count * DIGIT_BITS))
    }
}

/// Appends the lowest `count` digits of `value`, highest first.
pub fn push_digits(text: &mut String, value: u32, count: u32) {
    let digit = |place| char::from(ALPHABET[(value >> (place * DIGIT_BITS)) as usize % ALPHABET.len()]);
    text.extend((0..count).rev().map(digit));
}

/// Takes a number of `count` digits off the front.
pub fn take_digits(text: &mut &[u8], count: u32) -> Option<u32> {
    text.split_off(..count as usize)?.iter().try_fold(0_u32, |value, letter| {
        let digit = ALPHABET.iter().position(|known| known == letter)? as u32;
        Some(value.checked_mul(ALPHABET.len() as u32)? + digit)
    })
}

/// Appends a number in as few digits as it needs: four bits a digit, lowest first, plus 16 while more follow.
pub fn push_number(text: &mut String, mut value: u64) {
    while value >= MORE_FOLLOW {
        text.push(ALPHABET[(value % MORE_FOLLOW + MORE_FOLLOW) as usize].into());
        value /= MORE_FOLLOW;
    }
    text.push(ALPHABET[value as usize].into());
}

/// Takes such a number off the front.
pub fn take_number(text: &mut &[u8]) -> Option<u64> {
    let mut value = 0;
    for shift in (0..u64::BITS).step_by(MORE_FOLLOW.ilog2() as usize) {
        let digit = u64::from(take_digits(text, 1)?);
        value |= (digit % MORE_FOLLOW) << shift;
        if digit < MORE_FOLLOW {
            return Some(value);
        }
    }
    None
}

/// Highest bit first, with zeros to fill the last digit.
pub fn bytes_to_digits(bytes: &[u8]) -> String {
    let mut digits = String::new();
    let mut bits = 0_u32;
    let mut bit_count = 0;
    for &byte in bytes {
        bits = bits << u8::BITS | u32::from(byte);
        bit_count += u8::BITS;
        push_digits(&mut digits, bits >> (bit_count % DIGIT_BITS), bit_count / DIGIT_BITS);
        bit_count %= DIGIT_BITS;
    }
    push_digits(&mut digits, bits << (DIGIT_BITS - bit_count), bit_count.div_ceil(DIGIT_BITS));
    digits
}

pub fn bytes_from_digits(mut digits: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut bits = 0_u32;
    let mut bit_count = 0;
    while !digits.is_empty() {
        bits = bits << DIGIT_BITS | take_digits(&mut digits, 1)?;
        bit_count += DIGIT_BITS;
        if bit_count >= u8::BITS {
            bit_count -= u8::BITS;
            bytes.push((bits >> bit_count) as u8);
        }
    }
    Some(bytes)
}

/// One kind of sealed text.
pub struct Envelope {
    /// Capitals other than O, I and L, which are read as digits.
    pub label: &'static str,
    /// An ASCII digit.
    pub version: u8,
}

/// Why no body came out of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Broken {
    Missing,
    Damaged,
    FromNewerVersion,
}

impl Envelope {
    pub fn wrap(&self, body: &str) -> String {
        let mut text = format!("{}{}", self.label, char::from(self.version));
        let check = Checksum::of(text.as_bytes()).and(body.as_bytes());
        push_digits(&mut text, check.0, CHECK_DIGITS);
        text + body
    }

    /// Finds the body in `pasted`, whatever stands around it and however spaces and line breaks cut it up.
    pub fn open(&self, pasted: &str) -> Result<Vec<u8>, Broken> {
        let (letters, word_ends) = words_joined(&percent_decoded(pasted));
        let as_typed = self.search(&letters, &word_ends);
        if matches!(as_typed, Ok(_) | Err(Broken::FromNewerVersion)) {
            return as_typed;
        }
        let digits: Vec<u8> = letters.into_iter().map(digit_it_resembles).collect();
        match self.search(&digits, &word_ends) {
            // Read this way, a word such as "girl" starts like a code, and is not a damaged one.
            Err(Broken::Damaged) => as_typed,
            found => found,
        }
    }

    fn search(&self, letters: &[u8], word_ends: &[usize]) -> Result<Vec<u8>, Broken> {
        let word_starts = std::iter::once(0).chain(word_ends.iter().copied());
        let candidates = word_starts.filter(|&start| {
            let rest = letters[start..].strip_prefix(self.label.as_bytes());
            rest.and_then(<[u8]>::first).is_some_and(u8::is_ascii_digit)
        });
        let mut broken = Broken::Missing;
        for start in candidates.take(MAX_CANDIDATES) {
            match self.body_from(start, letters, word_ends) {
                Some(body) if letters[start + self.label.len()] == self.version => return Ok(body.to_vec()),
                Some(_) => return Err(Broken::FromNewerVersion),
                None => broken = Broken::Damaged,
            }
        }
        Err(broken)
    }

    /// The body ends with the first word at which the checksum fits.
    fn body_from<'a>(&self, start: usize, letters: &'a [u8], word_ends: &[usize]) -> Option<&'a [u8]> {
        let (head, mut rest) = letters[start..].split_at(self.label.len() + 1);
        let wanted = take_digits(&mut rest, CHECK_DIGITS)?;
        let first = letters.len() - rest.len();
        let mut check = Checksum::of(head);
        let mut checked_to = first;
        let end = word_ends.iter().copied().filter(|&end| end > first).find(|&end| {
            check = check.and(&letters[checked_to..end]);
            checked_to = end;
            check.cut_to(CHECK_DIGITS) == wanted
        })?;
        Some(&letters[first..end])
    }
}

/// The letters and digits of `text` in capitals, and where each word of them ends.
fn words_joined(text: &str) -> (Vec<u8>, Vec<usize>) {
    let mut letters = Vec::new();
    let mut word_ends = Vec::new();
    for word in text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty()) {
        letters.extend(word.bytes().map(|letter| letter.to_ascii_uppercase()));
        word_ends.push(letters.len());
    }
    (letters, word_ends)
}

fn digit_it_resembles(letter: u8) -> u8 {
    match letter {
        b'O' => b'0',
        b'I' | b'L' => b'1',
        _ => letter,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BODY: &str = "0011ABC10Z";
    const KINDS: [Envelope; 2] =
        [Envelope { label: "G", version: b'1' }, Envelope { label: "GEMSAVE", version: b'1' }];

    #[test]
    fn letters_that_look_like_digits_are_read_as_them() {
        for envelope in KINDS {
            for (zero, one) in [("O", "1"), ("o", "I"), ("0", "l"), ("O", "L"), ("0", "i")] {
                let typed = envelope.wrap(BODY).replace('0', zero).replace('1', one);
                assert_eq!(envelope.open(&format!("Go on, girl: {typed} lol")), Ok(BODY.into()), "{typed}");
            }
            let newer = Envelope { version: b'2', ..envelope }.wrap(BODY).replace('0', "O");
            assert_eq!(envelope.open(&newer), Err(Broken::FromNewerVersion));
            assert_eq!(envelope.open("Good game, glad you liked GemSave lots"), Err(Broken::Missing));
        }
    }

    #[test]
    fn a_link_may_be_encoded_any_number_of_times() {
        let encoded = |text: String| {
            let escape = |byte: u8| {
                if byte.is_ascii_alphanumeric() { char::from(byte).into() } else { format!("%{byte:02X}") }
            };
            text.bytes().map(escape).collect()
        };
        for envelope in KINDS {
            let code = envelope.wrap(BODY);
            let (head, tail) = code.split_at(10);
            let mut link = format!("https://example.org/?replay={head}\u{200b}\r\n{tail}&x=1");
            for _ in 0..4 {
                link = encoded(link);
                assert_eq!(envelope.open(&link), Ok(BODY.into()), "{link}");
                assert_eq!(envelope.open(&link.replace("ABC", "AB")), Err(Broken::Damaged), "{link}");
            }
        }
    }
}
