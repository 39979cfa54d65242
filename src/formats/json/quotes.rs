//! Where a quoted text ends, in straight, single or typographic quotes.

use crate::formats::spelling::is_invisible;

const DOUBLE: [char; 7] = ['"', '“', '”', '„', '‟', '«', '»'];
const SINGLE: [char; 5] = ['\'', '‘', '’', '‚', '‛'];

pub(super) fn is_quote(mark: char) -> bool {
    DOUBLE.contains(&mark) || SINGLE.contains(&mark)
}

/// The length in bytes of the text that `open` began and `rest` holds. `None` if its line does not close it.
///
/// The same marks serve as apostrophes and inner quotes, so one closes the text only where a text can end.
/// Between straight double quotes, JSON's own reading comes first.
pub(super) fn quoted_length(open: char, rest: &str) -> Option<usize> {
    let closers: &[char] = if DOUBLE.contains(&open) { &DOUBLE } else { &SINGLE };
    let mut curled_end = None;
    let mut letters = rest.char_indices().take_while(|&(_, letter)| letter != '\n');
    while let Some((at, letter)) = letters.next() {
        let after = &rest[at + letter.len_utf8()..];
        let opens_an_inner_quote = letter != '"' && after.starts_with(['#', '/']);
        let can_end = || can_follow_a_text(after) && !opens_an_inner_quote;
        match letter {
            '\\' => _ = letters.next(),
            '"' if open == '"' => return curled_end.filter(|_| !can_end()).or(Some(at)),
            _ if !closers.contains(&letter) || !can_end() => {}
            _ if open == '"' => curled_end = curled_end.or(Some(at)),
            _ => return Some(at),
        }
    }
    curled_end
}

fn can_follow_a_text(rest: &str) -> bool {
    let rest = rest.trim_start_matches(|c: char| is_invisible(c) || (c.is_whitespace() && c != '\n'));
    rest.is_empty() || rest.starts_with([':', ',', ']', '}', '\n', '/', '#'])
}
