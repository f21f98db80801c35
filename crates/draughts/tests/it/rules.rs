//! Each rule of movement, and the refusal that names it.

use draughts::{Color, Game, Position, Reason, Rules, Rules::*, prelude::*};
use game_core::{Explain, Outcome};

use crate::{after, moves, position};

#[track_caller]
fn refusal(rules: Rules, fen: &str, text: &str) -> (&'static str, String) {
    let mut played = position(rules, fen);
    let error = played.play_text(text).unwrap_err();
    assert_eq!(played, position(rules, fen));
    (error.code(), error.to_string())
}

#[test]
fn the_sides_start_on_the_dark_squares_of_their_rows() {
    assert_eq!(Position::initial(International), position(International, "W:W31-50:B1-20"));
    assert_eq!(Position::initial(Russian), position(Russian, "W:W21-32:B1-12"));
    assert_eq!(Position::initial(English), position(English, "B:W21-32:B1-12"));
    assert_eq!(refusal(International, "W:W31-50:B1-20", "19-23").0, "opponents-piece");
    assert_eq!(refusal(International, "W:W31-50:B1-20", "28-23").0, "no-piece");
    assert_eq!(refusal(Russian, "W:Wc3:Bh8", "c3-c4").0, "syntax");
}

#[test]
fn a_man_moves_one_step_forwards() {
    assert_eq!(moves(&position(International, "W:W28:B1")), ["28-22", "28-23"]);
    assert_eq!(refusal(International, "W:W28:B1", "28-32").0, "man-moves-backwards");
    assert_eq!(refusal(International, "W:W28:B1", "28-17").0, "too-far");
    assert_eq!(refusal(International, "W:W28:B1", "28-18").0, "not-diagonal");
    assert_eq!(refusal(International, "W:W28,22:B1", "28-22").0, "occupied");
}

#[test]
fn a_man_captures_backwards_except_in_english() {
    assert_eq!(moves(&position(International, "W:W28:B22,33")), ["28x17", "28x39"]);
    assert_eq!(moves(&position(Russian, "W:Wd4:Bc3")), ["d4xb2"]);
    assert_eq!(refusal(English, "W:W18:B22", "18x25").0, "man-captures-backwards");
}

#[test]
fn a_man_is_crowned_on_the_last_row() {
    assert_eq!(after(position(International, "W:W7:B20"), "7-1"), "B:WK1:B20");
    assert_eq!(after(position(International, "B:W30:B44"), "44-50"), "W:W30:BK50");
}

#[test]
fn the_variants_differ_on_a_man_that_touches_the_last_row() {
    let played = |rules, text| after(position(rules, "W:Wb6:Bc7,e7"), text);
    assert_eq!(played(Brazilian, "b6xf6"), "B:Wf6:B");
    assert_eq!(played(Russian, "b6xf6"), "B:WKf6:B");
    assert_eq!(played(English, "b6xd8"), "B:WK2:B7");
}

#[test]
fn a_king_flies_except_in_english() {
    assert_eq!(position(International, "W:WK46:B1").count_moves(), 9);
    assert_eq!(moves(&position(International, "W:WK46:B19")), ["46x10", "46x14", "46x5"]);
    assert_eq!(position(English, "W:WK18:B1").count_moves(), 4);
    assert_eq!(refusal(English, "W:WK29:B1", "29-22").0, "too-far");
}

#[test]
fn a_king_jumps_neither_its_own_piece_nor_two_in_a_row() {
    assert_eq!(refusal(International, "W:WK46,32:B28", "46x19").0, "path-blocked");
    assert_eq!(refusal(International, "W:WK46:B32,28", "46x19").0, "path-blocked");
}

#[test]
fn men_and_kings_take_one_another() {
    assert_eq!(after(position(International, "W:W32:BK28,1"), "32x23"), "B:W23:B1");
    assert_eq!(after(position(International, "W:WK32:B28,1"), "32x5"), "B:WK5:B1");
}

#[test]
fn capturing_is_compulsory() {
    let expected = ("capture-required", "capturing is compulsory: 32x23 is possible".into());
    assert_eq!(refusal(International, "W:W32,45:B28", "45-40"), expected);
    let forced = position(International, "W:W32,45:B28");
    assert_eq!((forced.captures().len(), forced.quiet_moves().len()), (1, 0));
    let free = Position::default();
    assert_eq!((free.captures().len(), free.quiet_moves().len()), (0, 9));
}

#[test]
fn the_longest_capture_is_compulsory_in_brazilian_but_not_in_russian() {
    let fen = "W:Wa3,h2:Bb4,d6,Kg3";
    let message = "the capture that takes most is compulsory: this takes 1, and a3xe7 takes 2";
    assert_eq!(refusal(Brazilian, fen, "h2xf4"), ("longer-capture", message.into()));
    assert_eq!(moves(&position(Russian, fen)), ["a3xc5xe7", "h2xf4"]);
}

#[test]
fn equally_long_captures_are_a_free_choice() {
    assert_eq!(moves(&position(International, "W:W32:B27,K28")), ["32x21", "32x23"]);
}

#[test]
fn a_capture_must_be_finished() {
    assert_eq!(refusal(International, "W:W32:B28,19", "32x23").0, "unfinished-capture");
    assert_eq!(refusal(International, "W:W32:B28,19", "32x3").0, "no-such-capture");
}

#[test]
fn taken_pieces_stay_until_the_end_and_are_jumped_once() {
    // Were d4 lifted at once, the king could turn back and take b2.
    assert_eq!(moves(&position(Brazilian, "W:WKc3:Bd4,b2,f6,g7")), ["c3xa1", "c3xe5"]);
    // The man comes full circle, and does not go round again.
    assert_eq!(after(position(International, "W:W32:B27,28,17,18"), "32x32"), "B:W32:B");
}

#[test]
fn a_side_loses_when_it_is_wiped_out_or_blocked_or_resigns() {
    let outcome = |fen| position(International, fen).outcome();
    assert_eq!(outcome("W:W:B1"), Some(Outcome::win(Color::Black, Reason::NoPieces)));
    assert_eq!(outcome("W:W46:B37,41"), Some(Outcome::win(Color::Black, Reason::Blocked)));
    let mut game = Game::default();
    game.resign(Color::White).unwrap();
    assert_eq!(game.outcome().unwrap().winner, Some(Color::Black));
}

#[test]
fn a_move_of_another_board_is_refused() {
    let stranger = Position::initial(Russian).legal_moves()[0];
    assert_eq!(Position::default().check_move(stranger).unwrap_err().code(), "wrong-board");
}

#[test]
fn a_legal_move_is_explained() {
    let game = Game::new(position(International, "W:W21:B17,8,9"));
    let remarks = Position::explain(&game, game.read_move("21x14").unwrap());
    assert_eq!(remarks[0].to_string(), "the white man on 21 takes 17, 8, 9, landing on 12, 3, 14");
    assert_eq!(remarks.iter().map(|remark| remark.code).collect::<Vec<_>>(), ["capture", "forced"]);
}

#[test]
fn a_setup_is_its_position_or_lists_every_fault() {
    assert_eq!(draughts::Setup::default().validate(International), Ok(Position::default()));
    let start = position(Russian, "B:WKc3:Bh8");
    let mut setup = draughts::Setup::from(&start);
    assert_eq!(setup.validate(Russian), Ok(start));

    setup.pieces.extend([setup.pieces[0], draughts::Setup::default().pieces[0]]);
    let codes: Vec<_> =
        setup.validate(Russian).unwrap_err().faults().iter().map(|it| it.code()).collect();
    assert_eq!(codes, ["off-board", "doubled-square"]);
}
