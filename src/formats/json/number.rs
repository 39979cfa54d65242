//! Numbers as text: their exact value, and the separators that people write into them.

use crate::formats::spelling::quoted;

const GROUP_DIGITS: usize = 3;

/// Whether JSON would take it, allowing a leading `+` or zero.
pub(super) fn is_number(text: &str) -> bool {
    let is_signed = |part: &str| is_digits(part.strip_prefix(['+', '-']).unwrap_or(part));
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
    is_signed(whole) && is_digits(fraction) && is_signed(exponent)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn whole_number(text: &str) -> Option<i64> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    if !whole.ends_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let fraction = fraction.trim_end_matches('0');
    let digits: i64 = [whole, fraction].concat().parse().ok()?;
    let shift = exponent.parse::<i64>().ok()?.checked_sub(fraction.len() as i64)?;
    let scale = 10_i64.checked_pow(shift.unsigned_abs().try_into().ok()?)?;
    if shift >= 0 { digits.checked_mul(scale) } else { (digits % scale == 0).then_some(digits / scale) }
}

/// The name of a mark that some country writes between thousands.
pub(super) fn separator_name(mark: char) -> Option<&'static str> {
    match mark {
        ',' => Some("comma"),
        '.' => Some("point"),
        '\'' | '’' => Some("apostrophe"),
        '_' => Some("underscore"),
        ' ' | '\u{a0}' | '\u{2009}' | '\u{202f}' => Some("space"),
        _ => None,
    }
}

/// What `2,000`, `2.000` or `2 000` means if its marks separate thousands.
pub fn read_as_grouped(text: &str) -> Option<u64> {
    let (first, rest) = text.split_once(|mark| separator_name(mark).is_some())?;
    let mark = text[first.len()..].chars().next()?;
    let is_grouped = is_digits(first)
        && first.len() <= GROUP_DIGITS
        && !first.starts_with('0')
        && rest.split(mark).all(|group| group.len() == GROUP_DIGITS);
    is_grouped.then(|| text.replace(mark, "").parse().ok())?
}

/// Why `text` is refused, if that is for a separator among its digits.
pub fn separator_fault(text: &str) -> Option<String> {
    let name = text.chars().find_map(separator_name)?;
    let shown = quoted(text);
    if let Some(meant) = read_as_grouped(text) {
        return Some(format!("{shown} has a thousands separator; leave out the {name}, and write {meant}"));
    }
    let is_separated = text.split(|mark| separator_name(mark).is_some()).all(is_digits) && !is_number(text);
    is_separated.then(|| format!("{shown} has a separator; leave out the {name}, and write a whole number"))
}
