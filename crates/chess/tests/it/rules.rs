//! The rules of movement, one by one, and the refusal that names each.

use chess::{Bitboard, Color, Game, Position, Refusal, Role, Square, Wing, prelude::*, regions};

use crate::{game, position, position960, sorted};

fn refusal(fen: &str, text: &str) -> Refusal {
    let mut played = position(fen);
    let error = played.play_text(text).unwrap_err();
    assert_eq!(played, position(fen), "a refusal changes nothing");
    let chess::MoveError::Illegal(refusal) = error else { panic!("{text}: {error}") };
    refusal
}

fn targets(fen: &str, from: Square) -> usize {
    position(fen).legal_moves().iter().filter(|mv| mv.from() == from).count()
}

fn names(set: Bitboard) -> String {
    Square::all_in(set).map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_piece_has_its_reach() {
    assert_eq!(targets("7k/8/8/8/8/8/8/N6K w - - 0 1", Square::A1), 2);
    assert_eq!(targets("6N1/8/8/k7/8/8/8/7K w - - 0 1", Square::G8), 3);
    assert_eq!(targets("7k/8/N7/8/8/8/8/7K w - - 0 1", Square::A6), 4);
    assert_eq!(targets("7k/8/8/4N3/8/8/8/7K w - - 0 1", Square::E5), 8);
    assert_eq!(targets("1k6/8/8/8/3B4/8/8/7K w - - 0 1", Square::D4), 13);
    assert_eq!(targets("7k/8/8/3R4/8/8/8/7K w - - 0 1", Square::D5), 14);
    assert_eq!(targets("7k/8/8/8/4Q3/8/8/K7 w - - 0 1", Square::E4), 27);
    assert_eq!(targets("7Q/8/8/8/8/8/k7/3K4 w - - 0 1", Square::H8), 21);
    assert_eq!(targets("7k/8/8/8/8/5K2/8/8 w - - 0 1", Square::F3), 8);
}

#[test]
fn a_refusal_names_the_rule() {
    let start = &Position::default().to_string();
    for (fen, text, code) in [
        (start.as_str(), "e4e5", "no-piece"),
        (start, "e7e5", "wrong-side"),
        (start, "Nd4", "no-such-move"),
        (start, "Nd2", "own-piece"),
        (start, "e2d1", "bad-pattern"),
        (start, "g1g3", "bad-pattern"),
        (start, "e2e5", "bad-pattern"),
        (start, "Bc4", "blocked"),
        (start, "exd3", "nothing-to-capture"),
        (start, "e2e4q", "promotion-not-allowed"),
        ("4k3/8/8/8/8/4n3/4P3/4K3 w - - 0 1", "e4", "blocked"),
        ("4k3/8/8/8/8/4n3/4P3/4K3 w - - 0 1", "e3", "blocked"),
        ("4k3/8/8/8/8/4P3/8/4K3 w - - 0 1", "e3e5", "bad-pattern"),
        ("4k3/8/8/2Pp4/8/8/8/4K3 w - - 0 2", "cxd6", "en-passant-expired"),
        ("6K1/8/8/8/1k3pPR/8/8/8 b - g3 0 1", "fxg3", "pinned"),
        ("7k/P7/8/8/8/8/8/K7 w - - 0 1", "a8", "promotion-required"),
        ("7k/8/8/8/8/8/r7/4K3 w - - 0 1", "Ke2", "into-check"),
        ("8/8/8/8/8/4k3/8/4K2R w - - 0 1", "Ke2", "into-check"),
        ("7k/8/8/8/8/8/8/r3K3 w - - 0 1", "Kf1", "into-check"),
        ("4r2k/8/8/8/8/8/P7/4K3 w - - 0 1", "a3", "still-in-check"),
        ("4k3/8/8/8/8/8/8/4K2R w - - 0 1", "O-O", "no-castling-right"),
        ("4k3/8/8/8/8/8/8/4K2R w - - 0 1", "e1g1", "no-castling-right"),
        ("4k3/8/8/8/8/8/8/RN2K3 w Q - 0 1", "O-O-O", "castling-blocked"),
        ("4r2k/8/8/8/8/8/8/R3K3 w Q - 0 1", "O-O-O", "castling-out-of-check"),
        ("3r3k/8/8/8/8/8/8/R3K3 w Q - 0 1", "O-O-O", "castling-through-check"),
        ("2r4k/8/8/8/8/8/8/R3K3 w Q - 0 1", "O-O-O", "castling-into-check"),
    ] {
        assert_eq!(refusal(fen, text).code(), code, "{text} in {fen}");
    }
    assert_eq!(
        refusal("4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1", "Nc3"),
        Refusal::Pinned { role: Role::Knight, from: Square::E2, pinner: Square::E8 }
    );
}

#[test]
fn en_passant_must_be_taken_at_once() {
    let mut game = game(Position::default(), "e4 a6 e5 d5");
    assert!(game.read_move("exd6").is_ok());
    game.play_text("h3").unwrap();
    game.play_text("h6").unwrap();
    assert_eq!(game.play_text("exd6").unwrap_err().code(), "en-passant-expired");
}

#[test]
fn two_single_steps_allow_no_en_passant() {
    let game = game(position("4k3/8/8/8/p7/1P6/8/4K3 w - - 0 1"), "b4");
    assert!(game.read_move("axb3").is_err());
}

#[test]
fn a_pawn_becomes_any_of_four_pieces_which_acts_at_once() {
    let start = position("8/5P1k/5K2/8/8/8/8/8 w - - 0 1");
    assert_eq!(targets(&start.to_string(), Square::F7), 4);
    assert!(start.read_move("f8=K").is_err() && start.read_move("f8=P").is_err());
    assert!(game(start, "f8=N").position().is_check());
}

#[test]
fn an_attacked_rook_or_b_file_square_does_not_bar_castling() {
    assert!(position("1r2k2r/8/8/8/8/8/8/R3K2R w KQ - 0 1").read_move("O-O").is_ok());
    assert!(position("1r2k2r/8/8/8/8/8/8/R3K2R w KQ - 0 1").read_move("O-O-O").is_ok());
}

#[test]
fn castling_is_lost_for_good_once_the_king_or_that_rook_has_moved() {
    let start = position("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1");
    let game = game(start, "Rg1 Ke7 Rh1 Ke8");
    assert_eq!(names(game.position().castling_rooks()), "a1");
    assert_eq!(
        game.read_move("O-O").unwrap_err().refusal(),
        Some(&Refusal::NoCastlingRight { wing: Wing::King })
    );
}

#[test]
fn a_chess960_rook_may_not_uncover_its_king_by_castling() {
    let shielded = position960("7k/8/8/8/8/8/8/rRK5 w B - 0 1");
    assert_eq!(shielded.read_move("O-O-O").unwrap_err().code(), "castling-into-check");
}

#[test]
fn chess960_starts_have_their_usual_numbers() {
    let array = |number| Position::chess960(number).map(|start| start.to_string()[..8].to_owned());
    assert_eq!(
        [0, 518, 959].map(|number| array(number).unwrap()),
        ["bbqnnrkr", "rnbqkbnr", "rkrnnqbb"]
    );
    assert_eq!((0..960).filter_map(array).collect::<std::collections::HashSet<_>>().len(), 960);
    assert_eq!(array(960), None);
}

#[test]
fn attackers_checkers_and_pins() {
    let position = position("4r1k1/8/8/b7/8/3n4/3BN3/4K3 w - - 0 1");
    assert_eq!(names(position.checkers()), "d3");
    assert_eq!(names(position.pinned(Color::White)), "d2 e2");
    assert_eq!(names(position.board().attackers(Square::C1, Color::White)), "d2 e2");
    assert_eq!(position.after_null_move(), Err(Refusal::StillInCheck { checker: Square::D3 }));
}

#[test]
fn a_null_move_passes_the_turn_and_ends_en_passant() {
    let passed = position("4k3/8/8/8/3Pp3/8/8/4K3 b - d3 0 7").after_null_move().unwrap();
    assert_eq!(passed.to_string(), "4k3/8/8/8/3Pp3/8/8/4K3 w - - 1 8");
}

#[test]
fn the_regions_and_values() {
    assert_eq!(names(regions::CENTRE), "d4 e4 d5 e5");
    assert_eq!(names(regions::EXTENDED_CENTRE), "c3 d3 e3 f3 c4 f4 c5 f5 c6 d6 e6 f6");
    assert_eq!(names(regions::QUEENSIDE & regions::back_rank(Color::White)), "a1 b1 c1 d1");
    assert_eq!(names(regions::KINGSIDE & regions::CENTRE_FILES & regions::RANKS[7]), "e8");
    assert!(
        !Square::H1.is_in(regions::DARK_SQUARES)
            && regions::LONG_DIAGONALS[0].is_subset(regions::DARK_SQUARES)
    );
    let diagonals: std::collections::HashMap<_, _> = regions::diagonals().collect();
    assert_eq!(diagonals.len(), 26);
    assert_eq!(names(diagonals["d1～h5"]), "d1 e2 f3 g4 h5");
    assert_eq!(diagonals["a8～h1"], regions::LONG_DIAGONALS[1]);
    assert_eq!(
        Role::ALL.iter().filter_map(|role| role.value()).collect::<Vec<_>>(),
        [1, 3, 3, 5, 10]
    );
    assert!(
        Role::Knight.is_light()
            && Role::Rook.is_heavy()
            && !Role::Pawn.is_light()
            && !Role::King.is_heavy()
    );
}

#[test]
fn touch_move() {
    let allowed =
        |fen: &str, touched: &[Square]| sorted(&position(fen).moves_after_touching(touched));
    let free = "4k3/8/8/8/8/8/P2PPP1P/R3K2R w KQ - 0 1";
    assert_eq!(allowed(free, &[Square::E1, Square::H1]), "e1g1");
    assert_eq!(allowed(free, &[Square::H1, Square::E1]), "h1f1 h1g1");
    let barred = "4k1r1/8/8/8/8/8/P2PPP1P/R3K2R w KQ - 0 1";
    assert_eq!(allowed(barred, &[Square::E1, Square::H1]), "e1c1 e1d1 e1f1");
    let start = Position::default();
    assert_eq!(start.moves_after_touching(&[Square::E1, Square::H1]).len(), 20);
    let captures = "4k3/8/8/3p4/4P3/2N5/8/4K3 w - - 0 1";
    assert_eq!(allowed(captures, &[Square::D5]), "c3d5 e4d5");
    assert_eq!(allowed(captures, &[Square::D5, Square::C3]), "c3d5");
}

#[test]
fn a_legal_move_is_explained() {
    let codes = |fen: &str, text| {
        let game = Game::new(position(fen));
        let remarks = Position::explain(&game, game.read_move(text).unwrap());
        remarks.iter().map(|remark| remark.code).collect::<Vec<_>>()
    };
    assert_eq!(
        codes("r3k3/1P6/8/8/8/8/8/4K3 w q - 0 1", "bxa8Q"),
        ["move", "capture", "promotion", "check", "castling-right"]
    );
    assert_eq!(codes("4k3/8/8/1pP5/8/8/8/4K3 w - b6 0 2", "cxb6"), ["move", "en-passant"]);
    assert_eq!(codes("4k3/8/8/8/8/8/8/4K2R w K - 0 1", "O-O"), ["castling", "castling-right"]);
}
