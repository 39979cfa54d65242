//! What is said of badges, statistics and scenes.

use std::fmt::{self, Display};

use super::daily::medal_name;
use super::{Grouped, Message, in_a_row, joined, say_button, sentences};
use crate::bot::Medal;
use crate::save::{Badge, Combo, Standing};

pub const COLLECTION: Message = message!("Collection");
pub const TABS: [Message; 3] = [message!("Badges"), message!("Stats"), message!("Scenes")];

pub const GAMES: Message = message!("GAMES");
pub const WINS: Message = message!("WINS");
pub const LONGEST_CASCADE: Message = message!("LONGEST CASCADE");
pub const BEST_MOVE: Message = message!("BEST MOVE");
pub const LONGEST_STREAK: Message = message!("LONGEST STREAK");
pub const ACCURACY_OVER_TIME: Message = message!("ACCURACY");
pub const NO_ACCURACY: Message = message!("Finish a game, and its review will start this plot.");
pub const REVIEWING: Message = message!("Reviewing your recent games…");

pub const EARLIER_SCENE: Message = message!("Previous scene");
pub const LATER_SCENE: Message = message!("Next scene");
pub const USUAL_SCENES: Message = message!("The usual scenes");
pub const USUAL_SCENES_MEAN: Message = message!("Or choose a land that your stars have woken.");
pub const SCENE_IS_AWAKE: Message = message!("Your stars have woken it.");
pub const ASLEEP: Message = message!("Still asleep");
pub const CHOOSE: Message = message!("Use in Zen and Blitz");
pub const CHOSEN: Message = message!("In use in Zen and Blitz");

pub fn name(badge: Badge) -> &'static str {
    match badge {
        Badge::Avalanche => text!("badge": "Avalanche"),
        Badge::Jackpot => text!("badge": "Jackpot"),
        Badge::Fireworks => text!("badge": "Fireworks"),
        Badge::Alchemist => text!("badge": "Alchemist"),
        Badge::Prism => text!("badge": "Prism"),
        Badge::Hoarder => text!("badge": "Hoarder"),
        Badge::SharpEye => text!("badge": "Sharp Eye"),
        Badge::Swift => text!("badge": "Swift"),
        Badge::PhotoFinish => text!("badge": "Photo Finish"),
        Badge::Comeback => text!("badge": "Comeback"),
        Badge::Wayfarer => text!("badge": "Wayfarer"),
        Badge::Spelunker => text!("badge": "Spelunker"),
        Badge::Stargazer => text!("badge": "Stargazer"),
        Badge::Royalty => text!("badge": "Royalty"),
        Badge::GoldRush => text!("badge": "Gold Rush"),
        Badge::GiantKiller => text!("badge": "Giant Killer"),
        Badge::OnARoll => text!("badge": "On a Roll"),
        Badge::Purist => text!("badge": "Purist"),
        Badge::HighRoller => text!("badge": "High Roller"),
        Badge::Climber => text!("badge": "Climber"),
        Badge::Serenity => text!("badge": "Serenity"),
        Badge::Quicksilver => text!("badge": "Quicksilver"),
        Badge::Riddler => text!("badge": "Riddler"),
        Badge::Architect => text!("badge": "Architect"),
    }
}

/// What a tier asks for.
pub fn task(badge: Badge, count: u64) -> String {
    match badge {
        Badge::Avalanche => {
            say!(["Set off a cascade of {count} step.", "Set off a cascade of {count} steps."], count)
        }
        Badge::Jackpot => {
            say!(["Score {count} point in one move.", "Score {count} points in one move."], count)
        }
        Badge::Fireworks => {
            say!(["Fire {count} special in one move.", "Fire {count} specials in one move."], count)
        }
        Badge::Alchemist => say!(["Make {count} different combo.", "Make {count} different combos."], count),
        Badge::Prism => say!(["Make {count} rainbow.", "Make {count} rainbows."], count),
        Badge::Hoarder => say!(["Clear {count} gem.", "Clear {count} gems."], count),
        Badge::SharpEye => {
            say!("Get a review of {mark}% over ten moves or more, without hints.", mark = Grouped(count))
        }
        Badge::Swift => say!(["Win with {count} move to spare.", "Win with {count} moves to spare."], count),
        Badge::PhotoFinish if count == 1 => text!("Meet the goals on the last move.").into(),
        Badge::PhotoFinish => say!(
            [
                "Meet the goals on the last move {count} time.",
                "Meet the goals on the last move {count} times."
            ],
            count
        ),
        Badge::Comeback => text!("Win a level that has beaten you three times.").into(),
        Badge::Wayfarer => {
            say!(["Win {count} level of the Journey.", "Win {count} levels of the Journey."], count)
        }
        Badge::Spelunker => {
            say!(["Win {count} level of the Depths.", "Win {count} levels of the Depths."], count)
        }
        Badge::Stargazer => {
            say!(["Earn {count} star on the maps.", "Earn {count} stars on the maps."], count)
        }
        Badge::Royalty if count == 1 => text!("Earn every crown of a chapter.").into(),
        Badge::Royalty => {
            say!(["Earn every crown of {count} chapter.", "Earn every crown of {count} chapters."], count)
        }
        Badge::GoldRush if count == 1 => text!("Earn gold in a Daily.").into(),
        Badge::GoldRush => say!(["Earn gold in {count} Daily.", "Earn gold in {count} Dailies."], count),
        Badge::GiantKiller if count == 1 => text!("Beat par in a Daily.").into(),
        Badge::GiantKiller => say!(["Beat par in {count} Daily.", "Beat par in {count} Dailies."], count),
        Badge::OnARoll => {
            say!(["Reach a streak of {count} Daily.", "Reach a streak of {count} Dailies."], count)
        }
        Badge::Purist => text!("Win a game of Classic.").into(),
        Badge::HighRoller => say!(["Score {count} in Cascade.", "Score {count} in Cascade."], count),
        Badge::Climber => say!("Clear rung {mark} of the Ladder.", mark = Grouped(count)),
        Badge::Serenity => say!(["Score {count} in Zen.", "Score {count} in Zen."], count),
        Badge::Quicksilver => say!(["Score {count} in Blitz.", "Score {count} in Blitz."], count),
        Badge::Riddler => say!(["Solve {count} puzzle.", "Solve {count} puzzles."], count),
        Badge::Architect if count == 1 => text!("Make and beat a level of your own.").into(),
        Badge::Architect => say!(
            ["Make and beat {count} level of your own.", "Make and beat {count} levels of your own."],
            count
        ),
    }
}

