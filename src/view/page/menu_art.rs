//! Draws what only the title has: the game's name, and the modes' buttons.

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

use super::Widget;
use crate::paint::{Art, Canvas, ModePicture, Panel, Sprite, TextStyle, mix, rgb};
use crate::view::layout::{cut_left, inset, within};
use crate::view::theme;
use crate::words;

/// A button this many times as wide as it is tall has its picture beside its label. Others have it above.
const BANNER_ASPECT: f32 = 2.9;
/// A lower tile leaves its note to speech. In pixels.
const LEAST_HEIGHT_FOR_NOTE: f32 = 64.0;
const LEAST_TEXT: f32 = 11.0;

/// Thick gold letters on a violet plate, built up from the back.
pub fn draw_wordmark(canvas: &mut Canvas, rect: Rect) {
    let size = TextStyle::new(rect.h, WHITE).fit(words::GAME, rect.w * 0.92).size;
    let letters = |color| TextStyle::new(size, rgb(color));
    let layers = [
        (0.075, letters(0x1c0838).outline(size * 0.135, rgb(0x1c0838)).shadow()),
        (0.02, letters(0xb678ff).outline(size * 0.135, rgb(0xb678ff))),
        (0.035, letters(0x431a8c).outline(size * 0.125, rgb(0x431a8c))),
        (0.055, letters(0x8f3200).outline(size * 0.03, rgb(0x260a48))),
        (0.028, letters(0xc85a00).outline(size * 0.012, rgb(0xc85a00))),
        (-0.014, letters(0xfffff0)),
        (0.004, letters(0xfff07a).gradient(rgb(0xffa41c))),
    ];
    for (drop, style) in layers {
        canvas.text(words::GAME, rect.center() + Vec2::Y * size * drop, style);
    }
}

/// Deep enough for pale text. Journey leads, and is gold.
fn tint(mode: ModePicture) -> Option<Color> {
    match mode {
        ModePicture::Journey => None,
        ModePicture::Depths => Some(rgb(0x0a5c80)),
        ModePicture::Daily => Some(rgb(0x6630c8)),
        ModePicture::Cascade => Some(rgb(0x9c1c80)),
        ModePicture::Classic => Some(rgb(0x2250bc)),
        ModePicture::Ladder => Some(rgb(0xa42c2c)),
        ModePicture::Blitz => Some(rgb(0xa83400)),
        ModePicture::Puzzles => Some(rgb(0x2c6410)),
        ModePicture::Collection => Some(rgb(0x7a4410)),
        ModePicture::Zen => Some(rgb(0x08665e)),
        ModePicture::Workshop => Some(rgb(0x84420c)),
    }
}

pub fn mode_panel(mode: ModePicture) -> Panel {
    let Some(tint) = tint(mode) else { return theme::GOLD_PANEL };
    Panel::gradient(tint, mix(tint, theme::NIGHT, 0.42))
        .border(1.5, mix(tint, WHITE, 0.3))
        .rim(0.7)
        .shadow(10.0)
        .lip(3.0, mix(tint, theme::NIGHT, 0.72))
}

pub fn draw_mode<A>(canvas: &mut Canvas, widget: &Widget<A>, mode: ModePicture) {
    if widget.rect.w > widget.rect.h * BANNER_ASPECT {
        draw_banner(canvas, widget, mode);
    } else {
        draw_tile(canvas, widget, mode);
    }
}

fn draw_banner<A>(canvas: &mut Canvas, widget: &Widget<A>, mode: ModePicture) {
    let height = widget.rect.h;
    let mut room = inset(widget.rect, height * 0.1);
    let picture = cut_left(&mut room, height * 1.05, height * 0.08);
    canvas.piece(Sprite::new(Art::Mode(mode), picture.center(), height * 0.82));
    let mut label = theme::plain((height * 0.36).max(17.0)).left();
    let mut note = theme::muted((height * 0.21).max(LEAST_TEXT)).left();
    let mut x = room.x;
    if tint(mode).is_none() {
        label = TextStyle::new(height * 0.44, theme::BROWN);
        note = TextStyle::new(note.size, theme::BROWN);
        x = widget.rect.center().x;
        room.w = 2.0 * (x - room.x);
    }
    canvas.text(&widget.label, vec2(x, within(room, 0.0, 0.32).y), label.fit(&widget.label, room.w));
    canvas.text(&widget.note, vec2(x, within(room, 0.0, 0.8).y), note.fit(&widget.note, room.w));
}

fn draw_tile<A>(canvas: &mut Canvas, widget: &Widget<A>, mode: ModePicture) {
    let rect = widget.rect;
    let width = rect.w * 0.9;
    let label = theme::plain((rect.h * 0.175).max(13.0)).fit(&widget.label, width);
    let note = theme::muted((rect.h * 0.12).max(LEAST_TEXT));
    let mut bottom = rect.bottom() - rect.h * 0.07;
    let mut write = |text: &str, style: TextStyle| {
        canvas.text(text, vec2(rect.center().x, bottom - style.size * 0.55), style.fit(text, width));
        bottom -= style.size * 1.12;
    };
    if rect.h >= LEAST_HEIGHT_FOR_NOTE {
        // A note that would have to shrink much takes two lines.
        match widget.note.rsplit_once(' ').filter(|_| note.width(&widget.note) > 1.15 * width) {
            Some((first, last)) => [last, first].into_iter().for_each(|line| write(line, note)),
            None => write(&widget.note, note),
        }
    }
    write(&widget.label, label);
    let top = rect.y + rect.h * 0.07;
    let center = vec2(rect.center().x, (top + bottom) / 2.0);
    canvas.piece(Sprite::new(Art::Mode(mode), center, (bottom - top).min(width) * 0.96));
}

#[cfg(test)]
mod tests {
    use super::*;
    use ModePicture::{Cascade, Classic, Daily, Depths, Ladder, Puzzles, Workshop, Zen};

    #[test]
    fn a_modes_note_has_a_contrast_of_at_least_four_and_a_half() {
        for mode in [
            ModePicture::Blitz,
            Depths,
            Daily,
            Cascade,
            Classic,
            Ladder,
            Puzzles,
            Workshop,
            Zen,
            ModePicture::Collection,
        ] {
            assert!(theme::tests::contrast(theme::MUTED, mode_panel(mode).top) >= 4.5, "{mode:?}");
        }
    }
}
