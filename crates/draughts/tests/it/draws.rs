//! Each draw comes on its ply, and not before.

use draughts::{Color, Game, Reason, Rules, Rules::*, prelude::*};
use game_core::{DrawPolicy, Ending, GameError, Outcome, Rng, Settings};

use crate::position;

fn game(rules: Rules, fen: &str, moves: &str) -> Game {
    let mut game = Game::new(position(rules, fen));
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap();
    }
    game
}

/// Plays quiet moves that repeat nothing and crown nothing, until a draw comes or can be claimed.
/// A man moves on every `man_every`th ply, and `keep` must hold throughout.
fn drift(game: &mut Game, man_every: usize, keep: impl Fn(&Game) -> bool) -> (usize, Reason) {
    let (mut rng, first) = (Rng::new(1), game.moves().len());
    for _ in 0..100_000 {
        if let Some(reason) = game.automatic_draw().or(game.claims().first().copied()) {
            return (game.moves().len(), reason);
        }
        let (now, ply) = (*game.position(), game.moves().len());
        let wants_man = (ply + 1) % man_every == 0;
        let mut moves = game.legal_moves();
        moves.retain(|mv| {
            now.men(now.turn()).contains(mv.from().index()) == wants_man && !now.crowns(*mv)
        });
        rng.shuffle(&mut moves);
        let found = moves.into_iter().any(|mv| {
            game.play(mv).unwrap();
            let next = game.position();
            let fits =
                game.repetitions() == 1 && !next.must_capture() && next.has_moves() && keep(game);
            fits || game.undo().is_none()
        });
        while !found && game.moves().len() > first.max(ply.saturating_sub(6)) {
            game.undo();
        }
    }
    panic!("no draw from {:?}", game.start());
}

fn draw_after(rules: Rules, fen: &str) -> (usize, Reason) {
    drift(&mut game(rules, fen, ""), usize::MAX, |game| game.tally().long_diagonal.is_none())
}

#[test]
fn the_third_occurrence_draws() {
    let shuffle = "46-41 1-7 41-46 7-1 46-41 1-7 41-46";
    let mut game = game(International, "W:WK46,45:BK1,16", shuffle);
    assert_eq!(game.outcome(), None);
    game.play_text("7-1").unwrap();
    assert_eq!(game.outcome(), Some(Outcome::draw(Ending::Rules(Reason::Repetition))));
}

#[test]
fn english_repetition_is_claimed_before_the_repeating_move() {
    let mut game = game(English, "B:WK29:BK4", "4-8 29-25 8-4 25-29 4-8 29-25");
    assert_eq!(game.claims(), []);
    game.play_text("8-4").unwrap();
    assert_eq!((game.claims(), game.outcome()), (vec![Reason::Repetition], None));
    game.play_text("25-29").unwrap();
    assert_eq!((game.claims(), game.outcome()), (vec![Reason::Repetition], None));
}

#[test]
fn a_claim_with_a_move_needs_that_move_to_make_the_third_occurrence() {
    let mut game = game(English, "B:WK32:BK1", "1-5 32-28 5-1 28-32 1-5 32-28");
    let claim = |game: &mut Game, text| {
        game.claim_draw_with(game.position().turn(), game.read_move(text).unwrap())
    };
    assert_eq!(claim(&mut game, "5-1"), Err(GameError::NoClaim));
    assert_eq!((game.moves().len(), game.outcome()), (6, None));

    game.play_text("5-1").unwrap();
    assert_eq!(game.clone().claim_draw(game.position().turn()), Ok(Reason::Repetition));
    assert_eq!(claim(&mut game, "28-24"), Err(GameError::NoClaim));
    assert_eq!(claim(&mut game, "28-32"), Ok(Reason::Repetition));
}

#[test]
fn the_automatic_policy_waits_for_the_third_occurrence() {
    let mut game = game(English, "B:WK32:BK1", "1-5 32-28 5-1 28-32 1-5 32-28 5-1");
    game.set_settings(Settings::default().with_draws(DrawPolicy::Automatic));
    assert_eq!(game.outcome(), None);
    game.play_text("28-32").unwrap();
    assert_eq!(game.outcome(), Some(Outcome::draw(Ending::Rules(Reason::Repetition))));
}

