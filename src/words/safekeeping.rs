//! What a player is told where the browser may erase their progress.

use super::Message;
use crate::save::StorageRisk;

pub const HEADING: Message = message!("Keep your progress");

pub fn danger(risk: StorageRisk) -> &'static str {
    match risk {
        StorageRisk::AfterAWeekAway => text!("This browser erases it after a week without a visit."),
        StorageRisk::InAnotherSite => text!("Inside another site's page, this browser may erase it."),
    }
}

pub fn advice(risk: StorageRisk) -> &'static str {
    match risk {
        // An installed site has storage of its own, which starts empty.
        StorageRisk::AfterAWeekAway => {
            text!(
                "Export it now. Then add Gemfall to your Home Screen or Dock, where it is safe, and import it there."
            )
        }
        StorageRisk::InAnotherSite => {
            text!("Export it now and then, and keep the text. Settings can import it again.")
        }
    }
}
