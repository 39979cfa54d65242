//! Codes give back their game or a message, never another game.

use super::*;
use crate::board::Chance;
use crate::board::testing::{colors, swap};
use crate::catalog::Campaign::Journey;
use crate::formats::mutation::mutated;
use crate::session::testing::{name, play_on};

fn recorded(game: &str, seed: u32, count: usize) -> (String, Session) {
    let session = play_on(Session::named(name(game), seed), count);
    (session.code().unwrap(), session)
}

#[test]
fn every_kind_of_game_comes_back() {
    let levels = Campaign::ALL
        .into_iter()
        .flat_map(|campaign| campaign.numbers().map(move |number| campaign.game(number).to_string()));
    let others =
        ["zen", "classic", "cascade", "ladder:1", "ladder:1000000", "daily:2026-12-25", "daily:9999-12-31"];
    for name in levels.chain(others.map(String::from)) {
        for (seed, count) in [(0, 0), (20_261_225, 7), (u32::MAX, 50)] {
            let (code, replay) = recorded(&name, seed, count);
            assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()));
            assert_eq!(decode(&code), Ok(replay));
        }
    }
}

#[test]
fn twenty_moves_take_about_sixty_characters() {
    assert_eq!(recorded("cascade", u32::MAX, 20).0.len(), 62);
    assert_eq!(recorded("daily:2026-12-25", 20_261_225, 20).0.len(), 61);
}

/// If this fails, codes that players have shared no longer open.
#[test]
fn codes_of_version_one_still_open() {
    let mut replay = Session::named(GameName::Zen, 1);
    replay.play(swap("b1b2"), &mut ()).unwrap();
    assert_eq!(decode("G1ANMZTY000000019CMM4705"), Ok(replay));
    assert_eq!(
        decode("G17KJ006N0KAAB9J9GKM76Y61591N1S4N9P88B422543P0D9Y0F410N349J7S"),
        Ok(recorded("daily:2026-12-25", 20_261_225, 20).1)
    );
    assert_eq!(Checksum::of(b"123456789").0, 0xCBF4_3926);
}

#[test]
fn only_games_within_the_limit_have_codes() {
    let (code, replay) = recorded("zen", 1, MAX_MOVES);
    assert_eq!((replay.log().moves.len(), decode(&code)), (MAX_MOVES, Ok(replay)));
    assert_eq!(play_on(Session::named(GameName::Zen, 1), MAX_MOVES + 1).code(), None);
}

#[test]
fn a_code_is_found_however_it_is_pasted() {
    let (code, replay) = recorded("classic", 5, 20);
    let (head, tail) = code.split_at(30);
    for pasted in [
        format!("  {code}\r\n"),
        format!("\"{}\".", code.to_lowercase()),
        format!("> {head}\r\n> {tail}"),
        code.chars().flat_map(|letter| [letter, ' ']).collect(),
        format!("https://example.org/g1/index.html?x=1&replay={code}#top"),
        format!("https://example.org/?to=%2F%3Freplay%3D{head}%20%0A{tail}"),
        format!("Gemfall Classic: 1,520 points. {code} Beat that, 100%!"),
        format!("{head}\u{200b}{tail}"),
    ] {
        assert_eq!(decode(&pasted).as_ref(), Ok(&replay), "{pasted}");
    }
    for pasted in ["", "hello", "https://example.org/?level=zen", "G", "é%"] {
        assert_eq!(decode(pasted), Err(CodeFault::Missing));
    }
    assert_eq!(decode(&"G1 ".repeat(20_000)), Err(CodeFault::Damaged));
}

#[test]
fn every_truncation_and_every_wrong_character_is_refused() {
    let (code, replay) = recorded("cascade", 5, 20);
    for at in 2..code.len() {
        assert_eq!(decode(&code[..at]), Err(CodeFault::Damaged));
    }
    for at in 0..code.len() {
        for letter in ('0'..='9').chain('A'..='Z') {
            let changed = format!("{}{letter}{}", &code[..at], &code[at + 1..]);
            let is_same_digit = changed.replace('O', "0").replace(['I', 'L'], "1") == code;
            assert_eq!(decode(&changed).ok(), is_same_digit.then(|| replay.clone()), "{changed}");
        }
    }
}

