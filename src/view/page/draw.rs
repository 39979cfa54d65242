//! Draws a page: its ornaments, then its widgets.

use macroquad::color::WHITE;
use macroquad::math::{Rect, Vec2, vec2};

use super::{Controls, Look, Ornament, Page, SLIDER_STEPS, Tally, Widget, map, menu_art, scrolled};
use crate::board::{Color, Piece};
use crate::paint::{Align, Backdrop, Canvas, Panel, Sprite, TextStyle, Tier, mix};
use crate::view::feel::{self, Motion};
use crate::view::layout::{centered, cut_left, inset, within};
use crate::view::tween::{Time, ease_in, ease_out, lerp, overshoot, progress, ring_out};
use crate::view::{calendar, collection, paragraph, review, theme};

/// Seconds that an earned star takes to drop into place.
const STAR_DROP: f32 = 0.22;

pub struct PageView<'a, A> {
    pub page: &'a Page<A>,
    pub controls: &'a Controls,
    pub window: Rect,
    pub backdrop: Backdrop,
    pub shows_focus: bool,
    pub motion: Motion,
    /// The clock of all that moves at rest. It stands still under reduced motion.
    pub ambient: Time,
}

impl<A> PageView<'_, A> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let pen = canvas.save();
        canvas.tier(Tier::Scene);
        self.draw_layer(canvas, true);
        canvas.tier(Tier::Overlay);
        if self.page.is_card {
            // It starts a little way in, so that the very first frame answers the tap.
            let entry = progress(self.controls.age + 0.03, feel::CARD_IN);
            canvas.fade(ease_out(entry));
            canvas.scale_about(
                self.window.center(),
                1.0 - 0.14 * (1.0 - overshoot(entry)) * self.motion.amount(),
            );
        }
        self.draw_layer(canvas, false);
        canvas.restore(pen);
    }

    /// Draws either what scrolls or what does not.
    pub fn draw_layer(&self, canvas: &mut Canvas, scrolls: bool) {
        let is_in_sight = |rect: Rect| inset(rect, -rect.h).overlaps(&self.window);
        for placed in self.page.ornaments.iter().filter(|placed| placed.scrolls == scrolls) {
            let rect = scrolled(placed.rect, scrolls, self.controls.scroll);
            if is_in_sight(rect) {
                self.draw_ornament(canvas, &placed.ornament, rect, placed.rect.x + placed.rect.y);
            }
        }
        for (index, widget) in self.page.widgets.iter().enumerate() {
            if widget.scrolls == scrolls && is_in_sight(self.controls.rect_of(widget)) {
                self.draw_widget(canvas, widget, index);
            }
        }
    }

    fn draw_ornament(&self, canvas: &mut Canvas, ornament: &Ornament, rect: Rect, place: f32) {
        let picture = |art| Sprite::new(art, rect.center(), rect.w);
        match *ornament {
            Ornament::Text(ref text, style) => paragraph::draw(canvas, text, rect, style),
            Ornament::Panel(panel, radius) => canvas.panel(rect, radius, panel),
            Ornament::Picture(art) => canvas.piece(picture(art)),
            Ornament::Floating(art) => {
                let phase = -place / rect.w * 0.13;
                let center = rect.center() + Vec2::Y * rect.h * 0.06 * self.ambient.wave(3.2, phase);
                canvas.piece(
                    Sprite { center, ..picture(art) }
                        .angle(0.09 * self.ambient.wave(4.6, phase))
                        .phase(phase * 6.0),
                );
            }
            Ornament::Landing(art, lands) => {
                let age = self.controls.age - lands;
                let amount = self.motion.amount();
                let drop = progress(age + STAR_DROP, STAR_DROP);
                let settle = progress(age, feel::POP);
                let above = 1.0 - ease_in(drop);
                let squash = 0.3 * ring_out(settle, 3.0);
                canvas.piece(
                    picture(art)
                        .scaled(1.0 + (1.6 * above - squash) * amount)
                        .angle(-0.7 * above * amount)
                        .alpha(drop),
                );
                if age > 0.0 && settle < 1.0 && self.motion == Motion::Full {
                    draw_starburst(canvas, rect, settle);
                }
            }
            Ornament::Figure(ref figure) => figure.draw(canvas, rect),
            Ornament::Badge(standing) => collection::draw_badge(canvas, standing, rect.center(), rect.h),
            Ornament::News(ref news) => news.draw(canvas, rect, self.controls.age, self.motion),
            Ornament::Wordmark => menu_art::draw_wordmark(canvas, rect),
            Ornament::Rays => {
                let turn = self.ambient.cycle(80.0) * std::f32::consts::TAU;
                canvas.rays(rect.center(), rect.w / 2.0, turn, theme::GOLD.with_alpha(0.16));
            }
        }
    }

    fn draw_widget(&self, canvas: &mut Canvas, widget: &Widget<A>, index: usize) {
        let rect = self.controls.rect_of(widget);
        let pen = canvas.save();
        let is_setting =
            matches!(widget.look, Look::Toggle(_) | Look::GemStyle(_) | Look::Slider(_) | Look::Choice(_));
        let radius = match widget.look {
            Look::Puzzle(_) => rect.size().min_element() * 0.18,
            Look::Mode(_) => (rect.h * 0.3).min(rect.w * 0.2),
            Look::Tally(_) | Look::Day(_) | Look::Pictured(_) | Look::Graded(_) => rect.h * 0.3,
            Look::Workshop(ref face) => face.radius(rect),
            Look::Badge(_) => rect.h * 0.2,
            _ if is_setting => rect.h * 0.3,
            _ => rect.h,
        };
        let mut panel = match widget.look {
            Look::Primary => theme::GOLD_PANEL,
            Look::Puzzle(ref tile) => tile.panel(self.backdrop),
            Look::Node(node) => map::node_panel(node, rect),
            Look::Tally(Tally { chapter: Some((_, backdrop)), .. }) => theme::button(backdrop),
            // It draws a smaller one of its own, since days lie edge to edge.
            Look::Day(_) => Panel::flat(WHITE.with_alpha(0.0)),
            Look::Badge(_) => theme::glass(self.backdrop),
            Look::Mode(mode) => menu_art::mode_panel(mode, self.backdrop),
            Look::Workshop(ref face) => face.panel(theme::button(self.backdrop)),
            _ if is_setting => Panel::flat(theme::NIGHT.with_alpha(0.35)),
            _ => theme::button(self.backdrop),
        };
        if self.controls.hovered == Some(index) {
            panel.top = mix(panel.top, WHITE, 0.07);
            panel.bottom = mix(panel.bottom, WHITE, 0.07);
        }
        if self.controls.pressed() == Some(index) && !is_setting {
            canvas.translate(Vec2::Y * panel.lip.0);
            canvas.scale_about(rect.center(), 0.97);
            panel.lip.0 = 0.0;
        }
        if let Look::Node(node) = widget.look {
            map::draw_halo(canvas, node, rect, self.ambient);
        }
        canvas.panel(rect, radius, panel);
        match widget.look {
            Look::Icon(icon) => canvas.icon(icon, rect.center(), rect.h * 0.5, theme::INK),
            Look::Puzzle(ref tile) => tile.draw(canvas, rect),
            Look::Node(node) => map::draw_node(canvas, node, rect),
            Look::Tally(tally) => map::draw_tally(canvas, tally, rect),
            Look::Day(day) => calendar::draw_day(canvas, day, rect, self.backdrop),
            Look::Badge(standing) => collection::draw_row(canvas, standing, &widget.note, rect),
            Look::Mode(mode) => menu_art::draw_mode(canvas, widget, mode),
            Look::Workshop(ref face) => face.draw(canvas, rect, &widget.label, &widget.note),
            Look::Toggle(_) | Look::GemStyle(_) | Look::Slider(_) | Look::Choice(_) => {
                draw_setting(canvas, widget)
            }
            Look::Primary | Look::Quiet | Look::Pictured(_) | Look::Graded(_) => {
                draw_labels(canvas, widget, rect)
            }
        }
        if self.shows_focus && self.controls.focus == index {
            let ring = if is_setting { rect } else { inset(Rect { h: rect.h + panel.lip.0, ..rect }, -3.5) };
            canvas.panel(
                ring,
                radius + 3.5,
                Panel::outline(3.0, WHITE).glow(7.0, theme::GOLD.with_alpha(0.6)),
            );
        }
        canvas.restore(pen);
    }
}

