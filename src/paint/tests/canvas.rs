//! The pen, clipping, the clock and the size of batches.

use super::*;
use crate::board::{self, Piece, Special};
use crate::paint::canvas::RESERVED_SCENERY_QUADS;
use crate::paint::draw_list::QUADS_PER_UPLOAD;

#[test]
fn transforms_nest_and_restore() {
    let mut canvas = blank();
    let fresh = canvas.save();
    canvas.scale_about(vec2(100.0, 100.0), 2.0);
    canvas.translate(vec2(5.0, 0.0));
    canvas.fade(0.5);
    canvas.fade(0.4);
    canvas.fill(Rect::new(100.0, 100.0, 10.0, 20.0), WHITE);
    canvas.restore(fresh);
    canvas.fill(Rect::new(100.0, 100.0, 10.0, 20.0), WHITE);

    let [moved, plain] = quads(&canvas, Pass::Shapes) else { panic!("two fills are two quads") };
    assert_eq!(extent(&[*moved]), (vec2(110.0, 100.0), vec2(130.0, 140.0)));
    assert_eq!(extent(&[*plain]), (vec2(100.0, 100.0), vec2(110.0, 120.0)));
    assert_eq!([moved[0].color[3], plain[0].color[3]], [51, 255]);
}

#[test]
fn each_tier_has_its_own_batches_and_a_new_picture_starts_clean() {
    let mut canvas = blank();
    canvas.tier(Tier::Overlay);
    canvas.glow(vec2(50.0, 50.0), 10.0, WHITE);
    canvas.fade(0.0);
    let lengths = |canvas: &Canvas| {
        canvas.batches.each_ref().map(|tier| tier.each_ref().map(|batch| batch.quads.len()))
    };
    assert_eq!(lengths(&canvas), [[0, 0, 0], [0, 0, 1]]);

    canvas.begin(WINDOW, 1.0);
    canvas.piece(Sprite::new(Art::Star, vec2(50.0, 50.0), 40.0));
    assert_eq!(lengths(&canvas), [[0, 1, 0], [0, 0, 0]]);
}

#[test]
fn clips_intersect_and_follow_the_transform() {
    let mut canvas = blank();
    canvas.clip(Rect::new(0.0, 0.0, 100.0, 100.0));
    canvas.translate(vec2(40.0, 70.0));
    canvas.clip(Rect::new(0.0, 0.0, 50.0, 50.0));
    canvas.fill(Rect::new(-500.0, -500.0, 2000.0, 2000.0), WHITE);
    assert_eq!(extent(quads(&canvas, Pass::Shapes)), (vec2(40.0, 70.0), vec2(90.0, 100.0)));
}

#[test]
fn a_clipped_sprite_shows_the_same_picture_within_the_clip_and_nothing_outside() {
    let clip = Rect::new(460.0, 470.0, 85.0, 70.0);
    for step in 0..24 {
        let sprite =
            Sprite::new(Art::Star, vec2(480.0 + 2.0 * step as f32, 500.0), 80.0).angle(0.27 * step as f32);
        let mut whole = blank();
        let mut cut = blank();
        whole.piece(sprite);
        cut.clip(clip);
        cut.piece(sprite);
        for index in 0..400 {
            let point = vec2(420.31 + 9.13 * (index % 20) as f32, 420.73 + 8.17 * (index / 20) as f32);
            let seen =
                |canvas| quads(canvas, Pass::Pieces).iter().filter_map(|quad| uv_at(quad, point)).collect();
            let before: Vec<Vec2> = seen(&whole);
            let after: Vec<Vec2> = seen(&cut);
            assert_eq!(after.len(), if clip.contains(point) { before.len() } else { 0 }, "{step} at {point}");
            assert!(after.iter().zip(&before).all(|(a, b)| a.distance(*b) < 1e-3));
        }
    }
}

#[test]
fn nothing_unseen_or_undefined_reaches_a_batch() {
    let mut canvas = blank();
    let middle = WINDOW / 2.0;
    canvas.spark(vec2(-50.0, 10.0), 20.0, 0.0, WHITE);
    canvas.spark(vec2(f32::NAN, 10.0), 20.0, 0.0, WHITE);
    canvas.glow(middle, 20.0, WHITE.with_alpha(0.0));
    canvas.shard(Shard::Chip, middle, Vec2::ZERO, 0.0, WHITE);
    canvas.panel(Rect::new(10.0, 10.0, 0.0, 30.0), 8.0, Panel::GLASS);
    canvas.text("Nothing", middle, TextStyle::new(0.0, WHITE));
    canvas.piece(Sprite::new(Piece::Rainbow, middle, 40.0).scaled(0.0));
    canvas.piece(Sprite::new(Piece::Hole, middle, 40.0));
    assert!(canvas.batches.as_flattened().iter().all(|batch| batch.quads.is_empty()));
}