pub fn progress(standing: Standing) -> impl Display {
    fmt::from_fn(move |f| match standing.medal() {
        Medal::Gold => f.write_str(text!("badge": "Complete")),
        Medal::Unearned | Medal::Bronze | Medal::Silver => {
            write!(f, "{} / {}", Grouped(standing.reached), Grouped(standing.mark()))
        }
    })
}

pub fn so_far(standing: Standing) -> String {
    say!("So far: {reached}", reached = Grouped(standing.reached))
}

pub fn say_badge(standing: Standing, task: &str) -> String {
    let medal = standing.medal();
    let tier = if medal == Medal::Unearned { text!("not earned") } else { medal_name(medal) };
    let title = in_a_row(&[name(standing.badge).into(), tier.into()]);
    sentences(&[&title, task, &say_button(&so_far(standing), "")])
}

pub fn earned(count: usize) -> String {
    say!("{earned} of {all} badges earned", earned = count, all = Badge::ALL.len())
}

/// A heading, and a line under it.
pub fn news(risen: &[Standing]) -> [String; 2] {
    match *risen {
        [standing] => {
            let Standing { badge, .. } = standing;
            let mark = badge.marks().0[(standing.medal() as usize).saturating_sub(1)];
            [joined(tier_name(standing.medal()), name(badge)), task(badge, mark)]
        }
        _ => {
            let heading = say!(["{count} new badge", "{count} new badges"], count = risen.len());
            let names = Vec::from_iter(risen.iter().map(|standing| name(standing.badge).into()));
            [
                heading,
                if names.len() > 3 { text!("See them in your Collection.").into() } else { in_a_row(&names) },
            ]
        }
    }
}

fn tier_name(medal: Medal) -> &'static str {
    match medal {
        Medal::Unearned | Medal::Bronze => text!("Bronze badge"),
        Medal::Silver => text!("Silver badge"),
        Medal::Gold => text!("Gold badge"),
    }
}

/// `None` once all have been made.
pub fn combos_to_make(made: [bool; Combo::COUNT]) -> Option<String> {
    const NAMES: [Message; Combo::COUNT] = [
        message!("two lines"),
        message!("line and bomb"),
        message!("two bombs"),
        message!("rainbow and line"),
        message!("rainbow and bomb"),
        message!("two rainbows"),
        message!("two fireflies"),
        message!("firefly and line or bomb"),
        message!("rainbow and firefly"),
    ];
    let missing = Vec::from_iter(
        NAMES.into_iter().zip(made).filter(|&(_, is_made)| !is_made).map(|(name, _)| name.into()),
    );
    (!missing.is_empty()).then(|| say!("Still to swap: {combos}.", combos = in_a_row(&missing)))
}

pub fn mean_accuracy(mean: u32, games: usize) -> impl Display {
    fmt::from_fn(move |f| {
        phrase!(["{mean}% over {count} game", "{mean}% over {count} games"], count = games, mean).fmt(f)
    })
}

pub fn say_accuracies(mean: u32, games: usize, first: u32, latest: u32) -> String {
    say!(
        [
            "Accuracy {mean}% over {count} game. The earliest was {first}, and the latest {latest}.",
            "Accuracy {mean}% over {count} games. The earliest was {first}, and the latest {latest}."
        ],
        count = games,
        mean,
        first,
        latest
    )
}

pub fn badges_held(count: usize) -> String {
    if count == 0 { TABS[0].into() } else { say!(["{count} badge", "{count} badges"], count) }
}
