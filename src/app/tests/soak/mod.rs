//! A seeded monkey at the whole app. `SOAK_SEED` gives another run.

mod two_windows;

use std::collections::BTreeSet;

use super::*;
use crate::board::Chance;
use crate::paint::Canvas;

const EVENTS: u32 = 100_000;
const KEYS: [Key; 14] = [
    Key::Up,
    Key::Down,
    Key::Left,
    Key::Right,
    Key::Confirm,
    Key::Escape,
    Key::Hint,
    Key::Goals,
    Key::Pause,
    Key::Undo,
    Key::Restart,
    Key::Redo,
    Key::Next,
    Key::Previous,
];
const SIDES: [f32; 8] = [1.0, 200.0, 320.0, 390.0, 480.0, 844.0, 1280.0, 3840.0];

struct Monkey {
    player: Player,
    chance: Chance,
    clipboard: String,
    /// Another window on the same storage.
    other: Option<Player>,
    /// How many swipes on a moving board were played.
    late_swipes: u32,
}

impl Monkey {
    fn new(seed: u32) -> Self {
        let run =
            std::env::var("SOAK_SEED").map_or(0, |run| run.parse::<u32>().expect("SOAK_SEED is a number"));
        Self {
            player: Player::on_title(),
            chance: Chance(seed.wrapping_add(run << 8)),
            clipboard: String::new(),
            other: None,
            late_swipes: 0,
        }
    }

    fn somewhere(&mut self) -> Vec2 {
        let size = self.player.app.context.host.viewport.size;
        size * vec2(self.chance.below(1_100) as f32 - 50.0, self.chance.below(1_100) as f32 - 50.0) / 1_000.0
    }

    fn fidget(&mut self) {
        let at = self.somewhere();
        let Self { chance, player, .. } = self;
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
            // The Workshop has a monkey of its own, and would hold this one for long.
            (..30, None) if matches!(player.screen(), "editor" | "options") => player.send(Input::Back),
            (..60, Some(swap)) => self.swipe_then_touch_moving_board(swap),
            (..600, Some(swap)) => player.swipe_move(swap),
            (..100, None) | (606..609, _) => self.double_tap(button),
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

    fn double_tap(&mut self, at: Vec2) {
        let player = &mut self.player;
        player.send(Input::Shown);
        let page = player.app.screens.pages_shown();
        let first_screen = player.screen();
        player.tap(at);
        let has_opened = player.app.screens.pages_shown() != page;
        player.update(&[], self.chance.pick(&[0.0, 0.08, 0.15, 0.3]));
        // A swipe that was kept under a card has only just begun to be shown.
        player.update(&[], 0.0);
        // Par is spoken in whichever frame finds it, tap or no tap.
        while player.app.context.par.is_being_found() {
            player.update(&[], 0.0);
        }
        let after_one = (player.app.screens.pages_shown(), player.effects.len());
        player.tap(at + 5.0);
        let after_two = (player.app.screens.pages_shown(), player.effects.len());
        assert!(
            !has_opened || after_two == after_one,
            "after a tap on {first_screen}, a second acted on {}: {:?}",
            player.screen(),
            player.effects
        );
    }

    /// The second swipe is one that the turn's last board allows, so it is played unless it is rightly dropped.
    fn swipe_then_touch_moving_board(&mut self, first: Move) {
        let Self { chance, player, .. } = self;
        player.send(Input::Hidden);
        player.send(Input::Shown);
        if player.screen() != "game" || player.is_busy() || player.play().selected().is_some() {
            return;
        }
        player.swipe_move(first);
        let Some(before) = player.app.screens.play().map(|play| play.session().game().clone()) else {
            return;
        };
        let Some(second) = crate::board::testing::random_move(&before, chance) else { return };
        player.wait(chance.below(50) as f32 * FRAME);
        let playback = &player.view().playback;
        let is_under_finger =
            |&cell: &Cell| playback.pose(cell, feel::Motion::Full).at.distance(spot(second.from)) < 0.5;
        let cells = playback.shown().grid.cells().into_iter();
        let touched: Vec<_> =
            cells.filter(is_under_finger).map(|cell| (cell, playback.shown().grid.piece(cell))).collect();
        let was_moving = player.is_busy();
        let places = [second.from, second.to].map(|cell| player.center(cell));
        player.touch(Phase::Down, places[0]);
        player.wait(chance.pick(&[0.0, 0.05, 0.3]));
        player.touch(Phase::Move, places[1]);
        player.touch(Phase::Up, places[1]);
        player.wait_until(|player| player.screen() != "game" || !player.is_busy());
        if player.screen() == "game" && player.moves() > before.state().moves_made {
            assert_eq!(player.session().log().moves.last(), Some(&second));
            assert!(
                touched.contains(&(second.from, before.grid().piece(second.from))),
                "{second} moved an untouched gem"
            );
            self.late_swipes += u32::from(was_moving);
        }
    }

    fn reload(&mut self) {
        if self.other.is_some() {
            self.player = self.player.second_window(&Request::default());
            return;
        }
        let session =
            self.player.app.screens.play().map(Play::session).filter(|session| !session.has_ended()).cloned();
        self.player = self.player.relaunch(&Request::default());
        assert!(session.is_none_or(|session| session == *self.player.session()), "a reload lost a move");
        if self.chance.below(3) == 0 {
            let campaign = self.chance.pick(&crate::catalog::Campaign::ALL);
            let name = campaign.game(1 + self.chance.below(campaign.level_count() as usize) as u32);
            self.player = self.player.relaunch(&request(&name.to_string(), ""));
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
        let shown = player.view().playback.shown();
        let state = player.game().state();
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
    // Top ten appears with the first score, and the monkey seldom plays a Blitz out.
    let blitz = crate::session::testing::played("blitz", 999);
    let mut save = Save::default();
    save.finish(&blitz, TODAY);
    save.games.empty_slot_of(&blitz);
    let mut monkey = Monkey { player: Player::launch(&Request::default(), save), ..Monkey::new(1) };
    let mut canvas = Canvas::new();
    let mut screens = BTreeSet::new();
    let mut checks = 0;
    for event in 0..EVENTS {
        monkey.fidget();
        let player = &mut monkey.player;
        player.update(&[], monkey.chance.pick(&[0.0, FRAME, 0.1, 0.25, 0.25, 3.0]));
        if player.effects.iter().any(|effect| matches!(effect, Effect::Copy(_) | Effect::Share(_))) {
            monkey.clipboard = player.last_copied();
        }
        player.effects.clear();
        player.app.think();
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
        "badge",
        "board",
        "calendar",
        "collection",
        "confirm",
        "editor",
        "finished",
        "game",
        "help",
        "intro",
        "language",
        "level",
        "map",
        "notice",
        "options",
        "pause",
        "puzzles",
        "recent",
        "replay",
        "result",
        "review",
        "scores",
        "settings",
        "share",
        "summary",
        "title",
        "workshop",
    ];
    assert_eq!(Vec::from_iter(screens), every_screen);
    assert!(checks > 500 && monkey.late_swipes > 100, "{checks} checks, {} late swipes", monkey.late_swipes);
}
