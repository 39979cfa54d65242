//! What is said of the lands: on the map, as a landmark wakes, and at a campaign's end.

use super::{Message, in_a_row, say_stars, sentences};

pub const ENDING: Message = message!("Celebrate");
/// A button that goes to a level with stars still to earn.
pub const MISSING_STARS: Message = message!("Missing stars");
pub const EVERY_STAR: Message = message!("You have every star!");
pub const STARS_WON: Message = message!("STARS");
pub const CROWNS_WON: Message = message!("CROWNS");

/// What happens at each stage from the first, by a chapter's `scene`.
const WAKINGS: [(&str, [Message; 4]); 12] = [
    (
        "amethyst-gate",
        [
            message!("The crystals glow!"),
            message!("The runes burn!"),
            message!("The gate opens!"),
            message!("The gate is crowned!"),
        ],
    ),
    (
        "frost-hollow",
        [
            message!("The hearth is lit!"),
            message!("The lanterns shine!"),
            message!("The aurora blazes!"),
            message!("A star tops the fir!"),
        ],
    ),
    (
        "ember-mine",
        [
            message!("The lamps are lit!"),
            message!("The wheel turns!"),
            message!("The lava flows!"),
            message!("The mine strikes gold!"),
        ],
    ),
    (
        "iron-keep",
        [
            message!("The gate is lit!"),
            message!("Every window shines!"),
            message!("The banners fly!"),
            message!("The festival begins!"),
        ],
    ),
    (
        "moss-garden",
        [
            message!("The old tree stirs!"),
            message!("The spring runs!"),
            message!("The tree is in bloom!"),
            message!("A rainbow rises!"),
        ],
    ),
    (
        "star-vault",
        [
            message!("The halls are lit!"),
            message!("The dome opens!"),
            message!("A star is born!"),
            message!("The stars align!"),
        ],
    ),
    (
        "glowworm-grotto",
        [
            message!("The glowworms wake!"),
            message!("Lanterns float out!"),
            message!("The lighthouse shines!"),
            message!("The lake is aglow!"),
        ],
    ),
    (
        "titans-quarry",
        [
            message!("The masons return!"),
            message!("The runes burn!"),
            message!("The titan wakes!"),
            message!("The titan is crowned!"),
        ],
    ),
    (
        "sunken-gates",
        [
            message!("The rings glimmer!"),
            message!("The gates open!"),
            message!("The river leaps!"),
            message!("The jellyfish rise!"),
        ],
    ),
    (
        "brass-works",
        [
            message!("The furnace roars!"),
            message!("The gears turn!"),
            message!("The belt runs!"),
            message!("The bell rings!"),
        ],
    ),
    (
        "wishing-well",
        [
            message!("The mushrooms glow!"),
            message!("The well fills!"),
            message!("The wishes rise!"),
            message!("A moon is granted!"),
        ],
    ),
    (
        "dragons-hoard",
        [
            message!("The braziers burn!"),
            message!("An eye opens!"),
            message!("The dragon rears!"),
            message!("It breathes fire!"),
        ],
    ),
];

pub fn waking(scene: &str, stage: u8) -> &'static str {
    let stages = WAKINGS.iter().find(|(key, _)| *key == scene);
    stages
        .and_then(|(_, stages)| stages.get(usize::from(stage).wrapping_sub(1)))
        .map_or(text!("The land wakes!"), |waking| waking.text())
}

/// For a landmark at `stage`, whose next is `missing` stars away.
pub fn next_stage(missing: Option<u32>, stage: u8) -> String {
    match (missing, stage) {
        (None, _) => text!("Every star is yours").into(),
        (Some(count), 0) => say!(["Wakes in {count} star", "Wakes in {count} stars"], count),
        (Some(count), 1 | 2) => {
            say!(["Wakes further in {count} star", "Wakes further in {count} stars"], count)
        }
        (Some(count), _) => {
            say!(["A last flourish in {count} star", "A last flourish in {count} stars"], count)
        }
    }
}

pub fn stars_of(count: u32, most: u32) -> String {
    say!(["{earned} of {count} star", "{earned} of {count} stars"], count = most, earned = count)
}

pub fn stars(count: u32) -> String {
    say!(["{count} star", "{count} stars"], count)
}

pub fn stars_out_of(count: u32, most: u32) -> String {
    format!("{count} / {most}")
}

pub fn chapter(number: usize) -> String {
    say!("CHAPTER {number}", number)
}

pub fn locked(level: u32) -> String {
    say!("Win level {number} to open this one.", number = level - 1)
}

pub fn say_standing_in_chapter(stars: u32, most: u32, next_stage: &str) -> String {
    sentences(&[&stars_of(stars, most), next_stage])
}

/// Said of a level on the map.
pub fn say_level(stars: u8, is_locked: bool, is_hard: bool, has_crown: bool) -> String {
    let mut parts = Vec::from_iter(is_hard.then(|| text!("hard").into()));
    parts.push(if is_locked { text!("locked").into() } else { say_stars(stars) });
    parts.extend(has_crown.then(|| text!("crowned").into()));
    in_a_row(&parts)
}

pub fn farewell(missing_stars: u32) -> String {
    match missing_stars {
        0 => text!("Every star is won, and every land awake. Thank you for playing!").into(),
        count => say!(
            [
                "You reached the road's end, with {count} star still out there.",
                "You reached the road's end, with {count} stars still out there."
            ],
            count
        ),
    }
}