#[test]
fn a_beam_has_its_width_and_round_ends() {
    let mut canvas = blank();
    let from = vec2(100.0, 100.0);
    let to = vec2(180.0, 160.0);
    canvas.beam(from, to, 20.0, WHITE);
    for (point, distance) in [(vec2(143.0, 126.0), 5.0), (vec2(93.0, 100.0), 7.0), (vec2(180.0, 169.0), 9.0)]
    {
        let uv = quads(&canvas, Pass::Effects).iter().find_map(|quad| uv_at(quad, point));
        assert!(uv.is_some_and(|uv| (10.0 * uv.length() - distance).abs() < 1e-3), "at {point}");
    }
}

#[test]
fn effects_of_no_length_are_still_finite() {
    let mut canvas = blank();
    let middle = WINDOW / 2.0;
    canvas.beam(middle, middle, 20.0, WHITE);
    canvas.arc(middle, middle, 20.0, WHITE, 1);
    canvas.ring(middle, 0.0, 20.0, WHITE);
    let (low, high) = extent(quads(&canvas, Pass::Effects));
    assert_eq!((low, high), (middle - 20.0, middle + 20.0));
}

#[test]
fn nothing_jumps_when_the_clock_wraps() {
    let picture = |seconds: f64| {
        let mut canvas = blank();
        canvas.set_time(seconds);
        canvas.backdrop(Backdrop::DUSK);
        let specials = [Special::Cross, Special::Bomb, Special::Burst]
            .map(|special| Piece::Gem(board::Color::Red, Some(special)));
        for piece in specials.into_iter().chain([Piece::Rainbow, Piece::Key]) {
            canvas.piece(Sprite::new(piece, WINDOW / 2.0, 100.0));
        }
        let vertices =
            [Pass::Shapes, Pass::Pieces].map(|layer| quads(&canvas, layer).as_flattened().to_vec());
        (canvas.turn, vertices.concat())
    };
    let wrap = 1000.0 * crate::paint::canvas::PERIOD_SECONDS;
    let (late, before) = picture(wrap - 1e-4);
    let (early, after) = picture(wrap + 1e-4);
    assert!(late > 6.0 && early < 0.1);
    assert_eq!(before.len(), after.len());
    assert!(before.iter().zip(&after).all(|(a, b)| a.position.distance(b.position) < 0.1));
}

/// Two rainbows on the largest board: an arc to every cell, and all the sparks that the view allows.
fn draw_busiest_frame(canvas: &mut Canvas) {
    canvas.begin(WINDOW, 3.0);
    canvas.backdrop(Backdrop::DUSK);
    canvas.tray(vec2(20.0, 20.0), 80.0, 12, 12, |column, row| (column + row) % 2 == 0);
    for cell in 0..144 {
        let center = vec2(60.0 + 80.0 * (cell % 12) as f32, 60.0 + 80.0 * (cell / 12) as f32);
        for art in [Art::Ice(2), Piece::Gem(board::Color::Red, Some(Special::Cross)).into(), Art::Chain] {
            canvas.piece(Sprite::new(art, center, 80.0));
        }
        canvas.arc(WINDOW / 2.0, center, 12.0, WHITE, cell);
        canvas.beam(WINDOW / 2.0, center, 12.0, WHITE);
        canvas.text("+1,000 ×5", center, TextStyle::new(20.0, WHITE).outline(2.0, WHITE).shadow());
        for spark in 0..18 {
            canvas.spark(center, 8.0, spark as f32, WHITE);
        }
    }
}

#[test]
fn the_busiest_frame_fits_one_draw_call_a_batch_and_the_memory_of_a_new_canvas() {
    let mut canvas = blank();
    let storage = |canvas: &Canvas| canvas.batches[0].each_ref().map(|batch| batch.quads.as_ptr());
    let first = storage(&canvas);
    draw_busiest_frame(&mut canvas);
    assert_eq!(storage(&canvas), first);
    for batch in &canvas.batches[0] {
        assert!(batch.quads.len() >= 800, "{} quads", batch.quads.len());
    }
    let all: usize = canvas.batches[0].iter().map(|batch| batch.quads.len()).sum();
    assert!(all + RESERVED_SCENERY_QUADS <= QUADS_PER_UPLOAD, "{all} quads");
    assert!(4 * QUADS_PER_UPLOAD <= usize::from(u16::MAX), "indices have 16 bits");
}

#[test]
fn a_still_picture_has_room_to_paint_every_sheet_and_any_picture_one() {
    let mut canvas = blank();
    for tier in [Tier::Scene, Tier::Overlay] {
        canvas.tier(tier);
        canvas.fill(Rect::new(0.0, 0.0, 10.0, 10.0), WHITE);
        canvas.piece(Sprite::new(Art::Star, WINDOW / 2.0, 40.0));
    }
    assert_eq!(renderer::spare_draw_calls(&canvas), tiles::SHEETS.len());
    for tier in [Tier::Scene, Tier::Overlay] {
        canvas.tier(tier);
        canvas.glow(WINDOW / 2.0, 40.0, WHITE);
    }
    assert_eq!(renderer::spare_draw_calls(&canvas), 1);
}
