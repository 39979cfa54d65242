//! The graph of a game's prospects, turn by turn, with its faults marked.

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

use super::{Timeline, color_of, draw_badge};
use crate::bot::review::{Findings, Grade, Measure, WHOLE};
use crate::paint::{Canvas, Panel, TextStyle, rgb};
use crate::view::line::Line;
use crate::view::tween::lerp;
use crate::view::{layout, theme};
use crate::words::review as words;

/// In pixels. A lower graph has no captions.
const CAPTIONED_HEIGHT: f32 = 76.0;
/// The area under the line is painted in strips, and a long game's line skips turns, to keep to this many.
const MOST_PIECES: usize = 160;
const LINE: Color = theme::INK;
const AREA: Color = rgb(0x7fd8ff).with_alpha(0.3);

pub struct Graph<'a> {
    pub timeline: Timeline,
    pub findings: &'a Findings,
    /// Where the marker is. It glides from turn to turn.
    pub marker: f32,
    /// Scales its lengths.
    pub unit: f32,
    pub glass: Panel,
}

/// Places values between the foot and the top of the plot.
#[derive(Clone, Copy)]
struct Scale {
    plot: Rect,
    low: i64,
    high: i64,
}

impl Scale {
    fn y_of(self, value: i64) -> f32 {
        let share = (value - self.low) as f32 / (self.high - self.low).max(1) as f32;
        self.plot.bottom() - self.plot.h * share.clamp(0.0, 1.0)
    }
}

