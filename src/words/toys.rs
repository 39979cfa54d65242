//! What is said of portals, conveyors, wells, fuses and fireflies.

use std::fmt::{self, Display};

use super::{amount_of, append_sentence, listed};
use crate::board::{Cell, Conveyor, Event, Level, State, Tally, Target};

/// How many gifts a well has left.
pub fn times(count: u8) -> impl Display {
    fmt::from_fn(move |f| write!(f, "×{count}"))
}

/// What stands in a cell whatever its piece, and where its firefly would go. Gifts are such as "2 bombs".
pub(super) fn fixtures_at(level: &Level, state: &State, cell: Cell) -> Vec<String> {
    let mut parts = Vec::new();
    parts.extend(state.firefly_in(level, cell).map(|target| say!("aimed at {cell}", cell = target)));
    for portal in &level.portals {
        parts.extend((portal.entry == cell).then(|| say!("portal to {cell}", cell = portal.exit)));
        parts.extend((portal.exit == cell).then(|| say!("portal from {cell}", cell = portal.entry)));
    }
    let step = level.conveyors.iter().flat_map(Conveyor::steps).find(|step| step.from == cell);
    parts.extend(step.map(|step| say!("belt to {cell}", cell = step.to)));
    for well in level.wells.iter().filter(|well| state.grid.ceiling(well.column) == Some(cell)) {
        let Some(tally) = Tally::of(well.piece) else { continue };
        let gifts = amount_of(Target::Tally(tally), well.gifts_left(state).into());
        parts.push(match (well.gifts_left(state), state.wells[usize::from(well.column)].wait) {
            (0, _) => text!("under an empty well").into(),
            (_, 0) => say!("under a well with {gifts}, ready", gifts),
            (_, wait) => say!(
                [
                    "under a well with {gifts}, ready in {count} move",
                    "under a well with {gifts}, ready in {count} moves"
                ],
                count = wait,
                gifts
            ),
        });
    }
    parts
}

/// What the toys did in a turn, that its count of gems does not tell.
pub(super) fn news_of(events: &[Event]) -> String {
    const MOST_CELLS: usize = 3;
    let mut news = String::new();
    let mut struck = Vec::new();
    let mut is_gift = false;
    for &event in events {
        if let Event::Flew { to, .. } = event {
            struck.push(to.to_string());
        } else if let Event::BeltsStarted { .. } = event {
            append_sentence(&mut news, text!("The belts moved"));
        } else if let Event::Spawned { cell, piece } = event
            && let Some(tally) = Tally::of(piece).filter(|_| is_gift)
        {
            append_sentence(
                &mut news,
                &say!("A well dropped {amount} to {cell}", amount = amount_of(Target::Tally(tally), 1), cell),
            );
        }
        is_gift = matches!(event, Event::WellGave { .. });
    }
    let flights = match struck.len() {
        0 => String::new(),
        1 => say!("A firefly struck {cell}", cell = struck[0]),
        2..=MOST_CELLS => say!("Fireflies struck {cells}", cells = listed(&struck)),
        count => say!(["{count} firefly struck", "{count} fireflies struck"], count),
    };
    append_sentence(&mut news, &flights);
    news
}

/// The fuse that has the least time.
pub(super) fn shortest_fuse(state: &State) -> Option<String> {
    Some(match state.grid.lit_fuses().min_by_key(|&(_, count)| count)? {
        (cell, 0) => say!("The fuse on {cell} blew.", cell),
        (cell, count) => say!(
            ["The fuse on {cell} has {count} move.", "The fuse on {cell} has {count} moves."],
            count,
            cell
        ),
    })
}
