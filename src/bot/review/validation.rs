//! Holds the review against the truth: thousands of fresh play-outs of every legal move, each to the game's end.
//!
//! `cargo test --release --lib review::validation -- --ignored --nocapture` prints the figures of docs/review.md.
//! The truth takes minutes, and does not depend on the review, so it is kept in `GEMFALL_TRUTH`, or else in
//! `target/review-truth`.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::{env, fs};

use super::play_out::Ending;
use super::rival::is_same;
use super::tests::reviewed;
use super::{Grade, Measure, Verdict, WHOLE};
use crate::board::{Chance, Game, Move};
use crate::bot::{Bot, Skill};
use crate::catalog::GameName;

/// Each is played once by each bot.
const LEVELS: [&str; 14] = [
    "journey:4",
    "journey:9",
    "journey:15",
    "journey:20",
    "journey:27",
    "journey:33",
    "journey:34",
    "journey:44",
    "journey:50",
    "journey:55",
    "journey:59",
    "classic",
    "ladder:10",
    "daily:2026-03-14",
];
const MEASURES: [Measure; 3] = [Measure::Win, Measure::Score, Measure::Progress];

/// A bot's game, with the position before each move.
pub(super) fn played(name: &str, skill: Skill, seed: u32) -> (Vec<Game>, Vec<Move>) {
    let mut game = Game::new(Rc::new(GameName::parse(name).unwrap().level()), seed);
    let mut bot = Bot::new(skill, seed);
    let mut positions = Vec::new();
    let mut moves = Vec::new();
    while let Some(swap) = bot.choose(&game) {
        positions.push(game.clone());
        moves.push(swap);
        game.play(swap, &mut ()).unwrap();
    }
    (positions, moves)
}

/// Every legal move, and then each combo the other way round.
fn choices(game: &Game) -> Vec<Move> {
    let legal = || game.legal_moves().iter();
    let combos = legal().filter(|swap| (swap.cells() - game.grid().specials()).is_empty());
    legal().chain(combos.map(Move::reversed)).collect()
}

/// The mean of each of [`MEASURES`] after `swap`. Every play-out has a seed of its own.
fn true_values(position: &Game, swap: Move, play_outs: u32, chance: &mut Chance) -> [f64; 3] {
    let mut means = [0.0; 3];
    for _ in 0..play_outs {
        let mut game = position.imagined(chance.draw());
        let mut bot = Bot::new(Skill::Casual, chance.draw());
        let mut next = Some(swap);
        while let Some(swap) = next {
            game.play(swap, &mut ()).unwrap();
            next = bot.choose(&game);
        }
        for (mean, measure) in means.iter_mut().zip(MEASURES) {
            *mean += Ending::of(&game).value(measure) as f64 / f64::from(play_outs);
        }
    }
    means
}

/// For each turn, the values of each of its [`choices`].
type Truth = Vec<Vec<[f64; 3]>>;

fn truth(positions: &[Game], play_outs: u32, seed: u32, file: Option<PathBuf>) -> Truth {
    if let Some(text) = file.as_ref().and_then(|file| fs::read_to_string(file).ok()) {
        return serde_json::from_str(&text).unwrap();
    }
    let mut chance = Chance(Chance(seed ^ 0x7275_7468).draw());
    let of_turn = |position: &Game| {
        choices(position)
            .into_iter()
            .map(|swap| true_values(position, swap, play_outs, &mut chance))
            .collect()
    };
    let truth: Truth = positions.iter().map(of_turn).collect();
    if let Some(file) = file {
        fs::write(file, serde_json::to_string(&truth).unwrap()).unwrap();
    }
    truth
}

#[derive(Debug, Default)]
struct Tally {
    games: u32,
    /// Indexed by measure.
    turns: [u32; 3],
    called: u32,
    called_wrongly: u32,
    blunders: u32,
    blunders_found: u32,
    /// Indexed by skill.
    accuracy: [f64; 3],
    /// The sum, in points, of how far each chance of winning is from the truth.
    error: f64,
}

