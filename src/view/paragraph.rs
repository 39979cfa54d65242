//! Text that wraps.

use macroquad::math::{Rect, Vec2, vec2};

use super::line_breaks::{Break, CLAUSE_ENDS, piece_ends};
use crate::paint::{Align, Canvas, SOFT_HYPHEN, TextStyle};

/// In ems.
const LINE_HEIGHT: f32 = 1.28;
const LABEL_LINE_HEIGHT: f32 = 1.1;
const SMALLEST_TEXT: f32 = 9.0;
/// In pixels.
const LEGIBLE: f32 = 10.0;
/// A legible label takes two lines only if its letters are then this much larger, and divides a word for as much again.
const GAIN_OF_TWO_LINES: f32 = 1.12;

/// Breaks at newlines and between words, and inside a word only when it is wider than the line.
fn lines(text: &str, style: TextStyle, width: f32) -> impl Iterator<Item = &str> {
    let mut rest = text.trim();
    std::iter::from_fn(move || {
        let paragraph = rest.lines().next()?;
        let end = first_line_end(paragraph, style, width);
        rest = rest[end..].trim_start();
        Some(paragraph[..end].trim_end())
    })
}

fn first_line_end(paragraph: &str, style: TextStyle, width: f32) -> usize {
    if style.width(paragraph) <= width {
        return paragraph.len();
    }
    for worst in [Break::Word, Break::Syllable, Break::Letter] {
        // Piece by piece, since balancing breaks a text several times a frame.
        let mut start = 0;
        let mut used = 0.0;
        for end in piece_ends(paragraph, worst) {
            let piece = &paragraph[start..end];
            if used + style.width(piece.trim_end()) > width {
                break;
            }
            used += style.width(piece.trim_end_matches(SOFT_HYPHEN)) + style.tracking * style.size;
            start = end;
        }
        if start > 0 {
            return start;
        }
    }
    paragraph.ceil_char_boundary(1)
}

/// As many lines as [`lines`] gives, but of even length, and with no lone word on a paragraph's last.
fn balanced(text: &str, style: TextStyle, width: f32) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).flat_map(move |paragraph| {
        let (head, tail) = paragraph.split_at(tail_start(paragraph, style, width));
        lines(head, style, even_width(head, style, width)).chain(lines(tail, style, width))
    })
}

/// Where the last line should begin, if not where even lines would have it: at a clause of Japanese or Chinese, or
/// at the last two words when the last would be alone. Otherwise the end.
fn tail_start(paragraph: &str, style: TextStyle, width: f32) -> usize {
    let count = |text| lines(text, style, width).count();
    if count(paragraph) < 2 {
        return paragraph.len();
    }
    let is_sound = |&start: &usize| {
        count(&paragraph[start..]) == 1 && count(&paragraph[..start]) + 1 == count(paragraph)
    };
    let is_even_enough = |&start: &usize| {
        [&paragraph[..start], &paragraph[start..]].iter().all(|part| style.width(part) > width / 4.0)
    };
    let clauses = piece_ends(paragraph, Break::Word).filter(|&end| paragraph[..end].ends_with(CLAUSE_ENDS));
    let last_two_words = || {
        let last = lines(paragraph, style, even_width(paragraph, style, width)).last()?;
        let (space, _) = paragraph.rmatch_indices(' ').nth(1)?;
        (piece_ends(last, Break::Word).count() == 1).then_some(space)
    };
    let clause = clauses.filter(is_even_enough).find(is_sound);
    clause.or_else(|| last_two_words().filter(is_sound)).unwrap_or(paragraph.len())
}

/// The least width, near enough, that needs no more lines and breaks no more words.
fn even_width(paragraph: &str, style: TextStyle, width: f32) -> f32 {
    let count = lines(paragraph, style, width).count();
    if count < 2 {
        return width;
    }
    let mut too_narrow = widest_piece(paragraph, style, Break::Word).min(width);
    let mut enough = width;
    for _ in 0..5 {
        let middle = (too_narrow + enough) / 2.0;
        *if lines(paragraph, style, middle).count() > count { &mut too_narrow } else { &mut enough } = middle;
    }
    enough
}