#[test]
fn each_variant_limits_moves_of_kings() {
    assert_eq!(draw_after(International, "W:WK47,45:BK4,6"), (50, Reason::KingMoves));
    let fen = "W:WKc1,h2:BKf8,a7";
    assert_eq!(draw_after(Russian, fen), (30, Reason::KingMoves));
    assert_eq!(draw_after(Brazilian, fen), (30, Reason::KingMoves));
    assert_eq!(draw_after(BrazilianCbd, fen), (40, Reason::KingMoves));
    assert_eq!(draw_after(English, fen), (80, Reason::KingMoves));
}

#[test]
fn three_pieces_have_sixteen_moves_against_a_lone_king() {
    assert_eq!(draw_after(International, "W:WK47,45,50:BK4"), (32, Reason::LoneKing));
    assert_eq!(draw_after(International, "W:WK47,45,50,49:BK4"), (50, Reason::KingMoves));
}

#[test]
fn a_capture_leaves_the_sixteen_moves_running() {
    let game = game(International, "W:WK47,45,K50:BK15", "47-24 15x29");
    assert_eq!((game.tally().lone_king, game.tally().small_ending), (Some(2), Some(0)));
}

#[test]
fn three_kings_have_fifteen_moves_against_a_lone_king() {
    for rules in [Russian, Brazilian] {
        assert_eq!(draw_after(rules, "W:WKc1,Ke1,Kg1:BKf8"), (30, Reason::LoneKing));
    }
}

#[test]
fn the_fifteen_moves_count_kings_only_from_the_last_crowning_or_capture() {
    for rules in [Russian, Brazilian] {
        let count = |fen, moves| game(rules, fen, moves).tally().lone_king;
        let with_man = "W:Wa7,Kc1,Ke1,Kg1:BKh6";
        assert_eq!(count(with_man, "e1-d2 h6-f8"), None);
        assert_eq!(count(with_man, "e1-d2 h6-f8 a7-b8"), Some(0));
        assert_eq!(count(with_man, "e1-d2 h6-f8 a7-b8 f8-a3"), Some(1));

        let four_kings = "W:WKa1,Kc1,Ke1,Kg1:BKh6";
        assert_eq!(count(four_kings, "c1-g5"), Some(1));
        assert_eq!(count(four_kings, "c1-g5 h6xf4"), Some(0));
    }
}

#[test]
fn a_fens_clock_starts_the_counts() {
    assert_eq!(draw_after(International, "W:WK47,45:BK4,6:H49:F60"), (1, Reason::KingMoves));
    assert_eq!(draw_after(International, "W:WK47,45,50:BK4:H30:F60"), (2, Reason::LoneKing));
    assert_eq!(draw_after(International, "W:WK47,45:BK4:H7:F60"), (3, Reason::SmallEnding));
    assert_eq!(draw_after(Russian, "W:WKc1,Ke1,Kg1:BKf8:H26:F60"), (4, Reason::LoneKing));
    assert_eq!(draw_after(English, "W:WKc1,h2:BKf8,a7:H75"), (5, Reason::KingMoves));
    assert_eq!(game(International, "W:WK47,45:BK4,6:H49:F60", "45-40").outcome(), None);
    assert_eq!(game(Russian, "W:WKc1,h2,g1:BKh8:H12:F60", "").tally().long_diagonal, Some(0));
}

#[test]
fn on_64_squares_the_clock_of_an_ending_counts_unchanged_material() {
    for rules in [Russian, Brazilian] {
        assert_eq!(game(rules, "W:WKa1,c3,e3:BKh6,b6:H34:F60", "e3-d4").outcome(), None);
        assert_eq!(draw_after(rules, "W:WKc1,h2:BKf8,a7:H34"), (26, Reason::UnchangedMaterial));
        assert_eq!(draw_after(rules, "W:WKc1,h2,g1:BKf8,a7,b8:H34"), (30, Reason::KingMoves));
        // With no man on the board, or with eight pieces, only kings can have moved.
        assert_eq!(draw_after(rules, "W:WKc1,Ke1:BKb8,Kd8:H26"), (4, Reason::KingMoves));
        assert_eq!(draw_after(rules, "W:WKc1,h2,g1,e1:BKf8,a7,b8,d8:H26"), (4, Reason::KingMoves));
    }
}

