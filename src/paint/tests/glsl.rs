//! The shaders as the driver gets them.

#[path = "../../../scripts/build/shaders.rs"]
mod assembly;

use std::fs;
use std::process::Command;

use crate::paint::atlas::TILE_REACH;
use crate::paint::canvas::Pass;
use crate::paint::landscape::LANDS;
use crate::paint::shaders::{self, PROGRAMS};

/// The two downloads that the build makes of these files.
fn assembled(files: &[(&str, &str)]) -> Result<[String; 2], String> {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("scenes")).unwrap();
    files.iter().for_each(|(name, code)| fs::write(folder.path().join(name), code).unwrap());
    let written = assembly::assemble_all(folder.path(), &["Star".into(), "Key".into()])?;
    Ok([written[1].1.clone(), written[2].1.clone()])
}

#[test]
fn assembling_keeps_code_and_its_lines_and_parts_the_scenes_from_the_rest() {
    let [early, late] = assembled(&[
        ("a.glsl", "#version 100\n// Why.\n\n    x = a / b; // note\r\n#include \"part.glsl\"\n"),
        ("part.glsl", "#include <tiles>\n"),
        ("scenes/b.glsl", "#version 100\ny\n"),
    ])
    .unwrap();
    let tiles = r"const float Tile_Star = 0.0;\nconst float Tile_Key = 1.0;\n";
    assert_eq!(early, format!(r##"{{"a.glsl":"#version 100\nx = a / b;\n{tiles}"}}"##));
    assert_eq!(late, r##"{"scenes/b.glsl":"#version 100\ny\n"}"##);
}

#[test]
fn an_include_that_is_missing_or_circular_is_named() {
    let fault = |code| assembled(&[("a.glsl", code)]).unwrap_err();
    assert!(fault("#version 100\n#include \"lost.glsl\"\n").contains("lost.glsl"));
    assert_eq!(fault("#version 100\n#include \"a.glsl\"\n"), "a.glsl includes itself");
}

fn programs() -> impl Iterator<Item = (&'static str, String)> {
    PROGRAMS.iter().map(|&(name, _)| (name, shaders::code_of(name).expect(name)))
}

#[test]
fn the_programs_are_those_that_the_renderer_asks_for() {
    let lands = LANDS.each_ref().map(|land| land.shader);
    let mut asked = [[shaders::SCENERY].as_slice(), &lands, &shaders::PASSES, &shaders::SHEETS].concat();
    asked.sort_unstable();
    assert_eq!(asked, Vec::from_iter(PROGRAMS.iter().map(|(name, _)| *name)));
}

#[test]
fn shaders_are_whole_and_keep_to_webgl_1() {
    for (name, code) in programs() {
        let [vertex, fragment] = shaders::stages(&code);
        assert!(vertex.starts_with("#version 100\n#define VERTEX\n"), "{name}");
        assert!(fragment.starts_with("#version 100\n") && !fragment.contains("#define VERTEX"), "{name}");
        for banned in ["#include", "//", "fwidth", "dFd", "#extension"] {
            assert!(!fragment.contains(banned), "{name} has {banned}");
        }
    }
    let gem = shaders::code_of(shaders::PASSES[Pass::Pieces as usize]).unwrap();
    assert!(gem.contains(&format!("TILE_REACH = {TILE_REACH};")));
}

/// What glslang says against a shader's two stages, if anything.
fn complaint((name, code): (&str, String)) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["shader.vert", "shader.frag"].map(|name| folder.path().join(name));
    for (path, stage) in paths.iter().zip(shaders::stages(&code)) {
        fs::write(path, stage).unwrap();
    }
    let output = Command::new("glslangValidator").arg("-l").args(&paths).output().unwrap();
    (!output.status.success()).then(|| format!("{name}: {}", String::from_utf8_lossy(&output.stdout)))
}

#[test]
#[ignore = "needs glslang: ./build.sh test shaders"]
fn glslang_compiles_and_links_every_shader() {
    let complaints = String::from_iter(programs().filter_map(complaint));
    assert!(complaints.is_empty(), "{complaints}");
    let faulty = ("faulty", "#version 100\nvoid main() { mediump float x = 1; }\n".into());
    assert!(complaint(faulty).is_some());
}
