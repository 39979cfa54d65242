//! The card at the end of a game or a replay.

use super::game::leave_button;
use super::intro::open_goals;
use super::{Action, Card, ReplayControl, Rows, best_text, primary, quiet, title_of};
use crate::app::context::Context;
use crate::app::play::Play;
use crate::board::Outcome;
use crate::catalog::{GameName, JOURNEY_LEVELS};
use crate::formats::level_file::MAX_NUMBER;
use crate::save::Slot;
use crate::session::Session;
use crate::view::page::Row;
use crate::words::{self, Grouped};

/// Seconds after the card opens.
pub const STAR_LANDINGS: [f32; 3] = [0.45, 0.85, 1.25];
const LOSSES_BEFORE_SKIP: u32 = 5;

/// How the game ended, in a few words.
pub fn verdict(session: &Session) -> &'static str {
    let state = session.game().state();
    match (state.outcome, session.name) {
        (Outcome::Won, Some(GameName::Journey(JOURNEY_LEVELS))) => words::JOURNEY_WON,
        (Outcome::Won, Some(GameName::Journey(_))) => words::LEVEL_WON,
        (Outcome::Won, Some(GameName::Ladder(_))) => words::RUNG_WON,
        (Outcome::Won, _) => words::WON,
        (Outcome::Playing, _) => words::REPLAY_OVER,
        _ if state.is_stuck => words::STUCK,
        (Outcome::Lost, _) => words::OUT_OF_MOVES,
        (Outcome::Finished, _) => words::FINISHED,
    }
}

pub fn rows(play: &Play, context: &Context) -> Rows {
    let (session, game, state) = (&play.session, play.session.game(), play.session.game().state());
    let beats = |score: Option<u64>| score.is_some_and(|score| state.score > score);
    let heading = match session.name {
        _ if beats(play.to_beat) && state.outcome != Outcome::Lost => words::REPLAY_BEATEN,
        Some(GameName::Daily(_)) if play.slot().is_some() && beats(context.par()) => words::PAR_BEATEN,
        _ if play.slot() == Some(Slot::Ladder) && state.outcome == Outcome::Lost => words::RUN_OVER,
        _ => verdict(session),
    };
    let mut head = vec![Row::Heading(heading.into())];
    head.extend(matches!(session.name, Some(GameName::Ladder(_))).then(|| Row::Subtitle(title_of(session))));
    head.extend((game.stars() > 0).then(|| Row::Stars(STAR_LANDINGS[..game.stars().into()].to_vec())));
    head.push(Row::Number(Grouped(state.score).to_string()));
    head.extend(beats_own_best(play).then(|| Row::Subtitle(words::BEST_PASSED.into())));
    head.extend((state.is_stuck).then(|| Row::Note(words::STUCK_BECAUSE.into())));
    let goals = open_goals(game);
    if state.outcome == Outcome::Lost && !goals.is_empty() {
        head.push(Row::Note(words::STILL_TO_GO.into()));
        head.extend(goals);
    }
    let mut body = vec![Row::Stats(stats(play, context))];
    let is_unrecorded = play.slot() == Some(Slot::Link) && session.name.is_some();
    body.extend(is_unrecorded.then(|| Row::Note(words::NOT_RECORDED.into())));
    body.extend(buttons(play, context));
    (head, body)
}

/// A first score is a best too, but no news.
fn beats_own_best(play: &Play) -> bool {
    play.is_new_best && play.best_before > 0
}

fn stats(play: &Play, context: &Context) -> Vec<(&'static str, String)> {
    let (records, game, state) = (&context.save.records, play.session.game(), play.session.game().state());
    let mut stats = Vec::new();

    stats.extend(
        game.moves_left()
            .filter(|&spare| spare > 0 && state.outcome == Outcome::Won)
            .map(|spare| (words::MOVES_TO_SPARE, spare.into())),
    );
    stats.extend(
        game.level()
            .goals
            .score
            .filter(|&goal| goal > state.score)
            .map(|goal| (words::POINTS_SHORT, goal - state.score)),
    );
    if let Some(GameName::Daily(date)) = play.session.name {
        stats.extend(context.par().map(|par| (words::PAR, par)));
        stats
            .extend((play.slot() == Some(Slot::Daily)).then(|| (words::STREAK, records.streak(date).into())));
    }
    stats.extend((play.slot() == Some(Slot::Ladder)).then(|| (words::BEST_RUNG, records.best_rung().into())));
    stats.extend(stats.is_empty().then_some((words::GEMS_CLEARED, state.cleared)));
    let best = play.session.name.map(|name| match play.to_beat {
        Some(score) => (words::TO_BEAT, Grouped(score).to_string()),
        None if beats_own_best(play) => (words::OLD_BEST, Grouped(play.best_before).to_string()),
        None => (words::BEST, best_text(context, name)),
    });
    best.into_iter()
        .chain(stats.into_iter().map(|(caption, value)| (caption, Grouped(value).to_string())))
        .collect()
}

fn buttons(play: &Play, context: &Context) -> Vec<Row<Action>> {
    let Some(slot) = play.slot() else {
        let others =
            vec![quiet(words::WATCH_AGAIN, Action::Replay(ReplayControl::WatchAgain)), leave_button(play)];
        return vec![
            primary(words::PLAY_THIS_BOARD, Action::Replay(ReplayControl::PlayThisBoard)),
            Row::Widgets(others),
        ];
    };
    let (name, outcome) = (play.session.name, play.session.game().state().outcome);
    let mut others = vec![leave_button(play)];
    let mut rows = vec![match (name, outcome) {
        (Some(GameName::Journey(number @ ..JOURNEY_LEVELS)), Outcome::Won) => {
            others.insert(0, quiet(words::RETRY, Action::Restart));
            let linked = Action::Deal(GameName::Journey(number + 1), slot);
            primary(words::NEXT, if slot == Slot::Link { linked } else { Action::GoToLevel(number + 1) })
        }
        (Some(GameName::Ladder(rung @ ..MAX_NUMBER)), Outcome::Won) => {
            primary(words::NEXT_RUNG, Action::Deal(GameName::Ladder(rung + 1), slot))
        }
        _ if slot == Slot::Ladder => primary(words::NEW_RUN, Action::Restart),
        (_, Outcome::Lost) => primary(words::RETRY, Action::Restart),
        _ => primary(words::PLAY_AGAIN, Action::Restart),
    }];
    if let (Some(name @ GameName::Journey(number @ ..JOURNEY_LEVELS)), Slot::Journey) = (name, slot) {
        let records = &context.save.records;
        let may_skip =
            records.get(name).losses_since_win() >= LOSSES_BEFORE_SKIP && !records.is_unlocked(number + 1);
        rows.extend(
            may_skip.then(|| Row::Widgets(vec![quiet(words::SKIP_LEVEL, Action::SkipLevel(number))])),
        );
    }
    let today = GameName::Daily(context.host.today);
    let could_count = slot == Slot::Link && name == Some(today);
    rows.extend(
        could_count.then(|| Row::Widgets(vec![quiet(words::TODAYS_DAILY, Action::Open(Card::Intro(today)))])),
    );
    others.extend(play.session.code().map(|_| quiet(words::SHARE, Action::Share)));
    rows.push(Row::Widgets(others));
    rows
}
