use super::*;
use crate::board::{Chance, Color, RuleSet};
use crate::catalog::GameName;
use crate::formats::envelope::push_digits;
use crate::formats::mutation::mutated;

fn journey(number: u32) -> Level {
    GameName::parse(&format!("journey:{number}")).unwrap().level()
}

#[test]
fn any_bytes_come_back_as_they_were_packed() {
    let mut chance = Chance(1);
    for length in 0..60 {
        let bytes: Vec<u8> = (0..length).map(|_| chance.below(256) as u8).collect();
        assert_eq!(packing::unpack(packing::pack(&bytes).unwrap().as_bytes()), Some(bytes));
    }
}

#[test]
fn every_journey_level_fits_in_300_characters() {
    for level in (1..=60).map(journey) {
        let code = code(&level).unwrap();
        assert!(code.len() <= 300, "{} takes {}", level.name, code.len());
    }
}

#[test]
fn a_released_code_never_changes() {
    let code = "GW1A6VX4V0N92NWX8JQCWJE1JGB0R1C0RBHEQ4T128J573J1E50N2SS34EN8QVN4BXDNBRM1WRJN4PH20S0CJWBD5V1C7RPXEF4AJ4K4PJMGPP9RDGDS30QGQEK0VXQ2YH2T8HTXY55B0SGC9CMZ2QAHPN5ZAJB4YQXFAXAMZNEN97BFMV7G";
    assert_eq!(find(code), Some(Ok(journey(47))));
    assert_eq!(super::code(&journey(47)).unwrap(), code);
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
    assert_eq!(find(head), Some(Err(DAMAGED.into())));
    assert_eq!(find(&Envelope { version: b'2', ..ENVELOPE }.wrap("0")), Some(Err(NEWER.into())));
}

#[test]
fn a_code_is_held_to_the_limits_of_a_level_file() {
    let sealed = |text: &str| find(&ENVELOPE.wrap(&packing::pack(text.as_bytes()).unwrap())).unwrap();
    assert!(sealed(r#"{"moves":1000}"#).unwrap_err().contains("from 1 to 999"));
    assert!(sealed(r#"{"name":"a\u001b[2J"}"#).unwrap_err().contains("control character"));
    assert!(sealed(r#"{"board":["RRR","...","..."]}"#).unwrap_err().contains("already form a run"));
    // All ones is the most that any digits unpack to.
    let densest = "Z".repeat(packing::MAX_DIGITS);
    assert!(packing::unpack(densest.as_bytes()).unwrap().len() <= level_file::MAX_FILE_BYTES);
    assert_eq!(find(&ENVELOPE.wrap(&(densest + "Z"))), Some(Err(TOO_LARGE.into())));

    let mut chance = Chance(1);
    let refill = (0..40_000).map(|_| chance.pick(&Color::ALL)).collect();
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
            Some(Err(message)) => messages += usize::from(message == DAMAGED),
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
        let body = if round % 2 == 0 {
            let (head, tail) = digits.split_at(chance.below(digits.len()));
            let mut body = head.to_owned();
            push_digits(&mut body, chance.draw(), 1);
            body + &tail[1..]
        } else {
            packing::pack(&mutated(text.as_bytes(), &mut chance)).unwrap()
        };
        let found = find(&ENVELOPE.wrap(&body)).unwrap();
        counts[usize::from(found.is_ok())] += 1;
        assert!(found.map_or_else(|message| !message.is_empty(), |level| level.can_be_dealt(1)));
    }
    assert!(counts[0] > 1_000 && counts[1] > 50, "{counts:?}");
}
