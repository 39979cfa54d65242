//! The outlines of panels, lines and the tray.

use super::*;

const BOX: Rect = Rect { x: 100.0, y: 100.0, w: 200.0, h: 80.0 };

fn is_solid(canvas: &Canvas, point: Vec2) -> bool {
    opacity_at(canvas, point) > 0.99
}

/// Points that lie on no seam between quads.
fn probes(low: Vec2, high: Vec2, step: f32) -> impl Iterator<Item = Vec2> {
    let counts = ((high - low) / step).as_uvec2();
    (0..counts.x * counts.y).map(move |index| {
        low + vec2((index % counts.x) as f32 + 0.371, (index / counts.x) as f32 + 0.613) * step
    })
}

fn outside_box(point: Vec2, radius: f32) -> f32 {
    ((point - BOX.center()).abs() - BOX.size() / 2.0 + radius).max(Vec2::ZERO).length() - radius
}

#[test]
fn a_panel_fills_its_rounded_box_once() {
    for (radius, drawn_radius) in [(20.0, 20.0), (999.0, 40.0)] {
        let mut canvas = blank();
        canvas.panel(BOX, radius, Panel::flat(WHITE.with_alpha(0.4)));
        for point in probes(vec2(90.0, 90.0), vec2(310.0, 190.0), 2.3) {
            let outside = outside_box(point, drawn_radius);
            let expected = if outside < 0.0 { 0.4 } else { 0.0 };
            assert!(
                outside.abs() < 0.5 || (opacity_at(&canvas, point) - expected).abs() < 0.01,
                "at {point}"
            );
        }
    }
}

#[test]
fn an_outline_is_hollow_and_shades_no_pixel_of_the_middle() {
    let mut canvas = blank();
    canvas.panel(BOX, 20.0, Panel::outline(4.0, WHITE).glow(10.0, WHITE.with_alpha(0.3)));
    for point in probes(vec2(80.0, 80.0), vec2(320.0, 200.0), 2.3) {
        match outside_box(point, 20.0) {
            ..-4.5 | 10.0.. => assert!(opacity_at(&canvas, point) < 0.01, "at {point}"),
            -3.5..-0.5 => assert!(is_solid(&canvas, point), "at {point}"),
            _ => {}
        }
    }
    assert!(quads(&canvas, Pass::Shapes).iter().all(|quad| uv_at(quad, BOX.center()).is_none()));
}

