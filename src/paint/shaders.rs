//! The GLSL sources, embedded without their comments, and assembled into a vertex and a fragment stage.

/// A file of `shaders/`, stripped while compiling.
macro_rules! glsl {
    ($name:literal) => {{
        const FILE: &[u8] = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/shaders/", $name));
        const STRIPPED: ([u8; FILE.len()], usize) = $crate::paint::shaders::strip(FILE);
        const CODE: [u8; STRIPPED.1] = *STRIPPED.0.first_chunk().unwrap();
        match str::from_utf8(&CODE) {
            Ok(code) => Source { name: $name, code },
            Err(_) => panic!("shaders are UTF-8"),
        }
    }};
}

#[derive(Clone, Copy)]
pub struct Source {
    pub name: &'static str,
    pub code: &'static str,
}

pub const SCENERY: Source = glsl!("scenery.glsl");
/// In the order of `Pass`.
pub const PASSES: [Source; 3] = [glsl!("shape.glsl"), glsl!("gem.glsl"), glsl!("effect.glsl")];
/// In the order of `tiles::SHEETS`.
pub const SHEETS: [Source; 3] = [glsl!("jewels.glsl"), glsl!("blockers.glsl"), glsl!("badges.glsl")];
const INCLUDES: &[Source] = &[
    glsl!("quad.glsl"),
    glsl!("tile.glsl"),
    glsl!("toys.glsl"),
    glsl!("awards.glsl"),
    glsl!("gem_outline.glsl"),
];
/// Every file of `shaders/scenes`. The web leaves them out of its wasm, and [unbundles](unbundle) a download.
pub const SCENES: &[Source] = &[
    glsl!("scenes/kit.glsl"),
    glsl!("scenes/cave.glsl"),
    glsl!("scenes/easel.glsl"),
    glsl!("scenes/amethyst_gate.glsl"),
    glsl!("scenes/frost_hollow.glsl"),
    glsl!("scenes/ember_mine.glsl"),
    glsl!("scenes/iron_keep.glsl"),
    glsl!("scenes/moss_garden.glsl"),
    glsl!("scenes/star_vault.glsl"),
    glsl!("scenes/glowworm_grotto.glsl"),
    glsl!("scenes/titans_quarry.glsl"),
    glsl!("scenes/sunken_gates.glsl"),
    glsl!("scenes/brass_works.glsl"),
    glsl!("scenes/wishing_well.glsl"),
    glsl!("scenes/dragons_hoard.glsl"),
];

/// Reads files that were joined, each after a line of `#file NAME`.
#[allow(dead_code, reason = "only the web downloads shaders")]
pub fn unbundle(bundle: &'static str) -> Vec<Source> {
    let files = bundle.split("#file ").skip(1).filter_map(|file| file.split_once('\n'));
    files.map(|(name, code)| Source { name, code }).collect()
}

impl Source {
    /// The vertex stage and the fragment stage. It may also include any of `others`.
    pub fn stages(self, others: &[Self]) -> [String; 2] {
        ["#define VERTEX\n", ""].map(|define| {
            let mut stage = String::new();
            self.expand(define, others, &mut stage);
            stage
        })
    }

    fn expand(self, define: &str, others: &[Self], stage: &mut String) {
        for line in self.code.split_inclusive('\n') {
            let included = line.strip_prefix("#include \"");
            match included
                .and_then(|rest| INCLUDES.iter().chain(others).find(|file| rest.starts_with(file.name)))
            {
                Some(file) => file.expand(define, others, stage),
                None if line == "#include <tiles>\n" => super::tiles::declare_in_glsl(stage),
                None => stage.push_str(line),
            }
            if line.starts_with("#version") {
                stage.push_str(define);
            }
        }
    }
}

/// Drops `//` comments, indentation and empty lines. Returns what is left, and its length.
pub const fn strip<const N: usize>(file: &[u8]) -> ([u8; N], usize) {
    let mut code = [0; N];
    let mut read = 0;
    let mut length = 0;
    let mut in_comment = false;
    while read < file.len() {
        let byte = file[read];
        read += 1;
        in_comment =
            byte != b'\n' && (in_comment || (byte == b'/' && read < file.len() && file[read] == b'/'));
        let at_line_start = length == 0 || code[length - 1] == b'\n';
        if !(in_comment || (at_line_start && byte.is_ascii_whitespace())) {
            code[length] = byte;
            length += 1;
        }
    }
    (code, length)
}
