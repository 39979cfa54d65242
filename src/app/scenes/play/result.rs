//! The card at the end of the player's own game.

use super::daily_result;
use super::pause::leave_button;
use super::verdict::{self, is_celebrated};
use crate::app::action::{Action, Card, Command, Destination};
use crate::app::context::Context;
use crate::app::rows::{
    Rows, best_stat, icon, next_star_row, open_goals, primary, quiet, review_button, skip_row,
};
use crate::board::Outcome;
use crate::catalog::GameName;
use crate::paint::{Art, Icon};
use crate::save::Origin;
use crate::session::{Purpose, Series, Session};
use crate::view::ending::Mood;
use crate::view::page::{Look, Row, Widget};
use crate::words::{self, Grouped, Message};

/// Seconds after the card opens.
const STAR_LANDINGS: [f32; 3] = [0.45, 0.85, 1.25];

/// `best_before` is the record that the game set out to beat.
pub fn rows(session: &Session, best_before: u64, context: &Context) -> Rows {
    // A first score is a best too, but no news.
    let is_recorded = |name| context.save.records.get(name).best == session.score();
    let is_new_best =
        (1..session.score()).contains(&best_before) && session.counted_name().is_some_and(is_recorded);
    if let Some(GameName::Daily(date)) = session.name {
        return daily_result::rows(date, session, is_new_best, context);
    }
    let old_best = is_new_best.then_some(best_before);
    let mut body = vec![Row::Stats(stats(session, old_best, context))];
    body.extend(words::not_recorded(session).map(|note| Row::Note(note.into())));
    body.extend(buttons(session, context));
    (head(session, is_new_best, context), body)
}

fn head(session: &Session, is_new_best: bool, context: &Context) -> Vec<Row<Action>> {
    let game = session.game();
    let is_lost = game.state().outcome == Outcome::Lost;
    let ends_run = is_lost && session.is_part_of(Series::Run);
    let heading = if ends_run { words::RUN_OVER.text() } else { verdict::heading(session, context) };
    let is_near_miss = verdict::mood(session) == Mood::NearMiss;
    let mut head = if is_near_miss && session.rival.is_none() {
        vec![Row::Heading(words::SO_CLOSE.into()), Row::Subtitle(heading.into())]
    } else {
        vec![Row::Heading(heading.into())]
    };
    match session.rival {
        Some(rival) => head.push(Row::Subtitle(words::margin(session.score(), rival.score))),
        None if session.mode().series == Series::Run => head.push(Row::Subtitle(words::title(session))),
        None => {}
    }
    if game.stars() > 0 {
        head.push(Row::Stars(STAR_LANDINGS[..game.stars().into()].to_vec()));
    }
    head.push(Row::Number(Grouped(session.score()).to_string()));
    head.extend(is_new_best.then(|| Row::Subtitle(words::NEW_BEST.into())));
    let place = context.save.top_ten.place_of(session).filter(|_| !is_new_best);
    head.extend(place.map(|place| Row::Note(words::blitz::placed(place))));
    head.extend(next_star_row(game.level(), game.stars()).filter(|_| session.is_won()));
    head.extend(session.earns_crown().then_some(Row::Badge(Art::Crown, words::CROWN_EARNED.text())));
    head.extend(session.is_hinted.then(|| Row::Note(words::HINTED.into())));
    head.extend(game.state().is_stuck.then(|| Row::Note(words::STUCK_BECAUSE.into())));
    if let Some((campaign, level)) = session.place()
        && session.is_won()
        && level == campaign.level_count()
        && let skipped @ 1.. = context.save.records.levels_not_won(campaign)
    {
        head.push(Row::Note(words::levels_still_to_win(campaign, skipped)));
    }
    if is_lost && session.rival.is_none() {
        head.push(Row::Meter { share: verdict::nearness(session).done, is_lit: is_near_miss });
    }
    let goals = open_goals(game);
    if is_lost && !goals.is_empty() {
        head.push(Row::Note(words::STILL_TO_GO.into()));
        head.extend(goals);
    }
    head
}

