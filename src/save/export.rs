//! The records as a text that a player can carry to another device.

use super::{Records, Save};
use crate::formats::envelope::{Broken, DIGIT_BITS, Envelope, push_digits, take_digits};
use crate::formats::json::Json;
use crate::words::pasted::export::{DAMAGED, MISSING, NEWER};

const ENVELOPE: Envelope = Envelope { label: "GEMSAVE", version: b'1' };

/// Whether pasted text is meant for [`Save::import`], even if it is damaged. If not, try it as a replay code.
pub fn is_export(text: &str) -> bool {
    ENVELOPE.open(text) != Err(Broken::Missing)
}

impl Save {
    /// Settings and unfinished games belong to the device, and stay out.
    pub fn export(&self) -> String {
        ENVELOPE.wrap(&to_digits(self.records.to_json().to_string().as_bytes()))
    }

    /// Merges an export into the records, taking nothing away. The error is a message for the player.
    pub fn import(&mut self, text: &str) -> Result<(), String> {
        let digits = ENVELOPE.open(text).map_err(|broken| match broken {
            Broken::Missing => MISSING,
            Broken::Damaged => DAMAGED,
            Broken::FromNewerVersion => NEWER,
        })?;
        let json = from_digits(&digits).and_then(|bytes| Json::from_bytes(&bytes).ok());
        self.records.merge(&json.and_then(|json| Records::from_json(&json)).ok_or(DAMAGED)?);
        Ok(())
    }
}

fn to_digits(bytes: &[u8]) -> String {
    let (mut digits, mut bits, mut bit_count) = (String::new(), 0_u32, 0);
    for &byte in bytes {
        (bits, bit_count) = (bits << u8::BITS | u32::from(byte), bit_count + u8::BITS);
        push_digits(&mut digits, bits >> (bit_count % DIGIT_BITS), bit_count / DIGIT_BITS);
        bit_count %= DIGIT_BITS;
    }
    push_digits(&mut digits, bits << (DIGIT_BITS - bit_count), bit_count.div_ceil(DIGIT_BITS));
    digits
}

fn from_digits(mut digits: &[u8]) -> Option<Vec<u8>> {
    let (mut bytes, mut bits, mut bit_count) = (Vec::new(), 0_u32, 0);
    while !digits.is_empty() {
        (bits, bit_count) = (bits << DIGIT_BITS | take_digits(&mut digits, 1)?, bit_count + DIGIT_BITS);
        if bit_count >= u8::BITS {
            bit_count -= u8::BITS;
            bytes.push((bits >> bit_count) as u8);
        }
    }
    Some(bytes)
}
