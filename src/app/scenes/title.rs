//! The title screen.

use macroquad::math::{Rect, Vec2, vec2};

use crate::app::action::{Action, Card, Destination, Question};
use crate::app::context::Context;
use crate::app::rows::{icon, quiet};
use crate::app::scene::{Scene, Surroundings};
use crate::board::{Color, Piece};
use crate::bot::Medal;
use crate::catalog::{Campaign, GameName, puzzles};
use crate::paint::{Canvas, Icon, ModePicture, Sprite};
use crate::save::{Place, Tab};
use crate::session::{Mode, Purpose, Series};
use crate::view::page::{Look, Menu, Page, Widget};
use crate::view::tween::{Time, hump, lerp, scattered};
use crate::words;

#[derive(Default)]
pub struct Title {
    /// What the logo and the menu leave open.
    vista: Rect,
}

impl Scene for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn lay_out(&mut self, context: &Context) -> Page<Action> {
        let (page, vista) = menu(context).lay_out(context.host.viewport.safe);
        self.vista = vista;
        page
    }

    fn vista(&self, _: &Context) -> Option<Rect> {
        Some(self.vista)
    }

    fn back(&self) -> Action {
        Action::Quit
    }

    fn draw(&self, canvas: &mut Canvas, around: Surroundings) {
        draw_falling_gems(canvas, around.context.host.viewport.size, around.ambient);
    }
}

fn menu(context: &Context) -> Menu<Action> {
    let records = &context.save.records;
    let rung = context.save.ladder_rung();
    let mode = |name, label, idea: &str, picture| {
        let is_run = Mode::of(name).series == Series::Run;
        let note = match records.get(name) {
            _ if is_run && rung > 1 => words::rung(rung),
            _ if context.unfinished(name).is_some() => words::CONTINUE.into(),
            _ if is_run && records.best_rung() > 0 => words::best_rung(records.best_rung()),
            record if record.best == 0 => idea.into(),
            record => words::best_of(record),
        };
        Widget::new(Look::Mode(picture), label, Action::Go(Destination::Resume(name))).noted(note)
    };
    Menu {
        lead: campaign(Campaign::Journey, ModePicture::Journey, context),
        banners: [campaign(Campaign::Depths, ModePicture::Depths, context), daily(context)],
        reminder: challenge(context),
        tiles: vec![
            puzzles(context),
            // Its clock starts with the deal, so a card comes first.
            Widget {
                action: Action::Open(Card::Intro(GameName::Blitz)),
                ..mode(GameName::Blitz, words::blitz::NAME, words::blitz::IDEA.text(), ModePicture::Blitz)
            },
            mode(GameName::Cascade, words::CASCADE, words::CASCADE_IDEA.text(), ModePicture::Cascade),
            mode(GameName::Classic, words::CLASSIC, words::CLASSIC_IDEA.text(), ModePicture::Classic),
            mode(GameName::Ladder(rung), words::LADDER, words::LADDER_IDEA.text(), ModePicture::Ladder),
            mode(GameName::Zen, words::ZEN, words::ZEN_IDEA.text(), ModePicture::Zen),
        ],
        tools: vec![
            icon(Icon::History, words::RECENT, Action::Go(Destination::Recent)),
            workshop(),
            collection(context),
            icon(Icon::Eye, words::OPEN_REPLAY, Action::Ask(Question::Replay)),
        ],
        corners: [
            icon(Icon::Question, words::HOW_TO_PLAY, Action::Open(Card::Help(0))),
            icon(Icon::Gear, words::SETTINGS, Action::Open(Card::Settings)),
        ],
    }
}

fn campaign(campaign: Campaign, picture: ModePicture, context: &Context) -> Widget<Action> {
    let records = &context.save.records;
    let level = records.next_level(campaign);
    let note = match records.stars(campaign) {
        0 if campaign == Campaign::Depths && level == 1 => words::DEPTHS_IDEA.into(),
        0 => words::level(level),
        stars => words::joined(words::level(level), words::stars(stars)),
    };
    // Until a level is won, the map has nothing to choose from.
    let way_in =
        if level == 1 { Destination::Resume(campaign.game(1)) } else { Destination::Map(campaign, None) };
    Widget::new(Look::Mode(picture), words::campaign_name(campaign), Action::Go(way_in)).noted(note)
}

fn puzzles(context: &Context) -> Widget<Action> {
    let note = match context.save.records.puzzles_solved(puzzles::NUMBERS) {
        0 => words::puzzles::IDEA.into(),
        solved => words::out_of(solved, puzzles::COUNT),
    };
    Widget::new(
        Look::Mode(ModePicture::Puzzles),
        words::puzzles::PUZZLES,
        Action::Go(Destination::Puzzles(None)),
    )
    .noted(note)
}

/// The way back to a friend's board. Other games that no mode's button leads to wait in the recent games.
fn challenge(context: &Context) -> Option<Widget<Action>> {
    let session = context.save.games.uncounted().find(|session| session.purpose == Purpose::Challenge)?;
    Some(quiet(words::CONTINUE_CHALLENGE, Action::play(session.clone())))
}

fn workshop() -> Widget<Action> {
    let shelf = Action::Go(Destination::Workshop(Place::Shelf));
    Widget::new(Look::Mode(ModePicture::Workshop), words::workshop::WORKSHOP, shelf)
        .noted(words::workshop::IDEA.into())
}

fn collection(context: &Context) -> Widget<Action> {
    let note = words::collection::badges_held(context.save.collection.badges_held());
    let way_in = Action::Go(Destination::Collection(Tab::Badges));
    Widget::new(Look::Mode(ModePicture::Collection), words::collection::COLLECTION, way_in).noted(note)
}

fn daily(context: &Context) -> Widget<Action> {
    let name = context.todays_daily();
    let record = context.save.records.get(name);
    let note = match (record.best, context.save.records.streak(context.today())) {
        _ if context.unfinished(name).is_some() => words::CONTINUE.into(),
        (0, 0) => words::DAILY_IDEA.into(),
        (0, days) => words::joined(words::day(context.today()), words::streak(days)),
        (_, days) if record.day.medal > Medal::Unearned => {
            words::joined(words::daily::medal_name(record.day.medal), words::streak(days))
        }
        (_, days) => words::joined(words::best_of(record), words::streak(days)),
    };
    Widget::new(Look::Mode(ModePicture::Daily), words::DAILY, Action::Open(Card::Intro(name))).noted(note)
}

/// Faint gems that drift down behind the menu.
fn draw_falling_gems(canvas: &mut Canvas, window: Vec2, ambient: Time) {
    const COUNT: usize = 14;
    let unit = (window.x * window.y).sqrt() / 9.0;
    for index in 0..COUNT {
        let [across, depth, start] = scattered(index);
        let size = unit * lerp(0.45, 0.95, depth);
        let fallen = (ambient.cycle(lerp(40.0, 20.0, depth)) + start).fract();
        let center = vec2(across * window.x, lerp(-size, window.y + size, fallen));
        let gem = Sprite::new(Piece::Gem(Color::ALL[index % Color::ALL.len()], None), center, size);
        canvas.piece(
            gem.angle((fallen - start) * 4.0 * (across - 0.5).signum())
                .alpha(lerp(0.1, 0.26, depth) * hump(fallen).sqrt()),
        );
    }
}
