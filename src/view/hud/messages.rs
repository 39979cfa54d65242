//! Draws the HUD's words: the level's title, its tip, and the banners that praise a move.

use macroquad::math::{Rect, vec2};

use super::HudView;
use crate::paint::{Canvas, Panel};
use crate::view::layout::centered;
use crate::view::tween::{fade_out, lerp, overshoot, progress};
use crate::view::{feel, paragraph, theme};

/// Keeps plain text readable over any scene.
const SHADE: Panel = Panel::flat(theme::NIGHT.with_alpha(0.72));

impl HudView<'_> {
    pub(super) fn draw_title(&self, canvas: &mut Canvas) {
        let Some(room) = self.layout.title else { return };
        let style = theme::plain(room.h * 0.6).fit(self.title, room.w - room.h);
        canvas.panel(centered(room.center(), vec2(style.width(self.title) + room.h, room.h)), room.h, SHADE);
        canvas.text(self.title, room.center(), style);
    }

    /// Each has a place of its own if the window allows. Where they share one, the banner has it first.
    pub(super) fn draw_messages(&self, canvas: &mut Canvas) {
        let message = self.has_message.then_some(self.layout.message);
        let banner = self.layout.banner().or(message).filter(|_| self.has_banners && self.hud.has_banner());
        if let Some(room) = banner {
            self.draw_banner(canvas, room);
        }
        if let Some(room) = message.or(self.layout.banner()).filter(|&room| Some(room) != banner) {
            self.draw_tip(canvas, room);
        }
    }

    fn draw_tip(&self, canvas: &mut Canvas, room: Rect) {
        if self.tip.is_empty() {
            return;
        }
        let unit = self.layout.unit;
        let padding = vec2(20.0, 4.0) * unit;
        let inner = centered(room.center(), room.size() - padding);
        let style = paragraph::fitted(self.tip, inner, theme::plain((16.0 * unit).max(14.0)));
        let size = paragraph::size(self.tip, style, inner.w) + vec2(padding.x, 10.0 * unit);
        canvas.panel(centered(room.center(), size.min(room.size())), 14.0 * unit, SHADE);
        paragraph::draw(canvas, self.tip, inner, style);
    }

    fn draw_banner(&self, canvas: &mut Canvas, room: Rect) {
        let (banner, since) = &self.hud.banner;
        let t = progress(self.hud.now.since(*since), feel::BANNER);
        let pen = canvas.save();
        canvas.scale_about(
            room.center(),
            lerp(1.0, 0.5 + 0.5 * overshoot(progress(t, 0.16)), self.motion.amount()),
        );
        canvas.fade(fade_out(t, 0.2));
        let style = theme::shout((room.h * 0.8).min(36.0 * self.layout.unit));
        canvas.text(banner, room.center(), style.fit(banner, room.w * 0.94));
        canvas.restore(pen);
    }
}
