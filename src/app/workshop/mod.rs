//! What the Workshop's scenes share with each other, and with the rest of the app.

mod judge;
pub mod rows;
pub mod share;
pub mod typing;

use std::rc::Rc;

use super::action::{Action, Card, Destination};
use super::context::Context;
use super::io::Effect;
use super::order::WorkshopCard;
use crate::board::Level;
use crate::formats::level_file;
use crate::save::Place;
use crate::session::Session;
use crate::words;
pub use judge::Judge;

pub fn go(place: Place) -> Action {
    Action::Go(Destination::Workshop(place))
}

pub fn open(card: WorkshopCard) -> Action {
    Action::Open(Card::Workshop(card))
}

/// Plays this game, and comes back to `place` after it.
pub fn play(session: Session, place: Place, context: &mut Context) -> Action {
    context.errand = Some((place, Rc::clone(session.game().level())));
    context.request(Effect::ForgetLaunch);
    if session.is_begun() { Action::play(session) } else { context.start(session) }
}

/// Puts a level in My levels, and returns its id. If there is no room, it says so.
pub fn keep(level: Rc<Level>, is_received: bool, context: &mut Context) -> Option<u32> {
    let id = context.save.shelf.add(level, is_received);
    match id {
        Some(_) => context.request(Effect::Save),
        None => context.tell(words::workshop::shelf_is_full()),
    }
    id
}

pub fn edit_copy(level: Rc<Level>, context: &mut Context) -> Action {
    keep(level, false, context).map_or(Action::Stay, |id| go(Place::Editor(id)))
}

/// Opens a pasted or dropped level file. One whose faults can be mended by painting goes straight to the editor.
pub fn open_file(text: &str, may_be_a_slip: bool, context: &mut Context) -> Action {
    match level_file::check("", text.as_bytes()) {
        Ok(checked) => go(Place::Received(checked.level.into())),
        Err(_) if may_be_a_slip => Action::Stay,
        Err(faults) => match level_file::restore_file(text.as_bytes()) {
            Some(draft) => edit_copy(draft.into(), context),
            None => Action::Open(Card::Notice(words::LEVEL_IS_FAULTY, faults.to_string())),
        },
    }
}
