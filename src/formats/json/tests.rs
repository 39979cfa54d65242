//! The reader against serde_json, and against the texts that trip nanoserde.

use super::*;
use crate::board::Chance;
use crate::formats::mutation::mutated;

const SAMPLE: &str = r#"{"a": [1, -2.5e+3, true, null, {}], "b\n": "\"é\u00e9\ud83d\ude00\\\/", "c": [[]]}"#;

#[test]
fn whatever_serde_json_reads_is_read_and_written_alike() {
    let mut chance = Chance(1);
    let mut compared = 0;
    for _ in 0..20_000 {
        let bytes = mutated(SAMPLE.as_bytes(), &mut chance);
        let ours = Json::from_bytes(&bytes);
        if let Ok(theirs) = serde_json::from_slice::<serde_json::Value>(&bytes) {
            assert_eq!(
                serde_json::from_str::<serde_json::Value>(&ours.unwrap().to_string()).unwrap(),
                theirs
            );
            compared += 1;
        }
    }
    assert!(compared > 1_000, "only {compared} mutations were still JSON");
}

#[test]
fn each_fault_has_its_line_and_cause() {
    for (text, line, cause) in [
        ("", 1, "it is empty"),
        ("// only this\n", 2, "it is empty"),
        ("{\"x\":}", 1, "expected a value, but found `}`"),
        ("{\n\"x\":[1,\n2", 2, "the text ends before this `[` is closed by `]`"),
        ("{\"x\": 1\r\n\"y\": 2}", 2, "expected `,` or `}` after the value before this, but found `\"`"),
        ("{\"x\" 1}", 1, "expected `:` after `x`, but found `1`"),
        ("{7: 1}", 1, "expected a field's name, but found `7`"),
        ("{“x: 1}", 1, "this text has no closing `“`"),
        ("{x: 2,000}", 1, "`2,000` has a thousands separator; leave out the comma, and write 2000"),
        ("{x: 1,250,000,}", 1, "leave out the comma, and write 1250000"),
        ("{x: 2 000}", 1, "leave out the space, and write 2000"),
        ("[2\u{202f}000]", 1, "leave out the space, and write 2000"),
        ("[12 500]", 1, "leave out the space, and write 12500"),
        ("[2'000]", 1, "leave out the apostrophe, and write 2000"),
        ("[2_000]", 1, "leave out the underscore, and write 2000"),
        ("[1.000.000]", 1, "leave out the point, and write 1000000"),
        ("{x: 20,5}", 1, "`20,5` has a separator; leave out the comma, and write a whole number"),
        ("{x: 1,00,000}", 1, "`1,00,000` has a separator"),
        ("[100 200]", 1, "expected `,` or `]` after the value before this"),
        ("[\rzen]", 2, "`zen` is not a number, true or false; a text needs double quotes"),
        ("[1,,2]", 1, "expected a value, but found `,`"),
        ("[1.2e]", 1, "`1.2e` is not a number"),
        ("[\"a,\n\"b\"]", 1, "this text has no closing `\"`"),
        ("[\"\\q\"]", 1, "a backslash"),
        ("[\"\\ud800\"]", 1, "names no character"),
        ("{}\n/*/", 2, "this comment has no closing `*/`"),
        ("{}\n{}", 2, "expected the end of the text, but found `{`"),
        ("{}\n\0{}", 2, "a zero byte"),
    ] {
        let fault = Json::parse(text).unwrap_err();
        assert!(fault.line == line && fault.cause.contains(cause), "{text:?} gave {fault:?}");
    }
}

#[test]
fn a_quote_ends_a_text_only_where_a_text_can_end() {
    for (typed, meant) in [
        ("{tip: 'Don't say \"no\"', 'a': 'it\\'s'}", r#"{"tip":"Don't say \"no\"","a":"it's"}"#),
        ("{‘tip’: ‘Don’t’ }", r#"{"tip":"Don’t"}"#),
        ("{“tip”: “Say “no” twice” // why\n}", r#"{"tip":"Say “no” twice"}"#),
        ("{“a\": „b“, \"c”: «d», \"e”: 1}", r#"{"a":"b","c":"d","e":1}"#),
        (r#"{"tip": "“Go”, he said: “now”"}"#, r#"{"tip":"“Go”, he said: “now”"}"#),
        ("[“Be “#1” now”]", r#"["Be “#1” now"]"#),
        ("['', “”]", r#"["",""]"#),
        ("\u{200b}{mo\u{ad}ves\u{200e}: /*\u{2060}*/2\u{feff}0}\u{200f}", r#"{"moves":20}"#),
    ] {
        assert_eq!(Json::parse(typed).map(|json| json.to_string()), Ok(meant.into()), "{typed}");
    }
}

#[test]
fn what_is_not_unicode_is_read_as_windows_1252() {
    assert_eq!(decode(b"\x80\x85\x8c\x93CAF\xc9\x94\x96\x9f\xa0\xff"), Ok("€…Œ“CAFÉ”–Ÿ\u{a0}ÿ".into()));
}

#[test]
fn broken_encodings_are_named() {
    let fault = Json::from_bytes(b"{\n\"caf\x81\": 1}").unwrap_err();
    assert!(fault.line == 2 && fault.cause.contains("not UTF-8"), "{fault:?}");
    assert!(Json::from_bytes(b"\xef\xbb\xbf\"\xe9\"").unwrap_err().cause.contains("UTF-8 text is damaged"));
    for bytes in [&b"\xff\xfe{\0}"[..], b"\xff\xfe{\0\0\xd8}\0"] {
        assert!(Json::from_bytes(bytes).unwrap_err().cause.contains("UTF-16 text is damaged"));
    }
}

#[test]
fn no_text_can_exhaust_the_stack() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    assert!(Json::parse(&nested(16)).is_ok());
    for depth in [17, 100_000] {
        assert!(Json::parse(&nested(depth)).unwrap_err().cause.contains("more than 16 deep"));
    }
    assert_eq!(Json::parse(&("//\n/**/".repeat(200_000) + "1")).unwrap().line, 200_001);
}

#[test]
fn whole_numbers_are_exact_however_they_are_written() {
    let whole = |text: &str| Json::parse(text).unwrap().as_whole::<u32>();
    for text in ["20", "20.0", "2e1", "2.0E+1", "200e-1", "\" 20 \"", "\"20.00\"", "+20", "020"] {
        assert_eq!(whole(text), Some(20), "{text}");
    }
    let wrapped = ["4294967316", "18446744073709551636", "1e400", "1e-9223372036854775808"];
    for text in
        ["20.5", "20.00000000000000000001", "-20", "\"\"", "\"2O\"", "\".-0\"", "true"].iter().chain(&wrapped)
    {
        assert_eq!(whole(text), None, "{text}");
    }
}

#[test]
fn decimals_are_rounded_and_trimmed() {
    for (value, places, text) in
        [(0.25, 3, "0.25"), (0.9996, 3, "1"), (-0.004, 2, "0"), (-10.05, 2, "-10.05"), (1200.4, 0, "1200")]
    {
        assert_eq!(Json::decimal(value, places).to_string(), text);
    }
}
