//! What a position is worth to the expert, in hundredths of an ordinary move.

use crate::board::{Blocker, Game, Grid, Mask, Outcome, Target};

const WIN: i64 = 600;
const SPARE_MOVE: i64 = 60;

const GEM: i64 = 25;
const ICE_LAYER: i64 = 25;
const CRATE_HIT: i64 = 35;
const CHAIN: i64 = 45;
const MOSS: i64 = 45;
const KEY: i64 = 60;
const KEY_ROW: i64 = 45;
/// Added to a blocker for each side without a cell, since fewer runs reach it.
const WALL: i64 = 12;
/// A blocker that no goal asks for still hems the board in.
const OBSTACLE: i64 = 15;
/// The last few of a goal are the slowest to get, so each goal also costs this much times its square root.
const ENDGAME: i64 = 25;

const POINTS_A_MOVE: i64 = 200;
/// With other goals, points only decide between moves that are otherwise alike.
const SIDE_POINTS_A_MOVE: i64 = 2_500;

pub(super) const SPECIAL: i64 = 70;
pub(super) const RAINBOW: i64 = 195;
const PAIR_SIDE_BY_SIDE: i64 = 50;
const PAIR_NEARLY: i64 = 15;
/// With fewer moves left than this, a special loses worth: there may be no time to fire it.
const MOVES_TO_FIRE: u32 = 4;

pub(super) fn worth(game: &Game) -> i64 {
    let level = game.level();
    let state = game.state();
    let score = state.score.min(u64::from(u32::MAX)) as i64;
    let points = if level.goals.has_targets() {
        let shortfall = level.goals.score.unwrap_or(0).saturating_sub(state.score).min(u64::from(u32::MAX));
        score * 100 / SIDE_POINTS_A_MOVE - shortfall as i64 * 100 / POINTS_A_MOVE
    } else {
        score * 100 / POINTS_A_MOVE
    };
    let moves_left = game.moves_left().unwrap_or(MOVES_TO_FIRE);
    if state.outcome == Outcome::Won {
        return points + WIN + SPARE_MOVE * i64::from(moves_left);
    }
    let time = i64::from(if game.is_over() { 0 } else { moves_left.min(MOVES_TO_FIRE) });
    let work = work_left(game);
    // Specials are a means: valued above half the work left, they would be hoarded.
    let held = arsenal(game.grid()) * time / i64::from(MOVES_TO_FIRE);
    points - work + if level.goals.has_targets() { held.min(work / 2) } else { held }
}

fn work_left(game: &Game) -> i64 {
    let level = game.level();
    let grid = game.grid();
    let mut total = OBSTACLE * count(grid.fixed());
    for target in level.goals.targets() {
        let work = match target {
            Target::Collect(_) | Target::Gems => GEM * i64::from(game.state().remaining(level, target)),
            Target::Clear(blocker) => work_to_clear(grid, blocker),
        };
        total += work + ENDGAME * work.isqrt();
    }
    total
}

fn work_to_clear(grid: &Grid, blocker: Blocker) -> i64 {
    let cells = grid.cells();
    let left = blocker.cells(grid);
    let open_sides = [cells.left(), cells.right(), cells.up(), cells.down()];
    let walls = |these: Mask| WALL * open_sides.iter().map(|&open| count(these - open)).sum::<i64>();
    match blocker {
        Blocker::Ice => {
            let thick: Mask = left.into_iter().filter(|&cell| grid.ice_layers(cell) > 1).collect();
            ICE_LAYER * (count(left) + count(thick)) + walls(left) + walls(thick)
        }
        Blocker::Crates => {
            let hits = left.into_iter().map(|cell| i64::from(grid.crate_hits(cell)));
            CRATE_HIT * hits.sum::<i64>() + walls(left)
        }
        Blocker::Chains => CHAIN * count(left) + walls(left),
        Blocker::Moss => MOSS * count(left) + walls(left),
        Blocker::Keys => {
            let rows = left.into_iter().map(|key| count(Mask::of(key).beneath() & cells));
            KEY * count(left) + KEY_ROW * rows.sum::<i64>()
        }
    }
}

/// The specials on the board, and more for those that are close enough to combine.
fn arsenal(grid: &Grid) -> i64 {
    let specials = grid.specials() - grid.chains();
    if specials.is_empty() {
        return 0;
    }
    let rainbows = specials & grid.rainbows();
    let paired = specials & specials.beside();
    let left = specials.left();
    let right = specials.right();
    let diagonal = (left | right).up() | (left | right).down();
    let near = (specials & diagonal) - paired;
    SPECIAL * count(specials - rainbows)
        + RAINBOW * count(rainbows)
        + PAIR_SIDE_BY_SIDE * (count(paired).min(2) + count(paired & rainbows).min(1))
        + PAIR_NEARLY * count(near)
}

pub(super) fn count(cells: Mask) -> i64 {
    i64::from(cells.len())
}
