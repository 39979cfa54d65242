//! Links as they arrive in pasted text: among other words, and percent-encoded once or many times over.

use super::spelling::plain;

/// The game that a `?level=` link names.
#[derive(Debug, PartialEq, Eq)]
pub struct LevelLink {
    pub level: String,
    pub seed: Option<String>,
    /// A friend's score on a Daily.
    pub beat: Option<String>,
}

impl LevelLink {
    /// The first one in `pasted`.
    pub fn find(pasted: &str) -> Option<Self> {
        let text = plain(&percent_decoded(pasted));
        let words = text.split(|c: char| c.is_whitespace() || "\"<>()[]“”".contains(c));
        let mut queries = words.filter_map(|word| Some(word.split_once('?')?.1));
        queries.find_map(|query| {
            Some(Self {
                level: parameter(query, "level")?,
                seed: parameter(query, "seed"),
                beat: parameter(query, "beat"),
            })
        })
    }
}

/// Without the punctuation of a sentence that ends with it. `None` if that leaves nothing.
fn parameter(query: &str, name: &str) -> Option<String> {
    // A `?` begins the query of a link within a link, and a `;` ends the `&amp;` of a web page.
    let mut pairs = query.split(['&', '?', ';', '#']).filter_map(|pair| pair.split_once('='));
    let (_, value) = pairs.find(|(key, _)| key.eq_ignore_ascii_case(name))?;
    let value = value.trim_end_matches(|c: char| !c.is_alphanumeric());
    (!value.is_empty()).then(|| value.into())
}

/// Undoes every round of encoding: `%3D`, `%253D` and `%25253D` all give `=`.
pub fn percent_decoded(text: &str) -> String {
    let mut parts = text.split('%');
    let mut bytes = Vec::from(parts.next().unwrap_or_default());
    for part in parts {
        let innermost = part.trim_start_matches("25");
        let digits =
            innermost.get(..2).filter(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()));
        match digits.and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(byte) => bytes.extend([&[byte], &innermost.as_bytes()[2..]].concat()),
            None => bytes.extend([b"%", innermost.as_bytes()].concat()),
        }
    }
    String::from_utf8_lossy(&bytes).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Chance;
    use crate::formats::mutation::mutated;

    const TWICE_ENCODED: &str = "https://a.example/?to=https%253A%252F%252Fb.example%252F%253Flevel%253Djourney%25253A7%2526seed%253D42&x=1";

    #[test]
    fn a_level_link_is_found_however_it_is_pasted() {
        let wanted = Some(LevelLink { level: "journey:7".into(), seed: Some("42".into()), beat: None });
        for pasted in [
            "?level=journey:7&seed=42",
            "https://example.org/index.html?seed=42&x=&Level=journey%3a7#top",
            "Try this? https://example.org/?level=journey:7&seed=42. It is hard!",
            "[a board](https://example.org/?level=journey:7&amp;seed=42), or <https://example.org/?level=zen>",
            "“https://example.org/?level=journey:\u{200b}7&seed=42%E2%80%8B”\r\n",
            TWICE_ENCODED,
        ] {
            assert_eq!(LevelLink::find(pasted), wanted, "{pasted}");
        }
        let unseeded = LevelLink::find("https://example.org/?level=zen&seed= and ?seed=5");
        assert_eq!(unseeded, Some(LevelLink { level: "zen".into(), seed: None, beat: None }));
        for pasted in ["", "level=zen", "https://example.org/?sealevel=3", "?level=", "100%", "%é%2é%+1"] {
            assert_eq!(LevelLink::find(pasted), None, "{pasted}");
        }
    }

    #[test]
    fn a_mutated_link_names_a_level_or_nothing() {
        let mut chance = Chance(1);
        let texts = (0..2_000).map(|_| mutated(TWICE_ENCODED.as_bytes(), &mut chance));
        let links: Vec<_> =
            texts.filter_map(|bytes| LevelLink::find(&String::from_utf8_lossy(&bytes))).collect();
        assert!(links.len() > 500 && links.iter().all(|link| !link.level.is_empty()));
    }
}
