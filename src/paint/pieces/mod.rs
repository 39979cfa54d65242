//! Gems, blockers and badges, each as one quad or a small stack of them.

mod toys;

use super::Canvas;
use super::atlas::{AtlasPlace, TILE_REACH};
use super::batch::{Vertex, rotation};
use super::canvas::{Pass, to_byte};
use super::tiles::Tile;
use crate::board::{self, Piece, Special};
use macroquad::math::{Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};
pub use toys::FUSE_DIAL;

// In half-cells.
const BOXED_GEM_EXTENT: (Vec2, Vec2) = (vec2(-0.94, -0.9), vec2(0.94, 1.0));
const BLOOM_EXTENT: f32 = 1.22;
const SHAPE_OVERHANG: f32 = 0.14;
const BOXED_GLOSS: Vec2 = vec2(-0.57, -0.57);
const SHAPED_GLOSS: Vec2 = vec2(-0.2, -0.27);
const FUSE: Vec2 = vec2(0.72, -0.72);

/// The size of a special's small stone, in cells.
const STONE_SCALE: f32 = 0.47;
/// A bomb's shell hides much of its colour, so its stone is this much larger.
const BOMB_STONE_SCALE: f32 = 1.08;
const FIREFLY_STONE_SCALE: f32 = 0.85;
/// An emblem shrinks to this, so that the chain shows round it.
const CHAINED_EMBLEM_SCALE: f32 = 0.84;
/// A dark silhouette this much larger parts a pale stone from a white emblem.
const STONE_SEAT: f32 = 1.14;
/// Just enough of a selection to edge a stone in white, against a dark emblem.
const STONE_GLOW: f32 = 0.25;
/// The size of a glint at its height, in cells.
const GLINT_SCALE: f32 = 0.5;

// Whole multiples of the canvas's clock, at which 20 is one radian a second.
const PULSE_RATE: f32 = 80.0;
const SWAY_RATE: f32 = 40.0;
const SPIN_RATE: f32 = 12.0;
const GLINT_RATE: f32 = 7.0;
/// A glint lasts while its sine is within this of its peak: about 0.7 s in every 18.
const GLINT_WINDOW: f32 = 0.008;

/// Dense screens hide a slightly stretched tile, and coarse ones need texels to spare: a tile has
/// `TEXELS_PER_PIXEL` for each physical pixel and `SPARE_TEXELS` more for each logical one.
const TEXELS_PER_PIXEL: f32 = 0.7;
const SPARE_TEXELS: f32 = 0.45;
// The rows of the shader's tones that follow the six kinds.
const NEUTRAL: u8 = 6;
const INK: u8 = 7;

/// Where the hand's fingertip is, from its sprite's centre, in units of its size.
pub const HAND_FINGERTIP: Vec2 = Vec2::new(-0.2, -0.44);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Art {
    /// An empty cell and a hole draw nothing.
    Piece(Piece),
    /// Two links, holding nothing.
    Chain,
    /// A piece in its chain. A special's emblem lies on top, where it can be read.
    Chained(Piece),
    /// With its layers, 1 or 2. It fills its cell, so draw the gem in it at about 0.86 of the size.
    Ice(u8),
    /// The face of that ice, drawn after the gem in it.
    Glaze(u8),
    /// A special of no colour.
    Emblem(Special),
    /// Each lies on an edge of its cell, in front of the piece there.
    PortalEntry,
    PortalExit,
    Belt,
    Well,
    /// A piece at the size at which it hangs in a well.
    Gift(Piece),
    Star,
    EmptyStar,
    Padlock,
    /// Points up and a little left: see [`HAND_FINGERTIP`].
    Hand,
    /// The badge of a hard level.
    Flame,
    Crown,
    /// On its ribbon: 0 for one that is not earned, and 1 to 3 for bronze, silver and gold.
    Medal(u8),
    /// What marks a time gem, drawn after the gem.
    Dial,
    /// A few gems of different colours, which stand for all.
    Gems,
    /// A medal's coin without its ribbon, with a face of this enamel for an emblem to stand on.
    Plaque(u8, board::Color),
    Mode(ModePicture),
}

/// The picture that stands for a mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModePicture {
    Journey,
    Depths,
    Daily,
    Cascade,
    Classic,
    Ladder,
    Zen,
    Blitz,
    Puzzles,
    Workshop,
    Collection,
}

