//! A seeded monkey at the whole app.

use std::collections::BTreeSet;

use super::*;
use crate::board::Chance;
use crate::paint::Canvas;

const EVENTS: u32 = 100_000;
const KEYS: [Key; 9] =
    [Key::Up, Key::Down, Key::Left, Key::Right, Key::Confirm, Key::Escape, Key::Hint, Key::Goals, Key::Pause];
const SIDES: [f32; 8] = [1.0, 200.0, 320.0, 390.0, 480.0, 844.0, 1280.0, 3840.0];

struct Monkey {
    player: Player,
    chance: Chance,
    clipboard: String,
}

impl Monkey {
    fn somewhere(&mut self) -> Vec2 {
        let size = self.player.app.context.host.viewport.size;
        size * vec2(self.chance.below(1_100) as f32 - 50.0, self.chance.below(1_100) as f32 - 50.0) / 1_000.0
    }

    fn fidget(&mut self) {
        let (at, chance, player) = (self.somewhere(), &mut self.chance, &mut self.player);
        let legal = player
            .app
            .screens
            .play()
            .and_then(|play| crate::board::testing::random_move(play.session().game(), chance));
        let widgets = &player.app.screens.top().page.widgets;
        let button =
            player.app.screens.top().controls.rect_of(&widgets[chance.below(widgets.len())]).center();
        // It mostly plays when it can, or no game would ever end.
        match (chance.below(1_000), legal.filter(|_| player.screen() == "game")) {
            (..600, Some(swap)) => player.swipe_move(swap),
            (..500, None) | (600..606, _) => player.tap(button),
            (..700, _) => player.tap(at),
            (..860, _) => {
                let id = chance.pick(&[FINGER, FINGER, PointerId::Finger(2), PointerId::Mouse]);
                let phase = chance.pick(&[
                    Phase::Down,
                    Phase::Move,
                    Phase::Move,
                    Phase::Up,
                    Phase::Up,
                    Phase::Cancel,
                ]);
                player.send(Input::Pointer(Pointer { id, phase, at }));
            }
            (..940, _) => player.key(chance.pick(&KEYS[..5])),
            (..950, _) => player.key(chance.pick(&KEYS)),
            (..953, _) => player.send(Input::Back),
            (..963, _) => player.send(Input::Wheel(chance.below(2_000) as f32 - 1_000.0)),
            (..973, _) => {
                player.send(Input::Resized(Viewport::plain(chance.pick(&SIDES), chance.pick(&SIDES))))
            }
            (..992, _) => player.send(Input::Hidden),
            (..994, _) => player.send(Input::PrefersReducedMotion(chance.below(2) == 0)),
            (..995, _) => {
                player.send(Input::Today(Date { year: 2027, month: 1, day: 1 + chance.below(9) as u8 }))
            }
            (..997, _) => {
                player.send(Input::Paste(self.clipboard.chars().take(chance.pick(&[70, 9_999])).collect()))
            }
            _ => self.reload(),
        }
    }

    fn reload(&mut self) {
        let session =
            self.player.app.screens.play().map(Play::session).filter(|session| !session.has_ended()).cloned();
        self.player = self.player.relaunch(&Request::default());
        assert!(session.is_none_or(|session| session == *self.player.session()), "a reload lost a move");
        if self.chance.below(3) == 0 {
            self.player =
                self.player.relaunch(&request(&format!("journey:{}", 1 + self.chance.below(60)), ""));
        }
    }

    /// Leaves any finger where it is, lets the board settle, and sees that it shows the truth and still takes a move.
    fn check_board(&mut self) {
        let player = &mut self.player;
        if player.app.context.host.viewport.size.min_element() < 320.0 {
            player.send(Input::Resized(Viewport::plain(390.0, 844.0)));
        }
        player.settle();
        (0..2).for_each(|_| player.update(&[], feel::GRIP_EXPIRES));
        let (shown, state) = (player.view().playback.shown(), player.game().state());
        assert_eq!((shown.grid, shown.score, shown.moves_made), (state.grid, state.score, state.moves_made));
        if let Some(swap) =
            player.game().legal_moves().iter().next().filter(|_| !player.session().has_ended())
        {
            let before = player.moves();
            player.swipe_move(swap);
            assert_eq!(player.moves(), before + 1, "input is locked");
        }
    }
}

#[test]
fn the_app_survives_a_monkey() {
    let mut monkey = Monkey { player: Player::on_title(), chance: Chance(1), clipboard: String::new() };
    let (mut canvas, mut screens, mut checks) = (Canvas::new(), BTreeSet::new(), 0);
    for event in 0..EVENTS {
        monkey.fidget();
        let player = &mut monkey.player;
        player.update(&[], monkey.chance.pick(&[0.0, FRAME, 0.1, 0.25, 0.25, 3.0]));
        if player.effects.iter().any(|effect| matches!(effect, Effect::Copy(_))) {
            monkey.clipboard = player.last_copied();
        }
        player.effects.clear();
        screens.insert(player.screen());
        if event % 7 == 0 {
            canvas.begin(player.app.context.host.viewport.size, 2.0);
            player.app.draw(&mut canvas);
        }
        if event % 50 == 0 && player.screen() == "game" {
            monkey.check_board();
            checks += 1;
        }
    }
    let every_screen = [
        "confirm", "finished", "game", "help", "intro", "map", "notice", "pause", "recent", "replay",
        "result", "settings", "title",
    ];
    assert_eq!(Vec::from_iter(screens), every_screen);
    assert!(checks > 500, "{checks}");
}
