//! A line of text that is being typed.

use super::io::Keystroke;
use super::order::Field;
use crate::formats::spelling::is_unprintable;

#[derive(Default)]
pub struct TypedLine {
    pub field: Field,
    pub text: String,
    /// In bytes. `None` while all the text is selected, so that the first letter replaces it.
    pub caret: Option<usize>,
}

impl TypedLine {
    /// Takes the whole answer of the system's box.
    pub fn answer(&mut self, text: &str) {
        self.caret = None;
        self.insert(text);
    }

    /// Leaves out what a level cannot hold.
    pub fn insert(&mut self, text: &str) {
        if self.caret.is_none() {
            self.text.clear();
        }
        let caret = self.caret.unwrap_or(0);
        let room = self.field.most_letters().saturating_sub(self.text.chars().count());
        let spaced = text.chars().map(|letter| if letter.is_whitespace() { ' ' } else { letter });
        let is_sound = |&letter: &char| !is_unprintable(letter) && letter != char::REPLACEMENT_CHARACTER;
        let fitting: String = spaced.filter(is_sound).take(room).collect();
        self.text.insert_str(caret, &fitting);
        self.caret = Some(caret + fitting.len());
    }

    pub fn strike(&mut self, keystroke: Keystroke) {
        let end = self.text.len();
        let before = self.caret.map_or(0, |caret| self.text.floor_char_boundary(caret.saturating_sub(1)));
        let after = self.caret.map_or(end, |caret| self.text.ceil_char_boundary((caret + 1).min(end)));
        let (caret, erased_to) = match keystroke {
            Keystroke::Letter(letter) => return self.insert(letter.encode_utf8(&mut [0; 4])),
            Keystroke::Backspace => (before, self.caret.unwrap_or(end)),
            Keystroke::Delete => (self.caret.unwrap_or(0), after),
            Keystroke::Left => (before, before),
            Keystroke::Right => (after, after),
            Keystroke::Home => (0, 0),
            Keystroke::End => (end, end),
        };
        self.text.replace_range(caret..erased_to, "");
        self.caret = Some(caret);
    }
}
