//! How games end, and what `Game` adds to a position.

use chess::{
    Color::{self, Black, White},
    Game, Position, Reason,
    prelude::*,
};
use game_core::{DrawPolicy, Settings};

use crate::{game, position};

const SHUFFLE: &str = "Nf3 Nf6 Ng1 Ng8 ";

fn ending(game: &Game) -> Option<(Option<Color>, &'static str)> {
    game.outcome().map(|end| (end.winner, end.reason.code()))
}

fn with(settings: Settings, start: Position, moves: &str) -> Game {
    let mut game = Game::with_settings(start, settings);
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap();
    }
    game
}

#[test]
fn mate_and_stalemate() {
    let mut mated = game(Position::default(), "f3 e5 g4 Qh4");
    assert_eq!(ending(&mated), Some((Some(Black), "checkmate")));
    assert_eq!(mated.resign(White).unwrap_err().code(), "game-over");
    assert_eq!(
        ending(&game(position("8/5P1k/5K2/8/8/8/8/8 w - - 0 1"), "f8=Q")),
        Some((None, "stalemate"))
    );
}

#[test]
fn three_repetitions_can_be_claimed_and_five_end_the_game() {
    assert_eq!(game(Position::default(), SHUFFLE).claims(), []);
    let mut third = game(Position::default(), &SHUFFLE.repeat(2));
    assert_eq!((ending(&third), third.claims()), (None, vec![Reason::ThreefoldRepetition]));
    third.claim_draw(third.position().turn()).unwrap();
    assert_eq!(ending(&third), Some((None, "threefold-repetition")));
    assert_eq!(ending(&game(Position::default(), &SHUFFLE.repeat(3))), None);
    let mut fifth = game(Position::default(), &SHUFFLE.repeat(4));
    assert_eq!(ending(&fifth), Some((None, "fivefold-repetition")));
    assert!(fifth.legal_moves().is_empty());
    assert_eq!(fifth.play_text("e4").unwrap_err().code(), "game-over");
}

#[test]
fn a_game_copied_over_another_has_only_its_sources_past() {
    let mut source = with(Settings::default().with_ply_limit(8), Position::default(), SHUFFLE);
    source.offer_draw(Black).unwrap();
    let mut copy = game(Position::default(), &(SHUFFLE.repeat(3) + "e4"));
    let forgotten = *copy.position();
    copy.resign(White).unwrap();

    copy.clone_from(&source);
    assert_eq!((copy.moves(), copy.settings()), (source.moves(), source.settings()));
    assert_eq!((ending(&copy), copy.draw_offer()), (None, Some(Black)));
    assert_eq!(copy.occurrences(&forgotten), 0);
    copy.play_text("Nf3").unwrap();
    assert_eq!(copy.repetitions(), 2);
}

#[test]
fn a_lost_right_makes_another_position() {
    let castling = game(position("4k3/8/8/8/8/8/8/4K2R w K - 0 1"), &"Rh2 Kd8 Rh1 Ke8 ".repeat(2));
    assert_eq!(castling.repetitions(), 2);
    let en_passant =
        game(position("4k3/8/8/1pP5/8/8/8/4K3 w - b6 0 2"), &"Kd1 Kd8 Ke1 Ke8 ".repeat(2));
    assert_eq!(en_passant.repetitions(), 2);
}

