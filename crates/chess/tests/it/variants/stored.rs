//! What users may have stored. These samples must open, unchanged, in every release.

use chess::variant::{Game, Position};
use game_core::prelude::*;

use super::read;

#[test]
fn positions_and_their_hashes_are_frozen() {
    for (rules, fen, hash, head) in [
        (
            "crazyhouse",
            "4k3/8/8/8/8/8/8/Q~3K3[NNp] w - - 0 1",
            11_373_777_149_866_839_318,
            &[0, 2, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0][..],
        ),
        ("three-check", "4k3/8/8/8/8/8/8/Q3K3 w - - 2+3 0 1", 13_127_167_100_356_568_326, &[1, 0]),
        ("atomic", "4k3/8/8/8/8/8/8/Q3K3 w - - 0 1", 1_389_548_993_447_264_110, &[]),
    ] {
        let position = read(rules, fen);
        let in_chess = [17, 0, 0, 0, 0, 0, 0, 16, 0x54, 0x0d, 0, 0, 0, 0, 0, 1, 0];
        assert_eq!(position.to_bytes(), [head, &in_chess].concat());
        let json = format!(r#"{{"rules":"{rules}","position":"{fen}"}}"#);
        assert_eq!(serde_json::to_string(&position).unwrap(), json);
        assert_eq!(serde_json::from_str::<Position>(&json).unwrap(), position);
        assert_eq!(position.hash64(), hash);
    }
}

#[test]
fn planes_and_actions_are_frozen() {
    let game = Game::new(read("crazyhouse", "4k3/8/8/8/8/8/8/Q~3K3[NNp] b"));
    let mut planes = vec![0.0; 32 * 64];
    game.observe(&mut planes).unwrap();
    // Black's pawn, White's knights, and the promoted queen as Black sees the board.
    assert_eq!([15 * 64, 21 * 64, 25 * 64 + 56].map(|at| planes[at]), [0.0625, 0.125, 1.0]);
    assert_eq!(game.move_of_action(4192 + 28).unwrap().to_string(), "P@e5");

    let game = Game::new(read("three-check", "4k3/8/8/8/8/8/8/Q3K3 w - - 2+3"));
    game.observe(&mut planes).unwrap();
    assert_eq!([planes[26 * 64], planes[27 * 64]], [2.0 / 3.0, 1.0]);

    let game = Game::new(read("antichess", "8/1P6/8/8/8/8/8/k7 w"));
    assert_eq!(game.move_of_action(4168 + 3 + 1).unwrap().to_string(), "b7b8k");
}
