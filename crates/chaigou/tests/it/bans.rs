//! Each ban of history, on both sides of its line.

use chaigou::{Game, Move, Reason, Rules::*, Side};
use game_core::{Coded, Ending, GameError, Outcome};

use crate::game;

/// The code of the ban on a move that the position allows.
#[track_caller]
fn ban(game: &Game, text: &str) -> Option<&'static str> {
    let mv: Move = text.parse().unwrap();
    assert!(game_core::Position::is_legal(game.position(), mv), "{text}");
    let code = game.check_move(mv).err().map(|error| error.code());
    assert_eq!(game.legal_moves().contains(&mv), code.is_none());
    code
}

fn is_drawn(mut game: Game, last: &str) -> bool {
    game.play_text(last).unwrap();
    game.outcome() == Some(Outcome::draw(Ending::Rules(Reason::Repetition)))
}

const SIDE_BY_SIDE: &str = "j3j/4v/5/v4/j4 j";
const THREE_TURNS: &str = "a1-b1 a2-b2 b1-c1 b2-c2 c1-d1 c2-d2";

#[test]
fn a_villager_follows_a_jackal_three_times_but_not_four() {
    let fourth = |rules| game(rules, SIDE_BY_SIDE, &format!("{THREE_TURNS} d1-e1"));
    assert_eq!(ban(&fourth(Revised), "d2-e2"), Some("following"));
    assert_eq!(ban(&fourth(Revised), "d2-d1"), Some("following"));
    assert_eq!(ban(&fourth(Revised), "d2-d3"), None);
    assert_eq!(ban(&fourth(Classic), "d2-e2"), None);
    let message = fourth(Revised).play_text("d2-e2").unwrap_err().to_string();
    assert!(message.starts_with("ban 2: the villager on d2"), "{message}");
}

#[test]
fn a_pause_or_another_pair_starts_the_count_again() {
    let paused = game(Revised, SIDE_BY_SIDE, &format!("{THREE_TURNS} a5-b5 e4-d4 d1-e1"));
    assert_eq!(ban(&paused, "d2-e2"), None);

    let relieved = game(Revised, "j3j/5/5/v4/j3v j", &format!("{THREE_TURNS} d1-c1"));
    assert_eq!((ban(&relieved, "d2-c2"), ban(&relieved, "e1-d1")), (Some("following"), None));

    let other_jackal = game(Revised, "j3v/5/3j1/v4/j4 j", &format!("{THREE_TURNS} d3-e3"));
    assert_eq!(ban(&other_jackal, "d2-e2"), None);
}

#[test]
fn following_may_bring_a_position_about_twice_but_not_three_times() {
    // The second cycle's idle moves break the run, so ban 2 has no say.
    let cycles = "a1-b1 a2-b2 b1-a1 b2-a2 a5-b5 e4-d4 a1-b1 a2-b2 b5-a5 d4-e4 b1-a1";
    let third = |rules| game(rules, SIDE_BY_SIDE, cycles);
    assert_eq!(ban(&third(Revised), "b2-a2"), Some("following-repeats"));
    assert_eq!(ban(&third(Revised), "b2-b1"), None);
    assert!(is_drawn(third(Classic), "b2-a2"));
}

#[test]
fn chasing_may_bring_a_position_about_twice_but_not_three_times() {
    let cycles = "a3-b3 a1-b1 b3-a3 b1-a1 a3-b3 a1-b1 b3-a3";
    let third = |rules| game(rules, "j3j/4v/v4/5/j4 v", cycles);
    assert_eq!(ban(&third(Revised), "b1-a1"), Some("chasing-repeats"));
    assert_eq!(ban(&third(Revised), "b1-c1"), None);
    assert!(is_drawn(third(Classic), "b1-a1"));
}

#[test]
fn a_chase_that_only_begins_or_changes_its_prey_may_repeat() {
    // The jackal faces the villager on a3 from a1 only.
    let begins = "e4-d4 a1-b1 d4-e4 b1-a1 e4-d4 a1-b1 d4-e4";
    assert!(is_drawn(game(Revised, "j3j/4v/v4/5/j4 v", begins), "b1-a1"));
    // It faces a3 and b3 in turn, which are different villagers.
    assert!(is_drawn(game(Revised, "j3j/4v/vv3/5/j4 v", begins), "b1-a1"));
    // Another jackal chased the same villager on the turn before.
    let cycle = "e4-d4 a1-b1 d4-d5 c3-d3 d5-e5 d3-c3 e5-e4";
    let relay = game(Revised, "1j3/4v/v1j2/5/j4 v", &format!("{cycle} b1-a1 {cycle}"));
    assert!(is_drawn(relay, "b1-a1"));
}

#[test]
fn any_other_third_occurrence_is_a_draw() {
    for rules in [Revised, Classic] {
        let cycles = "b1-a1 e3-e2 a1-b1 e2-e3 b1-a1 e3-e2 a1-b1";
        let game = game(rules, "vvvvv/vvvvv/4v/5/1jjj1 j", cycles);
        assert_eq!(game.outcome(), None);
        assert!(is_drawn(game, "e2-e3"));
    }
}

#[test]
fn a_side_with_banned_moves_only_has_lost() {
    // The last villager has followed along the edge three times. Ban 6 bars its way back to c1.
    let (start, moves) = ("j4/5/2j2/j4/v4 j", "a2-b2 a1-b1 b2-c2 b1-c1 c2-d2 c1-d1 d2-e2");
    let lost = game(Revised, start, moves);
    assert!(game_core::Position::has_moves(lost.position()));
    let outcome = Outcome::win(Side::Jackals, Ending::Rules(Reason::AllMovesBanned));
    assert_eq!((lost.outcome(), lost.legal_moves().len()), (Some(outcome), 0));
    assert_eq!(game(Classic, start, moves).outcome(), None);
}

#[test]
fn each_side_takes_back_one_move_and_more_only_by_consent() {
    let mut game = game(Revised, SIDE_BY_SIDE, THREE_TURNS);
    game.take_back(Side::Jackals).unwrap();
    assert_eq!(game.moves().len(), 4);
    assert_eq!(game.take_back(Side::Jackals), Err(GameError::TakeBackNeedsConsent(Side::Jackals)));
    game.take_back(Side::Villagers).unwrap();
    game.take_back_by_consent(Side::Jackals).unwrap();
    assert_eq!(game.moves().len(), 2);
}

#[test]
fn undo_lifts_a_ban() {
    let mut game = game(Revised, SIDE_BY_SIDE, &format!("{THREE_TURNS} d1-e1"));
    game.undo();
    game.undo();
    assert_eq!(ban(&game, "c2-d2"), None);
}
