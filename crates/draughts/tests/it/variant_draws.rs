//! Each further variant's draws come on their ply, and not before.

use draughts::{Game, Reason, prelude::*};
use game_core::Rng;

use crate::variant_position as position;

/// Plays kings' moves that offer and repeat nothing, until a draw comes.
fn drift(game: &mut Game, keep: impl Fn(&Game) -> bool) -> (usize, Reason) {
    let (mut rng, first) = (Rng::new(1), game.moves().len());
    for _ in 0..100_000 {
        let (now, ply) = (*game.position(), game.moves().len());
        if let Some(reason) = game.automatic_draw() {
            return (ply, reason);
        }
        let mut moves = game.legal_moves();
        moves.retain(|mv| now.kings(now.turn()).contains(mv.from().index()));
        rng.shuffle(&mut moves);
        let found = moves.into_iter().any(|mv| {
            game.play(mv).unwrap();
            let next = game.position();
            let is_calm = game.repetitions() == 1 && !next.must_capture() && next.has_moves();
            is_calm && keep(game) || game.undo().is_none()
        });
        while !found && game.moves().len() > first.max(ply.saturating_sub(6)) {
            game.undo();
        }
    }
    panic!("no draw from {:?}", game.start());
}

#[test]
fn endings_last_as_long_as_the_table_says() {
    let cases = [
        ("frisian", "W:WK46,K47:BK2", 7, Reason::SmallEnding),
        ("frysk", "W:WK46:BK2", 2, Reason::SmallEnding),
        ("canadian", "W:WK68,K69,K70:BK2", 16, Reason::LoneKing),
        ("killer", "W:WK47,K48:BK1,K2", 25, Reason::KingMoves),
        ("italian", "W:WK29,K30:BK3,K4", 40, Reason::KingMoves),
        ("pool", "W:WK30,K31,K32:BK2", 13, Reason::LoneKing),
        ("pool", "W:WK30,K31:BK2", 30, Reason::KingMoves),
        ("spanish", "W:WK2,K3,K4:BK30", 20, Reason::KingMoves),
        ("czech", "W:WKc1,Ke1:BKd8", 15, Reason::KingMoves),
        ("spantsiretti", "W:WKe1,Kg1:BKd8", 5, Reason::SmallEnding),
        ("turkish", "W:Wa2:BKh8", 0, Reason::OnePieceEach),
    ];
    for (name, fen, moves, reason) in cases {
        let mut game = Game::new(position(name, fen));
        let avoids_diagonal = |game: &Game| game.tally().long_diagonal.is_none();
        assert_eq!(drift(&mut game, avoids_diagonal), (2 * moves, reason), "{name} {fen}");
    }
}

#[test]
fn three_spanish_kings_have_twelve_moves_once_they_hold_the_long_diagonal() {
    let mut game = Game::new(position("portuguese", "W:WK2,K3,K4:BK30"));
    game.play_text("2-5").unwrap();
    assert_eq!(drift(&mut game, |_| true), (1 + 24, Reason::LoneKing));
}

#[test]
fn repetition_draws_only_where_a_rule_says_so() {
    let cases = [
        (
            "italian",
            "W:WK29,K30:BK3,K4",
            "29-25 4-8 25-29 8-4",
            Some((12, Reason::FourfoldRepetition)),
        ),
        ("thai", "W:WK1,K2:BK32,K29", "1-5 32-28 5-1 28-32", Some((8, Reason::Repetition))),
        ("antidraughts", "W:WK47:BK1", "47-42 1-6 42-47 6-1", Some((8, Reason::Repetition))),
        ("turkish", "W:WKa1,Kb1:BKh8", "a1-a2 h8-h7 a2-a1 h7-h8", Some((8, Reason::Repetition))),
        ("frisian", "W:WK46,K47:BK1,K6", "47-42 1-7 42-47 7-1", None),
    ];
    for (name, fen, cycle, expected) in cases {
        let mut game = Game::new(position(name, fen));
        let drawn = cycle.split(' ').cycle().zip(1..=40).find_map(|(text, ply)| {
            assert!(game.play_text(text).is_ok(), "{name} {text}");
            Some((ply, game.automatic_draw()?))
        });
        assert_eq!(drawn, expected, "{name}");
    }
}

/// Random endings that avoid captures for long, each restarted from its text at every ply.
#[test]
fn a_restart_has_the_same_moves_and_the_same_draw() {
    use draughts::{Position, Rules};
    use game_core::{Compact, Named};

    let (mut rng, mut seen) = (Rng::new(7), Vec::new());
    for &variant in Rules::ALL {
        let last = variant.board().all().len();
        for pieces in ["K{a},{b},{c}:BK1", "K{a},K{b},K{c}:BK1", "K{a},{b},{c}:BK1,2,3"].repeat(6) {
            let fen = [("{a}", last), ("{b}", last - 1), ("{c}", last - 2)]
                .iter()
                .fold(format!("W:W{pieces}"), |fen, (key, it)| fen.replace(key, &it.to_string()));
            let mut game =
                Game::new(Position::read_position_waiving(variant, &fen, |_| true).unwrap());
            let mut restarts = Vec::new();
            while game.outcome().is_none() && game.moves().len() < 70 && game.repetitions() == 1 {
                let start = game.restart_position();
                let text = start.to_string();
                assert_eq!(Position::read_position_waiving(variant, &text, |_| true), Ok(start));
                assert_eq!(Position::from_bytes(variant, &start.to_bytes()), Ok(start));
                seen.extend([":M", ":S", ":+"].into_iter().filter(|field| text.contains(field)));
                restarts.push(Game::new(start));
                let mut moves = game.legal_moves();
                rng.shuffle(&mut moves);
                let is_calm = |mv: &&_| !game.position().after(**mv).unwrap().must_capture();
                let mv = *moves.iter().take(3).find(is_calm).unwrap_or(&moves[0]);
                game.play(mv).unwrap();
                for restart in &mut restarts {
                    restart.play(mv).unwrap();
                    assert_eq!(restart.outcome(), game.outcome(), "{:?}", restart.start());
                }
                assert_eq!(restarts.last().unwrap().legal_moves(), game.legal_moves(), "{text}");
            }
        }
    }
    assert!([":M", ":S", ":+"].iter().all(|field| seen.contains(field)));
}
