//! Keeps this window in step with storage, which other windows share, and tells the player how saving goes.

use macroquad::math::Rect;

use super::action::{Action, Card};
use super::context::Context;
use super::input::InputRouter;
use super::io::Effect;
use super::language;
use super::screens::Screens;
use crate::save::{Save, SaveStore, Synced, Trouble};
use crate::session::Mode;
use crate::words;

/// [`SaveStore::catch_up`] or [`SaveStore::store`].
pub type Way = fn(&mut SaveStore, &mut Save) -> Synced;

/// True if there is anything new to show.
pub fn sync(
    store: &mut SaveStore,
    way: Way,
    screens: &mut Screens,
    router: &mut InputRouter,
    context: &mut Context,
) -> bool {
    let settings = context.save.settings;
    let Synced { has_news, trouble } = way(store, &mut context.save);
    if has_news {
        let aimed_at = targets(screens);
        language::follow(context);
        if screens.catch_up(context) || context.save.settings != settings {
            context.tell(words::CAUGHT_UP);
        }
        if targets(screens) != aimed_at || would_replace_a_game(screens, context) {
            router.distrust_aim(screens);
        }
        context.apply_volumes();
    }
    if let Some(trouble) = &trouble {
        report(trouble, context);
    }
    let was_saving = std::mem::replace(&mut context.is_saving, store.is_saving());
    if context.is_saving != was_saving {
        screens.lay_out_card(context);
    }
    if std::mem::take(&mut context.has_unstored_import) {
        context.tell(if context.is_saving { words::IMPORTED } else { words::IMPORTED_BUT_NOT_SAVED });
    } else if context.is_saving && !was_saving {
        context.tell(words::SAVING_AGAIN);
    }
    has_news || trouble.is_some() || context.is_saving != was_saving
}

/// Whether the card's Play would wipe an unfinished game, on which the other window may just have played.
fn would_replace_a_game(screens: &Screens, context: &Context) -> bool {
    let Some(&Card::Intro(name)) = screens.top_card() else { return false };
    context
        .save
        .games
        .of_mode(Mode::of(name))
        .is_some_and(|held| held.is_under_way() && held.name != Some(name))
}

/// What a press could do, and where.
fn targets(screens: &Screens) -> Vec<(Action, Rect)> {
    screens.top().page.widgets.iter().map(|widget| (widget.action.clone(), widget.rect)).collect()
}

pub fn report(trouble: &Trouble, context: &mut Context) {
    if *trouble == Trouble::FromNewerVersion {
        context.request(Effect::SeekNewerRelease(String::new()));
    }
    context.tell(match trouble {
        Trouble::Recovered => words::SAVE_RECOVERED.into(),
        Trouble::Lost => words::SAVE_LOST.into(),
        Trouble::LevelsDamaged => words::workshop::LEVELS_DAMAGED.into(),
        Trouble::Unreadable => words::SAVE_UNREADABLE.into(),
        Trouble::FromNewerVersion => words::SAVE_IS_NEWER.into(),
        Trouble::CannotSave(cause) => words::cannot_save(cause),
    });
}
