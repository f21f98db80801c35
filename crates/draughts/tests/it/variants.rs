//! What sets each of the further variants apart.

use draughts::{
    Board, Color, Game, MoveEntry, Position, Reason, Row, RowError, Rules, Style, prelude::*,
};
use game_core::{Ending, Outcome, Tabletop};

use crate::variant_position as position;

fn moves(position: &Position) -> String {
    let mut texts = position.write_moves_as(&position.legal_moves(), Style::Long);
    texts.sort();
    texts.join(" ")
}

#[test]
fn squares_are_numbered_from_each_variants_corner() {
    let ends = [
        (Rules::Italian, "a8", "h1"),
        (Rules::Spanish, "h1", "a8"),
        (Rules::Thai, "g1", "b8"),
        (Rules::Pool, "b8", "g1"),
        (Rules::Canadian, "b12", "k1"),
    ];
    for (variant, first, last) in ends {
        let name = |number: u32| variant.read_square(&number.to_string()).unwrap().to_string();
        assert_eq!([name(1), name(variant.board().all().len())], [first, last], "{variant}");
    }
}

#[test]
fn the_starts_are_those_of_the_tables() {
    for row in
        crate::rows(include_str!("../data/variant-perft.tsv")).filter(|row| row[5] == "initial")
    {
        assert_eq!(Position::initial(row[0].parse().unwrap()), position(row[0], row[1]));
    }
}

#[test]
fn a_refusal_names_the_rule_and_the_capture_that_wins() {
    let cases = [
        ("frisian", "W:WK27:B22,K32", "27x4", "more-valuable-capture", "27x38"),
        ("frisian", "W:WK22:BK13,16,31", "22x4", "more-valuable-capture", "22x6"),
        ("frisian", "W:W18,K39:B22", "18x27", "king-must-capture", "39x6"),
        ("frisian", "W:W36:B26", "36-31", "capture-required", "36x16"),
        ("frisian", "W:W36:B5", "36-26", "not-diagonal", "26"),
        ("frisian", "W:WK48:B18,28", "48x8", "path-blocked", "18"),
        ("killer", "W:WK48:BK43", "48x25", "lands-too-far", "25"),
        ("canadian", "W:WK30,K45:B47,K56", "45x61", "longer-capture", "30x43"),
        ("italian", "W:W20:BK15", "20x11", "man-captures-king", "20"),
        ("italian", "W:W22,K24:B18,20", "22x13", "king-must-capture", "24x15"),
        ("italian", "W:WK11:B6,K7", "11x2", "more-kings", "11x4"),
        ("italian", "W:WK12,K18:B2,K14,15", "12x10", "earlier-king", "18x20"),
        ("spanish", "W:WK18:BK7,13", "18x9", "more-kings", "18x4"),
        ("spanish", "W:W21:BK18", "21x14", "man-captures-backwards", "21"),
        ("czech", "W:We5,Kg5:Bf6", "e5xg7", "king-must-capture", "g5xd8"),
        ("thai", "B:WK25:BK29", "29x18", "lands-too-far", "18"),
        ("turkish", "W:WKf2:Bd2,Kg2", "f2xh2xa2", "turns-back", "f2"),
        ("turkish", "W:Wc3:Bh7,h6", "c3-d4", "not-straight", "d4"),
        ("turkish", "W:Wc3:Bh7,h6", "c3-c2", "man-moves-backwards", "c3"),
        ("turkish", "W:WKh6:BKf6,Kh5,h2", "h6xa6", "longer-capture", "h6xh1"),
        ("breakthrough", "B:WK1:B20", "20-25", "already-crowned", "king"),
    ];
    for (name, fen, text, code, named) in cases {
        let refusal = position(name, fen).read_move(text).unwrap_err();
        assert_eq!(refusal.code(), code, "{name} {fen}");
        assert!(refusal.to_string().contains(named), "{name} {fen}: {refusal}");
    }
}

