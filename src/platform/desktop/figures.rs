//! Measures the desktop's memory and saving for `./build.sh bench`: the real app, store and folder, with no window.

use std::time::Instant;

use crate::app::io::{Effect, Host, Languages, Request, Viewport};
use crate::app::{App, Start};
use crate::catalog::Date;
use crate::paint::Canvas;
use crate::platform::folder::Folder;
use crate::save::SaveStore;
use crate::words::Language;

const FRAME_SECONDS: f32 = 0.1;

fn resident_bytes() -> u64 {
    let ps =
        std::process::Command::new("ps").args(["-o", "rss=", "-p", &std::process::id().to_string()]).output();
    1024 * String::from_utf8(ps.unwrap().stdout).unwrap().trim().parse::<u64>().unwrap()
}

fn observe(app: &mut App) -> serde_json::Value {
    serde_json::from_str(&app.script("observe", "[]").unwrap()).unwrap()
}

#[test]
#[ignore = "a measurement, not a check"]
fn memory_and_saving() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, save, _) = SaveStore::open(Box::new(Folder::new(Some(folder.path().into()))));
    let viewport = Viewport::plain(1280.0, 800.0);
    let today = Date { year: 2030, month: 1, day: 1 };
    let host = Host {
        viewport,
        today,
        entropy: 1,
        prefers_reduced_motion: false,
        has_haptics: false,
        has_text_box: false,
        address: None,
        languages: Languages::embedded(Language::English),
    };
    let mut app =
        App::new(host, save, Start::parse(&Request { seed: Some("1".into()), ..Request::default() }));
    let mut canvas = Canvas::new();
    let mut effects = Vec::new();
    // Not zeros, which would take no memory until they were written.
    let mut save_ms = vec![f64::NAN; 20_000];

    for (index, save_ms) in save_ms.iter_mut().enumerate() {
        let legal = observe(&mut app)["legal"].as_array().unwrap().clone();
        let swap = legal[index % legal.len()].as_str().unwrap().as_bytes();
        let [from, to] = [&swap[..2], &swap[2..]].map(|cell| [cell[1] - b'1', cell[0] - b'a']);
        app.script("act", &serde_json::json!([{ "action": "swap", "from": from, "to": to }]).to_string())
            .unwrap();
        app.take_effects(&mut effects);
        assert!(std::mem::take(&mut effects).contains(&Effect::Save));
        let began = Instant::now();
        app.store(&mut store);
        assert!(store.is_saving());
        *save_ms = began.elapsed().as_secs_f64() * 1000.0;

        while observe(&mut app)["busy"] == true {
            app.update(&[], FRAME_SECONDS);
            canvas.begin(viewport.size, viewport.pixel_ratio);
            app.draw(&mut canvas);
        }
        if let moves @ (2_000 | 20_000) = index + 1 {
            println!("figure: resident_bytes_after_{moves} = {}", resident_bytes());
        }
    }
    save_ms.sort_by(f64::total_cmp);
    println!("figure: save_ms_median = {}", save_ms[save_ms.len() / 2]);
    println!("figure: save_ms_p99 = {}", save_ms[save_ms.len() * 99 / 100]);
}
