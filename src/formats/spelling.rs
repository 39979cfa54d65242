//! Repeats what someone typed in a message, safely, and guesses what they meant.

const MAX_QUOTED_CHARS: usize = 40;

/// Whether printing it could move the cursor, turn the text round, or show nothing at all.
pub fn is_unprintable(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{2028}' | '\u{2029}')
        || (is_invisible(letter) && !is_joiner(letter))
}

/// Whether it is one of the marks without width that editors, chats and web pages slip into text.
pub fn is_invisible(letter: char) -> bool {
    is_joiner(letter)
        || matches!(letter, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{feff}')
        || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
}

/// Whether it is an invisible mark that shapes its neighbours, in an emoji or a joined script.
pub fn is_joiner(letter: char) -> bool {
    matches!(letter, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

/// `text` without invisible marks, and with the full-width letters of an East Asian keyboard made ASCII.
pub fn plain(text: &str) -> String {
    let narrow = |letter: char| match letter {
        '！'..='～' => char::from(b'!' + (u32::from(letter) - u32::from('！')) as u8),
        _ => letter,
    };
    text.chars().filter(|&letter| !is_invisible(letter)).map(narrow).collect()
}

/// `text` with each unprintable character spelt out.
pub fn printable(text: &str) -> String {
    let spell = |c: char| if is_unprintable(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    text.chars().map(spell).collect()
}

/// `text` in backticks, printable and cut short.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED_CHARS) {
        Some((end, _)) => format!("`{}...`", printable(&text[..end])),
        None => format!("`{}`", printable(text)),
    }
}

/// `text` in lower case and without spaces, the form in which names are compared.
pub fn folded(text: &str) -> String {
    plain(text).chars().filter(|c| !c.is_whitespace()).map(|c| c.to_ascii_lowercase()).collect()
}

/// The one of `known` that `word` is a slip of the hand away from.
pub fn likely_meant<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    let word = folded(word);
    if word.len() > MAX_QUOTED_CHARS {
        return None;
    }
    let slips = known.iter().map(|&name| (slips_between(word.as_bytes(), name.as_bytes()), name));
    let near = slips.filter(|&(slips, name)| slips <= name.len().div_ceil(3) || word.contains(name));
    near.min_by_key(|&(slips, _)| slips).map(|(_, name)| name)
}

/// Ends a message about an unknown `word`: a guess if there is one, else all the choices.
pub fn advice(word: &str, known: &[&str]) -> String {
    match likely_meant(word, known) {
        Some(name) => format!("did you mean `{name}`?"),
        None => format!("use one of {}", known.join(", ")),
    }
}

/// How many letters must be added, dropped, changed or exchanged with their neighbour.
fn slips_between(a: &[u8], b: &[u8]) -> usize {
    let mut table: Vec<Vec<usize>> = (0..=a.len()).map(|i| (i..=i + b.len()).collect()).collect();
    for i in 1..=a.len() {
        for j in 1..=b.len() {
            let changed = table[i - 1][j - 1] + usize::from(a[i - 1] != b[j - 1]);
            table[i][j] = changed.min(table[i - 1][j] + 1).min(table[i][j - 1] + 1);
            if i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1] {
                table[i][j] = table[i][j].min(table[i - 2][j - 2] + 1);
            }
        }
    }
    table[a.len()][b.len()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slips_are_guessed_and_strangers_are_not() {
        let known = ["tip", "moves", "goals", "board"];
        for (typed, meant) in [("tpi", "tip"), ("Move", "moves"), ("max_moves", "moves"), ("baord", "board")]
        {
            assert_eq!(likely_meant(typed, &known), Some(meant));
        }
        assert_eq!(advice("author", &known), "use one of tip, moves, goals, board");
    }

    #[test]
    fn a_quotation_is_short_and_cannot_drive_a_terminal() {
        assert_eq!(quoted("a\u{1b}[2J\u{202e}"), "`a\\u001b[2J\\u202e`");
        assert_eq!(quoted(&"é".repeat(1000)), format!("`{}...`", "é".repeat(MAX_QUOTED_CHARS)));
    }
}
