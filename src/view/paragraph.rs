//! Text that wraps.

use macroquad::math::{Rect, Vec2, vec2};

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
        // Word by word, since balancing breaks a text several times a frame.
        let word_ends = paragraph.split_inclusive(' ').scan((0, 0.0), |(start, used), spaced| {
            let word = spaced.trim_end();
            let end = (*used + style.width(word) <= width).then_some(*start + word.len());
            *start += spaced.len();
            *used += style.width(spaced) + style.tracking * style.size;
            end
        });
        let letter_ends = || paragraph.char_indices().map(|(start, letter)| start + letter.len_utf8());
        let whole = Some(paragraph.len()).filter(fits);
        let end = whole.or_else(|| word_ends.last()).or_else(|| letter_ends().take_while(fits).last());
        let end = end.or_else(|| letter_ends().next()).unwrap_or(0);
        rest = rest[end..].trim_start();
        Some(&paragraph[..end])
    })
}

/// As many lines as [`lines`] gives, but of even length, and with no lone word on a paragraph's last.
fn balanced(text: &str, style: TextStyle, width: f32) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).flat_map(move |paragraph| {
        let even = even_width(paragraph, style, width);
        let tail = tail_start(paragraph, style, even, width);
        lines(&paragraph[..tail], style, even).chain(lines(&paragraph[tail..], style, width))
    })
}

/// Where the last two words begin, if the last would be alone and the two can share its line. Otherwise the end.
fn tail_start(paragraph: &str, style: TextStyle, even: f32, width: f32) -> usize {
    let is_stranded = lines(paragraph, style, even).skip(1).last().is_some_and(|line| !line.contains(' '));
    let count = |text| lines(text, style, even).count();
    let start = paragraph.rmatch_indices(' ').nth(1).filter(|_| is_stranded).map(|(space, _)| space);
    start
        .filter(|&start| style.width(paragraph[start..].trim()) <= width)
        .filter(|&start| count(&paragraph[..start]) + 1 == count(paragraph))
        .unwrap_or(paragraph.len())
}

/// The least width, near enough, that needs no more lines and breaks no more words.
fn even_width(paragraph: &str, style: TextStyle, width: f32) -> f32 {
    let count = lines(paragraph, style, width).count();
    if count < 2 {
        return width;
    }
    let mut too_narrow = paragraph.split(' ').map(|word| style.width(word)).fold(0.0, f32::max).min(width);
    let mut enough = width;
    for _ in 0..5 {
        let middle = (too_narrow + enough) / 2.0;
        *if lines(paragraph, style, middle).count() > count { &mut too_narrow } else { &mut enough } = middle;
    }
    enough
}

pub fn height(text: &str, style: TextStyle, width: f32) -> f32 {
    lines(text, style, width).count() as f32 * style.size * LINE_HEIGHT
}

/// The room that the text takes when it is drawn in this width.
pub fn size(text: &str, style: TextStyle, width: f32) -> Vec2 {
    let widest = balanced(text, style, width).map(|line| style.width(line)).fold(0.0, f32::max);
    vec2(widest, height(text, style, width))
}

/// The style, made smaller until the text fits `rect`. A single line stands at its given size, however low the box.
pub fn fitted(text: &str, rect: Rect, mut style: TextStyle) -> TextStyle {
    while style.size > SMALLEST_TEXT
        && height(text, style, rect.w) > rect.h.max(style.size * LINE_HEIGHT) + 1.0
    {
        style.size *= 0.92;
    }
    style
}

/// Draws the text centred from top to bottom in `rect`, smaller if it would not fit.
pub fn draw(canvas: &mut Canvas, text: &str, rect: Rect, style: TextStyle) {
    let style = fitted(text, rect, style);
    let x = match style.align {
        Align::Left => rect.left(),
        Align::Center => rect.center().x,
        Align::Right => rect.right(),
    };
    let step = style.size * LINE_HEIGHT;
    let top = rect.center().y - (height(text, style, rect.w) - step) / 2.0;
    for (index, line) in balanced(text, style, rect.w).enumerate() {
        canvas.text(line, vec2(x, top + index as f32 * step), style);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_goal_line_or_tip_strands_a_word() {
        let style = TextStyle::new(16.0, Default::default());
        let mut greedy_strands = 0;
        for level in (1..=60).map(|number| crate::catalog::Campaign::Journey.game(number).level()) {
            for text in [crate::words::goal_line(&level), level.tip] {
                for width in (150..400).step_by(7).map(|width| width as f32) {
                    let strands = |lines: &[&str]| matches!(lines, [_, .., last] if !last.contains(' '));
                    let greedy: Vec<_> = lines(&text, style, width).collect();
                    let even: Vec<_> = balanced(&text, style, width).collect();
                    assert!(!strands(&even) && even.len() == greedy.len(), "{width}: {even:?}");
                    greedy_strands += usize::from(strands(&greedy));
                }
            }
        }
        assert!(greedy_strands > 100);
    }

    #[test]
    fn lines_fit_and_lose_no_letter() {
        let style = TextStyle::new(16.0, Default::default());
        let text = "Match on top of the ice.\n\nSupercalifragilisticexpialidocious é ";
        for width in [1.0, 20.0, 90.0, 200.0, 2_000.0] {
            let lines: Vec<_> = balanced(text, style, width).collect();
            assert_eq!(lines.len(), super::lines(text, style, width).count());
            assert!(
                lines.iter().all(|line| line.chars().count() == 1 || style.width(line) <= width),
                "{lines:?}"
            );
            assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        }
    }
}
