//! The promises of the shared traits, and the stored forms.

use draughts::{Game, Move, Position, Rules, prelude::*};
use game_core::conformance::Kit;

use crate::position;

#[test]
fn every_variant_conforms() {
    for (place, &rules) in Rules::ALL.iter().enumerate() {
        Kit::new(Position::initial(rules))
            .with_games(if place < 5 { 5 } else { 2 })
            .check_all()
            .unwrap();
    }
}

#[test]
fn tricky_positions_conform() {
    conform_if(|start| start.count_moves() < 50);
}

#[test]
#[ignore = "slow"]
fn crowded_tricky_positions_conform() {
    conform_if(|start| start.count_moves() >= 50);
}

fn conform_if(is_chosen: fn(&Position) -> bool) {
    let starts: Vec<_> = crate::tricky_positions().into_iter().filter(is_chosen).collect();
    assert!(!starts.is_empty());
    for start in starts {
        Kit::new(start).with_games(1).with_plies(3).check_all().unwrap();
    }
}

#[test]
fn values_are_small() {
    assert_eq!((size_of::<Position>(), size_of::<Move>()), (56, 16));
}

#[test]
fn hashes_packing_and_indices_are_frozen() {
    let start = Position::default();
    assert_eq!(start.hash64(), 4624398157721283396);
    assert_eq!(position(Rules::Russian, "B:WKa1,c3:Bh8").hash64(), 791945061867748108);
    let mv = start.read_move("32-28").unwrap();
    assert_eq!(mv.pack(), 34 | 29 << 48);
    assert_eq!((start.move_index(mv), start.move_index_count()), (31 * 50 + 27, 2500));
    let beside_ghost = Move::unpack(10 | 5 << 48).unwrap();
    assert!(!start.is_legal(beside_ghost) && beside_ghost.is_capture(), "a ghost bit is no square");
}

#[test]
fn stored_samples_open() {
    let sample = position(Rules::Russian, "B:WKb8:Bd8");
    let json = r#"{"rules":"russian","position":"B:WKb8:Bd8"}"#;
    assert_eq!(serde_json::to_string(&sample).unwrap(), json);
    assert_eq!(serde_json::from_str::<Position>(json).unwrap(), sample);
    let bytes = [2, 22, 1, 1, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0];
    assert_eq!(postcard::to_allocvec(&sample).unwrap(), bytes);
    assert_eq!(postcard::from_bytes::<Position>(&bytes).unwrap(), sample);

    for text in ["32-28", "32x14[19,28]", "c3-d4", "d4xf6[e5]"] {
        let mv: Move = serde_json::from_value(text.into()).unwrap();
        assert_eq!(serde_json::to_value(mv).unwrap(), text);
        assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&mv).unwrap()), Ok(mv));
    }
}

#[test]
fn stored_data_is_validated() {
    assert!(
        serde_json::from_str::<Position>(r#"{"rules":"russian","position":"W:W1:B1"}"#).is_err()
    );
    assert!(serde_json::from_str::<Move>(r#""32x14[1]""#).is_err());
    let bytes = Position::default().to_bytes();
    assert!(Position::from_bytes(Rules::Russian, &bytes).is_err());
    for (index, value) in [(0, 2), (1, 1), (18, 1)] {
        let mut damaged = bytes.clone();
        damaged[index] = value;
        assert!(Position::from_bytes(Rules::International, &damaged).is_err(), "byte {index}");
    }
}

#[test]
fn a_game_survives_serde() {
    let mut game = Game::new(Position::initial(Rules::English));
    for text in ["11-15", "22-18", "15x22"] {
        game.play_text(text).unwrap();
    }
    let read: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
    assert_eq!((read.position(), read.moves()), (game.position(), game.moves()));
}
