//! Why a move is good, or better than another: the most telling thing about it that does not hang on the refills.

use super::pace::Pace;
use crate::board::{
    Blocker, Cell, Chance, Event, Fate, Fuse, Game, Mask, Move, Outcome, Piece, Special, Tally, Target,
};
use crate::bot::search::is_combo;

/// What a move leads to is believed only if it happens on every one of this many imagined refills.
const TRIES: u32 = 24;
/// This much more for a goal says more than a line gem does.
const TELLING_LEAD: u32 = 3;
const TELLING_ROWS: u8 = 2;

/// Counts are of the swap's own step, and say how many more than the other move's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Wins,
    /// It clears a fuse that is about to blow.
    Defuses,
    /// It swaps two specials.
    Combines,
    Makes(Piece),
    /// It collects more gems, or hits more blockers.
    Takes(Target, u32),
    /// It clears more gems out of the way of a blocker that must travel.
    MakesWay(Blocker, u32),
    Fires(Piece),
    /// The other move spends this special.
    Keeps(Piece),
    SetsUpCombo,
    SetsUpSpecial,
    Cascades,
    Scores(u64),
    /// It clears further down, which tends to bring more cascades.
    IsLower,
    /// Only the play-outs tell the two apart.
    LeavesBetterBoard,
    /// The same, on the last move: its cascades pay more often.
    HasBetterOdds,
}

/// What is worth saying of a move that has no better.
pub(super) fn merit(position: &Game, swap: Move) -> Option<Reason> {
    let deed = Deed::foreseen(position, swap);
    let win = wins(position, swap, &deed).then_some(Reason::Wins);
    let defuses = deed.defused.then_some(Reason::Defuses);
    win.or(defuses).or(is_combo(position, swap).then_some(Reason::Combines)).or(deed.made.map(Reason::Makes))
}

/// What `best` has over `played`.
pub(super) async fn advantage(position: &Game, best: Move, played: Move, pace: &Pace) -> Reason {
    let level = position.level();
    let ours = Prospects::of(position, best, pace).await;
    let theirs = Prospects::of(position, played, pace).await;
    let sure = &ours.sure;
    let other = &theirs.sure;

    // A lead in the swap's own step is no reason if the other move's cascade makes up for it.
    let lead = |count: &dyn Fn(&Deed) -> u64| {
        let total = |prospects: &Prospects| prospects.turns.iter().map(count).sum::<u64>();
        count(sure).checked_sub(count(other)).filter(|&lead| lead > 0 && total(&ours) > total(&theirs))
    };
    let taken = |target: Target| {
        let wanted = match target {
            Target::Collect(_) | Target::Tally(_) => position.state().remaining(level, target),
            Target::Clear(_) | Target::Gems => u32::MAX,
        };
        lead(&|deed| deed.taken(target).min(wanted).into()).map(|lead| (target, lead as u32))
    };
    let for_goal = level.goals.targets().filter_map(taken).max_by_key(|&(_, lead)| lead);
    let takes = |(target, lead)| Reason::Takes(target, lead);
    let way = Blocker::ALL.into_iter().filter(|&blocker| position.state().needs(level, blocker)).find_map(
        |blocker| {
            let way = blocker.cells_to_hit(position.grid(), level) - blocker.cells(position.grid());
            lead(&|deed| (deed.cleared & way).len().into()).map(|lead| Reason::MakesWay(blocker, lead as u32))
        },
    );
    let made = sure.made.filter(|_| rank(sure.made) > rank(other.made));
    let has_next_move = position.moves_left().is_none_or(|left| left > 1);
    let only_ours = |holds: fn(&Deed) -> bool| ours.times(holds) == TRIES && theirs.times(holds) < TRIES / 2;
    let is_kept = has_next_move && sure.fired.is_none() && ours.times(|turn| turn.fired.is_none()) == TRIES;
    let counts_points = !level.goals.has_targets() || level.goals.score > Some(position.state().score);
    let points = lead(&|deed| deed.points).map(Reason::Scores);
    let depth = |deed: &Deed| deed.cleared.last().map_or(0, Cell::row);

    let by_weight = [
        (wins(position, best, sure) && !wins(position, played, other)).then_some(Reason::Wins),
        (sure.defused && !other.defused && has_next_move).then_some(Reason::Defuses),
        (is_combo(position, best) && !is_combo(position, played)).then_some(Reason::Combines),
        made.filter(|_| has_next_move && rank(made) > 1).map(Reason::Makes),
        for_goal.filter(|&(_, lead)| lead >= TELLING_LEAD).map(takes),
        made.filter(|_| has_next_move).map(Reason::Makes),
        only_ours(|turn| turn.leaves_combo).then_some(Reason::SetsUpCombo),
        for_goal.map(takes),
        way,
        sure.fired.filter(|_| other.fired.is_none()).map(Reason::Fires),
        only_ours(|turn| turn.leaves_special).then_some(Reason::SetsUpSpecial),
        other.fired.filter(|_| is_kept).map(Reason::Keeps),
        only_ours(|turn| turn.steps > 1).then_some(Reason::Cascades),
        points.filter(|_| counts_points),
        Blocker::ALL.into_iter().find_map(|blocker| taken(Target::Clear(blocker))).map(takes),
        (depth(sure) >= depth(other) + TELLING_ROWS).then_some(Reason::IsLower),
        points,
    ];
    let otherwise = if has_next_move { Reason::LeavesBetterBoard } else { Reason::HasBetterOdds };
    by_weight.into_iter().flatten().next().unwrap_or(otherwise)
}

