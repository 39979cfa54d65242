//! Warns of a level that loads, but cannot be what its author meant.

use std::rc::Rc;

use super::values::Reader;
use crate::board::{Blocker, Game, Hopeless, Level};

impl Reader {
    /// `level` must be free of faults.
    pub(super) fn raise_doubts(&mut self, level: &Level) {
        self.doubt_letters("name", &level.name);
        self.doubt_letters("tip", &level.tip);
        self.doubt_given_board(level);
        self.doubt_goals(level);
    }

    fn doubt(&mut self, place: &str, cause: String) {
        self.warnings.push(self.fault_in(place, cause));
    }

    fn doubt_letters(&mut self, place: &str, text: &str) {
        const MOST_LISTED: usize = 8;
        let mut missing = String::new();
        for letter in text.chars().filter(|&letter| !is_drawable(letter)) {
            if !missing.contains(letter) && missing.chars().count() < MOST_LISTED {
                missing.push(letter);
            }
        }
        if !missing.is_empty() {
            let cause = format!(
                "the game has only Latin and Cyrillic letters, and draws a box for those such as `{missing}`"
            );
            self.doubt(place, cause);
        }
    }

    fn doubt_goals(&mut self, level: &Level) {
        let moves = match level.moves.unwrap_or(0) {
            1 => "1 move".into(),
            moves => format!("{moves} moves"),
        };
        for hopeless in level.hopeless_goals() {
            match hopeless {
                Hopeless::Blocker(blocker, cell) => {
                    let feat = match blocker {
                        Blocker::Keys => "bring down the key".into(),
                        other => format!("clear the {}", other.name()),
                    };
                    self.doubt(
                        "goals.clear",
                        format!("no play can {feat} in cell {cell}, so the level cannot be won"),
                    );
                }
                Hopeless::Gems(color, gems) => {
                    let place = format!("goals.collect.{}", color.letter());
                    self.doubt(&place, format!("{gems} gems are far more than {moves} can clear"));
                }
                Hopeless::Score(score) => {
                    self.doubt("goals.score", format!("{score} points are far more than {moves} can earn"));
                }
            }
        }
    }

    fn doubt_given_board(&mut self, level: &Level) {
        let layout = &level.layout;
        let opening = Game::new(Rc::new(level.clone()), 1);
        if level.is_puzzle && opening.is_over() {
            self.doubt("board", "it has no legal move, and a puzzle is never reshuffled".into());
        } else if layout.random.is_empty() && *opening.grid() != layout.grid {
            self.doubt(
                "board",
                "it has no legal move, so its gems are dealt afresh before play begins".into(),
            );
        }
    }
}

/// Whether the game draws it in every language. A test of the typeface keeps this true.
pub fn is_drawable(letter: char) -> bool {
    let is_sign = matches!(letter, '–' | '—' | '‘' | '’' | '‚' | '“' | '”' | '„' | '…' | 'ʻ' | 'ʼ' | '№');
    is_sign || matches!(letter, ' '..='~' | '\u{a0}'..='¬' | '®'..='ʯ' | 'Ѐ'..='ԯ' | 'Ḁ'..='ỿ')
}
