//! Text that wraps.

use macroquad::math::{Rect, vec2};

use crate::paint::{Align, Canvas, TextStyle};

/// In ems.
const LINE_HEIGHT: f32 = 1.28;
const SMALLEST_TEXT: f32 = 9.0;

/// Breaks at newlines and spaces, and inside a word only when it is wider than the line.
fn lines(text: &str, style: TextStyle, width: f32) -> impl Iterator<Item = &str> {
    let mut rest = text.trim();
    std::iter::from_fn(move || {
        let paragraph = rest.lines().next()?;
        let fits = |&end: &usize| style.width(&paragraph[..end]) <= width;
        let word_ends = paragraph.match_indices(' ').map(|(end, _)| end).chain([paragraph.len()]);
        let letter_ends = || paragraph.char_indices().map(|(start, letter)| start + letter.len_utf8());
        let end = word_ends.take_while(fits).last().or_else(|| letter_ends().take_while(fits).last());
        let end = end.or_else(|| letter_ends().next()).unwrap_or(0);
        rest = rest[end..].trim_start();
        Some(&paragraph[..end])
    })
}

pub fn height(text: &str, style: TextStyle, width: f32) -> f32 {
    lines(text, style, width).count() as f32 * style.size * LINE_HEIGHT
}

/// Draws the text centred from top to bottom in `rect`, smaller if it would not fit.
pub fn draw(canvas: &mut Canvas, text: &str, rect: Rect, mut style: TextStyle) {
    // A single line stands at its given size, however low the box.
    while style.size > SMALLEST_TEXT
        && height(text, style, rect.w) > rect.h.max(style.size * LINE_HEIGHT) + 1.0
    {
        style.size *= 0.92;
    }
    let x = match style.align {
        Align::Left => rect.left(),
        Align::Center => rect.center().x,
        Align::Right => rect.right(),
    };
    let step = style.size * LINE_HEIGHT;
    let top = rect.center().y - (height(text, style, rect.w) - step) / 2.0;
    for (index, line) in lines(text, style, rect.w).enumerate() {
        canvas.text(line, vec2(x, top + index as f32 * step), style);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_fit_and_lose_no_letter() {
        let style = TextStyle::new(16.0, Default::default());
        let text = "Match on top of the ice.\n\nSupercalifragilisticexpialidocious é ";
        for width in [1.0, 20.0, 90.0, 200.0, 2_000.0] {
            let lines: Vec<_> = lines(text, style, width).collect();
            assert!(
                lines.iter().all(|line| line.chars().count() == 1 || style.width(line) <= width),
                "{lines:?}"
            );
            assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        }
    }
}
