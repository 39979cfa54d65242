//! Packs a level file's text into few digits, by writing how each byte ranks among the guesses for it.
//!
//! It knows nothing of a level's fields, so a new mechanic needs no case here. A general compressor gains too little
//! on 400 bytes. All of this file, the primer included, is part of the code's format, and must never change.

use crate::formats::envelope::{DIGIT_BITS, push_digits, take_digits};
use crate::formats::level_file::MAX_FILE_BYTES;

/// A byte takes at least one bit, so no more digits than this can unpack to more than a level file may hold.
pub const MAX_DIGITS: usize = MAX_FILE_BYTES / DIGIT_BITS as usize;

/// What the guesser has read before any level. The commonest comes last.
const PRIMER: &str = concat!(
    r#""portals":["a4 f1","b4 g1"],"conveyors":["h5 c6 d7 e8"],"#,
    r#""wells":[{"column":"c","gives":"K","every":3,"count":4}],"#,
    r#""fire":{"fireflies":9,"lines":2,"bombs":1,"rainbows":1},"refill":"none","rules":"depths","score":1500,"#,
    r#""boulders","fuses","gems","moss","chains","keys","crates" Swap a special with its neighbour to make a big "#,
    r#"blast. Break through, and bring them all down. Clear every row of four. Match gems on the ice.","#,
    r#""hard":true,"hand":["c4c3","d5e5"],{"format":1,"name":"Little Stone Garden","tip":"The","#,
    r#""rules":"journey","number":12,"colors":"RBGYP","moves":20,"goals":{"collect":{"R":30},"clear":["ice"]},"#,
    r###""stars":[1200,3400,5600],"board":["#OPYGBR*KSM_","X3XX2.!.~.~~","#.......#","........"]}"###,
);
const PAIR_LISTS: usize = 1021;

struct Guesser {
    /// Each has the latest byte first: one list for each pair of bytes before, one for each byte before, and one of all.
    lists: Vec<Vec<u8>>,
    before: [usize; 2],
}

impl Guesser {
    fn primed() -> Self {
        let mut lists = vec![Vec::new(); PAIR_LISTS + 256];
        lists.push((0..=u8::MAX).collect());
        let mut guesser = Self { lists, before: [0; 2] };
        PRIMER.bytes().for_each(|byte| guesser.learn(byte));
        guesser
    }

    fn lists_in_use(&self) -> [usize; 3] {
        let [older, last] = self.before;
        [(older * 256 + last) % PAIR_LISTS, PAIR_LISTS + last, PAIR_LISTS + 256]
    }

    /// Every byte once, the likeliest first.
    fn guesses(&self) -> impl Iterator<Item = u8> {
        let mut is_named = [false; 256];
        let all = self.lists_in_use().into_iter().flat_map(|list| &self.lists[list]).copied();
        all.filter(move |&byte| !std::mem::replace(&mut is_named[usize::from(byte)], true))
    }

    fn learn(&mut self, byte: u8) {
        for list in self.lists_in_use() {
            let list = &mut self.lists[list];
            if let Some(place) = list.iter().position(|&known| known == byte) {
                list.remove(place);
            }
            list.insert(0, byte);
        }
        self.before = [self.before[1], byte.into()];
    }
}

/// A rank counts from 1, and is written in binary after a zero for each bit but its first (Elias's gamma code).
/// `None` if it would take more than [`MAX_DIGITS`].
pub fn pack(text: &[u8]) -> Option<String> {
    let mut guesser = Guesser::primed();
    let mut digits = String::new();
    let mut bits = 0_u32;
    let mut bit_count = 0;
    for &byte in text {
        let rank = guesser.guesses().position(|guess| guess == byte)? as u32 + 1;
        guesser.learn(byte);
        let length = 2 * rank.ilog2() + 1;
        bits = bits << length | rank;
        bit_count += length;
        push_digits(&mut digits, bits >> (bit_count % DIGIT_BITS), bit_count / DIGIT_BITS);
        bit_count %= DIGIT_BITS;
    }
    push_digits(&mut digits, bits << (DIGIT_BITS - bit_count), bit_count.div_ceil(DIGIT_BITS));
    (digits.len() <= MAX_DIGITS).then_some(digits)
}

/// `None` unless [`pack`] could have written them.
pub fn unpack(mut digits: &[u8]) -> Option<Vec<u8>> {
    if digits.len() > MAX_DIGITS {
        return None;
    }
    let mut guesser = Guesser::primed();
    let mut text = Vec::new();
    let mut rank = 0_usize;
    let mut zeros = 0_u32;
    while !digits.is_empty() {
        let digit = take_digits(&mut digits, 1)?;
        for place in (0..DIGIT_BITS).rev() {
            rank = rank << 1 | (digit >> place & 1) as usize;
            zeros += u32::from(rank == 0);
            if zeros > u8::BITS {
                return None;
            }
            if rank >> zeros > 0 {
                let byte = guesser.guesses().nth(rank - 1)?;
                guesser.learn(byte);
                text.push(byte);
                rank = 0;
                zeros = 0;
            }
        }
    }
    (rank == 0 && zeros < DIGIT_BITS).then_some(text)
}
