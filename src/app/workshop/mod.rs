//! What the Workshop's scenes share with each other, and with the rest of the app.

mod desk;
mod judge;
mod order;
pub mod rows;
pub mod share;
pub mod typing;

use std::rc::Rc;

use super::action::{Action, Card, Command, Destination};
use super::context::Context;
use super::io::Effect;
use crate::board::Level;
use crate::formats::level_file;
use crate::save::{Bookmark, Place, Save};
use crate::session::Session;
use crate::words;
pub use desk::Desk;
pub use judge::Judge;
pub use order::{Field, Leaf, Order};
use typing::Typing;

/// What outlives a scene.
#[derive(Default)]
pub struct Workshop {
    /// The editor as it was left for a test.
    pub desk: Option<Desk>,
    /// The screen from which this level was last played.
    errand: Option<(Place, Rc<Level>)>,
    pub typing: Typing,
}

impl Workshop {
    pub fn resumed(save: &Save) -> Self {
        let errand = match (&save.bookmark, save.games.last_played()) {
            (Some(Bookmark::Errand(place)), Some(game)) => {
                Some((place.clone(), Rc::clone(game.game().level())))
            }
            _ => None,
        };
        Self { errand, ..Self::default() }
    }

    /// The screen that this game was begun from, and leads back to, if that is one of the Workshop's.
    pub fn place_behind(&self, session: &Session) -> Option<&Place> {
        let (place, level) = self.errand.as_ref()?;
        (session.name.is_none() && level == session.game().level()).then_some(place)
    }
}

impl From<Order> for Action {
    fn from(order: Order) -> Self {
        Self::Do(Command::Workshop(order))
    }
}

pub fn go(place: Place) -> Action {
    Action::Go(Destination::Workshop(place))
}

pub fn open(leaf: Leaf) -> Action {
    Action::Open(Card::Workshop(leaf))
}

/// Plays this game, and comes back to `place` after it.
pub fn play(session: Session, place: Place, context: &mut Context) -> Action {
    context.workshop.errand = Some((place, Rc::clone(session.game().level())));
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
