//! Each badge's picture: a plaque in its tier's metal, and an emblem put together from the game's own art.

use macroquad::math::{Vec2, vec2};

use crate::board::Color::{self, Blue, Green, Orange, Purple, Red, Yellow};
use crate::board::Piece;
use crate::board::Special::{self, Bomb, Column, Firefly, Row};
use crate::bot::Medal;
use crate::paint::{Art, Canvas, ModePicture, Sprite};
use crate::save::{Badge, Standing};

/// How faint the emblem of a badge is until it has been earned.
const UNEARNED_ALPHA: f32 = 0.65;

/// A piece of an emblem. Its place and size are in hundredths of the badge, and its tilt is in degrees.
#[derive(Clone, Copy)]
struct Part {
    art: Art,
    x: i8,
    y: i8,
    size: u8,
    tilt: i8,
}

const fn part(art: Art, (x, y): (i8, i8), size: u8, tilt: i8) -> Part {
    Part { art, x, y, size, tilt }
}

const fn alone(art: Art) -> Part {
    part(art, (0, 0), 54, 0)
}

const fn gem(color: Color) -> Art {
    Art::Piece(Piece::Gem(color, None))
}

const fn special(color: Color, special: Special) -> Art {
    Art::Piece(Piece::Gem(color, Some(special)))
}

const fn mode(picture: ModePicture) -> Art {
    Art::Mode(picture)
}

/// The enamel's tint, and the emblem from the back to the front.
#[rustfmt::skip]
fn design(badge: Badge) -> (Color, &'static [Part]) {
    match badge {
        Badge::Avalanche => (Blue, const { &[
            part(gem(Yellow), (-16, -20), 18, -25), part(gem(Green), (9, -10), 25, 20), part(gem(Red), (-5, 14), 34, -12),
        ] }),
        Badge::Jackpot => (Red, const { &[
            part(gem(Yellow), (-17, 10), 26, -15), part(gem(Yellow), (17, 10), 26, 15), part(Art::Star, (0, -6), 46, 0),
        ] }),
        Badge::Fireworks => (Purple, const { &[
            part(Art::Star, (-20, -16), 22, -20), part(Art::Star, (23, 9), 17, 20), part(special(Red, Bomb), (-1, 5), 42, -10),
        ] }),
        Badge::Alchemist => (Green, const { &[
            part(special(Blue, Column), (-14, -7), 35, -12), part(special(Orange, Bomb), (14, 8), 35, 12),
        ] }),
        Badge::Prism => (Purple, const { &[alone(Art::Piece(Piece::Rainbow))] }),
        Badge::Hoarder => (Orange, const { &[
            part(gem(Purple), (-11, -10), 24, -18), part(gem(Yellow), (11, -12), 24, 14), part(gem(Green), (-19, 11), 24, -8),
            part(gem(Blue), (19, 10), 24, 10), part(gem(Red), (0, 11), 30, 0),
        ] }),
        Badge::SharpEye => (Green, const { &[part(gem(Red), (-11, -13), 30, -8), part(Art::Hand, (7, 12), 46, 0)] }),
        Badge::Swift => (Blue, const { &[
            part(gem(Yellow), (-23, 14), 13, -30), part(gem(Yellow), (-12, 7), 21, -30), part(special(Yellow, Row), (9, -6), 40, -30),
        ] }),
        Badge::PhotoFinish => (Red, const { &[part(Art::Padlock, (-9, -4), 44, -10), part(Art::Piece(Piece::Key), (13, 10), 42, 0)] }),
        Badge::Comeback => (Purple, const { &[part(Art::Flame, (0, -4), 58, 0), part(Art::Star, (0, 15), 30, 0)] }),
        Badge::Wayfarer => (Green, const { &[alone(mode(ModePicture::Journey))] }),
        Badge::Spelunker => (Blue, const { &[
            part(Art::Piece(Piece::Boulder), (-7, 8), 44, 0), part(special(Green, Firefly), (14, -13), 30, 15),
        ] }),
        Badge::Stargazer => (Blue, const { &[
            part(Art::Star, (-19, 9), 28, -18), part(Art::Star, (19, 9), 28, 18), part(Art::Star, (0, -7), 42, 0),
        ] }),
        Badge::Royalty => (Purple, const { &[alone(Art::Crown)] }),
        Badge::GoldRush => (Blue, const { &[part(Art::Medal(3), (-12, 0), 44, 14), part(Art::Medal(3), (10, 1), 52, -10)] }),
        Badge::GiantKiller => (Red, const { &[part(mode(ModePicture::Daily), (0, 9), 42, 0), part(Art::Crown, (9, -19), 32, 18)] }),
        Badge::OnARoll => (Orange, const { &[part(mode(ModePicture::Daily), (-7, -3), 46, -8), part(Art::Flame, (16, 11), 36, 0)] }),
        Badge::Purist => (Purple, const { &[alone(mode(ModePicture::Classic))] }),
        Badge::HighRoller => (Purple, const { &[alone(mode(ModePicture::Cascade))] }),
        Badge::Climber => (Red, const { &[alone(mode(ModePicture::Ladder))] }),
        Badge::Serenity => (Green, const { &[alone(mode(ModePicture::Zen))] }),
        Badge::Quicksilver => (Orange, const { &[alone(mode(ModePicture::Blitz))] }),
        Badge::Riddler => (Blue, const { &[alone(mode(ModePicture::Puzzles))] }),
        Badge::Architect => (Green, const { &[alone(mode(ModePicture::Workshop))] }),
    }
}

#[inline(never)] // Late code
pub fn draw_badge(canvas: &mut Canvas, standing: Standing, center: Vec2, size: f32) {
    let (tint, emblem) = design(standing.badge);
    let medal = standing.medal();
    let alpha = if medal == Medal::Unearned { UNEARNED_ALPHA } else { 1.0 };
    canvas.piece(Sprite::new(Art::Plaque(medal as u8, tint), center, size));
    let hundredth = size / 100.0;
    for part in emblem {
        let place = center + vec2(part.x.into(), part.y.into()) * hundredth;
        let sprite = Sprite::new(part.art, place, f32::from(part.size) * hundredth);
        canvas.piece(sprite.angle(f32::from(part.tilt).to_radians()).alpha(alpha));
    }
}