#[test]
fn an_italian_king_may_go_round_only_the_way_that_meets_a_king_first() {
    let start = position("italian", "W:WK19:B6,7,K14,15");
    assert_eq!(moves(&start), "19x10x3x12x19");
    assert_eq!(start.read_move("19x12x3x10x19").unwrap_err().code(), "earlier-king");
}

#[test]
fn a_turkish_king_lands_where_it_has_lifted_a_piece() {
    let start = position("turkish", "W:WKb7:Bc7,Kh4,c2,Kg1");
    let mut entry = MoveEntry::new(&start, Rules::Turkish.read_square("b7").unwrap()).unwrap();
    let hop = |name| entry.hop(Rules::Turkish.read_square(name).unwrap()).unwrap();
    let mv = ["h7", "h1", "c1", "c7"].map(hop)[3].unwrap();
    assert_eq!(start.after(mv).unwrap().to_string(), "B:WKc7:B");
    assert_eq!(start.read_move("b7xh1xc7"), Ok(mv), "this is not Hub's list of victims");

    // On its way back, a Thai king crosses the square of its first victim.
    let start = position("thai", "B:WK8,K25:BK11");
    let clicks = ["11", "4", "29"].map(|name| start.read_point(name).unwrap());
    assert_eq!(start.jumped_by_hop(&clicks).unwrap().to_string(), "25");
}

#[test]
fn other_goals_have_other_winners() {
    let outcome = |name, fen| position(name, fen).outcome();
    assert_eq!(
        outcome("antidraughts", "W:W:B1"),
        Some(Outcome::win(Color::White, Reason::NoPieces))
    );
    assert_eq!(
        outcome("antidraughts", "W:W26:B21,17"),
        Some(Outcome::win(Color::White, Reason::Blocked))
    );
    assert_eq!(
        outcome("breakthrough", "W:W:B1"),
        Some(Outcome::win(Color::Black, Reason::NoPieces))
    );

    let mut game = Game::new(position("breakthrough", "W:W6:B45"));
    game.play_text("6-1").unwrap();
    assert_eq!(game.outcome(), Some(Outcome::win(Color::White, Ending::Rules(Reason::FirstKing))));
    assert_eq!(game.position().count_moves(), 0);
}

#[test]
fn a_frisian_king_may_not_run_while_its_side_has_a_man() {
    let after = |fen, moves: &str| {
        let mut game = Game::new(position("frisian", fen));
        moves.split(' ').for_each(|text| assert!(game.play_text(text).is_ok(), "{text}"));
        game
    };
    let run = "46-41 1-7 41-46 7-12 46-41 12-17";
    let mut game = after("W:WK46,50:B1,5,6", run);
    assert_eq!(game.play_text("41-46").unwrap_err().code(), "king-run");
    assert!(game.legal_moves().iter().all(|mv| mv.from().to_string() == "i1"));
    assert!(game.position().read_move("41-46").is_ok(), "a position knows no history");

    // Another piece's move frees it, a side without men is free, and so is a capture.
    after("W:WK46,50:B1,5,6", &format!("{run} 50-45 17-22 41-46"));
    after("W:WK46,K49:B1,5,6", &format!("{run} 41-46"));
    after("W:WK46,50:B1,4,6", "46-41 1-7 41-46 4-9 46-41 9-14 41x5");

    let stuck = after("W:WK48,6:B1,5", "48-43 5-10 43-48 10-15 48-43 15-20");
    assert_eq!(stuck.outcome(), Some(Outcome::win(Color::Black, Ending::Rules(Reason::Blocked))));
}

#[test]
fn a_crowded_capture_is_searched_to_its_end() {
    let start =
        position("frisian", "W:WK50:B3,7,10,12,13,14,17,20,21,23,25,30,32,36,38,39,41,43,K47");
    let [mv] = start.legal_moves()[..] else { panic!() };
    assert_eq!(start.after(mv).unwrap().pieces(Color::Black).len(), 0);
    assert_eq!(start.read_move(&start.write_move_as(mv, Style::Long)), Ok(mv));
}

