//! Pruning and the table change nothing.

use game_core::{Game, Notation, Position, Rng};
use search::{Evaluate, Limits, Score, Searcher, random_move};

const WIN: i32 = 1_000_000;

/// Plain minimax. `line` ends in the position to judge.
fn minimax<P: Evaluate>(line: &mut Vec<P>, depth: i32) -> i32 {
    let (position, earlier) = line.split_last().map(|(last, rest)| (last.clone(), rest)).unwrap();
    let win = WIN - earlier.len() as i32;
    if let Some(outcome) = position.outcome() {
        return outcome.winner.map_or(0, |side| if side == position.turn() { win } else { -win });
    }
    if P::REPETITION_DRAWS && earlier.iter().any(|old| old.repeats(&position)) {
        return 0;
    }
    let (moves, may_rest) = match depth {
        1.. => (position.legal_moves(), false),
        -6 => (P::MoveList::default(), true),
        _ => (position.forcing_moves(), !position.is_forced()),
    };
    let values = moves.into_iter().map(|mv| {
        let child = position.after(mv).unwrap();
        let sign = if child.turn() == position.turn() { 1 } else { -1 };
        line.push(child);
        let value = sign * minimax(line, depth - 1);
        line.pop();
        value
    });
    values.chain(may_rest.then(|| position.evaluate())).max().unwrap()
}

fn agrees<P: Evaluate>(start: P, plies: usize, depth: u8) {
    let (mut game, mut rng) = (Game::new(start), Rng::new(5));
    for _ in 0..plies {
        let position = game.position().clone();
        let fresh = Game::new(position.clone());
        let found = Searcher::new().search(&fresh, Limits::depth(depth));
        let found = found.unwrap_or_else(|| panic!("no move was found in {position:?}"));
        let may_stop_early =
            position.count_moves() == 1 || !matches!(found.score, Score::Estimate(_));
        let least_depth = if may_stop_early { 1 } else { depth };
        assert!((least_depth..=depth).contains(&found.depth), "{found:?} in {position:?}");
        let value = match found.score {
            Score::WinIn(plies) => WIN - plies as i32,
            Score::LossIn(plies) => plies as i32 - WIN,
            Score::Estimate(value) => value,
        };
        assert_eq!(
            value,
            minimax(&mut vec![position], found.depth.into()),
            "{:?}",
            game.position()
        );
        game.play(random_move(&game, &mut rng).unwrap()).unwrap();
        if game.outcome().is_some() {
            break;
        }
    }
}

#[test]
fn values_are_those_of_minimax() {
    agrees("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1".parse::<chess::Position>().unwrap(), 12, 3);
    agrees(draughts::Position::initial(draughts::Rules::Russian), 40, 4);
    agrees(chaigou::Position::initial(chaigou::Rules::default()), 40, 3);
    agrees(shuqi::Position::initial(shuqi::Rules::Standard), 6, 2);
    agrees(shuqi::Position::solitaire(shuqi::Rules::Standard), 4, 3);
}

#[test]
fn a_mate_is_found_with_its_distance() {
    let mut game = chess::Game::new("7k/8/8/8/8/8/R7/1R2K3 w - - 0 1".parse().unwrap());
    let mut searcher = Searcher::new();
    for score in [Score::WinIn(3), Score::LossIn(2), Score::WinIn(1)] {
        let found = searcher.search(&game, Limits::depth(6)).unwrap();
        assert_eq!(found.score, score);
        game.play(found.best).unwrap();
    }
    assert_eq!(searcher.search(&game, Limits::depth(6)), None);
}

#[test]
fn a_search_that_is_stopped_still_gives_a_legal_move() {
    let game = chess::Game::default();
    let mut searcher = Searcher::new();
    for found in [
        searcher.search_until(&game, Limits::depth(64), || true),
        searcher.search(&game, Limits::nodes(0)),
        searcher.search(&game, Limits::time(std::time::Duration::ZERO)),
    ] {
        let found = found.unwrap();
        assert!(game.position().is_legal(found.best) && found.nodes <= 256);
    }
}

#[test]
fn stop_is_called_when_it_wins_and_only_then() {
    let calls_stop = |green_camp: &str| {
        let middle = "/.........../........../........./......../........./........../.........../";
        let text = format!("9/08/765/1324{middle}{green_camp} r");
        let position = shuqi::Position::read_position(shuqi::Rules::Standard, &text).unwrap();
        Searcher::new().search(&Game::new(position), Limits::depth(1)).unwrap().best.calls_stop()
    };
    assert!(calls_stop("ecdb/fgh/../a"));
    assert!(!calls_stop("ecdb/fgh/ji/."));
}
