//! Names, seeds and the embedded levels.

use std::rc::Rc;

use super::*;
use crate::board::testing::random_move;
use crate::board::{Chance, Game, Outcome};
use crate::catalog::Campaign::Journey;
use crate::formats::envelope::Checksum;
use crate::formats::level_file;

fn daily(date: &str) -> GameName {
    GameName::Daily(Date::parse(date).unwrap())
}

#[test]
fn names_read_back_as_they_print() {
    for text in [
        "zen",
        "classic",
        "cascade",
        "ladder:1",
        "ladder:1000000",
        "journey:60",
        "depths:1",
        "daily:2028-02-29",
    ] {
        assert_eq!(GameName::parse(text).unwrap().to_string(), text);
    }
    assert_eq!(GameName::parse(" Journey : 07 "), Ok(Journey.game(7)));
}

#[test]
fn a_wrong_name_or_seed_gets_advice() {
    for (text, advice) in [
        ("", "the games are zen, classic"),
        ("jurney:3", "did you mean `journey`?"),
        ("zen:1", "write just `zen`"),
        ("ladder", "a rung from 1 to 1000000"),
        ("ladder:0", "a rung from 1 to 1000000"),
        ("ladder:99999999999", "a rung from 1 to 1000000"),
        ("journey:61", "a level from 1 to 60"),
        ("depths:0", "write depths:N, with a level from 1"),
        ("daily", "daily:YYYY-MM-DD"),
        ("daily:2026-02-30", "the calendar has no day 2026-02-30"),
    ] {
        let message = GameName::parse(text).unwrap_err();
        assert!(
            message.starts_with(&format!("`{text}` is not a game")) && message.contains(advice),
            "{message}"
        );
    }
    assert_eq!([parse_seed("0"), parse_seed(" 4294967295 ")], [Ok(0), Ok(u32::MAX)]);
    for text in ["", "-1", "1.5", "4294967296", "one"] {
        assert!(parse_seed(text).unwrap_err().contains("from 0 to 4294967295"));
    }
}

#[test]
fn every_built_in_level_passes_the_check_without_a_warning() {
    for file in Campaign::ALL
        .iter()
        .flat_map(|campaign| campaign.contents().levels)
        .map(|level| level.file)
        .chain(DAILY_ROTATION)
    {
        let checked = level_file::check("", file.as_bytes());
        assert_eq!(checked.map(|checked| checked.warnings), Ok(None), "{file}");
    }
}

#[test]
fn the_index_agrees_with_the_level_files() {
    for campaign in Campaign::ALL {
        for number in campaign.numbers() {
            let level = campaign.game(number).level();
            let Signpost { name, is_hard } = campaign.signpost(number);
            assert_eq!((level.number, level.name.as_str(), level.is_hard), (number, name, is_hard));
            let chapter = campaign.chapter_of(number);
            assert!(chapter.levels.contains(&number) && chapter.campaign == campaign);
        }
    }
    let second = &Journey.chapters()[1];
    assert_eq!((second.number, second.name, second.scene), (2, "Frost Hollow", "frost-hollow"));
    assert_eq!(second.levels, 11..=20);
}

#[test]
fn a_number_outside_a_campaign_gives_its_nearest_level() {
    for (outside, nearest) in
        [(0, 1), (Journey.level_count() + 1, Journey.level_count()), (u32::MAX, Journey.level_count())]
    {
        assert_eq!(Journey.level(outside).number, nearest);
        assert_eq!(Journey.signpost(outside), Journey.signpost(nearest));
        assert_eq!(Journey.chapter_of(outside), Journey.chapter_of(nearest));
    }
}

#[test]
fn every_daily_of_ten_years_lasts_twenty_moves() {
    let mut chance = Chance(1);
    for date in (20_260_101..20_360_101).filter_map(Date::from_number) {
        let name = GameName::Daily(date);
        let mut game = Game::new(Rc::new(name.level()), name.default_seed().unwrap());
        assert_eq!(game.level().rules, &RuleSet::JOURNEY);
        while let Some(swap) = random_move(&game, &mut chance) {
            game.play(swap, &mut ()).unwrap();
        }
        assert_eq!((game.state().outcome, game.state().moves_made), (Outcome::Finished, 20), "{date}");
    }
}

/// If this fails, players of two releases get different boards on the same day.
#[test]
fn no_day_s_board_ever_changes() {
    assert_eq!(daily("2026-12-25").default_seed(), Some(20_261_225));
    assert_eq!(daily("2026-12-25").level().name, "Ring");
    let boards = (20_260_101..20_260_301).filter_map(Date::from_number).flat_map(|date| {
        Game::new(Rc::new(GameName::Daily(date).level()), date.as_number()).grid().to_rows()
    });
    assert_eq!(Checksum::of(boards.collect::<String>().as_bytes()).0, 3_300_408_071);
}
