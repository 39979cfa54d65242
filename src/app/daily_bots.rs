//! Keeps the bots at work on the Daily that is on the screen, and shows and stores what they find.

use super::action::Card;
use super::context::Context;
use super::daily::{reveal_par, summary};
use super::io::Effect;
use super::par::{DailyDeal, Standards};
use super::screens::Screens;
use crate::catalog::GameName;
use crate::words::daily as said;

pub fn advance(screens: &mut Screens, context: &mut Context) {
    let deal = screens.awaited_par.map(DailyDeal::of_day).or_else(|| shown_deal(screens));
    if let Some(deal) = deal {
        context.par.find(deal);
    }
    let has_found = context.par.advance();
    let has_judged = context.par.judge(&mut context.save.records);
    if has_judged {
        context.request(Effect::Save);
    }
    if has_found || has_judged {
        screens.lay_out(context);
    }
    if let Standards { marks: Some(marks), par: Some(par) } = context.par.on(deal)
        && has_found
        && screens.top_card().is_some()
    {
        context.say(said::say_standards(marks, par));
    }
    if let Some(Card::Summary(session)) = screens.top_card()
        && summary::has_news(session, context)
    {
        screens.lay_out_card(context);
    }
    if let Some(watch) = screens.awaited_par.and_then(|date| reveal_par(date, context)) {
        screens.perform(watch, context);
    }
}

fn shown_deal(screens: &Screens) -> Option<DailyDeal> {
    match screens.top_card() {
        Some(&(Card::Intro(GameName::Daily(date)) | Card::WatchPar(date))) => Some(DailyDeal::of_day(date)),
        Some(Card::Summary(session)) => DailyDeal::of(session),
        _ => screens.scene.game().and_then(|(session, _)| DailyDeal::of(session)),
    }
}
