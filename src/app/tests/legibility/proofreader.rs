//! Finds what is wrong with the text of one picture.

use macroquad::math::{Rect, Vec2, vec2};

use crate::paint::{Mark, MarkKind, SOFT_HYPHEN, first_box};
use crate::view::layout::inset;
use crate::view::line_breaks::{Break, piece_ends};

/// Ems, in pixels. The count of a fuse in a level's thumbnail is only a picture, and may be smaller still.
const SMALLEST_WORD: f32 = 10.0;
const SMALLEST_FIGURE: f32 = 8.0;
/// Pixels by which two things may overlap. A text's rectangle is a little larger than its ink.
const SLACK: f32 = 1.0;

/// Each text that can be seen, with its fault if it has one. On a page that scrolls, one tier slides under the other
/// and off the window.
pub fn proofread(marks: &[Mark], scrolls: bool) -> Vec<(&str, Option<String>)> {
    let veil = marks.iter().rposition(|mark| matches!(mark.kind, MarkKind::Veil));
    let mut marks: Vec<_> = marks[veil.map_or(0, |veil| veil + 1)..].iter().collect();
    // Points float up over whatever is there.
    marks.retain(|mark| !matches!(&mark.kind, MarkKind::Text { text, .. } if text.starts_with('+') && !text.contains(char::is_alphabetic)));
    // From the bottom up, as they are painted.
    marks.sort_by_key(|mark| (mark.tier as u8, matches!(mark.kind, MarkKind::Piece)));
    let texts = marks.iter().enumerate().filter_map(|(index, mark)| match &mark.kind {
        MarkKind::Text { text, size, .. } => Some((index, text, *size)),
        _ => None,
    });
    let judged = texts.map(|(index, text, size)| {
        let mark = marks[index];
        let is_word = text.chars().filter(|letter| letter.is_alphabetic()).count() > 1
            || text.contains(|letter| letter > '\u{3000}');
        let is_on_a_miniature =
            index > 0 && matches!(marks[index - 1].kind, MarkKind::Panel { radius } if radius < 6.0);
        let smallest = if is_word {
            SMALLEST_WORD
        } else if is_on_a_miniature {
            0.0
        } else {
            SMALLEST_FIGURE
        };
        let is_cut = marks.get(index + 1).is_some_and(|next| is_cut_within_a_word(mark, next));
        let fault = first_box(text)
            .map(|character| format!("has a box for U+{:04X}", u32::from(character)))
            .or_else(|| is_cut.then(|| "ends within a word".into()))
            .or_else(|| (size < smallest - 0.05).then(|| format!("is only {size:.1} px")))
            .or_else(|| is_clipped(mark, scrolls).then(|| "is clipped".into()))
            .or_else(|| collision(&marks, index, scrolls, is_word));
        (&**text, fault)
    });
    judged.collect()
}

fn is_clipped(mark: &Mark, scrolls: bool) -> bool {
    let room = inset(mark.clip, -SLACK);
    let Rect { x, y, w, h } = mark.rect;
    x < room.x || x + w > room.right() || !scrolls && (y < room.y || y + h > room.bottom())
}

fn is_cut_within_a_word(line: &Mark, next: &Mark) -> bool {
    let MarkKind::Text { text, address, .. } = &line.kind else { return false };
    let MarkKind::Text { text: rest, address: rest_address, .. } = &next.kind else { return false };
    address + text.len() == *rest_address
        && (line.rect.y..line.rect.y + 2.0 * line.rect.h).contains(&(next.rect.y - line.rect.h))
        && !text.ends_with(SOFT_HYPHEN)
        && !piece_ends(&format!("{text}{rest}"), Break::Syllable).any(|end| end == text.len())
}