#[test]
fn a_line_has_its_width_and_round_ends() {
    let mut canvas = blank();
    let from = vec2(100.0, 100.0);
    let to = vec2(180.0, 160.0);
    canvas.line(from, to, 20.0, WHITE);
    for point in probes(vec2(80.0, 80.0), vec2(200.0, 180.0), 2.3) {
        let nearest =
            from.lerp(to, ((point - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0));
        let outside = point.distance(nearest) - 10.0;
        assert!(outside.abs() < 0.5 || is_solid(&canvas, point) == (outside < 0.0), "at {point}");
    }
}

/// All sixteen ways in which four squares can meet.
#[test]
fn the_tray_follows_its_cells_round_every_kind_of_corner() {
    let origin = vec2(200.0, 200.0);
    let cell = 100.0;
    for mask in 0..16 {
        let is_cell = |column: usize, row: usize| mask >> (2 * row + column) & 1 == 1;
        let mut canvas = blank();
        canvas.tray(origin, cell, 2, 2, |column, row| {
            assert!(column < 2 && row < 2);
            is_cell(column, row)
        });
        let centers = (0..4).filter(|index| is_cell(index % 2, index / 2));
        let centers: Vec<Vec2> =
            centers.map(|index| vec2((index % 2) as f32, (index / 2) as f32) + 0.5).collect();
        for point in probes(Vec2::splat(-0.5), Vec2::splat(2.5), 0.047) {
            let gaps = centers.iter().map(|center| ((point - *center).abs() - 0.5).max(Vec2::ZERO).length());
            let opacity = opacity_at(&canvas, origin + point * cell);
            match gaps.fold(f32::MAX, f32::min) {
                ..0.025 => assert!(opacity > 0.99, "mask {mask}: a gap at {point}"),
                0.16..0.27 => assert!(opacity < 0.3, "mask {mask}: more than a shadow at {point}"),
                0.31.. => assert!(opacity < 0.01, "mask {mask}: paint at {point}"),
                _ => {}
            }
        }
    }
}

#[test]
fn the_tray_keeps_its_margin_with_round_outer_and_inner_corners() {
    let mut canvas = blank();
    canvas.tray(vec2(200.0, 200.0), 100.0, 3, 3, |column, row| (column, row) != (1, 1));
    let margin = 100.0 * Canvas::TRAY_MARGIN;
    assert!(
        is_solid(&canvas, vec2(201.0 - margin, 333.0)) && !is_solid(&canvas, vec2(199.0 - margin, 333.0))
    );
    assert!(
        is_solid(&canvas, vec2(299.0 + margin, 353.0)) && !is_solid(&canvas, vec2(301.0 + margin, 353.0))
    );
    assert!(!is_solid(&canvas, vec2(202.0, 202.5) - margin), "the outer corner is cut");
    assert!(is_solid(&canvas, vec2(302.0, 302.5) + margin), "the hole's corner is filled");
}

#[test]
fn a_tray_is_the_same_whatever_was_drawn_in_the_frame_before() {
    fn tray(canvas: &mut Canvas, hole: usize) {
        canvas.tray(vec2(100.0, 100.0), 60.0, 8, 8, |column, row| (column, row) != (hole, 4));
    }
    let changes: [fn(&mut Canvas); 7] = [
        |_| {},
        |canvas| canvas.translate(vec2(40.0, 0.0)),
        |canvas| canvas.fade(0.5),
        |canvas| canvas.backdrop(Backdrop::new(0x104010, 0x002000)),
        |canvas| canvas.begin(WINDOW, 3.0),
        |canvas| canvas.begin(WINDOW * 2.0, 1.0),
        |canvas| tray(canvas, 2),
    ];
    for change in changes {
        let mut used = blank();
        tray(&mut used, 3);
        used.begin(WINDOW, 1.0);
        let [used, fresh] = [used, blank()].map(|mut canvas| {
            change(&mut canvas);
            tray(&mut canvas, 3);
            (quads(&canvas, Pass::Shapes).to_vec(), canvas.hidden)
        });
        assert!(used == fresh && used.0.len() > 60);
    }
}

#[test]
fn the_backdrop_is_left_out_only_behind_an_opaque_tray() {
    let hidden_share = |prepare: fn(&mut Canvas)| {
        let mut canvas = blank();
        canvas.landscape(Landscape::default(), Rect::new(0.0, 0.0, 1000.0, 100.0));
        prepare(&mut canvas);
        canvas.tray(vec2(100.0, 100.0), 100.0, 8, 8, |column, row| (column, row) != (3, 4));
        let mut picture = crate::paint::batch::Batch::with_room(0);
        canvas.add_visible_picture(&mut picture);
        let visible = picture.quads;
        for point in probes(Vec2::ZERO, WINDOW, 17.0) {
            let has_backdrop = visible.iter().any(|quad| uv_at(quad, point).is_some());
            assert!(has_backdrop || is_solid(&canvas, point), "nothing at {point}");
        }
        1.0 - area(&visible) / WINDOW.element_product()
    };
    assert!(hidden_share(|_| {}) > 0.55);
    assert!(hidden_share(|canvas| canvas.scale_about(vec2(900.0, 0.0), 0.7)) > 0.2);
    assert!(hidden_share(|canvas| canvas.clip(Rect::new(0.0, 0.0, 450.0, 1000.0))) > 0.2);
    assert!(hidden_share(|canvas| canvas.fade(0.9)) < 1e-3);
}
