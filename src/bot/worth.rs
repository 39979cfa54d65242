//! What a position is worth to the expert, in hundredths of an ordinary move.

use crate::board::{Blocker, Cell, Game, Grid, Mask, Outcome, Tally, Target};

const WIN: i64 = 600;
const SPARE_MOVE: i64 = 60;

const GEM: i64 = 25;
const ICE_LAYER: i64 = 25;
const CRATE_HIT: i64 = 35;
const CHAIN: i64 = 45;
const MOSS: i64 = 45;
const KEY: i64 = 60;
const KEY_ROW: i64 = 45;
const BOULDER: i64 = 110;
const FUSE: i64 = 70;
/// Added for a piece that is still in its well.
const UNGIVEN: i64 = 40;
/// What a fuse that is one move from blowing costs. It halves with each move more.
const FUSE_DANGER: i64 = 800;
const BLOWN: i64 = 3_000;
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
    points - work - danger(game) + if level.goals.has_targets() { held.min(work / 2) } else { held }
}

/// A fuse that outlasts the moves is harmless.
fn danger(game: &Game) -> i64 {
    let moves_left = game.moves_left().unwrap_or(u32::MAX);
    let burning = game.grid().lit_fuses().filter(|&(_, count)| u32::from(count) < moves_left);
    burning.map(|(_, count)| if count == 0 { BLOWN } else { (2 * FUSE_DANGER) >> count }).sum()
}

fn work_left(game: &Game) -> i64 {
    let level = game.level();
    let grid = game.grid();
    let mut total = OBSTACLE * count(grid.fixed() | grid.boulders());
    for target in level.goals.targets() {
        let work = match target {
            Target::Collect(_) | Target::Gems => GEM * i64::from(game.state().remaining(level, target)),
            Target::Clear(blocker) => work_to_clear(game, blocker),
            Target::Tally(tally) => work_to_tally(game, tally),
        };
        total += work + ENDGAME * work.isqrt();
    }
    total
}

/// Those on the board come first, and the rest from wells or from forging.
fn work_to_tally(game: &Game, tally: Tally) -> i64 {
    let level = game.level();
    let wanted = i64::from(game.state().remaining(level, Target::Tally(tally)));
    if wanted == 0 {
        return 0;
    }
    let held = tally.cells(game.grid());
    let (each, to_come) = match tally {
        Tally::Keys => {
            let tops = level.wells_of(tally).filter_map(|well| game.grid().ceiling(well.column));
            let longest = tops.map(|top| key_work(game, top)).max().unwrap_or(0);
            (
                held.into_iter().map(|key| key_work(game, key)).sum::<i64>() / count(held).max(1),
                longest + UNGIVEN,
            )
        }
        Tally::Boulders => (BOULDER, BOULDER + UNGIVEN),
        Tally::Fuses => (FUSE, FUSE + 2 * UNGIVEN),
        Tally::Fireflies | Tally::Lines => (SPECIAL, 3 * SPECIAL),
        Tally::Bombs => (SPECIAL, 4 * SPECIAL),
        Tally::Rainbows => (RAINBOW, 3 * RAINBOW),
    };
    let at_hand = count(held).min(wanted);
    each * at_hand + to_come * (wanted - at_hand)
}

/// A key that portals lead to no floor must be swapped out of its way.
fn key_work(game: &Game, key: Cell) -> i64 {
    let level = game.level();
    let way = level.way_down(key);
    let is_astray = !level.portals.is_empty() && !(way | Mask::of(key)).overlaps(level.key_floors());
    KEY + KEY_ROW * if is_astray { 2 * i64::from(game.grid().rows()) } else { count(way) }
}

fn work_to_clear(game: &Game, blocker: Blocker) -> i64 {
    let grid = game.grid();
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
        Blocker::Keys => left.into_iter().map(|key| key_work(game, key)).sum(),
        Blocker::Boulders => BOULDER * count(left),
        Blocker::Fuses => FUSE * count(left),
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
