//! The Workshop's scenes: My levels, one level's card, and the editor.

mod built_in;
mod editor;
mod shelf;
mod showcase;

use std::rc::Rc;

use macroquad::math::Rect;

use crate::app::context::Context;
use crate::app::scene::{Scene, Surroundings};
use crate::paint::{Canvas, Hour, Landscape};
use crate::save::{Bookmark, Place};
use crate::view::theme;
use editor::Editor;
use shelf::Shelf;
use showcase::Showcase;

/// A level that has been deleted meanwhile leads to My levels.
pub fn scene_at(place: Place, context: &mut Context) -> Box<dyn Scene> {
    let shelf = &context.save.shelf;
    let level_of = |id| shelf.get(id).map(|kept| Rc::clone(&kept.level));
    let (place, level) = match place {
        Place::Shelf => (place, None),
        Place::Kept(id) | Place::Editor(id) => (place, level_of(id)),
        Place::Received(ref level) => {
            (shelf.holding(level).map_or(place.clone(), |kept| Place::Kept(kept.id)), Some(Rc::clone(level)))
        }
    };
    context.bookmark(Some(Bookmark::Workshop(if level.is_some() { place.clone() } else { Place::Shelf })));
    match (place, level) {
        (Place::Editor(id), Some(level)) => Box::new(Editor::new(id, level, context)),
        (place, Some(level)) => Box::new(Showcase::new(place, level)),
        (_, None) => Box::new(Shelf::default()),
    }
}

/// The land that custom levels are played in, too.
fn landscape() -> Landscape {
    Landscape::named("amethyst-gate").unwrap_or_default().at_stage(2).at_hour(Hour::Dawn)
}

/// So that it does not compete with small pictures and text.
fn dim_landscape(canvas: &mut Canvas, around: Surroundings) {
    let size = around.context.host.viewport.size;
    canvas.fill(Rect::new(0.0, 0.0, size.x, size.y), theme::NIGHT.with_alpha(0.5));
}