impl Graph<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let rect = self.timeline.rect;
        canvas.panel(rect, 16.0 * self.unit, self.glass);
        let scale = self.scale();
        if self.has_captions() {
            self.draw_captions(canvas);
        }
        let [left, right] = [0, self.timeline.moves].map(|turn| self.timeline.x_of(turn as f32));
        for (share, alpha) in [(0.0, 0.1), (0.5, 0.1), (1.0, 0.25)] {
            let y = scale.plot.y + share * scale.plot.h;
            canvas.fill(Rect::new(left, y - 0.5, right - left, 1.0), WHITE.with_alpha(alpha));
        }
        self.draw_curve(canvas, scale);
        if self.findings.summary.is_none() {
            let done = self.findings.verdicts.len() as f32 / (self.timeline.moves + 1) as f32;
            let foot = scale.plot.bottom();
            canvas.line(vec2(left, foot), vec2(lerp(left, right, done), foot), 4.0 * self.unit, theme::GOLD);
        }
        let x = self.timeline.x_of(self.marker);
        let reach = 3.0 * self.unit;
        canvas.line(
            vec2(x, scale.plot.y - reach),
            vec2(x, scale.plot.bottom() + reach),
            2.0 * self.unit,
            theme::GOLD,
        );
        self.draw_faults(canvas, scale);
        if let Some(at) = self.point(self.marker, scale) {
            let ring = Panel::outline(2.5 * self.unit, theme::GOLD).glow(7.0, theme::GOLD.with_alpha(0.7));
            canvas.circle(at, self.mark_radius(scale) + 3.0 * self.unit, ring);
        }
    }

    fn has_captions(&self) -> bool {
        self.timeline.rect.h >= CAPTIONED_HEIGHT
    }

    /// What each move could expect, and then what the game came to.
    fn value(&self, turn: usize) -> Option<i64> {
        let closing =
            self.findings.summary.filter(|_| turn == self.timeline.moves).map(|summary| summary.closing);
        self.findings.verdicts.get(turn).map(|verdict| verdict.expected).or(closing)
    }

    /// The point of the line at a turn, or between two.
    fn point(&self, turn: f32, scale: Scale) -> Option<Vec2> {
        let [before, after] = [turn.floor(), turn.ceil()].map(|turn| self.value(turn as usize));
        Some(vec2(self.timeline.x_of(turn), lerp(scale.y_of(before?), scale.y_of(after?), turn.fract())))
    }

    fn scale(&self) -> Scale {
        let mut plot = layout::inset(self.timeline.rect, (self.timeline.rect.h * 0.2).min(13.0 * self.unit));
        if self.has_captions() {
            layout::cut_top(&mut plot, 19.0 * self.unit, 0.0);
        }
        if self.findings.measure == Measure::Win {
            return Scale { plot, low: 0, high: WHOLE };
        }
        let values = || (0..=self.timeline.moves).map_while(|turn| self.value(turn));
        let high = values().max().unwrap_or(0);
        // Room above and below, so that the noise of a steady game does not fill the graph.
        Scale { plot, low: values().min().unwrap_or(0) - high / 6, high: high + high / 8 }
    }

    fn draw_captions(&self, canvas: &mut Canvas) {
        let rect = self.timeline.rect;
        let y = rect.y + 14.0 * self.unit;
        let style = theme::caption(11.0 * self.unit);
        let name = words::graph_caption(self.findings.measure);
        canvas.text(name, vec2(self.timeline.x_of(0.0), y), style.left().fit(name, rect.w * 0.48));
        let Some(summary) = self.findings.summary else { return };
        let accuracy = Line::of(words::accuracy_caption(summary.accuracy));
        let right = vec2(self.timeline.x_of(self.timeline.moves.max(1) as f32), y);
        canvas.text(&accuracy, right, TextStyle { color: theme::GOLD, ..style }.right());
    }

    fn draw_curve(&self, canvas: &mut Canvas, scale: Scale) {
        let moves = self.timeline.moves;
        let left = self.timeline.x_of(0.0);
        let width = self.timeline.step() * moves as f32 / MOST_PIECES as f32;
        for strip in 0..MOST_PIECES {
            let x = left + strip as f32 * width;
            let Some(top) = self.point(self.timeline.fractional_turn_at(x + width / 2.0), scale) else {
                break;
            };
            canvas.fill(Rect::new(x, top.y, width, scale.plot.bottom() - top.y), AREA);
        }
        let stride = moves.div_ceil(MOST_PIECES).max(1);
        for turn in (0..moves).step_by(stride) {
            let [from, to] = [turn, (turn + stride).min(moves)].map(|turn| self.point(turn as f32, scale));
            if let Some((from, to)) = from.zip(to) {
                canvas.line(from, to, 2.2 * self.unit, LINE);
            }
        }
    }

    fn mark_radius(&self, scale: Scale) -> f32 {
        (self.timeline.step() * 0.55).clamp(3.0, 9.0 * self.unit).min(scale.plot.h * 0.3)
    }

    /// A stem rises from each fault to where the better move would have stood.
    fn draw_faults(&self, canvas: &mut Canvas, scale: Scale) {
        let radius = self.mark_radius(scale);
        for fault in [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder] {
            let verdicts = self.findings.verdicts.iter().enumerate();
            for (turn, verdict) in
                verdicts.filter(|(_, verdict)| verdict.grade == fault).take(MOST_PIECES / 4)
            {
                let at = vec2(self.timeline.x_of(turn as f32), scale.y_of(verdict.expected));
                if verdict.measure == self.findings.measure {
                    let better = vec2(at.x, scale.y_of(verdict.best_value));
                    canvas.line(at, better, 2.0 * self.unit, color_of(fault).with_alpha(0.75));
                    canvas.circle(better, 2.8 * self.unit, Panel::flat(color_of(Grade::Best)));
                }
                // A sign needs room to be read. Without one, size tells the faults apart.
                if fault > Grade::Inaccuracy && radius >= 7.0 {
                    draw_badge(canvas, fault, at, radius);
                } else {
                    let size = [0.55, 0.85, 1.1][fault as usize - Grade::Inaccuracy as usize];
                    canvas.circle(at, radius * size, Panel::flat(color_of(fault)).border(1.0, theme::NIGHT));
                }
            }
        }
    }
}
