//! The difficulty gauge: a bar from easy to very hard, with a knob for the casual bot and one for the expert.

use std::cell::Cell;
use std::rc::Rc;

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

use crate::paint::{Canvas, Panel, TextStyle, mix, rgb};
use crate::view::layout::{centered, cut_top, share, within};
use crate::view::line::Line;
use crate::view::{paragraph, theme};
use crate::words::workshop as words;
use crate::workshop::{Reading, Verdict};

/// Where each verdict's band ends, as the share of games that the casual bot loses.
const BANDS: [(f32, Color); 4] =
    [(0.15, rgb(0x4ee896)), (0.45, rgb(0xffe14a)), (0.75, rgb(0xff9a2e)), (1.0, rgb(0xff4060))];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gauge {
    pub reading: Reading,
    /// Where the two bots' marks are on their way to the reading, from 0 (all won) to 1.
    pub needles: [f32; 2],
    /// The solver rates it, and not the bots.
    pub is_puzzle: bool,
}

/// A page holds it while its scene moves it, so that a sharpening figure needs no new page.
pub type SharedGauge = Rc<Cell<Gauge>>;

/// At a scale of 1.
pub(super) fn height(gauge: Gauge) -> f32 {
    if gauge.is_puzzle { 62.0 } else { 128.0 }
}

pub(super) fn draw_small(canvas: &mut Canvas, gauge: Gauge, rect: Rect) {
    let has_bar = gauge.reading.casual.is_some();
    draw_verdict(
        canvas,
        gauge.reading,
        centered(within(rect, 0.5, if has_bar { 0.32 } else { 0.5 }), rect.size() * vec2(0.86, 0.35)),
    );
    if has_bar {
        draw_bar(
            canvas,
            gauge,
            centered(within(rect, 0.5, 0.73), vec2(rect.w - rect.h * 0.5, rect.h * 0.15)),
        );
    }
}

pub(super) fn draw_large(canvas: &mut Canvas, gauge: Gauge, mut rect: Rect) {
    let unit = rect.h / height(gauge);
    let reading = gauge.reading;
    canvas.panel(rect, 16.0 * unit, theme::well());
    rect = centered(rect.center(), rect.size() - vec2(28.0, 16.0) * unit);
    draw_verdict(canvas, reading, cut_top(&mut rect, 22.0 * unit, 7.0 * unit));
    if !gauge.is_puzzle {
        draw_bar(canvas, gauge, cut_top(&mut rect, 10.0 * unit, 12.0 * unit));
        let figures = cut_top(&mut rect, 38.0 * unit, 4.0 * unit);
        let bots = [(words::CASUAL_WINS, reading.casual), (words::EXPERT_WINS, reading.expert)];
        for (index, (caption, share_won)) in bots.into_iter().enumerate() {
            let half = share(figures, index, 2, 8.0 * unit);
            let style = theme::caption((11.0 * unit).max(10.0)).fit(caption.text(), half.w);
            canvas.text(caption.text(), within(half, 0.5, 0.14), style);
            canvas.text(
                &Line::of(words::percent(share_won)),
                within(half, 0.5, 0.7),
                theme::plain(22.0 * unit),
            );
            draw_mark(canvas, index, within(half, 0.5, 0.7) - vec2(42.0 * unit, 0.0), 8.0 * unit);
        }
    }
    paragraph::draw(canvas, &Line::of(words::finding(reading)), rect, theme::muted((13.0 * unit).max(11.0)));
}

fn draw_verdict(canvas: &mut Canvas, reading: Reading, rect: Rect) {
    let color = match reading.verdict {
        Verdict::Easy | Verdict::Par(_) => BANDS[0].1,
        Verdict::Normal => BANDS[1].1,
        Verdict::Hard => BANDS[2].1,
        Verdict::VeryHard | Verdict::Unbeaten | Verdict::Unsolvable | Verdict::Faulty => BANDS[3].1,
        Verdict::Pending | Verdict::NoGoal | Verdict::ParAbove(_) => theme::MUTED,
    };
    let text = Line::of(words::verdict(reading.verdict));
    canvas.text(
        &text,
        rect.center(),
        TextStyle::new(rect.h, mix(color, WHITE, 0.5)).shadow().fit(&text, rect.w),
    );
}

fn draw_bar(canvas: &mut Canvas, gauge: Gauge, bar: Rect) {
    let mut start = 0.0;
    for (end, color) in BANDS {
        let band = Rect { x: bar.x + start * bar.w + 1.0, w: (end - start) * bar.w - 2.0, ..bar };
        canvas.panel(band, bar.h, Panel::gradient(color, mix(color, theme::NIGHT, 0.25)));
        start = end;
    }
    for (bot, share_won) in [gauge.reading.casual, gauge.reading.expert].into_iter().enumerate().rev() {
        if share_won.is_some() {
            draw_mark(canvas, bot, within(bar, gauge.needles[bot], 0.5), bar.h * 0.95);
        }
    }
}

/// The expert's is the larger, so that both show where they meet.
fn draw_mark(canvas: &mut Canvas, bot: usize, center: Vec2, radius: f32) {
    let (radius, color) = [(0.85 * radius, WHITE), (1.25 * radius, rgb(0xc48cff))][bot];
    canvas.circle(center, radius, Panel::flat(color).border(1.2, theme::NIGHT));
}
