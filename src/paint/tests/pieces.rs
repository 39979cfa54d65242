//! Sprites, their tiles, and what the shaders must agree on with the code.

use super::*;
use crate::board::Color::{Blue, Green, Orange, Purple, Red, Yellow};
use crate::board::{Piece, Special};
use crate::paint::ModePicture::{Cascade, Classic, Daily, Depths, Journey, Ladder, Puzzles, Workshop, Zen};
use crate::paint::atlas::{ATLAS_SIDE, AtlasPlace, TILE_REACH, TileSet};
use crate::paint::tiles::{self, SHEETS};

fn all_art() -> Vec<Art> {
    let specials =
        [Special::Row, Special::Column, Special::Cross, Special::Bomb, Special::Burst, Special::Firefly]
            .map(Some);
    let gems = [Red, Blue, Green, Yellow, Purple, Orange]
        .into_iter()
        .flat_map(|kind| specials.into_iter().chain([None]).map(move |special| Piece::Gem(kind, special)));
    let others = [Piece::Rainbow, Piece::Key, Piece::Moss, Piece::Crate(1), Piece::Crate(2), Piece::Crate(3)];
    let badges = [
        Art::Piece(Piece::Boulder),
        Art::Piece(crate::board::Tally::Fuses.piece()),
        Art::Chained(crate::board::Tally::Fuses.piece()),
        Art::Emblem(Special::Firefly),
        Art::PortalEntry,
        Art::PortalExit,
        Art::Belt,
        Art::Well,
        Art::Gift(Piece::Key),
        Art::Chain,
        Art::Chained(Piece::Gem(Red, None)),
        Art::Ice(1),
        Art::Ice(2),
        Art::Glaze(1),
        Art::Glaze(2),
        Art::Star,
        Art::EmptyStar,
        Art::Padlock,
        Art::Hand,
        Art::Flame,
        Art::Crown,
        Art::Gems,
        Art::Dial,
        Art::Plaque(3, Green),
        Art::Mode(crate::paint::ModePicture::Blitz),
    ];
    let modes = [Journey, Depths, Daily, Cascade, Classic, Ladder, Zen, Puzzles, Workshop].map(Art::Mode);
    gems.chain(others).map(Art::from).chain(badges).chain((0..=3).map(Art::Medal)).chain(modes).collect()
}

fn stencils_for(painted: &mut TileSet, canvas: &Canvas) -> Vec<Quad> {
    let mut stencils = Vec::new();
    for sheet in SHEETS {
        painted.admit(&canvas.tiles, sheet, &mut stencils);
    }
    stencils
}

#[test]
fn no_two_pieces_look_alike_even_without_colour() {
    for shapes in [false, true] {
        let mut seen = Vec::new();
        for art in all_art() {
            let mut canvas = blank();
            canvas.set_shapes(shapes);
            canvas.piece(Sprite::new(art, WINDOW / 2.0, 40.0));
            let look: Vec<_> =
                quads(&canvas, Pass::Pieces).iter().map(|quad| (quad[0].position, quad[0].params)).collect();
            assert!(!look.is_empty() && !seen.contains(&look), "{art:?}");
            seen.push(look);
        }
    }
}

#[test]
fn a_chain_lies_over_a_gem_and_under_a_specials_emblem() {
    let tiles_of = |art: Art| -> Vec<[f32; 2]> {
        let mut canvas = blank();
        canvas.piece(Sprite::new(art, WINDOW / 2.0, 40.0));
        quads(&canvas, Pass::Pieces).iter().map(|quad| [quad[0].params[0], quad[0].params[1]]).collect()
    };
    let chain = AtlasPlace::new(tiles::Tile::Chain, 46.0).mapping().0.to_array();
    for special in [None, Some(Special::Row), Some(Special::Bomb), Some(Special::Burst)] {
        let gem = Piece::Gem(Red, special);
        let mut expected = tiles_of(gem.into());
        expected.insert(1, chain);
        assert_eq!(tiles_of(Art::Chained(gem)), expected);
    }
}

