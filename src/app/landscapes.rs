//! Which landscape stands behind each screen, and how far stars have woken it.

use crate::catalog::puzzles::{self, Pack};
use crate::catalog::{Campaign, Chapter, GameName};
use crate::paint::{Hour, Landscape};
use crate::save::{Records, Save};
use crate::session::Session;

/// A landmark wakes by a stage at each of these shares of its chapter's stars: 8, 15, 22 and all of 30.
const STAGE_THIRTIETHS: [u32; Landscape::FLOURISH as usize] = [8, 15, 22, 30];
/// Zen moves on to the next land after this many points, and the Ladder after this many rungs.
pub const ZEN_POINTS_A_LAND: u64 = 1_500;
const RUNGS_A_LAND: u32 = 3;

pub fn most_stars(chapter: &Chapter) -> u32 {
    3 * chapter.levels.clone().count() as u32
}

/// The stars at which each stage from the first begins.
pub fn stage_stars(chapter: &Chapter) -> [u32; 4] {
    STAGE_THIRTIETHS.map(|share| (share * most_stars(chapter)).div_ceil(30))
}

pub fn of_chapter(chapter: &Chapter, records: &Records) -> Landscape {
    let stars = records.stars_in(chapter);
    let stage = stage_stars(chapter).iter().filter(|&&needed| stars >= needed).count();
    Landscape::named(chapter.scene).unwrap_or_default().at_stage(stage as u8)
}

/// A chapter that the map has never shown is as its stars have made it.
pub fn as_last_seen(chapter: &Chapter, records: &Records) -> Landscape {
    let landscape = of_chapter(chapter, records);
    landscape
        .at_stage(records.stage_seen(chapter).map_or(landscape.stage(), |seen| seen.min(landscape.stage())))
}

/// The land that the player has come to, in the campaign that they last finished a game of.
pub fn of_menus(save: &Save) -> Landscape {
    let last = save.finished().find_map(|game| game.session.place());
    let campaign = last.map_or(Campaign::Journey, |(campaign, _)| campaign);
    let landscape = of_chapter(campaign.chapter_of(save.records.next_level(campaign)), &save.records);
    // A first look at the game deserves some light.
    landscape.at_stage(landscape.stage().max(1))
}

/// A stage that a game has just earned is kept for the map to show.
pub fn of_game(session: &Session, save: &Save) -> Landscape {
    match session.name {
        Some(GameName::Level(campaign, level)) => as_last_seen(campaign.chapter_of(level), &save.records),
        Some(GameName::Daily(date)) => on_tour(date.day_number().into(), &[Hour::Dawn]),
        Some(GameName::Ladder(rung)) => {
            on_tour((rung.saturating_sub(1) / RUNGS_A_LAND).into(), &[Hour::Moonlit, Hour::Dawn])
        }
        Some(GameName::Zen) => chosen(save).unwrap_or(of_zen(session.score())),
        Some(GameName::Blitz) => chosen(save).unwrap_or(awake("ember-mine")),
        Some(GameName::Puzzle(number)) => of_pack(puzzles::pack_of(number)),
        Some(GameName::Classic) => awake("iron-keep").at_hour(Hour::Moonlit),
        Some(GameName::Cascade) => awake("star-vault").at_hour(Hour::Dawn),
        None => awake("amethyst-gate").at_hour(Hour::Dawn),
    }
}

pub fn of_pack(pack: &Pack) -> Landscape {
    awake(pack.scene)
}

pub fn of_zen(score: u64) -> Landscape {
    on_tour(score / ZEN_POINTS_A_LAND, &[Hour::Own, Hour::Moonlit, Hour::Dawn])
}

/// Counted from 1 through all campaigns.
pub fn numbered_chapter(number: u8) -> Option<&'static Chapter> {
    Campaign::all_chapters().nth(usize::from(number).checked_sub(1)?)
}

/// The woken land that the player has chosen for Zen and Blitz.
pub fn chosen(save: &Save) -> Option<Landscape> {
    let landscape = of_chapter(numbered_chapter(save.settings.scene)?, &save.records);
    (landscape.stage() > 0).then_some(landscape)
}

/// Journey's lands in turn, and then again at the next of these hours.
fn on_tour(step: u64, hours: &[Hour]) -> Landscape {
    let chapters = Campaign::Journey.chapters();
    let step = (step % (chapters.len() * hours.len()) as u64) as usize;
    awake(chapters[step % chapters.len()].scene).at_hour(hours[step / chapters.len()])
}

/// Short of its last two stages, which only stars buy.
fn awake(scene: &str) -> Landscape {
    Landscape::named(scene).unwrap_or_default().at_stage(2)
}