#[test]
fn a_claim_may_declare_its_move() {
    let mut game = game(Position::default(), "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    assert_eq!(game.claim_draw(Color::Black).unwrap_err().code(), "no-claim");
    assert_eq!(
        game.claim_draw_with(Color::Black, "e7e5".parse().unwrap()).unwrap_err().code(),
        "no-claim"
    );
    assert_eq!(game.moves().len(), 7);
    assert_eq!(
        game.claim_draw_with(Color::Black, "f6g8".parse().unwrap()),
        Ok(Reason::ThreefoldRepetition)
    );
    assert_eq!(ending(&game), Some((None, "threefold-repetition")));
}

#[test]
fn fifty_moves_can_be_claimed_and_seventy_five_end_the_game_unless_by_mate() {
    let after =
        |clock: u16, text| game(position(&format!("k7/8/1K6/8/8/8/8/7R w - - {clock} 90")), text);
    assert_eq!(after(98, "Rh2").claims(), []);
    assert_eq!(after(99, "Rh2").claims(), [Reason::FiftyMoves]);
    assert_eq!(ending(&after(148, "Rh2")), None);
    assert_eq!(ending(&after(149, "Rh2")), Some((None, "seventy-five-moves")));
    assert_eq!(ending(&after(149, "Rh8")), Some((Some(White), "checkmate")));
}

#[test]
fn material_is_judged_for_each_side() {
    for (board, white_cannot, black_cannot) in [
        ("k7/8/8/8/8/8/8/7K", true, true),
        ("k7/8/8/8/8/8/8/6NK", true, true),
        ("k7/8/8/8/8/8/8/5NNK", false, true),
        ("k7/8/8/8/8/8/8/5BNK", false, true),
        ("kn6/8/8/8/8/8/8/6NK", false, false),
        ("kq6/8/8/8/8/8/8/6NK", true, false),
        ("kr6/8/8/8/8/8/8/6NK", false, false),
        ("kr6/8/8/8/8/8/8/6BK", true, false),
        ("kb6/8/8/8/8/8/8/6BK", true, true),
        ("kb6/8/8/8/8/8/8/5B1K", false, false),
        ("kn6/8/8/8/8/8/8/6BK", false, false),
        ("k7/p7/8/8/8/8/8/6BK", false, false),
    ] {
        let position = position(&format!("{board} w"));
        let cannot = [White, Black].map(|color| position.has_insufficient_material(color));
        assert_eq!(cannot, [white_cannot, black_cannot], "{board}");
        assert_eq!(position.outcome().is_some(), white_cannot && black_cannot);
    }
}

#[test]
fn a_flag_fall_or_resignation_draws_if_the_opponent_cannot_mate() {
    let ended = |end: fn(&mut Game, Color) -> Result<(), game_core::GameError<Position>>, side| {
        let mut game = Game::new(position("k7/8/8/8/8/8/8/6RK w"));
        end(&mut game, side).unwrap();
        ending(&game).unwrap()
    };
    assert_eq!(ended(Game::time_out, Black), (Some(White), "timeout"));
    assert_eq!(ended(Game::time_out, White), (None, "timeout"));
    assert_eq!(ended(Game::resign, Black), (Some(White), "resignation"));
    assert_eq!(ended(Game::resign, White), (None, "resignation"));
    assert_eq!(ended(Game::forfeit, White), (Some(Black), "forfeit"));
    assert_eq!(
        ended(|game, side| game.adjudicate(Some(side)), Black),
        (Some(Black), "adjudication")
    );
}

#[test]
fn a_draw_is_agreed_only_on_a_standing_offer_after_a_move_by_each_side() {
    let mut game = game(Position::default(), "e4");
    game.offer_draw(White).unwrap();
    assert_eq!(game.accept_draw(White).unwrap_err().code(), "no-offer");
    assert_eq!(game.accept_draw(Black).unwrap_err().code(), "early-agreement");
    game.play_text("e5").unwrap();
    assert_eq!(game.draw_offer(), None);
    game.offer_draw(Black).unwrap();
    game.decline_draw(White).unwrap();
    assert_eq!(game.accept_draw(White).unwrap_err().code(), "no-offer");
    game.offer_draw(White).unwrap();
    game.play_text("Nf3").unwrap();
    game.accept_draw(Black).unwrap();
    assert_eq!(ending(&game), Some((None, "agreement")));
    game.undo();
    assert_eq!(ending(&game), None);
}

#[test]
fn the_draw_policy_and_the_ply_limit_apply() {
    let policy = |draws| Settings::default().with_draws(draws);
    let automatic = with(policy(DrawPolicy::Automatic), Position::default(), &SHUFFLE.repeat(2));
    assert_eq!(ending(&automatic), Some((None, "threefold-repetition")));
    let endless = with(policy(DrawPolicy::None), Position::default(), &SHUFFLE.repeat(9));
    assert_eq!((ending(&endless), endless.claims()), (None, vec![]));
    assert_eq!(endless.automatic_draw(), Some(Reason::FivefoldRepetition));
    assert_eq!(
        ending(&with(policy(DrawPolicy::None), position("k7/8/8/8/8/8/8/7K w"), "Kh2")),
        None
    );
    let stalemate = with(policy(DrawPolicy::None), position("k7/8/1Q6/8/8/8/8/7K b"), "");
    assert_eq!(ending(&stalemate), Some((None, "stalemate")));
    let limited =
        |moves| ending(&with(Settings::default().with_ply_limit(4), Position::default(), moves));
    assert_eq!(limited("f3 e5 g4"), None);
    assert_eq!(limited("f3 e5 g4 h6"), Some((None, "ply-limit")));
    assert_eq!(limited("f3 e5 g4 Qh4"), Some((Some(Black), "checkmate")));
}

#[test]
fn a_take_back_needs_consent() {
    let mut game = game(Position::default(), "e4 e5 Nf3 Nc6");
    assert_eq!(game.take_back(White).unwrap_err().code(), "take-back-needs-consent");
    game.take_back_by_consent(White).unwrap();
    assert_eq!(game.moves().len(), 2);
    assert_eq!(
        Game::default().take_back_by_consent(White).unwrap_err().code(),
        "nothing-to-take-back"
    );
}

#[test]
fn counters_stop_instead_of_wrapping() {
    let mut late = position("k7/8/8/8/8/8/8/6RK b - - 65535 65535");
    late.play_text("Kb8").unwrap();
    assert_eq!((late.halfmove_clock(), late.fullmove_number()), (65535, 65535));
}