/// What the text runs into, of all that lies on the same panel or above it.
fn collision(marks: &[&Mark], index: usize, scrolls: bool, is_word: bool) -> Option<String> {
    let mark = marks[index];
    let rect = mark.rect;
    let corners = [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 1.0)];
    let holds = |panel: &Mark| {
        corners.iter().all(|&corner| outside(panel, rect.point() + rect.size() * corner) < SLACK)
    };
    // A level's name is outlined, to be read over the map's road and its dots.
    let is_dot = |other: &Mark| other.rect.size().max_element() < 8.0;
    let is_panel = |mark: &Mark| matches!(mark.kind, MarkKind::Panel { .. });
    let ground = marks[..index].iter().rposition(|panel| is_panel(panel) && holds(panel));
    let mut others = marks[ground.map_or(0, |ground| ground + 1)..]
        .iter()
        .filter(|other| !scrolls || other.tier == mark.tier);
    others.find_map(|other| {
        let nearest = other.rect.center().clamp(rect.point(), rect.point() + rect.size());
        let meets = outside(other, nearest) < -SLACK && other.clip.contains(nearest);
        let is_below = (other.tier as u8) < mark.tier as u8;
        match (&other.kind, &mark.kind) {
            // A text is drawn several times over for its outline and its depth.
            (MarkKind::Text { text, .. }, MarkKind::Text { text: own, .. })
                if meets && text != own && !is_below =>
            {
                Some(format!("overlaps {text:?}"))
            }
            (MarkKind::Panel { .. }, _) if meets && !holds(other) && !is_dot(other) && !is_below => {
                Some(format!("crosses the edge of a panel of {:.0}×{:.0}", other.rect.w, other.rect.h))
            }
            (MarkKind::Piece, _) if meets && is_word && !is_below => Some("lies under a picture".into()),
            _ => None,
        }
    })
}

/// How far a point lies outside a mark, which is negative within it.
fn outside(mark: &Mark, point: Vec2) -> f32 {
    let radius = match mark.kind {
        MarkKind::Panel { radius } => radius,
        MarkKind::Piece => mark.rect.w / 3.0,
        MarkKind::Text { .. } | MarkKind::Veil => 0.0,
    };
    let beyond = (point - mark.rect.center()).abs() - mark.rect.size() / 2.0 + radius;
    beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - radius
}

#[test]
fn each_kind_of_fault_is_found() {
    use crate::paint::{Art, Canvas, Panel, Sprite};
    use crate::view::{paragraph, theme};

    fn write(canvas: &mut Canvas, text: &str, x: f32, size: f32) {
        canvas.text(text, vec2(x, 100.0), theme::plain(size));
    }
    type Drawing = fn(&mut Canvas);
    let cases: [(&str, Drawing); 8] = [
        ("", |canvas| write(canvas, "Play", 150.0, 16.0)),
        ("has a box for U+03A9", |canvas| write(canvas, "Ωmega", 150.0, 16.0)),
        ("is only 9.0 px", |canvas| write(canvas, "Play", 150.0, 9.0)),
        ("is clipped", |canvas| write(canvas, "Play", 310.0, 16.0)),
        ("crosses the edge of a panel of 120×120", |canvas| write(canvas, "Einstellungen", 150.0, 24.0)),
        ("overlaps \"Stop\"", |canvas| {
            [("Play", 140.0), ("Stop", 160.0)].into_iter().for_each(|(text, x)| write(canvas, text, x, 16.0))
        }),
        ("lies under a picture", |canvas| {
            write(canvas, "Play", 150.0, 16.0);
            canvas.piece(Sprite::new(Art::Star, vec2(170.0, 100.0), 30.0));
        }),
        ("ends within a word", |canvas| {
            paragraph::draw(
                canvas,
                "Geschwindigkeitsbegrenzung",
                Rect::new(120.0, 50.0, 60.0, 100.0),
                theme::plain(16.0),
            );
        }),
    ];
    let mut canvas = Canvas::new();
    for (fault, draw) in cases {
        let marks = canvas.marks_of(vec2(320.0, 480.0), |canvas| {
            canvas.panel(Rect::new(90.0, 40.0, 120.0, 120.0), 10.0, Panel::GLASS);
            draw(canvas);
        });
        assert_eq!(proofread(&marks, false)[0].1.as_deref().unwrap_or(""), fault);
    }
}
