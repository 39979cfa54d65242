//! A QR code.

use macroquad::color::{BLACK, WHITE};
use macroquad::math::{Rect, Vec2};
use qrcodegen_no_heap::{Mask, QrCode, QrCodeEcc, Version};

use crate::paint::{Canvas, Panel};
use crate::view::layout::centered;

/// It holds 1,273 bytes. A larger one would be too fine for a phone's screen to show.
const LARGEST: Version = Version::new(25);
/// The light border that a reader needs, in modules.
const QUIET_ZONE: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Qr {
    side: usize,
    /// Row by row.
    is_dark: Vec<bool>,
}

impl Qr {
    /// `None` if the text is too long.
    pub fn of(text: &str) -> Option<Self> {
        let mut data = vec![0; LARGEST.buffer_len()];
        let mut modules = data.clone();
        data.get_mut(..text.len())?.copy_from_slice(text.as_bytes());
        // Packed digits are as even as noise, so it would gain nothing from trying all eight masks.
        let mask = Some(Mask::new(0));
        let code = QrCode::encode_binary(
            &mut data,
            text.len(),
            &mut modules,
            QrCodeEcc::Low,
            Version::MIN,
            LARGEST,
            mask,
            true,
        )
        .ok()?;
        let side = code.size();
        let is_dark = (0..side * side).map(|index| code.get_module(index % side, index / side)).collect();
        Some(Self { side: side as usize, is_dark })
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, room: Rect) {
        let fitting = room.size().min_element() / (self.side + 2 * QUIET_ZONE) as f32;
        // Whole pixels keep the modules even, where they are few enough for that to matter.
        let module = if fitting >= 3.0 { fitting.floor() } else { fitting };
        let paper = centered(room.center(), Vec2::splat(room.size().min_element()));
        canvas.panel(paper, 3.0 * module, Panel::flat(WHITE));
        let corner = (room.center() - self.side as f32 * module / 2.0).round();
        for (row, modules) in self.is_dark.chunks(self.side).enumerate() {
            let mut x = corner.x;
            for run in modules.chunk_by(|left, right| left == right) {
                let width = run.len() as f32 * module;
                if run[0] {
                    canvas.fill(Rect::new(x, corner.y + row as f32 * module, width, module), BLACK);
                }
                x += width;
            }
        }
    }
}
