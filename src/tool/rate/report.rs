//! How a rating is printed.

use std::io::{self, Write};

use crate::board::Level;
use crate::bot::rating::{Advice, LONGEST_MOVES, Lack, Rating, Wins, casual_aim_percent};
use crate::formats::json::Json;
use crate::tool::play::goal_name;

const RATE_PLACES: u32 = 5;

pub struct Report {
    pub label: String,
    pub level: Level,
    pub rating: Rating,
}

impl Report {
    fn win_rate(&self, wins: &Wins) -> f64 {
        wins.games.len() as f64 / f64::from(self.rating.games)
    }

    /// The goal that most often goes unmet, and in how many games.
    fn most_unmet(&self, wins: &Wins) -> Option<(String, u32)> {
        let (lack, games) = wins.most_lacked(&self.level)?;
        let name = match lack {
            Lack::Target(target) => goal_name(target),
            Lack::Score => "score".into(),
            Lack::Time => "a fuse blew".into(),
        };
        Some((name, games as u32))
    }

    fn by_skill(&self, value: impl Fn(&Wins) -> Json) -> Json {
        self.rating
            .wins
            .iter()
            .fold(Json::object(), |json, (skill, wins)| json.with(skill.name(), value(wins)))
    }

    pub fn to_json(&self) -> Json {
        let best = self.rating.best().map(|win| {
            Json::object()
                .with("seed", win.seed)
                .with("moves", win.moves.iter().map(ToString::to_string).collect::<Json>())
                .with("score", win.score)
                .with("stars", win.stars)
        });
        let describe = |wins: &Wins| {
            let unmet = self
                .most_unmet(wins)
                .map(|(goal, games)| Json::object().with("goal", goal).with("games", games));
            Json::object()
                .with("median_score", wins.median_score())
                .with("median_spare_moves", wins.median_spare_moves())
                .with("by_stars", Json::from_iter(wins.by_stars()))
                .with("most_unmet", unmet)
        };
        let suggestion = |advice: &Advice| {
            Json::object().with("moves", advice.moves).with("stars", advice.stars.map(Json::from_iter))
        };
        Json::object()
            .with("level", self.label.as_str())
            .with("games", self.rating.games)
            .with("win_rate", self.by_skill(|wins| Json::decimal(self.win_rate(wins), RATE_PLACES)))
            .with("wins", self.by_skill(describe))
            .with("best", best)
            .with_some("suggested", self.rating.advice.as_ref().map(|advice| advice.as_ref().map(suggestion)))
    }

    fn note(&self) -> Option<String> {
        if !self.level.goals.exist() {
            return Some("it has no goal, so there is nothing to win".into());
        }
        let aim = casual_aim_percent(&self.level);
        Some(match self.rating.advice.as_ref()? {
            None => format!("even {LONGEST_MOVES} moves do not give casual {aim}% of wins; ease the goals"),
            Some(Advice { moves, stars }) => {
                let stars = stars.map(|stars| format!(", \"stars\": {stars:?}")).unwrap_or_default();
                format!("for casual to win {aim}%, try \"moves\": {moves}{stars}")
            }
        })
    }
}

pub fn write_table(reports: &[Report], out: &mut impl Write) -> io::Result<()> {
    let width = reports.iter().map(|report| report.label.chars().count()).fold("level".len(), usize::max);
    let mut row = |[level, bot, wins, score, spare, stars, unmet]: [&str; 7]| {
        writeln!(out, "{level:width$}  {bot:6}  {wins:>6}  {score:>8}  {spare:>11}  {stars:>14}  {unmet}")
    };
    let shown = |value: Option<u64>| value.map_or("-".into(), |value| value.to_string());
    row(["level", "bot", "wins", "score", "spare moves", "1/2/3 stars", "most often unmet"])?;
    for report in reports {
        for (index, (skill, wins)) in report.rating.wins.iter().enumerate() {
            let stars = match wins.by_stars() {
                [0, 0, 0] => "-".into(),
                [one, two, three] => format!("{one}/{two}/{three}"),
            };
            row([
                if index == 0 { &report.label } else { "" },
                skill.name(),
                &format!("{:.1}%", 100.0 * report.win_rate(wins)),
                &shown(wins.median_score()),
                &shown(wins.median_spare_moves()),
                &stars,
                &report.most_unmet(wins).map_or("-".into(), |(goal, games)| format!("{goal} ({games})")),
            ])?;
        }
    }
    let games = reports.first().map_or(0, |report| report.rating.games);
    writeln!(out, "\nGames for each bot: {games}. Score and spare moves are the medians of its wins.")?;
    let mut notes = reports.iter().filter_map(|report| Some((&report.label, report.note()?)));
    notes.try_for_each(|(label, note)| writeln!(out, "{label}: {note}"))
}
