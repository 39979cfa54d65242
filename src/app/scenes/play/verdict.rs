//! How the player's own game has ended: its mood, and its words.

use std::cmp::Ordering;

use crate::app::context::Context;
use crate::board::Outcome;
use crate::session::{Series, Session};
use crate::view::ending::{Mood, Nearness, Verdict};
use crate::view::line::Line;
use crate::words;

/// What is written across the screen before the result card.
pub fn of(session: &Session, context: &Context) -> Verdict {
    if session.mode().series == Series::Calendar {
        return super::daily_result::verdict(session, context);
    }
    let mood = mood(session);
    let heading = heading(session, context);
    let (title, detail) = match (mood, session.rival) {
        (Mood::Triumph, _) | (Mood::Rout, None) => (heading, String::new()),
        (Mood::NearMiss | Mood::Rout, Some(rival)) => (heading, words::margin(session.score(), rival.score)),
        // The moves that are left would make no sense of a near miss.
        (Mood::NearMiss, None) if session.game().state().blown_fuse().is_some() => {
            (heading, words::only_to_go(session.game()))
        }
        (Mood::NearMiss, None) => (words::SO_CLOSE.text(), words::only_to_go(session.game())),
    };
    Verdict { mood, title: Line::of(title), detail: Line::of(detail) }
}

pub fn mood(session: &Session) -> Mood {
    if is_celebrated(session) {
        Mood::Triumph
    } else if nearness(session).is_near {
        Mood::NearMiss
    } else {
        Mood::Rout
    }
}

/// To the rival's score if there is one, and otherwise to the level's goals.
pub fn nearness(session: &Session) -> Nearness {
    match session.rival {
        Some(rival) => Nearness::of_score(session.score(), rival.score),
        None => Nearness::of(session.game()),
    }
}

/// Against a rival, only beating them is a win.
pub fn is_celebrated(session: &Session) -> bool {
    match session.rival {
        Some(rival) => session.score() > rival.score,
        None => matches!(session.game().state().outcome, Outcome::Won | Outcome::Finished),
    }
}

/// How the game ended, in a few words.
pub fn heading(session: &Session, context: &Context) -> &'static str {
    if let Some(rival) = session.rival {
        return match session.score().cmp(&rival.score) {
            Ordering::Greater => words::RIVAL_BEATEN.text(),
            Ordering::Equal => words::RIVAL_TIED.text(),
            Ordering::Less => words::RIVAL_WINS.text(),
        };
    }
    let state = session.game().state();
    if let Some((campaign, level)) = session.place()
        && session.is_won()
        && level == campaign.level_count()
        && context.save.records.levels_not_won(campaign) == 0
    {
        return words::campaign_won(campaign);
    }
    match (state.outcome, session.mode().series) {
        (Outcome::Won, Series::Packs) if session.stars() > 0 => words::puzzles::SOLVED_IN_PAR.text(),
        (Outcome::Won, Series::Packs) => words::puzzles::SOLVED.text(),
        (Outcome::Won, Series::Campaign) => words::LEVEL_WON.text(),
        (Outcome::Won, Series::Run) => words::RUNG_WON.text(),
        (Outcome::Won, Series::Single | Series::Calendar) => words::WON.text(),
        (Outcome::Lost, _) if state.blown_fuse().is_some() => words::FUSE_BLEW.text(),
        _ if session.mode().has_clock => words::blitz::TIME_IS_UP.text(),
        _ if state.is_stuck => words::STUCK.text(),
        (Outcome::Lost, _) => words::OUT_OF_MOVES.text(),
        (Outcome::Finished | Outcome::Playing, _) => words::FINISHED.text(),
    }
}
