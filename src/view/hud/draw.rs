//! Draws the HUD into whatever boxes the layout gives it.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::{Hud, art_of};
use crate::board::Level;
use crate::paint::{Art, Canvas, Icon, Panel, Sprite, TextStyle};
use crate::view::feel::{self, Motion};
use crate::view::layout::{GameLayout, centered, inset, share, within};
use crate::view::line::Line;
use crate::view::tween::{Time, ease_in_out, ease_out, fade_out, hump, lerp, overshoot, progress};
use crate::view::{paragraph, theme};
use crate::words::{self, Grouped};

pub struct HudView<'a> {
    pub hud: &'a Hud,
    pub level: &'a Level,
    pub layout: &'a GameLayout,
    pub title: &'a str,
    /// Shown whenever no banner is.
    pub tip: &'a str,
    pub has_message: bool,
    pub is_replay: bool,
    /// What a game with no goal is played against: a caption, and a score once there is one.
    pub rival: (&'static str, Option<u64>),
    pub glass: Panel,
    pub motion: Motion,
}

impl HudView<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some(rect) = self.layout.title {
            canvas.text(self.title, rect.center(), theme::plain(rect.h * 0.68).fit(self.title, rect.w));
        }
        self.draw_moves(canvas);
        self.draw_goals(canvas);
        self.draw_score(canvas);
        if self.has_message {
            self.draw_message(canvas);
        }
    }

    /// The collected pieces on the way to their goals.
    pub fn draw_flyers(&self, canvas: &mut Canvas) {
        let board = self.layout.board;
        for flyer in self.hud.flyers.iter().filter(|flyer| flyer.leaves <= self.hud.now) {
            let t = progress(self.hud.now.since(flyer.leaves), feel::FLIGHT);
            let from = board.to_window(flyer.from);
            let (to, _) = self.goal_places(flyer.goal);
            // The piece dips before it is drawn in, like a thing thrown.
            let at = from.lerp(to.center(), ease_in_out(t * t.sqrt())) + Vec2::Y * board.cell * 0.5 * hump(t);
            let scale = lerp(0.6, to.w / board.cell, t * t) * overshoot(progress(t, 0.3));
            canvas.piece(
                Sprite::new(art_of(self.hud.goals[flyer.goal].target), at, board.cell)
                    .scaled(scale)
                    .angle(-0.5 * hump(t)),
            );
        }
    }

    /// Draws a box with its caption, and returns the room beneath that.
    fn frame(&self, canvas: &mut Canvas, rect: Rect, caption: &str) -> Rect {
        canvas.panel(rect, (rect.h * 0.22).min(22.0 * self.layout.unit), self.glass);
        let style = theme::caption((rect.h * 0.14).max(11.0)).fit(caption, rect.w * 0.86);
        canvas.text(caption, within(rect, 0.5, 0.21), style);
        body_of(rect)
    }

    /// The spring of a value that has just changed.
    fn bump(&self, changed: Time) -> f32 {
        let t = progress(self.hud.now.since(changed), feel::BUMP);
        let spring = if t < 0.2 { ease_out(t / 0.2) } else { 1.0 - overshoot((t - 0.2) / 0.8) };
        lerp(1.0, feel::BUMP_SCALE, spring * self.motion.amount())
    }

    fn draw_moves(&self, canvas: &mut Canvas) {
        let hud = self.hud;
        let is_limited = self.level.moves.is_some();
        let caption = match is_limited {
            // With no room for a title, this is the only word of it.
            _ if self.is_replay && self.layout.title.is_none() => words::REPLAY_CAPTION,
            true => words::MOVES,
            false => words::MOVES_MADE,
        };
        let body = self.frame(canvas, self.layout.moves, caption);
        let is_low = is_limited && hud.moves <= feel::LOW_MOVES && hud.bonuses_spent == 0;
        let pulse = if is_low && hud.moves > 0 {
            (0.5 + 0.5 * hud.now.wave(0.9, 0.0)) * self.motion.amount()
        } else {
            0.0
        };
        let style = TextStyle {
            color: if is_low { theme::WARNING } else { theme::INK },
            ..theme::plain(body.h * 0.88)
        };
        value(canvas, Grouped(hud.moves.into()), body, style, self.bump(hud.moves_changed) + 0.12 * pulse);
    }

    fn draw_goals(&self, canvas: &mut Canvas) {
        let hud = self.hud;
        let rect = self.layout.goals;
        if hud.goals.is_empty() {
            let (caption, score) = match (self.level.goals.score, hud.score_goal_met) {
                (None, _) => self.rival,
                (goal, None) => (words::GOAL, goal),
                (goal, Some(_)) => (words::GOAL_IS_MET, goal),
            };
            let body = self.frame(canvas, rect, caption);
            let color = if hud.score_goal_met.is_some() { theme::GREEN } else { theme::INK };
            let bump = self.bump(hud.score_goal_met.unwrap_or(Time::LONG_AGO));
            return value(
                canvas,
                words::score_or_dash(score),
                body,
                TextStyle { color, ..theme::plain(body.h * 0.64) },
                bump,
            );
        }
        self.frame(canvas, rect, if hud.goals.len() == 1 { words::GOAL } else { words::GOALS });
        for (index, goal) in hud.goals.iter().enumerate() {
            let (picture, count) = self.goal_places(index);
            let bump = self.bump(goal.changed);
            canvas.piece(Sprite::new(art_of(goal.target), picture.center(), picture.w).scaled(bump));
            if goal.remaining == 0 {
                canvas.icon(
                    Icon::Check,
                    count.center(),
                    count.size().min_element() * 0.8 * bump,
                    theme::GREEN,
                );
            } else {
                value(canvas, goal.remaining, count, theme::plain(count.h * 0.72), bump);
            }
        }
    }

    /// Where a goal's picture and its count go.
    fn goal_places(&self, index: usize) -> (Rect, Rect) {
        let body = body_of(self.layout.goals);
        let count = self.hud.goals.len();
        let rows = if count > 3 { 2 } else { 1 };
        let across = count.div_ceil(rows);
        let row = Rect {
            y: body.y + (index / across) as f32 * body.h / rows as f32,
            h: body.h / rows as f32,
            ..body
        };
        let slot = share(row, index % across, across, 0.0);
        if slot.w < slot.h * 1.3 {
            // Too narrow for the count to stand beside the picture.
            let picture = centered(within(slot, 0.5, 0.28), Vec2::splat((slot.h * 0.62).min(slot.w * 0.9)));
            return (picture, centered(within(slot, 0.5, 0.83), vec2(slot.w * 0.9, slot.h * 0.6)));
        }
        let side = (slot.h * 0.9).min(slot.w * 0.43);
        let place = |side_of_center: f32| {
            centered(slot.center() + Vec2::X * side * side_of_center, Vec2::splat(side))
        };
        (place(-0.52), place(0.54))
    }

    fn draw_score(&self, canvas: &mut Canvas) {
        let hud = self.hud;
        let rect = self.layout.score;
        let score = self.hud.score();
        let stars = self.level.star_scores();
        let full =
            stars.map(|stars| stars[2]).or(self.level.goals.score).or(self.rival.1).filter(|&full| full > 0);
        // Beside other goals, a score goal has no box of its own.
        let caption =
            Line::of(words::score_caption(self.level.goals.score.filter(|_| !hud.goals.is_empty())));
        let body = self.frame(canvas, rect, &caption);
        let number =
            if full.is_some() { Rect { y: body.y - body.h * 0.03, h: body.h * 0.6, ..body } } else { body };
        let size = if full.is_some() { body.h * 0.54 } else { body.h * 0.7 };
        value(canvas, Grouped(score), number, theme::gold(size), self.bump(hud.score_changed));

        let Some(full) = full else { return };
        let star_size = (rect.h * 0.3).min(rect.w * 0.15).min(36.0 * self.layout.unit);
        // The last star overhangs the bar's end.
        let middle = if stars.is_some() { 0.48 } else { 0.5 };
        let track =
            centered(within(rect, middle, 0.8), vec2(rect.w * 0.87 - star_size * 0.6, star_size * 0.36));
        let along = |score| share_of_way(score, stars.as_ref().map_or(&[full], |stars| stars));
        canvas.panel(inset(track, -1.5), track.h, theme::well());
        if score > 0 {
            let fill = Panel::gradient(theme::GOLD, theme::DEEP_GOLD)
                .gloss(0.8)
                .glow(track.h * 0.6, Color { a: 0.35, ..theme::DEEP_GOLD });
            canvas.panel(Rect { w: (track.w * along(score)).max(track.h), ..track }, track.h, fill);
        }
        for (place, reached) in
            [1.0 / 3.0, 2.0 / 3.0, 1.0].into_iter().zip(hud.stars_reached).filter(|_| stars.is_some())
        {
            let art = if reached.is_some() { Art::Star } else { Art::EmptyStar };
            let bump = self.bump(reached.unwrap_or(Time::LONG_AGO));
            canvas.piece(Sprite::new(art, within(track, place, 0.4), star_size).scaled(bump.powi(3)));
        }
    }

    fn draw_message(&self, canvas: &mut Canvas) {
        let rect = self.layout.message;
        let unit = self.layout.unit;
        let (banner, since) = &self.hud.banner;
        if !self.hud.has_banner() {
            return paragraph::draw(canvas, self.tip, rect, theme::plain(17.0 * unit));
        }
        let t = progress(self.hud.now.since(*since), feel::BANNER);
        let pen = canvas.save();
        canvas.scale_about(
            rect.center(),
            lerp(1.0, 0.5 + 0.5 * overshoot(progress(t, 0.16)), self.motion.amount()),
        );
        canvas.fade(fade_out(t, 0.2));
        canvas.text(
            banner,
            rect.center(),
            theme::shout((rect.h * 0.8).min(36.0 * unit)).fit(banner, rect.w * 0.96),
        );
        canvas.restore(pen);
    }
}

/// How far along the bar a score is, when the bar's marks are evenly spaced whatever their scores.
fn share_of_way(score: u64, marks: &[u64]) -> f32 {
    let starts = std::iter::once(&0).chain(marks);
    let passed = starts.zip(marks).map(|(&from, &to)| {
        if score >= to {
            1.0
        } else {
            score.saturating_sub(from) as f32 / to.saturating_sub(from).max(1) as f32
        }
    });
    passed.sum::<f32>() / marks.len() as f32
}

fn body_of(panel: Rect) -> Rect {
    Rect::new(panel.x + panel.w * 0.05, panel.y + panel.h * 0.33, panel.w * 0.9, panel.h * 0.59)
}

fn value(canvas: &mut Canvas, number: impl std::fmt::Display, room: Rect, style: TextStyle, scale: f32) {
    let text = Line::of(number);
    let style = style.fit(&text, room.w * 0.9);
    canvas.text(&text, room.center(), TextStyle { size: style.size * scale, ..style });
}
