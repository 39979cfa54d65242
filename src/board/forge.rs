//! Which specials a step's runs leave, and where.

use super::cell::{Cell, MAX_SIDE};
use super::grid::Grid;
use super::mask::Mask;
use super::piece::{Color, Piece, Special};
use super::rules::{Forging, RuleSet};

/// A special that is about to be made.
#[derive(Clone, Copy)]
pub(super) struct Forged {
    pub cell: Cell,
    pub piece: Piece,
    pub group: Mask,
}

/// A cell can be in two runs, and each special needs four cells.
const MOST_FORGED: usize = 2 * (MAX_SIDE as usize).pow(2) / 4;

/// The specials of one step, off the heap so that a bot's search allocates nothing.
pub(super) struct Forgings {
    list: [Option<Forged>; MOST_FORGED],
}

impl Forgings {
    pub fn iter(&self) -> impl Iterator<Item = Forged> {
        self.list.iter().map_while(|&forged| forged)
    }

    /// Where two runs choose one cell the later wins, so bursts are made after crosses.
    fn add(&mut self, forged: Forged) {
        let place =
            self.list.iter_mut().find(|place| place.is_none_or(|earlier| earlier.cell == forged.cell));
        if let Some(place) = place {
            *place = Some(forged);
        }
    }
}

/// `None` when no run is long enough.
pub(super) fn forged_by(grid: &Grid, runs: Mask, rules: &RuleSet, swapped: Mask) -> Option<Forgings> {
    if rules.forging == Forging::Nothing || runs.len() < 4 {
        return None;
    }
    let mut forged = Forgings { list: [None; MOST_FORGED] };
    let preferred = if rules.forges_on_swapped_cell { swapped } else { Mask::EMPTY };
    let mut land = |piece: Piece, group: Mask, shared: Mask| {
        let middle = || group.into_iter().nth(group.len() as usize / 2);
        let wanted = (group & preferred).first().or(shared.first()).or_else(middle);
        let free = group - grid.chains();
        if let Some(cell) = wanted.filter(|&cell| free.contains(cell)).or(free.first()) {
            forged.add(Forged { cell, piece, group });
        }
    };
    for color in Color::ALL {
        let gems = runs & grid.colored(color);
        if gems.len() < 4 {
            continue;
        }
        let across = gems.runs_across();
        let down = gems.runs_down();
        if rules.forging == Forging::ByRun {
            let each_run = || groups(across, Mask::EMPTY).chain(groups(Mask::EMPTY, down));
            for (lengths, special) in [(4..=4, Special::Cross), (5..=u32::MAX, Special::Burst)] {
                for run in each_run().filter(|run| lengths.contains(&run.len())) {
                    land(Piece::Gem(color, Some(special)), run, Mask::EMPTY);
                }
            }
        } else {
            let mut spent = Mask::EMPTY;
            for group in groups(across, down).filter(|group| group.len() >= 4) {
                land(group_special(color, group & across, group & down), group, group & across & down);
                spent |= group;
            }
            let mut corners = if rules.matches_squares { gems.square_corners() } else { Mask::EMPTY };
            while let Some(corner) = corners.first() {
                let group = square_group(corner, corners, across, down);
                if !group.overlaps(spent) {
                    land(Piece::Gem(color, Some(Special::Firefly)), group, Mask::of(corner));
                }
                corners -= group;
            }
        }
    }
    Some(forged)
}

fn group_special(color: Color, across: Mask, down: Mask) -> Piece {
    let five_across = across & across.left().left() & across.right().right() & across.left() & across.right();
    let five_down = down & down.up().up() & down.down().down() & down.up() & down.down();
    if (across | down).len() >= 7 || !(five_across | five_down).is_empty() {
        return Piece::Rainbow;
    }
    let special = match (across.is_empty(), down.is_empty()) {
        (false, false) => Special::Bomb,
        (false, true) => Special::Row,
        (true, _) => Special::Column,
    };
    Piece::Gem(color, Some(special))
}

/// Splits one colour's runs into groups that share cells. Runs that only lie side by side stay apart.
fn groups(across: Mask, down: Mask) -> impl Iterator<Item = Mask> {
    let mut remaining = across | down;
    std::iter::from_fn(move || {
        let group = Mask::of(remaining.first()?).grown(|group| along_runs(group, across, down));
        remaining -= group;
        Some(group)
    })
}

/// The square at `corner`, with every run and square that it is joined to by shared cells.
fn square_group(corner: Cell, corners: Mask, across: Mask, down: Mask) -> Mask {
    Mask::of(corner).grown(|group| {
        let reach = group | group.left();
        (corners & (reach | reach.up())).squares_from() | along_runs(group, across, down)
    })
}

/// The group's cells that are in runs, and their neighbours in those runs.
fn along_runs(group: Mask, across: Mask, down: Mask) -> Mask {
    ((group & across).wider() & across) | ((group & down).taller() & down)
}
