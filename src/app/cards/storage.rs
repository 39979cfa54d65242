//! The card that says what a player can do where a browser may erase the save.

use crate::app::action::Action;
use crate::app::rows::{Rows, primary, quiet_row};
use crate::save::StorageRisk;
use crate::view::page::Row;
use crate::words::{self, safekeeping};

pub fn advice_rows(risk: StorageRisk) -> Rows {
    let head = vec![Row::Heading(safekeeping::HEADING.into()), Row::Text(safekeeping::danger(risk).into())];
    let advice = Row::Note(safekeeping::advice(risk).into());
    (head, vec![advice, primary(words::EXPORT, Action::Export), quiet_row(words::OK, Action::Close)])
}
