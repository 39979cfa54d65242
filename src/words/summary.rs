//! A Daily's summary, which can be shared with someone who has yet to play it.

use super::daily::medal_name;
use super::{DAILY, GAME, Grouped};
use crate::bot::Medal;
use crate::bot::review::Grade;
use crate::catalog::Date;
use crate::session::Session;

pub const GRADING: &str = "Grading…";
pub const SHARE_REPLAY: &str = "Share the whole replay";
pub const SPOILS_NOTHING: &str = "One square a move. Friends get your score to beat, and none of your moves.";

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
            None => " · practice",
            Some(_) if self.is_first_try => " · first try",
            Some(_) => "",
        };
        let help = if session.is_hinted { " · with hints" } else { "" };
        let squares = String::from_iter(self.grades.iter().map(|&grade| square(grade)));
        let score = Grouped(session.score());
        let medal = medal_name(medal);
        format!(
            "{GAME} {DAILY} {date}\n{picture}{medal} · {score}{attempt}{help}\n{squares}\nCan you beat it? {link}"
        )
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