#[test]
fn a_mutated_code_never_gives_another_game() {
    let (code, replay) = recorded("ladder:3", 5, 20);
    let mut chance = Chance(1);
    for _ in 0..5_000 {
        let text = String::from_utf8_lossy(&mutated(code.as_bytes(), &mut chance)).into_owned();
        match decode(&text) {
            Ok(decoded) => assert_eq!(decoded, replay),
            Err(fault) => assert!([CodeFault::Damaged, CodeFault::Missing].contains(&fault), "{text}"),
        }
    }
}

#[test]
fn a_wrong_body_under_a_right_checksum_is_still_refused_or_legal() {
    let body = ENVELOPE.open(&recorded("daily:2026-12-25", 5, 20).0).unwrap();
    let mut chance = Chance(1);
    for _ in 0..5_000 {
        let mut forged = mutated(&body, &mut chance);
        forged.retain(u8::is_ascii_alphanumeric);
        if let Ok(replay) = decode(&ENVELOPE.wrap(str::from_utf8(&forged).unwrap())) {
            let mut session = replay.dealt_again();
            assert!(replay.log().moves.iter().all(|&swap| session.play(swap, &mut ()).is_ok()));
        }
    }
}

#[test]
fn a_change_to_play_is_noticed_and_a_change_of_words_is_not() {
    let decoded_with = |change: fn(&mut Level)| {
        let mut level = GameName::Classic.level();
        change(&mut level);
        decode(&play_on(Session::new(Some(GameName::Classic), level, 1), 3).code().unwrap()).map(|_| ())
    };
    let changes: [fn(&mut Level); 5] = [
        |level| level.moves = Some(21),
        |level| level.goals.score = Some(1_400),
        |level| level.colors.swap(0, 1),
        |level| level.refill = colors("R"),
        |level| level.layout.grid.set_ice(Cell::new(7, 7), 1),
    ];
    for change in changes {
        assert_eq!(decoded_with(change), Err(CodeFault::LevelChanged));
    }
    assert_eq!(
        decoded_with(|level| (level.name, level.tip, level.is_hard) = ("A".into(), "B".into(), true)),
        Ok(())
    );
}

#[test]
fn moves_that_play_out_otherwise_are_refused() {
    let session = play_on(Session::named(GameName::Zen, 1), 3);
    for moves in [&session.log().moves[..2], &[swap("a7b7")]] {
        assert_eq!(decode(&encode(GameName::Zen, 1, moves, session.game())), Err(CodeFault::PlaysOtherwise));
    }
}

#[test]
fn a_later_release_s_code_asks_for_an_update() {
    assert_eq!(
        decode(&Envelope { version: b'2', ..ENVELOPE }.wrap("ANYTHING")),
        Err(CodeFault::FromNewerVersion)
    );
    let beyond = Journey.game(Journey.level_count() + 1);
    assert_eq!(decode(&Session::named(beyond, 1).code().unwrap()), Err(CodeFault::FromNewerVersion));
}

#[test]
fn a_custom_levels_game_carries_its_level() {
    let level =
        Level { name: "Mine".into(), moves: Some(7), ..GameName::parse("journey:60").unwrap().level() };
    let session = play_on(Session::new(None, level, u32::MAX), 5);
    let code = session.code().unwrap();
    assert_eq!(decode(&code), Ok(session));

    let body = ENVELOPE.open(&code).unwrap();
    let resealed = |body: &[u8]| decode(&ENVELOPE.wrap(str::from_utf8(body).unwrap()));
    assert!((1..body.len()).all(|end| resealed(&body[..end]).is_err()));
}
