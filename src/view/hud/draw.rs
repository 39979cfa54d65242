//! Draws the HUD's three boxes into the room that the layout gives it.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::boxes::{Boxes, GoalPlace, body_of};
use super::{Hud, art_of};
use crate::board::Level;
use crate::bot::Medal;
use crate::paint::{Art, Canvas, Icon, Panel, Sprite, TextStyle, Tier};
use crate::view::blitz::Gauges;
use crate::view::feel::{self, Motion};
use crate::view::layout::{GameLayout, centered, cut_left, inset, within};
use crate::view::line::Line;
use crate::view::theme;
use crate::view::tween::{Time, ease_in_out, ease_out, hump, lerp, overshoot, progress};
use crate::words::{self, Grouped, Message};

/// The score that a game is played against, apart from the level's own goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// A rival's, which always shows. The others show only in a game with no goal.
    ToBeat(u64),
    /// The next one, and its mark. Like par, that is `None` while it is being worked out.
    Medal(Medal, Option<u64>),
    Par(Option<u64>),
    Best(u64),
    Milestone(u64),
    /// A puzzle's par, which takes the score's box.
    FewestMoves(u32),
}

impl Aim {
    fn caption(self) -> &'static str {
        match self {
            Self::ToBeat(_) => words::TO_BEAT.text(),
            Self::Medal(medal, _) => words::daily::medal_caption(medal),
            Self::Par(_) | Self::FewestMoves(_) => words::PAR.text(),
            Self::Best(_) => words::BEST.text(),
            Self::Milestone(_) => words::AIM_FOR.text(),
        }
    }

    fn score(self) -> Option<u64> {
        match self {
            Self::Medal(_, score) | Self::Par(score) => score,
            Self::FewestMoves(_) => None,
            Self::ToBeat(score) | Self::Best(score) | Self::Milestone(score) => Some(score),
        }
    }
}

pub struct HudView<'a> {
    pub hud: &'a Hud,
    pub gauges: Option<&'a Gauges>,
    pub level: &'a Level,
    pub layout: &'a GameLayout,
    pub title: &'a str,
    pub tip: &'a str,
    /// Whether the buttons leave the layout's `message` free.
    pub has_message: bool,
    /// False while something larger is being said.
    pub has_banners: bool,
    pub is_replay: bool,
    pub aim: Aim,
    pub glass: Panel,
    pub motion: Motion,
}

