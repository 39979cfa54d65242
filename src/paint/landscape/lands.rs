//! Every land: its shader, its colours and its life. A new one needs only a file of `shaders/scenes` and an entry.

use super::Prop::{FirstPart, SecondPart};
use super::life::Life;
use crate::paint::Backdrop;
use crate::paint::shaders::{Source, glsl};

pub struct Land {
    /// What a chapter's `scene` calls it.
    pub key: &'static str,
    pub shader: Source,
    pub(super) backdrop: Backdrop,
    /// The shader's `TURF`.
    pub(super) turf: u32,
    pub(super) haze: u32,
    pub(super) life: &'static [Life],
}

pub static LANDS: [Land; 6] = [
    Land {
        key: "amethyst-gate",
        shader: glsl!("scenes/amethyst_gate.glsl"),
        backdrop: Backdrop::DUSK,
        turf: 0x3a1d6e,
        haze: 0xe884b8,
        life: &[
            Life::glows(0, 14, 0.035, 0xe8a0ff).travel(0.1, 0.7, 9).sway(0.03), // motes
            Life::glows(1, 5, 0.04, 0xffffff).at(0.0, 0.25).spread(0.8, 0.2).pulse(50), // glints
            Life::glows(2, 7, 0.03, 0x80e0ff).at(0.0, 0.55).spread(0.1, 0.3).travel(0.0, 0.3, 30).sway(0.03),
            Life::new(3, 1, FirstPart, 0.36).at(0.0, 0.55).spin(12), // the whirl
            Life::new(4, 1, SecondPart, 0.13).at(-0.4, 1.13).tilt(-0.6).sway(0.015), // shards
            Life::new(4, 1, SecondPart, 0.13).at(0.4, 1.13).tilt(0.6).sway(0.015),
            Life::new(4, 1, SecondPart, 0.1).at(-0.62, 0.88).tilt(-1.0).sway(0.015),
            Life::new(4, 1, SecondPart, 0.1).at(0.62, 0.88).tilt(1.0).sway(0.015),
        ],
    },
    Land {
        key: "frost-hollow",
        shader: glsl!("scenes/frost_hollow.glsl"),
        backdrop: Backdrop::new(0x11406e, 0x0a1738),
        turf: 0x1d3f74,
        haze: 0x8cc4e8,
        life: &[
            Life::glows(0, 40, 0.026, 0xe0f0ff).travel(-0.2, -1.1, 11).sway(0.04), // snow
            Life::glows(1, 6, 0.11, 0x404858).at(0.07, 0.74).travel(0.16, 0.4, 18).sway(0.015), // smoke
            Life::glows(2, 5, 0.045, 0xffe090).at(0.56, 0.4).spread(0.13, 0.25).pulse(70), // the fir's lights
            Life::new(3, 2, FirstPart, 0.3).at(-0.1, 1.15).spread(0.6, 0.05).travel(0.3, 0.0, 14), // aurora
            Life::new(4, 9, SecondPart, 0.04).travel(-0.2, -0.9, 8).sway(0.05).spin(14), // snowflakes
        ],
    },
    Land {
        key: "ember-mine",
        shader: glsl!("scenes/ember_mine.glsl"),
        backdrop: Backdrop::new(0x561428, 0x1a0a22),
        turf: 0x4a1a28,
        haze: 0xe87858,
        life: &[
            Life::glows(0, 20, 0.028, 0xff9040).travel(0.3, 0.9, 14).sway(0.04), // embers
            Life::glows(1, 1, 0.2, 0x803808).at(-0.22, 0.13).pulse(40),          // the tunnel's lamp
            Life::new(2, 1, FirstPart, 0.16).at(-0.3, 1.16).spin(18),            // the wheel
            Life::new(2, 5, SecondPart, 0.07).at(0.73, 0.55).travel(0.12, 0.35, 20).spin(5), // smoke
            Life::glows(3, 9, 0.03, 0xffb040)
                .at(0.62, 1.05)
                .spread(0.1, 0.0)
                .travel(0.0, 0.35, 60)
                .sway(0.06),
            Life::glows(4, 12, 0.045, 0xffe070).at(-0.2, 0.15).spread(0.65, 0.12).travel(0.0, 0.4, 36), // gold
        ],
    },
    Land {
        key: "iron-keep",
        shader: glsl!("scenes/iron_keep.glsl"),
        backdrop: Backdrop::new(0x303a56, 0x10131f),
        turf: 0x262c4c,
        haze: 0xe8a488,
        life: &[
            Life::glows(0, 14, 0.03, 0xffc860).travel(0.25, 0.1, 16).sway(0.06), // fireflies
            Life::new(0, 1, FirstPart, 0.15).at(-0.02, 1.19).flutter(0.2, 90),   // pennants
            Life::new(2, 1, FirstPart, 0.12).at(0.2, 1.045).flutter(0.2, 100),
            Life::new(2, 1, FirstPart, 0.12).at(-0.27, 0.905).flutter(0.2, 96),
            Life::new(3, 1, FirstPart, 0.12).at(0.43, 0.775).flutter(0.2, 104),
            Life::glows(3, 6, 0.035, 0xffa030).at(-0.46, 0.52).travel(0.04, 0.2, 80).sway(0.015), // the beacon
            Life::new(4, 9, SecondPart, 0.055).at(0.0, 0.3).spread(0.9, 0.2).travel(0.2, 1.0, 6).sway(0.02),
        ],
    },
    Land {
        key: "moss-garden",
        shader: glsl!("scenes/moss_garden.glsl"),
        backdrop: Backdrop::new(0x0f4636, 0x071c22),
        turf: 0x14483c,
        haze: 0xb0e0b8,
        life: &[
            Life::glows(0, 16, 0.032, 0xd8ff80).travel(-0.2, 0.15, 18).sway(0.07), // fireflies
            Life::glows(2, 8, 0.03, 0xc0e8f0).at(0.3, 0.2).spread(0.03, 0.0).travel(0.0, -0.25, 130), // the spring
            Life::new(3, 12, FirstPart, 0.02).at(0.2, 0.75).spread(0.6, 0.1).travel(-0.5, -0.8, 14).spin(30),
            Life::new(4, 5, SecondPart, 0.04).at(-0.1, 0.45).spread(0.7, 0.2).sway(0.14).flutter(0.7, 260),
        ],
    },
    Land {
        key: "star-vault",
        shader: glsl!("scenes/star_vault.glsl"),
        backdrop: Backdrop::new(0x282478, 0x0c0a30),
        turf: 0x1c2060,
        haze: 0x9898ec,
        life: &[
            Life::glows(0, 18, 0.028, 0xc8d8ff).travel(0.0, 0.1, 30), // stardust
            Life::new(0, 1, SecondPart, 0.2).at(-1.2, 1.6).spread(0.8, 0.1).travel(3.2, -0.6, 20).tilt(0.19),
            Life::glows(2, 7, 0.03, 0xffe090).at(0.0, 0.72).spread(0.07, 0.0).travel(0.0, 0.4, 30).sway(0.03),
            Life::glows(3, 1, 0.34, 0x806030).at(0.0, 1.12).pulse(30), // the star
            Life::new(4, 1, FirstPart, 0.3).at(0.0, 1.12).spin(4),     // its moons
        ],
    },
];
