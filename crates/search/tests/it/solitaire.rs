//! A lone player goes for the best score.

use game_core::Rng;
use search::{Limits, Searcher};
use shuqi::{Digit, Game, Piece, Point, Position, Rules, Setup, Side};

/// The score at the call of stop, and the moves that it took.
fn play_out(start: Position, remembers: bool) -> (u32, usize) {
    let (mut game, mut searcher) = (Game::new(start), Searcher::new());
    while let Some(found) = searcher.plan(&game, Limits::depth(2), || false) {
        game.play(found.best[0]).unwrap();
        assert!(game.moves().len() < 60, "{start}");
        if !remembers {
            searcher = Searcher::new();
        }
    }
    (game.position().score(Side::Red), game.moves().len())
}

#[test]
fn the_solitaire_is_played_to_the_best_score() {
    for rules in [Rules::Standard, Rules::Grade1] {
        let (score, moves) = play_out(Position::solitaire(rules), true);
        assert!(score == rules.best_score() && moves < 35, "{rules}: {score} in {moves}");
    }
}

#[test]
fn pieces_that_arrived_out_of_order_are_sorted_before_the_call() {
    for seed in 0..4 {
        let (mut numbers, mut setup) = (Vec::from_iter(Digit::all()), Setup::empty());
        Rng::new(seed).shuffle(&mut numbers);
        for (digit, number) in Digit::all().zip(numbers) {
            setup.set(Point::in_camp(Side::Green, number), Some(Piece { side: Side::Red, digit }));
        }
        assert_eq!(play_out(setup.validate(Rules::Standard).unwrap(), seed > 0).0, 285);
    }
}
