//! What was stored keeps its meaning.
//!
//! The code of commit 5799566 wrote both tables, through its two sets of types: those at the crate's
//! `root`, and those in `variants`. Add to them, but never write them anew with later code.

use draughts::{Board, Game, Move, Position, Row, Rules, prelude::*};
use serde::{Serialize, de::DeserializeOwned};

use crate::rows;

static SMALL: Row = {
    let mut row = *Rules::International.row();
    (row.name, row.board, row.rows_of_men) = ("small", Board::dark(6, 6).unwrap(), 2);
    row
};

fn position(name: &str, fen: &str) -> Position {
    crate::position(name.parse().unwrap_or(Rules::new(&SMALL).unwrap()), fen)
}

fn read<T: DeserializeOwned>(format: &str, bytes: &[u8]) -> T {
    match format {
        "json" => serde_json::from_slice(bytes).unwrap(),
        "postcard" => postcard::from_bytes(bytes).unwrap(),
        "messagepack" => rmp_serde::from_slice(bytes).unwrap(),
        _ => ciborium::from_reader(bytes).unwrap(),
    }
}

fn write(format: &str, value: &impl Serialize) -> Vec<u8> {
    match format {
        "json" => serde_json::to_vec(value).unwrap(),
        "postcard" => postcard::to_allocvec(value).unwrap(),
        "messagepack" => rmp_serde::to_vec(value).unwrap(),
        _ => {
            let mut bytes = Vec::new();
            ciborium::into_writer(value, &mut bytes).unwrap();
            bytes
        }
    }
}

#[test]
fn hashes_packed_moves_and_move_texts_are_as_released() {
    let table = Vec::from_iter(rows(include_str!("../data/released-values.tsv")));
    assert!(Rules::ALL.iter().all(|rules| table.iter().any(|row| row[1] == rules.name())));
    for row in table {
        let [types, name, fen, played, hash, packed, text] = row[..] else { panic!("{row:?}") };
        let start = position(name, fen);
        let mv = start.read_move(played).unwrap();
        assert_eq!(Move::unpack(packed.parse().unwrap()), Some(mv), "{row:?}");
        assert_eq!(text.parse(), Ok(mv), "{row:?}");
        // The first five rules had both sets of types, and keep the forms of the root.
        if types == "root" || !Rules::ALL[..5].contains(&start.rules()) {
            let written = [start.hash64().to_string(), mv.pack().to_string(), mv.to_string()];
            assert_eq!(written, [hash, packed, text], "{row:?}");
        }
    }
}

#[test]
fn released_serde_data_opens_in_every_format() {
    let table = Vec::from_iter(rows(include_str!("../data/released-serde.tsv")));
    assert!(!table.is_empty());
    for row in table {
        let [types, name, fen, played, format, stored_game, stored_moves] = row[..] else {
            panic!("{row:?}")
        };
        let bytes = |cell: &str| -> Vec<u8> {
            let byte = |at| u8::from_str_radix(&cell[at..at + 2], 16).unwrap();
            if format == "json" {
                cell.into()
            } else {
                (0..cell.len()).step_by(2).map(byte).collect()
            }
        };
        let mut game = Game::new(position(name, fen));
        played.split(' ').for_each(|text| assert!(game.play_text(text).is_ok(), "{row:?}"));
        game.resign(game.position().turn()).unwrap();

        let opened: Game = read(format, &bytes(stored_game));
        let again: Game = read(format, &write(format, &opened));
        for it in [opened, again] {
            let expected = (game.start(), game.moves(), game.outcome());
            assert_eq!((it.start(), it.moves(), it.outcome()), expected, "{row:?}");
        }

        // Without its game, a text of some lengths cannot be told from a packed move in postcard.
        let needs_migration = (types, format) == ("variants", "postcard")
            && read::<Vec<String>>(format, &bytes(stored_moves)).iter().any(|it| it.len() % 6 == 0);
        let moves: Vec<Move> = if needs_migration {
            let texts: Vec<String> = read(format, &bytes(stored_moves));
            texts.iter().map(|text| text.parse().unwrap()).collect()
        } else {
            read(format, &bytes(stored_moves))
        };
        assert_eq!(moves, game.moves(), "{row:?}");
    }
}

#[test]
fn every_move_is_stored_in_its_own_form() {
    let texts = [
        "12-1",
        "13-1",
        "6-1",
        "12x1[7]",
        "c3-d4",
        "d8-b10@10x10",
        "c3-d4@8x8",
        "a2-b3@8x8-mirrored",
        "a1-b2@4x4",
    ];
    let moves = Vec::from_iter(texts.map(|text| text.parse::<Move>().unwrap()));
    for format in ["json", "postcard", "messagepack", "cbor"] {
        let read: Vec<Move> = read(format, &write(format, &moves));
        assert!(read.iter().map(Move::to_string).eq(texts), "{format}: {read:?}");
    }
    assert!(moves.iter().all(|&mv| Move::unpack(mv.pack()) == Some(mv)));
}

#[test]
fn a_move_of_a_small_board_never_unpacks_as_one_of_a_large_board() {
    let board = Board::dark(4, 4).unwrap();
    for from in board.squares(board.all()) {
        for to in board.squares(board.all()) {
            let mv = Move::new(from, to, []).unwrap();
            assert_eq!(Move::unpack(mv.pack()), Some(mv));
        }
    }
}
