//! The monkey at two windows on one storage. Half the time it explores, so that it gets to every screen in every language.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use super::*;
use crate::app::action::{Action, Card};
use crate::app::io::LanguageChoice;
use crate::paint::GlyphPack;
use crate::words::{self, Language};

/// How often a window must have taken in what the other did.
const LEAST_CATCH_UPS: usize = 300;
const MOST_EVENTS: u32 = 60_000;
/// Scenes and cards by their names, the Workshop's cards, and games by their slots.
const EVERY_PLACE: &str = "AddGoal Board Brush BuiltIn Difficulty Goals Share Typing \
    badge board calendar collection confirm editor ending finished help intro language level map notice pause puzzles recent \
    replay result review scores settings summary title workshop \
    blitz cascade classic daily depths journey ladder link puzzle zen";

fn place_of(player: &Player) -> String {
    match (player.app.screens.top_card(), player.app.screens.play()) {
        (Some(Card::Workshop(leaf)), _) => format!("{leaf:?}"),
        (None, Some(play)) => play.session().mode().slot.into(),
        _ => player.screen().into(),
    }
}

/// The start of an action as it prints, before any number or game. So all the levels of a map are one kind of button.
fn kind_of(action: &Action) -> String {
    struct Start(String);
    impl Write for Start {
        fn write_str(&mut self, part: &str) -> fmt::Result {
            let is_detail = part.contains(|letter: char| letter.is_ascii_digit() || "{\"".contains(letter));
            (!is_detail).then(|| self.0.push_str(part)).ok_or(fmt::Error)
        }
    }
    let mut start = Start(String::new());
    let _ = write!(start, "{action:?}");
    start.0
}

/// Real windows have a thread each, and so a language each. These two take turns on one.
fn turn_to(player: &mut Player) -> &mut Player {
    let language = player.app.context.language.unwrap();
    words::speak(language, language.packed());
    GlyphPack::choose(GlyphPack::for_language(language.tag()));
    player
}

struct Explorer {
    monkey: Monkey,
    /// How often each kind of button has been pressed in each place.
    presses: BTreeMap<(String, String), u32>,
    /// What storage holds, as it is read and as it is written.
    stored: Save,
    entries: BTreeMap<String, Vec<u8>>,
    catch_ups: usize,
}

impl Explorer {
    fn new(seed: u32) -> Self {
        let mut monkey = Monkey::new(seed);
        monkey
            .player
            .send(Input::Paste(include_str!("../../../../tests/fixtures/export-journey-won.txt").into()));
        monkey.other = Some(monkey.player.second_window(&Request::default()));
        let entries = monkey.player.storage.entries();
        Self { stored: monkey.player.stored(), entries, monkey, presses: BTreeMap::new(), catch_ups: 0 }
    }

    /// Plays a game to its end, or else presses the kind of button that it has tried least here.
    fn explore(&mut self) {
        let Monkey { player, chance, .. } = &mut self.monkey;
        if player.app.context.host.viewport.size.min_element() < 320.0 {
            player.send(Input::Resized(Viewport::plain(390.0, 844.0)));
        }
        if player.screen() == "game" && chance.below(3) == 0 {
            return play_out(player, chance);
        }
        let place = place_of(player);
        let widgets = &player.app.screens.top().page.widgets;
        // `None` is Back.
        let ways = (0..widgets.len()).map(Some).chain([None]);
        let key = |way: Option<usize>| {
            (place.clone(), way.map_or_else(String::new, |index| kind_of(&widgets[index].action)))
        };
        let way = ways.min_by_key(|&way| (self.presses.get(&key(way)).copied(), chance.draw())).unwrap();
        *self.presses.entry(key(way)).or_default() += 1;
        let Some(index) = way else { return player.send(Input::Back) };
        player.app.screens.perform(Action::Focus(index), &mut player.app.context);
        (0..2).for_each(|_| player.app.router.advance(feel::DOUBLE_TAP));
        let top = player.app.screens.top();
        let widget = &top.page.widgets[index];
        let center = top.controls.rect_of(widget).center();
        if player.app.context.host.viewport.safe.contains(center) {
            player.tap(center);
        } else {
            player.key(Key::Confirm);
        }
    }

