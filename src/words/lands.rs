//! What is said of the lands: on the map, as a landmark wakes, and at a campaign's end.

use super::{counted, say_stars};

pub const ENDING: &str = "Celebrate";
pub const MISSING_STARS: &str = "Missing stars";
pub const EVERY_STAR: &str = "You have every star!";
pub const STARS_WON: &str = "STARS";
pub const CROWNS_WON: &str = "CROWNS";

/// What happens at each stage from the first, by a chapter's `scene`.
const WAKINGS: [(&str, [&str; 4]); 12] = [
    ("amethyst-gate", ["The crystals glow!", "The runes burn!", "The gate opens!", "The gate is crowned!"]),
    (
        "frost-hollow",
        ["The hearth is lit!", "The lanterns shine!", "The aurora blazes!", "A star tops the fir!"],
    ),
    ("ember-mine", ["The lamps are lit!", "The wheel turns!", "The lava flows!", "The mine strikes gold!"]),
    ("iron-keep", ["The gate is lit!", "Every window shines!", "The banners fly!", "The festival begins!"]),
    ("moss-garden", ["The old tree stirs!", "The spring runs!", "The tree is in bloom!", "A rainbow rises!"]),
    ("star-vault", ["The halls are lit!", "The dome opens!", "A star is born!", "The stars align!"]),
    (
        "glowworm-grotto",
        ["The glowworms wake!", "Lanterns float out!", "The lighthouse shines!", "The lake is aglow!"],
    ),
    ("titans-quarry", ["The masons return!", "The runes burn!", "The titan wakes!", "The titan is crowned!"]),
    ("sunken-gates", ["The rings glimmer!", "The gates open!", "The river leaps!", "The jellyfish rise!"]),
    ("brass-works", ["The furnace roars!", "The gears turn!", "The belt runs!", "The bell rings!"]),
    ("wishing-well", ["The mushrooms glow!", "The well fills!", "The wishes rise!", "A moon is granted!"]),
    ("dragons-hoard", ["The braziers burn!", "An eye opens!", "The dragon rears!", "It breathes fire!"]),
];

pub fn waking(scene: &str, stage: u8) -> &'static str {
    let stages = WAKINGS.iter().find(|(key, _)| *key == scene);
    stages
        .and_then(|(_, stages)| stages.get(usize::from(stage).wrapping_sub(1)))
        .unwrap_or(&"The land wakes!")
}

/// For a landmark at `stage`, whose next is `missing` stars away.
pub fn next_stage(missing: Option<u32>, stage: u8) -> String {
    match (missing.map(|stars| counted(stars.into(), "star")), stage) {
        (None, _) => "Every star is yours".into(),
        (Some(stars), 0) => format!("Wakes in {stars}"),
        (Some(stars), 1 | 2) => format!("Wakes further in {stars}"),
        (Some(stars), _) => format!("A last flourish in {stars}"),
    }
}

pub fn stars_of(count: u32, most: u32) -> String {
    format!("{count} of {most} stars")
}

pub fn say_standing_in_chapter(stars: u32, most: u32, next_stage: &str) -> String {
    format!("{}. {next_stage}", stars_of(stars, most))
}

pub fn say_level(stars: u8, is_locked: bool, is_hard: bool, has_crown: bool) -> String {
    let state = if is_locked { "locked".into() } else { say_stars(stars) };
    format!("{}{state}{}", if is_hard { "hard, " } else { "" }, if has_crown { ", crowned" } else { "" })
}

pub fn farewell(missing_stars: u32) -> String {
    match missing_stars {
        0 => "Every star is won, and every land awake. Thank you for playing!".into(),
        stars => {
            format!("You reached the road's end, with {} still out there.", counted(stars.into(), "star"))
        }
    }
}
