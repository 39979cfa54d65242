//! Where a browser may erase the save, asks it not to, and tells the player once what else can be done.

use super::action::{Action, Card};
use super::context::Context;
use super::io::Effect;
use super::screens::Screens;
use crate::catalog::GameName;
use crate::save::{Save, StorageRisk};

/// This many games played to their end, or moves of Zen, are progress that a player would miss.
const GAMES_WORTH_KEEPING: usize = 3;
const MOVES_WORTH_KEEPING: u32 = 50;

#[derive(Default)]
pub struct Safekeeping {
    has_asked: bool,
    /// The platform's answer, until the player has been told.
    pub risk: Option<StorageRisk>,
}

impl Safekeeping {
    pub fn advance(&mut self, screens: &mut Screens, context: &mut Context) {
        if !self.has_asked && has_progress(&context.save) {
            self.has_asked = true;
            context.request(Effect::ProtectStorage);
        }
        let is_between_games = screens.scene.board().is_none() && screens.top_card().is_none();
        if let Some(risk) = self.risk.take_if(|_| is_between_games)
            && !std::mem::replace(&mut context.save.settings.was_told_of_storage, true)
        {
            context.request(Effect::Save);
            screens.perform(Action::Open(Card::StorageAdvice(risk)), context);
        }
    }
}

fn has_progress(save: &Save) -> bool {
    let zen_moves = save.games.counted(GameName::Zen).map_or(0, |zen| zen.game().state().moves_made);
    // An import, or a save of the first release, has records but no finished games.
    let games = save.finished().len().max(save.records.count());
    games + save.shelf.iter().count() >= GAMES_WORTH_KEEPING || zen_moves >= MOVES_WORTH_KEEPING
}