impl From<Piece> for Art {
    fn from(piece: Piece) -> Self {
        Self::Piece(piece)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub art: Art,
    pub center: Vec2,
    /// The side of the cell that it fits. Animate `scale` rather than this, which picks the level of detail.
    pub size: f32,
    /// Stretches it along its own axes.
    pub scale: Vec2,
    pub angle: f32,
    pub alpha: f32,
    /// 0 to 1: how far it has turned white.
    pub flash: f32,
    /// 0 to 1: the selection's ring and bloom.
    pub glow: f32,
    /// Radians added to its motion at rest. With `0.6 * (column - row)`, lustre sweeps the board as one wave.
    pub phase: f32,
}

impl Sprite {
    pub fn new(art: impl Into<Art>, center: Vec2, size: f32) -> Self {
        let art = art.into();
        Self {
            art,
            center,
            size,
            scale: Vec2::ONE,
            angle: 0.0,
            alpha: 1.0,
            flash: 0.0,
            glow: 0.0,
            phase: 0.0,
        }
    }

    /// Multiplies both axes of the scale.
    pub fn scaled(self, factor: f32) -> Self {
        Self { scale: self.scale * factor, ..self }
    }

    pub fn angle(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub fn alpha(self, alpha: f32) -> Self {
        Self { alpha, ..self }
    }

    pub fn flash(self, flash: f32) -> Self {
        Self { flash, ..self }
    }

    pub fn glow(self, glow: f32) -> Self {
        Self { glow, ..self }
    }

    pub fn phase(self, phase: f32) -> Self {
        Self { phase, ..self }
    }

    /// Moved by an offset in its own half-cells.
    fn moved(self, offset: Vec2) -> Self {
        let offset = Vec2::from_angle(self.angle).rotate(offset * self.scale * self.size / 2.0);
        Self { center: self.center + offset, ..self }
    }
}

/// How `gem.glsl` treats a quad.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    BoxedGem,
    ShapedGem,
    /// A picture that takes a round ring when selected.
    Round,
    Picture,
}

/// One quad of a sprite.
#[derive(Clone, Copy)]
struct Part {
    tile: Tile,
    form: Form,
    tones: u8,
    /// 0 to 1: bloom without a ring.
    aura: f32,
}

impl Part {
    fn picture(tile: Tile) -> Self {
        Self { tile, form: Form::Picture, tones: NEUTRAL, aura: 0.0 }
    }

    fn shaped_gem(kind: board::Color) -> Self {
        Self { tile: Tile::RedShape.plus(kind as u8), form: Form::ShapedGem, tones: kind as u8, aura: 0.0 }
    }

    fn boxed_gem(tile: Tile, kind: board::Color) -> Self {
        Self { tile, form: Form::BoxedGem, tones: kind as u8, aura: 0.0 }
    }

    /// The least and greatest corners of its quad, in half-cells: no larger than what it draws.
    fn extent(self, glow: f32) -> (Vec2, Vec2) {
        let reach = match (self.form, glow + self.aura > 0.0) {
            (Form::BoxedGem, false) => return BOXED_GEM_EXTENT,
            (_, false) => TILE_REACH,
            (Form::BoxedGem | Form::Round | Form::Picture, true) => BLOOM_EXTENT,
            (Form::ShapedGem, true) => BLOOM_EXTENT + SHAPE_OVERHANG,
        };
        (Vec2::splat(-reach), Vec2::splat(reach))
    }
}

impl Canvas {
    pub fn piece(&mut self, sprite: Sprite) {
        #[cfg(test)]
        self.mark_piece(sprite);
        let tile = match sprite.art {
            Art::Piece(Piece::Empty | Piece::Hole) => return,
            Art::Piece(Piece::Gem(kind, None)) => return self.plain_gem(sprite, kind),
            Art::Piece(Piece::Gem(kind, Some(special))) => {
                self.special_body(sprite, kind);
                return self.emblem(sprite, Some(kind), special);
            }
            Art::Chained(piece) => return self.chained(sprite, piece),
            Art::Piece(Piece::Rainbow) => return self.rainbow(sprite),
            Art::Piece(Piece::Key) => return self.key(sprite),
            Art::Piece(Piece::Crate(hits)) => Tile::crate_with(hits),
            Art::Piece(Piece::Moss) => Tile::Moss,
            Art::Piece(Piece::Boulder) => {
                return self.part(sprite, Part { form: Form::Round, ..Part::picture(Tile::Boulder) });
            }
            Art::Piece(Piece::Fuse(fuse)) => return self.fuse(sprite, fuse.color(), false),
            Art::Emblem(special) => return self.emblem(sprite, None, special),
            Art::Gift(piece) => return self.gift(sprite, piece),
            Art::PortalEntry => Tile::PortalEntry,
            Art::PortalExit => Tile::PortalExit,
            Art::Belt => Tile::Belt,
            Art::Well => Tile::Well,
            Art::Chain => Tile::Links,
            Art::Ice(layers) => Tile::ice_with(layers),
            Art::Glaze(layers) => Tile::glaze_with(layers),
            Art::Star => Tile::Star,
            Art::EmptyStar => Tile::EmptyStar,
            Art::Padlock => Tile::Padlock,
            Art::Hand => Tile::Hand,
            Art::Flame => Tile::Flame,
            Art::Crown => Tile::Crown,
            Art::Plaque(rank, enamel) => return self.plaque(sprite, rank, enamel),
            Art::Mode(ModePicture::Collection) => {
                self.plaque(sprite, 3, board::Color::Purple);
                return self.part(sprite.scaled(0.56), Part::picture(Tile::Star));
            }
            Art::Medal(rank) => return self.medal(sprite, rank),
            Art::Dial => Tile::Dial,
            Art::Mode(ModePicture::Journey) => Tile::Journey,
            Art::Mode(ModePicture::Depths) => Tile::Depths,
            Art::Mode(ModePicture::Daily) => Tile::Daily,
            Art::Mode(ModePicture::Cascade) => Tile::Cascade,
            Art::Mode(ModePicture::Classic) => Tile::Classic,
            Art::Mode(ModePicture::Ladder) => Tile::Ladder,
            Art::Gems => Tile::Gems,
            Art::Mode(ModePicture::Puzzles) => Tile::Puzzles,
            Art::Mode(ModePicture::Zen) => Tile::Zen,
            Art::Mode(ModePicture::Blitz) => Tile::Blitz,
            Art::Mode(ModePicture::Workshop) => Tile::Workshop,
        };
        self.part(sprite, Part::picture(tile));
    }

