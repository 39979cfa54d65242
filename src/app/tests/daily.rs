//! The Daily's medals, first try, par, calendar and summary.

use super::*;
use crate::bot::{Heats, Marks, Medal, Par};
use crate::catalog::GameName;
use crate::save::{Day, FirstTry, Timing};
use crate::session::Purpose;
use crate::words::{self, Grouped, daily as said};

impl Player {
    /// On the result card of today's first try.
    pub(super) fn after_daily(skill: Skill) -> Self {
        let mut player = Self::on_title();
        player.press_all(&["Daily", "Play"]);
        player.play_out(skill);
        player
    }

    /// Gives the app its time between frames until it needs no more.
    pub(super) fn think_it_over(&mut self) {
        self.wait(FRAME);
        while self.app.think() {
            while self.app.think() {}
            self.wait(FRAME);
        }
    }

    fn stored_day(&self, date: Date) -> Day {
        self.stored().records.day(date)
    }

    fn rival(&self) -> Option<u64> {
        self.session().rival.map(|rival| rival.score)
    }
}

fn deal(date: Date) -> Game {
    Game::new(GameName::Daily(date).level().into(), date.as_number())
}

fn marks(date: Date) -> Marks {
    Heats::new(deal(date)).advance(u32::MAX).unwrap()
}

pub(super) fn dare(level: &str, score: &str) -> Request {
    Request { beat: Some(score.into()), ..request(level, "") }
}

#[test]
fn the_result_names_the_medal_and_the_stored_one_never_falls() {
    let mut player = Player::on_title();
    player.press_all(&["Daily", "Play"]);
    let mut scores = Vec::new();
    let mut medals = Vec::new();
    for skill in [Skill::Random, Skill::Expert, Skill::Random] {
        player.play_out(skill);
        scores.push(player.session().score());
        let medal = marks(TODAY).medal(player.session().score());
        assert!(player.page_text().starts_with(said::heading(medal, true)), "{}", player.page_text());
        medals.push((medal, player.stored_day(TODAY).medal));
        player.press("Play again");
    }
    let [(first, _), (high, _), (last, _)] = medals[..] else { panic!() };
    assert!(first < high && last < high, "{scores:?}");
    assert_eq!(medals, [(first, first), (high, high), (last, high)]);
    assert_eq!(player.stored_day(TODAY).first_try, FirstTry::Scored(scores[0]));
    player.press_all(&["Pause", "Menu", "Daily"]);
    let figures = format!("first try {}. best {}.", Grouped(scores[0]), Grouped(scores[1]));
    assert!(player.page_text().contains(&figures), "{}", player.page_text());
}

#[test]
fn each_mark_is_cheered_as_the_score_passes_it() {
    let mut player = Player::on_title();
    player.press_all(&["Daily", "Play"]);
    let mut expert = Bot::new(Skill::Expert, 1);
    let mut cheers = 0;
    player.wait(2.0);
    while let Some(swap) = expert.choose(player.game()) {
        let before = marks(TODAY).medal(player.session().score());
        player.swipe_move(swap);
        let medal = marks(TODAY).medal(player.session().score());
        if medal > before {
            player.wait_until(|player| player.view().hud.banner() == said::medal_reached(medal));
            cheers += 1;
        }
        player.settle();
        assert!(medal == before || player.last_said().contains(said::medal_reached(medal)));
    }
    assert!(cheers >= 2, "{cheers}");
}

#[test]
fn a_first_try_cannot_be_restarted_but_outlives_a_reload() {
    let mut player = Player::on_title();
    player.press_all(&["Daily", "Play"]);
    player.make_moves(3);
    let mut reloaded = player.relaunch(&Request::default());
    reloaded.play_out(Skill::Casual);
    assert_eq!(reloaded.stored_day(TODAY).first_try, FirstTry::Scored(reloaded.session().score()));
    player.press_all(&["Pause", "Restart", "Restart"]);
    player.play_out(Skill::Casual);
    assert_eq!(player.stored_day(TODAY).first_try, FirstTry::Unscored);
}

