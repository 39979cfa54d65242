//! The gallery's painting and the landscapes' composition, checked without a GPU.

use super::gallery::GREATEST_SHARE;
use super::plate::PAGE;
use super::*;
use crate::paint::batch::Quad;

const PHONE: Vec2 = vec2(390.0, 844.0);
const VISTA: Rect = Rect { x: 0.0, y: 90.0, w: 390.0, h: 250.0 };
const FRAME: f32 = 1.0 / 60.0;

/// Plays the renderer's part, and remembers what each page of the gallery was last painted with.
struct Studio {
    canvas: Canvas,
    size: Vec2,
    pixel_ratio: f32,
    pages: Vec<Option<(usize, Quad)>>,
    texels_painted: f32,
}

impl Studio {
    fn new(size: Vec2, pixel_ratio: f32) -> Self {
        Self { canvas: Canvas::new(), size, pixel_ratio, pages: vec![None; 128], texels_painted: 0.0 }
    }

    /// Whether another frame should follow.
    fn frame(&mut self, draw: impl Fn(&mut Canvas)) -> bool {
        self.canvas.begin(self.size, self.pixel_ratio);
        draw(&mut self.canvas);
        let mut stencils = Vec::new();
        let land = self.canvas.gallery.next_stencils(&mut stencils);
        let texels: f32 =
            stencils.iter().map(|quad| (quad[2].position - quad[0].position).element_product()).sum();
        assert!(texels <= 1.05 * GREATEST_SHARE + PAGE * PAGE, "{texels} texels in one frame");
        self.texels_painted += texels;
        for stencil in stencils {
            self.pages[page_at(stencil[0].position)] = land.map(|land| (land, stencil));
        }
        self.canvas.gallery.end_frame(FRAME)
    }

    fn settle(&mut self, draw: impl Fn(&mut Canvas)) {
        assert!((0..400).any(|_| !self.frame(&draw)), "it never came to rest");
    }

    /// The land, stage and opacity of each painting over a point, and the place in the land that it shows there.
    fn paintings_at(&self, point: Vec2) -> Vec<(usize, u8, u8, Vec2)> {
        let picture = &self.canvas.scenery.quads[..self.canvas.picture_quads];
        let hits = picture.iter().filter_map(|[first, _, last, _]| {
            let share = (point - first.position) / (last.position - first.position);
            let texel = (first.uv + share * (last.uv - first.uv)) * GALLERY_SIZE;
            let is_over = share.cmpge(Vec2::ZERO).all() && share.cmplt(Vec2::ONE).all();
            let (land, [from, _, to, _]) = is_over.then(|| self.pages[page_at(texel)])??;
            let place = from.uv + (texel - from.position) / (to.position - from.position) * (to.uv - from.uv);
            Some((land, from.color[1], first.color[3], place))
        });
        hits.collect()
    }

    fn lands_at(&self, point: Vec2) -> Vec<(usize, u8)> {
        self.paintings_at(point).iter().map(|&(land, stage, ..)| (land, stage)).collect()
    }
}

fn page_at(texel: Vec2) -> usize {
    (texel / PAGE).floor().dot(vec2(1.0, GALLERY_SIZE.x / PAGE)) as usize
}

fn showing(land: usize, stage: u8) -> impl Fn(&mut Canvas) {
    move |canvas| canvas.landscape(Landscape { land, stage, hour: Hour::Own }, VISTA)
}

#[test]
fn every_point_of_any_window_shows_its_own_place_in_the_land() {
    for (size, pixel_ratio) in [(PHONE, 3.0), (vec2(3840.0, 2160.0), 1.0), (vec2(321.0, 480.0), 1.25)] {
        let mut studio = Studio::new(size, pixel_ratio);
        studio.settle(showing(2, 1));
        for index in 0..200 {
            let point = size * (index as f32 * vec2(0.618, 0.0049) + 0.001).fract();
            let [(2, 1, 255, place)] = studio.paintings_at(point)[..] else { panic!("at {point} of {size}") };
            assert!(Framing::within(VISTA).place(place).distance(point) < 0.05, "at {point} of {size}");
        }
        assert_eq!(studio.canvas.is_picture_exact, size.x < 3000.0);
    }
}

#[test]
fn a_landscape_is_painted_once_and_then_a_frame_allocates_nothing() {
    let mut studio = Studio::new(PHONE, 3.0);
    studio.settle(showing(0, 4));
    let painted = studio.texels_painted;
    assert!((1.0..1.3).contains(&(painted / (9.0 * PHONE.element_product()))));
    let allocations =
        allocation_counter::measure(|| (0..50).for_each(|_| assert!(!studio.frame(showing(0, 4)))));
    assert_eq!(allocations.count_total, 0);
    assert_eq!(studio.texels_painted, painted);
}

#[test]
fn a_sketch_shows_within_a_few_frames() {
    let mut studio = Studio::new(PHONE, 3.0);
    assert!((0..10).all(|_| studio.frame(showing(0, 0))));
    assert_eq!(studio.lands_at(PHONE / 2.0), [(0, 0)]);
}

