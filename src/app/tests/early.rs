//! Swipes that are answered while a turn is still being shown.

use super::*;
use crate::board::Chance;
use crate::board::testing::random_move;
use crate::sound::Sound;

fn place(player: &Player, cell: Cell) -> Vec2 {
    player.view().playback.pose(cell, feel::Motion::Full).at
}

#[test]
fn a_swap_is_shown_at_once_while_the_turn_goes_on_elsewhere_and_is_not_shown_again() {
    let mut player = Player::in_file(TWO_MATCHES);
    let Move { from, to } = swap("e4e5");
    player.swipe("b1b2");
    player.swipe("e4e5");
    player.wait(FRAME);
    assert!(place(&player, from).y > spot(from).y && place(&player, to).y < spot(to).y);
    player.wait(0.1);
    assert_eq!((player.moves(), place(&player, from), place(&player, to)), (1, spot(to), spot(from)));

    player.wait_until(|player| player.moves() == 2);
    assert_eq!([from, to].map(|cell| place(&player, cell)), [from, to].map(spot), "it went back");
    player.wait(FRAME);
    assert_eq!(player.view().playback.shown().score, 60, "the match waited for a second swap");
}

#[test]
fn a_swap_that_makes_no_match_is_refused_at_once_and_holds_nothing_up() {
    let seconds = [false, true].map(|swipes| {
        let mut player = Player::in_file(TWO_MATCHES);
        let cell = swap("c5d5").from;
        player.swipe("b1b2");
        if swipes {
            player.swipe("c5d5");
            assert!(player.effects.contains(&Effect::Sound(Sound::Refuse)));
        }
        player.wait(0.15);
        assert_eq!(place(&player, cell) != spot(cell), swipes);
        let seconds = player.settle();
        assert_eq!((player.moves(), place(&player, cell)), (1, spot(cell)));
        seconds
    });
    assert_eq!(seconds[0], seconds[1]);
}

#[test]
fn every_swap_that_is_shown_early_is_played_in_order_on_the_gems_that_it_showed() {
    let mut most_waiting = 0;
    let mut answered = 0;
    for (seed, level) in (1..).zip(["zen", "cascade", "journey:24", "journey:48", "depths:1"]) {
        let mut player = Player::in_game(level, &seed.to_string());
        let mut chance = Chance(seed);
        let mut promised = Vec::new();
        while let Some(swap) = random_move(player.game(), &mut chance).filter(|_| player.moves() < 40) {
            let waiting = |player: &Player| player.view().playback.waiting_swaps().count();
            let before = waiting(&player);
            let colors =
                |grid: &crate::board::Grid| [swap.from, swap.to].map(|cell| grid.piece(cell).color());
            let shown = colors(&player.view().playback.shown().grid);
            player.swipe_move(swap);
            if waiting(&player) > before {
                promised.push((player.moves() as usize + before, swap, shown));
            }
            most_waiting = most_waiting.max(waiting(&player));
            player.wait(chance.below(6) as f32 * FRAME);
        }
        player.settle();
        answered += promised.len();
        for (turn, swap, shown) in promised {
            let grid = *player.session().rewound(turn).unwrap().game().grid();
            assert_eq!(player.session().log().moves.get(turn), Some(&swap), "{level}");
            assert_eq!([swap.from, swap.to].map(|cell| grid.piece(cell).color()), shown, "{level}");
        }
    }
    assert!(answered > 40 && most_waiting >= 2, "{answered} answered, {most_waiting} at once");
}
