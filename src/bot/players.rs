//! The three players that measure a level.

use super::par::is_done;
use super::search::Search;
use crate::board::{
    Blocker, Cell, Chance, Color, Event, EventSink, Fate, Fuse, Game, Move, Piece, Tally, Target,
};

/// The casual player takes one move in this many at random.
pub const CARELESS_ONE_IN: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// Plays any legal move.
    #[allow(dead_code, reason = "only the tool rates with it")]
    Random,
    /// Takes the move that does most for the goals at once, and one time in five a random one.
    Casual,
    /// Plays what [`Search`] finds.
    Expert,
}

#[allow(dead_code, reason = "only the tool names the bots")]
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

    /// A fuse that is about to blow comes before the goals. Ties go to the most blockers struck, then points, then specials made, and then by lot.
    fn greediest(&mut self, game: &Game) -> Option<Move> {
        game.legal_moves().iter().max_by_key(|&swap| {
            let gain = Gain::of(game, swap);
            (
                gain.short_fuses,
                gain.for_goals,
                gain.other_blockers,
                gain.points,
                gain.forged,
                self.whim.draw(),
            )
        })
    }
}

/// What a swap's own step does, before any new gem can take part.
struct Gain<'a> {
    game: &'a Game,
    /// Indexed by colour.
    gems_wanted: [u32; 6],
    short_fuses: u32,
    /// One for each gem collected, hit on a blocker, row that a key drops, special made or fired and gift let
    /// in, where a goal asks for it.
    for_goals: u32,
    other_blockers: u32,
    /// A bit for each well's column in which a gem has gone.
    columns_opened: u16,
    points: u64,
    forged: u32,
}

impl<'a> Gain<'a> {
    fn of(game: &'a Game, swap: Move) -> Self {
        let level = game.level();
        let state = game.state();
        let gems_wanted = Color::ALL.map(|color| state.remaining(level, Target::Collect(color)));
        let mut gain = Self {
            game,
            gems_wanted,
            short_fuses: 0,
            for_goals: 0,
            other_blockers: 0,
            columns_opened: 0,
            points: 0,
            forged: 0,
        };
        game.foresee(swap, &mut gain);
        // When the goal is a score, points must decide first.
        if !level.goals.has_targets() {
            gain.other_blockers = 0;
        }
        gain
    }

    fn strike(&mut self, blocker: Blocker, hits: u32) {
        let is_goal = self.game.state().needs(self.game.level(), blocker);
        *if is_goal { &mut self.for_goals } else { &mut self.other_blockers } += hits;
    }

    fn wants(&self, piece: Piece) -> bool {
        Tally::of(piece)
            .is_some_and(|tally| self.game.state().remaining(self.game.level(), Target::Tally(tally)) > 0)
    }

    /// What emptying this cell does for the keys above it and the well over it.
    fn make_way(&mut self, cell: Cell) {
        let level = self.game.level();
        for key in self.game.grid().keys() {
            self.strike(Blocker::Keys, level.way_down(key).contains(cell).into());
        }
        if let Some(well) = level.wells.iter().find(|well| well.column == cell.column()) {
            let is_first = self.columns_opened >> well.column & 1 == 0;
            self.for_goals +=
                u32::from(is_first && well.is_ready(self.game.state()) && self.wants(well.piece));
            self.columns_opened |= 1 << well.column;
        }
    }
}

impl EventSink for Gain<'_> {
    #[inline]
    fn emit(&mut self, event: Event) {
        match event {
            Event::Mechanic(event) => match event.change().fate {
                Fate::Weakened | Fate::Removed => self.strike(event.change().blocker, 1),
                Fate::Added | Fate::Worsened => {}
            },
            Event::Cleared { cell, piece, counted } => {
                let wanted =
                    piece.color().filter(|_| counted).map(|color| &mut self.gems_wanted[color as usize]);
                if let Some(wanted @ 1..) = wanted {
                    *wanted -= 1;
                    self.for_goals += 1;
                }
                self.for_goals += u32::from(self.game.level().goals.clear_gems);
                self.for_goals += u32::from(piece.fuse().is_none() && self.wants(piece));
                self.short_fuses += u32::from(piece.fuse().is_some_and(|fuse| fuse.count() <= Fuse::URGENT));
                self.make_way(cell);
            }
            Event::Forged { piece, .. } => {
                self.forged += 1;
                self.for_goals += u32::from(self.wants(piece));
            }
            Event::Scored(step) => self.points += step.points,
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
            | Event::Tallied { .. }
            | Event::Dealt { .. } => {}
        }
    }
}