#[test]
fn a_game_that_ends_before_the_bots_do_still_gets_its_medal() {
    let mut player = Player::on_title();
    player.press_all(&["Daily", "Play"]);
    let mut expert = Bot::new(Skill::Expert, 1);
    while let Some(swap) = expert.choose(player.game()) {
        let App { screens, context, .. } = &mut player.app;
        screens.play_mut().unwrap().swap_now(swap, context).unwrap();
    }
    player.wait_until(|player| player.screen() == "result" && !player.app.context.par.is_being_found());
    let medal = marks(TODAY).medal(player.session().score());
    assert_eq!(player.stored_day(TODAY).medal, medal);
    assert!(player.page_text().starts_with(said::heading(medal, true)), "{}", player.page_text());
}

#[test]
fn after_pars_game_every_way_into_the_day_is_practice() {
    let mut player = Player::on_title();
    player.press("Daily");
    assert!(!player.labels().contains(&"Watch par"));
    player.press("Play");
    player.play_out(Skill::Random);
    player.press("Play again");
    player.make_moves(2);
    let mut other = player.second_window(&Request::default());
    player.press_all(&["Pause", "Menu", "Daily", "Watch par"]);
    assert!(player.page_text().contains("will be practice"));
    player.press("Not yet");
    assert!(!player.stored_day(TODAY).has_seen_par);
    player.press_all(&["Watch par", "Watch"]);
    player.wait_until(|player| player.screen() == "replay");
    let mut reloaded = player.relaunch(&Request::default());
    assert_eq!(reloaded.screen(), "replay");
    for watcher in [&mut reloaded, &mut player] {
        watcher.wait_until(|watcher| watcher.screen() == "result");
        assert_eq!(Some(watcher.session().score()), Par::new(deal(TODAY)).advance(u32::MAX));
        assert!(watcher.page_text().contains(said::THIS_SET_PAR.text()));
    }

    other.send(Input::Shown);
    assert_eq!(other.screen(), "title", "its try no longer counts");
    other.press_all(&["Daily", "Practise", "Continue"]);
    assert_eq!((other.session().purpose, other.moves()), (Purpose::Practice, 2));
    let records = player.stored().records;
    let mut linked = player.relaunch(&dare("daily:2026-12-25", "5"));
    player.wait(0.8);
    player.press("Play this board");
    for copier in [&mut player, &mut linked] {
        copier.play_out(Skill::Expert);
        assert_eq!(copier.stored().records, records);
    }
}

#[test]
fn pars_game_is_awaited_between_frames_and_going_back_withdraws_the_request() {
    let mut player = Player::after_daily(Skill::Random);
    player.press("Menu");
    let mut player = player.relaunch(&Request::default());
    player.press_all(&["Daily", "Watch par", "Watch"]);
    assert_eq!(player.screen(), "confirm", "no one frame plays the expert's whole game");
    player.send(Input::Back);
    player.wait_until(|player| !player.app.context.par.is_being_found());
    assert_eq!((player.screen(), player.stored_day(TODAY).has_seen_par), ("intro", false));

    let mut player = player.relaunch(&Request::default());
    player.press_all(&["Daily", "Watch par", "Watch"]);
    player.think_it_over();
    assert_eq!((player.screen(), player.stored_day(TODAY).has_seen_par), ("replay", true));
}

#[test]
fn a_past_day_earns_a_medal_and_mends_no_streak() {
    let mut player = Player::after_daily(Skill::Random);
    player.press_all(&["Calendar", "Earlier month"]);
    let mut player = player.relaunch(&Request::default());
    assert!(player.page_text().contains("November 2026"), "{}", player.page_text());
    player.press("Later month");
    assert!(!player.labels().iter().any(|label| ["26 December", "Later month"].contains(label)));
    player.press("24 December");
    assert!(player.page_text().contains(said::MENDS_NO_STREAK.text()));
    player.press("Play");
    player.play_out(Skill::Expert);
    let yesterday = Date { day: 24, ..TODAY };
    let day = player.stored_day(yesterday);
    assert_eq!((day.medal, day.timing), (marks(yesterday).medal(player.session().score()), Timing::Late));
    assert_eq!(player.stored().records.streak(TODAY), 1);
    player.press("Calendar");
    let spoken = format!("24 December, {}, best", said::medal_name(day.medal));
    assert!(player.last_said().contains(&spoken), "{}", player.last_said());
}