fn draw_starburst(canvas: &mut Canvas, star: Rect, t: f32) {
    let color = theme::GOLD.with_alpha(1.0 - t);
    canvas.ring(
        star.center(),
        star.w * lerp(0.4, 1.0, ease_out(t)),
        star.w * 0.2,
        color.with_alpha(0.6 * (1.0 - t)),
    );
    for index in 0..10 {
        let way = Vec2::from_angle(index as f32 * 0.628 + 0.3) * if index % 2 == 0 { 1.15 } else { 0.85 };
        canvas.spark(
            star.center() + way * star.w * lerp(0.3, 1.0, ease_out(t)),
            star.w * 0.2 * (1.0 - t),
            t,
            color,
        );
    }
}

fn draw_labels<A>(canvas: &mut Canvas, widget: &Widget<A>, rect: Rect) {
    let height = rect.h;
    let mut room = inset(rect, height * 0.14);
    let (mut label, mut note) = match widget.look {
        Look::Primary => (
            TextStyle::new(height * 0.42, theme::BROWN),
            TextStyle::new((height * 0.19).max(11.0), theme::BROWN),
        ),
        _ => (theme::plain(height * 0.37), theme::muted((height * 0.21).max(11.0))),
    };
    if let Look::Graded(grade) = widget.look {
        let badge = cut_left(&mut room, height * 0.62, height * 0.12);
        review::draw_badge(canvas, grade, badge.center(), badge.w / 2.0);
        label = theme::plain(height * 0.33).left();
        note = theme::muted((height * 0.25).max(12.0)).left();
    }
    if let Look::Pictured(art) = widget.look {
        let side = room.h * 0.92;
        let picture = cut_left(&mut room, side, height * 0.1);
        canvas.piece(Sprite::new(art, picture.center(), side));
        label = theme::plain((height * 0.32).max(16.0)).left();
        note = note.left();
    }
    if label.align == Align::Center {
        // A pill's ends are round.
        room = centered(room.center(), vec2(room.w - height * 0.14, room.h));
    }
    let line = |y: f32, share: f32| centered(within(room, 0.5, y), vec2(room.w, room.h * share));
    if widget.note.is_empty() {
        paragraph::draw_label(canvas, &widget.label, line(0.5, 1.0), label);
    } else {
        paragraph::draw_label(canvas, &widget.label, line(0.3, 0.5), label);
        paragraph::draw_label(canvas, &widget.note, line(0.8, 0.4), note);
    }
}

