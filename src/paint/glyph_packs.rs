//! The glyphs beyond the base font, and which file draws a character.

use std::cell::Cell;
use std::sync::OnceLock;

use super::font::{FIRST_ICON, Font, Glyph};

/// The base font and the packs, by their numbers.
pub const FONT_COUNT: usize = 1 + GlyphPack::ALL.len();
static FONTS: [OnceLock<Font>; FONT_COUNT] = [const { OnceLock::new() }; FONT_COUNT];

thread_local! {
    static CHOSEN: Cell<Option<GlyphPack>> = const { Cell::new(None) };
}

/// A file of `assets/font/packs`. The web fetches one when it is wanted, and the other platforms hold them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlyphPack {
    Russian = 1,
    Japanese,
    Chinese,
    /// Every Latin and Cyrillic letter that the base font lacks, for levels' own names and tips.
    Letters,
}

#[allow(dead_code, reason = "only the web fetches packs")]
impl GlyphPack {
    pub const ALL: [Self; 4] = [Self::Russian, Self::Japanese, Self::Chinese, Self::Letters];

    /// Its file's name, less `.bin`. A language's pack is named by its tag.
    pub fn name(self) -> &'static str {
        match self {
            Self::Russian => "ru",
            Self::Japanese => "ja",
            Self::Chinese => "zh-Hans",
            Self::Letters => "letters",
        }
    }

    /// What the language with this tag needs besides the base font.
    pub fn for_language(tag: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|pack| pack.name() == tag)
    }

    /// Sets the pack that this thread reads first. Japanese and Chinese draw the same character differently.
    pub fn choose(pack: Option<Self>) {
        CHOSEN.set(pack);
    }

    /// Returns false, and changes nothing, unless the bytes are this pack's whole file.
    pub fn install(self, bytes: &'static [u8]) -> bool {
        let font = Font::read(bytes).filter(|font| font.number == self as usize);
        font.map(|font| FONTS[self as usize].set(font)).is_some()
    }

    pub fn is_installed(self) -> bool {
        self.font().is_some()
    }

    pub(super) fn font(self) -> Option<&'static Font> {
        #[cfg(not(target_arch = "wasm32"))]
        if FONTS[self as usize].get().is_none() {
            self.install(self.embedded());
        }
        FONTS[self as usize].get()
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn embedded(self) -> &'static [u8] {
        let deflated: &[u8] = match self {
            Self::Russian => include_bytes!(concat!(env!("OUT_DIR"), "/ru.bin.deflated")),
            Self::Japanese => include_bytes!(concat!(env!("OUT_DIR"), "/ja.bin.deflated")),
            Self::Chinese => include_bytes!(concat!(env!("OUT_DIR"), "/zh-Hans.bin.deflated")),
            Self::Letters => include_bytes!(concat!(env!("OUT_DIR"), "/letters.bin.deflated")),
        };
        miniz_oxide::inflate::decompress_to_vec(deflated).unwrap_or_default().leak()
    }
}

pub fn base_font() -> &'static Font {
    FONTS[0].get_or_init(|| Font::read(include_bytes!("../../assets/font/glyphs.bin")).unwrap_or_default())
}

pub fn chosen_font() -> Option<&'static Font> {
    CHOSEN.get()?.font()
}

/// What [`find`] depends on: the chosen font's number, and whether the letters have been read.
pub fn fonts_in_use() -> (Option<usize>, bool) {
    (chosen_font().map(|font| font.number), FONTS[GlyphPack::Letters as usize].get().is_some())
}

/// Whether [`GlyphPack::Letters`] is where to look for a character.
pub fn is_among_letters(character: char) -> bool {
    matches!(character, 'Ā'..='ʯ' | 'Ѐ'..='ԯ' | 'Ḁ'..='ỿ' | 'ʻ' | 'ʼ' | '№')
}

/// A character's glyph, and the font that it is from.
pub fn find(character: char) -> Option<(&'static Font, &'static Glyph)> {
    let look_in = |font: Option<&'static Font>| Some((font?, font?.glyph(character.into())?));
    if character <= 'ÿ' {
        return look_in(Some(base_font()));
    }
    // Icons live among the private code points, where a level's name must not reach them.
    let is_private = (FIRST_ICON..0xF900).contains(&character.into());
    // The base font comes last: its few Cyrillic letters are not kerned against the rest.
    look_in(chosen_font())
        .or_else(|| look_in(is_among_letters(character).then(|| GlyphPack::Letters.font())?))
        .or_else(|| look_in((!is_private).then(base_font)))
}
