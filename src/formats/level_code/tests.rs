use super::*;
use crate::board::{Chance, Color, RuleSet};
use crate::catalog::Campaign;
use crate::formats::envelope::push_digits;
use crate::formats::mutation::mutated;
use crate::words::pasted::level_code_fault;

fn journey(number: u32) -> Level {
    Campaign::Journey.level(number)
}

fn sealed(text: &[u8]) -> String {
    ENVELOPE.wrap(&bytes_to_digits(&packing::pack(text).unwrap()))
}

#[test]
fn any_bytes_come_back_as_they_were_packed() {
    let mut chance = Chance(1);
    for length in 0..60 {
        let bytes: Vec<u8> = (0..length).map(|_| chance.below(256) as u8).collect();
        assert_eq!(packing::unpack(&packing::pack(&bytes).unwrap()), Some(bytes));
    }
}

#[test]
fn every_campaign_level_fits_in_300_characters() {
    for level in Campaign::ALL
        .into_iter()
        .flat_map(|campaign| campaign.numbers().map(move |number| campaign.level(number)))
    {
        let code = code(&level).unwrap();
        assert!(code.len() <= 300, "{} takes {}", level.name, code.len());
    }
}

/// Python's zlib packed it, as docs/formats.md describes. Another packer may write other digits for the same level.
#[test]
fn a_code_of_version_one_still_opens() {
    let code = "GW1XH9TMHRFK4V7YCKH58B064JHH99003MMARBK32GP6CR52GBH16613QB2C9H8W4GMZQ4P0RK88E6QVKAC1HT8WGEY6V2YTQ1ZGNVQSTVWX8HKY05G63XANZC5PAG70A1WMGH0E135DGP00";
    assert_eq!(find(code), Some(Ok(journey(47))));
}

#[test]
fn a_code_survives_a_chat() {
    let level = Level { name: "Łódź <b>&\"Привет\"".into(), ..journey(60) };
    let code = code(&level).unwrap();
    let (head, tail) = code.split_at(77);
    for pasted in [
        format!("Try mine! https://example.org/?level={code}&x=1. Good luck"),
        format!("> {head}\r\n> {tail}"),
        format!("https://a.example/?to=https%253A%252F%252Fb.example%252F%253Flevel%253D{code}"),
        code.to_lowercase().replace('0', "o").replace('1', "l"),
    ] {
        assert_eq!(find(&pasted), Some(Ok(level.clone())), "{pasted}");
    }
    assert_eq!(find("journey:7, a gem, G1ANMZTY000000019CMM4705"), None);
    assert_eq!(find(head), Some(Err(LevelCodeFault::Damaged)));
    assert_eq!(
        find(&Envelope { version: b'2', ..ENVELOPE }.wrap("0")),
        Some(Err(LevelCodeFault::FromNewerVersion))
    );
}

#[test]
fn a_code_is_held_to_the_limits_of_a_level_file() {
    let refusal = |text: &str| find(&sealed(text.as_bytes())).unwrap().map_err(level_code_fault).unwrap_err();
    assert!(refusal(r#"{"moves":1000}"#).contains("from 1 to 999"));
    assert!(refusal(r#"{"name":"a\u001b[2J"}"#).contains("control character"));
    assert!(refusal(r#"{"board":["RRR","...","..."]}"#).contains("already form a run"));

    let padded = |length: usize| {
        let packed = miniz_oxide::deflate::compress_to_vec((" ".repeat(length - 2) + "{}").as_bytes(), 9);
        find(&ENVELOPE.wrap(&bytes_to_digits(&packed))).unwrap()
    };
    assert!(padded(packing::MAX_TEXT_BYTES).is_ok());
    assert_eq!(padded(packing::MAX_TEXT_BYTES + 1), Err(LevelCodeFault::Damaged));

    let mut chance = Chance(1);
    let refill = (0..packing::MAX_TEXT_BYTES).map(|_| chance.pick(&Color::ALL)).collect();
    assert_eq!(code(&Level { refill, ..Level::standard(&RuleSet::JOURNEY, 1) }), None);
}

#[test]
fn mutated_codes_give_a_message_or_the_same_level() {
    let level = journey(47);
    let code = code(&level).unwrap();
    let mut chance = Chance(1);
    let mut messages = 0;
    for _ in 0..3_000 {
        match find(&String::from_utf8_lossy(&mutated(code.as_bytes(), &mut chance))) {
            Some(Ok(read)) => assert_eq!(read, level),
            Some(Err(fault)) => messages += usize::from(fault == LevelCodeFault::Damaged),
            None => {}
        }
    }
    assert!(messages > 2_000, "{messages}");
}

#[test]
fn damage_under_a_good_checksum_gives_a_message_or_a_playable_level() {
    let level = journey(60);
    let digits = pack(&level).unwrap();
    let text = level_file::write(&level).to_string();
    let mut chance = Chance(2);
    let mut counts = [0; 2];
    for round in 0..2_000 {
        let code = if round % 2 == 0 {
            let (head, tail) = digits.split_at(chance.below(digits.len()));
            let mut body = head.to_owned();
            push_digits(&mut body, chance.draw(), 1);
            ENVELOPE.wrap(&(body + &tail[1..]))
        } else {
            sealed(&mutated(text.as_bytes(), &mut chance))
        };
        let found = find(&code).unwrap();
        counts[usize::from(found.is_ok())] += 1;
        assert!(
            found.map_or_else(|fault| !level_code_fault(fault).is_empty(), |level| level.can_be_dealt(1))
        );
    }
    assert!(counts[0] > 1_000 && counts[1] > 50, "{counts:?}");
}