#[test]
fn a_restart_keeps_the_clock_and_the_move_number() {
    let restart = |rules, fen, moves| game(rules, fen, moves).restart_position().to_string();
    assert_eq!(
        restart(International, "B:WK47,45:BK4,6:H3:F60", "4-9 47-42"),
        "B:WK42,45:B6,K9:H5:F61"
    );
    assert_eq!(restart(Russian, "W:WKc1,h2:BKf8,a7", "h2-g3 f8-e7"), "W:Wg3,Kc1:Ba7,Ke7:H2:F2:M1");
    assert_eq!(restart(International, "W:WK47,45:BK4,6", "47-42 6-11"), "W:WK42,45:BK4,11");
}

#[test]
fn a_start_with_counters_is_repeated_without_them() {
    let game = game(International, "W:WK46,45:BK1,16:H3:F9", "46-41 1-7 41-46 7-1");
    assert_eq!((game.repetitions(), game.tally().king_moves), (2, 7));
}

#[test]
fn a_lone_king_on_the_long_diagonal_draws_in_five() {
    let holding = |rules, fen| {
        drift(&mut game(rules, fen, ""), usize::MAX, |game| game.tally().long_diagonal.is_some())
    };
    assert_eq!(holding(International, "W:WK47,45,50:BK5"), (10, Reason::LongDiagonal));
    for rules in [Russian, Brazilian, BrazilianCbd] {
        assert_eq!(holding(rules, "W:WKc1,h2,g1:BKh8"), (10, Reason::LongDiagonal));
    }
    assert_eq!(game(International, "W:WK47,46,50:BK5", "").tally().long_diagonal, None);
    assert_eq!(game(Russian, "W:WKc1,a1,g1:BKh8", "").tally().long_diagonal, Some(0));
}

#[test]
fn small_endings_last_five_moves() {
    assert_eq!(draw_after(International, "W:WK47,45:BK4"), (10, Reason::SmallEnding));
    assert_eq!(draw_after(Russian, "W:WKc1:BKb8"), (10, Reason::SmallEnding));
    assert_eq!(draw_after(BrazilianCbd, "W:WKc1,Ke1:BKb8,a7"), (10, Reason::SmallEnding));
    assert_eq!(draw_after(Brazilian, "W:WKc1,Ke1:BKb8,a7"), (30, Reason::KingMoves));
    assert_eq!(game(International, "W:W45,50:BK4", "").tally().small_ending, None);
}

#[test]
fn a_win_on_the_last_allowed_move_stands() {
    let ending = |last| {
        game(
            International,
            "W:WK47:BK4",
            &format!("47-42 4-9 42-48 9-3 48-43 3-8 43-38 8-2 {last}"),
        )
    };
    assert!(ending("38-49 2-7").outcome().unwrap().is_draw());
    let won = ending("38-24 2x30");
    assert_eq!(won.outcome(), Some(Outcome::win(Color::Black, Ending::Rules(Reason::NoPieces))));
}

#[test]
fn unchanged_material_draws_on_64_squares() {
    let drifted = |fen| drift(&mut game(Russian, fen, ""), 25, |_| true);
    assert_eq!(drifted("W:WKc1,h2:BKf8,a7"), (60, Reason::UnchangedMaterial));
    assert_eq!(drifted("W:WKc1,h2,g1:BKf8,a7,b8"), (120, Reason::UnchangedMaterial));
}

#[test]
fn a_small_ending_does_not_start_the_sixteen_moves() {
    assert_eq!(game(International, "W:WK47,45:BK4", "47-42").tally().lone_king, None);
}

#[test]
fn in_brazil_a_capture_does_not_restart_the_five_moves() {
    let count = |rules| game(rules, "W:WKc1,Kh2,g1:BKh8", "c1-b2 h8xa1").tally().small_ending;
    assert_eq!((count(BrazilianCbd), count(Brazilian)), (Some(2), Some(0)));
}

#[test]
fn a_crowning_changes_the_material_but_a_king_on_the_last_row_does_not() {
    let count = |moves| game(Russian, "W:WKh2,g7:BKa5,a7", moves).tally().unchanged_material;
    assert_eq!([count("h2-b8"), count("h2-b8 a5-e1"), count("h2-b8 a5-e1 g7-h8")], [1, 2, 0]);
}