impl HudView<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some(gauges) = self.gauges {
            self.draw_clock(canvas, gauges);
            self.draw_heat(canvas, gauges);
        } else {
            self.draw_moves(canvas);
            if self.hud.goals.is_empty() { self.draw_aim(canvas) } else { self.draw_goals(canvas) }
        }
        match self.aim {
            Aim::FewestMoves(par) => self.draw_par(canvas, par),
            Aim::ToBeat(_) | Aim::Medal(..) | Aim::Par(_) | Aim::Best(_) | Aim::Milestone(_) => {
                self.draw_score(canvas)
            }
        }
        let pen = canvas.save();
        // Blitz's flames are pieces, which would cover the words of their own tier.
        canvas.tier(if self.gauges.is_some() { Tier::Overlay } else { Tier::Scene });
        self.draw_title(canvas);
        self.draw_messages(canvas);
        canvas.restore(pen);
    }

    pub(super) fn boxes(&self) -> Boxes {
        Boxes::new(self.layout.hud, self.hud.goals.len())
    }

    /// The middle of the moves' number.
    pub fn counter(&self) -> Vec2 {
        body_of(self.boxes().moves).center()
    }

    /// Draws the collected pieces on the way to their goals, and all else that a card must hide.
    pub fn draw_flyers(&self, canvas: &mut Canvas) {
        let pen = canvas.save();
        canvas.tier(Tier::Overlay);
        self.draw_crowded_counts(canvas);
        canvas.restore(pen);
        let board = self.layout.board;
        for flyer in self.hud.flyers.iter().filter(|flyer| flyer.leaves <= self.hud.now) {
            let t = progress(self.hud.now.since(flyer.leaves), feel::FLIGHT);
            let from = board.to_window(flyer.from);
            let to = self.boxes().goal(flyer.goal).picture;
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

    pub(super) fn draw_panel(&self, canvas: &mut Canvas, rect: Rect, panel: Panel) {
        canvas.panel(rect, 16.0 * self.boxes().unit(), panel);
    }

    pub(super) fn draw_caption(&self, canvas: &mut Canvas, rect: Rect, caption: &str, color: Color) {
        let style = TextStyle { color, ..theme::caption(11.0 * self.boxes().unit().max(1.0)) };
        canvas.text(caption, within(rect, 0.5, 0.2), style.fit(caption, rect.w * 0.9));
    }

    /// The spring of a value that has just changed.
    pub(super) fn bump(&self, changed: Time) -> f32 {
        let t = progress(self.hud.now.since(changed), feel::BUMP);
        let spring = if t < 0.2 { ease_out(t / 0.2) } else { 1.0 - overshoot((t - 0.2) / 0.8) };
        lerp(1.0, feel::BUMP_SCALE, spring * self.motion.amount())
    }

    /// That of the first box. With no room for a title, it is the only word that this is a replay.
    pub(super) fn first_caption(&self, own: Message) -> Message {
        if self.is_replay && self.layout.title.is_none() { words::REPLAY_CAPTION } else { own }
    }

    fn draw_moves(&self, canvas: &mut Canvas) {
        let hud = self.hud;
        let rect = self.boxes().moves;
        let is_limited = hud.move_limit.is_some();
        let caption = self.first_caption(if is_limited { words::MOVES } else { words::MOVES_MADE });
        let is_low = is_limited && hud.moves <= feel::LOW_MOVES && !hud.is_won;
        let beat = (0.5 + 0.5 * hud.now.wave(0.9, 0.0)) * self.motion.amount();
        let pulse = if is_low && hud.moves > 0 { beat } else { 0.0 };
        let rim = if is_low { theme::WARNING } else { theme::GOLD };
        let panel = self.glass.border(1.5 * self.boxes().unit(), rim.with_alpha(0.85));
        let halo = if hud.is_won && hud.moves > 0 { 0.7 } else { 0.5 * pulse };
        self.draw_panel(canvas, rect, panel.glow(rect.h * 0.2, rim.with_alpha(halo)));
        self.draw_caption(canvas, rect, caption.text(), theme::MUTED);
        let body = body_of(rect);
        let style = TextStyle {
            color: if is_low { theme::WARNING } else { theme::INK },
            ..theme::plain(body.h * 0.92)
        };
        value(canvas, Grouped(hud.moves.into()), body, style, self.bump(hud.moves_changed) + 0.12 * pulse);
    }

    /// With nothing to collect or clear, the goals' box holds a score.
    fn draw_aim(&self, canvas: &mut Canvas) {
        let hud = self.hud;
        let rect = self.boxes().goals;
        let mut body = body_of(rect);
        let number = theme::plain(body.h * 0.72);
        self.draw_panel(canvas, rect, self.glass);
        match (self.level.goals.score, hud.score_goal_met) {
            (None, _) => {
                self.draw_caption(canvas, rect, self.aim.caption(), theme::MUTED);
                if let Aim::Medal(medal, _) = self.aim {
                    let side = body.h.min(body.w * 0.3);
                    let place = cut_left(&mut body, side, 0.0);
                    canvas.piece(Sprite::new(Art::Medal(medal as u8), within(place, 0.6, 0.45), side));
                }
                value(canvas, words::score_or_dash(self.aim.score()), body, number, 1.0);
            }
            (Some(goal), None) => {
                self.draw_caption(canvas, rect, words::GOAL.text(), theme::MUTED);
                value(canvas, Grouped(goal), body, number, 1.0);
            }
            (Some(goal), Some(met)) => {
                self.draw_caption(canvas, rect, words::GOAL_IS_MET.text(), theme::GREEN);
                if hud.is_playing_for_stars {
                    value(canvas, words::PLAY_ON, body, theme::gold(body.h * 0.5), self.bump(met));
                } else {
                    value(
                        canvas,
                        Grouped(goal),
                        body,
                        TextStyle { color: theme::GREEN, ..number },
                        self.bump(met),
                    );
                }
            }
        }
    }

    fn draw_goals(&self, canvas: &mut Canvas) {
        let boxes = self.boxes();
        self.draw_panel(canvas, boxes.goals, self.glass);
        if boxes.has_goals_caption() {
            let caption = if self.hud.goals.len() == 1 { words::GOAL } else { words::GOALS };
            self.draw_caption(canvas, boxes.goals, caption.text(), theme::MUTED);
        }
        for (index, goal) in self.hud.goals.iter().enumerate() {
            let GoalPlace { picture, count } = boxes.goal(index);
            canvas.piece(
                Sprite::new(art_of(goal.target), picture.center(), picture.w).scaled(self.bump(goal.changed)),
            );
            self.draw_count(canvas, index, count);
        }
    }

    /// Text lies under the pieces of its tier, so a count that overlaps its picture is drawn again, a tier up.
    fn draw_crowded_counts(&self, canvas: &mut Canvas) {
        for index in 0..self.hud.goals.len() {
            let GoalPlace { picture, count } = self.boxes().goal(index);
            if picture.overlaps(&count) {
                self.draw_count(canvas, index, count);
            }
        }
    }

    fn draw_count(&self, canvas: &mut Canvas, index: usize, place: Rect) {
        let goal = &self.hud.goals[index];
        let bump = self.bump(goal.changed);
        if goal.remaining == 0 {
            canvas.circle(place.center(), place.h * 0.52 * bump, Panel::flat(theme::GREEN).shadow(3.0));
            canvas.icon(Icon::Check, place.center(), place.h * 0.66 * bump, theme::NIGHT);
        } else {
            value(canvas, goal.remaining, place, theme::plain(place.h).outline(place.h, theme::NIGHT), bump);
        }
    }

    /// The star goes out once par is past.
    fn draw_par(&self, canvas: &mut Canvas, par: u32) {
        let rect = self.boxes().score;
        let body = body_of(rect);
        let beside = |way: f32| body.center() + Vec2::X * body.h * way;
        self.draw_panel(canvas, rect, self.glass);
        self.draw_caption(canvas, rect, self.aim.caption(), theme::MUTED);
        let star = if self.hud.moves <= par { Art::Star } else { Art::EmptyStar };
        canvas.piece(Sprite::new(star, beside(-0.45), body.h * 0.85));
        value(canvas, par, centered(beside(0.45), Vec2::splat(body.h)), theme::gold(body.h * 0.85), 1.0);
    }

    fn draw_score(&self, canvas: &mut Canvas) {
        let hud = self.hud;
        let rect = self.boxes().score;
        let score = hud.score();
        self.draw_panel(canvas, rect, self.glass);
        let [mut caption, text] = score_texts(self.level, self.aim, score);
        if let (Some(_), Aim::ToBeat(aim) | Aim::Best(aim)) = (self.gauges, self.aim) {
            caption = Line::of(words::to_beat_caption(aim));
        }
        let is_ahead = matches!(self.aim, Aim::ToBeat(rival) if score > rival);
        self.draw_caption(canvas, rect, &caption, if is_ahead { theme::GREEN } else { theme::MUTED });
        let stars = hud.marks(self.level);
        let full = stars
            .map(|stars| stars[2])
            .or(self.level.goals.score)
            .or(self.aim.score())
            .filter(|&full| full > 0);
        let bump = self.bump(hud.score_changed);
        let body = body_of(rect);
        match full {
            Some(full) => {
                let line = centered(within(rect, 0.5, 0.48), body.size());
                value(canvas, &*text, line, theme::gold(rect.h * 0.33), bump);
                self.draw_bar(canvas, rect, stars.as_ref().map_or(&[full], |stars| stars));
            }
            None => value(canvas, &*text, body, theme::gold(body.h * 0.72), bump),
        }
    }

    /// `marks` are the three stars' scores, or the one score that fills the bar.
    fn draw_bar(&self, canvas: &mut Canvas, rect: Rect, marks: &[u64]) {
        let score = self.hud.score();
        let has_stars = marks.len() > 1;
        let star_size = (rect.h * 0.32).min(rect.w * 0.21);
        // The last star overhangs the bar's end.
        let middle = within(rect, if has_stars { 0.47 } else { 0.5 }, 0.8);
        let track = centered(middle, vec2(rect.w * 0.88 - star_size * 0.6, star_size * 0.34));
        canvas.panel(inset(track, -1.5), track.h, theme::well());
        if score > 0 {
            let fill = Panel::gradient(theme::GOLD, theme::DEEP_GOLD)
                .gloss(0.8)
                .glow(track.h * 0.6, Color { a: 0.35, ..theme::DEEP_GOLD });
            canvas.panel(
                Rect { w: (track.w * share_of_way(score, marks)).max(track.h), ..track },
                track.h,
                fill,
            );
        }
        for (number, reached) in (1..=3).zip(self.hud.stars_reached).filter(|_| has_stars) {
            let place = f32::from(number) / 3.0;
            let art = match (self.hud.medals, reached) {
                (Some(_), Some(_)) => Art::Medal(number),
                (Some(_), None) => Art::Medal(Medal::Unearned as u8),
                (None, Some(_)) => Art::Star,
                (None, None) => Art::EmptyStar,
            };
            let bump = self.bump(reached.unwrap_or(Time::LONG_AGO));
            canvas.piece(Sprite::new(art, within(track, place, 0.4), star_size).scaled(bump.powi(3)));
        }
    }
}

/// The caption and the figure of the score's box, which also tell what the goals' box has no room for.
fn score_texts(level: &Level, aim: Aim, score: u64) -> [Line; 2] {
    let goal = level.goals.score.filter(|_| level.goals.has_targets());
    match aim {
        Aim::ToBeat(rival) if level.goals.exist() => {
            [Line::of(words::to_beat_caption(rival)), Line::of(words::score_out_of(score, goal))]
        }
        Aim::ToBeat(_)
        | Aim::Medal(..)
        | Aim::Par(_)
        | Aim::Best(_)
        | Aim::Milestone(_)
        | Aim::FewestMoves(_) => [Line::of(words::score_caption(goal)), Line::of(Grouped(score))],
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

pub(super) fn value(
    canvas: &mut Canvas,
    number: impl std::fmt::Display,
    room: Rect,
    style: TextStyle,
    scale: f32,
) {
    let text = Line::of(number);
    let style = style.fit(&text, room.w);
    canvas.text(&text, room.center(), TextStyle { size: style.size * scale, ..style });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Goals, RuleSet};

    #[test]
    fn a_challenge_shows_the_score_to_beat_beside_any_goal() {
        let texts = |score, reds, aim| {
            let goals = Goals { score, collect: [reds, 0, 0, 0, 0, 0], ..Goals::default() };
            let level = Level { goals, ..Level::standard(&RuleSet::JOURNEY, 1) };
            score_texts(&level, aim, 660).map(|line| line.to_string())
        };
        let rival = Aim::ToBeat(1_060);
        assert_eq!(texts(Some(1_500), 0, rival), ["TO BEAT 1,060", "660"]);
        assert_eq!(texts(None, 9, rival), ["TO BEAT 1,060", "660"]);
        assert_eq!(texts(Some(1_500), 9, rival), ["TO BEAT 1,060", "660/1,500"]);
        assert_eq!(texts(None, 0, rival), ["SCORE", "660"], "the goals' box has it");
        assert_eq!(texts(Some(1_500), 9, Aim::Best(1_060)), ["SCORE OF 1,500", "660"]);
    }
}
