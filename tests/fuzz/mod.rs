//! Every reader of outside text, as a function of bytes for a fuzzer. Each seals its input under a right checksum,
//! reads it, and then uses what it read. It is part of the library only in tests and in `./build.sh fuzz`.

mod checks;
mod samples;
mod window;

use crate::app::Start;
use crate::app::io::{Input, Request};
use crate::board::Chance;
use crate::catalog::GameName;
use crate::formats::envelope::{Checksum, Envelope, bytes_to_digits};
use crate::formats::json::Json;
use crate::formats::link::LevelLink;
use crate::formats::{level_code, level_file};
use crate::save::testing::Memory;
use crate::save::{Save, Storage};
use crate::session::{Session, replay};
use window::{ROUTE_BYTES, Route, Window};

const LEVEL_CODE: Envelope = Envelope { label: "GW", version: b'1' };
const REPLAY_CODE: Envelope = Envelope { label: "G", version: b'1' };
const EXPORT: Envelope = Envelope { label: "GEMSAVE", version: b'2' };

pub struct Reader {
    pub name: &'static str,
    /// Says whether the text was accepted.
    read: fn(&[u8], Route) -> bool,
    texts: fn() -> Vec<Vec<u8>>,
}

pub static READERS: [Reader; 6] = [
    Reader { name: "level", read: read_level_file, texts: samples::level_files },
    Reader { name: "code", read: read_level_code, texts: samples::level_codes },
    Reader { name: "replay", read: read_replay, texts: samples::replays },
    Reader { name: "export", read: read_export, texts: samples::exports },
    Reader { name: "save", read: read_save, texts: samples::saves },
    Reader { name: "paste", read: read_pasted, texts: samples::pasted },
];

impl Reader {
    /// An input is a [`Route`] and then a text. True if the text was accepted.
    pub fn read(&self, input: &[u8]) -> bool {
        input.split_first_chunk().is_some_and(|(&route, text)| (self.read)(text, Route(route)))
    }

    /// Sound inputs to start from: each text without a route, and with three.
    pub fn samples(&self) -> Vec<Vec<u8>> {
        let mut chance = Chance(1);
        let mut inputs = Vec::new();
        for text in (self.texts)() {
            inputs.push([&[0; ROUTE_BYTES][..], &text].concat());
            for _ in 0..3 {
                let route = [0; ROUTE_BYTES].map(|_| 1 + chance.below(255) as u8);
                inputs.push([&route[..], &text].concat());
            }
        }
        inputs
    }
}

fn read_level_file(bytes: &[u8], route: Route) -> bool {
    let checked = level_file::check("a.json", bytes);
    match &checked {
        Ok(checked) => checks::level(&checked.level),
        Err(faults) => checks::message(&faults.to_string()),
    }
    // The editor opens a file that makes no game yet, too.
    if level_file::restore_file(bytes).is_some() {
        route.follow(|| Window::on_title().given(Input::Dropped(bytes.into())));
    }
    if checked.is_ok() {
        let request =
            Request { level: Some("a.json".into()), file: Some(bytes.into()), ..Request::default() };
        route.follow(|| Window::open(&request, Memory::default()));
    }
    checked.is_ok()
}

/// A text that begins as JSON is packed first. Any other stands for the packed bytes.
fn read_level_code(bytes: &[u8], route: Route) -> bool {
    let packed = if bytes.starts_with(b"{") { checks::stored_block(bytes) } else { bytes.into() };
    let code = LEVEL_CODE.wrap(&bytes_to_digits(&packed));
    match level_code::find(&code).expect("a code is found") {
        Ok(level) => checks::level(&level),
        Err(fault) => {
            checks::message(&crate::words::pasted::level_code_fault(fault));
            return false;
        }
    }
    route.follow(|| Window::open(&Request { level: Some(code), ..Request::default() }, Memory::default()));
    true
}

/// One line is a code's body. The fingerprints in it would stop most changes, so a text of more lines is a recipe
/// for a sound code: a game's name or level, then a seed and a byte for each move.
fn read_replay(bytes: &[u8], route: Route) -> bool {
    let code = match lines(bytes) {
        [body, []] => Some(REPLAY_CODE.wrap(&String::from_utf8_lossy(body))),
        [game, choices] => played_by_recipe(game, choices).and_then(|session| checks::replay(&session)),
    };
    let Some(session) = code.as_ref().and_then(|code| replay::decode(code).ok()) else { return false };
    checks::replay(&session);
    route.follow(|| Window::open(&Request { replay: code, ..Request::default() }, Memory::default()));
    true
}

