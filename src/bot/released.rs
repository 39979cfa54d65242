//! The bots play the released levels as they did in release 1.0.0. Par, and every level's rating, rest on that.

use std::rc::Rc;

use super::{Bot, Par, Skill};
use crate::board::Game;
use crate::catalog::GameName;

#[test]
fn each_bot_chooses_the_moves_that_it_did() {
    let games = include_str!("../../tests/fixtures/release-1/bots.txt");
    for line in games.lines() {
        let words: Vec<_> = line.split(' ').collect();
        let [name, seed, skill, moves @ ..] = &words[..] else { panic!("{line}") };
        let seed = seed.parse().unwrap();
        let skill = Skill::ALL.into_iter().find(|each| each.name() == *skill).unwrap();
        let mut game = Game::new(Rc::new(GameName::parse(name).unwrap().level()), seed);
        let mut bot = Bot::new(skill, seed);
        let mut chosen = Vec::new();
        while let Some(swap) = bot.choose(&game) {
            game.play(swap, &mut ()).unwrap();
            chosen.push(swap.to_string());
        }
        assert_eq!(chosen, moves, "{name}, {skill:?}");
    }
    assert_eq!(games.lines().count(), 3 * (5 + 60 + 14));
}

#[test]
fn each_daily_has_the_par_that_it_had() {
    let pars = include_str!("../../tests/fixtures/release-1/pars.txt");
    for line in pars.lines() {
        let (name, par) = line.split_once(' ').unwrap();
        let name = GameName::parse(name).unwrap();
        let game = Game::new(Rc::new(name.level()), name.default_seed().unwrap());
        assert_eq!(Par::new(game).advance(u32::MAX), par.parse().ok(), "{name}");
    }
    assert_eq!(pars.lines().count(), 14);
}
