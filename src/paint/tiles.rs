//! The list of tiles: the pictures that the GPU paints once into the atlas, and that sprites then read.
//!
//! The build script reads this file too, to number the tiles for the shaders.

use std::ops::Range;

/// Makes the enum, `ALL`, and the lengths of the sheets from one list.
macro_rules! tiles {
    ($([$($(#[$doc:meta])* $name:ident,)+])+) => {
        /// A shader knows `Tile::Bomb` as `Tile_Bomb`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Tile {
            $($($(#[$doc])* $name,)+)+
        }

        pub const ALL: &[Tile] = &[$($(Tile::$name,)+)+];
        const SHEET_LENGTHS: &[usize] = &[$([$(Tile::$name,)+].len(),)+];
    };
}

tiles! {
    // jewels.glsl
    [
        RedBox, BlueBox, GreenBox, YellowBox, PurpleBox, OrangeBox,
        RedShape, BlueShape, GreenShape, YellowShape, PurpleShape, OrangeShape,
        /// A gem's box without its table, for specials.
        Setting,
        Arrows, Bomb, Burst, Wings, Firefly, Rainbow, Glass, Twinkle,
    ]
    // blockers.glsl
    [
        WeakCrate, BracedCrate, IronCrate, ThinIce, ThickIce, ThinGlaze, ThickGlaze, Moss, Key, Chain, Links,
        Boulder, Wick, PortalEntry, PortalExit, Belt, Well,
    ]
    // badges.glsl
    [
        DullCoin, BronzeCoin, SilverCoin, GoldCoin, Ribbon,
        Star, EmptyStar, Padlock, Hand, Flame, Crown,
        Journey, Depths, Daily, Cascade, Classic, Ladder, Zen, Blitz, Dial, Puzzles, Gems, Workshop,
    ]
}

/// A sheet is the run of tiles that one shader paints. They are in the order of `shaders::SHEETS`.
pub const SHEETS: [Range<usize>; SHEET_LENGTHS.len()] = {
    let mut sheets = [const { 0..0 }; SHEET_LENGTHS.len()];
    let mut index = 0;
    while index < sheets.len() {
        let start = if index == 0 { 0 } else { sheets[index - 1].end };
        sheets[index] = start..start + SHEET_LENGTHS[index];
        index += 1;
    }
    sheets
};

impl Tile {
    /// The tiles that are painted along with this one. Blockers, stars and coins turn into one another in mid-play, when
    /// a frame has no draw call to spare.
    pub fn companions(self) -> Range<usize> {
        let index = self as usize;
        match self {
            Self::Star | Self::EmptyStar => Self::Star as usize..Self::EmptyStar as usize + 1,
            _ if (Self::DullCoin as usize..Self::Ribbon as usize).contains(&index) => {
                Self::DullCoin as usize..Self::Ribbon as usize
            }
            _ if SHEETS[1].contains(&index) => SHEETS[1].clone(),
            _ => index..index + 1,
        }
    }

    /// The tile that is so many places after this one, as a gem's is after the red one's.
    pub fn plus(self, places: u8) -> Self {
        ALL[self as usize + usize::from(places)]
    }

    pub fn coin(rank: u8) -> Self {
        Self::DullCoin.plus(rank.min(3))
    }

    pub fn crate_with(hits: u8) -> Self {
        match hits {
            ..=1 => Self::WeakCrate,
            2 => Self::BracedCrate,
            3.. => Self::IronCrate,
        }
    }

    pub fn ice_with(layers: u8) -> Self {
        if layers > 1 { Self::ThickIce } else { Self::ThinIce }
    }

    pub fn glaze_with(layers: u8) -> Self {
        if layers > 1 { Self::ThickGlaze } else { Self::ThinGlaze }
    }
}
