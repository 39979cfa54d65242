//! The shaders as the driver gets them.

use std::fs;
use std::process::Command;

use crate::paint::atlas::TILE_REACH;
use crate::paint::canvas::Pass;
use crate::paint::landscape::LANDS;
use crate::paint::shaders::{self, Source};

fn every_shader() -> Vec<Source> {
    let lands = LANDS.each_ref().map(|land| land.source());
    [[shaders::SCENERY].as_slice(), &lands, &shaders::PASSES, &shaders::SHEETS].concat()
}

#[test]
fn stripping_keeps_code_and_its_lines() {
    let (code, length) = shaders::strip::<64>(b"#version 100\n// Why.\n\n    x = a / b; // note\r\n#endif\n");
    assert_eq!(str::from_utf8(&code[..length]), Ok("#version 100\nx = a / b; \n#endif\n"));
}

#[test]
fn shaders_are_whole_and_keep_to_webgl_1() {
    for source in every_shader() {
        let [vertex, fragment] = source.stages(shaders::SCENES);
        assert!(vertex.starts_with("#version 100\n#define VERTEX\n"), "{}", source.name);
        assert!(
            fragment.starts_with("#version 100\n") && !fragment.contains("#define VERTEX"),
            "{}",
            source.name
        );
        for banned in ["#include", "//", "fwidth", "dFd", "#extension"] {
            assert!(!fragment.contains(banned), "{} has {banned}", source.name);
        }
    }
    let [_, gem] = shaders::PASSES[Pass::Pieces as usize].stages(&[]);
    assert!(gem.contains(&format!("TILE_REACH = {TILE_REACH};")));
}

#[test]
fn a_bundle_comes_apart_into_its_files() {
    let files = shaders::unbundle("#file a.glsl\n#version 100\none\n#file b.glsl\ntwo\n");
    let files = Vec::from_iter(files.iter().map(|file| (file.name, file.code)));
    assert_eq!(files, [("a.glsl", "#version 100\none\n"), ("b.glsl", "two\n")]);
    assert!(shaders::unbundle("<html>Not found</html>").is_empty());
}

/// What glslang says against a shader's two stages, if anything.
fn complaint(source: Source) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["shader.vert", "shader.frag"].map(|name| folder.path().join(name));
    for (path, stage) in paths.iter().zip(source.stages(shaders::SCENES)) {
        fs::write(path, stage).unwrap();
    }
    let output = Command::new("glslangValidator").arg("-l").args(&paths).output().unwrap();
    (!output.status.success())
        .then(|| format!("{}: {}", source.name, String::from_utf8_lossy(&output.stdout)))
}

#[test]
#[ignore = "needs glslang: ./build.sh test shaders"]
fn glslang_compiles_and_links_every_shader() {
    let complaints = String::from_iter(every_shader().into_iter().filter_map(complaint));
    assert!(complaints.is_empty(), "{complaints}");
    let faulty = Source { name: "faulty", code: "#version 100\nvoid main() { mediump float x = 1; }\n" };
    assert!(complaint(faulty).is_some());
}
