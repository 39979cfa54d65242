//! Choosing a language, and what programs see in one.

use serde_json::Value;

use super::*;
use crate::app::io::{LanguageChoice, Messages};
use crate::save::LanguageTag;
use crate::words;
use crate::words::Language::{English, French, German, Japanese, Russian};

fn on_system(language: Language, request: &Request) -> Player {
    Player::open_with(request, Memory::default(), Languages::embedded(language))
}

/// As in a browser, which has only English at hand.
fn in_browser(system: Language) -> Player {
    let mut languages = Languages { messages: [Messages::Unasked; _], ..Languages::embedded(system) };
    languages.messages[English as usize] = Messages::Here(&[]);
    Player::open_with(&Request::default(), Memory::default(), languages)
}

impl Player {
    fn choose_language(&mut self, label: &str) {
        if self.screen() == "title" {
            self.press_all(&[words::SETTINGS.text(), words::LANGUAGE.text()]);
        }
        self.press(label);
    }

    fn saved_tag(&self) -> Option<String> {
        self.stored().settings.language.map(|tag| tag.as_str().into())
    }

    fn fetches(&mut self) -> Vec<Language> {
        let fetched =
            |effect| if let Effect::FetchLanguage(language) = effect { Some(language) } else { None };
        self.effects.drain(..).filter_map(fetched).collect()
    }
}

#[test]
fn the_system_is_followed_until_a_language_is_chosen_and_that_is_saved() {
    let locales = |list: &str| Languages::first_known(list.split(','));
    assert_eq!([locales("nl-NL,de-AT,en"), locales("ko,C"), locales("")], [German, English, English]);

    let mut player = on_system(German, &Request::default());
    assert!(player.labels().contains(&"Optionen"));
    assert_eq!(player.saved_tag(), None);
    player.choose_language("Français");
    assert!(player.labels().contains(&"Fermer"));
    player.send(Input::SystemLanguage(Russian));
    assert_eq!((words::language(), player.saved_tag().as_deref()), (French, Some("fr")));
    player.choose_language(words::SYSTEM_LANGUAGE.text());
    assert_eq!((words::language(), player.saved_tag()), (Russian, None));
}

#[test]
fn a_language_named_at_launch_is_saved_and_another_window_follows() {
    let mut first = Player::on_title();
    let asked = Some(LanguageChoice::parse("DE_at").unwrap());
    let languages = Languages { asked, ..Languages::embedded(English) };
    let second = Player::open_with(&Request::default(), first.storage.clone(), languages);
    assert_eq!(second.saved_tag().as_deref(), Some("de"));
    first.send(Input::Shown);
    assert!(first.labels().contains(&"Optionen"));

    assert_eq!(LanguageChoice::parse("System"), Ok(LanguageChoice::System));
    let fault = LanguageChoice::parse("klingon").unwrap_err();
    assert!(fault.contains("`klingon`") && Language::ALL.iter().all(|known| fault.contains(known.tag())));
}

#[test]
fn a_newer_releases_language_stays_in_the_save_and_counts_as_the_systems() {
    let mut save = Save::default();
    save.settings.language = LanguageTag::new("ko-KR");
    save.settings.music = 2;
    let mut player = Player::open_with(&Request::default(), Memory::with(&save), Languages::embedded(German));
    assert_eq!(words::language(), German);
    player.press_all(&[words::SETTINGS.text(), words::SCENERY.text()]);
    save.settings.scenery = false;
    assert_eq!(player.stored().settings, save.settings);
}

#[test]
fn a_fetched_language_is_spoken_once_it_comes_and_if_it_is_still_wanted() {
    let mut player = in_browser(German);
    assert_eq!((player.fetches(), words::language()), (vec![German], English));
    player.send(Input::LanguageFetched(German, Some(German.packed())));
    player.choose_language("Русский");
    player.choose_language("日本語");
    player.send(Input::LanguageFetched(Russian, Some(Russian.packed())));
    assert_eq!((player.fetches(), words::language()), (vec![Russian, Japanese], German));
    player.send(Input::LanguageFetched(Japanese, Some(Japanese.packed())));
    assert_eq!(words::language(), Japanese);
    player.choose_language("Русский");
    assert_eq!((player.fetches(), words::language()), (vec![], Russian));
}

#[test]
fn a_failed_fetch_leaves_english_and_is_told_only_after_a_choice() {
    let mut player = in_browser(German);
    player.send(Input::LanguageFetched(German, None));
    player.wait(1.0);
    assert_eq!((player.fetches(), player.toast()), (vec![German], ""));
    player.send(Input::LanguageFetched(German, Some(German.packed())));
    for _ in 0..2 {
        player.choose_language("Français");
        assert_eq!(player.fetches(), [French]);
        player.send(Input::LanguageFetched(French, None));
        assert!(player.toast().starts_with("Français could not be downloaded"));
        assert!(player.labels().contains(&"Close"));
    }
}

/// All that a program reads, on the way through these buttons.
fn seen_by_a_program(language: Language, level: &str, labels: &[&str]) -> Vec<Value> {
    let mut player = on_system(language, &request(level, if level.is_empty() { "" } else { "1" }));
    let mut seen = vec![player.call("describe", "[]")];
    for call in [("act", r#"[{"action": "swap", "from": [0, 0], "to": [3, 3]}]"#), ("cellCenter", "[11, 11]")]
    {
        seen.push(format!("{:?}", player.app.script(call.0, call.1)).into());
    }
    seen.push(player.app.script("setState", r#"[{"level": "GW1ABCDEFGHJKMN"}]"#).unwrap_err().into());
    for next in labels.iter().map(Some).chain([None]) {
        player.wait(1.5);
        let mut state = player.call("observe", "[]");
        let buttons = state["buttons"].take();
        let buttons = buttons.as_array().unwrap();
        seen.extend([state, buttons.iter().map(|button| button["label"].clone()).collect()]);
        if let Some(next) = next {
            let button = buttons.iter().find(|button| button["label"] == *next).expect(next);
            assert!(player.labels().iter().any(|shown| button["text"] == shown.replace('\u{ad}', "")));
            player.tap(vec2(button["x"].as_f64().unwrap() as f32, button["y"].as_f64().unwrap() as f32));
        }
    }
    seen
}

#[test]
fn a_program_reads_the_same_in_any_language() {
    let routes: [(&str, &[&str]); 6] = [
        ("", &["Settings", "Language", "Close", "Close", "Collection"]),
        ("", &["Puzzles"]),
        ("", &["Workshop", "New level"]),
        ("", &["Daily"]),
        ("journey:12", &["Pause", "How to play"]),
        ("puzzle:3", &["Pause"]),
    ];
    for (level, labels) in routes {
        assert_eq!(seen_by_a_program(Russian, level, labels), seen_by_a_program(English, level, labels));
    }
}