fn stats(session: &Session, old_best: Option<u64>, context: &Context) -> Vec<(Message, String)> {
    let records = &context.save.records;
    let game = session.game();
    let mut figures = Vec::new();
    let spare_moves = game.moves_left().filter(|&spare| spare > 0 && session.is_won());
    figures.extend(spare_moves.map(|spare| (words::MOVES_TO_SPARE, spare.into())));
    // Beside a rival's score, a shortfall from the level's own goal would read as the margin.
    let missed_goal =
        game.level().goals.score.filter(|&goal| goal > session.score() && session.rival.is_none());
    figures.extend(missed_goal.map(|goal| (words::POINTS_SHORT, goal - session.score())));
    if session.is_part_of(Series::Run) {
        figures.push((words::BEST_RUNG, records.best_rung().into()));
    }
    if let Some(blitz) = session.blitz() {
        figures.push((words::MOVES, game.state().moves_made.into()));
        figures.push((words::blitz::SECONDS_WON, blitz.seconds_won().into()));
    }
    let shown = |(caption, value)| (caption, Grouped(value).to_string());
    let compared = match (session.rival, old_best) {
        (Some(rival), _) => Some(shown((words::TO_BEAT, rival.score))),
        (None, Some(best)) => Some(shown((words::OLD_BEST, best))),
        (None, None) => session.name.and_then(|name| best_stat(records.get(name), session.score())),
    };
    if figures.len() + usize::from(compared.is_some()) < 2 {
        figures.push((words::GEMS_CLEARED, game.state().cleared));
    }
    compared.into_iter().chain(figures.into_iter().map(shown)).collect()
}

fn buttons(session: &Session, context: &Context) -> Vec<Row<Action>> {
    let restart = Action::Do(Command::Restart);
    let mut again = Vec::new();
    let mut rows = vec![match sequel(session, context) {
        Some((label, action)) => {
            again.extend((session.mode().series != Series::Run).then(|| quiet(words::RETRY, restart)));
            primary(label, action)
        }
        None if is_celebrated(session) => primary(words::PLAY_AGAIN, restart),
        None => primary(words::RETRY, restart),
    }];
    if matches!(session.purpose, Purpose::Counted | Purpose::Linked) {
        // Side by side, their labels alone would not tell the two apart.
        again.iter_mut().for_each(|retry| retry.note = words::RETRY_MEANS.into());
        let practise = quiet(words::SAME_BOARD, Action::Do(Command::Practise));
        again.push(practise.noted(words::SAME_BOARD_MEANS.into()));
    }
    let has_table = session.mode().has_clock && session.counted_name().is_some();
    again.extend(has_table.then(|| quiet(words::blitz::TOP_TEN, Action::Open(Card::TopTen))));
    let look = if again.is_empty() { Look::Quiet } else { Look::Icon(Icon::Eye) };
    again.extend(
        (!is_celebrated(session)).then(|| Widget::new(look, words::SEE_BOARD, Action::Open(Card::Board))),
    );
    rows.extend((!again.is_empty()).then_some(Row::Widgets(again)));
    rows.extend(skip_row(session.place(), &context.save.records));
    let mut others = vec![leave_button(session, context)];
    if context.review_behind(session).is_some() {
        rows.push(Row::Widgets(std::mem::take(&mut others)));
    }
    others.extend(review_button(Look::Quiet, session, Origin::Result));
    others.extend(
        session.code().map(|_| icon(Icon::Share, words::SHARE, Action::Share(session.clone().into()))),
    );
    rows.push(Row::Widgets(others));
    rows
}

/// What follows this game, other than playing it again.
fn sequel(session: &Session, context: &Context) -> Option<(&'static str, Action)> {
    if !session.game().is_over() {
        return Some((words::KEEP_PLAYING.text(), Action::Do(Command::PlayOn)));
    }
    let records = &context.save.records;
    if let Some((campaign, level)) = session.place()
        && session.is_won()
        && records.levels_not_won(campaign) == 0
        && (!records.is_ending_seen(campaign) || level == campaign.level_count())
    {
        return Some((words::ENDING.text(), Action::Go(Destination::Ending(campaign))));
    }
    let next = session.name?.next().filter(|_| session.is_won());
    let label = if session.mode().series == Series::Run { words::NEXT_RUNG } else { words::NEXT };
    match (session.purpose, session.mode().series) {
        // The save knows where the run stands, even if another window has played on.
        (Purpose::Counted, Series::Run) => {
            let resume = Action::Go(Destination::Resume(context.save.ladder_game()));
            Some((if session.is_won() { label.text() } else { words::NEW_RUN.text() }, resume))
        }
        (Purpose::Counted, _) => {
            let (campaign, level) = next?.place()?;
            Some((label.text(), Action::Go(Destination::Level(campaign, level))))
        }
        (Purpose::Linked, _) => Some((label.text(), Action::Go(Destination::Link(next?)))),
        (Purpose::Challenge | Purpose::Practice, _) => None,
    }
}
