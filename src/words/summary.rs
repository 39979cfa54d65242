//! A Daily's summary, which can be shared with someone who has yet to play it.

use super::daily::medal_name;
use super::{Grouped, Message};
use crate::bot::Medal;
use crate::bot::review::Grade;
use crate::catalog::Date;
use crate::session::Session;

pub const GRADING: Message = message!("Grading…");
pub const SHARE_REPLAY: Message = message!("Share the whole replay");
pub const SPOILS_NOTHING: Message =
    message!("One square a move. Friends get your score to beat, and none of your moves.");

pub struct Summary<'a> {
    pub session: &'a Session,
    pub date: Date,
    pub medal: Medal,
    pub is_first_try: bool,
    pub grades: &'a [Grade],
    pub link: &'a str,
}

impl Summary<'_> {
    pub fn text(&self) -> String {
        let Self { session, date, medal, link, .. } = *self;
        let picture = ["", "🥉 ", "🥈 ", "🥇 "][medal as usize];
        let attempt = match session.counted_name() {
            None => Some(text!("practice")),
            Some(_) => self.is_first_try.then(|| text!("first try")),
        };
        let score = Grouped(session.score()).to_string();
        let help = session.is_hinted.then(|| text!("with hints"));
        let result =
            Vec::from_iter([Some(medal_name(medal)), Some(&score), attempt, help].into_iter().flatten());
        let squares = String::from_iter(self.grades.iter().map(|&grade| square(grade)));
        let heading = say!("Gemfall Daily {date}", date);
        let dare = say!("Can you beat it? {link}", link);
        format!("{heading}\n{picture}{}\n{squares}\n{dare}", result.join(" · "))
    }
}

/// In the review's own colours.
fn square(grade: Grade) -> char {
    match grade {
        Grade::Best => '🟩',
        Grade::Good => '🟦',
        Grade::Inaccuracy => '🟨',
        Grade::Mistake => '🟧',
        Grade::Blunder => '🟥',
    }
}
