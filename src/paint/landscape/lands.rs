//! Every land: its shader, its colours and its life.

use super::Prop::{FirstPart, SecondPart};
use super::life::Life;
use crate::paint::Backdrop;

pub struct Land {
    /// What a chapter's `scene` calls it.
    pub key: &'static str,
    /// Its file under `shaders/`.
    pub shader: &'static str,
    pub(super) backdrop: Backdrop,
    /// The shader's `TURF`.
    pub(super) turf: u32,
    pub(super) haze: u32,
    pub(super) life: &'static [Life],
}

pub static LANDS: [Land; 12] = [
    Land {
        key: "amethyst-gate",
        shader: "scenes/amethyst_gate.glsl",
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
        shader: "scenes/frost_hollow.glsl",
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
        shader: "scenes/ember_mine.glsl",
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
        shader: "scenes/iron_keep.glsl",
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
        shader: "scenes/moss_garden.glsl",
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
        shader: "scenes/star_vault.glsl",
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
    Land {
        key: "glowworm-grotto",
        shader: "scenes/glowworm_grotto.glsl",
        backdrop: Backdrop::new(0x0c4454, 0x061626),
        turf: 0x0c3844,
        haze: 0x60c8b8,
        life: &[
            Life::glows(0, 16, 0.032, 0xd8ff80).travel(0.2, 0.15, 16).sway(0.07), // fireflies
            Life::new(0, 2, SecondPart, 0.05)
                .at(-1.2, 0.6)
                .spread(0.3, 0.2)
                .travel(2.4, 0.3, 7)
                .flutter(0.6, 400),
            Life::new(2, 7, FirstPart, 0.05).at(-0.1, -0.12).spread(0.8, 0.08).travel(0.3, 0.0, 4), // lanterns
            Life::glows(3, 1, 0.3, 0x706020).at(0.2, 1.0).pulse(30), // the lamp
            Life::glows(4, 30, 0.04, 0xe8ff70).at(0.2, 0.7).spread(0.7, 0.5).pulse(24).sway(0.12), // a swarm
        ],
    },
    Land {
        key: "titans-quarry",
        shader: "scenes/titans_quarry.glsl",
        backdrop: Backdrop::new(0x52303a, 0x1c1020),
        turf: 0x443034,
        haze: 0xe0a878,
        life: &[
            Life::glows(0, 18, 0.024, 0xffe0a0).travel(0.15, -0.3, 9).sway(0.03), // dust
            Life::new(1, 3, FirstPart, 0.018)
                .at(-0.3, 0.62)
                .spread(0.04, 0.0)
                .travel(-0.05, -0.55, 90)
                .spin(90),
            Life::glows(2, 6, 0.035, 0x60e0ff).at(0.0, 0.4).spread(0.6, 0.1).travel(0.0, 0.35, 30), // rune light
            Life::glows(3, 1, 0.26, 0x205868).at(0.0, 0.87).pulse(30), // the eyes
            Life::new(4, 6, SecondPart, 0.04).at(0.25, 1.05).spread(0.5, 0.2).pulse(50), // glints
        ],
    },
    Land {
        key: "sunken-gates",
        shader: "scenes/sunken_gates.glsl",
        backdrop: Backdrop::new(0x1c3480, 0x0a1038),
        turf: 0x142c64,
        haze: 0x78b4f0,
        life: &[
            Life::glows(0, 14, 0.026, 0xa0d8ff).travel(0.0, -0.9, 24), // drips
            Life::new(2, 1, FirstPart, 0.23).at(-0.44, 0.92).spin(14), // the whirls
            Life::new(2, 1, FirstPart, 0.28).at(0.42, 0.49).spin(-12),
            Life::glows(3, 8, 0.03, 0xe0f8ff).at(0.42, 0.5).spread(0.12, 0.05).travel(0.0, -0.4, 90), // spray
            Life::new(4, 8, SecondPart, 0.075).at(0.0, 0.3).spread(0.9, 0.25).travel(0.1, 0.8, 6).sway(0.03),
        ],
    },
    Land {
        key: "brass-works",
        shader: "scenes/brass_works.glsl",
        backdrop: Backdrop::new(0x24443c, 0x0c181a),
        turf: 0x283830,
        haze: 0xc0cc90,
        life: &[
            Life::glows(0, 14, 0.024, 0xffd070).travel(0.1, 0.5, 12).sway(0.04), // sparks
            Life::glows(1, 6, 0.12, 0x505850).at(-0.54, 0.72).travel(-0.1, 0.45, 24).sway(0.015), // steam
            Life::new(2, 1, FirstPart, 0.24).at(0.41, 0.68).spin(8),             // the gears
            Life::new(2, 1, FirstPart, 0.15).at(0.68, 0.92).spin(-8),
            Life::new(3, 4, SecondPart, 0.042).at(0.25, 0.25).travel(0.58, 0.0, 20), // gems on the belt
            Life::glows(4, 14, 0.04, 0xffe070)
                .at(-0.06, 1.1)
                .spread(0.4, 0.15)
                .travel(0.0, -0.5, 30)
                .sway(0.04),
        ],
    },
    Land {
        key: "wishing-well",
        shader: "scenes/wishing_well.glsl",
        backdrop: Backdrop::new(0x48206c, 0x180a34),
        turf: 0x381c54,
        haze: 0xe090c8,
        life: &[
            Life::glows(0, 18, 0.028, 0xffb0e0).travel(0.1, 0.4, 9).sway(0.05), // spores
            Life::glows(1, 8, 0.035, 0x80ffe8)
                .at(0.0, 0.65)
                .spread(0.8, 0.05)
                .travel(0.0, -0.5, 16)
                .sway(0.03),
            Life::glows(2, 1, 0.36, 0x605020).at(0.0, 0.34).pulse(30), // the water
            Life::new(3, 9, FirstPart, 0.035).at(0.0, 0.33).spread(0.2, 0.0).travel(0.0, 1.0, 16).sway(0.1),
            Life::new(4, 7, SecondPart, 0.06).at(0.0, 1.0).spread(0.9, 0.3).travel(0.2, -0.7, 7).sway(0.04),
        ],
    },
    Land {
        key: "dragons-hoard",
        shader: "scenes/dragons_hoard.glsl",
        backdrop: Backdrop::new(0x5c1430, 0x1a0618),
        turf: 0x401428,
        haze: 0xf08050,
        life: &[
            Life::glows(0, 18, 0.028, 0xff9040).travel(0.1, 0.8, 14).sway(0.04), // embers
            Life::new(0, 2, FirstPart, 0.04).at(-0.66, 0.4).travel(-0.05, 0.35, 20).until(2), // snores
            Life::new(1, 6, SecondPart, 0.035).at(0.0, 0.12).spread(0.6, 0.1).pulse(50), // glints
            Life::glows(2, 5, 0.025, 0xffe090).at(-0.46, 0.2).travel(0.03, 0.12, 150).sway(0.02), // a lit fuse
            Life::glows(4, 10, 0.07, 0xff8020)
                .at(-0.5, 0.9)
                .spread(0.0, 0.03)
                .travel(-0.6, -0.2, 120)
                .sway(0.03),
        ],
    },
];
