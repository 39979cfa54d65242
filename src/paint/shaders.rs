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
pub(super) use glsl;

#[derive(Clone, Copy)]
pub struct Source {
    pub name: &'static str,
    pub code: &'static str,
}

pub const SCENERY: Source = glsl!("scenery.glsl");
/// In the order of `Pass`.
pub const LAYERS: [Source; 3] = [glsl!("shape.glsl"), glsl!("gem.glsl"), glsl!("effect.glsl")];
/// In the order of `tiles::SHEETS`.
pub const SHEETS: [Source; 3] = [glsl!("jewels.glsl"), glsl!("blockers.glsl"), glsl!("badges.glsl")];
const INCLUDES: &[Source] = &[
    glsl!("quad.glsl"),
    glsl!("scenes/kit.glsl"),
    glsl!("scenes/cave.glsl"),
    glsl!("scenes/easel.glsl"),
    glsl!("tile.glsl"),
    glsl!("gem_outline.glsl"),
];

impl Source {
    /// The vertex stage and the fragment stage.
    pub fn stages(self) -> [String; 2] {
        ["#define VERTEX\n", ""].map(|define| {
            let mut stage = String::new();
            self.expand(define, &mut stage);
            stage
        })
    }

    fn expand(self, define: &str, stage: &mut String) {
        for line in self.code.split_inclusive('\n') {
            let included = line.strip_prefix("#include \"");
            match included.and_then(|rest| INCLUDES.iter().find(|file| rest.starts_with(file.name))) {
                Some(file) => file.expand(define, stage),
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