fn played_by_recipe(game: &[u8], choices: &[u8]) -> Option<Session> {
    let (&seed, choices) = choices.split_first_chunk()?;
    let seed = u32::from_le_bytes(seed);
    let session = match GameName::parse(&String::from_utf8_lossy(game)) {
        Ok(name) => Session::named(name, seed),
        Err(_) => Session::new(None, level_file::from_json("", &Json::from_bytes(game).ok()?).ok()?, seed),
    };
    Some(checks::play_on(session, choices))
}

/// A line for each section: the JSON, the days' digits and the Collection's.
fn read_export(bytes: &[u8], route: Route) -> bool {
    let [json, days, collection] = lines(bytes);
    let digits = [days, collection].map(String::from_utf8_lossy).join("U");
    let export = EXPORT.wrap(&format!("{}U{digits}", bytes_to_digits(json)));
    let is_accepted = checks::import(&export);
    if is_accepted {
        route.follow(|| Window::on_title().given(Input::Paste(export)));
    }
    is_accepted
}

/// A line for the save, and one for My levels.
fn read_save(bytes: &[u8], route: Route) -> bool {
    let [save, levels] = lines(bytes).map(with_checksum);
    let put_into = |storage: &Memory| {
        for (name, entry) in [("save.json", &save), ("levels.json", &levels)] {
            entry.iter().for_each(|entry| storage.clone().write(name, entry.as_bytes()).unwrap());
        }
        storage.clone()
    };
    if save.is_none() && levels.is_none() {
        return false;
    }
    let (store, opened, trouble) = put_into(&Memory::default()).open();
    if !store.is_saving() {
        return false;
    }
    checks::save(&opened);
    checks::merge(put_into);
    route.follow(|| Window::open(&Request::default(), put_into(&Memory::default())));
    trouble.is_none()
}

/// The bytes 1, 2 and 3 stand for a sound level code, replay code and export.
fn read_pasted(bytes: &[u8], route: Route) -> bool {
    let mut text = String::from_utf8_lossy(bytes).into_owned();
    for (mark, code) in ('\u{1}'..).zip(&*samples::CODES) {
        text = text.replacen(mark, code, 2);
    }
    let link = LevelLink::find(&text).map(|LevelLink { level, seed, beat }| Request {
        level: Some(level),
        seed,
        beat,
        ..Request::default()
    });
    let request = link.unwrap_or(Request { level: Some(text.clone()), ..Request::default() });
    let start = Start::parse(&request).inspect_err(|message| checks::message(message));
    let is_other_code = replay::decode(&text).is_ok() | Save::default().import(&text).is_ok();
    route.follow(|| {
        let mut window = Window::open(&request, Memory::default());
        for call in ["setState", "act", "cellCenter"] {
            window.call(call, &text);
        }
        window.given(Input::Paste(text))
    });
    start.is_ok() || is_other_code
}

/// The last has all that is left, and a missing one is empty.
fn lines<const COUNT: usize>(bytes: &[u8]) -> [&[u8]; COUNT] {
    let mut lines = bytes.splitn(COUNT, |&byte| byte == b'\n');
    std::array::from_fn(|_| lines.next().unwrap_or_default())
}

/// As docs/formats.md describes it. `None` unless it is a JSON object.
fn with_checksum(bytes: &[u8]) -> Option<String> {
    let json = Json::from_bytes(bytes).ok().filter(|json| json.as_object().is_some())?;
    let check = Checksum::of(json.to_string().as_bytes());
    Some(json.with("check", check.0).to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::mutation::mutated;

    #[test]
    fn every_reader_takes_its_samples_and_survives_their_mutations() {
        let mut chance = Chance(1);
        for reader in &READERS {
            let samples = reader.samples();
            for sample in &samples {
                assert!(reader.read(sample), "{}: {}", reader.name, sample.escape_ascii());
            }
            let inputs = samples.iter().cycle().take(300).map(|sample| mutated(sample, &mut chance));
            let accepted = inputs.filter(|input| reader.read(input)).count();
            assert!((10..290).contains(&accepted), "{}: {accepted}", reader.name);
        }
    }
}