    /// One event, which must lose no accepted move.
    fn act(&mut self) {
        if self.monkey.chance.below(12) == 0 {
            std::mem::swap(&mut self.monkey.player, self.monkey.other.as_mut().unwrap());
        }
        let is_exploring = self.monkey.chance.below(2) == 0;
        let player = turn_to(&mut self.monkey.player);
        // It looks before it chooses a button.
        if is_exploring {
            player.send(Input::Shown);
        }
        let from = player.page_text().to_string();
        let may_go = self.games_that_may_go();
        // Without the system's box, the game shows a field of its own.
        self.monkey.player.app.context.host.has_text_box = false;
        if is_exploring {
            self.explore()
        } else {
            self.monkey.fidget()
        }

        let Monkey { player, other, chance, clipboard, .. } = &mut self.monkey;
        player.update(&[], chance.pick(&[FRAME, 0.25, 0.25, 3.0]));
        // The window behind goes on running.
        other.iter_mut().for_each(|other| turn_to(other).update(&[], 0.25));
        turn_to(player);
        if player.effects.iter().any(|effect| matches!(effect, Effect::Copy(_) | Effect::Share(_))) {
            *clipboard = player.last_copied();
        }
        let effects = std::mem::take(&mut player.effects);
        let said = |words: &str| {
            effects.iter().any(|effect| matches!(effect, Effect::Speak(text) if text.contains(words)))
        };
        self.catch_ups += usize::from(said(words::CAUGHT_UP.text()));
        if std::mem::replace(&mut self.entries, player.storage.entries()) == self.entries {
            return;
        }
        let before = std::mem::replace(&mut self.stored, player.stored());
        for game in before.games.iter().filter(|game| game.is_under_way()) {
            let undone =
                game.log().moves.iter().rev().take_while(|&&swap| said(&words::say_undone(swap))).count();
            let was_given_up = may_go.iter().any(|seen| has_moves_of(seen, game, 0));
            let was_crowded_out = game.counted_name().is_none() && before.games.uncounted().count() >= 7;
            assert!(
                holds(&self.stored, game, undone) || was_given_up || was_crowded_out,
                "from {from:?} to {}, lost {:?} and left {:?}",
                player.screen(),
                outline(game),
                Vec::from_iter(self.stored.games.iter().map(outline))
            );
        }
        let shown = player.app.screens.play().map(Play::session).filter(|game| game.is_begun());
        let is_up_to_date = player.app.context.save.games == self.stored.games;
        assert!(
            shown.is_none_or(|game| !is_up_to_date || holds(&self.stored, game, 0)),
            "a move was not stored"
        );
    }

    /// A game may go only from a window that has seen all of it and has said what it costs.
    fn games_that_may_go(&self) -> Vec<Session> {
        let Monkey { player, other, .. } = &self.monkey;
        let warnings =
            [words::REPLACES_UNFINISHED, words::review::LEAVING_ENDS_TRY, words::workshop::LEAVING_ENDS_TEST];
        let has_warned = player.screen() == "confirm"
            || warnings.iter().any(|warning| player.page_text().contains(warning.text()));
        let mut games = Vec::from_iter(games_of(&player.app.context.save).filter(|_| has_warned).cloned());
        // A puzzle's few moves are given up without a question, and a hint may take them back in the window behind.
        for player in other.iter().chain([player]) {
            if player.screen() == "puzzles"
                || player.app.screens.play().is_some_and(|play| play.session().is_puzzle())
            {
                games.extend(games_of(&player.app.context.save).filter(|game| game.is_puzzle()).cloned());
            }
        }
        games
    }
}

/// By script, which waits for no animation, and slowly enough to run Blitz's clock out.
fn play_out(player: &mut Player, chance: &mut Chance) {
    let session = player.session();
    for _ in 0..if session.is_endless() { 2 } else { 35 } {
        let game = player.app.screens.play().map(|play| play.session().game());
        let Some(Move { from, to }) = game.and_then(|game| crate::board::testing::random_move(game, chance))
        else {
            break;
        };
        let [from, to] = [from, to].map(|cell| [cell.row(), cell.column()]);
        player.call("act", &format!(r#"[{{"action": "swap", "from": {from:?}, "to": {to:?}, "ms": 9000}}]"#));
    }
    if player.app.screens.play().is_some_and(|play| play.session().has_ended()) {
        for _ in 0..200 {
            if player.screen() == "game" {
                player.update(&[], 0.25);
            }
        }
    }
}

fn games_of(save: &Save) -> impl Iterator<Item = &Session> {
    save.games.iter().chain(save.finished().map(|finished| &finished.session))
}

/// Whether `held` has all but the last `forgiven` moves of `game`.
fn has_moves_of(held: &Session, game: &Session, forgiven: usize) -> bool {
    let moves = &game.log().moves;
    held.has_same_board(game) && held.log().moves.starts_with(&moves[..moves.len().saturating_sub(forgiven)])
}

fn holds(save: &Save, game: &Session, forgiven: usize) -> bool {
    games_of(save).any(|held| has_moves_of(held, game, forgiven))
}

fn outline(game: &Session) -> impl fmt::Debug {
    (game.name, game.seed, game.purpose, game.log().moves.len(), game.has_ended())
}

#[test]
fn a_monkey_at_two_windows_sees_every_screen_in_every_language_and_loses_no_move() {
    let mut canvas = Canvas::new();
    let mut explorer = Explorer::new(2);
    let mut unseen: BTreeSet<_> = EVERY_PLACE.split(' ').collect();
    let mut events = 0;
    while explorer.catch_ups <= LEAST_CATCH_UPS || !unseen.is_empty() {
        let Monkey { player, chance, .. } = &mut explorer.monkey;
        let place = place_of(player);
        let is_new = unseen.contains(&*place);
        if is_new || events % 200 == 0 {
            // The monkey goes on in whichever comes last.
            let first = chance.below(Language::ALL.len());
            let mut has_stayed = true;
            for &language in Language::ALL.iter().cycle().skip(first).take(Language::ALL.len()) {
                player.send(Input::Shown);
                crate::app::language::choose(LanguageChoice::Named(language), &mut player.app.context);
                player.send(Input::Shown);
                assert_eq!(words::language(), language);
                player.app.think();
                canvas.begin(player.app.context.host.viewport.size, 2.0);
                player.app.draw(&mut canvas);
                has_stayed &= place_of(player) == place;
            }
            if has_stayed {
                unseen.remove(&*place);
            }
        }
        explorer.act();
        events += 1;
        assert!(events < MOST_EVENTS, "it never saw {unseen:?}, and caught up {} times", explorer.catch_ups);
    }
}
