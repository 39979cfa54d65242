//! Draws what only the title has: the game's name, and the modes' buttons.

use macroquad::color::WHITE;
use macroquad::math::{Rect, Vec2, vec2};

use super::Widget;
use crate::paint::{Art, Backdrop, Canvas, ModePicture, Panel, Sprite, TextStyle, mix, rgb};
use crate::view::layout::{cut_left, inset, within};
use crate::view::theme;
use crate::words;

/// A button this many times as wide as it is tall has its picture beside its label. Others have it above.
const BANNER_ASPECT: f32 = 2.45;
// In pixels.
/// A lower tile leaves its note to speech.
const LEAST_HEIGHT_FOR_NOTE: f32 = 58.0;
/// A note starts no smaller than the first of these, and may shrink to the second.
const SMALL_TEXT: f32 = 11.0;
const LEAST_NOTE: f32 = 10.0;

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

/// Journey leads in gold, and the two banners have a colour each. The rest keep to the land's, so that a new player's
/// eye has somewhere to start.
pub fn mode_panel(mode: ModePicture, backdrop: Backdrop) -> Panel {
    let tint = match mode {
        ModePicture::Journey => return theme::GOLD_PANEL,
        ModePicture::Depths => rgb(0x0a5c80),
        ModePicture::Daily => rgb(0x6630c8),
        ModePicture::Puzzles
        | ModePicture::Blitz
        | ModePicture::Cascade
        | ModePicture::Classic
        | ModePicture::Ladder
        | ModePicture::Zen
        | ModePicture::Workshop
        | ModePicture::Collection => theme::glass(backdrop).top,
    };
    Panel::gradient(tint, mix(tint, theme::NIGHT, 0.42))
        .border(1.2, mix(tint, WHITE, 0.24))
        .rim(0.6)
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

/// `None` leaves the note to speech, since it could not be read at this width.
fn fitted_note(note: &str, style: TextStyle, width: f32) -> Option<TextStyle> {
    Some(style.fit(note, width)).filter(|style| style.size >= LEAST_NOTE && !note.is_empty())
}

fn draw_banner<A>(canvas: &mut Canvas, widget: &Widget<A>, mode: ModePicture) {
    let Rect { w: width, h: height, .. } = widget.rect;
    let mut room = inset(widget.rect, height * 0.1);
    let picture = cut_left(&mut room, (height * 1.05).min(width * 0.26), height * 0.08);
    canvas.piece(Sprite::new(Art::Mode(mode), picture.center(), picture.w.min(height * 0.82)));
    let mut label = theme::plain((height * 0.34).max(15.0)).left();
    let mut note = theme::muted((height * 0.22).max(SMALL_TEXT)).left();
    let mut x = room.x;
    if mode == ModePicture::Journey {
        label = TextStyle::new(height * 0.44, theme::BROWN);
        note = TextStyle::new(note.size, theme::BROWN);
        x = widget.rect.center().x;
        room.w = 2.0 * (x - room.x);
    }
    let mut write = |text: &str, y, style| canvas.text(text, vec2(x, within(room, 0.0, y).y), style);
    let note = fitted_note(&widget.note, note, room.w);
    write(&widget.label, if note.is_some() { 0.32 } else { 0.5 }, label.fit(&widget.label, room.w));
    note.into_iter().for_each(|style| write(&widget.note, 0.8, style));
}

fn draw_tile<A>(canvas: &mut Canvas, widget: &Widget<A>, mode: ModePicture) {
    let rect = widget.rect;
    let width = rect.w * 0.9;
    let mut bottom = rect.bottom() - rect.h * 0.07;
    let mut write = |text: &str, style: TextStyle| {
        canvas.text(text, vec2(rect.center().x, bottom - style.size * 0.55), style.fit(text, width));
        bottom -= style.size * 1.12;
    };
    if rect.h >= LEAST_HEIGHT_FOR_NOTE {
        // Its line is kept even if it is left out, so that the labels of a row stay level.
        let note = theme::muted((rect.h * 0.14).max(SMALL_TEXT));
        write(if fitted_note(&widget.note, note, width).is_some() { &widget.note } else { "" }, note);
    }
    write(&widget.label, theme::plain((rect.h * 0.19).max(13.0)));
    let top = rect.y + rect.h * 0.07;
    let center = vec2(rect.center().x, (top + bottom) / 2.0);
    canvas.piece(Sprite::new(Art::Mode(mode), center, (bottom - top).min(width) * 0.96));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::Landscape;

    #[test]
    fn a_modes_note_has_a_contrast_of_at_least_four_and_a_half() {
        for backdrop in Landscape::all().map(Landscape::backdrop) {
            for mode in [ModePicture::Depths, ModePicture::Daily, ModePicture::Zen] {
                let paper = mode_panel(mode, backdrop).top;
                assert!(theme::tests::contrast(theme::MUTED, paper) >= 4.5, "{mode:?} on {paper:?}");
            }
        }
    }
}
