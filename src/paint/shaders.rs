//! The programs of `shaders/`, which the build script has assembled, and how a platform supplies them.

pub const SCENERY: &str = "scenery.glsl";
/// In the order of `Pass`.
pub const PASSES: [&str; 3] = ["shape.glsl", "gem.glsl", "effect.glsl"];
/// In the order of `tiles::SHEETS`.
pub const SHEETS: [&str; 3] = ["jewels.glsl", "blockers.glsl", "badges.glsl"];

/// Each program's name and deflated code. The web leaves them out of its wasm, since its page compiles them.
pub(super) const PROGRAMS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/shaders.rs"));

/// Asked for a program by name: once at start-up, or for a landscape once a frame until it is ready.
pub type ShaderSupply = fn(&str) -> Shader;

#[allow(dead_code, reason = "only the web compiles while frames go on")]
pub enum Shader {
    /// It has not been downloaded. The platform brings a frame when that changes.
    Missing,
    Compiling,
    /// The vertex and the fragment stage. They must be the next that miniquad is given.
    Ready([String; 2]),
}

impl Shader {
    pub fn embedded(name: &str) -> Self {
        code_of(name).map_or(Self::Missing, |code| Self::Ready(stages(&code)))
    }
}

pub(super) fn code_of(name: &str) -> Option<String> {
    let (_, deflated) = PROGRAMS.iter().find(|(known, _)| *known == name)?;
    String::from_utf8(miniz_oxide::inflate::decompress_to_vec(deflated).ok()?).ok()
}

/// Nothing may come before the first line, which is `#version`.
pub(super) fn stages(code: &str) -> [String; 2] {
    [code.replacen('\n', "\n#define VERTEX\n", 1), code.into()]
}