fn widest_piece(text: &str, style: TextStyle, worst: Break) -> f32 {
    let mut start = 0;
    let pieces = piece_ends(text, worst).map(|end| &text[std::mem::replace(&mut start, end)..end]);
    pieces.map(|piece| style.width(piece.trim_end())).fold(0.0, f32::max)
}

pub fn height(text: &str, style: TextStyle, width: f32) -> f32 {
    lines(text, style, width).count() as f32 * style.size * LINE_HEIGHT
}

/// The room that the text takes when it is drawn in this width.
pub fn size(text: &str, style: TextStyle, width: f32) -> Vec2 {
    let widest = balanced(text, style, width).map(|line| style.width(line)).fold(0.0, f32::max);
    vec2(widest, height(text, style, width))
}

/// The style, made smaller until the text fits `rect` with no word cut. A single line stands at its given size, however low the box.
pub fn fitted(text: &str, rect: Rect, mut style: TextStyle) -> TextStyle {
    let is_too_large = |style: TextStyle| {
        let is_one_line = style.width(text) <= rect.w && !text.contains('\n');
        !is_one_line
            && (height(text, style, rect.w) > rect.h + 1.0
                || text.lines().any(|line| widest_piece(line, style, Break::Syllable) > rect.w))
    };
    while style.size > SMALLEST_TEXT && is_too_large(style) {
        style.size *= 0.95;
    }
    style
}

/// Draws the text centred from top to bottom in `rect`, smaller if it would not fit.
pub fn draw(canvas: &mut Canvas, text: &str, rect: Rect, style: TextStyle) {
    let style = fitted(text, rect, style);
    let x = anchor(rect, style);
    let step = style.size * LINE_HEIGHT;
    let top = rect.center().y - (height(text, style, rect.w) - step) / 2.0;
    for (index, line) in balanced(text, style, rect.w).enumerate() {
        canvas.text(line, vec2(x, top + index as f32 * step), style);
    }
}

/// A few words that must fit a small box: on one line if they can, else on two.
pub fn draw_label(canvas: &mut Canvas, text: &str, rect: Rect, style: TextStyle) {
    let at = vec2(anchor(rect, style), rect.center().y);
    let one_line = style.fit(text, rect.w);
    let tallest = TextStyle { size: style.size.min(rect.h / (2.0 * LABEL_LINE_HEIGHT)), ..style };
    let mut size_to_beat = one_line.size;
    let mut best = None;
    for worst in [Break::Word, Break::Syllable] {
        if size_to_beat >= LEGIBLE {
            size_to_beat *= GAIN_OF_TWO_LINES;
        }
        if size_to_beat >= tallest.size {
            break;
        }
        // The most even break is the one that would allow the largest letters.
        for end in piece_ends(text, worst).filter(|&end| end < text.len()) {
            let halves = [text[..end].trim_end(), &text[end..]];
            let size = style.size * rect.w / style.width(halves[0]).max(style.width(halves[1]));
            if size > size_to_beat {
                size_to_beat = size;
                best = Some(halves);
            }
        }
    }
    let Some([first, second]) = best else { return canvas.text(text, at, one_line) };
    let style = tallest.fit(first, rect.w).fit(second, rect.w);
    let half_step = Vec2::Y * style.size * LABEL_LINE_HEIGHT / 2.0;
    canvas.text(first, at - half_step, style);
    canvas.text(second, at + half_step, style);
}

fn anchor(rect: Rect, style: TextStyle) -> f32 {
    match style.align {
        Align::Left => rect.left(),
        Align::Center => rect.center().x,
        Align::Right => rect.right(),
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
