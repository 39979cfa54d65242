//! The title screen.

use macroquad::math::{Vec2, vec2};

use super::{Action, Card, icon, quiet, unfinished};
use crate::app::context::Context;
use crate::board::{Color, Piece, Special};
use crate::catalog::GameName;
use crate::paint::{Canvas, Icon, Sprite};
use crate::view::page::{Look, Page, Row, Sheet, Widget};
use crate::view::tween::{Time, hump, lerp};
use crate::words;

pub fn title(context: &Context) -> Page<Action> {
    let (records, rung) = (&context.save.records, context.save.ladder_rung());
    let mode = |name, label, idea: &str, piece: Piece| {
        let note = match (name, records.get(name).best) {
            (GameName::Ladder(2..), _) => words::rung(rung),
            _ if unfinished(context, name).is_some() => words::CONTINUE.into(),
            (GameName::Ladder(_), _) if records.best_rung() > 0 => words::best_rung(records.best_rung()),
            (_, 0) => idea.into(),
            (_, best) => words::best(best),
        };
        Widget::new(Look::Pictured(piece.into()), label, Action::Resume(name)).noted(note)
    };
    let journey = match (words::level(records.next_level()), records.journey_stars()) {
        (level, 0) => level,
        (level, stars) => words::joined(level, words::stars(stars)),
    };
    let body = vec![
        vec![Widget::new(Look::Primary, words::JOURNEY, Action::OpenMap).noted(journey)],
        vec![daily(context)],
        vec![
            mode(
                GameName::Cascade,
                words::CASCADE,
                words::CASCADE_IDEA,
                Piece::Gem(Color::Purple, Some(Special::Cross)),
            ),
            mode(GameName::Classic, words::CLASSIC, words::CLASSIC_IDEA, Piece::Gem(Color::Blue, None)),
        ],
        vec![
            mode(
                GameName::Ladder(rung),
                words::LADDER,
                words::LADDER_IDEA,
                Piece::Gem(Color::Red, Some(Special::Column)),
            ),
            mode(GameName::Zen, words::ZEN, words::ZEN_IDEA, Piece::Gem(Color::Green, None)),
        ],
        vec![
            icon(Icon::Question, words::HOW_TO_PLAY, Action::Open(Card::Help(0))),
            quiet(words::OPEN_REPLAY, Action::AskForText(words::ASK_FOR_REPLAY)),
            icon(Icon::Gear, words::SETTINGS, Action::Open(Card::Settings)),
        ],
    ];
    let body = body.into_iter().map(Row::Widgets).collect();
    Sheet { head: vec![Row::Logo], body, card: None, close: None }.lay_out(context.host.viewport.safe)
}

fn daily(context: &Context) -> Widget<Action> {
    let (records, today) = (&context.save.records, context.host.today);
    let name = GameName::Daily(today);
    let note = match (records.get(name).best, records.streak(today)) {
        _ if unfinished(context, name).is_some() => words::CONTINUE.into(),
        (0, 0) => words::DAILY_IDEA.into(),
        (0, days) => words::joined(words::day(today), words::streak(days)),
        (best, days) => words::joined(words::best(best), words::streak(days)),
    };
    Widget::new(Look::Pictured(Piece::Rainbow.into()), words::DAILY, Action::Open(Card::Intro(name)))
        .noted(note)
}

/// Faint gems that drift down behind the menu.
pub fn draw_falling_gems(canvas: &mut Canvas, window: Vec2, ambient: Time) {
    const COUNT: usize = 14;
    let unit = (window.x * window.y).sqrt() / 9.0;
    for index in 0..COUNT {
        // Multiples of irrational numbers scatter evenly without a generator.
        let [across, depth, start] =
            [0.618_034, 0.414_214, 0.732_051].map(|step| (index as f32 * step + 0.07).fract());
        let (size, fallen) =
            (unit * lerp(0.45, 0.95, depth), (ambient.cycle(lerp(40.0, 20.0, depth)) + start).fract());
        let center = vec2(across * window.x, lerp(-size, window.y + size, fallen));
        let gem = Sprite::new(Piece::Gem(Color::ALL[index % Color::ALL.len()], None), center, size);
        canvas.piece(
            gem.angle((fallen - start) * 4.0 * (across - 0.5).signum())
                .alpha(lerp(0.1, 0.26, depth) * hump(fallen).sqrt()),
        );
    }
}
