//! Finds the faults of the toys that format 2 brought, and of the goals that ask for them.

use super::fixtures::place_of;
use super::values::Reader;
use crate::board::{
    Blocker, Cell, Conveyor, Forging, Fuse, Level, Mask, Piece, Portal, RuleSet, Tally, Well,
};

/// One of the level's things that format 1 cannot say.
pub(super) fn beyond_format_1(level: &Level) -> Option<&'static str> {
    let has = |tally: Tally| !tally.cells(&level.layout.grid).is_empty();
    let asks_to_clear = |blocker: Blocker| level.goals.clear[blocker as usize];
    let uses = [
        (level.rules == &RuleSet::DEPTHS, "the `depths` rule set"),
        (has(Tally::Fireflies), "a firefly"),
        (has(Tally::Boulders) || asks_to_clear(Blocker::Boulders), "a boulder"),
        (has(Tally::Fuses) || asks_to_clear(Blocker::Fuses), "a fuse"),
        (level.has_fixtures(), "a portal, a conveyor or a well"),
        (level.goals.has_tallies(), "a goal of a number of keys, boulders, fuses or specials"),
    ];
    uses.into_iter().find_map(|(is_used, what)| is_used.then_some(what))
}

/// Where a level file asks for these.
pub(super) fn goal_place(tally: Tally) -> String {
    format!("goals.{}.{}", if tally.blocker().is_some() { "collect" } else { "fire" }, tally.name())
}

impl Reader {
    /// The board and the fixtures must have been read without a fault.
    pub(super) fn check_toys(&mut self, level: &Level) {
        let mut blame = |noun, index, cause: Option<String>| {
            if let Some(cause) = cause {
                self.blame(&place_of(noun, index), cause);
            }
        };
        for (index, &portal) in level.portals.iter().enumerate() {
            blame("portal", index, portal_fault(level, portal, &level.portals[..index]));
        }
        let mut belts = Mask::EMPTY;
        for (index, conveyor) in level.conveyors.iter().enumerate() {
            blame("conveyor", index, conveyor_fault(level, conveyor, &mut belts));
        }
        for (index, well) in level.wells.iter().enumerate() {
            blame("well", index, well_fault(level, well, &level.wells[..index]));
        }
        self.check_given_fuses(level);
        for tally in Tally::ALL {
            self.check_supply(level, tally);
        }
    }

    /// On a board given in full, its author can see that a short fuse can be cleared.
    fn check_given_fuses(&mut self, level: &Level) {
        let grid = &level.layout.grid;
        let least = if level.layout.random.is_empty() { 1 } else { Fuse::FAIR_MOVES };
        for cell in grid.fuses() {
            if grid.piece(cell).fuse().is_some_and(|fuse| fuse.count() < least) {
                self.blame_cell(cell, format!("a fuse needs a count of at least {least} on this board"));
            }
        }
    }

    fn check_supply(&mut self, level: &Level, tally: Tally) {
        let name = tally.name();
        let wanted = level.goals.tallies[tally as usize];
        let gifts: u32 = level.wells_of(tally).map(|well| u32::from(well.count)).sum();
        let supply = tally.cells(&level.layout.grid).len() + gifts;
        let is_forged = match tally {
            Tally::Keys | Tally::Boulders | Tally::Fuses => false,
            Tally::Fireflies => level.rules.matches_squares,
            Tally::Lines | Tally::Bombs | Tally::Rainbows => level.rules.forging == Forging::ByGroup,
        };
        // A rainbow copies a firefly under any rules that have combos.
        let is_copied = tally == Tally::Fireflies && supply > 0 && level.rules.has_combos();
        if wanted > supply && !is_forged && !is_copied {
            self.blame(
                &goal_place(tally),
                format!("it asks for {wanted}, but the board and its wells have {supply}"),
            );
        }
        if gifts > 0 && tally.blocker().is_some_and(|blocker| level.goals.clear[blocker as usize]) {
            self.blame(
                "goals.clear",
                format!("a well gives {name}, so ask for a number of them in `collect`"),
            );
        }
    }
}

fn off_board(level: &Level, cell: Cell) -> Option<String> {
    (!level.layout.grid.cells().contains(cell)).then(|| format!("the board has no cell {cell}"))
}

fn portal_fault(level: &Level, portal: Portal, earlier: &[Portal]) -> Option<String> {
    let Portal { entry, exit } = portal;
    off_board(level, entry).or_else(|| off_board(level, exit)).or_else(|| {
        if earlier.iter().any(|other| other.entry == entry) {
            Some(format!("cell {entry} is another portal's entry"))
        } else if earlier.iter().any(|other| other.exit == exit) {
            Some(format!("cell {exit} is another portal's exit"))
        } else {
            let is_cycle = level.way_down(exit).contains(entry) || entry == exit;
            is_cycle.then(|| format!("it is on a cycle: what comes in at {exit} falls back to {entry}"))
        }
    })
}

/// `belts` gathers the cells of the conveyors checked so far.
fn conveyor_fault(level: &Level, conveyor: &Conveyor, belts: &mut Mask) -> Option<String> {
    if conveyor.cells.len() < 2 {
        return Some("it needs two cells or more".into());
    }
    conveyor.cells.iter().find_map(|&cell| {
        let is_crossing = belts.contains(cell);
        belts.insert(cell);
        if is_crossing {
            Some(format!("cell {cell} is on a conveyor already"))
        } else if level.layout.grid.fixed().contains(cell) {
            Some(format!("cell {cell} holds something that cannot be moved"))
        } else {
            off_board(level, cell).map(|cause| format!("it is broken: {cause}"))
        }
    })
}

fn well_fault(level: &Level, well: &Well, earlier: &[Well]) -> Option<String> {
    let column = well.column_letter();
    let Some(top) = level.layout.grid.ceiling(well.column) else {
        return Some(format!("the board has no cell in column {column}"));
    };
    let color = well.piece.color().filter(|_| !well.is_random);
    // A fuse burns on the turn that brings it, before the player can act.
    let least = Fuse::FAIR_MOVES + 1;
    if earlier.iter().any(|other| other.column == well.column) {
        Some(format!("column {column} has a well already"))
    } else if level.portals.iter().any(|portal| portal.exit == top) {
        Some(format!("nothing falls in from above {top}, which is a portal's exit"))
    } else if Tally::of(well.piece).is_none() && well.piece.special().is_none() {
        Some("it can give only a key, a boulder, a fuse or a special".into())
    } else if color.is_some_and(|color| !level.colors.contains(&color)) {
        Some("its gift's colour is not in play".into())
    } else if matches!(well.piece, Piece::Fuse(fuse) if fuse.count() < least) {
        Some(format!("its fuses need a count of at least {least}, to leave a fair time to clear them"))
    } else {
        level.is_puzzle.then(|| "nothing falls into a puzzle".into())
    }
}
