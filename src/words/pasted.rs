//! Why a pasted text cannot be used.

pub mod replay {
    pub const MISSING: &str = "That is not a replay code. A code starts with G1.";
    pub const DAMAGED: &str = "That replay code is damaged or cut short. Copy all of it and try again.";
    pub const NEWER: &str = "That replay code needs a newer version of Gemfall.";
    pub const LEVEL_CHANGED: &str =
        "That replay cannot be shown: its level has changed since the code was made.";
    pub const PLAYS_OTHERWISE: &str =
        "That replay cannot be shown: its moves do not play out as they were recorded.";
}

pub mod export {
    pub const MISSING: &str = "That is not exported progress, which starts with GEMSAVE1.";
    pub const DAMAGED: &str = "That export is damaged or cut short. Copy all of it and try again.";
    pub const NEWER: &str = "That export needs a newer version of Gemfall.";
}
