//! The promises of the shared traits, and the stored forms.

use std::collections::BTreeSet;

use chaigou::{Game, Move, Position, Rules, Rules::*, Symmetry, prelude::*};
use game_core::conformance::Kit;

use crate::{game, position, rows};

#[test]
fn both_rule_sets_conform_on_both_boards() {
    for &rules in Rules::ALL {
        Kit::new(Position::initial(rules)).with_plies(300).check_all().unwrap();
    }
    for row in rows(include_str!("../data/perft.tsv")) {
        let start = position(row[0].parse().unwrap(), row[1]);
        Kit::new(start).with_games(2).with_plies(40).check_all().unwrap();
    }
}

#[test]
fn the_slowest_positions_have_their_moves() {
    let count = |row: Vec<&str>| position(row[0].parse().unwrap(), row[1]).count_moves();
    assert_eq!(rows(include_str!("../data/slowest.tsv")).map(count).collect::<Vec<_>>(), [53, 12]);
}

#[test]
fn hashes_packing_and_indices_are_frozen() {
    let start = Position::default();
    assert_eq!((size_of::<Position>(), size_of::<Move>()), (24, 2));
    let large = position(Classic, "j4j/6/5v/6/6/3v1j v");
    assert_eq!([start.hash64(), large.hash64()], [14886251347517286198, 2280130933679077451]);
    let mv = start.read_move("c1xc3").unwrap();
    assert_eq!((mv.pack(), Move::unpack(36)), (2 + 256 * 14, None));
    assert_eq!((start.move_index(mv), start.move_index_count()), (8 * 2 + 1 + 4, 200));
    let mv = large.read_move("f4-e4").unwrap();
    assert_eq!((large.move_index(mv), large.move_index_count()), (8 * 23 + 2, 288));
}

#[test]
fn no_two_moves_share_an_index() {
    for position in Kit::new(Position::default()).positions() {
        let moves = position.legal_moves();
        let indices: BTreeSet<_> = moves.iter().map(|&mv| position.move_index(mv)).collect();
        assert_eq!(indices.len(), moves.len());
    }
}

#[test]
fn each_symmetry_does_what_its_name_says() {
    let start = Position::default();
    let mv = start.read_move("b1-a1").unwrap();
    let images = start.symmetries().iter().map(|&symmetry| start.transform_move(mv, symmetry));
    assert_eq!(
        format!("{:?}", images.collect::<Vec<_>>()),
        "[b1-a1, e2-e1, d5-e5, a4-a5, b5-a5, a2-a1, d1-e1, e4-e5]"
    );
    assert_eq!(start.transformed(Symmetry::MirrorFiles), Some(start));
}

#[test]
fn stored_samples_open() {
    let sample = position(Classic, "5/5/5/v4/jjj1v v");
    let json = r#"{"rules":"chaigou-classic","position":"5/5/5/v4/jjj1v v"}"#;
    assert_eq!(serde_json::to_string(&sample).unwrap(), json);
    assert_eq!(serde_json::from_str::<Position>(json).unwrap(), sample);
    let bytes = [1, 12, 5, 1, 7, 0, 0, 0, 0, 80, 0, 0, 0, 0];
    assert_eq!(postcard::to_allocvec(&sample).unwrap(), bytes);
    assert_eq!(postcard::from_bytes::<Position>(&bytes).unwrap(), sample);

    let mv: Move = serde_json::from_str(r#""c1xc3""#).unwrap();
    assert_eq!(serde_json::to_string(&mv).unwrap(), r#""c1xc3""#);
    assert_eq!(postcard::to_allocvec(&mv).unwrap(), [130, 28]);
    assert_eq!(postcard::from_bytes(&[130, 28]), Ok(mv));
}

#[test]
fn a_stored_game_keeps_its_bans_and_its_take_backs() {
    let json = r#"{"format":1,"start":{"rules":"chaigou","position":"j3j/4v/5/v4/j4 j"},
        "moves":["a1-b1","a2-b2","b1-c1","b2-c2","c1-d1","c2-d2","d1-e1"],
        "settings":{"draws":"official","ply_limit":null},
        "declared":null,"draw_offer":null,"take_backs_used":[1,0]}"#;
    let mut read: Game = serde_json::from_str(json).unwrap();
    assert_eq!(read.take_backs_left(chaigou::Side::Jackals), 0);
    assert_eq!(read.play_text("d2-e2").unwrap_err().code(), "following");
    assert!(serde_json::from_str::<Game>(&json.replace("e1\"", "e1\",\"d2-e2\"")).is_err());

    let played = game(Classic, "j3j/4v/5/v4/j4 j", "a1-b1 a2-b2");
    let read: Game = postcard::from_bytes(&postcard::to_allocvec(&played).unwrap()).unwrap();
    assert_eq!((read.position(), read.moves()), (played.position(), played.moves()));
}

#[test]
fn stored_data_is_validated() {
    assert!(serde_json::from_str::<Position>(r#"{"rules":"classic","position":"5 j"}"#).is_err());
    // A width, a side, a bit off the board, and a villager on a jackal's point.
    for (index, value) in [(0, 7), (1, 2), (2, 32), (7, 2)] {
        let mut damaged = Position::default().to_bytes();
        damaged[index] = value;
        assert!(Position::from_bytes(Revised, &damaged).is_err(), "byte {index}");
    }
}
