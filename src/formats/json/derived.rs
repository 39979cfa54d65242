//! Joins [`Json`] to nanoserde's derives.
//!
//! A derived reader can hang or panic on malformed text, so it only ever gets what `Json` has parsed and printed.

use nanoserde::{DeJson, SerJson};

use super::Json;

impl Json {
    pub fn of(value: &impl SerJson) -> Self {
        Self::parse(&value.serialize_json()).unwrap_or(Self::NULL)
    }

    pub fn read_as<T: DeJson>(&self) -> Option<T> {
        T::deserialize_json(&self.to_string()).ok()
    }
}
