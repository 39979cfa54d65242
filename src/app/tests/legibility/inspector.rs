//! Looks at a screen in every language and on the two smallest windows, and keeps a list of its faults.

use std::collections::{BTreeMap, BTreeSet};

use super::proofreader::proofread;
use crate::app::action::{Action, Card};
use crate::app::io::{Input, Viewport};
use crate::app::tests::Player;
use crate::paint::{Canvas, MarkKind};
use crate::words::{self, Language};

const WINDOWS: [(f32, f32); 2] = [(320.0, 480.0), (844.0, 390.0)];
/// Keys, names and the test's own levels. Any other word of four Latin letters or more in Russian is English that went round `words`.
const LATIN_IN_RUSSIAN: &str = "Gemfall English Deutsch Espa Fran Portugu Enter Escape Shift Ctrl WASD JSON Safari Dock Quick example https gemfall";

#[derive(Default)]
pub struct Inspector {
    canvas: Canvas,
    /// For each language, window, text and fault, the first screen that had it.
    faults: BTreeMap<String, String>,
    /// Each screen that was looked at, and each card that was explored, by all that it says in English.
    seen: BTreeSet<String>,
    explored: BTreeSet<String>,
    texts: BTreeSet<String>,
}

impl Player {
    fn take_up(&mut self, language: Language, (width, height): (f32, f32)) {
        self.send(Input::SystemLanguage(language));
        // No card that has it leads to Settings, so the game never words it again.
        if let Some(news) = &mut self.app.context.result_news {
            news.lines = words::collection::news(&news.risen);
        }
        self.send(Input::Resized(Viewport::plain(width, height)));
        assert_eq!(words::language(), language);
    }

    pub(super) fn perform(&mut self, action: Action) {
        self.app.screens.perform(action, &mut self.app.context);
        self.update(&[], 0.0);
    }
}

fn settings() -> impl Iterator<Item = (Language, (f32, f32))> {
    Language::ALL.into_iter().flat_map(|language| WINDOWS.map(|window| (language, window)))
}

impl Inspector {
    /// The screen as it stands, from its top to its bottom if it scrolls.
    pub fn look(&mut self, player: &mut Player) {
        // Cards have come in, and what was said in passing has gone.
        (0..30).for_each(|_| player.update(&[], 0.1));
        player.wait_until(|player| player.app.herald.banner().is_none());
        player.app.context.toast = None;
        let screen = player.description();
        let shown = String::from_iter(self.read(player).into_iter().map(|(text, _)| text));
        if !self.seen.insert(format!("{screen}{shown}")) {
            return;
        }
        let viewport = player.app.context.host.viewport;
        let mut ellipses_in_english = Vec::new();
        for (language, window) in settings() {
            player.take_up(language, window);
            let overflow = player.app.screens.top().page.overflow;
            let step = window.1 * 0.8;
            let mut readings = self.read(player);
            readings.extend(
                Self::english_in(player.page_text()).map(|fault| (player.page_text().into(), Some(fault))),
            );
            // Only a player's own name for a level may be cut short, and then in English too.
            let mut ellipses = readings.iter_mut().filter(|(text, _)| text.ends_with('…'));
            if language == Language::English {
                ellipses_in_english.push((window, ellipses.count()));
            } else if let Some(&(_, allowed)) = ellipses_in_english.iter().find(|(size, _)| *size == window)
                && let Some((_, fault)) = ellipses.nth(allowed)
            {
                *fault = Some("is cut short".into());
            }
            for stop in (0..=(overflow / step).ceil() as u32).filter(|_| overflow > 0.0) {
                let page = player.app.screens.top_mut();
                page.page.scroll = Some(stop as f32 * step);
                page.controls.fit(&page.page);
                readings.extend(self.read(player));
            }
            self.note(readings, window, &screen);
        }
        player.take_up(Language::English, viewport.size.into());
    }

