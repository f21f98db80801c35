//! Positions and moves, with the numbers that stand for them.

use qilu::{
    GameKind,
    game_core::{Compact, Move, Named, Symmetric},
};
use serde::de::DeserializeOwned;

use crate::{bytes, rows};

/// The plain text, the `serde` text, the packed integer and the move index.
type StoredMove = (String, String, u64, usize);

fn assert_opens<P>([game, text, json, hex, compact, hash, moves]: &[String; 7])
where
    P: Compact + Symmetric<Move: DeserializeOwned> + DeserializeOwned,
{
    let rules = P::Rules::from_name(game).unwrap();
    let position = P::read_position_waiving(rules, text, |_| true).unwrap();
    assert_eq!(position.to_string(), *text, "{game}");
    assert_eq!(format!("{:016x}", position.hash64()), *hash, "{game} {text}");
    assert_eq!(serde_json::from_str::<P>(json).unwrap(), position);
    assert_eq!(postcard::from_bytes::<P>(&bytes(hex)).unwrap(), position);
    assert_eq!(P::from_bytes(rules, &bytes(compact)).unwrap(), position);

    for (plain, stored, packed, index) in serde_json::from_str::<Vec<StoredMove>>(moves).unwrap() {
        let place = format!("{plain} in {game} {text}");
        let mv = position.read_move(&plain).expect(&place);
        assert_eq!((mv.pack().into(), position.move_index(mv)), (packed, index), "{place}");
        assert_eq!(packed.try_into().ok().and_then(P::Move::unpack), Some(mv), "{place}");
        assert_eq!(serde_json::from_value(stored.into()).ok(), Some(mv), "{place}");
    }
}

#[test]
fn positions_and_moves_keep_their_texts_bytes_and_numbers() {
    for row in rows("positions.tsv") {
        for_kind!(row[0].parse::<GameKind>().unwrap(), assert_opens(&row));
    }
}
