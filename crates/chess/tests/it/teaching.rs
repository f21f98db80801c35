//! Boards that lack a king.

use chess::{Budget, Color, Game, Position, Rules, Square, Winnability, prelude::*};
use game_core::{DrawPolicy, Settings};
use record::{Format, Options, Source, Tree};

use crate::game;

fn board(fen: &str) -> Position {
    Position::read_position_waiving(Rules::Standard, fen, |it| it.code() == "missing-king").unwrap()
}

#[test]
fn a_king_that_is_not_there_is_never_in_check() {
    // Black attacks a1, and White's knight stands between that square and a bishop.
    let position = board("r3k3/8/5b2/8/3N4/8/8/8 w");
    assert!(!position.is_check() && position.pinned(Color::White).is_empty());
    assert_eq!((position.count_moves(), position.point_in_check()), (8, None));
    assert!(board("r3k3/8/8/8/8/8/8/8 b").quiet_checks().is_empty());
    assert!(board("8/8/8/8/8/2k5/8/7R b").is_legal("c3b2".parse().unwrap()));
}

#[test]
fn a_king_that_is_there_is_kept_safe_and_can_be_mated() {
    let ladder = game(board("7k/R7/8/8/8/8/8/1R6 w"), "Rb8#");
    assert_eq!(ladder.outcome().unwrap().winner, Some(Color::White));
    assert_eq!(ladder.position().point_in_check(), Some(Square::H8));
}

#[test]
fn material_and_locked_pawns_end_nothing() {
    for (fen, moves) in [("n7/8/8/8/8/8/8/7B w", "Bg2 Nb6"), ("b7/8/8/p7/P7/8/8/B7 w", "Bb2 Bb7")] {
        let settings = Settings::default().with_draws(DrawPolicy::Automatic);
        let mut game = Game::with_settings(board(fen), settings);
        for text in moves.split(' ') {
            game.play_text(text).unwrap();
        }
        assert_eq!(game.outcome(), None, "{fen}");
        assert_eq!(game.position().winnability(Color::White, Budget::Small), Winnability::Unknown);
    }
}

#[test]
fn a_lesson_opens_with_a_notice_and_is_written_back() {
    let pgn = "[FEN \"8/8/8/3N4/8/8/8/8 w - - 0 1\"]\n\n1. Nf4 -- 2. Ng6 *";
    let record = Position::records(Source::new(pgn.as_bytes())).next().unwrap().unwrap();
    let report = Position::check(&record, &Options::default());
    assert_eq!((report.faults.len(), report.notices[0].kind), (0, "missing-king"));

    let mut tree = Tree::<Position>::from_record(&record, &Options::default()).unwrap();
    let passed = tree.play_text(tree.end(), "--").unwrap();
    let cornered = tree.play_text(passed, "Nh8").unwrap();
    tree[cornered].set_comment("Two moves from here.");
    assert!(tree.write().unwrap().contains("2. Ng6 -- 3. Nh8 {Two moves from here.}"));

    let start = board("8/pp6/8/8/8/8/PP6/8 w");
    assert_eq!(Position::from_bytes(Rules::Standard, &start.to_bytes()), Ok(start));
}
