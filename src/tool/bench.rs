//! The `bench` command: how fast the game's own engine lists, picks and resolves moves on one thread.

use std::hint::black_box;
use std::io::Write;
use std::rc::Rc;
use std::time::{Duration, Instant};

use clap::Args;

use super::Failure;
use crate::board::{Chance, Game, Layout, Level, RuleSet};
use crate::formats::json::Json;

/// The median round is reported, so that a moment of other work on the machine does not count.
const ROUNDS: usize = 5;
const ROUND_TIME: Duration = Duration::from_millis(100);
const BOARDS: [(&str, &RuleSet, u8); 5] = [
    ("classic", &RuleSet::CLASSIC, 8),
    ("classic_12x12", &RuleSet::CLASSIC, 12),
    ("journey", &RuleSet::JOURNEY, 8),
    ("journey_12x12", &RuleSet::JOURNEY, 12),
    ("depths", &RuleSet::DEPTHS, 8),
];

#[derive(Args)]
pub struct Bench {
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy)]
struct Speed {
    moves_a_second: f64,
    cleared_a_move: f64,
}

impl Bench {
    pub(super) fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let rows = BOARDS.map(|(name, rules, side)| {
            (name, measure(&Rc::new(Level { layout: Layout::open(side, side), ..Level::standard(rules, 1) })))
        });
        let [(_, small), (_, large), ..] = rows;
        let cost_ratio = small.moves_a_second / large.moves_a_second;
        let cleared_ratio = large.cleared_a_move / small.cleared_a_move;
        let area_ratio = (12.0 * 12.0) / (8.0 * 8.0);

        if self.json {
            let json = rows.into_iter().fold(Json::object(), |json, (name, speed)| {
                json.with(format!("{name}_moves_per_second"), Json::decimal(speed.moves_a_second, 0))
                    .with(format!("{name}_cleared_per_move"), Json::decimal(speed.cleared_a_move, 2))
            });
            let ratios = Json::object()
                .with("cost", Json::decimal(cost_ratio, 2))
                .with("cleared", Json::decimal(cleared_ratio, 2))
                .with("area", Json::decimal(area_ratio, 2));
            return Ok(writeln!(out, "{}", json.with("classic_12x12_against_8x8", ratios))?);
        }
        writeln!(out, "{:13}  {:>14}  {:>14}", "", "moves a second", "cleared a move")?;
        for (name, Speed { moves_a_second, cleared_a_move }) in rows {
            writeln!(out, "{:13}  {moves_a_second:14.0}  {cleared_a_move:14.2}", name.replace('_', " "))?;
        }
        writeln!(out, "\nA classic move on 12x12 costs {cost_ratio:.2} times one on 8x8.")?;
        Ok(writeln!(out, "It clears {cleared_ratio:.2} times the cells, on {area_ratio:.2} times the area.")?)
    }
}

fn measure(level: &Rc<Level>) -> Speed {
    let mut rounds = [(); ROUNDS].map(|()| play_round(level));
    rounds.sort_by(|a, b| a.moves_a_second.total_cmp(&b.moves_a_second));
    rounds[ROUNDS / 2]
}

/// Plays whole games, so the time includes their deals.
fn play_round(level: &Rc<Level>) -> Speed {
    let mut chance = Chance(1);
    let mut moves = 0;
    let mut cleared = 0;
    let start = Instant::now();
    loop {
        let mut game = Game::new(Rc::clone(level), chance.draw());
        loop {
            let legal = game.legal_moves();
            let Some(swap) = legal.iter().nth(chance.below(legal.len())) else { break };
            game.play(swap, &mut ()).expect("a listed move is legal");
        }
        let state = black_box(game.state());
        moves += u64::from(state.moves_made);
        cleared += state.cleared;
        let elapsed = start.elapsed();
        if elapsed >= ROUND_TIME {
            let moves = moves as f64;
            return Speed {
                moves_a_second: moves / elapsed.as_secs_f64(),
                cleared_a_move: cleared as f64 / moves,
            };
        }
    }
}
