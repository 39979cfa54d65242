//! The colours of text, panels and backgrounds.

use macroquad::color::{Color, WHITE};

use crate::paint::{Backdrop, Panel, TextStyle, mix, rgb};

pub const INK: Color = rgb(0xf8f4ff);
pub const MUTED: Color = rgb(0xdcd5fa);
pub const GOLD: Color = rgb(0xffdc55);
pub const DEEP_GOLD: Color = rgb(0xffad29);
/// Text on gold.
pub const BROWN: Color = rgb(0x451f00);
pub const GREEN: Color = rgb(0x6ff0a8);
pub const WARNING: Color = rgb(0xffb4a8);
pub const NIGHT: Color = rgb(0x140a2e);

pub const GOLD_PANEL: Panel = Panel::candy(GOLD, DEEP_GOLD);

/// HUD boxes and cards take the tint of what is behind them.
pub fn glass(backdrop: Backdrop) -> Panel {
    let top = mix(mix(backdrop.top, backdrop.bottom, 0.2), WHITE, 0.06);
    let bottom = mix(mix(backdrop.top, backdrop.bottom, 0.65), WHITE, 0.02);
    Panel { top, bottom, ..Panel::GLASS }.border(1.0, mix(backdrop.top, WHITE, 0.2))
}

/// A quiet button, which stands out from the glass that it lies on.
pub fn button(backdrop: Backdrop) -> Panel {
    Panel::gradient(mix(backdrop.top, WHITE, 0.15), mix(backdrop.top, WHITE, 0.04))
        .border(1.0, mix(backdrop.top, WHITE, 0.3))
        .rim(0.45)
        .shadow(8.0)
        .lip(3.0, mix(backdrop.bottom, NIGHT, 0.5))
}

/// A sunken track or box.
pub fn well() -> Panel {
    Panel::flat(NIGHT.with_alpha(0.6))
}

pub fn plain(size: f32) -> TextStyle {
    TextStyle::new(size, INK).shadow()
}

pub fn muted(size: f32) -> TextStyle {
    TextStyle::new(size, MUTED)
}

pub fn caption(size: f32) -> TextStyle {
    muted(size).tracking(0.08)
}

pub fn gold(size: f32) -> TextStyle {
    TextStyle::new(size, rgb(0xffee94)).gradient(rgb(0xffbe36)).shadow()
}

/// Gold that can be read over anything.
pub fn shout(size: f32) -> TextStyle {
    gold(size).outline(size * 0.13, rgb(0x2a1050))
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::paint::{Hour, Landscape};

    pub fn contrast(a: Color, b: Color) -> f32 {
        let linear =
            |value: f32| if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) };
        let [a, b] = [a, b].map(|color| {
            0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b) + 0.05
        });
        a.max(b) / a.min(b)
    }

    #[test]
    fn text_has_a_contrast_of_at_least_four_and_a_half() {
        assert!(contrast(BROWN, DEEP_GOLD) >= 4.5);
        let hours = |land: Landscape| [Hour::Own, Hour::Dawn, Hour::Moonlit].map(|hour| land.at_hour(hour));
        for backdrop in Landscape::all().flat_map(hours).map(Landscape::backdrop) {
            for ink in [INK, MUTED, GOLD, GREEN, WARNING] {
                for paper in [backdrop.top, backdrop.bottom, glass(backdrop).top, button(backdrop).top] {
                    // Only the HUD warns, and never on a button.
                    let is_used = ink != WARNING || paper != button(backdrop).top;
                    assert!(
                        !is_used || contrast(ink, paper) >= 4.5,
                        "{ink:?} on {paper:?}: {}",
                        contrast(ink, paper)
                    );
                }
            }
        }
    }
}
