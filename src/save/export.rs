//! The records and My levels as a text that a player can carry to another device.

use super::{Collection, Games, Records, Save};
use crate::formats::envelope::{Broken, Envelope, bytes_from_digits, bytes_to_digits};
use crate::formats::json::Json;

const ENVELOPE: Envelope = Envelope { label: "GEMSAVE", version: b'2' };
/// It lacks crowns and hinted scores, and is read in the same way.
const FIRST_ENVELOPE: Envelope = Envelope { version: b'1', ..ENVELOPE };
/// The one capital that is neither a digit nor read as one. It parts the body's sections.
const DIVIDER: &str = "U";

impl Save {
    /// Settings and unfinished games belong to the device, and stay out.
    pub fn export(&self) -> String {
        let json = self
            .records
            .to_json()
            .with_some("top_ten", self.top_ten.to_json())
            .with_some("levels", self.shelf.to_export());
        let records = bytes_to_digits(json.to_string().as_bytes());
        ENVELOPE
            .wrap(&[records, self.records.days_to_digits().into(), self.collection.to_digits()].join(DIVIDER))
    }

    /// Merges an export into the records and My levels, taking nothing away.
    pub fn import(&mut self, text: &str) -> Result<(), Broken> {
        let digits = ENVELOPE.open(text).or_else(|_| FIRST_ENVELOPE.open(text))?;
        let mut sections = digits.split(|&letter| DIVIDER.as_bytes() == [letter]);
        let mut section = || sections.next().unwrap_or_default();
        let json = bytes_from_digits(section())
            .and_then(|bytes| Json::from_bytes(&bytes).ok())
            .ok_or(Broken::Damaged)?;
        let (mut records, _) = Records::from_json(&json).ok_or(Broken::Damaged)?;
        records.merge_days(section()).ok_or(Broken::Damaged)?;
        let collection = match section() {
            [] => Collection::proved_by(&records, &Games::default()),
            digits => Collection::from_digits(digits, None).ok_or(Broken::Damaged)?,
        };
        self.shelf = self.shelf.clone().with_import(json.get("levels")).ok_or(Broken::Damaged)?;
        self.top_ten.add_json(json.get("top_ten"));
        self.records.merge(&records);
        self.collection.import(&collection);
        Ok(())
    }
}
