//! Seeded damage, for the tests of everything that reads bytes from outside.

use crate::board::Chance;

const SPLINTERS: [&str; 24] = [
    "{",
    "}",
    "[",
    "]",
    ",",
    ":",
    "\"",
    "\\",
    "\\u",
    "\\ud800",
    "/*",
    "//",
    "\n",
    "\0",
    "-",
    ".",
    "e+",
    "0",
    "4294967296",
    "99999999999999999999",
    "null",
    "é",
    "X3~",
    "#",
];

/// `original` with one to three slips: a byte changed, or a stretch dropped, doubled or put in.
pub fn mutated(original: &[u8], chance: &mut Chance) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..1 + chance.below(3) {
        let at = chance.below(bytes.len());
        let end = bytes.len().min(at + 1 + chance.below(12));
        let (end, insert) = match chance.below(6) {
            0 => (at + 1, vec![bytes[at] ^ 1 << chance.below(8)]),
            1 => (at + 1, vec![chance.pick(original)]),
            2 => (at + 1, Vec::new()),
            3 => (end, vec![b' ']),
            4 => (at, bytes[at..end].to_vec()),
            _ => (at, chance.pick(&SPLINTERS).into()),
        };
        bytes.splice(at..end, insert);
    }
    bytes
}
