//! What is said of badges, statistics and scenes.

use std::fmt::{self, Display};

use super::daily::medal_name;
use super::{Grouped, counted, joined};
use crate::bot::Medal;
use crate::save::{Badge, Combo, Standing};

pub const COLLECTION: &str = "Collection";
pub const TABS: [&str; 3] = ["Badges", "Stats", "Scenes"];

pub const GAMES: &str = "GAMES";
pub const WINS: &str = "WINS";
pub const LONGEST_CASCADE: &str = "LONGEST CASCADE";
pub const BEST_MOVE: &str = "BEST MOVE";
pub const LONGEST_STREAK: &str = "LONGEST STREAK";
pub const ACCURACY_OVER_TIME: &str = "ACCURACY";
pub const NO_ACCURACY: &str = "Finish a game, and its review will start this plot.";
pub const REVIEWING: &str = "Reviewing your recent games…";

pub const EARLIER_SCENE: &str = "Previous scene";
pub const LATER_SCENE: &str = "Next scene";
pub const USUAL_SCENES: &str = "The usual scenes";
pub const USUAL_SCENES_MEAN: &str = "Zen tours the lands as your score grows.";
pub const SCENE_IS_AWAKE: &str = "Your stars have woken it.";
pub const ASLEEP: &str = "Still asleep";
pub const CHOOSE: &str = "Use in Zen and Blitz";
pub const CHOSEN: &str = "In use in Zen and Blitz";

/// Its name, what a tier asks with `#` for its mark, and what a mark of one asks.
fn texts(badge: Badge) -> [&'static str; 3] {
    match badge {
        Badge::Avalanche => ["Avalanche", "Set off a cascade of # steps.", ""],
        Badge::Jackpot => ["Jackpot", "Score # points in one move.", ""],
        Badge::Fireworks => ["Fireworks", "Fire # specials in one move.", ""],
        Badge::Alchemist => ["Alchemist", "Make # different combos.", ""],
        Badge::Prism => ["Prism", "Make # rainbows.", ""],
        Badge::Hoarder => ["Hoarder", "Clear # gems.", ""],
        Badge::SharpEye => ["Sharp Eye", "Get a review of #% over ten moves or more, without hints.", ""],
        Badge::Swift => ["Swift", "Win with # moves to spare.", ""],
        Badge::PhotoFinish => {
            ["Photo Finish", "Meet the goals on the last move # times.", "Meet the goals on the last move."]
        }
        Badge::Comeback => ["Comeback", "", "Win a level that has beaten you three times."],
        Badge::Wayfarer => ["Wayfarer", "Win # levels of the Journey.", ""],
        Badge::Spelunker => ["Spelunker", "Win # levels of the Depths.", ""],
        Badge::Stargazer => ["Stargazer", "Earn # stars on the maps.", ""],
        Badge::Royalty => ["Royalty", "Earn every crown of # chapters.", "Earn every crown of a chapter."],
        Badge::GoldRush => ["Gold Rush", "Earn gold in # Dailies.", "Earn gold in a Daily."],
        Badge::GiantKiller => ["Giant Killer", "Beat par in # Dailies.", "Beat par in a Daily."],
        Badge::OnARoll => ["On a Roll", "Reach a streak of # Dailies.", ""],
        Badge::Purist => ["Purist", "", "Win a game of Classic."],
        Badge::HighRoller => ["High Roller", "Score # in Cascade.", ""],
        Badge::Climber => ["Climber", "Clear rung # of the Ladder.", ""],
        Badge::Serenity => ["Serenity", "Score # in Zen.", ""],
        Badge::Quicksilver => ["Quicksilver", "Score # in Blitz.", ""],
        Badge::Riddler => ["Riddler", "Solve # puzzles.", ""],
        Badge::Architect => {
            ["Architect", "Make and beat # levels of your own.", "Make and beat a level of your own."]
        }
    }
}

pub fn name(badge: Badge) -> &'static str {
    texts(badge)[0]
}

pub fn task(badge: Badge, mark: u64) -> String {
    let [_, many, one] = texts(badge);
    if mark == 1 { one.into() } else { many.replace('#', &Grouped(mark).to_string()) }
}

pub fn progress(standing: Standing) -> impl Display {
    fmt::from_fn(move |f| match standing.medal() {
        Medal::Gold => f.write_str("Complete"),
        Medal::Unearned | Medal::Bronze | Medal::Silver => {
            write!(f, "{} / {}", Grouped(standing.reached), Grouped(standing.mark()))
        }
    })
}

pub fn so_far(standing: Standing) -> String {
    format!("So far: {}", Grouped(standing.reached))
}

pub fn say_badge(standing: Standing, task: &str) -> String {
    let medal = standing.medal();
    let tier = if medal == Medal::Unearned { "not earned" } else { medal_name(medal) };
    format!("{}, {tier}. {task} {}, button", name(standing.badge), so_far(standing))
}

pub fn earned(count: usize) -> String {
    format!("{count} of {} badges earned", Badge::ALL.len())
}

/// A heading, and a line under it.
pub fn news(risen: &[Standing]) -> [String; 2] {
    match *risen {
        [standing] => {
            let Standing { badge, .. } = standing;
            let mark = badge.marks().0[(standing.medal() as usize).saturating_sub(1)];
            [joined(format!("{} badge", medal_name(standing.medal())), name(badge)), task(badge, mark)]
        }
        _ => {
            let heading = counted(risen.len() as u64, "new badge").to_string();
            let names = Vec::from_iter(risen.iter().map(|standing| name(standing.badge)));
            [heading, if names.len() > 3 { "See them in your Collection.".into() } else { names.join(", ") }]
        }
    }
}

/// `None` once all have been made.
pub fn combos_to_make(made: [bool; Combo::COUNT]) -> Option<String> {
    const NAMES: [&str; Combo::COUNT] = [
        "two lines",
        "line and bomb",
        "two bombs",
        "rainbow and line",
        "rainbow and bomb",
        "two rainbows",
        "two fireflies",
        "firefly and line or bomb",
        "rainbow and firefly",
    ];
    let missing =
        Vec::from_iter(NAMES.into_iter().zip(made).filter(|&(_, is_made)| !is_made).map(|(name, _)| name));
    (!missing.is_empty()).then(|| format!("Still to swap: {}.", missing.join("; ")))
}

pub fn mean_accuracy(mean: u32, games: usize) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{mean}% over {}", counted(games as u64, "game")))
}

pub fn say_accuracies(mean: u32, games: usize, first: u32, latest: u32) -> String {
    format!("Accuracy {}. The earliest was {first}, and the latest {latest}", mean_accuracy(mean, games))
}

pub fn badges_held(count: usize) -> String {
    if count == 0 { TABS[0].into() } else { counted(count as u64, "badge").to_string() }
}