fn draw_setting<A>(canvas: &mut Canvas, widget: &Widget<A>) {
    let rect = widget.rect;
    // A switch that shares its row is drawn smaller, to leave room for its label.
    let height = rect.h.min(rect.w / 4.0);
    let left = within(rect, 0.0, 0.5) + Vec2::X * height * 0.32;
    let right = within(rect, 1.0, 0.5) - Vec2::X * height * 0.28;
    let lit = Panel::gradient(theme::GOLD, theme::DEEP_GOLD);
    let knob = Panel::gradient(WHITE, theme::MUTED).shadow(5.0);
    let unlit = theme::well().border(1.5, theme::MUTED.with_alpha(0.45));
    // Each control says where it begins, and the label has the rest.
    let mut control_left = right.x;
    match widget.look {
        Look::Toggle(is_on) | Look::GemStyle(is_on) => {
            let mut switch = centered(right - Vec2::X * height * 0.56, vec2(1.12, 0.62) * height);
            control_left = switch.x;
            if widget.look == Look::GemStyle(is_on) {
                let gem = (height * 0.66).min(rect.w * 0.1);
                switch.x -= 2.1 * gem;
                control_left = switch.x - 2.2 * gem;
                draw_gem_styles(canvas, switch, gem, is_on);
            }
            canvas.panel(switch, height, if is_on { lit } else { unlit });
            canvas.circle(
                switch.center() + Vec2::X * height * if is_on { 0.25 } else { -0.25 },
                height * 0.24,
                knob,
            );
        }
        Look::Slider(value) => {
            let track = widget.track();
            control_left = track.x - height * 0.16;
            let level = f32::from(value) / f32::from(SLIDER_STEPS);
            canvas.panel(track, height, unlit);
            canvas.panel(Rect { w: (track.w * level).max(track.h), ..track }, height, lit);
            canvas.circle(within(track, level, 0.5), height * 0.26, knob);
        }
        Look::Choice(value) => {
            let style = TextStyle::new(height * 0.38, theme::GOLD).right().fit(value, rect.w * 0.45);
            control_left -= style.width(value);
            canvas.text(value, right, style);
        }
        _ => {}
    }
    let room =
        Rect::new(left.x, rect.y + rect.h * 0.12, control_left - left.x - height * 0.12, rect.h * 0.76);
    paragraph::draw_label(canvas, &widget.label, room, theme::plain(rect.h * 0.38).left());
}

/// Boxed gems on the switch's off side, and shapes on its on side. The style that is not chosen is faint.
fn draw_gem_styles(canvas: &mut Canvas, switch: Rect, side: f32, chosen: bool) {
    // The chosen style comes last, which leaves the canvas as it was.
    for is_shaped in [!chosen, chosen] {
        canvas.set_shapes(is_shaped);
        let left = if is_shaped { switch.right() + 0.2 * side } else { switch.x - 2.2 * side };
        for (offset, color) in [(0.5, Color::Red), (1.5, Color::Blue)] {
            let gem =
                Sprite::new(Piece::Gem(color, None), vec2(left + offset * side, switch.center().y), side);
            canvas.piece(if is_shaped == chosen { gem } else { gem.scaled(0.85).alpha(0.7) });
        }
    }
}
