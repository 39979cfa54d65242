//! Reuses the last frame's quads of each panel, line, text and tray, since most are drawn exactly as they were.
//!
//! Strokes are matched by their order in the frame. One that differs in anything is simply painted again.

use super::canvas::{Pass, Pen};
use super::tray::Plan;
use super::{Canvas, Icon, Panel, TextStyle};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};
use std::ops::Range;

/// Room for the fullest screen. What comes after that is painted in every frame.
const MOST_STROKES: usize = 512;

/// With the pen and the [`Conditions`], all that some quads of the shape material depend on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stroke {
    Panel { rect: Rect, radius: f32, style: Panel },
    Line { from: Vec2, to: Vec2, width: f32, color: Color },
    Text { digest: u64, at: Vec2, style: TextStyle },
    Icon { icon: Icon, center: Vec2, size: f32, color: Color },
    Tray(Plan),
}

impl Stroke {
    pub fn text(text: &str, at: Vec2, style: TextStyle) -> Self {
        // FNV-1a.
        let digest = text.bytes().fold(0xcbf2_9ce4_8422_2325, |sum: u64, byte| {
            (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
        Self::Text { digest, at, style }
    }
}

/// When any of these changes, nothing that is kept holds.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Conditions {
    pub pixel_ratio: f32,
    pub fonts: (Option<usize>, bool),
    pub atlas_restarts: u32,
}

/// A stroke of the last frame or of this one, and where it lies in its batch.
struct Kept {
    stroke: Stroke,
    pen: Pen,
    quads: Range<usize>,
}

pub(super) struct KeptStrokes {
    conditions: Conditions,
    /// For each tier, its strokes and how many of them are this frame's.
    tiers: [(Vec<Kept>, usize); 2],
}

impl KeptStrokes {
    pub fn new() -> Self {
        Self {
            conditions: Conditions::default(),
            tiers: [(); 2].map(|()| (Vec::with_capacity(MOST_STROKES), 0)),
        }
    }

    pub fn begin_frame(&mut self, conditions: Conditions) {
        let is_same = std::mem::replace(&mut self.conditions, conditions) == conditions;
        for (strokes, drawn) in &mut self.tiers {
            strokes.truncate(if is_same { *drawn } else { 0 });
            *drawn = 0;
        }
    }
}

impl Canvas {
    /// `paint` must add only quads of the shape material, and draw no stroke itself.
    pub(super) fn stroke(&mut self, stroke: &Stroke, paint: &dyn Fn(&mut Self)) {
        let pen = self.save();
        let [tier, pass] = [pen.tier as usize, Pass::Shapes as usize];
        let quads = &mut self.batches[tier][pass].quads;
        let first = quads.len();
        let (strokes, drawn) = &mut self.kept.tiers[tier];
        let index = *drawn;
        *drawn += 1;
        if let Some(kept) = strokes.get_mut(index)
            && kept.stroke == *stroke
            && kept.pen == pen
            && quads.take_back(kept.quads.clone())
        {
            kept.quads = first..quads.len();
            return;
        }
        paint(self);
        let kept = Kept { stroke: *stroke, pen, quads: first..self.batches[tier][pass].quads.len() };
        let (strokes, _) = &mut self.kept.tiers[tier];
        if let Some(outdated) = strokes.get_mut(index) {
            *outdated = kept;
        } else if index < MOST_STROKES {
            strokes.push(kept);
        }
    }
}
