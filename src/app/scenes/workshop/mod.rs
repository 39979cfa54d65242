//! The Workshop's scenes: My levels, one level's card, and the editor.

mod built_in;
mod editor;
mod shelf;
mod showcase;

use crate::app::context::Context;
use crate::app::scene::Scene;
use crate::paint::{Hour, Landscape};
use crate::save::{Bookmark, Place};
use editor::Editor;
use shelf::Shelf;
use showcase::Showcase;

/// A level that has been deleted meanwhile leads to My levels. `left` is the screen before this one.
#[inline(never)] // Late code
pub fn scene_at(place: Place, left: Option<Bookmark>, context: &mut Context) -> Box<dyn Scene> {
    let shelf = &context.save.shelf;
    let kept = match &place {
        Place::Shelf => None,
        &Place::Kept(id) | &Place::Editor(id) => shelf.get(id),
        Place::Received(level) => shelf.holding(level),
    };
    let (place, scene): (_, Box<dyn Scene>) = match (&place, kept) {
        (Place::Editor(_), Some(kept)) => (place, Box::new(Editor::new(kept, context))),
        (_, Some(kept)) => (Place::Kept(kept.id), Box::new(Showcase::new(Place::Kept(kept.id), &kept.level))),
        (Place::Received(level), None) => (place.clone(), Box::new(Showcase::new(place.clone(), level))),
        (_, None) => (Place::Shelf, Box::new(Shelf::after(left))),
    };
    context.bookmark(Some(Bookmark::Workshop(place)));
    scene
}

/// The land that custom levels are played in, too.
fn landscape() -> Landscape {
    Landscape::named("amethyst-gate").unwrap_or_default().at_stage(2).at_hour(Hour::Dawn)
}
