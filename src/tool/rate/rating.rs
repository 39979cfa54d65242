//! What was measured on one level, and how it is printed.

use std::io::{self, Write};

use super::advice::{Advice, LONGEST_MOVES, casual_aim_percent};
use super::games::{Win, percentile};
use crate::board::Level;
use crate::bot::Skill;
use crate::formats::json::Json;

const RATE_PLACES: u32 = 5;

pub struct Rating {
    pub label: String,
    pub level: Level,
    pub games: u32,
    pub wins: Vec<(Skill, Vec<Win>)>,
    /// `None` if none was sought, and `Some(None)` if the level is too hard for any.
    pub advice: Option<Option<Advice>>,
}

fn median_score(wins: &[Win]) -> Option<u64> {
    percentile(wins.iter().map(|win| win.score), 50)
}

fn median_spare_moves(wins: &[Win]) -> Option<u64> {
    percentile(wins.iter().filter_map(|win| win.spare_moves.map(u64::from)), 50)
}

/// How many wins earned one, two and three stars.
fn by_stars(wins: &[Win]) -> [u32; 3] {
    [1, 2, 3].map(|stars| wins.iter().filter(|win| win.stars == stars).count() as u32)
}

impl Rating {
    fn win_rate(&self, wins: &[Win]) -> f64 {
        wins.len() as f64 / f64::from(self.games)
    }

    fn by_skill(&self, value: impl Fn(&[Win]) -> Json) -> Json {
        self.wins.iter().fold(Json::object(), |json, (skill, wins)| json.with(skill.name(), value(wins)))
    }

    pub fn to_json(&self) -> Json {
        let best = self.wins.iter().flat_map(|(_, wins)| wins).max_by_key(|win| win.score).map(|win| {
            Json::object()
                .with("seed", win.seed)
                .with("moves", win.moves.iter().map(ToString::to_string).collect::<Json>())
                .with("score", win.score)
                .with("stars", win.stars)
        });
        let describe = |wins: &[Win]| {
            Json::object()
                .with("median_score", median_score(wins))
                .with("median_spare_moves", median_spare_moves(wins))
                .with("by_stars", Json::from_iter(by_stars(wins)))
        };
        let suggestion = |advice: &Advice| {
            Json::object().with("moves", advice.moves).with("stars", advice.stars.map(Json::from_iter))
        };
        Json::object()
            .with("level", self.label.as_str())
            .with("games", self.games)
            .with("win_rate", self.by_skill(|wins| Json::decimal(self.win_rate(wins), RATE_PLACES)))
            .with("wins", self.by_skill(describe))
            .with("best", best)
            .with_some("suggested", self.advice.as_ref().map(|advice| advice.as_ref().map(suggestion)))
    }

    fn note(&self) -> Option<String> {
        if !self.level.goals.exist() {
            return Some("it has no goal, so there is nothing to win".into());
        }
        let aim = casual_aim_percent(&self.level);
        Some(match self.advice.as_ref()? {
            None => format!("even {LONGEST_MOVES} moves do not give casual {aim}% of wins; ease the goals"),
            Some(Advice { moves, stars }) => {
                let stars = stars.map(|stars| format!(", \"stars\": {stars:?}")).unwrap_or_default();
                format!("for casual to win {aim}%, try \"moves\": {moves}{stars}")
            }
        })
    }
}

pub fn write_table(ratings: &[Rating], out: &mut impl Write) -> io::Result<()> {
    let width = ratings.iter().map(|rating| rating.label.chars().count()).fold("level".len(), usize::max);
    let mut row = |[level, bot, wins, score, spare, stars]: [&str; 6]| {
        writeln!(out, "{level:width$}  {bot:6}  {wins:>6}  {score:>8}  {spare:>11}  {stars:>14}")
    };
    let shown = |value: Option<u64>| value.map_or("-".into(), |value| value.to_string());
    row(["level", "bot", "wins", "score", "spare moves", "1/2/3 stars"])?;
    for rating in ratings {
        for (index, (skill, wins)) in rating.wins.iter().enumerate() {
            let stars = match by_stars(wins) {
                [0, 0, 0] => "-".into(),
                [one, two, three] => format!("{one}/{two}/{three}"),
            };
            row([
                if index == 0 { &rating.label } else { "" },
                skill.name(),
                &format!("{:.1}%", 100.0 * rating.win_rate(wins)),
                &shown(median_score(wins)),
                &shown(median_spare_moves(wins)),
                &stars,
            ])?;
        }
    }
    let games = ratings.first().map_or(0, |rating| rating.games);
    writeln!(out, "\nGames for each bot: {games}. Score and spare moves are the medians of its wins.")?;
    let mut notes = ratings.iter().filter_map(|rating| Some((&rating.label, rating.note()?)));
    notes.try_for_each(|(label, note)| writeln!(out, "{label}: {note}"))
}
