//! Lines, candidates and evaluators.

use game_core::{Game, Position, Rng};
use search::{Evaluate, Limits, Score, Searcher, random_move};

/// Without quiescence, a whole line ends in the position that has its score.
fn lines_lead_to_their_scores<P: Evaluate>(start: P, depth: u8) {
    let (mut game, mut rng, mut whole) = (Game::new(start), Rng::new(3), 0);
    for _ in 0..12 {
        let mut searcher = Searcher::new().without_quiescence();
        let found =
            searcher.analyse(&game, &game.legal_moves(), Limits::depth(depth), || false, |_| {});
        let (found, mut end) = (found.unwrap(), game.clone());
        found.best.iter().for_each(|&mv| end.play(mv).unwrap());
        if found.best.len() == depth.into() && end.occurrences(end.position()) == 1 {
            let sign = if end.position().turn() == game.position().turn() { 1 } else { -1 };
            assert_eq!(found.score, Score::Estimate(sign * end.position().evaluate()));
            whole += 1;
        }
        game.play(random_move(&game, &mut rng).unwrap()).unwrap();
    }
    assert!(whole >= 8, "only {whole} lines were whole");
}

#[test]
fn a_line_leads_to_its_score() {
    lines_lead_to_their_scores(chess::Position::default(), 3);
    lines_lead_to_their_scores(draughts::Position::initial(draughts::Rules::Russian), 4);
}

#[test]
fn only_legal_candidates_are_searched() {
    let game = chess::Game::new("6k1/5ppp/8/8/8/8/8/R3K3 w".parse().unwrap());
    let [quiet, illegal] = ["a1b1", "e1e8"].map(|text| text.parse().unwrap());
    let best = |moves: &[_]| {
        let found = Searcher::new().analyse(&game, moves, Limits::depth(3), || false, |_| {});
        found.map(|found| found.best[0])
    };
    assert_eq!((best(&[illegal, quiet]), best(&[illegal])), (Some(quiet), None));
}

#[test]
fn the_callers_evaluator_decides_and_nothing_older_does() {
    let game = chess::Game::default();
    let mut searcher = Searcher::new();
    searcher.search(&game, Limits::depth(2));
    let target = "h3".parse().unwrap();
    let wants_a_knight_there = |position: &chess::Position| {
        let piece = position.board().piece_at(target);
        let value = i32::from(piece.is_some_and(|it| it.role == chess::Role::Knight));
        if position.turn() == chess::Color::White { value } else { -value }
    };
    let found = searcher.with_evaluator(wants_a_knight_there).search(&game, Limits::depth(2));
    let found = found.unwrap();
    assert_eq!((found.best, found.score), ("g1h3".parse().unwrap(), Score::Estimate(1)));
}

/// The reference searches each move alone, and sorts the values.
fn lines_are_the_best_moves<P: Evaluate>(start: P) {
    let (mut game, mut rng) = (Game::new(start), Rng::new(4));
    let rank = |score| match score {
        Score::WinIn(plies) => i64::from(plies) - i64::MAX,
        Score::Estimate(value) => -i64::from(value),
        Score::LossIn(plies) => i64::MAX - i64::from(plies),
    };
    for _ in 0..8 {
        let alone = |mv| {
            Searcher::new().analyse(&game, &[mv], Limits::depth(3), || false, |_| {}).unwrap().score
        };
        let mut expected: Vec<_> = game.legal_moves().iter().map(|&mv| alone(mv)).collect();
        expected.sort_by_key(|&score| rank(score));
        expected.truncate(4);
        let found = Searcher::new().search(&game, Limits::depth(3).with_lines(4)).unwrap();
        assert_eq!(Vec::from_iter(found.lines().map(|(_, score)| score)), expected);
        assert!(found.lines().all(|(&mv, score)| alone(mv) == score));
        game.play(random_move(&game, &mut rng).unwrap()).unwrap();
    }
}

#[test]
fn several_lines_are_the_best_moves_in_order() {
    lines_are_the_best_moves(chess::Position::default());
    lines_are_the_best_moves(draughts::Position::initial(draughts::Rules::Russian));
}
