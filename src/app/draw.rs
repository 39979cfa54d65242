//! The frame, from the background up. Drawing only reads.

use macroquad::color::BLACK;
use macroquad::math::{Rect, vec2};

use super::{App, Layer, Scene, Toast, screens};
use crate::paint::{Canvas, Panel, Tier, mix};
use crate::view::layout::{centered, inset};
use crate::view::page::PageView;
use crate::view::tween::{ease_out, lerp, progress};
use crate::view::{feel, paragraph, theme};

impl App {
    pub fn draw(&self, canvas: &mut Canvas) {
        let size = self.context.host.viewport.size;
        let (window, is_covered, pen) =
            (Rect::new(0.0, 0.0, size.x, size.y), !self.cards.is_empty(), canvas.save());
        canvas.backdrop(self.backdrop);
        canvas.set_time(self.ambient.0);
        canvas.set_shapes(self.context.save.settings.shapes);

        canvas.fade(lerp(0.2, 1.0, ease_out(progress(self.scene_layer.controls.age, feel::SCENE_IN))));
        match &self.scene {
            Scene::Title => screens::draw_falling_gems(canvas, size, self.ambient),
            Scene::Map => {}
            Scene::Game(play) => play.draw(canvas, &self.context, self.backdrop, self.uses_keys, is_covered),
        }
        let scene_page = self.view_of(&self.scene_layer, window, !is_covered && !self.is_steering_board());
        if is_covered {
            // The title's menu and the map's header make way for a card; the path and a game's buttons stay.
            scene_page.draw_layer(canvas, self.play().is_none());
        } else {
            scene_page.draw(canvas);
        }
        canvas.restore(pen);

        canvas.tier(Tier::Overlay);
        if self.dim > 0.0 {
            canvas.fill(window, mix(self.backdrop.bottom, BLACK, 0.45).with_alpha(0.66 * ease_out(self.dim)));
        }
        if is_covered {
            self.view_of(&self.card_layer, window, true).draw(canvas);
        }
        if let Some(toast) = &self.toast {
            // Pieces are drawn over text, so it keeps to the edge where no page has any.
            let is_at_top = self.play().is_some() && !is_covered;
            draw_toast(canvas, toast, self.context.host.viewport.safe, is_at_top);
        }
        canvas.restore(pen);
    }

    fn view_of<'a>(&self, layer: &'a Layer, window: Rect, has_focus: bool) -> PageView<'a, screens::Action> {
        PageView {
            page: &layer.page,
            controls: &layer.controls,
            window,
            backdrop: self.backdrop,
            shows_focus: self.uses_keys && has_focus,
            motion: self.context.motion(),
            ambient: self.ambient,
        }
    }
}

fn draw_toast(canvas: &mut Canvas, toast: &Toast, safe: Rect, is_at_top: bool) {
    const FADE: f32 = 0.2;
    let unit = (safe.h / 800.0).min(safe.w / 390.0).max(1.0);
    let (style, padding) = (theme::plain(16.0 * unit), 12.0 * unit);
    let width = (style.width(&toast.text) + 1.0).min(safe.w - 4.0 * padding).min(460.0 * unit);
    let height = paragraph::height(&toast.text, style, width);
    let from_edge = 1.6 * padding + height / 2.0;
    let y = if is_at_top { safe.top() + from_edge } else { safe.bottom() - from_edge };
    let text = centered(vec2(safe.center().x, y), vec2(width + 0.1, height));
    canvas.fade(progress(toast.age + FADE / 2.0, FADE).min(progress(toast.life() - toast.age, FADE)));
    canvas.panel(
        inset(text, -padding),
        1.6 * padding,
        Panel::flat(theme::NIGHT).border(1.5, theme::GOLD).shadow(16.0),
    );
    paragraph::draw(canvas, &toast.text, text, style);
}
