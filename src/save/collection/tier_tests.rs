//! Every tier of every badge, in a save that holds just what it asks for. Levels and puzzles are the game's own.

use std::rc::Rc;

use super::{Badge, Peak, Total};
use crate::board::{Level, RuleSet};
use crate::bot::{Bot, Medal, Skill};
use crate::catalog::{Campaign, Date, GameName, puzzles};
use crate::formats::level_file;
use crate::save::{Record, Save, Timing};
use crate::session::Session;

fn change(save: &mut Save, names: impl Iterator<Item = GameName>, count: u64, change: fn(&mut Record)) {
    names.take(count as usize).for_each(|name| change(save.records.entry(name)));
}

fn levels(campaign: Campaign) -> impl Iterator<Item = GameName> {
    campaign.numbers().map(move |number| campaign.game(number))
}

fn make_and_beat(save: &mut Save, moves: u64) {
    let text = format!(r#"{{"moves": {moves}, "goals": {{"collect": {{"R": 3}}}}}}"#);
    let level: Rc<Level> = level_file::check("", text.as_bytes()).unwrap().level.into();
    save.shelf.add(Rc::clone(&level), false);
    let mut session = Session::new(None, level, 1);
    while let Some(swap) = Bot::new(Skill::Casual, 1).choose(session.game()) {
        session.play(swap, &mut ()).unwrap();
    }
    save.shelf.note_ending(&session);
}

fn having_reached(badge: Badge, count: u64) -> Save {
    let mut whole = Save::default();
    let save = &mut whole;
    let first_day = Date { year: 2026, month: 12, day: 25 };
    let days = std::iter::successors(Some(first_day), |date| date.next()).map(GameName::Daily);
    match badge {
        Badge::Avalanche => save.collection.raise(Peak::Steps, count),
        Badge::Jackpot => save.collection.raise(Peak::Points, count),
        Badge::Fireworks => save.collection.raise(Peak::Fired, count),
        Badge::SharpEye => save.collection.raise(Peak::Accuracy, count),
        Badge::Swift => save.collection.raise(Peak::SpareMoves, count),
        Badge::Alchemist => save.collection.combos = (1 << count) - 1,
        Badge::Prism => save.collection.ledger.add(Total::Rainbows, count),
        Badge::Hoarder => save.collection.ledger.add(Total::Gems, count),
        Badge::PhotoFinish => save.collection.ledger.add(Total::LastMoveWins, count),
        Badge::Comeback => {
            change(save, levels(Campaign::Journey), count, |record| record.losses_at_last_win = 3)
        }
        Badge::Wayfarer => change(save, levels(Campaign::Journey), count, |record| record.stars = 1),
        Badge::Spelunker => change(save, levels(Campaign::Depths), count, |record| record.stars = 1),
        Badge::Stargazer => {
            let stars = Campaign::ALL.into_iter().flat_map(levels).flat_map(|name| [name; 3]);
            change(save, stars, count, |record| record.stars += 1)
        }
        Badge::Royalty => {
            change(save, levels(Campaign::Depths), 10 * count, |record| record.has_crown = true)
        }
        Badge::GoldRush => change(save, days, count, |record| record.day.medal = Medal::Gold),
        Badge::GiantKiller => change(save, days, count, |record| record.day.has_beaten_par = true),
        Badge::OnARoll => change(save, days, count, |record| record.day.timing = Timing::OnTime),
        Badge::Purist => {
            save.records.entry(GameName::Classic).best = RuleSet::CLASSIC.score_goal(1).unwrap() - 1 + count
        }
        Badge::HighRoller => save.records.entry(GameName::Cascade).best = count,
        Badge::Serenity => save.records.entry(GameName::Zen).best = count,
        Badge::Quicksilver => save.records.entry(GameName::Blitz).best = count,
        Badge::Climber => change(save, (1..).map(GameName::Ladder), count, |record| record.stars = 1),
        Badge::Riddler => {
            change(save, puzzles::NUMBERS.map(GameName::Puzzle), count, |record| record.best = 1)
        }
        Badge::Architect => (0..count).for_each(|number| make_and_beat(save, 20 + number)),
    }
    whole
}

#[test]
fn each_tier_is_announced_once_at_its_mark_and_not_before() {
    for &badge in Badge::ALL {
        let mut announced = Save::default().collection.announced;
        let mut news_at = |count| {
            let mut save = having_reached(badge, count);
            save.collection.announced = announced;
            let news = save.take_new_badges().into_iter().find(|standing| standing.badge == badge);
            announced = save.collection.announced;
            news.map(|standing| standing.medal())
        };
        let tiers = Medal::METALS.into_iter().zip(badge.marks().0);
        for (medal, mark) in tiers.skip(if badge.has_tiers() { 0 } else { 2 }) {
            assert_eq!(
                [mark - 1, mark, mark].map(&mut news_at),
                [None, Some(medal), None],
                "{badge:?} at {mark}"
            );
        }
    }
}