#[test]
fn lidraughts_king_counters_are_never_dropped() {
    use game_core::Compact;

    let read = |fen| Position::read_position(Rules::Frisian, fen);
    assert_eq!(read("W:W31-50:B1-20:H0:F1:+0+0"), Ok(Position::initial(Rules::Frisian)));
    for (given, written) in [
        ("W:WK26,50:B1:+0+226", "W:WK26,50:B1:+0+226"),
        ("B:WK26,50:B1,K5:H4:F9:+15+326", "B:WK26,50:B1,K5:H4:F9:+15+326"),
        ("W:WK26,50:B1:+0+2", "W:WK26,50:B1:+0+226"),
        ("Ｗ：＋０＋２２６：ＷＫ２６，５０：Ｂ１", "W:WK26,50:B1:+0+226"),
        ("W:WK26:B1:+0+226", "W:WK26:B1"),
    ] {
        let position = read(given).unwrap();
        assert_eq!(position.to_string(), written);
        assert_eq!(Position::from_bytes(Rules::Frisian, &position.to_bytes()), Ok(position));
        assert_eq!(draughts::Setup::from(&position).validate(Rules::Frisian), Ok(position));
    }
    for runs in ["+2", "+0+426", "+0+2", "+0+299", "+0+0+0", "++", "+0+王"] {
        let error = Position::read_position(Rules::Frisian, &format!("W:WK26,K27,50:B1:{runs}"));
        assert!(error.unwrap_err().to_string().contains("+0+226"), "{runs}");
    }
    assert!(read("W:WK31,50:B1:+0+226").unwrap_err().to_string().contains("has no king"));
}

#[test]
fn a_run_in_a_fen_goes_on() {
    use game_core::{History, Symmetric};

    let mut game = Game::new(position("frisian", "W:WK46,50:B1,5,6:+0+246"));
    game.play_text("46-41").unwrap();
    game.play_text("1-7").unwrap();
    assert_eq!(game.play_text("41-46").unwrap_err().code(), "king-run");
    let now = game.position().with_bans(game.tally());
    assert_eq!(now.to_string(), "W:WK41,50:B5,6,7:+0+341");
    let turned = now.transformed(draughts::Symmetry::SwapSides).unwrap();
    assert_eq!(turned.to_string(), "B:W44,45,46:B1,K10:+310+0");
    assert!(now.repeats(game.position()) && now.hash64() == game.position().hash64());
}

#[test]
fn the_k_file_is_told_from_a_king() {
    assert_eq!(position("canadian", "W:Wk1,Ka1:Bb12"), position("canadian", "W:W72,K67:B1"));
    assert_eq!(position("canadian", "w:wk1,67:b2"), position("canadian", "W:WK1,67:B2"));
}

#[test]
fn a_row_that_makes_no_game_is_refused() {
    let try_row = |change: fn(&mut Row)| {
        let mut row = *Rules::Russian.row();
        row.name = "own";
        change(&mut row);
        Rules::new(Box::leak(Box::new(row))).err()
    };
    assert_eq!(try_row(|_| {}), None);
    assert_eq!(try_row(|row| row.name = "Checkers"), Some(RowError::NameTaken));
    assert_eq!(try_row(|row| row.rows_of_men = 0), Some(RowError::MenDoNotFit));
    assert_eq!(try_row(|row| row.empty_back_rows = 2), Some(RowError::MenDoNotFit));
    assert_eq!(
        try_row(|row| row.board = Board::full(8, 8).unwrap()),
        Some(RowError::CrowningUnfit)
    );
    assert_eq!(try_row(|row| row.capture_sign = '"'), Some(RowError::UnknownSign));
    let too_wide = |row: &mut Row| {
        (row.board, row.movement) = (Rules::Canadian.board(), Rules::Frisian.row().movement);
    };
    assert_eq!(try_row(too_wide), Some(RowError::EightWaysUnfit));
    for &variant in Rules::ALL {
        assert_eq!(Rules::new(variant.row()), Ok(variant));
    }
}