#[test]
fn a_plain_gem_is_one_tight_quad_that_grows_for_its_bloom() {
    let covered = |glow: f32| {
        let mut canvas = blank();
        canvas.piece(Sprite::new(Piece::Gem(Red, None), WINDOW / 2.0, 100.0).glow(glow));
        assert_eq!(quads(&canvas, Pass::Pieces).len(), 1);
        area(quads(&canvas, Pass::Pieces)).sqrt() / 100.0
    };
    assert!(covered(0.0) < 1.0);
    assert!(covered(1.0) >= 0.87 + 0.34);
}

#[test]
fn every_tile_is_painted_once_in_a_place_of_its_own_where_sprites_read_it() {
    let mut canvas = blank();
    for (size, shapes) in
        [20.0, 50.0, 100.0, 900.0].into_iter().flat_map(|size| [(size, false), (size, true)])
    {
        canvas.set_shapes(shapes);
        all_art().into_iter().for_each(|art| canvas.piece(Sprite::new(art, WINDOW / 2.0, size)));
    }
    let mut painted = TileSet::default();
    let stencils = stencils_for(&mut painted, &canvas);
    assert_eq!(stencils.len(), TileSet::CAPACITY);
    assert!(stencils_for(&mut painted, &canvas).is_empty());

    let places: Vec<_> = stencils.iter().map(|quad| extent(&[*quad])).collect();
    for (index, (low, high)) in places.iter().enumerate() {
        assert!(low.min_element() >= 0.0 && high.max_element() <= ATLAS_SIDE as f32);
        assert!(places[..index].iter().all(|other| !low.max(other.0).cmplt(high.min(other.1)).all()));
    }
    for quad in quads(&canvas, Pass::Pieces) {
        let [u, v, scale, _] = quad[0].params;
        let point = vec2(TILE_REACH, -TILE_REACH);
        let texel = (vec2(u, v) + point * scale) * ATLAS_SIDE as f32;
        let painted_as = stencils.iter().find_map(|stencil| uv_at(stencil, texel + vec2(0.0, 1e-3)));
        assert!(painted_as.is_some_and(|uv| uv.distance(point) < 1e-3));
    }
}

#[test]
fn animating_a_sprite_paints_no_new_tile() {
    let mut canvas = blank();
    let mut painted = TileSet::default();
    let sprite = Sprite::new(Piece::Gem(Blue, Some(Special::Bomb)), WINDOW / 2.0, 48.0);
    canvas.piece(sprite);
    assert!(!stencils_for(&mut painted, &canvas).is_empty());
    canvas.scale_about(WINDOW / 2.0, 3.0);
    canvas.piece(sprite.scaled(1.4).angle(1.0).glow(1.0).flash(1.0));
    assert!(stencils_for(&mut painted, &canvas).is_empty());
}

#[test]
fn breaking_a_blocker_or_winning_a_star_paints_no_new_tile() {
    let mut canvas = blank();
    let mut painted = TileSet::default();
    let mut new_tiles = |arts: [Art; 2]| {
        arts.into_iter().for_each(|art| canvas.piece(Sprite::new(art, WINDOW / 2.0, 48.0)));
        stencils_for(&mut painted, &canvas).len()
    };
    assert_eq!(new_tiles([Art::Ice(2), Art::EmptyStar]), SHEETS[1].len() + 2);
    assert_eq!(new_tiles([Art::Ice(1), Art::Star]), 0);
}

#[test]
fn a_sheets_shader_names_its_own_tiles_and_no_others() {
    for (sheet, shader) in SHEETS.into_iter().zip(shaders::SHEETS) {
        let code = shaders::code_of(shader).unwrap();
        let words = || code.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        for (index, tile) in tiles::ALL.iter().enumerate() {
            let name = format!("Tile_{tile:?}");
            assert!(code.contains(&format!("const float {name} = {index}.0;")));
            let is_used = words().filter(|word| *word == name).count() > 1;
            // The cuts are reached by counting kinds from red.
            let is_cut = index < tiles::Tile::Setting as usize;
            assert!(is_used == sheet.contains(&index) || is_cut && !is_used, "{name} in {shader}");
        }
    }
}