    /// Swings from -1 to 1 at a multiple of the clock.
    fn swing(&self, rate: f32, sprite: Sprite) -> f32 {
        (rate * self.turn + sprite.phase).sin()
    }

    fn plain_gem(&mut self, sprite: Sprite, kind: board::Color) {
        let part = if self.shapes {
            Part::shaped_gem(kind)
        } else {
            Part::boxed_gem(Tile::RedBox.plus(kind as u8), kind)
        };
        self.part(sprite, Part { aura: sprite.flash, ..part });

        // Now and then the gloss dot throws a glint. Kind and phase set when, so that neighbours take turns.
        let turns = (GLINT_RATE * self.turn + 7.3 * sprite.phase + 2.4 * kind as u8 as f32) / TAU;
        let from_peak = TAU * (turns - turns.floor() - 0.25);
        // So near its peak, a sine is a parabola.
        let glint = 1.0 - 0.5 * from_peak * from_peak / GLINT_WINDOW;
        if glint > 0.0 {
            let dot = if self.shapes { SHAPED_GLOSS } else { BOXED_GLOSS };
            let twinkle = sprite.glow(0.0).moved(dot).scaled(GLINT_SCALE * glint);
            self.part(twinkle, Part::picture(Tile::Twinkle));
        }
    }

    fn chained(&mut self, sprite: Sprite, piece: Piece) {
        if let Piece::Gem(kind, Some(special)) = piece {
            self.special_body(sprite, kind);
            self.part(sprite.glow(0.0), Part::picture(Tile::Chain));
            self.emblem(sprite.scaled(CHAINED_EMBLEM_SCALE), Some(kind), special);
        } else if let Some(fuse) = piece.fuse() {
            self.fuse(sprite, fuse.color(), true);
        } else {
            self.piece(Sprite { art: piece.into(), ..sprite });
            self.part(sprite.glow(0.0), Part::picture(Tile::Chain));
        }
    }

    fn special_body(&mut self, sprite: Sprite, kind: board::Color) {
        let pulse = self.swing(PULSE_RATE, sprite);
        let body = if self.shapes { Part::shaped_gem(kind) } else { Part::boxed_gem(Tile::Setting, kind) };
        self.part(sprite, Part { aura: 0.72 + 0.16 * pulse, ..body });
    }

