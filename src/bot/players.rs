//! The three players that measure a level.

use super::par::is_done;
use super::search::Search;
use crate::board::{Blocker, Chance, Color, Event, EventSink, Fate, Game, Mask, Move, Target};

/// The casual player takes one move in this many at random.
const CARELESS_ONE_IN: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// Plays any legal move.
    Random,
    /// Takes the move that does most for the goals at once, and one time in five a random one.
    Casual,
    /// Plays what [`Search`] finds.
    Expert,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Random, Self::Casual, Self::Expert];

    pub fn name(self) -> &'static str {
        ["random", "casual", "expert"][self as usize]
    }
}

pub struct Bot {
    skill: Skill,
    whim: Chance,
}

impl Bot {
    /// `seed` sets its whims. It is scrambled first, so a game's own seed may be given.
    pub fn new(skill: Skill, seed: u32) -> Self {
        Self { skill, whim: Chance(Chance(!seed).draw()) }
    }

    /// `None` when the game is over, or has no limit and has outlasted the bot's patience.
    pub fn choose(&mut self, game: &Game) -> Option<Move> {
        if is_done(game) { None } else { self.pick(game) }
    }

    /// [`Bot::choose`] with no end to its patience.
    pub(super) fn pick(&mut self, game: &Game) -> Option<Move> {
        match self.skill {
            Skill::Expert => Search::new(game).advance(u32::MAX),
            Skill::Casual if self.whim.below(CARELESS_ONE_IN) > 0 => self.greediest(game),
            Skill::Casual | Skill::Random => game.legal_moves().pick(&mut self.whim),
        }
    }

    /// Ties go to the most blockers struck, then points, then specials made, and then by lot.
    fn greediest(&mut self, game: &Game) -> Option<Move> {
        game.legal_moves().iter().max_by_key(|&swap| {
            let gain = Gain::of(game, swap);
            (gain.for_goals, gain.other_blockers, gain.points, gain.forged, self.whim.draw())
        })
    }
}

/// What a swap's own step does, before any new gem can take part.
struct Gain<'a> {
    game: &'a Game,
    /// Indexed by colour.
    gems_wanted: [u32; 6],
    /// One for each gem collected, hit on a blocker or row that a key drops, where a goal asks for it.
    for_goals: u32,
    other_blockers: u32,
    points: u64,
    forged: u32,
}

impl<'a> Gain<'a> {
    fn of(game: &'a Game, swap: Move) -> Self {
        let level = game.level();
        let state = game.state();
        let gems_wanted = Color::ALL.map(|color| state.remaining(level, Target::Collect(color)));
        let mut gain = Self { game, gems_wanted, for_goals: 0, other_blockers: 0, points: 0, forged: 0 };
        game.foresee(swap, &mut gain);
        // When the goal is a score, points must decide first.
        if !level.goals.has_targets() {
            gain.other_blockers = 0;
        }
        gain
    }

    fn strike(&mut self, blocker: Blocker, hits: u32) {
        let is_goal = self.game.level().goals.clear[blocker as usize];
        *if is_goal { &mut self.for_goals } else { &mut self.other_blockers } += hits;
    }
}

impl EventSink for Gain<'_> {
    #[inline]
    fn emit(&mut self, event: Event) {
        match event {
            Event::Mechanic(event) => match event.change().fate {
                Fate::Weakened | Fate::Removed => self.strike(event.change().blocker, 1),
                Fate::Added => {}
            },
            Event::Cleared { cell, piece, counted } => {
                let wanted =
                    piece.color().filter(|_| counted).map(|color| &mut self.gems_wanted[color as usize]);
                if let Some(wanted @ 1..) = wanted {
                    *wanted -= 1;
                    self.for_goals += 1;
                }
                self.for_goals += u32::from(self.game.level().goals.clear_gems);
                let keys = self.game.grid().keys() & Mask::column(cell.column());
                self.strike(Blocker::Keys, keys.into_iter().filter(|&key| key < cell).count() as u32);
            }
            Event::Forged { .. } => self.forged += 1,
            Event::Scored(step) => self.points += step.points,
            Event::Swapped(_)
            | Event::Bonus { .. }
            | Event::StepBegan { .. }
            | Event::Converted { .. }
            | Event::Fired { .. }
            | Event::Fell { .. }
            | Event::Spawned { .. }
            | Event::Reshuffled { .. }
            | Event::Dealt { .. } => {}
        }
    }
}