#[test]
fn one_landscape_fades_into_the_next_and_never_shows_another() {
    let mut studio = Studio::new(PHONE, 3.0);
    studio.settle(showing(0, 0));
    let mut before = (0, 0);
    for next in [(0, 1), (3, 0), (5, 4), (3, 0), (0, 1)] {
        let mut has_faded = false;
        while studio.frame(showing(next.0, next.1)) {
            let seen = studio.lands_at(PHONE * 0.9);
            assert!(!seen.is_empty() && seen.iter().all(|&seen| seen == before || seen == next), "{seen:?}");
            has_faded |= seen == [before, next];
        }
        assert!(has_faded, "from {before:?} to {next:?}");
        assert_eq!(studio.lands_at(PHONE * 0.9), [next]);
        before = next;
    }
}

#[test]
fn dragging_the_windows_edge_stretches_the_picture_and_paints_only_afterwards() {
    let mut studio = Studio::new(PHONE, 2.0);
    studio.settle(showing(1, 0));
    let painted = studio.texels_painted;
    for _ in 0..100 {
        studio.size.x += 3.0;
        studio.frame(showing(1, 0));
        assert_eq!(studio.lands_at(studio.size - 1.0), [(1, 0)]);
    }
    assert_eq!(studio.texels_painted, painted);
    studio.settle(showing(1, 0));
    assert!(studio.canvas.is_picture_exact);
}

#[test]
fn two_vistas_and_three_lands_sprites_fit_the_gallery_at_any_size() {
    let mut studio = Studio::new(vec2(3840.0, 2160.0), 2.0);
    let band = Rect::new(0.0, 0.0, 3840.0, 1500.0);
    for first in 0..4 {
        studio.settle(|canvas| {
            for landscape in Landscape::all().skip(first).take(2) {
                canvas.vista(landscape, band, Framing::within(band), 0.3);
            }
            canvas.props(Landscape { land: first + 2, ..Landscape::default() });
        });
    }
    assert!(studio.pages[127].is_none(), "the white page was painted over");
}

#[test]
fn a_land_that_the_driver_refuses_leaves_its_colours_and_asks_for_no_frames() {
    let mut studio = Studio::new(PHONE, 1.0);
    studio.frame(showing(4, 0));
    studio.canvas.gallery.refuse(4);
    assert!(!studio.frame(showing(4, 0)));
    let quads = &studio.canvas.scenery.quads;
    let area: f32 = quads.iter().map(|quad| (quad[2].position - quad[0].position).element_product()).sum();
    assert!((area - PHONE.element_product()).abs() < 1.0);
}

#[test]
fn the_landmark_keeps_inside_its_vista() {
    for size in [vec2(390.0, 250.0), vec2(180.0, 390.0), vec2(320.0, 60.0), vec2(900.0, 2000.0)] {
        let vista = Rect::new(17.0, 40.0, size.x, size.y);
        let landmark = Framing::within(vista).landmark();
        assert!((vista.combine_with(landmark).size() - size).length() < 0.01, "{landmark:?} in {vista:?}");
        assert!((landmark.size() / size).max_element() > 0.99);
    }
}

#[test]
fn life_does_not_jump_when_the_clock_wraps() {
    for land in 0..LANDS.len() {
        let mut studio = Studio::new(vec2(600.0, 844.0), 1.0);
        studio.settle(showing(land, Landscape::FLOURISH));
        let [before, after] = [-1e-4, 1e-4].map(|seconds| {
            studio.canvas.set_time(crate::paint::canvas::PERIOD_SECONDS + seconds);
            studio.frame(showing(land, Landscape::FLOURISH));
            studio.canvas.scenery.quads[studio.canvas.picture_quads..].as_flattened().to_vec()
        });
        assert!(before.len() > 60 && before.len() == after.len());
        assert!(before.iter().zip(&after).all(|(a, b)| a.position.distance(b.position) < 0.5), "land {land}");
    }
}

#[test]
fn without_scenery_nothing_is_painted_or_waited_for() {
    let mut studio = Studio::new(PHONE, 1.0);
    let draw = |is_shown| {
        move |canvas: &mut Canvas| {
            canvas.set_scenery(is_shown);
            canvas.landscape(Landscape::default(), VISTA);
        }
    };
    studio.settle(draw(true));
    let painted = studio.texels_painted;
    assert!(!studio.frame(draw(false)) && studio.paintings_at(VISTA.center()).is_empty());
    assert_eq!(studio.texels_painted, painted);
    studio.settle(draw(true));
    assert_eq!(studio.paintings_at(VISTA.center()).len(), 1);
}

#[test]
fn a_lands_turf_is_its_shaders() {
    for land in &LANDS {
        let code = crate::paint::shaders::code_of(land.shader).expect(land.shader);
        assert!(code.contains(&format!("TURF = RGB({:#08x})", land.turf)), "{}", land.key);
    }
}