/// Whether the swap's own step meets every goal, in a game that ends when they are met.
fn wins(position: &Game, swap: Move, deed: &Deed) -> bool {
    let level = position.level();
    let state = position.state();
    let meets = |target: Target| match target {
        Target::Collect(_) | Target::Tally(_) | Target::Gems => {
            deed.taken(target) >= state.remaining(level, target)
        }
        Target::Clear(blocker) => deed.removed[blocker as usize] >= state.remaining(level, target),
    };
    let mut game = position.imagined(0);
    level.goals.targets().all(meets)
        && level.goals.score <= Some(state.score.saturating_add(deed.points))
        && game.play_before_finale(swap, &mut ()).is_ok()
        && game.state().outcome == Outcome::Won
}

fn rank(special: Option<Piece>) -> u8 {
    match special.map(Piece::special) {
        None => 0,
        Some(Some(Special::Row | Special::Column | Special::Firefly)) => 1,
        Some(Some(Special::Cross | Special::Bomb)) => 2,
        Some(Some(Special::Burst) | None) => 3,
    }
}

/// What a move is sure to do, and what its whole turn did on each of the imagined refills.
struct Prospects {
    sure: Deed,
    turns: Vec<Deed>,
}

impl Prospects {
    async fn of(position: &Game, swap: Move, pace: &Pace) -> Self {
        let mut turns = Vec::new();
        let mut chance = Chance(position.state().moves_made);
        for _ in 0..TRIES {
            let mut game = position.imagined(chance.draw());
            let mut events = Vec::new();
            // Only legal moves come here, and a refused one would change nothing.
            let _ = game.play_before_finale(swap, &mut events);
            let next = game.legal_moves();
            turns.push(Deed {
                leaves_combo: next.iter().any(|swap| is_combo(&game, swap)),
                leaves_special: next.iter().any(|swap| Deed::foreseen(&game, swap).made.is_some()),
                ..Deed::of(&events)
            });
            pace.pay((events.len() + 2 * next.len()) as u64).await;
        }
        Self { sure: Deed::foreseen(position, swap), turns }
    }

    fn times(&self, holds: fn(&Deed) -> bool) -> u32 {
        self.turns.iter().filter(|turn| holds(turn)).count() as u32
    }
}

/// What some events amount to.
#[derive(Default)]
struct Deed {
    steps: u32,
    points: u64,
    cleared: Mask,
    /// Indexed by colour.
    collected: [u32; 6],
    /// Indexed by blocker, like `removed`.
    hit: [u32; Blocker::ALL.len()],
    removed: [u32; Blocker::ALL.len()],
    tallied: [u32; Tally::ALL.len()],
    /// A fuse that was about to blow has been cleared.
    defused: bool,
    /// The strongest special of each.
    made: Option<Piece>,
    fired: Option<Piece>,
    /// A next move could swap two specials, or make one.
    leaves_combo: bool,
    leaves_special: bool,
}

impl Deed {
    fn foreseen(position: &Game, swap: Move) -> Self {
        let mut events = Vec::new();
        position.foresee(swap, &mut events);
        Self::of(&events)
    }

    fn of(events: &[Event]) -> Self {
        let mut deed = Self::default();
        let stronger =
            |held: Option<Piece>, piece| if rank(Some(piece)) > rank(held) { Some(piece) } else { held };
        for &event in events {
            match event {
                Event::Scored(step) => {
                    deed.steps += 1;
                    deed.points += step.points;
                }
                Event::Cleared { cell, piece, counted } => {
                    deed.cleared.insert(cell);
                    deed.defused |= piece.fuse().is_some_and(|fuse| fuse.count() <= Fuse::URGENT);
                    if let Some(color) = piece.color().filter(|_| counted) {
                        deed.collected[color as usize] += 1;
                    }
                    if piece == Piece::Rainbow || piece.special().is_some() {
                        deed.fired = stronger(deed.fired, piece);
                    }
                }
                Event::Tallied { tally, .. } => deed.tallied[tally as usize] += 1,
                Event::Forged { piece, .. } => deed.made = stronger(deed.made, piece),
                Event::Mechanic(event) => {
                    let change = event.change();
                    deed.hit[change.blocker as usize] +=
                        u32::from(matches!(change.fate, Fate::Weakened | Fate::Removed));
                    deed.removed[change.blocker as usize] += u32::from(change.fate == Fate::Removed);
                }
                Event::Swapped(_)
                | Event::Bonus { .. }
                | Event::StepBegan { .. }
                | Event::Converted { .. }
                | Event::Fired { .. }
                | Event::Fell { .. }
                | Event::Spawned { .. }
                | Event::Reshuffled { .. }
                | Event::LastBlast { .. }
                | Event::Flew { .. }
                | Event::Ported { .. }
                | Event::WellGave { .. }
                | Event::WellTicked { .. }
                | Event::BeltsStarted { .. }
                | Event::Conveyed { .. }
                | Event::Dealt { .. } => {}
            }
        }
        deed
    }

    fn taken(&self, target: Target) -> u32 {
        match target {
            Target::Collect(color) => self.collected[color as usize],
            Target::Clear(blocker) => self.hit[blocker as usize],
            Target::Tally(tally) => self.tallied[tally as usize],
            Target::Gems => self.cleared.len(),
        }
    }
}
