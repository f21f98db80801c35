//! What follows for a game.

use chess::{
    Color::{Black, White},
    Game, Reason,
};
use game_core::{DrawPolicy, Ending, Outcome, Settings};

use crate::{game, position};

/// After g4 the pawns are locked.
const BEFORE_THE_LOCK: &str = "4k3/8/8/p2p2p1/P2P4/6P1/8/4K3 w";
const DEAD: Outcome<chess::Color, Ending<Reason>> =
    Outcome::draw(Ending::Rules(Reason::DeadPosition));

fn automatic() -> Settings {
    Settings::default().with_draws(DrawPolicy::Automatic)
}

#[test]
fn a_flag_fall_or_a_resignation_draws_where_the_opponent_cannot_mate() {
    for end in [Game::time_out, Game::resign] {
        let winner = |moves| {
            let mut game = game(position(BEFORE_THE_LOCK), moves);
            end(&mut game, Black).unwrap();
            game.outcome().unwrap().winner
        };
        assert_eq!([winner("Kf2"), winner("g4")], [Some(White), None]);
    }
}

#[test]
fn a_dead_position_is_a_standing_draw() {
    assert_eq!(game(position(BEFORE_THE_LOCK), "Kf2").claims(), []);
    let mut played_on = game(position(BEFORE_THE_LOCK), "g4 Kf7 Kf2 Kg6");
    assert_eq!((played_on.outcome(), played_on.claims()), (None, vec![Reason::DeadPosition]));
    played_on.claim_draw(White).unwrap();
    assert_eq!(played_on.outcome(), Some(DEAD));

    let mut before = Game::new(position(BEFORE_THE_LOCK));
    assert_eq!(before.claim_draw_with(White, "g3g4".parse().unwrap()), Ok(Reason::DeadPosition));
}

#[test]
fn automatic_draws_end_the_game_with_the_move_that_kills_it() {
    for (fen, text) in [
        (BEFORE_THE_LOCK, "g4"),
        ("7k/8/8/8/8/8/6Q1/K7 w", "Qg7+"),
        ("6k1/6pP/6P1/8/8/8/8/2K5 b - - 9 40", "Kh8"),
    ] {
        let mut game = Game::with_settings(position(fen), automatic());
        game.play_text(text).unwrap();
        assert_eq!(game.outcome(), Some(DEAD), "{fen}");
        game.undo();
        assert_eq!(game.outcome(), None);
    }
}

#[test]
fn automatic_draws_also_see_a_position_that_died_earlier() {
    let mut played_on = game(position(BEFORE_THE_LOCK), "g4 Kf7 Kf2 Kg6");
    assert_eq!(Game::with_settings(*played_on.position(), automatic()).outcome(), Some(DEAD));
    played_on.set_settings(automatic());
    assert_eq!(played_on.outcome(), Some(DEAD));
    played_on.undo();
    assert_eq!(played_on.outcome(), Some(DEAD));
}

#[test]
fn a_stated_result_stands_whether_or_not_its_referee_saw_the_lock() {
    for winner in [Some(White), None] {
        let outcome = Outcome { winner, reason: Ending::Timeout };
        assert_eq!(game(position(BEFORE_THE_LOCK), "g4").end_with(outcome), Ok(()));
    }
    let by_a_bare_king = Outcome::win(Black, Ending::Timeout);
    assert!(Game::new(position("4k3/8/8/8/8/8/8/R3K3 w")).end_with(by_a_bare_king).is_err());
}
