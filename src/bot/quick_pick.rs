//! Judges swaps by eye, without playing them: the simplest for a nudge, the likeliest for looking ahead.

use super::worth::{RAINBOW, SPECIAL, count};
use crate::board::{Blast, Cell, Fuse, Game, Grid, Mask, Move, Special};

const WANTED_CELL: i64 = 50;
const OTHER_CELL: i64 = 6;
const COMBO: i64 = 350;

/// The easiest legal move to see: the shortest run, with no special if one will do. It starts at the gem that
/// joins the run. `None` once the game is over.
pub fn simplest(game: &Game) -> Option<Move> {
    let grid = game.grid();
    let swap = game.legal_moves().iter().min_by_key(|&swap| {
        let runs = match_made_by(game, swap) | match_made_by(game, swap.reversed());
        (runs.is_empty(), (runs | swap.cells()).overlaps(grid.specials()), runs.len())
    })?;
    Some(from_joining_gem(game, swap))
}

/// The swap as a player would make it: starting at the gem that joins a match.
pub(super) fn from_joining_gem(game: &Game, swap: Move) -> Move {
    if match_made_by(game, swap).is_empty() { swap.reversed() } else { swap }
}

/// The move that looks best for the goals. It is only a guess, but far cheaper than trying each.
pub(super) fn likeliest(game: &Game) -> Option<Move> {
    let aim = Aim::of(game);
    game.legal_moves().iter().max_by_key(|&swap| aim.promise(game, swap))
}

/// Where the goals want hits.
struct Aim {
    /// Cells to hit.
    wanted: Mask,
    /// What a run beside it also strikes.
    touchable: Mask,
}

impl Aim {
    fn of(game: &Game) -> Self {
        let level = game.level();
        let grid = game.grid();
        let mut wanted = if level.goals.has_targets() { Mask::EMPTY } else { grid.cells() };
        for target in level.goals.targets().filter(|&target| game.state().remaining(level, target) > 0) {
            wanted |= game.state().cells_to_hit(level, target);
        }
        wanted |=
            grid.lit_fuses().filter(|&(_, count)| count <= Fuse::URGENT).map(|(cell, _)| cell).collect();
        Self { wanted, touchable: grid.touchable() }
    }

    fn promise(&self, game: &Game, swap: Move) -> i64 {
        let grid = game.grid();
        let rules = game.level().rules;
        let mut hit = Mask::EMPTY;
        let mut bonus = 0;
        for carried in [swap, swap.reversed()] {
            let run = match_made_by(game, carried);
            hit |= run;
            bonus += match run.len() {
                0..=3 => 0,
                4 => SPECIAL,
                _ => SPECIAL * 2,
            };
        }
        hit |= hit.beside() & self.touchable;
        let swapped_specials = swap.cells() & grid.specials();
        if swapped_specials == swap.cells() {
            bonus += COMBO;
        } else if swapped_specials.overlaps(grid.rainbows()) {
            bonus -= RAINBOW / 2;
            let colors = [swap.from, swap.to].into_iter().filter_map(|cell| grid.piece(cell).color());
            hit = colors.fold(hit, |hit, color| hit | grid.colored(color));
        } else if let Some(cell) =
            swapped_specials.first().filter(|_| rules.fires_on_swap() && rules.has_combos())
        {
            let lands = if cell == swap.from { swap.to } else { swap.from };
            hit |= guessed_blast(grid, cell).area(grid, lands) - Mask::of(cell);
            bonus += flight(grid, cell) - SPECIAL;
        }
        for cell in hit & grid.specials() {
            hit |= guessed_blast(grid, cell).area(grid, cell);
            bonus += flight(grid, cell);
        }
        bonus + WANTED_CELL * count(hit & self.wanted) + OTHER_CELL * count(hit)
    }
}

/// What takes a whole colour is guessed to hit about what a cross does.
fn guessed_blast(grid: &Grid, cell: Cell) -> Blast {
    match grid.piece(cell).special() {
        Some(
            special @ (Special::Row | Special::Column | Special::Cross | Special::Bomb | Special::Firefly),
        ) => Blast::of(special),
        Some(Special::Burst) | None => Blast::Cross,
    }
}

/// A firefly always finds something that is wanted.
fn flight(grid: &Grid, cell: Cell) -> i64 {
    if grid.piece(cell).special() == Some(Special::Firefly) { WANTED_CELL } else { 0 }
}

fn match_made_by(game: &Game, swap: Move) -> Mask {
    game.grid().match_made_by(swap, game.level().rules)
}
