//! Rates Blitz, which nobody wins: each bot plays at three paces, and its mean score is reported.

use std::io::{self, Write};

use crate::bot::rating::Seeds;
use crate::bot::{Bot, Skill};
use crate::catalog::GameName;
use crate::formats::json::Json;
use crate::session::Session;

const THOUGHTS_MS: [u32; 3] = [500, 1_000, 2_000];

/// The means of one bot at one pace.
pub struct Pace {
    skill: Skill,
    thought_ms: u32,
    score: u64,
    moves: u64,
}

pub fn rate(skills: &[Skill], seeds: Seeds) -> Vec<Pace> {
    std::thread::scope(|scope| {
        let paces = skills.iter().flat_map(|&skill| THOUGHTS_MS.map(|thought_ms| (skill, thought_ms)));
        let threads: Vec<_> =
            paces.map(|(skill, thought_ms)| scope.spawn(move || measure(skill, thought_ms, seeds))).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    })
}

fn measure(skill: Skill, thought_ms: u32, seeds: Seeds) -> Pace {
    let mut score = 0;
    let mut moves = 0;
    for seed in (0..seeds.count).map(|game| seeds.first.wrapping_add(game)) {
        let mut session = Session::named(GameName::Blitz, seed);
        let mut bot = Bot::new(skill, seed);
        session.think(thought_ms, &mut ());
        while bot.choose(session.game()).is_some_and(|swap| session.play(swap, &mut ()).is_ok()) {
            session.think(thought_ms, &mut ());
        }
        score += session.score();
        moves += session.log().moves.len() as u64;
    }
    let games = u64::from(seeds.count);
    Pace { skill, thought_ms, score: score / games, moves: moves / games }
}

pub fn to_json(paces: &[Pace]) -> Json {
    let paces = paces.iter().map(|pace| {
        Json::object()
            .with("bot", pace.skill.name())
            .with("thought_ms", pace.thought_ms)
            .with("score", pace.score)
            .with("moves", pace.moves)
    });
    Json::object().with("level", GameName::Blitz.to_string()).with("paces", Json::from_iter(paces))
}

pub fn write_table(paces: &[Pace], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "blitz   ms a move    score  moves")?;
    paces.iter().try_for_each(|Pace { skill, thought_ms, score, moves }| {
        writeln!(out, "{:6}  {thought_ms:9}  {score:7}  {moves:5}", skill.name())
    })
}
