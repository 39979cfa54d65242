//! What surrounds the Daily's board: which tries count, and its cards.

mod backlog;
pub mod card;
pub mod summary;

use super::action::Action;
use super::context::Context;
use super::io::Effect;
use super::par::DailyDeal;
use crate::catalog::{Date, GameName};
use crate::save::{Day, Origin, Timing};
use crate::session::{Purpose, Rival, Session};
use crate::words::daily as said;
pub use backlog::Backlog;

/// Settles what a game that is coming on the screen counts for, if it is a Daily.
pub fn admit(mut session: Session, context: &mut Context) -> Session {
    let Some(date) = session.name.and_then(GameName::date) else { return session };
    let has_seen_par = context.save.records.day(date).has_seen_par;
    if has_seen_par && !session.has_ended() {
        session = as_practice(session, context);
    }
    // A game that midnight overtook is still on time.
    let last_day_on_time = date.day_number() + u32::from(session.is_begun());
    if session.purpose == Purpose::Counted && context.today().day_number() > last_day_on_time {
        context.save.records.note_day(date, Day { timing: Timing::Late, ..Day::default() });
    }
    if session.purpose != Purpose::Counted && !session.is_begun() {
        context.tell(if has_seen_par { said::PAR_WAS_SEEN } else { said::DOES_NOT_COUNT });
    }
    session
}

/// Takes a counted game out of its slot. Any other stays as it is.
fn as_practice(session: Session, context: &mut Context) -> Session {
    if session.purpose != Purpose::Counted {
        return session;
    }
    if context.save.games.in_slot_of(&session).is_some_and(|held| held.has_same_board(&session)) {
        context.save.games.empty_slot_of(&session);
    }
    session.played_as(Purpose::Practice)
}

/// Shows the game that set par, if it is known. From then on that day's tries are practice, even one that is under way.
pub fn reveal_par(date: Date, context: &mut Context) -> Option<Action> {
    let game = context.par.game(DailyDeal::of_day(date))?;
    let name = GameName::Daily(date);
    context.save.records.note_day(date, Day { has_seen_par: true, ..Day::default() });
    if let Some(held) = context.unfinished(name).cloned() {
        let practice = as_practice(held, context);
        context.save.put(&practice);
    }
    context.request(Effect::Save);
    Some(Action::watch(game, Origin::Par))
}

/// Opens a day's board with a friend's score to beat. A friend in another time zone may be a day ahead.
pub fn take_dare(date: Date, score: u64, context: &Context) -> Action {
    let mut fresh = context.deal(GameName::Daily(date));
    if date > context.today() {
        fresh.purpose = Purpose::Challenge;
    }
    fresh.rival = Some(Rival { score, moves: fresh.game().moves_left().unwrap_or(0) });
    match context.save.games.in_slot_of(&fresh).filter(|held| held.has_same_board(&fresh)).cloned() {
        Some(mut held) => {
            held.rival = fresh.rival;
            Action::play(held)
        }
        None => context.start(fresh),
    }
}