#[test]
fn a_game_that_midnight_overtook_is_on_time_for_one_more_day() {
    for (day, timing) in [(26, Timing::OnTime), (27, Timing::Late)] {
        let mut player = Player::on_title();
        player.press_all(&["Daily", "Play"]);
        player.make_moves(1);
        player.press_all(&["Pause", "Menu"]);
        player.send(Input::Today(Date { day, ..TODAY }));
        player.press_all(&["Daily", "Finish Daily · 25 December"]);
        player.play_out(Skill::Random);
        assert_eq!(player.stored_day(TODAY).timing, timing);
    }
}

#[test]
fn the_calendar_finds_the_medals_of_a_first_release() {
    let released = include_bytes!("../../../tests/fixtures/save-format-1.json");
    let mut player = Player::open(&Request::default(), Memory::holding(&[("save.json", released)]));
    player.press_all(&["Pause", "Menu", "Daily", "Calendar"]);
    player.think_it_over();
    let records = player.stored().records;
    let days = Vec::from_iter(records.days().filter(|(_, record)| record.best > 0));
    assert!(days.len() == 3 && days.iter().any(|(_, record)| record.day.medal > Medal::Bronze));
    assert!(days.iter().all(|(date, record)| record.day.medal == marks(*date).medal(record.best)));
}

#[test]
fn the_summary_has_the_grades_and_the_score_but_no_moves() {
    let mut player = Player::after_daily(Skill::Casual);
    let session = player.session().clone();
    player.press_all(&["Share", "Grading…"]);
    assert!(!player.effects.iter().any(|effect| matches!(effect, Effect::Share(_))));
    player.think_it_over();
    player.press("Share");
    let text = player.last_copied();
    let [date, result, squares, invitation] = Vec::from_iter(text.lines())[..] else { panic!("{text}") };
    let medal = said::medal_name(marks(TODAY).medal(session.score()));
    assert_eq!(date, "Gemfall Daily 2026-12-25");
    assert!(result.ends_with(&format!("{medal} · {} · first try", Grouped(session.score()))), "{result}");
    let analysis = player.app.context.analysis.clone().unwrap();
    let grades = Vec::from_iter(analysis.findings().verdicts.iter().map(|verdict| verdict.grade as usize));
    let shown = squares.chars().map(|square| "🟩🟦🟨🟧🟥".chars().position(|each| each == square).unwrap());
    assert_eq!((grades.len(), Vec::from_iter(shown)), (20, grades));
    let link = format!("https://example.org/gemfall/?level=daily:2026-12-25&beat={}", session.score());
    assert_eq!(invitation, format!("Can you beat it? {link}"));

    let mut friend = Player::on_title();
    friend.send(Input::Paste(text));
    assert_eq!((friend.game(), friend.rival()), (&deal(TODAY), Some(session.score())));
    friend.play_out(Skill::Random);
    assert!(friend.page_text().starts_with("Their score stands"), "{}", friend.page_text());
    assert_eq!(friend.stored().records.streak(TODAY), 1);

    player.press("Share the whole replay");
    assert!(player.last_copied().ends_with(&session.code().unwrap()));
}

#[test]
fn a_friends_link_loses_no_game_and_counts_for_no_day_to_come() {
    let mut player = Player::on_title();
    player.press_all(&["Daily", "Play"]);
    player.make_moves(2);
    let same_day = player.relaunch(&dare("daily:2026-12-25", "4000"));
    assert_eq!((same_day.game(), same_day.rival()), (player.game(), Some(4_000)));
    let mut other_day = player.relaunch(&dare("daily:2026-12-20", "4000"));
    other_day.press("Continue");
    assert_eq!(other_day.game(), player.game());
    let tomorrow = player.relaunch(&dare("daily:2026-12-26", "4000"));
    assert_eq!(
        (tomorrow.session().purpose, tomorrow.toast()),
        (Purpose::Challenge, said::DOES_NOT_COUNT.text())
    );
    for score in ["-1", "lots", "99999999999999999999"] {
        let player = player.relaunch(&dare("daily:2026-12-25", score));
        assert!(player.page_text().contains(words::pasted::NOT_A_SCORE.text()), "{score}");
    }
}