    /// The screen, and each card that it leads to.
    pub fn explore(&mut self, player: &mut Player) {
        self.look(player);
        let widgets = player.app.screens.top().page.widgets.iter();
        let cards: Vec<Card> = widgets
            .filter_map(|widget| match &widget.action {
                Action::Open(card) | Action::Turn(card) => Some(card.clone()),
                _ => None,
            })
            .collect();
        cards.into_iter().for_each(|card| self.open(player, card));
    }

    pub fn open(&mut self, player: &mut Player, card: Card) {
        player.perform(Action::Open(card));
        if self.explored.insert(player.description()) {
            self.explore(player);
        }
        player.perform(Action::Close);
    }

    /// For what is said in passing, in the language of that moment. `begin` is run in each setting, and the screen is
    /// then watched. Since texts fly in and out, only a fault that one never loses counts.
    pub fn watch(&mut self, name: &str, seconds: f32, player: &mut Player, begin: impl Fn(&mut Player)) {
        const STEP: f32 = 0.1;
        for (language, window) in settings() {
            player.take_up(language, window);
            begin(player);
            let mut best = BTreeMap::new();
            for _ in 0..(seconds / STEP) as u32 {
                player.update(&[], STEP);
                for (text, fault) in self.read(player) {
                    let kept = best.entry(text).or_insert(fault.clone());
                    *kept = kept.take().filter(|_| fault.is_some());
                }
            }
            // Figures count up and float by too quickly to be seen at rest.
            let is_figure = |text: &str| !text.chars().any(char::is_alphabetic);
            self.note(best.into_iter().filter(|(text, _)| !is_figure(text)).collect(), window, name);
        }
        player.take_up(Language::English, (390.0, 844.0));
    }

    /// Fails with every fault, and unless each of these English texts was seen.
    pub fn conclude(self, expected: &[&str]) {
        let faults: Vec<_> =
            self.faults.iter().map(|(fault, screen)| format!("{fault}, on {screen}")).collect();
        assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
        let unseen: Vec<_> = expected.iter().filter(|text| !self.texts.contains(**text)).collect();
        assert!(unseen.is_empty(), "never saw {unseen:?}");
    }

    fn read(&mut self, player: &Player) -> Vec<(String, Option<String>)> {
        let marks =
            self.canvas.marks_of(player.app.context.host.viewport.size, |canvas| player.app.draw(canvas));
        // A toast is meant to cover things.
        let last_panel = marks.iter().rposition(|mark| matches!(mark.kind, MarkKind::Panel { .. }));
        let first = last_panel.filter(|_| player.app.context.toast.is_some()).unwrap_or(0);
        let readings = proofread(&marks[first..], player.app.screens.top().page.overflow > 0.0).into_iter();
        readings.map(|(text, fault)| (text.into(), fault.or_else(|| Self::english_in(text)))).collect()
    }

    fn english_in(text: &str) -> Option<String> {
        let mut words = text.split(|letter: char| !letter.is_ascii_alphabetic());
        let is_english =
            |word: &&str| word.len() >= 4 && !LATIN_IN_RUSSIAN.split(' ').any(|known| known == *word);
        let is_russian = words::language() == Language::Russian;
        is_russian.then(|| words.find(is_english))?.map(|word| format!("has the English {word:?}"))
    }

    fn note(&mut self, readings: Vec<(String, Option<String>)>, (width, height): (f32, f32), screen: &str) {
        let language = words::language();
        for (text, fault) in readings {
            if let Some(fault) = fault {
                let key = format!("{} at {width}×{height}: {text:?} {fault}", language.tag());
                self.faults.entry(key).or_insert_with(|| screen.chars().take(40).collect());
            }
            if language == Language::English {
                self.texts.insert(text);
            }
        }
    }
}

impl Player {
    fn description(&self) -> String {
        let game = self.app.screens.scene.game().filter(|_| self.app.screens.top_card().is_none());
        let game = game.map(|(session, _)| format!("{:?} {}", session.name, session.log().moves.len()));
        let widgets = self.app.screens.top().page.widgets.iter().map(|widget| widget.speech());
        format!(
            "{} {}{} {}",
            self.screen(),
            game.unwrap_or_default(),
            self.page_text(),
            String::from_iter(widgets)
        )
    }
}
