//! Writes a level as a level file.

use super::fixtures::{write_conveyor, write_portal, write_well};
use super::toys::beyond_format_1;
use super::{FORMAT, puzzle};
use crate::board::{Blocker, Color, Goals, Level, Move, Tally};
use crate::formats::json::Json;

/// Spells out what the rule set would supply, so that the level stays the same if those defaults change.
pub fn write(level: &Level) -> Json {
    let letters = |colors: &[Color]| colors.iter().map(|color| color.letter()).collect::<String>();
    let unless_empty = |text: String| Some(text).filter(|text| !text.is_empty());
    let list = |list: Json| Some(list).filter(|list| list.as_list().is_some_and(|items| !items.is_empty()));
    let hand = (!level.hand.is_empty()).then(|| Json::from_iter(level.hand.iter().map(Move::to_string)));
    let refill = if level.is_puzzle { puzzle::NO_REFILL.into() } else { letters(&level.refill) };
    Json::object()
        .with("format", if level.is_puzzle || beyond_format_1(level).is_some() { FORMAT } else { 1 })
        .with_some("name", unless_empty(level.name.clone()))
        .with_some("tip", unless_empty(level.tip.clone()))
        .with_some("hard", level.is_hard.then_some(true))
        .with_some("hand", hand)
        .with("rules", level.rules.name)
        .with("number", level.number)
        .with("colors", letters(&level.colors))
        .with_some("moves", level.moves)
        .with("goals", goals(&level.goals))
        .with_some("stars", level.stars.map(Json::from_iter))
        .with_some("refill", unless_empty(refill))
        .with("board", Json::from_iter(level.layout.to_rows()))
        .with_some("portals", list(level.portals.iter().map(write_portal).collect()))
        .with_some("conveyors", list(level.conveyors.iter().map(write_conveyor).collect()))
        .with_some("wells", list(level.wells.iter().map(write_well).collect()))
}

fn goals(goals: &Goals) -> Json {
    let counts = Color::ALL.into_iter().zip(goals.collect).filter(|&(_, count)| count > 0);
    let mut collect =
        counts.fold(Json::object(), |all, (color, count)| all.with(color.letter().to_string(), count));
    let mut fire = Json::object();
    for (tally, count) in Tally::ALL.into_iter().zip(goals.tallies).filter(|&(_, count)| count > 0) {
        if tally.blocker().is_some() {
            collect = collect.with(tally.name(), count);
        } else {
            fire = fire.with(tally.name(), count);
        }
    }
    let unless_empty = |counts: Json| {
        Some(counts).filter(|counts| counts.as_object().is_some_and(|fields| !fields.is_empty()))
    };
    let clear = Blocker::ALL.into_iter().filter(|&blocker| goals.clear[blocker as usize]).map(Blocker::name);
    let clear: Vec<_> = clear.chain(goals.clear_gems.then_some(puzzle::GEMS)).collect();
    Json::object()
        .with_some("score", goals.score)
        .with_some("collect", unless_empty(collect))
        .with_some("fire", unless_empty(fire))
        .with_some("clear", (!clear.is_empty()).then(|| Json::from_iter(clear)))
}
