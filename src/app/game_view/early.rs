//! Answers a swipe that is made while a turn is being shown.

use macroquad::math::Vec2;

use super::GameView;
use crate::app::context::Context;
use crate::app::io::Haptic;
use crate::board::{Game, Move, Refusal};
use crate::sound::Sound;
use crate::view::playback::touched_by;
use crate::words;

impl GameView {
    /// The rules know how this turn ends, and the turns of any swaps that wait. If those leave both gems alone, the
    /// swap is shown now and played in its turn. Otherwise it would act on other gems, and is dropped.
    pub fn answer_early(&mut self, game: &Game, swap: Move, lean: Vec2, context: &mut Context) {
        let playback = &mut self.playback;
        let can_swap = |cell| playback.is_at_rest(cell) && playback.shown().grid.movable().contains(cell);
        if !can_swap(swap.from) || !can_swap(swap.to) {
            return;
        }
        let mut ahead = game.clone();
        let mut events = Vec::new();
        let goes_on = playback.waiting_swaps().all(|swap| ahead.play(swap, &mut events).is_ok());
        let touched = playback.still_to_touch() | touched_by(&events);
        if !goes_on || ahead.is_over() || !(swap.cells() & touched).is_empty() {
            return [swap.from, swap.to].into_iter().for_each(|cell| playback.wobble(cell));
        }
        let is_legal = ahead.legal_moves().contains(swap);
        playback.show_early(swap, lean, is_legal);
        if is_legal {
            context.sound(Sound::Swap);
            context.haptic(Haptic::Swap);
        } else {
            context.sound(Sound::Refuse);
            context.say(words::refusal(Refusal::NoMatch));
        }
    }
}