    /// A special's emblem, and on top a small stone in the kind's shape.
    fn emblem(&mut self, sprite: Sprite, kind: Option<board::Color>, special: Special) {
        let pulse = self.swing(PULSE_RATE, sprite);
        let emblem = sprite.glow(0.0);
        let arrows = |is_upright: bool| {
            let stretch = vec2(1.0 + 0.05 * pulse, 1.0);
            let scale = if is_upright { vec2(sprite.scale.y, sprite.scale.x) } else { sprite.scale };
            let turn = if is_upright { -FRAC_PI_2 } else { 0.0 };
            Sprite { scale: scale * stretch, angle: sprite.angle + turn, ..emblem }
        };
        let mut stone_scale = 1.0;
        match special {
            Special::Row | Special::Column => {
                self.part(arrows(special == Special::Column), Part::picture(Tile::Arrows))
            }
            Special::Cross => {
                self.part(arrows(false), Part::picture(Tile::Arrows));
                self.part(arrows(true), Part::picture(Tile::Arrows));
            }
            Special::Bomb => {
                stone_scale = BOMB_STONE_SCALE;
                let swollen = emblem.scaled(1.0 + 0.025 * pulse);
                self.part(swollen, Part::picture(Tile::Bomb));
                let spark = swollen.moved(FUSE).scaled(0.4 + 0.07 * self.swing(3.0 * PULSE_RATE, sprite));
                self.part(spark.angle(SPIN_RATE * self.turn), Part::picture(Tile::Twinkle));
            }
            Special::Firefly => {
                self.firefly(emblem);
                stone_scale = FIREFLY_STONE_SCALE;
            }
            Special::Burst => {
                self.part(emblem.angle(sprite.angle + SPIN_RATE * self.turn), Part::picture(Tile::Burst));
                stone_scale *= 1.0 + 0.09 * pulse;
            }
        }
        let Some(kind) = kind else { return };
        let stone = Sprite { size: sprite.size * STONE_SCALE, ..emblem.scaled(stone_scale) };
        match special {
            // Under Shapes, one pair of arrows leaves enough of the outline in view.
            Special::Row | Special::Column if self.shapes => {}
            Special::Row | Special::Column | Special::Cross | Special::Firefly => {
                self.part(stone.scaled(STONE_SEAT), Part { tones: INK, ..Part::shaped_gem(kind) });
                self.part(stone, Part::shaped_gem(kind));
            }
            Special::Bomb | Special::Burst => self.part(stone.glow(STONE_GLOW), Part::shaped_gem(kind)),
        }
    }

    fn rainbow(&mut self, sprite: Sprite) {
        let pulse = self.swing(PULSE_RATE, sprite);
        // The ball turns within its squash, which a turned quad cannot follow; so both parts stay round.
        let round = Sprite { scale: Vec2::splat((sprite.scale.x + sprite.scale.y) / 2.0), ..sprite };
        let ball = Part { form: Form::Round, aura: 0.7 + 0.15 * pulse, ..Part::picture(Tile::Rainbow) };
        self.part(round.angle(sprite.angle + SPIN_RATE * self.turn), ball);
        self.part(round.glow(0.0), Part::picture(Tile::Glass));
        self.part(round.glow(0.0).scaled(0.66 + 0.09 * pulse), Part::picture(Tile::Twinkle));
    }

    fn medal(&mut self, sprite: Sprite, rank: u8) {
        let ribbon = sprite.alpha(if rank == 0 { 0.3 * sprite.alpha } else { sprite.alpha });
        self.part(ribbon, Part::picture(Tile::Ribbon));
        self.part(sprite.moved(vec2(0.0, 0.25)).scaled(0.78), Part::picture(Tile::coin(rank)));
    }

    /// The round gem serves as enamel: faintly, over its own silhouette.
    fn plaque(&mut self, sprite: Sprite, rank: u8, enamel: board::Color) {
        self.part(sprite, Part::picture(Tile::coin(rank)));
        let face = sprite.scaled(0.72);
        let disc = Part::shaped_gem(board::Color::Red);
        self.part(face, Part { tones: INK, ..disc });
        let strength = if rank == 0 { 0.12 } else { 0.42 };
        self.part(face.alpha(strength * sprite.alpha), Part { tones: enamel as u8, ..disc });
    }

    fn key(&mut self, sprite: Sprite) {
        let sway = 0.09 * self.swing(SWAY_RATE, sprite);
        self.part(sprite.angle(sprite.angle + sway), Part { form: Form::Round, ..Part::picture(Tile::Key) });
    }

    fn part(&mut self, sprite: Sprite, part: Part) {
        let ratio = self.pixel_ratio();
        let place = AtlasPlace::new(part.tile, sprite.size * (ratio * TEXELS_PER_PIXEL + SPARE_TEXELS));
        self.tiles.want(place);
        let (tile_center, tile_scale) = place.mapping();
        let half_cell = sprite.scale * sprite.size / 2.0;
        let pixel = self.pixel() / half_cell.abs().min_element().max(f32::EPSILON);
        let phase = (sprite.phase / TAU * 256.0) as i32 as u8;
        let vertex = Vertex {
            color: [part.tones, part.form as u8, phase, to_byte(sprite.alpha * self.save().opacity)],
            accent: [to_byte(sprite.flash), to_byte(sprite.glow), to_byte(part.aura), 0],
            params: [tile_center.x, tile_center.y, tile_scale, pixel],
            ..Vertex::default()
        };
        let (low, high) = part.extent(sprite.glow);
        let turn = rotation(sprite.angle);
        let mut quad = [vertex; 4];
        for (vertex, uv) in quad.iter_mut().zip([low, vec2(high.x, low.y), high, vec2(low.x, high.y)]) {
            vertex.position = sprite.center + turn.rotate(uv * half_cell);
            vertex.uv = uv;
        }
        self.push(Pass::Pieces, quad);
    }
}
