//! Where a line of text may be broken, in the spaced scripts and in Japanese and Chinese.

use crate::paint::SOFT_HYPHEN;

/// None of these begins a line, and none of those ends one. Japanese calls the rule kinsoku.
const NEVER_FIRST: &str =
    "、。，．・：；！？）」』】》”’…ー〜～々ぁぃぅぇぉっゃゅょァィゥェォッャュョ!?:;,.)%»\u{a0}\u{2060}";
const NEVER_LAST: &str = "（「『【《“‘第(«\u{a0}\u{2060}";
pub const CLAUSE_ENDS: [char; 7] = ['、', '。', '，', '：', '；', '！', '？'];
/// A Japanese phrase ends in one of these, when a word of another script follows.
const PARTICLES: &str = "はがにでとのもへやてばら";

/// From the best to the worst.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Break {
    /// Between words, Japanese phrases or Chinese characters.
    Word,
    /// After a hyphen, soft or not, or within a Japanese phrase.
    Syllable,
    Letter,
}

/// Where each piece of a text ends, when it is cut at every break as good as `worst`. A piece keeps its last spaces.
pub fn piece_ends(text: &str, worst: Break) -> impl Iterator<Item = usize> {
    let is_japanese = !text.is_ascii() && text.chars().any(is_kana);
    let pairs = text.chars().zip(text.char_indices().skip(1));
    let breaks = pairs.filter(move |&(before, (end, after))| {
        let is_held = before == ' ' && ends_in_a_lone_letter(&text[..end - 1]);
        worst >= if is_held { Break::Syllable } else { between(before, after, is_japanese) }
    });
    breaks.map(|(_, (end, _))| end).chain([text.len()])
}

fn between(before: char, after: char, is_japanese: bool) -> Break {
    let is_wide = |character| matches!(character, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ff60}');
    let is_plain =
        !matches!(before, ' ' | '-' | SOFT_HYPHEN | '\u{200b}') && !is_wide(before) && !is_wide(after);
    // A number stays with the counter that follows it.
    if is_plain
        || after == ' '
        || before.is_ascii_digit()
        || NEVER_FIRST.contains(after)
        || NEVER_LAST.contains(before)
    {
        return Break::Letter;
    }
    let ends_phrase = CLAUSE_ENDS.contains(&before)
        || matches!(before, ' ' | '\u{200b}' | '\u{3000}' | 'を' | '・')
        || matches!(after, '「' | '（')
        || (PARTICLES.contains(before) && !matches!(after, 'ぁ'..='ゖ'));
    match before {
        '-' if after.is_ascii_digit() => Break::Letter,
        '-' | SOFT_HYPHEN => Break::Syllable,
        _ if ends_phrase || !is_japanese => Break::Word,
        'ァ'..='ー' if matches!(after, 'ァ'..='ー') => Break::Letter,
        _ => Break::Syllable,
    }
}

/// A Russian preposition of one letter stays with its noun, and a key's letter with what it does.
fn ends_in_a_lone_letter(text: &str) -> bool {
    let mut backwards = text.chars().rev();
    let last_three = (backwards.next(), backwards.next(), backwards.next());
    matches!(
        last_three,
        (Some('А'..='я'), None | Some(' '), _) | (Some(':'), Some('A'..='Z'), None | Some(' '))
    )
}

fn is_kana(character: char) -> bool {
    matches!(character, 'ぁ'..='ー')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cut(text: &str, worst: Break) -> String {
        let mut start = 0;
        let pieces = piece_ends(text, worst).map(|end| &text[std::mem::replace(&mut start, end)..end]);
        pieces.collect::<Vec<_>>().join("|")
    }

    #[test]
    fn each_script_breaks_where_its_readers_expect() {
        for (marked, worst) in [
            ("Prêt\u{202f}? |«\u{a0}Oui\u{a0}» |1\u{a0}500 |points !", Break::Word),
            ("В ряд |с ним. |H: Tipp", Break::Word),
            ("Regenbogen-Edel\u{ad}stein", Break::Word),
            ("Regenbogen-|Edel\u{ad}|stein |-5", Break::Syllable),
            ("ジェムを|3個そろえて、|ボムで|入れ替えよう！|「Zen」で|1,500点。", Break::Word),
            ("ちょっ|と|ダイヤモンド|を|3個。", Break::Syllable),
            ("第12关，|收|集|“Zen”|宝|石！|得|1,500分。", Break::Word),
        ] {
            assert_eq!(cut(&marked.replace('|', ""), worst), marked);
        }
    }
}
