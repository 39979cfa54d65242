//! What is said of portals, conveyors, wells, fuses and fireflies.

use std::fmt::{self, Display};

use super::speech::append_sentence;
use super::{amount_of, counted, listed};
use crate::board::{Cell, Conveyor, Event, Level, State, Tally, Target};

/// How many gifts a well has left.
pub fn times(count: u8) -> impl Display {
    fmt::from_fn(move |f| write!(f, "×{count}"))
}

/// What stands in a cell whatever its piece, and where its firefly would go.
pub(super) fn fixtures_at(level: &Level, state: &State, cell: Cell) -> Vec<String> {
    let mut parts = Vec::new();
    parts.extend(state.firefly_in(level, cell).map(|target| format!("aimed at {target}")));
    for portal in &level.portals {
        parts.extend((portal.entry == cell).then(|| format!("portal to {}", portal.exit)));
        parts.extend((portal.exit == cell).then(|| format!("portal from {}", portal.entry)));
    }
    let step = level.conveyors.iter().flat_map(Conveyor::steps).find(|step| step.from == cell);
    parts.extend(step.map(|step| format!("belt to {}", step.to)));
    for well in level.wells.iter().filter(|well| state.grid.ceiling(well.column) == Some(cell)) {
        let Some(tally) = Tally::of(well.piece) else { continue };
        let gifts = amount_of(Target::Tally(tally), well.gifts_left(state).into());
        parts.push(match (well.gifts_left(state), state.wells[usize::from(well.column)].wait) {
            (0, _) => "under an empty well".into(),
            (_, 0) => format!("under a well with {gifts}, ready"),
            (_, wait) => format!("under a well with {gifts}, ready in {}", counted(wait.into(), "move")),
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
            append_sentence(&mut news, "The belts moved");
        } else if let Event::Spawned { cell, piece } = event
            && let Some(tally) = Tally::of(piece).filter(|_| is_gift)
        {
            append_sentence(
                &mut news,
                &format!("A well dropped {} to {cell}", amount_of(Target::Tally(tally), 1)),
            );
        }
        is_gift = matches!(event, Event::WellGave { .. });
    }
    let flights = match struck.len() {
        0 => String::new(),
        1 => format!("A firefly struck {}", struck[0]),
        2..=MOST_CELLS => format!("Fireflies struck {}", listed(&struck)),
        count => format!("{count} fireflies struck"),
    };
    append_sentence(&mut news, &flights);
    news
}

/// The fuse that has the least time.
pub(super) fn shortest_fuse(state: &State) -> Option<String> {
    Some(match state.grid.lit_fuses().min_by_key(|&(_, count)| count)? {
        (cell, 0) => format!("The fuse on {cell} blew."),
        (cell, count) => format!("The fuse on {cell} has {}.", counted(count.into(), "move")),
    })
}
