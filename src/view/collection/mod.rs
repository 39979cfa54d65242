//! What the Collection draws: a badge's row, the news of one, and the plot of accuracy.

mod art;
mod plot;

use macroquad::math::{Rect, Vec2, vec2};

use super::feel::Motion;
use super::layout::{cut_left, cut_top, inset, within};
use super::line::Line;
use super::tween::{lerp, overshoot, progress};
use super::{paragraph, theme};
use crate::bot::Medal;
use crate::paint::{Canvas, Panel, TextStyle};
use crate::save::Standing;
use crate::words::collection as said;
pub use art::draw_badge;
pub use plot::{draw_plot, mean_percent, percent};

const MOST_PICTURED: usize = 3;
/// In seconds: how long a new badge takes to pop up, and how far apart several do.
const POP: f32 = 0.35;
const POP_GAP: f32 = 0.15;

/// The badges that have just risen a tier, with what is said of them.
#[derive(Clone, Debug, PartialEq)]
pub struct BadgeNews {
    pub risen: Vec<Standing>,
    pub lines: [String; 2],
}

impl BadgeNews {
    /// `age` is in seconds since it appeared.
    #[inline(never)] // Late code
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, age: f32, motion: Motion) {
        let glow = theme::DEEP_GOLD.with_alpha(0.35);
        canvas.panel(
            rect,
            rect.h * 0.3,
            Panel::flat(theme::NIGHT).border(1.5, theme::GOLD).glow(rect.h * 0.15, glow),
        );
        let mut room = inset(rect, rect.h * 0.08);
        let side = room.h;
        let shown = &self.risen[..self.risen.len().min(MOST_PICTURED)];
        let step = side * 0.55;
        let pictures = cut_left(&mut room, side + step * shown.len().saturating_sub(1) as f32, side * 0.14);
        for (index, &standing) in shown.iter().enumerate() {
            let center = pictures.point() + Vec2::splat(side / 2.0) + Vec2::X * step * index as f32;
            let pen = canvas.save();
            let grown = overshoot(progress(age - POP_GAP * (index + 1) as f32, POP));
            canvas.scale_about(center, lerp(1.0, grown, motion.amount()));
            draw_badge(canvas, standing, center, side);
            canvas.restore(pen);
        }
        let [heading, detail] = &self.lines;
        let top = cut_top(&mut room, side * 0.42, 0.0);
        let style = TextStyle::new(side * 0.32, theme::GOLD).left().fit(heading, top.w);
        canvas.text(heading, within(top, 0.0, 0.6), style);
        paragraph::draw(canvas, detail, room, theme::muted((side * 0.25).max(11.0)).left());
    }
}

/// A badge, how to earn its next tier, and how far along that is.
#[inline(never)] // Late code
pub fn draw_row(canvas: &mut Canvas, standing: Standing, task: &str, rect: Rect) {
    let unit = rect.h / 92.0;
    let mut room = inset(rect, 9.0 * unit);
    let picture = cut_left(&mut room, 74.0 * unit, 9.0 * unit);
    room.w -= 4.0 * unit;
    draw_badge(canvas, standing, picture.center(), picture.w);
    let top = cut_top(&mut room, 22.0 * unit, 0.0);
    let name = said::name(standing.badge);
    canvas.text(name, within(top, 0.0, 0.5), theme::plain(19.0 * unit).left().fit(name, top.w));
    paragraph::draw(
        canvas,
        task,
        cut_top(&mut room, 35.0 * unit, 2.0 * unit),
        theme::muted(13.5 * unit).left(),
    );

    let is_complete = standing.medal() == Medal::Gold;
    let figure = Line::of(said::progress(standing));
    let style = TextStyle::new(12.5 * unit, if is_complete { theme::GOLD } else { theme::INK }).right();
    canvas.text(&figure, within(room, 1.0, 0.5), style);
    let size = vec2(room.w - style.width(&figure) - 8.0 * unit, 8.0 * unit);
    let track = Rect::new(room.x, room.center().y - size.y / 2.0, size.x, size.y);
    canvas.panel(track, track.h, theme::well());
    if standing.reached > 0 {
        let share = standing.reached.min(standing.mark()) as f32 / standing.mark() as f32;
        let fill = Panel::gradient(theme::GOLD, theme::DEEP_GOLD);
        canvas.panel(Rect { w: (track.w * share).max(track.h), ..track }, track.h, fill);
    }
}
