//! The player's figures, and the plot of their accuracy. While it is open, it reviews the recent games that the plot lacks.

use macroquad::math::vec2;

use super::Room;
use crate::app::action::Action;
use crate::app::analysis::Analysis;
use crate::app::context::Context;
use crate::paint::Canvas;
use crate::save::{Peak, Total};
use crate::session::Session;
use crate::view::collection::{draw_plot, mean_percent, percent};
use crate::view::layout::{centered, cut_left, cut_top, share, within};
use crate::view::page::{Ornament, Page};
use crate::view::theme;
use crate::words::{self, Grouped, collection as said};

/// Lengths are in pixels at a scale of 1.
const GAP: f32 = 8.0;
const TALLEST_FIGURE: f32 = 84.0;
const COLUMNS: usize = 2;
const ROWS: usize = 3;

#[derive(Default)]
pub struct Statistics {
    room: Option<Room>,
    /// The games that are still to be reviewed, the latest first. `None` until they have been listed.
    waiting: Option<Vec<Session>>,
    analysis: Option<Analysis>,
}

impl Statistics {
    pub fn lay_out(&mut self, page: &mut Page<Action>, room: Room, context: &Context) {
        let Room { rect, scale, glass } = room;
        let gap = GAP * scale;
        let is_wide = rect.w > 1.3 * rect.h;
        let largest = if is_wide { vec2(900.0, 330.0) } else { vec2(460.0, 600.0) } * scale;
        let mut plot = centered(rect.center(), rect.size().min(largest));
        let mut figures = if is_wide {
            let width = plot.w * 0.48;
            cut_left(&mut plot, width, gap)
        } else {
            let height = (plot.h * 0.48).min(ROWS as f32 * TALLEST_FIGURE * scale);
            cut_top(&mut plot, height, gap)
        };
        self.room = Some(Room { rect: plot, ..room });

        let height = (figures.h + gap) / ROWS as f32 - gap;
        for pair in self::figures(context).chunks(COLUMNS) {
            let strip = cut_top(&mut figures, height, gap);
            for (column, &(caption, value)) in pair.iter().enumerate() {
                let cell = share(strip, column, COLUMNS, gap);
                let line = |y| centered(within(cell, 0.5, y), cell.size());
                let value = Grouped(value).to_string();
                words::append_sentence(&mut page.speech, &words::say_stat(caption, &value));
                let small = theme::muted(12.0 * scale).fit(caption, cell.w * 0.94);
                let large = theme::gold(cell.h * 0.4).fit(&value, cell.w * 0.88);
                page.place(Ornament::Panel(glass, 16.0 * scale), cell);
                page.place(Ornament::Text(caption.into(), small), line(0.26));
                page.place(Ornament::Text(value, large), line(0.64));
            }
        }
        let games = context.save.collection.accuracies.all();
        let spoken = games.first().zip(games.last()).map(|(first, latest)| {
            said::say_accuracies(
                mean_percent(games),
                games.len(),
                percent(first.accuracy),
                percent(latest.accuracy),
            )
        });
        words::append_sentence(&mut page.speech, &spoken.unwrap_or_default());
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let Some(Room { rect, scale, glass }) = self.room else { return };
        let games = context.save.collection.accuracies.all();
        let note = match games {
            _ if self.is_reviewing() => said::REVIEWING.text(),
            [] => said::NO_ACCURACY.text(),
            _ => "",
        };
        canvas.panel(rect, 16.0 * scale, glass);
        draw_plot(canvas, games, note, rect, scale);
    }

    /// Turns to the next game once the last one's accuracy has been kept. True if it has just been.
    pub fn advance(&mut self, context: &mut Context) -> bool {
        if self.analysis.as_ref().is_some_and(|analysis| !analysis.is_accuracy_taken()) {
            return false;
        }
        let list = || context.save.unreviewed().map(|game| game.session.clone()).collect::<Vec<_>>();
        let waiting = self.waiting.get_or_insert_with(list);
        let next = (!waiting.is_empty()).then(|| Analysis::of(&waiting.remove(0), &mut context.analysis));
        std::mem::replace(&mut self.analysis, next).is_some()
    }

    pub fn think(&self) -> bool {
        self.analysis.as_ref().is_some_and(Analysis::think)
    }

    pub fn is_reviewing(&self) -> bool {
        self.analysis.is_some()
    }
}

fn figures(context: &Context) -> [(&'static str, u64); COLUMNS * ROWS] {
    let collection = &context.save.collection;
    [
        (said::GAMES.text(), collection.total(Total::Games)),
        (said::WINS.text(), collection.total(Total::Wins)),
        (words::GEMS_CLEARED.text(), collection.total(Total::Gems)),
        (said::LONGEST_CASCADE.text(), collection.peak(Peak::Steps)),
        (said::BEST_MOVE.text(), collection.peak(Peak::Points)),
        (said::LONGEST_STREAK.text(), context.save.records.longest_streak().into()),
    ]
}
