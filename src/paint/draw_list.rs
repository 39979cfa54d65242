//! A frame's batches laid end to end, so that one upload serves all its draw calls.

use super::batch::Quad;
use std::ops::Range;

/// Within reach of 16-bit indices, short of the last, which some drivers reserve. A longer frame takes more uploads.
pub const QUADS_PER_UPLOAD: usize = 16_384 - RUN_ALIGNMENT;
/// Each run starts at a multiple of this, since a browser may keep a note of every range of indices that it has checked.
const RUN_ALIGNMENT: usize = 32;

/// `Look` is whatever a run is drawn with.
pub struct DrawList<Look> {
    quads: Vec<Quad>,
    runs: Vec<(Look, Range<usize>)>,
}

impl<Look: Copy> DrawList<Look> {
    pub fn new() -> Self {
        Self { quads: Vec::with_capacity(QUADS_PER_UPLOAD), runs: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.quads.clear();
        self.runs.clear();
    }

    /// Adds one run, made of these parts.
    pub fn add(&mut self, look: Look, parts: &[&[Quad]]) {
        if parts.iter().any(|part| !part.is_empty()) {
            let start = self.quads.len().next_multiple_of(RUN_ALIGNMENT);
            self.quads.resize(start, Quad::default());
            parts.iter().for_each(|part| self.quads.extend_from_slice(part));
            self.runs.push((look, start..self.quads.len()));
        }
    }

    /// Each upload's quads, and the draw calls that read them.
    pub fn uploads(&self) -> impl Iterator<Item = (&[Quad], impl Iterator<Item = (Look, Range<usize>)>)> {
        self.quads.chunks(QUADS_PER_UPLOAD).enumerate().map(|(index, quads)| {
            let within = move |place: usize| place.saturating_sub(index * QUADS_PER_UPLOAD).min(quads.len());
            let draws = self.runs.iter().map(move |(look, run)| (*look, within(run.start)..within(run.end)));
            (quads, draws.filter(|(_, run)| !run.is_empty()))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::batch::Vertex;

    fn quads(mark: u8, count: usize) -> Vec<Quad> {
        vec![[Vertex { color: [mark; 4], ..Vertex::default() }; 4]; count]
    }

    /// For each upload, its draws' looks and lengths. A draw must hold only quads with its look as their mark.
    fn drawn(list: &DrawList<u8>) -> Vec<Vec<(u8, usize)>> {
        Vec::from_iter(list.uploads().map(|(quads, draws)| {
            Vec::from_iter(draws.map(|(look, run)| {
                assert!(quads[run.clone()].iter().all(|quad| quad[0].color[0] == look));
                (look, run.len())
            }))
        }))
    }

    #[test]
    fn a_frame_takes_one_upload_and_a_draw_for_each_run_that_has_quads() {
        let mut list = DrawList::new();
        list.add(1, &[&quads(1, 3), &quads(1, 2)]);
        list.add(2, &[&[]]);
        list.add(3, &[&quads(3, 40)]);
        assert_eq!(drawn(&list), [[(1, 5), (3, 40)]]);
        list.clear();
        assert!(drawn(&list).is_empty());
    }

    #[test]
    fn a_frame_too_long_for_one_upload_loses_no_quad() {
        let mut list = DrawList::new();
        list.add(1, &[&quads(1, QUADS_PER_UPLOAD - 64)]);
        list.add(2, &[&quads(2, 100)]);
        list.add(3, &[&quads(3, 7)]);
        assert_eq!(drawn(&list), [[(1, QUADS_PER_UPLOAD - 64), (2, 64)], [(2, 36), (3, 7)]]);
    }
}
