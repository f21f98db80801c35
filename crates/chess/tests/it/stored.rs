//! What users may have stored. These samples must open, unchanged, in every release.

use chess::{Color, Game, Move, Position, prelude::*};

use crate::{game, position960};

const GAME_JSON: &str = r#"{"format":1,"start":{"rules":"chess","position":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"},"moves":["e2e4","e7e5"],"settings":{"draws":"official","ply_limit":null},"declared":{"winner":"black","reason":"resignation"},"draw_offer":null,"take_backs_used":[0,0]}"#;

#[rustfmt::skip]
const GAME_BYTES: &[u8] = &[
    1, // format
    0, 31, 255, 255, 0, 0, 0, 0, 255, 255, // rules, length, occupied squares
    0x13, 0x42, 0x25, 0x31, 0, 0, 0, 0, 0x88, 0x88, 0x88, 0x88, 0x9b, 0xca, 0xad, 0xb9, // pieces
    0x81, 0x81, 0, 0, 0, 1, 0, // castling, turn, counters
    2, 0x8c, 0x0e, 0xb4, 0x12, // moves
    0, 0, // settings
    1, 1, 1, 11, b'r', b'e', b's', b'i', b'g', b'n', b'a', b't', b'i', b'o', b'n',
    0, 0, 0, // offer, take-backs
];

#[test]
fn stored_games_open_whole() {
    let mut resigned = game(Position::default(), "e4 e5");
    resigned.resign(Color::White).unwrap();
    assert_eq!(serde_json::to_string(&resigned).unwrap(), GAME_JSON);
    assert_eq!(postcard::to_allocvec(&resigned).unwrap(), GAME_BYTES);
    let opened: [Game; 2] =
        [serde_json::from_str(GAME_JSON).unwrap(), postcard::from_bytes(GAME_BYTES).unwrap()];
    for game in opened {
        assert_eq!((game.moves(), game.outcome()), (resigned.moves(), resigned.outcome()));
    }
}

#[test]
fn stored_data_is_validated() {
    for (sound, damaged, cause) in [
        ("e7e5", "e7e4", "ply 2"),
        ("RNBQKBNR w", "RNBKKBNR w", "more than one king"),
        ("resignation", "checkmate", "cannot end"),
        ("\"format\":1", "\"format\":3", "format 3"),
        ("\"chess\"", "\"shogi\"", "chess960"),
    ] {
        let error = serde_json::from_str::<Game>(&GAME_JSON.replace(sound, damaged)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn positions_and_outcomes_keep_their_rules() {
    let position = position960("rr2k2r/8/8/8/3Pp3/8/8/R3K1RR b GAhb d3 0 300");
    assert_eq!(
        serde_json::from_str::<Position>(&serde_json::to_string(&position).unwrap()).unwrap(),
        position
    );
    assert_eq!(
        postcard::from_bytes::<Position>(&postcard::to_allocvec(&position).unwrap()),
        Ok(position)
    );
    let mate = game(Position::default(), "f3 e5 g4 Qh4").outcome();
    assert_eq!(serde_json::to_string(&mate).unwrap(), r#"{"winner":"black","reason":"checkmate"}"#);
}

#[test]
fn hashes_and_packed_moves_are_frozen() {
    assert_eq!(Position::default().hash64(), 8_107_742_139_222_911_879);
    assert_eq!(
        game(Position::default(), "e4 a6 e5 d5 Ke2").position().hash64(),
        13_777_924_159_073_068_395
    );
    assert_eq!("e7e8q".parse::<Move>().unwrap().pack(), 52 + 64 * 60 + 4096 * 4);
    assert_eq!("e7e8k".parse::<Move>().unwrap().pack(), 52 + 64 * 60 + 4096 * 5);
    assert_eq!("N@e7".parse::<Move>().unwrap().pack(), 52 + 64 * 52 + 4096 * 9);
    assert_eq!([6 * 4096, 8 * 4096 + 1, 13 * 4096].map(Move::unpack), [None; 3]);
}
