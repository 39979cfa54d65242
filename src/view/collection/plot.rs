//! Accuracy over time: a dot for each reviewed game, and a line through the mean of the last few.

use macroquad::math::{Rect, vec2};

use crate::bot::review::WHOLE;
use crate::paint::{Canvas, Panel, TextStyle, rgb};
use crate::save::Reviewed;
use crate::view::layout::{cut_left, cut_top, inset, within};
use crate::view::line::Line;
use crate::view::tween::lerp;
use crate::view::{paragraph, theme};
use crate::words::collection as said;

const GAMES_A_MEAN: usize = 5;

pub fn percent(accuracy: u32) -> u32 {
    (100 * accuracy + WHOLE as u32 / 2) / WHOLE as u32
}

fn mean(games: &[Reviewed]) -> u32 {
    games.iter().map(|game| game.accuracy).sum::<u32>() / games.len().max(1) as u32
}

pub fn mean_percent(games: &[Reviewed]) -> u32 {
    percent(mean(games))
}

/// `note` stands under the plot, or in its place while it is empty.
pub fn draw_plot(canvas: &mut Canvas, games: &[Reviewed], note: &str, rect: Rect, unit: f32) {
    let mut room = inset(rect, 14.0 * unit);
    let captions = cut_top(&mut room, 14.0 * unit, 16.0 * unit);
    canvas.text(
        said::ACCURACY_OVER_TIME.text(),
        within(captions, 0.0, 0.5),
        theme::caption(12.0 * unit).left(),
    );
    let small = theme::muted(13.0 * unit);
    let Some(lowest) = games.iter().map(|game| percent(game.accuracy)).min() else {
        return paragraph::draw(canvas, note, room, theme::muted(16.0 * unit));
    };
    let summary = Line::of(said::mean_accuracy(mean_percent(games), games.len()));
    let gold = TextStyle::new(14.0 * unit, theme::GOLD).right();
    canvas.text(&summary, within(captions, 1.0, 0.5), gold.fit(&summary, captions.w * 0.6));
    canvas.text(note, within(room, 0.5, 1.0), small.fit(note, room.w));
    room.h -= 16.0 * unit;

    // Four even steps of a round size reach down past the lowest game.
    let step = (101 - lowest).div_ceil(20) * 5;
    let floor = 100_u32.saturating_sub(4 * step);
    let labels = cut_left(&mut room, 22.0 * unit, 8.0 * unit);
    let y_of = |percent: f32| lerp(room.bottom(), room.y, (percent - floor as f32) / (100 - floor) as f32);
    for line in (floor..=100).rev().step_by(step as usize) {
        let y = y_of(line as f32);
        canvas.fill(Rect::new(room.x, y - 0.5, room.w, 1.0), theme::MUTED.with_alpha(0.18));
        canvas.text(&Line::of(line), vec2(labels.right(), y), theme::muted(11.0 * unit).right());
    }
    let point = |index: usize, accuracy: u32| {
        let x = room.x + room.w * (index as f32 + 0.5) / games.len() as f32;
        vec2(x, y_of(100.0 * accuracy as f32 / WHOLE as f32))
    };
    let trend = |index: usize| point(index, mean(&games[(index + 1).saturating_sub(GAMES_A_MEAN)..=index]));
    for index in 1..games.len() {
        canvas.line(trend(index - 1), trend(index), 2.5 * unit, theme::GOLD);
    }
    let radius = (0.4 * room.w / games.len() as f32).clamp(2.0 * unit, 4.5 * unit);
    for (index, game) in games.iter().enumerate() {
        canvas.circle(point(index, game.accuracy), radius, Panel::flat(rgb(0xa8d8ff)));
    }
}