impl Tally {
    fn of(levels: &[&str], play_outs: u32, folder: Option<&Path>) -> Self {
        let mut tally = Self::default();
        for name in levels {
            for skill in Skill::ALL {
                tally.games += 1;
                let seed = 7_000 + tally.games;
                let (positions, moves) = played(name, skill, seed);
                let file = format!("{}-{}-{seed}-{play_outs}.json", name.replace(':', "-"), skill.name());
                let truth = truth(&positions, play_outs, seed, folder.map(|folder| folder.join(file)));
                let findings = reviewed(&positions[0], &moves);
                for ((position, verdict), values) in positions.iter().zip(&findings.verdicts).zip(&truth) {
                    tally.add(position, verdict, values);
                }
                let accuracy = findings.summary.unwrap().accuracy.unwrap();
                tally.accuracy[skill as usize] += points(accuracy as f64) / levels.len() as f64;
            }
        }
        tally
    }

    fn add(&mut self, position: &Game, verdict: &Verdict, values: &[[f64; 3]]) {
        let played = choices(position).iter().position(|&swap| is_same(position, swap, verdict.played));
        let played = values[played.unwrap()];
        let loss = |measure: Measure| {
            let best = values.iter().map(|values| values[measure as usize]).fold(0.0, f64::max);
            100.0 * (best - played[measure as usize]) / measure.whole(best as i64) as f64
        };
        let is_called = verdict.grade >= Grade::Mistake;
        // A lost chance of winning counts even where the review chose to look at something else.
        let is_blunder = loss(verdict.measure).max(loss(Measure::Win)) >= 20.0;
        self.turns[verdict.measure as usize] += 1;
        self.called += u32::from(is_called);
        self.called_wrongly += u32::from(is_called && loss(verdict.measure) < 3.0);
        self.blunders += u32::from(is_blunder);
        self.blunders_found += u32::from(is_blunder && is_called);
        if verdict.measure == Measure::Win {
            self.error += points(verdict.value as f64 - played[Measure::Win as usize]).abs();
        }
    }

    fn check(&self) {
        assert!(self.blunders >= 5, "too few blunders to tell: {self:?}");
        assert!(self.called_wrongly * 100 <= self.called * 5, "{self:?}");
        assert!(self.blunders_found * 100 >= self.blunders * 90, "{self:?}");
        let [random, casual, expert] = self.accuracy;
        assert!(expert > casual.max(random), "{self:?}");
    }
}

fn points(ten_thousandths: f64) -> f64 {
    100.0 * ten_thousandths / WHOLE as f64
}

#[test]
fn a_few_short_games_are_graded_as_the_truth_has_it() {
    Tally::of(&["journey:24", "journey:27"], 100, None).check();
}

#[test]
#[ignore = "takes minutes the first time"]
fn many_games_are_graded_as_the_truth_has_it() {
    let folder = env::var_os("GEMFALL_TRUTH").map_or(PathBuf::from("target/review-truth"), PathBuf::from);
    fs::create_dir_all(&folder).unwrap();
    let tally = Tally::of(&LEVELS, 2_000, Some(&folder));
    let [win, score, progress] = tally.turns;
    let [random, casual, expert] = tally.accuracy;
    println!("{} games; turns judged by win {win}, score {score}, progress {progress}", tally.games);
    println!(
        "called a mistake or blunder: {}; of those, lost under 3: {}",
        tally.called, tally.called_wrongly
    );
    println!("lost 20 or more: {}; of those, called: {}", tally.blunders, tally.blunders_found);
    println!("mean accuracy: random {random:.1}, casual {casual:.1}, expert {expert:.1}");
    println!("mean error of a chance of winning: {:.1} points", tally.error / f64::from(win));
    tally.check();
    // One game's accuracy varies by more than these two differ, so only many games can tell them apart.
    assert!(casual > random);
}
